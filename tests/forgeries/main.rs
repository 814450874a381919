//! Files that no honest signer or prover writes, and demands that good files do not meet. Each case
//! is stopped by one check of a verifier, and fails if that check is taken out.

#[path = "../common/mod.rs"]
mod common;

mod blobs;
mod proofs;
mod signatures;

use common::Sandbox;
use serde_json::Value;

/// Writes the JSON file `from`, changed, as `forged`.
fn forge(sandbox: &Sandbox, from: &str, change: impl FnOnce(&mut Value)) {
    sandbox.edit_json(from, "forged", change);
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}
