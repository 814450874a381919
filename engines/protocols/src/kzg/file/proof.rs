//! Proofs of some of a file's bytes. Prover and verifier turn a proof into claims by the same code.
//!
//! A proof holds the bytes, and the commitments on the paths from their segments to the root. It
//! claims that each segment has those bytes as values, and that each commitment's hash is a value
//! of its parent. One multi-point opening proves all the claims.

use std::ops::Range;

use super::index::SegmentHash;
use super::tree::{count, union};
use super::{Index, TreeShape};
use crate::engine::{Advance, KzgError, KzgSetup, MultiOpening};
use crate::kzg::Source;
use crate::kzg::transcript::hash;

/// Which bytes a proof is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// These, in any order; they may overlap.
    Ranges(Vec<Range<u64>>),
    /// Elements at positions that follow from the challenge and the commitment.
    Sample {
        /// How many are drawn.
        count: u64,
        /// The auditor's text.
        challenge: Vec<u8>,
    },
}

/// Why the parts of a proof do not fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofFault {
    /// The width is not the setup's.
    Width,
    /// A range is not within the file, or there is nothing to sample.
    Selection,
    /// There are more or fewer bytes than the elements touched have.
    Data,
    /// There are more or fewer commitments than lie on the paths.
    Commitments,
}

/// Some bytes of a file, and what ties them to its commitment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileProof {
    /// The file's length.
    pub length: u64,
    /// The tree's width.
    pub width: usize,
    /// What is proven.
    pub selection: Selection,
    /// The bytes of the elements touched, once each and in the file's order, without padding.
    pub data: Vec<u8>,
    /// The commitments on their paths, level by level from the leaves, without the root.
    pub commitments: Vec<Vec<u8>>,
    /// The opening of them all.
    pub proof: [Vec<u8>; 2],
}

impl Selection {
    /// The ranges of elements that the selection touches, sorted and without overlaps.
    fn runs_vartime(
        &self,
        setup: &dyn KzgSetup,
        shape: &TreeShape,
        root: &[u8],
    ) -> Option<Vec<Range<u64>>> {
        let length = shape.length;
        Some(match self {
            Self::Ranges(ranges) => {
                ranges.iter().all(|r| r.start <= r.end && r.end <= length).then_some(())?;
                shape.runs(ranges)
            }
            Self::Sample { count, challenge } => {
                (length > 0 && *count > 0).then_some(())?;
                union((0..*count).map(|index| {
                    let (length, index) = (length.to_be_bytes(), index.to_be_bytes());
                    let digest = hash(&[b"tove-kzg-1 sample", root, &length, &index, challenge]);
                    let position = setup.reduce_vartime(&digest, shape.elements());
                    position..position + 1
                }))
            }
        })
    }

    /// What the transcript takes in before the claims: these parts, and then the selection.
    #[doc(hidden)]
    pub fn context(&self, parts: &[&[u8]]) -> Vec<u8> {
        let mut context = parts.concat();
        match self {
            Self::Ranges(ranges) => {
                context.push(0);
                context.extend(
                    ranges.iter().flat_map(|r| [r.start, r.end]).flat_map(u64::to_be_bytes),
                );
            }
            Self::Sample { count, challenge } => {
                context.push(1);
                context.extend(count.to_be_bytes().iter().chain(challenge));
            }
        }
        context
    }
}

impl FileProof {
    /// What must be verified for this to be a proof under `root`.
    pub fn opening_vartime(
        &self,
        setup: &dyn KzgSetup,
        root: &[u8],
    ) -> Result<MultiOpening, ProofFault> {
        let shape =
            TreeShape::new(setup.info(), self.length).ok().filter(|s| s.width == self.width);
        let shape = shape.ok_or(ProofFault::Width)?;
        let runs = self.selection.runs_vartime(setup, &shape, root).ok_or(ProofFault::Selection)?;
        let (mut data, mut commitments) = (&self.data[..], self.commitments.iter());
        if runs.iter().map(|run| count(&shape.bytes_of(run))).sum::<u64>() != data.len() as u64 {
            return Err(ProofFault::Data);
        }
        let claims =
            shape.claims(&shape.file_header(), root, &runs, &mut data, &mut commitments)?;
        if commitments.next().is_some() {
            return Err(ProofFault::Commitments);
        }
        let context = self.selection.context(&[b"file", root, &self.length.to_be_bytes()]);
        Ok(MultiOpening { context, claims, proof: self.proof.clone() })
    }

    /// The ranges of a verified proof, each with its bytes. A sample has none.
    pub fn ranges(&self, element: usize) -> Vec<(Range<u64>, &[u8])> {
        let Selection::Ranges(ranges) = &self.selection else { return Vec::new() };
        let shape = TreeShape { length: self.length, width: self.width, element };
        let runs = shape.runs(ranges);
        let mut offset = 0;
        let placed = runs.iter().map(|run| shape.bytes_of(run)).map(|bytes| {
            offset += count(&bytes);
            (bytes.end, offset)
        });
        // Where each run ends, in the file and in `data`.
        let ends: Vec<(u64, u64)> = placed.collect();
        let with_bytes = |range: &Range<u64>| {
            let (in_file, in_data) = ends[ends.partition_point(|&(end, _)| end < range.end)];
            let start = (in_data - (in_file - range.start)) as usize;
            (range.clone(), &self.data[start..][..count(range) as usize])
        };
        ranges.iter().filter(|range| !range.is_empty()).map(with_bytes).collect()
    }
}

/// Proves a selection, reading only the segments that it touches. `begin` is told how far the work
/// will advance.
///
/// # Panics
/// If the index is of another setup or length, or the selection does not lie within the file.
pub fn open_vartime(
    setup: &dyn KzgSetup,
    index: &Index,
    file: &Source,
    selection: Selection,
    begin: &dyn Fn(u64),
    advance: Advance,
) -> Result<FileProof, KzgError> {
    let (tree, shape) = (&index.tree, index.shape());
    assert!(index.is_for(setup.info()) && shape.length == file.length());
    let runs = selection
        .runs_vartime(setup, &shape, tree.root())
        .expect("the caller checked the selection");
    let mut data = Vec::new();
    for bytes in runs.iter().map(|run| shape.bytes_of(run)) {
        data.extend(file.read(bytes.start, count(&bytes) as usize).map_err(KzgError::Read)?);
    }
    let path = tree.path(&runs);
    let (length, width, commitments) = (shape.length, shape.width, tree.commitments(&path));
    let draft =
        FileProof { length, width, selection, data, commitments, proof: Default::default() };

    let segment = |number| read_segment(file, &shape, &index.hashes, number);
    let rows = |claim: usize| tree.values(path[claim], &segment);
    let MultiOpening { context, claims, .. } =
        draft.opening_vartime(setup, tree.root()).expect("the draft was built to fit");
    begin(2 * claims.len() as u64);
    let proof = setup.open_claims_vartime(context, claims, &rows, advance)?.proof;
    Ok(FileProof { proof, ..draft })
}

/// Reads a segment, which must still have its hash.
pub fn read_segment(
    file: &Source,
    shape: &TreeShape,
    hashes: &[SegmentHash],
    number: u64,
) -> Result<Vec<u8>, KzgError> {
    let size = shape.segment_bytes();
    let bytes = file.read(number * size as u64, size).map_err(KzgError::Read)?;
    let unchanged = blake3::hash(&bytes) == hashes[number as usize];
    if unchanged { Ok(bytes) } else { Err(KzgError::Changed(number)) }
}
