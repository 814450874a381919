//! Field arithmetic packaged for timing.

use std::hint::black_box;
use std::marker::PhantomData;
use std::time::Instant;

use tove_algebra::fft::Domain;
use tove_field::{LaneJob, Lanes, MAX_LANES, PrimeField, TwoAdic};

use crate::engine::{Offer, Precomputation, SizeError, Workload, Workloads};

/// `field-mul` in the field `F`.
pub struct FieldWorkloads<F>(PhantomData<F>);

impl<F> FieldWorkloads<F> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<F: PrimeField> Workloads for FieldWorkloads<F> {
    fn offers(&self) -> Vec<Offer> {
        vec![Offer { op: "field-mul", model: None, default_size: None }]
    }

    /// Two chains of products run side by side, as the products of a curve formula do.
    fn prepare(&self, _: Offer, _: usize) -> Result<Workload, SizeError> {
        let factor = F::from_u64(7).invert();
        let (mut a, mut b) = (factor, factor.square());
        let run = move |count: u64| {
            let factor = black_box(factor);
            for _ in 0..count / 2 {
                a *= factor;
                b *= factor;
            }
            if count % 2 == 1 {
                a *= factor;
            }
            black_box((a, b));
        };
        Ok(Workload::new(run))
    }
}

/// `lane-mul` in the field `F`: sixteen products, in the vector lanes if the backend has any.
#[doc(hidden)]
pub struct LaneWorkloads<F>(PhantomData<F>);

impl<F> LaneWorkloads<F> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<F: PrimeField> Workloads for LaneWorkloads<F> {
    fn offers(&self) -> Vec<Offer> {
        vec![Offer { op: "lane-mul", model: None, default_size: None }]
    }

    fn prepare(&self, _: Offer, _: usize) -> Result<Workload, SizeError> {
        let mut elements =
            [(); MAX_LANES].map(|()| F::reduce_be_bytes(&rand::random::<[u8; 64]>()));
        Ok(Workload::new(move |count| F::with_lanes(Products { elements: &mut elements, count })))
    }
}

/// Two chains of products, which start from the elements and leave new ones.
struct Products<'a, F> {
    elements: &'a mut [F; MAX_LANES],
    count: u64,
}

impl<F: PrimeField> LaneJob<F> for Products<'_, F> {
    type Output = ();

    fn run<L: Lanes<F>>(self) {
        let mut factor = L::ZERO;
        factor.load(&self.elements.each_ref(), 0);
        let mut blocks = [factor; 3];
        let [mut a, mut b, mut next] = blocks.each_mut();
        for _ in 0..self.count * (MAX_LANES / L::WIDTH) as u64 {
            next.set_product(a, &factor);
            (a, b, next) = (b, next, a);
        }
        black_box(a);
        b.store(self.elements);
    }
}

/// `fft` in the field `F`, from coefficients to values in their natural order.
pub struct FftWorkloads<F>(PhantomData<F>);

impl<F> FftWorkloads<F> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<F: TwoAdic> Workloads for FftWorkloads<F> {
    fn offers(&self) -> Vec<Offer> {
        let offer = Offer { op: "fft", model: None, default_size: Some(1 << 12) };
        if F::TWO_ADICITY < 12 { Vec::new() } else { vec![offer] }
    }

    /// Each transform takes the last one's output.
    fn prepare(&self, _: Offer, size: usize) -> Result<Workload, SizeError> {
        if !size.is_power_of_two() {
            return Err(SizeError::NotPowerOfTwo);
        }
        if size.ilog2() > F::TWO_ADICITY {
            return Err(SizeError::Above(1 << F::TWO_ADICITY));
        }
        let start = Instant::now();
        let domain = Domain::<F>::new(size);
        let twiddles = Precomputation { time: start.elapsed(), bytes: size / 2 * F::BYTES };
        let random = |_| F::reduce_be_bytes(&rand::random::<[u8; 64]>());
        let mut values: Vec<F> = (0..size).map(random).collect();
        let run = move |count| (0..count).for_each(|_| domain.forward(black_box(&mut values[..])));
        Ok(Workload::new(run).with_precomputation(Some(twiddles)))
    }
}
