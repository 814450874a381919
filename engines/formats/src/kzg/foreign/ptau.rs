//! The powers-of-tau files of snarkjs: numbered sections, of which KZG needs the first three.

use std::ops::Range;

use tove_registry::PointEncoding;

use super::{Error, Foreign, Powers, Reader, Result, engine, ethereum, parameters};
use crate::integers::from_little_endian;

pub(super) const MAGIC: &[u8] = b"ptau";
/// The curves that snarkjs has, with the size of a coordinate.
const CURVES: [(&str, usize); 2] = [("bn254", 32), ("bls12-381", 48)];
/// snarkjs numbers its sections from 1 to 15.
const MOST_SECTIONS: u64 = 64;

pub(super) fn read(reader: &mut Reader, partial: bool) -> Result<Foreign> {
    let preamble = reader.read_exact(4, 8)?;
    let (version, count) = (integer(&preamble[..4]), integer(&preamble[4..]));
    if version != 1 {
        return Err(Error::PtauVersion(version));
    }
    if count > MOST_SECTIONS {
        return Err(Error::PtauDamaged("it claims too many sections"));
    }

    let (mut sections, mut offset): ([Option<Range<u64>>; 3], u64) = (Default::default(), 12);
    for _ in 0..count {
        if partial && sections.iter().all(Option::is_some) {
            break;
        }
        let head = reader.read_exact(offset, 12)?;
        let body = offset + 12..(offset + 12).saturating_add(integer(&head[4..]));
        offset = body.end;
        let slot = sections.get_mut((integer(&head[..4]) as usize).wrapping_sub(1));
        if slot.is_some_and(|slot| slot.replace(body).is_some()) {
            return Err(Error::PtauDamaged("a section comes twice"));
        }
    }
    if !partial && reader.length_up_to(offset)? < offset {
        return Err(Error::CutShort);
    }
    if let [Some(_), None, None] = sections {
        return Err(Error::PtauWithoutPoints);
    }
    let [Some(header), Some(g1), Some(g2)] = sections else {
        return Err(Error::PtauDamaged("its header or its powers are missing"));
    };

    let size = integer(&reader.read_exact(header.start, 4)?) as usize;
    let (curve, _) = CURVES.into_iter().find(|known| known.1 == size).ok_or(Error::PtauCurve)?;
    let fields = reader.read_exact(header.start + 4, size + 4)?;
    if parameters(curve).is_none_or(|known| known.p != from_little_endian(&fields[..size])) {
        return Err(Error::PtauCurve);
    }
    let powers = 1u64 << integer(&fields[size..]).min(40);
    let (g1_bytes, g2_bytes) = ((2 * powers - 1) * 2 * size as u64, powers * 4 * size as u64);
    if g1.end - g1.start != g1_bytes || g2.end - g2.start != g2_bytes {
        return Err(Error::PtauDamaged("its sections are not of the size that its header gives"));
    }
    let g2_count = powers.min(ethereum::G2_POWERS as u64) as usize;
    Ok(Foreign {
        format: "snarkjs .ptau",
        engine: engine(curve)?,
        encoding: PointEncoding::Montgomery,
        available: 2 * powers - 1,
        g2_powers: reader.read_exact(g2.start, g2_count * 4 * size)?,
        g1_powers: Powers::AtOffset(g1.start),
        has_wrong_lines: false,
        choices: Vec::new(),
        lagrange: Vec::new(),
    })
}

fn integer(little_endian: &[u8]) -> u64 {
    little_endian.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}
