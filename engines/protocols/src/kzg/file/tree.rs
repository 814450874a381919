//! A tree of commitments over a row of values, and the claims that tie some values to its root.
//!
//! The values are a file's elements, or the digests of a folder's entries. The root's first value is
//! a header, which says which of the two they are and how many.

use std::ops::Range;
use std::slice;

use super::shape::links;
use super::{ProofFault, TreeShape};
use crate::engine::{Claim, KzgError, KzgSetup, Packed};

/// A commitment's level, with the leaves at 0, and its number there.
pub type Node = (usize, usize);

/// Every commitment in a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    shape: TreeShape,
    header: [u8; 64],
    point_size: usize,
    /// Level after level, from the leaves to the root.
    points: Vec<u8>,
}

impl Tree {
    /// Builds the levels above the leaves, on one thread or on all.
    pub fn build_vartime(
        setup: &dyn KzgSetup,
        shape: TreeShape,
        header: [u8; 64],
        leaves: Vec<u8>,
        parallel: bool,
    ) -> Result<Self, KzgError> {
        let mut tree = Self { shape, header, point_size: setup.info().sizes.g1, points: leaves };
        for (level, count) in shape.levels().into_iter().chain([1]).enumerate().skip(1) {
            for number in 0..count as usize {
                let point = setup.commit_packed_vartime(&tree.links((level, number)), parallel)?;
                tree.points.extend(point);
            }
        }
        Ok(tree)
    }

    /// The tree that has these [`points`](Self::points), of which there are [`TreeShape::nodes`].
    pub fn from_points(shape: TreeShape, header: [u8; 64], points: Vec<u8>) -> Self {
        Self { shape, header, point_size: points.len() / shape.nodes() as usize, points }
    }

    /// Its geometry.
    pub fn shape(&self) -> TreeShape {
        self.shape
    }

    /// All its commitments, level after level.
    pub fn points(&self) -> &[u8] {
        &self.points
    }

    /// The commitment to all the values.
    pub fn root(&self) -> &[u8] {
        &self.points[self.points.len() - self.point_size..]
    }

    /// The commitments to the segments.
    pub fn leaves(&self) -> slice::Chunks<'_, u8> {
        self.level(0).chunks(self.point_size)
    }

    /// The nodes above these runs of values, in the order of their claims. The last is the root.
    pub fn path(&self, runs: &[Range<u64>]) -> Vec<Node> {
        let (mut nodes, mut touched) = (Vec::new(), runs.to_vec());
        let levels = self.shape.levels().len();
        for level in 0..levels {
            touched = parents(&touched, &self.shape);
            nodes.extend(touched.iter().cloned().flatten().map(|number| (level, number as usize)));
        }
        nodes.push((levels, 0));
        nodes
    }

    /// The commitments that a proof with this [`path`](Self::path) holds: all but the root.
    pub fn commitments(&self, path: &[Node]) -> Vec<Vec<u8>> {
        let size = self.point_size;
        let point = |&(level, number): &Node| self.level(level)[number * size..][..size].to_vec();
        path[..path.len() - 1].iter().map(point).collect()
    }

    /// All the values of a node. `segment` gives those of a leaf, by its number.
    pub fn values(
        &self,
        node: Node,
        segment: &dyn Fn(u64) -> Result<Vec<u8>, KzgError>,
    ) -> Result<Packed, KzgError> {
        match node {
            (0, number) => Ok(Packed { step: self.shape.element, bytes: segment(number as u64)? }),
            _ => Ok(self.links(node)),
        }
    }

    fn links(&self, (level, number): Node) -> Packed {
        let (below, width) = (self.level(level - 1).chunks(self.point_size), self.shape.width);
        if level == self.shape.levels().len() {
            root_values(&self.header, below)
        } else {
            links(below.skip(number * width).take(width))
        }
    }

    fn level(&self, level: usize) -> &[u8] {
        let counts = self.shape.levels();
        let start = counts[..level].iter().sum::<u64>() as usize;
        &self.points[start * self.point_size..][..counts[level] as usize * self.point_size]
    }
}

