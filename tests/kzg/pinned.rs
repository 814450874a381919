//! The stored formats never change: what testdata/kzg holds is still written, and still read.

use std::fs;

use super::*;

#[test]
fn the_pinned_files_are_written_byte_for_byte() {
    let s = Sandbox::new();
    s.write("pattern", pinned_file());
    s.shell(&fs::read_to_string(testdata("kzg/make.sh")).unwrap()).ok();
    let names = [
        "ranges.json",
        "sample.json",
        "two-levels.json",
        "point.json",
        "points.json",
        "pattern.kzg",
        "pattern.share",
        "known.setup",
        "ranges.proof",
        "points.proof",
        "folder.kzg",
        "folder.share",
        "folder-ranges.json",
        "folder-empty.json",
        "folder-sample.json",
        "folder-sample.proof",
    ];
    for name in names {
        assert_eq!(s.read(name), read_testdata(&format!("kzg/{name}")), "{name}");
    }
}

#[test]
fn the_pinned_contributions_still_check() {
    let s = Sandbox::new();
    s.write("s", read_testdata("kzg/contributed.setup"));
    assert_eq!(
        s.tove("kzg setup check s --json").ok().json()["receipts"][1],
        "233d23138d1899f81bacbf39c784b06343928ad9c5bffd3d36485afc49242088"
    );
}

#[test]
fn the_pinned_journal_still_resumes() {
    let s = Sandbox::new();
    s.write("pattern", pinned_file());
    s.write("pattern.kzg.journal", read_testdata("kzg/pattern.journal"));
    assert_eq!(s.tove("kzg commit pattern --update --json").ok().json()["recommitted"], 2);
    assert_eq!(s.read("pattern.kzg"), read_testdata("kzg/pattern.kzg"));
}
