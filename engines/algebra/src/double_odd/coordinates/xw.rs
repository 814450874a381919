//! Jacobian (x, w) coordinates: x = X/Z² and w = y/x = W/Z. The neutral is (0 : W : 0).
//!
//! A doubling is two isogenies of degree two, to the dual curve and back. Each of them is either ψ,
//! which lands in the r-torsion, or θ, which lands in the group. Only the last must be θ.

use core::marker::PhantomData;

use tove_field::{Field, Mask, PrimeField};

use super::super::point::Weighted;
use super::super::{DoubleOddGroup, Equation, Point, add_times};
use super::{Coordinates, cubic, times_half};
use crate::complete_addition::Element;

/// Elements are \[X, W, Z\].
pub struct Xw<C>(PhantomData<C>);

impl<C: DoubleOddGroup> Coordinates for Xw<C> {
    type Group = C;
    type Element = [C::Base; 3];
    const NEUTRAL: Self::Element = [C::Base::ZERO, C::Base::ONE, C::Base::ZERO];

    fn from_point(point: &Point<C>) -> Self::Element {
        let [x, w] = point.to_cubic();
        point.is_neutral().select(&Self::NEUTRAL, &[x, w, C::Base::ONE])
    }

    /// e = (2x + a − w²)/w².
    fn to_point(&[x, w, z]: &Self::Element) -> Point<C> {
        let e = add_times(x.double(), cubic::<C>().0, z.square()) - w.square();
        Point::finish(&Weighted { e, j: z, w })
    }

    #[inline(always)]
    fn negate_if(&[x, w, z]: &Self::Element, condition: Mask) -> Self::Element {
        [x, w.negate_if(condition), z]
    }

    /// Costs 8M + 6S. The formula fails only if a summand is the neutral, and then the other is
    /// chosen.
    #[inline(never)]
    fn add(p @ &[x1, w1, z1]: &Self::Element, q @ &[x2, w2, z2]: &Self::Element) -> Self::Element {
        let (a, b2) = cubic::<C>();
        let (zz1, zz2) = (z1.square(), z2.square());
        let zz = ((z1 + z2).square() - zz1 - zz2).halve();
        let (xx, ww, zzzz) = (x1 * x2, w1 * w2, zz.square());
        let wz = (w1 + z1) * (w2 + z2) - ww - zz;
        let xz = (x1 + zz1) * (x2 + zz2) - xx - zzzz;
        let bz = times_half(zzzz, b2);
        let sum = [
            times_half(xx * wz.square().square(), b2),
            -add_times(add_times(ww, a, zz) * (xx + bz), b2, zz * xz),
            wz * (xx - bz),
        ];
        z1.is_zero().select(q, &z2.is_zero().select(p, &sum))
    }

    /// Costs n(1M + 5S) + 1S if a = 0, and n(2M + 4S) otherwise.
    #[inline(never)]
    fn double_times(p: &Self::Element, count: usize) -> Self::Element {
        match C::SHAPE {
            Equation::E { .. } => {
                let [x, w, z] = (1..count).fold(*p, |p, _| psi_twice(&p));
                let ww = w.square();
                theta_back::<C>(&[ww.square(), ww - x.double(), w * z])
            }
            Equation::S => (0..count).fold(*p, |p, _| double_on_s(&p)),
        }
    }
}

/// ψ and ψ again on a curve with a = 0, in 1M + 5S: the double, but for the point of order two.
#[inline(never)]
pub(super) fn psi_twice<F: PrimeField>(&[x, w, z]: &[F; 3]) -> [F; 3] {
    let ww = w.square();
    let dual = ww - x.double();
    let squared = dual.square();
    [squared.square(), squared - ww.square().double(), ((w + dual).square() - ww - squared) * z]
}

/// θ from the dual curve in 3S, as x = X/Z and u = U/T.
#[inline(never)]
pub(super) fn theta_to_fractions<C: DoubleOddGroup>(&[x, w, z]: &[C::Base; 3]) -> [C::Base; 4] {
    let ((a, b2), ww, zz) = (cubic::<C>(), w.square(), z.square());
    [zz.times(2 * b2), ww, (w + z).square() - ww - zz, add_times(x, -a, zz).double() - ww]
}

/// The same in Jacobian coordinates, in 4S. There X = 16b·Z⁴, which is (4b·Z²)²/b.
#[inline(always)]
pub(super) fn theta_back<C: DoubleOddGroup>(dual: &[C::Base; 3]) -> [C::Base; 3] {
    let [x, _, u, t] = theta_to_fractions::<C>(dual);
    [times_half(x.square(), 4 / cubic::<C>().1), t, u]
}

/// The double on y² = x(x² − x + 1/2), in 2M + 4S.
#[inline(never)]
pub(super) fn double_on_s<F: PrimeField>(p: &[F; 3]) -> [F; 3] {
    let [x, _, z, w] = start_double_on_s(p);
    [x.square().double(), w, z]
}

/// The double as x = X/R² and u = U/T, in 2M + 3S. It returns \[X, R, U, T\].
#[inline(always)]
pub(super) fn start_double_on_s<F: PrimeField>(&[x, w, z]: &[F; 3]) -> [F; 4] {
    let wz = w * z;
    let (twice, squares) = (wz.square().double(), (w + z).square() - wz.double());
    let root = x.double() - squares;
    [twice, root, wz.double() * root, twice - squares.square()]
}
