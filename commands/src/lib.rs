//! The subcommands of tove: arguments, files, text and wording.

#[cfg(fuzzing)]
pub mod frame;
#[cfg(not(fuzzing))]
#[expect(unreachable_pub, reason = "the fuzzers reach it")]
mod frame;

mod bench;
mod blob;
mod calc;
mod completions;
mod encryption;
#[cfg(fuzzing)]
pub mod fuzzing;
mod groth16;
mod inspect;
mod keys;
mod kzg;
mod params;
mod root;
mod signing;

pub use root::{command, run};
