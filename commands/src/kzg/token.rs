//! A commitment as text: `CURVE:KIND:HEX`, and `:SETUP` unless the setup is the built-in one.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tove_registry::Engine;

use super::blob;
use super::range::MOST_POSITIONS;
use super::setup::{DEFAULT_CURVE, Loaded, fault_words, kzg_of};
use crate::frame::{Error, Input, Result, curve, kind, quote, table, text};

/// The most bytes in a file of commitments; JSON from `kzg commit` lists every segment.
const MOST_BYTES: u64 = 64 << 20;

/// What was committed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    File,
    Polynomial,
}

#[derive(Clone)]
pub(crate) struct Token {
    pub(super) engine: &'static Engine,
    pub(super) subject: Subject,
    pub(super) point: Vec<u8>,
    /// The setup's fingerprint, short or long.
    pub(super) setup: Option<Vec<u8>>,
}

impl Token {
    pub(super) fn new(loaded: &Loaded, subject: Subject, point: &[u8]) -> Self {
        Self { engine: loaded.engine, subject, point: point.into(), setup: loaded.suffix.clone() }
    }

    /// Reads the text, without checking that the point is one.
    pub(super) fn parse(word: &str) -> Result<Self> {
        let word = table::unquote(word);
        let (curve, subject, point, setup) = match *word.split(':').collect::<Vec<_>>() {
            [curve, subject, point] => (curve, subject, point, None),
            [curve, subject, point, setup] => (curve, subject, point, Some(setup)),
            _ => return Err(not_a_token(word)),
        };
        let subject = match subject.to_ascii_lowercase().as_str() {
            "file" => Subject::File,
            "poly" => Subject::Polynomial,
            _ => return Err(not_a_token(word)),
        };
        let engine = curve::find(curve)?;
        let point = text::hex_of_length(point, kzg_of(engine)?.sizes().g1);
        let point = point.map_err(|error| error.at("the commitment"))?;
        let setup = setup.map(fingerprint).transpose();
        let setup = setup.map_err(|error| error.at("the commitment's setup"))?;
        Ok(Self { engine, subject, point, setup })
    }

    /// Refuses a commitment that was made under another setup.
    pub(super) fn check_setup(&self, loaded: &Loaded) -> Result {
        let (ours, name) = (loaded.setup.info().long_fingerprint, &loaded.name);
        let curve = self.engine.name;
        let is_same_secret = match &self.setup {
            Some(theirs) => ours.starts_with(theirs),
            None => {
                loaded.kzg.built_in().is_some_and(|setup| setup.info().long_fingerprint == ours)
            }
        };
        let message = match &self.setup {
            _ if curve != loaded.engine.name => {
                format!("the commitment is on {curve}, and {name} is on {}", loaded.engine.name)
            }
            _ if self.setup.is_some() == loaded.suffix.is_some() && is_same_secret => return Ok(()),
            // A shorter copy of the built-in setup has its fingerprint, and other trees.
            _ if is_same_secret && self.subject == Subject::File => {
                format!("the commitment was made with a setup of another width than {name}")
            }
            _ if is_same_secret => return Ok(()),
            Some(theirs) => {
                let (theirs, found) = (hex::encode(theirs), hex::encode(&ours[..theirs.len()]));
                format!("the commitment was made with the setup {theirs}, and {name} is {found}")
            }
            None => format!("the commitment names no setup, and {name} is not the built-in one"),
        };
        Err(Error::invalid(message).hint("use the setup that the commitment was made with"))
    }

    /// Whether this is the commitment of the blob with a versioned hash.
    pub(super) fn has_hash(&self, hash: [u8; 32]) -> bool {
        self.subject == Subject::Polynomial && blob::hash_of(&self.point) == Some(hash)
    }

    /// Refuses a commitment that is not an element of G1.
    pub(super) fn check_point(&self) -> Result {
        kzg_of(self.engine)?
            .check_point_vartime(&self.point)
            .map_err(|fault| Error::invalid(format!("the commitment {}", fault_words(fault))))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let subject = if self.subject == Subject::File { "file" } else { "poly" };
        write!(f, "{}:{subject}:{}", self.engine.name, hex::encode(&self.point))?;
        self.setup.iter().try_for_each(|setup| write!(f, ":{}", hex::encode(setup)))
    }
}

fn fingerprint(digits: &str) -> Result<Vec<u8>> {
    let bytes = text::hex(digits)?;
    match 2 * bytes.len() {
        32 | 64 => Ok(bytes),
        found => Err(Error::invalid(format!("found {found} hex digits, expected 32 or 64"))),
    }
}

/// Whether an argument is hex, and too long to be a mistyped name.
pub(super) fn is_bare(word: &str) -> bool {
    text::is_hex(word) && word.len() >= 48
}

fn not_a_token(word: &str) -> Error {
    match kind::of(word.as_bytes()) {
        Some(found) => Error::invalid(format!("the commitment given {found}")),
        None => Error::invalid(format!("{} is not a commitment", quote(word))),
    }
    .hint(format!("`tove kzg commit` prints one, such as {DEFAULT_CURVE}:file:HEX"))
}

