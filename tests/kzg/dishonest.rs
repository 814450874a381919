//! Tokens that no real folder has, made from the engines' parts by following docs/kzg-formats.md.

use tove_formats::kzg::Setup;
use tove_registry::Packed;
use tove_registry::kzg::file::internal::{Tree, hash};
use tove_registry::kzg::file::{Selection, TreeShape};

use super::*;

/// Writes the token `c` of a list of two files of 4 bytes, and for each a proof of all of it.
fn list_of_two(s: &Sandbox, files: [(&str, &[u8; 4]); 2]) {
    let setup = Setup::ethereum().unwrap();
    let (points, shape) = (setup.points(), TreeShape::new(setup.info(), 4).unwrap());
    let tree_of = |shape: TreeShape, header, values: &Packed| {
        let leaf = points.commit_packed_vartime(values, false).unwrap();
        Tree::build_vartime(points, shape, header, leaf, false).unwrap()
    };
    let contents = files.map(|(_, bytes)| Packed { step: 31, bytes: bytes.into() });
    let trees = contents.each_ref().map(|bytes| tree_of(shape, shape.file_header(), bytes));
    let digests = [0, 1].map(|at| {
        let sizes = [4, 4 * at as u64].map(u64::to_be_bytes).concat();
        hash(&[b"tove-kzg-1 entry", &[0], &sizes, trees[at].root(), files[at].0.as_bytes()])
    });
    let sizes = [2, 8, 4096].map(u64::to_be_bytes).concat();
    let (header, listed) = (hash(&[b"tove-kzg-1 folder", &sizes]), digests.concat());
    let folder = tree_of(shape.of_digests(2), header, &Packed { step: 64, bytes: listed.clone() });
    let token = format!("bls12-381:dir:{}", hex::encode(folder.root()));
    s.write("c", &token);

    for (at, (path, bytes)) in files.into_iter().enumerate() {
        let (mut claims, mut rows, mut commitments) = (Vec::new(), Vec::new(), Vec::new());
        for (tree, header, index, mut value, all) in [
            (&trees[at], shape.file_header(), 0, &bytes[..], &bytes[..]),
            (&folder, header, at as u64, &digests[at][..], &listed[..]),
        ] {
            let run = index..index + 1;
            let runs = std::slice::from_ref(&run);
            let nodes = tree.path(runs);
            let own = tree.commitments(&nodes);
            let made = tree.shape().claims(&header, tree.root(), runs, &mut value, &mut own.iter());
            claims.extend(made.unwrap());
            rows.extend(nodes.iter().map(|&node| tree.values(node, &|_| Ok(all.into())).unwrap()));
            commitments.extend(own.iter().map(hex::encode));
        }
        let all = Selection::Ranges(std::iter::once(0..4).collect());
        let context = all.context(&[b"folder", folder.root(), &sizes[..16]]);
        let opening =
            points.open_claims_vartime(context, claims, &|at| Ok(rows[at].clone()), &|_| ());
        let entry = json!({
            "position": at, "path": path, "kind": "file", "length": 4, "offset": 4 * at,
            "root": hex::encode(trees[at].root()),
        });
        let proof = json!({
            "format": "tove-kzg-proof-1", "type": "folder-ranges", "commitment": token,
            "count": 2, "total": 8, "width": 4096, "ranges": [{ "start": 0, "end": 4 }],
            "entries": [entry], "commitments": commitments,
            "proof": opening.unwrap().proof.map(hex::encode), "data": hex::encode(bytes),
        });
        s.write(format!("p{at}"), proof.to_string());
    }
}

#[test]
fn two_entries_with_one_path_are_refused_together() {
    let s = Sandbox::new();
    list_of_two(&s, [("a", b"good"), ("a", b"evil")]);
    s.tove("kzg verify c p0 p0 --path a").ok();
    s.tove("kzg verify c p0 p1 --path a -o out").exits(1, "two different entries");
    assert!(!s.exists("out"));
}

#[test]
fn a_path_that_leads_out_of_the_folder_is_refused() {
    let s = Sandbox::new();
    for path in ["../a", "/a", "a//b", "a/.", "a\0"] {
        list_of_two(&s, [(path, b"evil"), ("b", b"good")]);
        s.tove("kzg verify c p0").exits(1, "cannot be those of one folder");
        s.tove("kzg verify c p1").ok();
    }
}

#[test]
fn a_gap_before_the_first_entry_or_after_the_last_is_refused() {
    let s = Sandbox::new();
    list_of_two(&s, [("a", b"good"), ("b", b"good")]);
    for (proof, from, to) in [("p0", "offset\":0", "offset\":1"), ("p1", "total\":8", "total\":9")]
    {
        s.write("changed", s.text(proof).replace(from, to));
        s.tove("kzg verify c changed").exits(1, "cannot be those of one folder");
    }
}
