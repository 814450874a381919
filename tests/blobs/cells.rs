use serde_json::{Value, json};

use crate::blob;
use crate::common::Sandbox;

/// Some arrays of a file of cells, cut down to some entries.
fn select(all: &Value, arrays: &[&str], entries: impl Iterator<Item = usize> + Clone) -> Value {
    let array =
        |name: &str| entries.clone().map(|entry| all[name][entry].clone()).collect::<Value>();
    arrays.iter().map(|&name| (name, array(name))).collect()
}

#[test]
fn wrong_cells_are_named() {
    let s = Sandbox::new();
    let all = s.pipe("blob cells -", blob(1)).ok().json();
    s.pipe("blob verify-cells -", all.to_string()).ok();
    let mut some =
        select(&all, &["commitments", "cell_indices", "cells", "proofs"], (90..128).rev());
    some["cells"][0] = all["cells"][0].clone();
    some["proofs"][27] = all["proofs"][0].clone();
    let run = s.pipe("blob verify-cells - --json", some.to_string());
    let report = run.exits(1, "2 of 38 cells: cell 127 (entry 0), cell 100 (entry 27)").json();
    assert_eq!(
        (&report["bad_entries"], &report["bad_cells"]),
        (&json!([0, 27]), &json!([127, 100]))
    );
}

#[test]
fn recovery_gives_all_the_cells_and_the_blob_or_says_why_not() {
    let s = Sandbox::new();
    let all = s.pipe("blob cells -", blob(2)).ok().json();
    let half = select(&all, &["cell_indices", "cells"], (64..128).rev()).to_string();
    assert!(s.pipe("blob recover - --blob back", &half).ok().json() == all);
    assert!(s.read("back") == blob(2));
    s.shell("ln -s . here").ok();
    for places in ["--blob same -o ./same", "--blob same -o here/same", "--blob -"] {
        s.pipe(&format!("blob recover - {places}"), &half).exits(2, "same place");
    }

    for (count, words, reason) in [
        (64, "does not match `commitments`", "other-commitment"),
        (65, "no blob has all", "inconsistent"),
    ] {
        let mut some = select(&all, &["commitments", "cell_indices", "cells"], 0..count);
        some["cells"][5] = all["cells"][6].clone();
        let run = s.pipe("blob recover - -o out --json", some.to_string());
        assert_eq!(run.exits(1, words).json()["reason"], reason);
    }
    assert!(!s.exists("out"));
}
