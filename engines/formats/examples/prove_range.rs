//! Prints a proof of some bytes of a file, as `tove kzg open FILE --range START..END` does.

use std::fs::{self, File};

use tove_formats::kzg::{Index, Setup};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [path, start, end] = &args[..] else { Err("usage: prove_range FILE START END")? };
    let index = Index::from_bytes(&Setup::ethereum()?, &fs::read(format!("{path}.kzg"))?)?;
    let proof = index.prove_range(File::open(path)?, start.parse()?..end.parse()?)?;
    Ok(proof.write_json(std::io::stdout())?)
}
