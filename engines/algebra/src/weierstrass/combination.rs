//! Public endomorphisms applied to any point of the curve: group membership and cofactor clearing.
//!
//! Multiplying by r would test membership, and multiplying by the cofactor would clear it, but both
//! numbers are long. A combination of the cheap maps φ and ψ with short coefficients does the same
//! job. The build script of `tove-curves` finds one for each group.

use core::slice::from_ref;

use tove_field::Field;

use super::chain::Chain;
use super::{Affine, Curve, Jacobian};
use crate::scalar::interleave_vartime;

/// An endomorphism as a polynomial in an integer, which is cheap when that integer is sparse.
/// Integers are in two's complement, and zero may have no limbs.
#[derive(Clone, Copy, Debug)]
pub struct Combination {
    /// The integer: the curve's seed.
    pub radix: &'static [u64],
    /// For each of its powers, highest first, the coefficients of 1, φ, ψ, …. Each term and each
    /// coefficient is preceded by its length in words: the one term 7 + 0·φ is `[3, 1, 7, 0]`.
    pub terms: &'static [u64],
    /// The width of the non-adjacent form that suits those coefficients.
    pub width: usize,
}

impl Combination {
    /// The image of a point by Horner's rule. `step` applies coefficients in a non-adjacent form of
    /// some width to its first point, and adds its second if there is one.
    #[inline(always)]
    fn horner<T>(
        &self,
        point: T,
        mut step: impl FnMut(&T, &[&[u64]], usize, Option<&T>) -> T,
    ) -> T {
        let image = lists(self.terms).into_iter().fold(None, |sum, term| {
            let shifted = sum.map(|sum| step(&sum, &[self.radix], 2, None));
            Some(step(&point, &lists(term), self.width, shifted.as_ref()))
        });
        image.unwrap_or_else(|| step(&point, &[], 2, None))
    }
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

    /// The image of a public point of the curve.
    #[doc(hidden)]
    #[inline(never)]
    pub fn apply_vartime(&self, combination: &Combination) -> Self {
        let in_limbs = || {
            combination.horner(*self, |point, coefficients, width, addend| {
                let product = point.combine_vartime(coefficients, width);
                addend.map_or(product, |addend| product.add_vartime(addend))
            })
        };
        self.in_residues_vartime(|group, point| {
            combination.horner(point, |point, coefficients, width, addend| {
                let mut product = group.combine_vartime(from_ref(point), coefficients, width);
                addend.inspect(|addend| group.add(&mut product, addend));
                product
            })
        })
        .unwrap_or_else(in_limbs)
    }

    /// (c₀ + c₁φ + c₂ψ + …)(self) by interleaved non-adjacent forms, for any point of the curve.
    #[inline(never)]
    pub(super) fn combine_vartime(&self, coefficients: &[&[u64]], width: usize) -> Self {
        if coefficients.iter().all(|limbs| limbs.is_empty()) || self.is_identity().reveal() {
            return Self::IDENTITY;
        }
        let count = 1 << (width - 2);
        let (table, z) = self.odd_multiples(count, coefficients.len());
        if z.is_zero().reveal() {
            // The point's order is so small that making the table met equal or opposite points. A
            // table of one entry takes no additions, so it cannot fail.
            return self.combine_vartime(coefficients, 2);
        }
        let mut sum = Self::sum_entries_vartime(&table, coefficients, width);
        sum.z *= z;
        sum
    }

    /// Σ factor·point, given the odd multiples of each point for this width, row by row.
    #[inline(never)]
    pub(crate) fn sum_entries_vartime(
        table: &[Affine<C>],
        factors: &[&[u64]],
        width: usize,
    ) -> Self {
        let mut sum = Self::IDENTITY;
        for step in interleave_vartime(factors, width) {
            let term = table[step.entry];
            sum = sum.add_finite_vartime(&if step.is_negative { -term } else { term });
            (0..step.doublings).for_each(|_| sum = sum.double());
        }
        sum
    }

    /// Rows of P, 3P, 5P, … for each of the first few of 1, φ, ψ, ψφ, …, and the z that they share.
    pub(crate) fn odd_multiples(&self, count: usize, rows: usize) -> (Vec<Affine<C>>, C::Base) {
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
