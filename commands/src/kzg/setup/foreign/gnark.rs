//! gnark-crypto's `kzg.SRS`: a count, the powers in G1, then G2, τ·G2, G1 and the lines of the two.
//!
//! Nothing names the format or the curve, so they are told from the first point and the length.

use num_bigint::{BigInt, Sign};
use tove_registry::{Calculator, Engine, Group, KzgSizes, PointEncoding, SPECS, engines};

use super::{Foreign, Reader};
use crate::frame::{Context, Error, Result};

/// Its curves, and the number of steps in the Miller loop of each.
pub(crate) const CURVES: [(&str, u64); 7] = [
    ("bn254", 66),
    ("bls12-381", 63),
    ("bls12-377", 63),
    ("bls24-315", 32),
    ("bls24-317", 32),
    ("bw6-761", 189),
    ("bw6-633", 158),
];

/// One way of reading a file.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    engine: &'static Engine,
    encoding: PointEncoding,
    powers: u64,
    g1: usize,
    g2: usize,
    line_bytes: u64,
}

impl Layout {
    fn new(engine: &'static Engine, encoding: PointEncoding, powers: u64) -> Option<Self> {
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

pub(super) fn read<'a>(
    layout: Layout,
    reader: &'a mut Reader,
    context: &Context,
) -> Result<Foreign<'a>> {
    let Layout { engine, encoding, powers, g1, g2, line_bytes } = layout;
    let (name, [key, lines_start, end]) = (reader.name().to_owned(), layout.ends());
    let length = reader.length_up_to(end + 1)?;
    if length == key {
        return Err(Error::invalid(format!(
            "{name} is only a proving key, without the points of G2"
        ))
        .hint("join it with its verifying key: `cat pk vk > srs`"));
    }
    if length != lines_start && length != end {
        let how = if length > end { "too long" } else { "cut short" };
        return Err(Error::invalid(format!(
            "{name} is {how}: a gnark-crypto setup of {powers} powers on {} has {end} bytes",
            engine.name
        )));
    }
    let g2_powers = reader.read_exact(key, 2 * g2)?;
    if reader.read_exact(key + 2 * g2 as u64, g1)? != reader.read_exact(4, g1)? {
        let message = format!("{name}: its proving and verifying keys have different generators");
        return Err(Error::failed(message).reason("inconsistent"));
    }
    // Points outside G2 have no lines, and are refused with the rest.
    if length == end
        && let Some(expected) = lines(engine, &g2_powers)
        && reader.read_exact(lines_start, line_bytes as usize)? != expected
    {
        context.warn(format_args!(
            "the pairing lines in {name} are not those of its points; they are not imported, but \
             gnark-crypto would give wrong verdicts with them"
        ));
    }
    Ok(Foreign {
        format: "gnark-crypto",
        engine,
        encoding,
        available: powers,
        g1_powers: Box::new(reader.tail(4)),
        g2_powers,
        lagrange: Vec::new(),
    })
}

/// The lines of G2 and τ·G2, which are given back to back.
pub(crate) fn lines(engine: &Engine, g2_powers: &[u8]) -> Option<Vec<u8>> {
    let curve = SPECS.iter().find(|spec| spec.name == engine.name)?.pairing()?;
    let group = calculator(engine, Group::G2)?;
    let of_point = |point: &[u8]| {
        let coordinates: [_; 2] = group.coordinates_vartime(point).ok()?.try_into().ok()?;
        Some(curve.gnark_lines(&coordinates.map(|coordinate| {
            let integers = coordinate.coefficients.iter();
            let integers: Vec<_> = integers.map(|c| BigInt::from_bytes_be(Sign::Plus, c)).collect();
            curve.twist_field.element(&integers)
        })))
    };
    let (generator, tau) = g2_powers.split_at(g2_powers.len() / 2);
    Some([of_point(generator)?, of_point(tau)?].concat())
}

fn calculator(engine: &Engine, group: Group) -> Option<&'static dyn Calculator> {
    let mut all = engine.calculators.iter().copied();
    all.find(|calculator| calculator.group() == group && calculator.model() == "weierstrass")
}
