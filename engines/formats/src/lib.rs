#![doc = include_str!("../README.md")]

pub mod blob;
pub mod keys;
#[doc(hidden)]
pub mod kind;
pub mod kzg;
pub mod signing;
#[doc(hidden)]
pub mod text;
