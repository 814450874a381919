//! Signing and verifying files.

use serde_json::json;
use sha2::{Digest, Sha256};
use tove_registry::engines;

use crate::common::{Sandbox, noise};
use crate::{edit, signed, signers};

#[test]
fn every_curve_signs_verifies_and_agrees() {
    for engine in engines() {
        let s = signers(engine.name);
        s.write("other", "release 1.1\n");
        for flags in ["", "--hash none", "--hash sha512 --context ci"] {
            s.tove(&format!("sign -k alice.key data {flags}")).ok();
            s.tove(&format!("verify -p alice.pub data {flags}")).ok();
            s.tove(&format!("verify -p alice.pub -s data.sig other {flags}"))
                .exits(1, "content differs");
        }
        let shared = s.tove("ecdh -k alice.key -p bob.pub").ok().out();
        assert_eq!(shared.len(), 64);
        assert_eq!(s.tove("ecdh -k bob.key -p alice.pub").ok().out(), shared);
        assert_ne!(s.tove("ecdh -k carol.key -p alice.pub").ok().out(), shared);
    }
}

#[test]
fn files_and_pipes_of_any_length_sign_their_blake3_digest() {
    let s = signed();
    const MIB: usize = 1 << 20;
    for length in [0, 1, 1025, MIB - 1, MIB, MIB + 1, 2 * MIB, 2 * MIB + 1, 4 * MIB, 7 * MIB + 13] {
        let bytes = noise(length as u64, length);
        s.write("big", &bytes);
        let sign = "sign -k alice.key --format hex -o -";
        let digest = blake3::hash(&bytes).to_hex();
        let expected = s.tove(&format!("{sign} --hash blake3 --digest {digest}")).ok().out();
        for threads in [1, 3] {
            assert_eq!(s.tove(&format!("{sign} --threads {threads} big")).ok().out(), expected);
            assert_eq!(
                s.pipe(&format!("{sign} --threads {threads} -"), &bytes).ok().out(),
                expected
            );
        }
    }
}

#[test]
fn each_hash_is_the_one_it_is_named_for() {
    let s = signed();
    // The digests of "abc", computed with Python's hashlib.
    for (hash, digest) in include_str!("../../testdata/signing/abc.digests")
        .lines()
        .map(|line| line.split_once(' ').unwrap())
    {
        let signature =
            s.pipe(&format!("sign -k alice.key --format hex --hash {hash} -"), "abc").ok().out();
        s.tove(&format!("verify -p alice.pub -s {signature} --hash {hash} --digest {digest}")).ok();
    }
    s.tove("sign -k alice.key --hash md5 data").exits(2, "possible values");
    s.tove("sign -k alice.key --hash SHA3-256 data").ok();
    s.tove("verify -p alice.pub --hash sha256 data").exits(1, "hash sha3256, not sha256");
    signers("do255e").tove("sign -k alice.key --hash blake3 data").exits(2, "--hash sha256");
}

#[test]
fn a_digest_stands_for_its_file() {
    let s = signed();
    let digest = hex::encode(Sha256::digest(s.read("data")));
    s.tove(&format!("sign -k alice.key --hash sha256 --digest {digest} --comment hi -o data.sig"))
        .ok();
    s.tove("verify -p alice.pub data").ok();
    s.tove(&format!("sign -k alice.key --digest {digest}")).exits(2, "--hash");
    s.tove(&format!("sign -k alice.key --hash sha512 --digest {digest}")).exits(2, "expected 128");
    s.tove(&format!("sign -k alice.key --hash none --digest {digest}")).exits(2, "none");
    s.tove(&format!("sign -k alice.key --hash sha256 --digest {digest} data"))
        .exits(2, "cannot be used");
}

#[test]
fn bare_signatures_verify_as_files_and_arguments() {
    let s = signed();
    s.tove("sign -k alice.key --format raw data").ok();
    assert_eq!(s.read("data.sig").len(), 48);
    s.tove("verify -p bob.pub -p alice.pub data").ok();
    let (signature, key) = (hex::encode(s.read("data.sig")), s.text("alice.pub"));
    s.tove(&format!("verify -c JQ255E -p {} -s 0x{signature} data", &key[7..])).ok();
    s.tove(&format!("verify -p {} -s {signature} data", &key[7..])).exits(2, "-c CURVE");
    s.tove("verify -p bob.pub data").exits(1, "does not match");
    s.tove(&format!("verify -p alice.pub -s {} data", &signature[2..])).exits(2, "47 bytes");
    s.tove("sign -k alice.key --format hex --context ci data").exits(2, "no room");
    let seeded = s.tove("sign -k alice.key --format hex --nonce-seed 01 -o - data").ok().out();
    assert_ne!(seeded, signature);
    s.tove(&format!("verify -p alice.pub -s {seeded} data")).ok();
}

