//! Many multiplications by public scalars, summed.
//!
//! The scalars are cut into signed digits, and the digits at one position, a window, are summed by
//! themselves. If the terms are few, each digit picks from a table of its point's multiples
//! (Straus's method). Otherwise each point goes to the bucket for its digit, and the buckets are
//! summed with those weights (Pippenger's method).
//!
//! The pairing curves have a bucket method of their own in `msm`, and neither can replace the other.
//! On those curves an affine addition is far cheaper than a projective one, so `msm` sorts the terms
//! to share inversions, and repairs the sums that meet equal or opposite points. Here a projective
//! addition is cheap and never fails, so each point is simply added to its bucket.

use tove_field::PrimeField;

use super::Element;
use crate::parallel;
use crate::scalar::{Lattice, booth_digit};

/// Splitting a scalar and mapping its point take about as long as this many additions.
const SPLIT_COST: usize = 2;
/// Fewer additions than this are not worth waking the threads for.
const LEAST_PARALLEL_COST: usize = 4096;

/// Σ scalar·point over the terms.
///
/// An endomorphism doubles the terms and halves the windows, which pays less the more terms there
/// are. It is used if `glv` says so, or by default if that takes fewer additions.
#[inline(never)]
pub fn msm_vartime<P: Element>(terms: &[(P::Scalar, P)], glv: Option<bool>) -> P {
    let whole = Plan::cheapest(terms.len(), P::Scalar::BITS);
    let halved = |lattice: &Lattice| Plan::cheapest(2 * terms.len(), lattice.bits);
    let pays = |lattice| halved(lattice).cost() + SPLIT_COST * terms.len() < whole.cost();
    let lattice = P::GLV.filter(|&lattice| glv.unwrap_or_else(|| pays(lattice)));
    let plan = lattice.map_or(whole, halved);
    let mut parts = Parts::new(plan);
    for (scalar, point) in terms {
        if let Some(lattice) = lattice {
            let halves = lattice.split(scalar);
            parts.push(halves[0].0, point);
            parts.push(halves[1].0, &point.endomorphism());
        } else {
            parts.push(scalar.to_limbs(), point);
        }
    }

    let mut sums = vec![None; plan.windows];
    let windows_per_task = if plan.cost() < LEAST_PARALLEL_COST { plan.windows } else { 1 };
    parallel::for_each_chunk(&mut sums, windows_per_task, |first, sums| {
        (first..).zip(sums).for_each(|(position, sum)| *sum = parts.window(position));
    });
    let mut total = P::NEUTRAL;
    for (position, sum) in sums.iter().enumerate().rev() {
        let sum = total.add_row(&sum.unwrap_or(P::NEUTRAL).row());
        total = if position == 0 { P::finish(&sum) } else { P::double_times(&sum, plan.width) };
    }
    total
}

/// How some integers are cut into digits, and how those are summed.
#[derive(Clone, Copy)]
struct Plan {
    parts: usize,
    width: usize,
    windows: usize,
    has_tables: bool,
}

impl Plan {
    /// For integers below 2^`bits` in magnitude.
    fn cheapest(parts: usize, bits: usize) -> Self {
        let plans = (2..17).flat_map(|width| {
            let windows = bits / width + 1;
            [true, false].map(|has_tables| Self { parts, width, windows, has_tables })
        });
        plans.min_by_key(Self::cost).expect("there are widths")
    }

    /// The largest magnitude of a digit.
    fn magnitudes(&self) -> usize {
        1 << (self.width - 1)
    }

    /// The cost in additions, counting a doubling as two thirds of one. A bucket's first point is
    /// free, and summing the buckets takes two additions for each.
    fn cost(&self) -> usize {
        let digits = self.parts * self.windows;
        let sets = if self.has_tables { self.parts } else { self.windows };
        digits - (digits >> self.width)
            + sets * (self.magnitudes() - 1)
            + 2 * self.windows * self.width / 3
    }
}

/// Signed integers, each with a point.
struct Parts<P: Element> {
    plan: Plan,
    values: Vec<[u64; 4]>,
    /// For each point, the rows of P, 2P, 3P, … if the plan has tables, and else that of P.
    rows: Vec<[P::Base; 4]>,
    /// The point of each row. The first term of a sum is copied from here, which saves an addition.
    points: Vec<P>,
}

impl<P: Element> Parts<P> {
    fn new(plan: Plan) -> Self {
        let rows = plan.parts * if plan.has_tables { plan.magnitudes() } else { 1 };
        let values = Vec::with_capacity(plan.parts);
        Self { plan, values, rows: Vec::with_capacity(rows), points: Vec::with_capacity(rows) }
    }

    #[inline(never)]
    fn push(&mut self, value: [u64; 4], point: &P) {
        let (first, mut multiple) = (self.rows.len(), *point);
        self.values.push(value);
        for index in 0..if self.plan.has_tables { self.plan.magnitudes() } else { 1 } {
            if index > 0 {
                multiple = P::finish(&multiple.add_row(&self.rows[first]));
            }
            self.rows.push(multiple.row());
            self.points.push(multiple);
        }
    }

    /// Σ digit·point over the digits at one position, unless all are zero.
    fn window(&self, position: usize) -> Option<P> {
        let (Plan { width, has_tables, .. }, magnitudes) = (self.plan, self.plan.magnitudes());
        let mut buckets = vec![None::<P>; if has_tables { 1 } else { magnitudes }];
        for (part, value) in self.values.iter().enumerate() {
            let digit = booth_digit(value, width, position);
            let Some(index) = digit.index.checked_sub(1) else { continue };
            let (at, bucket) =
                if has_tables { (part * magnitudes + index, 0) } else { (part, index) };
            buckets[bucket] = Some(match &buckets[bucket] {
                None if digit.negative.reveal() => -self.points[at],
                None => self.points[at],
                Some(sum) => {
                    let mut row = self.rows[at];
                    P::negate_row_if(&mut row, digit.negative);
                    P::finish(&sum.add_row(&row))
                }
            });
        }
        let (mut tail, mut total) = (None, None);
        for bucket in buckets.iter().rev() {
            add(&mut tail, bucket);
            add(&mut total, &tail);
        }
        total
    }
}

/// `None` is a sum of nothing.
#[inline(never)]
fn add<P: Element>(sum: &mut Option<P>, term: &Option<P>) {
    if let Some(term) = term {
        *sum = Some(sum.map_or(*term, |sum| sum.plus(term)));
    }
}
