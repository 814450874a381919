//! Committing to a folder. The segments of all its entries pass through the threads as one stream, so
//! that a few large files and many small ones keep them equally busy.

use std::collections::HashMap;

use tove_registry::kzg::file::internal::{
    Leaves, Memory, SegmentHash, Tree, commit_segments_vartime, join,
};
use tove_registry::kzg::file::{MergeError, Part, TreeShape};
use tove_registry::{Advance, KzgError, Packed, parallel};

use super::index::segments_in;
use super::{Contents, Entry, FolderIndex, FolderShare, Member, header, total_of};
use crate::kzg::error::Malformed;
use crate::kzg::{Result, Setup};

/// Entries' trees are built this many at a time.
const BATCH: usize = 2048;

impl FolderShare {
    /// Commits to one part of the entries, which may come in any order. It computes only what `memory`
    /// lacks, and advances by one for each byte.
    pub fn commit(
        setup: &Setup,
        mut entries: Vec<Entry>,
        contents: Contents,
        part: Part,
        memory: &dyn Memory,
        advance: Advance,
    ) -> Result<Self> {
        entries.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        let total = total_of(entries.iter()).ok_or(Malformed::Entries)?;
        let shape = TreeShape::new(setup.info(), total)?;
        let leaves = {
            let size = shape.segment_bytes();
            let mut runs = segments_in(&entries, shape, part).filter(|(_, run)| !run.is_empty());
            let mut current = None;
            let mut next = || {
                let (source, mut run) = match current.take() {
                    Some(current) => current,
                    None => match runs.next() {
                        Some((entry, run)) => (contents(entry)?, run),
                        None => return Ok(None),
                    },
                };
                let segment = source.read(run.start * size as u64, size)?;
                run.start += 1;
                current = (!run.is_empty()).then_some((source, run));
                Ok(Some(segment))
            };
            commit_segments_vartime(setup.points(), &mut next, memory, advance)?
        };
        Ok(Self::new(setup.info().into(), shape, part, entries, leaves))
    }
}

impl FolderIndex {
    /// Joins the shares of one folder, in any order. Their leaves are trusted, and so are the trees of
    /// `earlier`, an index under the same setup. It advances by one for each entry.
    pub fn merge(
        setup: &Setup,
        mut shares: Vec<FolderShare>,
        earlier: Option<&Self>,
        advance: Advance,
    ) -> std::result::Result<Self, MergeError> {
        let leaves = join(setup.points(), &Vec::from_iter(shares.iter().map(|s| &s.share)))?;
        let FolderShare { entries, share } = shares.swap_remove(0);
        let shape = share.shape;
        drop((shares, share));
        let members = members(setup, shape, entries, leaves, earlier, advance);
        members.and_then(|members| Self::over(setup, shape, members)).map_err(MergeError::Kzg)
    }

    fn over(
        setup: &Setup,
        shape: TreeShape,
        members: Vec<Member>,
    ) -> std::result::Result<Self, KzgError> {
        let mut leaves = Vec::new();
        for run in members.chunks(shape.width) {
            let digests = Packed { step: 64, bytes: run.iter().flat_map(Member::digest).collect() };
            leaves.extend(setup.points().commit_packed_vartime(&digests, true)?);
        }
        let header = header(members.len() as u64, shape.length, shape.width);
        let listing = shape.of_digests(members.len() as u32);
        let tree = Tree::build_vartime(setup.points(), listing, header, leaves, true)?;
        Ok(Self { label: setup.info().into(), shape, members, tree })
    }
}

/// Deals the leaves out to the entries, and builds each entry's tree.
fn members(
    setup: &Setup,
    shape: TreeShape,
    entries: Vec<Entry>,
    leaves: Leaves,
    earlier: Option<&FolderIndex>,
    advance: Advance,
) -> std::result::Result<Vec<Member>, KzgError> {
    let size = setup.info().sizes.g1;
    let build = |length, points: &[u8]| {
        let shape = shape.with_length(length);
        Tree::build_vartime(setup.points(), shape, shape.file_header(), points.to_vec(), false)
    };
    let empty = build(0, &[])?;
    let earlier = earlier.iter().flat_map(|index| &index.members);
    let mut known: HashMap<(u64, &[SegmentHash]), &Tree> =
        earlier.map(|member| ((member.entry.length, &member.hashes[..]), &member.tree)).collect();
    known.insert((0, &[]), &empty);

    let (mut starts, mut segment) = (vec![0], 0);
    for entry in &entries {
        segment += shape.with_length(entry.length).segments() as usize;
        starts.push(segment);
    }
    let hashes = |index: usize| &leaves.hashes[starts[index]..starts[index + 1]];
    let (mut members, mut total) = (Vec::with_capacity(entries.len()), 0);
    let mut entries = entries.into_iter();
    while entries.len() > 0 {
        let (first, batch) = (members.len(), entries.as_slice());
        let trees = parallel::map(batch.len().min(BATCH), |at| {
            let (index, length) = (first + at, batch[at].length);
            match known.get(&(length, hashes(index))) {
                Some(&tree) => Ok(tree.clone()),
                None => {
                    build(length, &leaves.points[starts[index] * size..starts[index + 1] * size])
                }
            }
        });
        // Each tree lies between buffers that were freed after building it. Keeping it there would
        // fragment the heap and take several times the memory, so it is copied.
        let trees = trees.into_iter().collect::<std::result::Result<Vec<_>, _>>()?;
        for (tree, entry) in trees.iter().zip(&mut entries) {
            let (offset, hashes) = (total, hashes(members.len()).to_vec());
            total += entry.length;
            members.push(Member { entry, offset, hashes, tree: tree.clone() });
        }
        advance(trees.len() as u64);
    }
    Ok(members)
}
