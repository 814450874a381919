//! The results as an SVG, with a panel for each operation or for each of a paper's tables.

mod canvas;
mod lines;

pub(super) use canvas::{Bar, BarRow, Canvas};
pub(super) use lines::Mark;

use super::baselines::LIBRARY;
use super::plan::distinct;
use super::record::Record;
use super::report::Report;
use super::units::{Unit, size_text};

pub(super) fn draw(report: &Report) -> String {
    let mut canvas = Canvas::new(distinct(report.results.iter().map(|record| record.curve)));
    match &report.paper {
        Some(findings) => findings.draw(&mut canvas),
        None => draw_operations(&mut canvas, &report.results),
    }
    canvas.note(&format!("Median time; less is faster. {}.", report.machine));
    if report.noisy {
        canvas.warning("The machine was noisy, so these figures are rough.");
    }
    canvas.finish()
}

/// Bars across curves, or lines across sizes.
fn draw_operations(canvas: &mut Canvas, results: &[Record]) {
    for op in distinct(results.iter().map(|record| record.op)) {
        let records: Vec<_> = results.iter().filter(|record| record.op == op).collect();
        let sizes = distinct(records.iter().filter_map(|record| record.size));
        canvas.heading(&match sizes[..] {
            [] => op.to_owned(),
            [size] => format!("{op} at size {}", size_text(size)),
            _ => format!("{op} by size"),
        });
        let labelled = records.iter().zip(labels(&records));
        if sizes.len() > 1 {
            let marks = labelled.map(|(record, series)| Mark {
                curve: record.curve,
                series,
                size: record.size.unwrap_or(sizes[0]),
                nanoseconds: record.median_ns,
            });
            canvas.lines(&Vec::from_iter(marks));
        } else {
            let unit = Unit::of_times(records.iter().map(|record| record.median_ns));
            let rows = labelled.map(|(record, label)| BarRow {
                curve: record.curve,
                label,
                ours: Some(Bar { length: record.median_ns, text: unit.text(record.median_ns) }),
                published: None,
                remark: String::new(),
            });
            canvas.bars(&[Vec::from_iter(rows)]);
        }
        canvas.end_panel();
    }
}

/// A label for each record: its curve, and whatever else distinguishes it from the others.
fn labels(records: &[&Record]) -> Vec<String> {
    let label = |record: &&Record| {
        let varies = |differs: fn(&Record, &Record) -> bool| {
            records.iter().any(|other| other.curve == record.curve && differs(other, record))
        };
        let mut label = record.curve.to_owned();
        if let Some(model) = record.model
            && (model == LIBRARY || varies(|a, b| a.model != b.model))
        {
            label += &format!(", {model}");
        }
        if varies(|a, b| a.backend != b.backend) {
            label += &format!(", {}", record.backend);
        }
        if record.threads > 1 {
            label += &format!(", {} threads", record.threads);
        }
        label
    };
    records.iter().map(label).collect()
}
