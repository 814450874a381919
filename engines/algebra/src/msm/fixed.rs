//! Sums over bases that are known beforehand. With each window's multiple of each base in a table,
//! all windows share one set of buckets, and nothing is doubled.

use tove_field::{Field, PrimeField};

use super::buckets::{best_width, digits_vartime};
use super::table::Table;
use super::{Buckets, Coordinates, Term, Threads, sum_buckets_vartime, weighted_sums_vartime};
use crate::parallel;
use crate::weierstrass::{Affine, Curve, Jacobian};

/// The bases that one task of [`FixedBases::new_vartime`] takes.
const BASES_PER_TASK: usize = 64;

/// A table of 2^(width·j)·base, for each base and then each window j.
pub struct FixedBases<C: Curve> {
    table: Table<Coordinates<C>>,
    width: usize,
}

impl<C: Curve> FixedBases<C> {
    /// Computes the table for public bases in the group, at one doubling for each bit of a scalar.
    pub fn new_vartime(bases: &[Affine<C>]) -> Self {
        let width = Self::width_for(bases.len());
        let windows = Self::windows(width);
        let fill = |start: usize, rows: &mut [Coordinates<C>]| {
            let mut multiples = Vec::with_capacity(rows.len());
            for base in &bases[start / windows..][..rows.len() / windows] {
                multiples.push(Jacobian::from(*base));
                for _ in 1..windows {
                    let last = multiples[multiples.len() - 1];
                    multiples.push((0..width).fold(last, |multiple, _| multiple.double()));
                }
            }
            let multiples = Jacobian::batch_to_affine_vartime(&multiples);
            rows.iter_mut().zip(multiples).for_each(|(entry, multiple)| *entry = multiple.into());
        };
        let table = Table::compute(bases.len() * windows, |table| {
            parallel::for_each_chunk(table, BASES_PER_TASK * windows, fill);
        });
        Self { table, width }
    }

    /// Takes back the [`FixedBases::table`] of this many bases.
    pub fn from_table(table: &'static [Coordinates<C>], bases: usize) -> Self {
        let width = Self::width_for(bases);
        assert_eq!(table.len(), bases * Self::windows(width));
        Self { table: Table::BuiltIn(table), width }
    }

    /// The table, for storing.
    pub fn table(&self) -> &[Coordinates<C>] {
        self.table.entries()
    }

    /// The size of the table.
    pub fn bytes(&self) -> usize {
        size_of_val(self.table())
    }

    /// Σ scalar·base on this thread. There may be fewer scalars than bases.
    pub fn msm_vartime(&self, scalars: &[C::Scalar]) -> Jacobian<C> {
        self.sum_vartime(scalars, Threads::One)
    }

    /// [`FixedBases::msm_vartime`] on all threads.
    pub fn msm_parallel_vartime(&self, scalars: &[C::Scalar]) -> Jacobian<C> {
        self.sum_vartime(scalars, Threads::All)
    }

    fn sum_vartime(&self, scalars: &[C::Scalar], threads: Threads) -> Jacobian<C> {
        let (windows, bucket_count) = (Self::windows(self.width), 1 << (self.width - 1));
        assert!(scalars.len() * windows <= self.table().len());
        let nonzero =
            || scalars.iter().enumerate().filter(|(_, scalar)| **scalar != C::Scalar::ZERO);
        if nonzero().nth(super::variable::FEW_TERMS).is_none() {
            let term = |(base, scalar): (usize, &_)| (self.table()[base * windows].into(), *scalar);
            return super::interleaved::interleaved_vartime(&Vec::from_iter(nonzero().map(term)));
        }
        let mut placed = Vec::with_capacity(scalars.len() * windows);
        for (base, scalar) in nonzero() {
            let limbs = scalar.to_limbs();
            digits_vartime(limbs.as_ref(), self.width, 0..windows, |window, bucket, negated| {
                placed.push((bucket, Term::new(base * windows + window, negated)));
            });
        }
        let buckets = Buckets::sort_vartime(bucket_count, &placed);
        drop(placed);
        let sums = sum_buckets_vartime::<C>(self.table(), &buckets, threads);
        weighted_sums_vartime(&sums, bucket_count, threads)[0]
    }

    fn width_for(bases: usize) -> usize {
        best_width(bases, C::Scalar::BITS, true)
    }

    fn windows(width: usize) -> usize {
        (C::Scalar::BITS + 1).div_ceil(width)
    }
}
