//! Many multiples of the generator at once, as the setup of a proof system needs them.
//!
//! A table holds every multiple that a signed digit can ask for, in every window. A product is then
//! a sum of one entry from each window. So each scalar gets a bucket of its own, and the buckets are
//! summed like any others.

use core::iter::successors;

use tove_field::PrimeField;

use super::buckets::digits_vartime;
use super::{Buckets, Coordinates, Term, Threads, sum_buckets_vartime};
use crate::parallel;
use crate::weierstrass::{Affine, Curve, Jacobian};

/// Scalars are taken this many at a time, which bounds the memory.
const SLAB: usize = 1 << 14;

/// scalar·generator for each of the public scalars, on all threads.
#[inline(never)]
pub fn multiples_of_generator_vartime<C: Curve>(scalars: &[C::Scalar]) -> Vec<Affine<C>> {
    let width = (scalars.len() + 1).ilog2().saturating_sub(3).clamp(3, 14) as usize;
    let (windows, magnitudes) = ((C::Scalar::BITS + 1).div_ceil(width), 1 << (width - 1));
    let table = table::<C>(width, windows);

    let mut products = Vec::with_capacity(scalars.len());
    for slab in scalars.chunks(SLAB) {
        let mut placed = Vec::with_capacity(slab.len() * windows);
        for (bucket, scalar) in (0..).zip(slab) {
            let limbs = scalar.to_limbs();
            digits_vartime(limbs.as_ref(), width, 0..windows, |window, entry, is_negated| {
                placed.push((bucket, Term::new(window * magnitudes + entry as usize, is_negated)));
            });
        }
        let buckets = Buckets::sort_vartime(slab.len(), &placed);
        let sums = sum_buckets_vartime::<C>(&table, &buckets, Threads::All);
        products.extend(sums.into_iter().map(Affine::from));
    }
    products
}

/// For each window i, the points B, 2B, …, 2^(width − 1)·B, where B is 2^(width·i) times the generator.
fn table<C: Curve>(width: usize, windows: usize) -> Vec<Coordinates<C>> {
    let next = |base: &Jacobian<C>| Some((0..width).fold(*base, |point, _| point.double()));
    let bases: Vec<_> = successors(Some(Jacobian::GENERATOR), next).take(windows).collect();
    let bases = Jacobian::batch_to_affine_vartime(&bases);
    let rows = parallel::map(windows, |window| -> Vec<Coordinates<C>> {
        let base = bases[window];
        let row = successors(Some(Jacobian::from(base)), |sum| Some(sum.add_affine_vartime(&base)));
        let row: Vec<_> = row.take(1 << (width - 1)).collect();
        Jacobian::batch_to_affine_vartime(&row).into_iter().map(Into::into).collect()
    });
    rows.concat()
}
