//! Checking the blobs of a sidecar: by their proofs where they have any, and else by their commitments.

use tove_registry::{BadEntry, BlobClaim, BlobPoint, CELLS, Cell, CellClaim, parallel};

use super::batch::false_entries;
use super::commitments::{commit_each, misstated};
use super::document::Origin;
use super::error::{Fault, Malformed, in_blob};
use super::internal::engine;
use super::{Result, Sidecar};

/// Beacon nodes keep only the proofs of cells, and send the identity in place of a blob's proof.
const PLACEHOLDER: BlobPoint = {
    let mut point = [0; 48];
    point[0] = 0xc0;
    point
};
/// Teku's placeholder. It is no point, so it is never a true proof.
const ZEROS: BlobPoint = [0; 48];

/// How each blob was checked, and what is false. Blobs are given by their indices.
#[derive(Default)]
pub struct Findings {
    /// The blobs whose proofs were checked.
    pub proven: Vec<usize>,
    /// Those whose commitments were computed from them.
    pub recomputed: Vec<usize>,
    /// Those that have a placeholder for a proof.
    pub placeholders: Vec<usize>,
    /// Everything that is false.
    pub faults: Vec<(usize, Fault)>,
}

#[doc(hidden)]
impl Sidecar {
    /// Checks every blob. `is_pinned` says that the caller compares the versioned hashes with some
    /// that it trusts, so that proofs are not needed.
    pub fn check(&self, is_pinned: bool) -> Result<Findings> {
        let all = 0..self.blobs.len();
        if self.proofs.is_empty() && !all.is_empty() && !is_pinned && self.stated_hashes.is_none() {
            return Err(Malformed::NothingToCheck.into());
        }
        let may_lack_proofs = self.origin == Origin::BlobSidecars && !self.has_cell_proofs();
        let has = |index: usize, proof| may_lack_proofs && self.proofs.get(index) == Some(proof);
        let is_placeholder = |index: usize| has(index, &PLACEHOLDER) || has(index, &ZEROS);
        // The identity may be a true proof, so it is checked unless trusted hashes make that needless.
        let is_skipped = |index: usize| has(index, &ZEROS) || (is_pinned && is_placeholder(index));
        let (unproven, proven): (Vec<_>, Vec<_>) =
            all.clone().partition(|&index| self.proofs.is_empty() || is_skipped(index));

        let stated = self.stated_hashes.as_deref().unwrap_or_default();
        let mut faults: Vec<_> =
            misstated(stated, &self.commitments).map(|index| (index, Fault::StatedHash)).collect();
        if !self.is_recomputed {
            let right = commit_each(&self.blobs, &unproven)?;
            for (&index, right) in unproven.iter().zip(right) {
                if self.commitments[index] != right {
                    faults.push((index, Fault::Commitment));
                } else if !is_pinned && is_placeholder(index) {
                    faults.push((index, Fault::Placeholder));
                }
            }
        }
        for at in false_entries(0..proven.len(), &|range| self.holds(&proven[range]))? {
            faults.push(match (proven[at], self.diagnose(proven[at])?) {
                (index, Fault::Proof) if is_placeholder(index) => (index, Fault::Placeholder),
                found => found,
            });
        }
        let placeholders =
            unproven.iter().copied().filter(|&index| is_placeholder(index)).collect();
        let recomputed = if self.is_recomputed { all.collect() } else { unproven };
        Ok(Findings { proven, recomputed, placeholders, faults })
    }

    /// Whether the proofs of these blobs are all true.
    fn holds(&self, indices: &[usize]) -> Result<bool> {
        if indices.is_empty() {
            return Ok(true);
        } else if !self.has_cell_proofs() {
            let claim = |&index: &usize| BlobClaim {
                blob: &self.blobs[index],
                commitment: &self.commitments[index],
                proof: &self.proofs[index],
            };
            let outcome = engine()?.verify_vartime(&Vec::from_iter(indices.iter().map(claim)));
            return outcome.map_err(|bad| in_blob(indices[bad.index], bad.fault));
        }
        let engine = engine()?;
        let extend = |index: usize| {
            engine.cells_vartime(&self.blobs[index]).map_err(|fault| in_blob(index, fault))
        };
        let extended = parallel::map(indices.len(), |at| extend(indices[at]));
        let extended: Vec<Vec<Cell>> = extended.into_iter().collect::<Result<_>>()?;
        let place = |at: usize| (indices[at / CELLS], at % CELLS);
        let claim = |(at, cell)| {
            let (blob, index) = place(at);
            let (commitment, proof) = (&self.commitments[blob], &self.proofs[CELLS * blob + index]);
            CellClaim { commitment, index: index as u64, cell, proof }
        };
        let claims: Vec<_> = extended.iter().flatten().enumerate().map(claim).collect();
        engine.verify_cells_vartime(&claims).map_err(|BadEntry { index, fault }| {
            let (blob, cell) = place(index);
            Malformed::Element(format!("blob {blob}, cell {cell}"), fault).into()
        })
    }

    /// Finds what is wrong with a blob that fails. A blob has only one right commitment and one right
    /// proof for each cell, so they are computed again and compared.
    fn diagnose(&self, index: usize) -> Result<Fault> {
        let (engine, blob, malformed) =
            (engine()?, &self.blobs[index], |fault| in_blob(index, fault));
        if engine.commit_vartime(blob).map_err(malformed)? != self.commitments[index] {
            return Ok(Fault::Commitment);
        } else if !self.has_cell_proofs() {
            return Ok(if self.is_recomputed { Fault::BlobOrProof } else { Fault::Proof });
        }
        let right = engine.prove_cells_vartime(blob).map_err(malformed)?.proofs;
        let given = &self.proofs[CELLS * index..];
        let wrong: Vec<_> = (0..CELLS).filter(|&cell| given[cell] != right[cell]).collect();
        let may_be_the_blob = self.is_recomputed && wrong.len() == CELLS;
        Ok(if may_be_the_blob { Fault::BlobOrProof } else { Fault::CellProofs(wrong) })
    }
}
