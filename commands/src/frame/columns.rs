//! Printing rows in aligned columns.

use comfy_table::presets::{ASCII_MARKDOWN, NOTHING};
use comfy_table::{CellAlignment, Table};

/// The rows as plain text, the header first. `is_number` says which columns are aligned to the right.
pub fn plain(rows: Vec<Vec<&str>>, is_number: &[bool]) -> String {
    let mut table = aligned(rows, is_number);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.load_style(NOTHING).trim_fmt()
}

/// The same in Markdown.
pub fn markdown(rows: Vec<Vec<&str>>, is_number: &[bool]) -> String {
    let mut lines: Vec<_> = aligned(rows, is_number).load_style(ASCII_MARKDOWN).lines().collect();
    // The crate leaves out the colons with which Markdown aligns a column to the right.
    let rules = lines[1].split_inclusive('|').skip(1).zip(is_number);
    let rules =
        rules.map(|(rule, &right)| if right { rule.replace("-|", ":|") } else { rule.into() });
    lines[1] = format!("|{}", rules.collect::<String>());
    lines.join("\n")
}

fn aligned(rows: Vec<Vec<&str>>, is_number: &[bool]) -> Table {
    let (mut table, mut rows) = (Table::new(), rows.into_iter());
    table.set_header(rows.next().unwrap_or_default()).add_rows(rows);
    for (column, _) in table.column_iter_mut().zip(is_number).filter(|(_, right)| **right) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table
}
