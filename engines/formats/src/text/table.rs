//! What spreadsheets add to a list: titles, headings and empty rows.

use crate::text;

/// What spreadsheets put between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The lines of a list or a table that follow its headings, as [`text::lines`] gives them.
pub fn body(list: &str) -> impl Iterator<Item = (usize, &str)> {
    text::lines(list).skip(headings(list).len())
}

/// The [`body`] without its empty rows.
pub fn rows(list: &str) -> impl Iterator<Item = (usize, &str)> {
    body(list).filter(|(_, line)| !is_blank_row(line))
}

/// Whether anything stands above the [`body`].
pub fn has_headings(list: &str) -> bool {
    !headings(list).is_empty()
}

/// Whether the last heading is of more than one column.
pub fn names_several_columns(list: &str) -> bool {
    headings(list).last().is_some_and(|line| line.trim_end_matches(SEPARATORS).contains(SEPARATORS))
}

/// The headings that [`rows`] leaves out, without the empty rows among them.
pub fn skipped_headings(list: &str) -> impl Iterator<Item = &str> {
    headings(list).into_iter().filter(|line| is_heading(line))
}

/// Whether a line is a spreadsheet's row of empty cells.
fn is_blank_row(line: &str) -> bool {
    line.chars().all(|c| SEPARATORS.contains(&c) || matches!(c, '"' | ' '))
}

/// What a spreadsheet puts above its data: `sep=;`, titles, empty rows, and the columns' names.
fn headings(list: &str) -> Vec<&str> {
    const MOST: usize = 8;
    let lines = text::lines(list).map(|(_, line)| line).take(MOST);
    let mut lines: Vec<_> =
        lines.take_while(|line| is_heading(line) || is_blank_row(line)).collect();
    while lines.pop_if(|line| is_blank_row(line)).is_some() {}
    lines
}

/// Whether a line is words, and not a mistyped number, a mark for a missing one, or the generator.
fn is_heading(line: &str) -> bool {
    let line = line.trim_start_matches(['"', ',', ';']);
    let is_like_number = |word: &str| {
        word.starts_with(char::is_numeric)
            || word.starts_with("Ox")
            || word.starts_with("ox")
            || word == "G"
    };
    let missing = ["nan", "na", "n/a", "null", "none", "nil", "inf"];
    line.starts_with(char::is_alphabetic)
        && line.chars().any(|c| c.is_alphabetic() && !c.is_ascii_hexdigit())
        && line.matches(char::is_numeric).count() < line.matches(char::is_alphabetic).count().min(5)
        && !line.split(|c: char| !c.is_alphanumeric()).any(is_like_number)
        && !missing.iter().any(|mark| line.trim_end_matches('"').eq_ignore_ascii_case(mark))
}
