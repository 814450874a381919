//! The parameters of each curve, and the types and constants derived from them.
//!
//! Without the `std` feature there are only the curves that have no pairing, and they need no
//! allocator.

#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "std")]
mod specs;

#[cfg(feature = "std")]
pub use specs::SPECS;

include!(concat!(env!("OUT_DIR"), "/curves.rs"));
