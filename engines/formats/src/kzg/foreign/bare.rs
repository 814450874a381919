//! Setups that are nothing but compressed points end to end, in one file for each group, as EigenDA
//! keeps them. The first point is the generator, which shows the curve.

use tove_registry::{Engine, Group, PointEncoding, engines, kzg};

use super::{Error, Foreign, Powers, Reader, Result, calculator, ethereum};

/// The curve whose generator of that group starts the file.
pub(super) fn curve_of(start: &[u8], group: Group) -> Option<&'static Engine> {
    engines().filter(|engine| engine.kzg.is_some()).find(|engine| {
        calculator(engine, group).is_some_and(|group| start.starts_with(&group.generator()))
    })
}

/// `length` is that of the first file, if it is known. A pipe is read as far as `size` powers.
pub(super) fn read(
    engine: &'static Engine,
    g1: &mut Reader,
    g2: &mut Reader,
    length: Option<u64>,
    size: Option<usize>,
) -> Result<Foreign> {
    let sizes = engine.kzg.expect("only such curves are recognised").sizes();
    let most = (size.unwrap_or(kzg::MOST_G1_POWERS + 1) * sizes.g1) as u64;
    let length = length.map_or_else(|| g1.length_up_to(most), Ok)?;
    if length % sizes.g1 as u64 != 0 && length < most {
        return Err(Error::CutShort);
    }
    let g2_powers = g2.read(0, ethereum::G2_POWERS * sizes.g2)?;
    if curve_of(&g2_powers, Group::G2).is_none_or(|found| found.name != engine.name) {
        return Err(Error::NotG2Powers(engine.name));
    } else if g2_powers.len() % sizes.g2 != 0 {
        return Err(Error::G2CutShort);
    }
    Ok(Foreign {
        format: "bare points",
        engine,
        encoding: PointEncoding::Compressed,
        available: length / sizes.g1 as u64,
        g1_powers: Powers::AtOffset(0),
        has_wrong_lines: false,
        choices: Vec::new(),
        g2_powers,
        lagrange: Vec::new(),
    })
}
