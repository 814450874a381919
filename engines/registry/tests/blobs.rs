//! The blob engine against Ethereum's vectors, and against c-kzg on random blobs.

#![cfg(curve = "bls12-381")]

mod common;

use std::collections::HashMap;
use std::sync::LazyLock;

use common::{read_vectors, unhex, vector_cases};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tove_curves::bls12_381::Fr;
use tove_field::PrimeField;
use tove_protocols::blobs::{blob_challenge, cell_challenge};
use tove_registry::*;

fn engine() -> &'static dyn Blobs {
    engines().find_map(|engine| engine.blobs).unwrap()
}

/// Runs every case of a file. `run` gives `None` for malformed input.
fn run_cases(operation: &str, count: usize, run: impl Fn(&Value) -> Option<Value>) {
    let cases = vector_cases(&format!("eth-kzg/{operation}"));
    assert_eq!(cases.len(), count);
    for case in cases {
        let output = run(&case["input"]).unwrap_or(Value::Null);
        assert!(output == case["output"], "{operation}: {}", case["name"]);
    }
}

fn blob(path: &Value) -> Option<Box<Blob>> {
    read_vectors(&format!("eth-kzg/{}", path.as_str().unwrap())).try_into().ok()
}

fn point(digits: &Value) -> Option<BlobPoint> {
    unhex(digits).try_into().ok()
}

fn cell(id: &Value) -> Option<Cell> {
    static BY_ID: LazyLock<HashMap<String, String>> =
        LazyLock::new(|| serde_json::from_slice(&read_vectors("eth-kzg/cells.json")).unwrap());
    hex::decode(&BY_ID[id.as_str().unwrap()]).unwrap().try_into().ok()
}

fn list<T>(values: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    values.as_array().unwrap().iter().map(read).collect()
}

fn cell_ids(blob: &Blob) -> Option<Vec<String>> {
    let cells = engine().cells_vartime(blob).ok()?;
    Some(cells.iter().map(|cell| hex::encode(&Sha256::digest(cell)[..8])).collect())
}

fn cells_and_proofs(blob: &Blob) -> Option<Value> {
    let CellProofs { commitment, proofs } = engine().prove_cells_vartime(blob).ok()?;
    assert_eq!(engine().commit_vartime(blob), Ok(commitment));
    let proofs: Vec<_> = proofs.iter().map(hex::encode).collect();
    Some(json!({ "cells": cell_ids(blob)?, "proofs": proofs }))
}

fn scalar(value: Fr) -> Option<Value> {
    let mut bytes = [0; 32];
    value.write_be_bytes(&mut bytes);
    Some(hex::encode(bytes).into())
}

