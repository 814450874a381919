use serde_json::json;
use sha2::{Digest, Sha256};

use crate::common::{BLS12_381_ORDER, Sandbox, read_testdata};
use crate::{forge, list};

/// The stored proofs, each with its commitments in `NAME.token`, and the setup `other`.
fn proofs() -> Sandbox {
    let s = Sandbox::new();
    for (name, path) in [
        ("ranges", "kzg/ranges.json"),
        ("sample", "kzg/sample.json"),
        ("point", "kzg/point.json"),
        ("points", "kzg/points.json"),
        ("blob", "blobs/range-proof.json"),
    ] {
        s.write(name, read_testdata(path));
        let proof = s.json(name);
        let tokens = proof["commitments"].as_array().filter(|_| name == "points").cloned();
        let tokens = tokens.unwrap_or(vec![proof["commitment"].clone()]);
        let lines: Vec<_> = tokens.iter().map(|token| token.as_str().unwrap()).collect();
        s.write(format!("{name}.token"), lines.join("\n"));
    }
    s.tove("kzg setup new -c bls12-381 --size 16 --insecure-tau 5 -o other").ok();
    s
}

/// The commitment of a proof as bare hex, and its versioned hash.
fn bare_and_hash(s: &Sandbox, name: &str) -> (String, String) {
    let bare = s.text(format!("{name}.token")).rsplit(':').next().unwrap().to_owned();
    let hash = Sha256::digest(hex::decode(&bare).unwrap());
    (bare, format!("01{}", hex::encode(&hash[1..])))
}

#[test]
fn a_value_of_the_wrong_type_is_named_and_placed() {
    let s = proofs();
    for (name, pointer, field) in [
        ("ranges", "/format", "format"),
        ("ranges", "/type", "type"),
        ("ranges", "/length", "length"),
        ("ranges", "/ranges/1/end", "ranges[1].end"),
        ("ranges", "/proof", "proof"),
        ("sample", "/commitments/0", "commitments[0]"),
        ("blob", "/proof/1", "proof[1]"),
        ("point", "/z", "z"),
        ("points", "/openings/1/y", "openings[1].y"),
    ] {
        let mut proof = s.json(name);
        *proof.pointer_mut(pointer).unwrap() = json!(true);
        let text = format!("{proof:#}");
        let line = 1 + text.lines().position(|line| line.contains("true")).unwrap();
        s.write("wrong", text);
        let run = s.tove(&format!("kzg verify {name}.token wrong"));
        let stderr = &run.exits(2, &format!("in `{field}`, ")).stderr;
        assert!(stderr.contains(&format!("at line {line} column")), "{stderr}");
    }
    // The place survives the cutting of a long value.
    forge(&s, "ranges", |proof| proof["length"] = "x".repeat(999).into());
    s.tove("kzg verify ranges.token forged").exits(2, " at line ");
    for count in [1, 3] {
        forge(&s, "ranges", |proof| proof["proof"] = json!(vec![&proof["proof"][0]; count]));
        s.tove("kzg verify ranges.token forged").exits(2, "expected an array of two points");
    }
}

#[test]
fn a_pair_of_numbers_is_no_range() {
    let s = proofs();
    forge(&s, "ranges", |proof| {
        let old = proof["ranges"][0].take();
        proof["ranges"][0] = json!([old["start"], old["end"]]);
    });
    s.tove("kzg verify ranges.token forged").exits(2, "expected an object");
}

#[test]
fn a_proof_names_a_commitment_of_its_own_kind_curve_and_setup() {
    let s = proofs();
    let token = s.text("ranges.token");
    for (named, words) in [
        (token.replace(":file:", ":poly:"), "does not go with"),
        (format!("{token}:{}", "5a".repeat(16)), "was made with the setup"),
        (format!("bn254:file:{}", "5a".repeat(32)), "is on bn254"),
    ] {
        forge(&s, "ranges", |proof| proof["commitment"] = named.into());
        s.tove("kzg verify ranges.token forged").exits(2, words);
    }
}

#[test]
fn the_verifiers_commitment_is_a_point_of_the_setup_and_never_a_proofs_own() {
    let s = proofs();
    s.tove(&format!("kzg verify bls12-381:file:80{} ranges", "00".repeat(47)))
        .exits(2, "outside its group");
    s.tove(&format!("kzg verify {}:{} ranges", s.text("ranges.token"), "5a".repeat(16)))
        .exits(2, "was made with the setup");
    forge(&s, "ranges", |proof| drop(proof.as_object_mut().unwrap().remove("format")));
    s.tove("kzg verify forged ranges").exits(2, "not a commitment");
    s.write("two", [s.text("ranges.token"), s.text("point.token")].join("\n"));
    s.tove("kzg verify two ranges").exits(2, "several commitments");
}

