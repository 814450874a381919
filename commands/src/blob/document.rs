//! Files of Ethereum's JSON: their limits, and the wording of what is wrong with them.

use std::io::Read;
use std::path::Path;

use tove_formats::blob::internal::{BadValue, Document, MOST_BLOBS, Malformed};
use tove_formats::blob::{self, BLOB_BYTES};
use tove_registry::CELLS;

use crate::frame::{Error, Input, Result, byte_size, count, kind, text};

/// Room for the most blobs that a sidecar may hold, with their cell proofs.
const LIMIT: u64 = 320 << 20;
/// Room for one blob in spaced hex and UTF-16. Only JSON is read past this.
const BLOB_LIMIT: u64 = 2 << 20;

/// All of an input that is one blob or a JSON document. If a long input is of another kind, `neither`
/// makes the error from its name and its first bytes.
pub(super) fn read(input: &mut Input, neither: impl Fn(&str, &[u8]) -> Error) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(BLOB_LIMIT + 1).read_to_end(&mut bytes).map_err(|cause| input.error(&cause))?;
    if bytes.len() as u64 > BLOB_LIMIT {
        let start = text::decode(&bytes[..4096]).unwrap_or_default();
        if text::is_hex(&text::joined_hex(&start)) {
            let (name, limit) = (input.name(), byte_size(BLOB_LIMIT));
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for a blob in hex"
            )));
        } else if !text::is_json(&start) {
            return Err(neither(input.name(), &bytes));
        }
        let too_long = input.length().is_some_and(|length| length > LIMIT);
        if !too_long {
            input.take(LIMIT).read_to_end(&mut bytes).map_err(|cause| input.error(&cause))?;
        }
        if too_long || bytes.len() as u64 > LIMIT {
            let (name, limit) = (input.name(), byte_size(LIMIT));
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for JSON"
            )));
        }
    }
    input.check_unchanged()?;
    Ok(bytes)
}

/// Reads a file that should be `what`, such as "a sidecar". Returns its name for messages too.
pub(crate) fn open(path: &Path, what: &str) -> Result<(String, Document)> {
    let mut input = Input::open(path)?;
    let bytes = read(&mut input, |name, start| kind::mismatch(name, start, what))?;
    let name = input.name();
    let is_like_blob = bytes.len() == BLOB_BYTES;
    match text::decode_owned(bytes) {
        Ok(text) if text::is_json(&text) => Ok((name.into(), parse(name, &text, what)?)),
        _ if is_like_blob => {
            Err(Error::invalid(format!("{name} looks like a blob, and {what} is expected")))
        }
        Ok(text) => Err(text::not_json(name, &text, what)),
        Err(bytes) => Err(kind::mismatch(name, &bytes, what)),
    }
}

pub(super) fn parse(name: &str, text: &str, what: &str) -> Result<Document> {
    if kind::of(text.as_bytes()).is_some() {
        return Err(kind::mismatch(name, text.as_bytes(), what));
    }
    Document::parse(text).map_err(|error| match error {
        blob::Error::Malformed(Malformed::Json(error)) => text::json_error(error, name, text, what),
        blob::Error::Malformed(Malformed::TooManyValues(most)) => {
            text::too_many_values(name, most, what)
        }
        blob::Error::Malformed(Malformed::TwoPlaces) => {
            Error::invalid(format!("{name} has {what} in two places, and only one can be used"))
        }
        error => explain(error, name),
    })
}

/// The error for the document `name`.
pub(super) fn explain(error: blob::Error, name: &str) -> Error {
    let blob::Error::Malformed(malformed) = error else { return error.into() };
    let has = |what: &str| Error::invalid(format!("{name} has {what}"));
    match malformed {
        Malformed::RepeatedKey => has("an object with the same key twice"),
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
        malformed => Error::invalid(malformed.to_string()).at(name),
    }
}

/// For errors that are about no file.
impl From<blob::Error> for Error {
    fn from(error: blob::Error) -> Self {
        Self::invalid(error.to_string())
    }
}
