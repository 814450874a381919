//! Files that have no tag to say what they are, and so are known only by their shape.

use std::io::Read;
use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::json;
use tove_formats::blob::internal::{Document, Hex, Origin, engine, read_blobs};
use tove_formats::groth16::{MAX_JSON_BYTES, PublicInputs};
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::SignatureFile;
use tove_formats::signing::internal::Contents;
use tove_registry::versioned_hash;
use zeroize::Zeroizing;

use super::{DESCRIBED, Found, of_fields, signatures};
use crate::frame::{Error, Input, Result, has_extension, text};
use crate::keys::not_a_key;

/// Room for one blob as hex in UTF-16, with line ends.
const MAX_BLOB_FILE_BYTES: u64 = 1 << 20;
/// The JSON of sidecars, cells and nodes' replies has one of these keys near its start.
const BLOB_KEYS: [&str; 5] = ["blobs", "blob", "cells", "cell_indices", "column"];

/// `start` has been read from the input, and `words` is the same as text.
pub(super) fn describe(mut input: Input, path: &Path, start: &[u8], words: &str) -> Result<Found> {
    let is_list = text::trim(words).starts_with('[');
    let limit = if is_list { MAX_JSON_BYTES } else { MAX_BLOB_FILE_BYTES };
    let mut bytes = Zeroizing::new(start.to_vec());
    let read = (&mut input).take(limit + 1 - start.len() as u64).read_to_end(&mut bytes);
    read.map_err(|cause| input.error(&cause))?;
    let found = match bytes.len() as u64 {
        length if length > limit => None,
        // The same bytes could be a key or a commitment, so the name must speak for a signature.
        _ if has_extension(path, "sig") => bare_signature(&bytes),
        _ if is_list => public_inputs(&bytes),
        _ => blob(&bytes),
    };
    found.ok_or_else(|| refusal(input.name(), start, words))
}

fn bare_signature(file: &[u8]) -> Option<Found> {
    let schemes = || Scheme::all().chain(Scheme::named("ed25519"));
    let length = |scheme: Scheme| scheme.signing.sizes().signature;
    let SignatureFile(contents) =
        SignatureFile::parse_expecting(file, schemes().map(length)).ok()?;
    let Contents::Bare(bytes) = contents else { return None };
    let fitting = schemes().filter(|&scheme| length(scheme) == bytes.len());
    let curves: Vec<_> = fitting.map(|scheme| scheme.name).collect();
    let claims = json!({ "format": "bare", "bytes": bytes.len(), "may_be_on": curves });
    (!curves.is_empty()).then(|| signatures::found(vec![claims], None))
}

fn public_inputs(file: &[u8]) -> Option<Found> {
    let list = text::decode(file).filter(|list| PublicInputs::is_list(list))?;
    let inputs: Vec<IgnoredAny> = tove_formats::text::json(&list).ok()?;
    let noun = "a list of numbers, such as snarkjs's public inputs";
    Some(of_fields("public-inputs", noun, json!({ "inputs": inputs.len() })))
}

fn blob(file: &[u8]) -> Option<Found> {
    let document = Document::read(file.to_vec()).ok().filter(|one| one.origin() == Origin::Bare)?;
    let [blob] = &read_blobs(&document).ok()?[..] else { return None };
    let commitment = engine().ok()?.commit_vartime(blob).ok()?;
    let hash = versioned_hash(&commitment);
    let claims = json!({ "commitment": Hex(&commitment), "versioned_hash": Hex(&hash) });
    Some(of_fields("blob", "an Ethereum blob", claims))
}

/// The error for a file that is none of these. It names the command that may read the file.
fn refusal(name: &str, start: &[u8], words: &str) -> Error {
    let error = not_a_key(name, start, DESCRIBED);
    if text::is_json(words) && BLOB_KEYS.iter().any(|key| words.contains(&format!("\"{key}\""))) {
        error.hint("it seems to hold blobs or cells, which `tove blob verify` checks")
    } else if text::is_hex(&Zeroizing::new(text::joined_hex(words))) {
        error.hint(
            "bare hex does not say what it is; a signature goes to `tove verify -s`, a public key \
             to `tove verify -c CURVE -p`, and a secret to `tove keygen --import`",
        )
    } else {
        error
    }
}
