//! What a directory holds: read from the disk, stored in a signature, and compared.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::differences::{Cause, Difference};
use super::digest::digest;
use super::envelope::put_field;
use super::hash::Hash;
use super::names;
use crate::frame::{Context, Error, Input, Result, show, show_bytes, text, threads, unicode};

const MAX_ENTRIES: usize = 1_000_000;

#[derive(PartialEq)]
pub(crate) struct Manifest {
    pub(super) hash: Hash,
    /// In the order of their paths' bytes.
    entries: Vec<Entry>,
}

#[derive(PartialEq)]
struct Entry {
    /// From the directory, with `/` between the names.
    path: Vec<u8>,
    node: Node,
}

#[derive(PartialEq)]
enum Node {
    File {
        executable: bool,
        digest: Vec<u8>,
    },
    Link {
        target: Vec<u8>,
    },
    Directory,
    /// A pipe, socket or device. It cannot be signed, so it always shows as a difference.
    Special,
}

impl Manifest {
    /// Reads a directory, hashing its files on all cores. Links are never followed.
    pub(super) fn scan(root: &Path, hash: Hash, context: &Context) -> Result<Self> {
        if hash == Hash::NONE {
            return Err(Error::invalid("a directory cannot be signed with --hash none"));
        }
        let (mut found, bytes) = walk(root)?;
        found.sort_unstable_by(|(a, _), (b, _)| a.path.cmp(&b.path));
        let progress = context.progress_bytes("hashing", Some(bytes));
        let failure = threads::over(&mut found).find_map_first(|(entry, location)| {
            let Node::File { digest: slot, .. } = &mut entry.node else { return None };
            let hashed =
                Input::open(location).and_then(|mut file| digest(&mut file, hash, &progress));
            hashed.map(|digest| *slot = digest).err()
        });
        let entries = found.into_iter().map(|(entry, _)| entry).collect();
        failure.map_or(Ok(Self { hash, entries }), Err)
    }

    pub(crate) fn digest(&self) -> Vec<u8> {
        let mut hasher = self.hash.start();
        put_field(&mut *hasher, b"tove-manifest-1");
        for Entry { path, node } in &self.entries {
            let (kind, content): (&str, &[u8]) = match node {
                Node::File { executable: false, digest } => ("file", digest),
                Node::File { executable: true, digest } => ("executable", digest),
                Node::Link { target } => ("link", target),
                Node::Directory => ("directory", &[]),
                Node::Special => ("special", &[]),
            };
            for field in [path, kind.as_bytes(), content] {
                put_field(&mut *hasher, field);
            }
        }
        hasher.finish()
    }

    /// How `now` differs from this, in the order of the paths.
    pub(crate) fn differences(&self, now: &Self) -> Vec<Difference> {
        let mut differences = self.differences_by_bytes(now);
        // For each name in composed form: the missing entries that have it, and the added ones.
        let mut alike = HashMap::<_, [Vec<usize>; 2]>::new();
        for (index, Difference { change, path, cause }) in differences.iter().enumerate() {
            if cause.is_none()
                && !path.is_ascii()
                && let Some(name) = unicode::composed(path)
            {
                alike.entry(name).or_default()[usize::from(*change == "added")].push(index);
            }
        }
        for [missing, added] in alike.into_values() {
            let cause = match (&missing[..], &added[..]) {
                ([], _) | (_, []) => continue,
                (&[old], &[new])
                    if self.node_at(&differences[old].path)
                        == now.node_at(&differences[new].path) =>
                {
                    Cause::Form
                }
                _ => Cause::FormAndMore,
            };
            missing
                .into_iter()
                .chain(added)
                .for_each(|index| differences[index].cause = Some(cause));
        }
        differences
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
                    ("changed", old, Some(old.node.cause_of_change_to(&new.node)))
                }
                (Some(old), None) => ("missing", old, None),
                (None, Some(new)) => ("added", new, None),
                _ => continue,
            };
            differences.push(Difference { change, path: entry.path.clone(), cause });
        }
    }

    pub(crate) fn to_stored(&self) -> Result<StoredManifest> {
        let store = |Entry { path: raw, node }: &Entry| {
            let path = names::encode(raw);
            Ok(match node {
                &Node::File { executable, ref digest } => {
                    StoredEntry::File { path, executable, digest: hex::encode(digest) }
                }
                Node::Link { target } => StoredEntry::Link { path, target: names::encode(target) },
                Node::Directory => StoredEntry::Directory { path },
                Node::Special => {
                    return Err(Error::invalid(format!(
                        "{} is a pipe, socket or device, which cannot be signed",
                        show_bytes(raw)
                    )));
                }
            })
        };
        let entries = self.entries.iter().map(store).collect::<Result<_>>()?;
        Ok(StoredManifest { hash: self.hash.name().into(), entries })
    }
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