#[test]
fn each_of_several_files_is_reported_and_the_worst_status_wins() {
    let s = signed();
    s.write("changed", "1");
    s.tove("sign -k alice.key missing changed").exits(2, "missing");
    s.write("changed", "2");
    s.tove("verify -p alice.pub changed data").exits(1, "changed: the content differs");
    let lines = s.tove("verify --json -p alice.pub missing changed data").exits(2, "").json_lines();
    let summary: Vec<_> =
        lines.iter().map(|line| json!([line["path"], line["ok"], line["reason"]])).collect();
    assert_eq!(
        json!(summary),
        json!([["missing", false, null], ["changed", false, "content"], ["data", true, null]])
    );
    s.tove("sign -k alice.key -o one.sig data changed").exits(2, "-o names one signature file");
    assert_eq!(s.tove("verify -q -p alice.pub data").ok().out(), "");
}

#[test]
fn signing_again_skips_the_old_signatures_and_warns_of_lost_ones() {
    let s = signed();
    s.tove("sign -k bob.key data data.sig").exits(0, "dropping 1 signature of other keys");
    s.tove("verify -p bob.pub data").ok();
    assert!(!s.exists("data.sig.sig"));
    let name = "%".repeat(30_000);
    assert_eq!(s.tove(&format!("sign -q -k bob.key --name {name} data")).ok().stderr, "");
    s.tove(&format!("verify -p bob.pub --name {name} data")).ok();
}

#[test]
fn a_second_key_is_not_a_label() {
    let s = signed();
    for second in ["bob.pub", "bob.key"] {
        let line = format!("{} {}", s.text("alice.pub").trim(), s.text(second));
        s.tove_args(&["verify", "-p", &line, "data"]).exits(2, "another key follows");
    }
}

#[test]
fn only_the_verifiers_keys_are_trusted() {
    let s = signed();
    let (alice, bob) = (s.text("alice.pub"), s.text("bob.pub"));
    let refusal = s.tove("verify -p bob.pub data").exits(1, "another key");
    assert!(refusal.stderr.contains(alice.trim()) && refusal.stderr.contains(bob.trim()));

    s.write("team", format!("# the team\n{} Bob\n{}  Alice A.\n", bob.trim(), alice.trim()));
    assert!(
        s.tove("verify -p team data").ok().out().ends_with(&format!("{} (Alice A.)", alice.trim()))
    );

    // A file named like the key does not stand in for it.
    s.write(bob.trim(), &alice);
    s.tove(&format!("verify -p {bob} data")).exits(1, "another key");
    edit(&s, "data.sig", |file| file["signatures"][0]["key"] = bob.trim()[7..].into());
    s.tove("verify -p bob.pub data").exits(1, "content differs");
}

#[test]
fn a_threshold_counts_distinct_keys_whatever_else_is_there() {
    let s = signed();
    let verify = "verify -p alice.pub -p bob.pub -p carol.pub data --threshold";
    s.tove("sign -k alice.key --append data").ok();
    assert_eq!(s.json("data.sig")["signatures"].as_array().unwrap().len(), 1);
    s.tove(&format!("{verify} 2 -s data.sig -s data.sig")).exits(1, "only 1 trusted key");
    s.tove("verify -p alice.pub -p alice.pub --threshold 2 data").exits(2, "1 distinct key");
    s.tove(&format!("{verify} 0")).exits(2, "--threshold");

    s.tove("sign -k bob.key --append --hash sha256 data").ok();
    s.pipe("sign -k carol.key --append -o data.sig -", "other")
        .exits(0, "does not fit this content");
    edit(&s, "data.sig", |file| {
        let future = json!({ "curve": "future", "key": "00", "hash": "none", "signature": "00" });
        file["signatures"].as_array_mut().unwrap().push(future);
    });
    assert_eq!(
        s.tove(&format!("{verify} 2 --json")).ok().json()["signers"].as_array().unwrap().len(),
        2
    );
    s.tove(&format!("{verify} 3")).exits(1, "only 2 trusted keys");
}

