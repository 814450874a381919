//! Straus's method, for a few points: non-adjacent forms that share their doublings.

use crate::scalar::naf_vartime;
use crate::weierstrass::{Affine, Curve, Jacobian};

const WIDTH: usize = 5;
const MULTIPLES: usize = 1 << (WIDTH - 2);
/// Room for the digits of either half of a scalar.
const DIGITS: usize = 257;

/// Σ scalar·point.
pub(super) fn interleaved_vartime<C: Curve>(terms: &[(Affine<C>, C::Scalar)]) -> Jacobian<C> {
    match terms {
        [] => return Jacobian::IDENTITY,
        [(point, scalar)] => return Jacobian::from(*point).mul_vartime(scalar),
        _ => {}
    }
    let mut multiples = Vec::with_capacity(MULTIPLES * terms.len());
    let mut digits = vec![[[0; DIGITS]; 2]; terms.len()];
    let mut length = 0;
    for ((point, scalar), rows) in terms.iter().zip(&mut digits) {
        let (point, step) = (Jacobian::from(*point), Jacobian::from(*point).double());
        let odd_multiples = core::iter::successors(Some(point), |sum| Some(sum.add_vartime(&step)));
        multiples.extend(odd_multiples.take(MULTIPLES));
        for (part, row) in C::GLV.split(scalar).iter().zip(rows) {
            length = length.max(naf_vartime(&part.0, WIDTH, row));
        }
    }
    let multiples = Jacobian::batch_to_affine_vartime(&multiples);
    let tables: Vec<[Affine<C>; 2]> = multiples.iter().map(|p| [*p, p.endomorphism()]).collect();

    let mut sum = Jacobian::IDENTITY;
    for position in (0..length).rev() {
        sum = sum.double();
        for (table, rows) in tables.chunks(MULTIPLES).zip(&digits) {
            for (half, row) in rows.iter().enumerate().filter(|(_, row)| row[position] != 0) {
                let multiple = table[usize::from(row[position].unsigned_abs() / 2)][half];
                sum = sum.add_affine_vartime(&if row[position] < 0 { -multiple } else { multiple });
            }
        }
    }
    sum
}
