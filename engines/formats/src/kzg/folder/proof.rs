//! Proofs about a folder. Prover and verifier turn a proof into claims by the same code.

use std::ops::Range;

use tove_registry::MultiOpening;
use tove_registry::kzg::file::internal::{hash, union};
use tove_registry::kzg::file::{FileProof, ProofFault, Selection, TreeShape};

use super::{Entry, MOST_ENTRIES, header, total_of};
use crate::kzg::error::Flaw;
use crate::kzg::{Error, Result, Setup};

/// An entry that a proof opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Its place in the order of paths, from 0.
    pub position: u64,
    /// Its path, kind and length.
    pub entry: Entry,
    /// The total length of the entries before it.
    pub offset: u64,
    /// The commitment to its content.
    pub root: Vec<u8>,
}

/// Some entries of a folder, some of their bytes, and what ties them to its commitment.
pub struct FolderProof {
    /// The number of the folder's entries.
    pub count: u64,
    /// The length of them all.
    pub total: u64,
    /// One for ranges, or those that a sample falls in.
    pub entries: Vec<Opened>,
    /// The fields that a file's proof has too. Its length is that of the first entry.
    pub bytes: FileProof,
}

impl FolderProof {
    pub(in crate::kzg) fn new(
        count: u64,
        total: u64,
        entries: Vec<Opened>,
        bytes: FileProof,
    ) -> Self {
        let length = entries.first().map_or(0, |opened| opened.entry.length);
        Self { count, total, entries, bytes: FileProof { length, ..bytes } }
    }

    /// What must be verified for this to be a proof under `root`.
    pub(in crate::kzg) fn opening(&self, setup: &Setup, root: &[u8]) -> Result<MultiOpening> {
        let FileProof { width, selection, data, commitments, proof, .. } = &self.bytes;
        let fault = |fault| Error::of_file_proof(fault, *width);
        let shape = TreeShape::new(setup.info(), self.total).ok().filter(|s| s.width == *width);
        let shape = shape.ok_or(fault(ProofFault::Width))?;
        if !self.has_sound_entries() {
            return Err(Flaw::Entries.into());
        }
        let touched = self.touched(setup, root).ok_or(Flaw::Selection)?;

        let (mut data, mut commitments, mut claims) = (&data[..], commitments.iter(), Vec::new());
        for (Opened { entry, root, .. }, ranges) in self.entries.iter().zip(touched) {
            let shape = shape.with_length(entry.length);
            let (header, runs) = (shape.file_header(), shape.runs(&ranges));
            let own = shape.claims(&header, root, &runs, &mut data, &mut commitments);
            claims.extend(own.map_err(fault)?);
        }
        let digest = |opened: &Opened| opened.entry.digest(opened.offset, &opened.root);
        let digests: Vec<u8> = self.entries.iter().flat_map(digest).collect();
        let (listing, header) =
            (shape.of_digests(self.count as u32), header(self.count, self.total, *width));
        let runs = positions(&self.entries);
        let above = listing.claims(&header, root, &runs, &mut &digests[..], &mut commitments);
        claims.extend(above.map_err(fault)?);
        if !data.is_empty() {
            return Err(Flaw::Data.into());
        } else if commitments.next().is_some() {
            return Err(Flaw::Commitments.into());
        }
        let [count, total] = [self.count, self.total].map(u64::to_be_bytes);
        let context = selection.context(&[b"folder", root, &count, &total]);
        Ok(MultiOpening { context, claims, proof: proof.clone() })
    }

    /// Whether the entries could be some of those of a folder with this count and total.
    fn has_sound_entries(&self) -> bool {
        let precedes = |opened: &Opened, position, offset| {
            let end = opened.offset.checked_add(opened.entry.length);
            let fits =
                |end| if opened.position + 1 == position { end == offset } else { end <= offset };
            opened.position < position && end.is_some_and(fits)
        };
        self.count <= MOST_ENTRIES as u64
            && total_of(self.entries.iter().map(|opened| &opened.entry)).is_some()
            && self.entries.first().is_some_and(|first| first.position > 0 || first.offset == 0)
            && self.entries.is_sorted_by(|a, b| precedes(a, b.position, b.offset))
            && self.entries.last().is_some_and(|last| precedes(last, self.count, self.total))
    }

    /// The bytes selected in each entry, if these are exactly the entries that the selection needs.
    pub(super) fn touched(&self, setup: &Setup, root: &[u8]) -> Option<Vec<Vec<Range<u64>>>> {
        match (&self.bytes.selection, &self.entries[..]) {
            (Selection::Ranges(ranges), [Opened { entry, .. }]) => {
                let fit = ranges.iter().all(|r| r.start <= r.end && r.end <= entry.length);
                fit.then(|| vec![ranges.clone()])
            }
            (Selection::Sample { count, challenge }, entries) if self.total > 0 => {
                let mut touched = vec![Vec::new(); entries.len()];
                for byte in draws(setup, root, self.total, *count, challenge) {
                    let index = entries.partition_point(|e| e.offset <= byte).checked_sub(1)?;
                    let within = byte - entries[index].offset;
                    (within < entries[index].entry.length).then_some(())?;
                    touched[index].push(within..within + 1);
                }
                touched.iter().all(|ranges| !ranges.is_empty()).then_some(touched)
            }
            _ => None,
        }
    }
}

/// The bytes that a sample draws, counted through all the entries. `total` must not be 0.
pub(super) fn draws(
    setup: &Setup,
    root: &[u8],
    total: u64,
    count: u64,
    challenge: &[u8],
) -> Vec<u64> {
    let draw = |index: u64| {
        let [length, index] = [total, index].map(u64::to_be_bytes);
        let digest = hash(&[b"tove-kzg-1 draw", root, &length, &index, challenge]);
        setup.points().reduce_vartime(&digest, total)
    };
    (0..count).map(draw).collect()
}

/// The runs of the folder's digests that these entries have.
pub(super) fn positions(entries: &[Opened]) -> Vec<Range<u64>> {
    union(entries.iter().map(|opened| opened.position..opened.position + 1))
}
