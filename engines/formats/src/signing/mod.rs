//! Signatures of files and directories.
//!
//! A [`Signer`] makes a [`SignatureFile`], which is what `tove sign` writes. A [`Verifier`] holds the
//! keys that you trust and what you demand, as the flags of `tove verify` do.
//!
//! Here two of three maintainers must sign a release:
//!
//! ```
//! use tove_formats::keys::SecretKey;
//! use tove_formats::signing::{Signer, Verifier, VerifyError};
//!
//! let release: &[u8] = b"version 1.0";
//! let new_key = || SecretKey::generate("jq255e");
//! let [alice, bob, carol] = [new_key()?, new_key()?, new_key()?];
//! let verifier = Verifier::new([&alice, &bob, &carol].map(SecretKey::public_key)).threshold(2);
//!
//! let mut signatures = vec![Signer::new(&alice).sign(release)?];
//! assert!(matches!(verifier.verify(&signatures, release), Err(VerifyError::Threshold { .. })));
//!
//! signatures.push(Signer::new(&carol).sign(release)?);
//! assert_eq!(verifier.verify(&signatures, release)?.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A directory is signed through its [`Manifest`], which the caller fills in by walking it.

mod admission;
mod aggregate;
mod batch;
mod differences;
mod digest;
mod document;
mod envelope;
mod error;
mod file;
#[cfg(feature = "foreign")]
pub(crate) mod foreign;
mod hash;
mod manifest;
pub(crate) mod names;
mod patterns;
mod people;
mod policy;
mod signature;
mod signer;
mod standing;
mod tally;
mod twins;
mod verdict;
mod verifier;
mod wrapping;

pub use differences::{Cause, Change, Difference};
pub use error::SignatureError;
pub use file::SignatureFile;
pub use hash::Hash;
pub use manifest::{Entry, Manifest};
pub use policy::PolicyError;
pub use signer::Signer;
pub use verdict::{GoodSignature, VerifyError};
pub use verifier::Verifier;

/// The single steps, which tove's commands take in order to show progress and to check many files
/// as one batch. They are no part of the promised interface.
#[doc(hidden)]
pub mod internal {
    pub use super::admission::Subject;
    pub use super::batch::{Claim, check_claims};
    pub use super::differences::Scope;
    pub use super::digest::{
        Digester, MAX_UNHASHED_BYTES, SUBTREE_BYTES, Unheld, blake3_in_parallel,
    };
    pub use super::document::{Document, MAX_FILE_BYTES};
    pub use super::envelope::{Terms, check_term};
    pub use super::error::{Flaw, TermFlaw};
    pub use super::file::Contents;
    #[cfg(feature = "foreign")]
    pub use super::foreign::{
        Agent, AgentError, ForeignFormat, ForeignSignature, ForeignSigner, is_signature,
    };
    pub use super::manifest::MAX_ENTRIES;
    pub use super::names::encode as encode_name;
    pub use super::policy::Trust;
    pub use super::signature::{NamedKeys, Signature};
    pub use super::standing::seconds;
    pub use super::tally::{MAX_SIGNATURES_PER_KEY, Tally};
    pub use super::verdict::{Lapse, Misfit};
}
