//! What every field offers, so that curves and protocols are written once.

use core::fmt::Debug;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use bytemuck::Pod;
use zeroize::Zeroize;

use crate::Mask;
use crate::lanes::{LaneJob, Single};

/// A finite field. In memory an element is its coefficients over [`Field::Prime`], lowest first.
///
/// `==` reveals its answer and nothing else; use [`Field::equals`] when the answer is secret too.
pub trait Field:
    Pod
    + Debug
    + Eq
    + Send
    + Sync
    + Zeroize
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    /// The prime subfield.
    type Prime: PrimeField;
    /// The degree over [`Field::Prime`].
    const DEGREE: usize;
    /// The additive identity. Its bytes are all zero.
    const ZERO: Self;
    /// The multiplicative identity.
    const ONE: Self;

    /// self².
    fn square(&self) -> Self;

    /// self / 2.
    fn halve(&self) -> Self;

    /// 1 / self, and 0 for 0.
    fn invert(&self) -> Self;

    /// Whether this is zero.
    fn is_zero(&self) -> Mask;

    /// Some square root, and whether there is one. If not, the element returned means nothing.
    fn sqrt(&self) -> (Self, Mask);

    /// Whether this has a square root; 0 has.
    #[inline]
    fn is_square(&self) -> Mask {
        self.sqrt().1
    }

    /// [`Field::invert`] for public values.
    #[inline]
    fn invert_vartime(&self) -> Self {
        self.invert()
    }

    /// [`Field::sqrt`] for public values.
    #[inline]
    fn sqrt_vartime(&self) -> Option<Self> {
        let (root, exists) = self.sqrt();
        exists.reveal().then_some(root)
    }

    /// Replaces each element by its [`Field::sqrt_vartime`], in the lanes if there are any.
    fn sqrt_each_vartime(elements: &mut [Option<Self>]) {
        elements.iter_mut().for_each(|element| *element = element.and_then(|x| x.sqrt_vartime()));
    }

    /// [`Field::is_square`] for public values.
    #[inline]
    fn is_square_vartime(&self) -> bool {
        self.is_square().reveal()
    }

    /// 2·self.
    #[inline(always)]
    fn double(&self) -> Self {
        *self + *self
    }

    /// Multiplies by a small public constant with additions, which unroll where it is known.
    #[inline(always)]
    fn times(&self, factor: i64) -> Self {
        let magnitude = factor.unsigned_abs();
        let Some(top) = magnitude.checked_ilog2() else { return Self::ZERO };
        let mut product = *self;
        for bit in (0..top).rev() {
            product = product.double();
            if magnitude >> bit & 1 == 1 {
                product += *self;
            }
        }
        if factor < 0 { -product } else { product }
    }

    /// a·b + c·d, sharing one reduction where the field can.
    #[inline(always)]
    fn sum_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        *a * *b + *c * *d
    }

    /// a·b − c·d, likewise.
    #[inline(always)]
    fn difference_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        Self::sum_of_products(a, b, c, &-*d)
    }

    /// a·b − c², likewise.
    #[inline(always)]
    fn product_minus_square(a: &Self, b: &Self, c: &Self) -> Self {
        Self::difference_of_products(a, b, c, c)
    }

    /// Whether the two are equal.
    #[inline(always)]
    fn equals(&self, other: &Self) -> Mask {
        (*self - *other).is_zero()
    }

    /// −self if `condition` holds, else self.
    #[inline(always)]
    fn negate_if(&self, condition: Mask) -> Self {
        condition.select(&-*self, self)
    }

    /// Raises to a power given in little-endian limbs. The time depends on the exponent alone, so
    /// `self` may be secret.
    fn pow_vartime(&self, exponent: &[u64]) -> Self {
        crate::power::power_vartime(self, exponent)
    }

    /// Runs a job on the widest lanes that the active backend has for this field.
    fn with_lanes<J: LaneJob<Self>>(job: J) -> J::Output {
        job.run::<Single<Self>>()
    }

    /// The coefficients over the prime field, lowest first.
    #[inline(always)]
    fn coefficients(&self) -> &[Self::Prime] {
        bytemuck::cast_slice(core::slice::from_ref(self))
    }

    /// The coefficients over the prime field, lowest first.
    #[inline(always)]
    fn coefficients_mut(&mut self) -> &mut [Self::Prime] {
        bytemuck::cast_slice_mut(core::slice::from_mut(self))
    }
}

/// The integers modulo an odd prime p.
pub trait PrimeField: Field<Prime = Self> {
    /// An integer as wide as p, in little-endian 64-bit limbs.
    type Limbs: Pod + Debug + Eq + Send + Sync + Zeroize + AsRef<[u64]> + AsMut<[u64]>;
    /// p.
    const MODULUS: Self::Limbs;
    /// The bit length of p.
    const BITS: usize;
    /// The length of an encoded element: eight bytes for each limb.
    const BYTES: usize = size_of::<Self::Limbs>();

    /// The integer below p that this element stands for.
    fn to_limbs(&self) -> Self::Limbs;

