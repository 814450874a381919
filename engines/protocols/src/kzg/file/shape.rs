//! The geometry of a file's tree.

use crate::engine::{KzgError, Packed, SetupInfo};
use crate::kzg::transcript::hash;

/// The smallest width that a file's tree can have.
const LEAST_WIDTH: usize = 16;

/// What decides the tree of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeShape {
    /// The file's length, in bytes.
    pub length: u64,
    /// The number of values in each polynomial.
    pub width: usize,
    /// The number of bytes in each value.
    pub(crate) element: usize,
}

impl TreeShape {
    /// The shape of a file under this setup, if the setup can commit to files.
    pub fn new(setup: &SetupInfo, length: u64) -> Result<Self, KzgError> {
        let shape = Self { length, width: setup.width, element: setup.sizes.element };
        if shape.is_valid() { Ok(shape) } else { Err(KzgError::NoDomain) }
    }

    pub(super) fn is_valid(&self) -> bool {
        (LEAST_WIDTH..=crate::kzg::FULL_WIDTH).contains(&self.width)
            && (1..=64).contains(&self.element)
    }

    /// The number of bytes in a full segment.
    pub fn segment_bytes(&self) -> usize {
        self.width * self.element
    }

    /// The number of segments.
    pub fn segments(&self) -> u64 {
        self.length.div_ceil(self.segment_bytes() as u64)
    }

    /// The number of elements.
    pub(crate) fn elements(&self) -> u64 {
        self.length.div_ceil(self.element as u64)
    }

    /// The number of points on each level below the root, leaves first.
    pub(super) fn levels(&self) -> Vec<u64> {
        let width = self.width as u64;
        let above = |&count: &u64| (count >= width).then(|| count.div_ceil(width));
        std::iter::successors(Some(self.segments()), above).collect()
    }
}

#[doc(hidden)]
impl TreeShape {
    /// The same width, over a file of another length.
    pub fn with_length(self, length: u64) -> Self {
        Self { length, ..self }
    }

    /// The same width, over this many digests of 64 bytes.
    pub fn of_digests(self, count: u32) -> Self {
        Self { length: 64 * u64::from(count), element: 64, ..self }
    }

    /// The number of points in the tree, with its root.
    pub fn nodes(&self) -> u64 {
        self.levels().iter().sum::<u64>() + 1
    }

    /// The first value of a file's root.
    pub fn file_header(&self) -> [u8; 64] {
        hash(&[b"tove-kzg-1 root", &self.length.to_be_bytes(), &(self.width as u64).to_be_bytes()])
    }
}

/// The values that stand for these points in the polynomial above them.
pub(super) fn links<'a>(points: impl Iterator<Item = &'a [u8]>) -> Packed {
    Packed {
        step: 64,
        bytes: points.flat_map(|point| hash(&[b"tove-kzg-1 node", point])).collect(),
    }
}
