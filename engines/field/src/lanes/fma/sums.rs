//! Sums and differences. Their limbs stay below 2^(W + 2), so every operation on them is exact.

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

/// (a, b) ← (a + b, a − b), each less its nearest multiple of p·2^s, with the limbs carried.
///
/// The quotient is at most 3. It comes from the top limbs, of which that of p·2^s is at least 2¹⁰,
/// so each result is within ±0.51·p·2^s.
#[target_feature(enable = "avx2,fma")]
#[inline(never)]
pub(super) fn butterfly<const L: usize>(a: &mut [Limb; L], b: &mut [Limb; L], field: &Constants) {
    let (offset, scale) = (_mm256_set1_pd(field.offset), _mm256_set1_pd(field.scale));
    for quad in 0..4 {
        let both = |a: &[Limb; L], b: &[Limb; L], i: usize| {
            let (x, y) = (a[i].quad(quad), b[i].quad(quad));
            [_mm256_add_pd(x, y), _mm256_sub_pd(x, y)]
        };
        let quotient = |top| {
            _mm256_round_pd::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(_mm256_mul_pd(
                top,
                _mm256_set1_pd(field.reciprocal),
            ))
        };
        let [sum, difference] = both(a, b, L - 1);
        let (quotients, mut carries) =
            ([quotient(sum), quotient(difference)], [_mm256_setzero_pd(); 2]);
        for i in 0..L {
            let (limbs, p) = (both(a, b, i), _mm256_set1_pd(field.shifted_modulus[i]));
            for (half, out) in [&mut a[i], &mut b[i]].into_iter().enumerate() {
                let reduced = _mm256_fnmadd_pd(quotients[half], p, limbs[half]);
                let mut limb = _mm256_fmadd_pd(carries[half], scale, reduced);
                if i + 1 < L {
                    carries[half] = _mm256_sub_pd(_mm256_add_pd(limb, offset), offset);
                    limb = _mm256_sub_pd(limb, carries[half]);
                }
                out.set_quad(quad, limb);
            }
        }
    }
}
