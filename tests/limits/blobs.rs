//! Blobs and sidecars.

use serde_json::json;

use super::*;

/// A folder with the blob `zero` and its sidecar.
fn with_sidecar() -> Sandbox {
    let s = Sandbox::new();
    s.set_length("zero", 131072);
    s.tove("blob sidecar zero -o sidecar").ok();
    s
}

#[test]
fn blobs_in_hex() {
    let s = Sandbox::new();
    s.write("hex", "00".repeat(131072));
    padded(&s, "A blob in hex", "hex", 64, "blob hash FILE");
}

#[test]
fn blobs_in_a_sidecar() {
    let s = with_sidecar();
    both_sides("Blobs in one sidecar", ACCEPTED, "at most 1024 blobs", |count| {
        capped(&s, 256, &format!("blob sidecar -o full $(yes zero | head -{count})"))
    });
    capped(&s, 1024, "blob verify full").ok();
    let blob = json!(s.json("sidecar")["blobs"][0]);
    s.write("full", s.text("full").replacen('[', &format!("[{blob},"), 1));
    capped(&s, 1024, "blob verify full").exits(2, "the limit is 1024");
}

#[test]
fn json_files() {
    let s = with_sidecar();
    both_sides("JSON values in either", ACCEPTED, "more parts", |values| {
        s.write("other", with_values(&s.text("sidecar"), values));
        capped(&s, 256, "blob verify other")
    });
    padded(&s, "A sidecar or a file of cells", "sidecar", 1024, "blob verify FILE");
}
