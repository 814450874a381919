//! `tove groth16 calldata`.

use std::path::PathBuf;

use serde_json::json;
use tove_formats::groth16::Proof;
use tove_formats::kind::snarkjs;

use super::files::{self, INPUTS};
use crate::frame::{Context, Result};

/// Print a proof as the arguments of snarkjs's Solidity verifier, without verifying it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove groth16 calldata public.json proof.json")]
pub(super) struct Args {
    /// The public inputs
    #[arg(value_name = "PUBLIC.json", default_value = "public.json")]
    public: PathBuf,

    /// The proof
    #[arg(value_name = "PROOF.json", default_value = "proof.json")]
    proof: PathBuf,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let proof = files::json(&args.proof, snarkjs::PROOF, Proof::parse)?;
    let inputs = files::json(&args.public, INPUTS, |text| proof.parse_inputs(text))?;
    let [a, b, c, inputs] = proof.call_data(&inputs);
    // snarkjs has spaces within the points and nowhere else.
    let points = format!("{a},{b},{c}").replace("\",", "\", ");
    context.result(
        format_args!("{points},{inputs}"),
        &json!({ "a": a, "b": b, "c": c, "inputs": inputs }),
    )
}
