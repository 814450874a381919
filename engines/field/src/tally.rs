//! Counts of the work done in prime fields, for comparison with a paper's estimates.
//!
//! Products are counted in the portable kernels alone, which the other backends never enter.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Backend;

/// A counter that is switched off while it holds 0. During a tally it holds its count plus one.
pub(crate) struct Counter(AtomicUsize);

pub(crate) static PRODUCTS: Counter = Counter(AtomicUsize::new(0));
pub(crate) static SQUARES: Counter = Counter(AtomicUsize::new(0));
pub(crate) static INVERSIONS: Counter = Counter(AtomicUsize::new(0));

impl Counter {
    #[inline(always)]
    pub(crate) fn add(&self, count: usize) {
        if self.0.load(Relaxed) != 0 {
            self.0.fetch_add(count, Relaxed);
        }
    }
}

/// What was done with elements of any [`crate::Fp`] or [`crate::Field255`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Products and squares, whether or not each had a reduction of its own.
    pub products: usize,
    /// How many of those were squares in a [`crate::Field255`].
    #[doc(hidden)]
    pub squares: usize,
    /// Inversions.
    pub inversions: usize,
}

impl Tally {
    /// Runs `work` on the portable backend. Whatever other threads do meanwhile is counted too.
    pub fn of(work: &mut dyn FnMut()) -> Self {
        let (backend, counters) = (Backend::active(), [&PRODUCTS, &SQUARES, &INVERSIONS]);
        Backend::Portable.activate_unchecked();
        counters.iter().for_each(|counter| counter.0.store(1, Relaxed));
        work();
        let [products, squares, inversions] =
            counters.map(|c| c.0.swap(0, Relaxed).saturating_sub(1));
        backend.activate_unchecked();
        Self { products, squares, inversions }
    }
}
