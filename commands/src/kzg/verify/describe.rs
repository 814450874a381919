//! What a true proof says, as text and as JSON.

use std::ops::Range;

use serde_json::{Value, json};
use tove_formats::kzg::Token;
use tove_formats::kzg::internal::{Claimed, Proven, scalar_text, spans};
use tove_registry::kzg::file::Selection;

use crate::frame::{count, quote};

/// What the proof `name` has proven about the verifier's tokens.
pub(super) fn proof(name: &str, proven: &Proven, tokens: &[Token]) -> (String, Value) {
    let (lines, mut json) = match proven.claimed() {
        Claimed::File { length, selection } => file(length, selection),
        Claimed::BlobRanges(ranges) => blob(ranges),
        Claimed::Values(openings) => polynomials(&openings),
    };
    json["ok"] = true.into();
    match tokens {
        [token] => json["commitment"] = token.to_string().into(),
        _ => json["commitments"] = tokens.iter().map(Token::to_string).collect(),
    }
    let lines = lines.iter().map(|line| format!("{name} proves {line}"));
    (lines.collect::<Vec<_>>().join("\n"), json)
}

fn file(length: u64, selection: &Selection) -> (Vec<String>, Value) {
    let size = count(length, "byte");
    match selection {
        Selection::Ranges(ranges) => {
            let line = format!("bytes {} of a file of {size}", range_words(ranges));
            (vec![line], json!({ "type": "ranges", "length": length, "ranges": spans(ranges) }))
        }
        Selection::Sample { count: sample, challenge } => {
            let challenge = String::from_utf8_lossy(challenge);
            let (samples, quoted) = (count(*sample, "sample"), quote(&challenge));
            let line = format!("{samples} of a file of {size}, for the challenge {quoted}");
            let json = json!({ "type": "sample", "length": length, "sample": sample, "challenge": challenge });
            (vec![line], json)
        }
    }
}

fn blob(ranges: &[Range<u64>]) -> (Vec<String>, Value) {
    let line = format!("bytes {} of a blob", range_words(ranges));
    (vec![line], json!({ "type": "blob-ranges", "ranges": spans(ranges) }))
}

fn range_words(ranges: &[Range<u64>]) -> String {
    ranges.iter().map(|range| format!("{range:?}")).collect::<Vec<_>>().join(", ")
}

fn polynomials(openings: &[(&[u8], Vec<&[u8]>)]) -> (Vec<String>, Value) {
    let (mut lines, mut entries) = (Vec::new(), Vec::new());
    for (z, values) in openings {
        for (index, value) in values.iter().enumerate() {
            let number = if values.len() > 1 { (index + 1).to_string() } else { String::new() };
            lines.push(format!("f{number}({}) = {}", short(z), short(value)));
        }
        let values: Vec<_> = values.iter().map(|value| scalar_text(value)).collect();
        entries.push(json!({ "z": scalar_text(z), "y": values }));
    }
    let json = match &entries[..] {
        [entry] if lines.len() == 1 => {
            json!({ "type": "point", "z": entry["z"], "y": entry["y"][0] })
        }
        _ => json!({ "type": "points", "openings": entries }),
    };
    (lines, json)
}

/// A scalar in decimal if it is small, or else in hex.
pub(super) fn short(scalar: &[u8]) -> String {
    match scalar.split_last_chunk() {
        Some((high, &low)) if high.iter().all(|&byte| byte == 0) => {
            u64::from_be_bytes(low).to_string()
        }
        _ => scalar_text(scalar),
    }
}
