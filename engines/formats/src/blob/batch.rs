//! Finding the false entries of a batch that failed its check.

use std::ops::Range;

use tove_registry::parallel;

use super::Result;

/// The false entries in a range. `holds` checks many at once, and a range that fails is halved, so a
/// few false entries among many cost only a few checks.
pub(super) fn false_entries(
    range: Range<usize>,
    holds: &(dyn Fn(Range<usize>) -> Result<bool> + Sync),
) -> Result<Vec<usize>> {
    if holds(range.clone())? {
        return Ok(Vec::new());
    } else if range.len() <= 1 {
        return Ok(range.collect());
    }
    let middle = range.start.midpoint(range.end);
    let halves = [range.start..middle, middle..range.end];
    let found = parallel::map(2, |half| false_entries(halves[half].clone(), holds));
    Ok(found.into_iter().collect::<Result<Vec<_>>>()?.concat())
}
