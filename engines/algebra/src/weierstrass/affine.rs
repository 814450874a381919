//! Points as they are stored.

use core::ops::Neg;

use tove_field::{Field, Mask};

use super::{Curve, Jacobian};

/// The point (x, y). The identity is written (0, 0), which is no other element of the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Affine<C: Curve> {
    pub x: C::Base,
    pub y: C::Base,
}

impl<C: Curve> Affine<C> {
    /// The identity.
    pub const IDENTITY: Self = Self { x: C::Base::ZERO, y: C::Base::ZERO };

    /// Whether this is the identity.
    #[inline]
    pub fn is_identity(&self) -> Mask {
        self.x.is_zero() & self.y.is_zero()
    }

    /// −self if `condition` holds, else self.
    #[inline]
    pub(crate) fn negate_if(&self, condition: Mask) -> Self {
        Self { x: self.x, y: self.y.negate_if(condition) }
    }

    /// φ(self): on the group, multiplication by the second eigenvalue of [`Curve::GLV`].
    #[inline]
    pub fn endomorphism(&self) -> Self {
        let times_beta = |mut value: C::Base| {
            value.coefficients_mut().iter_mut().for_each(|coefficient| *coefficient *= C::BETA);
            value
        };
        if C::HAS_A {
            Self { x: -self.x, y: times_beta(self.y) }
        } else {
            Self { x: times_beta(self.x), y: self.y }
        }
    }

    /// ψ(self): on G2, multiplication by p.
    #[inline(never)]
    pub(crate) fn psi(&self) -> Self {
        Self { x: C::frobenius(&self.x) * C::PSI[0], y: C::frobenius(&self.y) * C::PSI[1] }
    }

    /// Whether this is the identity or satisfies the curve's equation.
    pub fn is_on_curve(&self) -> Mask {
        self.is_identity() | self.y.square().equals(&C::y_squared(&self.x))
    }

    /// Whether a public point is on the curve and in the group.
    pub fn is_in_group_vartime(&self) -> bool {
        self.is_on_curve().reveal() && Jacobian::from(*self).is_in_group_vartime()
    }
}

impl<C: Curve> Neg for Affine<C> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: self.x, y: -self.y }
    }
}

impl<C: Curve> From<[C::Base; 2]> for Affine<C> {
    #[inline(always)]
    fn from([x, y]: [C::Base; 2]) -> Self {
        Self { x, y }
    }
}

impl<C: Curve> From<Affine<C>> for [C::Base; 2] {
    #[inline(always)]
    fn from(point: Affine<C>) -> Self {
        [point.x, point.y]
    }
}
