//! Sums and small multiples, of field elements and of unreduced products alike.

use bytemuck::Pod;

use super::{NonResidue, Step};

/// Operations that write to their last argument. Factors are small and public.
pub trait Linear: Pod {
    /// factor·self.
    fn scaled(&self, factor: i64, out: &mut Self);

    /// self + factor·other.
    fn plus_scaled(&self, other: &Self, factor: i64, out: &mut Self);

    /// self + j·a + k·b.
    fn plus_two(&self, a: &Self, j: i64, b: &Self, k: i64, out: &mut Self);

    /// g·self, for the generator g of this floor. That of a prime field is 1.
    #[inline(always)]
    fn shifted(&self, out: &mut Self) {
        *out = *self;
    }

    /// self + (g + offset)·other.
    #[inline(always)]
    fn plus_shifted(&self, other: &Self, offset: i64, out: &mut Self) {
        self.plus_scaled(other, 1 + offset, out);
    }

    /// self + other.
    #[inline(always)]
    fn plus(&self, other: &Self, out: &mut Self) {
        self.plus_scaled(other, 1, out);
    }

    /// self − other.
    #[inline(always)]
    fn minus(&self, other: &Self, out: &mut Self) {
        self.plus_scaled(other, -1, out);
    }

    /// self − a − b, the middle term of Karatsuba's method.
    #[inline(always)]
    fn minus_both(&self, a: &Self, b: &Self, out: &mut Self) {
        self.plus_two(a, -1, b, -1, out);
    }

    /// n·self, for the non-residue n of a step.
    #[inline(always)]
    fn times_n<S: Step>(&self, out: &mut Self) {
        match const { S::NON_RESIDUE } {
            NonResidue::Integer(n) => self.scaled(n, out),
            NonResidue::GeneratorPlus(0) => self.shifted(out),
            NonResidue::GeneratorPlus(offset) => self.plus_shifted(self, offset - 1, out),
        }
    }

    /// self + n·other, for the non-residue n of a step.
    #[inline(always)]
    fn plus_n_times<S: Step>(&self, other: &Self, out: &mut Self) {
        match const { S::NON_RESIDUE } {
            NonResidue::Integer(n) => self.plus_scaled(other, n, out),
            NonResidue::GeneratorPlus(offset) => self.plus_shifted(other, offset, out),
        }
    }
}
