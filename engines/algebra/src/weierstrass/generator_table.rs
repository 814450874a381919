//! Many multiples of the generator, without doublings.
//!
//! The generator never changes, so a table can hold each digit's multiple already shifted to each
//! position. A product is then one addition for each digit.

use tove_field::{PrimeField, lookup};

use super::{Affine, Curve, Jacobian};
use crate::scalar::{odd_digit, odd_representative};

const WIDTH: usize = 6;
const ROW: usize = 1 << (WIDTH - 1);

/// The odd multiples of the generator for every digit position. Making it takes as long as about
/// twenty multiplications.
pub struct GeneratorTable<C: Curve> {
    entries: Vec<[C::Base; 2]>,
}

impl<C: Curve> GeneratorTable<C> {
    const POSITIONS: usize = C::Scalar::BITS.div_ceil(WIDTH);

    /// Computes the table.
    pub fn new() -> Self {
        let mut points = Vec::with_capacity(Self::POSITIONS * ROW);
        let mut base = Jacobian::<C>::GENERATOR;
        for _ in 0..Self::POSITIONS {
            let step = base.double();
            points.push(base);
            for _ in 1..ROW {
                points.push(points[points.len() - 1].add_vartime(&step));
            }
            base = base.add_vartime(&points[points.len() - 1]);
        }
        let points = Jacobian::batch_to_affine_vartime(&points);
        Self { entries: points.into_iter().map(Into::into).collect() }
    }

    /// The size of the table.
    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    /// scalar·generator.
    ///
    /// As an integer, the sum of the lower digits is odd and smaller than the next term. So no
    /// addition is exceptional until the two together can reach r.
    #[inline(never)]
    pub fn mul(&self, scalar: &C::Scalar) -> Jacobian<C> {
        let value = odd_representative(scalar);
        let term = |position: usize| {
            let digit = odd_digit(value.as_ref(), WIDTH, position, Self::POSITIONS);
            let row = &self.entries[position * ROW..][..ROW];
            Affine::from(lookup(row, digit.index)).negate_if(digit.negative)
        };
        if let Some(mut group) = Jacobian::<C>::residues() {
            let sum = group.sum((0..Self::POSITIONS).map(|at| term(at).into()));
            return Jacobian::from_residues(&group, &sum);
        }
        (1..Self::POSITIONS).fold(Jacobian::from_finite(&term(0)), |sum, position| {
            let (term, is_short) = (term(position), position + 1 < Self::POSITIONS);
            if is_short { sum.add_distinct(&term) } else { sum.add_finite(&term) }
        })
    }
}

impl<C: Curve> Default for GeneratorTable<C> {
    fn default() -> Self {
        Self::new()
    }
}
