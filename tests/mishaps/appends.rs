//! Signers who add to one file.

use std::io::{BufRead, BufReader};

use super::*;

#[test]
fn signers_who_reach_the_file_through_links_take_turns() {
    let s = prepared(
        "for i in {1..8}; do mkdir d$i; ln -s ../data.sig d$i/link; tove keygen -o k$i >> team; done
        for i in {1..8}; do tove sign -k k$i.key --append data -o d$i/link & done; wait",
    );
    s.tove("verify -p team --threshold 8 data").ok();
}

#[test]
fn a_long_wait_for_the_lock_is_explained() {
    let s = prepared("tove keygen -o b; mkdir other; ln -s ../data.sig other/link");
    let folder = std::fs::File::open(s.path(".")).unwrap();
    folder.lock().unwrap();
    let mut child = s.start("sign -k b.key --append data -o other/link");
    let mut line = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(line.starts_with("warning: waiting for another process"), "{line}");
    s.tove("verify -p b.pub data").exits(1, "another key");
    folder.unlock().unwrap();
    Run::after(child).ok();
    s.tove("verify -p a.pub -p b.pub --threshold 2 data").ok();
}

#[test]
fn a_hard_link_that_misses_the_signature_is_pointed_out() {
    let s = prepared("tove keygen -o b; ln data.sig copy");
    s.tove("sign -k b.key --append data").exits(0, "1 other hard link");
}

#[test]
#[ignore = "needs strace"]
fn strace_sees_the_file_reach_the_disk_before_it_replaces_the_old_one() {
    let s = prepared("tove keygen -o b");
    s.shell("strace -qq -o calls -e trace=fsync,/^rename tove sign -k b.key --append data").ok();
    let calls: Vec<_> = s.text("calls").lines().map(|line| line[..5].to_owned()).collect();
    assert_eq!(calls, ["fsync", "renam", "fsync"]);
}
