//! Sums and differences. Their limbs stay below 2⁵³, so every operation on them is exact.

use core::arch::x86_64::*;

use super::limb::{Constants, Limb};

/// out = x + factor·y, neither reduced nor carried.
#[target_feature(enable = "avx2,fma")]
pub(super) fn add_multiple<const L: usize>(
    out: &mut [Limb; L],
    x: &[Limb; L],
    factor: f64,
    y: &[Limb; L],
) {
    let factor = _mm256_set1_pd(factor);
    for i in 0..L {
        let (x, y) = (x[i].get(), y[i].get());
        let each = |quad: usize| _mm256_fmadd_pd(factor, y[quad], x[quad]);
        out[i].set([each(0), each(1), each(2), each(3)]);
    }
}

/// out = Σ factor·block, less its nearest multiple of p·2^s, with the limbs carried.
///
/// The limbs of the sum are within 24·2^(W − 1), and the quotient is at most 34. It comes from the
/// top limbs, of which that of p·2^s is at least 2¹⁰, so the result is within ±0.53·p·2^s.
#[target_feature(enable = "avx2,fma")]
#[inline(never)]
pub(super) fn sum<const L: usize, const K: usize>(
    out: &mut [Limb; L],
    terms: &[(f64, &[Limb; L]); K],
    field: &Constants,
) {
    let limb = |i: usize, quad: usize| {
        terms.iter().fold(_mm256_setzero_pd(), |sum, (factor, block)| {
            _mm256_fmadd_pd(_mm256_set1_pd(*factor), block[i].quad(quad), sum)
        })
    };
    let mut reductions = [0, 1, 2, 3].map(|quad| Reduction::new(limb(L - 1, quad), field));
    for (i, out) in out.iter_mut().enumerate() {
        for (quad, reduction) in reductions.iter_mut().enumerate() {
            out.set_quad(quad, reduction.next::<L>(limb(i, quad), i, field));
        }
    }
}

/// Takes the nearest multiple of p·2^s from a value, a limb at a time from the lowest.
struct Reduction {
    quotient: __m256d,
    carry: __m256d,
}

impl Reduction {
    #[target_feature(enable = "avx2,fma")]
    #[inline]
    fn new(top: __m256d, field: &Constants) -> Self {
        let ratio = _mm256_mul_pd(top, _mm256_set1_pd(field.reciprocal));
        let quotient = _mm256_round_pd::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(ratio);
        Self { quotient, carry: _mm256_setzero_pd() }
    }

    /// What becomes of limb i.
    #[target_feature(enable = "avx2,fma")]
    #[inline]
    fn next<const L: usize>(&mut self, limb: __m256d, i: usize, field: &Constants) -> __m256d {
        let (offset, scale) = (_mm256_set1_pd(field.offset), _mm256_set1_pd(field.scale));
        let p = _mm256_set1_pd(field.shifted_modulus[i]);
        let limb = _mm256_fmadd_pd(self.carry, scale, _mm256_fnmadd_pd(self.quotient, p, limb));
        if i + 1 == L {
            return limb;
        }
        self.carry = _mm256_sub_pd(_mm256_add_pd(limb, offset), offset);
        _mm256_sub_pd(limb, self.carry)
    }
}

/// (a, b) ← (a + b, a − b), each less its nearest multiple of p·2^s, with the limbs carried.
///
/// The quotient is at most 3. It comes from the top limbs, of which that of p·2^s is at least 2¹⁰,
/// so each result is within ±0.51·p·2^s.
#[target_feature(enable = "avx2,fma")]
#[inline(never)]
pub(super) fn butterfly<const L: usize>(a: &mut [Limb; L], b: &mut [Limb; L], field: &Constants) {
    for quad in 0..4 {
        let both = |a: &[Limb; L], b: &[Limb; L], i: usize| {
            let (x, y) = (a[i].quad(quad), b[i].quad(quad));
            [_mm256_add_pd(x, y), _mm256_sub_pd(x, y)]
        };
        let [mut first, mut second] = both(a, b, L - 1).map(|top| Reduction::new(top, field));
        for i in 0..L {
            let [sum, difference] = both(a, b, i);
            a[i].set_quad(quad, first.next::<L>(sum, i, field));
            b[i].set_quad(quad, second.next::<L>(difference, i, field));
        }
    }
}
