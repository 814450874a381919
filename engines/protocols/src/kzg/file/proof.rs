//! Proofs of some of a file's bytes. Prover and verifier turn a proof into claims by the same code.
//!
//! A proof holds the bytes, and the commitments on the paths from their segments to the root. It
//! claims that each segment has those bytes as values, and that each commitment's hash is a value
//! of its parent. One multi-point opening proves all the claims.

use std::ops::Range;

use super::shape::links;
use super::{Index, TreeShape};
use crate::engine::{Advance, Claim, KzgError, KzgSetup, MultiOpening, Packed};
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
    fn runs(
        &self,
        setup: &dyn KzgSetup,
        shape: &TreeShape,
        root: &[u8],
    ) -> Option<Vec<Range<u64>>> {
        let (element, length) = (shape.element as u64, shape.length);
        Some(match self {
            Self::Ranges(ranges) => {
                ranges.iter().all(|r| r.start <= r.end && r.end <= length).then_some(())?;
                union(ranges.iter().map(|range| cover(range, element)))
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

    /// What the transcript takes in before the claims.
    fn context(&self, root: &[u8], length: u64) -> Vec<u8> {
        let mut context = [b"file", root, &length.to_be_bytes()].concat();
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
        let runs = self.selection.runs(setup, &shape, root).ok_or(ProofFault::Selection)?;
        // From here on, the work is bounded by the proof's own size.
        if runs.iter().map(|run| count(&bytes_of(run, &shape))).sum::<u64>()
            != self.data.len() as u64
        {
            return Err(ProofFault::Data);
        }
        let mut commitments = self.commitments.iter();
        let mut children = runs;
        let mut values = Packed { step: shape.element, bytes: self.data.clone() };
        let mut claims = Vec::new();
        for _ in shape.levels() {
            let (first, mut rest) = (claims.len(), values.bytes.as_slice());
            let indices: Vec<u64> = children.iter().cloned().flatten().collect();
            let width = shape.width as u64;
            for siblings in indices.chunk_by(|a, b| a / width == b / width) {
                let (bytes, after) = rest.split_at(rest.len().min(siblings.len() * values.step));
                rest = after;
                claims.push(Claim {
                    commitment: commitments.next().ok_or(ProofFault::Commitments)?.clone(),
                    positions: siblings.iter().map(|index| (index % width) as usize).collect(),
                    values: Packed { step: values.step, bytes: bytes.to_vec() },
                });
            }
            children = parents(&children, &shape);
            values = links(claims[first..].iter().map(|claim| claim.commitment.as_slice()));
        }
        if commitments.next().is_some() {
            return Err(ProofFault::Commitments);
        }
        let top: Vec<usize> = children.into_iter().flatten().map(|i| i as usize + 1).collect();
        let points = claims[claims.len() - top.len()..].iter().map(|claim| &claim.commitment[..]);
        let (values, positions) = (shape.root_values(points), [vec![0], top].concat());
        claims.push(Claim { commitment: root.to_vec(), positions, values });
        let context = self.selection.context(root, self.length);
        Ok(MultiOpening { context, claims, proof: self.proof.clone() })
    }

    /// The ranges of a verified proof, each with its bytes. A sample has none.
    pub fn ranges(&self, element: usize) -> Vec<(Range<u64>, &[u8])> {
        let Selection::Ranges(ranges) = &self.selection else { return Vec::new() };
        let shape = TreeShape { length: self.length, width: self.width, element };
        let runs = union(ranges.iter().map(|range| cover(range, element as u64)));
        let mut offset = 0;
        let placed = runs.iter().map(|run| bytes_of(run, &shape)).map(|bytes| {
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
    let (shape, size) = (index.shape, index.root.len());
    assert!(index.is_for(setup.info()) && shape.length == file.length());
    let segment = |number: u64| {
        let size = shape.segment_bytes();
        let bytes = file.read(number * size as u64, size).map_err(KzgError::Read)?;
        let unchanged = blake3::hash(&bytes) == index.hashes[number as usize];
        if unchanged { Ok(bytes) } else { Err(KzgError::Changed(number)) }
    };

    let runs =
        selection.runs(setup, &shape, &index.root).expect("the caller checked the selection");
    let mut data = Vec::new();
    for bytes in runs.iter().map(|run| bytes_of(run, &shape)) {
        data.extend(file.read(bytes.start, count(&bytes) as usize).map_err(KzgError::Read)?);
    }
    let (mut nodes, mut touched) = (Vec::new(), runs);
    for level in 0..index.levels.len() {
        touched = parents(&touched, &shape);
        nodes.extend(touched.iter().cloned().flatten().map(|number| (level, number as usize)));
    }
    let point =
        |&(level, number): &(usize, usize)| index.levels[level][number * size..][..size].to_vec();
    let (length, width, commitments) =
        (shape.length, shape.width, nodes.iter().map(point).collect());
    let draft =
        FileProof { length, width, selection, data, commitments, proof: Default::default() };

    let points = |level: usize| index.levels[level].chunks(size);
    let rows = |claim: usize| match nodes.get(claim) {
        Some(&(0, number)) => Ok(Packed { step: shape.element, bytes: segment(number as u64)? }),
        Some(&(level, number)) => Ok(links(points(level - 1).skip(number * width).take(width))),
        None => Ok(shape.root_values(points(index.levels.len() - 1))),
    };
    let MultiOpening { context, claims, .. } =
        draft.opening_vartime(setup, &index.root).expect("the draft was built to fit");
    begin(2 * claims.len() as u64);
    let proof = setup.open_claims_vartime(context, claims, &rows, advance)?.proof;
    Ok(FileProof { proof, ..draft })
}

fn count(range: &Range<u64>) -> u64 {
    range.end - range.start
}

/// The units of this size that a range touches.
fn cover(range: &Range<u64>, unit: u64) -> Range<u64> {
    if range.is_empty() { 0..0 } else { range.start / unit..range.end.div_ceil(unit) }
}

/// The polynomials that hold these values.
fn parents(runs: &[Range<u64>], shape: &TreeShape) -> Vec<Range<u64>> {
    union(runs.iter().map(|run| cover(run, shape.width as u64)))
}

/// The bytes of the file in a run of elements.
fn bytes_of(run: &Range<u64>, shape: &TreeShape) -> Range<u64> {
    let element = shape.element as u64;
    run.start * element..run.end.saturating_mul(element).min(shape.length)
}

/// The same numbers as the fewest ranges, in order.
fn union(ranges: impl Iterator<Item = Range<u64>>) -> Vec<Range<u64>> {
    let mut ranges: Vec<_> = ranges.filter(|range| !range.is_empty()).collect();
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let joins = next.start <= kept.end;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
    ranges
}