/// The commitments that a user vouches for.
pub(crate) enum Given {
    /// At least one.
    Tokens(Vec<Token>),
    /// A polynomial's commitment on the setup's curve.
    Bare(Vec<u8>),
    /// A blob's versioned hash. No compressed point starts as one does.
    Hash([u8; 32]),
}

impl Given {
    /// Tokens between commas, bare hex, or a file that holds either. What reads as a token is never
    /// taken for a file's name, so no file can stand in for it.
    pub(crate) fn read(argument: &Path) -> Result<Self> {
        let word = argument.to_str().map(text::trim).unwrap_or_default();
        let is_token = matches!(kind::of(word.as_bytes()), Some(kind::Kind::Commitment));
        if argument.as_os_str().is_empty() {
            return Err(not_a_token(""));
        } else if is_token || is_bare(word) || (word.contains(':') && !argument.exists()) {
            return Self::parse(word.split(','));
        }
        let mut input = Input::open(argument)?;
        let content = input.read_text(MOST_BYTES, "a commitment")?;
        let wrong = || kind::mismatch(input.name(), content.as_bytes(), "a commitment");
        let given = match kind::of(content.as_bytes()) {
            Some(kind::Kind::Proof) => {
                return Err(wrong().hint("the arguments look swapped: the commitment comes first"));
            }
            Some(kind::Kind::Commitment) | None if text::trim(&content).starts_with('{') => {
                let words = from_json(&content).ok_or_else(wrong)?;
                Self::parse(words.iter().map(String::as_str))
            }
            None if text::lines(&content).any(|(_, line)| line.starts_with('{')) => {
                return Err(text::not_json(input.name(), &content, "a commitment"));
            }
            Some(kind::Kind::Commitment) | None if table::rows(&content).next().is_some() => {
                Self::parse(table::rows(&content).flat_map(|(_, line)| words(line)))
                    .inspect(|_| table::warn_of_headings(&content))
            }
            _ => return Err(wrong()),
        };
        given.map_err(|error| error.at(input.name()))
    }

    fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let words: Vec<_> = words.take(MOST_POSITIONS as usize + 1).collect();
        if words.len() as u64 > MOST_POSITIONS {
            return Err(Error::invalid(format!("the limit is {MOST_POSITIONS} commitments")));
        }
        match *words {
            [word] if text::is_hex(word) => text::hex(word)
                .map_err(|error| error.at("the commitment"))
                .map(|bytes| match <[u8; 32]>::try_from(&bytes[..]) {
                    Ok(hash @ [1, ..]) => Self::Hash(hash),
                    _ => Self::Bare(bytes),
                }),
            ref words => {
                words.iter().map(|word| Token::parse(word)).collect::<Result<_>>().map(Self::Tokens)
            }
        }
    }

    /// The first token, if they are tokens.
    pub(super) fn first(&self) -> Option<&Token> {
        match self {
            Self::Tokens(tokens) => tokens.first(),
            Self::Bare(_) | Self::Hash(_) => None,
        }
    }

    /// The versioned hash, if it is one.
    pub(super) fn hash(&self) -> Option<[u8; 32]> {
        if let Self::Hash(hash) = self { Some(*hash) } else { None }
    }

    /// The tokens, each of this setup and a point of G1. Only a versioned hash has none.
    pub(super) fn under(self, loaded: &Loaded) -> Result<Vec<Token>> {
        let tokens = match self {
            Self::Tokens(tokens) => tokens,
            Self::Bare(point) => vec![Token::new(loaded, Subject::Polynomial, &point)],
            Self::Hash(_) => {
                blob::check_ceremony(loaded, "a versioned hash").map(|()| Vec::new())?
            }
        };
        for token in &tokens {
            token.check_setup(loaded)?;
            token.check_point()?;
        }
        Ok(tokens)
    }
}

/// The commitments of a line: its first cell, and those after it that are tokens too. The rest is a
/// label, such as the name that `kzg commit` prints.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut cells = line.split([',', ';', ' ', '\t']).map(table::unquote);
    let first = cells.next().unwrap_or_default();
    let is_first_bare = is_bare(first);
    let is_another = move |cell: &&str| match cell.split(':').nth(1) {
        Some(subject) => ["file", "poly"].iter().any(|known| subject.eq_ignore_ascii_case(known)),
        None => is_first_bare && is_bare(cell),
    };
    [first].into_iter().chain(cells.filter(is_another))
}

/// The tokens in what `kzg commit --json` printed. A proof's word is never taken.
fn from_json(content: &str) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct Printed {
        commitment: String,
        proof: Option<IgnoredAny>,
    }
    let documents = serde_json::Deserializer::from_str(text::trim(content)).into_iter::<Printed>();
    let token = |found: serde_json::Result<Printed>| {
        found.ok().filter(|found| found.proof.is_none()).map(|found| found.commitment)
    };
    documents.take(MOST_POSITIONS as usize + 1).map(token).collect()
}
