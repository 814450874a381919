//! What both provers do with polynomials.

use tove_algebra::fft::{Domain, scale_by_powers};
use tove_field::{Field, PrimeField, TwoAdic, batch_invert};

/// The n-th roots of unity 1, ω, ω², …, and their coset by the field's generator g.
pub(crate) struct Roots<F>(Domain<F>);

impl<F: TwoAdic> Roots<F> {
    pub(crate) fn new(size: usize) -> Self {
        Self(Domain::new(size))
    }

    /// The coefficients of the polynomial with these values, padded with zeros, on the roots.
    #[inline(never)]
    pub(crate) fn interpolate(&self, mut values: Vec<F>) -> Vec<F> {
        values.resize(self.0.size(), F::ZERO);
        self.0.inverse(&mut values);
        values
    }

    /// The values on the coset.
    #[inline(never)]
    pub(crate) fn evaluate_on_coset(&self, coefficients: &[F]) -> Vec<F> {
        let mut values = coefficients.to_vec();
        scale_by_powers(&mut values, &shift::<F>());
        values.resize(self.0.size(), F::ZERO);
        self.0.forward(&mut values);
        values
    }

    /// The coefficients of the polynomial with these values on the coset.
    pub(crate) fn interpolate_on_coset(&self, values: Vec<F>) -> Vec<F> {
        let mut coefficients = self.interpolate(values);
        scale_by_powers(&mut coefficients, &shift::<F>().invert());
        coefficients
    }
}

/// The most rows for a system that leaves `spare` bits of the field's 2-adicity unused.
pub(crate) const fn most_rows<F: TwoAdic>(spare: u32) -> usize {
    let bits = F::TWO_ADICITY.saturating_sub(spare);
    1 << if bits < 22 { bits } else { 22 }
}

/// The shift g of the coset.
pub(crate) fn shift<F: TwoAdic>() -> F {
    F::from_u64(F::GENERATOR)
}

/// The ω of order `size`.
pub(crate) fn root<F: TwoAdic>(size: usize) -> F {
    Domain::root_of_unity(size)
}

#[inline(never)]
pub(crate) fn power<F: Field>(x: F, exponent: usize) -> F {
    x.pow_vartime(&[exponent as u64])
}

/// first, first·ratio, first·ratio², ….
#[inline(never)]
pub(crate) fn geometric<F: Field>(first: F, ratio: F, count: usize) -> Vec<F> {
    std::iter::successors(Some(first), |&term| Some(term * ratio)).take(count).collect()
}

#[inline(never)]
pub(crate) fn invert_all<F: Field>(elements: &mut [F]) {
    batch_invert(elements, &mut vec![F::ZERO; elements.len()]);
}

/// The first `count` Lagrange polynomials of the n-th roots, Lᵢ(x) = ωⁱ(xⁿ − 1)/n(x − ωⁱ), at an x
/// that is not one of them.
#[inline(never)]
pub(crate) fn lagrange<F: TwoAdic>(size: usize, x: F, count: usize) -> Vec<F> {
    let mut values = geometric(x, root::<F>(size).invert(), count);
    values.iter_mut().for_each(|value| *value -= F::ONE);
    invert_all(&mut values);
    scaled(&values, (power(x, size) - F::ONE) * F::from_u64(size as u64).invert())
}

#[inline(never)]
pub(crate) fn evaluate<F: Field>(coefficients: &[F], x: F) -> F {
    coefficients.iter().rfold(F::ZERO, |value, &coefficient| value * x + coefficient)
}

/// Adds factor·terms to the start of `sum`.
#[inline(never)]
pub(crate) fn add_multiple<F: Field>(sum: &mut [F], factor: F, terms: &[F]) {
    assert!(terms.len() <= sum.len());
    sum.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += factor * term);
}

pub(crate) fn scaled<F: Field>(terms: &[F], factor: F) -> Vec<F> {
    let mut product = vec![F::ZERO; terms.len()];
    add_multiple(&mut product, factor, terms);
    product
}

#[inline(never)]
pub(crate) fn reduce<F: PrimeField>(bytes: &[u8]) -> F {
    F::reduce_be_bytes(bytes)
}

/// A uniformly random scalar.
pub(crate) fn random<F: PrimeField>() -> F {
    reduce(&rand::random::<[u8; 96]>())
}
