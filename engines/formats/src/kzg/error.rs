//! Why a commitment or a proof cannot be made, read or accepted.

use std::io;
use std::ops::Range;

use tove_registry::kzg::file::{IndexError, ProofFault};
use tove_registry::{ElementFault, KzgError, SetupError};

use super::Subject;
use super::proof::{MOST_DATA, MOST_POSITIONS};
use crate::text::{HexError, JsonError, NumberError};

/// Why a commitment or a proof cannot be made, read or accepted.
///
/// Match on the variants, and display the error for the details. The types inside the variants may
/// change in any version.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A token, a proof or an index is not well formed, or a request is past a limit.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// This build has no curve of this name.
    #[error("there is no such curve")]
    UnknownCurve(String),
    /// The setup file is damaged or cannot be trusted.
    #[error("the setup is damaged or inconsistent")]
    BadSetup(SetupError),
    /// The setup does not go with the token, the proof or the task.
    #[error(transparent)]
    WrongSetup(#[from] WrongSetup),
    /// The proof is for another commitment.
    #[error("the proof is for another commitment")]
    OtherCommitment,
    /// The proof is about this kind of thing, and the commitment is to another kind.
    #[error("the proof and the commitment are about different kinds of thing")]
    OtherSubject(Subject),
    /// The proof does not answer the verifier's sample and challenge.
    #[error("the proof does not answer this sample and challenge")]
    OtherSample,
    /// The proof answers an audit, and the verifier asked for none.
    #[error("the proof answers an audit")]
    UnexpectedSample,
    /// The proof is false.
    #[error("the proof is not valid: {0}")]
    Invalid(#[from] Flaw),
    /// The proof is true, but not of what the verifier asked for.
    #[error(transparent)]
    NotCovered(#[from] Unmet),
    /// The file is not what its index says.
    #[error("the file has changed since its index was made")]
    #[non_exhaustive]
    Changed {
        /// The first segment that was found to differ, unless it is the length that differs.
        segment: Option<u64>,
    },
    /// A proof that was just made does not verify, so the index or the setup is false.
    #[error("the new proof does not verify, so the index or the setup is false")]
    Unsound,
    /// The file cannot be read.
    #[error("the file cannot be read")]
    Read(#[source] io::Error),
    /// The error is about the entry of a folder that has this path.
    #[doc(hidden)]
    #[error("{1}")]
    InEntry(Vec<u8>, Box<Error>),
}

/// How a token, a proof, an index or a request is not well formed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Malformed {
    #[error("a token has the form CURVE:file:HEX, CURVE:dir:HEX or CURVE:poly:HEX")]
    NotAToken(String),
    #[error("{0}: {1}")]
    Hex(&'static str, HexError),
    #[error("{0}: {1}")]
    Number(&'static str, NumberError),
    #[error("the commitment's setup: found {0} hex digits, expected 32 or 64")]
    Fingerprint(usize),
    #[error("the limit is {MOST_POSITIONS} commitments")]
    TooManyTokens,
    #[error("the commitment {}", fault_words(*.0))]
    Token(ElementFault),
    #[error("a commitment {}", fault_words(*.0))]
    Commitment(ElementFault),
    #[error("a point {}", fault_words(*.0))]
    Point(ElementFault),
    #[error("a number is not below the modulus")]
    Scalar,
    #[error("this is not a proof")]
    NotAProof,
    #[error("this is not a proof: {0}")]
    Json(JsonError),
    #[error("the proof has a later format than this version reads")]
    LaterFormat(String),
    #[error("the proof has more than {0} JSON values")]
    TooManyValues(usize),
    #[error("a proof has from 1 to {MOST_POSITIONS} {things}, not {found}")]
    Count { things: &'static str, found: u64 },
    #[error("a proof holds at most {MOST_DATA} bytes of a file")]
    TooMuchData,
    #[error("the range {0:?} is empty or goes past the end")]
    Range(Range<u64>),
    #[error("an empty file has nothing to sample")]
    EmptySample,
    #[error("an opening does not have one value for each commitment")]
    ValuesPerOpening,
    #[error("its type does not go with the commitment that it names")]
    TypeAndToken,
    #[error("its type does not go with its ranges, sample and challenge")]
    TypeAndFields,
    #[error("a path has a % that two hex digits do not follow")]
    Path,
    #[error("the binary proof is damaged or cut short")]
    Binary,
    #[error("the binary proof is damaged, or is of a later version of tove")]
    BinaryVersion,
    #[error("the folder's entries are too many, too long together, or repeated")]
    Entries,
    #[error("its inputs are of different blobs")]
    SeveralBlobs,
    #[error("this is not a whole, undamaged index of a known version")]
    Index(IndexError),
}

/// How a setup does not go with a token, a proof or a task.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum WrongSetup {
    #[error("{0} has no pairing, and so no KZG commitments")]
    NoPairing(&'static str),
    #[error("{0} has no built-in setup")]
    NoneBuiltIn(&'static str),
    #[error("the commitment is on {0}, and the setup is on another curve")]
    TokenCurve(&'static str),
    #[error("the commitment was made with a setup of another width")]
    TokenWidth,
    #[error("the commitment was made with the setup {}", hex::encode(.0))]
    TokenFingerprint(Vec<u8>),
    #[error("the commitment was made with the built-in setup")]
    TokenBuiltIn,
    #[error("the proof has the width {0}, and the setup has another")]
    ProofWidth(usize),
    #[error("the index was made with another setup")]
    Index,
    #[error("the polynomial has {found} terms, and the setup allows {most}")]
    TooSmall { found: usize, most: usize },
    #[error("the setup is too small for a file, or its curve has no evaluation domain")]
    NoDomain,
    #[error("a blob needs a setup of 4096 powers on bls12-381")]
    NotForBlobs,
    #[error("{0} is for Ethereum's ceremony")]
    NotEthereum(&'static str),
}

/// How a proof is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("its pairing check fails")]
    Pairing,
    #[error("its ranges or samples lie outside the length that it states")]
    Selection,
    #[error("its bytes do not fit its ranges and length")]
    Data,
    #[error("its commitments do not fit its ranges and length")]
    Commitments,
    #[error("its entries cannot be those of one folder")]
    Entries,
    #[error(
        "the proofs show two different entries with one path, so the commitment is not to a real folder"
    )]
    TwoEntries,
    #[error("its ranges are not within a blob")]
    BlobRanges,
    #[error("its bytes do not fit its ranges")]
    BlobData,
    #[error("it has an element that is not below the modulus")]
    BlobElement,
    #[error("its versioned hash is not that of its commitment")]
    VersionedHash,
}

/// What true proofs leave unproven. `whole` is "the file" or "the blob".
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Unmet {
    #[error("the range {range:?} is not proven: {whole} ends at {length}")]
    PastEnd { range: Range<u64>, whole: &'static str, length: u64 },
    #[error("the range {range:?} is not proven: no proof covers byte {byte}")]
    Gap { range: Range<u64>, byte: u64 },
    #[error("the proof is of a polynomial's values, not of bytes")]
    NoBytes,
    #[error("no proof is of the path that was asked for")]
    OtherPath,
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::BadSetup(error)
    }
}

impl From<KzgError> for Error {
    fn from(error: KzgError) -> Self {
        match error {
            KzgError::Setup(error) => error.into(),
            KzgError::TooLong { found, most } => WrongSetup::TooSmall { found, most }.into(),
            KzgError::NoDomain => WrongSetup::NoDomain.into(),
            KzgError::Scalar => Malformed::Scalar.into(),
            KzgError::Commitment(fault) => Malformed::Commitment(fault).into(),
            KzgError::Proof(fault) => Malformed::Point(fault).into(),
            KzgError::Read(cause) => Self::Read(cause),
            KzgError::Changed(segment) => Self::Changed { segment: Some(segment) },
        }
    }
}

impl Error {
    /// The error for a file's proof of this width, whose parts do not fit together.
    pub(super) fn of_file_proof(fault: ProofFault, width: usize) -> Self {
        match fault {
            ProofFault::Width => WrongSetup::ProofWidth(width).into(),
            ProofFault::Selection => Flaw::Selection.into(),
            ProofFault::Data => Flaw::Data.into(),
            ProofFault::Commitments => Flaw::Commitments.into(),
        }
    }
}

/// The rest of a sentence about bytes that are not a point.
pub fn fault_words(fault: ElementFault) -> String {
    match fault {
        ElementFault::Length { expected } => format!("is not {expected} bytes long"),
        ElementFault::NotCanonical => "is not the encoding of a point".into(),
        ElementFault::NotOnCurve => "is not on the curve".into(),
        ElementFault::NotInGroup => "is on the curve but outside its group".into(),
    }
}
