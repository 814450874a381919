//! gnark-crypto's `kzg.SRS`: a count, the powers in G1, then G2, τ·G2, G1 and the lines of the two.
//!
//! The file names neither its format nor its curve, so both are worked out from its first point and
//! its length.

use tove_registry::{Engine, Group, KzgSizes, PointEncoding, engines};

use super::{Error, Foreign, Powers, Reader, Result, calculator, parameters};
use crate::integers::from_big_endian;

/// Its curves, and the number of steps in the Miller loop of each.
pub(super) const CURVES: [(&str, u64); 7] = [
    ("bn254", 66),
    ("bls12-381", 63),
    ("bls12-377", 63),
    ("bls24-315", 32),
    ("bls24-317", 32),
    ("bw6-761", 189),
    ("bw6-633", 158),
];

/// The curve, the encoding and the number of powers of a file.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) engine: &'static Engine,
    encoding: PointEncoding,
    powers: u64,
    pub(super) g1: usize,
    pub(super) g2: usize,
    pub(super) line_bytes: u64,
}

impl Layout {
    pub(super) fn new(
        engine: &'static Engine,
        encoding: PointEncoding,
        powers: u64,
    ) -> Option<Self> {
        let (_, steps) = CURVES.into_iter().find(|curve| curve.0 == engine.name)?;
        let KzgSizes { g1, g2, .. } = engine.kzg?.sizes();
        let scale = if encoding == PointEncoding::Compressed { 1 } else { 2 };
        let line_bytes = 8 * steps * g2 as u64;
        Some(Self { engine, encoding, powers, g1: scale * g1, g2: scale * g2, line_bytes })
    }

    /// Where the powers, the verifying key's points and its lines end. A proving key stops at the
    /// first, and a file from before the lines were added at the second.
    fn ends(&self) -> [u64; 3] {
        let powers = 4 + self.powers * self.g1 as u64;
        let points = powers + (2 * self.g2 + self.g1) as u64;
        [powers, points, points + self.line_bytes]
    }
}

/// The layout of a file that starts with a count and a generator of G1. Where the generator is not
/// the usual one, the file's length must fit too.
pub(super) fn recognise(start: &[u8], length: Option<u64>) -> Option<Layout> {
    let (count, points) = start.split_first_chunk()?;
    let powers = u32::from_be_bytes(*count).into();
    let encodings = [PointEncoding::Compressed, PointEncoding::Uncompressed];
    let layouts = engines().flat_map(|engine| encodings.map(|e| Layout::new(engine, e, powers)));
    layouts.flatten().find(|layout| {
        let Some(group) = calculator(layout.engine, Group::G1) else { return false };
        let first = points.get(..layout.g1).and_then(|first| group.add_vartime(&[first]).ok());
        let fits = length.is_some_and(|length| layout.ends().contains(&length));
        first.is_some_and(|first| fits || first == group.generator())
    })
}

pub(super) fn read(layout: Layout, reader: &mut Reader) -> Result<Foreign> {
    let Layout { engine, encoding, powers, g1, g2, line_bytes } = layout;
    let [key, lines_start, end] = layout.ends();
    let length = reader.length_up_to(end + 1)?;
    if length == key {
        return Err(Error::ProvingKeyOnly);
    } else if length != lines_start && length != end {
        return Err(Error::GnarkLength {
            found: length,
            expected: end,
            powers,
            curve: engine.name,
        });
    }
    let g2_powers = reader.read_exact(key, 2 * g2)?;
    if reader.read_exact(key + 2 * g2 as u64, g1)? != reader.read_exact(4, g1)? {
        let power = |index| reader.read_exact(4 + index * g1 as u64, g1).ok();
        return Err(mismatch(engine, powers, power, &g2_powers));
    }
    let has_wrong_lines = length == end
        && are_lines_wrong(
            engine,
            &g2_powers,
            &reader.read_exact(lines_start, line_bytes as usize)?,
        );
    Ok(Foreign {
        format: "gnark-crypto",
        engine,
        encoding,
        available: powers,
        g1_powers: Powers::AtOffset(4),
        has_wrong_lines,
        choices: Vec::new(),
        g2_powers,
        lagrange: Vec::new(),
    })
}

/// Why the first of `count` points in G1 is not the verifying key's generator.
///
/// They may be Lagrange points. (τ − z)·L/z is then the same for each root z and its point L, so those
/// of 1 and −1 have τ·(L₊ + L₋) = L₊ − L₋. The second is halfway, or second in bit-reversed order.
pub(super) fn mismatch(
    engine: &Engine,
    count: u64,
    mut point: impl FnMut(u64) -> Option<Vec<u8>>,
    g2_powers: &[u8],
) -> Error {
    let (generator, tau) = g2_powers.split_at(g2_powers.len() / 2);
    let is_of_minus_one = |index: u64| {
        let (plus, minus, group) = (point(0)?, point(index)?, calculator(engine, Group::G1)?);
        let pair = |pairs: &[(&[u8], &[u8])]| engine.pairing?.pair_vartime(pairs).ok();
        let sum = group.add_vartime(&[&plus, &minus]).ok()?;
        Some(pair(&[(&sum, tau), (&minus, generator)])? == pair(&[(&plus, generator)])?)
    };
    match [count / 2, 1].map(is_of_minus_one).contains(&Some(true)) {
        true => Error::GnarkLagrange,
        false => Error::GnarkGenerators,
    }
}

/// Whether no release of gnark-crypto gives these lines. Points outside G2 have none, and the import
/// refuses them later.
pub(super) fn are_lines_wrong(engine: &Engine, g2_powers: &[u8], found: &[u8]) -> bool {
    let differ = |fused| lines(engine, g2_powers, fused).is_some_and(|lines| lines != found);
    differ(true) && differ(false)
}

/// The lines of G2 and τ·G2, which are given back to back. Current releases have `fused` steps.
pub(super) fn lines(engine: &Engine, g2_powers: &[u8], fused: bool) -> Option<Vec<u8>> {
    let curve = parameters(engine.name)?;
    let group = calculator(engine, Group::G2)?;
    let of_point = |point: &[u8]| {
        let coordinates: [_; 2] = group.coordinates_vartime(point).ok()?.try_into().ok()?;
        let point = coordinates.map(|coordinate| {
            let integers = coordinate.coefficients.iter().map(|bytes| from_big_endian(bytes));
            curve.twist_field.element(&Vec::from_iter(integers))
        });
        Some(curve.gnark_lines_with(&point, fused))
    };
    let (generator, tau) = g2_powers.split_at(g2_powers.len() / 2);
    Some([of_point(generator)?, of_point(tau)?].concat())
}
