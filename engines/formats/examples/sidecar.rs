//! Packs a file into blobs and prints their sidecar, as `tove blob sidecar --codec viem --cell-proofs`
//! does.

use tove_formats::blob::{Packing, Sidecar};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: sidecar FILE")?;
    let blobs = Packing::Viem.pack(&std::fs::read(path)?);
    Ok(Sidecar::with_cell_proofs(blobs)?.write_json(std::io::stdout())?)
}
