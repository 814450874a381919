#![doc = include_str!("../README.md")]

pub mod blob;
pub mod kzg;
#[doc(hidden)]
pub mod text;
