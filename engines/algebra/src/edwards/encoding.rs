//! y in 32 little-endian bytes, with the sign of x in the top bit.

use tove_field::{Field, Mask, PrimeField};

use super::{EdwardsGroup, Point};
use crate::complete_addition::{
    DecodeError, Element, from_bytes_vartime, mul_limbs_vartime, to_bytes,
};

/// Which of x and −x has the top bit set.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Sign {
    /// The one above (p − 1)/2, as in arkworks and gnark-crypto.
    Large,
    /// The odd one, as in Zcash.
    Odd,
}

impl Sign {
    fn of<F: PrimeField>(self, x: &F) -> Mask {
        match self {
            Self::Large => x.is_large(),
            Self::Odd => x.is_odd(),
        }
    }
}

impl<C: EdwardsGroup> Point<C> {
    /// The encoding.
    #[inline(never)]
    pub fn encode(&self, sign: Sign) -> [u8; 32] {
        let [x, y] = self.coordinates();
        let mut bytes = to_bytes(&y);
        bytes[31] |= sign.of(&x).word() as u8 & 0x80;
        bytes
    }

    /// Reads an encoding, and checks that the point is in the group.
    #[inline(never)]
    pub fn decode_vartime(bytes: &[u8; 32], sign: Sign) -> Result<Self, DecodeError> {
        let (mut y_bytes, has_sign) = (*bytes, bytes[31] >= 0x80);
        y_bytes[31] &= 0x7f;
        let y: C::Base = from_bytes_vartime(&y_bytes)?;
        let yy = y.square();
        let denominator = C::D * yy + C::Base::ONE.times(C::MINUS_A);
        let xx = (yy - C::Base::ONE) * denominator.invert_vartime();
        let x = xx.sqrt_vartime().ok_or(DecodeError::NotOnCurve)?;
        let x = if sign.of(&x).reveal() == has_sign { x } else { -x };
        if sign.of(&x).reveal() != has_sign {
            return Err(DecodeError::NotCanonical);
        }
        Self::from_affine_vartime([x, y])
    }

    /// The element (x, y), if that is on the curve and in the group.
    #[inline(never)]
    pub(super) fn from_affine_vartime([x, y]: [C::Base; 2]) -> Result<Self, DecodeError> {
        let t = x * y;
        if y.square() - x.square().times(C::MINUS_A) != C::D * t.square() + C::Base::ONE {
            return Err(DecodeError::NotOnCurve);
        }
        let point = Self::from_affine([x, y, t]);
        let is_in_group = match C::MODELS.root {
            // The group consists of the points that are twice another point. A Montgomery point not
            // of order two is such a double exactly when Bu and B(u − root) are squares; here u =
            // (1 + y)/(1 − y).
            Some(root) => {
                let (plus, minus) = (C::Base::ONE + y, C::Base::ONE - y);
                let is_square = |factor| (C::MODELS.b * minus * factor).is_square_vartime();
                plus != C::Base::ZERO && is_square(plus) && is_square(plus - root * minus)
            }
            None => mul_limbs_vartime(&point, &C::Scalar::MODULUS).is_neutral().reveal(),
        };
        if is_in_group { Ok(point) } else { Err(DecodeError::NotInGroup) }
    }
}
