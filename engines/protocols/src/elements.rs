//! Group elements from bytes, with the engines' errors, and their coordinates as bytes.

use tove_algebra::weierstrass::{Affine, Curve, DecodeError};
use tove_field::{Field, PrimeField};

use crate::engine::{BadElement, Coordinate, ElementFault};

/// The fault of an encoding whose usual length is `expected`.
pub(crate) fn fault(error: DecodeError, expected: usize) -> ElementFault {
    match error {
        DecodeError::Length => ElementFault::Length { expected },
        DecodeError::NotCanonical => ElementFault::NotCanonical,
        DecodeError::NotOnCurve => ElementFault::NotOnCurve,
        DecodeError::NotInGroup => ElementFault::NotInGroup,
    }
}

/// The fault of a point of `C`, whose usual form is the compressed one.
pub(crate) fn point_fault<C: Curve>(error: DecodeError) -> ElementFault {
    fault(error, Affine::<C>::COMPRESSED_BYTES)
}

/// A compressed element of the group.
pub(crate) fn decode_compressed_vartime<C: Curve>(bytes: &[u8]) -> Result<Affine<C>, ElementFault> {
    let expected = Affine::<C>::COMPRESSED_BYTES;
    if bytes.len() != expected {
        return Err(ElementFault::Length { expected });
    }
    Affine::decode_vartime(bytes).map_err(point_fault::<C>)
}

/// An element of the group, compressed or not, which has this index among a calculator's operands.
pub(crate) fn decode_operand_vartime<C: Curve>(
    index: usize,
    bytes: &[u8],
) -> Result<Affine<C>, BadElement> {
    Affine::decode_vartime(bytes)
        .map_err(|error| BadElement { index, fault: point_fault::<C>(error) })
}

pub(crate) fn coordinate<F: Field>(name: &'static str, value: &F) -> Coordinate {
    let encode = |coefficient: &F::Prime| {
        let mut bytes = vec![0; F::Prime::BYTES];
        coefficient.write_be_bytes(&mut bytes);
        bytes
    };
    Coordinate { name, coefficients: value.coefficients().iter().map(encode).collect() }
}
