//! `tove kzg` as users run it.

#[path = "../common/mod.rs"]
mod common;

mod compact;
mod dishonest;
mod files;
mod folders;
mod library;
mod many;
mod parts;
mod pinned;
mod polynomials;
mod setups;
mod updates;

use common::*;
use serde_json::{Value, json};

const SEGMENT: usize = 4096 * 31;

/// A folder with the file `f`, its index, and its commitment in the file `c`.
fn committed(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("f", bytes);
    sandbox.write("c", &sandbox.tove("kzg commit f").ok().stdout);
    sandbox
}

/// The file that the indexes and proofs in `testdata/kzg` are about.
fn pinned_file() -> Vec<u8> {
    pattern(300_000)
}

/// Makes a setup of width 16, whose segments have 496 bytes.
fn small_setup(sandbox: &Sandbox, name: &str, tau: u32) {
    sandbox
        .tove(&format!("kzg setup new -c bls12-381 --size 16 --insecure-tau {tau} -o {name}"))
        .ok();
}

/// Writes the JSON file `from`, with the value at `pointer` replaced, as `changed`.
fn change(sandbox: &Sandbox, from: &str, pointer: &str, value: impl Into<Value>) {
    sandbox.edit_json(from, "changed", |json| *json.pointer_mut(pointer).unwrap() = value.into());
}
