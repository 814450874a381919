//! The group law, after Hisil, Wong, Carter and Dawson, "Twisted Edwards Curves Revisited".
//!
//! Each field addition is placed before a product that does not depend on it, so that the processor
//! can run the two at once.

use core::ops::Neg;

use tove_field::{Field, Mask};

use super::{EdwardsGroup, Endomorphism};
use crate::complete_addition::{Accumulator, Element, GeneratorTables};
use crate::scalar::Lattice;

/// A group element in extended coordinates: x = X/Z, y = Y/Z and xy = T/Z.
#[derive(Clone, Copy)]
pub struct Point<C: EdwardsGroup> {
    pub(super) x: C::Base,
    pub(super) y: C::Base,
    pub(super) t: C::Base,
    pub(super) z: C::Base,
}

/// A point as two fractions: x = E/G and y = H/F.
#[derive(Clone, Copy)]
pub struct Fractions<F> {
    pub(super) e: F,
    pub(super) f: F,
    pub(super) g: F,
    pub(super) h: F,
}

impl<C: EdwardsGroup> Element for Point<C> {
    type Base = C::Base;
    type Scalar = C::Scalar;
    type Sum = Fractions<C::Base>;
    type Accumulator = Self;

    const NEUTRAL: Self = Self::from_affine([C::Base::ZERO, C::Base::ONE, C::Base::ZERO]);
    const GENERATOR: Self = Self::from_affine(C::GENERATOR);
    const GLV: Option<&'static Lattice> = match C::ENDOMORPHISM {
        Some(endomorphism) => Some(endomorphism.lattice),
        None => None,
    };

    #[inline]
    fn tables() -> &'static GeneratorTables<C::Base, [C::Base; 3]> {
        C::tables()
    }

    /// (X, Y, dT, Z), or for a = −1, ((Y + X)/2, (Y − X)/2, dT, Z).
    #[inline(never)]
    fn row(&self) -> [C::Base; 4] {
        let Self { x, y, t, z } = *self;
        let (x, y) = if C::MINUS_A == 1 { ((y + x).halve(), (y - x).halve()) } else { (x, y) };
        [x, y, t * C::D, z]
    }

    #[inline(always)]
    fn negate_row_if(row: &mut [C::Base], condition: Mask) {
        if C::MINUS_A == 1 {
            [row[0], row[1]] = condition.select(&[row[1], row[0]], &[row[0], row[1]]);
        } else {
            row[0] = row[0].negate_if(condition);
        }
        row[2] = row[2].negate_if(condition);
    }

    /// E = X₁Y₂ + Y₁X₂, H = Y₁Y₂ − aX₁X₂ and G, F = Z₁Z₂ ± dT₁T₂. Costs 5M, one less if a = −1,
    /// and one less with an affine row.
    #[inline(always)]
    fn add_row<const N: usize>(&self, row: &[C::Base; N]) -> Self::Sum {
        let tt = self.t * row[2];
        let zz = row.get(3).map_or(self.z, |&z| self.z * z);
        if C::MINUS_A == 1 {
            let (sum, difference) = (self.y + self.x, self.y - self.x);
            let plus = sum * row[0];
            let (f, g) = (zz - tt, zz + tt);
            let minus = difference * row[1];
            return Fractions { e: plus - minus, f, g, h: plus + minus };
        }
        let xx = self.x * row[0];
        let (sums, rest) = ((self.x + self.y, row[0] + row[1]), xx.times(C::MINUS_A - 1));
        let both = xx + self.y * row[1];
        let (f, g, h) = (zz - tt, zz + tt, both + rest);
        Fractions { e: sums.0 * sums.1 - both, f, g, h }
    }

    /// Costs 4M.
    #[inline(always)]
    fn finish(&Fractions { e, f, g, h }: &Self::Sum) -> Self {
        Self { z: f * g, t: e * h, x: e * f, y: g * h }
    }

    /// Costs 5M + 3S.
    #[inline(never)]
    fn double(&self) -> Self {
        Self::finish(&Self::tangent(self.x, self.y, self.z))
    }

    /// Each doubling costs 4M + 3S, and the result 4M more.
    #[inline(always)]
    fn double_times(sum: &Self::Sum, count: usize) -> Self {
        let Fractions { mut e, mut f, mut g, mut h } = *sum;
        for _ in 0..count {
            Fractions { e, f, g, h } = Self::tangent(e * f, g * h, f * g);
        }
        Self::finish(&Fractions { e, f, g, h })
    }

    /// Costs 8M + 2S. At the neutral x would be 0/0; y is 1 there, because b² + 2b = 1.
    #[inline(never)]
    fn endomorphism(&self) -> Self {
        let Some(Endomorphism { b, c, .. }) = C::ENDOMORPHISM else {
            unreachable!("the curve has none")
        };
        let (yy, zz) = (self.y.square(), self.z.square());
        let bzz = b * zz;
        let g = self.x.is_zero().select(&C::Base::ONE, &(self.x * self.y));
        Self::finish(&Fractions { e: c * (zz - yy), f: yy - bzz, g, h: b * (yy + bzz) })
    }

    #[inline]
    fn combine_with_image(&self, parts: [&[u64; 4]; 2], bits: usize) -> Self {
        super::joint::combine(self, parts, bits)
    }

    /// All zeros, which is what a failed addition leaves, is not the neutral.
    #[inline]
    fn is_neutral(&self) -> Mask {
        self.x.is_zero() & self.y.equals(&self.z) & !self.z.is_zero()
    }
}

impl<C: EdwardsGroup> Accumulator for Point<C> {
    type Point = Self;
    type Entry = [C::Base; 3];
    const EMPTY: Self = Self::NEUTRAL;

    #[inline]
    fn add_entry(&mut self, entry: &Self::Entry, negative: Mask) {
        let mut row = *entry;
        Self::negate_row_if(&mut row, negative);
        *self = Self::finish(&self.add_row(&row));
    }

    #[inline]
    fn total(&self) -> Self {
        *self
    }
}

impl<C: EdwardsGroup> Point<C> {
    pub(super) const fn from_affine([x, y, t]: [C::Base; 3]) -> Self {
        Self { x, y, t, z: C::Base::ONE }
    }

    /// 2(x, y) = (2xy/(y² + ax²), (y² − ax²)/(2 − y² − ax²)), in 1M + 3S. This holds for every
    /// point whose double is not at infinity. Halving all four terms saves additions.
    #[inline(always)]
    fn tangent(x: C::Base, y: C::Base, z: C::Base) -> Fractions<C::Base> {
        const { assert!(C::MINUS_A % 2 == 1) };
        let (xx, yy) = (x.square(), y.square());
        let mut g = (yy - xx).halve();
        if C::MINUS_A > 1 {
            g -= xx.times(C::MINUS_A / 2);
        }
        let (zz, e) = (z.square(), x * y);
        Fractions { e, f: zz - g, g, h: yy - g }
    }

    /// (x, y).
    #[inline(never)]
    pub(crate) fn coordinates(&self) -> [C::Base; 2] {
        let inverse = self.z.invert();
        [self.x * inverse, self.y * inverse]
    }
}

impl<C: EdwardsGroup> Neg for Point<C> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: -self.x, t: -self.t, ..self }
    }
}
