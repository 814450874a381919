//! The same two blobs through every shape, whole and damaged.

use serde_json::{Value, json};

use crate::blob;
use crate::block::{BLOCK, Block, Shape};
use crate::common::Sandbox;

fn changed(change: impl FnOnce(&mut Block)) -> Block {
    let mut block = BLOCK.clone();
    change(&mut block);
    block
}

/// Asserts that the check against the true hashes exits 1, and blames blob 1 if it can tell.
fn fails(shape: &Shape) {
    let run = Sandbox::new().pipe(&format!("blob verify - --json {}", BLOCK.pin()), &shape.bytes);
    assert_eq!(run.status, Some(1), "{}: {}", shape.name, run.stderr);
    if !shape.name.contains("Gloas") {
        assert_eq!(run.exits(1, "blob 1: ").json()["bad_blobs"], json!([1]), "{}", shape.name);
    }
}

#[test]
fn every_shape_gives_the_same_hashes_and_says_what_was_checked() {
    let s = Sandbox::new();
    for Shape { name, bytes, proofs, has_commitments, has_hashes } in BLOCK.shapes() {
        println!("{name}");
        s.write("file", bytes);
        assert_eq!(s.tove("blob hash file").ok().out(), BLOCK.hash_list().join("\n"));
        let report = s.tove(&format!("blob verify file --json {}", BLOCK.pin())).ok().json();
        let all_if = |all: bool| if all { json!([0, 1]) } else { json!([]) };
        assert_eq!(report["versioned_hashes"], json!(BLOCK.hash_list()));
        assert_eq!(report["proof_kind"], proofs);
        assert_eq!(report["proven"], all_if(proofs != "none"));
        assert_eq!(report["recomputed"], all_if(!has_commitments));
        assert_eq!(report["placeholders"], json!([]));
        match proofs != "none" || has_hashes {
            true => s.tove("blob verify file").ok(),
            false => s.tove("blob verify file").exits(2, "neither proofs nor versioned hashes"),
        };
    }
}

#[test]
fn a_wrong_hash_fails_in_every_shape() {
    let (s, wrong) = (Sandbox::new(), changed(|block| block.hashes[1][31] ^= 1));
    for Shape { name, bytes, .. } in BLOCK.shapes() {
        println!("{name}");
        s.pipe(&format!("blob verify - {}", wrong.pin()), bytes).exits(1, "blob 1: it is 0x01");
    }
    for shape in wrong.shapes().iter().filter(|shape| shape.has_hashes) {
        fails(shape);
        for command in ["verify", "hash", "sidecar", "unpack --codec raw"] {
            let run = s.pipe(&format!("blob {command} -"), &shape.bytes);
            assert!(run.exits(1, "blob 1: the versioned hash is of another").stdout.is_empty());
        }
    }
}

#[test]
fn a_wrong_blob_or_cell_fails_in_every_shape() {
    let wrong = changed(|block| {
        block.blobs[1][7 * 2048 + 31] ^= 1;
        block.cells[1][7][31] ^= 1;
    });
    for shape in wrong.shapes() {
        fails(&shape);
        if shape.proofs != "none" || shape.has_hashes {
            let run = Sandbox::new().pipe("blob verify -", &shape.bytes);
            assert_eq!(run.status, Some(1), "{}: {}", shape.name, run.stderr);
        }
    }
}

#[test]
fn a_wrong_proof_or_commitment_fails_in_every_shape() {
    let wrong = changed(|block| {
        block.proofs[1] = block.proofs[0].clone();
        block.cell_proofs[1][7] = block.cell_proofs[0][7].clone();
    });
    wrong.shapes().iter().filter(|shape| shape.proofs != "none").for_each(fails);
    let wrong = changed(|block| block.commitments[1] = block.commitments[0].clone());
    wrong.shapes().iter().filter(|shape| shape.has_commitments).for_each(fails);
}

#[test]
fn a_file_that_is_cut_or_runs_on_is_refused_in_every_shape() {
    let s = Sandbox::new();
    for Shape { name, bytes, .. } in BLOCK.shapes() {
        let cut = [100, bytes.len() / 3, bytes.len() - 48, bytes.len() - 3]
            .map(|at| bytes[..at].to_vec());
        for bytes in cut.into_iter().chain([[&bytes[..], b"00"].concat()]) {
            let run = s.pipe(&format!("blob verify - {}", BLOCK.pin()), &bytes);
            assert_eq!(run.status, Some(2), "{name} with {} bytes: {}", bytes.len(), run.stderr);
        }
    }
}

