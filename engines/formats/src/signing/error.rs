//! Why a signature could not be made, read or written.

use std::io;

use crate::text::{HexError, JsonError};

/// Why a signature could not be made, read or written. A signature that is well formed but not
/// valid gets a [`VerifyError`](super::VerifyError) instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SignatureError {
    /// The input is some other kind of file, or is empty.
    #[error("this is not a signature")]
    OtherKind,
    /// A newer tove may read this version of the format.
    #[error("the signature file has an unknown version")]
    UnknownVersion(String),
    /// No curve has this name, or the curve was left out of this build.
    #[error("the signature's curve is unknown")]
    UnknownCurve(String),
    /// No hash has this name.
    #[error("the hash is unknown")]
    UnknownHash(String),
    /// The input is meant to be a signature file or a manifest, but is not written as one.
    #[error(transparent)]
    Malformed(#[from] Flaw),
    /// The curve's scheme has no way to name this hash.
    #[error("{curve} cannot sign {hash} digests")]
    #[non_exhaustive]
    UnsupportedHash {
        /// The curve's name.
        curve: &'static str,
        /// The hash's name.
        hash: &'static str,
        /// The name of the curve's default hash.
        default: &'static str,
    },
    /// A nonce seed was given, and the signatures on this curve have no nonce.
    #[error("{0} signatures have no nonce")]
    NoNonce(&'static str),
    /// The scheme of this curve refused the message.
    #[error("{0} cannot sign this")]
    Refused(&'static str),
    /// A context, comment or name is empty, is over 64 KiB, or holds a secret key.
    #[error("its {term}: {flaw}")]
    #[non_exhaustive]
    Term {
        /// `context`, `comment` or `name`.
        term: &'static str,
        #[doc(hidden)]
        flaw: TermFlaw,
    },
    /// A directory has a pipe, socket or device at this path.
    #[error("a pipe, socket or device cannot be signed")]
    SpecialFile(Vec<u8>),
    /// A directory has too many entries.
    #[error("a manifest is limited to 1000000 entries")]
    TooManyEntries,
    /// The signature file is, or would be, too long.
    #[error("the signature file would pass the limit of 256 MiB")]
    FileTooLong,
    /// Under [`Hash::NONE`](super::Hash::NONE), the content is too long.
    #[error("content without a hash is limited to 1 GiB")]
    ContentTooLong,
    /// Under [`Hash::NONE`](super::Hash::NONE), the system refused the memory for the content.
    #[error("content without a hash must be held in memory, and there is not enough")]
    OutOfMemory,
    /// The content could not be read.
    #[error("cannot read the content: {0}")]
    Read(#[from] io::Error),
    /// Another tool's format cannot hold something that was asked for.
    #[doc(hidden)]
    #[error("the {format} format has no room for {what}")]
    NoRoom { format: &'static str, what: &'static str },
}

/// How a signature file is malformed. Only its message is promised.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Json(JsonError),
    #[error("it has more than {0} JSON values")]
    TooManyValues(usize),
    #[error("a file holds from 1 to {most} signatures, not {found}")]
    Count { found: usize, most: usize },
    #[error("signature {number}: {cause}")]
    InSignature { number: usize, cause: Box<SignatureError> },
    #[error("the manifest is damaged: {0}")]
    InManifest(Box<SignatureError>),
    #[error(transparent)]
    Hex(#[from] HexError),
    #[error("its key: {0}")]
    KeyHex(HexError),
    #[error("it needs a key and a hash, or else an aggregate")]
    NoKey,
    #[error("a name has a % without two hex digits")]
    Escape(String),
    #[error("its entries are repeated or out of order")]
    EntryOrder,
    #[error("a file has version 2 if a signature has a time or an expiry, and otherwise version 1")]
    VersionAndTimes,
    #[error("this {0} signature is cut short or damaged")]
    Foreign(&'static str),
    #[error("its key: {0}")]
    ForeignKey(crate::keys::internal::KeyFlaw),
    #[error("it names no hash")]
    NoHash,
    #[error("it has {found} bytes, and a signature on {curve} has {expected}")]
    BareLength { found: usize, curve: &'static str, expected: usize },
}

/// What is wrong with a context, comment or name.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum TermFlaw {
    #[error("it is empty")]
    Empty,
    #[error("the limit is 64 KiB")]
    TooLong,
    #[error("it holds a secret key")]
    SecretKey,
}
