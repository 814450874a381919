//! The points that a polynomial is committed with.
//!
//! A commitment is a sum of multiples of fixed points: the powers of τ if the polynomial is given
//! by its coefficients, or the Lagrange points if by its values. A table of those points' multiples
//! speeds up each commitment but is costly to make, so it is made only after the points have been
//! used often.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use tove_algebra::msm::{FixedBases, msm_vartime};
use tove_algebra::weierstrass::{Affine, Curve};

/// A table costs about as much as it saves over this many commitments, so it is made after them.
const USES_BEFORE_TABLE: usize = 24;
/// A table for more points would take too much memory.
pub(super) const MOST_TABLE_POINTS: usize = 1 << 16;

/// The powers of τ in G1, or the Lagrange points.
pub(super) struct Basis<C: Curve> {
    points: Cow<'static, [Affine<C>]>,
    table: OnceLock<FixedBases<C>>,
    uses: AtomicUsize,
}

impl<C: Curve> Basis<C> {
    pub(super) fn new(points: Cow<'static, [Affine<C>]>, table: Option<FixedBases<C>>) -> Self {
        Self { points, table: table.map_or_else(OnceLock::new, OnceLock::from), uses: 0.into() }
    }

    /// A copy that never makes a table, since its count of uses starts past the threshold.
    pub(super) fn without_table(&self) -> Self {
        Self { uses: (USES_BEFORE_TABLE + 1).into(), ..Self::new(self.points.clone(), None) }
    }

    pub(super) fn points(&self) -> &[Affine<C>] {
        &self.points
    }

    /// Makes the table, and gives its size. Other threads go on without it meanwhile.
    pub(super) fn make_table_vartime(&self) -> usize {
        let make = || {
            let table = FixedBases::new_vartime(&self.points);
            self.table.get_or_init(|| table)
        };
        self.table.get().unwrap_or_else(make).bytes()
    }

    /// Σ scalars[i]·points[i], for at most as many scalars as points.
    #[inline(never)]
    pub(super) fn commit_vartime(&self, scalars: &[C::Scalar], parallel: bool) -> Affine<C> {
        if 2 * scalars.len() > self.points.len()
            && self.points.len() <= MOST_TABLE_POINTS
            && self.uses.fetch_add(1, Ordering::Relaxed) == USES_BEFORE_TABLE
        {
            self.make_table_vartime();
        }
        let sum = match self.table.get() {
            Some(table) if parallel => table.msm_parallel_vartime(scalars),
            Some(table) => table.msm_vartime(scalars),
            None => msm_vartime(&self.points[..scalars.len()], scalars),
        };
        sum.to_affine_vartime()
    }
}
