//! Affine additions in lanes, at 5M + 1S each.
//!
//! Each run of terms has a lane. Round k adds the k-th term of every run that has one, and all the
//! slopes of a round share one inversion. With the longest runs first, the lanes still at work are
//! always a prefix.
//!
//! Sharing an inversion takes one pass to multiply the denominators up and one back. The pass back
//! is also the next round's pass up, so rounds alternate in direction, each block is visited once a
//! round, and there is work to hide the fetching of its points.

use core::ops::Range;

use tove_field::{Field, LaneJob, Lanes, MAX_LANES, prefetch};

use super::Coordinates;
use super::batch_affine::sum_one_by_one_vartime;
use super::buckets::{Buckets, Run, Term};
use crate::weierstrass::Curve;

/// Runs that share their inversions, longest first.
pub(super) struct Batch<'a, C: Curve> {
    pub(super) points: &'a [Coordinates<C>],
    pub(super) buckets: &'a Buckets,
    pub(super) runs: &'a [Run],
}

impl<C: Curve> Batch<'_, C> {
    #[inline(always)]
    fn prefetch(&self, lanes: Range<usize>, round: &Round) {
        for term in round.terms.get(lanes).unwrap_or_default() {
            prefetch(&self.points[term.point()]);
        }
    }
}

/// A round's term for each lane at work, and the order in which the denominators are multiplied up.
struct Round<'a> {
    terms: &'a [Term],
    blocks: usize,
    is_ascending: bool,
}

impl Round<'_> {
    /// The block that is visited at this step.
    fn block(&self, step: usize) -> usize {
        if self.is_ascending { step } else { self.blocks - 1 - step }
    }

    /// The block that is visited just before this one.
    fn before(&self, block: usize) -> Option<usize> {
        if self.is_ascending { block.checked_sub(1) } else { Some(block + 1) }
            .filter(|&block| block < self.blocks)
    }
}

impl<C: Curve> LaneJob<C::Base> for Batch<'_, C> {
    type Output = Vec<Coordinates<C>>;

    fn run<L: Lanes<C::Base>>(self) -> Self::Output {
        let schedule = self.buckets.by_round(self.runs);
        let round = |index: usize| {
            let terms = schedule.get(index).map_or(&[][..], Vec::as_slice);
            Round { terms, blocks: terms.len().div_ceil(L::WIDTH), is_ascending: index % 2 == 1 }
        };
        let mut results = vec![[C::Base::ZERO; 2]; self.runs.len()];
        let mut state = State::<C, L>::new(&self, &round(0));
        state.store_vartime(&mut results, round(1).terms.len());
        state.multiply_up(&round(1));
        for index in 1..schedule.len() {
            let (this, next) = (round(index), round(index + 1));
            state.add_vartime(&this, &next);
            state.store_vartime(&mut results[..this.terms.len()], next.terms.len());
        }

        let spoiled = || (0..self.runs.len()).filter(|&lane| state.is_spoiled[lane]);
        let runs: Vec<Run> = spoiled().map(|lane| self.runs[lane]).collect();
        if !runs.is_empty() {
            let sums = sum_one_by_one_vartime::<C>(self.points, self.buckets, &runs);
            spoiled().zip(sums).for_each(|(lane, sum)| results[lane] = sum);
        }
        results
    }
}

/// A batch between rounds, in blocks of lanes.
struct State<'a, C: Curve, L> {
    batch: &'a Batch<'a, C>,
    /// Two pairs (x, y) for each block. One holds the sums so far, and the other the differences
    /// between the next terms and those sums.
    points: Vec<[[L; 2]; 2]>,
    /// Which of the two holds the sums. It alternates with the rounds.
    sums: usize,
    /// For each block, the product of the denominators up to and including its own.
    products: Vec<L>,
    /// The lanes that met the identity or a vertical line. Their runs are summed again at the end.
    is_spoiled: Vec<bool>,
    /// Idle and spoiled lanes add the point (`filler`, `filler`), and their results are ignored. Any
    /// value will do that differs from their x, so that no denominator is zero.
    filler: C::Base,
    one: L,
}

