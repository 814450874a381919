//! The findings as a plot, with a panel for each table.

use super::comparison::Figure;
use super::findings::{Findings, Group, Row};
use super::tables::{Table, ratio_text, summary_of};
use crate::bench::plan::distinct;
use crate::bench::plot::{Bar, BarRow, Canvas, Mark};

impl Findings {
    pub(in crate::bench) fn draw(&self, canvas: &mut Canvas) {
        let (name, machine) = self.source.rsplit_once("\". ").expect("a title, then the machine");
        canvas.heading(&format!("{name}\""));
        canvas.note(&format!("The paper's setting: {machine}"));
        canvas.note("Filled bars are ours, outlines the paper's. Each time is drawn as its ratio to the first of its group.");
        canvas.note(&self.summary());
        canvas.end_panel();
        for table in self.tables() {
            if table.rows().all(|row| row.measured.is_none()) {
                continue;
            }
            canvas.heading(table.title());
            match table.marks() {
                Some(marks) => {
                    canvas.lines(&marks);
                    // The heading is the paper's claim, and lines have no room for verdicts.
                    canvas.note(&summary_of(table.groups));
                }
                None => canvas.bars(&Vec::from_iter(table.groups.iter().map(|g| table.bars(g)))),
            }
            table.reasons().iter().for_each(|reason| canvas.note(reason));
            canvas.end_panel();
        }
    }
}

impl Table<'_> {
    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flat_map(|group| &group.rows)
    }

    /// Our times as lines, if there are several sizes and the paper has no numbers to show.
    fn marks(&self) -> Option<Vec<Mark>> {
        let marks = self.rows().filter_map(|&Row { figure, measured, .. }| {
            let name = Figure { size: None, times: 1, ..figure }.label();
            Some(Mark {
                curve: figure.curve,
                series: if figure.size.is_none() { format!("{name}, one by one") } else { name },
                size: figure.size.unwrap_or(figure.times),
                nanoseconds: measured?,
            })
        });
        let marks: Vec<_> = marks.collect();
        let has_sizes = distinct(marks.iter().map(|mark| mark.size)).len() > 1;
        (has_sizes && self.rows().all(|row| row.published.is_none())).then_some(marks)
    }

    fn bars(&self, group: &Group) -> Vec<BarRow> {
        let has_ratios = group.rows.iter().any(|row| row.published_ratio.is_some());
        let bar_row = |(index, row): (usize, &Row)| {
            let [theirs, ours] = self.amounts(group, row);
            let bar =
                |prefix: &str, amount: Option<String>, value: Option<f64>, ratio: Option<f64>| {
                    let (length, ratio) = match index {
                        _ if group.quantity.is_absolute() => (value?, None),
                        0 => (1.0, None),
                        _ => (ratio?, ratio.map(ratio_text)),
                    };
                    let words = Vec::from_iter(amount.into_iter().chain(ratio)).join(", ");
                    (!words.is_empty()).then(|| Bar { length, text: format!("{prefix}{words}") })
                };
            let published = bar("paper: ", theirs, row.published, row.published_ratio);
            BarRow {
                curve: row.figure.curve,
                label: row.label.clone(),
                ours: bar("", ours, row.measured, row.measured_ratio),
                published: published.filter(|_| has_ratios || group.quantity.is_absolute()),
                remark: row.remark(),
            }
        };
        group.rows.iter().enumerate().map(bar_row).collect()
    }
}
