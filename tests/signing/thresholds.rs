//! One signer never counts twice, and a stranger's file cannot run up the cost.

use crate::common::Sandbox;
use crate::{edit, signed, signers};

/// The hex of the opposite of a compressed point of bls12-381.
fn negated(point: &str) -> String {
    let mut bytes = hex::decode(point).unwrap();
    bytes[0] ^= 0x20;
    hex::encode(bytes)
}

/// Adds to alice's signature of `data` the one that follows from it under her key's opposite.
/// Returns that key, and the opposite of her proof of possession.
fn mirror_alice(s: &Sandbox) -> (String, String) {
    s.tove("sign -k alice.key data").ok();
    edit(s, "data.sig", |file| {
        let mut mirrored = file["signatures"][0].clone();
        for field in ["key", "signature"] {
            mirrored[field] = negated(mirrored[field].as_str().unwrap()).into();
        }
        file["signatures"].as_array_mut().unwrap().push(mirrored);
    });
    let alice = s.text("alice.pub");
    let parts: Vec<_> = alice.trim().split(':').collect();
    (format!("bls12-381:{}", negated(parts[1])), negated(parts[2]))
}

#[test]
fn a_key_with_a_false_proof_of_possession_does_not_count_towards_a_threshold() {
    let s = signers("bls12-381");
    let (key, proof) = mirror_alice(&s);
    s.write("minus.pub", format!("{key}:{proof}"));
    s.write("unproved.pub", key);
    s.tove("verify -p minus.pub data").ok();
    for keys in ["-p alice.pub -p minus.pub", "-p unproved.pub -p alice.pub -p minus.pub"] {
        let run = s.tove(&format!("verify --json {keys} --threshold 2 data"));
        assert_eq!(run.exits(1, "does not count").json()["reason"], "possession");
    }
    s.tove("sign -k bob.key --append data").ok();
    let run = s.tove("verify --json -p alice.pub -p minus.pub -p bob.pub --threshold 2 data");
    assert_eq!(run.exits(0, "does not count").json()["signers"].as_array().unwrap().len(), 2);
}

#[test]
fn bls_keys_without_proofs_get_a_warning_above_a_threshold_of_one() {
    let s = signers("bls12-381");
    s.shell("tove sign -k alice.key data; tove sign -k bob.key --append data").ok();
    s.write("short.pub", s.text("bob.pub").rsplit_once(':').unwrap().0);
    s.tove("verify -p alice.pub -p short.pub --threshold 2 data").exits(0, "no proof for");
    for flags in ["-p short.pub", "-p short.pub -p bob.pub --threshold 2"] {
        assert_eq!(s.tove(&format!("verify -p alice.pub {flags} data")).ok().stderr, "");
    }
}

#[test]
fn only_four_signatures_of_a_file_are_checked_under_one_key() {
    let s = signed();
    s.tove("sign -k alice.key data --hash none").ok();
    let genuine = s.json("data.sig")["signatures"][0].clone();
    let verify = |forged: Vec<usize>| {
        let forge = |number: usize| {
            let mut entry = genuine.clone();
            entry["signature"] = format!("{number:096x}").into();
            entry
        };
        let entries = forged.into_iter().map(forge).chain([genuine.clone()]);
        edit(&s, "data.sig", |file| file["signatures"] = entries.collect());
        s.tove("verify -p alice.pub data")
    };
    verify(vec![1, 2, 3]).ok();
    verify(vec![1; 255]).ok();
    verify(vec![1, 2, 3, 4]).exits(1, "1 signature went unchecked");
    verify((0..255).collect()).exits(1, "252 signatures went unchecked");
}
