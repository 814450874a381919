//! The group law.
//!
//! Points are kept as fractions, so that no step needs an inversion. An addition takes extended
//! coordinates and gives weighted ones, in which doubling is cheapest.

use core::ops::Neg;

use tove_field::{Field, Mask};

use super::accumulator::Fractional;
use super::{DoubleOddGroup, Equation, add_times, quartic};
use crate::complete_addition::{Element, GeneratorTables};
use crate::scalar::Lattice;

/// A group element in extended coordinates: e = E/Z, u = U/Z and u² = T/Z, with Z ≠ 0.
#[derive(Clone, Copy)]
pub struct Point<C: DoubleOddGroup> {
    pub(super) e: C::Base,
    pub(super) u: C::Base,
    pub(super) t: C::Base,
    pub(super) z: C::Base,
}

/// A group element in weighted coordinates: e = E/W² and u = J/W, with W ≠ 0.
#[derive(Clone, Copy)]
pub struct Weighted<F> {
    pub(super) e: F,
    pub(super) j: F,
    pub(super) w: F,
}

impl<C: DoubleOddGroup> Element for Point<C> {
    type Base = C::Base;
    type Scalar = C::Scalar;
    type Sum = Weighted<C::Base>;
    type Accumulator = Fractional<C>;

    const NEUTRAL: Self = Self::from_affine([C::Base::ONE, C::Base::ZERO, C::Base::ZERO]);
    const GENERATOR: Self = Self::from_affine(C::GENERATOR);
    const GLV: Option<&'static Lattice> = match C::SHAPE {
        Equation::E { lattice, .. } => Some(lattice),
        Equation::S => None,
    };

    #[inline]
    fn tables() -> &'static GeneratorTables<C::Base, [C::Base; 2]> {
        C::tables()
    }

    #[inline]
    fn row(&self) -> [C::Base; 4] {
        [self.e, self.u, self.t, self.z]
    }

    #[inline(always)]
    fn negate_row_if(row: &mut [C::Base], condition: Mask) {
        row[1] = row[1].negate_if(condition);
    }

    /// Costs 8M, or 7M with an affine row, and is complete:
    ///
    /// E = (Z₁Z₂ + B·T₁T₂)(E₁E₂ + A·U₁U₂) + 2B·U₁U₂(T₁Z₂ + T₂Z₁),
    /// J = E₁U₂ + E₂U₁ and W = Z₁Z₂ − B·T₁T₂.
    #[inline(never)]
    fn add_row<const N: usize>(&self, row: &[C::Base; N]) -> Self::Sum {
        let (a, b) = quartic::<C>();
        let (ee, uu, tt) = (self.e * row[0], self.u * row[1], self.t * row[2]);
        let (zz, tz) = match row.get(3) {
            Some(&z) => {
                let zz = self.z * z;
                (zz, (self.t + self.z) * (row[2] + z) - (tt + zz))
            }
            None => (self.z, self.z * row[2] + self.t),
        };
        let (btt, both) = (tt.times(b.abs()), ee + uu);
        let j = (self.e + self.u) * (row[0] + row[1]) - both;
        let (plus, w) = (add_times(zz, b.signum(), btt), add_times(zz, -b.signum(), btt));
        let second = uu.times(2 * b.abs()) * tz;
        let first = plus * if a == 0 { ee } else { add_times(both, a - 1, uu) };
        Weighted { e: add_times(first, b.signum(), second), j, w }
    }

    /// Costs 1M + 2S.
    #[inline(never)]
    fn finish(&Weighted { e, j, w }: &Self::Sum) -> Self {
        Self { e, u: j * w, t: j.square(), z: w.square() }
    }

    /// Costs 2M + 6S: J′ = 2EU, W′ = Z² − B·T² and E′ = 2E⁴ − W′² + aJ′².
    #[inline(never)]
    fn double(&self) -> Self {
        let (a, b) = quartic::<C>();
        let (ee, j) = (self.e.square(), (self.e * self.u).double());
        let w = add_times(self.z.square(), -b, self.t.square());
        let (t, eeee, z, u) = (j.square(), ee.square(), w.square(), j * w);
        Self { e: add_times(eeee.double() - z, -a / 2, t), u, t, z }
    }

    /// Each doubling costs 2M + 4S. Both shapes have J′ = 2EJW, and use the equation to shorten
    /// the rest.
    #[inline(never)]
    fn double_times(sum: &Self::Sum, count: usize) -> Self {
        let Weighted { mut e, mut j, mut w } = *sum;
        match C::SHAPE {
            // W′ = 2W⁴ − E² and E′ = 2E⁴ − W′². J takes all its factors 2 at once.
            Equation::E { .. } => {
                let mut ww = w.square();
                j = (0..count / 30).fold(j.times(1 << (count % 30)), |j, _| j.times(1 << 30));
                for _ in 0..count {
                    let (wwww, ee, u) = (ww.square(), e.square(), j * w);
                    w = wwww.double() - ee;
                    let eeee = ee.square();
                    ww = w.square();
                    j = u * e;
                    e = eeee.double() - ww;
                }
                Self { e, u: j * w, t: j.square(), z: ww }
            }
            // With U = JW and N = J² + W²: W′ = 2U² − N² and E′ = 16U⁴ − N′. The loop keeps 2U.
            Equation::S => {
                let (u, mixed) = (j * w, (j + w).square());
                let mut u2 = u.double();
                let mut n = mixed - u2;
                for left in (0..count).rev() {
                    let (uu4, nn) = (u2.square(), n.square());
                    j = u2 * e;
                    w = uu4.halve() - nn;
                    e = uu4.square();
                    if left > 0 {
                        let (u, mixed) = (j * w, (j + w).square());
                        u2 = u.double();
                        n = mixed - u2;
                        e -= n;
                    }
                }
                let (t, z, u) = (j.square(), w.square(), j * w);
                Self { e: e - t - z, u, t, z }
            }
        }
    }

    #[inline(never)]
    fn endomorphism(&self) -> Self {
        let Equation::E { beta, .. } = C::SHAPE else { unreachable!("the curve has none") };
        Self { u: self.u * beta, t: -self.t, ..*self }
    }

    #[inline]
    fn is_neutral(&self) -> Mask {
        self.u.is_zero()
    }
}

impl<C: DoubleOddGroup> Point<C> {
    pub(super) const fn from_affine([e, u, t]: [C::Base; 3]) -> Self {
        Self { e, u, t, z: C::Base::ONE }
    }
}

impl<C: DoubleOddGroup> Neg for Point<C> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { u: -self.u, ..self }
    }
}
