//! A process that dies while it writes leaves the old files, and no others.

use std::io::Write;

use super::*;

/// Runs a command that the kernel kills, by SIGXFSZ, once it has written 20 bytes of a file. Then
/// runs it in peace, to show that it does write there.
fn kill_while_writing(s: &Sandbox, arguments: &str) {
    let before = s.contents();
    let mut command = s.command("env");
    command.args(["--default-signal=XFSZ", "prlimit", "--fsize=20", "--core=0", "tove"]);
    let killed = Run::of(command.args(arguments.split(' ')).output().unwrap());
    assert_eq!(killed.status, None, "{arguments}: {}", killed.stderr);
    assert!(s.contents() == before, "{arguments} left something");
    s.tove(arguments).ok();
    assert!(s.contents() != before, "{arguments} writes nothing");
}

#[test]
fn keys_and_signatures() {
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
        kill_while_writing(&s, arguments);
    }
}

#[test]
fn setups_indexes_and_proofs() {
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
        kill_while_writing(&s, arguments);
    }
    let token = s.tove("kzg commit f").ok().out();
    kill_while_writing(&s, &format!("kzg verify {token} p --range 0.. -o out"));
}

#[test]
fn blobs_and_plots() {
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
        kill_while_writing(&s, arguments);
    }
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
