use blake2::{Blake2b512, Digest};
use serde_json::json;
use tove_registry::{Message, PreHash};

use crate::common::{Sandbox, envelope_fields};
use crate::{forge, list};

/// The files `data` and `tree/file`, and for each name a key pair and `NAME.sig`, which is of `data`.
fn signed(curve: &str, names: &[&str]) -> Sandbox {
    let s = Sandbox::new();
    s.write("data", "release");
    s.write("tree/file", "release");
    for name in names {
        s.tove(&format!("keygen -c {curve} -o {name}")).ok();
        s.tove(&format!("sign -k {name}.key data -o {name}.sig")).ok();
    }
    s
}

#[test]
fn a_bare_signature_meets_every_demand() {
    let s = signed("jq255e", &["alice"]);
    s.tove("sign -k alice.key data --format hex -o bare").ok();
    let verify = |rest: &str| s.tove(&format!("verify -p alice.pub -s bare {rest}"));
    verify("data").ok();
    for demand in ["--context ci", "--name data", "--hash sha256"] {
        verify(&format!("data {demand}")).exits(1, "does not match");
    }
    verify("tree").exits(1, "of a file");
    s.write("bare", "00".repeat(47));
    verify("data").exits(2, "47 bytes");
}

#[test]
fn a_signature_has_the_hash_and_the_curve_that_the_verifier_expects() {
    let s = signed("jq255e", &["alice"]);
    s.tove("verify -p alice.pub -s alice.sig data --hash sha256").exits(1, "not sha256");
    s.tove("verify -p alice.pub -s alice.sig data -c bls12-381").exits(2, "-c says");
    forge(&s, "alice.sig", |file| file["signatures"][0]["curve"] = "bandersnatch".into());
    s.tove("verify -p alice.pub -s forged data").exits(1, "another key");
    let with_proof = format!("{}:{}", s.text("alice.pub").trim(), "00".repeat(48));
    s.tove(&format!("verify -p {with_proof} -s alice.sig data")).exits(2, "a third part");

    let s = signed("do255e", &["alice"]);
    forge(&s, "alice.sig", |file| file["signatures"][0]["hash"] = "blake3".into());
    s.tove("verify -p alice.pub -s forged data").exits(2, "cannot sign blake3");
}

#[test]
fn an_array_of_fields_is_no_record() {
    let s = signed("jq255e", &["alice"]);
    forge(&s, "alice.sig", |file| {
        let old = file["signatures"][0].take();
        file["signatures"][0] = json!([
            old["curve"],
            old["key"],
            null,
            old["hash"],
            null,
            null,
            null,
            old["signature"]
        ]);
    });
    s.tove("verify -p alice.pub -s forged data").exits(2, "expected an object");
    forge(&s, "alice.sig", |file| *file = json!([file["format"], file["signatures"]]));
    s.tove("verify -p alice.pub -s forged data").exits(2, "expected an object");
}

#[test]
fn a_record_says_each_thing_in_one_way() {
    let s = signed("jq255e", &["alice"]);
    s.tove("sign -k alice.key data --context ci").ok();
    let verify = "verify -p alice.pub --context ci -s forged data";
    for (field, value, words) in [
        ("comment", json!(""), "is empty"),
        ("name", json!(""), "is empty"),
        ("aggregate", json!([]), "needs a key"),
        ("hash", json!(null), "needs a key"),
    ] {
        forge(&s, "data.sig", |file| file["signatures"][0][field] = value);
        s.tove(verify).exits(2, words);
    }
    forge(&s, "data.sig", |file| file["signatures"] = json!([]));
    s.tove(verify).exits(2, "not 0");
    for version in ["tove-signature-2", "tove-signature-3"] {
        forge(&s, "data.sig", |file| file["format"] = version.into());
        s.tove(verify).exits(2, "version");
    }
}

#[test]
fn a_manifest_names_each_path_once_and_is_compared_under_its_own_hash() {
    let s = signed("jq255e", &["alice", "bob"]);
    s.tove("sign -k alice.key tree").ok();
    s.tove("sign -k bob.key tree --hash sha256 -o bob.sig").ok();
    s.tove("verify -p alice.pub -p bob.pub -s tree.sig -s bob.sig --threshold 2 tree").ok();
    forge(&s, "tree.sig", |file| list(&mut file["manifest"]["entries"]).extend_from_within(..));
    s.tove("verify -p alice.pub -s forged tree").exits(2, "repeated");
    forge(&s, "tree.sig", |file| file["manifest"]["hash"] = "none".into());
    s.tove("verify -p alice.pub -s forged tree").exits(2, "names no hash");
}

/// Otherwise `--hash` would say nothing of the hash that protects the files.
#[test]
fn a_signer_cannot_name_another_hash_than_the_manifests() {
    let s = signed("jq255e", &["alice"]);
    s.shell("mkdir empty; tove sign -k alice.key empty").ok();
    let secret = hex::decode(s.tove("key export alice.key").ok().out()).unwrap();
    let signing = tove_registry::engine("jq255e").unwrap().signing.unwrap();
    let digest = blake3::hash(&envelope_fields(&[b"tove-manifest-1"]));
    for (hash, status, words) in [("blake3", 0, ""), ("sha256", 1, "its own manifest")] {
        let fields: [&[u8]; 7] =
            [b"tove-envelope-1", b"directory", hash.as_bytes(), digest.as_bytes(), b"", b"", b""];
        let envelope = Blake2b512::digest(envelope_fields(&fields));
        let signature = signing.sign(&secret, Message::Hashed(PreHash::Envelope, &envelope), &[]);
        forge(&s, "empty.sig", |file| {
            file["signatures"][0]["hash"] = hash.into();
            file["signatures"][0]["signature"] = hex::encode(signature.unwrap()).into();
        });
        s.tove(&format!("verify -p alice.pub --hash {hash} -s forged empty")).exits(status, words);
    }
}

#[test]
fn an_aggregate_is_of_all_the_keys_given_and_names_no_others() {
    let s = signed("bls12-381", &["alice", "bob", "carol"]);
    let verify =
        |file: &str| s.tove(&format!("verify --aggregate -p alice.pub -p bob.pub -s {file} data"));
    s.tove("aggregate alice.sig bob.sig -o both.sig").ok();
    verify("both.sig").ok();
    verify("alice.sig").exits(1, "another set of keys");
    s.tove("sign -k alice.key data --format hex -o bare").ok();
    verify("bare").exits(1, "does not match");
    let carol = s.json("carol.sig")["signatures"][0]["key"].clone();
    for kept in [1, 2] {
        forge(&s, "both.sig", |file| {
            let keys = list(&mut file["signatures"][0]["aggregate"]);
            keys.truncate(kept);
            keys.push(carol.clone());
        });
        verify("forged").exits(1, "another set of keys");
    }
}

#[test]
fn signatures_of_other_curves_or_directories_are_not_joined() {
    let s = signed("bls12-381", &["alice", "bob"]);
    s.shell("tove keygen -c bn254 -o other; tove sign -k other.key data").ok();
    s.tove("aggregate alice.sig data.sig").exits(2, "their curve");
    s.tove("verify --aggregate -p alice.pub -p other.pub data").exits(2, "one curve");
    s.shell("tove sign -k alice.key tree -o a; : > tree/more; tove sign -k bob.key tree -o b").ok();
    s.tove("aggregate a b").exits(2, "another manifest");
}
