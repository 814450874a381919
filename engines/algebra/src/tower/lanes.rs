//! Lanes for an extension field, made of the lanes of the floor below.

use core::array::from_fn;
use core::marker::PhantomData;

use tove_field::{Field, LaneJob, Lanes, MAX_LANES, Single};

use super::{NonResidue, Step};

/// The largest non-residue, or offset of one, that the sums of [`Lanes`] have room for.
const LARGEST_FACTOR: u64 = 16;

/// Runs a job on E, which is D coefficients over the floor below the step S.
pub(super) fn run<E: Field, S: Step, J: LaneJob<E>, const D: usize>(job: J) -> J::Output {
    let (NonResidue::Integer(n) | NonResidue::GeneratorPlus(n)) = S::NON_RESIDUE;
    if n.unsigned_abs() > LARGEST_FACTOR {
        return job.run::<Single<E>>();
    }
    S::Base::with_lanes(Lifted::<E, S, J, D>(job, PhantomData))
}

/// A job on an extension, as one on the floor below.
struct Lifted<E, S, J, const D: usize>(J, PhantomData<(E, S)>);

impl<E: Field, S: Step, J: LaneJob<E>, const D: usize> LaneJob<S::Base> for Lifted<E, S, J, D> {
    type Output = J::Output;

    fn run<L: Lanes<S::Base>>(self) -> J::Output {
        if const { L::WIDTH == 1 } {
            self.0.run::<Single<E>>()
        } else {
            self.0.run::<Block<S, L, D>>()
        }
    }
}

/// A block for each coefficient. Every product ends in a sum, so its result is fully reduced.
#[derive(Clone, Copy)]
struct Block<S, L, const D: usize>([L; D], PhantomData<S>);

impl<S: Step, L: Lanes<S::Base>, const D: usize> Block<S, L, D> {
    /// Coefficient i of each element.
    #[inline(always)]
    fn coefficient<'a, E: Field>(
        elements: &[&'a E; MAX_LANES],
        i: usize,
    ) -> [&'a S::Base; MAX_LANES] {
        elements.map(|element| &bytemuck::must_cast_ref::<E, [S::Base; D]>(element)[i])
    }

    /// out = Σ factor·term + n·x, for the non-residue n. K is the number of terms, plus two for n·x.
    #[inline(always)]
    fn sum_with_n_times<const K: usize>(out: &mut L, terms: &[(i64, &L)], x: &L) {
        let mut shifted;
        let (last, next_to_last) = match const { S::NON_RESIDUE } {
            NonResidue::Integer(n) => ((0, x), (n, x)),
            NonResidue::GeneratorPlus(offset) => {
                shifted = L::ZERO;
                shifted.set_shifted(x);
                ((offset, x), (1, &shifted))
            }
        };
        out.set_sum::<K>(from_fn(|i| {
            *terms.get(i).unwrap_or(if i + 1 < K { &next_to_last } else { &last })
        }));
    }

    /// a·b − c by Karatsuba's method: 3M, or 6M in degree three. Without `b` the product is a², and
    /// without `c` nothing is subtracted.
    #[inline(never)]
    fn set_karatsuba(&mut self, Self(a, _): &Self, b: Option<&Self>, c: Option<&Self>) {
        let [mut x, mut y, mut all] = [L::ZERO; 3];
        let mut own = [L::ZERO; D];
        for (i, own) in own.iter_mut().enumerate() {
            match b {
                Some(b) => own.set_product(&a[i], &b.0[i]),
                None => own.set_square(&a[i]),
            }
        }
        // (aᵢ + aⱼ)(bᵢ + bⱼ), which is aᵢbⱼ + aⱼbᵢ plus two products that `own` has.
        let mut cross = |i: usize, j: usize, all: &mut L| {
            x.set_sum([(1, &a[i]), (1, &a[j])]);
            let Some(Self(b, _)) = b else { return all.set_square(&x) };
            y.set_sum([(1, &b[i]), (1, &b[j])]);
            all.set_product(&x, &y);
        };
        let minus_c = |i: usize| c.map_or((0, &own[i]), |c| (-1, &c.0[i]));
        cross(0, 1, &mut all);
        match (&mut self.0[..], &own[..]) {
            ([even, odd], [v0, v1]) => {
                Self::sum_with_n_times::<4>(even, &[(1, v0), minus_c(0)], v1);
                odd.set_sum([(1, &all), (-1, v0), (-1, v1), minus_c(1)]);
            }
            ([first, second, third], [v0, v1, v2]) => {
                Self::sum_with_n_times::<6>(
                    second,
                    &[(1, &all), (-1, v0), (-1, v1), minus_c(1)],
                    v2,
                );
                cross(1, 2, &mut all);
                third.set_sum([(1, &all), (-1, v1), (-1, v2)]);
                Self::sum_with_n_times::<4>(first, &[(1, v0), minus_c(0)], third);
                cross(0, 2, &mut all);
                third.set_sum([(1, &all), (-1, v0), (1, v1), (-1, v2), minus_c(2)]);
            }
            _ => unreachable!("a step has degree two or three"),
        }
    }
}

