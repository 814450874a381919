//! Other models of a curve y² = x³ + b, after Bos, Costello and Naehrig, "Exponentiating in Pairing
//! Groups".
//!
//! A model is another equation for the same group, with formulas of its own. Each one here has a
//! single addition formula that is right for all points whose order is prime to 6. They serve to
//! compare speeds: a point is mapped to the model, multiplied there, and mapped back.

mod edwards;
mod hessian;
mod quartic;

use bytemuck::Pod;
use tove_field::Field;

pub use edwards::Edwards;
pub use hessian::Hessian;
pub use quartic::Quartic;

use crate::weierstrass::{Affine, Curve, Jacobian, Terms};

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

/// All the models of a curve, fastest first.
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
    type Point: Pod;
    /// The name that selects the model.
    const NAME: &'static str;

    /// The image of a point in Jacobian coordinates, the identity being (1, 1, 0).
    fn import(&self, jacobian: [Self::Base; 3]) -> Self::Point;

    /// The inverse of [`Law::import`].
    fn export(&self, point: &Self::Point) -> [Self::Base; 3];

    /// The two affine coordinates, and their common denominator.
    fn fraction(point: &Self::Point) -> [Self::Base; 3];

    /// 2·point.
    fn double(&self, point: &Self::Point) -> Self::Point;

    /// left + right, which may be equal, opposite or the identity.
    fn add(&self, left: &Self::Point, right: &Self::Point) -> Self::Point;
}

impl<C: Curve, L: Law<Base = C::Base>> Model<C> for L {
    fn name(&self) -> &'static str {
        L::NAME
    }

    /// The endomorphisms are cheap only on the Weierstrass curve, so the terms are made there.
    fn mul(&self, point: &Jacobian<C>, scalar: &C::Scalar) -> Jacobian<C> {
        let terms = Terms::new(point, scalar);
        let identity = import_vartime::<C, L>(self, &Affine::IDENTITY);
        let mut sum = identity;
        for position in (0..Terms::<C>::POSITIONS).rev() {
            if position + 1 < Terms::<C>::POSITIONS {
                (0..3).for_each(|_| sum = self.double(&sum));
            }
            for row in 0..Terms::<C>::ROWS {
                let (Affine { x, y }, is_void) = terms.get(row, position);
                sum = self.add(&sum, &is_void.select(&identity, &self.import([x, y, terms.z])));
            }
        }
        let [x, y, z] = self.export(&sum);
        Jacobian { x, y, z: point.is_identity().select(&C::Base::ZERO, &z) }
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
