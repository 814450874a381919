//! The results as a table, on the terminal and in the manual.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::figures::{duration, factor};
use crate::measure::{Contest, Times};
use crate::rows::Row;
use crate::{chart, commitment};

/// The widths on a terminal of the columns that each backend has: our time, the ratio, the target
/// and the verdict.
const WIDTHS: [usize; 4] = [10, 8, 8, 7];

pub struct Outcome<'a> {
    pub row: &'a Row,
    pub backends: &'a [String],
    /// One for each backend.
    pub times: Result<Vec<Times>>,
}

impl Outcome<'_> {
    /// `backend` is a place in the list of backends, here and below.
    pub fn ratio(&self, backend: usize) -> Option<f64> {
        self.times.as_ref().ok().map(|times| times[backend].theirs / times[backend].ours)
    }

    pub fn target(&self, backend: usize) -> f64 {
        self.row.target.on(&self.backends[backend])
    }

    pub fn is_met(&self, backend: usize) -> bool {
        self.ratio(backend).is_some_and(|ratio| ratio >= self.target(backend))
    }

    pub fn print(&self) -> io::Result<()> {
        print_cells(&self.cells())
    }

    fn cells(&self) -> Vec<String> {
        let Row { work, curve, peer, .. } = self.row;
        // Where the peer is tove itself, it has a time on each backend.
        let shown = if self.row.theirs.is_ours() { self.backends.len() } else { 1 };
        let theirs = self.times.iter().flatten().take(shown).map(|times| duration(times.theirs));
        let theirs = theirs.collect::<Vec<_>>().join("; ");
        let mut cells = vec![work.clone(), curve.to_string(), peer.to_string(), theirs];
        for backend in 0..self.backends.len() {
            let target = factor(self.target(backend));
            cells.extend(match &self.times {
                Ok(times) => {
                    let Times { theirs, ours } = times[backend];
                    let verdict = if self.is_met(backend) { "met" } else { "short" };
                    [duration(ours), factor(theirs / ours), target, verdict.into()]
                }
                Err(error) => ["".into(), "".into(), target, format!("not run: {error:#}")],
            });
        }
        cells
    }
}

fn header(backends: &[String]) -> Vec<String> {
    let ours = backends.iter().flat_map(|backend| [backend, "Ratio", "Target", ""]);
    ["Work", "Curve", "Peer", "Peer's time"].into_iter().chain(ours).map(String::from).collect()
}

pub fn print_header(backends: &[String]) -> io::Result<()> {
    print_cells(&header(backends))
}

fn print_cells(cells: &[String]) -> io::Result<()> {
    let [work, curve, peer, theirs, ours @ ..] = cells else { unreachable!("a row has these") };
    let mut line = format!("{work:<39}{curve:<13}{peer:<15}{theirs:>17}");
    for (cell, width) in ours.iter().zip(WIDTHS.into_iter().cycle()) {
        line += &format!(" {cell:>0$}", width - 1);
    }
    writeln!(io::stdout(), "{}", line.trim_end())
}

/// A line for each backend.
pub fn summary(outcomes: &[Outcome], backends: &[String]) -> String {
    let count = |test: &dyn Fn(&&Outcome) -> bool| outcomes.iter().filter(test).count();
    let line = |(backend, name)| {
        format!(
            "Of {} rows on `{name}`, {} meet their target, {} have a ratio of at least 1, and {} did not run.",
            outcomes.len(),
            count(&|outcome| outcome.is_met(backend)),
            count(&|outcome| outcome.ratio(backend).is_some_and(|ratio| ratio >= 1.0)),
            count(&|outcome| outcome.times.is_err()),
        )
    };
    backends.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub fn markdown(outcomes: &[Outcome], Contest { machine, backends, .. }: &Contest) -> String {
    let fact = |key: &str| machine[key].to_string().replace('"', "");
    let mut text = format!(
        "Measured on {} with {} cores: tove {}. Our time is under the name of its backend.\n{}\n\n\
         | {} |\n|---|---|---|--:|{}\n",
        fact("cpu"),
        fact("cores"),
        fact("version"),
        summary(outcomes, backends),
        header(backends).join(" | "),
        "--:|--:|--:|---|".repeat(backends.len()),
    );
    for outcome in outcomes {
        text += &format!("| {} |\n", outcome.cells().join(" | "));
    }
    text
}

/// Puts the table, the floor and the chart in the manual.
pub fn write(folder: &Path, outcomes: &[Outcome], contest: &Contest) -> Result<()> {
    let chart = "![Peer time ÷ our time for each row of the table](performance.svg)";
    replace_section(folder, "peers", &format!("{chart}\n\n{}", markdown(outcomes, contest)))?;
    fs::write(folder.join("performance.svg"), chart::draw(outcomes, &contest.backends[0]))?;
    replace_section(folder, "floor", &commitment::floor(contest)?)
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
