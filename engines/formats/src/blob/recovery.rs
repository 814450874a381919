//! Blobs from any half of their cells.

use std::collections::HashSet;

use tove_registry::{BadEntry, Blob, BlobPoint, CELLS, RecoveryError, parallel};

use super::cells::Cells;
use super::error::in_blob;
use super::internal::engine;
use super::list::{COMMITMENTS, PROOFS};
use super::{Error, Result};

/// What came of recovering the blobs of a document.
pub struct Recovery {
    /// The entries that were left out because their proofs fail.
    pub dropped: Vec<usize>,
    /// The entries that were used although their proofs fail, because too few others were left. The
    /// blob that they gave matches its commitment.
    pub kept: Vec<usize>,
    /// Each blob with its commitment, or why there is none.
    pub blobs: Vec<std::result::Result<(Box<Blob>, BlobPoint), Unrecovered>>,
}

/// Why cells give no blob.
pub enum Unrecovered {
    /// One of them is malformed.
    Malformed(Error),
    /// There are only this many.
    TooFew(usize),
    /// There were enough, but only this many have true proofs.
    TooFewTrue(usize),
    /// No blob has them all.
    Inconsistent,
    /// Their blob is not the one that the commitments name.
    OtherCommitment,
}

impl Cells<'_> {
    /// Recovers each blob. With `are_of_one_blob`, cells that are not in columns are not sorted into
    /// blobs by their commitments.
    pub fn recover(&self, are_of_one_blob: bool) -> Result<Recovery> {
        let (count, height) = (self.cells.len(), self.document.height());
        let stated: Vec<BlobPoint> = self.document.optional(&COMMITMENTS)?.unwrap_or_default();
        // Whoever cuts down the cells of a file may leave its other lists as they were.
        let per_cell = Some(&stated).filter(|stated| stated.len() == count);
        let proofs = self.document.points(&PROOFS).ok().filter(|proofs| proofs.len() == count);
        let check = |(stated, proofs): (&Vec<_>, Vec<_>)| self.check_against(stated, &proofs, true);
        let checked = per_cell.zip(proofs).map(check).transpose()?;
        let is_false = |entry: &usize| {
            checked.as_ref().is_some_and(|found| found.false_entries.binary_search(entry).is_ok())
        };

        let owners = match (height, per_cell) {
            (Some(height), _) => (0..count).map(|entry| entry % height).collect(),
            (None, Some(stated)) if !are_of_one_blob => self.blobs(stated, &[]).1,
            (None, _) => vec![0; count],
        };
        let mut groups = vec![Vec::new(); owners.iter().max().map_or(1, |last| last + 1)];
        owners.iter().enumerate().for_each(|(entry, &owner)| groups[owner].push(entry));
        // A damaged commitment makes a few false cells look like another blob.
        let is_stray = |group: &Vec<usize>| group.len() < CELLS / 2 && group.iter().all(is_false);
        let mut dropped = Vec::new();
        if height.is_none() && !groups.iter().all(is_stray) {
            dropped.extend(groups.extract_if(.., |group| is_stray(group)).flatten());
        }

        let recover_group = |all: &[usize]| {
            let (false_ones, mut used): (Vec<usize>, Vec<usize>) =
                all.iter().partition(|&entry| is_false(entry));
            if checked.is_some() || height.is_some() {
                let mut seen = HashSet::new();
                used.retain(|&at| seen.insert((self.indices[at], stated.get(at), &self.cells[at])));
            }
            let attempt = |entries: &[usize]| {
                let own = per_cell.map(|stated| entries.iter().map(|&at| stated[at]).collect());
                self.recover_from(entries, &own.unwrap_or_else(|| stated.clone()))
            };
            match attempt(&used) {
                Err(Unrecovered::TooFew(left))
                    if !false_ones.is_empty() && all.len() >= CELLS / 2 =>
                {
                    if height.is_some() {
                        return (false_ones, Err(Unrecovered::TooFewTrue(left)));
                    }
                    // A list need not have proofs, so all its cells are tried. The commitments
                    // then show whether the blob is right.
                    let blob = attempt(all);
                    (if blob.is_ok() { Vec::new() } else { false_ones }, blob)
                }
                blob => (false_ones, blob),
            }
        };
        let recovered = parallel::map(groups.len(), |blob| recover_group(&groups[blob]));
        let (left_out, blobs): (Vec<_>, _) = recovered.into_iter().unzip();
        dropped.extend(left_out.concat());
        dropped.sort_unstable();
        let is_kept = |entry: &usize| is_false(entry) && dropped.binary_search(entry).is_err();
        let kept = (0..count).filter(is_kept).collect();
        Ok(Recovery { dropped, kept, blobs })
    }

    /// The blob with these entries, whose commitment must equal each that is `expected`.
    fn recover_from(
        &self,
        entries: &[usize],
        expected: &[BlobPoint],
    ) -> std::result::Result<(Box<Blob>, BlobPoint), Unrecovered> {
        let engine = engine().map_err(Unrecovered::Malformed)?;
        let cells: Vec<_> = entries.iter().map(|&at| (self.indices[at], &self.cells[at])).collect();
        let blob = engine.recover_vartime(&cells).map_err(|error| match error {
            RecoveryError::Entry(BadEntry { index, fault }) => {
                Unrecovered::Malformed(self.malformed(BadEntry { index: entries[index], fault }))
            }
            RecoveryError::TooFew => Unrecovered::TooFew(entries.len()),
            RecoveryError::Inconsistent => Unrecovered::Inconsistent,
        })?;
        let commitment =
            engine.commit_vartime(&blob).map_err(|bad| Unrecovered::Malformed(in_blob(0, bad)))?;
        if expected.iter().any(|other| *other != commitment) {
            return Err(Unrecovered::OtherCommitment);
        }
        Ok((blob, commitment))
    }
}
