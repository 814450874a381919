//! Signatures, key exchange and KZG, each generic over the curve.

pub mod blobs;
pub mod bls;
pub mod engine;
mod exchange;
pub mod kzg;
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
