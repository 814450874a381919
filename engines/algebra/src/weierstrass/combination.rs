//! Public endomorphisms applied to any point of the curve: group membership and cofactor clearing.

use tove_field::Field;

use super::chain::Chain;
use super::{Affine, Curve, Jacobian};
use crate::scalar::naf_vartime;

/// An endomorphism as a polynomial in an integer, which is cheap when that integer is sparse.
/// Integers are in two's complement, and zero may have no limbs.
#[derive(Clone, Copy, Debug)]
pub struct Combination {
    /// The integer: the curve's seed.
    pub radix: &'static [u64],
    /// For each of its powers, highest first, the coefficients of 1, φ, ψ, …. The loader would have
    /// to relocate nested slices, so each term and each coefficient follows its length in words:
    /// the one term 7 + 0·φ is `[3, 1, 7, 0]`.
    pub terms: &'static [u64],
    /// The width of the non-adjacent form that suits those coefficients.
    pub width: usize,
}

impl<C: Curve> Jacobian<C> {
    /// Whether a public point of the curve is in the group.
    #[inline(never)]
    pub fn is_in_group_vartime(&self) -> bool {
        C::MEMBERSHIP.is_none_or(|test| self.apply_vartime(&test).is_identity().reveal())
    }

    /// Takes a public point of the curve into the group.
    #[inline(never)]
    pub(crate) fn clear_cofactor_vartime(&self) -> Self {
        self.apply_vartime(&C::CLEARING)
    }

    #[inline(always)]
    fn apply_vartime(&self, &Combination { radix, terms, width }: &Combination) -> Self {
        lists(terms).into_iter().fold(Self::IDENTITY, move |sum, term| {
            let shifted = sum.combine_vartime(&[radix], 2);
            shifted.add_vartime(&self.combine_vartime(&lists(term), width))
        })
    }

    /// (c₀ + c₁φ + c₂ψ + …)(self) by interleaved non-adjacent forms, for any point of the curve.
    #[inline(never)]
    pub(super) fn combine_vartime(&self, coefficients: &[&[u64]], width: usize) -> Self {
        let limbs = coefficients.iter().map(|limbs| limbs.len()).max().unwrap_or(0);
        if limbs == 0 || self.is_identity().reveal() {
            return Self::IDENTITY;
        }
        let count = 1 << (width - 2);
        let (table, z) = self.odd_multiples(count, coefficients.len());
        if z.is_zero().reveal() {
            // The point's order is tiny, and a table of one entry is never void.
            return self.combine_vartime(coefficients, 2);
        }
        let stride = 64 * limbs;
        let mut digits = vec![0; stride * coefficients.len()];
        let rows = coefficients.iter().zip(digits.chunks_mut(stride));
        let length =
            rows.map(|(value, row)| short_naf_vartime(value, width, row)).max().unwrap_or(0);

        let mut sum = Self::IDENTITY;
        for position in (0..length).rev() {
            for row in 0..coefficients.len() {
                let digit = digits[row * stride + position];
                if digit != 0 {
                    let term = table[row * count + usize::from(digit.unsigned_abs() / 2)];
                    sum = sum.add_finite_vartime(&if digit < 0 { -term } else { term });
                }
            }
            if position > 0 {
                sum = sum.double();
            }
        }
        sum.z *= z;
        sum
    }

    /// Rows of P, 3P, 5P, … for each of the first few of 1, φ, ψ, ψφ, …, and the z that they share.
    fn odd_multiples(&self, count: usize, rows: usize) -> (Vec<Affine<C>>, C::Base) {
        let chain = if count == 1 {
            Chain::new(&[Affine { x: self.x, y: self.y }], self.z, rows)
        } else {
            let (first, mut step, z) = Chain::with_double(self);
            let mut chain = Chain::new(&[first], z, count * rows);
            (1..count).for_each(|_| chain.extend(&mut step));
            chain
        };
        let (mut table, z) = chain.finish(rows > 2);
        for index in count..count * rows {
            table.push(match index / count % 2 {
                1 => table[index - count].endomorphism(),
                _ => table[index - 2 * count].psi(),
            });
        }
        (table, z)
    }
}

/// The lists in `words`, each of which follows its length.
fn lists(mut words: &[u64]) -> Vec<&[u64]> {
    let next = || {
        let length = *words.split_off_first()?;
        words.split_off(..length as usize)
    };
    core::iter::from_fn(next).collect()
}

/// The non-adjacent form, but starting with 2 + 1 rather than 4 − 1, which saves a doubling.
fn short_naf_vartime(value: &[u64], width: usize, digits: &mut [i16]) -> usize {
    let length = naf_vartime(value, width, digits);
    match &mut digits[..length] {
        [.., low, middle, top] if *low == -*top => {
            (*low, *middle, *top) = (*top, *top, 0);
            length - 1
        }
        _ => length,
    }
}
