use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::{forge, list};

/// The commitment to the zero blob, and each of its proofs.
fn identity() -> String {
    format!("0xc0{}", "00".repeat(47))
}

/// Checks that the file verifies, but not with one more entry, which nothing would check, in any of
/// these lists.
fn refuses_extra_entries(command: &str, file: &Value, lists: &[&str]) {
    let s = Sandbox::new();
    s.write("good", file.to_string());
    s.tove(&format!("blob {command} good")).ok();
    for name in lists {
        forge(&s, "good", |file| list(&mut file[name]).extend_from_within(..));
        s.tove(&format!("blob {command} forged")).exits(2, name);
    }
}

#[test]
fn every_entry_of_a_sidecar_belongs_to_a_blob() {
    let sidecar = Sandbox::new().pipe("blob sidecar -", vec![0; 131_072]).ok().json();
    refuses_extra_entries("verify", &sidecar, &["commitments", "proofs", "versioned_hashes"]);

    let mut row =
        json!({ "blob": sidecar["blobs"][0], "commitment": identity(), "proof": identity() });
    row["kzg_commitment"] = identity().replace("c0", "80").into();
    Sandbox::new().pipe("blob verify -", row.to_string()).exits(2, "two different lists");
}

#[test]
fn every_entry_of_a_file_of_cells_belongs_to_a_cell() {
    let cells = json!({
        "commitments": [identity()], "cell_indices": [5], "cells": ["00".repeat(2048)], "proofs": [identity()],
    });
    refuses_extra_entries("verify-cells", &cells, &["commitments", "cell_indices", "proofs"]);
}
