//! Inverses and Legendre symbols by division steps (Bernstein and Yang, "Fast constant-time gcd
//! computation and modular inversion"), in the variant that starts at δ = 1/2.
//!
//! A step looks only at the low bits of (f, g), so sixty of them are run on single words and then
//! applied to the full integers as one matrix. Integers are N + 1 signed digits of sixty bits.

use crate::mask::opaque;
use crate::{Mask, limbs};

const DIGIT_BITS: usize = 60;
const DIGIT_MASK: i64 = (1 << DIGIT_BITS) - 1;
/// The steps that fit in a word together with their matrix.
const PACKED_STEPS: usize = 20;

/// Room for the widest field. Every digit but the highest is in 0..2⁶⁰.
type Digits = [i64; 13];
/// 2^steps times the map from the old (f, g) to the new.
type Matrix = [[i64; 2]; 2];

/// numerator/x mod p, and 0 for x = 0. Both must be below the odd prime p.
#[inline(never)]
pub(crate) fn divide<const N: usize>(numerator: &[u64; N], x: &[u64; N], p: &[u64; N]) -> [u64; N] {
    divide_until(numerator, x, p, |_| false)
}

/// [`divide`], stopping as soon as the answer is known.
#[inline(never)]
pub(crate) fn divide_vartime<const N: usize>(
    numerator: &[u64; N],
    x: &[u64; N],
    p: &[u64; N],
) -> [u64; N] {
    divide_until(numerator, x, p, |g| *g == [0; 13])
}

/// Keeps d·x = f·numerator and e·x = g·numerator mod p while (f, g) goes from (p, x) to (±1, 0).
#[inline(always)]
fn divide_until<const N: usize>(
    numerator: &[u64; N],
    x: &[u64; N],
    p: &[u64; N],
    is_done: impl Fn(&Digits) -> bool,
) -> [u64; N] {
    crate::tally::INVERSIONS.add(1);
    // The bound on the number of steps is Wuille's, from the convex hull of all reachable states.
    let steps = (45907 * limbs::bit_length_vartime(p) + 30179) / 19929;
    let (modulus, negated_inverse) = (to_digits(p), limbs::invert_word(p[0]).wrapping_neg() as i64);
    let (mut fg, mut de) = ([modulus, to_digits(x)], [[0; 13], to_digits(numerator)]);
    let mut zeta = -1;
    for _ in 0..steps.div_ceil(DIGIT_BITS) {
        let matrix = sixty_steps(&mut zeta, fg[0][0], fg[1][0]);
        fg = both(
            matrix,
            #[inline(always)]
            |row| combine::<N, 2>(row, [&fg[0], &fg[1]]),
        );
        // Adding a multiple of p makes the division exact, and grows |d| and |e| by p/2 at most.
        de = both(
            matrix,
            #[inline(always)]
            |[u, v]| {
                let lowest = u.wrapping_mul(de[0][0]).wrapping_add(v.wrapping_mul(de[1][0]));
                let multiple = lowest.wrapping_mul(negated_inverse) << 4 >> 4;
                combine::<N, 3>([u, v, multiple], [&de[0], &de[1], &modulus])
            },
        );
        if is_done(&fg[1]) {
            break;
        }
    }
    // At most 30 rounds leave |d| ≤ 16p.
    let sign = opaque((fg[0][N] >> 63) as u64) as i64 | 1;
    let mut d = add_multiple::<N>(&[0; 13], sign, &de[0]);
    for shift in (0..=4).rev() {
        let sign = opaque((d[N] >> 63) as u64) as i64 | 1;
        d = add_multiple::<N>(&d, sign.wrapping_neg() << shift, &modulus);
    }
    let is_negative = Mask::from_low_bit((d[N] >> 63) as u64).word() as i64;
    d = add_multiple::<N>(&d, is_negative & 1, &modulus);
    limbs::reduce_once(from_digits(&d), p)
}

/// Whether x, which must not be zero, is a square modulo the prime p. `None` in the rare case that
/// the steps, which here keep f and g positive and have no proven bound, do not get there.
#[inline(never)]
pub(crate) fn is_square_vartime<const N: usize>(x: &[u64; N], p: &[u64; N]) -> Option<bool> {
    let (mut fg, mut delta, mut flips) = ([to_digits(p), to_digits(x)], 1i64, 0);
    for _ in 0..6 * N {
        let [mut f, mut g] = fg.map(|digits| (digits[0] | digits[1] << DIGIT_BITS) as u64);
        let (mut f_row, mut g_row, mut left) = ([1i64, 0], [0i64, 1], DIGIT_BITS as u32);
        loop {
            // (2/f) = −1 for f = ±3 mod 8, and swapping flips the symbol if f = g = 3 mod 4.
            let zeros = g.trailing_zeros().min(left);
            (g, f_row, left) = (g >> zeros, f_row.map(|entry| entry << zeros), left - zeros);
            delta += i64::from(zeros);
            flips ^= u64::from(zeros) & (f >> 1 ^ f >> 2);
            if left == 0 {
                break;
            }
            if delta > 0 {
                (f, g, f_row, g_row, delta) = (g, f, g_row, f_row, -delta);
                flips ^= (f & g) >> 1;
            }
            // Clear up to six bits of g at once: f·(f² − 2) = −1/f mod 64.
            let bits = (1 - delta).min(i64::from(left)).min(6);
            let negated_inverse = f.wrapping_mul(f.wrapping_mul(f).wrapping_sub(2));
            let multiple = g.wrapping_mul(negated_inverse) & ((1 << bits) - 1);
            g = g.wrapping_add(f.wrapping_mul(multiple));
            g_row = [0, 1].map(|column| g_row[column] + f_row[column] * multiple as i64);
        }
        fg = [f_row, g_row].map(|row| combine::<N, 2>(row, [&fg[0], &fg[1]]));
        if fg[0][0] == 1 && fg[0][1..] == [0; 12] {
            return Some(flips & 1 == 0);
        }
    }
    None
}

