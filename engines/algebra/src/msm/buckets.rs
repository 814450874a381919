//! Which points go to which bucket. Nothing here depends on the curve.
//!
//! A bucket is a list of points to be added up. The lists hold indices, and are sorted before any
//! addition is done, so that many independent additions can later run side by side.

use core::ops::Range;

/// A point, by its index, or its negation.
#[derive(Clone, Copy, Debug)]
pub struct Term(u32);

impl Term {
    /// The index must be below 2³¹.
    #[inline(always)]
    pub fn new(point: usize, is_negated: bool) -> Self {
        debug_assert!(point >> 31 == 0);
        Self((point as u32) << 1 | u32::from(is_negated))
    }

    #[inline(always)]
    pub(super) fn point(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline(always)]
    pub(super) fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Lists of terms, each to be summed.
pub struct Buckets {
    /// Where each bucket starts in `terms`, and where the last ends.
    starts: Vec<u32>,
    terms: Vec<Term>,
}

/// Consecutive terms of one bucket, summed in one lane.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) bucket: u32,
    start: u32,
    pub(super) length: u32,
}

impl Buckets {
    /// Sorts terms, each given with its bucket, into `count` buckets.
    pub fn sort_vartime(count: usize, placed: &[(u32, Term)]) -> Self {
        assert!(u32::try_from(placed.len()).is_ok());
        let mut starts = vec![0; count + 1];
        placed.iter().for_each(|&(bucket, _)| starts[bucket as usize] += 1);
        (0..count).for_each(|bucket| starts[bucket + 1] += starts[bucket]);
        let mut terms = vec![Term(0); placed.len()];
        for &(bucket, term) in placed.iter().rev() {
            starts[bucket as usize] -= 1;
            terms[starts[bucket as usize] as usize] = term;
        }
        Self { starts, terms }
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn term_count(&self) -> usize {
        self.terms.len()
    }

    /// The first terms of the runs, then the second terms of those that have one, and so on.
    pub(super) fn by_round(&self, runs: &[Run]) -> Vec<Vec<Term>> {
        let room = |round| Vec::with_capacity(runs.partition_point(|run| run.length > round));
        let mut rounds: Vec<Vec<Term>> = (0..runs[0].length).map(room).collect();
        for run in runs {
            rounds.iter_mut().zip(self.terms_of(run)).for_each(|(round, term)| round.push(*term));
        }
        rounds
    }

    pub(super) fn terms_of(&self, run: &Run) -> &[Term] {
        &self.terms[run.start as usize..][..run.length as usize]
    }

    /// Cuts the buckets into even runs of at most `limit` terms, longest first.
    pub(super) fn runs(&self, limit: u32) -> Vec<Run> {
        let mut by_length = vec![Vec::new(); limit as usize + 1];
        for (bucket, bounds) in self.starts.windows(2).enumerate() {
            let (mut start, end) = (bounds[0], bounds[1]);
            for pieces_left in (1..=(end - start).div_ceil(limit)).rev() {
                let length = (end - start) / pieces_left;
                by_length[length as usize].push(Run { bucket: bucket as u32, start, length });
                start += length;
            }
        }
        by_length.into_iter().rev().flatten().collect()
    }
}

/// Calls `place` with the window, bucket and sign of each non-zero signed digit of an unsigned
/// integer. Bucket i is for the magnitude i + 1, and there are 2^(width − 1) of them.
///
/// These are the digits of `booth_digit`, found more quickly because the integer is public and not
/// negative.
#[inline(always)]
pub(super) fn digits_vartime(
    limbs: &[u64],
    width: usize,
    windows: Range<usize>,
    mut place: impl FnMut(usize, u32, bool),
) {
    let limb = |index: usize| u128::from(limbs.get(index).copied().unwrap_or(0));
    for window in windows {
        // Booth's recoding: the window's bits and the one below, its top bit counting negatively.
        let bits = match (window * width).checked_sub(1) {
            Some(bit) => ((limb(bit / 64 + 1) << 64 | limb(bit / 64)) >> (bit % 64)) as i64,
            None => (limbs[0] << 1) as i64,
        };
        let digit = ((bits << (63 - width) >> (63 - width)) + 1) >> 1;
        if digit != 0 {
            place(window, digit.unsigned_abs() as u32 - 1, digit < 0);
        }
    }
}

/// The width of digits that takes the fewest additions, for this many points and scalars of `bits`
/// bits. The windows either share one set of buckets, or have one each.
pub(super) fn best_width(points: usize, bits: usize, are_buckets_shared: bool) -> usize {
    let cost = |&width: &usize| {
        // A bucket costs 1.5 additions: two to weight its sum, and half of one to move it, less one
        // because its first term is only copied.
        let (windows, buckets) = ((bits + 1).div_ceil(width), 3 << (width - 1) >> 1);
        windows * points + buckets * if are_buckets_shared { 1 } else { windows }
    };
    (3..=18).min_by_key(cost).unwrap_or(3)
}
