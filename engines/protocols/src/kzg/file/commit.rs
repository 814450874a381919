//! Committing to a file, or to one part of it: first its segments, and then the levels above them.

use std::io::Read;

use super::index::Leaves;
use super::segments::{Memory, commit_segments_vartime};
use super::tree::Tree;
use super::{Index, Part, Share, TreeShape};
use crate::engine::{Advance, KzgError, KzgSetup};
use crate::kzg::Source;

/// Commits to all that `reader` gives, advancing by one for each byte.
pub fn commit_vartime(
    setup: &dyn KzgSetup,
    reader: &mut (dyn Read + Send),
    advance: Advance,
) -> Result<Index, KzgError> {
    recommit_vartime(setup, reader, &(), advance)
}

/// Like [`commit_vartime`], but computes only what `memory` lacks.
pub fn recommit_vartime(
    setup: &dyn KzgSetup,
    reader: &mut (dyn Read + Send),
    memory: &dyn Memory,
    advance: Advance,
) -> Result<Index, KzgError> {
    let mut shape = TreeShape::new(setup.info(), 0)?;
    let (size, mut ended) = (shape.segment_bytes(), false);
    let mut next = || {
        let mut segment = Vec::with_capacity(size);
        if !ended {
            shape.length += reader.take(size as u64).read_to_end(&mut segment)? as u64;
            ended = segment.len() < size;
        }
        Ok((!segment.is_empty()).then_some(segment))
    };
    let leaves = commit_segments_vartime(setup, &mut next, memory, advance)?;
    build_tree_vartime(setup, shape, leaves)
}

/// Commits to a file that can be read in any order, advancing by one for each byte.
pub fn index_vartime(
    setup: &dyn KzgSetup,
    file: &Source,
    advance: Advance,
) -> Result<Index, KzgError> {
    let share = commit_part_vartime(setup, file, Part { number: 1, of: 1 }, advance)?;
    build_tree_vartime(setup, share.shape, share.leaves)
}

/// Commits to the segments of one part of a file, advancing by one for each of its bytes.
pub fn commit_part_vartime(
    setup: &dyn KzgSetup,
    file: &Source,
    part: Part,
    advance: Advance,
) -> Result<Share, KzgError> {
    recommit_part_vartime(setup, file, part, &(), advance)
}

/// Like [`commit_part_vartime`], but computes only what `memory` lacks.
pub fn recommit_part_vartime(
    setup: &dyn KzgSetup,
    file: &Source,
    part: Part,
    memory: &dyn Memory,
    advance: Advance,
) -> Result<Share, KzgError> {
    let shape = TreeShape::new(setup.info(), file.length())?;
    let size = shape.segment_bytes();
    let read = |segment: u64| file.read(segment * size as u64, size);
    let ends = [0, shape.segments().saturating_sub(1)].map(read);
    let mut ends_hash = blake3::Hasher::new();
    for end in ends {
        ends_hash.update(&end.map_err(KzgError::Read)?);
    }
    let mut segments = part.segments(&shape);
    let mut next = || segments.next().map(read).transpose();
    let leaves = commit_segments_vartime(setup, &mut next, memory, advance)?;
    let (label, ends) = (setup.info().into(), ends_hash.finalize().into());
    Ok(Share { label, shape, part, ends, leaves })
}

pub(super) fn build_tree_vartime(
    setup: &dyn KzgSetup,
    shape: TreeShape,
    leaves: Leaves,
) -> Result<Index, KzgError> {
    let tree = Tree::build_vartime(setup, shape, shape.file_header(), leaves.points, true)?;
    Ok(Index { label: setup.info().into(), hashes: leaves.hashes, tree })
}
