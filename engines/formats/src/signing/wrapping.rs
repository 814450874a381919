//! What each tool's format puts around the content before it is signed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tove_registry::Message;

use super::envelope::{Statement, Terms};
use super::hash::Hash;
use super::verdict::Misfit;
use crate::keys::PublicKey;

/// The namespace of an SSH signature for which no context is given.
pub(super) const DEFAULT_NAMESPACE: &str = "file";

#[derive(Clone, Debug)]
pub(super) enum Wrapping {
    Own,
    /// A second signature covers the first one and the trusted comment.
    Minisign {
        comment: Vec<u8>,
        signature: Vec<u8>,
    },
    /// An embedded message is signed in the content's place, and must vouch for the content.
    Signify {
        embedded: Option<Arc<Embedded>>,
    },
    Ssh {
        namespace: String,
    },
}

/// The message in one signature file. A list of checksums may vouch for many files, and is hashed
/// only once for each key.
#[derive(Debug)]
pub(super) struct Embedded {
    pub(super) message: Vec<u8>,
    /// Whether that file's signature of the message holds, for each key that has been tried.
    verdicts: Mutex<HashMap<PublicKey, bool>>,
}

impl Embedded {
    pub(super) fn new(message: &[u8]) -> Arc<Self> {
        Arc::new(Self { message: message.to_vec(), verdicts: Mutex::default() })
    }

    pub(super) fn verdict(&self, key: &PublicKey) -> Option<bool> {
        self.verdicts.lock().unwrap_or_else(PoisonError::into_inner).get(key).copied()
    }

    pub(super) fn remember(&self, key: &PublicKey, verdict: bool) {
        self.verdicts.lock().unwrap_or_else(PoisonError::into_inner).insert(key.clone(), verdict);
    }
}

impl Wrapping {
    pub(super) fn embedded(&self) -> Option<&Embedded> {
        let Self::Signify { embedded } = self else { return None };
        embedded.as_deref()
    }

    pub(super) fn format(&self) -> &'static str {
        match self {
            Self::Own => "tove",
            Self::Minisign { .. } => "minisign",
            Self::Signify { .. } => "signify",
            Self::Ssh { .. } => "ssh",
        }
    }

    /// The statement about content that has this digest.
    pub(super) fn statement<'a>(
        &'a self,
        terms: &Terms,
        hash: Hash,
        digest: &'a [u8],
    ) -> Statement<'a> {
        match self {
            Self::Own => terms.statement(hash, digest),
            Self::Signify { embedded: Some(embedded) } => Statement::raw(&embedded.message[..]),
            Self::Minisign { .. } | Self::Signify { .. } => Statement::raw(digest),
            Self::Ssh { namespace } => Statement::raw(ssh_message(namespace, hash, digest)),
        }
    }

    /// Checks what the format signs besides, once the signature of the statement holds.
    pub(super) fn check_rest(&self, key: &PublicKey, first: &[u8]) -> Result<(), Misfit> {
        let Self::Minisign { comment, signature } = self else { return Ok(()) };
        let message = [first, comment].concat();
        let holds =
            key.scheme.signing.verify_vartime(&key.bytes, Message::Raw(&message), signature);
        if holds { Ok(()) } else { Err(Misfit::Comment) }
    }
}

/// What OpenSSH's `PROTOCOL.sshsig` signs.
pub(super) fn ssh_message(namespace: &str, hash: Hash, digest: &[u8]) -> Vec<u8> {
    let fields = [namespace.as_bytes(), b"", hash.name().as_bytes(), digest].map(ssh_string);
    [&b"SSHSIG"[..], &fields.concat()].concat()
}

/// Bytes after their length, as SSH sends them.
pub(super) fn ssh_string(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}
