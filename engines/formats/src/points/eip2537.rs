//! Points of bls12-381 as the EVM's precompiles take them (EIP-2537): x and then y, lowest
//! coefficient first, each big-endian in 64 bytes. The identity is all zeros.

use tove_derive::{Field, Point};
use tove_registry::{ElementFault, Group};

use super::{Parsed, element};
use crate::integers::{big_endian, from_big_endian};

const WIDTH: usize = 64;

pub(super) fn length(group: Group) -> usize {
    if group == Group::G1 { 2 * WIDTH } else { 4 * WIDTH }
}

pub(super) fn write(field: &Field, point: &Point) -> Vec<u8> {
    let pair = point.clone().unwrap_or([field.zero(), field.zero()]);
    pair.iter().flat_map(|x| x.coefficients()).flat_map(|c| big_endian(c, WIDTH)).collect()
}

/// `bytes` must have the group's [`length`].
pub(super) fn read(field: &Field, bytes: &[u8]) -> Result<Parsed, ElementFault> {
    let (x, y) = bytes.split_at(bytes.len() / 2);
    let read = |bytes: &[u8]| element(field, bytes.chunks(WIDTH).map(from_big_endian));
    Ok(Parsed::from_pair([read(x)?, read(y)?]))
}
