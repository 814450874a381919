//! Rows and columns: aligned, as Markdown, or as CSV.

use crate::frame::{Context, Error, Result};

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
        // The index, width and alignment of each column that has something in it.
        let columns: Vec<_> = (0..N)
            .filter(|&i| rows().any(|row| !row[i].is_empty()))
            .map(|i| {
                let width = rows().chain([&header]).map(|row| row[i].chars().count()).max();
                let is_text =
                    |cell: &str| cell.starts_with(|c: char| c.is_alphabetic() || c >= '▀');
                (i, width.unwrap_or(0), !rows().any(|row| is_text(&row[i])))
            })
            .collect();
        let line = |row: &[String; N]| {
            let cells = columns.iter().map(|&(i, width, is_number)| match is_number {
                true => format!("{:>width$}", row[i]),
                false => format!("{:<width$}", row[i]),
            });
            let cells: Vec<_> = cells.collect();
            match format {
                Format::Markdown => format!("| {} |", cells.join(" | ")),
                _ => cells.join("  ").trim_end().to_owned(),
            }
        };
        let mut lines = vec![line(&header)];
        if format == Format::Markdown {
            let rules = columns.iter().map(|&(_, width, is_number)| {
                "-".repeat(width + 1) + if is_number { ":|" } else { "-|" }
            });
            lines.push(format!("|{}", rules.collect::<String>()));
            lines.extend(rows().map(line));
        } else {
            lines.extend(self.rows.iter().map(|row| row.as_ref().map(line).unwrap_or_default()));
        }
        lines.join("\n")
    }
}

/// The text of a value that may be absent.
pub(super) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
