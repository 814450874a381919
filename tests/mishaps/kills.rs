//! A process that dies while it writes leaves the old files, and no others.

use std::io::Write;

use super::*;

/// How a command ends once it has written 20 bytes of a file, and the kernel sends it SIGXFSZ.
#[derive(Clone, Copy)]
enum End {
    /// It catches the signal, and its write fails.
    Error,
    /// strace keeps it from setting a handler, so the signal kills it.
    Death,
}

/// Stops a command while it writes. Then runs it in peace, to show that it does write there.
fn stop_while_writing(s: &Sandbox, end: End, arguments: &str) {
    let before = s.contents();
    let (tracer, status) = match end {
        End::Error => ("", Some(2)),
        End::Death => ("strace -o /dev/null -e inject=rt_sigaction:retval=0", None),
    };
    let line =
        format!("--default-signal=XFSZ prlimit --fsize=20 --core=0 {tracer} tove {arguments}");
    let stopped = Run::of(s.command("env").args(line.split_whitespace()).output().unwrap());
    assert_eq!(stopped.status, status, "{arguments}: {}", stopped.stderr);
    assert!(s.contents() == before, "{arguments} left something");
    s.tove(arguments).ok();
    assert!(s.contents() != before, "{arguments} writes nothing");
}

const WRITERS: [fn(End); 3] = [keys_and_signatures, setups_indexes_and_proofs, blobs_and_plots];

#[test]
fn a_write_that_fails_leaves_nothing() {
    WRITERS.iter().for_each(|writers| writers(End::Error));
}

#[test]
#[ignore = "needs strace"]
fn a_death_under_strace_leaves_nothing() {
    WRITERS.iter().for_each(|writers| writers(End::Death));
}

fn keys_and_signatures(end: End) {
    let s = prepared(
        "seq 100 > long; echo secret > pass; echo old > out
        for key in x y; do tove keygen -c bls12-381 -o $key; tove sign -k $key.key data -o $key.sig; done",
    );
    for arguments in [
        "keygen -o b",
        "keygen -o b --force",
        "sign -k a.key long",
        "sign -k b.key long",
        "sign -k a.key long --append",
        "aggregate x.sig y.sig -o data.sig",
        "verify -p a.pub long -o out",
        "ecdh -k a.key -p b.pub -o out --force",
        "key passwd a.key --new-passphrase-file pass",
        "key passwd a.key --passphrase-file pass --remove",
    ] {
        stop_while_writing(&s, end, arguments);
    }
}

fn setups_indexes_and_proofs(end: End) {
    let s = prepared("seq 100 > f; tove kzg commit data --index f.kzg; echo old | tee p out > srs");
    for arguments in [
        "kzg setup new -c bls12-381 --size 16 -o first",
        "kzg setup new -c bls12-381 --size 16 -o first --force",
        "kzg setup contribute first -o second",
        "kzg setup export second --format gnark -o srs --force",
        "kzg setup import srs -o first --force",
        "kzg commit f",
        "kzg commit f --part 1/1 --index share",
        "kzg merge share --index merged",
        "kzg open f --range 0.. -o p",
    ] {
        stop_while_writing(&s, end, arguments);
    }
    let token = s.tove("kzg commit f").ok().out();
    stop_while_writing(&s, end, &format!("kzg verify {token} p --range 0.. -o out"));
}

fn blobs_and_plots(end: End) {
    let s = prepared("seq 100 > f; echo old | tee out cells blob > plot.svg");
    for arguments in [
        "blob pack f --codec viem -d .",
        "blob unpack 000000.blob --codec viem -o out",
        "blob sidecar 000000.blob -o out",
        "kzg open --input blob 000000.blob --at 1 --format precompile -o out",
        "blob cells 000000.blob -o cells",
        "blob recover cells -o out --blob blob",
        "bench -c jq255e --op sign --time 0.001 --plot plot.svg",
    ] {
        stop_while_writing(&s, end, arguments);
    }
}

#[test]
fn a_disk_with_room_for_the_blob_but_not_its_cells_replaces_neither() {
    let s = prepared(
        "tove blob pack data --codec op -d .; tove blob cells 000000.blob -o cells
        echo old | tee out > blob",
    );
    let before = s.contents();
    s.shell("ulimit -f 200; tove blob recover cells -o out --blob blob")
        .exits(2, "cannot write out");
    assert!(s.contents() == before);
}

#[test]
fn no_signal_leaves_a_part_of_a_file() {
    let s = prepared("echo old > out");
    let before = s.contents();
    for signal in ["TERM", "KILL", "INT"] {
        let mut child = s.start("verify -p a.pub -s data.sig -o out -");
        child.stdin.as_mut().unwrap().write_all(&vec![7; 4 << 20]).unwrap();
        wait_for_output(&mut child);
        s.shell(&format!("kill -{signal} {}", child.id())).ok();
        assert_ne!(Run::after(child).status, Some(0));
        assert!(s.contents() == before);
    }
}

#[test]
fn an_interrupted_packing_cannot_pass_for_a_whole_one() {
    let s = Sandbox::new();
    let mut child = s.start("blob pack - --codec op -d blobs");
    child.stdin.as_mut().unwrap().write_all(&vec![7; 300_000]).unwrap();
    wait_until(|| s.exists("blobs/000001.blob"));
    child.kill().unwrap();
    assert_eq!(Run::after(child).status, None);
    s.tove("blob unpack --codec op blobs").exits(2, "has no 000000.blob");
}
