//! One group element commits to a file of any size.
//!
//! The file is cut into segments, each the values of one polynomial. Hashes of their commitments
//! are the values of the polynomials one level up, and so on to the root, whose first value is a
//! hash of the file's length. Nothing here depends on the curve.

mod commit;
mod index;
mod merge;
mod proof;
mod segments;
mod shape;
mod tree;

pub use commit::{commit_part_vartime, commit_vartime, index_vartime};
pub use index::{Index, IndexError, Part, Share};
pub use merge::{MergeError, merge_vartime};
pub use proof::{FileProof, ProofFault, Selection, open_vartime};
pub use shape::TreeShape;

#[doc(hidden)]
#[deprecated(note = "renamed to `TreeShape`")]
pub use self::TreeShape as Shape;

/// The parts from which tove-formats builds updates and folders. They may change in any version.
#[doc(hidden)]
pub mod internal {
    pub use super::commit::{recommit_part_vartime, recommit_vartime};
    pub use super::index::{Label, Leaves, SegmentHash, store, unpack};
    pub use super::merge::join;
    pub use super::proof::read_segment;
    pub use super::segments::{Memory, commit_segments_vartime};
    pub use super::tree::{Node, Tree, union};
    pub use crate::kzg::fields::Fields;
    pub use crate::kzg::transcript::hash;
}
