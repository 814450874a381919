//! The two texts in which Ethereum's ceremony is published: c-kzg's, and the consensus JSON.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tove_registry::{KzgSetup, PointEncoding, Section};

use super::{Error, Foreign, Powers, Reader, Result, START_BYTES, engine};
use crate::text;

pub(super) const CURVE: &str = "bls12-381";
pub(super) const G1_POWERS: usize = 4096;
pub(super) const G2_POWERS: usize = 65;
/// The longest text: sixty times the ceremony's.
const LIMIT: u64 = 64 << 20;
/// More points than fit in the longest text.
const MOST_PARTS: usize = 1 << 20;
pub(super) const G1_BYTES: usize = 48;
pub(super) const G2_BYTES: usize = 96;

/// The aliases are the names in the first releases of the consensus specifications.
#[derive(Deserialize, Serialize)]
struct Json {
    #[serde(default, alias = "setup_G1")]
    g1_monomial: Vec<String>,
    #[serde(default, alias = "setup_G1_lagrange")]
    g1_lagrange: Vec<String>,
    #[serde(alias = "setup_G2")]
    g2_monomial: Vec<String>,
}

/// The compressed points of either text, back to back.
pub(super) struct Points {
    pub(super) g1_powers: Vec<u8>,
    pub(super) lagrange: Vec<u8>,
    pub(super) g2_powers: Vec<u8>,
}

pub(super) fn read(reader: &mut Reader) -> Result<Foreign> {
    text::decode(&reader.read(0, START_BYTES)?).ok_or(Error::UnknownFormat)?;
    if reader.length_up_to(LIMIT + 1)? > LIMIT {
        return Err(Error::TextTooLong(LIMIT));
    }
    let text = text::decode(&reader.read(0, LIMIT as usize)?).ok_or(Error::UnknownFormat)?;
    let (format, mut points) = if text.lines().any(|line| text::trim(line).starts_with('{')) {
        ("consensus JSON", Points::from_json(&text)?)
    } else {
        ("c-kzg text", Points::from_text(&text)?)
    };
    let engine = engine(CURVE)?;
    if points.g1_powers.is_empty() {
        let built_in = engine.kzg.and_then(|kzg| kzg.built_in());
        let powers = built_in.and_then(|setup| ceremony_powers(&*setup, &points.g2_powers));
        points.g1_powers = powers.ok_or(Error::NoG1Powers)?;
    }
    let [powers, lagrange] = [&points.g1_powers, &points.lagrange].map(|all| all.len() / G1_BYTES);
    if lagrange != 0 && lagrange != powers {
        return Err(Error::LagrangeCount { powers, lagrange });
    }
    Ok(Foreign {
        format,
        engine,
        encoding: PointEncoding::Compressed,
        available: powers as u64,
        g1_powers: Powers::Decoded(points.g1_powers),
        has_wrong_lines: false,
        choices: Vec::new(),
        g2_powers: points.g2_powers,
        lagrange: points.lagrange,
    })
}

/// The powers in G1 that an old copy of Ethereum's ceremony lacks, if this is one.
fn ceremony_powers(ceremony: &dyn KzgSetup, g2_powers: &[u8]) -> Option<Vec<u8>> {
    let same = g2_powers.starts_with(&ceremony.export_vartime(Section::G2Powers, 0..2).ok()?);
    same.then(|| ceremony.export_vartime(Section::G1Powers, 0..G1_POWERS).ok())?
}

/// Numbered points of `size` bytes, back to back. `place` turns a point's number into words for an error.
fn joined<'a>(
    points: impl Iterator<Item = (usize, &'a str)>,
    size: usize,
    place: impl Fn(usize) -> String,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for (number, digits) in points {
        bytes.extend(text::hex_of_length(digits, size).map_err(|e| Error::Hex(place(number), e))?);
    }
    Ok(bytes)
}

impl Points {
    fn from_json(text: &str) -> Result<Self> {
        if text::has_more_values(text, MOST_PARTS) {
            return Err(Error::TooManyValues(MOST_PARTS));
        }
        let json: Json = text::json(text).map_err(Error::Json)?;
        let join = |list: &str, points: &[String], size: usize| {
            let points = points.iter().map(String::as_str).enumerate();
            joined(points, size, |index| format!("{list}[{index}]"))
        };
        Ok(Self {
            g1_powers: join("g1_monomial", &json.g1_monomial, G1_BYTES)?,
            lagrange: join("g1_lagrange", &json.g1_lagrange, G1_BYTES)?,
            g2_powers: join("g2_monomial", &json.g2_monomial, G2_BYTES)?,
        })
    }

    /// Two counts, the Lagrange points, the powers in G2, and perhaps the powers in G1.
    fn from_text(text: &str) -> Result<Self> {
        let words = text::lines(text)
            .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)));
        let words: Vec<_> = words.take(MOST_PARTS).collect();
        let counted = |index: usize| words.get(index)?.1.parse::<u32>().ok().map(|n| n as usize);
        let (Some(g1), Some(g2)) = (counted(0), counted(1)) else {
            return Err(Error::UnknownFormat);
        };
        let (lagrange, rest) = words[2..].split_at_checked(g1).ok_or(Error::CutShort)?;
        let (g2_powers, g1_powers) = rest.split_at_checked(g2).ok_or(Error::CutShort)?;
        if (1..g1).contains(&g1_powers.len()) {
            return Err(Error::CutShort);
        }
        if let Some(&(line, _)) = g1_powers.get(g1) {
            return Err(Error::ExtraLine { line, promised: g1 });
        }
        let join = |points: &[(usize, &str)], size: usize| {
            joined(points.iter().copied(), size, |line| format!("line {line}"))
        };
        Ok(Self {
            lagrange: join(lagrange, G1_BYTES)?,
            g2_powers: join(g2_powers, G2_BYTES)?,
            g1_powers: join(g1_powers, G1_BYTES)?,
        })
    }

    pub(super) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let points = (self.lagrange.chunks(G1_BYTES))
            .chain(self.g2_powers.chunks(G2_BYTES))
            .chain(self.g1_powers.chunks(G1_BYTES));
        let lines: String = points.map(|point| hex::encode(point) + "\n").collect();
        out.write_all(format!("{G1_POWERS}\n{G2_POWERS}\n{lines}").as_bytes())
    }

    pub(super) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let list = |points: &[u8], size: usize| {
            points.chunks(size).map(|point| format!("0x{}", hex::encode(point))).collect()
        };
        let json = Json {
            g1_monomial: list(&self.g1_powers, G1_BYTES),
            g1_lagrange: list(&self.lagrange, G1_BYTES),
            g2_monomial: list(&self.g2_powers, G2_BYTES),
        };
        Ok(serde_json::to_writer_pretty(out, &json)?)
    }
}
