//! The operations of crrl, mcl and c-kzg, which run inside this process.

use std::sync::LazyLock;
use std::time::Instant;

use anyhow::{Result, ensure};
use c_kzg::{BYTES_PER_BLOB, Blob, Bytes32, ethereum_kzg_settings};

use crate::calls::{Call, cycle, element, inputs};
use crate::rows::Op;

/// A blob of random elements.
pub fn blob_bytes() -> Vec<u8> {
    std::iter::repeat_with(element).flatten().take(BYTES_PER_BLOB).collect()
}

pub fn crrl(op: Op) -> Call {
    macro_rules! on {
        ($curve:ident) => {{
            use crrl::$curve::PrivateKey;
            let key = || PrivateKey::decode(&element()).expect("below the order");
            match op.name {
                "keygen" => cycle(inputs(element), |secret| {
                    PrivateKey::decode(secret).map(|key| key.public_key.encode())
                }),
                "sign" => {
                    cycle(inputs(|| (key(), element())), |(key, digest)| key.sign("blake3", digest))
                }
                "verify" => {
                    let signed = inputs(|| {
                        let (key, digest) = (key(), element());
                        (key.public_key, digest, key.sign("blake3", &digest))
                    });
                    cycle(signed, |(key, digest, signature)| {
                        assert!(key.verify(signature, "blake3", digest));
                    })
                }
                "ecdh" => cycle(inputs(|| (key(), key().public_key.encode())), |(key, peer)| {
                    key.ECDH(peer)
                }),
                other => unreachable!("crrl has no {other}"),
            }
        }};
    }
    if op.curve == "jq255e" { on!(jq255e) } else { on!(jq255s) }
}

pub fn mcl(op: Op) -> Result<Call> {
    use mcl_rust::{CurveType, Fr, G1, G2, GT};

    static IS_READY: LazyLock<bool> = LazyLock::new(|| mcl_rust::init(CurveType::BLS12_381));
    ensure!(*IS_READY, "mcl does not start");
    let scalar = || written(Fr::zero(), |k| assert!(k.set_little_endian_mod(&element())));
    let g1 = || written(G1::zero(), |point| assert!(point.set_hash_of(&element())));
    let g2 = || written(G2::zero(), |point| assert!(point.set_hash_of(&element())));
    let affine = |point: &G1| written(G1::zero(), |result| G1::normalize(result, point));
    Ok(match op.name {
        "g1-mul" => cycle(inputs(|| (g1(), scalar())), |(point, k)| {
            written(G1::zero(), |product| G1::mul(product, point, k))
        }),
        "g2-mul" => cycle(inputs(|| (g2(), scalar())), |(point, k)| {
            written(G2::zero(), |product| G2::mul(product, point, k))
        }),
        "pairing" => {
            let pair = || (affine(&g1()), written(G2::zero(), |q| G2::normalize(q, &g2())));
            cycle(inputs(pair), |(p, q)| written(GT::zero(), |e| mcl_rust::pairing(e, p, q)))
        }
        "msm" => {
            let step = g1();
            let walk = std::iter::successors(Some(g1()), |point| Some(point + &step));
            let points: Vec<_> = walk.take(op.size).map(|point| affine(&point)).collect();
            let scalars: Vec<_> = std::iter::repeat_with(scalar).take(op.size).collect();
            cycle(vec![(points, scalars)], |(points, scalars)| {
                written(G1::zero(), |sum| G1::mul_vec(sum, points, scalars))
            })
        }
        other => unreachable!("mcl has no {other}"),
    })
}

/// mcl gives each result by writing over a value.
fn written<T>(mut value: T, write: impl FnOnce(&mut T)) -> T {
    write(&mut value);
    value
}

/// How long c-kzg took to load its setup without a table. It does so once in a process.
pub fn c_kzg_load_seconds() -> f64 {
    static SECONDS: LazyLock<f64> = LazyLock::new(|| {
        let start = Instant::now();
        ethereum_kzg_settings(0);
        start.elapsed().as_secs_f64()
    });
    *SECONDS
}

pub fn c_kzg(op: Op, table: u64) -> Result<Call> {
    if table == 0 {
        c_kzg_load_seconds();
    }
    let kzg = ethereum_kzg_settings(table);
    let blob = Box::new(Blob::from_bytes(&blob_bytes())?);
    let commitment = || kzg.blob_to_kzg_commitment(&blob).map(|point| point.to_bytes());
    let z = Bytes32::new(element());
    let valid = |verdict: Result<bool, c_kzg::Error>| assert!(verdict.expect("well formed"));
    Ok(match op.name {
        "blob-commit" => {
            cycle(vec![blob], |blob| kzg.blob_to_kzg_commitment(blob).expect("a blob"))
        }
        "blob-open" => {
            cycle(vec![blob], move |blob| kzg.compute_kzg_proof(blob, &z).expect("a blob"))
        }
        "cells" => cycle(vec![blob], |blob| kzg.compute_cells(blob).expect("a blob")),
        "cell-proofs" => {
            cycle(vec![blob], |blob| kzg.compute_cells_and_kzg_proofs(blob).expect("a blob"))
        }
        "blob-proof" => cycle(vec![commitment()?], move |commitment| {
            kzg.compute_blob_kzg_proof(&blob, commitment).expect("a blob")
        }),
        "kzg-verify" => {
            let (proof, y) = kzg.compute_kzg_proof(&blob, &z)?;
            cycle(vec![commitment()?], move |commitment| {
                valid(kzg.verify_kzg_proof(commitment, &z, &y, &proof.to_bytes()));
            })
        }
        "blob-verify" => {
            let (commitment, count) = (commitment()?, op.size);
            let proof = kzg.compute_blob_kzg_proof(&blob, &commitment)?.to_bytes();
            let (commitments, proofs) = (vec![commitment; count], vec![proof; count]);
            cycle(vec![vec![*blob; count]], move |blobs| {
                valid(kzg.verify_blob_kzg_proof_batch(blobs, &commitments, &proofs));
            })
        }
        "cell-verify" => {
            let (cells, proofs) = kzg.compute_cells_and_kzg_proofs(&blob)?;
            let proofs: Vec<_> = proofs.iter().map(|proof| proof.to_bytes()).collect();
            let (commitments, indices) = ([commitment()?; 128], Vec::from_iter(0..128));
            cycle(vec![cells], move |cells| {
                valid(kzg.verify_cell_kzg_proof_batch(&commitments, &indices, &cells[..], &proofs));
            })
        }
        "cell-recover" => {
            let half: Vec<_> = kzg.compute_cells(&blob)?.iter().step_by(2).copied().collect();
            let indices = Vec::from_iter((0..128).step_by(2));
            cycle(vec![half], move |half| {
                kzg.recover_cells_and_kzg_proofs(&indices, half).expect("half of the cells")
            })
        }
        other => unreachable!("c-kzg has no {other}"),
    })
}
