//! BLS aggregates and proofs of possession.

use tove_registry::engines;

use crate::common::Sandbox;
use crate::{edit, signed, signers};

const ALL: &str = "verify --aggregate -p alice.pub -p bob.pub -p carol.pub -s all.sig";

fn sign_all(s: &Sandbox, flags: &str) {
    for name in ["alice", "bob", "carol"] {
        s.tove(&format!("sign -k {name}.key -o {name}.sig {flags}")).ok();
    }
}

#[test]
fn an_aggregate_needs_exactly_its_signers_on_every_pairing_curve() {
    for engine in engines().filter(|engine| engine.pairing.is_some()) {
        let s = signers(engine.name);
        sign_all(&s, "data");
        s.tove("aggregate alice.sig bob.sig -o two.sig").ok();
        s.tove("aggregate two.sig carol.sig -o all.sig").ok();
        s.tove(&format!("{ALL} data")).ok();
        s.tove(&format!("{ALL} alice.pub")).exits(1, "content differs");
    }
}

#[test]
fn a_claimed_signer_who_did_not_sign_is_found_out() {
    let s = signers("bls12-381");
    sign_all(&s, "data");
    s.tove("aggregate alice.sig bob.sig -o all.sig").ok();
    s.tove(&format!("{ALL} data")).exits(1, "another set of keys");
    let carol = s.json("carol.sig")["signatures"][0]["key"].clone();
    edit(&s, "all.sig", |file| {
        file["signatures"][0]["aggregate"].as_array_mut().unwrap().push(carol)
    });
    s.tove(&format!("{ALL} data")).exits(1, "content differs");
    s.tove("verify -p alice.pub -s all.sig data").exits(2, "--aggregate");
}

#[test]
fn bare_signatures_contexts_and_directories_aggregate() {
    let s = signers("bls12-381");
    s.write("tree/file", "1");
    for (flags, format) in [("--hash none data", "--format hex"), ("--context ci tree", "")] {
        sign_all(&s, &format!("{flags} {format}"));
        for output in ["", format] {
            s.tove(&format!(
                "aggregate -c bls12-381 alice.sig bob.sig carol.sig -o all.sig {output}"
            ))
            .ok();
            s.tove(&format!("{ALL} {flags}")).ok();
        }
    }
}

#[test]
fn keys_must_prove_possession() {
    let s = signers("bls12-381");
    sign_all(&s, "data");
    s.tove("aggregate alice.sig bob.sig carol.sig -o all.sig").ok();
    let (alice, bob) = (s.text("alice.pub"), s.text("bob.pub"));
    let (key, _) = bob.rsplit_once(':').unwrap();
    s.write("bob.pub", key);
    s.tove("verify -p bob.pub -s bob.sig data").ok();
    s.tove(&format!("{ALL} data")).exits(2, "no proof of possession");
    s.tove(&format!("{ALL} data --assume-possession")).ok();
    s.write("bob.pub", format!("{key}:{}", alice.rsplit_once(':').unwrap().1));
    s.tove(&format!("{ALL} data")).exits(1, "proof of possession");
    s.tove("key show bob.pub").exits(1, "proof of possession");
}

#[test]
fn what_makes_no_sense_is_refused() {
    let s = signers("bls12-381");
    sign_all(&s, "data");
    for (flags, words) in
        [("--hash sha256", "hash"), ("--context x", "context"), ("--bind-name", "name")]
    {
        s.tove(&format!("sign -k bob.key -o bob.sig {flags} data")).ok();
        s.tove("aggregate alice.sig bob.sig").exits(2, words);
    }
    s.tove("aggregate alice.sig alice.sig").exits(2, "repeats a signer");
    s.tove("aggregate alice.sig carol.sig -o alice.sig").exits(2, "is an input");
    s.tove(&format!("aggregate {}", "ab".repeat(96))).exits(2, "-c CURVE");
    s.tove(&format!("aggregate -c bls12-381 alice.sig {}", "ff".repeat(96))).exits(2, "argument 2");
    s.tove(&format!("{ALL} --threshold 2 data")).exits(2, "cannot be used");
    s.tove(&format!("{ALL} -p bob.pub data")).exits(2, "twice");
    s.tove("sign -k alice.key --nonce-seed 01 data").exits(2, "no nonce");
    signed().tove("aggregate data.sig").exits(2, "cannot be aggregated");

    let minus_one = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000000";
    s.pipe("keygen -c bls12-381 --import - -o plus", format!("{:064}", 1)).ok();
    s.pipe("keygen -c bls12-381 --import - -o minus", minus_one).ok();
    let identity = format!("c0{}", "00".repeat(95));
    s.tove(&format!("verify --aggregate -p plus.pub -p minus.pub -s {identity} data"))
        .exits(2, "identity");
}
