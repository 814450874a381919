//! Montgomery products on the floating-point multiplier, whose fused multiply-add is exact enough
//! to give all 2W bits of a product of limbs.
//!
//! A column of the product is kept as `high` + `low`. `high` carries an offset that makes its last
//! bit worth 2^W, so adding x·y to it rounds at just that place, and a second multiply-add recovers
//! what the rounding lost, exactly, for `low`. That is four operations for 48 × 48 bits, where the
//! integer lanes spend two on 28 × 28.
//!
//! A column has at most L products of a limb and a doubled limb, and L of two limbs, so it stays
//! within 3L·2^(2W − 2), and the offset allows 2^(W + 51). With the carry into it, `low` stays within
//! 7L·2^(W − 2), and must be below 2⁵² where it is multiplied by −1/p. Both hold for L ≤ 9 at W = 48
//! and for L ≤ 18 at W = 47. Rust leaves the rounding mode at nearest, as this needs.

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::MaybeUninit;

use super::limb::{Constants, Limb, MAX_LIMBS, Quads};

/// Applies an expression to each of the four vectors.
macro_rules! each {
    (|$quad:ident| $value:expr) => {
        [
            {
                let $quad = 0;
                $value
            },
            {
                let $quad = 1;
                $value
            },
            {
                let $quad = 2;
                $value
            },
            {
                let $quad = 3;
                $value
            },
        ]
    };
}

/// Instructions that add x·y and then m·p to the column of each quad, given its offset in a limb and
/// its registers. `high` moves to `next` and back.
///
/// Each step is done for all quads before the one that waits for it, which keeps small schedulers
/// from filling up. Loading x twice is faster than copying it where vectors are split in halves.
#[rustfmt::skip]
macro_rules! two_products {
    ($($at:literal: $high:literal $next:literal $low:literal $y:literal;)+) => {
        concat!(
            $("vmovapd ymm", $y, ", [{y} + ", $at, "]\n",
              "vmovapd ymm", $next, ", [{x} + ", $at, "]\n",
              "vfmadd213pd ymm", $next, ", ymm", $y, ", ymm", $high, "\n",)+
            $("vsubpd ymm", $high, ", ymm", $high, ", ymm", $next, "\n",
              "vfmadd231pd ymm", $high, ", ymm", $y, ", [{x} + ", $at, "]\n",)+
            "vbroadcastsd ymm12, qword ptr [{p}]\n",
            $("vaddpd ymm", $low, ", ymm", $low, ", ymm", $high, "\n",
              "vmovapd ymm", $high, ", [{m} + ", $at, "]\n",
              "vfmadd213pd ymm", $high, ", ymm12, ymm", $next, "\n",)+
            $("vsubpd ymm", $next, ", ymm", $next, ", ymm", $high, "\n",
              "vfmadd231pd ymm", $next, ", ymm12, [{m} + ", $at, "]\n",)+
            $("vaddpd ymm", $low, ", ymm", $low, ", ymm", $next, "\n",)+
        )
    };
}

