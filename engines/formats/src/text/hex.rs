//! Hex as people paste it.

use super::{lines, trim};

/// Why a text is not the hex that was expected. It never holds the digits, which may be secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum HexError {
    /// The position counts from 1, and skips spaces.
    #[error("{character:?} at position {position} is not a hex digit")]
    NotADigit { character: char, position: usize },
    #[error("{0} hex digits are not whole bytes")]
    OddLength(usize),
    /// Both numbers count digits.
    #[error("found {found} hex digits, expected {expected}")]
    Length { found: usize, expected: usize },
}

/// What follows `0x` or `0X`, if the text starts so.
pub fn strip_0x(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))
}

/// Hex in either case, with or without `0x`, perhaps spaced or wrapped.
pub fn hex(text: &str) -> Result<Vec<u8>, HexError> {
    let text = trim(text);
    let text = strip_0x(text).unwrap_or(text);
    if let Ok(bytes) = ::hex::decode(text) {
        return Ok(bytes);
    }
    let digits: String = text.split_whitespace().collect();
    if let Some((character, position)) =
        digits.chars().zip(1..).find(|(c, _)| !c.is_ascii_hexdigit())
    {
        return Err(HexError::NotADigit { character, position });
    }
    ::hex::decode(&digits).map_err(|_| HexError::OddLength(digits.len()))
}

/// Hex that must give `length` bytes.
pub fn hex_of_length(text: &str, length: usize) -> Result<Vec<u8>, HexError> {
    let bytes = hex(text)?;
    if bytes.len() != length {
        return Err(HexError::Length { found: 2 * bytes.len(), expected: 2 * length });
    }
    Ok(bytes)
}

/// The words of a text end to end, for hex that is wrapped, or has quotes or `0x` on each line.
pub fn joined_hex(text: &str) -> String {
    let words = lines(text).flat_map(|(_, line)| line.split_whitespace());
    let mut words = words.map(|word| word.trim_matches(['"', '\'']));
    let first = words.next();
    first.into_iter().chain(words.map(|word| strip_0x(word).unwrap_or(word))).collect()
}

/// Whether the text is nothing but hex digits, of any number.
pub fn is_hex(text: &str) -> bool {
    let text = trim(text);
    let digits = strip_0x(text).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}
