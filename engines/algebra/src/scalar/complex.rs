//! Digits in base 8 for a + bφ, where φ is a cube or a fourth root of unity.
//!
//! Multiplying a point by a root of unity costs next to nothing, so digits that differ by such a
//! factor, an *orbit*, share one table entry. A table of 11 entries then covers six bits of the
//! scalar with one addition. The entries form a *path*: each is the one before plus a root of
//! unity, so each takes one addition to make.

use tove_field::{Mask, lookup};
use zeroize::Zeroize;

use super::Part;
use super::digits::bits;

/// The digits of one of the two rings.
pub(crate) struct Alphabet {
    /// 1 if φ² + φ + 1 = 0, and 0 if φ² + 1 = 0.
    trace: i8,
    /// A digit of every orbit: 1, 2, and then each a root of unity away from the one before.
    pub(crate) path: &'static [[i8; 2]],
    /// Row a holds, in 16 bits for each b, the digit that is a + bφ modulo 8.
    codes: [[u64; 2]; 8],
}

/// ±φ^`turns` times an entry of the path, or zero. It may be secret.
///
/// From the lowest bit: five for the entry counted from 1, two for the turns, one for the sign, and
/// one each for whether the digit's a and b are negative.
#[derive(Clone, Copy)]
pub(crate) struct ComplexDigit(u16);

impl ComplexDigit {
    /// The position on the path; past its end for zero.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0.wrapping_sub(1) & 31)
    }

    /// The position on the path counted from 1, and 0 for zero.
    pub(crate) fn ordinal(self) -> usize {
        usize::from(self.0 & 31)
    }

    /// The root of unity, as its turns plus four if it is negated.
    pub(crate) fn unit(self) -> usize {
        usize::from(self.0 >> 5 & 7)
    }

    pub(crate) fn is_zero(self) -> Mask {
        Mask::if_zero(u64::from(self.0 & 31))
    }

    /// Whether the root of unity is ±φ, and whether it is ±φ².
    pub(crate) fn turns(self) -> [Mask; 2] {
        [5, 6].map(|bit| Mask::from_low_bit(u64::from(self.0 >> bit)))
    }

    pub(crate) fn is_negated(self) -> Mask {
        Mask::from_low_bit(u64::from(self.0 >> 7))
    }
}

impl Zeroize for ComplexDigit {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl Alphabet {
    /// A hexagon of radius 4, and the one orbit that it misses.
    #[rustfmt::skip]
    pub(crate) const EISENSTEIN: Self = Self::new(1, &[
        [1, 0], [2, 0], [2, 1], [3, 2], [3, 1], [3, 0], [4, 0], [4, 1], [4, 2], [4, 3], [5, 3],
    ]);

    /// A square of radius 4. One orbit comes twice, to keep the path connected.
    #[rustfmt::skip]
    pub(crate) const GAUSSIAN: Self = Self::new(0, &[
        [1, 0], [2, 0], [3, 0], [4, 0], [4, 1], [3, 1], [2, 1], [1, 1], [1, 2],
        [1, 3], [2, 3], [2, 2], [3, 2], [4, 2], [4, 3], [3, 3], [3, 4], [4, 4],
    ]);

    const fn new(trace: i8, path: &'static [[i8; 2]]) -> Self {
        let mut alphabet = Self { trace, path, codes: [[0; 2]; 8] };
        let (units, mut seen, mut choice) = (4 + 2 * trace as usize, 1u64, 0);
        while choice < path.len() * units {
            let (entry, turns, negated) = (choice / units, choice % units / 2, choice % 2);
            let [a, b] = alphabet.rotate(path[entry], turns, negated == 1);
            let signs = (a < 0) as usize + 2 * (b < 0) as usize;
            let code = (entry + 1) | turns << 5 | negated << 7 | signs << 8;
            let (row, column) = ((a & 7) as usize, (b & 7) as usize);
            if seen >> (8 * row + column) & 1 == 0 {
                alphabet.codes[row][column / 4] |= (code as u64) << (16 * (column % 4));
                seen |= 1 << (8 * row + column);
            }
            choice += 1;
        }
        assert!(seen == u64::MAX, "a residue has no digit");
        alphabet
    }

    /// ±φ^`turns`·(a + bφ).
    const fn rotate(&self, [a, b]: [i8; 2], turns: usize, negated: bool) -> [i8; 2] {
        match (turns, negated) {
            (0, false) => [a, b],
            (0, true) => [-a, -b],
            _ => self.rotate([-b, a - b * self.trace], turns - 1, negated),
        }
    }

    /// For each step of the path after 2, the turns and sign that make it from the step before.
    pub(crate) fn bends(&self) -> impl Iterator<Item = (usize, bool)> {
        self.path.windows(3).map(|run| {
            let step = |i: usize| [run[i + 1][0] - run[i][0], run[i + 1][1] - run[i][1]];
            let mut units = (0..3).flat_map(|turns| [(turns, false), (turns, true)]);
            let bend = units.find(|&(turns, sign)| self.rotate(step(0), turns, sign) == step(1));
            bend.expect("every step is a root of unity")
        })
    }

    /// How many digits a + bφ has if both are below 2^`bits` in magnitude. The last is then at
    /// most four steps from zero.
    pub(crate) const fn length(bits: usize) -> usize {
        (bits + 2).div_ceil(3)
    }

    /// The digits of a + bφ, lowest first.
    pub(crate) fn recode(
        &self,
        parts: &[Part],
        count: usize,
    ) -> impl Iterator<Item = ComplexDigit> {
        let mut carries = [0, 0];
        (0..count).map(move |position| {
            let windows = [0, 1].map(|i| bits(&parts[i].0, 3 * position, 3) + carries[i]);
            let [low, high] = lookup(&self.codes, (windows[0] & 7) as usize);
            let word = Mask::from_low_bit(windows[1] >> 2).select(&high, &low);
            let code = word >> (16 * (windows[1] & 3));
            carries = [0, 1].map(|i| windows[i] >> 3 | code >> (8 + i) & 1);
            // Four times a root of unity is congruent to its opposite. If the last digit leaves
            // something over, the opposite was meant.
            let left = [0, 1].map(|i| carries[i] ^ bits(&parts[i].0, 3 * count, 1));
            let flip = (left[0] | left[1]) & u64::from(position + 1 == count);
            ComplexDigit((code ^ flip << 7) as u16)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(value: i64) -> Part {
        let sign = (value >> 63) as u64;
        Part([value as u64, sign, sign, sign])
    }

    #[test]
    fn the_digits_of_every_short_number_sum_to_it() {
        for (alphabet, bits) in [Alphabet::EISENSTEIN, Alphabet::GAUSSIAN]
            .iter()
            .flat_map(|a| (4..8).map(move |bits| (a, bits)))
        {
            let range = || 1 - (1 << bits)..1 << bits;
            for number in range().flat_map(|a| range().map(move |b| [a, b])) {
                let (parts, mut sum) = (number.map(part), [0, 0]);
                for (position, digit) in alphabet.recode(&parts, Alphabet::length(bits)).enumerate()
                {
                    let entry = *alphabet.path.get(digit.index()).unwrap_or(&[0, 0]);
                    assert_eq!(digit.is_zero().reveal(), entry == [0, 0]);
                    let turns = digit.turns().iter().position(|turn| turn.reveal());
                    let value = alphabet.rotate(
                        entry,
                        turns.map_or(0, |i| i + 1),
                        digit.is_negated().reveal(),
                    );
                    sum = [0, 1].map(|i| sum[i] + (i64::from(value[i]) << (3 * position)));
                }
                assert_eq!(sum, number);
            }
        }
    }
}
