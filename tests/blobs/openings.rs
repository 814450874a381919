//! `kzg open --input blob`: byte ranges, versioned hashes and the precompile's input.

use serde_json::{Value, json};

use crate::blob;
use crate::common::{BLS12_381_ORDER, Sandbox, read_testdata};

/// A folder with the file `blob`, its commitment and its versioned hash.
fn with_blob(blob: &[u8]) -> (Sandbox, String, String) {
    let s = Sandbox::new();
    s.write("blob", blob);
    let (token, hash) =
        (s.tove("kzg commit --input blob blob").ok().out(), s.tove("blob hash blob").ok().out());
    (s, token, hash)
}

#[test]
fn ranges_verify_against_the_token_the_commitment_and_the_hash() {
    let (s, token, hash) = with_blob(&blob(1));
    s.tove("kzg open --input blob blob --range 131000.. --range 30+5 --range 33..700 -o proof")
        .ok();
    let wanted = [&blob(1)[131071..], &blob(1)[31..100]].concat();
    for commitment in [&token, token.rsplit(':').next().unwrap(), &hash, &hash[2..].to_uppercase()]
    {
        let run =
            s.tove(&format!("kzg verify {commitment} proof --range 131071.. --range 31..100 -o -"));
        assert_eq!(run.ok().stdout, wanted);
    }
    assert!(
        s.tove(&format!("kzg verify {hash} proof"))
            .ok()
            .out()
            .contains("30..35, 33..700 of a blob")
    );
    s.tove(&format!("kzg verify {hash} proof --range 29..31 -o out")).exits(1, "byte 29");
    s.tove(&format!("kzg verify {hash} proof --sample 1 --challenge x")).exits(2, "--sample");
    assert!(!s.exists("out"));

    s.tove(&format!("kzg open --input blob blob --range 0.. --commitment {hash} -o all")).ok();
    assert!(
        s.pipe(&format!("kzg verify {hash} - --range 0.. -o -"), s.read("all")).ok().stdout
            == blob(1)
    );
    s.tove("kzg open --input blob blob --range 131072+1").exits(2, "past the end");
}

#[test]
fn a_proof_passes_for_no_other_blob_and_no_file() {
    let (s, token, _) = with_blob(&blob(1));
    let (_, other_token, other_hash) = with_blob(&blob(2));
    let mut proof = s.tove("kzg open --input blob blob --range 5..9").ok().json();
    for other in [&other_token, &other_hash] {
        s.pipe(&format!("kzg verify {other} -"), proof.to_string()).exits(1, "another");
        s.tove(&format!("kzg open --input blob blob --range 5..9 --commitment {other}"))
            .exits(1, "not the one");
    }
    s.pipe(&format!("kzg verify {} -", token.replace("poly", "file")), proof.to_string())
        .exits(2, "file");
    proof["commitment"] = other_token.into();
    s.pipe(&format!("kzg verify {other_hash} -"), proof.to_string()).exits(1, "not a valid proof");
}

#[test]
fn every_change_to_a_proof_fails() {
    let mut bytes = blob(3);
    bytes[64..96].fill(0);
    let (s, _, hash) = with_blob(&bytes);
    let proof = s.tove("kzg open --input blob blob --range 70..80").ok().json();
    let changes: [(&str, Value); 7] = [
        ("data", format!("{:064x}", 1).into()),
        ("data", BLS12_381_ORDER.into()),
        ("data", "00".repeat(64).into()),
        ("ranges", json!([{ "start": 70, "end": 81 }])),
        ("ranges", json!([{ "start": 80, "end": 70 }])),
        ("ranges", json!([{ "start": 70, "end": u64::MAX }])),
        ("proof", json!([proof["proof"][1], proof["proof"][0]])),
    ];
    for (field, value) in changes {
        let mut changed = proof.clone();
        changed[field] = value;
        s.pipe(&format!("kzg verify {hash} -"), changed.to_string()).exits(1, "not a valid proof");
    }
}

#[test]
fn the_stored_form_of_a_range_proof_is_pinned() {
    let s = Sandbox::new();
    s.pipe("blob pack - --codec viem -d .", "hello, blob").ok();
    let made = s.tove("kzg open --input blob 000000.blob --range 1..6 --range 64+1").ok();
    assert!(made.stdout == read_testdata("blobs/range-proof.json"));
}

