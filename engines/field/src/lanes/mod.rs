//! Many independent field elements worked on at once, on the widest backend that is active.
//!
//! A computation is written once against [`Lanes`], as a [`LaneJob`], and handed to
//! [`Field::with_lanes`]. Without vector lanes it runs on one element at a time.

#[cfg(target_arch = "x86_64")]
mod fma;
#[cfg(target_arch = "x86_64")]
mod ifma;

use crate::{Field, Fp, Modulus};

/// No implementation of [`Lanes`] is wider than this.
pub const MAX_LANES: usize = 16;

/// A block of elements. Operations write their result in place, since blocks are large.
///
/// Three kinds of result are not fully reduced, which limits their use:
///
/// - A difference may be stored, be a term of a sum, or be the `b`, `c` or `d` of an operation.
/// - The result of [`Lanes::set_plus_double`] may be a term of a sum, or a `c`.
/// - The result of `a·b − c` or `a² − c` must not be the factor `a` of another such call.
pub trait Lanes<F>: Copy + Send + Sync {
    /// The number of elements.
    const WIDTH: usize;
    /// Zeros.
    const ZERO: Self;

    /// Takes the first [`Lanes::WIDTH`] elements, negating those whose bit in `negated` is set. The
    /// time may depend on those bits.
    fn load(&mut self, elements: &[&F; MAX_LANES], negated: u32);

    /// The difference of what [`Lanes::load`] would take and x.
    fn load_minus(&mut self, elements: &[&F; MAX_LANES], negated: u32, x: &Self);

    /// Writes the first [`Lanes::WIDTH`] elements.
    fn store(&self, elements: &mut [F; MAX_LANES]);

    /// d + 2x, where d is zero or a difference from x.
    fn set_plus_double(&mut self, d: &Self, x: &Self);

    /// x − y.
    fn set_difference(&mut self, x: &Self, y: &Self);

    /// Σ factor·term, reduced. The magnitudes of the factors must add up to 24 at most, where that
    /// of a difference counts twice, and that of a [`Lanes::set_plus_double`] four times.
    #[doc(hidden)]
    fn set_sum<const K: usize>(&mut self, terms: [(i64, &Self); K])
    where
        F: Field,
    {
        let (mut sums, mut elements) = ([F::ZERO; MAX_LANES], [F::ZERO; MAX_LANES]);
        for (factor, term) in terms {
            term.store(&mut elements);
            sums.iter_mut().zip(elements).for_each(|(sum, x)| *sum += x.times(factor));
        }
        self.load(&sums.each_ref(), 0);
    }

    /// g·x, where g is the root that the field adjoins to the one below it, or 1 in a prime field.
    #[doc(hidden)]
    #[inline(always)]
    fn set_shifted(&mut self, x: &Self) {
        *self = *x;
    }

    /// a².
    #[doc(hidden)]
    #[inline(always)]
    fn set_square(&mut self, a: &Self) {
        self.set_product(a, a);
    }

    /// a·b.
    fn set_product(&mut self, a: &Self, b: &Self);

    /// a·b − c.
    fn set_product_minus(&mut self, a: &Self, b: &Self, c: &Self);

    /// a² − c.
    fn set_square_minus(&mut self, a: &Self, c: &Self);

    /// (a, b) ← (a + b, a − b), both reduced.
    fn butterfly(a: &mut Self, b: &mut Self);

    /// Swaps lane i of block j with lane j of block i, among [`Lanes::WIDTH`] blocks.
    fn transpose(blocks: &mut [Self]);
}

/// A computation that can run on any kind of lanes.
pub trait LaneJob<F> {
    /// Its result.
    type Output;
    /// Whether the job's only arithmetic is [`Lanes::set_product`] and [`Lanes::butterfly`]. Values
    /// then grow less, so a four-limb modulus with a single spare bit can have lanes too.
    const IS_LINEAR: bool = false;

    /// Runs it.
    fn run<L: Lanes<F>>(self) -> Self::Output;
}

/// Runs a job on the vector lanes of the active backend, if it has some that suit this field.
pub(crate) fn dispatch<M: Modulus<N>, const N: usize, J: LaneJob<Fp<M, N>>>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if crate::backend::uses_wide_vectors() {
        return ifma::run(job);
    } else if crate::Backend::active() == crate::Backend::Avx2 {
        // SAFETY: that backend is active only where the processor has AVX2 and FMA.
        return unsafe { fma::run(job) };
    }
    job.run::<Single<Fp<M, N>>>()
}

/// Runs a job on the `Block` that has this many limbs for a modulus of N words.
#[cfg(target_arch = "x86_64")]
macro_rules! by_size {
    ($job:ident, $($n:literal => $limbs:literal),*) => {
        $(if const { N == $n } { $job.run::<Block<M, N, $limbs>>() } else)* { unreachable!() }
    };
}
#[cfg(target_arch = "x86_64")]
use by_size;

/// One lane.
#[derive(Clone, Copy)]
pub struct Single<F>(F);

impl<F: Field> Lanes<F> for Single<F> {
    const WIDTH: usize = 1;
    const ZERO: Self = Self(F::ZERO);

    #[inline(always)]
    fn load(&mut self, elements: &[&F; MAX_LANES], negated: u32) {
        self.0 = if negated & 1 == 1 { -*elements[0] } else { *elements[0] };
    }

    #[inline(always)]
    fn store(&self, elements: &mut [F; MAX_LANES]) {
        elements[0] = self.0;
    }

    #[inline(always)]
    fn load_minus(&mut self, elements: &[&F; MAX_LANES], negated: u32, x: &Self) {
        self.load(elements, negated);
        self.0 -= x.0;
    }

    #[inline(always)]
    fn set_plus_double(&mut self, d: &Self, x: &Self) {
        self.0 = d.0 + x.0.double();
    }

    #[inline(always)]
    fn set_difference(&mut self, x: &Self, y: &Self) {
        self.0 = x.0 - y.0;
    }

    #[inline(always)]
    fn set_product(&mut self, a: &Self, b: &Self) {
        self.0 = a.0 * b.0;
    }

    #[inline(always)]
    fn set_product_minus(&mut self, a: &Self, b: &Self, c: &Self) {
        self.0 = a.0 * b.0 - c.0;
    }

    #[inline(always)]
    fn set_square_minus(&mut self, a: &Self, c: &Self) {
        self.0 = a.0.square() - c.0;
    }

    #[inline(always)]
    fn butterfly(a: &mut Self, b: &mut Self) {
        (a.0, b.0) = (a.0 + b.0, a.0 - b.0);
    }

    fn transpose(_: &mut [Self]) {}
}

/// Asks for a value to be brought into the cache. It need not start a cache line, so its last byte is
/// asked for too.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<T>().div_ceil(64) + 1 {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let offset = (64 * line).min(size_of::<T>().saturating_sub(1));
        let address = core::ptr::from_ref(value).cast::<i8>().wrapping_add(offset);
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
