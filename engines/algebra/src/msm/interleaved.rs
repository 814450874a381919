//! Sums of a few multiples, for which buckets would cost more than they save.
//!
//! This makes a table of odd multiples for each point, with one inversion for all of them. The sum
//! itself is Straus's method, as in `scalar/interleave.rs`.

use crate::weierstrass::{Affine, Curve, Jacobian};

const WIDTH: usize = 5;
const MULTIPLES: usize = 1 << (WIDTH - 2);

/// Σ scalar·point.
pub(super) fn interleaved_vartime<C: Curve>(terms: &[(Affine<C>, C::Scalar)]) -> Jacobian<C> {
    let terms = terms.iter().filter(|(point, _)| !point.is_identity().reveal());
    let (points, scalars): (Vec<_>, Vec<_>) = terms.map(|(p, k)| (Jacobian::from(*p), k)).unzip();
    match points[..] {
        [] => return Jacobian::IDENTITY,
        [point] => return point.mul_vartime(scalars[0]),
        _ => {}
    }
    let splits: Vec<_> = scalars.into_iter().map(|scalar| C::GLV.split(scalar)).collect();
    let halves: Vec<&[u64]> =
        splits.iter().flat_map(|split| split.iter().map(|part| &part.0[..])).collect();
    if let Some(mut group) = Jacobian::<C>::residues() {
        let points: Vec<_> = points.iter().map(|point| point.to_residues(&group)).collect();
        let sum = group.combine_vartime(&points, &halves, WIDTH);
        if let Some(sum) = Jacobian::from_residues_vartime(&group, &sum) {
            return sum;
        }
    }

    let mut multiples = Vec::with_capacity(MULTIPLES * points.len());
    for point in points {
        let step = point.double();
        let odd_multiples = core::iter::successors(Some(point), |sum| Some(sum.add_vartime(&step)));
        multiples.extend(odd_multiples.take(MULTIPLES));
    }
    let mut table = Vec::with_capacity(2 * multiples.len());
    for row in Jacobian::batch_to_affine_vartime(&multiples).chunks(MULTIPLES) {
        table.extend(row.iter().copied().chain(row.iter().map(Affine::endomorphism)));
    }
    Jacobian::sum_entries_vartime(&table, &halves, WIDTH)
}
