//! The results as a table.

use super::grid::{Format, Grid, cell};
use super::plan::distinct;
use super::record::{Record, Tables};
use super::units::{cycles, duration, size_text};
use crate::frame::byte_size;

const BAR_WIDTH: f64 = 20.0;

/// The results for people to read. Bars compare the rows of one operation and size.
pub(super) fn of(results: &[Record], format: Format) -> String {
    let ours = results.iter().filter(|record| record.backend != super::baselines::LIBRARY);
    let shows_backend = distinct(ours.map(|record| record.backend)).len() > 1;
    let shows_threads = results.iter().any(|record| record.threads != 1);
    let groups: Vec<_> = results.chunk_by(|a, b| (a.op, a.size) == (b.op, b.size)).collect();
    let has_bars = format == Format::Table && groups.len() < results.len();
    let only_if = |is_shown: bool, text: String| if is_shown { text } else { String::new() };

    #[rustfmt::skip]
    let mut grid = Grid::new([
        "op", "size", "curve", "model", "backend", "threads", "median", "spread", "cycles", "change",
        "", "precomputation",
    ]);
    for (index, &group) in groups.iter().enumerate() {
        if has_bars && index > 0 && group.len().max(groups[index - 1].len()) > 1 {
            grid.gap();
        }
        let slowest = group.iter().map(|record| record.median_ns).fold(0.0, f64::max);
        for record in group {
            grid.push([
                record.op.into(),
                record.size.map(size_text).unwrap_or_default(),
                record.curve.into(),
                record.model.unwrap_or_default().into(),
                only_if(shows_backend, record.backend.into()),
                only_if(shows_threads, record.threads.to_string()),
                duration(record.median_ns),
                format!("{:.1}%", 100.0 * record.spread),
                record.cycles.map(cycles).unwrap_or_default(),
                change(record),
                only_if(has_bars && group.len() > 1, bar(record.median_ns / slowest)),
                record.precomputation.map(precomputation).unwrap_or_default(),
            ]);
        }
    }
    grid.render(format)
}

pub(super) fn csv(results: &[Record]) -> String {
    #[rustfmt::skip]
    let mut grid = Grid::new([
        "curve", "op", "model", "size", "threads", "backend", "median_ns", "min_ns", "spread",
        "cycles", "samples", "precomputation_ns", "precomputation_bytes", "change_percent",
        "exceeds_noise",
    ]);
    for record in results {
        grid.push([
            record.curve.into(),
            record.op.into(),
            cell(record.model),
            cell(record.size),
            record.threads.to_string(),
            record.backend.into(),
            record.median_ns.to_string(),
            record.min_ns.to_string(),
            record.spread.to_string(),
            cell(record.cycles),
            record.samples.to_string(),
            cell(record.precomputation.map(|tables| tables.ns)),
            cell(record.precomputation.map(|tables| tables.bytes)),
            cell(record.change.map(|change| change.percent)),
            cell(record.change.map(|change| change.exceeds_noise)),
        ]);
    }
    grid.render(Format::Csv)
}

fn change(record: &Record) -> String {
    let Some(change) = record.change else { return String::new() };
    let verdict = match (change.exceeds_noise, change.percent > 0.0) {
        (false, _) => "(noise)",
        (true, true) => " slower",
        (true, false) => " faster",
    };
    format!("{:+.1}% {verdict}", change.percent)
}

fn precomputation(Tables { ns, bytes }: Tables) -> String {
    let time = if ns == 0 { "built in".into() } else { format!("in {}", duration(ns as f64)) };
    format!("{} {time}", byte_size(bytes as u64))
}

fn bar(fraction: f64) -> String {
    let eighths = ((8.0 * BAR_WIDTH * fraction).round() as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
