//! Finds the entries of a batch that share a value, so that the work on that value is done once.

use std::collections::BTreeMap;

/// A number for each distinct value, in the order in which they first appear.
pub(crate) struct Numbering {
    /// The number of each entry's value.
    pub(crate) of_entry: Vec<usize>,
    /// For each number, the first entry that has it.
    pub(crate) firsts: Vec<usize>,
}

impl Numbering {
    pub(crate) fn of<T: Ord>(values: impl Iterator<Item = T>) -> Self {
        let (mut numbers, mut firsts) = (BTreeMap::new(), Vec::new());
        let number = |(index, value)| {
            *numbers.entry(value).or_insert_with(|| {
                firsts.push(index);
                firsts.len() - 1
            })
        };
        let of_entry = values.enumerate().map(number).collect();
        Self { of_entry, firsts }
    }
}
