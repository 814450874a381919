//! Signatures, key exchange and KZG commitments, each written once and generic over the curve.
//!
//! [`pairing_free`] has Schnorr signatures on the curves without a pairing. The pairing curves have
//! [`bls`] signatures, [`kzg`] commitments and Ethereum's [`blobs`]. Each implements a trait of
//! [`engine`], which works on bytes, so that callers can choose a curve at run time.

pub mod blobs;
pub mod bls;
mod elements;
pub mod engine;
mod exchange;
pub mod kzg;
mod numbering;
pub mod pairing_free;
pub mod pairing_groups;
pub mod pairings;
pub mod workloads;

#[doc(hidden)]
#[deprecated(note = "renamed to `pairing_free`")]
pub use self::pairing_free as small;

#[doc(hidden)]
#[deprecated(note = "renamed to `pairing_groups`")]
pub use self::pairing_groups as points;
