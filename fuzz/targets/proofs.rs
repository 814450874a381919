//! Commitments and proofs. Under a seed's commitment, only that seed's own statements verify.
#![no_main]

use std::sync::LazyLock;

use serde_json::{Value, json};
use tove_commands::fuzzing::{commitments, proof};
use tove_fuzz::*;

const PROOFS: [&str; 9] = [
    "kzg/ranges.json",
    "kzg/sample.json",
    "kzg/two-levels.json",
    "kzg/point.json",
    "kzg/points.json",
    "blobs/range-proof.json",
    "kzg/folder-ranges.json",
    "kzg/folder-empty.json",
    "kzg/folder-sample.json",
];

static PROVEN: LazyLock<Vec<Value>> = LazyLock::new(|| {
    PROOFS
        .iter()
        .flat_map(|name| statements(serde_json::from_slice(&testdata(name)).unwrap()))
        .collect()
});

libfuzzer_sys::fuzz_target!(init: start("proofs", seeds), |bytes: &[u8]| {
    let _ = round_trip(commitments, bytes);
    let Ok(found) = round_trip(proof, bytes) else { return };
    let claimed = statements(serde_json::from_str(&found).unwrap());
    let Some(seed) = PROVEN.iter().find(|seed| token(seed) == token(&claimed[0])) else { return };
    let flags = match &claimed[0] {
        proof if proof["sample"].is_u64() => {
            let (count, challenge) = (&proof["sample"], proof["challenge"].as_str().unwrap());
            vec![format!("--sample={count}"), format!("--challenge={challenge}")]
        }
        _ => Vec::new(),
    };
    let input = path("input").display().to_string();
    let words = ["tove", "-q", "kzg", "verify", token(seed), &input].map(String::from);
    let verifies = tove_commands::run(words.into_iter().chain(flags).map(Into::into)) == 0;
    assert_eq!(verifies, claimed.iter().all(|statement| PROVEN.contains(statement)));
});

/// The openings of a `points` proof stand alone, and may be dropped, repeated or reordered.
fn statements(proof: Value) -> Vec<Value> {
    let Some(openings) = proof["openings"].as_array() else { return vec![proof] };
    let alone = |opening| json!({ "commitments": proof["commitments"], "opening": opening });
    openings.iter().map(alone).collect()
}

fn token(statement: &Value) -> &str {
    statement["commitment"].as_str().or(statement["commitments"][0].as_str()).unwrap()
}

fn seeds() -> Vec<Vec<u8>> {
    let (file, polynomial) = (token(&PROVEN[0]), token(&PROVEN[3]));
    let tokens = [
        format!("{file}  pattern\n"),
        format!("{polynomial}\n{polynomial}:{}\n", "5a".repeat(16)),
        json!({ "commitment": file, "length": 300000 }).to_string(),
        format!("0x01{}", "5a".repeat(31)),
    ];
    PROOFS.map(testdata).into_iter().chain(tokens.map(String::into_bytes)).collect()
}
