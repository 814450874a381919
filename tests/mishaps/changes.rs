//! A file that shrinks or is rewritten while it is read is an error, and nothing is written.

use std::os::unix::fs::FileExt;
use std::process::Stdio;

use super::*;

const CHANGED: &str = "changed while it was being read";

#[test]
fn a_file_that_shrinks() {
    let s = prepared("cp data.sig big.sig; echo old > out");
    for arguments in [
        "sign -k a.key big",
        "sign -k a.key big --hash blake2s",
        "verify -p a.pub big -o out",
        "kzg commit big",
        "kzg commit big --part 1/2 --index share",
        "kzg open big --range 0..1 -o out",
        "blob pack big --codec alloy -d blobs",
    ] {
        for length in [0, 5] {
            s.set_length("big", length);
            let before = s.contents();
            s.set_length("big", 1 << 40);
            let mut child = s.start(arguments);
            wait_for_output(&mut child);
            s.set_length("big", length);
            Run::after(child).exits(2, &format!("big {CHANGED}"));
            assert!(s.contents() == before, "{arguments}");
        }
    }
}

/// Runs a command that is held up, after it has opened `name`, by an output that is a named pipe.
fn change_when_open(s: &Sandbox, name: &str, arguments: &str, change: impl FnOnce()) -> Run {
    s.shell("rm -f pipe; mkfifo pipe").ok();
    let child = s.start(arguments);
    let file = s.path(name).canonicalize().unwrap();
    let is_file = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.and_then(|entry| std::fs::read_link(entry.path())).is_ok_and(|open| open == file)
    };
    let read = |part: &str| std::fs::read_to_string(format!("/proc/{}/{part}", child.id()));
    wait_until(|| {
        std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().any(is_file)
            && read("status").unwrap().contains("State:\tS")
    });
    change();
    let mut drain = s.command("cat").arg("pipe").stdout(Stdio::null()).spawn().unwrap();
    let run = Run::after(child);
    drain.kill().and_then(|()| drain.wait()).unwrap();
    run
}

#[test]
fn a_file_that_is_rewritten_at_the_same_length() {
    let s = prepared("");
    for arguments in [
        "sign -k a.key data -o pipe",
        "verify -p a.pub data -o pipe",
        "kzg commit data --index pipe",
        "kzg open data --range 0..1 -o pipe",
    ] {
        s.shell("touch -d yesterday data").ok();
        let rewrite = || s.write("data", "data\n");
        assert_eq!(change_when_open(&s, "data", arguments, rewrite).exits(2, CHANGED).out(), "");
    }
}

#[test]
fn a_setup_that_shrinks_or_is_rewritten() {
    let s = prepared(
        "tove kzg setup new -c bls12-381 --size 64 -o ours
        tove kzg setup export ours --format gnark -o theirs",
    );
    for (original, arguments) in [
        ("ours", "kzg commit data --setup copy --index pipe"),
        ("ours", "kzg setup contribute copy -o pipe"),
        ("ours", "kzg setup export copy --format gnark -o pipe"),
        ("theirs", "kzg setup import copy -o pipe"),
    ] {
        s.write("copy", s.read(original));
        change_when_open(&s, "copy", arguments, || s.set_length("copy", 600)).exits(2, CHANGED);

        s.write("copy", s.read(original));
        let last = s.read(original).len() as u64 - 100;
        let file = std::fs::File::options().write(true).open(s.path("copy")).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        let rewrite = || file.write_all_at(b"other bytes", last).unwrap();
        let words = if original == "ours" { "copy is damaged" } else { CHANGED };
        change_when_open(&s, "copy", arguments, rewrite).exits(2, words);
    }
}
