//! Writes the constants that split a scalar over a lattice.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use tove_derive::lattice::invert;
use tove_derive::{Glv, integer};

use crate::emit::twos_complement;

/// A `Lattice` for a reduced basis of the vectors v with Σ vᵢ·`eigenvalues`ᵢ = 0 mod r.
pub(crate) fn literal(basis: &[Vec<BigInt>], eigenvalues: &[BigInt], r: &BigInt) -> String {
    for row in basis {
        let value: BigInt = row.iter().zip(eigenvalues).map(|(entry, power)| entry * power).sum();
        assert!(value.is_multiple_of(r), "a basis vector is not in the lattice");
    }
    let (scaled_inverse, determinant) = invert(basis);
    assert_eq!(determinant.abs(), *r, "the basis spans only part of the lattice");

    let shift = 64 * (r.bits().div_ceil(64) + 1);
    let (mut parts, mut rounding) = (Vec::new(), Vec::new());
    for (row, numerator) in basis.iter().zip(&scaled_inverse[0]) {
        let sign = if numerator.is_negative() == determinant.is_negative() { 1 } else { -1 };
        parts.extend(
            row.iter().map(|entry| format!("Part({:?})", twos_complement(&(entry * sign), 4))),
        );
        rounding.push((numerator.abs() << shift) / r);
    }
    let width = rounding.iter().map(|factor| factor.bits().div_ceil(64)).max().unwrap_or(0);
    let rounding: Vec<u64> =
        rounding.iter().flat_map(|factor| integer::limbs(factor, width as usize)).collect();

    // Each multiple of a row is within ½ + 2⁻⁶⁴ of the exact one.
    let widest: BigInt = largest_column_sum(basis);
    let bits = ((&widest >> 1u8) + (&widest >> 64u8) + 1u8).bits();
    assert!(bits < 255, "the parts would not fit");
    // A vector v is c·B with some |cⱼ| ≥ 1, and c = v·B⁻¹.
    let shortest_bits = (r / largest_column_sum(&scaled_inverse)).bits() - 1;
    format!(
        "{{ use tove_algebra::scalar::{{Lattice, Part}}; Lattice {{ basis: &[{}], rounding: &{rounding:?}, \
         bits: {bits}, shortest_bits: {shortest_bits} }} }}",
        parts.join(", "),
    )
}

/// The `Lattice` of one endomorphism.
pub(crate) fn glv(glv: &Glv, r: &BigInt) -> String {
    literal(&glv.basis.clone().map(Vec::from), &[1.into(), glv.lambda.clone()], r)
}

fn largest_column_sum(matrix: &[Vec<BigInt>]) -> BigInt {
    let sum = |column: usize| matrix.iter().map(|row| row[column].abs()).sum::<BigInt>();
    (0..matrix.len()).map(sum).max().unwrap_or_default()
}
