//! The curve as it is given, in Jacobian coordinates: the paper's baseline.
//!
//! It shares its formulas with [`Jacobian::mul`], but not its method. Its table is not made affine, so
//! the main loop has general additions.

use core::marker::PhantomData;

use tove_field::{Field, Mask};

use super::Law;
use crate::weierstrass::{Affine, Curve, Jacobian};

/// The Weierstrass model, multiplied by the same method as the others.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct PaperWeierstrass<C>(PhantomData<C>);

impl<C: Curve> PaperWeierstrass<C> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);

    fn point(&[x, y, z]: &[C::Base; 3]) -> Jacobian<C> {
        Jacobian { x, y, z }
    }

    /// The point of coordinates whose z is 1.
    fn affine(&[x, y, _]: &[C::Base; 3]) -> Affine<C> {
        Affine { x, y }
    }
}

fn coordinates<C: Curve>(Jacobian { x, y, z }: Jacobian<C>) -> [C::Base; 3] {
    [x, y, z]
}

impl<C: Curve> Law for PaperWeierstrass<C> {
    type Base = C::Base;
    type Point = [C::Base; 3];
    const NAME: &'static str = "weierstrass-paper";
    const SERVES_ANY_B: bool = true;

    fn import(&self, jacobian: Self::Point) -> Self::Point {
        jacobian
    }

    fn export(&self, point: &Self::Point) -> Self::Point {
        *point
    }

    fn fraction(&[x, y, z]: &Self::Point) -> Self::Point {
        [x * z, y, z.square() * z]
    }

    fn negate_if(&[x, y, z]: &Self::Point, condition: Mask) -> Self::Point {
        [x, y.negate_if(condition), z]
    }

    fn endomorphism(&[x, y, z]: &Self::Point) -> Option<Self::Point> {
        let Affine::<C> { x, y } = Affine { x, y }.endomorphism();
        Some([x, y, z])
    }

    fn double(&self, point: &Self::Point) -> Self::Point {
        coordinates(Self::point(point).double())
    }

    #[inline(never)]
    fn add(&self, left: &Self::Point, right: &Self::Point) -> Self::Point {
        let sum = self.add_distinct(left, right);
        let sum = (sum[0].is_zero() & sum[2].is_zero()).select(&self.double(left), &sum);
        left[2].is_zero().select(right, &right[2].is_zero().select(left, &sum))
    }

    #[inline(never)]
    fn add_distinct(&self, left: &Self::Point, right: &Self::Point) -> Self::Point {
        coordinates(Self::point(left).add_distinct_jacobian(&Self::point(right)))
    }

    fn add_base(&self, left: &Self::Point, base: &Self::Point) -> Self::Point {
        coordinates(Self::point(left).add_distinct(&Self::affine(base)))
    }

    #[inline(never)]
    fn add_two_bases(&self, [x, y, z]: &Self::Point, right: &Self::Point) -> Self::Point {
        coordinates(Jacobian::<C>::chord([x, y, z], &(right[0] - *x), &(right[1] - *y)))
    }
}
