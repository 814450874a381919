//! The setup files of other programs: Ethereum's, snarkjs, gnark-crypto and EigenDA.
//!
//! This serves `tove kzg setup import` and `export`, and may change in any version.

mod bare;
mod dump;
mod ethereum;
mod export;
mod gnark;
mod ptau;
mod reader;
mod transcript;

use std::io::{self, Read, Write};

use tove_derive::PairingCurve;
use tove_registry::{
    Advance, Calculator, Engine, ForeignSetup, Group, PointEncoding, SPECS, SetupError, SetupInfo,
};

pub use export::{Target, Unfit};
pub use reader::RandomAccess;
use reader::Reader;

use crate::text::{self, HexError, JsonError};

/// How much of a file [`Format::of`] needs.
pub const START_BYTES: usize = 512;

/// Why a file cannot be read as another program's setup.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Error {
    Read(io::Error),
    UnknownFormat,
    /// This build lacks the curve.
    UnknownCurve(&'static str),
    CutShort,
    /// A text is longer than this many bytes.
    TextTooLong(u64),
    /// JSON has more than this many values.
    TooManyValues(usize),
    Json(JsonError),
    /// The point at this line or index is not hex of the right length.
    Hex(String, HexError),
    /// A text goes on at `line`, after the points that its first line promises.
    ExtraLine {
        line: usize,
        promised: usize,
    },
    NoG1Powers,
    LagrangeCount {
        powers: usize,
        lagrange: usize,
    },
    PtauVersion(u64),
    PtauCurve,
    PtauDamaged(&'static str),
    /// A gnark-crypto file stops before the points of G2.
    ProvingKeyOnly,
    GnarkLength {
        found: u64,
        expected: u64,
        powers: u64,
        curve: &'static str,
    },
    /// A gnark-crypto file's proving and verifying keys have different generators.
    GnarkGenerators,
    /// A gnark-crypto file has Lagrange points in place of powers.
    GnarkLagrange,
    /// A file has the points of G2, but not the powers in G1.
    VerifyingKeyOnly,
    /// A dump lacks the marker that follows its verifying key.
    DumpMarker,
    /// A point of a dump's verifying key is not in its group.
    DumpPoint,
    /// A `.ptau` file has only its header and its record of contributions.
    PtauWithoutPoints,
    /// What is wrong with a ceremony's transcript. It may quote a long value.
    Transcript(String),
    /// A file has bare powers in G1, and there is none with those in G2.
    NeedsG2File,
    /// There is such a second file, and the first is not of bare powers.
    NeedlessG2File,
    /// The second file does not start with the generator of G2 on this curve.
    NotG2Powers(&'static str),
    /// The second file ends within a point.
    G2CutShort,
}

type Result<T> = std::result::Result<T, Error>;

/// What a file seems to be, judged by its start.
#[allow(missing_docs)]
pub enum Format {
    Ptau,
    Gnark(gnark::Layout),
    Dump(gnark::Layout),
    Transcript,
    /// Bare powers in G1 on this curve, and the file's length if that is known.
    BareG1(&'static Engine, Option<u64>),
    BareG2,
    /// One of Ethereum's short texts, or no setup at all.
    Other,
}

impl Format {
    /// `length` is the file's length, if that is known.
    pub fn of(start: &[u8], length: Option<u64>) -> Self {
        if start.starts_with(ptau::MAGIC) {
            return Self::Ptau;
        }
        if text::decode(start).is_some_and(|text| transcript::is_start(&text)) {
            return Self::Transcript;
        }
        (gnark::recognise(start, length).map(Self::Gnark))
            .or_else(|| dump::recognise(start).map(Self::Dump))
            .or_else(|| Some(Self::BareG1(bare::curve_of(start, Group::G1)?, length)))
            .or_else(|| bare::curve_of(start, Group::G2).map(|_| Self::BareG2))
            .unwrap_or(Self::Other)
    }

    /// Finds the points of the file. Bare powers in G1 have those in G2 in a second file. With a
    /// `size`, only that many powers will be imported, so the rest may be missing.
    pub fn read(
        self,
        file: &mut dyn RandomAccess,
        g2_file: Option<&mut dyn RandomAccess>,
        size: Option<usize>,
    ) -> Result<Foreign> {
        let reader = &mut Reader(file);
        match (self, g2_file) {
            (Self::BareG1(engine, length), Some(g2)) => {
                bare::read(engine, reader, &mut Reader(g2), length, size)
            }
            (Self::BareG1(..), None) => Err(Error::NeedsG2File),
            (Self::BareG2, _) => Err(Error::VerifyingKeyOnly),
            (_, Some(_)) => Err(Error::NeedlessG2File),
            (Self::Ptau, None) => ptau::read(reader, size.is_some()),
            (Self::Gnark(layout), None) => gnark::read(layout, reader),
            (Self::Dump(layout), None) => dump::read(layout, reader, size),
            (Self::Transcript, None) => transcript::read(reader, size.unwrap_or(0)),
            (Self::Other, None) => ethereum::read(reader),
        }
    }
}

/// Where the points of a setup are. None of them has been checked.
pub struct Foreign {
    /// The format's name, such as "snarkjs .ptau".
    pub format: &'static str,
    /// Its curve.
    pub engine: &'static Engine,
    /// How many powers it has in G1.
    pub available: u64,
    /// Whether a gnark-crypto file's pairing lines are not those of its points. They are not imported.
    pub has_wrong_lines: bool,
    /// The sizes of all the setups in a transcript, of which this is one.
    pub choices: Vec<usize>,
    encoding: PointEncoding,
    g1_powers: Powers,
    g2_powers: Vec<u8>,
    lagrange: Vec<u8>,
}

/// The powers in G1, which may be too many to hold in memory.
enum Powers {
    Decoded(Vec<u8>),
    AtOffset(u64),
}

impl Foreign {
    /// Checks the first `size` powers while writing them as a setup file of ours. After an error, what
    /// was written must be thrown away.
    pub fn import(
        self,
        file: &mut dyn RandomAccess,
        size: usize,
        out: &mut dyn Write,
        advance: Advance,
    ) -> std::result::Result<SetupInfo, SetupError> {
        let mut g1_powers: Box<dyn Read> = match &self.g1_powers {
            Powers::Decoded(points) => Box::new(&points[..]),
            Powers::AtOffset(offset) => Box::new(Reader(file).tail(*offset)),
        };
        let foreign = ForeignSetup {
            encoding: self.encoding,
            size,
            g1_powers: &mut g1_powers,
            g2_powers: &self.g2_powers,
            lagrange: &self.lagrange,
        };
        let kzg = self.engine.kzg.expect("these formats have only pairing curves");
        kzg.import_vartime(foreign, out, advance)
    }
}

/// Whether a file with this start and length is another program's setup.
pub fn is_foreign_setup(start: &[u8], length: u64) -> bool {
    let Some(text) = text::decode(start) else {
        return matches!(
            Format::of(start, Some(length)),
            Format::Ptau | Format::Gnark(_) | Format::Dump(_)
        );
    };
    let lists = ["g1_monomial", "g1_lagrange", "setup_G1", "G1Powers"];
    let words: Vec<_> = text::lines(&text).map(|(_, line)| line).take(3).collect();
    let is_count = |word: &str| word.parse::<u32>().is_ok();
    let is_point = |word: &str| text::hex_of_length(word, 48).is_ok();
    matches!(words[..], [g1, g2, point] if is_count(g1) && is_count(g2) && is_point(point))
        || (text::is_json(&text) && lists.iter().any(|list| text.contains(&format!("\"{list}\""))))
}

fn calculator(engine: &Engine, group: Group) -> Option<&'static dyn Calculator> {
    let mut all = engine.calculators.iter().copied();
    all.find(|calculator| calculator.group() == group && calculator.model() == "weierstrass")
}

fn parameters(curve: &str) -> Option<PairingCurve> {
    SPECS.iter().find(|spec| spec.name == curve)?.pairing()
}

fn engine(curve: &'static str) -> Result<&'static Engine> {
    tove_registry::engine(curve).ok_or(Error::UnknownCurve(curve))
}
