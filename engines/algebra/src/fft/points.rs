//! Transforms of public points. Nearly all their work is multiplying by twiddles, so they go a level
//! at a time, and the products of a level fill the vector lanes.

use tove_field::MAX_LANES;

use super::Twiddles;
use crate::parallel;
use crate::weierstrass::{Curve, Jacobian, multiply_each_vartime};

/// The butterflies that one task takes.
const TASK: usize = 64;

pub(super) fn transform_vartime<C: Curve>(
    twiddles: &Twiddles<C::Scalar>,
    points: &mut [Jacobian<C>],
) {
    let levels = points.len().ilog2();
    for step in 0..levels {
        let level = if twiddles.is_inverse { levels - 1 - step } else { step };
        let half = points.len() >> (level + 1);
        if twiddles.is_inverse {
            butterflies_vartime(points, half);
        }
        // The twiddle of the first block is 1.
        let blocks = points.chunks_mut(2 * half).enumerate().skip(1);
        multiply_vartime(blocks.flat_map(|(index, block)| {
            block[half..].iter_mut().map(move |point| (point, twiddles.of(index)))
        }));
        if !twiddles.is_inverse {
            butterflies_vartime(points, half);
        }
    }
}

/// Multiplies each point by its scalar.
pub(super) fn multiply_vartime<'a, C: Curve>(
    products: impl Iterator<Item = (&'a mut Jacobian<C>, C::Scalar)>,
) {
    let mut products: Vec<_> =
        products.filter(|(point, _)| !point.is_identity().reveal()).collect();
    parallel::for_each_chunk(&mut products, MAX_LANES, |_, chunk| multiply_each_vartime(chunk));
}

/// (a, b) ← (a + b, a − b), for the two halves of each block.
fn butterflies_vartime<C: Curve>(points: &mut [Jacobian<C>], half: usize) {
    let halves = points.chunks_mut(2 * half).map(|block| block.split_at_mut(half));
    let mut pairs: Vec<_> = halves.flat_map(|(low, high)| low.iter_mut().zip(high)).collect();
    parallel::for_each_chunk(&mut pairs, TASK, |_, pairs| {
        for (a, b) in pairs {
            (**a, **b) = (a.add_vartime(b), a.add_vartime(&-**b));
        }
    });
}
