//! What `tove inspect` says of snarkjs's files.

use serde_json::{Value, json};
use tove_formats::groth16::{Error as Fault, MAX_JSON_BYTES, ProvingKey, Witness, claims};
use tove_formats::kind::snarkjs;
use tove_formats::kzg::foreign::RandomAccess;

use super::files::{explain, header, parse_json};
use crate::frame::{Input, Reader, Result, text};

/// The word for scripts and the claims of a file of this kind, whose `start` has been read.
pub(crate) fn describe(input: Input, start: &[u8], noun: &str) -> Result<(&'static str, Value)> {
    let name = input.name().to_owned();
    let mut file = Reader::after(input, start)?;
    if noun == snarkjs::WITNESS {
        let witness = header(&mut file, noun, Witness::read)?;
        return Ok(("witness", json!({ "curve": witness.curve(), "values": witness.values })));
    } else if noun == snarkjs::PROVING_KEY {
        let claims = match ProvingKey::read(&mut file) {
            Ok(key) => json!({
                "protocol": "groth16", "curve": key.curve(), "inputs": key.shape.public,
                "variables": key.shape.variables, "rows": key.shape.rows,
            }),
            Err(Fault::OtherProtocol(protocol)) => json!({ "protocol": protocol.to_lowercase() }),
            Err(fault) => return Err(explain(fault, &name)),
        };
        return Ok(("proving-key", claims));
    }
    let bytes = file.read_up_to(0, MAX_JSON_BYTES as usize);
    let bytes = bytes.map_err(|cause| explain(Fault::Read(cause), &name))?;
    let claims = parse_json(&name, &text::decode(&bytes).unwrap_or_default(), noun, claims)?;
    Ok((if snarkjs::is_key(noun) { "verification-key" } else { "proof" }, claims))
}
