//! Public keys: `CURVE:HEX` or `CURVE:HEX:POP`, as arguments and in files.

use std::fmt;
use std::path::Path;

use rayon::prelude::*;

use super::Scheme;
use crate::frame::kind::{self, Kind};
use crate::frame::{Error, Input, Result, curve, escape, redact, show, table, text, threads};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// Checking a key takes a square root or more, so all cores share the lines, unless they are few.
const FEW_LINES: usize = 32;
const LINES_AT_ONCE: usize = 1024;

/// A key that has been checked to be a group element.
#[derive(Clone)]
pub(crate) struct PublicKey {
    pub(crate) scheme: Scheme,
    pub(crate) bytes: Vec<u8>,
    /// A BLS proof of possession, not yet verified.
    pub(crate) possession: Option<Vec<u8>>,
}

/// A key that the user gave.
#[derive(Clone)]
pub(crate) struct GivenKey {
    pub(crate) key: PublicKey,
    /// The words after it in its file, or else the file's name.
    pub(crate) label: Option<String>,
    /// Whether it may be an exported secret, given by mistake: it is bare hex, or it was typed and
    /// is as long as one.
    may_be_secret: bool,
}

impl PublicKey {
    /// Parses a key, or bare hex on the curve `bare`.
    pub(super) fn parse(word: &str, bare: Option<Scheme>) -> Result<Self> {
        let (scheme, digits, proof) = match word.split(':').collect::<Vec<_>>()[..] {
            [word] if bare.is_none() && !text::is_hex(word) => {
                return Err(Error::invalid("this is not a public key").hint("a key is CURVE:HEX"));
            }
            [digits] => {
                let unknown = Error::invalid("bare hex does not say which curve the key is on")
                    .hint("give -c CURVE, or write the key as CURVE:HEX");
                (bare.ok_or(unknown)?, digits, None)
            }
            [curve, digits] => (Scheme::named(curve)?, digits, None),
            [curve, digits, proof] => (Scheme::named(curve)?, digits, Some(proof)),
            _ => return Err(Error::invalid("a public key is CURVE:HEX or CURVE:HEX:PROOF")),
        };
        let (name, sizes) = (scheme.name, scheme.signing.sizes());
        let invalid = format!("this is not a {name} public key");
        let bytes =
            text::hex_of_length(digits, sizes.public_key).map_err(|error| error.at(&invalid))?;
        scheme.signing.check_public_key_vartime(&bytes).map_err(|_| {
            Error::invalid("it encodes no element of the group, or the neutral one").at(&invalid)
        })?;
        if proof.is_some() && scheme.signing.aggregation().is_none() {
            return Err(Error::invalid("a third part follows it").at(&invalid));
        }
        let possession = proof
            .map(|proof| text::hex_of_length(proof, sizes.signature))
            .transpose()
            .map_err(|error| error.at("the proof of possession"))?;
        Ok(Self { scheme, bytes, possession })
    }

    /// What makes two keys the same, whatever their proofs.
    pub(crate) fn identity(&self) -> (&'static str, &[u8]) {
        (self.scheme.name, &self.bytes)
    }

    /// The key with its proof of possession, if it has one.
    pub(crate) fn in_full(&self) -> String {
        match &self.possession {
            Some(proof) => format!("{self}:{}", hex::encode(proof)),
            None => self.to_string(),
        }
    }

    /// Whether its proof of possession holds, if it has one.
    pub(crate) fn is_possessed(&self) -> Option<bool> {
        let (aggregation, proof) =
            self.scheme.signing.aggregation().zip(self.possession.as_ref())?;
        Some(aggregation.verify_possession_vartime(&self.bytes, proof) == Ok(true))
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.scheme.name, hex::encode(&self.bytes))
    }
}

impl GivenKey {
    /// The key and its label, once a signature has shown that it really is a public key.
    pub(crate) fn as_signer(&self) -> String {
        self.labelled(&self.key)
    }

    fn labelled(&self, key: impl fmt::Display) -> String {
        match &self.label {
            Some(label) => format!("{key} ({})", escape(label)),
            None => key.to_string(),
        }
    }
}

/// The key and its label, for an error, which must not repeat a secret.
impl fmt::Display for GivenKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hidden = || self.labelled(format!("a {} key given as hex", self.key.scheme.name));
        f.write_str(&if self.may_be_secret { hidden() } else { self.as_signer() })
    }
}