impl<'a, C: Curve, L: Lanes<C::Base>> State<'a, C, L> {
    /// Starts each sum at its first term.
    fn new(batch: &'a Batch<'a, C>, first: &Round) -> Self {
        let mut state = Self {
            batch,
            points: Vec::with_capacity(first.blocks),
            sums: 0,
            products: vec![L::ZERO; first.blocks],
            is_spoiled: vec![false; first.blocks * L::WIDTH],
            filler: C::GENERATOR.y,
            one: L::ZERO,
        };
        state.one.load(&[&C::Base::ONE; MAX_LANES], 0);
        for block in 0..first.blocks {
            batch.prefetch(Self::lanes_ahead(block, true), first);
            let mut terms = [[&state.filler; MAX_LANES]; 2];
            let negated = gather(batch, block, L::WIDTH, first, &mut state.is_spoiled, &mut terms);
            // Clearing a block just before its first use brings it into the cache only once.
            state.points.push([[L::ZERO; 2]; 2]);
            let [x, y] = &mut state.points[block][0];
            x.load(&terms[0], 0);
            y.load(&terms[1], negated);
        }
        state.filler = state.filler.square() + C::Base::ONE;
        state
    }

    /// The lanes whose points should be on their way while this block is worked on.
    fn lanes_ahead(block: usize, is_ascending: bool) -> Range<usize> {
        let distance = if L::WIDTH == 1 { 4 } else { 1 };
        let ahead = if is_ascending { block + distance } else { block.saturating_sub(distance) };
        ahead * L::WIDTH..(ahead + 1) * L::WIDTH
    }

    /// Fetches a block's terms, and takes their denominators into the running product.
    #[inline]
    fn multiply_in(&mut self, block: usize, round: &Round) {
        let mut terms = [[&self.filler; MAX_LANES]; 2];
        let negated = gather(self.batch, block, L::WIDTH, round, &mut self.is_spoiled, &mut terms);
        let ([x1, y1], [dx, dy]) = both(&mut self.points[block], self.sums);
        dx.load_minus(&terms[0], 0, x1);
        dy.load_minus(&terms[1], negated, y1);
        let before = round.before(block);
        match before.and_then(|before| self.products.get_disjoint_mut([block, before]).ok()) {
            Some([product, before]) => product.set_product(before, dx),
            None => self.products[block].set_product(&self.one, dx),
        }
    }

    /// The pass up on its own.
    fn multiply_up(&mut self, round: &Round) {
        for block in (0..round.blocks).map(|step| round.block(step)) {
            self.batch.prefetch(Self::lanes_ahead(block, round.is_ascending), round);
            self.multiply_in(block, round);
        }
    }

    /// The pass back, which adds a round's terms, together with the next round's pass up.
    fn add_vartime(&mut self, round: &Round, next: &Round) {
        let mut scratch = [L::ZERO; 4];
        let [mut inverse, mut next_inverse, slope, spare] = scratch.each_mut();
        while !invert_vartime(inverse, &self.products[round.block(round.blocks - 1)]) {
            self.spoil_vertical_lanes_vartime(round);
            self.multiply_up(round);
        }
        // Each result replaces its term, and the next term replaces the old sum.
        self.sums = 1 - self.sums;
        for block in (0..round.blocks).rev().map(|step| round.block(step)) {
            // A burst of prefetches would overflow the queue of misses, so they come in quarters.
            let (batch, ahead) = (self.batch, Self::lanes_ahead(block, next.is_ascending));
            let prefetch_quarter = |quarter: usize| {
                let bound = |quarter: usize| ahead.start + quarter * L::WIDTH / 4;
                batch.prefetch(bound(quarter)..bound(quarter + 1), next);
            };
            let ([x, y], [x1, y1]) = both(&mut self.points[block], self.sums);
            let (dx, dy) = (&*x, &*y);

            prefetch_quarter(0);
            spare.set_product(
                inverse,
                round.before(block).map_or(&self.one, |at| &self.products[at]),
            );
            prefetch_quarter(1);
            next_inverse.set_product(inverse, dx);
            core::mem::swap(&mut inverse, &mut next_inverse);
            prefetch_quarter(2);
            slope.set_product(spare, dy);
            prefetch_quarter(3);
            spare.set_plus_double(dx, x1);
            x.set_square_minus(slope, spare);
            spare.set_difference(x1, x);
            y.set_product_minus(slope, spare, y1);

            if block < next.blocks {
                self.multiply_in(block, next);
            }
        }
    }

