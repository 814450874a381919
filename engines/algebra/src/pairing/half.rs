//! The subfield of index two in the target field, and products with lines.

use core::mem::MaybeUninit;

use tove_field::{Field, scratch};

use super::cyclotomic;
use super::formulas::LineShape;
use crate::tower::{Cubic, Linear, Quadratic, Step, TowerField, WideCubic, cross_terms, local};

/// The field E of G2, under a half `H`.
type Below<H> = <<H as Half>::Step as Step>::Base;

/// E\[v\], where v³ = ξ on a sextic twist and v² = ξ on a quartic one.
pub trait Half: TowerField {
    /// The step up from E.
    type Step: Step;
    /// The degree over E.
    const LENGTH: usize;

    /// self·a.
    fn mul_by_constant(&self, a: &Below<Self>, out: &mut Self::Wide);

    /// self·av.
    fn mul_by_monomial(&self, a: &Below<Self>, out: &mut Self::Wide);

    /// self·(a + bv).
    fn mul_by_linear(&self, a: &Below<Self>, b: &Below<Self>, out: &mut Self::Wide);

    /// Squares an element of the cyclotomic subgroup.
    fn cyclotomic_square<T: Step<Base = Self>>(z: &mut Quadratic<T>);

    /// Squares an element of the cyclotomic subgroup again and again, and stores it in the next
    /// of `powers` after each of the `runs`.
    fn cyclotomic_powers<T: Step<Base = Self>>(
        z: &Quadratic<T>,
        runs: &[u16],
        powers: &mut [Quadratic<T>],
    ) {
        let mut z = *z;
        for (run, power) in runs.iter().zip(powers) {
            (0..*run).for_each(|_| Self::cyclotomic_square(&mut z));
            *power = z;
        }
    }
}

impl<S: Step> Half for Cubic<S> {
    type Step = S;
    const LENGTH: usize = 3;

    #[inline(always)]
    fn mul_by_constant(&self, a: &S::Base, out: &mut Self::Wide) {
        self.0.iter().zip(&mut out.0).for_each(|(x, out)| x.mul_wide(a, out));
    }

    #[inline(always)]
    fn mul_by_monomial(&self, a: &S::Base, WideCubic([c0, c1, c2]): &mut Self::Wide) {
        local!(na = a.times_n::<S>());
        self.0[0].mul_wide(a, c1);
        self.0[1].mul_wide(a, c2);
        self.0[2].mul_wide(na, c0);
    }

    /// 5M.
    #[inline(never)]
    fn mul_by_linear(&self, a: &S::Base, b: &S::Base, WideCubic([c0, c1, c2]): &mut Self::Wide) {
        let [x, y, z] = &self.0;
        local!(xa = x.mul_wide(a), zb = z.mul_wide(b));
        xa.plus_n_times::<S>(zb, c0);
        local!(yb = y.mul_wide(b), za = z.mul_wide(a));
        za.plus(yb, c2);
        cross_terms([x, y], [a, b], [xa, yb], c1);
    }

    #[inline(always)]
    fn cyclotomic_square<T: Step<Base = Self>>(z: &mut Quadratic<T>) {
        cyclotomic::square(z);
    }

    #[inline(always)]
    fn cyclotomic_powers<T: Step<Base = Self>>(
        z: &Quadratic<T>,
        runs: &[u16],
        powers: &mut [Quadratic<T>],
    ) {
        cyclotomic::compressed_powers(z, runs, powers);
    }
}

impl<S: Step> Half for Quadratic<S> {
    type Step = S;
    const LENGTH: usize = 2;

    #[inline(always)]
    fn mul_by_constant(&self, a: &S::Base, out: &mut Self::Wide) {
        self.0.iter().zip(&mut out.0).for_each(|(x, out)| x.mul_wide(a, out));
    }

    #[inline(always)]
    fn mul_by_monomial(&self, a: &S::Base, out: &mut Self::Wide) {
        local!(shifted = self.shifted());
        shifted.mul_by_constant(a, out);
    }

    #[inline(always)]
    fn mul_by_linear(&self, a: &S::Base, b: &S::Base, out: &mut Self::Wide) {
        self.mul_wide(&Self([*a, *b]), out);
    }

    /// Two squares, since a + bw has the norm a² − vb² = 1.
    #[inline(never)]
    fn cyclotomic_square<T: Step<Base = Self>>(Quadratic([a, b]): &mut Quadratic<T>) {
        let one = &Self::ONE;
        local!(sum = a.plus(b), all = sum.squared(), bb = b.squared());
        local!(aa = one.plus_shifted(bb, 0));
        aa.plus_shifted(bb, 0, a);
        all.minus_both(aa, bb, b);
    }
}

/// Multiplies f by a line, by Karatsuba's method: 13M on a sextic twist.
#[inline(never)]
pub(super) fn mul_by_line<H: Half>(
    [f0, f1]: &mut [H; 2],
    [y, x, c]: [&Below<H>; 3],
    shape: LineShape,
) {
    let mut slot = MaybeUninit::uninit();
    let [low, high, all] = scratch::<[H::Wide; 3]>(&mut slot);
    local!(sum = f0.plus_loose(f1), xy = x.plus(y));
    if shape == LineShape::YFirst {
        f0.mul_by_constant(y, low);
        f1.mul_by_linear(x, c, high);
        sum.mul_by_linear(xy, c, all);
    } else {
        f0.mul_by_linear(c, x, low);
        f1.mul_by_monomial(y, high);
        sum.mul_by_linear(c, xy, all);
    }
    local!(even = low.plus_shifted(high, 0), odd = all.minus_both(low, high));
    H::reduce(even, f0);
    H::reduce(odd, f1);
}

/// Multiplies f by a line whose y is 1: 10M on a sextic twist.
#[inline(never)]
pub(super) fn mul_by_monic_line<H: Half>(
    [f0, f1]: &mut [H; 2],
    [x, c]: [&Below<H>; 2],
    shape: LineShape,
) {
    let (a, b) = if shape == LineShape::YFirst { (x, c) } else { (c, x) };
    local!(wide = f0.mul_by_linear(a, b), g0 = H::reduce(wide));
    local!(wide = f1.mul_by_linear(a, b), g1 = H::reduce(wide));
    if shape == LineShape::YFirst {
        let old = [*f0, *f1];
        old[0].plus_shifted(g1, 0, f0);
        old[1].plus(g0, f1);
    } else {
        local!(shifted = f1.shifted());
        g1.plus_shifted(f0, 0, f1);
        g0.plus_shifted(shifted, 0, f0);
    }
}
