//! Prime fields: the arithmetic that every curve is built on.
//!
//! [`Field`] and [`PrimeField`] say what a field can do, and the crates above are written against
//! them. [`Fp`] implements them for any odd prime of 4 to 12 limbs, a limb being a 64-bit word.
//! [`Field255`] does so more quickly for primes just below 2²⁵⁵.
//!
//! The innermost routines, such as a product, are called kernels. Each exists in plain Rust and in
//! assembly for x86-64, and a [`Backend`] chooses between them at run time. All of tove's assembly,
//! vector instructions and raw pointers are in this crate.
//!
//! Everything is constant-time unless its name ends in `_vartime`. A condition that may be secret
//! is a [`Mask`] and not a `bool`, so that it cannot be branched on by accident.

#![no_std]
#![allow(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod backend;
mod batch;
mod cycles;
#[cfg(feature = "alloc")]
#[doc(hidden)]
#[deprecated(note = "use ordinary trait objects")]
pub mod erased;
mod field255;
mod fp;
mod gcd;
mod kernels;
mod lanes;
mod limbs;
mod lookup;
mod mask;
mod place;
mod power;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod residues;
pub mod secrecy;
mod sqrt;
mod tally;
mod traits;
// The lanes use one part of it, and the residues another.
#[cfg_attr(
    not(all(target_arch = "x86_64", feature = "alloc")),
    allow(dead_code, unreachable_pub, unused_imports, unused_macros)
)]
mod vector;
mod wide;

#[cfg(target_arch = "x86_64")]
use backend::has_adx;
pub use backend::{Backend, cpu_features};
pub use batch::batch_invert;
pub use cycles::cycle_count;
pub use field255::Field255;
pub use fp::{Fp, Modulus};
#[doc(hidden)]
pub use lanes::Single;
pub use lanes::{LaneJob, Lanes, MAX_LANES, prefetch};
pub use lookup::lookup;
pub use mask::Mask;
pub use place::{build_in_place, scratch};
#[doc(hidden)]
pub use place::{build_uncleared, uncleared};
pub use tally::Tally;
pub use traits::{Field, PrimeField, TwoAdic};
pub use wide::Wide;
