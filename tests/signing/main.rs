//! Keys, signatures and key exchange, as a user meets them.

#[path = "../common/mod.rs"]
mod common;

mod accidents;
mod aggregate;
mod clarity;
mod confusions;
mod directories;
mod ed25519;
mod encryption;
mod foreign;
mod formats;
mod inspect;
mod keys;
mod library;
mod life;
mod many;
mod real_tools;
mod suites;
mod text;
mod thresholds;
mod validators;
mod vectors;
mod workflows;

use common::Sandbox;
use serde_json::Value;

/// A folder with the key pairs `alice`, `bob` and `carol` on `curve`, and the file `data`.
fn signers(curve: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["alice", "bob", "carol"] {
        sandbox.tove(&format!("keygen -c {curve} -o {name}")).ok();
    }
    sandbox.write("data", "release 1.0\n");
    sandbox
}

/// The same on the default curve, with alice's signature in `data.sig`.
fn signed() -> Sandbox {
    let sandbox = signers("jq255e");
    sandbox.tove("sign -k alice.key data").ok();
    sandbox
}

/// Rewrites a JSON file.
fn edit(sandbox: &Sandbox, name: &str, change: impl FnOnce(&mut Value)) {
    sandbox.edit_json(name, name, change);
}
