//! Towers, curve models, scalar multiplication, MSM, FFT and pairings.
//!
//! Without the `std` feature, what is left needs no allocator: the double-odd and Edwards groups,
//! and the towers.

#![cfg_attr(not(feature = "std"), no_std)]

pub mod complete_addition;
mod decode_error;
pub mod double_odd;
pub mod edwards;
#[cfg(feature = "std")]
pub mod fft;
#[cfg(feature = "std")]
pub mod hash;
#[cfg(feature = "std")]
pub mod models;
#[cfg(feature = "std")]
pub mod msm;
#[cfg(feature = "std")]
pub mod pairing;
#[cfg(feature = "std")]
pub mod parallel;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod residues;
pub mod scalar;
pub mod tower;
#[cfg(feature = "std")]
pub mod weierstrass;

#[doc(hidden)]
#[deprecated(note = "renamed to `complete_addition`")]
pub use self::complete_addition as unified;
