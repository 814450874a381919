//! Which entries of a batch are checked together. Nothing here depends on the curve.

use std::collections::BTreeMap;

use tove_algebra::parallel;

use super::Statement;
use crate::engine::{Message, SignedMessage};
use crate::numbering::Numbering;

/// A set of at most this many signatures is checked one by one.
const FEW: usize = 2;
/// A set that fails is split into this many.
const PARTS: usize = 8;

/// A key, what it is said to have signed, and the signature.
pub(super) struct Entry<'a> {
    pub(super) key: &'a [u8],
    pub(super) statement: Statement<'a>,
    pub(super) signature: &'a [u8],
}

impl<'a> Entry<'a> {
    /// An entry for each signature, or `None` if [`Statement::under`] refuses one of the messages.
    pub(super) fn all_under(
        tag: Option<&'a str>,
        signed: &[SignedMessage<'a>],
    ) -> Option<Vec<Self>> {
        let entry = |&SignedMessage { public, message, signature }: &SignedMessage<'a>| {
            Some(Self {
                key: public,
                statement: Statement::under(tag, public, message)?,
                signature,
            })
        };
        signed.iter().map(entry).collect()
    }

    /// The entries of an aggregate. The first has the signature, and the others have none.
    pub(super) fn of_sum(
        tag: Option<&'a str>,
        signed: &[(&'a [u8], Message<'a>)],
        signature: &'a [u8],
    ) -> Option<Vec<Self>> {
        let parts = signed.iter().map(|&(public, message)| SignedMessage {
            public,
            message,
            signature: &[],
        });
        let mut entries = Self::all_under(tag, &Vec::from_iter(parts))?;
        entries.first_mut()?.signature = signature;
        Some(entries)
    }
}

/// Which entries have the same key, and which the same statement.
pub(super) struct Plan {
    pub(super) keys: Numbering,
    pub(super) statements: Numbering,
}

/// What the entries of a group have in common, which lets them share a pairing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shared {
    Key,
    Statement,
}

impl Plan {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let statements = entries.iter().map(|entry| match entry.statement {
            Statement::Message(Message::Raw(bytes)) => ("message", "", &[][..], bytes),
            Statement::Message(Message::Hashed(hash, digest)) => {
                ("digest", hash.name(), &[][..], digest)
            }
            Statement::Possession(key) => ("possession", "", &[][..], key),
            Statement::Tagged { tag, key, bytes } => ("tagged", tag, key, bytes),
        });
        Self {
            keys: Numbering::of(entries.iter().map(|entry| entry.key)),
            statements: Numbering::of(statements),
        }
    }

    /// Puts each entry of a set with those that share its key or its statement, whichever are more.
    /// On a tie the points to be added are those of G1, where that is cheaper.
    pub(super) fn groups(&self, set: &[usize], has_keys_in_g1: bool) -> Vec<(Shared, Vec<usize>)> {
        let choices = |index: usize| {
            let key = (Shared::Key, self.keys.of_entry[index]);
            let statement = (Shared::Statement, self.statements.of_entry[index]);
            if has_keys_in_g1 { [statement, key] } else { [key, statement] }
        };
        let mut sizes = BTreeMap::<_, usize>::new();
        for choice in set.iter().flat_map(|&index| choices(index)) {
            *sizes.entry(choice).or_default() += 1;
        }
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &index in set {
            let [cheap, dear] = choices(index);
            let choice = if sizes[&dear] > sizes[&cheap] { dear } else { cheap };
            groups.entry(choice).or_default().push(index);
        }
        groups.into_iter().map(|((shared, _), group)| (shared, group)).collect()
    }
}

/// The entries of a set that hold, given a test of whether all the entries of a set do.
pub(super) fn sift(set: &[usize], all_hold: &(dyn Fn(&[usize]) -> bool + Sync)) -> Vec<usize> {
    match set.len() {
        0 => return Vec::new(),
        1 => return if all_hold(set) { set.to_vec() } else { Vec::new() },
        length if length > FEW && all_hold(set) => return set.to_vec(),
        _ => {}
    }
    let parts: Vec<_> = set.chunks(set.len().div_ceil(PARTS)).collect();
    parallel::map(parts.len(), |number| sift(parts[number], all_hold)).concat()
}
