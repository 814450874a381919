//! Reading a proof in any of its forms.

use std::path::Path;

use tove_formats::kzg::internal::{MOST_BYTES, PRECOMPILE_BYTES};
use tove_formats::kzg::{Proof, Subject, Token};

use super::pins::Point;
use crate::frame::{Error, Input, Result, kind, show, text};
use crate::kzg::setup::Loaded;
use crate::kzg::trusted::is_bare;

/// Reads a proof, and returns it after its name for messages. Bare hex, in the argument or in a file,
/// is either the input of the point-evaluation precompile or an opening of `token` at `point`.
pub(super) fn read_proof(
    path: &Path,
    token: Option<&Token>,
    point: Option<&Point>,
    loaded: &Loaded,
) -> Result<(String, Proof)> {
    let word = path.to_str().unwrap_or_default();
    let (name, content) = if is_bare(&text::joined_hex(word)) && !path.exists() {
        ("the proof".to_owned(), word.to_owned())
    } else if word.parse::<Token>().is_ok() {
        return Err(Error::invalid("a commitment is given where a proof is expected")
            .hint("the arguments look swapped: the commitment comes first"));
    } else {
        let (name, bytes) = (show(path), Input::open(path)?.read_all(MOST_BYTES, "a proof")?);
        if Proof::is_binary(&bytes) {
            let proof = Proof::from_binary(bytes, loaded);
            return Ok((name.clone(), proof.map_err(|error| loaded.word(error).at(name))?));
        }
        let content = text::decode_owned(bytes);
        (name.clone(), content.map_err(|bytes| kind::mismatch(&name, &bytes, "a proof"))?)
    };
    let digits = if text::is_json(&content) { String::new() } else { text::joined_hex(&content) };
    if !text::is_hex(&digits) {
        return loaded.parse_proof(&name, content).map(|proof| (name, proof));
    } else if token.is_some_and(|token| token.subject() != Subject::Polynomial) {
        return Err(Error::invalid(format!(
            "{name} is bare hex, which proves nothing about a file or a folder"
        )));
    } else if let Ok(bytes) = text::hex(&digits)
        && let (inputs @ [_, ..], []) = bytes.as_chunks()
    {
        let proof = Proof::from_precompile_inputs(inputs, loaded);
        let proof = proof.map_err(|error| loaded.word(error).at(&name))?;
        return Ok((name, proof));
    }
    let (found, proof_digits) =
        (text::strip_0x(&digits).unwrap_or(&digits).len(), 2 * loaded.kzg().sizes().g1);
    if point.is_none() && found != proof_digits {
        return Err(Error::invalid(format!(
            "{name} has {found} hex digits, but a bare proof has {proof_digits} and the precompile's input {}",
            2 * PRECOMPILE_BYTES
        )));
    }
    let token = token.ok_or_else(|| {
        Error::invalid(format!("{name} is bare hex, which can be checked against a commitment but not against a versioned hash"))
    })?;
    let Some(Point { z, y: Some(y) }) = point else {
        return Err(Error::invalid(format!(
            "{name} is bare hex, which does not say what it proves"
        ))
        .hint("give one --at Z and one --value Y for each proof"));
    };
    let proof =
        text::hex_of_length(&digits, loaded.kzg().sizes().g1).map_err(|error| error.at(&name))?;
    Ok((name, Proof::bare(token, z, y, proof)))
}
