//! Texts that look the same and are not: "ü" is either one character, or "u" and a combining mark.

pub use tove_formats::text::composed;

use super::{Error, redact};

/// Adds a hint to the error about two texts that differ, if they differ only in Unicode form.
pub fn if_only_form_differs(error: Error, first: &[u8], second: &[u8]) -> Error {
    if first == second || composed(first).is_none_or(|first| Some(first) != composed(second)) {
        return error;
    }
    let [first, second] = [first, second]
        .map(|text| redact(&String::from_utf8_lossy(text)).escape_default().to_string());
    error.hint(format!(
        "the two differ only in Unicode form, \"{first}\" against \"{second}\", and tove compares bytes"
    ))
}
