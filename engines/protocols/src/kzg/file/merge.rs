//! Joining the shares of a file into its index.

use std::collections::HashMap;

use super::commit::build_tree_vartime;
use super::index::Leaves;
use super::{Index, Part, Share};
use crate::engine::{KzgError, KzgSetup};

/// Why shares do not make one index. Shares are counted from 0, in the order given.
#[derive(Debug)]
pub enum MergeError {
    /// This share was made with another setup.
    OtherSetup(usize),
    /// This share is of another file than the first.
    OtherFile(usize),
    /// This share cuts the file into another number of parts than the first.
    OtherSplit(usize),
    /// These two shares are the same part.
    Repeated(usize, usize),
    /// This part is the first that is missing.
    Missing(Part),
    /// The upper levels could not be built.
    Kzg(KzgError),
}

/// Joins the shares of one file, in any order. The segments' commitments in them are trusted, not
/// computed again.
pub fn merge_vartime(setup: &dyn KzgSetup, shares: &[Share]) -> Result<Index, MergeError> {
    let leaves = join(setup, &Vec::from_iter(shares))?;
    build_tree_vartime(setup, shares[0].shape, leaves).map_err(MergeError::Kzg)
}

/// The leaves of all the shares in order, if they are all the parts of one thing.
pub fn join(setup: &dyn KzgSetup, shares: &[&Share]) -> Result<Leaves, MergeError> {
    let first = shares.first().ok_or(MergeError::Missing(Part { number: 1, of: 1 }))?;
    let mut by_number = HashMap::new();
    for (index, share) in shares.iter().enumerate() {
        if !share.label.matches(&share.shape, setup.info()) {
            return Err(MergeError::OtherSetup(index));
        } else if (share.shape, share.ends) != (first.shape, first.ends) {
            return Err(MergeError::OtherFile(index));
        } else if share.part.of != first.part.of {
            return Err(MergeError::OtherSplit(index));
        } else if let Some(earlier) = by_number.insert(share.part.number, index) {
            return Err(MergeError::Repeated(earlier, index));
        }
    }
    let mut leaves = Leaves::default();
    for number in 1..=first.part.of {
        let missing = MergeError::Missing(Part { number, ..first.part });
        let share = &shares[*by_number.get(&number).ok_or(missing)?];
        leaves.hashes.extend(&share.leaves.hashes);
        leaves.points.extend(&share.leaves.points);
    }
    Ok(leaves)
}
