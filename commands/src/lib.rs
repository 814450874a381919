//! The subcommands of tove: arguments, files, text and wording.

pub mod frame;

mod bench;
mod blob;
mod calc;
mod completions;
#[cfg(fuzzing)]
pub mod fuzzing;
mod keys;
mod kzg;
mod params;
mod root;
mod signing;

pub use root::{command, run};