#[test]
fn the_identity_is_a_placeholder_only_in_blob_sidecars_and_with_hashes() {
    let (s, identity) = (Sandbox::new(), [&[0xc0][..], &[0; 47]].concat());
    let block = changed(|block| {
        block.proofs[1] = identity.clone();
        block.cell_proofs[1].fill(identity.clone());
    });
    let is_reply = |shape: &Shape| shape.name.starts_with("blob_sidecars");
    let (replies, others): (Vec<_>, Vec<_>) = block.shapes().into_iter().partition(is_reply);
    others.iter().filter(|shape| shape.proofs != "none").for_each(fails);
    assert_eq!(replies.len(), 2);
    for Shape { bytes, .. } in &replies {
        s.pipe("blob verify -", bytes).exits(1, "give --versioned-hash");
        let run = s.pipe(&format!("blob verify - {}", BLOCK.pin()), bytes);
        let verdict = "verified 2 blobs with 1 blob proof, and by recomputing blob 1";
        assert!(run.exits(0, "no proof for blob 1").out().ends_with(verdict));
        let report = s.pipe(&format!("blob verify - --json {}", BLOCK.pin()), bytes).ok().json();
        let lists = ["proven", "recomputed", "placeholders"].map(|list| &report[list]);
        assert_eq!(json!(lists), json!([[0], [1], [1]]));
    }

    // The commitment is the right one, so only recomputing it shows that the blob is not.
    let forged = Block { blobs: vec![blob(1), blob(3)], ..block };
    forged.shapes().iter().filter(|shape| is_reply(shape)).for_each(fails);

    let reply: Value = serde_json::from_slice(&replies[0].bytes).unwrap();
    let list = |field: &str| json!([reply["data"][0][field], reply["data"][1][field]]);
    let lists = json!({ "blobs": list("blob"), "commitments": list("kzg_commitment"), "proofs": list("kzg_proof") });
    for other in
        [json!({ "data": lists }), json!({ "result": reply["data"] }), reply["data"].clone()]
    {
        s.pipe(&format!("blob verify - {}", BLOCK.pin()), other.to_string())
            .exits(1, "proof is wrong");
    }
}

#[test]
fn zeros_are_a_placeholder_in_the_same_places_and_never_a_proof() {
    let (s, pinned) = (Sandbox::new(), format!("blob verify - {}", BLOCK.pin()));
    let block = changed(|block| block.proofs[1].fill(0));
    for Shape { name, bytes, .. } in block.shapes().iter().filter(|shape| shape.proofs == "blob") {
        if name.starts_with("blob_sidecars") {
            s.pipe("blob verify -", bytes).exits(1, "give --versioned-hash");
            s.pipe(&pinned, bytes).exits(0, "no proof for blob 1");
        } else {
            s.pipe(&pinned, bytes).exits(2, "not a compressed point");
        }
    }
    let forged = Block { blobs: vec![blob(1), blob(3)], ..block };
    forged.shapes().iter().filter(|shape| shape.name.starts_with("blob_sidecars")).for_each(fails);
}

#[test]
fn fields_that_name_no_other_blob_are_skipped() {
    let (s, digits) = (Sandbox::new(), hex::encode(&BLOCK.blobs[0]));
    for file in [
        json!({ "blobs": [digits], "blobVersionedHashes": [] }),
        json!([{ "blob": digits, "data": "0x1234" }]),
        json!({ "blob": digits, "data": "hello" }),
    ] {
        assert_eq!(s.pipe("blob hash -", file.to_string()).ok().out(), BLOCK.hash_list()[0]);
    }
    let both = json!([{ "blob": digits, "data": hex::encode(&BLOCK.blobs[1]) }]);
    s.pipe("blob hash -", both.to_string()).exits(2, "two different lists of blobs");
}

#[test]
fn commitments_without_proofs_are_recomputed() {
    let s = Sandbox::new();
    let list = |entries: &[Vec<u8>]| Vec::from_iter(entries.iter().map(hex::encode));
    let file = |blobs| json!({ "data": { "blobs": list(blobs), "commitments": list(&BLOCK.commitments) } });
    let (right, wrong) = (file(&BLOCK.blobs).to_string(), file(&[blob(1), blob(3)]).to_string());
    s.pipe("blob verify -", &right).exits(2, "neither proofs nor versioned hashes");
    s.pipe(&format!("blob verify - {}", BLOCK.pin()), right).ok();
    s.pipe(&format!("blob verify - {}", BLOCK.pin()), wrong).exits(1, "blob 1: it does not match");
}

#[test]
fn what_holds_no_blobs_says_why() {
    let s = Sandbox::new();
    let refuses = |bytes: &[u8], words| {
        for command in ["verify", "hash"] {
            s.pipe(&format!("blob {command} -"), bytes).exits(2, words);
        }
    };
    refuses(br#"{"code":404,"message":"Block not found"}"#, "Block not found");
    refuses(br#"{"jsonrpc":"2.0","error":{"code":-38004,"message":"Too large"}}"#, "Too large");
    refuses(br#"{"jsonrpc":"2.0","result":null}"#, "the node lacks");
    refuses(br#"{"jsonrpc":"2.0","result":[null]}"#, "entry 0 is null");
    refuses(b"", "is empty");
    refuses(&[vec![3], BLOCK.transaction_body()].concat(), "does not hold them");
    refuses(&BLOCK.transaction(&[2], &BLOCK.proofs), "no known version");
    refuses(&BLOCK.transaction(&[1], &BLOCK.proofs), "version needs 256");
    refuses(&BLOCK.transaction(&[], &BLOCK.cell_proofs.concat()), "version needs 2");
}