/// Sixty steps on the low bits of f and g. `zeta` is −δ − 1/2.
#[inline(always)]
fn sixty_steps(zeta: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let apply =
        |[u, v]: [i64; 2], a: i64, b: i64| u.wrapping_mul(a).wrapping_add(v.wrapping_mul(b));
    let mut total = [[1, 0], [0, 1]];
    for _ in 0..DIGIT_BITS / PACKED_STEPS {
        let matrix = packed_steps(zeta, f, g);
        [f, g] = both(matrix, |row| apply(row, f, g) >> PACKED_STEPS);
        total = both(matrix, |row| {
            both([0, 1], |column| apply(row, total[0][column], total[1][column]))
        });
    }
    total
}

/// Twenty steps. Each word carries its row of the matrix above its value, at bits 21 and 42, scaled
/// so that all twenty halvings are exact. The entries end in (−2²⁰, 2²⁰].
#[inline(always)]
fn packed_steps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    let (mut f, mut g) = (f & 0xf_ffff | 1 << 41, g & 0xf_ffff | 1 << 62);
    for _ in 0..PACKED_STEPS / 4 {
        for _ in 0..4 {
            (*zeta, f, g) = step(*zeta, f, g);
        }
    }
    both([f, g], |word| {
        let row = word.wrapping_add(1 << 20) >> 21;
        let v = row.wrapping_add((1 << 20) - 1) >> 21;
        [row.wrapping_sub(v << 21), v]
    })
}

/// One step: an odd g has f added, unless δ > 0, when (f, g) becomes (g, g − f). Then g is halved.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn step(zeta: i64, f: i64, g: i64) -> (i64, i64, i64) {
    let is_odd = Mask::from_low_bit(g as u64).word() as i64;
    let is_ahead = opaque((zeta >> 63) as u64) as i64;
    let swap = is_odd & is_ahead;
    let addend = (f ^ is_ahead).wrapping_sub(is_ahead) & is_odd;
    ((zeta ^ swap).wrapping_sub(1), f ^ ((f ^ g) & swap), g.wrapping_add(addend) >> 1)
}

/// The same with conditional moves, which halve the chain from one g to the next.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn step(mut zeta: i64, mut f: i64, g: i64) -> (i64, i64, i64) {
    let mut next = g.wrapping_add(f);
    // SAFETY: only the declared registers and the flags change.
    unsafe {
        core::arch::asm!(
            "test {g:e}, 1",
            "cmovz {next}, {g}",
            "test {g}, {is_ahead}",
            "cmovnz {next}, {difference}",
            "cmovnz {f}, {g}",
            "cmovnz {zeta}, {flipped}",
            next = inout(reg) next, f = inout(reg) f, zeta = inout(reg) zeta,
            g = in(reg) g, difference = in(reg) g.wrapping_sub(f),
            is_ahead = in(reg) zeta as u64 >> 63, flipped = in(reg) !zeta,
            options(pure, nomem, nostack),
        );
    }
    (zeta.wrapping_sub(1), f, next >> 1)
}

/// `pair.map(function)`, which unlike that is sure to be inlined.
#[inline(always)]
fn both<T, U>([first, second]: [T; 2], function: impl Fn(T) -> U) -> [U; 2] {
    [function(first), function(second)]
}

/// The weighted sum of the integers over 2⁶⁰, which must divide it.
#[inline(always)]
fn combine<const N: usize, const K: usize>(weights: [i64; K], terms: [&Digits; K]) -> Digits {
    let (mut digits, mut carry) = ([0; 13], 0i128);
    for i in 0..=N {
        for k in 0..K {
            carry = carry.wrapping_add(i128::from(weights[k]).wrapping_mul(terms[k][i].into()));
        }
        if i > 0 {
            digits[i - 1] = carry as i64 & DIGIT_MASK;
        }
        carry >>= DIGIT_BITS;
    }
    digits[N] = carry as i64;
    digits
}

/// a + factor·b, for a small factor.
#[inline(always)]
fn add_multiple<const N: usize>(a: &Digits, factor: i64, b: &Digits) -> Digits {
    let (mut digits, mut carry) = ([0; 13], 0i128);
    for i in 0..=N {
        let product = i128::from(factor).wrapping_mul(b[i].into());
        carry = carry.wrapping_add(product).wrapping_add(a[i].into());
        digits[i] = if i < N { carry as i64 & DIGIT_MASK } else { carry as i64 };
        carry >>= DIGIT_BITS;
    }
    digits
}

#[inline(always)]
fn to_digits<const N: usize>(limbs: &[u64; N]) -> Digits {
    let limb = |index: usize| u128::from(limbs.get(index).copied().unwrap_or(0));
    let mut digits = [0; 13];
    for (i, digit) in digits[..=N].iter_mut().enumerate() {
        let (index, offset) = (i * DIGIT_BITS / 64, i * DIGIT_BITS % 64);
        *digit = ((limb(index + 1) << 64 | limb(index)) >> offset) as i64 & DIGIT_MASK;
    }
    digits
}

#[inline(always)]
fn from_digits<const N: usize>(digits: &Digits) -> [u64; N] {
    core::array::from_fn(|i| (digits[i] >> (4 * i) | digits[i + 1] << (DIGIT_BITS - 4 * i)) as u64)
}
