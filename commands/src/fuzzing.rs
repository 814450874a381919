//! The way in for `fuzz/`. Each function reads a file with one parser, and writes out what it found
//! in a form that the same parser reads.

use std::path::Path;

use serde_json::json;
use tove_registry::Blob;

use crate::blob::document::{self as sidecar, BLOBS, CELL_INDICES, PROOFS, VERSIONED_HASHES};
use crate::blob::packing::Codec;
use crate::frame::{Context, Error, Input, Result};
use crate::keys::secret::{KeyText, StoredKey};
use crate::kzg::proof::{self, Proof};
use crate::kzg::token::Given;
use crate::signing::document::{Contents, Document, SignatureFile};

/// A secret key, plain or sealed.
pub fn secret_key(path: &Path) -> Result<String> {
    Ok(match KeyText::read(Input::open(path)?)?.parse()? {
        StoredKey::Plain(key) => key.to_line(None)?.to_string(),
        StoredKey::Sealed(key) => format!("tove-secret-key-1:{}:{key}", key.public.scheme.name),
    })
}

/// A file of public keys, of which bare ones are on jq255e.
pub fn public_keys(path: &Path) -> Result<String> {
    let keys = crate::keys::read_public_keys(path, Some(crate::keys::Scheme::named("jq255e")?))?;
    Ok(keys.iter().map(|given| given.key.in_full() + "\n").collect())
}

/// A signature file, with its manifest.
pub fn signatures(path: &Path) -> Result<String> {
    let read = match SignatureFile::read(Input::open(path)?, [48, 64, 96])?.contents {
        Contents::Bare(bytes) => return Ok(hex::encode(bytes)),
        Contents::Document(document) => document,
    };
    let manifest = read.parsed_manifest()?.map(|manifest| manifest.to_stored());
    let mut written = Document::new(manifest.transpose()?);
    read.signatures().try_for_each(|signature| written.add(&signature?))?;
    Ok(json!(written).to_string())
}

/// Whether the manifests of two signature files have one digest, and how many entries differ.
pub fn compare_manifests(paths: [&Path; 2]) -> Option<(bool, usize)> {
    let [old, new] =
        paths.map(|path| match SignatureFile::read(Input::open(path).ok()?, []).ok()?.contents {
            Contents::Bare(_) => None,
            Contents::Document(document) => document.parsed_manifest().ok()?,
        });
    old.zip(new).map(|(old, new)| (old.digest() == new.digest(), old.differences(&new).len()))
}

/// A file of commitments.
pub fn commitments(path: &Path) -> Result<String> {
    Ok(match Given::read(path)? {
        Given::Tokens(tokens) => tokens.iter().map(|token| format!("{token}\n")).collect(),
        Given::Bare(point) => hex::encode(point),
        Given::Hash(hash) => hex::encode(hash),
    })
}

/// A proof under the built-in setup.
pub fn proof(path: &Path) -> Result<String> {
    let loaded = crate::kzg::setup::load::load(None, None, &Context::default())?;
    let text = Input::open(path)?.read_text(1 << 20, "a proof")?;
    Ok(json!(crate::kzg::stored::Document::from(&Proof::parse("the proof", &text, &loaded)?))
        .to_string())
}

/// A blob in any form.
pub fn blob(path: &Path) -> Result<String> {
    Ok(hex::encode(&crate::blob::read_blob(path)?[..]))
}

/// A list of each shape in Ethereum's JSON. Entries have two bytes here, so that files are short.
pub fn sidecar(path: &Path) -> Result<String> {
    let document = sidecar::Document::open(path, "a sidecar")?;
    let list = |column| {
        let entries = document.points::<2>(column).ok()?;
        Some(entries.iter().map(hex::encode).collect::<Vec<_>>())
    };
    let lists = json!({
        "blobs": list(&BLOBS), "proofs": list(&PROOFS), "versioned_hashes": list(&VERSIONED_HASHES),
        "cell_indices": document.numbers(&CELL_INDICES).ok(),
    });
    Ok(lists.to_string())
}

/// The blobs of some data in the packing of this name.
pub fn pack(packing: &str, data: &[u8]) -> Vec<Box<Blob>> {
    codec(packing)
        .pack(data, data.len() as u64)
        .map(|blob| blob.expect("it is in memory"))
        .collect()
}

/// The data of some blobs in the packing of this name.
pub fn unpack(packing: &str, blobs: &[Box<Blob>]) -> Result<Vec<u8>> {
    let mut unpacker = codec(packing).unpacker();
    let mut pieces: Vec<_> = blobs.iter().map(|blob| unpacker.push(blob)).collect();
    pieces.push(unpacker.finish());
    let pieces: std::result::Result<Vec<_>, _> = pieces.into_iter().collect();
    Ok(pieces.map_err(|misfit| Error::invalid(misfit.to_string()))?.concat())
}

fn codec(name: &str) -> Codec {
    clap::ValueEnum::from_str(name, false).expect("there is such a packing")
}
