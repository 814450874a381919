//! Making another tool's signature file.

use std::io::{Read, Write};
use std::time::SystemTime;

use tove_registry::Message;

use super::agent::{Agent, AgentError};
use super::minisign::{self, BLAKE2B};
use super::ssh;
use crate::keys::foreign::ed25519::ED25519;
use crate::keys::foreign::ssh::SSH;
use crate::keys::internal::Scheme;
use crate::keys::{PublicKey, SecretKey};
use crate::signing::envelope::Terms;
use crate::signing::error::SignatureError;
use crate::signing::hash::Hash;
use crate::signing::standing::seconds;
use crate::signing::wrapping::{DEFAULT_NAMESPACE, ssh_message};

/// minisign cannot read a much longer trusted comment.
const MAX_COMMENT_BYTES: usize = 4000;

/// A tool whose signatures tove writes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum ForeignFormat {
    Minisign,
    Signify,
    Ssh,
}

#[doc(hidden)]
impl ForeignFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::Minisign => "minisign",
            Self::Signify => "signify",
            Self::Ssh => "ssh",
        }
    }

    /// The hashes that it can name, with its default first.
    fn hashes(self) -> &'static [Hash] {
        match self {
            Self::Minisign => &[BLAKE2B, Hash::NONE],
            Self::Signify => &[Hash::NONE],
            Self::Ssh => &[Hash::SHA512, Hash::SHA256],
        }
    }
}

/// A format, with a hash and terms that it can hold.
#[doc(hidden)]
pub struct ForeignSigner {
    format: ForeignFormat,
    pub hash: Hash,
    terms: Terms,
}

#[doc(hidden)]
impl ForeignSigner {
    /// Refuses whatever the format has no room for.
    pub fn new(
        format: ForeignFormat,
        scheme: Scheme,
        hash: Option<Hash>,
        terms: Terms,
    ) -> Result<Self, SignatureError> {
        terms.check()?;
        let (is_minisign, is_ssh) =
            (format == ForeignFormat::Minisign, format == ForeignFormat::Ssh);
        let (hash, comment) = (hash.unwrap_or(format.hashes()[0]), terms.comment.as_deref());
        let is_long = |text: &str| text.len() > MAX_COMMENT_BYTES;
        let misfits = [
            (scheme != ED25519 && !(is_ssh && scheme == SSH), "a key that is not on ed25519"),
            (!format.hashes().contains(&hash), "this hash"),
            (terms.is_directory, "a directory"),
            (terms.name.is_some(), "a name"),
            (terms.expires.is_some(), "an expiry"),
            (terms.context.is_some() && !is_ssh, "a context"),
            (terms.time.is_some() && !is_minisign, "a time"),
            (comment.is_some() && !is_minisign, "a comment"),
            (comment.is_some() && terms.time.is_some(), "a time beside a comment"),
            (
                comment.is_some_and(|text| text.contains(['\n', '\r', '\0'])),
                "a comment of several lines",
            ),
            (comment.is_some_and(is_long), "a comment of over 4000 bytes"),
        ];
        match misfits.into_iter().find(|&(is_so, _)| is_so) {
            Some((_, what)) => Err(SignatureError::NoRoom { format: format.name(), what }),
            None => Ok(Self { format, hash, terms }),
        }
    }

    /// The file for content that has this digest and this name.
    pub fn sign(
        &self,
        key: &SecretKey,
        digest: &[u8],
        name: Option<&[u8]>,
        seed: &[u8],
    ) -> Result<String, SignatureError> {
        let (public, refused) = (&key.public, || SignatureError::Refused(key.public.curve()));
        let sign = |bytes: &[u8]| {
            public.scheme.signing.sign(&key.bytes, Message::Raw(bytes), seed).map_err(|_| refused())
        };
        match self.format {
            ForeignFormat::Signify => Ok(minisign::first_lines(public, self.hash, &sign(digest)?)),
            ForeignFormat::Minisign => {
                let comment = self.terms.comment.clone().unwrap_or_else(|| {
                    let time = self.terms.time.unwrap_or_else(|| seconds(SystemTime::now()));
                    minisign::default_comment(time, name, self.hash)
                });
                let first = sign(digest)?;
                let second = sign(&[&first, comment.as_bytes()].concat())?;
                Ok(minisign::first_lines(public, self.hash, &first)
                    + &minisign::last_lines(&comment, &second))
            }
            ForeignFormat::Ssh => {
                let bytes = sign(&ssh_message(self.namespace(), self.hash, digest))?;
                ssh::file(public, self.namespace(), self.hash, &bytes).ok_or_else(refused)
            }
        }
    }

    /// The same for the format `Ssh`, by an agent that holds the secret of this key.
    pub fn sign_through(
        &self,
        agent: &mut Agent<impl Read + Write>,
        key: &PublicKey,
        digest: &[u8],
    ) -> Result<String, AgentError> {
        let bytes = agent.sign(key, &ssh_message(self.namespace(), self.hash, digest))?;
        ssh::file(key, self.namespace(), self.hash, &bytes).ok_or(AgentError::BadReply)
    }

    fn namespace(&self) -> &str {
        self.terms.context.as_deref().unwrap_or(DEFAULT_NAMESPACE)
    }
}
