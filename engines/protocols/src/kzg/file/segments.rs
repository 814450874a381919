//! Commits to a stream of segments on all threads. A segment that repeats, or that an earlier run
//! committed to, is not computed again.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::sync::Mutex;

use tove_algebra::parallel;

use super::index::{Leaves, SegmentHash};
use crate::engine::{Advance, KzgError, KzgSetup, Packed};
use crate::kzg::{lock, try_each};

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
