//! Checks a file against the `.sig` beside it, as `tove verify -p KEYS FILE` does.
//!
//! `cargo run --example verify -- alice.pub release.tar.gz`

use std::error::Error;
use std::fs::{self, File};

use tove_formats::keys::TrustedKey;
use tove_formats::signing::{SignatureFile, Verifier};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, keys, path] = &arguments[..] else { return Err("usage: verify KEYS FILE".into()) };

    let keys = TrustedKey::parse_list(&fs::read(keys)?)?;
    let signature = SignatureFile::parse(&fs::read(format!("{path}.sig"))?)?;
    for good in Verifier::new(keys).verify(&signature, File::open(path)?)? {
        println!("good signature by {}", good.signer.key);
    }
    Ok(())
}
