//! Inverses and Legendre symbols by division steps (Bernstein and Yang, "Fast constant-time gcd
//! computation and modular inversion").
//!
//! A division step changes a pair (f, g) with f odd, and keeps its gcd. It makes g even, by adding
//! or subtracting f if need be, and halves it. A counter δ estimates by how many bits f is longer
//! than g, and decides when the two change places. In the end g is 0 and f is ±gcd.
//!
//! A step looks only at the low bits of f and g. So sixty steps are run on single words, and then
//! applied to the full integers as one matrix. Those are held as N + 1 signed digits of sixty bits.

mod jacobi;

pub(crate) use jacobi::is_square_vartime;

use crate::mask::opaque;
use crate::{Mask, limbs};

const DIGIT_BITS: usize = 60;
const DIGIT_MASK: i64 = (1 << DIGIT_BITS) - 1;
/// The most steps whose matrix fits in two words beside the low bits of f and g.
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
    // Starting at δ = 1/2 saves a fifth of the steps. This many suffice, by the analysis in Wuille's
    // "Bounds on divsteps iterations in safegcd".
    let steps = (3787 * limbs::bit_length_vartime(p) + 2166) / 1644;
    let (modulus, negated_inverse) = (to_digits(p), limbs::invert_word(p[0]).wrapping_neg() as i64);
    let (mut fg, mut de) = ([modulus, to_digits(x)], [[0; 13], to_digits(numerator)]);
    let mut lag = -1;
    for _ in 0..steps.div_ceil(DIGIT_BITS) {
        let matrix = sixty_steps(&mut lag, fg[0][0], fg[1][0]);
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

/// The matrix of sixty steps, from the low words of f and g.
#[inline(always)]
fn sixty_steps(lag: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let apply =
        |[u, v]: [i64; 2], a: i64, b: i64| u.wrapping_mul(a).wrapping_add(v.wrapping_mul(b));
    let mut total = [[1, 0], [0, 1]];
    for _ in 0..DIGIT_BITS / PACKED_STEPS {
        let matrix = twenty_steps(lag, f, g);
        [f, g] = both(matrix, |row| apply(row, f, g) >> PACKED_STEPS);
        total = both(matrix, |row| {
            both([0, 1], |column| apply(row, total[0][column], total[1][column]))
        });
    }
    total
}

/// The matrix of twenty steps. `lag` is −δ − 1/2, so it is negative when δ is positive.
///
/// A step does to the matrix's rows just what it does to f and g. So a word can hold three parts,
/// the low bits of a number and the two entries of its row, and one operation serves all three. This
/// packing is that of `word_divstep59` in s2n-bignum. The entries start as 2²⁰ times the identity, so
/// that all twenty halvings are exact, and end in (−2²⁰, 2²⁰].
#[inline(always)]
fn twenty_steps(lag: &mut i64, f: i64, g: i64) -> Matrix {
    const ONE: i64 = 1 << PACKED_STEPS;
    /// The bits that each part of a word gets, with its sign.
    const PART: usize = PACKED_STEPS + 1;
    let (mut f, mut g) = (f & (ONE - 1) | ONE << PART, g & (ONE - 1) | ONE << (2 * PART));
    for _ in 0..PACKED_STEPS / 4 {
        for _ in 0..4 {
            (*lag, f, g) = step(*lag, f, g);
        }
    }
    // A negative part borrows from the one above it, so each is taken off by rounding.
    both([f, g], |word| {
        let row = word.wrapping_add(ONE) >> PART;
        let second = row.wrapping_add(ONE - 1) >> PART;
        [row.wrapping_sub(second << PART), second]
    })
}

/// One step. If g is odd and δ > 0, then (δ, f, g) becomes (−δ, g, g − f). Any other odd g has f
/// added. Then g is halved, and δ grows by 1.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn step(lag: i64, f: i64, g: i64) -> (i64, i64, i64) {
    let is_odd = Mask::from_low_bit(g as u64).word() as i64;
    let exchange = is_odd & opaque((lag >> 63) as u64) as i64;
    let even = g.wrapping_add(f & is_odd).wrapping_sub(f << 1 & exchange);
    ((lag ^ exchange).wrapping_sub(1), g & exchange | f & !exchange, even >> 1)
}

/// The same step with conditional moves. Each g then waits half as long for the one before it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn step(mut lag: i64, mut f: i64, g: i64) -> (i64, i64, i64) {
    let mut next = g.wrapping_add(f);
    // SAFETY: only the declared registers and the flags change.
    unsafe {
        core::arch::asm!(
            "test {g:e}, 1",
            "cmovz {next}, {g}",
            "test {g}, {is_ahead}",
            "cmovnz {next}, {difference}",
            "cmovnz {f}, {g}",
            "cmovnz {lag}, {flipped}",
            next = inout(reg) next, f = inout(reg) f, lag = inout(reg) lag,
            g = in(reg) g, difference = in(reg) g.wrapping_sub(f),
            is_ahead = in(reg) lag as u64 >> 63, flipped = in(reg) !lag,
            options(pure, nomem, nostack),
        );
    }
    (lag.wrapping_sub(1), f, next >> 1)
}

/// `pair.map(function)`, but sure to be inlined.
#[inline(always)]
fn both<T, U>([first, second]: [T; 2], function: impl Fn(T) -> U) -> [U; 2] {
    [function(first), function(second)]
}

/// Σ weight·term, divided by 2⁶⁰. The division must be exact.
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
