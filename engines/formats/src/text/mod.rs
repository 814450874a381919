//! Text as people save it: UTF-8 or UTF-16, any line end, comments, and hex in its usual forms.
//!
//! The formats and tove's commands share these functions. They are no part of the promised interface.

mod hex;
mod json;
#[cfg(feature = "pairings")]
mod number;
pub(crate) mod objects;
pub mod table;
#[cfg(feature = "dates")]
pub mod time;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

pub use self::hex::{HexError, hex, hex_of_length, is_hex, joined_hex, strip_0x};
pub(crate) use json::has_more_values;
#[cfg(feature = "pairings")]
pub(crate) use json::json_marks;
pub use json::{JsonError, has_json, is_json, json};
#[cfg(all(feature = "pairings", feature = "snarks"))]
pub(crate) use number::if_below;
#[cfg(feature = "pairings")]
pub use number::{NumberError, element, integer, is_bare_hex, listed_element, wide_integer};

/// The text of UTF-8 or UTF-16 bytes, with or without a byte-order mark. `None` if they are binary.
///
/// Bytes of a legacy code page become U+FFFD, which is harmless in a comment and an error elsewhere.
pub fn decode(bytes: &[u8]) -> Option<String> {
    // The start of a file may end in half a UTF-16 unit.
    let whole_units = &bytes[..bytes.len() & !1];
    let (encoding, bytes) = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0, ..] => (UTF_16LE, whole_units),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80, ..] => (UTF_16BE, whole_units),
        _ => (UTF_8, bytes),
    };
    let mut text = decode_lossy(encoding, bytes);
    // DOS ends a text file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    (!is_binary(text.as_bytes())).then_some(text)
}

#[cfg(not(tove_verify_only))]
fn decode_lossy(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// The crate's decoder would bring the tables of every legacy encoding into a small program.
#[cfg(tove_verify_only)]
fn decode_lossy(encoding: &'static Encoding, bytes: &[u8]) -> String {
    if encoding == UTF_8 {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks::<2>().0.iter().copied().map(unit)))
}

/// Like [`decode`], but plain UTF-8, which may be huge, is not copied. Binary bytes are given back.
pub fn decode_owned(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    if plain(&bytes).is_some() {
        return Ok(String::from_utf8(bytes).expect("it was checked"));
    }
    decode(&bytes).ok_or(bytes)
}

/// Like [`decode`], but plain UTF-8, which may be huge, is borrowed.
pub(crate) fn decode_borrowed(bytes: &[u8]) -> Option<Cow<'_, str>> {
    plain(bytes).map(Cow::Borrowed).or_else(|| decode(bytes).map(Cow::Owned))
}

/// Text that starts with a byte-order mark, as plain UTF-8. Other bytes stay as they are.
pub fn without_byte_order_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    let is_marked = matches!(bytes, [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let decoded = is_marked.then(|| decode(bytes)).flatten();
    decoded.map_or(Cow::Borrowed(bytes), |text| Cow::Owned(text.into_bytes()))
}

/// The text of bytes that [`decode`] would leave as they are.
fn plain(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.starts_with('\u{feff}') && !is_binary(bytes))
}

/// The text in Unicode's composed form, NFC, which most keyboards give. `None` if it is not UTF-8.
///
/// This looks characters up in tables, so it is not for secrets.
pub fn composed(text: &[u8]) -> Option<String> {
    Some(str::from_utf8(text).ok()?.nfc().collect())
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

/// The lines that are not blank, trimmed and without `#` comments, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .map(|line| trim(without_comment(line)))
        .zip(1..)
        .filter_map(|(line, number)| (!line.is_empty()).then_some((number, line)))
}

/// A spreadsheet's error value, such as `#REF!`, is kept: dropping it would shift the rest of a list.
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

/// The word without the quotes that JSON or a spreadsheet puts around text.
pub fn unquote(word: &str) -> &str {
    let word = trim(word);
    let quoted = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    let formula = || word.strip_prefix("=\"")?.strip_suffix('"');
    let curly = || word.strip_prefix('“')?.strip_suffix('”');
    quoted('"').or_else(|| quoted('\'')).or_else(formula).or_else(curly).unwrap_or(word)
}

/// A curve's name as the registry spells it. People may use any case, `_` for `-`, and bn254's aliases.
pub fn curve_name(typed: &str) -> String {
    match typed.trim().to_ascii_lowercase().replace('_', "-") {
        alias if alias == "bn128" || alias == "alt-bn128" => "bn254".into(),
        name => name,
    }
}
