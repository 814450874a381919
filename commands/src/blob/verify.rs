//! `tove blob verify`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::blob::Sidecar;
use tove_formats::blob::internal::{Document, Fault, Findings, Hex};
use tove_registry::{CELLS, versioned_hash};

use super::verdict::{Verdict, check_each, listing};
use super::{cells, document};
use crate::frame::{Context, Error, Result, count, put_path, text};

/// Check blobs against their proofs or their versioned hashes
///
/// Reads a beacon node's replies in JSON or SSZ, data columns, the engine API's replies, the objects
/// of tove, geth, ethers, viem and alloy, and transactions in their network form. Blobs without proofs
/// need --versioned-hash, unless their file lists the hashes. Anyone can make valid proofs for blobs
/// of their own: --versioned-hash ties them to a transaction.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob verify sidecar.json
  tove blob verify reply.ssz --versioned-hash \"$FIRST\" --versioned-hash \"$SECOND\"")]
pub(super) struct Args {
    /// Sidecars, replies or transactions, or - for standard input
    #[arg(value_name = "SIDECAR", required = true)]
    sidecars: Vec<PathBuf>,
    /// Fail unless it has exactly these blobs, in this order; repeats, or takes a list
    #[arg(long, value_name = "HASH", value_delimiter = ',')]
    versioned_hash: Vec<String>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let parse = |digits: &str| {
        let hash = text::hex_of_length(digits, 32).map_err(|error| error.at("--versioned-hash"))?;
        match hash[0] {
            1 => Ok(hash),
            _ => Err(Error::invalid("--versioned-hash: a versioned hash starts with 0x01")),
        }
    };
    // `blob hash` prints one to a line. An empty argument, as from an unset variable, must be an
    // error, or the check would be skipped.
    let lines = args.versioned_hash.iter().flat_map(|list| text::trim(list).split('\n'));
    let pinned: Vec<_> = lines.map(parse).collect::<Result<_>>()?;
    check_each(&args.sidecars, context, |path| {
        let (name, document) = document::open(path, "a sidecar")?;
        let check = if document.has_only_cells() { check_cells } else { check_blobs };
        check(path, name, &document, &pinned)
    })
}

pub(super) fn check_blobs(
    path: &Path,
    name: String,
    document: &Document,
    pinned: &[Vec<u8>],
) -> Result<Verdict> {
    let explain = |error| document::explain(error, &name);
    let sidecar = Sidecar::from_document(document).map_err(explain)?;
    let found = sidecar.check(!pinned.is_empty()).map_err(explain)?;
    let faults = found.faults.iter().map(|(index, fault)| (*index, describe(fault))).collect();
    let kind = match found.proven.is_empty() && !sidecar.blobs().is_empty() {
        true => "none",
        false if sidecar.has_cell_proofs() => "cell",
        false => "blob",
    };
    let (problems, json) = report(path, &sidecar.versioned_hashes(), pinned, faults, kind, &found);

    let each = sidecar.proof_count().checked_div(sidecar.blobs().len()).unwrap_or(0);
    let proofs = count(each * found.proven.len(), &format!("{kind} proof"));
    let how = match (&found.proven[..], &found.recomputed[..]) {
        (_, []) => format!("with {proofs}"),
        ([], _) => "by recomputing the versioned hashes".to_owned(),
        (_, _) if found.placeholders.is_empty() => {
            format!("with {proofs}, on recomputed commitments")
        }
        (_, recomputed) => format!("with {proofs}, and by recomputing {}", blobs(recomputed)),
    };
    let note = (!found.placeholders.is_empty()).then(|| {
        format!("there was no proof for {}, only a node's placeholder", blobs(&found.placeholders))
    });
    let verified = format!("verified {} {how}", count(sidecar.blobs().len(), "blob"));
    Ok(Verdict { name, verified, note, problems, json })
}

