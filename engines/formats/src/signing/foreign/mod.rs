//! The signatures of minisign, signify and OpenSSH.

mod admission;
mod agent;
mod checksums;
mod minisign;
mod signer;
mod ssh;

pub use agent::{Agent, AgentError};
pub use signer::{ForeignFormat, ForeignSigner};

use std::sync::{Arc, OnceLock};

use super::envelope::Terms;
use super::error::Flaw;
use super::hash::Hash;
use super::wrapping::Wrapping;
use crate::keys::PublicKey;
use crate::keys::foreign::armor::{self, UNTRUSTED};
use crate::keys::foreign::minisign::{KeyId, key_id, show_id};
use crate::text;

/// Another tool's signature and what it says about itself, none of which has been checked.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct ForeignSignature {
    named: Named,
    pub hash: Hash,
    pub bytes: Vec<u8>,
    wrapping: Wrapping,
    /// The file that it was read from, up to any embedded message.
    head: Vec<u8>,
    /// Of an embedded list of checksums. Clones share it.
    index: Arc<OnceLock<Option<checksums::Index>>>,
}

/// How a signature names its key.
#[derive(Clone, Debug)]
enum Named {
    Id(KeyId),
    Key(PublicKey),
}

#[doc(hidden)]
impl ForeignSignature {
    /// `None` if the file is not meant to be one. `text` is the file, decoded.
    pub(super) fn parse(file: &[u8], text: &str) -> Option<Result<Self, Flaw>> {
        if file.starts_with(UNTRUSTED.as_bytes()) {
            minisign::parse(file)
        } else if text::trim(text).starts_with(UNTRUSTED) {
            minisign::parse(text.trim_start().as_bytes())
        } else {
            (armor::label(text) == Some("SSH SIGNATURE")).then(|| ssh::parse(text))
        }
    }

    /// Like [`parse`](Self::parse), for a file that needs no decoding, which would be slow on a long
    /// embedded message.
    pub(super) fn parse_undecoded(file: &[u8]) -> Option<Result<Self, Flaw>> {
        if file.starts_with(UNTRUSTED.as_bytes()) { minisign::parse(file) } else { None }
    }

    /// The file that it was read from.
    pub(super) fn file(&self) -> Vec<u8> {
        [&self.head[..], self.embedded().unwrap_or_default()].concat()
    }

    /// `minisign`, `signify` or `ssh`.
    pub fn format(&self) -> &'static str {
        self.wrapping.format()
    }

    /// The key that it names.
    pub fn claimed_key(&self) -> String {
        match &self.named {
            Named::Id(id) => format!("key ID {}", show_id(*id)),
            Named::Key(key) => key.short(),
        }
    }

    pub fn names(&self, key: &PublicKey) -> bool {
        match &self.named {
            Named::Id(id) => *id == key_id(key),
            Named::Key(named) => named == key,
        }
    }

    /// The message that signify has embedded.
    pub fn embedded(&self) -> Option<&[u8]> {
        self.wrapping.embedded().map(|embedded| &embedded.message[..])
    }

    /// A namespace is a context, and a trusted comment is a comment that may start with a time.
    pub fn terms(&self) -> Terms {
        match &self.wrapping {
            Wrapping::Ssh { namespace } => {
                Terms { context: Some(namespace.clone()), ..Terms::default() }
            }
            Wrapping::Minisign { comment, .. } => {
                let comment = String::from_utf8_lossy(comment).into_owned();
                Terms {
                    time: minisign::time_in(&comment),
                    comment: Some(comment),
                    ..Terms::default()
                }
            }
            _ => Terms::default(),
        }
    }
}

/// Whether a file is a well-formed signature of one of these tools.
#[doc(hidden)]
pub fn is_signature(file: &[u8]) -> bool {
    let text = text::decode_borrowed(file).unwrap_or_default();
    matches!(ForeignSignature::parse(file, &text), Some(Ok(_)))
}
