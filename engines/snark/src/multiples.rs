//! The multiples of a generator that a setup consists of.

use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField};

use crate::polynomial::invert_all;

/// The additions that share an inversion.
const BATCH: usize = 512;

/// scalar·generator for each scalar, by one affine addition from a table for each digit.
///
/// A scalar's lower digits sum to less than its next term, and both to less than r. So the two
/// points are never equal or opposite.
#[inline(never)]
pub(crate) fn of_generator_vartime<C: Curve>(scalars: &[C::Scalar]) -> Vec<Affine<C>> {
    let width = (scalars.len() + 1).ilog2().saturating_sub(4).clamp(2, 14) as usize;
    let mut sums = vec![Affine::<C>::IDENTITY; scalars.len()];
    let integers: Vec<_> = scalars.iter().map(PrimeField::to_limbs).collect();
    let mut base = C::GENERATOR;
    for position in (0..C::Scalar::BITS).step_by(width) {
        let mut row = vec![Jacobian::IDENTITY];
        for index in 0..1 << width {
            row.push(row[index].add_affine_vartime(&base));
        }
        let row = Jacobian::batch_to_affine_vartime(&row);
        base = row[1 << width];
        parallel::for_each_chunk(&mut sums, BATCH, |start, sums| {
            let integers = &integers[start..][..sums.len()];
            let term = |integer: &<C::Scalar as PrimeField>::Limbs| {
                row[digit(integer.as_ref(), position, width)]
            };
            add_distinct_vartime(sums, &integers.iter().map(term).collect::<Vec<_>>());
        });
    }
    sums
}

fn digit(limbs: &[u64], position: usize, width: usize) -> usize {
    let limb = |index: usize| u128::from(limbs.get(index).copied().unwrap_or(0));
    let pair = limb(position / 64) | limb(position / 64 + 1) << 64;
    (pair >> (position % 64)) as usize & ((1 << width) - 1)
}

fn add_distinct_vartime<C: Curve>(sums: &mut [Affine<C>], terms: &[Affine<C>]) {
    let mut inverses: Vec<_> = sums.iter().zip(terms).map(|(sum, term)| term.x - sum.x).collect();
    invert_all(&mut inverses);
    for ((sum, term), inverse) in sums.iter_mut().zip(terms).zip(inverses) {
        if sum.is_identity().reveal() {
            *sum = *term;
        } else if !term.is_identity().reveal() {
            let slope = (term.y - sum.y) * inverse;
            let x = slope.square() - sum.x - term.x;
            *sum = Affine { x, y: slope * (sum.x - x) - sum.y };
        }
    }
}
