//! Scalars made short by a lattice, and cut into signed digits.
//!
//! Multiplying a point by k takes a doubling for each bit of k. Many curves have a cheap map φ that
//! multiplies the group by some fixed λ. Then k·P = k₀·P + k₁·φ(P) whenever k = k₀ + k₁·λ mod r,
//! and a [`Lattice`] finds such parts of half the length, which share their doublings. Cutting the
//! parts into digits of several bits then saves most of the additions too.
//!
//! A signed integer here is a slice of little-endian limbs in two's complement. The limbs of a
//! field element qualify, because every modulus leaves its top bit free.

#[cfg(feature = "std")]
mod aligned;
#[cfg(feature = "std")]
mod complex;
mod digits;
mod interleave;
mod lattice;
mod representative;

#[cfg(feature = "std")]
pub(crate) use aligned::AlignedDigits;
#[cfg(feature = "std")]
pub(crate) use complex::{Alphabet, ComplexDigit};
pub use digits::{Digit, booth_digit};
pub(crate) use digits::{naf_vartime, odd_digit};
#[cfg(feature = "std")]
pub(crate) use interleave::interleave_vartime;
pub(crate) use interleave::walk_forms_vartime;
pub use lattice::{Lattice, Part, Split};
pub(crate) use representative::centred_representative;
#[cfg(feature = "std")]
pub(crate) use representative::odd_representative;
