//! Lists of public keys: one on each line, perhaps with a label after it.

use tove_registry::parallel;

use super::conditions::Conditions;
use super::error::{KeyError, KeyFlaw};
use super::public::PublicKey;
use super::scheme::Scheme;
use crate::kind::{self, Kind, SECRET_DIGITS};
use crate::text::{self, table};

/// Checking a key takes a square root or more, so the threads share the lines in tasks of this many.
const LINES_PER_TASK: usize = 32;
/// A bad line ends the work after at most this many more.
const LINES_AT_ONCE: usize = 1024;

/// A public key that a verifier trusts, with what its list says about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrustedKey {
    /// The key itself.
    pub key: PublicKey,
    /// The words after it on its line, such as its owner's name.
    pub label: Option<String>,
    /// Whether it might be an exported secret that was given by mistake, as bare hex might.
    #[doc(hidden)]
    pub may_be_secret: bool,
    #[doc(hidden)]
    pub conditions: Conditions,
}

impl TrustedKey {
    /// Reads the bytes of a `.pub` file, which has one key or several.
    ///
    /// A [`Verifier`](crate::signing::Verifier) enforces the dates and namespaces that it gives them.
    pub fn parse_list(file: &[u8]) -> Result<Vec<Self>, KeyError> {
        let text = text::decode(file).ok_or(KeyError::OtherKind)?;
        parse_keys(&zeroize::Zeroizing::new(text), None)
    }
}

impl From<PublicKey> for TrustedKey {
    fn from(key: PublicKey) -> Self {
        Self { key, label: None, may_be_secret: false, conditions: Conditions::default() }
    }
}

/// The keys of a text. Those in bare hex are on the curve `bare`.
pub fn parse_keys(text: &str, bare: Option<Scheme>) -> Result<Vec<TrustedKey>, KeyError> {
    #[cfg(feature = "foreign")]
    if super::foreign::is_foreign_list(text) {
        return super::foreign::parse_list(text, bare);
    }
    let is_other = kind::of(text.as_bytes()).is_some_and(|found| found != Kind::PublicKey);
    if is_other || !table::rows(text).any(|(_, line)| has_key(line)) {
        return Err(KeyError::OtherKind);
    }
    let parse = |&(number, line): &(usize, &str)| {
        parse_line(line, bare).map_err(|error| error.on_line(number))
    };
    let (mut rows, mut keys) = (table::rows(text).peekable(), Vec::new());
    while rows.peek().is_some() {
        let lines: Vec<_> = rows.by_ref().take(LINES_AT_ONCE).collect();
        let tasks: Vec<_> = lines.chunks(LINES_PER_TASK).collect();
        let parse_task = |task: usize| tasks[task].iter().map(parse).collect::<Result<Vec<_>, _>>();
        for parsed in parallel::map(tasks.len(), parse_task) {
            keys.extend(parsed?);
        }
    }
    Ok(keys)
}

pub(super) fn parse_line(line: &str, bare: Option<Scheme>) -> Result<TrustedKey, KeyError> {
    let (word, label) = split_label(line);
    // A second key must not pass for a label: a public one would be ignored, and a secret one shown.
    if label.is_some_and(has_long_hex) {
        return Err(
            if looks_like_key(line) { KeyFlaw::TwoKeys } else { KeyFlaw::LabelFirst }.into()
        );
    }
    let key = PublicKey::parse(&word, bare)?;
    let mut conditions = Conditions::default();
    // On the other curves a label is free text, and lists that rely on that must keep working.
    let is_strict = key.scheme.signing.outside().is_some();
    let label = conditions.take_from(label.unwrap_or_default(), is_strict)?;
    Ok(TrustedKey { key, label, may_be_secret: !word.contains(':'), conditions })
}

/// Whether a character ends a word or a spreadsheet's cell.
pub(super) fn is_break(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '“' | '”')
}

/// A line's key, without any space after its curve, and the words that follow it.
fn split_label(line: &str) -> (String, Option<&str>) {
    let line = text::unquote(line).trim_start_matches(is_break);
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

/// Whether a line has a key, though perhaps not at its start.
fn has_key(line: &str) -> bool {
    let is_key =
        |word: &str| has_long_hex(word) && kind::of(word.as_bytes()) == Some(Kind::PublicKey);
    looks_like_key(line) || line.split(is_break).any(is_key)
}

/// Whether a key of any tool stands anywhere in a text, even joined to the word before it.
pub fn holds_key(text: &str) -> bool {
    // How the keys of SSH, minisign, age and PEM start, and the fewest digits that they have.
    const STARTS: [(&str, usize); 4] = [("AAAA", 68), ("RW", 56), ("age1", 62), ("MCow", 59)];
    let is_key = |run: &str| {
        STARTS
            .iter()
            .any(|&(start, least)| run.find(start).is_some_and(|at| run.len() - at >= least))
    };
    has_long_hex(text)
        || text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/')).any(is_key)
}

fn has_long_hex(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_hexdigit()).any(|digits| digits.len() >= SECRET_DIGITS)
}

/// Whether a line starts with what is meant to be a public key, valid or not.
pub fn looks_like_key(line: &str) -> bool {
    let is_long_hex = |digits: &str| digits.len() >= 40 && text::is_hex(digits);
    let (word, _) = split_label(line);
    let mut parts = word.split(':');
    match (parts.next().unwrap_or_default(), parts.next()) {
        (digits, None) => is_long_hex(digits),
        (name, Some(digits)) => {
            kind::is_curve(name) || (!name.contains('/') && is_long_hex(digits))
        }
    }
}
