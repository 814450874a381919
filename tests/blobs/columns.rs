//! A block's blobs from its columns.

use serde_json::{Value, json};

use crate::block::{BLOCK, Block};
use crate::common::{Checked, Sandbox, noise};

/// Asserts that the file gives both blobs.
fn recovers(file: &Value) -> Checked {
    let s = Sandbox::new();
    let run = s.pipe("blob recover - -d out --json", file.to_string()).ok();
    assert_eq!(run.json()["blobs"], json!(["out/000000.blob", "out/000001.blob"]));
    assert_eq!(run.json()["versioned_hashes"], json!(BLOCK.hash_list()));
    assert!([s.read("out/000000.blob"), s.read("out/000001.blob")] == BLOCK.blobs[..]);
    run
}

fn dropped(run: &Checked) -> Value {
    let cells = run.json()["dropped"].as_array().unwrap().clone();
    cells.iter().map(|cell| json!([cell["blob"], cell["cell"]])).collect()
}

#[test]
fn any_half_in_any_order_gives_every_blob() {
    let shuffled = |seed| {
        let (keys, mut indices) = (noise(seed, 128), Vec::from_iter(0..128));
        indices.sort_by_key(|&index| keys[index]);
        indices[..64].to_vec()
    };
    let twice = (0..64).chain(0..64).collect();
    for indices in [(0..64).collect(), (64..128).collect(), shuffled(1), shuffled(2), twice] {
        let run = recovers(&BLOCK.columns(Vec::into_iter(indices)));
        assert_eq!((dropped(&run), run.stderr.as_str()), (json!([]), ""));
    }
    let s = Sandbox::new();
    s.pipe("blob recover - -d out", BLOCK.columns(0..63).to_string()).exits(2, "has 63 cells");
    s.pipe("blob recover -", BLOCK.columns(0..64).to_string()).exits(2, "give -d DIR");
    s.pipe("blob recover - -d out", BLOCK.blobs.concat()).exits(2, "whole blobs");
    assert!(s.names().is_empty());
}

#[test]
fn bad_cells_are_dropped_and_named() {
    let mut block = BLOCK.clone();
    block.cells[0][3][31] ^= 1;
    block.cells[1][4].fill(0xff);
    block.cell_proofs[1][5] = block.cell_proofs[1][6].clone();
    block.cell_proofs[0][6].fill(0);
    let run = recovers(&block.columns(0..66));
    assert_eq!(dropped(&run), json!([[0, 3], [1, 4], [1, 5], [0, 6]]));
    assert!(run.stderr.contains("column 3 of blob 0, column 4 of blob 1"));

    let (s, too_few) = (Sandbox::new(), block.columns(0..65).to_string());
    s.pipe("blob recover - -d out", too_few).exits(1, "blob 0: the proofs hold for only 63 cells");
    assert!(!s.exists("out"));
    s.pipe("blob hash -", block.columns(0..66).to_string()).exits(1, "drops such cells");
}

#[test]
fn columns_of_another_block_are_dropped() {
    let mut other = BLOCK.clone();
    other.commitments.reverse();
    let mut most_are_false = other.columns(0..65);
    let half = BLOCK.columns(64..128)["data"].as_array().unwrap().clone();
    most_are_false["data"].as_array_mut().unwrap().extend(half);
    assert_eq!(dropped(&recovers(&most_are_false)).as_array().unwrap().len(), 130);

    other.cells.reverse();
    other.cell_proofs.reverse();
    let mut mixed = BLOCK.columns(0..65);
    mixed["data"][0] = other.columns(0..1)["data"][0].take();
    assert_eq!(dropped(&recovers(&mixed)), json!([[0, 0], [1, 0]]));
    for command in ["verify", "verify-cells"] {
        Sandbox::new()
            .pipe(&format!("blob {command} -"), mixed.to_string())
            .exits(1, "proof fails");
    }
}

#[test]
fn lists_of_cells_are_sorted_into_blobs() {
    let (mut block, s) = (BLOCK.clone(), Sandbox::new());
    block.cells[0][9][31] ^= 1;
    let cell = |blob: usize, index: usize| {
        json!({
            "cell_index": index, "cell": hex::encode(&block.cells[blob][index]),
            "commitment": hex::encode(&block.commitments[blob]), "proof": hex::encode(&block.cell_proofs[blob][index]),
        })
    };
    let run = recovers(&(0..100).flat_map(|index| [cell(0, index), cell(1, index)]).collect());
    assert!(run.stderr.contains("cell 9 (entry 18)"));
    let one = Value::from_iter((0..100).map(|index| cell(0, index)));
    s.pipe("blob recover - --blob back", one.to_string()).exits(0, "cell 9 (entry 9)");
    assert!(s.read("back") == BLOCK.blobs[0]);
}

