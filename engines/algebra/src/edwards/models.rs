//! The same points on the Montgomery and short Weierstrass curves, in affine coordinates.

use tove_field::Field;

use super::{EdwardsGroup, Models, Point};
use crate::complete_addition::{DecodeError, Element};

/// A form of the curve's equation. See [`Models`].
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Model {
    Edwards,
    Montgomery,
    Weierstrass,
}

impl<C: EdwardsGroup> Point<C> {
    /// The coordinates in a model, or `None` for its point at infinity.
    #[inline(never)]
    pub fn to_model_vartime(&self, model: Model) -> Option<[C::Base; 2]> {
        let Models { b, kappa, shift, .. } = C::MODELS;
        let [x, y] = self.coordinates();
        if model == Model::Edwards {
            return Some([x, y]);
        }
        if x == C::Base::ZERO {
            return None;
        }
        let u = divide_vartime(C::Base::ONE + y, C::Base::ONE - y);
        let v = divide_vartime(kappa * u, x);
        Some(if model == Model::Montgomery {
            [u, v]
        } else {
            [divide_vartime(u, b) + shift, divide_vartime(v, b)]
        })
    }

    /// The element with these coordinates in a model, if there is one.
    #[inline(never)]
    pub fn from_model_vartime(model: Model, [x, y]: [C::Base; 2]) -> Result<Self, DecodeError> {
        let Models { a, b, kappa, shift, .. } = C::MODELS;
        let [u, v] = match model {
            Model::Edwards => return Self::from_affine_vartime([x, y]),
            Model::Montgomery => [x, y],
            Model::Weierstrass => [(x - shift) * b, y * b],
        };
        let one = C::Base::ONE;
        if b * v.square() != ((u + a) * u + one) * u {
            return Err(DecodeError::NotOnCurve);
        }
        // These are the points of order two and four that the map does not reach.
        if v * (u + one) == C::Base::ZERO {
            return Err(DecodeError::NotInGroup);
        }
        Self::from_affine_vartime([divide_vartime(kappa * u, v), divide_vartime(u - one, u + one)])
    }

    /// The endomorphism, by the formula of a model, or `None` if the curve has none.
    #[inline(never)]
    pub fn endomorphism_in_vartime(&self, model: Model) -> Option<Self> {
        let scale = C::ENDOMORPHISM?.scale;
        let Models { a, b, shift, .. } = C::MODELS;
        let Some([x, y]) = self.to_model_vartime(model) else { return Some(*self) };
        let (one, scaled_y) = (C::Base::ONE, scale * scale.square() * y);
        let image = match model {
            Model::Edwards => return Some(self.endomorphism()),
            Model::Montgomery => {
                let inverse = x.invert_vartime();
                [-(x + a + inverse).halve(), scaled_y * (one - inverse.square())]
            }
            // Vélu's formulas for the kernel (shift, 0), with t = 1/B².
            Model::Weierstrass => {
                let inverse = (b * (x - shift)).invert_vartime();
                [
                    scale.square() * (x + divide_vartime(inverse, b)),
                    scaled_y * (one - inverse.square()),
                ]
            }
        };
        Some(Self::from_model_vartime(model, image).expect("ψ maps the group to itself"))
    }
}

fn divide_vartime<F: Field>(numerator: F, denominator: F) -> F {
    numerator * denominator.invert_vartime()
}
