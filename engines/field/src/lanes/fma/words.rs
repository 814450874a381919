//! Between the 64-bit words of an [`Fp`] and the limbs of the lanes.

use core::arch::x86_64::*;

use super::limb::{Limb, limb_bits};
use crate::{Fp, MAX_LANES, Mask, limbs};

/// Cuts each element, shifted left by s, into signed limbs, and subtracts a block from them.
///
/// A limb is read together with the bit below it, as a signed number of halves, and rounded up.
/// That is Booth's recoding, which needs no carry from one limb to the next.
#[target_feature(enable = "avx2,fma")]
pub(super) fn load<M, const N: usize, const L: usize>(
    out: &mut [Limb; L],
    elements: &[&Fp<M, N>; MAX_LANES],
    negated: u32,
    subtrahend: &[Limb; L],
) {
    let width = limb_bits(L);
    // With this exponent a double's lowest bit is worth one half. Flipping the top bit of the field
    // and subtracting it again extends the sign.
    let bias = _mm256_set1_pd(((1u64 << 51) + (1 << (width - 1))) as f64);
    let field = _mm256_set1_epi64x((2 << width) - 1);
    for (quad, four) in elements.as_chunks::<4>().0.iter().enumerate() {
        let mut words = [_mm256_setzero_si256(); N];
        for i in (0..N).step_by(2).map(|i| i.min(N - 2)) {
            let pair = |lane: usize| {
                bytemuck::pod_read_unaligned(bytemuck::cast_slice(&four[lane].0[i..i + 2]))
            };
            let (even, odd) =
                (_mm256_setr_m128i(pair(0), pair(2)), _mm256_setr_m128i(pair(1), pair(3)));
            (words[i], words[i + 1]) =
                (_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd));
        }
        let bits = _mm256_set1_epi64x((negated >> (4 * quad)).into());
        let sign = _mm256_sllv_epi64(bits, _mm256_setr_epi64x(63, 62, 61, 60));
        let sign =
            _mm256_blendv_pd(_mm256_set1_pd(1.0), _mm256_set1_pd(-1.0), _mm256_castsi256_pd(sign));
        for (i, limb) in out.iter_mut().enumerate() {
            // Counted from one word below the integer, so that it is never negative.
            let start = 64 + 64 * N + i * width - L * width - 1;
            let (index, offset) = (start / 64, (start % 64) as i64);
            let mut halves = _mm256_setzero_si256();
            if index > 0 {
                halves = _mm256_srl_epi64(words[index - 1], _mm_cvtsi64_si128(offset));
            }
            if offset as usize + width >= 64 && index < N {
                let above = _mm256_sll_epi64(words[index], _mm_cvtsi64_si128(64 - offset));
                halves = _mm256_or_si256(halves, above);
            }
            let biased = _mm256_xor_pd(_mm256_castsi256_pd(_mm256_and_si256(halves, field)), bias);
            let digit = _mm256_ceil_pd(_mm256_sub_pd(biased, bias));
            limb.set_quad(quad, _mm256_fmsub_pd(digit, sign, subtrahend[i].quad(quad)));
        }
    }
}

/// Each lane's unshifted value, which is within ±3p, as an integer below p.
#[target_feature(enable = "avx2,fma")]
#[inline(never)]
pub(super) fn store<const N: usize, const L: usize>(
    out: &mut [[u64; N]; MAX_LANES],
    block: &[Limb; L],
    p: &[u64; N],
    limbs_of_p: &[f64],
) {
    // Taking the nearest multiple of p away leaves about ±p/2. The top limb of p may be empty, but
    // the top two hold at least 23 of its bits.
    let radix = (1u64 << limb_bits(L)) as f64;
    let reciprocal = 1.0 / (limbs_of_p[L - 1] * radix + limbs_of_p[L - 2]);
    // With this exponent a double's lowest bit is worth one.
    let bias = _mm256_set1_pd((3u64 << 51) as f64);
    for (quad, four) in out.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (high, low) = (block[L - 1].quad(quad), block[L - 2].quad(quad));
        let top = _mm256_fmadd_pd(high, _mm256_set1_pd(radix), low);
        let quotient = _mm256_sub_pd(_mm256_fmadd_pd(top, _mm256_set1_pd(reciprocal), bias), bias);
        let mut digits = [[0i64; 4]; L];
        for ((digits, limb), &of_p) in digits.iter_mut().zip(block).zip(limbs_of_p) {
            let limb = _mm256_fnmadd_pd(quotient, _mm256_set1_pd(of_p), limb.quad(quad));
            let biased = _mm256_castpd_si256(_mm256_add_pd(limb, bias));
            *digits = bytemuck::must_cast(_mm256_sub_epi64(biased, _mm256_castpd_si256(bias)));
        }
        for (lane, words) in four.iter_mut().enumerate() {
            let signed = join(&digits, lane);
            *words = limbs::add_if(signed, p, Mask::from_low_bit(signed[N - 1] >> 63));
        }
    }
}

/// One lane's signed limbs as an integer in two's complement.
#[inline(always)]
fn join<const N: usize, const L: usize>(digits: &[[i64; 4]; L], lane: usize) -> [u64; N] {
    let (mut words, mut filled, mut pending) = ([0; N], 0, 0i128);
    for (i, digit) in digits.iter().enumerate() {
        if i * limb_bits(L) >= 64 * (filled + 1) {
            (words[filled], filled, pending) = (pending as u64, filled + 1, pending >> 64);
        }
        pending += i128::from(digit[lane]) << (i * limb_bits(L) - 64 * filled);
    }
    for word in &mut words[filled..] {
        (*word, pending) = (pending as u64, pending >> 64);
    }
    words
}
