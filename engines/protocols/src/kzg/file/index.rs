//! The index of a file, a share of one, and their stored form.
//!
//! An index keeps every commitment of a file's tree, so that a proof needs to read only the
//! segments that it touches. A share keeps the commitments of one part of the file, so that several
//! machines can commit to the parts and merge the results.

use std::ops::Range;

use super::TreeShape;
use super::tree::Tree;
use crate::engine::{Fingerprint, SetupInfo};
use crate::kzg::fields::{Fields, VERSION, padded_name};

/// How an index or a share starts, before its version.
const TAG: &[u8] = b"tove-kzg-index-";

/// BLAKE3 of a segment's bytes.
pub type SegmentHash = [u8; 32];

/// Why bytes are not the index or share that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexError {
    /// They do not start as one does.
    NotAnIndex,
    /// They have a later format.
    Version,
    /// They were cut short or changed.
    Damaged,
    /// They are a share, and a whole index was expected.
    IsShare,
    /// They are a whole index, and a share was expected.
    IsWhole,
}

/// One of several nearly equal runs of a file's segments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Which, from 1.
    pub number: u32,
    /// How many there are.
    pub of: u32,
}

impl Part {
    /// The segments in this part.
    pub fn segments(self, shape: &TreeShape) -> Range<u64> {
        let segments = u128::from(shape.segments());
        let edge = |number: u32| (segments * u128::from(number) / u128::from(self.of)) as u64;
        edge(self.number - 1)..edge(self.number)
    }
}

/// The setup that an index was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The curve's name, as stored.
    pub curve: String,
    fingerprint: Fingerprint,
    /// The length of a compressed point.
    pub point_size: usize,
}

impl From<&SetupInfo> for Label {
    fn from(setup: &SetupInfo) -> Self {
        let (fingerprint, point_size) = (setup.fingerprint, setup.sizes.g1);
        Self { curve: setup.curve.into(), fingerprint, point_size }
    }
}

impl Label {
    /// Whether a tree of this shape, with this label, was made with the setup.
    pub fn matches(&self, shape: &TreeShape, setup: &SetupInfo) -> bool {
        *self == setup.into()
            && TreeShape::new(setup, shape.length).is_ok_and(|ours| ours == *shape)
    }
}

/// The hashes and commitments of a run of segments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaves {
    /// One for each segment.
    pub hashes: Vec<SegmentHash>,
    /// One for each segment, back to back.
    pub points: Vec<u8>,
}

/// Every commitment in a file's tree, and a hash of each segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Index {
    pub(super) label: Label,
    pub(super) hashes: Vec<SegmentHash>,
    pub(super) tree: Tree,
}

impl Index {
    /// The commitment to the file.
    pub fn root(&self) -> &[u8] {
        self.tree.root()
    }

    /// The file's length and the tree's width.
    pub fn shape(&self) -> TreeShape {
        self.tree.shape()
    }

    /// The commitments to the segments.
    pub fn leaves(&self) -> impl Iterator<Item = &[u8]> {
        self.tree.leaves()
    }

    /// The hashes of the segments.
    #[doc(hidden)]
    pub fn hashes(&self) -> &[SegmentHash] {
        &self.hashes
    }

    /// The curve's name, as stored.
    pub fn curve(&self) -> &str {
        &self.label.curve
    }

    /// Whether it was made with this setup.
    pub fn is_for(&self, setup: &SetupInfo) -> bool {
        self.label.matches(&self.shape(), setup)
    }

    /// The stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = [self.hashes.as_flattened(), self.tree.points()];
        store(TAG, &self.label, &self.shape(), Part { number: 0, of: 0 }, &body)
    }

    /// Reads the stored form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IndexError> {
        let (label, shape, part, mut fields) = unpack(TAG, bytes)?;
        if part.of != 0 {
            return Err(IndexError::IsShare);
        } else if part.number != 0 {
            return Err(IndexError::Damaged);
        }
        let read = || {
            let hashes = fields.records(shape.segments(), 32)?.as_chunks().0.to_vec();
            let points = fields.records(shape.nodes(), label.point_size)?.to_vec();
            let tree = Tree::from_points(shape, shape.file_header(), points);
            fields.is_empty().then_some(Self { label, hashes, tree })
        };
        read().ok_or(IndexError::Damaged)
    }
}

/// The leaves of one part of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    #[doc(hidden)]
    pub label: Label,
    #[doc(hidden)]
    pub shape: TreeShape,
    #[doc(hidden)]
    pub part: Part,
    /// A hash of the file's first and last segments, which tells most files of one length apart.
    #[doc(hidden)]
    pub ends: SegmentHash,
    #[doc(hidden)]
    pub leaves: Leaves,
}

impl Share {
    /// The curve's name, as stored.
    pub fn curve(&self) -> &str {
        &self.label.curve
    }

    /// The stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = [&self.ends[..], self.leaves.hashes.as_flattened(), &self.leaves.points];
        store(TAG, &self.label, &self.shape, self.part, &body)
    }

    /// Reads the stored form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IndexError> {
        let (label, shape, part, mut fields) = unpack(TAG, bytes)?;
        if part.of == 0 {
            return Err(IndexError::IsWhole);
        }
        let read = || {
            let segments = (1..=part.of).contains(&part.number).then(|| part.segments(&shape))?;
            let (ends, count) = (fields.array()?, segments.end - segments.start);
            let hashes = fields.records(count, 32)?.as_chunks().0.to_vec();
            let points = fields.records(count, label.point_size)?.to_vec();
            let leaves = Leaves { hashes, points };
            fields.is_empty().then_some(Self { label, shape, part, ends, leaves })
        };
        read().ok_or(IndexError::Damaged)
    }
}

/// Puts a header that starts with `tag` before the body, and a checksum after it.
pub fn store(tag: &[u8], label: &Label, shape: &TreeShape, part: Part, body: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [tag, VERSION].concat();
    bytes.extend(padded_name(&label.curve));
    bytes.extend(label.fingerprint);
    let sizes = [label.point_size, shape.element, shape.width].map(|size| size as u32);
    bytes.extend(sizes.into_iter().chain([part.number, part.of]).flat_map(u32::to_be_bytes));
    bytes.extend(shape.length.to_be_bytes());
    body.iter().for_each(|piece| bytes.extend_from_slice(piece));
    bytes.extend(*blake3::hash(&bytes).as_bytes());
    bytes
}

/// Checks the checksum, and gives the header and the body.
pub fn unpack<'a>(
    tag: &[u8],
    bytes: &'a [u8],
) -> Result<(Label, TreeShape, Part, Fields<'a>), IndexError> {
    let versioned = bytes.strip_prefix(tag).ok_or(IndexError::NotAnIndex)?;
    let rest = versioned.strip_prefix(VERSION).ok_or(IndexError::Version)?;
    let read = || {
        let (rest, checksum) = rest.split_last_chunk::<32>()?;
        let mut fields = Fields(rest);
        let (curve, fingerprint) = (fields.name()?, fields.array()?);
        let (point_size, element, width) = (fields.size()?, fields.size()?, fields.size()?);
        let part = Part { number: fields.u32()?, of: fields.u32()? };
        let shape = TreeShape { length: fields.u64()?, width, element };
        let intact = blake3::hash(&bytes[..bytes.len() - checksum.len()]) == *checksum;
        let label = Label { curve, fingerprint, point_size };
        (intact && shape.is_valid() && point_size > 0).then_some((label, shape, part, fields))
    };
    read().ok_or(IndexError::Damaged)
}
