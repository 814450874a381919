//! The two encodings of one group, each a field element in 32 little-endian bytes: u for jq255 and
//! w = 1/u for do255. In both, the neutral is zero.

use tove_field::{Field, PrimeField};

use super::point::Weighted;
use super::{DoubleOddGroup, Point, add_times, quartic};
use crate::complete_addition::{DecodeError, Element, from_bytes_vartime, to_bytes};

impl<C: DoubleOddGroup> Point<C> {
    /// (e, u) of the form whose e is even.
    #[inline(never)]
    pub fn to_quartic(&self) -> [C::Base; 2] {
        self.scaled(self.z.invert())
    }

    #[inline(never)]
    fn scaled(&self, inverse: C::Base) -> [C::Base; 2] {
        let affine = [self.e * inverse, self.u * inverse];
        let odd = affine[0].is_odd();
        affine.map(|coordinate| coordinate.negate_if(odd))
    }

    /// The jq255 encoding.
    pub fn encode_u(&self) -> [u8; 32] {
        to_bytes(&self.to_quartic()[1])
    }

    /// [`Point::encode_u`] for public points.
    #[inline(never)]
    pub fn encode_u_vartime(&self) -> [u8; 32] {
        to_bytes(&self.scaled(self.z.invert_vartime())[1])
    }

    /// Reads the jq255 encoding.
    #[inline(never)]
    pub fn decode_u_vartime(bytes: &[u8; 32]) -> Result<Self, DecodeError> {
        let (a, b) = quartic::<C>();
        let u: C::Base = from_bytes_vartime(bytes)?;
        let t = u.square();
        let ee = add_times(add_times(C::Base::ONE, a, t), b, t.square());
        let e = ee.sqrt_vartime().ok_or(DecodeError::NotOnCurve)?;
        Ok(Self::from_affine([e.negate_if(e.is_odd()), u, t]))
    }

    /// (x, w) on y² = x(x² + ax + b), with w = y/x, of the form whose x is not a square. The
    /// neutral gives (0, 0).
    ///
    /// The two forms have x = (Z − aT ± E)/2T and w = ±Z/U. Since TZ is a square and 2 is not, x is
    /// a non-square when Z(Z − aT ± E) is a square.
    #[inline(never)]
    pub fn to_cubic(&self) -> [C::Base; 2] {
        let centre = add_times(self.z, quartic::<C>().0 / 2, self.t);
        let flip = !((centre + self.e) * self.z).is_square();
        let inverse = self.u.invert();
        let w = self.z.negate_if(flip) * inverse;
        [((centre + self.e.negate_if(flip)) * inverse * w).negate_if(flip).halve(), w]
    }

    /// The do255 encoding.
    pub fn encode_w(&self) -> [u8; 32] {
        to_bytes(&self.to_cubic()[1])
    }

    /// w², which is the same for both forms and for the opposite element.
    #[inline(never)]
    pub fn w_squared(&self) -> C::Base {
        self.z * self.t.invert()
    }

    /// Reads the do255 encoding. With J = 1 and W = w, E is a root of w⁴ + Aw² + B: the one that
    /// makes x = (w² − a + E)/2 a non-square.
    #[inline(never)]
    pub fn decode_w_vartime(bytes: &[u8; 32]) -> Result<Self, DecodeError> {
        let w: C::Base = from_bytes_vartime(bytes)?;
        if w == C::Base::ZERO {
            return Ok(Self::NEUTRAL);
        }
        let ww = w.square();
        let e = discriminant::<C>(&ww).sqrt_vartime().ok_or(DecodeError::NotOnCurve)?;
        let x_doubled = add_times(ww + e, quartic::<C>().0 / 2, C::Base::ONE);
        let e = if x_doubled.is_square_vartime() { e } else { -e };
        Ok(Self::finish(&Weighted { e, j: C::Base::ONE, w }))
    }

    /// w² of a do255 encoding other than the neutral's, checked without taking a square root.
    #[inline(never)]
    pub fn decode_w_squared_vartime(bytes: &[u8; 32]) -> Option<C::Base> {
        let ww = from_bytes_vartime::<C::Base>(bytes).ok()?.square();
        discriminant::<C>(&ww).is_square_vartime().then_some(ww)
    }
}

/// w⁴ + Aw² + B. It is a square exactly when some point has this w; B itself is not one.
fn discriminant<C: DoubleOddGroup>(ww: &C::Base) -> C::Base {
    let (a, b) = quartic::<C>();
    add_times(add_times(ww.square(), a, *ww), b, C::Base::ONE)
}
