//! Searches for new curves. Each has a stated bound, and reports how far it came.

mod double_odd;
mod embedded;
mod outer;
mod seeds;

use std::ops::ControlFlow;

#[doc(hidden)]
pub use double_odd::DoubleOddMatch;
pub use embedded::{EmbeddedCurve, embedded, fundamental_discriminants};
pub use outer::OuterSearch;
pub use seeds::SeedSearch;

use crate::family::{Family, Orders};

/// Progress is reported after this many candidates.
const BATCH: u64 = 1024;

/// When a search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The number of curves to find.
    pub results: usize,
    /// The number of candidates to try.
    pub candidates: u64,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It tried every candidate: there are no other curves.
    Exhausted,
    /// It found as many curves as were asked for.
    Results,
    /// It tried as many candidates as were allowed.
    Candidates,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The curves, best first.
    pub curves: Vec<(Family, Orders)>,
    /// The number of candidates tried.
    pub tried: u64,
    /// Why there are no more.
    pub ending: Ending,
}

/// The bookkeeping of a running search.
struct Tally<'a> {
    bounds: Bounds,
    outcome: Outcome,
    progress: &'a mut dyn FnMut(u64),
}

impl<'a> Tally<'a> {
    fn new(bounds: Bounds, progress: &'a mut dyn FnMut(u64)) -> Self {
        let outcome = Outcome { curves: Vec::new(), tried: 0, ending: Ending::Exhausted };
        Self { bounds, outcome, progress }
    }

    /// Tries one candidate, unless a bound has been reached.
    fn attempt(&mut self, test: impl FnOnce() -> Option<(Family, Orders)>) -> ControlFlow<()> {
        let outcome = &mut self.outcome;
        if outcome.curves.len() >= self.bounds.results {
            outcome.ending = Ending::Results;
            return ControlFlow::Break(());
        }
        if outcome.tried >= self.bounds.candidates {
            outcome.ending = Ending::Candidates;
            return ControlFlow::Break(());
        }
        outcome.curves.extend(test());
        outcome.tried += 1;
        if outcome.tried.is_multiple_of(BATCH) {
            (self.progress)(BATCH);
        }
        ControlFlow::Continue(())
    }
}
