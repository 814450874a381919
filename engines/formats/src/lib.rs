#![doc = include_str!("../README.md")]
// Some helpers serve only `kzg` and `blob`.
#![cfg_attr(not(feature = "pairings"), allow(dead_code))]

#[cfg(feature = "pairings")]
pub mod blob;
pub mod keys;
#[doc(hidden)]
pub mod kind;
#[cfg(feature = "pairings")]
pub mod kzg;
pub mod signing;
#[doc(hidden)]
pub mod text;
