//! The built-in setup against the known answers, the public vectors and c-kzg.

use std::io::{self, Read};

use c_kzg::{Blob, Bytes32};
use serde_json::{Value, json};

use super::common::{read_vectors, vector_cases};
use super::*;

#[test]
fn files_have_the_known_commitments() {
    let setup = built_in();
    let pattern: Vec<u8> = (0..300_000).map(|index| (index % 251) as u8).collect();
    let mut huge = io::repeat(0xff).take(4096 * 4096 * 31);
    let huge = file::commit_vartime(&*setup, &mut huge, &|_| ()).unwrap();
    let small = [&b""[..], b"hello", b"hello\0", &pattern].map(|bytes| commit(&*setup, bytes));
    let roots: Vec<_> =
        small.iter().chain([&huge]).map(|index| hex::encode(index.root())).collect();
    let known = [
        "a6eb45faccb28bda2ebb144857225a05d0e781d9ebce4244c927960a5d56ce8f930fda246258c3b105c636e938b71936",
        "b5e89ef0c9a9d49286d8215dafbe60aa43542bcd737d24cf085267d24cf1a97b9dd5b26edfe7a65f0184806c08ccceb5",
        "afe77a05412127a249bf848a07f924c24a9343146598c1c720dc5b9f5f78bb48a7ade409e31033f0a5fb873a61d53e6a",
        "b3f0382924264495fcb5c60bf948881c830f9875a1854f0d621ff64bd90b4d8fb6c37218e6660e63bc24114a3affc598",
        "b20db52f080c454f8f42d7a93a4c3d91ce7c398ad7f26921e3ad984572214fa09d01d2f4d4124a3b37eb5d65c077f09f",
    ];
    assert_eq!(roots, known);
}

#[test]
fn the_built_in_setup_is_consistent() {
    built_in().check_vartime(&|_| ()).unwrap();
}

#[test]
fn every_backend_agrees_with_c_kzg() {
    let (kzg, setup, peer) = (bls12_381(), built_in(), c_kzg::ethereum_kzg_settings(0));
    let file = [noise(1, 126_976), vec![0x5a; 126_976], vec![0; 126_976], noise(2, 1000)].concat();
    let leaves = file.chunks(126_976).map(|segment| {
        let mut blob = vec![0; 131_072];
        for (element, piece) in blob.chunks_mut(32).zip(segment.chunks(31)) {
            element[1..][..piece.len()].copy_from_slice(piece);
        }
        peer.blob_to_kzg_commitment(&Blob::from_bytes(&blob).unwrap()).unwrap().to_vec()
    });
    let leaves: Vec<_> = leaves.collect();

    let values = random_scalars(kzg, 3, 4096);
    let blob = Blob::from_bytes(&values).unwrap();
    let commitment = peer.blob_to_kzg_commitment(&blob).unwrap().to_vec();
    let points = [random_scalars(kzg, 4, 1), scalar(kzg, 0u8), scalar(kzg, modulus(kzg) - 1u8)];
    let openings = points.each_ref().map(|z| {
        let (proof, y) = peer.compute_kzg_proof(&blob, &Bytes32::from_bytes(z).unwrap()).unwrap();
        let (commitments, values) = (vec![commitment.clone()], vec![y.to_vec()]);
        PointOpening { commitments, z: z.clone(), values, proof: proof.to_vec() }
    });

    backends::on_every_backend(|| {
        assert_eq!(commit(&*setup, &file).leaves().collect::<Vec<_>>(), leaves);
        let points = points.each_ref().map(Vec::as_slice);
        assert_eq!(setup.open_vartime(Form::Evaluations, &[&values], &points).unwrap(), openings);
        assert!(setup.verify_vartime(&openings).unwrap());
        let mut wrong = openings.clone();
        wrong[2].values = wrong[1].values.clone();
        assert!(!setup.verify_vartime(&wrong).unwrap());
    });
}

/// Runs a suite of the public vectors, in which `null` stands for a refusal.
fn run_suite(operation: &str, run: impl Fn(&Value, Option<&[u8]>) -> Option<Value>) {
    let cases = vector_cases(&format!("eth-kzg/{operation}"));
    assert!(cases.len() > 5);
    for case in cases {
        let blob =
            case["input"]["blob"].as_str().map(|path| read_vectors(&format!("eth-kzg/{path}")));
        let output = run(&case["input"], blob.as_deref());
        assert_eq!(output.unwrap_or_default(), case["output"], "{}", case["name"]);
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn public_vectors_of_commitments_and_openings() {
    let setup = built_in();
    run_suite("blob_to_kzg_commitment", |_, blob| {
        Some(hex::encode(setup.commit_vartime(Form::Evaluations, blob?).ok()?).into())
    });
    run_suite("compute_kzg_proof", |input, blob| {
        let opened =
            setup.open_vartime(Form::Evaluations, &[blob?], &[&unhex(&input["z"])]).ok()?;
        Some(
            json!({ "proof": hex::encode(&opened[0].proof), "y": hex::encode(&opened[0].values[0]) }),
        )
    });
    run_suite("verify_kzg_proof", |input, _| {
        let [commitment, z, y, proof] =
            ["commitment", "z", "y", "proof"].map(|key| unhex(&input[key]));
        let opening = PointOpening { commitments: vec![commitment], z, values: vec![y], proof };
        Some(setup.verify_vartime(&[opening]).ok()?.into())
    });
}
