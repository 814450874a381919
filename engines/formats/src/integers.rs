//! Non-negative integers to and from bytes. None of this is constant-time.

use num_bigint::{BigInt, Sign};

pub(crate) fn from_big_endian(bytes: &[u8]) -> BigInt {
    BigInt::from_bytes_be(Sign::Plus, bytes)
}

pub(crate) fn from_little_endian(bytes: &[u8]) -> BigInt {
    BigInt::from_bytes_le(Sign::Plus, bytes)
}

/// The number must fit in `width` bytes.
pub(crate) fn little_endian(number: &BigInt, width: usize) -> Vec<u8> {
    let mut bytes = number.magnitude().to_bytes_le();
    bytes.resize(width, 0);
    bytes
}

/// The number must fit in `width` bytes.
pub(crate) fn big_endian(number: &BigInt, width: usize) -> Vec<u8> {
    little_endian(number, width).into_iter().rev().collect()
}
