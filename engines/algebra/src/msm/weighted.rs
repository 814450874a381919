//! The last stage of Pippenger's method: B₁ + 2·B₂ + 3·B₃ + ….
//!
//! Running sums would do it in two additions a bucket, but one after another. Laid out as a square,
//! a bucket's weight is its column's plus its row's, so the same two additions go into independent
//! sums of rows and columns. Those few are added up once for each bit of their weights, and only the
//! last doublings are made one by one.

use super::batch_affine::{is_identity_vartime, sum_buckets_vartime};
use super::{Buckets, Coordinates, Term, Threads};
use crate::weierstrass::{Affine, Curve, Jacobian};

/// Σ (i + 1)·bucket i, for each group of `length` buckets. That must be a power of two.
pub fn weighted_sums_vartime<C: Curve>(
    buckets: &[Coordinates<C>],
    length: usize,
    threads: Threads,
) -> Vec<Jacobian<C>> {
    // Row 0 has no weight, so each group becomes its columns and then its other rows.
    let column_bits = length.ilog2() / 2;
    let columns = 1 << column_bits;
    let lines = columns + length / columns - 1;
    let line_sums = regroup_vartime::<C, _>(buckets, [length, lines], threads, |bucket| {
        let row = (bucket >> column_bits).checked_sub(1);
        [bucket & (columns - 1)].into_iter().chain(row.map(|row| columns + row))
    });

    let bits = length.ilog2().max(1) as usize;
    let bit_sums = regroup_vartime::<C, _>(&line_sums, [lines, bits], threads, |line| {
        let weight = if line < columns { line + 1 } else { (line + 1 - columns) << column_bits };
        (0..bits).filter(move |bit| weight >> bit & 1 == 1)
    });
    let horner = |sum: Jacobian<C>, term: &Coordinates<C>| {
        sum.double().add_affine_vartime(&Affine::from(*term))
    };
    bit_sums.chunks(bits).map(|sums| sums.iter().rev().fold(Jacobian::IDENTITY, horner)).collect()
}

/// Turns each group of `from` points into `to` sums. `targets` gives the sums that a point is in.
fn regroup_vartime<C: Curve, T: Iterator<Item = usize>>(
    points: &[Coordinates<C>],
    [from, to]: [usize; 2],
    threads: Threads,
    targets: impl Fn(usize) -> T,
) -> Vec<Coordinates<C>> {
    let mut placed = Vec::with_capacity(2 * points.len());
    for (group, points) in points.chunks(from).enumerate() {
        let finite = points.iter().enumerate().filter(|(_, point)| !is_identity_vartime(point));
        for (index, _) in finite {
            let term = Term::new(group * from + index, false);
            targets(index).for_each(|target| placed.push(((group * to + target) as u32, term)));
        }
    }
    let buckets = Buckets::sort_vartime(points.len().div_ceil(from) * to, &placed);
    sum_buckets_vartime::<C>(points, &buckets, threads)
}
