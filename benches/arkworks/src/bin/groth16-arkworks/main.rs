//! Groth16 with arkworks on circom's files, for `benches/run --groth16`. The curve is bn254.
//!
//! groth16-arkworks setup CIRCUIT.r1cs CIRCUIT.zkey CIRCUIT.ark
//! groth16-arkworks prove CIRCUIT.r1cs CIRCUIT.ark WITNESS.wtns PROOF.json
//!
//! `setup` makes one key, in snarkjs's form and in arkworks's, from secrets that anyone can read here.

mod circom;
mod setup;

use std::error::Error;
use std::fs;

use ark_bn254::{Bn254, Fr};
use ark_ff::PrimeField;
use ark_groth16::{Groth16, Proof, ProvingKey};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};

use circom::Circuit;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["setup", circuit, zkey, ark] => {
            let (key, snarkjs_key) = setup::keys(&Circuit::read(&fs::read(circuit)?));
            let mut bytes = Vec::new();
            key.serialize_uncompressed(&mut bytes)?;
            fs::write(ark, bytes)?;
            fs::write(zkey, snarkjs_key)?;
        }
        ["prove", circuit, ark, witness, proof] => {
            let circuit = Circuit::read(&fs::read(circuit)?);
            // Like tove, it trusts the key.
            let key = ProvingKey::deserialize_uncompressed_unchecked(&fs::read(ark)?[..])?;
            let made = Groth16::<Bn254>::create_proof_with_reduction_and_matrices(
                &key,
                random(),
                random(),
                &circuit.matrices,
                circuit.inputs,
                circuit.matrices[0].len(),
                &circom::witness(&fs::read(witness)?),
            )?;
            fs::write(proof, json(&made))?;
        }
        _ => return Err("the top of main.rs has the usage".into()),
    }
    Ok(())
}

fn random() -> Fr {
    Fr::from_le_bytes_mod_order(&[(); 64].map(|()| fastrand::u8(..)))
}

fn json(Proof { a, b, c }: &Proof<Bn254>) -> String {
    let [a, c] = [a, c].map(|point| format!(r#"["{}", "{}", "1"]"#, point.x, point.y));
    let [x, y] = [b.x, b.y].map(|pair| format!(r#"["{}", "{}"]"#, pair.c0, pair.c1));
    format!(r#"{{"pi_a": {a}, "pi_b": [{x}, {y}, ["1", "0"]], "pi_c": {c}}}"#)
}
