//! The results as a table, on the terminal and in the manual.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::measure::{Contest, Times};
use crate::rows::{MIB, Op, Process, Row, size_text};
use crate::{chart, processes};

const HEADER: [&str; 8] = ["Work", "Curve", "Peer", "Peer's time", "Ours", "Ratio", "Target", ""];

pub struct Outcome<'a> {
    pub row: &'a Row,
    pub times: Result<Times>,
}

impl Outcome<'_> {
    pub fn ratio(&self) -> Option<f64> {
        self.times.as_ref().ok().map(|times| times.theirs / times.ours)
    }

    pub fn is_met(&self) -> bool {
        self.ratio().is_some_and(|ratio| ratio >= self.row.target)
    }

    pub fn print(&self) -> io::Result<()> {
        print_cells(&self.cells())
    }

    fn cells(&self) -> [String; 8] {
        let Row { work, curve, peer, target, .. } = self.row;
        let [theirs, ours, ratio, verdict] = match &self.times {
            Ok(Times { theirs, ours }) => {
                let verdict = if self.is_met() { "met" } else { "short" };
                [duration(*theirs), duration(*ours), factor(theirs / ours), verdict.to_owned()]
            }
            Err(error) => ["".into(), "".into(), "".into(), format!("not run: {error:#}")],
        };
        let (curve, peer) = (curve.to_string(), peer.to_string());
        [work.clone(), curve, peer, theirs, ours, ratio, factor(*target), verdict]
    }
}

pub fn print_header() -> io::Result<()> {
    print_cells(&HEADER.map(String::from))
}

fn print_cells(
    [work, curve, peer, theirs, ours, ratio, target, verdict]: &[String; 8],
) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "{work:<39}{curve:<13}{peer:<15}{theirs:>11}{ours:>10}{ratio:>8}{target:>8}  {verdict}"
    )
}

fn three_digits(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

fn factor(ratio: f64) -> String {
    three_digits(ratio) + "×"
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= *unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", three_digits(seconds / unit))
}

pub fn summary(outcomes: &[Outcome]) -> String {
    let count = |test: fn(&&Outcome) -> bool| outcomes.iter().filter(test).count();
    format!(
        "Of {} rows, {} meet their target, {} have a ratio of at least 1, and {} did not run.",
        outcomes.len(),
        count(|outcome| outcome.is_met()),
        count(|outcome| outcome.ratio().is_some_and(|ratio| ratio >= 1.0)),
        count(|outcome| outcome.times.is_err()),
    )
}

pub fn markdown(outcomes: &[Outcome], contest: &Contest) -> Result<String> {
    let machine = contest.machine()?;
    let fact = |key: &str| machine[key].to_string().replace('"', "");
    let mut text = format!(
        "Measured on {} with {} cores: tove {}, backend `{}`. {}\n\n\
         | {} |\n|---|---|---|--:|--:|--:|--:|---|\n",
        fact("cpu"),
        fact("cores"),
        fact("version"),
        fact("backend"),
        summary(outcomes),
        HEADER.join(" | "),
    );
    for outcome in outcomes {
        text += &format!("| {} |\n", outcome.cells().join(" | "));
    }
    Ok(text)
}

/// Puts the table, the floor and the chart in the manual.
pub fn write(folder: &Path, outcomes: &[Outcome], contest: &Contest) -> Result<()> {
    let chart = "![Peer time ÷ our time for each row of the table](performance.svg)";
    replace_section(folder, "peers", &format!("{chart}\n\n{}", markdown(outcomes, contest)?))?;
    fs::write(folder.join("performance.svg"), chart::draw(outcomes))?;
    replace_section(folder, "floor", &floor(contest)?)
}

/// A segment's commitment beside the field products that it cannot do without.
fn floor(contest: &Contest) -> Result<String> {
    let time = |name| {
        let turn = |_| contest.tove(Op { curve: "bls12-381", name, size: 0 });
        (0..4).map(turn).try_fold(f64::INFINITY, |best, turn| turn.map(|time| time.min(best)))
    };
    let (product, commitment) = (time("field-mul")?, time("blob-commit")?);
    let additions = |window: usize| 4096 * 256usize.div_ceil(window) + (1 << window);
    let products = 6 * (1..20).map(additions).min().expect("not empty");
    let floor = products as f64 * product;
    Ok(format!(
        "| Products needed | One product | Floor | `blob-commit` | Measured ÷ floor |\n\
         |--:|--:|--:|--:|--:|\n| {products} | {} | {} | {} | {} |\n",
        duration(product),
        duration(floor),
        duration(commitment),
        factor(commitment / floor),
    ))
}

/// The time and memory of committing to two files, one ten times the other.
pub fn scaling(contest: &mut Contest, shrink: usize) -> Result<String> {
    let mut text =
        "| File | Time | Time for each MiB | Peak memory |\n|--:|--:|--:|--:|\n".to_owned();
    for bytes in [100 * MIB / shrink, 1024 * MIB / shrink] {
        let mut command = contest.workspace.prepare(Process::Commit { bytes, threads: None })?;
        let usage = processes::time(&mut command)?;
        text += &format!(
            "| {} | {} | {} | {} MiB |\n",
            size_text(bytes),
            duration(usage.seconds),
            duration(usage.seconds * MIB as f64 / bytes as f64),
            usage.peak_bytes.div_ceil(MIB as u64),
        );
    }
    Ok(text)
}

/// Replaces what lies between `<!-- name -->` and `<!-- /name -->` in the performance page.
pub fn replace_section(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join("performance.md");
    let page = fs::read_to_string(&path).with_context(|| format!("no {}", path.display()))?;
    let (open, close) = (format!("<!-- {name} -->\n"), format!("<!-- /{name} -->"));
    let missing = || format!("{} has no section marked {}", path.display(), open.trim());
    let (before, rest) = page.split_once(&open).with_context(missing)?;
    let (_, after) = rest.split_once(&close).with_context(missing)?;
    Ok(fs::write(&path, format!("{before}{open}\n{text}\n{close}{after}"))?)
}