    /// Marks the lanes whose two points have one x, and changes the filler in case it was one.
    #[cold]
    fn spoil_vertical_lanes_vartime(&mut self, round: &Round) {
        let mut denominators = [C::Base::ZERO; MAX_LANES];
        for (points, is_spoiled) in
            self.points[..round.blocks].iter().zip(self.is_spoiled.chunks_mut(L::WIDTH))
        {
            points[1 - self.sums][0].store(&mut denominators);
            is_spoiled
                .iter_mut()
                .zip(&denominators)
                .for_each(|(is, dx)| *is |= is_zero_vartime(dx));
        }
        self.filler += C::Base::ONE;
    }

    /// Writes the sums of the lanes from `first` on to their places in `results`.
    fn store_vartime(&self, results: &mut [Coordinates<C>], first: usize) {
        let (mut xs, mut ys) = ([C::Base::ZERO; MAX_LANES], [C::Base::ZERO; MAX_LANES]);
        for (lane, result) in results.iter_mut().enumerate().skip(first) {
            let ([x, y], offset) = (&self.points[lane / L::WIDTH][self.sums], lane % L::WIDTH);
            if lane == first || offset == 0 {
                x.store(&mut xs);
                y.store(&mut ys);
            }
            *result = [xs[offset], ys[offset]];
        }
    }
}

/// The item at this index, and the other.
#[inline(always)]
fn both<T>([first, second]: &mut [T; 2], index: usize) -> (&mut T, &mut T) {
    if index == 0 { (first, second) } else { (second, first) }
}

/// Puts the x and the y of a block's terms in the lanes that are at work, and returns which of them
/// are negated.
#[inline(always)]
fn gather<'a, C: Curve>(
    batch: &Batch<'a, C>,
    block: usize,
    width: usize,
    round: &Round,
    is_spoiled: &mut [bool],
    [xs, ys]: &mut [[&'a C::Base; MAX_LANES]; 2],
) -> u32 {
    let (points, mut negated) = (batch.points, 0);
    let (terms, is_spoiled) = (&round.terms[block * width..], &mut is_spoiled[block * width..]);
    let mut take = |count: usize| {
        for (lane, (term, is_spoiled)) in
            terms[..count].iter().zip(&mut is_spoiled[..count]).enumerate()
        {
            if !*is_spoiled {
                let [x, y] = &points[term.point()];
                (xs[lane], ys[lane]) = (x, y);
                negated |= u32::from(term.is_negated()) << lane;
                if is_zero_vartime(y) {
                    *is_spoiled = true;
                }
            }
        }
    };
    // A constant count lets the compiler unroll the loop for full blocks.
    if terms.len() >= width {
        take(width)
    } else {
        take(terms.len())
    }
    negated
}

/// Stops at the first word that is not zero, which is nearly always the first.
#[inline(always)]
pub(super) fn is_zero_vartime<F: Field>(element: &F) -> bool {
    bytemuck::cast_slice::<F, u64>(core::slice::from_ref(element)).iter().all(|&word| word == 0)
}

/// Sets `inverse` to 1/`value` and returns true, unless a lane is zero.
fn invert_vartime<F: Field, L: Lanes<F>>(inverse: &mut L, value: &L) -> bool {
    let mut elements = [F::ONE; MAX_LANES];
    value.store(&mut elements);
    let mut products = elements;
    (1..L::WIDTH).for_each(|i| products[i] = products[i - 1] * elements[i]);
    if is_zero_vartime(&products[L::WIDTH - 1]) {
        return false;
    }
    let mut rest = products[L::WIDTH - 1].invert_vartime();
    for i in (1..L::WIDTH).rev() {
        (elements[i], rest) = (rest * products[i - 1], rest * elements[i]);
    }
    elements[0] = rest;
    inverse.load(&elements.each_ref(), 0);
    true
}
