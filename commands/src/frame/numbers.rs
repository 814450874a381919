//! Integers, sizes, field elements and lists of them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use num_bigint::BigUint;
pub use tove_formats::text::is_bare_hex;
use tove_formats::text::{self as library, NumberError};

use super::table::{self, unquote};
use super::{Error, Result, quote, text};

impl From<NumberError> for Error {
    fn from(error: NumberError) -> Self {
        let plain = Self::invalid(error.to_string());
        match error {
            NumberError::NotAnInteger(word) => not_an_integer(&word),
            NumberError::Ambiguous(_) => {
                plain.hint("write 0x before hex, or one more 0 before decimal")
            }
            NumberError::OneByteOff { .. } => {
                plain.hint("if none is missing or extra, leave out the leading zeros")
            }
            NumberError::TooLong | NumberError::NotBelow(_) => plain,
        }
    }
}

fn not_an_integer(word: &str) -> Error {
    let error = Error::invalid(format!("{} is not a non-negative integer", quote(word)));
    if text::is_hex(word) {
        error.hint("write 0x before hex")
    } else if word.contains("E+") || word.contains("e+") {
        error.hint("a spreadsheet has rounded it; store the column as text")
    } else if word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['.', ',']) {
        error.hint("remove decimal places and thousands separators")
    } else {
        error
    }
}

/// A non-negative integer: decimal, or hex after `0x`.
pub fn integer(word: &str) -> Result<BigUint> {
    Ok(library::integer(word)?)
}

/// A count or a number of bytes: an [`integer`], `2^N`, or one with a unit. `KiB`, `MiB`, … and `K`,
/// `M`, … are powers of 1024; `kB`, `MB`, … are powers of 1000. It serves as a clap `value_parser`.
pub fn size(word: &str) -> Result<u64> {
    let word = text::trim(word);
    let too_large = || Error::invalid(format!("{} is too large", quote(word)));
    let small = |digits: &str| u64::try_from(integer(digits)?).map_err(|_| too_large());
    if let Some(exponent) = word.strip_prefix("2^") {
        let exponent = small(exponent)?;
        return (exponent < 64).then(|| 1 << exponent).ok_or_else(too_large);
    }
    let digits = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    if digits.is_empty() || text::strip_0x(word).is_some() {
        return small(word);
    }
    let unit = word[digits.len()..].to_ascii_lowercase();
    let power = unit.chars().next().and_then(|prefix| "kmgt".find(prefix));
    let scale = match (power, unit.get(1..)) {
        _ if unit.is_empty() || unit == "b" => 1,
        (Some(power), Some("" | "i" | "ib")) => 1024u64.pow(power as u32 + 1),
        (Some(power), Some("b")) => 1000u64.pow(power as u32 + 1),
        _ => {
            return Err(Error::invalid(format!("{} has an unknown unit", quote(word)))
                .hint("the units are KiB, MiB, GiB, TiB, kB, MB, GB and TB"));
        }
    };
    small(digits)?.checked_mul(scale).ok_or_else(too_large)
}

/// A clap `value_parser` for an [`integer`] within `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T> + Clone
where
    T: TryFrom<BigUint> + PartialOrd + Display + Clone,
{
    move |word| {
        let number = T::try_from(integer(word)?).ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| Error::invalid(format!("it must be from {least} to {most}")))
    }
}

/// One field element, big-endian and as wide as the big-endian `modulus`.
pub fn element(word: &str, modulus: &[u8]) -> Result<Vec<u8>> {
    Ok(library::element(word, modulus)?)
}

/// An [`integer`], or exactly `width` bytes of hex without `0x`: see [`library::wide_integer`].
pub fn wide_integer(word: &str, width: usize, bare_hex: bool) -> Result<BigUint> {
    Ok(library::wide_integer(word, width, bare_hex)?)
}

/// The field elements of a list, end to end, each as [`element`] gives it. The list is a JSON array,
/// or numbers between line ends, commas, semicolons or spaces, perhaps under one-column headings.
/// The error does not name the file, so add that with `.at(name)`.
pub fn elements(list: &str, modulus: &[u8], limit: usize) -> Result<Vec<u8>> {
    let (mut total, mut bare_hex) = (0, false);
    for_each_word(list, |word| {
        total += 1;
        bare_hex |= is_bare_hex(word, modulus.len());
        if total > limit {
            return Err(Error::invalid(format!("the list is longer than the limit of {limit}")));
        }
        Ok(())
    })?;
    table::warn_of_headings(list);
    let mut bytes = Vec::with_capacity(total * modulus.len());
    for_each_word(list, |word| {
        bytes.extend(library::listed_element(word, modulus, bare_hex)?);
        Ok(())
    })?;
    Ok(bytes)
}

