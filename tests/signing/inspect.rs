//! `inspect`.

use serde_json::{Value, json};

use crate::common::read_testdata;
use crate::signers;

#[test]
fn it_names_each_kind_of_file_and_its_claims() {
    let s = signers("ed25519");
    s.shell(
        "mkdir d; cp data d; tove sign -k alice.key d --expires 2100-01-01 --comment $'a\\e[0m'
        tove sign -k alice.key data --format minisign --time @60; tove sign -k alice.key data --format ssh
        echo $(cat bob.pub) bob valid-before=2030-01-01 > list; tove key export bob.key --format pem > pem
        tove encrypt -p $(tove keygen -o jq) -p bob.pub data -o data.age
        tove kzg commit data > token; tove kzg open data --range 1..3 -o proof
        tove kzg commit d; tove kzg open data --range 1..3 --format binary -o binary",
    )
    .ok();
    s.write("setup", read_testdata("kzg/known.setup"));
    let shown = s.tove("kzg setup show setup --json").ok().json();
    let cases: [(&str, &str, &str, Value); 16] = [
        ("alice.key", "secret-key", "/keys/0/public_key", s.text("alice.pub").trim().into()),
        ("pem", "secret-key", "/keys/0/format", "OpenSSL".into()),
        ("list", "public-key", "/keys/0/valid_before", "2030-01-01T00:00:00Z".into()),
        ("d.sig", "signature", "/signatures/0/expires", "2100-01-01T00:00:00Z".into()),
        ("d.sig", "signature", "/entries", 1.into()),
        ("data.minisig", "signature", "/signatures/0/time", "1970-01-01T00:01:00Z".into()),
        ("data.sig", "signature", "/signatures/0/context", "file".into()),
        ("data.age", "encrypted", "/recipients", json!(["jq255e", "ssh-ed25519"])),
        ("token", "commitment", "/curve", "bls12-381".into()),
        ("proof", "proof", "/commitment", s.text("token").trim().into()),
        ("binary", "proof", "/curve", "bls12-381".into()),
        ("d.kzg", "index", "/length", 12.into()),
        ("data.kzg", "index", "/length", 12.into()),
        ("data.kzg", "index", "/width", 4096.into()),
        ("setup", "setup", "/size", shown["size"].clone()),
        ("setup", "setup", "/origin", shown["origin"].clone()),
    ];
    let secret = s.tove("key export alice.key").ok().out();
    for (name, kind, claim, expected) in cases {
        let report = s.pipe("inspect --json -", s.read(name)).ok().json();
        assert_eq!((&report["kind"], &report["checked"]), (&kind.into(), &false.into()), "{name}");
        assert_eq!(report["claims"].pointer(claim), Some(&expected), "{name}");
        let text = s.tove(&format!("inspect {name}")).ok().out();
        assert!(text.contains("not checked") && !text.contains('\x1b') && !text.contains(&secret));
    }
    s.write("cut", &s.read("data.kzg")[..30]);
    s.tove("inspect cut").exits(2, "cut short");
    s.write("srs", read_testdata("blobs/gnark-bn254-raw.srs"));
    s.tove("inspect srs").exits(2, "kzg setup import");
    assert!(
        s.tove("inspect data alice.pub")
            .exits(2, "data is not a file that `tove inspect` describes")
            .out()
            .contains("ed25519")
    );
}

#[test]
fn a_file_without_a_tag_is_described_by_its_shape_or_sent_to_its_command() {
    let s = signers("bls12-381");
    s.shell(
        "tove sign -k alice.key data --dst BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_ -o g1.sig
        tove sign -k alice.key data --format raw -o g2.sig; cp g1.sig g1.hex; echo abcd > short.sig
        tove blob pack data --codec viem -d blobs; cp blobs/000000.blob one; cat one one > two
        tove blob sidecar one -o sidecar; tove blob cells one -o cells",
    )
    .ok();
    for (name, bytes) in [("g1.sig", 48), ("g2.sig", 96)] {
        let report = s.tove(&format!("inspect --json {name}")).ok().json();
        let claims = &report["claims"]["signatures"][0];
        assert_eq!((&claims["format"], &claims["bytes"]), (&json!("bare"), &json!(bytes)));
        assert!(claims["may_be_on"].as_array().unwrap().contains(&json!("bls12-381")));
    }
    let (blob, sidecar) = (s.read("one"), s.json("sidecar"));
    for form in [blob.clone(), hex::encode(&blob).into_bytes()] {
        let report = s.pipe("inspect --json -", form).ok().json();
        assert_eq!(report["kind"], "blob");
        assert_eq!(report["claims"]["versioned_hash"], sidecar["versioned_hashes"][0]);
    }
    let report = s.pipe("inspect --json -", "[\"1\", \"22\"]\r\n").ok().json();
    assert_eq!(
        (&report["kind"], &report["claims"]["inputs"]),
        (&json!("public-inputs"), &json!(2))
    );

    s.write("unreduced", vec![0xff; blob.len()]);
    s.write("words", "[\"one\"]");
    for (names, words) in [
        (&["g1.hex", "short.sig"][..], "tove verify -s"),
        (&["sidecar", "cells"], "tove blob verify"),
        (&["two", "unreduced", "words"], "is not a file that `tove inspect` describes"),
    ] {
        names.iter().for_each(|name| drop(s.tove(&format!("inspect {name}")).exits(2, words)));
    }
}