    /// Any integer of this width, reduced modulo p.
    fn reduce_limbs(limbs: &Self::Limbs) -> Self;

    /// The element for an integer, and whether that integer is below p.
    #[inline]
    fn from_limbs(limbs: &Self::Limbs) -> (Self, Mask) {
        (Self::reduce_limbs(limbs), is_less(limbs.as_ref(), Self::MODULUS.as_ref()))
    }

    /// A small integer.
    #[inline]
    fn from_u64(value: u64) -> Self {
        Self::reduce_le_bytes(&value.to_le_bytes())
    }

    /// Reads at most [`Self::BYTES`] little-endian bytes, and says whether they are below p.
    #[inline]
    fn from_le_bytes(bytes: &[u8]) -> (Self, Mask) {
        Self::from_limbs(&Self::limbs_from_le_bytes(bytes))
    }

    /// Reads at most [`Self::BYTES`] big-endian bytes, and says whether they are below p.
    #[inline]
    fn from_be_bytes(bytes: &[u8]) -> (Self, Mask) {
        Self::from_limbs(&Self::limbs_from_be_bytes(bytes))
    }

    /// A little-endian integer of any length, reduced modulo p.
    fn reduce_le_bytes(bytes: &[u8]) -> Self {
        horner(bytes.chunks(Self::BYTES).rev().map(Self::limbs_from_le_bytes))
    }

    /// A big-endian integer of any length, reduced modulo p.
    fn reduce_be_bytes(bytes: &[u8]) -> Self {
        horner(bytes.rchunks(Self::BYTES).rev().map(Self::limbs_from_be_bytes))
    }

    /// Fills exactly [`Self::BYTES`] bytes, little-endian.
    #[inline]
    fn write_le_bytes(&self, bytes: &mut [u8]) {
        assert_eq!(bytes.len(), Self::BYTES);
        for (chunk, limb) in bytes.chunks_exact_mut(8).zip(self.to_limbs().as_ref()) {
            chunk.copy_from_slice(&limb.to_le_bytes());
        }
    }

    /// Fills exactly [`Self::BYTES`] bytes, big-endian.
    #[inline]
    fn write_be_bytes(&self, bytes: &mut [u8]) {
        self.write_le_bytes(bytes);
        bytes.reverse();
    }

    /// Whether the integer below p is odd.
    #[inline]
    fn is_odd(&self) -> Mask {
        Mask::from_low_bit(self.to_limbs().as_ref()[0])
    }

    /// Whether the integer below p exceeds (p − 1)/2, which is when doubling it wraps around.
    #[inline]
    fn is_large(&self) -> Mask {
        self.double().is_odd()
    }

    /// At most [`Self::BYTES`] little-endian bytes as an integer.
    #[inline]
    fn limbs_from_le_bytes(bytes: &[u8]) -> Self::Limbs {
        assert!(bytes.len() <= Self::BYTES);
        let mut limbs: Self::Limbs = bytemuck::Zeroable::zeroed();
        bytemuck::bytes_of_mut(&mut limbs)[..bytes.len()].copy_from_slice(bytes);
        limbs.as_mut().iter_mut().for_each(|limb| *limb = u64::from_le(*limb));
        limbs
    }

    /// At most [`Self::BYTES`] big-endian bytes as an integer.
    #[inline]
    fn limbs_from_be_bytes(bytes: &[u8]) -> Self::Limbs {
        assert!(bytes.len() <= Self::BYTES);
        let mut limbs: Self::Limbs = bytemuck::Zeroable::zeroed();
        bytemuck::bytes_of_mut(&mut limbs)[Self::BYTES - bytes.len()..].copy_from_slice(bytes);
        limbs.as_mut().reverse();
        limbs.as_mut().iter_mut().for_each(|limb| *limb = u64::from_be(*limb));
        limbs
    }
}

/// A prime field with its roots of unity of order a power of two.
pub trait TwoAdic: PrimeField {
    /// The largest s for which 2^s divides p − 1.
    const TWO_ADICITY: u32;
    /// The small non-square g from which the roots of unity are taken.
    const GENERATOR: u64;
    /// g^((p − 1)/2^s), of order 2^s.
    const ROOT_OF_UNITY: Self;
}

/// Whether a < b, for little-endian limbs of one length.
#[inline]
fn is_less(a: &[u64], b: &[u64]) -> Mask {
    let borrow = a.iter().zip(b).fold(false, |borrow, (a, b)| a.borrowing_sub(*b, borrow).1);
    Mask::from_low_bit(borrow.into())
}

/// The integer with these full-width digits, highest first, reduced modulo p.
fn horner<F: PrimeField>(mut digits: impl Iterator<Item = F::Limbs>) -> F {
    let Some(highest) = digits.next() else { return F::ZERO };
    digits.fold(F::reduce_limbs(&highest), |value, digit| {
        let mut all_ones = F::MODULUS;
        all_ones.as_mut().fill(u64::MAX);
        value * (F::reduce_limbs(&all_ones) + F::ONE) + F::reduce_limbs(&digit)
    })
}