#[doc(hidden)]
impl TreeShape {
    /// The claims that these runs of values lie under `root`. It takes the values from the front of
    /// `data`, and the points between them and the root from the front of `commitments`.
    pub fn claims(
        &self,
        header: &[u8; 64],
        root: &[u8],
        runs: &[Range<u64>],
        data: &mut &[u8],
        commitments: &mut slice::Iter<Vec<u8>>,
    ) -> Result<Vec<Claim>, ProofFault> {
        let length: u64 = runs.iter().map(|run| count(&self.bytes_of(run))).sum();
        // From here on, the work is bounded by the proof's own size.
        let data = usize::try_from(length).ok().and_then(|length| data.split_off(..length));
        let data = data.ok_or(ProofFault::Data)?;
        let (mut claims, mut children) = (Vec::new(), runs.to_vec());
        let (mut above, width) = (None::<Packed>, self.width as u64);
        for _ in self.levels() {
            let first = claims.len();
            let (step, mut rest) =
                above.as_ref().map_or((self.element, data), |links| (links.step, &links.bytes[..]));
            let mut indices = children.iter().cloned().flatten().peekable();
            while let Some(parent) = indices.peek().map(|index| index / width) {
                let siblings = std::iter::from_fn(|| indices.next_if(|at| at / width == parent));
                let positions: Vec<_> = siblings.map(|at| (at % width) as usize).collect();
                let (bytes, after) = rest.split_at(rest.len().min(positions.len() * step));
                rest = after;
                let commitment = commitments.next().ok_or(ProofFault::Commitments)?.clone();
                let values = Packed { step, bytes: bytes.to_vec() };
                claims.push(Claim { commitment, positions, values });
            }
            children = parents(&children, self);
            above = Some(links(claims[first..].iter().map(|claim| claim.commitment.as_slice())));
        }
        let top: Vec<usize> = children.into_iter().flatten().map(|i| i as usize + 1).collect();
        let points = claims[claims.len() - top.len()..].iter().map(|claim| &claim.commitment[..]);
        let (values, positions) = (root_values(header, points), [vec![0], top].concat());
        claims.push(Claim { commitment: root.to_vec(), positions, values });
        Ok(claims)
    }

    /// The runs of values that these ranges of bytes touch, sorted and without overlaps.
    pub fn runs(&self, ranges: &[Range<u64>]) -> Vec<Range<u64>> {
        union(ranges.iter().map(|range| cover(range, self.element as u64)))
    }

    /// The bytes in a run of values.
    pub fn bytes_of(&self, run: &Range<u64>) -> Range<u64> {
        let element = self.element as u64;
        run.start * element..run.end.saturating_mul(element).min(self.length)
    }
}

/// The root's values: the header, then the links to these points.
fn root_values<'a>(header: &[u8; 64], points: impl Iterator<Item = &'a [u8]>) -> Packed {
    Packed { step: header.len(), bytes: [&header[..], &links(points).bytes].concat() }
}

pub(super) fn count(range: &Range<u64>) -> u64 {
    range.end - range.start
}

/// The units of this size that a range touches.
fn cover(range: &Range<u64>, unit: u64) -> Range<u64> {
    if range.is_empty() { 0..0 } else { range.start / unit..range.end.div_ceil(unit) }
}

/// The polynomials that hold these values.
fn parents(runs: &[Range<u64>], shape: &TreeShape) -> Vec<Range<u64>> {
    union(runs.iter().map(|run| cover(run, shape.width as u64)))
}

/// The same numbers as the fewest ranges, in order.
pub fn union(ranges: impl Iterator<Item = Range<u64>>) -> Vec<Range<u64>> {
    let mut ranges: Vec<_> = ranges.filter(|range| !range.is_empty()).collect();
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let joins = next.start <= kept.end;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
    ranges
}
