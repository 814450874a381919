//! snarkjs's verification keys, proofs and public inputs. Only the recorded proof verifies, and only
//! for the recorded inputs.
#![no_main]

use tove_formats::groth16::{Proof, VerificationKey};
use tove_fuzz::*;

const CURVES: [&str; 2] = ["bn254", "bls12-381"];
const NAMES: [&str; 3] = ["key.json", "public.json", "proof.json"];

libfuzzer_sys::fuzz_target!(init: start("groth16", seeds), |bytes: &[u8]| {
    let Some((&selector, bytes)) = bytes.split_first() else { return };
    let (curve, changed) = (CURVES[usize::from(selector % 2)], usize::from(selector / 2 % 3));
    let recorded = recorded(curve);
    let mut files = recorded.each_ref().map(Vec::as_slice);
    files[changed] = bytes;
    let is_accepted = verifies(files);
    tove(&format!("inspect @{}", NAMES[changed]));
    tove("groth16 calldata @public.json @proof.json");

    let [Ok(key), Ok(public), Ok(proof)] = files.map(str::from_utf8) else { return };
    if let Ok(proof) = Proof::parse(proof) {
        assert_eq!(Proof::parse(&proof.to_json()).unwrap().to_json(), proof.to_json());
    }
    if is_accepted && let Some(found) = statement(key, public, proof) {
        let [key, public, proof] = recorded.each_ref().map(|file| str::from_utf8(file).unwrap());
        assert_eq!(Some(found), statement(key, public, proof));
    }
});

fn recorded(curve: &str) -> [Vec<u8>; 3] {
    NAMES.map(|name| testdata(&format!("groth16/{curve}/poseidon/{name}")))
}

fn verifies(files: [&[u8]; 3]) -> bool {
    for (name, bytes) in NAMES.into_iter().zip(files) {
        write(name, bytes);
    }
    tove("groth16 verify @key.json @public.json @proof.json")
}

/// The inputs and the proof as tove writes them.
fn statement(key: &str, public: &str, proof: &str) -> Option<[String; 2]> {
    let key = VerificationKey::parse(key).ok()?;
    Some([key.parse_inputs(public).ok()?.to_json(), key.parse_proof(proof).ok()?.to_json()])
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (curve, first) in CURVES.into_iter().zip(0u8..) {
        let files = recorded(curve);
        assert!(verifies(files.each_ref().map(Vec::as_slice)));
        let selectors = (first..).step_by(2);
        seeds.extend(
            files.iter().zip(selectors).map(|(file, first)| [&[first], &file[..]].concat()),
        );
    }
    seeds
}
