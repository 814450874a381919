//! The curves without a pairing: Schnorr signatures, key exchange and group arithmetic.
//!
//! Each is written once, over any group with a unified addition law. A [`Suite`] says how one curve
//! encodes and hashes.

mod calculator;
mod dialect;
mod schnorr;
mod suite;
mod workloads;

pub use calculator::PairingFreeCalculator;
pub use suite::Suite;
pub use workloads::Alternatives;

#[doc(hidden)]
#[deprecated(note = "renamed to `PairingFreeCalculator`")]
pub use self::PairingFreeCalculator as SmallCalculator;
