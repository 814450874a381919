//! The last stage of Pippenger's method: B₁ + 2·B₂ + 3·B₃ + ….
//!
//! Running sums would do it in two additions a bucket, but one after another. Laid out as a square,
//! a bucket's weight is its column's plus its row's, so the same two additions go into independent
//! sums of rows and columns, and only those few need running sums.

use super::batch_affine::{is_identity, sum_buckets_vartime};
use super::{Buckets, Coordinates, Term, Threads};
use crate::weierstrass::{Affine, Curve, Jacobian};

/// Σ (i + 1)·bucket i, for each group of `length` buckets. That must be a power of two.
pub fn weighted_sums_vartime<C: Curve>(
    buckets: &[Coordinates<C>],
    length: usize,
    threads: Threads,
) -> Vec<Jacobian<C>> {
    if length <= 8 {
        return buckets.chunks(length).map(running_sums).collect();
    }
    // Row 0 has no weight, so each group becomes its columns and then its other rows.
    let column_bits = length.ilog2() / 2;
    let columns = 1 << column_bits;
    let lines = columns + length / columns - 1;
    let mut placed = Vec::with_capacity(2 * buckets.len());
    for (index, _) in buckets.iter().enumerate().filter(|(_, sum)| !is_identity(sum)) {
        let (first, row) =
            ((index >> length.ilog2()) * lines, (index & (length - 1)) >> column_bits);
        placed.push(((first + (index & (columns - 1))) as u32, Term::new(index, false)));
        if row > 0 {
            placed.push(((first + columns + row - 1) as u32, Term::new(index, false)));
        }
    }
    let sorted = Buckets::sort_vartime(buckets.len() / length * lines, &placed);
    let sums = sum_buckets_vartime::<C>(buckets, &sorted, threads);
    let total = |group: &[Coordinates<C>]| {
        let rows = (0..column_bits).fold(running_sums(&group[columns..]), |sum, _| sum.double());
        running_sums::<C>(&group[..columns]).add_vartime(&rows)
    };
    sums.chunks(lines).map(total).collect()
}

fn running_sums<C: Curve>(buckets: &[Coordinates<C>]) -> Jacobian<C> {
    let (mut running, mut total) = (Jacobian::IDENTITY, Jacobian::IDENTITY);
    for bucket in buckets.iter().rev() {
        running = running.add_affine_vartime(&Affine::from(*bucket));
        total = total.add_vartime(&running);
    }
    total
}
