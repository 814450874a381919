//! Has alloy load tove's sidecars and write them again, and prints `testdata/blobs/alloy.txt`.
//!
//! `cargo run --manifest-path benches/alloy/Cargo.toml -- TOVE > testdata/blobs/alloy.txt`

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

use alloy_eips::eip7594::BlobTransactionSidecarVariant;
use sha2::{Digest, Sha256};

const LENGTH: usize = 200_000;

fn main() -> Result<(), Box<dyn Error>> {
    let tove = std::env::args_os().nth(1).ok_or("give the path of tove")?;
    println!(
        "# What alloy-eips 2.9.1 writes once it has loaded the sidecar of `length` bytes, byte i being"
    );
    println!("# i mod 251, from `tove blob sidecar --codec alloy --format alloy`.");
    println!("#\n# length, alloy's variant, SHA-256 of its JSON, its versioned hashes");
    for flag in [None, Some("--cell-proofs")] {
        let mut child = Command::new(&tove)
            .args("blob sidecar --quiet --codec alloy --format alloy -".split(' ').chain(flag))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let data: Vec<u8> = (0..LENGTH).map(|index| (index % 251) as u8).collect();
        child.stdin.take().ok_or("no pipe")?.write_all(&data)?;
        let json = child.wait_with_output()?.stdout;
        let sidecar: BlobTransactionSidecarVariant = serde_json::from_slice(&json)?;
        let variant = if sidecar.is_eip7594() { "eip7594" } else { "eip4844" };
        let digest = Sha256::digest(serde_json::to_vec(&sidecar)?);
        let hashes: Vec<_> = sidecar.versioned_hashes().map(|hash| hash.to_string()).collect();
        println!("{LENGTH} {variant} {digest:x} {}", hashes.join(","));
    }
    Ok(())
}
