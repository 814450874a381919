//! Fractional (x, u) coordinates: x = X/Z and u = x/y = U/T, with ZT ≠ 0. The neutral has X = U = 0.

use core::marker::PhantomData;

use tove_field::{Field, Mask};

use super::super::accumulator::Fractional;
use super::super::{DoubleOddGroup, Equation, Point, add_times, quartic};
use super::xw::{double_on_s, psi_twice, start_double_on_s, theta_back, theta_to_fractions};
use super::{Coordinates, cubic, times_half};
use crate::complete_addition::{Accumulator, Element};

/// Elements are \[X, Z, U, T\].
pub struct Xu<C>(PhantomData<C>);

impl<C: DoubleOddGroup> Coordinates for Xu<C> {
    type Group = C;
    type Element = [C::Base; 4];
    const NEUTRAL: Self::Element = [C::Base::ZERO, C::Base::ONE, C::Base::ZERO, C::Base::ONE];

    fn from_point(point: &Point<C>) -> Self::Element {
        let [x, w] = point.to_cubic();
        point.is_neutral().select(&Self::NEUTRAL, &[x, C::Base::ONE, C::Base::ONE, w])
    }

    fn to_point(&[x, z, u, t]: &Self::Element) -> Point<C> {
        Fractional::<C> { x, z, u, t }.total()
    }

    #[inline(always)]
    fn negate_if(&[x, z, u, t]: &Self::Element, condition: Mask) -> Self::Element {
        [x, z, u.negate_if(condition), t]
    }

    /// Costs 10M. The constants α = (4b − a²)/(2b − a) and β = (a − 2)/(2b − a) let one product
    /// give X.
    #[inline(never)]
    fn add(&[x1, z1, u1, t1]: &Self::Element, &[x2, z2, u2, t2]: &Self::Element) -> Self::Element {
        let (a, b2) = cubic::<C>();
        let [alpha2, beta2] = [2 * b2 - a * a, a - 2].map(|numerator| 2 * numerator / (b2 - a));
        let (xx, zz, uu, tt) = (x1 * x2, z1 * z2, u1 * u2, t1 * t2);
        let xz = (x1 + z1) * (x2 + z2) - xx - zz;
        let ut = (u1 + t1) * (u2 + t2) - uu - tt;
        let bzz = times_half(zz, b2);
        let plus = xx + bzz;
        let (even, odd) = (tt * plus, uu * add_times(xz.times(b2), a, plus));
        let mixed = (tt + times_half(uu, alpha2)) * (xz + plus);
        let x = times_half(mixed - even + times_half(odd, beta2), b2);
        [x, even - odd, ut * (bzz - xx), even + odd]
    }

    /// One doubling costs 3M + 6S. A longer run goes through (x, w) coordinates, and costs
    /// n(1M + 5S) + 3M if a = 0, and n(2M + 4S) + 2M + 2S otherwise.
    #[inline(never)]
    fn double_times(p @ &[x, z, u, t]: &Self::Element, count: usize) -> Self::Element {
        if count == 1 {
            return double::<C>(p);
        }
        // ψ to the dual curve, in 4M + 2S.
        let zt = z * t;
        let ztt = zt * t;
        let w = ztt - add_times(x.double(), cubic::<C>().0, z) * u.square();
        let dual = [ztt.square(), w, zt * u];
        match C::SHAPE {
            Equation::E { .. } => {
                theta_to_fractions::<C>(&(1..count).fold(dual, |p, _| psi_twice(&p)))
            }
            Equation::S => {
                let half = (2..count).fold(theta_back::<C>(&dual), |p, _| double_on_s(&p));
                let [x, root, u, t] = start_double_on_s(&half);
                [x, root.square(), u, t]
            }
        }
    }
}

/// θ to the dual curve and back.
#[inline(never)]
fn double<C: DoubleOddGroup>(&[x, z, u, t]: &[C::Base; 4]) -> [C::Base; 4] {
    let ((a, b2), discriminant) = (cubic::<C>(), quartic::<C>().1);
    let (xx, zz) = (x.square(), z.square());
    let (xz, bzz) = (((x + z).square() - xx - zz).halve(), times_half(zz, b2));
    let (x, z) = (xz.times(discriminant), add_times(xx + bzz, a, xz));
    let u = ((xx - bzz) * z * u).times(2 * discriminant);
    let (xx, zz) = (x.square(), z.square());
    let (xz2, bzz) = ((x + z).square() - xx - zz, zz.times(discriminant));
    [xz2.times(b2), add_times(xx + bzz, -a, xz2), u, (xx - bzz) * t]
}
