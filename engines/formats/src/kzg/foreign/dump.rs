//! What gnark-crypto's `WriteDump` writes: the verifying key with uncompressed points, a marker, a
//! count, and the powers in G1 as they lie in the memory of a little-endian machine.

use num_bigint::BigInt;
use tove_registry::{Engine, Group, PointEncoding, engines};

use super::gnark::{Layout, are_lines_wrong, mismatch};
use super::{Error, Foreign, Powers, Reader, Result, calculator, parameters};
use crate::integers::{big_endian, from_big_endian, from_little_endian, little_endian};

const MARKER: u64 = 0xdead_beef;

/// The layout of a file that starts with the uncompressed generator of G2.
pub(super) fn recognise(start: &[u8]) -> Option<Layout> {
    let layout_of = |engine| Layout::new(engine, PointEncoding::Uncompressed, 0);
    engines().filter_map(layout_of).find(|layout| {
        let Some(group) = calculator(layout.engine, Group::G2) else { return false };
        let first = start.get(..layout.g2).and_then(|first| group.add_vartime(&[first]).ok());
        first == Some(group.generator())
    })
}

/// With a `size`, the powers after those may be missing.
pub(super) fn read(layout: Layout, reader: &mut Reader, size: Option<usize>) -> Result<Foreign> {
    let Layout { engine, g1, g2, line_bytes, .. } = layout;
    let (points, key) = (2 * g2 + g1, 2 * g2 + g1 + line_bytes as usize);
    if [points, key].contains(&(reader.length_up_to(key as u64 + 1)? as usize)) {
        return Err(Error::VerifyingKeyOnly);
    }
    let head = reader.read_exact(0, key + 16)?;
    let number = |at: usize| u64::from_le_bytes(*head[at..].first_chunk().expect("it was read"));
    let (start, powers) = (head.len() as u64, number(key + 8));
    if number(key) != MARKER {
        return Err(Error::DumpMarker);
    }
    let end = |count: u64| start.saturating_add(count.saturating_mul(g1 as u64));
    let wanted = size.map_or(powers, |size| powers.min(size as u64));
    let (found, expected) = (reader.length_up_to(end(wanted).saturating_add(1))?, end(powers));
    if found < end(wanted) || found > expected {
        return Err(Error::GnarkLength { found, expected, powers, curve: engine.name });
    }
    let (g2_powers, generator) = (&head[..2 * g2], &head[2 * g2..points]);
    let stored = |group, point: &[u8]| as_in_memory(engine, group, point).ok_or(Error::DumpPoint);
    if reader.read_exact(start, g1)? != stored(Group::G1, generator)? {
        let power = |index| from_memory(engine, &reader.read_exact(end(index), g1).ok()?);
        return Err(mismatch(engine, powers, power, g2_powers));
    }
    Ok(Foreign {
        format: "gnark-crypto's dump",
        engine,
        encoding: PointEncoding::Montgomery,
        available: powers,
        g1_powers: Powers::AtOffset(start),
        has_wrong_lines: are_lines_wrong(engine, g2_powers, &head[points..key]),
        choices: Vec::new(),
        g2_powers: [stored(Group::G2, &head[..g2])?, stored(Group::G2, &head[g2..2 * g2])?]
            .concat(),
        lagrange: Vec::new(),
    })
}

/// A point of the group in the encoding [`PointEncoding::Montgomery`].
fn as_in_memory(engine: &Engine, group: Group, point: &[u8]) -> Option<Vec<u8>> {
    let coordinates: [_; 2] =
        calculator(engine, group)?.coordinates_vartime(point).ok()?.try_into().ok()?;
    let p = parameters(engine.name)?.p;
    let scaled = |number: &Vec<u8>| {
        little_endian(&((from_big_endian(number) << (8 * number.len())) % &p), number.len())
    };
    Some(coordinates.iter().flat_map(|x| &x.coefficients).flat_map(scaled).collect())
}

/// The uncompressed form of a point of G1 that is in the encoding [`PointEncoding::Montgomery`].
fn from_memory(engine: &Engine, point: &[u8]) -> Option<Vec<u8>> {
    let (p, size) = (parameters(engine.name)?.p, point.len() / 2);
    let unscale = (BigInt::from(1) << (8 * size)).modinv(&p)?;
    let plain = |number: &[u8]| big_endian(&(from_little_endian(number) * &unscale % &p), size);
    Some(point.chunks(size).flat_map(plain).collect())
}
