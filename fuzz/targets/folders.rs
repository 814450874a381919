//! Folders' indexes and shares, with their checksum put right, and journals. Each index and share has
//! one stored form, and whatever `open` proves with one is what the folder holds.
#![no_main]

use tove_formats::kzg::Setup;
use tove_formats::kzg::internal::{FolderIndex, FolderShare, Known};
use tove_fuzz::*;

const SETUP: &str = "--setup @setup";

libfuzzer_sys::fuzz_target!(init: start("folders", seeds), |body: &[u8]| {
    let bytes = [body, blake3::hash(body).as_bytes()].concat();
    is_usable(&bytes);
    let (setup, mut known) = (Setup::ethereum().unwrap(), Known::default());
    let _ = known.add_index(&bytes, &setup);
    let kept = known.add_journal(body, &setup).unwrap();
    let pinned = testdata("kzg/pattern.journal");
    assert!(kept.chunks(88).all(|record| pinned.ends_with(record)));
});

/// Whether it serves `open` or `merge`.
fn is_usable(bytes: &[u8]) -> bool {
    write("input", bytes);
    if let Ok(index) = FolderIndex::from_bytes(bytes)
        && index.curve() == "bls12-381"
    {
        assert_eq!(index.to_bytes(), bytes);
        tove("kzg check @d --index @input");
        tove(&format!("kzg open @d --index @input --sample 2 --challenge x {SETUP} -o @proof"));
        if tove(&format!("kzg open @d --index @input --path sub/f {SETUP} -o @proof")) {
            let proof: serde_json::Value = serde_json::from_slice(&read("proof")).unwrap();
            assert_eq!(proof["data"], hex::encode(read("d/sub/f")));
            return true;
        }
    } else if let Ok(share) = FolderShare::from_bytes(bytes)
        && share.curve() == "bls12-381"
    {
        assert_eq!(share.to_bytes(), bytes);
        tove(&format!("kzg merge @input {SETUP}"));
        if tove(&format!("kzg merge @input @share {SETUP} --index @merged")) {
            FolderIndex::from_bytes(&read("merged")).unwrap();
            return true;
        }
    }
    false
}

fn seeds() -> Vec<Vec<u8>> {
    write("setup", made_by("kzg setup new -c bls12-381 --size 16 --insecure-tau 42 -o @made"));
    std::fs::create_dir_all(path("d/sub")).unwrap();
    write("d/sub/f", (0..1000).map(|at| (at % 251) as u8).collect::<Vec<_>>());
    write("d/a", "a");
    write("d/nothing", "");
    let commit = |flags| made_by(&format!("kzg commit @d {SETUP} --index @made{flags}"));
    write("share", commit(" --part 2/2"));
    let made = ["", " --part 1/2", " --part 1/1"].map(commit);
    assert!(is_usable(&made[0]) && is_usable(&made[1]));
    let all = made.into_iter().chain(["kzg/folder.kzg", "kzg/folder.share"].map(testdata));
    let bodies = all.map(|bytes| bytes[..bytes.len() - 32].to_vec());
    bodies.chain([testdata("kzg/pattern.journal")]).collect()
}
