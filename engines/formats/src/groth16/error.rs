//! What can be wrong with snarkjs's files. Each message follows the name of its file.

use std::io;

use super::MAX_JSON_VALUES;
use super::prove::MAX_ROWS;
use crate::text::JsonError;

/// Why a file gives no proof or no verdict.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Read(io::Error),
    #[error("it is another kind of file")]
    OtherKind,
    #[error("it is a key for {0}, and tove proves only with Groth16")]
    OtherProtocol(&'static str),
    #[error("its format has the version {0}, which tove does not know")]
    Version(u32),
    #[error("it is cut short")]
    CutShort,
    #[error("it has more bytes after its last section")]
    Padded,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("its curve is neither bn254 nor bls12-381")]
    UnknownCurve,
    #[error("it has {0} rows, and the limit is {MAX_ROWS}")]
    TooManyRows(usize),
    #[error("it is for {found}, and the key is for {expected}")]
    OtherCurve { found: &'static str, expected: &'static str },

    #[error("it has {found} values, and the key's circuit has {expected}")]
    OtherCircuit { found: usize, expected: usize },
    #[error("it is damaged: a value is not below the modulus")]
    WitnessValue,
    #[error("it does not satisfy the key's circuit")]
    Unsatisfied,

    #[error(transparent)]
    Json(#[from] JsonError),
    #[error("it has more than {MAX_JSON_VALUES} JSON values")]
    TooManyValues,
    /// A field's place, such as `pi_b[0][1]`, and the rest of the sentence.
    #[error("{0} {1}")]
    Field(String, &'static str),
    #[error("the number of its public inputs is {found}, and the key takes {expected}")]
    InputCount { found: usize, expected: usize },
}
