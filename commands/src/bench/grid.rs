//! Rows and columns: aligned, as Markdown, or as CSV.

use crate::frame::{Context, Error, Result, columns};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Table,
    Markdown,
    Csv,
    Json,
}

impl Format {
    pub(super) fn choose(given: Option<Self>, context: &Context) -> Result<Self> {
        match (given, context.json) {
            (None | Some(Self::Json), true) => Ok(Self::Json),
            (Some(_), true) => Err(Error::invalid("--json and --format ask for different forms")),
            (given, false) => Ok(given.unwrap_or(Self::Table)),
        }
    }
}

/// Rows under a header. The cells are our own names and numbers, which need no quoting.
pub(super) struct Grid<const N: usize> {
    header: [&'static str; N],
    /// `None` is a gap between groups.
    rows: Vec<Option<[String; N]>>,
}

impl<const N: usize> Grid<N> {
    pub(super) fn new(header: [&'static str; N]) -> Self {
        Self { header, rows: Vec::new() }
    }

    pub(super) fn push(&mut self, row: [String; N]) {
        self.rows.push(Some(row));
    }

    /// Starts another group of rows.
    pub(super) fn gap(&mut self) {
        self.rows.push(None);
    }

    pub(super) fn render(&self, format: Format) -> String {
        let rows = || self.rows.iter().flatten();
        let header = self.header.map(String::from);
        if format == Format::Csv {
            let lines = [&header].into_iter().chain(rows()).map(|row| row.join(","));
            return lines.collect::<Vec<_>>().join("\n");
        }
        let used: Vec<_> = (0..N).filter(|&i| rows().any(|row| !row[i].is_empty())).collect();
        // Bars are drawn with block characters, and go to the left as words do.
        let is_text = |cell: &str| cell.starts_with(|c: char| c.is_alphabetic() || c >= '▀');
        let is_number: Vec<_> = used.iter().map(|&i| !rows().any(|row| is_text(&row[i]))).collect();
        // Markdown has no way to show a gap.
        let shown = self.rows.iter().filter(|row| row.is_some() || format != Format::Markdown);
        let shown = [Some(&header)].into_iter().chain(shown.map(Option::as_ref));
        let cells = shown.map(|row| used.iter().map(|&i| row.map_or("", |row| &row[i])).collect());
        let render = if format == Format::Markdown { columns::markdown } else { columns::plain };
        render(cells.collect(), &is_number)
    }
}

/// The text of a value that may be absent.
pub(super) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
