//! Commitments to files, and proofs of their bytes.
//!
//! Whoever holds a file commits to it under a [`Setup`], publishes the short [`Token`], and keeps the
//! [`Index`]. From the file and its index they can later make a [`Proof`] of any bytes. A [`Verifier`]
//! that trusts the token checks such a proof without the file.
//!
//! Files and proofs are treated as public: nothing here is constant-time, and a proof hides nothing.
//! The manual's `docs/kzg-formats.md` specifies every format.

mod binary;
mod blob;
mod damage;
mod error;
mod file;
mod folder;
#[doc(hidden)]
pub mod foreign;
mod json;
mod pins;
mod polynomial;
mod precompile;
mod proof;
mod reuse;
mod setup;
mod statement;
mod stored;
mod token;
mod trusted;
mod verifier;

pub use error::Error;
pub use file::Index;
pub use proof::Proof;
pub use setup::Setup;
pub use token::{Subject, Token};
pub use verifier::Verifier;

/// What tove's commands need besides. It may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use super::damage::{Harm, damage};
    pub use super::error::{Flaw, Malformed, Unmet, WrongSetup, fault_words};
    pub use super::folder::{
        Contents, Entry, EntryKind, FolderIndex, FolderProof, FolderShare, MOST_ENTRIES, Member,
        Opened,
    };
    pub use super::pins::{ByteRange, bytes_at, entry_at, value_at};
    pub use super::precompile::PRECOMPILE_BYTES;
    pub use super::proof::{MOST_BYTES, MOST_DATA, MOST_POSITIONS, check_count};
    pub use super::reuse::{Known, is_journal, journal_header, journal_record};
    pub use super::setup::{DEFAULT_CURVE, kzg_of, promised_length};
    pub use super::statement::{Claimed, Proven, Statement, verify_all};
    pub use super::stored::{scalar_text, spans};
    pub use super::trusted::Trusted;
}

type Result<T = ()> = std::result::Result<T, Error>;
