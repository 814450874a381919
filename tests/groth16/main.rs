//! `tove groth16`, on the files that circom and snarkjs made in `testdata/groth16/`.

#[path = "../common/mod.rs"]
mod common;

mod damage;
mod proving;
mod real_tools;
mod sections;
mod verifying;

use common::{Sandbox, published_curves, read_testdata};
use num_bigint::BigUint;
use serde_json::{Value, json};

use sections::Sections;

const CURVES: [&str; 2] = ["bn254", "bls12-381"];
const CIRCUITS: [&str; 2] = ["poseidon", "private"];

const PROVE: &str = "groth16 prove circuit.zkey witness.wtns ours.json inputs.json";
const VERIFY: &str = "groth16 verify key.json public.json proof.json";
const VERIFY_OURS: &str = "groth16 verify key.json inputs.json ours.json";

fn recorded(name: &str) -> Vec<u8> {
    read_testdata(&format!("groth16/{name}"))
}

/// A folder with a circuit's recorded files.
fn prepared(curve: &str, circuit: &str) -> Sandbox {
    Sandbox::with_testdata(&format!("groth16/{curve}/{circuit}"))
}

/// Each circuit on each curve.
fn curves_and_circuits() -> impl Iterator<Item = (&'static str, &'static str)> {
    CURVES.into_iter().flat_map(|curve| CIRCUITS.map(|circuit| (curve, circuit)))
}

/// A curve's "p" or "r".
fn modulus(curve: &str, name: &str) -> BigUint {
    let digits = &published_curves()[curve][name];
    BigUint::parse_bytes(&digits.as_str().unwrap().as_bytes()[2..], 16).unwrap()
}

/// A number as the binary files store it.
fn stored(number: &BigUint, width: usize) -> Vec<u8> {
    let mut bytes = number.to_bytes_le();
    bytes.resize(width, 0);
    bytes
}

/// Asserts how proving fails, and that it writes nothing.
#[track_caller]
fn proves_nothing(s: &Sandbox, status: i32, words: &str) {
    let before = s.names();
    s.tove(PROVE).exits(status, words);
    assert_eq!(s.names(), before);
}

#[test]
fn call_data_is_snarkjs_s() {
    for (curve, circuit) in curves_and_circuits() {
        let s = prepared(curve, circuit);
        let expected = String::from_utf8(recorded(&format!("{curve}/{circuit}/calldata.txt")));
        let expected = expected.unwrap();
        assert_eq!(s.tove("groth16 calldata public.json proof.json").ok().out(), expected.trim());
        let list: Value = serde_json::from_str(&format!("[{expected}]")).unwrap();
        assert_eq!(
            s.tove("groth16 calldata --json").ok().json(),
            json!({ "a": list[0], "b": list[1], "c": list[2], "inputs": list[3] })
        );
    }
}

#[test]
fn other_proof_systems_are_named() {
    for (folder, system) in [("plonk", "PlonK"), ("fflonk", "fflonk")] {
        for (name, arguments, words) in [
            ("circuit.zkey", PROVE, format!("a key for {system}")),
            ("key.json", VERIFY, format!(" {system} verification key, and")),
            ("proof.json", VERIFY, format!(" {system} proof, and")),
            ("proof.json", "groth16 calldata", format!(" {system} proof, and")),
        ] {
            let s = prepared("bn254", "private");
            s.write(name, recorded(&format!("{folder}/{name}")));
            s.tove(arguments).exits(2, &words);
            assert_eq!(
                s.tove(&format!("inspect --json {name}")).ok().json()["claims"]["protocol"],
                folder
            );
        }
    }
}

#[test]
fn files_in_the_wrong_place_are_named() {
    let s = prepared("bn254", "poseidon");
    s.write("input.json", r#"{"tag": "7"}"#);
    s.write("circuit.wasm", b"\0asm\x01\0\0\0");
    s.write("empty", "");
    let before = s.contents();
    for (arguments, words) in [
        ("prove witness.wtns circuit.zkey", "witness.wtns looks like a circom witness"),
        ("prove key.json witness.wtns", "key.json looks like a Groth16 verification key"),
        ("prove empty witness.wtns", "empty is empty"),
        ("prove circuit.zkey circuit.wasm", "looks like a WebAssembly program"),
        ("prove circuit.zkey input.json", "snarkjs wtns calculate"),
        ("verify circuit.zkey", "snarkjs zkey export verificationkey"),
        ("verify proof.json public.json key.json", "proof.json looks like a Groth16 proof"),
        ("verify key.json proof.json public.json", "snarkjs's order"),
        ("verify key.json public.json public.json", "public.json is a JSON list"),
        ("verify key.json input.json", "is not a list of public inputs"),
        ("verify key.json public.json proof.json public.json", "is not one of a pair"),
        ("verify missing", "cannot read missing"),
    ] {
        s.tove(&format!("groth16 {arguments}")).exits(2, words);
    }
    assert!(s.contents() == before);
}

#[test]
fn inspect_reads_each_file() {
    for curve in CURVES {
        let s = prepared(curve, "private");
        let key = json!({ "protocol": "groth16", "curve": curve, "inputs": 0, "variables": 5, "rows": 8 });
        for (name, kind, claims) in [
            ("circuit.zkey", "proving-key", key),
            ("witness.wtns", "witness", json!({ "curve": curve, "values": 5 })),
            (
                "key.json",
                "verification-key",
                json!({ "protocol": "groth16", "curve": curve, "inputs": 0 }),
            ),
            (
                "proof.json",
                "proof",
                json!({ "protocol": "groth16", "curve": curve, "inputs": null }),
            ),
        ] {
            for run in [
                s.tove(&format!("inspect --json {name}")),
                s.pipe("inspect --json -", s.read(name)),
            ] {
                let report = run.ok().json();
                assert_eq!((&report["kind"], &report["claims"]), (&json!(kind), &claims));
            }
        }
    }
}

#[test]
fn a_command_of_snarkjs_gets_the_name_of_ours() {
    for (theirs, ours) in [
        ("g16p circuit.zkey witness.wtns", "`tove groth16 prove`"),
        ("g16v", "`tove groth16 verify`"),
        ("zkesc", "`tove groth16 calldata`"),
        ("g16f", "`snarkjs wtns calculate`"),
        ("groth16 fullprove input.json", "`snarkjs wtns calculate`"),
    ] {
        Sandbox::new().tove(theirs).exits(2, ours);
    }
}
