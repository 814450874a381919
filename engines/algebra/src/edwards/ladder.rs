//! Montgomery's ladder, which multiplies on the u of the Montgomery model alone.

use tove_field::{Field, Mask, PrimeField};
use zeroize::Zeroizing;

use super::EdwardsGroup;

/// u of scalar·P as a fraction U/W, from u of an element P other than the neutral. W is zero for the
/// neutral. Each bit costs 5M + 4S and a product by (A + 2)/4.
///
/// The ladder holds n·P and (n + 1)·P, whose known difference lets them be added without v.
#[doc(hidden)]
#[inline(never)]
pub fn ladder<C: EdwardsGroup>(u: &C::Base, scalar: &C::Scalar) -> [C::Base; 2] {
    let quarter = (C::MODELS.a.halve() + C::Base::ONE).halve();
    let limbs = Zeroizing::new(scalar.to_limbs());
    let (mut low, mut high) = ([C::Base::ONE, C::Base::ZERO], [*u, C::Base::ONE]);
    let mut swapped = Mask::FALSE;
    for index in (0..C::Scalar::BITS).rev() {
        let bit = Mask::from_low_bit(limbs[index / 64] >> (index % 64));
        let [[u1, w1], [u2, w2]] = (bit ^ swapped).select(&[high, low], &[low, high]);
        swapped = bit;

        let (plus, minus) = (u1 + w1, u1 - w1);
        let (left, right) = (minus * (u2 + w2), plus * (u2 - w2));
        let (plus, minus) = (plus.square(), minus.square());
        let gap = plus - minus;
        high = [(left + right).square(), *u * (left - right).square()];
        low = [plus * minus, gap * (minus + quarter * gap)];
    }
    swapped.select(&high, &low)
}
