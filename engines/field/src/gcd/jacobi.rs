//! Whether a public element is a square, by following the Jacobi symbol through a gcd.
//!
//! The symbol (g/f) starts as the answer and ends as (g/1) = 1. So the answer is whether the steps
//! change its sign an even number of times. The rules for that need f and g to be positive, so these
//! steps add where Bernstein and Yang's subtract. That variant is libsecp256k1's, from section 8 of
//! "The safegcd implementation in libsecp256k1 explained".

use super::{DIGIT_BITS, Matrix, both, combine, to_digits};

/// Whether x, which must not be zero, is a square modulo the prime p. Positive steps have no proven
/// bound, so this returns `None` in the rare case that f has not reached 1 in time.
#[inline(never)]
pub(crate) fn is_square_vartime<const N: usize>(x: &[u64; N], p: &[u64; N]) -> Option<bool> {
    let (mut fg, mut is_square) = ([to_digits(p), to_digits(x)], true);
    for _ in 0..8 * N {
        let [f, g] = both([&fg[0], &fg[1]], |digits| (digits[0] | digits[1] << DIGIT_BITS) as u64);
        let (matrix, changes_sign) = positive_divisions_vartime(f, g);
        is_square ^= changes_sign;
        fg = both(matrix, |row| combine::<N, 2>(row, [&fg[0], &fg[1]]));
        if fg[0][0] == 1 && fg[0][1..] == [0; 12] {
            return Some(is_square);
        }
    }
    None
}

/// Up to sixty positive steps on the low words of f and g: their matrix, scaled as if there were
/// sixty, and whether they change the sign of (g/f).
///
/// The steps are taken a whole division at a time, as in Euclid's algorithm but from the low end,
/// and so need no δ. With g = 2ᶻ·d for an odd d, the pair becomes (d, (f + q·d)/2ᵏ). Here k is z, or
/// 4 if that is less, and the quotient q is the least positive one that leaves the new g even.
#[inline(always)]
fn positive_divisions_vartime(mut f: u64, mut g: u64) -> (Matrix, bool) {
    if g.trailing_zeros() > 56 {
        // No division fits. Halve g 56 times, which is an even number and so keeps the sign.
        return ([[1 << DIGIT_BITS, 0], [0, 1 << (DIGIT_BITS - 56)]], false);
    }
    let (mut matrix, mut unused, mut signs) = ([[1, 0], [0, 1]], DIGIT_BITS as u32, 0);
    loop {
        let z = g.trailing_zeros();
        let k = z.min(4);
        let Some(rest) = unused.checked_sub(z + k) else {
            return (both(matrix, |row| both(row, |entry| entry << unused)), signs & 0b10 != 0);
        };
        let d = g >> z;
        // For any odd d, 3d xor 2 is the inverse of d modulo 32.
        let q = f.wrapping_neg().wrapping_mul(d.wrapping_mul(3) ^ 2) & ((2 << k) - 1);

        // (g/f) = (2/f)ᶻ·(d/f), and (f/d) = (2/d)ᵏ·(new g/d). Reciprocity links the two. Each sign
        // is computed in bit 1: (2/n) = −1 if bits 1 and 2 of n differ, and (d/f) = −(f/d) if
        // d ≡ f ≡ 3 mod 4.
        let power_of_two = |exponent: u32, n: u64| u64::from(exponent << 1) & (n ^ n >> 1);
        signs ^= power_of_two(z, f) ^ (d & f) ^ power_of_two(k, d);

        let [of_f, of_g] = matrix;
        let remainder = |i: usize| (of_f[i] << z).wrapping_add(of_g[i].wrapping_mul(q as i64));
        matrix = [both(of_g, |entry| entry << k), both([0, 1], remainder)];
        (f, g, unused) = (d, f.wrapping_add(q.wrapping_mul(d)) >> k, rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The callers' slow fallback would hide it if no answer ever came.
    #[test]
    fn squares_times_powers_of_two_get_the_symbol_of_that_power() {
        // 2²⁵⁵ − 18651 is 5 modulo 8, so 2 is not a square.
        let p = [18651u64.wrapping_neg(), u64::MAX, u64::MAX, u64::MAX >> 1];
        for shift in 0..192 {
            let root = 0x9e37_79b9u64.wrapping_mul(2 * shift as u64 + 1) as u32;
            let square = u128::from(root).pow(2) << (shift % 64);
            let mut x = [0; 4];
            (x[shift / 64], x[shift / 64 + 1]) = (square as u64, (square >> 64) as u64);
            assert_eq!(is_square_vartime(&x, &p), Some(shift % 2 == 0), "{shift}");
        }
    }
}