fn check_cells(
    path: &Path,
    name: String,
    document: &Document,
    pinned: &[Vec<u8>],
) -> Result<Verdict> {
    let (cells, checked) = cells::check(&name, document)?;
    let false_ones = checked.false_entries.iter();
    let mut wrong: Vec<_> = false_ones.map(|&at| (checked.owners[at], cells.indices[at])).collect();
    wrong.sort_unstable();
    let fault = |run: &[(usize, u64)]| {
        let indices: Vec<_> = run.iter().map(|&(_, index)| index).collect();
        (run[0].0, format!("the proof fails for {}", named("cell", &indices)))
    };
    let mut faults: Vec<_> = wrong.chunk_by(|a, b| a.0 == b.0).map(fault).collect();
    let misstated = document.misstated(&checked.commitments);
    let misstated = misstated.map_err(|error| document::explain(error, &name))?;
    faults.extend(misstated.into_iter().map(|index| (index, describe(&Fault::StatedHash))));
    let hashes: Vec<_> = checked.commitments.iter().map(versioned_hash).collect();
    let proven: Vec<_> = (0..hashes.len()).collect();
    let recomputed = if cells.lack_commitments() { proven.clone() } else { Vec::new() };
    let found = Findings { proven, recomputed, ..Findings::default() };
    let (problems, mut json) = report(path, &hashes, pinned, faults, "cell", &found);

    // A cell that is repeated shows no more of its blob.
    let mut distinct = vec![HashSet::new(); hashes.len()];
    for (&owner, &index) in checked.owners.iter().zip(&cells.indices) {
        distinct[owner].insert(index);
    }
    let total: usize = distinct.iter().map(HashSet::len).sum();
    let partial = Vec::from_iter((0..hashes.len()).filter(|&at| distinct[at].len() < CELLS / 2));
    let note = (!partial.is_empty()).then(|| {
        format!("there are too few cells to recover {}, which takes {}", blobs(&partial), CELLS / 2)
    });
    (json["cells"], json["partial"]) = (total.into(), partial.into());
    let verified = format!("verified {} of {}", count(total, "cell"), count(hashes.len(), "blob"));
    Ok(Verdict { name, verified, note, problems, json })
}

/// Compares the hashes with the pinned ones, and gives all the problems and the JSON.
fn report(
    path: &Path,
    hashes: &[[u8; 32]],
    pinned: &[Vec<u8>],
    mut faults: Vec<(usize, String)>,
    proof_kind: &str,
    found: &Findings,
) -> (Vec<String>, Value) {
    let mut problems = Vec::new();
    if !pinned.is_empty() && pinned.len() != hashes.len() {
        let (found, pinned) = (count(hashes.len(), "blob"), pinned.len());
        problems.push(format!("it has {found}, and --versioned-hash names {pinned}"));
    } else {
        let wrong = (0..pinned.len()).filter(|&index| pinned[index] != hashes[index]);
        faults.extend(wrong.map(|index| {
            let start = Hex(&hashes[index][..8]);
            (index, format!("it is {start}…, not the one that --versioned-hash names"))
        }));
    }
    faults.sort();
    faults.dedup();
    problems.extend(faults.iter().map(|(index, fault)| format!("blob {index}: {fault}")));
    let mut bad: Vec<_> = faults.iter().map(|&(index, _)| index).collect();
    bad.dedup();
    let mut json = json!({
        "path": null,
        "count": hashes.len(),
        "proof_kind": proof_kind,
        "versioned_hashes": hashes.iter().map(Hex).collect::<Vec<_>>(),
        "bad_blobs": bad,
        "proven": found.proven,
        "recomputed": found.recomputed,
        "placeholders": found.placeholders,
    });
    put_path(&mut json, "path", path);
    (problems, json)
}

fn blobs(indices: &[usize]) -> String {
    named("blob", indices)
}

/// "cell 3", or "cells 3, 100".
fn named<T: ToString>(noun: &str, indices: &[T]) -> String {
    format!("{noun}{} {}", if indices.len() == 1 { "" } else { "s" }, listing(indices))
}

fn describe(fault: &Fault) -> String {
    match fault {
        Fault::CellProofs(wrong) => {
            format!(
                "it matches its commitment, but the proof is wrong for {}",
                named("cell", wrong)
            )
        }
        Fault::Placeholder => format!("{fault}; give --versioned-hash to check it without one"),
        _ => fault.to_string(),
    }
}