/// Hands the cells of a case, with these commitments, to `check`.
fn with_claims<T>(
    input: &Value,
    commitments: &[BlobPoint],
    check: impl Fn(&[CellClaim]) -> Option<T>,
) -> Option<T> {
    let (cells, proofs) = (list(&input["cells"], cell)?, list(&input["proofs"], point)?);
    let indices = list(&input["cell_indices"], Value::as_u64)?;
    ([commitments.len(), indices.len(), proofs.len()] == [cells.len(); 3]).then_some(())?;
    let claim = |i: usize| CellClaim {
        commitment: &commitments[i],
        index: indices[i],
        cell: &cells[i],
        proof: &proofs[i],
    };
    check(&(0..cells.len()).map(claim).collect::<Vec<_>>())
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn blob_vectors() {
    run_cases("blob_to_kzg_commitment", 9, |input| {
        Some(hex::encode(engine().commit_vartime(&*blob(&input["blob"])?).ok()?).into())
    });
    run_cases("compute_blob_kzg_proof", 12, |input| {
        let proof = engine().prove_vartime(&*blob(&input["blob"])?, &point(&input["commitment"])?);
        Some(hex::encode(proof.ok()?).into())
    });
    run_cases("compute_challenge", 7, |input| {
        scalar(blob_challenge(&*blob(&input["blob"])?, &point(&input["commitment"])?))
    });
    run_cases("verify_blob_kzg_proof", 22, |input| {
        let (commitment, proof) = (&point(&input["commitment"])?, &point(&input["proof"])?);
        let blob = &*blob(&input["blob"])?;
        Some(engine().verify_vartime(&[BlobClaim { blob, commitment, proof }]).ok()?.into())
    });
    run_cases("verify_blob_kzg_proof_batch", 18, |input| {
        let (blobs, proofs) = (list(&input["blobs"], blob)?, list(&input["proofs"], point)?);
        let commitments = list(&input["commitments"], point)?;
        ([commitments.len(), proofs.len()] == [blobs.len(); 2]).then_some(())?;
        let claims = blobs.iter().zip(&commitments).zip(&proofs);
        let claims =
            claims.map(|((blob, commitment), proof)| BlobClaim { blob, commitment, proof });
        Some(engine().verify_vartime(&claims.collect::<Vec<_>>()).ok()?.into())
    });
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn cell_vectors() {
    run_cases("compute_cells", 9, |input| {
        Some(json!({ "cells": cell_ids(&*blob(&input["blob"])?)? }))
    });
    run_cases("compute_cells_and_kzg_proofs", 9, |input| cells_and_proofs(&*blob(&input["blob"])?));
    run_cases("verify_cell_kzg_proof_batch", 24, |input| {
        let verify = |claims: &[CellClaim]| engine().verify_cells_vartime(claims).ok();
        Some(with_claims(input, &list(&input["commitments"], point)?, verify)?.into())
    });
    run_cases("compute_verify_cell_kzg_proof_batch_challenge", 8, |input| {
        let distinct = list(&input["commitments"], point)?;
        let numbers = list(&input["commitment_indices"], |n| Some(n.as_u64()? as usize))?;
        let commitments: Vec<_> = numbers.iter().map(|&number| distinct[number]).collect();
        with_claims(input, &commitments, |claims| {
            scalar(cell_challenge(&distinct.iter().collect::<Vec<_>>(), &numbers, claims))
        })
    });
    run_cases("recover_cells_and_kzg_proofs", 14, |input| {
        let (cells, indices) =
            (list(&input["cells"], cell)?, list(&input["cell_indices"], Value::as_u64)?);
        (cells.len() == indices.len()).then_some(())?;
        let given: Vec<_> = indices.iter().copied().zip(&cells).collect();
        let recovered = engine().recover_vartime(&given).ok()?;
        // The vectors refuse distinct cells out of order, and the engine takes them.
        if !indices.is_sorted() {
            let all = engine().cells_vartime(&recovered).unwrap();
            assert!(given.iter().all(|&(index, cell)| all[index as usize] == *cell));
            return None;
        }
        cells_and_proofs(&recovered)
    });
}

/// A random blob; or, with `edges`, one made of runs of 0, 1, r − 1 and one random value.
fn random_blob(random: &mut StdRng, edges: bool) -> Box<Blob> {
    let element = |random: &mut StdRng| {
        let mut bytes = [0; 32];
        random.fill_bytes(&mut bytes);
        Fr::reduce_be_bytes(&bytes)
    };
    let few = [Fr::from_u64(0), Fr::from_u64(1), -Fr::from_u64(1), element(random)];
    let mut blob = Box::new([0; BLOB_BYTES]);
    for run in blob.chunks_mut(32 * 16) {
        let repeated = few[random.random_range(0..4)];
        for bytes in run.chunks_mut(32) {
            let value = if edges { repeated } else { element(random) };
            value.write_be_bytes(bytes);
        }
    }
    blob
}

#[test]
fn c_kzg_gives_the_same_bytes() {
    let (peer, mut random) = (c_kzg::ethereum_kzg_settings(0), StdRng::seed_from_u64(4844));
    for edges in [false, true, false] {
        let blob = random_blob(&mut random, edges);
        let theirs = c_kzg::Blob::from_bytes(&*blob).unwrap();
        let commitment = engine().commit_vartime(&blob).unwrap();
        assert_eq!(commitment, *peer.blob_to_kzg_commitment(&theirs).unwrap());
        let proof = peer.compute_blob_kzg_proof(&theirs, &commitment.into()).unwrap();
        assert_eq!(engine().prove_vartime(&blob, &commitment), Ok(*proof));

        let (cells, proofs) = peer.compute_cells_and_kzg_proofs(&theirs).unwrap();
        let cells: Vec<Cell> = cells.iter().map(c_kzg::Cell::to_bytes).collect();
        assert!(engine().cells_vartime(&blob).unwrap() == cells);
        let proofs = proofs.iter().map(|proof| **proof).collect();
        assert_eq!(engine().prove_cells_vartime(&blob), Ok(CellProofs { commitment, proofs }));
    }
}

#[test]
fn errors_that_cancel_in_a_plain_sum_fail_a_batch() {
    let mut random = StdRng::seed_from_u64(7594);
    let blobs = [false; 2].map(|edges| random_blob(&mut random, edges));
    let made = blobs.each_ref().map(|blob| engine().prove_cells_vartime(blob).unwrap());
    let cells = blobs.each_ref().map(|blob| engine().cells_vartime(blob).unwrap()[77]);
    let verify = |order: [usize; 2]| {
        engine().verify_cells_vartime(&[0, 1].map(|i| CellClaim {
            commitment: &made[i].commitment,
            index: 77,
            cell: &cells[i],
            proof: &made[order[i]].proofs[77],
        }))
    };
    assert_eq!((verify([0, 1]), verify([1, 0])), (Ok(true), Ok(false)));
}

#[test]
fn any_half_of_the_cells_gives_the_blob_and_more_expose_a_wrong_one() {
    let mut random = StdRng::seed_from_u64(128);
    for count in [64, 64, 65, 96, 127, 128] {
        let blob = random_blob(&mut random, count == 96);
        let cells = engine().cells_vartime(&blob).unwrap();
        let mut some: Vec<_> = (0..).zip(&cells).collect();
        some.shuffle(&mut random);
        some.truncate(count);
        assert!(engine().recover_vartime(&some).unwrap() == blob);
        assert_eq!(engine().recover_vartime(&some[..63]).err(), Some(RecoveryError::TooFew));

        let mut wrong = *some[0].1;
        wrong[31] ^= 1;
        some[0].1 = &wrong;
        let expected = (count > 64).then_some(RecoveryError::Inconsistent);
        assert_eq!(engine().recover_vartime(&some).err(), expected);
    }
}
