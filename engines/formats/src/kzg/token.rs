//! A commitment as text: `CURVE:KIND:HEX`, and `:SETUP` unless the setup is the built-in one.

use std::fmt;
use std::str::FromStr;

use tove_registry::Engine;
use tove_registry::kzg::file::internal::Fields;

use super::binary::put_counted;
use super::error::{Malformed, WrongSetup};
use super::setup::{engine_named, kzg_of};
use super::{Error, Result, Setup};
use crate::text;

/// What was committed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// A file of any length.
    File,
    /// A polynomial, such as an Ethereum blob.
    Polynomial,
    /// A folder, with all that it holds.
    Folder,
}

impl Subject {
    /// The subject that a token names by this word, in any case.
    #[doc(hidden)]
    pub fn named(word: &str) -> Option<Self> {
        [Self::File, Self::Polynomial, Self::Folder]
            .into_iter()
            .find(|known| word.eq_ignore_ascii_case(known.word()))
    }

    fn word(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Polynomial => "poly",
            Self::Folder => "dir",
        }
    }
}

/// A commitment, as `tove kzg commit` prints it: `bls12-381:file:` and a point in hex, for example.
///
/// Read one with [`str::parse`], and write one with [`Display`](fmt::Display).
#[derive(Clone)]
pub struct Token {
    pub(super) engine: &'static Engine,
    pub(super) subject: Subject,
    pub(super) point: Vec<u8>,
    /// The setup's fingerprint, short or long.
    setup: Option<Vec<u8>>,
}

impl Token {
    /// The name of its curve, such as `bls12-381`.
    pub fn curve(&self) -> &'static str {
        self.engine.name
    }

    /// What it commits to.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    #[doc(hidden)]
    pub fn new(setup: &Setup, subject: Subject, point: &[u8]) -> Self {
        Self { engine: setup.engine(), subject, point: point.into(), setup: setup.suffix.clone() }
    }

    /// What two tokens for one commitment have in common, however they name their setup.
    #[doc(hidden)]
    pub fn identity(&self) -> (&'static str, &[u8]) {
        (self.subject.word(), &self.point)
    }

    /// Appends its form in a binary proof, where the proof's type gives the subject.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        put_counted(bytes, self.curve().as_bytes());
        put_counted(bytes, self.setup.as_deref().unwrap_or_default());
        bytes.extend(&self.point);
    }

    pub(super) fn read(fields: &mut Fields, subject: Subject) -> Result<Self> {
        let name = fields.counted().and_then(|name| str::from_utf8(name).ok());
        let name = name.filter(|name| name.len() <= 16).ok_or(Malformed::Binary)?;
        let engine = engine_named(name)?;
        let size = kzg_of(engine)?.sizes().g1;
        let setup = fields.counted().filter(|setup| matches!(setup.len(), 0 | 16 | 32));
        let rest = setup.zip(fields.records(1, size)).filter(|_| name == engine.name);
        let (setup, point) = rest.ok_or(Malformed::Binary)?;
        let setup = (!setup.is_empty()).then(|| setup.to_vec());
        Ok(Self { engine, subject, point: point.to_vec(), setup })
    }

    /// Refuses a commitment that was made under another setup.
    pub(super) fn check_setup(&self, setup: &Setup) -> Result {
        let ours = setup.info().long_fingerprint;
        let is_same_secret = match &self.setup {
            Some(theirs) => ours.starts_with(theirs),
            None => setup
                .kzg()
                .built_in()
                .is_some_and(|built_in| built_in.info().long_fingerprint == ours),
        };
        Err(Error::WrongSetup(match &self.setup {
            _ if self.curve() != setup.curve() => WrongSetup::TokenCurve(self.curve()),
            _ if self.setup.is_some() == setup.suffix.is_some() && is_same_secret => return Ok(()),
            // A shorter copy of the built-in setup has the same secret, but gives a file another tree.
            _ if is_same_secret && self.subject != Subject::Polynomial => WrongSetup::TokenWidth,
            _ if is_same_secret => return Ok(()),
            Some(theirs) => WrongSetup::TokenFingerprint(theirs.clone()),
            None => WrongSetup::TokenBuiltIn,
        }))
    }

    /// Refuses a commitment of another setup, or one that is not an element of G1.
    pub(super) fn check(&self, setup: &Setup) -> Result {
        self.check_setup(setup)?;
        Ok(setup.kzg().check_point_vartime(&self.point).map_err(Malformed::Token)?)
    }
}

/// Reads the text. Whether the hex is a point of the curve is checked when the token is used.
impl FromStr for Token {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let word = text::unquote(word);
        let not_a_token = || Malformed::NotAToken(word.into());
        let (curve, subject, point, setup) = match *word.split(':').collect::<Vec<_>>() {
            [curve, subject, point] => (curve, subject, point, None),
            [curve, subject, point, setup] => (curve, subject, point, Some(setup)),
            _ => return Err(not_a_token().into()),
        };
        let subject = Subject::named(subject).ok_or_else(not_a_token)?;
        let engine = engine_named(curve)?;
        let point = text::hex_of_length(point, kzg_of(engine)?.sizes().g1);
        let point = point.map_err(|error| Malformed::Hex("the commitment", error))?;
        Ok(Self { engine, subject, point, setup: setup.map(fingerprint).transpose()? })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.curve(), self.subject.word(), hex::encode(&self.point))?;
        self.setup.iter().try_for_each(|setup| write!(f, ":{}", hex::encode(setup)))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Token({self})")
    }
}

fn fingerprint(digits: &str) -> Result<Vec<u8>> {
    let bytes =
        text::hex(digits).map_err(|error| Malformed::Hex("the commitment's setup", error))?;
    match 2 * bytes.len() {
        32 | 64 => Ok(bytes),
        found => Err(Malformed::Fingerprint(found).into()),
    }
}
