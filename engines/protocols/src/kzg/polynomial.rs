//! Polynomials, as coefficients or as values on the roots of unity.

use tove_field::{Field, TwoAdic, batch_invert};

use super::folding::Folding;

/// The n-th roots of unity in bit-reversed order. Neighbours are then w and −w, and the first half is
/// the domain of half the size.
pub(crate) struct EvaluationDomain<F> {
    points: Vec<F>,
}

impl<F: TwoAdic> EvaluationDomain<F> {
    /// # Panics
    /// Unless `size` is a power of two that divides the order of the field's multiplicative group.
    pub(crate) fn new(size: usize) -> Self {
        Self { points: subset_products(&roots(size)) }
    }

    /// The points.
    pub(crate) fn points(&self) -> &[F] {
        &self.points
    }

    /// 1 / `points[index]`. The roots of each order are together, and inverting reverses them.
    pub(super) fn inverse(&self, index: usize) -> &F {
        &self.points[index.checked_ilog2().map_or(0, |order| (3 << order) - 1 - index)]
    }

    /// f(z), from all of f's values.
    #[inline(never)]
    pub(crate) fn evaluate_vartime(&self, values: &[F], z: &F) -> F {
        assert_eq!(values.len(), self.points.len());
        F::with_lanes(Folding { domain: self, values, z: *z })
    }

    /// The values of (f − f(z))/(X − z), and f(z), from all of f's values.
    ///
    /// If z is in the domain, the quotient q there follows from the others: its degree is below
    /// n − 1, so Σ w·q(w) = 0.
    #[inline(never)]
    pub(crate) fn divide_vartime(&self, values: &[F], z: &F) -> (Vec<F>, F) {
        assert_eq!(values.len(), self.points.len());
        let position = self.points.iter().position(|point| point == z);
        let y = position.map_or_else(|| self.evaluate_vartime(values, z), |at| values[at]);
        let mut quotient: Vec<F> = self.points.iter().map(|&point| point - *z).collect();
        invert_all(&mut quotient);
        for (quotient, &value) in quotient.iter_mut().zip(values) {
            *quotient *= value - y;
        }
        if let Some(at) = position {
            quotient[at] = -inner_product(&quotient, &self.points) * *self.inverse(at);
        }
        (quotient, y)
    }
}

/// The points of an [`EvaluationDomain`] at one product each, for those who need only a few.
pub(super) struct SparseDomain<F> {
    low: Vec<F>,
    high: Vec<F>,
}

impl<F: TwoAdic> SparseDomain<F> {
    pub(super) fn new(size: usize) -> Self {
        let roots = roots(size);
        let (low, high) = roots.split_at(roots.len() / 2);
        Self { low: subset_products(low), high: subset_products(high) }
    }

    pub(super) fn point(&self, index: usize) -> F {
        self.low[index % self.low.len()] * self.high[index / self.low.len()]
    }
}

/// The roots of unity of the orders 2, 4, …, `size`, each the square of the next.
fn roots<F: TwoAdic>(size: usize) -> Vec<F> {
    assert!(size.is_power_of_two() && size.ilog2() <= F::TWO_ADICITY);
    let squares = std::iter::successors(Some(F::ROOT_OF_UNITY), |root| Some(root.square()));
    let mut roots: Vec<F> = squares.take(F::TWO_ADICITY as usize).collect();
    roots.reverse();
    roots.truncate(size.ilog2() as usize);
    roots
}

/// For each index, the product of the factors that its bits pick.
#[inline(never)]
fn subset_products<F: Field>(factors: &[F]) -> Vec<F> {
    let mut products = Vec::with_capacity(1 << factors.len());
    products.push(F::ONE);
    for &factor in factors {
        for index in 0..products.len() {
            products.push(products[index] * factor);
        }
    }
    products
}

/// The coefficients of (f − f(z))/(X − z), and f(z), from f's coefficients, lowest first.
#[inline(never)]
pub fn divide_coefficients<F: Field>(coefficients: &[F], z: &F) -> (Vec<F>, F) {
    let Some((&constant, rest)) = coefficients.split_first() else { return (Vec::new(), F::ZERO) };
    let (mut quotient, mut carry) = (rest.to_vec(), F::ZERO);
    for coefficient in quotient.iter_mut().rev() {
        *coefficient += carry;
        carry = *coefficient * *z;
    }
    (quotient, constant + carry)
}

/// Inverts each element but zero.
#[inline(never)]
pub(super) fn invert_all<F: Field>(elements: &mut [F]) {
    batch_invert(elements, &mut vec![F::ZERO; elements.len()]);
}

/// first, first·ratio, first·ratio², ….
pub(super) fn geometric<F: Field>(first: F, ratio: F) -> impl Iterator<Item = F> {
    std::iter::successors(Some(first), move |&term| Some(term * ratio))
}

/// Σ aᵢ·bᵢ.
#[inline(never)]
pub(super) fn inner_product<F: Field>(a: &[F], b: &[F]) -> F {
    a.iter().zip(b).fold(F::ZERO, |sum, (&a, &b)| sum + a * b)
}

/// Adds factor·terms to the start of `sum`.
#[inline(never)]
pub(super) fn add_multiple<F: Field>(sum: &mut [F], factor: F, terms: &[F]) {
    assert!(terms.len() <= sum.len());
    sum.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += factor * term);
}
