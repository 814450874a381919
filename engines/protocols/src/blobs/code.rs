//! The erasure code: a blob's polynomial on twice as many points.
//!
//! With W of order 8192 and the points in bit-reversed order, cell k is the 64th roots of unity times
//! h = W^rev(k). X⁶⁴ is constant there, so whatever depends only on which cells are present is a
//! polynomial in X⁶⁴.

use tove_algebra::fft::{Domain, bit_reverse, scale_by_powers};
use tove_field::{TwoAdic, batch_invert};

use super::{CELL_WIDTH, WIDTH};
use crate::engine::CELLS;
use crate::kzg::EvaluationDomain;

pub(super) struct Code<F> {
    transform: Domain<F>,
}

impl<F: TwoAdic> Code<F> {
    pub(super) fn new() -> Self {
        Self { transform: Domain::new(WIDTH) }
    }

    /// The coefficients of a blob's polynomial.
    pub(super) fn coefficients(&self, mut values: Vec<F>) -> Vec<F> {
        self.transform.inverse_from_bit_reversed(&mut values);
        values
    }

    /// The values of the second half of the cells, which lie on the blob's domain times W.
    pub(super) fn parity(&self, mut coefficients: Vec<F>) -> Vec<F> {
        scale_by_powers(&mut coefficients, &Domain::<F>::root_of_unity(2 * WIDTH));
        self.transform.forward_to_bit_reversed(&mut coefficients);
        coefficients
    }

    /// The values of the blob that has these cells, or `None` if no blob has them all. At least half of
    /// the cells must be known.
    ///
    /// Let Z vanish on the missing cells. Then f·Z is known everywhere and has a degree below 8192, so
    /// it can be interpolated, and divided by Z on a coset where Z has no root.
    pub(super) fn decode_vartime(&self, cells: &[Option<Vec<F>>]) -> Option<Vec<F>> {
        let roots = EvaluationDomain::<F>::new(CELLS);
        let missing = || roots.points().iter().zip(cells).filter(|(_, cell)| cell.is_none());
        let vanishing = |at: F| missing().fold(F::ONE, |product, (&root, _)| product * (at - root));

        let mut values = vec![F::ZERO; 2 * WIDTH];
        for ((values, cell), &root) in values.chunks_mut(CELL_WIDTH).zip(cells).zip(roots.points())
        {
            let Some(cell) = cell else { continue };
            let factor = vanishing(root);
            values.iter_mut().zip(cell).for_each(|(value, &known)| *value = known * factor);
        }
        let (extended, shift) = (Domain::<F>::new(2 * WIDTH), F::from_u64(F::GENERATOR));
        extended.inverse_from_bit_reversed(&mut values);
        scale_by_powers(&mut values, &shift);
        extended.forward_to_bit_reversed(&mut values);

        let shifted = shift.pow_vartime(&[CELL_WIDTH as u64]);
        let mut divisors: Vec<F> = roots.points().iter().map(|&c| vanishing(shifted * c)).collect();
        batch_invert(&mut divisors, &mut [F::ZERO; CELLS]);
        for (values, &inverse) in values.chunks_mut(CELL_WIDTH).zip(&divisors) {
            values.iter_mut().for_each(|value| *value *= inverse);
        }
        extended.inverse_from_bit_reversed(&mut values);
        if values.drain(WIDTH..).any(|coefficient| coefficient != F::ZERO) {
            return None;
        }
        scale_by_powers(&mut values, &shift.invert_vartime());
        self.transform.forward_to_bit_reversed(&mut values);
        Some(values)
    }
}

/// The shift h of each cell.
pub(super) fn cell_shifts<F: TwoAdic>() -> Vec<F> {
    let mut shifts = vec![F::ONE; CELLS];
    scale_by_powers(&mut shifts, &Domain::<F>::root_of_unity(2 * WIDTH));
    bit_reverse(&mut shifts);
    shifts
}