#[test]
fn context_comment_and_name_are_signed() {
    let s = signed();
    let sign = || {
        s.tove_args(&[
            "sign",
            "-k",
            "alice.key",
            "data",
            "--context=ci",
            "--comment=v1\x1b[2J",
            "--bind-name",
        ])
        .ok()
    };
    s.tove("verify -p alice.pub --context ci data").exits(1, "context differs");
    s.tove("verify -p alice.pub --name data data").exits(1, "none was signed");
    sign();
    assert!(
        s.tove("verify -p alice.pub --context ci ./data")
            .ok()
            .out()
            .ends_with("comment: v1\\u{1b}[2J")
    );
    s.tove("verify -p alice.pub data").exits(1, "context differs");
    s.tove("verify -p alice.pub --context cd data").exits(1, "context differs");
    s.tove("verify -p alice.pub --context= data").exits(2, "empty");

    s.write("copy", s.read("data"));
    let verify = "verify -p alice.pub --context ci -s data.sig";
    s.tove(&format!("{verify} copy")).exits(1, "signed as \"data\", not \"copy\"");
    s.tove(&format!("{verify} --name data copy")).ok();
    s.tove(&format!("{verify} --name copy data")).exits(1, "name differs");
    s.pipe(&format!("{verify} -"), s.read("data")).exits(1, "--name");

    for (field, value, arguments) in [
        ("context", json!("cd"), "--context cd data"),
        ("context", json!(null), "data"),
        ("comment", json!("v2"), "--context ci data"),
        ("comment", json!(null), "--context ci data"),
        ("name", json!("copy"), "--context ci copy"),
        ("name", json!(null), "--context ci copy"),
    ] {
        sign();
        edit(&s, "data.sig", |file| file["signatures"][0][field] = value);
        s.tove(&format!("verify -p alice.pub -s data.sig {arguments}")).exits(1, "content differs");
    }
}

#[test]
fn output_is_the_verified_bytes_or_nothing() {
    let s = signed();
    // The longer one passes from memory to a temporary file.
    for length in [100, 17 << 20] {
        let mut bytes = noise(1, length);
        s.pipe("sign -k alice.key -o big.sig -", &bytes).ok();
        let verify = "verify -p alice.pub -s big.sig - -o";
        assert!(s.pipe(&format!("{verify} -"), &bytes).ok().stdout == bytes);
        s.pipe(&format!("{verify} out"), &bytes).ok();
        assert!(s.read("out") == bytes);

        s.write("out", "old");
        bytes[length - 1] ^= 1;
        for target in ["-", "/dev/stdout", "out"] {
            assert!(
                s.pipe(&format!("{verify} {target}"), &bytes).exits(1, "differs").stdout.is_empty()
            );
        }
        assert_eq!(s.text("out"), "old");
    }
}

#[test]
fn pipes_work_wherever_files_do() {
    let s = signed();
    s.shell("tove sign -k <(cat alice.key) <(cat data) > piped.sig; cmp piped.sig data.sig").ok();
    s.shell("tove verify -p <(cat alice.pub) -s <(cat data.sig) <(cat data)").ok();
    s.shell(
        "K=$(cat alice.key) tove sign --key-env K - < data | tove verify -p alice.pub -s - data",
    )
    .ok();
    s.pipe("sign -k - -", s.read("alice.key")).exits(2, "only once");
    s.pipe("verify -p alice.pub -", "").exits(2, "-s");
}

#[test]
fn derived_keys_depend_on_context_and_length() {
    let s = signed();
    let derive = |flags: &str| s.tove(&format!("ecdh -k alice.key -p bob.pub {flags}")).ok().out();
    let keys =
        ["", "--context a", "--context b", "--length 16", "--context a --length 64"].map(derive);
    assert_eq!(keys.each_ref().map(String::len), [64, 64, 64, 32, 128]);
    assert!((0..5).all(|i| (0..i).all(|j| keys[i][..32] != keys[j][..32])));
    derive("--context a --format raw -o shared");
    assert_eq!(hex::encode(s.read("shared")), keys[1]);
    assert_eq!(s.shell("ls -l shared").ok().out()[..10], *"-rw-------");
    assert_eq!(derive("--length 1MiB").len(), 2 << 20);
    for length in ["0", "1048577"] {
        s.tove(&format!("ecdh -k alice.key -p bob.pub --length {length}")).exits(2, "--length");
    }

    for peer in ["00", "ff"] {
        let run = s.tove(&format!("ecdh --json -k alice.key -p {}", peer.repeat(32)));
        assert!(run.exits(2, "not a jq255e public key").stdout.is_empty());
    }
    let foreign = Sandbox::new().tove("keygen -c do255e -o other").ok().out();
    s.tove(&format!("ecdh -k alice.key -p {foreign}")).exits(2, "is on do255e");
}
