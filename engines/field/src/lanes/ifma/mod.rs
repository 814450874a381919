//! Sixteen lanes on AVX-512, with an element as L unsigned limbs of 52 bits.
//!
//! An [`Fp`] holds x·2^(64N). Loading shifts that left by s = 52L − 64N bits, which gives x·2^(52L):
//! the Montgomery form for the lanes' own radix, at no cost.
//!
//! Values are not fully reduced. In units of P = p·2^s, a product of a and b is below ρ·ab + 2^−s,
//! where ρ = p/2^(64N). [`has_room`] checks for each modulus that these bounds then hold for good:
//!
//! | Block | Below |
//! |---|---|
//! | loaded, a product, a sum, or from a butterfly | 17/16 |
//! | a difference, to which 2P is added | 49/16 |

mod limb;
mod product;
mod sums;
mod words;

use core::marker::PhantomData;

use limb::{Constants, Limb};

use super::{LaneJob, Lanes, MAX_LANES, Single, by_size};
use crate::{Fp, Modulus, PrimeField};

pub(super) fn run<M: Modulus<N>, const N: usize, J: LaneJob<Fp<M, N>>>(job: J) -> J::Output {
    if const { !has_room(N, Fp::<M, N>::BITS, J::IS_LINEAR) } {
        return job.run::<Single<Fp<M, N>>>();
    }
    by_size!(job, 4 => 5, 5 => 7, 6 => 8, 7 => 9, 8 => 10, 9 => 12, 10 => 13, 11 => 14, 12 => 15)
}

/// Whether the bounds hold for every modulus of this length. A linear job makes no differences.
const fn has_room(words: usize, bits: usize, is_linear: bool) -> bool {
    let (spare, shift) = (64 * words - bits, (64 * words).next_multiple_of(52) - 64 * words);
    let (reduced, largest) = (17, if is_linear { 17 } else { 49 });
    // `reduced` and `largest` are in sixteenths of P, and `product` is in 256ths.
    let product = ((reduced * largest) >> spare) + 1 + (256u64 >> shift) + 1;
    let fits_the_limbs = largest <= 16 << spare;
    spare <= sums::MOST_SPARE_BITS && fits_the_limbs && product <= 16 * reduced
}

/// The same references, as references to words. Copying them into a new array would stall on the
/// stores that have just made them.
#[inline(always)]
fn words_of<'a, M, const N: usize>(
    elements: &'a [&'a Fp<M, N>; MAX_LANES],
) -> &'a [&'a [u64; N]; MAX_LANES] {
    // SAFETY: `Fp` is a transparent wrapper of its words.
    unsafe { &*core::ptr::from_ref(elements).cast() }
}

#[derive(Clone, Copy)]
struct Block<M, const N: usize, const L: usize>([Limb; L], PhantomData<M>);

impl<M: Modulus<N>, const N: usize, const L: usize> Block<M, N, L> {
    const CONSTANTS: &'static Constants<L> = &Constants::new(&M::P);
}

impl<M: Modulus<N>, const N: usize, const L: usize> Lanes<Fp<M, N>> for Block<M, N, L> {
    const WIDTH: usize = MAX_LANES;
    const ZERO: Self = Self([Limb::ZERO; L], PhantomData);

    #[inline(always)]
    fn load(&mut self, elements: &[&Fp<M, N>; MAX_LANES], negated: u32) {
        words::load(&mut self.0, words_of(elements), negated, None, Self::CONSTANTS);
    }

    #[inline(always)]
    fn load_minus(&mut self, elements: &[&Fp<M, N>; MAX_LANES], negated: u32, x: &Self) {
        words::load(&mut self.0, words_of(elements), negated, Some(&x.0), Self::CONSTANTS);
    }

    #[inline(always)]
    fn store(&self, elements: &mut [Fp<M, N>; MAX_LANES]) {
        words::store::<N, L>(bytemuck::must_cast_mut(elements), &self.0, Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_plus_double(&mut self, d: &Self, x: &Self) {
        sums::plus_double(&mut self.0, &d.0, &x.0);
    }

    #[inline(always)]
    fn set_difference(&mut self, x: &Self, y: &Self) {
        sums::difference(&mut self.0, &x.0, &y.0, Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_sum<const K: usize>(&mut self, terms: [(i64, &Self); K]) {
        sums::sum(&mut self.0, &terms.map(|(factor, x)| (factor, &x.0)), Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_product(&mut self, a: &Self, b: &Self) {
        product::multiply(&mut self.0, &a.0, &b.0, None, Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_product_minus(&mut self, a: &Self, b: &Self, c: &Self) {
        product::multiply(&mut self.0, &a.0, &b.0, Some(&c.0), Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_square(&mut self, a: &Self) {
        product::square(&mut self.0, &a.0, None, Self::CONSTANTS);
    }

    #[inline(always)]
    fn set_square_minus(&mut self, a: &Self, c: &Self) {
        product::square(&mut self.0, &a.0, Some(&c.0), Self::CONSTANTS);
    }

    #[inline(always)]
    fn butterfly(a: &mut Self, b: &mut Self) {
        sums::butterfly(&mut a.0, &mut b.0, Self::CONSTANTS);
    }

    fn transpose(blocks: &mut [Self]) {
        let blocks: &mut [Self; MAX_LANES] = blocks.try_into().expect("there are sixteen blocks");
        words::transpose(&mut blocks.each_mut().map(|block| &mut block.0));
    }
}
