//! Keys, Schnorr signatures and key exchange on the curves without a pairing.
//!
//! The `tove` program runs this code, and so can a microcontroller: it needs neither `std` nor an
//! allocator. Start from a [`Scheme`], for the `Point` of a curve in `tove-curves`.

#![no_std]

mod dialect;
mod exchange;
mod keys;
mod scheme;
mod signature;

pub use dialect::Message;
#[doc(hidden)]
pub use exchange::shared_key;
pub use keys::{KeyPair, PublicKey};
pub use scheme::Scheme;
pub use signature::Signature;
