//! The mathematics of elliptic curves, written once for all of them. `tove-curves` supplies each
//! curve's constants.
//!
//! - The curves without a pairing have their group laws in [`double_odd`] and [`edwards`], and
//!   share the multiplications in [`complete_addition`].
//! - The pairing curves have theirs in `weierstrass`, over the extension fields of [`tower`]. On
//!   that are built `pairing`, `msm` for sums of many multiples, and `hash` for hashing to a group.
//! - `fft` transforms their scalars and points, and `models` has other equations for their groups.
//! - [`scalar`] cuts scalars into digits for all of them.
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
