//! Opening a file of blobs or cells: its limit, and the wording of what is wrong with it.

use std::path::Path;

use tove_formats::blob::internal::{BadValue, Document, MOST_BLOBS, Malformed};
use tove_formats::blob::{self, BLOB_BYTES};
use tove_formats::kind::START_BYTES;
use tove_registry::CELLS;

use crate::frame::{Error, Input, Result, count, kind, quote, text};

/// Room for the most blobs that a sidecar may hold, with their cell proofs.
const LIMIT: u64 = 320 << 20;

/// The hint for a file that holds no blobs. It warns against packing a node's reply, which would
/// give blobs with unrelated hashes.
pub(super) const PACK_HINT: &str = "if it is data of your own, run `tove blob pack FILE --codec NAME \
    -d DIR` first; if it came from a node, it is cut short or is the wrong reply, so fetch it again";
const FETCH_HINT: &str = "a beacon node serves a block's blobs at /eth/v1/beacon/blobs/SLOT";

/// Reads a file that should be `what`, such as "a sidecar". Returns its name for messages too.
pub(crate) fn open(path: &Path, what: &str) -> Result<(String, Document)> {
    let mut input = Input::open(path)?;
    let (bytes, name) = (input.read_all(LIMIT, "a file of blobs or cells")?, input.name());
    let start = bytes[..bytes.len().min(START_BYTES)].to_vec();
    let words = text::decode(&start).unwrap_or_default();
    let malformed = match Document::read(bytes) {
        Ok(_) if text::is_json(&words) && kind::of(&start).is_some() => {
            return Err(kind::mismatch(name, &start, what));
        }
        Ok(document) => return Ok((name.into(), document)),
        Err(blob::Error::Malformed(malformed)) => malformed,
        Err(error) => return Err(error.into()),
    };
    Err(match malformed {
        Malformed::Json(error) => text::json_error(error, name, &words, what),
        Malformed::TooManyValues(most) => text::too_many_values(name, most, what),
        Malformed::TwoPlaces => {
            Error::invalid(format!("{name} has {what} in two places, and only one can be used"))
        }
        Malformed::Unknown { .. } if kind::of(&start).is_some() => {
            kind::mismatch(name, &start, what)
        }
        Malformed::Unknown { .. } if text::has_json(&words) => text::not_json(name, &words, what),
        Malformed::Unknown { length, is_hex } => {
            let (has, length) =
                (if is_hex { "is the hex of" } else { "has" }, count(length, "byte"));
            Error::invalid(format!(
                "{name} {has} {length}, which are not blobs of {BLOB_BYTES} bytes, a transaction or \
                 a node's reply"
            ))
            .hint(PACK_HINT)
        }
        malformed => explain(malformed.into(), name),
    })
}

/// The error for the document `name`.
pub(super) fn explain(error: blob::Error, name: &str) -> Error {
    let malformed = match error {
        blob::Error::Malformed(malformed) => malformed,
        blob::Error::Invalid { .. } => {
            return Error::failed(error.to_string()).at(name).reason("invalid");
        }
        error => return error.into(),
    };
    let has = |what: &str| Error::invalid(format!("{name} has {what}"));
    let plain = Error::invalid(malformed.to_string()).at(name);
    match malformed {
        Malformed::RepeatedKey => has("an object with the same key twice"),
        Malformed::NoList("blobs") => has("no array `blobs`").hint(FETCH_HINT),
        Malformed::NoList(list) => has(&format!("no array `{list}`")),
        Malformed::ListsDiffer(list) => has(&format!("two different lists of {list}")),
        Malformed::TooManyBlobs(blobs) => has(&format!("{blobs} blobs; the limit is {MOST_BLOBS}")),
        Malformed::ProofCount { blobs, proofs } => {
            let (blobs, proofs) = (count(blobs, "blob"), count(proofs, "proof"));
            has(&format!("{blobs} and {proofs}; each blob needs 1 proof, or {CELLS} cell proofs"))
        }
        Malformed::Value { list, index, fault } => {
            let error = match fault {
                BadValue::Hex(error) => error.into(),
                BadValue::Number(error) => error.into(),
                fault => Error::invalid(fault.to_string()),
            };
            error.at(format_args!("{name}: {list}[{index}]"))
        }
        Malformed::Hex(error) => Error::from(error).at(name),
        Malformed::InColumn(index, inner) => {
            explain((*inner).into(), &format!("{name}: column {index}"))
        }
        Malformed::NodeError(message) => {
            Error::invalid(format!("{name} is a node's error: {}", quote(&message)))
                .hint(FETCH_HINT)
        }
        Malformed::NoBlobsInTransaction | Malformed::NullResult | Malformed::NullEntry(_) => {
            plain.hint(FETCH_HINT)
        }
        Malformed::CutShort { .. } => plain.hint("fetch it again"),
        Malformed::TransactionOrBlobs => plain.hint("fetch it as JSON"),
        Malformed::NothingToCheck => {
            plain.hint("give the transaction's hashes with --versioned-hash")
        }
        _ => plain,
    }
}

/// For errors that are about no file.
impl From<blob::Error> for Error {
    fn from(error: blob::Error) -> Self {
        Self::invalid(error.to_string())
    }
}
