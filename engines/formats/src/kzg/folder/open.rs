//! Making a proof about a folder, from its index and the few segments that the proof touches.

use std::collections::BTreeSet;
use std::ops::Range;

use tove_registry::kzg::file::internal::{Node, read_segment};
use tove_registry::kzg::file::{FileProof, Selection};
use tove_registry::{Advance, KzgError, MultiOpening};

use super::proof::{draws, positions};
use super::{Contents, FolderIndex, FolderProof, Member, Opened};
use crate::kzg::proof::Body;
use crate::kzg::{Error, Index, Proof, Result, Setup};

impl FolderIndex {
    /// Proves ranges of the entry at `position`, or a sample of them all, and checks the proof. The
    /// index must be for this setup. `begin` is told the number of steps, and `advance` of each.
    ///
    /// # Panics
    /// If there are ranges, and `position` is not that of an entry.
    pub fn prove(
        &self,
        setup: &Setup,
        contents: Contents,
        position: Option<usize>,
        selection: Selection,
        begin: &dyn Fn(u64),
        advance: Advance,
    ) -> Result<Proof> {
        let root = self.tree.root();
        let mut draft = self.draft(setup, position, selection)?;
        let touched = draft.touched(setup, root).expect("the entries were chosen to fit");
        // The node of each claim, in an entry's tree or else in the folder's.
        let mut nodes: Vec<(Option<&Member>, Node)> = Vec::new();
        for (opened, ranges) in draft.entries.iter().zip(touched) {
            let member = &self.members[opened.position as usize];
            let runs = member.tree.shape().runs(&ranges);
            member.read(contents, &runs, &mut draft.bytes.data).map_err(|error| {
                Error::InEntry(member.entry.path.clone(), Box::new(error.into()))
            })?;
            let path = member.tree.path(&runs);
            draft.bytes.commitments.extend(member.tree.commitments(&path));
            nodes.extend(path.into_iter().map(|node| (Some(member), node)));
        }
        let path = self.tree.path(&positions(&draft.entries));
        draft.bytes.commitments.extend(self.tree.commitments(&path));
        nodes.extend(path.into_iter().map(|node| (None, node)));

        let rows = |claim: usize| match nodes[claim] {
            (Some(member), node) => member.tree.values(node, &|number| {
                let source = contents(&member.entry).map_err(KzgError::Read)?;
                read_segment(&source, &member.tree.shape(), &member.hashes, number)
            }),
            (None, node) => self.tree.values(node, &|number| {
                let run = self.members.chunks(self.shape.width).nth(number as usize);
                Ok(run.into_iter().flatten().flat_map(Member::digest).collect())
            }),
        };
        let MultiOpening { context, claims, .. } = draft.opening(setup, root)?;
        begin(2 * claims.len() as u64);
        let opening = setup.points().open_claims_vartime(context, claims, &rows, advance)?;
        draft.bytes.proof = opening.proof.clone();
        if !setup.points().verify_claims_vartime(&[opening]).unwrap_or(false) {
            return Err(Error::Unsound);
        }
        Ok(Proof(Body::Folder(self.token(setup), draft)))
    }

    /// A proof that has its entries, but no bytes or points yet.
    fn draft(
        &self,
        setup: &Setup,
        position: Option<usize>,
        selection: Selection,
    ) -> Result<FolderProof> {
        let chosen: BTreeSet<usize> = match &selection {
            Selection::Ranges(_) => {
                let position = position.expect("ranges are of one entry");
                Index::check_selection(&selection, self.members[position].entry.length)?;
                [position].into()
            }
            Selection::Sample { count, challenge } => {
                Index::check_selection(&selection, self.total())?;
                let bytes = draws(setup, self.tree.root(), self.total(), *count, challenge);
                let holder = |byte| self.members.partition_point(|m| m.offset <= byte) - 1;
                bytes.into_iter().map(holder).collect()
            }
        };
        let open = |position: usize| {
            let Member { entry, offset, tree, .. } = &self.members[position];
            let (entry, root) = (entry.clone(), tree.root().to_vec());
            Opened { position: position as u64, entry, offset: *offset, root }
        };
        let (data, commitments, proof) = Default::default();
        let bytes =
            FileProof { length: 0, width: self.shape.width, selection, data, commitments, proof };
        let entries = chosen.into_iter().map(open).collect();
        Ok(FolderProof::new(self.members.len() as u64, self.total(), entries, bytes))
    }
}

impl Member {
    /// Appends the bytes of these runs of elements, from segments that still have their hashes.
    fn read(
        &self,
        contents: Contents,
        runs: &[Range<u64>],
        data: &mut Vec<u8>,
    ) -> std::result::Result<(), KzgError> {
        let (source, shape) = (contents(&self.entry).map_err(KzgError::Read)?, self.tree.shape());
        let size = shape.segment_bytes() as u64;
        let (mut held, mut segment) = (None, Vec::new());
        for Range { mut start, end } in runs.iter().map(|run| shape.bytes_of(run)) {
            while start < end {
                let number = start / size;
                if held.replace(number) != Some(number) {
                    segment = read_segment(&source, &shape, &self.hashes, number)?;
                }
                let piece = segment.iter().skip((start % size) as usize);
                data.extend(piece.take((end - start) as usize));
                start = (number + 1).saturating_mul(size);
            }
        }
        Ok(())
    }
}
