//! tove's own encoding, which docs/bls.md specifies, for a field that is known only at run time.

use tove_derive::{Element, Field};
use tove_registry::ElementFault;

use super::{Parsed, element};
use crate::integers::{big_endian, from_big_endian};

const COMPRESSED: u8 = 0x80;

/// The flags that depend on whether the modulus leaves two bits or three.
struct Flags {
    all: u8,
    larger_y: u8,
    compressed_identity: u8,
    uncompressed_identity: u8,
}

fn flags(field: &Field) -> Flags {
    match 8 * width(field) as u64 - field.p().bits() {
        2 => {
            Flags { all: 0xc0, larger_y: 0xc0, compressed_identity: 0x40, uncompressed_identity: 0 }
        }
        _ => Flags {
            all: 0xe0,
            larger_y: 0xa0,
            compressed_identity: 0xc0,
            uncompressed_identity: 0x40,
        },
    }
}

/// The bytes of a coefficient: whole 64-bit words, with room for at least two flags.
pub(super) fn width(field: &Field) -> usize {
    (field.p().bits() as usize + 2).div_ceil(64) * 8
}

/// The bytes of an element of the field, and so of a compressed point.
pub(super) fn length(field: &Field) -> usize {
    width(field) * field.degree()
}

pub(super) fn write_element(x: &Element) -> Vec<u8> {
    x.coefficients().iter().rev().flat_map(|c| big_endian(c, width(x.field()))).collect()
}

pub(super) fn read_element(field: &Field, bytes: &[u8]) -> Result<Element, ElementFault> {
    if bytes.len() != length(field) {
        return Err(ElementFault::Length { expected: length(field) });
    }
    element(field, bytes.rchunks(width(field)).map(from_big_endian))
}

/// The identity is written compressed.
pub(super) fn write(field: &Field, point: &Parsed) -> Vec<u8> {
    let (mut bytes, flag) = match point {
        Parsed::Identity => (vec![0; length(field)], flags(field).compressed_identity),
        Parsed::Compressed { x, is_larger: true } => (write_element(x), flags(field).larger_y),
        Parsed::Compressed { x, is_larger: false } => (write_element(x), COMPRESSED),
        Parsed::Whole(pair) => (pair.iter().flat_map(write_element).collect(), 0),
    };
    bytes[0] |= flag;
    bytes
}

pub(super) fn uncompressed_identity(field: &Field) -> Vec<u8> {
    let mut bytes = vec![0; 2 * length(field)];
    bytes[0] = flags(field).uncompressed_identity;
    bytes
}

pub(super) fn read(field: &Field, bytes: &[u8]) -> Result<Parsed, ElementFault> {
    let (length, flags) = (length(field), flags(field));
    if ![length, 2 * length].contains(&bytes.len()) {
        return Err(ElementFault::Length { expected: length });
    }
    if bytes == write(field, &Parsed::Identity) || bytes == uncompressed_identity(field) {
        return Ok(Parsed::Identity);
    }
    let (flag, (x, y)) = (bytes[0] & flags.all, bytes.split_at(length));
    let x = read_element(field, &[&[x[0] ^ flag], &x[1..]].concat())?;
    match y {
        [] if flag == COMPRESSED || flag == flags.larger_y => {
            Ok(Parsed::Compressed { x, is_larger: flag == flags.larger_y })
        }
        [_, ..] if flag == 0 => Ok(Parsed::Whole([x, read_element(field, y)?])),
        _ => Err(ElementFault::NotCanonical),
    }
}
