#![doc = include_str!("../README.md")]
// Some helpers serve only `kzg`, `blob` and other tools' formats.
#![cfg_attr(not(all(feature = "pairings", feature = "encryption")), allow(dead_code))]

#[cfg(feature = "pairings")]
pub mod blob;
#[cfg(feature = "encryption")]
#[doc(hidden)]
pub mod encryption;
#[cfg(all(feature = "pairings", feature = "snarks"))]
#[doc(hidden)]
pub mod groth16;
#[cfg(feature = "pairings")]
mod integers;
pub mod keys;
#[doc(hidden)]
pub mod kind;
#[cfg(feature = "pairings")]
pub mod kzg;
#[cfg(feature = "pairings")]
#[doc(hidden)]
pub mod points;
pub mod signing;
#[doc(hidden)]
pub mod text;
