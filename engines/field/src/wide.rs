//! What towers are built from: products that wait for their reduction, so that a sum of them needs
//! only one. Each function writes its result to its last argument.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use bytemuck::{Pod, Zeroable, must_cast_mut, must_cast_ref};

use crate::kernels::wide::{self as kernels, Integer, Reducer};
use crate::{Field, Fp, Modulus, PrimeField, uncleared};

/// A sum of small multiples of products of [`Fp`] elements, as an exact signed integer.
///
/// It must stay below 2²⁴·p² in magnitude, which leaves room for any tower.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Wide<M, const N: usize>(Integer<N>, PhantomData<M>);

// SAFETY: the type is an `Integer`, which is `Pod`.
unsafe impl<M, const N: usize> Zeroable for Wide<M, N> {}
// SAFETY: as above.
unsafe impl<M: Modulus<N>, const N: usize> Pod for Wide<M, N> {}

impl<M: Modulus<N>, const N: usize> Wide<M, N> {
    /// 0.
    pub const ZERO: Self = Self(Integer::ZERO, PhantomData);
    const REDUCER: &'static Reducer<N> = &Reducer::new(M::P);

    /// a·b. Either may be loose.
    #[inline(always)]
    pub fn product(a: &Fp<M, N>, b: &Fp<M, N>, out: &mut Self) {
        kernels::product(&mut out.0, &a.0, &b.0);
    }

    /// The product of two pairs, as a + bi with i² = −1. They may be loose if a bit stays spare.
    #[inline(always)]
    pub fn complex_product(x: &[Fp<M, N>; 2], y: &[Fp<M, N>; 2], out: &mut [Self; 2]) {
        kernels::complex_product::<N>(must_cast_mut(out), must_cast_ref(x), must_cast_ref(y));
    }

    /// (a + bi)² with i² = −1. Both coefficients are between 0 and 4p².
    #[inline(always)]
    pub fn complex_square(a: &Fp<M, N>, b: &Fp<M, N>, out: &mut [Self; 2]) {
        kernels::complex_square(must_cast_mut(out), &a.0, &b.0, &Fp::<M, N>::MONTGOMERY.p);
    }

    /// self + factor·other, for a small public factor.
    #[inline(always)]
    pub fn add_scaled(&self, other: &Self, factor: i64, out: &mut Self) {
        let (out, a, b) = (&mut out.0, &self.0, &other.0);
        match factor {
            1 => kernels::add(out, a, b),
            -1 => kernels::sub(out, a, b),
            2 => kernels::add_add(out, a, b, b),
            -2 => kernels::sub_sub(out, a, b, b),
            0.. => kernels::add_scaled(out, a, b, factor.unsigned_abs()),
            _ => kernels::sub_scaled(out, a, b, factor.unsigned_abs()),
        }
    }

    /// self + j·b + k·c, in one pass when the factors are ±1.
    #[inline(always)]
    pub fn add_two(&self, b: &Self, j: i64, c: &Self, k: i64, out: &mut Self) {
        match (j, k) {
            (1, 1) => kernels::add_add(&mut out.0, &self.0, &b.0, &c.0),
            (1, -1) => kernels::add_sub(&mut out.0, &self.0, &b.0, &c.0),
            (-1, 1) => kernels::add_sub(&mut out.0, &self.0, &c.0, &b.0),
            (-1, -1) => kernels::sub_sub(&mut out.0, &self.0, &b.0, &c.0),
            _ => {
                let mut slot = MaybeUninit::uninit();
                // SAFETY: the next line writes all of it.
                let partial = unsafe { uncleared(&mut slot) };
                self.add_scaled(b, j, partial);
                partial.add_scaled(c, k, out);
            }
        }
    }

    /// The element that this stands for.
    #[inline(always)]
    pub fn reduce(&self, out: &mut Fp<M, N>) {
        kernels::reduce(&mut out.0, &self.0, Self::REDUCER);
    }

    /// The same but quicker, for a value between 0 and p²·2^[`Fp::SPARE_BITS`].
    #[inline(always)]
    pub fn reduce_product(&self, out: &mut Fp<M, N>) {
        kernels::reduce_product(&mut out.0, &self.0, Self::REDUCER);
    }

    /// Replaces x by 3·self + 2x, or by 3·self − 2x.
    #[inline(always)]
    pub fn reduce_tripled(&self, subtract: bool, x: &mut Fp<M, N>) {
        match subtract {
            true => kernels::reduce_tripled_sub(&mut x.0, &self.0, Self::REDUCER),
            false => kernels::reduce_tripled_add(&mut x.0, &self.0, Self::REDUCER),
        }
    }
}

/// A *loose* element has skipped its reduction. It is good only as an operand of
/// [`Fp::add_loose`] and of the products of [`Wide`].
impl<M: Modulus<N>, const N: usize> Fp<M, N> {
    /// How often an element can be doubled and still fit its limbs.
    pub const SPARE_BITS: u32 = (64 * N - Self::BITS) as u32;

    /// self + other.
    #[inline(always)]
    pub fn add_into(&self, other: &Self, out: &mut Self) {
        kernels::add_mod(&mut out.0, &self.0, &other.0, &Self::MONTGOMERY.p);
    }

    /// self − other.
    #[inline(always)]
    pub fn sub_into(&self, other: &Self, out: &mut Self) {
        kernels::sub_mod(&mut out.0, &self.0, &other.0, &Self::MONTGOMERY.p);
    }

    /// self + other, loose. The sum must fit the limbs.
    #[inline(always)]
    pub fn add_loose(&self, other: &Self, out: &mut Self) {
        kernels::add_loose(&mut out.0, &self.0, &other.0);
    }

    /// self + factor·other for reduced operands, loose: at most (1 + |factor|)·p.
    #[inline(always)]
    pub fn add_scaled_loose(&self, other: &Self, factor: i64, out: &mut Self) {
        let (magnitude, mut slot) = (factor.unsigned_abs(), MaybeUninit::uninit());
        if magnitude >> Self::SPARE_BITS != 0 {
            *out = *self + other.times(factor);
        } else if factor < 0 {
            // SAFETY: the next line writes all of it.
            let negated = unsafe { uncleared(&mut slot) };
            kernels::negate_loose(negated, &other.0, &Self::MONTGOMERY.p);
            kernels::add_scaled_loose(&mut out.0, &self.0, negated, magnitude);
        } else {
            kernels::add_scaled_loose(&mut out.0, &self.0, &other.0, magnitude);
        }
    }
}
