//! Signed digits in base 2^width.
//!
//! A digit picks a multiple of a point from a table. Negating a point is nearly free, so signed
//! digits need half the table. There are three kinds:
//!
//! - Booth digits can each be read from the scalar alone, in constant time. They may be zero.
//! - Odd digits are constant-time too, and never zero. They suit formulas that cannot add the
//!   neutral.
//! - The non-adjacent form has the fewest digits that are not zero, but their places give the
//!   scalar away.

use tove_field::Mask;

/// A digit that may be secret, as a position in a table and a sign.
#[derive(Clone, Copy)]
pub struct Digit {
    /// The magnitude of a [`booth_digit`]; an odd digit has magnitude 2·`index` + 1.
    pub index: usize,
    /// Whether the digit is below zero.
    pub negative: Mask,
}

/// The digit at `position`, of magnitude at most 2^(width − 1). A value below 2^bits in magnitude
/// has ⌈(bits + 1)/width⌉ of them.
#[inline]
pub fn booth_digit(value: &[u64], width: usize, position: usize) -> Digit {
    let start = width * position;
    let carry = if start == 0 { 0 } else { bits(value, start - 1, 1) };
    let window = bits(value, start, width);
    let negative = Mask::from_low_bit(window >> (width - 1));
    let digit = (window + carry).wrapping_sub(negative.word() << width & 1 << width);
    Digit { index: (digit ^ negative.word()).wrapping_sub(negative.word()) as usize, negative }
}

/// The digit at `position` of an odd value below 2^(width·count) in magnitude, written with `count`
/// odd digits. None is zero, so a ladder never has to add the neutral.
///
/// The lowest bit is not read, so an even value gives the digits of the next odd one.
///
/// With n = width·count, the value is 2u − (2ⁿ − 1) for an unsigned u of n bits, so a window w of u
/// gives the digit 2w − (2^width − 1). And u is value ≫ 1 with its top bit flipped.
#[inline]
pub(crate) fn odd_digit(value: &[u64], width: usize, position: usize, count: usize) -> Digit {
    let window = bits(value, width * position + 1, width);
    let negative = Mask::from_low_bit(window >> (width - 1) ^ u64::from(position + 1 < count));
    Digit { index: ((window ^ negative.word()) & ((1 << (width - 1)) - 1)) as usize, negative }
}

/// Writes the non-adjacent form of a public value, lowest digit first: each is zero, or odd and
/// below 2^(width − 1) in magnitude. `digits` must be zeros, one more than the magnitude has bits.
/// Returns how many are significant.
pub(crate) fn naf_vartime(value: &[u64], width: usize, digits: &mut [i16]) -> usize {
    let (mut position, mut carry, mut length) = (0, 0, 0);
    while position < digits.len() {
        let run = (bits(value, position, 63) ^ 0u64.wrapping_sub(carry)).trailing_zeros().min(63);
        if run > 0 {
            position += run as usize;
            continue;
        }
        let window = bits(value, position, width) + carry;
        carry = window >> (width - 1);
        digits[position] = window.wrapping_sub(carry << width) as i16;
        length = position + 1;
        position += width;
    }
    length
}

/// Fewer than 64 bits from a public position, the sign repeating past the end.
#[inline]
pub(super) fn bits(value: &[u64], start: usize, count: usize) -> u64 {
    let sign = value.last().map_or(0, |top| (*top as i64 >> 63) as u64);
    let limb = |index: usize| u128::from(*value.get(index).unwrap_or(&sign));
    ((limb(start / 64 + 1) << 64 | limb(start / 64)) >> (start % 64)) as u64 & ((1 << count) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small values of both signs, and values around the limb boundary and the largest powers.
    fn values() -> impl Iterator<Item = (i128, [u64; 2])> {
        [0, 1 << 63, 1 << 64, 0x5_d201_a5a5_0001_f00f, (1 << 100) - 300]
            .into_iter()
            .flat_map(|centre: i128| centre - 299..=centre + 299)
            .flat_map(|value| [value, -value])
            .map(|value| (value, [value as u64, (value >> 64) as u64]))
    }

    fn signed(digit: Digit, magnitude: usize) -> i128 {
        if digit.negative.reveal() { -(magnitude as i128) } else { magnitude as i128 }
    }

    #[test]
    fn booth_digits_are_small_and_sum_to_the_value() {
        for ((value, limbs), width) in values().flat_map(|v| (1..9).map(move |w| (v, w))) {
            let sum = (0..101usize.div_ceil(width)).rev().fold(0, |sum, position| {
                let digit = booth_digit(&limbs, width, position);
                assert!(digit.index <= 1 << (width - 1));
                (sum << width) + signed(digit, digit.index)
            });
            assert_eq!(sum, value);
        }
    }

    #[test]
    fn odd_digits_are_small_and_sum_to_the_value_made_odd() {
        for ((value, limbs), width) in values().flat_map(|v| (1..9).map(move |w| (v, w))) {
            let count = 100usize.div_ceil(width);
            let sum = (0..count).rev().fold(0, |sum, position| {
                let digit = odd_digit(&limbs, width, position, count);
                assert!(digit.index < 1 << (width - 1));
                (sum << width) + signed(digit, 2 * digit.index + 1)
            });
            assert_eq!(sum, value | 1);
        }
    }

    #[test]
    fn non_adjacent_forms_are_sparse_and_sum_to_the_value() {
        for ((value, limbs), width) in values().flat_map(|v| (2..9).map(move |w| (v, w))) {
            let mut digits = [0; 101];
            let length = naf_vartime(&limbs, width, &mut digits);
            assert!(digits.windows(width).all(|run| run.iter().filter(|d| **d != 0).count() <= 1));
            assert!(digits.iter().all(|d| *d == 0 || d & 1 == 1));
            assert!(digits.iter().all(|d| d.unsigned_abs() >> (width - 1) == 0));
            let sum = digits[..length].iter().rev().fold(0, |sum, d| 2 * sum + i128::from(*d));
            assert_eq!(sum, value);
        }
    }
}
