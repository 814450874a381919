//! Cells: the 128 pieces of an extended blob that nodes sample (EIP-7594), in lists or in columns.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use serde::Serialize;
use tove_registry::{BadEntry, Blob, BlobPoint, CELLS, Cell, CellClaim, CellProofs};

use super::Result;
use super::batch::false_entries;
use super::document::{Document, same_count};
use super::error::{Malformed, in_blob};
use super::internal::engine;
use super::list::{self, COMMITMENTS, PROOFS};
use super::output::Hex;

#[derive(Serialize)]
struct Stored<'a> {
    commitments: Vec<Hex<&'a BlobPoint>>,
    cell_indices: Vec<usize>,
    cells: Vec<Hex<Cell>>,
    proofs: Vec<Hex<&'a BlobPoint>>,
}

/// The document of all the cells of a blob, with their proofs.
pub fn all_cells<'a>(blob: &Blob, proven: &'a CellProofs) -> Result<impl Serialize + use<'a>> {
    let cells = engine()?.cells_vartime(blob).map_err(|fault| in_blob(0, fault))?;
    Ok(Stored {
        commitments: (0..CELLS).map(|_| Hex(&proven.commitment)).collect(),
        cell_indices: (0..CELLS).collect(),
        cells: cells.into_iter().map(Hex).collect(),
        proofs: proven.proofs.iter().map(Hex).collect(),
    })
}

/// The cells of a document. An entry is a place in its lists, where columns follow one another.
pub struct Cells<'a> {
    /// Where they are from.
    pub document: &'a Document,
    pub(super) cells: Vec<Cell>,
    /// The position of each in its blob.
    pub indices: Vec<u64>,
}

/// What the check of cells found.
pub struct CheckedCells {
    /// The commitment of each blob that has cells here.
    pub commitments: Vec<BlobPoint>,
    /// The blob of each entry, as a place in `commitments`.
    pub owners: Vec<usize>,
    /// The entries that fail.
    pub false_entries: Vec<usize>,
}

impl<'a> Cells<'a> {
    /// Reads the cells and their indices.
    pub fn read(document: &'a Document) -> Result<Self> {
        let (cells, indices) = (document.points(&list::CELLS)?, document.cell_indices()?);
        same_count((cells.len(), "cells"), (indices.len(), "cell_indices"))?;
        Ok(Self { document, cells, indices })
    }

    /// The blob of an entry, if the cells came in columns.
    pub fn row(&self, entry: usize) -> Option<usize> {
        entry.checked_rem(self.document.height()?)
    }

    /// Whether they are columns as in Gloas, which leaves the commitments to the block.
    pub fn lack_commitments(&self) -> bool {
        self.document.height().is_some() && !self.document.has_commitments()
    }

    /// Checks each cell against its commitment.
    pub fn check(&self) -> Result<CheckedCells> {
        let commitments = self.document.points(&COMMITMENTS)?;
        self.check_against(&commitments, &self.document.points(&PROOFS)?, false)
    }

    /// Checks columns that [lack commitments](Self::lack_commitments) against those of their rows.
    pub fn check_with(&self, rows: &[BlobPoint]) -> Result<CheckedCells> {
        let stated: Vec<_> = rows.iter().copied().cycle().take(self.cells.len()).collect();
        self.check_against(&stated, &self.document.points(&PROOFS)?, false)
    }

    /// With `is_lenient`, a malformed entry counts as false, and is no error.
    pub(super) fn check_against(
        &self,
        stated: &[BlobPoint],
        proofs: &[BlobPoint],
        is_lenient: bool,
    ) -> Result<CheckedCells> {
        let count = self.cells.len();
        same_count((count, "cells"), (stated.len(), "commitments"))?;
        same_count((count, "cells"), (proofs.len(), "proofs"))?;
        let claim = |entry: usize| CellClaim {
            commitment: &stated[entry],
            index: self.indices[entry],
            cell: &self.cells[entry],
            proof: &proofs[entry],
        };
        let (engine, claims) = (engine()?, Vec::from_iter((0..count).map(claim)));
        let holds = |range: Range<usize>| match engine.verify_cells_vartime(&claims[range]) {
            Err(_) if is_lenient => Ok(false),
            outcome => outcome.map_err(|bad| self.malformed(bad)),
        };
        let mut false_entries = false_entries(0..count, &holds)?;
        // A column of another block has true proofs, but of other commitments.
        let (commitments, owners) = self.blobs(stated, &false_entries);
        false_entries
            .extend((0..count).filter(|&entry| stated[entry] != commitments[owners[entry]]));
        false_entries.sort_unstable();
        false_entries.dedup();
        Ok(CheckedCells { commitments, owners, false_entries })
    }

    /// The commitment of each blob, and the blob of each entry. In lists, blobs are numbered as they
    /// first appear. Columns may be of different blocks, so the block with the most true cells is taken.
    pub(super) fn blobs(
        &self,
        stated: &[BlobPoint],
        false_entries: &[usize],
    ) -> (Vec<BlobPoint>, Vec<usize>) {
        let Some(height) = self.document.height() else {
            let (mut numbers, mut commitments) = (HashMap::new(), Vec::new());
            let number = |commitment: &BlobPoint| {
                *numbers.entry(*commitment).or_insert_with(|| {
                    commitments.push(*commitment);
                    commitments.len() - 1
                })
            };
            let owners = stated.iter().map(number).collect();
            return (commitments, owners);
        };
        // Each block's true cells, which count once however often they are repeated.
        let mut votes = HashMap::<_, HashSet<_>>::new();
        for (column, block) in stated.chunks(height).enumerate() {
            let true_cells = votes.entry(block).or_default();
            let entries = column * height..(column + 1) * height;
            let true_ones = entries.filter(|entry| false_entries.binary_search(entry).is_err());
            true_cells.extend(true_ones.map(|entry| (self.indices[entry], entry % height)));
        }
        // If blocks tie, the first in the file wins.
        let best = stated.chunks(height).rev().max_by_key(|block| votes[block].len());
        let owners = (0..stated.len()).map(|entry| entry % height).collect();
        (best.unwrap_or_default().to_vec(), owners)
    }

    pub(super) fn malformed(&self, BadEntry { index, fault }: BadEntry) -> super::Error {
        let place = match self.row(index) {
            Some(blob) => format!("column {}, blob {blob}", self.indices[index]),
            None => format!("entry {index}"),
        };
        Malformed::Element(place, fault).into()
    }
}
