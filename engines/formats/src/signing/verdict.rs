//! What verifying finds: the signatures that are good, or why they are too few.

use super::differences::Difference;
use super::error::SignatureError;
use super::hash::Hash;
use super::policy::PolicyError;
use crate::keys::TrustedKey;

/// A valid signature by a trusted key. All that it says was signed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GoodSignature {
    /// The key that made it, as the verifier gave it.
    pub signer: TrustedKey,
    /// The pre-hash.
    pub hash: Hash,
    /// The context, which is the one that the verifier demanded.
    pub context: Option<String>,
    /// The signer's comment. It may have control characters, so escape it before showing it.
    pub comment: Option<String>,
    /// The name that was bound.
    pub name: Option<Vec<u8>>,
    /// The time that the signer claims, in seconds since 1970.
    pub time: Option<i64>,
    /// When the signature expires, likewise.
    pub expires: Option<i64>,
    /// Whose format it has: `tove`, `minisign`, `signify` or `ssh`.
    pub format: &'static str,
    /// The name in a list of checksums whose line vouches for the content.
    #[doc(hidden)]
    pub entry: Option<Vec<u8>>,
}

/// Why content was not accepted. If several signatures fail, this is about the most telling one.
///
/// Only [`Directory`](Self::Directory) can report something that trusted keys signed. Whatever the
/// other variants quote comes from the signature file, which anyone may have written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The signature names a trusted key, but the content or the signature has been changed.
    #[error("{misfit}")]
    #[non_exhaustive]
    Content {
        #[doc(hidden)]
        misfit: Misfit,
    },
    /// A directory differs from a manifest that at least one trusted key signed.
    #[error("the directory differs from its manifest")]
    #[non_exhaustive]
    Directory {
        /// The entries that differ.
        differences: Vec<Difference>,
        /// Whether enough keys signed the manifest. Test this before tolerating any difference.
        is_authentic: bool,
        /// How many valid signatures the manifest has.
        signatures: usize,
    },
    /// The signature names keys that are not the trusted ones.
    #[error("it was signed by another key")]
    #[non_exhaustive]
    OtherKey {
        /// Those keys, each as `CURVE:HEX`.
        claimed: Vec<String>,
    },
    /// The signature's context is not the one demanded.
    #[error("the context differs")]
    #[non_exhaustive]
    Context {
        /// The signature's context.
        claimed: Option<String>,
    },
    /// The signature's name is not the one expected.
    #[error("the name differs")]
    #[non_exhaustive]
    Name {
        /// The signature's name.
        claimed: Option<Vec<u8>>,
        /// The name that the verifier expected.
        expected: Option<Vec<u8>>,
    },
    /// The signature's pre-hash is not the one demanded.
    #[error("it was signed with the hash {claimed}, not {demanded}")]
    #[non_exhaustive]
    Hash {
        /// The signature's hash.
        claimed: Hash,
        /// The verifier's.
        demanded: Hash,
    },
    /// A signature that names no key does not fit, so the cause cannot be told.
    #[error("the signature does not match: the content differs, or another key or hash made it")]
    Mismatch,
    /// Some trusted keys signed, but too few.
    #[error("only {} of the {threshold} keys that must sign did", good.len())]
    #[non_exhaustive]
    Threshold {
        /// The signatures that count.
        good: Vec<GoodSignature>,
        /// How many there must be.
        threshold: usize,
        /// Why another signature does not count, if there is one.
        other: Option<Box<VerifyError>>,
    },
    /// This key signed, but does not count, because its proof of possession is false.
    #[error("the proof of possession of a key is not valid")]
    Possession(Box<TrustedKey>),
    /// The signature is an aggregate, and the verifier did not ask for one.
    #[error("the signature is an aggregate")]
    UnexpectedAggregate,
    /// A file has more signatures for one key than are checked.
    #[error("a file has too many different signatures for one key")]
    #[non_exhaustive]
    TooManySignatures {
        /// The file's position among those given, from 0.
        file: usize,
        /// How many were left out.
        unchecked: usize,
    },
    /// A signature or a manifest is damaged, or of a kind that this build does not know.
    #[error("{cause}")]
    #[non_exhaustive]
    Malformed {
        /// The file's position among those given, from 0.
        file: usize,
        /// What is wrong.
        cause: SignatureError,
    },
    /// A bare signature cannot be used with this verifier or this content.
    #[doc(hidden)]
    #[error("{cause}")]
    Bare { file: usize, cause: Box<VerifyError> },
    /// The content could not be read, or not hashed as the signature requires.
    #[error(transparent)]
    Unchecked(#[from] SignatureError),
    /// The list of signature files is empty.
    #[error("there is no signature")]
    NoSignature,
    /// The verifier's own keys or threshold are wrong.
    #[error(transparent)]
    Policy(#[from] PolicyError),
    /// The signature names a trusted key that is revoked, is outside its dates, or may not sign this.
    #[error("{lapse}")]
    #[non_exhaustive]
    Lapsed {
        /// The key, with the first line that lists it.
        key: Box<TrustedKey>,
        #[doc(hidden)]
        lapse: Lapse,
    },
    /// The signature has expired.
    #[error("the signature has expired")]
    #[non_exhaustive]
    Expired {
        /// When, in seconds since 1970.
        expires: i64,
    },
    /// The signature has no time, or an earlier one than is demanded.
    #[error("the signature does not show that it is recent enough")]
    #[non_exhaustive]
    TooOld {
        /// The signature's time, in seconds since 1970.
        claimed: Option<i64>,
        /// The earliest that the verifier accepts.
        demanded: i64,
    },
    /// Some trusted keys signed, but they belong to too few people.
    #[error("only {people} of the {signers} people who must sign did")]
    #[non_exhaustive]
    Signers {
        /// The signatures that count.
        good: Vec<GoodSignature>,
        /// How many people made them.
        people: usize,
        /// How many there must be.
        signers: usize,
        /// Why another signature does not count, if there is one.
        other: Option<Box<VerifyError>>,
    },
}

/// Why a trusted key does not count. The times are those of its line.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Lapse {
    #[error("the key is revoked")]
    Revoked,
    #[error("the key has expired")]
    Expired(i64),
    #[error("the key is not yet valid")]
    NotYet(i64),
    #[error("the key may not sign in this namespace")]
    Namespace,
    #[error("the key belongs to another principal")]
    Principal,
    #[error("an SSH key counts for a signature without a hash only if that is demanded")]
    Raw,
}

/// How a signature and its content disagree.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Misfit {
    #[error("the content differs from what was signed")]
    Bytes,
    #[error("the signature does not fit its own manifest")]
    Manifest,
    #[error("the content differs: the signature is of a file")]
    OfFile,
    #[error("the content differs: the signature is of a directory")]
    OfDirectory,
    #[error("the trusted comment differs from what was signed")]
    Comment,
    #[error("the content differs: what follows the signature in its file is not what was signed")]
    Embedded,
    #[error("the content differs from the embedded message, and that is no list of checksums")]
    OtherMessage,
    #[error("the signature lists no such file")]
    Unlisted,
    #[error("none of the signed files is there")]
    NothingThere,
}

impl From<Misfit> for VerifyError {
    fn from(misfit: Misfit) -> Self {
        Self::Content { misfit }
    }
}
