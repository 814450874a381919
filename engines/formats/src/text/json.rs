//! JSON, with errors that name the field at fault.

use serde::de::DeserializeOwned;

use super::trim;

/// Why a text is not the JSON that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum JsonError {
    #[error("it does not start as JSON does")]
    NotJson,
    #[error("its JSON never ends")]
    CutShort,
    /// `words` names the field and the fault. It may quote a value, which may be long or secret, and
    /// so it is not displayed.
    #[error("its JSON is wrong at line {line} column {column}")]
    Wrong { words: String, line: usize, column: usize },
}

/// Whether the text starts as JSON does.
pub fn is_json(text: &str) -> bool {
    trim(text).starts_with(['{', '['])
}

/// Whether any line starts as JSON does, as when JSON follows a comment.
pub fn has_json(text: &str) -> bool {
    text.lines().any(is_json)
}

/// The bytes of JSON that are outside its strings.
pub(crate) fn json_marks(text: &str) -> impl Iterator<Item = u8> {
    let (mut quoted, mut escaped) = (false, false);
    text.bytes().filter(move |byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            _ => return !quoted,
        }
        false
    })
}

/// Whether JSON has more than `most` values. Ask before parsing, since a parsed value takes far more
/// memory than its text.
pub(crate) fn has_more_values(text: &str, most: usize) -> bool {
    let is_mark = |byte: &u8| matches!(byte, b',' | b'[' | b'{');
    // The first count is much the quicker, and never too low.
    text.bytes().filter(is_mark).count() > most
        && json_marks(text).filter(is_mark).nth(most).is_some()
}

/// Parses a text that is one JSON value.
pub fn json<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    let refuse = |field: &str, cause: &serde_json::Error| {
        if cause.is_eof() {
            return JsonError::CutShort;
        } else if !is_json(text) {
            return JsonError::NotJson;
        }
        let (line, column) = (cause.line(), cause.column());
        let place = format!(" at line {line} column {column}");
        let words = format!("{field}{}", cause.to_string().trim_end_matches(&place));
        JsonError::Wrong { words, line, column }
    };
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let is_in_field = error.inner().is_data() && error.path().iter().len() > 0;
        let field = if is_in_field { format!("in `{}`, ", error.path()) } else { String::new() };
        refuse(&field, error.inner())
    })?;
    reader.end().map(|()| value).map_err(|cause| refuse("", &cause))
}
