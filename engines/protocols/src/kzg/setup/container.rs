//! The setup file: a header, then sections in checksummed blocks, so that any part can be read alone
//! and the whole can be written to a pipe.

use std::io::Write;
use std::ops::Range;

use super::{MOST_CONTRIBUTIONS, MOST_G1_POWERS, MOST_G2_POWERS};
use crate::engine::{Origin, Section, SetupError};
use crate::kzg::fields::{Fields, VERSION, padded_name};
use crate::kzg::{FULL_WIDTH, Source};

/// How a setup file starts, before its version.
const TAG: &[u8] = b"tove-kzg-setup-";
/// No header is longer.
const MOST_HEADER_BYTES: usize = 4096;
/// The number of records under one checksum.
pub(super) const BLOCK: usize = 1024;
const CHECKSUM: usize = blake3::OUT_LEN;
const ORIGINS: [Origin; 3] = [Origin::Generated, Origin::Imported, Origin::Known];
const SECTIONS: [Section; 4] =
    [Section::Contributions, Section::G2Powers, Section::G1Powers, Section::Lagrange];

/// All that a verifier needs, and the size of the rest. Its points are compressed.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) curve: String,
    pub(super) origin: Origin,
    pub(super) scalar_size: usize,
    pub(super) contributions: usize,
    pub(super) g2_powers: usize,
    pub(super) g1_powers: usize,
    pub(super) width: usize,
    pub(super) g1: Vec<u8>,
    /// τ·G1 before the first contribution.
    pub(super) start: Vec<u8>,
    pub(super) g2: Vec<u8>,
    pub(super) tau_g2: Vec<u8>,
}

impl Header {
    fn to_bytes(&self) -> Vec<u8> {
        let origin = ORIGINS.iter().take_while(|&&origin| origin != self.origin).count();
        let sizes = [self.g1.len(), self.g2.len(), self.scalar_size];
        let counts = [self.contributions, self.g2_powers, self.g1_powers, self.width];
        let numbers = [origin].into_iter().chain(sizes).chain(counts);
        let mut bytes = [TAG, VERSION, &padded_name(&self.curve)].concat();
        bytes.extend(numbers.flat_map(|number| (number as u32).to_be_bytes()));
        bytes.extend([&self.g1, &self.start, &self.g2, &self.tau_g2].into_iter().flatten());
        bytes.extend(*blake3::hash(&bytes).as_bytes());
        bytes
    }

    fn parse(mut fields: Fields) -> Option<Self> {
        let (curve, origin) = (fields.name()?, *ORIGINS.get(fields.size()?)?);
        let (g1_size, g2_size) = (fields.size()?, fields.size()?);
        let header = Self {
            curve,
            origin,
            scalar_size: fields.size().filter(|&size| size <= 64)?,
            contributions: fields.size().filter(|&count| count <= MOST_CONTRIBUTIONS)?,
            g2_powers: fields.size().filter(|count| (2..=MOST_G2_POWERS).contains(count))?,
            g1_powers: fields.size().filter(|count| (2..=MOST_G1_POWERS).contains(count))?,
            width: fields.size().filter(|&width| width <= FULL_WIDTH)?,
            g1: fields.records(1, g1_size)?.to_vec(),
            start: fields.records(1, g1_size)?.to_vec(),
            g2: fields.records(1, g2_size)?.to_vec(),
            tau_g2: fields.records(1, g2_size)?.to_vec(),
        };
        Some(header)
    }

    /// The number of records in a section, and the size of each.
    fn records(&self, section: Section) -> (usize, usize) {
        let g1 = self.g1.len();
        match section {
            Section::Header => (0, 0),
            Section::Contributions => (self.contributions, 2 * g1 + self.scalar_size),
            Section::G2Powers => (self.g2_powers, self.g2.len()),
            Section::G1Powers => (self.g1_powers, 2 * g1),
            Section::Lagrange => (self.width, 2 * g1),
        }
    }

