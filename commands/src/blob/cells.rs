//! `tove blob cells` and `tove blob verify-cells`: a blob as the 128 cells that nodes sample.

use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::blob::internal::{Hex, all_cells, engine, false_cells, read_cells};
use tove_registry::{Blob, CellProofs};

use super::verdict::{Verdict, check_each, listing};
use super::{document, explain, output, read_blob};
use crate::frame::{Context, Output, Policy, Product, Result, count, put_path};

/// Extend a blob to its 128 cells, and prove each
///
/// Prints JSON with the arrays `commitments`, `cell_indices`, `cells` and `proofs`, which have one
/// entry for each cell. Any 64 of the cells give the blob back.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tove blob cells blobs/000000.blob -o cells.json")]
pub(super) struct Args {
    /// A blob in binary or hex, or - for standard input
    blob: PathBuf,
    /// Where to write the cells
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

/// Check cells against their commitments
///
/// Reads the JSON of `blob cells`. It may hold any cells of any blobs, in any order.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tove blob verify-cells cells.json")]
pub(super) struct VerifyArgs {
    /// Files of cells, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let blob = read_blob(&args.blob)?;
    let output = Output::create(&args.output, Policy::named(Product::Data))?;
    write(&blob, &engine()?.prove_cells_vartime(&blob).map_err(explain)?, output, context)
}

/// Writes all the cells of a blob with their proofs.
pub(super) fn write(blob: &Blob, proven: &CellProofs, output: Output, context: &Context) -> Result {
    let summary = json!({ "commitment": Hex(&proven.commitment) });
    output::write(&all_cells(blob, proven)?, &summary, output, context)
}

pub(super) fn verify(args: VerifyArgs, context: &Context) -> Result {
    check_each(&args.files, context, verify_file)
}

fn verify_file(path: &Path) -> Result<Verdict> {
    let (name, document) = document::open(path, "a file of cells")?;
    let explain = |error| document::explain(error, &name);
    let cells = read_cells(&document).map_err(explain)?;
    let bad = false_cells(&cells, &document).map_err(explain)?;
    let bad_cells: Vec<_> = bad.iter().map(|&entry| cells[entry].0).collect();
    let named: Vec<_> =
        bad.iter().map(|&entry| format!("cell {} (entry {entry})", cells[entry].0)).collect();
    let total = count(cells.len(), "cell");
    let problem = format!("the proof fails for {} of {total}: {}", bad.len(), listing(&named));
    let problems = if bad.is_empty() { Vec::new() } else { vec![problem] };
    let mut json = json!({
        "path": null,
        "count": cells.len(),
        "bad_entries": bad,
        "bad_cells": bad_cells,
    });
    put_path(&mut json, "path", path);
    Ok(Verdict { name, verified: format!("verified {total}"), problems, json })
}
