//! Other models of a curve y² = x³ + b, after Bos, Costello and Naehrig, "Exponentiating in Pairing
//! Groups".
//!
//! A model is another equation for the same group, with formulas of its own. They serve to compare
//! speeds: a point is mapped to the model, multiplied there by the paper's method, and mapped back.
//! Each has a fast addition for distinct points, and one that is right for all points whose order
//! is prime to 6.

mod edwards;
mod hessian;
mod multiply;
mod quartic;
mod weierstrass;

use bytemuck::Pod;
use tove_field::{Field, Mask};
use zeroize::Zeroize;

pub use edwards::Edwards;
pub use hessian::Hessian;
pub use quartic::Quartic;
pub use weierstrass::PaperWeierstrass;

use crate::weierstrass::{Affine, Curve, Jacobian};

/// A way to compute in the group. Every model gives the same points.
pub trait Model<C: Curve>: Sync {
    /// The name that selects it.
    fn name(&self) -> &'static str;

    /// scalar·point.
    fn mul(&self, point: &Jacobian<C>, scalar: &C::Scalar) -> Jacobian<C>;

    /// The sum of public points.
    fn sum_vartime(&self, points: &[Affine<C>]) -> Jacobian<C>;

    /// The affine coordinates of a public point in this model, if it has any.
    fn coordinates_vartime(&self, point: &Affine<C>) -> Option<[C::Base; 2]>;
}

/// One of a curve's models. Most curves have only the first.
#[derive(Clone, Copy)]
pub enum AnyModel<C: Curve> {
    /// The curve as it is given.
    Weierstrass,
    /// One of [`Curve::OTHER_MODELS`].
    Other(&'static dyn Model<C>),
}

/// All the models of a curve, the default first.
pub fn models<C: Curve>() -> impl Iterator<Item = AnyModel<C>> {
    let others = C::OTHER_MODELS.iter().map(|&model| AnyModel::Other(model));
    core::iter::once(AnyModel::Weierstrass).chain(others)
}

impl<C: Curve> Model<C> for AnyModel<C> {
    fn name(&self) -> &'static str {
        match self {
            Self::Weierstrass => "weierstrass",
            Self::Other(model) => model.name(),
        }
    }

    fn mul(&self, point: &Jacobian<C>, scalar: &C::Scalar) -> Jacobian<C> {
        match self {
            Self::Weierstrass => point.mul(scalar),
            Self::Other(model) => model.mul(point, scalar),
        }
    }

    fn sum_vartime(&self, points: &[Affine<C>]) -> Jacobian<C> {
        match self {
            Self::Weierstrass => {
                points.iter().fold(Jacobian::IDENTITY, |sum, point| sum.add_affine_vartime(point))
            }
            Self::Other(model) => model.sum_vartime(points),
        }
    }

    fn coordinates_vartime(&self, point: &Affine<C>) -> Option<[C::Base; 2]> {
        match self {
            Self::Weierstrass => (!point.is_identity().reveal()).then_some([point.x, point.y]),
            Self::Other(model) => model.coordinates_vartime(point),
        }
    }
}

/// The formulas of a model, in projective coordinates of its choice.
pub(crate) trait Law: Sync {
    /// The field of the coordinates.
    type Base: Field;
    /// A point.
    type Point: Pod + Zeroize;
    /// The name that selects the model.
    const NAME: &'static str;
    /// Whether the formulas hold whatever b is. Points that share a z then count as affine ones.
    const SERVES_ANY_B: bool = false;

    /// The image of a point in Jacobian coordinates, the identity being (1, 1, 0).
    fn import(&self, jacobian: [Self::Base; 3]) -> Self::Point;

    /// The inverse of [`Law::import`].
    fn export(&self, point: &Self::Point) -> [Self::Base; 3];

    /// The two affine coordinates, and their common denominator.
    fn fraction(point: &Self::Point) -> [Self::Base; 3];

    /// −point if `condition` holds, else the point.
    fn negate_if(point: &Self::Point, condition: Mask) -> Self::Point;

    /// φ(point), in a model that applies it to a whole table.
    fn endomorphism(_point: &Self::Point) -> Option<Self::Point> {
        None
    }

    /// 2·point.
    fn double(&self, point: &Self::Point) -> Self::Point;

    /// left + right, which may be equal, opposite or the identity.
    fn add(&self, left: &Self::Point, right: &Self::Point) -> Self::Point;

    /// left + right, which are none of those: the paper's ADD.
    fn add_distinct(&self, left: &Self::Point, right: &Self::Point) -> Self::Point;

    /// The same where the second comes from [`Law::import`]: MIX, if that leaves it affine.
    fn add_base(&self, left: &Self::Point, base: &Self::Point) -> Self::Point {
        self.add_distinct(left, base)
    }

    /// The same where both do: AFF.
    fn add_two_bases(&self, left: &Self::Point, right: &Self::Point) -> Self::Point {
        self.add_distinct(left, right)
    }
}

impl<C: Curve, L: Law<Base = C::Base>> Model<C> for L {
    fn name(&self) -> &'static str {
        L::NAME
    }

    fn mul(&self, point: &Jacobian<C>, scalar: &C::Scalar) -> Jacobian<C> {
        multiply::mul(self, point, scalar)
    }

    fn sum_vartime(&self, points: &[Affine<C>]) -> Jacobian<C> {
        let identity = import_vartime::<C, L>(self, &Affine::IDENTITY);
        let images = points.iter().map(|point| import_vartime(self, point));
        let [x, y, z] = self.export(&images.fold(identity, |sum, image| self.add(&sum, &image)));
        Jacobian { x, y, z }
    }

    fn coordinates_vartime(&self, point: &Affine<C>) -> Option<[C::Base; 2]> {
        let [x, y, denominator] = L::fraction(&import_vartime(self, point));
        let inverse = denominator.invert_vartime();
        (!denominator.is_zero().reveal()).then_some([x * inverse, y * inverse])
    }
}

fn import_vartime<C: Curve, L: Law<Base = C::Base>>(law: &L, point: &Affine<C>) -> L::Point {
    let Jacobian::<C> { x, y, z } =
        if point.is_identity().reveal() { Jacobian::IDENTITY } else { Jacobian::from(*point) };
    law.import([x, y, z])
}
