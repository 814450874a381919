//! Commits to a file as `tove kzg commit FILE` does: prints its token, and writes `FILE.kzg`.

use std::fs::{self, File};

use tove_formats::kzg::Setup;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: commit FILE")?;
    let index = Setup::ethereum()?.commit(File::open(&path)?)?;
    fs::write(format!("{path}.kzg"), index.to_bytes())?;
    println!("{}", index.token());
    Ok(())
}
