//! Sums of many scalar multiples, for public points and scalars.
//!
//! All but the smallest use Pippenger's buckets: each signed digit of a scalar sends a point to the
//! bucket for its magnitude, and the buckets are then summed with those weights. Both stages are
//! independent affine additions, which share their inversions and fill the vector lanes.
//!
//! Two methods fill the buckets, and both add them up with [`sum_buckets_vartime`]:
//!
//! - [`msm_vartime`] takes any points. Each digit position has buckets of its own.
//! - [`FixedBases`] first makes a table, so that all positions share one set of buckets. That is
//!   faster, but pays only for points that are used many times, such as those of a setup.
//!
//! The curves without a pairing cannot use either, because this code is built on the affine
//! addition of a Weierstrass curve. They have [`crate::complete_addition::msm_vartime`].

mod batch_affine;
mod buckets;
mod fixed;
mod interleaved;
mod multiples;
mod rounds;
mod table;
mod variable;
mod weighted;

pub use batch_affine::sum_buckets_vartime;
pub use buckets::{Buckets, Term};
pub use fixed::FixedBases;
#[doc(hidden)]
pub use multiples::multiples_of_generator_vartime;
pub use variable::msm_vartime;
pub use weighted::weighted_sums_vartime;

use crate::weierstrass::Curve;

/// An affine point as plain data, which a table can hold. The identity is (0, 0).
pub type Coordinates<C> = [<C as Curve>::Base; 2];

/// Whether a sum may spread over the threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// It stays on the calling thread, as is best when the others have sums of their own.
    One,
    /// It uses them all.
    All,
}