/// out = a·b/2^(WL) − c modulo p.
#[target_feature(enable = "avx2,fma")]
#[inline(never)]
pub(super) fn multiply(
    out: &mut [Limb],
    a: &[Limb],
    b: &[Limb],
    c: Option<&[Limb]>,
    field: &Constants,
) {
    let limbs = out.len();
    assert!(limbs <= MAX_LIMBS && a.len() == limbs && b.len() == limbs);
    let offset = _mm256_set1_pd(field.offset);
    let (scale, scaled_offset) = (_mm256_set1_pd(field.scale), _mm256_set1_pd((3u64 << 51) as f64));
    let mut multipliers = [MaybeUninit::<Limb>::uninit(); MAX_LIMBS];
    let mut low = [_mm256_setzero_pd(); 4];

    // Adds a[i]·b[column − i] + multipliers[i]·p[column − i] for i in first..end, not empty.
    let pairs = |mut high: Quads,
                 mut low: Quads,
                 multipliers: *const Limb,
                 column: usize,
                 first: usize,
                 end: usize| {
        // SAFETY: the callers keep i and column − i below `limbs`, and have written the multipliers
        // below `end`.
        unsafe {
            asm!(
                "2:",
                two_products!(0: 0 4 8 12; 32: 1 5 9 13; 64: 2 6 10 14; 96: 3 7 11 15;),
                "sub {x}, -128", "add {y}, -128", "sub {m}, -128", "sub {p}, 8",
                "cmp {x}, {end}", "jne 2b",
                x = inout(reg) a.as_ptr().add(first) => _,
                y = inout(reg) b.as_ptr().add(column - first) => _,
                m = inout(reg) multipliers.add(first) => _,
                p = inout(reg) field.modulus.as_ptr().add(column - first) => _,
                end = in(reg) a.as_ptr().add(end),
                inout("ymm0") high[0], inout("ymm1") high[1], inout("ymm2") high[2], inout("ymm3") high[3],
                out("ymm4") _, out("ymm5") _, out("ymm6") _, out("ymm7") _,
                inout("ymm8") low[0], inout("ymm9") low[1], inout("ymm10") low[2], inout("ymm11") low[3],
                out("ymm12") _, out("ymm13") _, out("ymm14") _, out("ymm15") _,
                options(nostack, readonly),
            );
        }
        (high, low)
    };

    // The low columns. Each finds the multiplier of p that clears it.
    for column in 0..limbs {
        let (x, y) = (a[column].get(), b[0].get());
        let mut high = each!(|q| _mm256_fmadd_pd(x[q], y[q], offset));
        low = each!(|q| _mm256_add_pd(
            low[q],
            _mm256_fmadd_pd(x[q], y[q], _mm256_sub_pd(offset, high[q]))
        ));
        if column > 0 {
            (high, low) = pairs(high, low, multipliers.as_ptr().cast(), column, 0, column);
        }
        let (inverse, lowest) =
            (_mm256_set1_pd(field.negated_inverse), _mm256_set1_pd(field.modulus[0]));
        let rounded = each!(|q| _mm256_fmadd_pd(low[q], inverse, offset));
        let multiplier =
            each!(|q| _mm256_fmadd_pd(low[q], inverse, _mm256_sub_pd(offset, rounded[q])));
        multipliers[column].write(Limb::ZERO).set(multiplier);
        // multiplier·p₀ + low is a multiple of 2^W, so one operation gives it exactly.
        let carry = each!(|q| _mm256_fmsub_pd(high[q], scale, scaled_offset));
        low = each!(|q| _mm256_fmadd_pd(
            _mm256_fmadd_pd(multiplier[q], lowest, low[q]),
            scale,
            carry[q]
        ));
    }

    // The multiple of p·2^s nearest to c is added back, so that subtractions do not pile up.
    let reciprocal = _mm256_set1_pd(field.reciprocal);
    let quotient = c.map_or(low, |c| {
        let top = c[limbs - 1].get();
        each!(|q| _mm256_round_pd::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(
            _mm256_mul_pd(top[q], reciprocal)
        ))
    });

    // The high columns, which are the result.
    for (index, limb) in out.iter_mut().enumerate() {
        if let Some(c) = c {
            let (c, p) = (c[index].get(), _mm256_set1_pd(field.shifted_modulus[index]));
            low = each!(|q| _mm256_add_pd(low[q], _mm256_fmsub_pd(quotient[q], p, c[q])));
        }
        if index + 1 == limbs {
            limb.set(low);
            break;
        }
        let high;
        (high, low) =
            pairs([offset; 4], low, multipliers.as_ptr().cast(), limbs + index, index + 1, limbs);
        let rounded = each!(|q| _mm256_add_pd(high[q], low[q]));
        limb.set(each!(|q| _mm256_add_pd(low[q], _mm256_sub_pd(high[q], rounded[q]))));
        low = each!(|q| _mm256_fmsub_pd(rounded[q], scale, scaled_offset));
    }
}
