//! Extensions of degree three.

use bytemuck::{Pod, Zeroable};
use tove_field::{Field, Mask};

use super::coefficientwise::{each_coefficient, field_items, linear, operators};
use super::{
    Linear, NonResidue, Step, TowerField, cross_terms, local, pow_shifted_modulus, times_n, written,
};

/// a + bg + cg², where g³ = n.
#[derive(Pod, Zeroable)]
#[repr(transparent)]
pub struct Cubic<S>(pub [S::Base; 3])
where
    S: Step;

/// A [`Cubic`] with unreduced coefficients.
#[derive(Pod, Zeroable)]
#[repr(transparent)]
pub struct WideCubic<S>(pub(crate) [<S::Base as TowerField>::Wide; 3])
where
    S: Step;

linear!(Cubic, [0 1 2], 2, [1 0, 2 1]);
linear!(WideCubic, [0 1 2], 2, [1 0, 2 1]);
operators!(Cubic);

impl<S: Step> Cubic<S> {
    /// The product of the two other conjugates, and that of all three, which is the norm.
    #[inline(never)]
    fn adjugate_and_norm(&self) -> (Self, S::Base) {
        let [a, b, c] = self.0;
        let x = a.square() - times_n::<S>(&(b * c));
        let y = times_n::<S>(&c.square()) - a * b;
        let z = b.square() - a * c;
        (Self([x, y, z]), a * x + times_n::<S>(&(c * y + b * z)))
    }

    #[inline(never)]
    fn times_base(&self, factor: &S::Base) -> Self {
        Self(self.0.map(|coefficient| coefficient * *factor))
    }
}

impl<S: Step> Field for Cubic<S> {
    const DEGREE: usize = 3 * S::Base::DEGREE;
    const ZERO: Self = Self([S::Base::ZERO; 3]);
    const ONE: Self = Self([S::Base::ONE, S::Base::ZERO, S::Base::ZERO]);

    field_items!(0 1 2);

    fn invert(&self) -> Self {
        let (adjugate, norm) = self.adjugate_and_norm();
        adjugate.times_base(&norm.invert())
    }

    fn invert_vartime(&self) -> Self {
        let (adjugate, norm) = self.adjugate_and_norm();
        adjugate.times_base(&norm.invert_vartime())
    }

    /// Over a floor of q elements the norm is x^(1 + q + q²), so the square of x^(1 + q(q + 1)/2)
    /// is x times its norm, which leaves a root to take in the floor below.
    #[inline(never)]
    fn sqrt(&self) -> (Self, Mask) {
        // (q + 1)/2 = 1 + (p − 1)/2 · (1 + p + p² + …)
        let (mut power, mut conjugate) = (*self, pow_shifted_modulus(self, 1));
        for _ in 0..S::Base::DEGREE {
            power *= conjugate;
            conjugate = conjugate.frobenius();
        }
        let power = (0..S::Base::DEGREE).fold(power, |power, _| power.frobenius());
        let (root_of_norm, exists) = self.adjugate_and_norm().1.sqrt();
        ((*self * power).times_base(&root_of_norm.invert()), exists)
    }

    fn is_square(&self) -> Mask {
        self.adjugate_and_norm().1.is_square()
    }

    fn is_square_vartime(&self) -> bool {
        self.adjugate_and_norm().1.is_square_vartime()
    }
}

impl<S: Step> TowerField for Cubic<S> {
    type Wide = WideCubic<S>;

    each_coefficient!(0 1 2);

    /// Karatsuba's method: 6M.
    #[inline(never)]
    fn mul_wide(&self, other: &Self, WideCubic([c0, c1, c2]): &mut Self::Wide) {
        let ([a0, a1, a2], [b0, b1, b2]) = (&self.0, &other.0);
        local!(v0 = a0.mul_wide(b0), v1 = a1.mul_wide(b1), v2 = a2.mul_wide(b2));
        local!(v12 = cross_terms([a1, a2], [b1, b2], [v1, v2]));
        v0.plus_n_times::<S>(v12, c0);
        local!(v01 = cross_terms([a0, a1], [b0, b1], [v0, v1]));
        v01.plus_n_times::<S>(v2, c1);
        local!(v02 = cross_terms([a0, a2], [b0, b2], [v0, v2]));
        v02.plus(v1, c2);
    }

    /// Chung and Hasan, "Asymmetric squaring formulae": 2M + 3S.
    #[inline(never)]
    fn square_wide(&self, WideCubic([c0, c1, c2]): &mut Self::Wide) {
        let [a, b, c] = &self.0;
        local!(aa = a.square_wide(), cc = c.square_wide(), twice_b = b.plus_loose(b));
        local!(twice_ab = a.mul_wide(twice_b), twice_bc = c.mul_wide(twice_b));
        aa.plus_n_times::<S>(twice_bc, c0);
        twice_ab.plus_n_times::<S>(cc, c1);
        local!(alternating = a.plus_two(b, -1, c, 1), square = alternating.square_wide());
        local!(rest = square.minus_both(aa, cc));
        rest.plus_two(twice_ab, 1, twice_bc, 1, c2);
    }

    #[inline(never)]
    fn frobenius(&self) -> Self {
        let [a, b, c] = &self.0;
        Self([a.frobenius(), b.frobenius() * S::FROBENIUS[0], c.frobenius() * S::FROBENIUS[1]])
    }
}
