//! Lists from spreadsheets, whose headings are skipped with a warning.

use tove_formats::text::table::skipped_headings;
pub use tove_formats::text::table::{body, has_headings, names_several_columns, rows};
pub use tove_formats::text::unquote;

use super::{Context, quote};

/// Warns of each heading that [`rows`] skips, in case it was meant as data.
pub fn warn_of_headings(list: &str) {
    for heading in skipped_headings(list) {
        Context::default().warn(format_args!("skipped the heading {}", quote(heading)));
    }
}
