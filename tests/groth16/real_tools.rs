//! circom and snarkjs themselves on the other side. The keys are the recorded ones, because a ceremony
//! takes a minute, but each circuit is compiled here and gets a new input.
#![cfg(target_os = "linux")]

use super::*;

const MODULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/node/node_modules");

fn each_side_verifies_the_other(curve: &str, prime: &str) {
    for (circuit, input) in CIRCUITS.into_iter().zip([
        json!({ "tag": (modulus(curve, "r") - 1u8).to_string(), "preimage": "12345" }),
        json!({ "number": "6" }),
    ]) {
        let s = prepared(curve, circuit);
        s.write("circuit.circom", recorded(&format!("{circuit}.circom")));
        s.write("input.json", input.to_string());
        let run = s.shell(&format!(
            "PATH='{MODULES}/.bin':$PATH
            rm witness.wtns proof.json public.json
            cp -r '{MODULES}/circomlib' .
            circom2 circuit.circom --wasm --O2 --prime {prime} -l . >&2
            node circuit_js/generate_witness.js circuit_js/circuit.wasm input.json witness.wtns
            tove {PROVE}
            snarkjs {VERIFY_OURS}
            snarkjs groth16 prove circuit.zkey witness.wtns proof.json public.json
            tove {VERIFY}"
        ));
        assert!(run.ok().out().contains("OK!"));
        assert_eq!(s.json("inputs.json"), s.json("public.json"));
    }
}

#[test]
#[ignore = "needs Node, after .ci/node/build"]
fn on_bn254() {
    each_side_verifies_the_other("bn254", "bn128");
}

#[test]
#[ignore = "needs Node, after .ci/node/build"]
fn on_bls12_381() {
    each_side_verifies_the_other("bls12-381", "bls12381");
}
