//! The parameters of each curve, and the types and constants derived from them.
//!
//! A curve is stated once, as a short spec in `src/specs/`. The build script derives its fields,
//! generators and tables, and writes them out as a module named after the curve.
//!
//! Each curve has a Cargo feature of its own name, and the default feature `std` turns them all on.
//! With no curve named, there are the curves that have no pairing. Those need neither `std` nor an
//! allocator.

#![no_std]

#[cfg(feature = "specs")]
mod specs;

#[cfg(feature = "specs")]
pub use specs::SPECS;

include!(concat!(env!("OUT_DIR"), "/curves.rs"));
