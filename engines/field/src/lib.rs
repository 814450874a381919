//! Prime fields with generated kernels, chosen for the CPU at run time.
//!
//! Everything is constant-time unless its name ends in `_vartime`.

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
