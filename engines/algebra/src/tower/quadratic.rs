//! Extensions of degree two.

use bytemuck::{Pod, Zeroable};
use tove_field::{Field, Mask};

use super::coefficientwise::{each_coefficient, field_items, linear, operators};
use super::{Linear, NonResidue, Step, TowerField, local, pow_shifted_modulus, times_n, written};

/// a + bg, where g² = n.
#[derive(Pod, Zeroable)]
#[repr(transparent)]
pub struct Quadratic<S>(pub [S::Base; 2])
where
    S: Step;

/// A [`Quadratic`] with unreduced coefficients.
#[derive(Pod, Zeroable)]
#[repr(transparent)]
pub struct WideQuadratic<S>(pub(crate) [<S::Base as TowerField>::Wide; 2])
where
    S: Step;

linear!(Quadratic, [0 1], 1, [1 0]);
linear!(WideQuadratic, [0 1], 1, [1 0]);
operators!(Quadratic);

impl<S: Step> Quadratic<S> {
    /// Whether this is Fp[i], where i² = −1 and so p ≡ 3 mod 4.
    const IS_COMPLEX: bool =
        S::Base::DEGREE == 1 && matches!(S::NON_RESIDUE, NonResidue::Integer(-1));

    /// a − bg.
    #[inline(always)]
    pub(crate) fn conjugate(&self) -> Self {
        Self([self.0[0], -self.0[1]])
    }

    /// The product with the conjugate, a² − nb².
    #[inline(never)]
    pub(crate) fn norm(&self) -> S::Base {
        let [a, b] = &self.0;
        a.square() - times_n::<S>(&b.square())
    }

    #[inline(always)]
    fn conjugate_times(&self, factor: &S::Base) -> Self {
        Self([self.0[0] * *factor, -(self.0[1] * *factor)])
    }
}

impl<S: Step> Field for Quadratic<S> {
    const DEGREE: usize = 2 * S::Base::DEGREE;
    const ZERO: Self = Self([S::Base::ZERO; 2]);
    const ONE: Self = Self([S::Base::ONE, S::Base::ZERO]);

    field_items!(0 1);

    #[inline(never)]
    fn invert(&self) -> Self {
        self.conjugate_times(&self.norm().invert())
    }

    #[inline(never)]
    fn invert_vartime(&self) -> Self {
        self.conjugate_times(&self.norm().invert_vartime())
    }

    /// A root x + yg has 2xy = b, and δ = (a + √norm)/2 is either x² or ny².
    #[inline(never)]
    fn sqrt(&self) -> (Self, Mask) {
        let [a, b] = self.0;
        let delta = b.is_zero().select(&a, &(a + self.norm().sqrt().0).halve());
        let root = if Self::IS_COMPLEX {
            // t² = ±δ, and c = ±1/t with the same sign.
            let c = pow_shifted_modulus(&delta, 2);
            let (t, other) = (delta * c, (b * c).halve());
            t.square().equals(&delta).select(&Self([t, other]), &Self([-other, t]))
        } else {
            // t is x, or else ny.
            let is_x = delta.is_square();
            let t = is_x.select(&delta, &times_n::<S>(&delta)).sqrt().0;
            let c = t.invert();
            let other = (b * c).halve();
            is_x.select(&Self([t, other]), &Self([times_n::<S>(&other), delta * c]))
        };
        (root, root.square().equals(self))
    }

    fn is_square(&self) -> Mask {
        self.norm().is_square()
    }

    fn is_square_vartime(&self) -> bool {
        self.norm().is_square_vartime()
    }
}

impl<S: Step> TowerField for Quadratic<S> {
    type Wide = WideQuadratic<S>;

    each_coefficient!(0 1);

    #[inline(always)]
    fn mul_wide(&self, other: &Self, out: &mut Self::Wide) {
        S::Base::mul_pairs::<S>(&self.0, &other.0, &mut out.0);
    }

    #[inline(always)]
    fn square_wide(&self, out: &mut Self::Wide) {
        self.0[0].square_pair::<S>(&self.0[1], &mut out.0);
    }

    #[inline(never)]
    fn squared(&self, out: &mut Self) {
        self.0[0].square_pair_reduced::<S>(&self.0[1], &mut out.0);
    }

    #[inline]
    fn frobenius(&self) -> Self {
        match S::Base::DEGREE {
            1 => self.conjugate(),
            _ => Self([self.0[0].frobenius(), self.0[1].frobenius() * S::FROBENIUS[0]]),
        }
    }
}

/// ad + bc in one product, given ac and bd.
#[inline(always)]
pub(crate) fn cross_terms<F: TowerField>(
    [a, b]: [&F; 2],
    [c, d]: [&F; 2],
    [ac, bd]: [&F::Wide; 2],
    out: &mut F::Wide,
) {
    local!(x = a.plus_loose(b), y = c.plus_loose(d), all = x.mul_wide(y));
    all.minus_both(ac, bd, out);
}

/// Karatsuba's method: 3M.
#[inline(never)]
pub(super) fn karatsuba<S: Step, F: TowerField>(
    [a, b]: &[F; 2],
    [c, d]: &[F; 2],
    [even, odd]: &mut [F::Wide; 2],
) {
    local!(ac = a.mul_wide(c), bd = b.mul_wide(d));
    ac.plus_n_times::<S>(bd, even);
    cross_terms([a, b], [c, d], [ac, bd], odd);
}

/// (a + bg)²: 3S over a quadratic floor, where a square takes two thirds of a product, and
/// otherwise 2M, from (a + b)(a + nb) = a² + nb² + (1 + n)ab.
#[inline(never)]
pub(super) fn square<S: Step, F: TowerField>(a: &F, b: &F, [even, odd]: &mut [F::Wide; 2]) {
    if const { F::DEGREE > 1 && F::DEGREE.is_power_of_two() } {
        local!(sum = a.plus(b), aa = a.square_wide(), bb = b.square_wide());
        local!(all = sum.square_wide());
        aa.plus_n_times::<S>(bb, even);
        all.minus_both(aa, bb, odd);
    } else {
        local!(x = a.plus_loose(b), y = a.plus_n_times_loose::<S>(b));
        local!(ab = a.mul_wide(b), all = x.mul_wide(y));
        if let NonResidue::Integer(n) = const { S::NON_RESIDUE } {
            all.plus_scaled(ab, -1 - n, even);
        } else {
            local!(excess = ab.plus_n_times::<S>(ab));
            all.minus(excess, even);
        }
        ab.plus(ab, odd);
    }
}
