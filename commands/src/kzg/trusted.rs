//! The commitments that the user trusts, given as an argument or in a file.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tove_formats::kzg::Subject;
use tove_formats::kzg::internal::{MOST_POSITIONS, Trusted};

use super::wording::not_a_token;
use crate::frame::{Error, Input, Result, kind, table, text};

/// The most bytes in a file of commitments; JSON from `kzg commit` lists every segment.
const MOST_BYTES: u64 = 64 << 20;

/// Reads tokens between commas, bare hex, or a file that holds either. An argument that looks like a
/// token is never opened as a file, so planting a file of that name achieves nothing.
pub(crate) fn read(argument: &Path) -> Result<Trusted> {
    let word = argument.to_str().map(text::trim).unwrap_or_default();
    let is_token = matches!(kind::of(word.as_bytes()), Some(kind::Kind::Commitment));
    if argument.as_os_str().is_empty() {
        return Err(not_a_token(""));
    } else if is_token || is_bare(word) || (word.contains(':') && !argument.exists()) {
        return Ok(Trusted::parse(word.split(','))?);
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
            Trusted::parse(words.iter().map(String::as_str))
        }
        None if text::lines(&content).any(|(_, line)| line.starts_with('{')) => {
            return Err(text::not_json(input.name(), &content, "a commitment"));
        }
        Some(kind::Kind::Commitment) | None if table::rows(&content).next().is_some() => {
            Trusted::parse(table::rows(&content).flat_map(|(_, line)| words(line)))
                .inspect(|_| table::warn_of_headings(&content))
        }
        _ => return Err(wrong()),
    };
    given.map_err(|error| Error::from(error).at(input.name()))
}

/// Whether an argument is hex, and too long to be a mistyped name.
pub(super) fn is_bare(word: &str) -> bool {
    text::is_hex(word) && word.len() >= 48
}

/// The commitments of a line: its first cell, and those after it that are tokens too. The rest is a
/// label, such as the name that `kzg commit` prints.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut cells = line.split([',', ';', ' ', '\t']).map(table::unquote);
    let first = cells.next().unwrap_or_default();
    let is_first_bare = is_bare(first);
    let is_another = move |cell: &&str| match cell.split(':').nth(1) {
        Some(subject) => Subject::named(subject).is_some(),
        None => is_first_bare && is_bare(cell),
    };
    [first].into_iter().chain(cells.filter(is_another))
}

/// The tokens in what `kzg commit --json` printed. A proof also names a commitment, but is refused:
/// checking a proof against its own commitment would show nothing.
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
