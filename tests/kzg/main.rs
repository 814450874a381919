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

/// Makes a setup of width 16, whose segments have 496 bytes.
fn small_setup(sandbox: &Sandbox, name: &str, tau: u32) {
    sandbox
        .tove(&format!("kzg setup new -c bls12-381 --size 16 --insecure-tau {tau} -o {name}"))
        .ok();
}

/// Writes the JSON file `from`, with the value at `pointer` replaced, as `changed`.
fn change(sandbox: &Sandbox, from: &str, pointer: &str, value: impl Into<Value>) {
    let mut document = sandbox.json(from);
    *document.pointer_mut(pointer).unwrap() = value.into();
    sandbox.write("changed", document.to_string());
}