    fn section_bytes(&self, section: Section) -> u64 {
        let (count, size) = self.records(section);
        count as u64 * size as u64 + (count.div_ceil(BLOCK) * CHECKSUM) as u64
    }
}

/// Ties a block to its file and to its place there.
fn checksum(header: &[u8], offset: u64, block: &[u8]) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    hasher.update(&header[header.len() - CHECKSUM..]).update(&offset.to_be_bytes()).update(block);
    hasher.finalize()
}

/// A setup file whose header and length are right.
pub struct SetupFile {
    source: Source,
    header_bytes: Vec<u8>,
    pub(super) header: Header,
}

impl SetupFile {
    /// Reads the header.
    pub fn open(source: Source) -> Result<Self, SetupError> {
        let bytes = source.read(0, MOST_HEADER_BYTES).map_err(SetupError::Read)?;
        let versioned = bytes.strip_prefix(TAG).ok_or(SetupError::NotASetup)?;
        let fields = Fields(versioned.strip_prefix(VERSION).ok_or(SetupError::Version)?);
        let header = Header::parse(fields).ok_or(SetupError::Damaged(Section::Header))?;
        let header_bytes = header.to_bytes();
        if !bytes.starts_with(&header_bytes) {
            return Err(SetupError::Damaged(Section::Header));
        }
        let body: u64 = SECTIONS.iter().map(|&section| header.section_bytes(section)).sum();
        let (expected, found) = (header_bytes.len() as u64 + body, source.length());
        if expected != found {
            return Err(SetupError::Length { expected, found });
        }
        Ok(Self { source, header_bytes, header })
    }

    /// The name of the curve it is for.
    pub fn curve(&self) -> &str {
        &self.header.curve
    }

    /// Some records of a section, back to back.
    pub(super) fn read(
        &self,
        section: Section,
        range: Range<usize>,
    ) -> Result<Vec<u8>, SetupError> {
        let (count, size) = self.header.records(section);
        assert!(range.end <= count);
        let before = SECTIONS.iter().take_while(|&&earlier| earlier != section);
        let start: u64 = before.map(|&earlier| self.header.section_bytes(earlier)).sum();
        let mut records = Vec::with_capacity(range.len() * size);
        for block in range.start / BLOCK..range.end.div_ceil(BLOCK) {
            let first = block * BLOCK;
            let within = block as u64 * (BLOCK * size + CHECKSUM) as u64;
            let offset = self.header_bytes.len() as u64 + start + within;
            let length = (count - first).min(BLOCK) * size;
            let bytes = self.source.read(offset, length + CHECKSUM).map_err(SetupError::Read)?;
            let (bytes, stored) = bytes.split_at(length);
            if checksum(&self.header_bytes, offset, bytes) != *stored {
                return Err(SetupError::Damaged(section));
            }
            let (from, to) = (range.start.saturating_sub(first), (range.end - first).min(BLOCK));
            records.extend_from_slice(&bytes[from * size..to * size]);
        }
        Ok(records)
    }
}

/// Writes a setup file. The sections must come in their order.
pub(super) struct Writer<'a> {
    out: &'a mut dyn Write,
    header: &'a Header,
    header_bytes: Vec<u8>,
    offset: u64,
}

impl<'a> Writer<'a> {
    pub(super) fn new(out: &'a mut dyn Write, header: &'a Header) -> Result<Self, SetupError> {
        let header_bytes = header.to_bytes();
        out.write_all(&header_bytes).map_err(SetupError::Write)?;
        Ok(Self { out, header, offset: header_bytes.len() as u64, header_bytes })
    }

    /// Adds records: whole blocks, except at the end of the section.
    pub(super) fn write(&mut self, section: Section, records: &[u8]) -> Result<(), SetupError> {
        for block in records.chunks(BLOCK * self.header.records(section).1) {
            let checksum = checksum(&self.header_bytes, self.offset, block);
            self.out.write_all(block).map_err(SetupError::Write)?;
            self.out.write_all(checksum.as_bytes()).map_err(SetupError::Write)?;
            self.offset += (block.len() + CHECKSUM) as u64;
        }
        Ok(())
    }
}
