//! Opening snarkjs's files, and the library's errors in the commands' words.

use std::path::Path;

use tove_formats::groth16::{Error as Fault, MAX_JSON_BYTES, MAX_JSON_VALUES};
use tove_formats::kind::{START_BYTES, snarkjs};
use tove_formats::kzg::foreign::RandomAccess;

use crate::frame::kind::{self, Kind};
use crate::frame::{Error, Input, Reader, Result, text};

pub(super) const INPUTS: &str = "a list of public inputs";
pub(super) const ORDER: &str = "the arguments are in snarkjs's order, which --help shows";

/// Reads the header of a binary file, which should be `what`.
pub(super) fn header<T>(
    file: &mut Reader,
    what: &str,
    read: fn(&mut dyn RandomAccess) -> std::result::Result<T, Fault>,
) -> Result<T> {
    read(file).map_err(|fault| match fault {
        Fault::OtherKind => {
            let start = file.read_up_to(0, START_BYTES).unwrap_or_default();
            mismatch(file.input.name(), &start, what)
        }
        fault => explain(fault, file.input.name()),
    })
}

/// Reads a JSON file, which should be `what`.
pub(super) fn json<T>(
    path: &Path,
    what: &str,
    parse: impl FnOnce(&str) -> std::result::Result<T, Fault>,
) -> Result<T> {
    let mut input = Input::open(path)?;
    let bytes = input.read_all(MAX_JSON_BYTES, what)?;
    let name = input.name();
    let text = text::decode_owned(bytes).map_err(|bytes| mismatch(name, &bytes, what))?;
    parse_json(name, &text, what, parse)
}

pub(super) fn parse_json<T>(
    name: &str,
    text: &str,
    what: &str,
    parse: impl FnOnce(&str) -> std::result::Result<T, Fault>,
) -> Result<T> {
    parse(text).map_err(|fault| match fault {
        _ if kind::of(text.as_bytes()).is_some_and(|found| found.noun() != what) => {
            mismatch(name, text.as_bytes(), what)
        }
        Fault::Json(_) if what != INPUTS && text::trim(text).starts_with('[') => {
            Error::invalid(format!("{name} is a JSON list, and {what} is expected")).hint(ORDER)
        }
        Fault::Json(error) => text::json_error(error, name, text, what),
        Fault::TooManyValues => text::too_many_values(name, MAX_JSON_VALUES, what),
        fault => explain(fault, name),
    })
}

fn mismatch(name: &str, start: &[u8], what: &str) -> Error {
    let error = kind::mismatch(name, start, what);
    match kind::of(start) {
        Some(Kind::Foreign(snarkjs::PROVING_KEY)) if what == snarkjs::VERIFICATION_KEY => {
            error.hint("`snarkjs zkey export verificationkey` writes its verification key")
        }
        Some(Kind::Foreign(
            snarkjs::PROVING_KEY | snarkjs::WITNESS | snarkjs::VERIFICATION_KEY | snarkjs::PROOF,
        )) => error.hint(ORDER),
        _ if what == snarkjs::WITNESS && start.starts_with(b"{") => {
            error.hint("`snarkjs wtns calculate` makes a witness from a circuit's input")
        }
        _ => error,
    }
}

/// The error for a fault of the file `name`.
pub(super) fn explain(fault: Fault, name: &str) -> Error {
    let error = Error::invalid(fault.to_string()).at(name);
    match fault {
        Fault::Read(cause) => Error::io("read", name, &cause),
        Fault::CutShort | Fault::Padded | Fault::Damaged(_) | Fault::WitnessValue => {
            error.hint("fetch it or make it again")
        }
        _ => error,
    }
}
