//! `tove blob`, proofs about blobs, and other programs' setups.

#[path = "../common/mod.rs"]
mod common;

mod block;
mod cases;
mod cells;
mod columns;
mod imports;
mod library;
mod openings;
mod packings;
mod setups;
mod shapes;
mod sidecars;
mod vectors;

const BLOB_BYTES: usize = 131072;

/// A valid blob that depends only on the seed.
fn blob(seed: u64) -> Vec<u8> {
    let mut blob = common::noise(seed, BLOB_BYTES);
    blob.iter_mut().step_by(32).for_each(|byte| *byte &= 0x3f);
    blob
}

fn sha256(bytes: &[u8]) -> String {
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
