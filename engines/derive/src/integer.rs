//! Elementary number theory.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

/// Reads a literal of a spec: decimal, or hexadecimal after `0x`, with an optional minus sign.
///
/// # Panics
/// If `text` is neither.
pub fn literal(text: &str) -> BigInt {
    if let Some(magnitude) = text.strip_prefix('-') {
        return -literal(magnitude);
    }
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    BigInt::parse_bytes(digits.as_bytes(), radix).unwrap_or_else(|| panic!("bad literal {text}"))
}

/// Writes `n` as `0x…` or `-0x…`.
pub fn hex(n: &BigInt) -> String {
    format!("{n:#x}")
}

/// The `count` 64-bit limbs of |`n`|, lowest first.
///
/// # Panics
/// If they cannot hold it.
pub fn limbs(n: &BigInt, count: usize) -> Vec<u64> {
    let mut limbs = n.magnitude().to_u64_digits();
    assert!(limbs.len() <= count, "{n} needs more than {count} limbs");
    limbs.resize(count, 0);
    limbs
}

/// The largest s such that 2^s divides `n` − 1.
pub fn two_adicity(n: &BigInt) -> u64 {
    (n - 1u8).trailing_zeros().unwrap_or(0)
}

/// The residue of `n` nearest to zero.
pub(crate) fn centred(n: &BigInt, modulus: &BigInt) -> BigInt {
    let residue = n.mod_floor(modulus);
    if &residue * 2 > *modulus { residue - modulus } else { residue }
}

/// The integer nearest to `n`/`d`. Halves round up.
pub fn rounded_quotient(n: &BigInt, d: &BigInt) -> BigInt {
    (n * 2u8 + d).div_floor(&(d * 2u8))
}

/// `n`/`d`, if that is an integer.
pub(crate) fn exact_quotient(n: &BigInt, d: impl Into<BigInt>) -> Option<BigInt> {
    let (quotient, remainder) = n.div_rem(&d.into());
    remainder.is_zero().then_some(quotient)
}

/// The square root of `n`, if that is an integer.
pub(crate) fn exact_sqrt(n: &BigInt) -> Option<BigInt> {
    (!n.is_negative()).then(|| n.sqrt()).filter(|root| root * root == *n)
}

/// The polynomial with these coefficients, lowest first, at `x`.
pub(crate) fn evaluate<C: Clone + Into<BigInt>>(coefficients: &[C], x: &BigInt) -> BigInt {
    coefficients.iter().rev().fold(BigInt::ZERO, |sum, c| sum * x + c.clone().into())
}

/// The `k`-th cyclotomic polynomial at `x`, for |`x`| > 1.
pub fn cyclotomic(k: u32, x: &BigInt) -> BigInt {
    (1..k).filter(|&d| k.is_multiple_of(d)).fold(x.pow(k) - 1, |rest, d| rest / cyclotomic(d, x))
}

/// The non-adjacent form of `n`: digits −1, 0 and 1, lowest first, with the fewest non-zero ones.
pub fn naf(n: &BigInt) -> Vec<i8> {
    let mut rest = n.clone();
    let mut digits = Vec::new();
    while !rest.is_zero() {
        let digit = if rest.is_odd() { 1 - 2 * i8::from(rest.bit(1)) } else { 0 };
        digits.push(digit);
        rest = (rest - digit) >> 1;
    }
    digits
}

/// The number of non-zero digits in the non-adjacent form of `n`, which is below 2¹²⁶ in size.
pub fn naf_weight(n: i128) -> u32 {
    let n = n.unsigned_abs();
    ((n + (n >> 1)) ^ (n >> 1)).count_ones()
}

/// The primes below `bound`.
pub(crate) fn primes_below(bound: usize) -> Vec<u32> {
    let mut is_composite = vec![false; bound];
    let mut primes = Vec::new();
    for n in 2..bound {
        if !is_composite[n] {
            primes.push(n as u32);
            (n..bound).step_by(n).for_each(|multiple| is_composite[multiple] = true);
        }
    }
    primes
}

/// The Jacobi symbol (`a`/`n`), for odd positive `n`.
pub(crate) fn jacobi(a: &BigInt, n: &BigInt) -> i8 {
    let (mut a, mut n, mut symbol) = (a.mod_floor(n), n.clone(), 1);
    while let Some(twos) = a.trailing_zeros() {
        a >>= twos;
        if (twos % 2 == 1 && n.bit(1) != n.bit(2)) != (a.bit(1) && n.bit(1)) {
            symbol = -symbol;
        }
        (a, n) = (n % &a, a);
    }
    if n.is_one() { symbol } else { 0 }
}

/// The Baillie–PSW test. It is exact below 2^64, and no composite is known to pass it.
pub fn is_prime(n: &BigInt) -> bool {
    if *n < BigInt::from(2) {
        return false;
    }
    match (2u32..200).find(|&d| (n % d).is_zero()) {
        Some(divisor) => *n == BigInt::from(divisor),
        None => passes_miller_rabin(n) && exact_sqrt(n).is_none() && passes_lucas(n),
    }
}

/// The strong test to base 2.
fn passes_miller_rabin(n: &BigInt) -> bool {
    let (s, minus_one) = (two_adicity(n), n - 1u8);
    let x = BigInt::from(2).modpow(&(n >> s), n);
    let squares = std::iter::successors(Some(x.clone()), |x| Some(x * x % n));
    x.is_one() || squares.take(s as usize).any(|x| x == minus_one)
}

/// The extra strong Lucas test, for the first P with (P² − 4)/n = −1, and Q = 1.
fn passes_lucas(n: &BigInt) -> bool {
    let mut p = BigInt::from(3);
    while jacobi(&(&p * &p - 4), n) != -1 {
        p += 1;
    }
    let s = (n + 1u8).trailing_zeros().unwrap_or(0);
    let d = (n + 1u8) >> s;
    let double = |v: &BigInt| (v * v - 2u8).mod_floor(n);
    let (mut v, mut next) = (BigInt::from(2), p.clone());
    for i in (0..d.bits()).rev() {
        let sum = (&v * &next - &p).mod_floor(n);
        (v, next) = if d.bit(i) { (sum, double(&next)) } else { (double(&v), sum) };
    }
    let u_vanishes = (next * 2u8 - &p * &v).is_multiple_of(n);
    (u_vanishes && centred(&v, n).abs() == BigInt::from(2))
        || std::iter::successors(Some(v), |v| Some(double(v)))
            .take(s as usize - 1)
            .any(|v| v.is_zero())
}
