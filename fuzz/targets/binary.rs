//! Binary proofs. Each has one form and says what its JSON says, and only the seeds' statements verify.
#![no_main]

use std::sync::LazyLock;

use tove_formats::kzg::internal::{Statement, verify_all};
use tove_formats::kzg::{Proof, Setup};
use tove_fuzz::*;
use tove_registry::kzg::file::Selection;

static SETUP: LazyLock<Setup> = LazyLock::new(|| Setup::ethereum().unwrap());

/// Proofs of bytes, with the commitments that they are true for.
static PROVEN: LazyLock<Vec<(Vec<u8>, Proof)>> = LazyLock::new(|| {
    let names =
        ["ranges", "sample", "two-levels", "folder-ranges", "folder-empty", "folder-sample"];
    let names = names.map(|name| format!("kzg/{name}.json"));
    let read = |name: &String| {
        let proof = Proof::from_json(str::from_utf8(&testdata(name)).unwrap(), &SETUP).unwrap();
        (binary(&proof), proof)
    };
    names.iter().chain([&"blobs/range-proof.json".into()]).map(read).collect()
});

libfuzzer_sys::fuzz_target!(init: start("binary", seeds), |bytes: &[u8]| {
    let Ok(proof) = Proof::from_binary(bytes.to_vec(), &SETUP) else { return };
    assert_eq!(binary(&proof), bytes);
    let json = proof.to_json();
    assert_eq!(binary(&Proof::from_json(&json, &SETUP).unwrap()), bytes);

    let named = proof.tokens()[0].identity();
    let Some((_, seed)) = PROVEN.iter().find(|(_, seed)| seed.tokens()[0].identity() == named) else {
        return;
    };
    let fields: serde_json::Value = serde_json::from_str(&json).unwrap();
    let sample = fields["sample"].as_u64().zip(fields["challenge"].as_str());
    let sample = sample.map(|(count, text)| Selection::Sample { count, challenge: text.into() });
    let statement = Statement::new(proof, seed.tokens(), sample.as_ref(), &SETUP);
    let verifies = statement.is_ok_and(|statement| verify_all(vec![statement], &SETUP)[0].is_ok());
    assert_eq!(verifies, PROVEN.iter().any(|(proven, _)| proven == bytes));
});

fn binary(proof: &Proof) -> Vec<u8> {
    let mut bytes = Vec::new();
    proof.write_binary(&mut bytes).unwrap();
    bytes
}

fn seeds() -> Vec<Vec<u8>> {
    PROVEN.iter().map(|(bytes, _)| bytes.clone()).chain([testdata("kzg/points.proof")]).collect()
}
