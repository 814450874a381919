//! Which trusted keys belong to one person.

use std::collections::HashMap;

use super::policy::PolicyError;
use crate::keys::{PublicKey, TrustedKey};

/// The names that a line gives its key. Case does not tell two people apart.
fn names(line: &TrustedKey) -> impl Iterator<Item = String> {
    let has_several = line.conditions.has_principals;
    let names =
        line.label.iter().flat_map(move |label| label.split(move |c| has_several && c == ','));
    names.map(str::to_lowercase)
}

/// A number for each key's owner. Keys that share a name have one owner, and all the names of one key
/// mean the same person.
pub(super) fn owners(lines: &[TrustedKey]) -> Result<HashMap<PublicKey, usize>, PolicyError> {
    let mut parents: Vec<_> = (0..lines.len()).collect();
    let (mut by_name, mut by_key) = (HashMap::new(), HashMap::new());
    for (index, line) in lines.iter().enumerate() {
        let is_pattern =
            |label: &str| line.conditions.has_principals && label.contains(['*', '?', '!']);
        if line.label.as_deref().is_none_or(is_pattern) {
            return Err(PolicyError::NoLabel(line.clone().into()));
        }
        let same_key = *by_key.entry(line.key.clone()).or_insert(index);
        for other in names(line).map(|name| *by_name.entry(name).or_insert(index)).chain([same_key])
        {
            let (own, other) = (root(&mut parents, index), root(&mut parents, other));
            parents[own] = other;
        }
    }
    by_key.values_mut().for_each(|index| *index = root(&mut parents, *index));
    Ok(by_key)
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

/// A name that two distinct keys have, if there is one.
pub(super) fn shared_name(lines: &[TrustedKey]) -> Option<String> {
    let mut owners = HashMap::new();
    let mut named = lines.iter().filter(|line| !line.conditions.is_labelled_by_file);
    named.find_map(|line| {
        names(line).find(|name| *owners.entry(name.clone()).or_insert(&line.key) != &line.key)
    })
}