/// Visits the numbers of a list as words, and adds their position to any error.
fn for_each_word(list: &str, mut visit: impl FnMut(&str) -> Result) -> Result {
    let mut lines = table::body(list).peekable();
    let is_array = lines.peek().is_some_and(|(_, first)| first.starts_with('['));
    if table::names_several_columns(list) || is_numbered(list) {
        return Err(Error::invalid("this is a table with several columns")
            .hint("keep only the column of numbers"));
    }
    let is_column = is_column(list);
    let mut position = 0;
    let mut is_first = true;
    while let Some((number, mut line)) = lines.next() {
        if is_array && std::mem::take(&mut is_first) {
            line = &line[1..];
        }
        if is_array && lines.peek().is_none() {
            line = line.strip_suffix(']').ok_or_else(|| Error::invalid("the array never ends"))?;
        }
        // Semicolons separate cells where the comma is the decimal mark.
        let is_cell = is_column || line.contains(';');
        if !is_array && line.split(';').any(|cell| could_be_one_number(cell, is_cell)) {
            return Err(Error::invalid(format!("{} could be one number or several", quote(line)))
                .hint("remove thousands separators and decimals, or put \", \" between numbers")
                .at(format_args!("line {number}")));
        }
        let line = line.trim_end_matches(|c: char| c == ',' || c == ';' || c.is_whitespace());
        for cell in line.split([',', ';']).filter(|_| !line.is_empty()) {
            if unquote(cell).is_empty() {
                return Err(Error::invalid(format!("line {number}: a number is missing")));
            }
            for word in cell.split_ascii_whitespace() {
                position += 1;
                visit(unquote(word))
                    .map_err(|error| error.at(format_args!("line {number}, number {position}")))?;
            }
        }
    }
    Ok(())
}

/// Whether the list seems to be a column, with one number to a line. It does if it has a heading.
/// With several lines, it also does if any has a single number, or if all have groups of three
/// digits.
fn is_column(list: &str) -> bool {
    let lines = || table::body(list).map(|(_, line)| line);
    let is_single = |line: &str| !line.contains([',', ';', ' ', '\t']);
    table::has_headings(list)
        || lines().nth(1).is_some()
            && (lines().any(is_single) || lines().all(|line| has_thousands(unquote(line))))
}

fn has_thousands(word: &str) -> bool {
    let mut groups = word.split([',', ' ']);
    groups.next().is_some_and(|head| head.len() <= 3) && groups.all(|group| group.len() == 3)
}

/// Whether three or more lines are pairs that count up, as in a table saved with its row numbers.
fn is_numbered(list: &str) -> bool {
    let row_number = |line: &str| {
        let (first, rest) = line.split_once([',', ';', '\t', ' '])?;
        let is_pair = !rest.trim_start().contains([',', ';', '\t', ' ']);
        unquote(first).parse::<usize>().ok().filter(|_| is_pair)
    };
    let numbers = || table::body(list).map(|(_, line)| row_number(line));
    let counts_from = |first| numbers().zip(first..).all(|(found, next)| found == Some(next));
    numbers().nth(2).is_some() && (counts_from(0) || counts_from(1))
}

/// Whether a line such as `1,234,567`, `1 234` or `1,50` may be one number with separators. It may if
/// the list is a column, or if a group starts with a zero, as a separate number would not.
fn could_be_one_number(line: &str, is_column: bool) -> bool {
    let line = unquote(line);
    let separator = if line.contains(',') { ',' } else { ' ' };
    let Some((_, tail)) = line.split_once(separator) else { return false };
    let digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let has_decimals = separator == ',' && digits(tail);
    let is_padded = |group: &str| (2..=3).contains(&group.len()) && group.starts_with('0');
    line.split(separator).all(digits)
        && (has_thousands(line) || has_decimals)
        && (is_column || tail.split(separator).any(is_padded))
}
