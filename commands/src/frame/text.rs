//! The library's readers of text, with their errors put into the commands' words.

use serde::de::DeserializeOwned;
use tove_formats::text::{self as library, HexError, JsonError};
pub use tove_formats::text::{
    decode, decode_owned, has_json, is_hex, is_json, joined_hex, lines, strip_0x, trim,
    without_byte_order_mark,
};

use super::{Error, Result, excerpt, kind, quote};

/// The message does not say whose hex it was, so add that: `.at("--digest")`.
impl From<HexError> for Error {
    fn from(error: HexError) -> Self {
        Self::invalid(match error {
            HexError::NotADigit { character, position } => {
                let character = quote(&character.to_string());
                format!("{character} at position {position} is not a hex digit")
            }
            error => error.to_string(),
        })
    }
}

/// Hex in either case, with or without `0x`, perhaps spaced or wrapped. The error never shows the
/// digits.
pub fn hex(text: &str) -> Result<Vec<u8>> {
    Ok(library::hex(text)?)
}

/// [`hex`] that must give `length` bytes.
pub fn hex_of_length(text: &str, length: usize) -> Result<Vec<u8>> {
    Ok(library::hex_of_length(text, length)?)
}

/// The error for JSON of more than `most` values, which is more than `what` can have.
pub fn too_many_values(name: &str, most: usize, what: &str) -> Error {
    Error::invalid(format!(
        "{name} has more parts than {what} can have: the limit is {most} JSON values"
    ))
}

/// Parses the JSON text of the file `name`, which should be `what`, such as "a proof".
pub fn json<T: DeserializeOwned>(name: &str, text: &str, what: &str) -> Result<T> {
    library::json(text).map_err(|error| json_error(error, name, text, what))
}

/// The error for the file `name`, whose `text` is not the JSON of `what`.
pub fn json_error(error: JsonError, name: &str, text: &str, what: &str) -> Error {
    if kind::of(text.as_bytes()).is_some_and(|found| found.noun() != what) {
        return kind::mismatch(name, text.as_bytes(), what);
    }
    match error {
        JsonError::NotJson => not_json(name, text, what),
        JsonError::CutShort => Error::invalid(format!("{name} is cut short: its JSON never ends")),
        JsonError::Wrong { words, line, column } => {
            let words = excerpt(&words);
            Error::invalid(format!("{name} is not {what}: {words} at line {line} column {column}"))
        }
    }
}

/// The error for a text that does not start as JSON.
pub fn not_json(name: &str, text: &str, what: &str) -> Error {
    if has_json(text) && kind::of(text.as_bytes()).is_none() {
        return Error::invalid(format!(
            "{name} has other text before its JSON, which takes no comments"
        ));
    }
    kind::mismatch(name, text.as_bytes(), what)
}
