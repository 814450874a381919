//! Babai rounding, as Gallant, Lambert and Vanstone use it in "Faster Point Multiplication on
//! Elliptic Curves with Efficient Endomorphisms", in any dimension and in constant time.

use core::ops::Deref;

#[cfg(feature = "std")]
use tove_field::Mask;
use tove_field::PrimeField;
use zeroize::Zeroize;

const PART_LIMBS: usize = 4;
const MAX_DIMENSION: usize = 8;
const MAX_SCALAR_LIMBS: usize = 8;

/// The vectors v with Σ vᵢ·λᵢ = 0 mod r, where λ₀ = 1, λ₁, … are eigenvalues of endomorphisms.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The rows of a reduced basis B, back to back, signed so that no `rounding` is negative.
    pub basis: &'static [Part],
    /// The first row of B⁻¹, scaled by one limb more than a scalar has. Its entries are equally
    /// long, and back to back.
    pub rounding: &'static [u64],
    /// Every part of [`Lattice::split`] is below 2^`bits` in magnitude.
    pub bits: usize,
    /// Every vector other than zero has a coordinate of at least 2^`shortest_bits` in magnitude.
    pub shortest_bits: usize,
}

impl Lattice {
    /// The number of parts.
    pub(crate) const fn dimension(&self) -> usize {
        self.basis.len().isqrt()
    }

    /// Short kᵢ with Σ kᵢ·λᵢ = `scalar`.
    #[inline]
    pub fn split<F: PrimeField>(&self, scalar: &F) -> Split {
        let mut limbs = scalar.to_limbs();
        let split = self.split_limbs(limbs.as_ref());
        limbs.zeroize();
        split
    }

    /// The parts are (k, 0, …, 0) minus the nearest lattice vector. They are short, so the whole
    /// subtraction can be done modulo 2²⁵⁶.
    #[inline]
    fn split_limbs(&self, scalar: &[u64]) -> Split {
        let mut split = Split { parts: [Part::ZERO; MAX_DIMENSION], dimension: self.dimension() };
        split.parts[0].0.copy_from_slice(&scalar[..PART_LIMBS]);
        let roundings = self.rounding.chunks_exact(self.rounding.len() / self.dimension());
        for (row, rounding) in self.basis.chunks_exact(self.dimension()).zip(roundings) {
            let multiple = rounded_product(scalar, rounding);
            for (part, entry) in split.parts.iter_mut().zip(row) {
                part.subtract_product(&multiple, entry);
            }
        }
        split
    }
}

/// scalar·factor / 2^(64·(limbs of scalar + 1)), to the nearest integer.
#[inline]
fn rounded_product(scalar: &[u64], factor: &[u64]) -> Part {
    let mut product = [0; 2 * MAX_SCALAR_LIMBS + 1];
    for (i, left) in factor.iter().enumerate() {
        let mut carry = 0;
        for (limb, right) in product[i..].iter_mut().zip(scalar) {
            (*limb, carry) = left.carrying_mul_add(*right, *limb, carry);
        }
        product[i + scalar.len()] = carry;
    }
    let mut carry = product[scalar.len()] >> 63 == 1;
    let mut rounded = Part::ZERO;
    for (limb, high) in rounded.0.iter_mut().zip(&product[scalar.len() + 1..]) {
        (*limb, carry) = high.carrying_add(0, carry);
    }
    rounded
}

/// A signed integer of 256 bits, in two's complement.
#[derive(Clone, Copy, Debug)]
pub struct Part(pub [u64; PART_LIMBS]);

impl Part {
    const ZERO: Self = Self([0; PART_LIMBS]);

    /// Whether it is below zero.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn is_negative(&self) -> Mask {
        Mask::from_low_bit(self.0[PART_LIMBS - 1] >> 63)
    }

    /// The absolute value.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn magnitude(&self) -> [u64; PART_LIMBS] {
        let sign = self.is_negative().word();
        let (mut magnitude, mut borrow) = (self.0, false);
        for limb in &mut magnitude {
            (*limb, borrow) = (*limb ^ sign).borrowing_sub(sign, borrow);
        }
        magnitude
    }

    #[inline]
    fn subtract_product(&mut self, left: &Self, right: &Self) {
        let mut product = [0; PART_LIMBS];
        for (i, left) in left.0.iter().enumerate() {
            let mut carry = 0;
            for (limb, right) in product[i..].iter_mut().zip(right.0) {
                (*limb, carry) = left.carrying_mul_add(right, *limb, carry);
            }
        }
        let mut borrow = false;
        for (limb, product) in self.0.iter_mut().zip(product) {
            (*limb, borrow) = limb.borrowing_sub(product, borrow);
        }
    }
}

/// The parts of a scalar, one for each eigenvalue. Wiped when dropped.
pub struct Split {
    parts: [Part; MAX_DIMENSION],
    dimension: usize,
}

impl Deref for Split {
    type Target = [Part];

    #[inline]
    fn deref(&self) -> &[Part] {
        &self.parts[..self.dimension]
    }
}

impl Drop for Split {
    #[inline]
    fn drop(&mut self) {
        self.parts[..self.dimension].iter_mut().for_each(|part| part.0.zeroize());
    }
}
