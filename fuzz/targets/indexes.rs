//! Indexes and shares, with their checksum put right. Each has one stored form, and whatever `open`
//! proves with one is what the file holds.
#![no_main]

use tove_fuzz::*;
use tove_registry::kzg::file::{Index, Share};

const SETUP: &str = "--setup @setup";

libfuzzer_sys::fuzz_target!(init: start("indexes", seeds), |body: &[u8]| {
    is_usable(&[body, blake3::hash(body).as_bytes()].concat());
});

/// Whether it serves `open` or `merge`.
fn is_usable(bytes: &[u8]) -> bool {
    write("input", bytes);
    if let Ok(index) = Index::from_bytes(bytes)
        && index.curve() == "bls12-381"
    {
        assert_eq!(index.to_bytes(), bytes);
        assert_eq!(index.leaves().count() as u64, index.shape().segments());
        if tove(&format!("kzg open @file --index @input --range 490..500 {SETUP} -o @proof")) {
            let proof: serde_json::Value = serde_json::from_slice(&read("proof")).unwrap();
            assert_eq!(proof["data"], hex::encode(&read("file")[15 * 31..17 * 31]));
            return true;
        }
    } else if let Ok(share) = Share::from_bytes(bytes)
        && share.curve() == "bls12-381"
    {
        assert_eq!(share.to_bytes(), bytes);
        if tove(&format!("kzg merge @input @share {SETUP} --index @merged")) {
            Index::from_bytes(&read("merged")).unwrap();
            return true;
        }
    }
    false
}

fn seeds() -> Vec<Vec<u8>> {
    write("setup", made_by("kzg setup new -c bls12-381 --size 16 --insecure-tau 42 -o @made"));
    write("file", (0..16 * 16 * 31).map(|at| (at % 251) as u8).collect::<Vec<_>>());
    let commit = |flags| made_by(&format!("kzg commit @file {SETUP} --index @made{flags}"));
    write("share", commit(" --part 2/2"));
    let stored = ["kzg/pattern.kzg", "kzg/pattern.share"].map(testdata);
    let made = ["", " --part 1/2", " --part 3/16"].map(commit);
    assert!(is_usable(&made[0]) && is_usable(&made[1]));
    let all = made.into_iter().chain(stored);
    all.map(|bytes| bytes[..bytes.len() - 32].to_vec()).collect()
}
