//! Signs a file with a key that has no passphrase, as `tove sign -k KEY FILE` does.
//!
//! `cargo run --example sign -- alice.key release.tar.gz`

use std::error::Error;
use std::fs::{self, File};

use tove_formats::keys::SecretKey;
use tove_formats::signing::Signer;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, key, path] = &arguments[..] else { return Err("usage: sign KEY FILE".into()) };

    let key = SecretKey::parse(&fs::read(key)?, None)?;
    let signature = Signer::new(&key).sign(File::open(path)?)?;
    // This prints the signature file. Save it as FILE.sig.
    print!("{}", String::from_utf8(signature.to_bytes()?)?);
    Ok(())
}
