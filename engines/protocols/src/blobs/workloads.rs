//! The operations that `bench` times: from bytes to bytes, on random blobs.

use std::time::Duration;

use tove_algebra::pairing::PairingCurve;
use tove_field::PrimeField;

use super::{BlobsOn, WIDTH, write_scalars};
use crate::engine::*;
use crate::kzg::random_scalar;

const OFFERS: [(&str, Option<usize>); 8] = [
    ("blob-commit", None),
    ("blob-proof", None),
    ("blob-open", None),
    ("blob-verify", Some(1)),
    ("cells", None),
    ("cell-proofs", None),
    ("cell-verify", None),
    ("cell-recover", None),
];
/// How many different blobs an operation goes through.
const VARIANTS: usize = 4;
const MOST_BLOBS: usize = 1024;
const VALID: &str = "the input was made valid";

/// The operations on blobs and cells, for timing.
pub struct BlobWorkloads<P: PairingCurve>(pub &'static BlobsOn<P>);

impl<P: PairingCurve> Workloads for BlobWorkloads<P> {
    fn offers(&self) -> Vec<Offer> {
        OFFERS.map(|(op, default_size)| Offer { op, model: None, default_size }).into()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        let engine = self.0;
        let blobs = (0..VARIANTS).map(|_| random_blob::<P::Scalar>());
        let committed = |blob: Box<Blob>| (engine.commit_vartime(&blob).expect(VALID), blob);
        let extend = move |blob: &Blob| engine.cells_vartime(blob).expect(VALID);
        let prove =
            move |blob: &Blob| (extend(blob), engine.prove_cells_vartime(blob).expect(VALID));
        let mut workload = match offer.op {
            "blob-commit" => {
                Workload::cycle(blobs.collect(), |blob| engine.commit_vartime(blob).expect(VALID))
            }
            "blob-proof" => {
                Workload::cycle(blobs.map(committed).collect(), |(commitment, blob)| {
                    engine.prove_vartime(blob, commitment).expect(VALID)
                })
            }
            "blob-open" => {
                let inputs = blobs.map(|blob| (blob, random_scalar::<P::Scalar>()));
                Workload::cycle(inputs.collect(), |(blob, z)| {
                    engine.open_vartime(blob, z).expect(VALID)
                })
            }
            "blob-verify" => {
                SizeError::check(size, 1, MOST_BLOBS)?;
                let blobs = (0..size.max(VARIANTS)).map(|_| random_blob::<P::Scalar>());
                verifying(engine, blobs.map(committed).collect(), size)
            }
            "cells" => Workload::cycle(blobs.collect(), move |blob| extend(blob)),
            "cell-proofs" => Workload::cycle(blobs.collect(), move |blob| prove(blob)),
            "cell-verify" => verifying_cells(engine, blobs.map(|blob| prove(&blob)).collect()),
            _ => Workload::cycle(blobs.map(|blob| extend(&blob)).collect(), move |cells| {
                let half: Vec<_> = (0..).zip(cells).step_by(2).collect();
                prove(&engine.recover_vartime(&half).expect(VALID))
            }),
        };
        let bytes = match offer.op {
            "blob-commit" | "blob-proof" | "blob-open" => Some(engine.ceremony().table.bytes()),
            "cell-proofs" | "cell-recover" => Some(size_of_val((engine.cell_table)())),
            _ => None,
        };
        workload.precomputation = bytes.map(|bytes| Precomputation { time: Duration::ZERO, bytes });
        Ok(workload)
    }
}

/// Batches of `size` of the blobs.
fn verifying(
    engine: &'static dyn Blobs,
    blobs: Vec<(BlobPoint, Box<Blob>)>,
    size: usize,
) -> Workload {
    let prove = |(commitment, blob): &(_, Box<Blob>)| engine.prove_vartime(blob, commitment);
    let proofs: Vec<_> = blobs.iter().map(|blob| prove(blob).expect(VALID)).collect();
    Workload::cycle((0..blobs.len()).collect(), move |&first| {
        let claims = blobs.iter().zip(&proofs).cycle().skip(first).take(size);
        let claims =
            claims.map(|((commitment, blob), proof)| BlobClaim { blob, commitment, proof });
        assert_eq!(engine.verify_vartime(&claims.collect::<Vec<_>>()), Ok(true));
    })
}

/// All the cells of one blob at a time.
fn verifying_cells(engine: &'static dyn Blobs, blobs: Vec<(Vec<Cell>, CellProofs)>) -> Workload {
    Workload::cycle(blobs, move |(cells, CellProofs { commitment, proofs })| {
        let claims = (0..).zip(cells).zip(proofs);
        let claims =
            claims.map(|((index, cell), proof)| CellClaim { commitment, index, cell, proof });
        assert_eq!(engine.verify_cells_vartime(&claims.collect::<Vec<_>>()), Ok(true));
    })
}

fn random_blob<F: PrimeField>() -> Box<Blob> {
    let mut blob = Box::new([0; BLOB_BYTES]);
    write_scalars(&(0..WIDTH).map(|_| random_scalar()).collect::<Vec<F>>(), &mut *blob);
    blob
}
