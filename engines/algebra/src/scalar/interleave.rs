//! Straus's method as a list of steps: the non-adjacent forms of several public integers, which
//! share their doublings.

use super::naf_vartime;

/// Adds or subtracts an entry of a table, and then doubles the sum.
pub(crate) struct Step {
    /// The table has a row for each integer, with the odd multiples of its point.
    pub(crate) entry: usize,
    pub(crate) is_negative: bool,
    pub(crate) doublings: usize,
}

/// The steps from the identity to Σ factor·point, with 2^(width − 2) entries in each row of the table.
pub(crate) fn interleave_vartime(factors: &[&[u64]], width: usize) -> Vec<Step> {
    let stride = 64 * factors.iter().map(|limbs| limbs.len()).max().unwrap_or(0).max(1);
    let mut digits = vec![0; stride * factors.len()];
    let rows = factors.iter().zip(digits.chunks_mut(stride));
    let length = rows.map(|(value, row)| short_naf_vartime(value, width, row)).max().unwrap_or(0);

    let mut steps = Vec::<Step>::with_capacity(factors.len() * (length / width + 2));
    for position in (0..length).rev() {
        for row in 0..factors.len() {
            let digit = digits[row * stride + position];
            if digit != 0 {
                if let Some(last) = steps.last_mut() {
                    last.doublings -= position;
                }
                let entry = (row << (width - 2)) + usize::from(digit.unsigned_abs() / 2);
                steps.push(Step { entry, is_negative: digit < 0, doublings: position });
            }
        }
    }
    steps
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
