//! Signed directories.
#![cfg(unix)]

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::json;

use crate::common::Sandbox;
use crate::{edit, signed};

const AWKWARD: [&[u8]; 6] = [b"a b", b"line\nbreak", b"\xff\xfe", b"%ff%fe", b"-", b"\x1b[2J"];

fn tree() -> Sandbox {
    let s = signed();
    for name in AWKWARD {
        s.write(s.path("tree").join(OsStr::from_bytes(name)), name);
    }
    s.shell(
        "cd tree; mkdir sub empty; echo 1 > sub/a; echo 2 > sub.b; echo 3 > run; chmod +x run
        ln -s ../data out; ln -s . loop; ln -s nowhere dangling",
    )
    .ok();
    s.tove("sign -k alice.key tree/").ok();
    s
}

#[test]
fn a_copy_verifies_and_links_are_not_followed() {
    let s = tree();
    s.write("data", "changed");
    s.shell("cp -R tree copy; tove verify -p alice.pub -s tree.sig copy --threads 1").ok();
    s.shell("cd tree; tove sign -k ../bob.key --append .").ok();
    s.tove("verify -p alice.pub -p bob.pub --threshold 2 tree").ok();
    s.tove("verify -p carol.pub tree").exits(1, "another key");
    s.tove("verify -p alice.pub -s tree.sig data").exits(1, "of a directory");
    s.tove("verify -p alice.pub -s data.sig tree").exits(1, "of a file");
}

#[test]
fn each_difference_is_named() {
    let s = tree();
    s.shell(
        "cd tree; echo 9 > sub/a; rm sub.b; chmod -x run; ln -sfn ../other out; rmdir empty
        : > empty; mkdir new; mkfifo pipe; echo 9 > $'line\\nbreak'; rm $'\\xff\\xfe'",
    )
    .ok();
    let run = s.tove("verify -p alice.pub tree --json").exits(
        1,
        "tree: the content differs in 9 entries
  changed empty (type)
  changed line\\nbreak (content)
  added   new
  changed out (link target)
  added   pipe
  changed run (executable bit)
  missing sub.b
  changed sub/a (content)
  missing \\xff\\xfe
",
    );
    assert_eq!(run.json()["differences"][8], json!({ "change": "missing", "path": "%ff%fe" }));
    s.tove("sign -k alice.key tree").exits(2, "pipe is a pipe");
    s.shell("rm tree/pipe; tove sign -k bob.key --append tree").exits(1, "other content");
}

#[test]
fn names_that_a_folder_merged_by_ignoring_case_are_given_as_the_cause() {
    let s = signed();
    s.shell("mkdir d; echo 1 | tee d/README d/readme d/other; tove sign -k alice.key d").ok();
    s.shell("rm d/readme d/other").ok();
    let report = s.tove("verify --json -p alice.pub d").exits(1, "ignore case").json();
    let other = json!({ "change": "missing", "path": "other" });
    let merged = json!({ "change": "missing", "path": "readme", "cause": "case" });
    assert_eq!(report["differences"], json!([other, merged]));
    s.tove("verify --ignore-missing -p alice.pub d").ok();
}

#[test]
fn a_manifest_edited_to_fit_is_refused() {
    let s = tree();
    s.write("tree/sub/a", "forged");
    s.tove("sign -k bob.key tree -o forged.sig").ok();
    edit(&s, "forged.sig", |file| file["signatures"] = s.json("tree.sig")["signatures"].clone());
    s.tove("verify -p alice.pub -s forged.sig tree").exits(1, "does not fit its own manifest");
    edit(&s, "tree.sig", |file| file["manifest"]["entries"].as_array_mut().unwrap().reverse());
    s.tove("verify -p alice.pub tree").exits(2, "out of order");
}

#[test]
fn a_manifest_has_at_most_a_million_entries() {
    let s = tree();
    let signatures = s.json("tree.sig")["signatures"].to_string();
    for (count, status, words) in [(1_000_000, 1, "does not fit"), (1_000_001, 2, "limited to")] {
        let entries: Vec<_> =
            (0..count).map(|i| format!(r#"{{"type":"directory","path":"{i:07}"}}"#)).collect();
        let manifest = format!(r#"{{"hash":"blake3","entries":[{}]}}"#, entries.join(","));
        s.write(
            "tree.sig",
            format!(
                r#"{{"format":"tove-signature-1","signatures":{signatures},"manifest":{manifest}}}"#
            ),
        );
        s.shell("ulimit -d 524288 -t 120; tove verify -p alice.pub tree").exits(status, words);
    }
}

#[test]
fn the_signature_stays_outside() {
    let s = tree();
    s.tove("sign -k alice.key tree -o tree/sub/x.sig").exits(2, "inside");
    s.shell("ln -s tree/x.sig link.sig; tove sign -k alice.key tree -o link.sig")
        .exits(2, "inside");
    s.tove("sign -k alice.key tree --hash none").exits(2, "directory");
    s.tove("sign -k alice.key tree --format hex").exits(2, "no room");
    s.tove("verify -p alice.pub tree -o out").exits(2, "directory");
    s.tove("verify -p alice.pub tree").ok();
}
