//! Texts that look the same and are not: "ü" is either one character, or "u" and a combining mark.

use unicode_normalization::UnicodeNormalization;

use super::{Error, redact};

/// The composed form, NFC, which most keyboards give. Bytes that are not UTF-8 have none.
///
/// This looks characters up in tables, so it is not for secrets.
pub fn composed(text: &[u8]) -> Option<String> {
    Some(str::from_utf8(text).ok()?.nfc().collect())
}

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
