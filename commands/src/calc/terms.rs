//! The file of `calc msm`: a scalar and an element on each line.

use std::path::Path;

use super::group::{Arithmetic, split_sign};
use crate::frame::{Error, Input, Result, kind, numbers, table};

const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_TERMS: usize = 1 << 20;
const SEPARATORS: [char; 4] = [',', ';', ' ', '\t'];
const LAYOUT: &str = "a line must have a scalar and then a point";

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
    let width = arithmetic.curve.scalar_bytes();
    let mut scalars = lines.iter().filter_map(|(_, line)| words(line).next());
    let bare_hex = scalars.any(|word| numbers::is_bare_hex(split_sign(word).1, width));
    let parse = |index, line| match columns(line, arithmetic)[..] {
        [scalar, point] => {
            let scalar = arithmetic.scalar(scalar, bare_hex)?;
            Ok((scalar, arithmetic.parse(point).map_err(|error| arithmetic.unread(error, index))?))
        }
        [word] if arithmetic.is_element(word) => Err(Error::invalid(LAYOUT)
            .hint("this has only one column; if that is the point, put its scalar before it")),
        [] | [_] => Err(Error::invalid(LAYOUT).hint(
            "this has only one column; put a point after the scalar, or G for the generator",
        )),
        _ => Err(Error::invalid(LAYOUT).hint("remove any other columns, and thousands separators")),
    };
    let located = |error: Error, index: usize| {
        let (number, line) = lines[index];
        let error = if is_swapped(line, &lines, arithmetic) {
            Error::invalid(LAYOUT).hint("the points seem to come first: swap the two columns")
        } else {
            error
        };
        error.at(format_args!("{name}, line {number}"))
    };
    let terms = (lines.iter().enumerate())
        .map(|(index, (_, line))| parse(index, line).map_err(|error| located(error, index)))
        .collect::<Result<Vec<_>>>()?;
    let terms: Vec<_> = terms.iter().map(|(scalar, point)| (&scalar[..], &point[..])).collect();
    let sum = arithmetic.calculator.msm_vartime(&terms);
    sum.map_err(|bad| located(arithmetic.refuse(bad), bad.index))
}

/// Whether a line that was refused has its point before its scalar.
fn is_swapped(line: &str, lines: &[(usize, &str)], arithmetic: &Arithmetic) -> bool {
    /// A random scalar in full-width hex decodes as a point at most half the time, so this many in a
    /// row are unlikely to be chance.
    const ENOUGH: usize = 8;
    let [first, second] = words(line).take(3).collect::<Vec<_>>()[..] else { return false };
    let is_scalar = |word| arithmetic.scalar(word, true).is_ok();
    let point_length = arithmetic.calculator.generator().len();
    let is_like_point = arithmetic.parse(second).is_ok_and(|bytes| bytes.len() == point_length);
    // The line could also be a valid scalar and then an invalid point. The other lines decide which.
    let mut column = lines.iter().filter_map(|(_, line)| words(line).next()).take(ENOUGH);
    arithmetic.is_element(first)
        && is_scalar(second)
        && (!is_like_point
            || !is_scalar(first)
            || (lines.len() >= ENOUGH && column.all(|word| arithmetic.is_element(word))))
}

/// The first three columns. A list of coordinates after the scalar is one column.
fn columns<'a>(line: &'a str, arithmetic: &Arithmetic) -> Vec<&'a str> {
    let mut columns: Vec<_> = words(line).take(3).collect();
    if let ([scalar, _, _], Some((_, rest))) =
        (&columns[..], line.trim_start_matches(SEPARATORS).split_once(SEPARATORS))
    {
        let rest = rest.trim_matches(SEPARATORS);
        if arithmetic.codec.takes_as_list(rest) {
            columns = vec![*scalar, rest];
        }
    }
    columns
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(table::unquote).filter(|word| !word.is_empty())
}
