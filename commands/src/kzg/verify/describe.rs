//! What a true proof says, as text and as JSON.

use std::ops::Range;

use serde_json::{Value, json};
use tove_formats::kzg::Token;
use tove_formats::kzg::internal::{Claimed, EntryKind, FolderProof, Proven, scalar_text, spans};
use tove_registry::kzg::file::Selection;

use crate::frame::{count, escape, put_path, quote, show_bytes};
use crate::kzg::folder::{as_path, noun};

/// What the proof `name` has proven about the verifier's tokens. `label` is the name beside its token
/// in a list.
pub(super) fn proof(
    name: &str,
    proven: &Proven,
    tokens: &[Token],
    label: Option<&String>,
) -> (String, Value) {
    let (lines, mut json) = match proven.claimed() {
        Claimed::File { length, selection } => file(length, selection),
        Claimed::Folder(proof) => folder(proof),
        Claimed::BlobRanges(ranges) => blob(ranges),
        Claimed::Values(openings) => polynomials(&openings),
    };
    json["ok"] = true.into();
    match tokens {
        [token] => json["commitment"] = token.to_string().into(),
        _ => json["commitments"] = tokens.iter().map(Token::to_string).collect(),
    }
    label.into_iter().for_each(|label| json["label"] = label.as_str().into());
    let listed = label.map(|label| format!(", listed as {}", escape(label))).unwrap_or_default();
    let lines = lines.iter().map(|line| format!("{name} proves {line}{listed}"));
    (lines.collect::<Vec<_>>().join("\n"), json)
}

fn file(length: u64, selection: &Selection) -> (Vec<String>, Value) {
    let size = count(length, "byte");
    match selection {
        Selection::Ranges(ranges) => {
            let line = format!("bytes {} of a file of {size}", range_words(ranges));
            (vec![line], json!({ "type": "ranges", "length": length, "ranges": spans(ranges) }))
        }
        Selection::Sample { count, challenge } => {
            let (line, mut json) =
                sample("sample", *count, challenge, &format!("a file of {size}"));
            json.as_object_mut().map(|all| all.shift_insert(1, "length".into(), length.into()));
            (vec![line], json)
        }
    }
}

fn folder(proof: &FolderProof) -> (Vec<String>, Value) {
    let FolderProof { count: entries, total, .. } = *proof;
    let whole = format!("a folder of {} and {}", count(entries, "entry"), count(total, "byte"));
    let (line, mut json) = match &proof.bytes.selection {
        Selection::Ranges(ranges) => {
            let entry = &proof.entries[0].entry;
            let (path, kind, length) = (show_bytes(&entry.path), entry.kind, entry.length);
            let what = match kind {
                EntryKind::Directory => format!("that {path} is {}", noun(kind)),
                _ => format!(
                    "bytes {} of {path}, {} of {},",
                    range_words(ranges),
                    noun(kind),
                    count(length, "byte")
                ),
            };
            let mut json = json!({ "type": "folder-ranges", "kind": kind, "length": length, "ranges": spans(ranges) });
            put_path(&mut json, "entry", &as_path(&entry.path));
            (format!("{what} in {whole}"), json)
        }
        Selection::Sample { count, challenge } => {
            sample("folder-sample", *count, challenge, &whole)
        }
    };
    (json["count"], json["total"]) = (entries.into(), total.into());
    (vec![line], json)
}

fn sample(kind: &str, sample: u64, challenge: &[u8], whole: &str) -> (String, Value) {
    let challenge = String::from_utf8_lossy(challenge);
    let (samples, quoted) = (count(sample, "sample"), quote(&challenge));
    let line = format!("{samples} of {whole}, for the challenge {quoted}");
    (line, json!({ "type": kind, "sample": sample, "challenge": challenge }))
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
