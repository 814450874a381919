//! Between the 64-bit words of sixteen elements and the limbs of the lanes.

use super::limb::{Constants, Limb, Pair, unrolled};
use super::sums::{load_all, reduced, store_carried, store_difference};
use crate::MAX_LANES;
use crate::vector::{DIGIT_BITS, DIGIT_MASK, kernel};

const WIDTH: usize = DIGIT_BITS as usize;

kernel! {
    /// Cuts each element, shifted left by s, into limbs, and subtracts a block if there is one.
    pub(super) fn load<V, const N: usize, const L: usize>(
        out: &mut [Limb; L],
        elements: &[&[u64; N]; MAX_LANES],
        negated: u32,
        subtrahend: Option<&[Limb; L]>,
        field: &Constants<L>,
    ) {
        let mut words = [Pair::<V>::splat(0); 16];
        for half in 0..2 {
            for first in (0..N).step_by(8) {
                let mut rows = [V::splat(0); 8];
                for (lane, row) in rows.iter_mut().enumerate() {
                    *row = V::load_start(&elements[8 * half + lane][first..]);
                }
                for (i, column) in V::transpose(rows).into_iter().enumerate() {
                    words[first + i].0[half] = column;
                }
            }
        }
        let mut limbs = [Pair::splat(0); L];
        unrolled!(j < L => {
            // Counted from one word below the integer, so that it is never negative.
            let start = 64 + 64 * N + j * WIDTH - L * WIDTH;
            let (index, offset) = (start / 64, (start % 64) as u32);
            if index > 0 {
                limbs[j] = words[index - 1].shr(offset);
            }
            if offset + DIGIT_BITS > 64 {
                limbs[j] = limbs[j].or(words[index].shl(64 - offset));
            }
            limbs[j] = limbs[j].and(Pair::splat(DIGIT_MASK));
        });
        if negated != 0 {
            unrolled!(j < L => {
                for (half, limb) in limbs[j].0.iter_mut().enumerate() {
                    let opposite = V::splat(field.shifted_modulus[j]).sub(*limb);
                    *limb = limb.replace_vartime((negated >> (8 * half)) as u8, opposite);
                }
            });
        }
        match subtrahend {
            Some(x) => store_difference(out, limbs, x, field),
            None => store_carried(out, limbs),
        }
    }
}

kernel! {
    /// Each lane's value divided by 2^s, as an integer below p.
    pub(super) fn store<V, const N: usize, const L: usize>(
        out: &mut [[u64; N]; MAX_LANES],
        block: &[Limb; L],
        field: &Constants<L>,
    ) {
        // A multiple of p clears the lowest s bits, as in a Montgomery reduction.
        let (shift, mut limbs) = (L * WIDTH - 64 * N, load_all::<V, L>(block));
        let multiplier = Pair::splat(0).add_low(limbs[0], Pair::splat(field.negated_inverse));
        let multiplier = multiplier.and(Pair::splat((1 << shift) - 1));
        unrolled!(j < L => {
            limbs[j] = limbs[j].add_low(multiplier, Pair::splat(field.modulus[j]));
            if let Some(above) = limbs.get_mut(j + 1) {
                *above = above.add_high(multiplier, Pair::splat(field.modulus[j]));
            }
        });
        // What is left is below 2P, so P goes once more unless that borrows.
        let (mut limbs, mut borrow) = (reduced(limbs, field), Pair::splat(0));
        unrolled!(j < L => {
            limbs[j] = limbs[j].sub(Pair::splat(field.shifted_modulus[j])).carried(&mut borrow);
        });
        let (mut words, mut carry) = ([Pair::splat(0); 16], Pair::splat(0));
        unrolled!(j < L => {
            let limb = limbs[j].add(borrow.and(Pair::splat(field.shifted_modulus[j])));
            let (limb, start) = (limb.carried(&mut carry), 64 + j * WIDTH - shift);
            let (index, offset) = (start / 64, (start % 64) as u32);
            if index > 0 {
                words[index - 1] = words[index - 1].or(limb.shl(offset));
            }
            if offset + DIGIT_BITS > 64 {
                words[index] = words[index].or(limb.shr(64 - offset));
            }
        });
        for half in 0..2 {
            for first in (0..N).step_by(8) {
                let mut rows = [V::splat(0); 8];
                for (i, row) in rows.iter_mut().enumerate() {
                    *row = words[first + i].0[half];
                }
                for (lane, column) in V::transpose(rows).into_iter().enumerate() {
                    column.store_start(&mut out[8 * half + lane][first..]);
                }
            }
        }
    }
}

kernel! {
    /// Swaps lane i of block j with lane j of block i, as four squares of eight.
    pub(super) fn transpose<V, const L: usize>(blocks: &mut [&mut [Limb; L]; MAX_LANES]) {
        for j in 0..L {
            let mut squares = [[[V::splat(0); 8]; 2]; 2];
            for (i, block) in blocks.iter().enumerate() {
                [squares[0][i / 8][i % 8], squares[1][i / 8][i % 8]] = Pair::load(&block[j]).0;
            }
            for (blocks, [left, right]) in blocks.chunks_mut(8).zip(squares) {
                let (left, right) = (V::transpose(left), V::transpose(right));
                for (i, block) in blocks.iter_mut().enumerate() {
                    Pair([left[i], right[i]]).store(&mut block[j]);
                }
            }
        }
    }
}