#[test]
fn one_column_is_checked_alone() {
    let s = Sandbox::new();
    for column in [BLOCK.ssz_column(8, false), BLOCK.columns(8..9)["data"][0].to_string().into()] {
        let verdict = s.pipe(&format!("blob verify - {}", BLOCK.pin()), &column).ok().out();
        assert!(verdict.ends_with("verified 2 cells of 2 blobs"));
        s.pipe("blob verify-cells -", column).ok();
    }
    s.pipe("blob verify -", BLOCK.ssz_column(8, true)).exits(2, "without commitments");
}

#[test]
fn two_whole_blocks_never_give_a_blob_of_each() {
    let mut other = BLOCK.clone();
    other.commitments.reverse();
    other.cells.reverse();
    other.cell_proofs.reverse();
    let mut mixed = BLOCK.columns(0..64);
    let theirs = other.columns((64..128).chain(64..70))["data"].as_array().unwrap().clone();
    mixed["data"].as_array_mut().unwrap().extend(theirs);
    assert_eq!(dropped(&recovers(&mixed)).as_array().unwrap().len(), 140);
}

#[test]
fn a_repeated_column_counts_once() {
    let verify = |indices: Vec<usize>| {
        let columns = BLOCK.columns(indices.into_iter()).to_string();
        Sandbox::new().pipe(&format!("blob verify - --json {}", BLOCK.pin()), columns)
    };
    let report = verify(vec![3; 64]).exits(0, "too few cells to recover blobs 0, 1").json();
    assert_eq!((&report["cells"], &report["partial"]), (&json!(2), &json!([0, 1])));
    let report = verify((0..64).chain(0..2).collect()).ok().json();
    assert_eq!((&report["cells"], &report["partial"]), (&json!(128), &json!([])));
}

#[test]
fn a_column_of_no_cells_is_refused() {
    let column = json!({ "index": "1", "column": [], "kzg_commitments": [], "kzg_proofs": [] });
    Sandbox::new().pipe("blob verify -", column.to_string()).exits(2, "has no cells");
}

#[test]
fn columns_are_held_to_the_lists_beside_them() {
    let (s, mut hashes) = (Sandbox::new(), BLOCK.hash_list());
    hashes.reverse();
    let mut file = BLOCK.columns(0..64);
    file["blobVersionedHashes"] = json!(hashes);
    for command in ["verify-cells -", "recover - -d out"] {
        s.pipe(&format!("blob {command}"), file.to_string()).exits(1, "is of another blob");
    }
    assert!(s.names().is_empty());
    let mut file = BLOCK.columns(0..1);
    file["commitments"] = BLOCK.commitments.iter().rev().map(hex::encode).collect();
    s.pipe("blob verify -", file.to_string()).exits(2, "two different lists of commitments");
}

#[test]
fn columns_of_gloas_may_repeat_and_lose_bad_cells_given_the_commitments() {
    let gloas = |block: &Block| {
        let mut file = block.columns((0..65).chain(0..2));
        for column in file["data"].as_array_mut().unwrap() {
            column.as_object_mut().unwrap().remove("kzg_commitments");
        }
        file
    };
    recovers(&gloas(&BLOCK));
    let mut block = BLOCK.clone();
    block.cells[1][4][31] ^= 1;
    let mut file = gloas(&block);
    Sandbox::new().pipe("blob recover - -d out", file.to_string()).exits(1, "blob_kzg_commitments");
    file["blob_kzg_commitments"] = BLOCK.commitments.iter().map(hex::encode).collect();
    assert_eq!(dropped(&recovers(&file)), json!([[1, 4]]));
}

#[test]
fn no_false_entry_of_a_list_goes_unnoticed_or_ends_recovery() {
    let s = Sandbox::new();
    let list = |count: usize| {
        let hexes = |list: &[Vec<u8>]| Vec::from_iter(list[..count].iter().map(hex::encode));
        json!({
            "cell_indices": Vec::from_iter(0..count), "cells": hexes(&BLOCK.cells[0]),
            "commitments": vec![hex::encode(&BLOCK.commitments[0]); count], "proofs": hexes(&BLOCK.cell_proofs[0]),
        })
    };
    let (mut needed, mut stray) = (list(64), list(65));
    needed["proofs"][0] = needed["proofs"][1].clone();
    stray["commitments"][0] = hex::encode(&BLOCK.commitments[1]).into();
    for (file, fate) in [(needed, "kept"), (stray, "dropped")] {
        s.pipe("blob hash -", file.to_string()).exits(1, "cell 0 (entry 0)");
        let run = s.pipe(&format!("blob recover - -d {fate}"), file.to_string());
        let written = run.exits(0, &format!("cell 0 (entry 0); {fate}")).out();
        assert_eq!(written, format!("{fate}/000000.blob"));
        assert!(s.read(&written) == BLOCK.blobs[0]);
    }
}
