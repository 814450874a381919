//! Checks a proof against a token, and writes the proven bytes to standard output.

use std::io::Write;

use tove_formats::kzg::{Setup, Verifier};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [token, proof, start, end] = &args[..] else {
        Err("usage: verify_range TOKEN PROOF START END")?
    };
    let verifier = Verifier::new(&Setup::ethereum()?, token.parse()?)?;
    let bytes = verifier.verify_range(&std::fs::read(proof)?, start.parse()?..end.parse()?)?;
    Ok(std::io::stdout().write_all(&bytes)?)
}
