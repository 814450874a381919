//! `tove blob cells` and `tove blob verify-cells`: a blob as the 128 cells that nodes sample.

use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::blob::internal::{Cells, CheckedCells, Document, Hex, all_cells, engine};
use tove_registry::{Blob, CellProofs};

use super::verdict::{Verdict, check_each, listing};
use super::{document, explain, output, read_blob, recover, verify::check_blobs};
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
/// Reads the JSON of `blob cells`. It may hold any cells of any blobs, in any order. Also reads a
/// beacon node's `data_column_sidecars`, in JSON or SSZ.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tove blob verify-cells cells.json")]
pub(super) struct VerifyArgs {
    /// Files of cells or columns, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let blob = read_blob(&args.blob)?;
    let output = Output::create(&args.output, Policy::named(Product::Data))?;
    write(&blob, &engine()?.prove_cells_vartime(&blob).map_err(explain)?, output, None, context)
}

/// Writes all the cells of a blob with their proofs, and the blob itself to `blob_output`. On a full
/// disk, neither file is replaced.
pub(super) fn write(
    blob: &Blob,
    proven: &CellProofs,
    mut output: Output,
    blob_output: Option<Output>,
    context: &Context,
) -> Result {
    output::put(&all_cells(blob, proven)?, &mut output, context)?;
    if let Some(blob_output) = blob_output {
        blob_output.finish_with(blob)?;
    }
    output::finish(output, &json!({ "commitment": Hex(&proven.commitment) }), context)
}

pub(super) fn verify(args: VerifyArgs, context: &Context) -> Result {
    check_each(&args.files, context, verify_file)
}

fn verify_file(path: &Path) -> Result<Verdict> {
    let (name, document) = document::open(path, "a file of cells")?;
    if document.has_only_blobs() {
        return check_blobs(path, name, &document, &[]);
    }
    let (cells, CheckedCells { false_entries: bad, commitments, .. }) = check(&name, &document)?;
    if bad.is_empty() {
        document.check_hashes(&commitments).map_err(|error| document::explain(error, &name))?;
    }
    let problems = if bad.is_empty() { Vec::new() } else { vec![false_cells(&cells, &bad)] };
    let mut json = json!({
        "path": null,
        "count": cells.indices.len(),
        "bad_entries": bad,
        "bad_cells": Vec::from_iter(bad.iter().map(|&entry| cells.indices[entry])),
    });
    put_path(&mut json, "path", path);
    let verified = format!("verified {}", count(cells.indices.len(), "cell"));
    Ok(Verdict { name, verified, note: None, problems, json })
}

/// Checks the cells of a document. Columns without commitments get them from their recovered blobs.
pub(super) fn check<'a>(name: &str, document: &'a Document) -> Result<(Cells<'a>, CheckedCells)> {
    let explain = |error| document::explain(error, name);
    let cells = Cells::read(document).map_err(explain)?;
    let checked = if cells.lack_commitments() {
        let blobs = recover::strictly(name, &cells)?;
        cells.check_with(&Vec::from_iter(blobs.into_iter().map(|(_, commitment)| commitment)))
    } else {
        cells.check()
    };
    Ok((cells, checked.map_err(explain)?))
}

/// Names the entries whose proofs fail.
pub(super) fn false_cells(cells: &Cells, entries: &[usize]) -> String {
    let name = |&entry: &usize| match cells.row(entry) {
        Some(blob) => format!("column {} of blob {blob}", cells.indices[entry]),
        None => format!("cell {} (entry {entry})", cells.indices[entry]),
    };
    let (named, total) = (Vec::from_iter(entries.iter().map(name)), cells.indices.len());
    format!("the proof fails for {} of {}: {}", named.len(), count(total, "cell"), listing(&named))
}
