//! Encodings and hashing on big integers, written from docs/bls.md.

use num_bigint::Sign;
use sha2::{Digest, Sha256, Sha512};
use tove_derive::{BigInt, Element, Field, Point, Weierstrass};

use crate::common::testdata_json;
use crate::{Subject, integer};

/// An integer on as many whole 64-bit words as `modulus` takes.
pub(crate) fn padded(value: &BigInt, modulus: &BigInt) -> Vec<u8> {
    let digits = value.magnitude().to_bytes_be();
    [vec![0; modulus.bits().div_ceil(64) as usize * 8 - digits.len()], digits].concat()
}

pub(crate) fn element(value: &Element) -> Vec<u8> {
    value.coefficients().iter().rev().flat_map(|c| padded(c, value.field().p())).collect()
}

pub(crate) fn has_two_flags(field: &Field) -> bool {
    field.p().bits() % 64 == 62
}

pub(crate) fn compress(field: &Field, point: &Point) -> Vec<u8> {
    let [large, identity] = if has_two_flags(field) { [0xc0, 0x40] } else { [0xa0, 0xc0] };
    let (mut bytes, flags) = match point {
        Some([x, y]) => (element(x), if y.is_larger() { large } else { 0x80 }),
        None => (element(&field.zero()), identity),
    };
    bytes[0] |= flags;
    bytes
}

/// The group's entry in the file that fixes the suites.
pub(crate) fn suite(subject: &Subject) -> serde_json::Value {
    testdata_json("hash-suites.json")[subject.engine.name][subject.key].take()
}

/// Hashes by a Shallue–van de Woestijne suite.
pub(crate) fn hash(subject: &Subject, message: &[u8], domain: &[u8]) -> Point {
    let (suite, curve) = (suite(subject), &subject.group.curve);
    let field = curve.field();
    let is_wide = suite["id"].as_str().unwrap().contains("SHA-512");
    let length = (field.p().bits() as usize + if is_wide { 256 } else { 128 }).div_ceil(8);
    let expand = if is_wide { expand::<Sha512> } else { expand::<Sha256> };
    let bytes = expand(message, domain, 2 * field.degree() * length);
    let numbers: Vec<_> =
        bytes.chunks(length).map(|chunk| BigInt::from_bytes_be(Sign::Plus, chunk)).collect();
    let z = field.int(suite["z"].as_i64().unwrap());
    let points = numbers.chunks(field.degree()).map(|u| map(curve, &z, &field.element(u)));
    let sum = points.fold(None, |sum, point| curve.add(&sum, &point));
    curve.mul(&sum, &integer(&suite["h_eff"]))
}

fn expand<H: Digest>(message: &[u8], domain: &[u8], length: usize) -> Vec<u8> {
    let tag = [domain, &[domain.len() as u8]].concat();
    let zeros = vec![0; 2 * <H as Digest>::output_size()];
    let seed = H::digest([&zeros, message, &(length as u16).to_be_bytes(), &[0], &tag].concat());
    let mut blocks = vec![H::digest([&seed[..], &[1], &tag].concat()).to_vec()];
    for counter in 2..=length.div_ceil(seed.len()) {
        let mixed: Vec<u8> = seed.iter().zip(&blocks[counter - 2]).map(|(a, b)| a ^ b).collect();
        blocks.push(H::digest([&mixed[..], &[counter as u8], &tag].concat()).to_vec());
    }
    blocks.concat()[..length].to_vec()
}

fn map(curve: &Weierstrass, z: &Element, u: &Element) -> Point {
    let is_odd = |x: &Element| x.coefficients().iter().find(|c| c.bits() > 0).unwrap().bit(0);
    let (g, tangent) = (curve.y_squared(z), z.square() * 3 + &curve.a * 4);
    let root = (-&g * &tangent).sqrt().unwrap();
    let t = u.square() * &g;
    let offset = if is_odd(&root) { -root } else { root } * u / (&t + 1);
    let third = z - ((&t + 1) / (&t - 1)).square() * g * 4 / tangent;
    let candidates = [-z / 2 - &offset, -z / 2 + &offset, third];
    let [x, y] = candidates.iter().find_map(|x| curve.lift(x)).unwrap();
    Some([x, if is_odd(&y) == is_odd(u) { y } else { -y }])
}
