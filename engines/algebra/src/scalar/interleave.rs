//! Straus's method: a sum of multiples k₁·P₁ + k₂·P₂ + … in which all terms share their doublings.
//!
//! Each factor is written in non-adjacent form, so its digits are odd or zero, and mostly zero. From
//! the highest position down, the sum is doubled once, and each digit there adds an odd multiple of
//! its point from a table. This module finds that order of work. Each group makes its own tables and
//! does its own additions. The factors must be public.

#[cfg(feature = "std")]
use super::naf_vartime;

/// Calls `add(doublings, row, digit)` for each digit of the forms that is not zero, from the highest
/// position down. It should double the sum that many times, and then add `digit` times the point of
/// that row. Returns the doublings that remain after the last addition.
///
/// Each form has its lowest digit first, and at least `length` digits.
#[inline(always)]
pub(crate) fn walk_forms_vartime<'a>(
    forms: impl Iterator<Item = &'a [i16]> + Clone,
    length: usize,
    mut add: impl FnMut(usize, usize, i16),
) -> usize {
    let mut doublings = 0;
    for position in (0..length).rev() {
        doublings += 1;
        for (row, form) in forms.clone().enumerate() {
            if form[position] != 0 {
                add(core::mem::take(&mut doublings), row, form[position]);
            }
        }
    }
    doublings
}

/// Adds or subtracts an entry of a table, and then doubles the sum.
#[cfg(feature = "std")]
pub(crate) struct Step {
    /// The table has a row for each integer, with the odd multiples of its point.
    pub(crate) entry: usize,
    pub(crate) is_negative: bool,
    pub(crate) doublings: usize,
}

/// The steps from the identity to Σ factor·point, with 2^(width − 2) entries in each row of the table.
#[cfg(feature = "std")]
pub(crate) fn interleave_vartime(factors: &[&[u64]], width: usize) -> Vec<Step> {
    let stride = 64 * factors.iter().map(|limbs| limbs.len()).max().unwrap_or(0).max(1);
    let mut digits = vec![0; stride * factors.len()];
    let rows = factors.iter().zip(digits.chunks_mut(stride));
    let length = rows.map(|(value, row)| short_naf_vartime(value, width, row)).max().unwrap_or(0);

    let mut steps = Vec::<Step>::with_capacity(factors.len() * (length / width + 2));
    let last_doublings =
        walk_forms_vartime(digits.chunks_exact(stride), length, |doublings, row, digit| {
            if let Some(previous) = steps.last_mut() {
                previous.doublings = doublings;
            }
            let entry = (row << (width - 2)) + usize::from(digit.unsigned_abs() / 2);
            steps.push(Step { entry, is_negative: digit < 0, doublings: 0 });
        });
    if let Some(last) = steps.last_mut() {
        last.doublings = last_doublings;
    }
    steps
}

/// The non-adjacent form, but starting with 2 + 1 rather than 4 − 1, which saves a doubling.
#[cfg(feature = "std")]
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