#[test]
fn a_versioned_hash_stands_only_for_a_polynomial_under_the_ceremony() {
    let s = proofs();
    let (_, of_file) = bare_and_hash(&s, "ranges");
    s.tove(&format!("kzg verify {of_file} ranges")).exits(2, "is about a file");
    s.tove(&format!("kzg verify {of_file} point")).exits(1, "another commitment");
    let (bare, hash) = bare_and_hash(&s, "point");
    s.tove(&format!("kzg verify {hash} point --setup other")).exits(2, "ceremony");
    let input = s.pipe("kzg open --input coeffs - --at 5 --format precompile", "1 2 3").ok().out();
    s.tove(&format!("kzg verify {bare} {input}")).ok();
    s.tove(&format!("kzg verify {bare} {input} --setup other")).exits(2, "ceremony");
    s.pipe(&format!("kzg verify {bare} -"), format!("{input}\n00\n"))
        .exits(2, "has 386 hex digits");
    s.tove(&format!("kzg verify ranges.token {input}")).exits(2, "proves nothing about a file");
}

#[test]
fn a_proof_of_nothing_is_no_proof() {
    let s = proofs();
    for (name, field, nothing) in [
        ("points", "openings", json!([])),
        ("blob", "ranges", json!([])),
        ("sample", "sample", json!(0)),
    ] {
        forge(&s, name, |proof| proof[field] = nothing);
        s.tove(&format!("kzg verify {name}.token forged")).exits(2, "not 0");
    }
    forge(&s, "points", |proof| list(&mut proof["openings"][0]["y"]).truncate(1));
    s.tove("kzg verify points.token forged").exits(2, "one value for each");
}

#[test]
fn the_ranges_of_a_blob_are_within_one() {
    let s = proofs();
    for (start, end) in [(3, 3), (131_071, 131_073)] {
        forge(&s, "blob", |proof| {
            list(&mut proof["ranges"]).push(json!({ "start": start, "end": end }))
        });
        s.tove("kzg verify blob.token forged").exits(1, "not within a blob");
    }
    let token = s.pipe("kzg commit --input coeffs - --setup other", "1").ok().out();
    forge(&s, "blob", |proof| proof["commitment"] = token.as_str().into());
    s.tove(&format!("kzg verify {token} forged --setup other")).exits(2, "a blob needs 4096");
}

/// r and 0 are one scalar, so the same two points prove both.
#[test]
fn an_element_of_a_blob_has_one_form() {
    let s = Sandbox::new();
    s.write("zeros", vec![0; 131_072]);
    s.tove("kzg open --input blob zeros --range 0..32 -o proof").ok();
    let verify = format!("kzg verify c0{} forged", "00".repeat(47));
    forge(&s, "proof", |_| ());
    s.tove(&verify).ok();
    forge(&s, "proof", |proof| proof["data"] = BLS12_381_ORDER.into());
    s.tove(&verify).exits(1, "not below the modulus");
}

#[test]
fn a_setup_as_wide_as_the_ceremony_does_not_pass_for_it() {
    let s = proofs();
    s.tove("kzg setup new -c bls12-381 --size 4096 --insecure-tau 5 -o wide").ok();
    let (_, hash) = bare_and_hash(&s, "point");
    s.tove(&format!("kzg verify {hash} point --setup wide")).exits(2, "Ethereum's ceremony");
}

#[test]
fn every_demand_is_met_or_refused() {
    let s = proofs();
    s.tove("kzg verify ranges.token ranges --range 5..6 --range 6..7").exits(1, "byte 6");
    s.tove("kzg verify ranges.token ranges --range 9..9").exits(2, "is empty");
    s.tove("kzg verify points.token points --at 5 --value 86").exits(2, "one polynomial");
    s.tove("kzg verify point.token point --at 5 --value 86 --value 87").exits(2, "for each --at");
}

#[test]
fn a_good_proof_of_another_kind_does_not_carry_a_false_one() {
    let s = proofs();
    s.pipe("blob pack - --codec viem -d .", "hello, blob").ok();
    s.tove("kzg open --input blob 000000.blob --at 5 -o value").ok();
    s.tove("kzg verify blob.token blob value").ok();
    forge(&s, "value", |proof| proof["y"] = "1".into());
    s.tove("kzg verify blob.token blob forged").exits(1, "forged is not a valid proof");
}

#[test]
fn the_two_keys_of_a_gnark_setup_share_their_generator() {
    let (s, mut bytes) = (Sandbox::new(), read_testdata("blobs/gnark-bn254-raw.srs"));
    bytes.copy_within(4 + 64..4 + 128, 4 + 16 * 64 + 2 * 128);
    s.pipe("kzg setup import - -o out", bytes).exits(1, "different generators");
}
