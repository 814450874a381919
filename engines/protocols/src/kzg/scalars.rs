//! Scalars to and from bytes.

use tove_field::PrimeField;

use crate::engine::{KzgError, Packed};

/// A full-width big-endian scalar, which must be reduced.
#[inline(never)]
pub(super) fn read_scalar<F: PrimeField>(bytes: &[u8]) -> Result<F, KzgError> {
    let read = (bytes.len() == F::BYTES).then(|| F::from_be_bytes(bytes));
    read.and_then(|(scalar, is_reduced)| is_reduced.reveal().then_some(scalar))
        .ok_or(KzgError::Scalar)
}

/// The full-width big-endian form.
#[inline(never)]
pub(super) fn scalar_bytes<F: PrimeField>(scalar: &F) -> Vec<u8> {
    let mut bytes = vec![0; F::BYTES];
    scalar.write_be_bytes(&mut bytes);
    bytes
}

/// A big-endian integer of any length, reduced.
#[inline(never)]
pub(super) fn reduce<F: PrimeField>(bytes: &[u8]) -> F {
    F::reduce_be_bytes(bytes)
}

/// A scalar that whoever made the input could not foresee.
pub(crate) fn random_scalar<F: PrimeField>() -> F {
    reduce(&rand::random::<[u8; 64]>()[..F::BYTES])
}

/// The scalars that are packed.
#[inline(never)]
pub(super) fn unpack<F: PrimeField>(packed: &Packed) -> Vec<F> {
    let whole = packed.bytes.chunks_exact(packed.step);
    let mut last = whole.remainder().to_vec();
    let mut scalars = Vec::with_capacity(whole.len() + 1);
    scalars.extend(whole.map(reduce::<F>));
    if !last.is_empty() {
        last.resize(packed.step, 0);
        scalars.push(reduce(&last));
    }
    scalars
}
