//! Committing: segments stream through the threads, and then the levels above them are built.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read};
use std::sync::Mutex;

use tove_algebra::parallel;

use super::index::{Leaves, SegmentHash};
use super::tree::Tree;
use super::{Index, Part, Share, TreeShape};
use crate::engine::{Advance, KzgError, KzgSetup, Packed};
use crate::kzg::{Source, lock, try_each};

/// Why shares do not make one index. Shares are counted from 0, in the order given.
#[derive(Debug)]
pub enum MergeError {
    /// This share was made with another setup.
    OtherSetup(usize),
    /// This share is of another file than the first.
    OtherFile(usize),
    /// This share cuts the file into another number of parts than the first.
    OtherSplit(usize),
    /// These two shares are the same part.
    Repeated(usize, usize),
    /// This part is the first that is missing.
    Missing(Part),
    /// The upper levels could not be built.
    Kzg(KzgError),
}

/// Keeps segments' commitments from one run to the next. What it recalls is trusted.
pub trait Memory: Sync {
    /// The commitment to the segment with this hash, if it is known.
    fn recall(&self, hash: &SegmentHash) -> Option<&[u8]>;

    /// Is told of each commitment that had to be computed.
    fn learn(&self, hash: &SegmentHash, leaf: &[u8]);
}

impl Memory for () {
    fn recall(&self, _: &SegmentHash) -> Option<&[u8]> {
        None
    }

    fn learn(&self, _: &SegmentHash, _: &[u8]) {}
}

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
    build_tree(setup, shape, leaves)
}

/// Commits to a file that can be read in any order, advancing by one for each byte.
pub fn index_vartime(
    setup: &dyn KzgSetup,
    file: &Source,
    advance: Advance,
) -> Result<Index, KzgError> {
    let share = commit_part_vartime(setup, file, Part { number: 1, of: 1 }, advance)?;
    build_tree(setup, share.shape, share.leaves)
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

/// Joins the shares of one file, in any order. The segments' commitments in them are trusted, not
/// computed again.
pub fn merge_vartime(setup: &dyn KzgSetup, shares: &[Share]) -> Result<Index, MergeError> {
    let leaves = join(setup, &Vec::from_iter(shares))?;
    build_tree(setup, shares[0].shape, leaves).map_err(MergeError::Kzg)
}

/// The leaves of all the shares in order, if they are all the parts of one thing.
pub fn join(setup: &dyn KzgSetup, shares: &[&Share]) -> Result<Leaves, MergeError> {
    let first = shares.first().ok_or(MergeError::Missing(Part { number: 1, of: 1 }))?;
    let mut by_number = HashMap::new();
    for (index, share) in shares.iter().enumerate() {
        if !share.label.matches(&share.shape, setup.info()) {
            return Err(MergeError::OtherSetup(index));
        } else if (share.shape, share.ends) != (first.shape, first.ends) {
            return Err(MergeError::OtherFile(index));
        } else if share.part.of != first.part.of {
            return Err(MergeError::OtherSplit(index));
        } else if let Some(earlier) = by_number.insert(share.part.number, index) {
            return Err(MergeError::Repeated(earlier, index));
        }
    }
    let mut leaves = Leaves::default();
    for number in 1..=first.part.of {
        let missing = MergeError::Missing(Part { number, ..first.part });
        let share = &shares[*by_number.get(&number).ok_or(missing)?];
        leaves.hashes.extend(&share.leaves.hashes);
        leaves.points.extend(&share.leaves.points);
    }
    Ok(leaves)
}

type NextSegment<'a> = &'a mut (dyn FnMut() -> io::Result<Option<Vec<u8>>> + Send);

/// Hands out the segments in order.
struct Feed<'a> {
    read_ahead: VecDeque<Vec<u8>>,
    next: NextSegment<'a>,
    taken: usize,
    stopped: bool,
}

impl Feed<'_> {
    fn take(&mut self) -> io::Result<Option<(usize, Vec<u8>)>> {
        if self.stopped {
            return Ok(None);
        }
        let segment = self.read_ahead.pop_front().map_or_else(&mut self.next, |s| Ok(Some(s)))?;
        self.taken += 1;
        Ok(segment.map(|segment| (self.taken - 1, segment)))
    }
}

/// The leaves made so far, and where each distinct segment was first finished.
#[derive(Default)]
struct Finished {
    leaves: Leaves,
    seen: HashMap<SegmentHash, usize>,
}

impl Finished {
    fn recall(&self, hash: &SegmentHash, point_size: usize) -> Option<Vec<u8>> {
        Some(self.leaves.points[self.seen.get(hash)? * point_size..][..point_size].to_vec())
    }

    fn record(&mut self, index: usize, hash: SegmentHash, leaf: &[u8]) {
        let Leaves { hashes, points } = &mut self.leaves;
        if hashes.len() <= index {
            hashes.resize(index + 1, SegmentHash::default());
            points.resize(hashes.len() * leaf.len(), 0);
        }
        hashes[index] = hash;
        points[index * leaf.len()..][..leaf.len()].copy_from_slice(leaf);
        self.seen.entry(hash).or_insert(index);
    }
}

/// Each thread takes a segment at a time, so only one per thread is in memory. With fewer segments
/// than threads, all the threads work on each in turn.
pub fn commit_segments_vartime(
    setup: &dyn KzgSetup,
    next: NextSegment,
    memory: &dyn Memory,
    advance: Advance,
) -> Result<Leaves, KzgError> {
    setup.prepare_vartime()?;
    let sizes = setup.info().sizes;
    let mut read_ahead = VecDeque::new();
    // A single segment must not start the thread pool: it may be tiny.
    let enough = |count: usize| count >= 2 && count >= parallel::threads();
    while !enough(read_ahead.len())
        && let Some(segment) = next().map_err(KzgError::Read)?
    {
        read_ahead.push_back(segment);
    }
    let workers = if enough(read_ahead.len()) { parallel::threads() } else { 1 };
    let feed = Mutex::new(Feed { read_ahead, next, taken: 0, stopped: false });
    let finished = Mutex::new(Finished::default());
    let work = || loop {
        let Some((index, bytes)) = lock(&feed).take().map_err(KzgError::Read)? else {
            return Ok(());
        };
        let hash = blake3::hash(&bytes).into();
        let values = Packed { step: sizes.element, bytes };
        let known = memory.recall(&hash).map(<[u8]>::to_vec);
        let known = known.or_else(|| lock(&finished).recall(&hash, sizes.g1));
        let compute = || {
            let leaf = setup.commit_packed_vartime(&values, workers == 1);
            leaf.inspect(|leaf| memory.learn(&hash, leaf))
        };
        let leaf = known.map_or_else(compute, Ok)?;
        lock(&finished).record(index, hash, &leaf);
        advance(values.bytes.len() as u64);
    };
    let worker = |_| {
        let outcome = work();
        lock(&feed).stopped = true;
        outcome
    };
    try_each(workers, &worker)?;
    Ok(std::mem::take(&mut lock(&finished).leaves))
}

fn build_tree(setup: &dyn KzgSetup, shape: TreeShape, leaves: Leaves) -> Result<Index, KzgError> {
    let tree = Tree::build_vartime(setup, shape, shape.file_header(), leaves.points, true)?;
    Ok(Index { label: setup.info().into(), hashes: leaves.hashes, tree })
}
