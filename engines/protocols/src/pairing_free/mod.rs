//! The curves without a pairing: Schnorr signatures, key exchange and group arithmetic.
//!
//! Each is written once, for any group of `tove_algebra::complete_addition`. The curves'
//! specifications differ only in how they encode elements and in what they hash, and a [`Suite`]
//! holds those choices for one curve. The schemes themselves are in `tove-schnorr`, which needs no
//! `std`.

mod calculator;
mod schnorr;
mod suite;
mod workloads;

pub use calculator::PairingFreeCalculator;
pub use suite::Suite;
pub use workloads::{Alternatives, EdwardsWorkloads};

#[doc(hidden)]
#[deprecated(note = "renamed to `PairingFreeCalculator`")]
pub use self::PairingFreeCalculator as SmallCalculator;
