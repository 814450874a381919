//! The group of order r in the target field.

use core::ops::Mul;

use tove_field::{Field, Mask, PrimeField, lookup};
use zeroize::Zeroize;

use super::{
    Base, Half, PairingCurve, Target, Twist, apply_frobenius, frobenius, multiply, pairing,
};
use crate::scalar::booth_digit;
use crate::tower::Step;
use crate::weierstrass::Curve;

/// The width of the signed digits of an exponent.
const WIDTH: usize = 5;

/// An element of GT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gt<P: PairingCurve>(pub(super) Target<P>);

/// Why bytes are not an element of GT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GtError {
    /// There are not [`Gt::BYTES`] of them.
    Length,
    /// A coefficient is not below p.
    NotCanonical,
    /// The element's order is neither 1 nor r.
    NotInGroup,
}

impl<P: PairingCurve> Gt<P> {
    /// The identity.
    pub const ONE: Self = Self(Field::ONE);
    /// The length of the encoding.
    pub const BYTES: usize = Target::<P>::DEGREE * Base::<P>::BYTES;

    /// The pairing of the generators of G1 and G2, which this computes.
    pub fn generator() -> Self {
        pairing(&P::G1::GENERATOR, &P::G2::GENERATOR)
    }

    /// Takes a public element of the target field if it is in GT.
    fn new_vartime(z: Target<P>) -> Option<Self> {
        // Φₖ(p) is q² − q + 1 on a sextic twist and q² + 1 on a quartic one, where q = pᵉ.
        let zq = frobenius::<P>(&z, Twist::<P>::DEGREE);
        let expected = if <P::Top as Step>::Base::LENGTH == 3 { zq } else { Field::ONE };
        let is_cyclotomic =
            !z.is_zero().reveal() && frobenius::<P>(&zq, Twist::<P>::DEGREE) * z == expected;
        (is_cyclotomic && P::MEMBERSHIP.run::<P>(&z) == Field::ONE).then_some(Self(z))
    }

    /// Reads what [`Gt::write`] wrote.
    pub fn decode_vartime(bytes: &[u8]) -> Result<Self, GtError> {
        if bytes.len() != Self::BYTES {
            return Err(GtError::Length);
        }
        let (mut z, mut canonical) = (Target::<P>::ZERO, Mask::TRUE);
        for (coefficient, bytes) in
            z.coefficients_mut().iter_mut().zip(bytes.rchunks(Base::<P>::BYTES))
        {
            let (value, is_below_p) = Base::<P>::from_be_bytes(bytes);
            (*coefficient, canonical) = (value, canonical & is_below_p);
        }
        if !canonical.reveal() {
            return Err(GtError::NotCanonical);
        }
        Self::new_vartime(z).ok_or(GtError::NotInGroup)
    }

    /// Fills exactly [`Gt::BYTES`] bytes with the coefficients, highest first and big-endian.
    pub fn write(&self, bytes: &mut [u8]) {
        assert_eq!(bytes.len(), Self::BYTES);
        let chunks = bytes.rchunks_mut(Base::<P>::BYTES);
        self.0.coefficients().iter().zip(chunks).for_each(|(c, bytes)| c.write_be_bytes(bytes));
    }

    /// Raises to a secret power (Galbraith and Scott, "Exponentiation in pairing-friendly groups
    /// using homomorphisms").
    ///
    /// The exponent is Σ kᵢ·pⁱ with φ(k) short parts. One table serves them all, because Horner's
    /// rule can apply the Frobenius map to the entries once they have been looked up.
    #[inline(never)]
    pub fn pow(&self, exponent: &P::Scalar) -> Self {
        let mut table = [Target::<P>::ONE; (1 << (WIDTH - 1)) + 1];
        table[1] = self.0;
        for i in 2..table.len() {
            table[i] = table[if i % 2 == 0 { i / 2 } else { i - 1 }];
            match i % 2 {
                0 => Half::cyclotomic_square(&mut table[i]),
                _ => multiply(&mut table[i], &self.0),
            }
        }
        let parts = P::GLS.split(exponent);
        let entry = |part: usize, position: usize| {
            let digit = booth_digit(&parts[part].0, WIDTH, position);
            let mut entry = lookup(&table, digit.index);
            entry.0[1] = entry.0[1].negate_if(digit.negative);
            entry
        };
        let window = |position: usize| {
            let mut product = entry(parts.len() - 1, position);
            for part in (0..parts.len() - 1).rev() {
                apply_frobenius::<P>(&mut product, 1);
                multiply(&mut product, &entry(part, position));
            }
            product
        };
        let top = P::GLS.bits / WIDTH;
        let mut power = window(top);
        for position in (0..top).rev() {
            (0..WIDTH).for_each(|_| Half::cyclotomic_square(&mut power));
            multiply(&mut power, &window(position));
        }
        table.zeroize();
        Self(power)
    }
}

impl<P: PairingCurve> Mul for Gt<P> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}
