//! The findings as tables, each in one unit.

use super::comparison::Quantity;
use super::findings::{Findings, Group, Row};
use super::verdict::Verdict;
use crate::bench::grid::{Format, Grid, cell};
use crate::bench::plan::distinct;
use crate::bench::units::Unit;
use crate::frame::count;

/// Groups that share a title.
pub(super) struct Table<'a> {
    pub groups: &'a [Group],
    /// The unit of our times, and of the paper's unless those are cycles.
    time: Unit,
}

impl Findings {
    pub(super) fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        self.groups.chunk_by(|a, b| a.title == b.title).map(|groups| {
            let times = groups.iter().flat_map(|group| {
                let published =
                    |row: &Row| Some(row.published? * nanoseconds(group.published_unit)?);
                group.rows.iter().flat_map(move |row| [row.measured, published(row)])
            });
            Table { groups, time: Unit::of_times(times.flatten()) }
        })
    }

    pub(in crate::bench) fn text(&self, format: Format) -> String {
        let mut parts =
            vec![format!("{}\nEach ratio is to the first row of its group.", self.source)];
        parts.extend(self.tables().map(|table| table.text(format)));
        parts.push(self.summary());
        parts.join("\n\n")
    }

    pub(super) fn summary(&self) -> String {
        summary_of(&self.groups)
    }

    pub(in crate::bench) fn csv(&self) -> String {
        #[rustfmt::skip]
        let mut grid = Grid::new([
            "comparison", "label", "published", "published_unit", "measured", "measured_unit",
            "published_ratio", "measured_ratio", "verdict", "judgement", "noise", "count_ratio",
            "measured_cycles", "reason",
        ]);
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        for group in &self.groups {
            for row in &group.rows {
                let verdict = serde_json::json!(row.verdict);
                grid.push([
                    quoted(&group.title),
                    row.label.clone(),
                    cell(row.published),
                    group.published_unit.into(),
                    cell(row.measured),
                    group.measured_unit.into(),
                    cell(row.published_ratio),
                    cell(row.measured_ratio),
                    cell(row.coarse_verdict),
                    cell(verdict.as_str()),
                    cell(row.noise),
                    cell(row.count_ratio),
                    cell(row.measured_cycles),
                    cell(group.reason.map(quoted)),
                ]);
            }
        }
        grid.render(Format::Csv)
    }
}

impl Table<'_> {
    pub(super) fn title(&self) -> &str {
        &self.groups[0].title
    }

    pub(super) fn reasons(&self) -> Vec<&'static str> {
        distinct(self.groups.iter().filter_map(|group| group.reason))
    }

    /// The paper's figure and ours. Where the paper counts cycles, so do we if the processor can.
    pub(super) fn amounts(&self, group: &Group, row: &Row) -> [Option<String>; 2] {
        let Quantity::Time(unit) = group.quantity else {
            let text = |count: f64| format!("{count:.0} {}", group.measured_unit);
            return [row.published.map(text), row.measured.map(text)];
        };
        let time = row.measured.map(|time| self.time.text(time));
        let cycles = match unit {
            "cycles" => Unit { suffix: " cycles", size: 1.0 },
            "Mcycles" => Unit { suffix: " Mcycles", size: 1e6 },
            _ => {
                let published = row.published.zip(nanoseconds(unit));
                return [published.map(|(value, size)| self.time.text(value * size)), time];
            }
        };
        [
            row.published.map(|value| format!("{value}{}", cycles.suffix)),
            row.measured_cycles.map(|value| cycles.text(value)).or(time),
        ]
    }

    fn text(&self, format: Format) -> String {
        let mut grid =
            Grid::new(["", "paper", "here", "paper's ratio", "ours", "here / paper", "verdict"]);
        for (index, group) in self.groups.iter().enumerate() {
            if index > 0 {
                grid.gap();
            }
            for row in &group.rows {
                let [published, measured] = self.amounts(group, row);
                let to_first = |ratio: Option<f64>| ratio.filter(|_| !group.quantity.is_absolute());
                grid.push([
                    row.label.clone(),
                    cell(published),
                    measured.unwrap_or("not measured".into()),
                    cell(to_first(row.published_ratio).map(ratio_text)),
                    cell(to_first(row.measured_ratio).map(ratio_text)),
                    cell(row.count_ratio.map(ratio_text)),
                    row.remark(),
                ]);
            }
        }
        let (before, between) =
            if format == Format::Markdown { ("### ", "\n\n") } else { ("", "\n") };
        let mut parts = vec![format!("{before}{}", self.title()), grid.render(format)];
        parts.extend(self.reasons().iter().map(|reason| format!("Note: {reason}")));
        parts.join(between)
    }
}

/// How many rows have each verdict.
pub(super) fn summary_of(groups: &[Group]) -> String {
    let rows = groups.iter().flat_map(|group| &group.rows);
    let verdicts: Vec<_> = rows.filter_map(|row| row.verdict).collect();
    let [agree, stronger, weaker, reversed, noise] =
        Verdict::ALL.map(|wanted| verdicts.iter().filter(|&&found| found == wanted).count());
    format!(
        "{} here: {agree} agreeing, {stronger} stronger, {weaker} weaker, {reversed} reversed, \
         {noise} within noise.",
        count(verdicts.len(), "claim")
    )
}

/// At least two digits that count.
pub(super) fn ratio_text(ratio: f64) -> String {
    let decimals = 2 + usize::from(ratio < 0.1) + usize::from(ratio < 0.01);
    format!("{ratio:.decimals$}×")
}

/// The length of a paper's unit, if it is one of time.
fn nanoseconds(unit: &str) -> Option<f64> {
    match unit {
        "ns" => Some(1.0),
        "µs" => Some(1e3),
        _ => None,
    }
}
