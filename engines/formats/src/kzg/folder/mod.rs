//! One commitment to all that a folder holds.
//!
//! Each entry's content has the tree of a file. A digest ties that tree's root to the entry's path,
//! kind, length and offset, and the digests are the values of one more tree, whose header is a
//! folder's.

mod commit;
mod index;
pub(super) mod json;
mod open;
mod proof;

use std::io;

use tove_registry::kzg::Source;
use tove_registry::kzg::file::internal::{Fields, hash};

pub use index::{FolderIndex, FolderShare, Member};
pub use proof::{FolderProof, Opened};

/// The most entries of a folder.
pub const MOST_ENTRIES: usize = 1_000_000;

/// Gives an entry's content, which must have the entry's length. Threads may call it at once.
pub type Contents<'a> = &'a (dyn Fn(&Entry) -> io::Result<Source> + Sync);

/// What an entry is. Its number is the byte that stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum EntryKind {
    File = 0,
    Executable = 1,
    /// Its content is its target.
    Link = 2,
    /// It has no content. What it holds has entries of its own.
    Directory = 3,
}

impl EntryKind {
    fn from_byte(byte: u8) -> Option<Self> {
        [Self::File, Self::Executable, Self::Link, Self::Directory].get(usize::from(byte)).copied()
    }
}

/// A file, link or folder below the folder that is committed to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The names that lead to it, with `/` between them. It need not be UTF-8.
    pub path: Vec<u8>,
    /// What it is.
    pub kind: EntryKind,
    /// The length of its content.
    pub length: u64,
}

impl Entry {
    /// Its value in the folder's tree. `offset` is the total length of the entries before it.
    fn digest(&self, offset: u64, root: &[u8]) -> [u8; 64] {
        let (length, offset) = (self.length.to_be_bytes(), offset.to_be_bytes());
        hash(&[b"tove-kzg-1 entry", &[self.kind as u8], &length, &offset, root, &self.path])
    }

    /// A path that passes cannot lead out of the folder by itself.
    fn is_well_formed(&self) -> bool {
        let is_name = |name: &[u8]| !matches!(name, b"" | b"." | b"..") && !name.contains(&0);
        self.path.split(|&byte| byte == b'/').all(is_name)
            && (self.kind != EntryKind::Directory || self.length == 0)
    }

    /// Appends its stored form.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.kind as u8);
        bytes.extend(self.length.to_be_bytes());
        super::binary::put_counted(bytes, &self.path);
    }

    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        let [kind] = fields.array()?;
        let (kind, length) = (EntryKind::from_byte(kind)?, fields.u64()?);
        Some(Self { path: fields.counted()?.to_vec(), kind, length })
    }
}

/// The total length of some entries, if they are well formed, in order and within the limits.
fn total_of<'a>(mut entries: impl ExactSizeIterator<Item = &'a Entry>) -> Option<u64> {
    (entries.len() <= MOST_ENTRIES).then_some(())?;
    let mut previous: &[u8] = &[];
    entries.try_fold(0, |total: u64, entry| {
        let is_in_order = std::mem::replace(&mut previous, &entry.path) < &entry.path[..];
        total.checked_add(entry.length).filter(|_| is_in_order && entry.is_well_formed())
    })
}

/// The first value of a folder's root.
fn header(count: u64, total: u64, width: usize) -> [u8; 64] {
    let [count, total, width] = [count, total, width as u64].map(u64::to_be_bytes);
    hash(&[b"tove-kzg-1 folder", &count, &total, &width])
}
