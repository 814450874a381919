//! Signature files and their manifests. Manifests differ exactly when their digests do, and nothing
//! verifies for content that was never signed.
#![no_main]

use tove_commands::fuzzing::{compare_manifests, signatures};
use tove_fuzz::*;

libfuzzer_sys::fuzz_target!(init: start("signatures", seeds), |bytes: &[u8]| {
    let Ok(found) = round_trip(signatures, bytes) else { return };
    let compared = compare_manifests([&path("tree.sig"), &path("input")]);
    if let Some((same_digest, differences)) = compared {
        let json: serde_json::Value = serde_json::from_str(&found).unwrap();
        assert_eq!(same_digest, differences == 0 && json["manifest"]["hash"] == "blake3");
    }
    assert!(!verifies(&found, if compared.is_some() { "@empty" } else { "@unsigned" }));
});

/// Whether `@input`, which reads as `found`, passes under the policy that suits it.
fn verifies(found: &str, subject: &str) -> bool {
    let policy = match () {
        _ if found.contains("aggregate") => "--aggregate --assume-possession -p @bls.pub",
        _ if found.contains("context") => "--context release --name hello -p @alice.pub",
        _ => "-p @alice.pub",
    };
    tove(&format!("verify {policy} -s @input {subject}"))
}

fn seeds() -> Vec<Vec<u8>> {
    let stored = |name| testdata(&format!("signing/{name}"));
    for name in ["alice.key", "alice.pub", "bls.pub", "tree.sig"] {
        write(name, stored(name));
    }
    write("hello", "hello");
    write("unsigned", "not what was signed");
    std::fs::create_dir(path("empty")).unwrap();
    let mut seeds = ["plain.sig", "envelope.sig", "aggregate.sig"].map(stored).to_vec();
    for flags in ["--format hex", "--format raw", "--hash none", "--hash sha3-512 --comment x"] {
        seeds.push(made_by(&format!("sign -k @alice.key {flags} @hello -o @made")));
    }
    for seed in &seeds {
        assert!(verifies(&round_trip(signatures, seed).unwrap(), "@hello"));
    }
    [seeds, vec![stored("tree.sig")]].concat()
}
