//! Documents of cells: the 128 pieces of an extended blob that nodes sample (EIP-7594).

use std::ops::Range;

use serde::Serialize;
use tove_registry::{BadEntry, Blob, BlobPoint, CELLS, Cell, CellClaim, CellProofs};

use super::Result;
use super::batch::false_entries;
use super::document::{self, CELL_INDICES, COMMITMENTS, Document, PROOFS, same_count};
use super::error::{Malformed, in_blob};
use super::internal::engine;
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

/// The cells of a document, each after its index.
pub fn read_cells(document: &Document) -> Result<Vec<(u64, Box<Cell>)>> {
    let (cells, indices) = (document.bytes(&document::CELLS)?, document.numbers(&CELL_INDICES)?);
    same_count((cells.len(), "cells"), (indices.len(), "cell_indices"))?;
    Ok(indices.into_iter().zip(cells).collect())
}

/// The positions in `cells` of those that fail their proofs. The commitments and the proofs come from
/// the document that the cells were read from.
pub fn false_cells(cells: &[(u64, Box<Cell>)], document: &Document) -> Result<Vec<usize>> {
    let (commitments, proofs) = (document.points(&COMMITMENTS)?, document.points(&PROOFS)?);
    same_count((cells.len(), "cells"), (commitments.len(), "commitments"))?;
    same_count((cells.len(), "cells"), (proofs.len(), "proofs"))?;
    let claims: Vec<_> = (cells.iter().zip(&commitments).zip(&proofs))
        .map(|(((index, cell), commitment), proof)| CellClaim {
            commitment,
            index: *index,
            cell,
            proof,
        })
        .collect();
    let engine = engine()?;
    let holds = |range: Range<usize>| {
        Ok(engine.verify_cells_vartime(&claims[range]).map_err(Malformed::from)?)
    };
    false_entries(0..claims.len(), &holds)
}

impl From<BadEntry> for Malformed {
    fn from(BadEntry { index, fault }: BadEntry) -> Self {
        Self::Element(format!("entry {index}"), fault)
    }
}
