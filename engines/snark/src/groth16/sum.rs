//! One of a proof's four sums, over points that are read piece by piece.
//!
//! Most values in a real witness are 0 or 1, and many of a key's points are the identity. So terms that
//! are zero are skipped, points with the scalar 1 are just added, and only the rest go into an MSM.

use tove_algebra::msm::{Buckets, Coordinates, Term, Threads, msm_vartime, sum_buckets_vartime};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::Field;

use super::{Fault, Part};

/// The points that are read at once, which stay in the cache.
const PIECE: usize = 1 << 10;
/// Points with the scalar 1 are added up this many at a time, which is enough to fill the lanes.
const ONES: usize = 1 << 14;

/// Fills the words from a position in a list of points, as [`Coordinates`] lie in memory.
pub(super) type Reader<'a> = &'a (dyn Fn(Part, usize, &mut [u64]) -> Result<(), Fault> + Sync);

/// Calls `visit` with each piece of the first `count` points, and the index of its first.
pub(super) fn for_each_piece<C: Curve>(
    read: Reader,
    part: Part,
    count: usize,
    mut visit: impl FnMut(usize, &[Coordinates<C>]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut buffer = vec![[C::Base::ZERO; 2]; PIECE.min(count)];
    for start in (0..count).step_by(PIECE) {
        let piece = &mut buffer[..PIECE.min(count - start)];
        read(part, start * (size_of::<Coordinates<C>>() / 8), bytemuck::cast_slice_mut(piece))?;
        visit(start, piece)?;
    }
    Ok(())
}

/// Σ scalar·point, holding about `most_terms` terms at a time.
#[inline(never)]
pub(super) fn sum_vartime<C: Curve>(
    read: Reader,
    part: Part,
    scalars: &[C::Scalar],
    most_terms: usize,
) -> Result<Jacobian<C>, Fault> {
    let count = scalars.len();
    let slab = count.div_ceil(count.div_ceil(most_terms).max(1));
    let room = count.min(slab + PIECE);
    let (mut points, mut factors) = (Vec::with_capacity(room), Vec::with_capacity(room));
    let (mut sum, mut ones) = (Jacobian::IDENTITY, Vec::new());
    for_each_piece::<C>(read, part, count, |start, piece| {
        for (point, scalar) in piece.iter().zip(&scalars[start..]) {
            if *scalar == C::Scalar::ZERO || point[1] == C::Base::ZERO {
                continue;
            } else if *scalar == C::Scalar::ONE {
                ones.push(*point);
            } else {
                points.push(Affine::<C>::from(*point));
                factors.push(*scalar);
            }
        }
        let is_last = start + piece.len() == count;
        if ones.len() >= ONES || is_last {
            let total = sum_buckets_vartime::<C>(&ones, &one_bucket(ones.len()), Threads::All);
            sum = sum.add_affine_vartime(&total[0].into());
            ones.clear();
        }
        if points.len() >= slab || is_last {
            sum = sum.add_vartime(&msm_vartime(&points, &factors));
            points.clear();
            factors.clear();
        }
        Ok(())
    })?;
    Ok(sum)
}

fn one_bucket(terms: usize) -> Buckets {
    let placed: Vec<_> = (0..terms).map(|index| (0, Term::new(index, false))).collect();
    Buckets::sort_vartime(1, &placed)
}
