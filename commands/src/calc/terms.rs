//! The file of `calc msm`: a scalar and an element on each line.

use std::path::Path;

use super::group::Arithmetic;
use crate::frame::{Error, Input, Result, kind, numbers, table};

const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_TERMS: usize = 1 << 20;

/// The sum of the file's terms.
pub(super) fn sum(path: &Path, arithmetic: &Arithmetic) -> Result<Vec<u8>> {
    let (mut input, what) = (Input::open(path)?, "a list of scalars and points");
    let list = input.read_text(MAX_FILE_BYTES, what)?;
    let name = input.name();
    if kind::of(list.as_bytes()).is_some() {
        return Err(kind::mismatch(name, list.as_bytes(), what));
    }
    let lines: Vec<_> = table::rows(&list).take(MAX_TERMS + 1).collect();
    if !(1..=MAX_TERMS).contains(&lines.len()) {
        return Err(Error::invalid(format!("{name} must have from 1 to {MAX_TERMS} terms")));
    }

    table::warn_of_headings(&list);
    let width = arithmetic.scalar_bytes();
    let mut scalars = lines.iter().filter_map(|(_, line)| words(line).next());
    let bare_hex = scalars.any(|word| numbers::is_bare_hex(word, width));
    let parse = |line| match words(line).take(3).collect::<Vec<_>>()[..] {
        [scalar, point] => {
            let scalar = numbers::wide_integer(scalar, width, bare_hex)?;
            Ok((scalar.to_bytes_le(), arithmetic.parse(point)?))
        }
        _ => Err(Error::invalid("a line must have a scalar and then a point")
            .hint("remove any other columns, and thousands separators")),
    };
    let located =
        |error: Error, index: usize| error.at(format_args!("{name}, line {}", lines[index].0));
    let terms = (lines.iter().enumerate())
        .map(|(index, (_, line))| parse(line).map_err(|error| located(error, index)))
        .collect::<Result<Vec<_>>>()?;
    let terms: Vec<_> = terms.iter().map(|(scalar, point)| (&scalar[..], &point[..])).collect();
    let sum = arithmetic.calculator.msm_vartime(&terms);
    sum.map_err(|bad| located(arithmetic.refuse(bad), bad.index))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', ' ', '\t']).map(table::unquote).filter(|word| !word.is_empty())
}