/// Every entry under `root` with its place on the disk, files still without digests, and their size.
fn walk(root: &Path) -> Result<(Vec<(Entry, PathBuf)>, u64)> {
    let (mut found, mut bytes) = (Vec::new(), 0u64);
    let mut pending = vec![(Vec::new(), root.to_owned())];
    while let Some((prefix, folder)) = pending.pop() {
        let unreadable = |path: &Path, cause| Error::io("read", show(path), &cause);
        for child in fs::read_dir(&folder).map_err(|cause| unreadable(&folder, cause))? {
            let child = child.map_err(|cause| unreadable(&folder, cause))?;
            let location = child.path();
            let metadata = child.metadata().map_err(|cause| unreadable(&location, cause))?;
            let path = [&prefix, child.file_name().as_encoded_bytes()].concat();
            let node = if metadata.is_file() {
                bytes = bytes.saturating_add(metadata.len());
                Node::File { executable: is_executable(&metadata), digest: Vec::new() }
            } else if metadata.is_symlink() {
                let target =
                    fs::read_link(&location).map_err(|cause| unreadable(&location, cause))?;
                Node::Link { target: target.into_os_string().into_encoded_bytes() }
            } else if metadata.is_dir() {
                pending.push(([&path[..], b"/"].concat(), location.clone()));
                Node::Directory
            } else {
                Node::Special
            };
            found.push((Entry { path, node }, location));
            check_count(found.len()).map_err(|error| error.at(show(root)))?;
        }
    }
    Ok((found, bytes))
}

fn check_count(entries: usize) -> Result {
    if entries > MAX_ENTRIES {
        return Err(Error::invalid(format!("a manifest is limited to {MAX_ENTRIES} entries")));
    }
    Ok(())
}

#[cfg(unix)]
fn is_executable(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o100 != 0
}

#[cfg(not(unix))]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}

/// A manifest as JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredManifest {
    hash: String,
    #[serde(deserialize_with = "crate::frame::objects::list")]
    entries: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
enum StoredEntry {
    File { path: String, executable: bool, digest: String },
    Link { path: String, target: String },
    Directory { path: String },
}

impl StoredManifest {
    pub(super) fn parse(&self) -> Result<Manifest> {
        check_count(self.entries.len())?;
        let parse = |entry: &StoredEntry| {
            let (path, node) = match entry {
                &StoredEntry::File { ref path, executable, ref digest } => {
                    (path, Node::File { executable, digest: text::hex(digest)? })
                }
                StoredEntry::Link { path, target } => {
                    (path, Node::Link { target: names::decode(target)? })
                }
                StoredEntry::Directory { path } => (path, Node::Directory),
            };
            Ok(Entry { path: names::decode(path)?, node })
        };
        let entries: Vec<_> = self.entries.iter().map(parse).collect::<Result<_>>()?;
        if !entries.is_sorted_by(|a, b| a.path < b.path) {
            return Err(Error::invalid("its entries are repeated or out of order"));
        }
        match Hash::named(&self.hash)? {
            Hash::NONE => Err(Error::invalid("it names no hash")),
            hash => Ok(Manifest { hash, entries }),
        }
    }
}
