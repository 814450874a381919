//! Multiplying an element of the group by a scalar.
//!
//! The scalar is split into short parts, one for each image of the point under φ and ψ, and the
//! parts share their doublings. The addition formula fails on equal or opposite points, so the
//! constant-time multiplication must show where those cannot occur.

use tove_field::{Field, Mask, lookup};
use zeroize::Zeroizing;

use super::chain::Chain;
use super::{Affine, Curve, Jacobian};
use crate::scalar::{Alphabet, ComplexDigit};

/// scalar·P as a sum of terms, to be weighted by powers of 8.
///
/// The scalar is Σ (aᵢ + bᵢφ)·ψⁱ with a row i for each degree of the field, and each aᵢ + bᵢφ is
/// written in the digits of an [`Alphabet`].
struct Terms<C: Curve> {
    digits: Zeroizing<Vec<ComplexDigit>>,
    /// Row by row: x, y, and the coordinate of φ(x, y) that takes a product.
    table: [Vec<C::Base>; 3],
    /// The z that all terms share.
    z: C::Base,
}

impl<C: Curve> Terms<C> {
    const ALPHABET: &Alphabet = if C::HAS_A { &Alphabet::GAUSSIAN } else { &Alphabet::EISENSTEIN };
    const ROWS: usize = C::Base::DEGREE;
    const POSITIONS: usize = Alphabet::length(C::GLS.bits);

    /// The scalar's digits, row by row.
    #[inline(never)]
    fn digits(scalar: &C::Scalar) -> Zeroizing<Vec<ComplexDigit>> {
        let mut digits = Zeroizing::new(Vec::with_capacity(Self::ROWS * Self::POSITIONS));
        for pair in C::GLS.split(scalar).chunks(2) {
            digits.extend(Self::ALPHABET.recode(pair, Self::POSITIONS));
        }
        digits
    }

    #[inline(never)]
    fn new(point: &Jacobian<C>, scalar: &C::Scalar) -> Self {
        let digits = Self::digits(scalar);
        let count = Self::ALPHABET.path.len();
        let (mut step, double, z) = Chain::with_double(point);
        let mut chain = Chain::new(&[step, double], z, Self::ROWS * count);
        for (turns, negated) in Self::ALPHABET.bends() {
            (0..turns).for_each(|_| step = step.endomorphism());
            step = if negated { -step } else { step };
            chain.extend(&mut step);
        }
        let (mut points, z) = chain.finish(Self::ROWS > 1);
        for index in count..Self::ROWS * count {
            points.push(points[index - count].psi());
        }
        let turned = points.iter().map(Affine::endomorphism);
        let table = [
            points.iter().map(|point| point.x).collect(),
            points.iter().map(|point| point.y).collect(),
            turned.map(|image| if C::HAS_A { image.y } else { image.x }).collect(),
        ];
        Self { digits, table, z }
    }

    /// A term, and whether it is void because its digit is zero.
    #[inline(never)]
    fn get(&self, row: usize, position: usize) -> (Affine<C>, Mask) {
        let (digit, count) =
            (self.digits[row * Self::POSITIONS + position], Self::ALPHABET.path.len());
        let entry =
            |column: usize| lookup(&self.table[column][row * count..][..count], digit.index());
        let (x, y, turned, [once, twice]) = (entry(0), entry(1), entry(2), digit.turns());
        let term = if C::HAS_A {
            Affine { x: x.negate_if(once), y: once.select(&turned, &y) }
        } else {
            Affine { x: once.select(&turned, &twice.select(&-(x + turned), &x)), y }
        };
        (term.negate_if(digit.is_negated()), digit.is_zero())
    }
}

impl<C: Curve> Jacobian<C> {
    /// scalar·self, for a point of the group.
    ///
    /// The sum so far is v·self for a vector v whose part in the next term's row is a multiple of
    /// 8, which no digit is. So the two can be equal or opposite only once v is as long as a vector
    /// of the lattice, and only those last additions need the complete formula.
    #[inline(never)]
    pub fn mul(&self, scalar: &C::Scalar) -> Self {
        if let Some(mut group) = Self::residues() {
            let (point, digits) = (self.to_residues(&group), Terms::<C>::digits(scalar));
            let product = group.mul(point, Terms::<C>::ALPHABET, &digits, Terms::<C>::ROWS);
            return Self::from_residues(&group, &product);
        }
        let terms = Terms::new(self, scalar);
        let top = Terms::<C>::POSITIONS - 1;
        let mut sum = Self::IDENTITY;
        for position in (0..=top).rev() {
            if position < top {
                sum = sum.double().double().double();
            }
            let is_short = C::GLS.bits < C::GLS.shortest_bits + 3 * position;
            for row in 0..Terms::<C>::ROWS {
                let (term, is_void) = terms.get(row, position);
                let alone = Self::from_finite(&term);
                let next = match (position == top && row == 0, is_short) {
                    (true, _) => alone,
                    (_, true) => Self::select(sum.is_identity(), &alone, &sum.add_distinct(&term)),
                    (_, false) => sum.add_finite(&term),
                };
                sum = Self::select(is_void, &sum, &next);
            }
        }
        sum.z *= terms.z;
        sum
    }

    /// scalar·self, for a point of the group and a public scalar.
    #[inline(never)]
    pub fn mul_vartime(&self, scalar: &C::Scalar) -> Self {
        let parts = C::GLS.split(scalar);
        let coefficients: [&[u64]; 8] =
            core::array::from_fn(|row| parts.get(row).map_or(&[][..], |part| &part.0));
        let coefficients = &coefficients[..parts.len()];
        self.in_residues_vartime(|group, point| group.combine_vartime(&[point], coefficients, 5))
            .unwrap_or_else(|| self.combine_vartime(coefficients, 5))
    }
}
