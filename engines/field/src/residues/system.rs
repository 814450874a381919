//! The constants for one prime, and the way in and out of the residues.
//!
//! The moduli form two bases: the mᵢ with the product M, and the nⱼ with the product N. Write
//! Mᵢ = M/mᵢ and Nⱼ = N/nⱼ. An element x is held as a signed integer v ≡ x·M (mod p), of at most
//! 68p between formulas. The first half of its vectors has σᵢ·v mod mᵢ, and the second half has
//! ηⱼ = v/Nⱼ mod nⱼ.
//!
//! A sum of products s is reduced by Montgomery's method, with M as the radix:
//!
//! 1. With ξᵢ = −s/(p·Mᵢ) mod mᵢ, the integer s + p·Σ ξᵢ·Mᵢ is a multiple of M. The quotient r is
//!    the result. Each σᵢ is a square root of the factor that turns s into ±ξᵢ, so the products give
//!    these numbers with no further work.
//! 2. In the second base M can be inverted, so r's words there are those of s times a constant, plus
//!    a matrix times the ξᵢ.
//! 3. r = Σ ηⱼ·Nⱼ − β·N, where β is Σ ηⱼ/nⱼ rounded, because r is far below N. That is another
//!    matrix, and gives r's words in the first base.
//!
//! Each matrix, and the table of digits, includes a factor 2⁵², which the reduction of a word divides out.

use alloc::vec::Vec;

use super::reduction::{Moduli, Products};
use crate::vector::{DIGIT_BITS, Words, kernel};
use crate::{Field, Mask, PrimeField, limbs};

/// Each modulus is a little below 2 to this power.
pub const MODULUS_BITS: u32 = 51;
/// Room for a sum that has one limb more than the widest field.
const SUM_LIMBS: usize = 16;

/// The constants for one prime. Words beyond `count` in a base belong to no modulus and stay zero.
#[derive(Debug)]
pub struct System {
    /// How many moduli each base has.
    pub count: usize,
    /// The moduli of both bases.
    pub moduli: &'static [Words],
    /// −1/modulus mod 2⁵².
    pub negated_inverses: &'static [Words],
    /// The matrix of step 2, with a row for each ξᵢ, and then the constant for the words of s.
    pub to_second: &'static [Words],
    /// The matrix of step 3, with a row for each ηⱼ, and then one for β.
    pub to_first: &'static [Words],
    /// Row k is the integer 2^(52k), in both bases.
    pub from_digits: &'static [Words],
    /// The limbs of M mod p.
    pub radix: &'static [u64],
    /// The limbs of each Nⱼ, and then of −N, all times 2⁶⁴·R/M mod p. R is the radix of [`crate::Fp`].
    pub to_limbs: &'static [u64],
}

impl System {
    /// How many vectors hold one element.
    #[inline]
    pub const fn vectors(&self) -> usize {
        2 * self.count.div_ceil(8)
    }

    /// The factor by which [`System::load_divided`] divides.
    pub fn divisor<F: PrimeField>(&self) -> F {
        bytemuck::pod_read_unaligned(bytemuck::must_cast_slice(self.radix))
    }

    /// The residues of the elements' coefficients.
    #[inline(never)]
    pub fn load<F: Field>(&self, elements: &[F]) -> Vec<Words> {
        let coefficients = elements.iter().flat_map(F::coefficients);
        let scaled: Vec<F::Prime> = coefficients.map(|x| *x * self.divisor()).collect();
        let mut residues = alloc::vec![Words::ZERO; scaled.len() * self.vectors()];
        self.load_divided(&scaled, &mut residues);
        residues
    }

    /// Fills `out` with the residues of the elements divided by [`System::divisor`], which is quicker.
    #[inline]
    pub fn load_divided<F: Field>(&self, elements: &[F], out: &mut [Words]) {
        assert_eq!(out.len(), elements.len() * F::DEGREE * self.vectors());
        let integers = bytemuck::cast_slice(elements);
        match self.vectors() {
            2 => from_integers::<2>(self, integers, out),
            _ => from_integers::<4>(self, integers, out),
        }
    }

    /// The K elements that the residues stand for.
    #[inline]
    pub fn store<F: Field, const K: usize>(&self, residues: &[Words]) -> [F; K] {
        assert_eq!(residues.len(), K * F::DEGREE * self.vectors());
        let (mut elements, p) = ([F::ZERO; K], F::Prime::MODULUS);
        let integers = bytemuck::cast_slice_mut(&mut elements).chunks_mut(p.as_ref().len());
        for (residues, integer) in residues.chunks(self.vectors()).zip(integers) {
            self.to_integer(bytemuck::must_cast_slice(residues), p.as_ref(), integer);
        }
        elements
    }

    /// Step 3 modulo p. The sum is below 2⁵⁶·p, so one word of Montgomery's reduction leaves less
    /// than 2p.
    #[inline(never)]
    fn to_integer(&self, words: &[u64], p: &[u64], out: &mut [u64]) {
        let (etas, mut sum) = (&words[words.len() / 2..][..self.count], [0; SUM_LIMBS]);
        let total = etas.iter().fold(1 << (MODULUS_BITS - 1), |sum: u64, x| sum.wrapping_add(*x));
        let factors = etas.iter().copied().chain([total >> MODULUS_BITS]);
        for (factor, row) in factors.zip(self.to_limbs.chunks(p.len())) {
            add_multiple(&mut sum, factor, row);
        }
        let multiplier = sum[0].wrapping_mul(limbs::invert_word(p[0]).wrapping_neg());
        add_multiple(&mut sum, multiplier, p);
        let mut borrow = false;
        for ((out, limb), of_p) in out.iter_mut().zip(&sum[1..]).zip(p) {
            (*out, borrow) = limbs::sub_word(*limb, *of_p, borrow);
        }
        let was_reduced = Mask::from_low_bit(borrow.into());
        out.iter_mut().zip(&sum[1..]).for_each(|(out, limb)| *out = was_reduced.select(limb, out));
    }
}

/// Adds factor·limbs to a sum that fits in one limb more.
#[inline(always)]
fn add_multiple(sum: &mut [u64], factor: u64, limbs: &[u64]) {
    let mut carry = 0;
    for (sum, limb) in sum.iter_mut().zip(limbs) {
        (*sum, carry) = factor.carrying_mul_add(*limb, *sum, carry);
    }
    sum[limbs.len()] = sum[limbs.len()].wrapping_add(carry);
}

kernel! {
    /// The residues of integers below p, in R vectors each.
    fn from_integers<V, const R: usize>(system: &System, integers: &[u64], out: &mut [Words]) {
        let moduli = Moduli::<V, R>::new(system, 0);
        let rows = system.from_digits.as_chunks::<R>().0;
        for (integer, out) in integers.chunks(system.radix.len()).zip(out.as_chunks_mut::<R>().0) {
            let mut sum = Products::zero();
            for (k, row) in rows.iter().enumerate() {
                let (index, shift) = (k * DIGIT_BITS as usize / 64, k as u32 * DIGIT_BITS % 64);
                let high = u128::from(integer.get(index + 1).copied().unwrap_or(0));
                let digit = V::splat(((high << 64 | u128::from(integer[index])) >> shift) as u64);
                for (i, words) in row.iter().enumerate() {
                    sum.add(i, digit, V::load(words));
                }
            }
            moduli.reduce(sum, out);
        }
    }
}
