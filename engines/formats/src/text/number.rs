//! Integers and field elements, in decimal or hex.

use num_bigint::BigUint;

use super::{strip_0x, trim};

/// The most digits in one number. Reading decimal takes quadratic time.
const MAX_DIGITS: usize = 4096;

/// Why a word is not the number that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NumberError {
    #[error("a number has more than {MAX_DIGITS} digits")]
    TooLong,
    #[error("it is not a non-negative integer")]
    NotAnInteger(String),
    #[error("a number of {0} digits could be decimal or hex")]
    Ambiguous(usize),
    #[error("found {found} hex digits, expected {expected}")]
    OneByteOff { found: usize, expected: usize },
    #[error("the number is not below the modulus 0x{}", hex::encode(.0))]
    NotBelow(Vec<u8>),
}

/// A non-negative integer: decimal, or hex after `0x`.
pub fn integer(word: &str) -> Result<BigUint, NumberError> {
    let word = trim(word);
    let (digits, radix) = strip_0x(word).map_or((word, 10), |digits| (digits, 16));
    if digits.len() > MAX_DIGITS {
        return Err(NumberError::TooLong);
    }
    let plain = digits.chars().all(|c| c.is_digit(radix));
    let number = BigUint::parse_bytes(digits.as_bytes(), radix).filter(|_| plain);
    number.ok_or_else(|| NumberError::NotAnInteger(word.into()))
}

/// An [`integer`], or exactly `width` bytes of hex without `0x`.
///
/// Such hex could be decimal unless it has a letter. It is then refused, unless `bare_hex` says that
/// another number of its list has one.
pub fn wide_integer(word: &str, width: usize, bare_hex: bool) -> Result<BigUint, NumberError> {
    let word = trim(word);
    if !is_full_width(word, width) {
        integer(word)
    } else if bare_hex || is_bare_hex(word, width) {
        integer(&format!("0x{word}"))
    } else {
        Err(NumberError::Ambiguous(word.len()))
    }
}

/// Whether the word is `width` bytes of hex without `0x` that cannot be decimal.
pub fn is_bare_hex(word: &str, width: usize) -> bool {
    is_full_width(word, width) && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}

fn is_full_width(word: &str, width: usize) -> bool {
    word.len() == 2 * width && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// One field element, big-endian and as wide as the big-endian `modulus`.
///
/// Zero-padded hex that is one byte too short or too long was probably miscopied, and is refused.
pub fn element(word: &str, modulus: &[u8]) -> Result<Vec<u8>, NumberError> {
    let (digits, expected) = (strip_0x(trim(word)).unwrap_or_default(), 2 * modulus.len());
    if digits.starts_with("00") && digits.len().abs_diff(expected) == 2 {
        return Err(NumberError::OneByteOff { found: digits.len(), expected });
    }
    listed_element(word, modulus, false)
}

/// A field element in a list. `bare_hex` is as in [`wide_integer`].
pub fn listed_element(word: &str, modulus: &[u8], bare_hex: bool) -> Result<Vec<u8>, NumberError> {
    let value = wide_integer(word, modulus.len(), bare_hex)?;
    if_below(&value, modulus).ok_or_else(|| NumberError::NotBelow(modulus.into()))
}

/// The number in as many big-endian bytes as the modulus has, if it is below the modulus.
pub(crate) fn if_below(number: &BigUint, modulus: &[u8]) -> Option<Vec<u8>> {
    let digits = number.to_bytes_be();
    let bytes = [vec![0; modulus.len().checked_sub(digits.len())?], digits].concat();
    (*bytes < *modulus).then_some(bytes)
}
