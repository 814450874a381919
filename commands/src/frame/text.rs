//! Text as people save it: any usual encoding and line end, comments, and hex in any dress.

use serde::de::DeserializeOwned;

use super::{Error, Result, kind, quote, redact};

/// The text of UTF-8 or UTF-16 bytes, with or without a byte-order mark. `None` if they are binary.
///
/// Bytes of a legacy code page become U+FFFD, which is harmless in a comment and an error elsewhere.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| -> String {
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    let mut text = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // DOS ends a text file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    (!is_binary(text.as_bytes())).then_some(text)
}

/// [`decode`] that does not copy plain ASCII, which may be huge. It gives binary bytes back.
pub fn decode_owned(bytes: Vec<u8>) -> std::result::Result<String, Vec<u8>> {
    if bytes.is_ascii() && !is_binary(&bytes) {
        return Ok(String::from_utf8(bytes).expect("ASCII is UTF-8"));
    }
    decode(&bytes).ok_or(bytes)
}

/// Whole chunks are tested without a branch, so that the loop is vectorised.
fn is_binary(bytes: &[u8]) -> bool {
    let is_control = |byte| (byte < b' ') & !matches!(byte, b'\t' | b'\n' | b'\x0c' | b'\r');
    bytes
        .chunks(4096)
        .any(|chunk| chunk.iter().fold(false, |found, &byte| found | is_control(byte)))
}

/// Removes spaces, and the invisible characters that copying from a page brings along.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// The lines that say something, trimmed and without `#` comments, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .map(|line| trim(without_comment(line)))
        .zip(1..)
        .filter_map(|(line, number)| (!line.is_empty()).then_some((number, line)))
}

/// A spreadsheet's mark for a failed cell is no comment: dropping it would shift a whole list.
fn without_comment(line: &str) -> &str {
    line.split_once('#')
        .filter(|(_, rest)| !is_failed_cell(rest))
        .map_or(line, |(before, _)| before)
}

/// Whether what follows a `#` is like `REF!`, `NAME?` or `N/A`, in any language.
fn is_failed_cell(rest: &str) -> bool {
    let cell = rest.split([',', ';', '\t', '"', ' ']).next().unwrap_or_default();
    let is_capitals =
        |name: &str| name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    cell.starts_with("N/A")
        || ["N/B", "N/D", "NV", "Н/Д"].contains(&cell)
        || cell.split_once(['!', '?']).is_some_and(|(name, _)| is_capitals(name))
}

/// What follows `0x` or `0X`, if the text starts so.
pub fn strip_0x(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))
}

/// Hex in either case, with or without `0x`, perhaps spaced or wrapped. The error, which never shows
/// the digits, wants a place: `.map_err(|error| error.at("--digest"))`.
pub fn hex(text: &str) -> Result<Vec<u8>> {
    let text = trim(text);
    let text = strip_0x(text).unwrap_or(text);
    if let Ok(bytes) = ::hex::decode(text) {
        return Ok(bytes);
    }
    let digits: String = text.split_whitespace().collect();
    if let Some((index, c)) = digits.chars().enumerate().find(|(_, c)| !c.is_ascii_hexdigit()) {
        let (c, position) = (quote(&c.to_string()), index + 1);
        return Err(Error::invalid(format!("{c} at position {position} is not a hex digit")));
    }
    ::hex::decode(&digits)
        .map_err(|_| Error::invalid(format!("{} hex digits are not whole bytes", digits.len())))
}

/// [`hex`] that must give `length` bytes.
pub fn hex_of_length(text: &str, length: usize) -> Result<Vec<u8>> {
    let bytes = hex(text)?;
    if bytes.len() != length {
        let (found, expected) = (2 * bytes.len(), 2 * length);
        return Err(Error::invalid(format!("found {found} hex digits, expected {expected}")));
    }
    Ok(bytes)
}

/// The words of a text end to end, for [`hex`] that is wrapped, or has quotes or `0x` on each line.
pub fn joined_hex(text: &str) -> String {
    let words = lines(text).flat_map(|(_, line)| line.split_whitespace());
    let mut words = words.map(|word| word.trim_matches(['"', '\'']));
    let first = words.next();
    first.into_iter().chain(words.map(|word| strip_0x(word).unwrap_or(word))).collect()
}

/// Whether the text is nothing but [`hex`] digits, of any number.
pub fn is_hex(text: &str) -> bool {
    let text = trim(text);
    let digits = strip_0x(text).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether the text starts as JSON does.
pub fn is_json(text: &str) -> bool {
    trim(text).starts_with(['{', '['])
}

/// Whether the text is JSON, or has some under a comment or another line that [`json`] explains.
pub fn has_json(text: &str) -> bool {
    text.lines().any(is_json)
}

/// The bytes of JSON that are outside its strings.
pub fn json_marks(text: &str) -> impl Iterator<Item = u8> {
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

/// Refuses JSON of more than `most` values, before each takes far more memory than its text.
pub fn check_parts(name: &str, text: &str, most: usize, what: &str) -> Result {
    let is_mark = |byte: &u8| matches!(byte, b',' | b'[' | b'{');
    // The first count is much the quicker, and never too low.
    if text.bytes().filter(is_mark).count() > most
        && json_marks(text).filter(is_mark).nth(most).is_some()
    {
        return Err(Error::invalid(format!(
            "{name} has more parts than {what} has: the limit is {most} values"
        )));
    }
    Ok(())
}

/// Parses the JSON text of the file `name`, which should be `what`, such as "a proof".
pub fn json<T: DeserializeOwned>(name: &str, text: &str, what: &str) -> Result<T> {
    let refuse = |field: &str, cause: &serde_json::Error| match kind::of(text.as_bytes()) {
        Some(found) if found.noun() != what => kind::mismatch(name, text.as_bytes(), what),
        _ if cause.is_eof() => Error::invalid(format!("{name} is cut short: its JSON never ends")),
        _ if is_json(text) => {
            // The words may quote a long value, and are cut short. The place is not.
            let place = format!(" at line {} column {}", cause.line(), cause.column());
            let words = redact(&format!("{field}{}", cause.to_string().trim_end_matches(&place)));
            let words: String = words.chars().take(200).collect();
            Error::invalid(format!("{name} is not {what}: {}{place}", super::escape(&words)))
        }
        _ => not_json(name, text, what),
    };
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let is_in_field = error.inner().is_data() && error.path().iter().len() > 0;
        let field = if is_in_field { format!("in `{}`, ", error.path()) } else { String::new() };
        refuse(&field, error.inner())
    })?;
    reader.end().map(|()| value).map_err(|cause| refuse("", &cause))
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
