//! Arithmetic modulo p in a residue number system, for single operations on AVX-512.
//!
//! An integer is held as its remainders modulo many coprime numbers of 51 bits, one to each word of a
//! few vectors. Words never carry into each other, so a product of two elements takes two
//! instructions for each vector. Only the reduction modulo p is costly, and a whole sum of products needs just one.
//! The use of this for pairings is due to VROOM (IACR ePrint 2026/393).
//!
//! [`System`] holds the constants for one p, and explains the reduction. A [`Formula`] is a list of
//! sums of products, and a [`Machine`] runs it. Both kinds of data are derived when the curves are
//! built, so the code here exists once for all curves.
//!
//! This module serves the other crates of tove, and may change in any release.

mod formula;
mod machine;
mod reduction;
mod system;

pub use formula::{Combination, Formula, Stage, Sum};
pub use machine::{Machine, lookup};
pub use system::{MODULUS_BITS, System};

pub use crate::vector::Words;

/// Whether the active backend computes in residues.
#[inline]
pub fn are_in_use() -> bool {
    crate::backend::uses_wide_vectors()
}
