//! Limbs of sixteen lanes, in memory and in registers, and a modulus cut into limbs.

use crate::limbs::invert_word;
use crate::vector::{DIGIT_BITS, DIGIT_MASK, Vector, Words};

/// One limb of every lane.
#[derive(Clone, Copy)]
pub(super) struct Limb(pub(super) [Words; 2]);

impl Limb {
    pub(super) const ZERO: Self = Self([Words::ZERO; 2]);
}

/// A [`Limb`] in two registers. Their chains of dependent operations interleave, which hides the
/// latency.
#[derive(Clone, Copy)]
pub(super) struct Pair<V>(pub(super) [V; 2]);

/// Methods that do to both vectors what [`Vector`]'s of the same name does.
macro_rules! on_both {
    ($($method:ident($($operand:ident),* $(; $bits:ident)?))*) => {$(
        #[inline(always)]
        pub(super) fn $method(self $(, $operand: Self)* $(, $bits: u32)?) -> Self {
            Self([
                self.0[0].$method($($operand.0[0]),* $($bits)?),
                self.0[1].$method($($operand.0[1]),* $($bits)?),
            ])
        }
    )*};
}

impl<V: Vector> Pair<V> {
    on_both!(add(x) sub(x) mul(x) and(x) or(x) add_low(a, b) add_high(a, b));
    on_both!(shl(; bits) shr(; bits) sar(; bits));

    #[inline(always)]
    pub(super) fn splat(word: u64) -> Self {
        Self([V::splat(word); 2])
    }

    #[inline(always)]
    pub(super) fn load(limb: &Limb) -> Self {
        Self([V::load(&limb.0[0]), V::load(&limb.0[1])])
    }

    #[inline(always)]
    pub(super) fn store(self, limb: &mut Limb) {
        self.0[0].store(&mut limb.0[0]);
        self.0[1].store(&mut limb.0[1]);
    }

    /// The low 52 bits of a signed limb with its carry added. The rest becomes the next carry.
    #[inline(always)]
    pub(super) fn carried(self, carry: &mut Self) -> Self {
        let sum = self.add(*carry);
        *carry = sum.sar(DIGIT_BITS);
        sum.and(Self::splat(DIGIT_MASK))
    }
}

/// Runs the block once for each index below a count of at most 15. Unlike a loop, this is sure to
/// make the index a constant, so that arrays stay in registers. Where the [`Vector`] `V` is no
/// register, it stays a loop, which keeps the code small.
macro_rules! unrolled {
    ($index:ident < $count:ident => $block:block) => {
        unrolled!($index, $count, $block, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14)
    };
    ($index:ident, $count:ident, $block:block, $($value:literal)*) => {{
        const { assert!($count <= 15) };
        if const { !V::IS_REGISTER } {
            #[allow(clippy::needless_range_loop)]
            for $index in 0..core::hint::black_box($count) $block
        }
        $(if const { V::IS_REGISTER && $value < $count } {
            let $index: usize = core::convert::identity($value);
            $block
        })*
    }};
}
pub(super) use unrolled;

/// What the arithmetic needs to know of the field.
pub(super) struct Constants<const L: usize> {
    /// The limbs of p.
    pub(super) modulus: [u64; L],
    /// The limbs of P = p·2^s, which is as large as the values are.
    pub(super) shifted_modulus: [u64; L],
    /// The limbs of 2P, if they have room for it.
    pub(super) doubled_modulus: [u64; L],
    /// −1/p mod 2⁵².
    pub(super) negated_inverse: u64,
    /// How far a top limb is shifted to leave at most 20 bits of P.
    pub(super) top_shift: u32,
    /// 2⁴⁰ over those bits of P.
    pub(super) reciprocal: u64,
}

impl<const L: usize> Constants<L> {
    /// The compiler evaluates this for every L, so it must not fail on one that does not suit p.
    pub(super) const fn new(p: &[u64]) -> Self {
        let shift = (DIGIT_BITS as usize * L).saturating_sub(64 * p.len());
        let shifted_modulus = limbs_of(p, shift);
        let top = shifted_modulus[L - 1] + 1;
        let top_shift = top.ilog2().saturating_sub(19);
        Self {
            modulus: limbs_of(p, 0),
            shifted_modulus,
            doubled_modulus: limbs_of(p, shift + 1),
            negated_inverse: invert_word(p[0]).wrapping_neg() & DIGIT_MASK,
            top_shift,
            reciprocal: (1 << 40) / (top >> top_shift),
        }
    }
}

/// The limbs of a constant, shifted left.
const fn limbs_of<const L: usize>(words: &[u64], shift: usize) -> [u64; L] {
    let (mut limbs, mut bit, width) = ([0; L], 0, DIGIT_BITS as usize);
    while bit < 64 * words.len() && bit + shift < width * L {
        let place = bit + shift;
        limbs[place / width] |= (words[bit / 64] >> (bit % 64) & 1) << (place % width);
        bit += 1;
    }
    limbs
}
