//! The way in for `fuzz/`. Each function reads a file with one parser, and writes out what it found
//! in a form that the same parser reads.

use std::path::Path;

use serde_json::json;
use tove_formats::blob::internal::{BLOBS, PROOFS, VERSIONED_HASHES};
use tove_formats::keys::internal::{Scheme, StoredKey};
use tove_formats::kzg::internal::Trusted;
use tove_formats::signing::SignatureFile;
use tove_formats::signing::internal::{Contents, Document};

use crate::frame::{Context, Error, Input, Result};
use crate::keys::secret::KeyText;
use crate::signing::source;

/// A secret key, plain or sealed.
pub fn secret_key(path: &Path) -> Result<String> {
    Ok(match KeyText::read(Input::open(path)?)?.parse()? {
        StoredKey::Plain(key) => key.to_text().to_string(),
        StoredKey::Sealed(key) => format!("tove-secret-key-1:{}:{key}", key.public.curve()),
        StoredKey::Foreign(file) => return Err(Error::invalid(file.tool)),
    })
}

/// A file of public keys, of which bare ones are on jq255e.
pub fn public_keys(path: &Path) -> Result<String> {
    let keys = crate::keys::read_public_keys(path, Some(Scheme::named("jq255e")?))?;
    Ok(keys.iter().map(|given| format!("{}\n", given.key)).collect())
}

/// A signature file, with its manifest.
pub fn signatures(path: &Path) -> Result<String> {
    let (_, SignatureFile(contents)) = source::read(Input::open(path)?, [48, 64, 96])?;
    let read = match contents {
        Contents::Bare(bytes) => return Ok(hex::encode(bytes)),
        Contents::Document(document) => document,
        Contents::Foreign(other) => return Err(Error::invalid(other.format())),
    };
    let mut written = Document::new(read.manifest()?.as_ref())?;
    read.signatures().try_for_each(|signature| written.add(&signature?))?;
    Ok(json!(written).to_string())
}

/// Whether the manifests of two signature files have one digest, and how many entries differ.
pub fn compare_manifests(paths: [&Path; 2]) -> Option<(bool, usize)> {
    let [old, new] = paths.map(|path| match source::read(Input::open(path).ok()?, []).ok()? {
        (_, SignatureFile(Contents::Bare(_) | Contents::Foreign(_))) => None,
        (_, SignatureFile(Contents::Document(document))) => document.manifest().ok()?,
    });
    old.zip(new).map(|(old, new)| (old.digest() == new.digest(), old.differences(&new).len()))
}

/// A curve file that is true, as `params derive` would print it.
pub fn curve_file(path: &Path) -> Result<String> {
    let (_, curve) = crate::params::CurveFile::proved(path, &Context::default())?;
    Ok(crate::params::derived_document(&curve).to_string())
}

/// A file of commitments.
pub fn commitments(path: &Path) -> Result<String> {
    Ok(match crate::kzg::trusted::read(path)? {
        Trusted::Tokens(tokens) => tokens.iter().map(|token| format!("{token}\n")).collect(),
        Trusted::Bare(point) => hex::encode(point),
        Trusted::Hash(hash) => hex::encode(hash),
    })
}

/// A proof under the built-in setup.
pub fn proof(path: &Path) -> Result<String> {
    let loaded = crate::kzg::setup::load::load(None, None, &Context::default())?;
    let text = Input::open(path)?.read_text(1 << 20, "a proof")?;
    Ok(loaded.parse_proof("the proof", text)?.to_json())
}

/// A blob in any form.
pub fn blob(path: &Path) -> Result<String> {
    Ok(hex::encode(&crate::blob::read_blob(path)?[..]))
}

/// A list of each shape in Ethereum's JSON. Entries have two bytes here, so that files are short.
pub fn sidecar(path: &Path) -> Result<String> {
    let (_, document) = crate::blob::document::open(path, "a sidecar")?;
    let list = |column| {
        let entries = document.points::<2>(column).ok()?;
        Some(entries.iter().map(hex::encode).collect::<Vec<_>>())
    };
    let lists = json!({
        "blobs": list(&BLOBS), "proofs": list(&PROOFS), "versioned_hashes": list(&VERSIONED_HASHES),
        "cell_indices": document.cell_indices().ok(),
    });
    Ok(lists.to_string())
}
