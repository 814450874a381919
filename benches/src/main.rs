//! Times tove and its peers in turn, and prints peer time ÷ our time beside each target.

mod blst_calls;
mod calls;
mod changes;
mod chart;
mod commitment;
mod figures;
mod groth16;
mod libraries;
mod measure;
mod processes;
mod report;
mod rows;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use measure::Contest;

/// Times tove and its peers in turn, and prints peer time ÷ our time beside each target.
#[derive(Parser)]
#[command(
    name = "benches/run",
    after_help = "Examples:\n  benches/run\n  benches/run crrl jq255e\n  \
    benches/run pairing,gt-exp bls24-317 --tove target/release/tove\n  benches/run --backend avx512,avx2 --write docs"
)]
struct Options {
    /// Keep the rows that match every word: a name, curve or peer of --list; commas mean "or"
    filters: Vec<String>,
    /// List the rows without running them
    #[arg(long)]
    list: bool,
    /// Time this tove instead of building one
    #[arg(long, value_name = "PATH")]
    tove: Option<PathBuf>,
    /// Time tove on each of these backends, beside one timing of the peer [default: tove's choice]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    backend: Vec<String>,
    /// Turns that each side gets
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    turns: u32,
    /// Divide the large files and polynomials by this power of two, for a quicker run
    #[arg(long, value_name = "N", default_value_t = 1)]
    shrink: usize,
    /// c-kzg's `precompute` setting for cell proofs
    #[arg(long, value_name = "BITS", default_value_t = 8, value_parser = clap::value_parser!(u64).range(..16))]
    c_kzg_table: u64,
    /// Instead of the usual rows, compare the Groth16 and PlonK provers with gnark's
    #[arg(long)]
    provers: bool,
    /// Instead of the table, show the time and memory of committing to 100 MiB and to 1 GiB
    #[arg(long, conflicts_with_all = ["filters", "list", "provers"])]
    scaling: bool,
    /// Instead of the table, show how close a commitment is to the cost of its field products
    #[arg(long, conflicts_with_all = ["filters", "list", "provers", "scaling"])]
    floor: bool,
    /// Instead of the table, measure updates, checks, folders, and the size and memory of proofs
    #[arg(long, conflicts_with_all = ["filters", "list", "provers", "scaling", "floor", "backend"])]
    changes: bool,
    /// Instead of the table, compare Groth16 on circom's circuits with snarkjs and arkworks
    #[arg(long, conflicts_with_all = ["filters", "list", "provers", "scaling", "floor", "backend", "changes"])]
    groth16: bool,
    /// Put the results in performance.md, and the chart in performance.svg, in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["filters", "list"])]
    write: Option<PathBuf>,
}

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    ensure!(
        options.shrink.is_power_of_two() && options.shrink <= 64,
        "--shrink takes a power of two up to 64"
    );
    let mut rows = if options.provers { rows::provers } else { rows::all }(options.shrink);
    rows.retain(|row| options.filters.iter().all(|filter| row.matches(filter)));
    ensure!(!rows.is_empty(), "no row matches; --list shows them all");
    if options.list {
        for row in &rows {
            writeln!(stdout(), "{:<20}{:<14}{:<16}{}", row.name, row.curve, row.peer, row.work)?;
        }
        return Ok(ExitCode::SUCCESS);
    }

    let tove = options.tove.context("--tove is missing; benches/run supplies it")?;
    if options.changes || options.groth16 {
        let workspace = processes::Workspace::new(&tove)?;
        let (section, table) = if options.groth16 {
            ("groth16", groth16::table(&workspace, options.shrink, options.turns)?)
        } else {
            ("changes", changes::table(&workspace, options.shrink)?)
        };
        return show(section, &table, options.write.as_deref());
    }
    let mut contest =
        Contest::new(&tove, &options.backend, options.c_kzg_table, options.turns, &rows)?;
    if options.scaling || options.floor {
        let (section, table) = if options.floor {
            ("floor", commitment::floor(&contest)?)
        } else {
            ("scaling", commitment::scaling(&contest, options.shrink)?)
        };
        return show(section, &table, options.write.as_deref());
    }

    let backends = contest.backends.clone();
    report::print_header(&backends)?;
    let mut outcomes = Vec::new();
    for row in &rows {
        let outcome = report::Outcome { row, backends: &backends, times: contest.compare(row) };
        outcome.print()?;
        outcomes.push(outcome);
    }
    writeln!(stdout(), "\n{}", report::summary(&outcomes, &backends))?;
    match &options.write {
        Some(folder) if options.provers => {
            report::replace_section(folder, "provers", &report::markdown(&outcomes, &contest))?;
        }
        Some(folder) => report::write(folder, &outcomes, &contest)?,
        None => {}
    }
    let complete = outcomes.iter().all(|outcome| outcome.times.is_ok());
    Ok(if complete { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a table, and puts it in its section of the performance page if a folder is given.
fn show(section: &str, table: &str, folder: Option<&Path>) -> Result<ExitCode> {
    write!(stdout(), "{table}")?;
    if let Some(folder) = folder {
        report::replace_section(folder, section, table)?;
    }
    Ok(ExitCode::SUCCESS)
}
