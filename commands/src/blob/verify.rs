//! `tove blob verify`: one check of a whole sidecar, and the search for what is at fault.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tove_registry::{
    BadEntry, Blob, BlobClaim, BlobPoint, Blobs, CELLS, Cell, CellClaim, versioned_hash,
};

use super::document::{BLOBS, COMMITMENTS, Document, PROOFS, VERSIONED_HASHES};
use super::output::Hex;
use super::verdict::{Verdict, check_each, culprits, listing};
use super::{MOST_BLOBS, engine, explain};
use crate::frame::{Context, Error, Result, count, put_path, text, threads};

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
    /// Demand exactly these blobs, in this order; repeat it for each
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
    // `blob hash` prints one to a line. An empty argument must stay an error, and not unpin.
    let lines = args.versioned_hash.iter().flat_map(|list| text::trim(list).split('\n'));
    let pinned: Vec<_> = lines.map(parse).collect::<Result<_>>()?;
    check_each(&args.sidecars, context, |path| verify(path, &pinned))
}

fn verify(path: &Path, pinned: &[Vec<u8>]) -> Result<Verdict> {
    let document = Document::open(path, "a sidecar")?;
    let (name, sidecar) = (document.name(), Sidecar::read(&document)?);
    let blobs = sidecar.blobs.len();
    let hashes: Vec<_> = sidecar.commitments.iter().map(versioned_hash).collect();
    let mut faults: Vec<(usize, String)> = Vec::new();
    if document.has(&VERSIONED_HASHES) {
        let stated = document.points::<32>(&VERSIONED_HASHES)?;
        document.same_count((blobs, "blobs"), (stated.len(), "versioned_hashes"))?;
        let wrong = (0..blobs).filter(|&index| stated[index] != hashes[index]);
        faults.extend(wrong.map(|index| (index, "the versioned hash is of another blob".into())));
    }
    let holds = |range: Range<usize>| sidecar.holds(range);
    if !holds(0..blobs).map_err(|error| error.at(name))? {
        for index in culprits(0..blobs, &holds)? {
            faults.push((index, sidecar.diagnose(index)?));
        }
    }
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
    let proofs = count(sidecar.proofs.len(), &format!("{kind} proof"));
    let verified = format!("verified {} with {proofs}", count(blobs, "blob"));
    Ok(Verdict { name: name.into(), verified, problems, json })
}

fn short(hash: &[u8; 32]) -> String {
    format!("{}…", Hex(&hash[..8]))
}

struct Sidecar {
    engine: &'static dyn Blobs,
    blobs: Vec<Box<Blob>>,
    commitments: Vec<BlobPoint>,
    proofs: Vec<BlobPoint>,
}

impl Sidecar {
    fn read(document: &Document) -> Result<Self> {
        let blobs = document.bytes(&BLOBS)?;
        let (commitments, proofs) = (document.points(&COMMITMENTS)?, document.points(&PROOFS)?);
        let (name, found) = (document.name(), count(blobs.len(), "blob"));
        if blobs.len() > MOST_BLOBS {
            return Err(Error::invalid(format!("{name} has {found}; the limit is {MOST_BLOBS}")));
        }
        document.same_count((blobs.len(), "blobs"), (commitments.len(), "commitments"))?;
        if proofs.len() != blobs.len() && proofs.len() != CELLS * blobs.len() {
            let proofs = count(proofs.len(), "proof");
            return Err(Error::invalid(format!(
                "{name} has {found} and {proofs}; each blob needs 1 proof, or {CELLS} cell proofs"
            )));
        }
        Ok(Self { engine: engine()?, blobs, commitments, proofs })
    }

    fn has_cell_proofs(&self) -> bool {
        self.proofs.len() > self.blobs.len()
    }

    /// Whether the proofs of these blobs are all true.
    fn holds(&self, range: Range<usize>) -> Result<bool> {
        let malformed = |index: usize, fault| explain(fault).at(format_args!("blob {index}"));
        if !self.has_cell_proofs() {
            let claim = |index: usize| BlobClaim {
                blob: &self.blobs[index],
                commitment: &self.commitments[index],
                proof: &self.proofs[index],
            };
            let claims: Vec<_> = range.clone().map(claim).collect();
            let outcome = self.engine.verify_vartime(&claims);
            return outcome.map_err(|bad| malformed(range.start + bad.index, bad.fault));
        }
        let extend =
            |i: usize| self.engine.cells_vartime(&self.blobs[i]).map_err(|f| malformed(i, f));
        let extended: Vec<_> = threads::over(range.clone()).map(extend).collect();
        let extended: Vec<Vec<Cell>> = extended.into_iter().collect::<Result<_>>()?;
        let first = CELLS * range.start;
        let claim = |(cell, at): (_, usize)| CellClaim {
            commitment: &self.commitments[at / CELLS],
            index: (at % CELLS) as u64,
            cell,
            proof: &self.proofs[at],
        };
        let claims: Vec<_> = extended.iter().flatten().zip(first..).map(claim).collect();
        self.engine.verify_cells_vartime(&claims).map_err(|BadEntry { index, fault }| {
            let (blob, cell) = (range.start + index / CELLS, index % CELLS);
            explain(fault).at(format_args!("blob {blob}, cell {cell}"))
        })
    }

    /// What is wrong with a blob that fails. Commitments and proofs are unique, so computing them
    /// again tells.
    fn diagnose(&self, index: usize) -> Result<String> {
        let blob = &self.blobs[index];
        if self.engine.commit_vartime(blob).map_err(explain)? != self.commitments[index] {
            return Ok("it does not match its commitment".into());
        }
        if !self.has_cell_proofs() {
            return Ok("it matches its commitment, but its proof is wrong".into());
        }
        let right = self.engine.prove_cells_vartime(blob).map_err(explain)?.proofs;
        let given = &self.proofs[CELLS * index..];
        let wrong: Vec<_> = (0..CELLS).filter(|&cell| given[cell] != right[cell]).collect();
        let cells = if wrong.len() == 1 { "cell" } else { "cells" };
        Ok(format!(
            "it matches its commitment, but the proof is wrong for {cells} {}",
            listing(&wrong)
        ))
    }
}
