//! Digits for several parts of a scalar that share their signs, so that one table entry serves all
//! the parts at a position. Bos, Costello and Naehrig use this recoding in section 2.2 of
//! "Exponentiating in Pairing Groups".

use tove_field::Mask;
use zeroize::Zeroizing;

use super::digits::bits;
use super::{Digit, odd_digit};

/// For each position, the vector ±(a, b₁, b₂, …) with a odd and every entry below 2^width.
pub(crate) struct AlignedDigits(Zeroizing<Vec<u64>>);

impl AlignedDigits {
    /// An even first part is taken as one larger. With n = width·count, either no part is negative
    /// and all are below 2^(n − 1), or the width is 1 and all are below 2^(n − 2) in magnitude.
    ///
    /// The first part's odd digits fix the signs. Adding 2^width − 1 to another part at each
    /// negative position turns its digit −b there into the complement of b. The bounds keep that
    /// sum from 0 to 2ⁿ − 1, so its windows can be read off.
    pub(crate) fn new(parts: &[[u64; 4]], width: usize, count: usize) -> Self {
        let (ones, mut carries) = ((1 << width) - 1, Zeroizing::new(vec![0; parts.len() - 1]));
        let digits = (0..count).map(|position| {
            let Digit { index, negative } = odd_digit(&parts[0], width, position, count);
            let (flip, mut others) = (negative.word() & ones, 0);
            for (part, carry) in parts[1..].iter().zip(carries.iter_mut()).rev() {
                let sum =
                    bits(part, width * position, width).wrapping_add(flip).wrapping_add(*carry);
                (others, *carry) = (others << width | (sum & ones ^ flip), sum >> width);
            }
            (others << (width - 1) | index as u64) << 1 | flip & 1
        });
        Self(Zeroizing::new(digits.collect()))
    }

    /// From its low bits up, the index has (a − 1)/2, b₁, b₂, ….
    pub(crate) fn get(&self, position: usize) -> Digit {
        let word = self.0[position];
        Digit { index: (word >> 1) as usize, negative: Mask::from_low_bit(word) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_sums(parts: [i64; 3], width: usize, count: usize) {
        let limbs = parts.map(|part| [part, part >> 63, part >> 63, part >> 63].map(|x| x as u64));
        let digits = AlignedDigits::new(&limbs, width, count);
        let sums = (0..count).rev().fold([0; 3], |sums, position| {
            let Digit { index, negative } = digits.get(position);
            let (word, sign) = (2 * index as i64 + 1, if negative.reveal() { -1 } else { 1 });
            assert_eq!(word >> (3 * width), 0);
            [0, 1, 2]
                .map(|j| (sums[j] << width) + sign * (word >> (j * width) & ((1 << width) - 1)))
        });
        assert_eq!(sums, [parts[0] | 1, parts[1], parts[2]], "width {width}");
    }

    #[test]
    fn the_digits_of_all_short_parts_sum_to_them() {
        for (first, second) in (-31..32).flat_map(|a| (-31..32).map(move |b| (a, b))) {
            assert_sums([first, second, -31], 1, 7);
            if first >= 0 && second >= 0 {
                (1..4).for_each(|width| assert_sums([first, second, 31], width, 6 / width));
            }
        }
    }
}
