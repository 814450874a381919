//! What a directory holds: its list of entries, the digest of that list, and its JSON.

use serde::{Deserialize, Serialize};

use super::envelope::put_field;
use super::error::{Flaw, SignatureError};
use super::hash::Hash;
use super::names;
use crate::text;

/// The most entries of a manifest.
pub const MAX_ENTRIES: usize = 1_000_000;

/// The list of all that a directory holds, which is signed in its place.
///
/// It covers each entry's path and type, each file's digest and executable bit, and each link's
/// target. It does not cover owners, times or other permissions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub(super) hash: Hash,
    /// In the order of their paths' bytes.
    pub(super) entries: Vec<Entry>,
}

/// A file, link or folder in a [`Manifest`]. Its path leads from the signed directory, with `/`
/// between the names, and need not be UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) path: Vec<u8>,
    pub(super) node: Node,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    File { executable: bool, digest: Vec<u8> },
    Link { target: Vec<u8> },
    Directory,
    Special,
}

impl Entry {
    /// A regular file, with its [digest](Hash::digest) under the manifest's hash.
    pub fn file(path: impl Into<Vec<u8>>, executable: bool, digest: Vec<u8>) -> Self {
        Self { path: path.into(), node: Node::File { executable, digest } }
    }

    /// A symbolic link, which is not followed.
    pub fn link(path: impl Into<Vec<u8>>, target: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), node: Node::Link { target: target.into() } }
    }

    /// A folder. What it holds has entries of its own.
    pub fn directory(path: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), node: Node::Directory }
    }

    /// A pipe, socket or device. It cannot be signed, so it always shows as a difference.
    pub fn special(path: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), node: Node::Special }
    }
}

impl Manifest {
    /// The manifest of these entries, which may come in any order. `hash` made the files' digests.
    pub fn new(hash: Hash, mut entries: Vec<Entry>) -> Result<Self, SignatureError> {
        entries.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        Self::of_sorted(hash, entries)
    }

    fn of_sorted(hash: Hash, entries: Vec<Entry>) -> Result<Self, SignatureError> {
        match hash {
            _ if entries.len() > MAX_ENTRIES => Err(SignatureError::TooManyEntries),
            _ if !entries.is_sorted_by(|a, b| a.path < b.path) => Err(Flaw::EntryOrder.into()),
            Hash::NONE => Err(Flaw::NoHash.into()),
            _ => Ok(Self { hash, entries }),
        }
    }

    /// The hash of its files.
    pub fn hash(&self) -> Hash {
        self.hash
    }

    #[doc(hidden)]
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// What a signature covers in place of a file's digest.
    #[doc(hidden)]
    pub fn digest(&self) -> Vec<u8> {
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

    pub(super) fn to_stored(&self) -> Result<StoredManifest, SignatureError> {
        let store = |Entry { path: raw, node }: &Entry| {
            let path = names::encode(raw);
            Ok(match node {
                &Node::File { executable, ref digest } => {
                    StoredEntry::File { path, executable, digest: hex::encode(digest) }
                }
                Node::Link { target } => StoredEntry::Link { path, target: names::encode(target) },
                Node::Directory => StoredEntry::Directory { path },
                Node::Special => return Err(SignatureError::SpecialFile(raw.clone())),
            })
        };
        let entries = self.entries.iter().map(store).collect::<Result<_, _>>()?;
        Ok(StoredManifest { hash: self.hash.name().into(), entries })
    }
}

/// A manifest as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredManifest {
    hash: String,
    #[serde(deserialize_with = "text::objects::list")]
    entries: Vec<StoredEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
enum StoredEntry {
    File { path: String, executable: bool, digest: String },
    Link { path: String, target: String },
    Directory { path: String },
}

impl StoredManifest {
    pub(super) fn parse(&self) -> Result<Manifest, SignatureError> {
        if self.entries.len() > MAX_ENTRIES {
            return Err(SignatureError::TooManyEntries);
        }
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
        let entries = self.entries.iter().map(parse).collect::<Result<_, Flaw>>()?;
        Manifest::of_sorted(self.hash.parse()?, entries)
    }
}
