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
    padded(&s, "A file of blobs or cells", "hex", 1024, "blob hash FILE");
}

#[test]
fn blobs_in_a_sidecar() {
    let s = with_sidecar();
    both_sides("Blobs in one sidecar or data column", ACCEPTED, "at most 1024 blobs", |count| {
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
    both_sides("JSON values in that file", ACCEPTED, "more parts", |values| {
        s.write("other", with_values(&s.text("sidecar"), values));
        capped(&s, 256, "blob verify other")
    });
    padded(&s, "A file of blobs or cells", "sidecar", 1024, "blob verify FILE");
}

#[test]
fn blobs_in_a_column() {
    let (s, identity) = (Sandbox::new(), format!("c0{}", "00".repeat(47)));
    both_sides("Blobs in one sidecar or data column", ACCEPTED, "the limit is 1024", |count| {
        let (cells, points) = (vec!["00".repeat(2048); count], vec![&identity; count]);
        let column =
            json!({ "index": 0, "column": cells, "kzg_commitments": points, "kzg_proofs": points });
        s.write("column", column.to_string());
        capped(&s, 64, "blob verify column")
    });
}

#[test]
fn a_length_that_lies_allocates_nothing() {
    let s = Sandbox::new();
    let column = |offsets: [u32; 3]| {
        [&[0; 8][..], offsets.map(u32::to_le_bytes).as_flattened(), &[0; 336]].concat()
    };
    let promises = "a length in it promises";
    for (bytes, words) in [
        (hex::decode("03ffffffffffffffffffc0").unwrap(), promises),
        (hex::decode("03fb7fffffffc0").unwrap(), promises),
        ([&hex::decode("03f83cc0fb7fffffff").unwrap()[..], &[0; 54]].concat(), promises),
        (column([356, 0x7fff_ffff, u32::MAX]), promises),
        (column([356, 0, 0]), "out of order"),
        ([&[8, 0, 0, 0, 0xff, 0xff, 0xff, 0x7f], &column([356; 3])[..]].concat(), promises),
        ([&[0xfc, 0xff, 0xff, 0x7f], &column([356; 3])[..]].concat(), "are not blobs"),
    ] {
        s.write("binary", &bytes);
        s.write("hex", hex::encode(&bytes));
        for command in ["verify binary", "hash hex", "recover binary -d out"] {
            capped(&s, 32, &format!("blob {command}")).exits(2, words);
        }
    }
}
