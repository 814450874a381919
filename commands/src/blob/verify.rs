//! `tove blob verify`.

use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::blob::Sidecar;
use tove_formats::blob::internal::{Fault, Hex};

use super::document;
use super::verdict::{Verdict, check_each, listing};
use crate::frame::{Context, Error, Result, count, put_path, text};

/// Check that a sidecar's commitments and proofs belong to its blobs
///
/// Reads the JSON of `blob sidecar`, of alloy and of the engine API, a beacon node's `blob_sidecars`
/// reply, and viem's sidecar objects, with one proof or 128 cell proofs for each blob. Anyone can
/// make a valid sidecar for blobs of their own: --versioned-hash ties it to a transaction.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob verify sidecar.json
  tove blob verify sidecar.json --versioned-hash \"$FIRST\" --versioned-hash \"$SECOND\"")]
pub(super) struct Args {
    /// Sidecars, or - for standard input
    #[arg(value_name = "SIDECAR", required = true)]
    sidecars: Vec<PathBuf>,
    /// Fail unless it has exactly these blobs, in this order. Give one for each blob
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
    check_each(&args.sidecars, context, |path| verify(path, &pinned))
}

fn verify(path: &Path, pinned: &[Vec<u8>]) -> Result<Verdict> {
    let (name, document) = document::open(path, "a sidecar")?;
    let explain = |error| document::explain(error, &name);
    let sidecar = Sidecar::from_document(&document).map_err(explain)?;
    let (blobs, hashes) = (sidecar.blobs().len(), sidecar.versioned_hashes());
    let faults = sidecar.faults().map_err(explain)?.into_iter();
    let mut faults: Vec<_> = faults.map(|(index, fault)| (index, describe(&fault))).collect();
    let mut problems = Vec::new();
    if !pinned.is_empty() && pinned.len() != blobs {
        let (found, pinned) = (count(blobs, "blob"), pinned.len());
        problems.push(format!("it has {found}, and --versioned-hash names {pinned}"));
    } else {
        let wrong = (0..pinned.len()).filter(|&index| pinned[index] != hashes[index]);
        faults.extend(wrong.map(|index| {
            (
                index,
                format!("it is {}, not the one that --versioned-hash names", short(&hashes[index])),
            )
        }));
    }
    faults.sort();
    faults.dedup();
    problems.extend(faults.iter().map(|(index, fault)| format!("blob {index}: {fault}")));
    let mut bad: Vec<_> = faults.iter().map(|&(index, _)| index).collect();
    bad.dedup();

    let kind = if sidecar.has_cell_proofs() { "cell" } else { "blob" };
    let mut json = json!({
        "path": null,
        "count": blobs,
        "proof_kind": kind,
        "versioned_hashes": hashes.iter().map(Hex).collect::<Vec<_>>(),
        "bad_blobs": bad,
    });
    put_path(&mut json, "path", path);
    let proofs = count(sidecar.proof_count(), &format!("{kind} proof"));
    let verified = format!("verified {} with {proofs}", count(blobs, "blob"));
    Ok(Verdict { name, verified, problems, json })
}

fn short(hash: &[u8; 32]) -> String {
    format!("{}…", Hex(&hash[..8]))
}

fn describe(fault: &Fault) -> String {
    let Fault::CellProofs(wrong) = fault else { return fault.to_string() };
    let cells = if wrong.len() == 1 { "cell" } else { "cells" };
    format!("it matches its commitment, but the proof is wrong for {cells} {}", listing(wrong))
}
