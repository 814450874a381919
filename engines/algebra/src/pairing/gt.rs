//! The group of order r in the target field.

use core::ops::Mul;

use tove_field::{Field, Mask, PrimeField};
use zeroize::Zeroizing;

use super::arithmetic::in_fastest_form;
use super::{Arithmetic, Base, Half, PairingCurve, Program, Target, Twist, frobenius, pairing};
use crate::scalar::{Part, booth_digit};
use crate::tower::Step;
use crate::weierstrass::Curve;

/// The width of the signed digits of an exponent.
const WIDTH: usize = 5;
const ENTRIES: usize = (1 << (WIDTH - 1)) + 1;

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

    /// Whether this public element is in the cyclotomic subgroup, and `test` takes it to 1.
    #[doc(hidden)]
    #[inline(never)]
    pub fn passes_vartime(&self, test: &Program) -> bool {
        let z = self.0;
        // Φₖ(p) is q² − q + 1 on a sextic twist and q² + 1 on a quartic one, where q = pᵉ.
        let zq = frobenius::<P>(&z, Twist::<P>::DEGREE);
        let expected = if <P::Top as Step>::Base::LENGTH == 3 { zq } else { Field::ONE };
        let is_cyclotomic =
            !z.is_zero().reveal() && frobenius::<P>(&zq, Twist::<P>::DEGREE) * z == expected;
        let power = || in_fastest_form!(P, &z, |field, x| test.run(field, x));
        is_cyclotomic && power() == Field::ONE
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
        Self(z).passes_vartime(&P::MEMBERSHIP).then_some(Self(z)).ok_or(GtError::NotInGroup)
    }

    /// Fills exactly [`Gt::BYTES`] bytes with the coefficients, highest first and big-endian.
    pub fn write(&self, bytes: &mut [u8]) {
        assert_eq!(bytes.len(), Self::BYTES);
        let chunks = bytes.rchunks_mut(Base::<P>::BYTES);
        self.0.coefficients().iter().zip(chunks).for_each(|(c, bytes)| c.write_be_bytes(bytes));
    }

    /// Raises to a secret power.
    #[inline(never)]
    pub fn pow(&self, exponent: &P::Scalar) -> Self {
        let parts = P::GLS.split(exponent);
        Self(in_fastest_form!(P, &self.0, |field, x| power(field, x, &parts, P::GLS.bits)))
    }
}

/// base^(Σ partᵢ·pⁱ), for φ(k) parts of at most `bits` bits (Galbraith and Scott, "Exponentiation in
/// pairing-friendly groups using homomorphisms").
///
/// One table serves all the parts, because Horner's rule can apply the Frobenius map to the entries
/// once they have been looked up.
#[inline(never)]
fn power<A: Arithmetic>(
    field: &mut A,
    base: A::Element,
    parts: &[Part],
    bits: usize,
) -> A::Element {
    let mut table = Zeroizing::new(Vec::with_capacity(ENTRIES));
    table.extend([field.one(), base]);
    for i in 2..ENTRIES {
        let mut entry = table[if i % 2 == 0 { i / 2 } else { i - 1 }].clone();
        match i % 2 {
            0 => field.cyclotomic_squares(&mut entry, 1),
            _ => field.multiply(&mut entry, &table[1]),
        }
        table.push(entry);
    }
    let [mut window, mut entry] = [field.one(), field.one()].map(Zeroizing::new);
    let (mut power, top) = (field.one(), bits / WIDTH);
    for position in (0..=top).rev() {
        let mut digits = parts.iter().rev().map(|part| booth_digit(&part.0, WIDTH, position));
        field.lookup(&table, digits.next().expect("there are parts"), &mut window);
        for digit in digits {
            field.frobenius(&mut window, 1);
            field.lookup(&table, digit, &mut entry);
            field.multiply(&mut window, &entry);
        }
        if position == top {
            power.clone_from(&window);
        } else {
            field.cyclotomic_squares(&mut power, WIDTH);
            field.multiply(&mut power, &window);
        }
    }
    field.wipe();
    power
}

impl<P: PairingCurve> Mul for Gt<P> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}
