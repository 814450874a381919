//! Sums over any points, with nothing precomputed.

use tove_field::Field;

use super::buckets::{best_width, digits_vartime};
use super::interleaved::interleaved_vartime;
use super::{Buckets, Coordinates, Term, Threads, sum_buckets_vartime, weighted_sums_vartime};
use crate::parallel;
use crate::weierstrass::{Affine, Curve, Jacobian};

/// Up to this many terms, Straus's method beats buckets.
pub(super) const FEW_TERMS: usize = 12;
/// Longer sums go in slabs of this many terms, which bounds the memory at almost no cost.
const SLAB: usize = 1 << 18;
/// Windows are summed together until they have about this many terms, to fill the batches.
const TERMS_PER_TASK: usize = 1 << 16;

/// Σ scalar·point over two lists of one length, on all threads. The points must be in the group.
pub fn msm_vartime<C: Curve>(points: &[Affine<C>], scalars: &[C::Scalar]) -> Jacobian<C> {
    assert_eq!(points.len(), scalars.len());
    let slabs = points.chunks(SLAB).zip(scalars.chunks(SLAB));
    slabs.fold(Jacobian::IDENTITY, |sum, (points, scalars)| {
        sum.add_vartime(&slab_vartime(points, scalars))
    })
}

fn slab_vartime<C: Curve>(points: &[Affine<C>], scalars: &[C::Scalar]) -> Jacobian<C> {
    let terms = points.iter().zip(scalars).map(|(point, scalar)| (*point, *scalar));
    let terms = terms.filter(|(p, k)| *k != C::Scalar::ZERO && !p.is_identity().reveal());
    let first: Vec<_> = terms.clone().take(FEW_TERMS + 1).collect();
    if first.len() <= FEW_TERMS {
        return interleaved_vartime(&first);
    }

    // The endomorphism doubles the points and halves the windows, and so the buckets to be summed.
    let mut bases: Vec<Coordinates<C>> = Vec::with_capacity(2 * points.len());
    let mut halves = Vec::with_capacity(2 * points.len());
    for (point, scalar) in terms {
        for (base, part) in [point, point.endomorphism()].iter().zip(C::GLV.split(&scalar).iter()) {
            if part.0 != [0; 4] {
                bases.push((*base).into());
                halves.push((part.magnitude(), part.is_negative().reveal()));
            }
        }
    }
    let plan = Plan::new(halves);
    let sums = parallel::map(plan.tasks(), |task| {
        let sums = sum_buckets_vartime::<C>(&bases, &plan.buckets(task), Threads::One);
        weighted_sums_vartime::<C>(&sums, 1 << (plan.width - 1), Threads::One)
    });
    sums.iter().flatten().rev().fold(Jacobian::IDENTITY, |sum, window| {
        (0..plan.width).fold(sum, |sum, _| sum.double()).add_vartime(window)
    })
}

/// The half-length scalars, as magnitudes and signs, and how their windows are shared out.
struct Plan {
    halves: Vec<([u64; 4], bool)>,
    width: usize,
    windows: usize,
    windows_per_task: usize,
}

impl Plan {
    fn new(halves: Vec<([u64; 4], bool)>) -> Self {
        let union = [0, 1, 2, 3].map(|limb| halves.iter().fold(0, |any, half| any | half.0[limb]));
        let top = union.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        let bits = 64 * (top + 1) - union[top].leading_zeros() as usize;
        let width = best_width(halves.len(), bits, false);
        let windows = (bits + 1).div_ceil(width);
        let threads = if halves.len() < 256 { 1 } else { parallel::threads() };
        let tasks = (windows * halves.len()).div_ceil(TERMS_PER_TASK).next_multiple_of(threads);
        Self { halves, width, windows, windows_per_task: windows.div_ceil(tasks) }
    }

    fn tasks(&self) -> usize {
        self.windows.div_ceil(self.windows_per_task)
    }

    fn buckets(&self, task: usize) -> Buckets {
        let first = task * self.windows_per_task;
        let windows = first..self.windows.min(first + self.windows_per_task);
        let mut placed = Vec::with_capacity(windows.len() * self.halves.len());
        for (index, (magnitude, is_negative)) in self.halves.iter().enumerate() {
            digits_vartime(magnitude, self.width, windows.clone(), |window, bucket, negated| {
                let bucket = ((window - first) << (self.width - 1)) as u32 + bucket;
                placed.push((bucket, Term::new(index, negated != *is_negative)));
            });
        }
        Buckets::sort_vartime(windows.len() << (self.width - 1), &placed)
    }
}
