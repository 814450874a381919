//! Sums of affine points in (x, u) coordinates, which save two squarings on each addition and a
//! third of each table entry, but are slow to double.

use tove_field::{Field, Mask};

use super::point::Weighted;
use super::{DoubleOddGroup, Equation, Point, add_times, quartic};
use crate::complete_addition::{Accumulator, Element};

/// x = X/Z and u = U/T, in the form of the element whose x is zero or not a square.
pub struct Fractional<C: DoubleOddGroup> {
    pub(super) x: C::Base,
    pub(super) z: C::Base,
    pub(super) u: C::Base,
    pub(super) t: C::Base,
}

impl<C: DoubleOddGroup> Accumulator for Fractional<C> {
    type Point = Point<C>;
    type Entry = [C::Base; 2];
    const EMPTY: Self =
        Self { x: C::Base::ZERO, z: C::Base::ONE, u: C::Base::ZERO, t: C::Base::ONE };

    /// Costs 8M and is complete. With S = X + xZ, P = xX + bZ and V = uU:
    ///
    /// X′ = b(S(T + aV) + 2VP), U′ = (U + uT)(bZ − xX) and T′, Z′ = TP ± V(2bS + aP).
    #[inline(never)]
    fn add_entry(&mut self, &[x2, u2]: &Self::Entry, negative: Mask) {
        let Self { x, z, u, t } = *self;
        let (xx, s) = (x * x2, x + z * x2);
        let u2 = u2.negate_if(negative);
        let (v, sum) = (u * u2, u + t * u2);
        *self = match C::SHAPE {
            // Here U′ and T′ are both negated.
            Equation::E { .. } => {
                let (z2, v2) = (z.double(), v.double());
                let p = xx - z2;
                let (vs2, tp, mixed) = (v2 * s, t * p, (t + v2) * (s + p));
                let (u, known) = (sum * (xx + z2), tp + vs2);
                Self { x: (known - mixed).double(), z: known + vs2, u, t: vs2.double() - tp }
            }
            Equation::S => {
                let half_z = z.halve();
                let p = xx + half_z;
                let difference = s - p;
                let (tp, vd, mixed) = (t * p, v * difference, (t - v) * (difference - p));
                Self { u: sum * (half_z - xx), x: mixed.halve() + tp, z: tp - vd, t: tp + vd }
            }
        };
    }

    /// e = (2x + a)u² − 1.
    #[inline(never)]
    fn total(&self) -> Point<C> {
        let (j, w) = (self.u * self.z, self.t * self.z);
        let e = add_times(self.x.double(), -quartic::<C>().0 / 2, self.z) * self.u * j - w.square();
        Point::finish(&Weighted { e, j, w })
    }
}
