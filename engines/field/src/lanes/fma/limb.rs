//! Limbs held in doubles, and a modulus cut into them.

use core::arch::x86_64::__m256d;

use crate::MAX_LANES;

pub(super) const MAX_LIMBS: usize = 17;

/// Four vectors. Their chains of dependent operations interleave, which hides the latency.
pub(super) type Quads = [__m256d; 4];

/// W. The longer the columns of a product, the more room they need above the limbs.
pub(super) const fn limb_bits(limbs: usize) -> usize {
    if limbs <= 8 { 48 } else { 47 }
}

/// One limb of every lane.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Limb(pub(super) [f64; MAX_LANES]);

impl Limb {
    pub(super) const ZERO: Self = Self([0.0; MAX_LANES]);

    #[inline(always)]
    pub(super) fn get(&self) -> Quads {
        bytemuck::must_cast(self.0)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, quads: Quads) {
        self.0 = bytemuck::must_cast(quads);
    }

    #[inline(always)]
    pub(super) fn quad(&self, quad: usize) -> __m256d {
        bytemuck::must_cast::<[f64; 4], _>(self.0.as_chunks().0[quad])
    }

    #[inline(always)]
    pub(super) fn set_quad(&mut self, quad: usize, vector: __m256d) {
        self.0.as_chunks_mut().0[quad] = bytemuck::must_cast::<_, [f64; 4]>(vector);
    }
}

/// What the arithmetic needs to know of the field.
pub(super) struct Constants {
    /// The limbs of p.
    pub(super) modulus: [f64; MAX_LIMBS],
    /// The limbs of p·2^s, which is as large as the values are.
    pub(super) shifted_modulus: [f64; MAX_LIMBS],
    /// −1/p mod 2^W.
    pub(super) negated_inverse: f64,
    /// 1.5·2^(W + 52), the offset of `high`.
    pub(super) offset: f64,
    /// 2^−W.
    pub(super) scale: f64,
    /// One over the top limb of p·2^s.
    pub(super) reciprocal: f64,
}

impl Constants {
    pub(super) const fn new(width: usize, p: &[i64], shifted: &[i64]) -> Self {
        let (mut modulus, mut shifted_modulus, mut i) = ([0.0; MAX_LIMBS], [0.0; MAX_LIMBS], 0);
        while i < p.len() {
            (modulus[i], shifted_modulus[i], i) = (p[i] as f64, shifted[i] as f64, i + 1);
        }
        let inverse = crate::limbs::invert_word(p[0] as u64).wrapping_neg() as i64;
        Self {
            modulus,
            shifted_modulus,
            negated_inverse: (inverse << (64 - width) >> (64 - width)) as f64,
            offset: (3u128 << (width + 51)) as f64,
            scale: 1.0 / (1u64 << width) as f64,
            reciprocal: 1.0 / shifted[p.len() - 1] as f64,
        }
    }
}

/// The limbs of a constant, shifted left.
pub(super) const fn balanced_limbs<const L: usize>(words: &[u64], shift: usize) -> [i64; L] {
    let (mut digits, mut bit) = ([0; L], 0);
    while bit < 64 * words.len() && bit + shift < limb_bits(L) * L {
        let (place, is_set) = (bit + shift, (words[bit / 64] >> (bit % 64) & 1) as i64);
        digits[place / limb_bits(L)] |= is_set << (place % limb_bits(L));
        bit += 1;
    }
    let mut i = 0;
    while i + 1 < L {
        if digits[i] >> (limb_bits(L) - 1) != 0 {
            digits[i] -= 1 << limb_bits(L);
            digits[i + 1] += 1;
        }
        i += 1;
    }
    digits
}
