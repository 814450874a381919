//! A scalar k as one of the signed integers k and k − r.
//!
//! Both give the same multiple of a point of order r, so a multiplication can take whichever suits
//! its digits.

use tove_field::{Mask, PrimeField};
use zeroize::Zeroizing;

/// The one that is nearer to zero. Its magnitude has one bit fewer than r.
#[inline]
pub(crate) fn centred_representative<F: PrimeField>(scalar: &F) -> Zeroizing<F::Limbs> {
    less_modulus_if::<F>(scalar.to_limbs(), scalar.is_large())
}

/// The one that is odd.
#[cfg(feature = "std")]
#[inline]
pub(crate) fn odd_representative<F: PrimeField>(scalar: &F) -> Zeroizing<F::Limbs> {
    let limbs = scalar.to_limbs();
    less_modulus_if::<F>(limbs, !Mask::from_low_bit(limbs.as_ref()[0]))
}

#[inline]
fn less_modulus_if<F: PrimeField>(limbs: F::Limbs, condition: Mask) -> Zeroizing<F::Limbs> {
    let (mut value, mut borrow) = (Zeroizing::new(limbs), false);
    for (limb, modulus) in (*value).as_mut().iter_mut().zip(F::MODULUS.as_ref()) {
        (*limb, borrow) = limb.borrowing_sub(modulus & condition.word(), borrow);
    }
    value
}
