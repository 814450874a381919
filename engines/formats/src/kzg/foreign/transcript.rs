//! The transcript of Ethereum's ceremony: JSON with several setups, each of a secret of its own.
//!
//! Nearly all of its 253 MB are the record of the contributors. It is read as a stream, and only the
//! powers of the best setup so far are kept.

use std::fmt;
use std::io::{self, BufReader, Cursor, Read};

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use tove_registry::PointEncoding;

use super::ethereum::{CURVE, G1_BYTES, G2_BYTES};
use super::{Error, Foreign, Powers, Reader, Result, engine};
use crate::text;

/// The longest transcript: four times the ceremony's.
const LIMIT: u64 = 1 << 30;
/// The most points in one list: eight times the ceremony's.
const MOST_POINTS: usize = 1 << 18;
/// The parser holds a string, and a byte for each open bracket. Neither may pass this.
const MOST_HELD: usize = 1 << 16;
const BLOCK_BYTES: u64 = 1 << 16;

/// Whether a text starts as a transcript does, or as the file that each contributor was sent.
pub(super) fn is_start(text: &str) -> bool {
    let fields = ["\"transcripts\"", "\"contributions\"", "\"participantEcdsaSignatures\""];
    text::is_json(text) && fields.iter().any(|field| text.contains(field))
}

/// Takes the smallest setup that has `size` powers, or else the largest.
pub(super) fn read(reader: &mut Reader, size: usize) -> Result<Foreign> {
    let length = reader.length_up_to(LIMIT + 1)?;
    if length > LIMIT {
        return Err(Error::TextTooLong(LIMIT));
    }
    let blocks =
        Blocks { reader, rest: 0..length, block: Cursor::default(), scan: Scan::default() };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(blocks));
    let mut choice = Choice { size, sizes: Vec::new(), best: None };
    json.deserialize_map(&mut choice).and_then(|()| json.end()).map_err(|cause| match cause {
        _ if cause.is_eof() => Error::CutShort,
        _ if cause.is_io() => match io::Error::from(cause) {
            cause if cause.kind() == io::ErrorKind::InvalidData => {
                Error::Transcript(cause.to_string())
            }
            cause => Error::Read(cause),
        },
        _ => Error::Transcript(cause.to_string()),
    })?;
    let Lists { g1, g2 } = choice.best.ok_or(Error::Transcript("it has no setup".into()))?;
    Ok(Foreign {
        format: "the transcript of Ethereum's ceremony",
        engine: engine(CURVE)?,
        encoding: PointEncoding::Compressed,
        available: g1.count() as u64,
        g1_powers: Powers::Decoded(g1.0),
        has_wrong_lines: false,
        choices: choice.sizes,
        g2_powers: g2.0,
        lagrange: Vec::new(),
    })
}

/// The file's text in UTF-8, decoded block by block. That is exact for ASCII, which is all that is used.
struct Blocks<'a, 'b> {
    reader: &'a mut Reader<'b>,
    rest: std::ops::Range<u64>,
    block: Cursor<String>,
    scan: Scan,
}

impl Read for Blocks<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let invalid = |how: &str| io::Error::new(io::ErrorKind::InvalidData, how);
        while self.block.position() == self.block.get_ref().len() as u64 && !self.rest.is_empty() {
            // A last block that is very short would not show its encoding.
            let left = self.rest.end - self.rest.start;
            let count = if left < 2 * BLOCK_BYTES { left } else { BLOCK_BYTES };
            let bytes = self.reader.0.read_up_to(self.rest.start, count as usize)?;
            self.rest.start += count;
            let text =
                text::decode_owned(bytes).map_err(|_| invalid("a part of it is not text"))?;
            if !text.bytes().all(|byte| self.scan.admits(byte)) {
                return Err(invalid("a string is too long, or its brackets are too deep"));
            }
            self.block = Cursor::new(text);
        }
        self.block.read(buffer)
    }
}

/// Follows JSON just far enough to know how much the parser holds.
#[derive(Default)]
struct Scan {
    depth: usize,
    /// The length of the open string, with its first quote, or else zero.
    string: usize,
    is_escaped: bool,
}

impl Scan {
    fn admits(&mut self, byte: u8) -> bool {
        match (self.string, byte) {
            (0, b'"') => self.string = 1,
            (0, b'[' | b'{') => self.depth += 1,
            (0, b']' | b'}') => self.depth = self.depth.saturating_sub(1),
            (0, _) => {}
            (_, b'"') if !self.is_escaped => self.string = 0,
            _ => {
                (self.string, self.is_escaped) =
                    (self.string + 1, byte == b'\\' && !self.is_escaped)
            }
        }
        self.depth.max(self.string) <= MOST_HELD
    }
}

#[derive(serde::Deserialize)]
struct Setup {
    #[serde(rename = "numG1Powers")]
    g1_count: usize,
    #[serde(rename = "numG2Powers")]
    g2_count: usize,
    #[serde(rename = "powersOfTau")]
    lists: Lists,
}

#[derive(serde::Deserialize)]
struct Lists {
    #[serde(rename = "G1Powers")]
    g1: List<G1_BYTES>,
    #[serde(rename = "G2Powers")]
    g2: List<G2_BYTES>,
}

/// Points of `N` bytes, back to back.
struct List<const N: usize>(Vec<u8>);

impl<const N: usize> List<N> {
    fn count(&self) -> usize {
        self.0.len() / N
    }
}

impl<'de, const N: usize> Deserialize<'de> for List<N> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> std::result::Result<Self, D::Error> {
        json.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, const N: usize> Visitor<'de> for List<N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of points")
    }

    fn visit_seq<A: SeqAccess<'de>>(
        mut self,
        mut points: A,
    ) -> std::result::Result<Self, A::Error> {
        while let Some(digits) = points.next_element::<String>()? {
            if self.count() == MOST_POINTS {
                return Err(de::Error::custom(format!("a list has over {MOST_POINTS} points")));
            }
            let blame = |cause| de::Error::custom(format!("point {}: {cause}", self.count()));
            let point = text::hex_of_length(&digits, N).map_err(blame)?;
            self.0.extend(point);
        }
        Ok(self)
    }
}

/// The setup that best fits `size`, of those that have gone by. It reads the file's object, and then
/// the list of setups in it.
struct Choice {
    size: usize,
    sizes: Vec<usize>,
    best: Option<Lists>,
}

impl<'de> DeserializeSeed<'de> for &mut Choice {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> std::result::Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for &mut Choice {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the setups of a ceremony")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match &*name {
                "transcripts" | "contributions" => fields.next_value_seed(&mut *self)?,
                _ => drop(fields.next_value::<de::IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut setups: A) -> std::result::Result<(), A::Error> {
        const MOST_SETUPS: usize = 64;
        while let Some(Setup { g1_count, g2_count, lists }) = setups.next_element()? {
            if (g1_count, g2_count) != (lists.g1.count(), lists.g2.count()) {
                return Err(de::Error::custom("a setup's powers are not as many as it says"));
            } else if self.sizes.len() == MOST_SETUPS {
                return Err(de::Error::custom(format!("it has over {MOST_SETUPS} setups")));
            }
            let misfit = |count: usize| (count < self.size, count.abs_diff(self.size));
            if self.best.as_ref().is_none_or(|best| misfit(g1_count) < misfit(best.g1.count())) {
                self.best = Some(lists);
            }
            self.sizes.push(g1_count);
        }
        Ok(())
    }
}
