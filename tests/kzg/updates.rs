//! `--update`, resuming, and `kzg check`.

use std::io::Write;
use std::time::{Duration, Instant};

use super::folders::committed_folder;
use super::*;

/// Makes a change, updates, and compares the token and the index with fresh ones. Returns the number
/// of segments that were computed.
#[track_caller]
fn recommitted(s: &Sandbox, path: &str, change: &str) -> u64 {
    s.shell(change).ok();
    let updated = s.tove(&format!("kzg commit {path} --setup s --update --json")).ok().json();
    let fresh = s.tove(&format!("kzg commit {path} --setup s --index fresh")).ok().out();
    assert_eq!(updated["commitment"], fresh);
    assert_eq!(s.read(format!("{path}.kzg")), s.read("fresh"));
    updated["recommitted"].as_u64().unwrap()
}

/// Changes one byte, and leaves the file's length and time as they were.
fn rot(path: &str, at: usize) -> String {
    format!(
        "touch -r {path} time; printf X | dd of={path} bs=1 seek={at} conv=notrunc; touch -r time {path}"
    )
}

#[test]
fn an_update_of_a_file_recommits_only_new_segments() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    small_setup(&s, "t", 6);
    s.write("f", noise(1, 17 * 496 + 10));
    for (change, segments) in [
        (":", 18),
        (":", 0),
        (&rot("f", 1000), 1),
        ("printf '\\0' >> f", 1),
        ("truncate -s 4960 f", 0),
        ("truncate -s 4000 f", 1),
        ("tail -c +497 f > g; mv g f", 0),
        (&rot("f.kzg", 200), 8),
        ("truncate -s 100 f.kzg", 8),
        ("tove kzg commit f --setup t", 8),
        ("tove kzg commit f --setup s --part 1/2 --index f.kzg", 4),
        (": > f", 0),
    ] {
        assert_eq!(recommitted(&s, "f", change), segments, "{change}");
    }
    s.write("f.kzg", "someone's notes");
    let updated = s.tove("kzg commit f --setup s --update").exits(0, "no index is written").out();
    assert_eq!(updated, s.tove("kzg commit f --setup s --no-index").ok().out());
    assert_eq!(s.text("f.kzg"), "someone's notes");
}

#[test]
fn an_update_of_a_folder_follows_content_across_names() {
    let s = committed_folder();
    for (change, segments) in [
        ("mv d/big d/sub/moved; chmod +x d/a", 0),
        (&rot("d/sub/moved", 5000), 1),
        ("echo new > d/new; cp d/sub/moved d/copy", 1),
        ("rm -r d/sub", 0),
        (&rot("d.kzg", 300), 24),
    ] {
        assert_eq!(recommitted(&s, "d", change), segments, "{change}");
    }
    s.shell("tove kzg commit d d/../s c --setup s > list").ok();
    let again =
        s.tove("kzg commit d d/../s c --setup s --update").exits(0, "c: recommitted 0 of 1");
    assert_eq!(again.stdout, s.read("list"));
}

#[test]
fn a_killed_commitment_resumes_from_its_journal() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    let mut child = s.start("--threads 1 kzg commit - --setup s --index f.kzg");
    let (mut data, start) = (Vec::new(), Instant::now());
    while !s.exists("f.kzg.journal") {
        assert!(start.elapsed() < Duration::from_secs(120), "no journal appears");
        let segment = noise(data.len() as u64, 496);
        child.stdin.as_ref().unwrap().write_all(&segment).unwrap();
        data.extend(segment);
        std::thread::sleep(Duration::from_millis(200));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    data.extend(noise(1, 700));
    s.write("f", &data);
    s.tove("kzg check f --index f.kzg.journal").exits(2, "unfinished commitment");

    // After a header of 111 bytes, each record has 88. One is damaged, and the last is cut short.
    let mut journal = s.read("f.kzg.journal");
    let records = (journal.len() - 111) / 88;
    assert!(records > 2);
    journal[111 + 40] ^= 1;
    s.write("f.kzg.journal", &journal[..journal.len() - 1]);
    // Only root can give a file away. Another user's journal is not read.
    if s.shell("id -u").ok().out() == "0" {
        let planted = "cp f g; cp f.kzg.journal g.kzg.journal; chown 1 g.kzg.journal";
        assert_eq!(recommitted(&s, "g", planted) as usize, data.len().div_ceil(496));
    } else {
        report_not_run("the journal of another user, which needs root");
    }
    assert_eq!(recommitted(&s, "f", ":") as usize, data.len().div_ceil(496) - (records - 2));
    assert!(!s.exists("f.kzg.journal"));

    s.write("f.kzg.journal", "someone's diary");
    recommitted(&s, "f", ":");
    assert_eq!(s.text("f.kzg.journal"), "someone's diary");
}

#[test]
fn check_lists_the_damaged_ranges_of_a_file() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    s.write("f", noise(1, 3000));
    s.tove("kzg check f").exits(2, "has no index");
    s.tove("kzg commit f --setup s").ok();
    assert_eq!(s.tove("kzg check f").ok().out(), "f matches its index f.kzg");
    s.pipe("kzg check - --index f.kzg", s.read("f")).ok();
    let after =
        |change: &str| s.shell(&format!("{change}; tove kzg check f")).exits(1, "differs").out();
    assert_eq!(after("echo >> f"), "f: bytes 3000..3001 added");
    assert_eq!(after("truncate -s 2480 f"), "f: bytes 2480..3000 missing");
    assert_eq!(
        after(&[0, 1487, 1488].map(|at| rot("f", at)).join(";")),
        "f: bytes 0..496 changed\nf: bytes 992..1984 changed\nf: bytes 2480..3000 missing"
    );
    let json = s.tove("kzg check f --json").exits(1, "").json();
    assert_eq!(json["damage"][1], json!({ "problem": "changed", "start": 992, "end": 1984 }));
}

#[test]
fn check_lists_the_damaged_paths_of_a_folder() {
    let s = committed_folder();
    s.tove("kzg check d/").ok();
    let changes =
        "mv d/a d/z; chmod -x d/run; ln -sfn ../ABSENT d/link; rmdir d/empty; mkfifo d/empty";
    s.shell(&format!("{changes}; {}", rot("d/big", 8999))).ok();
    let expected = [
        "d/a: missing",
        "d/big: bytes 8928..9000 changed",
        "d/empty: was a folder, is a pipe, socket or device",
        "d/link: bytes 0..9 changed",
        "d/run: was an executable file, is a file",
        "d/z: added",
    ];
    assert_eq!(s.tove("kzg check d").exits(1, "in 6 places").out(), expected.join("\n"));
    let json = s.tove("kzg check d --json").exits(1, "").json();
    assert_eq!(json["damage"][0], json!({ "problem": "missing", "entry": "a" }));
    s.tove("kzg check c --index d.kzg").exits(2, "made from a folder");
}