#[test]
fn the_precompile_input_is_hash_point_value_commitment_and_proof() {
    let (s, token, hash) = with_blob(&blob(4));
    let opened = s.tove("kzg open --input blob blob --at 7").ok().json();
    let [z, y, proof] = ["z", "y", "proof"].map(|field| opened[field].as_str().unwrap());
    let input = s.tove("kzg open --input blob blob --at 7 --format precompile").ok().out();
    assert_eq!(input, [&hash, &z[2..], &y[2..], token.rsplit(':').next().unwrap(), proof].concat());
    assert_eq!(input.len(), 2 + 2 * 192);

    s.tove(&format!("kzg verify {hash} {input} --at 7 --value {y}")).ok();
    s.pipe(&format!("kzg verify {hash} -"), opened.to_string()).ok();
    s.tove(&format!("kzg verify {hash} {}", input.replace(&y[2..], &z[2..])))
        .exits(1, "not a valid");
    s.tove(&format!("kzg verify {token} {}", input.replacen("0x01", "0x02", 1)))
        .exits(1, "versioned hash");
    s.tove(&format!("kzg verify {hash} {proof} --at 7 --value {y}")).exits(2, "commitment");
    s.tove("kzg open blob --range 0..1 --format precompile").exits(2, "--input blob");
}

#[test]
fn a_range_gives_one_precompile_input_for_each_element_that_it_touches() {
    let (s, _, hash) = with_blob(&blob(4));
    let ranges = "--range 131071.. --range 63..97 --range 64+1";
    s.tove(&format!("kzg open --input blob blob {ranges} --format precompile -o inputs")).ok();
    s.tove(&format!("kzg verify {hash} inputs")).ok();
    let inputs =
        Vec::from_iter(s.text("inputs").lines().map(|line| hex::decode(&line[2..]).unwrap()));
    assert_eq!(inputs.len(), 4);
    for (input, element) in inputs.iter().zip([1, 2, 3, 4095]) {
        assert_eq!(input[64..96], blob(4)[32 * element..][..32]);
        let [z, y] = [32, 64].map(|at| c_kzg::Bytes32::from_bytes(&input[at..][..32]).unwrap());
        let [commitment, proof] =
            [96, 144].map(|at| c_kzg::Bytes48::from_bytes(&input[at..][..48]).unwrap());
        assert!(
            c_kzg::ethereum_kzg_settings(0).verify_kzg_proof(&commitment, &z, &y, &proof).unwrap()
        );
    }
}

#[test]
fn precompile_inputs_may_be_wrapped_or_several() {
    let (s, _, hash) = with_blob(&blob(4));
    let both = s.tove("kzg open --input blob blob --at 7 --at 8 --format precompile").ok().out();
    let verify = |text: &str| s.pipe(&format!("kzg verify {hash} - --at 7"), text);
    assert_eq!(verify(&both).ok().out().lines().count(), 2);
    let first = &both.lines().next().unwrap()[2..];
    let wrapped = |prefix: &str, width| -> String {
        let line = |digits| format!("{prefix}{}\r\n", str::from_utf8(digits).unwrap());
        first.as_bytes().chunks(width).map(line).collect()
    };
    verify(&wrapped("", 60)).ok();
    verify(&wrapped("0x", 64)).ok();
    s.tove_args(&["kzg", "verify", &hash, &wrapped("", 60)]).ok();

    let other = s.pipe("kzg open --input blob - --at 8 --format precompile", blob(5)).ok().out();
    verify(&format!("{first}\n{other}")).exits(2, "different blobs");
    let false_value = [&first[..128], &"0".repeat(64), &first[192..]].concat();
    verify(&format!("{first}\n{false_value}")).exits(1, "not a valid proof");
}

#[test]
fn blobs_need_a_setup_of_their_size() {
    let s = Sandbox::new();
    s.tove("kzg setup new -c bls12-381 --size 16 -o small").ok();
    s.pipe("kzg commit --input blob - --setup small", blob(1)).exits(2, "a blob needs 4096 powers");
    s.pipe("kzg open --input coeffs - --at 1 --format precompile --setup small", "1 2")
        .exits(2, "ceremony");
    s.pipe("kzg commit --input blob -", vec![0xff; 131072]).exits(2, "tove blob pack");
}
