//! Sums of buckets: cut into runs of a bounded length, and gathered into batches for the lanes.

use tove_field::Field;

use super::buckets::{Buckets, Run, Term};
use super::rounds::{Batch, is_zero_vartime};
use super::{Coordinates, Threads};
use crate::parallel;
use crate::weierstrass::{Affine, Curve, Jacobian};

/// Enough lists for the inversion not to matter, and few enough to stay near the cache.
const BATCH: usize = 2560;
/// Below this many terms, inversions would cost more than affine additions save.
const FEW_TERMS: usize = 96;

/// The sum of each bucket's terms. Any points will do: equal, opposite, or the identity.
pub fn sum_buckets_vartime<C: Curve>(
    points: &[Coordinates<C>],
    buckets: &Buckets,
    threads: Threads,
) -> Vec<Coordinates<C>> {
    let mut sums = vec![[C::Base::ZERO; 2]; buckets.count()];
    if buckets.term_count() < FEW_TERMS {
        let runs = buckets.runs(FEW_TERMS as u32);
        let found = sum_one_by_one_vartime::<C>(points, buckets, &runs);
        runs.iter().zip(found).for_each(|(run, sum)| sums[run.bucket as usize] = sum);
        return sums;
    }

    let runs = buckets.runs(longest_run(buckets));
    let shares = if threads == Threads::All { parallel::threads() } else { 1 };
    let batches = batches(&runs, shares);
    let sum_batch =
        |index: usize| C::Base::with_lanes(Batch::<C> { points, buckets, runs: batches[index] });
    let found: Vec<Vec<Coordinates<C>>> = match threads {
        Threads::All => parallel::map(batches.len(), sum_batch),
        Threads::One => (0..batches.len()).map(sum_batch).collect(),
    };

    // The buckets that were cut into several runs need another pass.
    let mut pieces = vec![0u32; buckets.count()];
    runs.iter().for_each(|run| pieces[run.bucket as usize] += 1);
    let (mut partial_sums, mut placed) = (Vec::new(), Vec::new());
    for (run, &sum) in runs.iter().zip(found.iter().flatten()) {
        if pieces[run.bucket as usize] == 1 {
            sums[run.bucket as usize] = sum;
        } else if !is_identity_vartime(&sum) {
            placed.push((run.bucket, Term::new(partial_sums.len(), false)));
            partial_sums.push(sum);
        }
    }
    if !placed.is_empty() {
        let rest = Buckets::sort_vartime(buckets.count(), &placed);
        let rest = sum_buckets_vartime::<C>(&partial_sums, &rest, threads);
        placed.iter().for_each(|&(bucket, _)| sums[bucket as usize] = rest[bucket as usize]);
    }
    sums
}

/// The most terms that one lane adds up.
///
/// Longer runs take more rounds, and each round costs an inversion. Shorter runs cut more buckets
/// into pieces, which must be added again. The total is least near the square root of the number of
/// terms. The limit also stays near the mean length, since few buckets would use further rounds.
fn longest_run(buckets: &Buckets) -> u32 {
    let mean = buckets.term_count() / buckets.count();
    let balanced = (buckets.term_count() / 24).isqrt();
    balanced.min(mean + 2 * mean.isqrt() + 2).clamp(4, 48) as u32
}

/// Cuts the runs into batches of equal work, as many as there are shares or a multiple of that.
fn batches(runs: &[Run], shares: usize) -> Vec<&[Run]> {
    let shares = shares.min(runs.len().div_ceil(BATCH / 8));
    let count = (runs.len() / BATCH).max(1).next_multiple_of(shares);
    let work = runs.iter().map(|run| run.length as usize).sum::<usize>().div_ceil(count);
    let (mut batches, mut start, mut done) = (Vec::new(), 0, 0);
    for (index, run) in runs.iter().enumerate() {
        done += run.length as usize;
        if done >= work || index + 1 == runs.len() {
            batches.push(&runs[start..=index]);
            (start, done) = (index + 1, 0);
        }
    }
    batches
}

pub(super) fn is_identity_vartime<F: Field>([x, y]: &[F; 2]) -> bool {
    is_zero_vartime(y) && is_zero_vartime(x)
}

/// The runs' sums by Jacobian additions, which have no exceptions.
pub(super) fn sum_one_by_one_vartime<C: Curve>(
    points: &[Coordinates<C>],
    buckets: &Buckets,
    runs: &[Run],
) -> Vec<Coordinates<C>> {
    let add = |sum: Jacobian<C>, term: &Term| {
        let point = Affine::from(points[term.point()]);
        sum.add_affine_vartime(&if term.is_negated() { -point } else { point })
    };
    let sum = |run| buckets.terms_of(run).iter().fold(Jacobian::IDENTITY, add);
    let sums: Vec<Jacobian<C>> = runs.iter().map(sum).collect();
    Jacobian::batch_to_affine_vartime(&sums).into_iter().map(Into::into).collect()
}
