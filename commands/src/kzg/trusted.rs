//! The commitments that the user trusts, given as an argument or in a file.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tove_formats::kzg::internal::{MOST_POSITIONS, Trusted};
use tove_formats::kzg::{Subject, Token};

use super::wording::not_a_token;
use crate::frame::{Error, Input, Result, kind, table, text};

/// The most bytes in a file of commitments; JSON from `kzg commit` lists every segment.
const MOST_BYTES: u64 = 64 << 20;

/// Reads tokens between commas, bare hex, or a file that holds either. An argument that looks like a
/// token is never opened as a file, so planting a file of that name achieves nothing.
pub(crate) fn read(argument: &Path) -> Result<Trusted> {
    Ok(read_with_labels(argument)?.0)
}

/// Like [`read`], with the name that `kzg commit` printed beside each token, by the token's text.
pub(super) fn read_with_labels(argument: &Path) -> Result<(Trusted, HashMap<String, String>)> {
    let mut labels = HashMap::new();
    let mut label = |word: &str, name: &str| {
        if let Ok(token) = word.parse::<Token>()
            && labels.len() as u64 <= MOST_POSITIONS
        {
            labels.entry(token.to_string()).or_insert_with(|| name.to_owned());
        }
    };
    let word = argument.to_str().map(text::trim).unwrap_or_default();
    let is_token = matches!(kind::of(word.as_bytes()), Some(kind::Kind::Commitment));
    if argument.as_os_str().is_empty() {
        return Err(not_a_token(""));
    } else if is_token || is_bare(word) || (word.contains(':') && !argument.exists()) {
        return Ok((Trusted::parse(word.split(','))?, labels));
    }
    let mut input = Input::open(argument)?;
    let bytes = input.read_all(MOST_BYTES, "a commitment")?;
    if kind::of(&bytes) == Some(kind::Kind::Proof) {
        return Err(kind::mismatch(input.name(), &bytes, "a commitment")
            .hint("the arguments look swapped: the commitment comes first"));
    }
    let content = text::decode_owned(bytes)
        .map_err(|bytes| kind::mismatch(input.name(), &bytes, "a commitment"))?;
    let wrong = || kind::mismatch(input.name(), content.as_bytes(), "a commitment");
    let given = match kind::of(content.as_bytes()) {
        Some(kind::Kind::Commitment) | None if text::trim(&content).starts_with('{') => {
            let printed = from_json(&content).ok_or_else(wrong)?;
            for Printed { commitment, path, .. } in &printed {
                path.iter().for_each(|path| label(commitment, path));
            }
            Trusted::parse(printed.iter().map(|printed| printed.commitment.as_str()))
        }
        None if text::lines(&content).any(|(_, line)| line.starts_with('{')) => {
            return Err(text::not_json(input.name(), &content, "a commitment"));
        }
        Some(kind::Kind::Commitment) | None if table::rows(&content).next().is_some() => {
            let tokens = table::rows(&content).flat_map(|(_, line)| {
                let named = with_name(line).inspect(|(token, name)| label(token, name));
                words(named.map_or(line, |(token, _)| token))
            });
            Trusted::parse(tokens).inspect(|_| table::warn_of_headings(&content))
        }
        _ => return Err(wrong()),
    };
    Ok((given.map_err(|error| Error::from(error).at(input.name()))?, labels))
}

/// Whether an argument is hex, and too long to be a mistyped name.
pub(super) fn is_bare(word: &str) -> bool {
    text::is_hex(word) && word.len() >= 48
}

/// The token and the name in a line about a file or a folder. Nothing in that name is trusted, though
/// it may look like a token.
fn with_name(line: &str) -> Option<(&str, &str)> {
    let (word, name) = line.split_once([' ', '\t'])?;
    let subject = Subject::named(word.split(':').nth(1)?)?;
    (subject != Subject::Polynomial && !word.contains([',', ';']))
        .then(|| (word, name.trim_start()))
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

/// A line that `kzg commit --json` printed.
#[derive(Deserialize)]
struct Printed {
    commitment: String,
    path: Option<String>,
    proof: Option<IgnoredAny>,
}

/// What `kzg commit --json` printed. A proof also names a commitment, but is refused: checking a proof
/// against its own commitment would show nothing.
fn from_json(content: &str) -> Option<Vec<Printed>> {
    let documents = serde_json::Deserializer::from_str(text::trim(content)).into_iter::<Printed>();
    let unless_proof =
        |found: serde_json::Result<Printed>| found.ok().filter(|found| found.proof.is_none());
    documents.take(MOST_POSITIONS as usize + 1).map(unless_proof).collect()
}
