//! Coordinates as a list of numbers: `["x","y"]`, or `[["x0","x1"],["y0","y1"]]` over an extension.

use serde_json::Value;
use tove_derive::{BigInt, Element, Field};

use super::{ReadError, element};
use crate::text;

/// Whether the text starts as a list does, and so is not hex.
pub(super) fn is_list(text: &str) -> bool {
    text::unquote(text).starts_with(['[', '('])
}

/// The numbers are strings, because most readers of JSON would round them.
pub(super) fn write(coordinates: &[Element]) -> String {
    let one_or_list = |values: Vec<Value>| match <[Value; 1]>::try_from(values) {
        Ok([value]) => value,
        Err(values) => values.into(),
    };
    let numbers =
        |x: &Element| one_or_list(x.coefficients().iter().map(|c| c.to_string().into()).collect());
    one_or_list(coordinates.iter().map(numbers).collect()).to_string()
}

/// The one element of the field that the text lists.
pub(super) fn read_element(field: &Field, text: &str) -> Result<Element, ReadError> {
    Ok(elements(field, text, &[1])?.swap_remove(0))
}

/// x and y. A third coordinate is read as snarkjs writes it: 1, or 0 in its identity (0, 1, 0), which
/// is given as (0, 0).
pub(super) fn read_pair(field: &Field, text: &str) -> Result<[Element; 2], ReadError> {
    let (zero, one) = (field.zero(), field.one());
    match &elements(field, text, &[2, 3])?[..] {
        [x, y] => Ok([x.clone(), y.clone()]),
        [x, y, z] if *z == one => Ok([x.clone(), y.clone()]),
        [x, y, z] if [x, y, z] == [&zero, &one, &zero] => Ok([zero.clone(), zero]),
        _ => Err(ReadError::NotAffine),
    }
}

/// As many elements as one of `counts`. Only the order of the numbers counts, not their grouping.
fn elements(field: &Field, text: &str, counts: &[usize]) -> Result<Vec<Element>, ReadError> {
    if text.matches(['[', '(']).count() != text.matches([']', ')']).count() {
        return Err(ReadError::Brackets);
    }
    let is_mark = |c: char| c.is_whitespace() || "[](),;\"'".contains(c);
    let words = text.split(is_mark).filter(|word| !word.is_empty());
    let found = words.clone().count();
    if !counts.iter().any(|count| count * field.degree() == found) {
        return Err(ReadError::Count { found, expected: counts[0] * field.degree() });
    }
    let numbers = words.map(|word| text::integer(word).map(BigInt::from));
    let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    numbers.chunks(field.degree()).map(|chunk| Ok(element(field, chunk.iter().cloned())?)).collect()
}