impl<E: Field, S: Step, L: Lanes<S::Base>, const D: usize> Lanes<E> for Block<S, L, D> {
    const WIDTH: usize = L::WIDTH;
    const ZERO: Self = Self([L::ZERO; D], PhantomData);

    fn load(&mut self, elements: &[&E; MAX_LANES], negated: u32) {
        (0..D).for_each(|i| self.0[i].load(&Self::coefficient(elements, i), negated));
    }

    fn load_minus(&mut self, elements: &[&E; MAX_LANES], negated: u32, x: &Self) {
        (0..D)
            .for_each(|i| self.0[i].load_minus(&Self::coefficient(elements, i), negated, &x.0[i]));
    }

    #[inline(never)]
    fn store(&self, elements: &mut [E; MAX_LANES]) {
        let mut coefficients = [S::Base::ZERO; MAX_LANES];
        for (i, block) in self.0.iter().enumerate() {
            block.store(&mut coefficients);
            for (element, coefficient) in elements.iter_mut().zip(coefficients) {
                bytemuck::must_cast_mut::<E, [S::Base; D]>(element)[i] = coefficient;
            }
        }
    }

    fn set_plus_double(&mut self, d: &Self, x: &Self) {
        (0..D).for_each(|i| self.0[i].set_plus_double(&d.0[i], &x.0[i]));
    }

    fn set_difference(&mut self, x: &Self, y: &Self) {
        (0..D).for_each(|i| self.0[i].set_difference(&x.0[i], &y.0[i]));
    }

    fn set_sum<const K: usize>(&mut self, terms: [(i64, &Self); K]) {
        (0..D).for_each(|i| self.0[i].set_sum(terms.map(|(factor, x)| (factor, &x.0[i]))));
    }

    fn set_shifted(&mut self, x: &Self) {
        Self::sum_with_n_times::<2>(&mut self.0[0], &[], &x.0[D - 1]);
        self.0[1..].copy_from_slice(&x.0[..D - 1]);
    }

    fn set_square(&mut self, a: &Self) {
        self.set_karatsuba(a, None, None);
    }

    fn set_product(&mut self, a: &Self, b: &Self) {
        self.set_karatsuba(a, Some(b), None);
    }

    fn set_product_minus(&mut self, a: &Self, b: &Self, c: &Self) {
        self.set_karatsuba(a, Some(b), Some(c));
    }

    fn set_square_minus(&mut self, a: &Self, c: &Self) {
        self.set_karatsuba(a, None, Some(c));
    }

    fn butterfly(a: &mut Self, b: &mut Self) {
        a.0.iter_mut().zip(&mut b.0).for_each(|(a, b)| L::butterfly(a, b));
    }

    fn transpose(blocks: &mut [Self]) {
        for i in 0..D {
            let mut square: [L; MAX_LANES] = from_fn(|j| blocks.get(j).map_or(L::ZERO, |b| b.0[i]));
            L::transpose(&mut square[..L::WIDTH]);
            blocks.iter_mut().zip(square).for_each(|(block, transposed)| block.0[i] = transposed);
        }
    }
}
