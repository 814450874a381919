//! The paper's multiplication, which is the same in every model (its sections 2.2, 3 and 4.3).
//!
//! The endomorphisms are cheap only on the Weierstrass curve. So the two to eight images of the point
//! are made there and converted once, and the table of their sums is built in the model.

use tove_field::{Field, Mask, lookup};
use zeroize::Zeroizing;

use super::Law;
use crate::scalar::{AlignedDigits, Digit};
use crate::weierstrass::{Affine, Curve, Jacobian};

/// The shape of a group's multiplication, as in the paper's Table 3.
struct Shape {
    /// Eight parts take two tables of 8 entries, in place of one of 128.
    tables: usize,
    width: usize,
    positions: usize,
}

impl Shape {
    const fn of<C: Curve>() -> Self {
        let (tables, width) = match (C::GLS.dimension(), C::GLS.bits) {
            (2, ..=128) => (1, 2),
            (2, _) => (1, 3),
            (8, _) => (2, 1),
            _ => (1, 1),
        };
        // The recoding needs one spare bit, and another if the parts keep their signs.
        Self { tables, width, positions: (C::GLS.bits + tables).div_ceil(width) }
    }
}

/// scalar·point, in constant time.
///
/// The sum so far is v·point and the next term t·point, where the vector t is odd in a place in which
/// v is even. So the two can be equal or opposite only once v is as long as a vector of the lattice,
/// and only those last additions need the complete formula.
#[inline(never)]
pub(super) fn mul<C: Curve, L: Law<Base = C::Base>>(
    law: &L,
    point: &Jacobian<C>,
    scalar: &C::Scalar,
) -> Jacobian<C> {
    let Shape { tables: count, width, positions } = const { Shape::of::<C>() };
    let (images, z) = point.odd_multiples(1, C::GLS.dimension());
    let (z_before, z_after) = if L::SERVES_ANY_B { (C::Base::ONE, z) } else { (z, C::Base::ONE) };
    let parts = C::GLS.split(scalar);

    // With two tables, the second is φ of the first, so no point may take on a part's sign.
    let (mut tables, mut digits, mut is_even) = (Vec::<Table<L>>::new(), Vec::new(), Vec::new());
    for first in 0..count {
        let own = || parts.iter().zip(&images).skip(first).step_by(count);
        let values = own().map(|(part, _)| if count == 1 { part.magnitude() } else { part.0 });
        digits.push(AlignedDigits::new(&Zeroizing::new(Vec::from_iter(values)), width, positions));
        is_even.push(!Mask::from_low_bit(parts[first].0[0]));

        let bases = own().map(|(part, image)| {
            let is_negated = if count == 1 { part.is_negative() } else { Mask::FALSE };
            let Affine { x, y } = image.negate_if(is_negated);
            law.import([x, y, z_before])
        });
        let image = tables.first().and_then(|table| table.iter().map(L::endomorphism).collect());
        let new = || sums(law, &Zeroizing::new(Vec::from_iter(bases)), width);
        tables.push(Zeroizing::new(image.unwrap_or_else(new)));
    }

    let mut sum = None;
    for position in (0..positions).rev() {
        sum = sum.map(|sum| (0..width).fold(sum, |sum, _| law.double(&sum)));
        let is_short = C::GLS.bits < C::GLS.shortest_bits + width * position;
        for (table, digits) in tables.iter().zip(&digits) {
            let Digit { index, negative } = digits.get(position);
            let term = L::negate_if(&lookup(table, index), negative);
            sum = Some(match &sum {
                None => term,
                Some(sum) if is_short => law.add_distinct(sum, &term),
                Some(sum) => law.add(sum, &term),
            });
        }
    }
    let mut sum = sum.expect("a scalar has digits");
    for (table, is_even) in tables.iter().zip(is_even) {
        sum = is_even.select(&law.add(&sum, &L::negate_if(&table[0], Mask::TRUE)), &sum);
    }
    let [x, y, z] = law.export(&sum);
    Jacobian { x, y, z: point.is_identity().select(&C::Base::ZERO, &(z * z_after)) }
}

/// The signs of its points depend on the scalar.
type Table<L> = Zeroizing<Vec<<L as Law>::Point>>;

/// a·P₀ + b₁·P₁ + … for odd a and all coefficients below 2^`width`: the paper's Algorithms 1 to 3.
fn sums<L: Law>(law: &L, bases: &[L::Point], width: usize) -> Vec<L::Point> {
    let mut table = Vec::with_capacity(1 << (width * bases.len() - 1));
    table.push(bases[0]);
    if width > 1 {
        let double = law.double(&bases[0]);
        table.push(law.add_base(&double, &bases[0]));
        (2..1 << (width - 1)).for_each(|i| table.push(law.add_distinct(&table[i - 1], &double)));
    }
    for base in &bases[1..] {
        let earlier = table.len();
        table.push(law.add_two_bases(&bases[0], base));
        (1..(earlier << width) - earlier).for_each(|i| table.push(law.add_base(&table[i], base)));
    }
    table
}
