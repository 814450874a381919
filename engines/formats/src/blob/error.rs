//! Why blobs cannot be read, unpacked or accepted.

use tove_registry::{BlobFault, CELLS, ElementFault};

use super::sidecar::MOST_BLOBS;
use crate::text::{HexError, JsonError, NumberError};

/// Why blobs cannot be read, unpacked or accepted.
///
/// Match on the variants, and display the error for the details. The types inside the variants may
/// change in any version.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A document, a blob or a point is not well formed.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// The blobs were not made by this packing.
    #[error("a blob is not in this packing: {0}")]
    OtherPacking(#[from] Misfit),
    /// The blobs are not the ones that the versioned hashes name.
    #[error("the blobs are not the ones that the versioned hashes name")]
    OtherBlobs,
    /// A blob does not go with its commitment, its proof or the hash that its sidecar states.
    #[error("blob {index}: {fault}")]
    #[non_exhaustive]
    Invalid {
        /// The first such blob, counted from 0.
        index: usize,
        /// What is wrong with it.
        fault: Fault,
    },
    /// This build was made without blobs.
    #[error("this build has no blobs")]
    NotBuilt,
}

/// How a document, a blob or a point is not well formed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Malformed {
    #[error(transparent)]
    Json(JsonError),
    #[error(transparent)]
    Hex(HexError),
    #[error("{length} bytes are not blobs, columns or a transaction")]
    Unknown { length: usize, is_hex: bool },
    #[error("{what} is cut short: a length in it promises {missing} more bytes than there are")]
    CutShort { what: &'static str, missing: u64 },
    #[error("{what} is malformed: {why}")]
    Layout { what: &'static str, why: &'static str },
    #[error("{list}[{index}] of the transaction does not have {length} bytes")]
    EntryLength { list: &'static str, index: usize, length: usize },
    #[error("the transaction has {proofs} proofs, and its wrapper's version needs {}", per_blob * blobs)]
    WrapperProofs { per_blob: usize, blobs: usize, proofs: usize },
    #[error("the transaction names its blobs, but does not hold them")]
    NoBlobsInTransaction,
    #[error("the bytes can be read both as a transaction and as blobs end to end")]
    TransactionOrBlobs,
    #[error("the node answered with an error: {0:?}")]
    NodeError(String),
    #[error("the result is null, so the node lacks at least one of the blobs")]
    NullResult,
    #[error("entry {0} is null, so the node lacks that blob")]
    NullEntry(usize),
    #[error("column {0}: {1}")]
    InColumn(u64, Box<Malformed>),
    #[error("the columns differ in their number of cells or commitments, so are not of one block")]
    OtherBlock,
    #[error("a column has no cells")]
    EmptyColumn,
    #[error("the blobs have neither proofs nor versioned hashes to be checked against")]
    NothingToCheck,
    #[error("the document has more than {0} JSON values")]
    TooManyValues(usize),
    #[error("an object has the same key twice")]
    RepeatedKey,
    #[error("the document has blobs or cells in two places")]
    TwoPlaces,
    #[error("there is no array `{0}`")]
    NoList(&'static str),
    #[error("there are two different lists of {0}")]
    ListsDiffer(&'static str),
    #[error("entry {index} has no `{field}`")]
    NoField { index: usize, field: &'static str },
    #[error("{list}[{index}]: {fault}")]
    Value { list: &'static str, index: usize, fault: BadValue },
    #[error("`{}` has {} entries and `{}` has {}", .0.1, .0.0, .1.1, .1.0)]
    Counts((usize, &'static str), (usize, &'static str)),
    #[error("a sidecar holds at most {MOST_BLOBS} blobs, not {0}")]
    TooManyBlobs(usize),
    #[error("each blob needs 1 proof, or {CELLS} cell proofs")]
    ProofCount { blobs: usize, proofs: usize },
    /// The text says which blob, cell or entry is at fault.
    #[error("{0}: {words}", words = fault_words(*.1))]
    Element(String, BlobFault),
}

/// Why a JSON value is not what its list holds.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum BadValue {
    #[error("expected a hex string")]
    NotAString,
    #[error("expected a number from 0 to 127")]
    NotAnIndex,
    #[error(transparent)]
    Hex(#[from] HexError),
    #[error(transparent)]
    Number(#[from] NumberError),
}

/// What is false about one blob of a sidecar.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Fault {
    #[error("the versioned hash is of another blob")]
    StatedHash,
    #[error("it does not match its commitment")]
    Commitment,
    #[error("it matches its commitment, but its proof is wrong")]
    Proof,
    #[error("it matches its commitment, but its proof is what nodes send for none")]
    Placeholder,
    #[error("it does not go with its proofs")]
    BlobOrProof,
    #[error("it matches its commitment, but some of its cell proofs are wrong")]
    CellProofs(Vec<usize>),
}

/// Why the latest blob was not made by a packing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// The byte at this offset has bits set that the packing leaves clear.
    #[error("the byte at offset {0} should be padding")]
    Stray(usize),
    /// The data does not end in viem's terminator.
    #[error("its data does not end in the terminator 0x80")]
    NoTerminator,
    /// A length field promises this many bytes more than follow it.
    #[error("the length field promises {0} more bytes than there are")]
    Missing(u64),
    /// The OP Stack's version byte is not zero.
    #[error("its version byte is {0}, not 0")]
    Version(u8),
    /// Arbitrum's data does not start as a string of RLP.
    #[error("it does not start with a length in RLP")]
    NoHeader,
    /// A whole blob follows the data.
    #[error("the data ended in the blob before it")]
    PastTheEnd,
}

/// What is wrong with a malformed blob or cell, as a sentence.
pub fn fault_words(fault: BlobFault) -> String {
    let point = |what: &str, fault| {
        let why = match fault {
            ElementFault::Length { .. } | ElementFault::NotCanonical => "is not a compressed point",
            ElementFault::NotOnCurve => "is not a point of the curve",
            ElementFault::NotInGroup => "is outside the group G1",
        };
        format!("the {what} {why}")
    };
    match fault {
        BlobFault::Scalar(offset) => {
            format!("element {} at byte offset {offset} is not below the modulus", offset / 32)
        }
        BlobFault::Commitment(fault) => point("commitment", fault),
        BlobFault::Proof(fault) => point("proof", fault),
        BlobFault::CellIndex => "the cell index is above 127".into(),
        BlobFault::RepeatedCell => "the cell index is repeated".into(),
    }
}

/// The error for a malformed element of the blob at this index.
pub(super) fn in_blob(index: usize, fault: BlobFault) -> Error {
    Malformed::Element(format!("blob {index}"), fault).into()
}
