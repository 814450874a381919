//! Tables of multiples that can be added like affine points, but are made without an inversion.
//!
//! Adding an affine point is cheaper than adding a Jacobian one. Jacobian points that share one z
//! are affine points of an isomorphic curve, so a whole multiplication can run on that curve.
//! Multiplying its result's z by the shared one brings the result back.

use tove_field::Field;

use super::jacobian::rescale;
use super::{Affine, Curve, Jacobian};

/// Points of which each is the one before plus a step.
pub(super) struct Chain<C: Curve> {
    /// The x and y of each, over a z of its own.
    points: Vec<Affine<C>>,
    /// The z of each after the first, divided by that of the one before.
    ratios: Vec<C::Base>,
    first_z: C::Base,
}

impl<C: Curve> Chain<C> {
    /// The x and y of P and of 2P, over the z that comes last.
    pub(super) fn with_double(point: &Jacobian<C>) -> (Affine<C>, Affine<C>, C::Base) {
        let (Jacobian { x, y, z }, yy) = (point.double(), point.y.square());
        (Affine { x: point.x * yy, y: yy.square() }, Affine { x, y }, z)
    }

    /// Starts with points over one z.
    pub(super) fn new(start: &[Affine<C>], z: C::Base, capacity: usize) -> Self {
        let (mut points, mut ratios) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        points.extend(start);
        ratios.resize(start.len() - 1, C::Base::ONE);
        Self { points, ratios, first_z: z }
    }

    /// Adds a step that has the last point's z, and leaves it with the z of the sum. Costs 4M + 2S
    /// (Meloni, "New Point Addition Formulae for ECC Applications"). If the two are equal or
    /// opposite, the shared z will be zero.
    #[inline(never)]
    pub(super) fn extend(&mut self, step: &mut Affine<C>) {
        let last = &self.points[self.points.len() - 1];
        let (run, rise) = (last.x - step.x, last.y - step.y);
        let (run2, rise2) = (run.square(), rise.square());
        let old_x = last.x * run2;
        step.x *= run2;
        step.y *= old_x - step.x;
        let x = rise2 - old_x - step.x;
        self.points.push(Affine { x, y: rise * (step.x - x) - step.y });
        self.ratios.push(run);
    }

    /// The points over one z, and that z.
    ///
    /// With a ≠ 0 the doubling formula holds on this curve only, so z is made 1. And ψ commutes
    /// with the isomorphism only if z is in the prime field, so `for_psi` makes it its own norm.
    #[inline(never)]
    pub(super) fn finish(self, for_psi: bool) -> (Vec<Affine<C>>, C::Base) {
        let Self { mut points, ratios: mut factors, first_z } = self;
        for index in (1..factors.len()).rev() {
            let later = factors[index];
            factors[index - 1] *= later;
        }
        let mut z = factors.first().map_or(first_z, |ratio| first_z * *ratio);

        let adjustment = if C::HAS_A {
            Some(z.invert())
        } else if for_psi {
            let conjugates = core::iter::successors(Some(z), |z| Some(C::frobenius(z)));
            conjugates.take(C::Base::DEGREE).skip(1).reduce(|product, z| product * z)
        } else {
            None
        };
        if let Some(adjustment) = adjustment {
            z *= adjustment;
            factors.iter_mut().for_each(|factor| *factor *= adjustment);
            factors.push(adjustment);
        }
        for (point, factor) in points.iter_mut().zip(&factors) {
            *point = rescale(point, factor);
        }
        (points, z)
    }
}
