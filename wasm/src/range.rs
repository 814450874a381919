//! Checking a proof of some of a file's bytes.

use tove_formats::kzg::{Error, Setup, Subject, Token, Verifier};
use tove_formats::text;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::refusal::{Refusal, lacks_curve};

#[wasm_bindgen(js_name = provenBytes)]
pub fn proven_bytes(token: &[u8], proof: &[u8], start: u64, end: u64) -> Result<Vec<u8>, Refusal> {
    let setup = Setup::ethereum().expect("bls12-381 is in this build");
    let verifier = Verifier::new(&setup, read_token(token)?);
    let verifier = verifier.map_err(|error| explain("the commitment", error))?;
    verifier.verify_range(proof, start..end).map_err(|error| explain("the proof", error))
}

fn read_token(file: &[u8]) -> Result<Token, Refusal> {
    let unusable = |cause| Refusal::unusable("the commitment", cause);
    let text = text::decode(file).unwrap_or_default();
    let [(_, line)] = text::lines(&text).take(2).collect::<Vec<_>>()[..] else {
        return Err(unusable("it must be one line, as `tove kzg commit FILE` prints it"));
    };
    let token: Token = line.parse().map_err(|error| explain("the commitment", error))?;
    if token.subject() == Subject::Folder {
        return Err(unusable("it is to a folder, whose proofs only `tove kzg verify` checks"));
    }
    Ok(token)
}

fn explain(argument: &str, error: Error) -> Refusal {
    match error {
        Error::Invalid(_)
        | Error::NotCovered(_)
        | Error::OtherCommitment
        | Error::OtherSubject(_) => Refusal::rejected(error),
        Error::UnknownCurve(name) => {
            Refusal::unusable(argument, lacks_curve(&name, "tove kzg verify"))
        }
        Error::WrongSetup(_) => Refusal::unusable(
            argument,
            "this package has only the built-in setup, on bls12-381; use `tove kzg verify --setup`",
        ),
        Error::UnexpectedSample => {
            Refusal::unusable(argument, "it answers an audit, which only `tove kzg verify` checks")
        }
        _ => Refusal::unusable(argument, error),
    }
}
