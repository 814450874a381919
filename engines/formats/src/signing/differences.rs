//! How a directory differs from the manifest that was signed.

use std::cell::LazyCell;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::manifest::{Manifest, Node};
use super::verdict::Misfit;
use crate::text;

/// An entry that is not as it was signed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The entry's path from the signed directory.
    pub path: Vec<u8>,
    /// What happened to it.
    pub change: Change,
    /// What is different about it, if there is more to say.
    pub cause: Option<Cause>,
}

/// What happened to an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// It is there, but differs.
    Changed,
    /// It was signed, and is not there.
    Missing,
    /// It is there, and was not signed.
    Added,
}

/// What is different about a changed entry, or why one entry is missing and another added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The file's bytes.
    Content,
    /// Only the file's executable bit.
    Executable,
    /// The link's target.
    Target,
    /// The kind of entry, as when a file has become a link.
    Type,
    /// The same entry is there, but its name is in another Unicode form.
    UnicodeForm,
    /// The name is there in another Unicode form, and its entry differs too.
    UnicodeFormAndMore,
    /// Another name differs from this one only in case. A folder that ignores case holds one of them.
    Case,
    /// Windows does not allow the name, so a copy made there lacks the entry.
    WindowsName,
}

/// How much of a signed directory is at hand.
#[derive(Clone, Copy, PartialEq)]
#[doc(hidden)]
pub enum Scope {
    Whole,
    /// Any entries may be missing, but not all the files.
    Part,
    /// One file by itself. A download keeps no executable bit, so that is not compared.
    Entry,
}

impl Manifest {
    /// The differences that matter in this scope.
    pub(super) fn differences_in(
        &self,
        scope: Scope,
        now: &Self,
    ) -> Result<Vec<Difference>, Misfit> {
        let mut differences = self.differences(now);
        // Windows has no executable bit to compare.
        if scope == Scope::Entry || cfg!(windows) {
            differences.retain(|one| one.cause != Some(Cause::Executable));
        }
        if scope == Scope::Whole {
            return Ok(differences);
        }
        let is_form = |cause| matches!(cause, Cause::UnicodeForm | Cause::UnicodeFormAndMore);
        differences.retain(|one| one.change != Change::Missing || one.cause.is_some_and(is_form));
        let has_file = now.entries.iter().any(|entry| matches!(entry.node, Node::File { .. }));
        match &differences[..] {
            [] if !has_file => Err(Misfit::NothingThere),
            [one] if scope == Scope::Entry && one.change == Change::Added => Err(Misfit::Unlisted),
            _ => Ok(differences),
        }
    }

    /// How `now` differs from this manifest, in the order of the paths. Both must have the same hash.
    pub fn differences(&self, now: &Self) -> Vec<Difference> {
        let mut differences = self.differences_by_bytes(now);
        self.blame_unicode_forms(now, &mut differences);
        blame_file_system(now, &mut differences);
        differences
    }

    fn blame_unicode_forms(&self, now: &Self, differences: &mut [Difference]) {
        // For each name in composed form: the missing entries that have it, and the added ones.
        let mut alike = HashMap::<_, [Vec<usize>; 2]>::new();
        for (index, Difference { change, path, cause }) in differences.iter().enumerate() {
            if cause.is_none()
                && !path.is_ascii()
                && let Some(name) = text::composed(path)
            {
                alike.entry(name).or_default()[usize::from(*change == Change::Added)].push(index);
            }
        }
        for [missing, added] in alike.into_values() {
            let is_same = |old: usize, new: usize| {
                self.node_at(&differences[old].path) == now.node_at(&differences[new].path)
            };
            let cause = match (&missing[..], &added[..]) {
                ([], _) | (_, []) => continue,
                (&[old], &[new]) if is_same(old, new) => Cause::UnicodeForm,
                _ => Cause::UnicodeFormAndMore,
            };
            for index in missing.into_iter().chain(added) {
                differences[index].cause = Some(cause);
            }
        }
    }

    fn node_at(&self, path: &[u8]) -> Option<&Node> {
        let index = self.entries.binary_search_by(|entry| entry.path[..].cmp(path)).ok()?;
        Some(&self.entries[index].node)
    }

    fn differences_by_bytes(&self, now: &Self) -> Vec<Difference> {
        let (mut signed, mut now) = (&self.entries[..], &now.entries[..]);
        let mut differences = Vec::new();
        loop {
            let order = match (signed.first(), now.first()) {
                (Some(old), Some(new)) => old.path.cmp(&new.path),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => return differences,
            };
            let old = if order.is_le() { signed.split_off_first() } else { None };
            let new = if order.is_ge() { now.split_off_first() } else { None };
            let (change, entry, cause) = match (old, new) {
                (Some(old), Some(new)) if old != new => {
                    (Change::Changed, old, Some(old.node.cause_of_change_to(&new.node)))
                }
                (Some(old), None) => (Change::Missing, old, None),
                (None, Some(new)) => (Change::Added, new, None),
                _ => continue,
            };
            differences.push(Difference { change, path: entry.path.clone(), cause });
        }
    }
}

/// Gives a cause to the missing entries that some file system could not have kept as they were.
fn blame_file_system(now: &Manifest, differences: &mut [Difference]) {
    let lowercase = |path: &[u8]| Some(str::from_utf8(path).ok()?.to_lowercase());
    let present = LazyCell::new(|| {
        HashSet::<_>::from_iter(now.entries.iter().filter_map(|entry| lowercase(&entry.path)))
    });
    for Difference { change, path, cause } in differences {
        if *change != Change::Missing || cause.is_some() {
            continue;
        }
        if lowercase(path).is_some_and(|path| present.contains(&path)) {
            *cause = Some(Cause::Case);
        } else if cfg!(windows) && !path.split(|&byte| byte == b'/').all(is_windows_name) {
            *cause = Some(Cause::WindowsName);
        }
    }
}

fn is_windows_name(name: &[u8]) -> bool {
    let Ok(name) = str::from_utf8(name) else { return false };
    let stem = name.split('.').next().unwrap_or(name).to_ascii_uppercase();
    let is_device = match stem.as_bytes() {
        [port @ .., b'1'..=b'9'] => matches!(port, b"COM" | b"LPT"),
        stem => matches!(stem, b"CON" | b"PRN" | b"AUX" | b"NUL"),
    };
    let is_refused = |letter| letter < ' ' || r#"<>:"\|?*"#.contains(letter);
    !is_device && !name.contains(is_refused) && !name.ends_with([' ', '.'])
}

impl Node {
    fn cause_of_change_to(&self, new: &Self) -> Cause {
        match (self, new) {
            (Self::File { digest: old, .. }, Self::File { digest: new, .. }) => {
                if old == new {
                    Cause::Executable
                } else {
                    Cause::Content
                }
            }
            (Self::Link { .. }, Self::Link { .. }) => Cause::Target,
            _ => Cause::Type,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_windows_name;

    #[test]
    fn windows_refuses_devices_some_signs_and_some_endings() {
        for name in ["a:b", "a?", "a\\b", "tab\t", "end.", "end ", "aux", "Nul.txt", "com1.tar.gz"]
        {
            assert!(!is_windows_name(name.as_bytes()), "{name}");
        }
        for name in ["a b", ".hidden", "auxiliary", "com10", "x.con", "café"] {
            assert!(is_windows_name(name.as_bytes()), "{name}");
        }
        assert!(!is_windows_name(b"\xff"));
    }
}
