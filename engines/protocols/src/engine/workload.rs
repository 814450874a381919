//! Operations packaged for timing. The loop runs inside, so that the indirect call is not measured.

use std::hint::black_box;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

/// An operation that a curve offers for timing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The operation, such as `g1-mul`.
    pub op: &'static str,
    /// The curve model or algorithm, where there is a choice. An operation's first is its default.
    pub model: Option<&'static str>,
    /// The size to use when none is asked for, if the operation has a size.
    pub default_size: Option<usize>,
}

/// Work done once before an operation can run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Precomputation {
    /// How long it took; zero for tables made when the program was built.
    pub time: Duration,
    /// The size of the tables.
    pub bytes: usize,
}

/// An operation with its inputs ready.
pub struct Workload {
    run: AssertUnwindSafe<Box<dyn FnMut(u64) + Send + Sync>>,
    /// What was precomputed for it.
    pub precomputation: Option<Precomputation>,
}

impl Workload {
    /// From a closure that runs the operation a given number of times.
    pub fn new(run: impl FnMut(u64) + Send + Sync + 'static) -> Self {
        Self { run: AssertUnwindSafe(Box::new(run)), precomputation: None }
    }

    /// The same, with what was precomputed for it.
    pub fn with_precomputation(self, precomputation: Option<Precomputation>) -> Self {
        Self { precomputation, ..self }
    }

    /// Runs the operation this many times, on varying inputs.
    pub fn run(&mut self, count: u64) {
        (self.run.0)(count);
    }

    /// Applies `operation` to each of the inputs in turn, keeping its results from the optimiser.
    /// They are not looked at, so an operation that can fail must panic when it does.
    pub fn cycle<I: Send + Sync + 'static, O>(
        inputs: Vec<I>,
        mut operation: impl FnMut(&I) -> O + Send + Sync + 'static,
    ) -> Self {
        let mut next = 0;
        Self::new(move |count| {
            for _ in 0..count {
                black_box(operation(black_box(&inputs[next])));
                next = if next + 1 == inputs.len() { 0 } else { next + 1 };
            }
        })
    }
}

/// A size that an operation cannot run at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The size is above this limit.
    Above(usize),
    /// The size is below this limit.
    Below(usize),
    /// The size must be a power of two.
    NotPowerOfTwo,
}

impl SizeError {
    /// The size, if it is within these limits.
    pub(crate) fn check(size: usize, least: usize, most: usize) -> Result<usize, Self> {
        match size {
            _ if size < least => Err(Self::Below(least)),
            _ if size > most => Err(Self::Above(most)),
            _ => Ok(size),
        }
    }
}

/// A family of operations that can be timed.
pub trait Workloads: Sync {
    /// What is on offer.
    fn offers(&self) -> Vec<Offer>;

    /// Prepares one of [`Workloads::offers`]. Operations without a size ignore `size`.
    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError>;

    /// The number of constraints in the circuit that is offered as this model, if there is one.
    fn constraints(&self, _model: &str) -> Option<usize> {
        None
    }

    /// The same, less those that check the circuit's inputs and outputs.
    #[doc(hidden)]
    fn core_constraints(&self, _model: &str) -> Option<usize> {
        None
    }
}
