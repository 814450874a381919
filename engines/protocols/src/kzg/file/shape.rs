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

    /// The root's values: the header, then the links to these points.
    pub(super) fn root_values<'a>(&self, points: impl Iterator<Item = &'a [u8]>) -> Packed {
        let (length, width) = (self.length.to_be_bytes(), (self.width as u64).to_be_bytes());
        let header = hash(&[b"tove-kzg-1 root", &length, &width]);
        Packed { step: header.len(), bytes: [&header[..], &links(points).bytes].concat() }
    }
}

/// The values that stand for these points in the polynomial above them.
pub(super) fn links<'a>(points: impl Iterator<Item = &'a [u8]>) -> Packed {
    Packed {
        step: 64,
        bytes: points.flat_map(|point| hash(&[b"tove-kzg-1 node", point])).collect(),
    }
}
