//! Sixteen lanes on AVX2, with an element as L signed limbs of W bits, each held in a double.
//!
//! An [`Fp`] holds x·2^(64N). Loading shifts that left by s = WL − 64N bits, which gives x·2^(WL):
//! the Montgomery form for the lanes' own radix, at no cost.
//!
//! Values are not fully reduced. In units of p·2^s, a product of a and b is within ρ·|ab| + 2^−s/2,
//! where ρ = p/2^(64N), and subtracting a third block adds 0.51 at most. So with ρ < 1/8, or with
//! ρ < 1/4 and s ≥ 5, these bounds hold for good:
//!
//! | Block | Value | Limbs |
//! |---|---|---|
//! | loaded, a product, a sum, or from a butterfly | ±1 | ±2^(W − 1) |
//! | a product less a third block | ±1.4 | ±2^(W − 1) |
//! | a difference | ±2.8 | ±2^W |
//!
//! A linear job has only the first kind, for which ρ < 1/2 is enough.

mod limb;
mod product;
mod sums;
mod words;

use core::marker::PhantomData;

use limb::{Constants, Limb, balanced_limbs, limb_bits};
use product::multiply;
use sums::{add_multiple, butterfly, sum};
use words::{load, store};

use super::{LaneJob, Lanes, MAX_LANES, Single, by_size};
use crate::{Field, Fp, Modulus, PrimeField};

/// # Safety
/// The processor must have AVX2 and FMA. This is the only place that names [`Block`] to a job, so
/// its methods rely on the same promise.
pub(super) unsafe fn run<M: Modulus<N>, const N: usize, J: LaneJob<Fp<M, N>>>(job: J) -> J::Output {
    // The bounds need two spare bits, or three at 6 and 11 limbs, where s is 0 and 1. And the top
    // limb, from which quotients are estimated, must keep 11 bits of p.
    if const {
        !matches!(
            (N, 64 * N - Fp::<M, N>::BITS, J::IS_LINEAR),
            (6 | 11, 3..=36, _) | (4 | 5 | 7..=10 | 12, 2..=36, _) | (4, 1, true)
        )
    } {
        return job.run::<Single<Fp<M, N>>>();
    }
    by_size!(job, 4 => 6, 5 => 7, 6 => 8, 7 => 10, 8 => 11, 9 => 13, 10 => 14, 11 => 15, 12 => 17)
}

#[derive(Clone, Copy)]
struct Block<M, const N: usize, const L: usize>([Limb; L], PhantomData<M>);

impl<M: Modulus<N>, const N: usize, const L: usize> Block<M, N, L> {
    // The compiler evaluates these for every arm of `by_size!`, so they must not fail on a short L.
    const SHIFT: usize = (limb_bits(L) * L).saturating_sub(64 * N);
    const CONSTANTS: &'static Constants = &Constants::new(
        limb_bits(L),
        &balanced_limbs::<L>(&M::P, 0),
        &balanced_limbs::<L>(&M::P, Self::SHIFT),
    );
    /// 2^(64N) mod p, unshifted: a product with it leaves the form that [`Fp`] holds.
    const UNSHIFT: &'static [Limb; L] = &{
        let digits = balanced_limbs::<L>(&Fp::<M, N>::ONE.0, 0);
        let (mut block, mut i) = ([Limb::ZERO; L], 0);
        while i < L {
            (block[i], i) = (Limb([digits[i] as f64; MAX_LANES]), i + 1);
        }
        block
    };
}

impl<M: Modulus<N>, const N: usize, const L: usize> Lanes<Fp<M, N>> for Block<M, N, L> {
    const WIDTH: usize = MAX_LANES;
    const ZERO: Self = Self([Limb::ZERO; L], PhantomData);

    #[inline(always)]
    fn load(&mut self, elements: &[&Fp<M, N>; MAX_LANES], negated: u32) {
        // SAFETY: see `run`.
        unsafe { load(&mut self.0, elements, negated, const { &[Limb::ZERO; L] }) }
    }

    #[inline(always)]
    fn load_minus(&mut self, elements: &[&Fp<M, N>; MAX_LANES], negated: u32, x: &Self) {
        // SAFETY: see `run`.
        unsafe { load(&mut self.0, elements, negated, &x.0) }
    }

    fn store(&self, elements: &mut [Fp<M, N>; MAX_LANES]) {
        let mut product;
        let unshifted = if Self::SHIFT == 0 {
            &self.0
        } else {
            product = Self::ZERO.0;
            // SAFETY: see `run`.
            unsafe { multiply(&mut product, Self::UNSHIFT, &self.0, None, Self::CONSTANTS) };
            &product
        };
        let words = bytemuck::must_cast_mut(elements);
        // SAFETY: see `run`.
        unsafe { store(words, unshifted, &M::P, &Self::CONSTANTS.modulus) }
    }

    #[inline(always)]
    fn set_plus_double(&mut self, d: &Self, x: &Self) {
        // SAFETY: see `run`.
        unsafe { add_multiple(&mut self.0, &d.0, 2.0, &x.0) }
    }

    #[inline(always)]
    fn set_difference(&mut self, x: &Self, y: &Self) {
        // SAFETY: see `run`.
        unsafe { add_multiple(&mut self.0, &x.0, -1.0, &y.0) }
    }

    #[inline(always)]
    fn set_sum<const K: usize>(&mut self, terms: [(i64, &Self); K]) {
        let terms = terms.map(|(factor, x)| (factor as f64, &x.0));
        // SAFETY: see `run`.
        unsafe { sum(&mut self.0, &terms, Self::CONSTANTS) }
    }

    #[inline(always)]
    fn set_product(&mut self, a: &Self, b: &Self) {
        // SAFETY: see `run`.
        unsafe { multiply(&mut self.0, &a.0, &b.0, None, Self::CONSTANTS) }
    }

    #[inline(always)]
    fn set_product_minus(&mut self, a: &Self, b: &Self, c: &Self) {
        // SAFETY: see `run`.
        unsafe { multiply(&mut self.0, &a.0, &b.0, Some(&c.0), Self::CONSTANTS) }
    }

    #[inline(always)]
    fn set_square_minus(&mut self, a: &Self, c: &Self) {
        // SAFETY: see `run`.
        unsafe { multiply(&mut self.0, &a.0, &a.0, Some(&c.0), Self::CONSTANTS) }
    }

    #[inline(always)]
    fn butterfly(a: &mut Self, b: &mut Self) {
        // SAFETY: see `run`.
        unsafe { butterfly(&mut a.0, &mut b.0, Self::CONSTANTS) }
    }

    fn transpose(blocks: &mut [Self]) {
        for i in 1..MAX_LANES {
            let (before, rest) = blocks.split_at_mut(i);
            for (j, other) in before.iter_mut().enumerate() {
                for (ours, theirs) in rest[0].0.iter_mut().zip(&mut other.0) {
                    core::mem::swap(&mut ours.0[j], &mut theirs.0[i]);
                }
            }
        }
    }
}
