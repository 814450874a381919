//! `tove blob cells` and `tove blob verify-cells`: a blob as the 128 cells that nodes sample.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;
use tove_registry::{BadEntry, Blob, BlobPoint, CELLS, Cell, CellClaim, CellProofs};

use super::document::{self, CELL_INDICES, COMMITMENTS, Document, PROOFS};
use super::output::{self, Hex};
use super::verdict::{Verdict, check_each, culprits, listing};
use super::{engine, explain, read_blob};
use crate::frame::{Context, Error, Output, Policy, Product, Result, count, put_path};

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

#[derive(Serialize)]
struct Cells<'a> {
    commitments: Vec<Hex<&'a BlobPoint>>,
    cell_indices: Vec<usize>,
    cells: Vec<Hex<&'a Cell>>,
    proofs: Vec<Hex<&'a BlobPoint>>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let blob = read_blob(&args.blob)?;
    let output = Output::create(&args.output, Policy::named(Product::Data))?;
    write(&blob, &engine()?.prove_cells_vartime(&blob).map_err(explain)?, output, context)
}

/// Writes all the cells of a blob with their proofs.
pub(super) fn write(blob: &Blob, proven: &CellProofs, output: Output, context: &Context) -> Result {
    let cells = engine()?.cells_vartime(blob).map_err(explain)?;
    let cells = Cells {
        commitments: (0..CELLS).map(|_| Hex(&proven.commitment)).collect(),
        cell_indices: (0..CELLS).collect(),
        cells: cells.iter().map(Hex).collect(),
        proofs: proven.proofs.iter().map(Hex).collect(),
    };
    let summary = json!({ "commitment": Hex(&proven.commitment) });
    output::write(&cells, &summary, output, context)
}

/// The `cell_indices` and `cells` of a file.
pub(super) fn read(document: &Document) -> Result<Vec<(u64, Box<Cell>)>> {
    let (cells, indices) = (document.bytes(&document::CELLS)?, document.numbers(&CELL_INDICES)?);
    document.same_count((cells.len(), "cells"), (indices.len(), "cell_indices"))?;
    Ok(indices.into_iter().zip(cells).collect())
}

pub(super) fn malformed(document: &Document, bad: BadEntry) -> Error {
    explain(bad.fault).at(format_args!("{}: entry {}", document.name(), bad.index))
}

pub(super) fn verify(args: VerifyArgs, context: &Context) -> Result {
    check_each(&args.files, context, verify_file)
}

fn verify_file(path: &Path) -> Result<Verdict> {
    let (engine, document) = (engine()?, Document::open(path, "a file of cells")?);
    let cells = read(&document)?;
    let (commitments, proofs) = (document.points(&COMMITMENTS)?, document.points(&PROOFS)?);
    document.same_count((cells.len(), "cells"), (commitments.len(), "commitments"))?;
    document.same_count((cells.len(), "cells"), (proofs.len(), "proofs"))?;
    let claims: Vec<_> = (cells.iter().zip(&commitments).zip(&proofs))
        .map(|(((index, cell), commitment), proof)| CellClaim {
            commitment,
            index: *index,
            cell,
            proof,
        })
        .collect();

    let holds = |range: Range<usize>| {
        engine.verify_cells_vartime(&claims[range]).map_err(|bad| malformed(&document, bad))
    };
    let all = 0..claims.len();
    let bad = if holds(all.clone())? { Vec::new() } else { culprits(all, &holds)? };
    let bad_cells: Vec<_> = bad.iter().map(|&entry| claims[entry].index).collect();
    let named: Vec<_> =
        bad.iter().map(|&entry| format!("cell {} (entry {entry})", claims[entry].index)).collect();
    let total = count(claims.len(), "cell");
    let problem = format!("the proof fails for {} of {total}: {}", bad.len(), listing(&named));
    let problems = if bad.is_empty() { Vec::new() } else { vec![problem] };
    let mut json = json!({
        "path": null,
        "count": claims.len(),
        "bad_entries": bad,
        "bad_cells": bad_cells,
    });
    put_path(&mut json, "path", path);
    Ok(Verdict {
        name: document.name().into(),
        verified: format!("verified {total}"),
        problems,
        json,
    })
}
