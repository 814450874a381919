//! The default `CanonicalSerialize` of arkworks on short Weierstrass curves and their fields.
//!
//! Coefficients are little-endian and lowest first, each in the fewest bytes that hold p. Two flags
//! take the top bits of the last byte, and the last coefficient gets one more byte if they need it.

use tove_derive::{Element, Field, Point};
use tove_registry::ElementFault;

use super::{Parsed, element};
use crate::integers::{from_little_endian, little_endian};

const LARGER_Y: u8 = 0x80;
const IDENTITY: u8 = 0x40;

fn width(field: &Field) -> usize {
    field.p().bits().div_ceil(8) as usize
}

/// The bytes of an element of the field, without flags.
pub(super) fn element_length(field: &Field) -> usize {
    width(field) * field.degree()
}

/// The bytes of a compressed point and of an uncompressed one.
pub(super) fn lengths(field: &Field) -> [usize; 2] {
    let extra = (field.p().bits() + 2).div_ceil(8) as usize - width(field);
    [1, 2].map(|coordinates| coordinates * element_length(field) + extra)
}

pub(super) fn write_element(x: &Element) -> Vec<u8> {
    x.coefficients().iter().flat_map(|c| little_endian(c, width(x.field()))).collect()
}

/// `bytes` must be [`element_length`] long.
pub(super) fn read_element(field: &Field, bytes: &[u8]) -> Result<Element, ElementFault> {
    element(field, bytes.chunks(width(field)).map(from_little_endian))
}

pub(super) fn write(field: &Field, point: &Point, is_compressed: bool) -> Vec<u8> {
    let (mut bytes, flag) = match point {
        None => (Vec::new(), IDENTITY),
        Some([x, y]) => {
            let rest = if is_compressed { Vec::new() } else { write_element(y) };
            ([write_element(x), rest].concat(), if y.is_larger() { LARGER_Y } else { 0 })
        }
    };
    let length = lengths(field)[usize::from(!is_compressed)];
    bytes.resize(length, 0);
    bytes[length - 1] |= flag;
    bytes
}

/// `bytes` must have one of the [`lengths`]. As in arkworks, the sign of an uncompressed point is
/// ignored. Unlike there, the identity must have zeros for its coordinates.
pub(super) fn read(field: &Field, bytes: &[u8]) -> Result<Parsed, ElementFault> {
    let (mut bytes, length) = (bytes.to_vec(), element_length(field));
    let last = bytes.last_mut().expect("its length was checked");
    let flags = *last & (LARGER_Y | IDENTITY);
    *last ^= flags;
    if flags == IDENTITY && bytes.iter().all(|byte| *byte == 0) {
        return Ok(Parsed::Identity);
    }
    let mut coordinates = bytes.chunks_exact(length);
    if flags & IDENTITY != 0 || coordinates.remainder().iter().any(|byte| *byte != 0) {
        return Err(ElementFault::NotCanonical);
    }
    let mut next = || coordinates.next().map(|bytes| read_element(field, bytes)).transpose();
    Ok(match (next()?.expect("its length was checked"), next()?) {
        (x, None) => Parsed::Compressed { x, is_larger: flags == LARGER_Y },
        (x, Some(y)) => Parsed::from_pair([x, y]),
    })
}
