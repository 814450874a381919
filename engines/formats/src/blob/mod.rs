//! Ethereum's blobs (EIP-4844 and EIP-7594): packing data into them, and their sidecars.
//!
//! A blob is 4096 numbers of 32 bytes, each below the modulus of bls12-381, so arbitrary data must be
//! packed into it by a [`Packing`]. A [`Sidecar`] holds blobs with their commitments and proofs. A
//! transaction names each blob by its versioned hash, which is a hash of its commitment.
//!
//! Blobs are treated as public: nothing here is constant-time.

mod batch;
mod cells;
mod check;
mod commitments;
mod document;
mod error;
mod json;
mod list;
mod output;
mod packing;
mod recovery;
mod rlp;
mod shape;
mod sidecar;
mod ssz;
mod transaction;

pub use error::Error;
pub use packing::Packing;
pub use sidecar::Sidecar;
pub use tove_registry::{BLOB_BYTES, Blob};

/// What tove's commands need besides. It may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use super::cells::{Cells, CheckedCells, all_cells};
    pub use super::check::Findings;
    pub use super::commitments::read_blobs;
    pub use super::document::{Document, Origin};
    pub use super::error::{BadValue, Fault, Malformed, Misfit, fault_words};
    pub use super::list::{BLOBS, List, PROOFS, VERSIONED_HASHES};
    pub use super::output::Hex;
    pub use super::packing::{Packer, Unpacker};
    pub use super::recovery::{Recovery, Unrecovered};
    pub use super::shape::Shape;
    pub use super::sidecar::MOST_BLOBS;

    /// The arithmetic of blobs.
    pub fn engine() -> Result<&'static dyn tove_registry::Blobs, super::Error> {
        tove_registry::engine("bls12-381")
            .and_then(|engine| engine.blobs)
            .ok_or(super::Error::NotBuilt)
    }
}

type Result<T = ()> = std::result::Result<T, Error>;
