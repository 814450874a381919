//! snarkjs's Groth16 files. `docs/groth16.md` says what is accepted.
//!
//! This module serves tove's commands, and is no part of the promised interface.

mod error;
mod json;
mod prove;
mod sections;
mod verify;

pub use error::Error;
pub use json::{MAX_JSON_BYTES, MAX_JSON_VALUES, claims};
pub use prove::{ProvingKey, Witness};
pub use verify::{Proof, PublicInputs, VerificationKey};

use tove_registry::GROTH16;
use tove_registry::groth16::Groth16;

type Result<T> = std::result::Result<T, Error>;
type Engine = &'static dyn Groth16;

/// The size of a scalar on both curves.
const SCALAR_BYTES: usize = 32;

fn find_engine(is_wanted: impl Fn(Engine) -> bool) -> Result<Engine> {
    GROTH16.iter().copied().find(|&engine| is_wanted(engine)).ok_or(Error::UnknownCurve)
}