/// The keys that an argument stands for: itself, or else those in the file of that name.
///
/// What looks like a key is never taken for a file, which a download could have put there.
pub(crate) fn read_public_keys(argument: &Path, bare: Option<Scheme>) -> Result<Vec<GivenKey>> {
    let word = argument.to_str().map(text::trim).unwrap_or_default();
    if kind::of(word.as_bytes()) == Some(Kind::SecretKey) && !argument.exists() {
        return Err(kind::mismatch("the argument", word.as_bytes(), "a public key"));
    }
    if looks_like_key(word) {
        return parse_keys(word, None, bare);
    }
    let (name, what) = (show(argument), "a public key");
    let text = zeroize::Zeroizing::new(Input::open(argument)?.read_text(MAX_FILE_BYTES, what)?);
    if kind::of(text.as_bytes()) == Some(Kind::SecretKey) {
        return Err(kind::mismatch(&name, text.as_bytes(), what)
            .hint(format!("`tove key public {name}` prints its public key")));
    }
    parse_keys(&text, Some(&name), bare)
}

/// The keys of a text, one on each line. `file` is its name, unless it is an argument.
pub(super) fn parse_keys(
    text: &str,
    file: Option<&str>,
    bare: Option<Scheme>,
) -> Result<Vec<GivenKey>> {
    let is_other = kind::of(text.as_bytes()).is_some_and(|found| found != Kind::PublicKey);
    if is_other || !table::rows(text).any(|(_, line)| has_key(line)) {
        let name = file.unwrap_or("the argument");
        return Err(kind::mismatch(name, text.as_bytes(), "a public key"));
    }
    let parse = |(number, line)| {
        parse_line(line, file, bare).map_err(|error| match file {
            Some(file) => error.at(format_args!("{file}, line {number}")),
            None => error,
        })
    };
    let (mut rows, mut keys) = (table::rows(text).peekable(), Vec::new());
    while rows.peek().is_some() {
        let some: Vec<_> = rows.by_ref().take(LINES_AT_ONCE).collect();
        let parsed: Vec<_> = match some.len() {
            ..FEW_LINES => some.into_iter().map(parse).collect(),
            _ => threads::over(some).map(parse).collect(),
        };
        parsed.into_iter().try_for_each(|key| key.map(|key| keys.push(key)))?;
    }
    table::warn_of_headings(text);
    Ok(keys)
}

fn parse_line(line: &str, file: Option<&str>, bare: Option<Scheme>) -> Result<GivenKey> {
    let (word, label) = split_label(line);
    if label.is_some_and(holds_key) {
        return Err(if looks_like_key(line) {
            Error::invalid("another key follows this one").hint("give each key its own line or -p")
        } else {
            Error::invalid("the key must come first, and its label after it")
        });
    }
    let key = PublicKey::parse(&word, bare)?;
    let is_like_secret = key.bytes.len() == key.scheme.signing.sizes().secret_key;
    let may_be_secret = !word.contains(':') || (file.is_none() && is_like_secret);
    Ok(GivenKey { key, label: label.or(file).map(str::to_owned), may_be_secret })
}

/// Whether a character ends a word or a spreadsheet's cell.
fn is_break(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '“' | '”')
}

/// A line's key, closed up if a space follows the curve, and the words after it.
fn split_label(line: &str) -> (String, Option<&str>) {
    let line = table::unquote(line).trim_start_matches(is_break);
    let (curve, rest) = match line.split_once(':') {
        Some((curve, rest)) if !curve.trim().contains(is_break) => {
            (format!("{}:", curve.trim()), rest.trim_start())
        }
        _ => (String::new(), line),
    };
    let (digits, label) = rest.split_once(is_break).unwrap_or((rest, ""));
    let label = label.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
    (curve + digits, Some(label).filter(|label| !label.is_empty()))
}

/// Whether a line has a key, though perhaps not first.
fn has_key(line: &str) -> bool {
    let is_key = |word: &str| holds_key(word) && kind::of(word.as_bytes()) == Some(Kind::PublicKey);
    looks_like_key(line) || line.split(is_break).any(is_key)
}

/// A second key must not pass for a label, to be dropped if it is public or shown if it is secret.
fn holds_key(label: &str) -> bool {
    redact(label) != label
}

fn looks_like_key(line: &str) -> bool {
    let is_long_hex = |digits: &str| digits.len() >= 40 && text::is_hex(digits);
    let (word, _) = split_label(line);
    let mut parts = word.split(':');
    match (parts.next().unwrap_or_default(), parts.next()) {
        (digits, None) => is_long_hex(digits),
        (name, Some(digits)) => {
            curve::find(name).is_ok() || (!name.contains('/') && is_long_hex(digits))
        }
    }
}
