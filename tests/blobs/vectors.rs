//! Ethereum's vectors through the commands: malformed input exits 2, and a failed check 1.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::common::{Run, Sandbox, read_vectors, vector_cases};
use crate::sha256;

fn read(name: &str) -> Vec<u8> {
    read_vectors(&format!("eth-kzg/{name}"))
}

fn cases(operation: &str) -> Vec<Value> {
    let cases = vector_cases(&format!("eth-kzg/{operation}.jsonl"));
    assert!(cases.len() > 8);
    cases
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn map(list: &Value, each: impl Fn(&str) -> String) -> Value {
    list.as_array().unwrap().iter().map(|entry| each(text(entry))).collect()
}

/// Asserts the status that the case calls for, and gives the JSON of a computed result.
#[track_caller]
fn outcome(case: &Value, run: Run) -> Option<Value> {
    let status = match case["output"] {
        Value::Null => 2,
        Value::Bool(false) => 1,
        _ => 0,
    };
    assert_eq!(run.status, Some(status), "{}: {}", case["name"], run.stderr);
    (status == 0 && case["output"] != true).then(|| run.ok().json())
}

fn on_blob(arguments: &str, case: &Value) -> Option<Value> {
    outcome(case, Sandbox::new().pipe(arguments, read(text(&case["input"]["blob"]))))
}

/// The input of a case, with its cells written out.
fn with_cells(case: &Value) -> String {
    static CELLS: LazyLock<Value> =
        LazyLock::new(|| serde_json::from_slice(&read("cells.json")).unwrap());
    let mut input = case["input"].clone();
    input["cells"] = map(&input["cells"], |id| text(&CELLS[id]).into());
    input.to_string()
}

fn cell_ids(made: &Value) -> Value {
    map(&made["cells"], |cell| sha256(&hex::decode(&cell[2..]).unwrap())[..16].into())
}

fn cells_and_proofs(made: &Value) -> Value {
    json!({ "cells": cell_ids(made), "proofs": map(&made["proofs"], |proof| proof[2..].into()) })
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn commitments_and_blob_proofs() {
    for case in cases("blob_to_kzg_commitment") {
        let Some(made) = on_blob("blob sidecar -", &case) else { continue };
        assert_eq!(text(&made["commitments"][0])[2..], *text(&case["output"]));
    }
    // `sidecar` computes the commitment itself, so it cannot be given a malformed one.
    let proofs = cases("compute_blob_kzg_proof");
    for case in proofs.iter().filter(|case| !text(&case["name"]).contains("invalid_commitment")) {
        let Some(made) = on_blob("blob sidecar -", case) else { continue };
        assert_eq!(text(&made["proofs"][0])[2..], *text(&case["output"]));
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn verifying_blobs() {
    let (s, digits) = (Sandbox::new(), |path: &str| hex::encode(read(path)));
    for mut case in cases("verify_blob_kzg_proof") {
        case["input"]["blob"] = digits(text(&case["input"]["blob"])).into();
        outcome(&case, s.pipe("blob verify -", case["input"].to_string()));
    }
    for mut case in cases("verify_blob_kzg_proof_batch") {
        case["input"]["blobs"] = map(&case["input"]["blobs"], digits);
        outcome(&case, s.pipe("blob verify -", case["input"].to_string()));
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn making_cells() {
    for case in cases("compute_cells") {
        let Some(made) = on_blob("blob cells -", &case) else { continue };
        assert_eq!(cell_ids(&made), case["output"]["cells"]);
    }
    for case in cases("compute_cells_and_kzg_proofs") {
        let Some(made) = on_blob("blob cells -", &case) else { continue };
        assert_eq!(cells_and_proofs(&made), case["output"]);
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn verifying_and_recovering_cells() {
    let s = Sandbox::new();
    for case in cases("verify_cell_kzg_proof_batch") {
        outcome(&case, s.pipe("blob verify-cells -", with_cells(&case)));
    }
    for case in cases("recover_cells_and_kzg_proofs") {
        let run = s.pipe("blob recover -", with_cells(&case));
        if text(&case["name"]).contains("shuffled") {
            let all = cell_ids(&run.ok().json());
            let indices = case["input"]["cell_indices"].as_array().unwrap().iter();
            let given: Value = indices.map(|i| all[i.as_u64().unwrap() as usize].clone()).collect();
            assert_eq!(given, case["input"]["cells"]);
        } else if let Some(made) = outcome(&case, run) {
            assert_eq!(cells_and_proofs(&made), case["output"]);
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn opening_at_a_point() {
    for case in cases("compute_kzg_proof") {
        let arguments = format!("kzg open --input blob - --at 0x{}", text(&case["input"]["z"]));
        let Some(made) = on_blob(&arguments, &case) else { continue };
        assert_eq!(json!({ "proof": made["proof"], "y": text(&made["y"])[2..] }), case["output"]);
    }
    for case in cases("verify_kzg_proof") {
        let [commitment, proof, z, y] =
            ["commitment", "proof", "z", "y"].map(|f| text(&case["input"][f]));
        let arguments = format!("kzg verify {commitment} {proof} --at 0x{z} --value 0x{y}");
        outcome(&case, Sandbox::new().tove(&arguments));
    }
}
