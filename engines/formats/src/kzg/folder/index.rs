//! The index of a folder, a share of one, and their stored form.

use std::ops::Range;

use tove_registry::kzg::file::internal::{Fields, Label, Leaves, SegmentHash, Tree, store, unpack};
use tove_registry::kzg::file::{IndexError, Part, Share, TreeShape};

use super::{Entry, MOST_ENTRIES, header, total_of};
use crate::kzg::{Setup, Subject, Token};

/// How a folder's index or share starts, before its version.
const TAG: &[u8] = b"tove-kzg-folder-";

/// An entry, with all that an index keeps of its content.
pub struct Member {
    /// Its path, kind and length.
    pub entry: Entry,
    /// The total length of the entries before it.
    pub(super) offset: u64,
    /// The hashes of its segments.
    pub hashes: Vec<SegmentHash>,
    /// Its commitments.
    pub tree: Tree,
}

impl Member {
    pub(super) fn digest(&self) -> [u8; 64] {
        self.entry.digest(self.offset, self.tree.root())
    }
}

/// Every commitment under a folder's, and a hash of each segment of each entry.
pub struct FolderIndex {
    pub(super) label: Label,
    /// The shape of a file as long as all the entries together.
    pub(super) shape: TreeShape,
    pub(super) members: Vec<Member>,
    /// The tree over the entries' digests.
    pub(super) tree: Tree,
}

impl FolderIndex {
    /// Whether these bytes start as a folder's index or share does.
    pub fn has_tag(bytes: &[u8]) -> bool {
        bytes.starts_with(TAG)
    }

    /// The commitment to the folder, under the setup that the index [is for](Self::is_for).
    pub fn token(&self, setup: &Setup) -> Token {
        Token::new(setup, Subject::Folder, self.tree.root())
    }

    /// Whether it was made with this setup.
    pub fn is_for(&self, setup: &Setup) -> bool {
        self.label.matches(&self.shape, setup.info())
    }

    /// The curve's name, as stored.
    pub fn curve(&self) -> &str {
        &self.label.curve
    }

    /// The entries, in the order of their paths.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The position of the entry with this path.
    pub fn position(&self, path: &[u8]) -> Option<usize> {
        self.members.binary_search_by(|member| member.entry.path[..].cmp(path)).ok()
    }

    /// The length of all the entries.
    pub fn total(&self) -> u64 {
        self.shape.length
    }

    /// The stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let listing = write_listing(self.members.iter().map(|member| &member.entry));
        let trees = self.members.iter().flat_map(|m| [m.hashes.as_flattened(), m.tree.points()]);
        let body =
            Vec::from_iter([&listing[..]].into_iter().chain(trees).chain([self.tree.points()]));
        store(TAG, &self.label, &self.shape, Part { number: 0, of: 0 }, &body)
    }

    /// Reads the stored form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IndexError> {
        let (label, shape, part, mut fields) = unpack(TAG, bytes)?;
        if part.of != 0 {
            return Err(IndexError::IsShare);
        }
        let read = || {
            let entries = read_listing(&mut fields, &shape).filter(|_| part.number == 0)?;
            let tree = |fields: &mut Fields, shape: TreeShape, header| {
                let points = fields.records(shape.nodes(), label.point_size)?;
                Some(Tree::from_points(shape, header, points.to_vec()))
            };
            let (mut members, mut offset) = (Vec::with_capacity(entries.len()), 0);
            for entry in entries {
                let own = shape.with_length(entry.length);
                let hashes = fields.records(own.segments(), 32)?.as_chunks().0.to_vec();
                let tree = tree(&mut fields, own, own.file_header())?;
                members.push(Member { entry, offset, hashes, tree });
                offset += own.length;
            }
            let header = header(members.len() as u64, shape.length, shape.width);
            let tree = tree(&mut fields, shape.of_digests(members.len() as u32), header)?;
            fields.is_empty().then_some(Self { label, shape, members, tree })
        };
        read().ok_or(IndexError::Damaged)
    }
}

/// A folder's entries, and the leaves of one part of their contents.
pub struct FolderShare {
    pub(super) entries: Vec<Entry>,
    /// Its `ends` is the hash of the list of entries.
    pub(in crate::kzg) share: Share,
}

impl FolderShare {
    pub(super) fn new(
        label: Label,
        shape: TreeShape,
        part: Part,
        entries: Vec<Entry>,
        leaves: Leaves,
    ) -> Self {
        let ends = blake3::hash(&write_listing(entries.iter())).into();
        Self { entries, share: Share { label, shape, part, ends, leaves } }
    }

    /// The curve's name, as stored.
    pub fn curve(&self) -> &str {
        self.share.curve()
    }

    /// The number of the folder's entries.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The number of its segments.
    pub fn segments(&self) -> usize {
        self.share.leaves.hashes.len()
    }

    /// The stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Share { label, shape, part, leaves, .. } = &self.share;
        let listing = write_listing(self.entries.iter());
        store(TAG, label, shape, *part, &[&listing, leaves.hashes.as_flattened(), &leaves.points])
    }

    /// Reads the stored form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IndexError> {
        let (label, shape, part, mut fields) = unpack(TAG, bytes)?;
        if part.of == 0 {
            return Err(IndexError::IsWhole);
        }
        let read = || {
            (1..=part.of).contains(&part.number).then_some(())?;
            let entries = read_listing(&mut fields, &shape)?;
            let count =
                segments_in(&entries, shape, part).map(|(_, run)| run.end - run.start).sum();
            let hashes = fields.records(count, 32)?.as_chunks().0.to_vec();
            let leaves =
                Leaves { hashes, points: fields.records(count, label.point_size)?.to_vec() };
            fields.is_empty().then(|| Self::new(label, shape, part, entries, leaves))
        };
        read().ok_or(IndexError::Damaged)
    }
}

/// Each entry, with those of its segments that start in this part of the folder's bytes.
pub(super) fn segments_in(
    entries: &[Entry],
    shape: TreeShape,
    part: Part,
) -> impl Iterator<Item = (&Entry, Range<u64>)> {
    let edge =
        |number| (u128::from(shape.length) * u128::from(number) / u128::from(part.of)) as u64;
    let (edges, mut offset) = ([part.number - 1, part.number].map(edge), 0);
    entries.iter().map(move |entry| {
        let within = edges.map(|edge| edge.saturating_sub(offset).min(entry.length));
        let [start, end] = within.map(|byte| byte.div_ceil(shape.segment_bytes() as u64));
        offset += entry.length;
        (entry, start..end)
    })
}

fn write_listing<'a>(entries: impl ExactSizeIterator<Item = &'a Entry>) -> Vec<u8> {
    let mut bytes = (entries.len() as u32).to_be_bytes().to_vec();
    entries.for_each(|entry| entry.write(&mut bytes));
    bytes
}

fn read_listing(fields: &mut Fields, shape: &TreeShape) -> Option<Vec<Entry>> {
    let count = fields.size().filter(|&count| count <= MOST_ENTRIES)?;
    let entries: Vec<_> = (0..count).map(|_| Entry::read(fields)).collect::<Option<_>>()?;
    (total_of(entries.iter())? == shape.length).then_some(entries)
}
