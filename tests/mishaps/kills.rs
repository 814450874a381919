//! A process that dies while it writes leaves the old files, and no others.

use std::io::Write;
use std::process::Stdio;

use super::*;
use crate::common::testdata;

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

const WRITERS: [fn(End); 5] = [
    keys_and_signatures,
    other_tools_files,
    groth16_proofs,
    setups_indexes_and_proofs,
    blobs_and_plots,
];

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

fn other_tools_files(end: End) {
    let s = prepared(
        "seq 100 > long; echo secret > pass; echo old | tee out > plain; tove keygen -c ed25519 -o e
        echo legal winner thank year wave sausage worth useful legal winner thank yellow > words",
    );
    for arguments in [
        "sign -k e.key long --format minisign",
        "sign -k e.key long --format minisign --comment again",
        "sign -k e.key long --format ssh",
        "sign -k e.key long --format signify --embed -o embedded",
        "verify -p e.pub -s embedded --embedded -o out",
        "encrypt -p a.pub long -o long.age",
        "encrypt -p e.pub long --armor -o out",
        "decrypt -k a.key long.age -o new",
        "decrypt -k e.key out -o plain",
        "keygen --mnemonic words --format keystore --kdf pbkdf2 --passphrase-file pass -o v",
    ] {
        stop_while_writing(&s, end, arguments);
    }
}

fn groth16_proofs(end: End) {
    let s = Sandbox::new();
    for name in ["circuit.zkey", "witness.wtns"] {
        s.write(name, std::fs::read(testdata("groth16/bn254/private").join(name)).unwrap());
    }
    // The second run replaces the files of the first.
    for _ in 0..2 {
        stop_while_writing(&s, end, "groth16 prove circuit.zkey witness.wtns");
    }
}

fn setups_indexes_and_proofs(end: End) {
    let s = prepared(
        "seq 100 > f; tove kzg commit data --index f.kzg; echo old | tee p out > srs
        mkdir tree; cp f data tree",
    );
    for arguments in [
        "kzg setup new -c bls12-381 --size 16 -o first",
        "kzg setup new -c bls12-381 --size 16 -o first --force",
        "kzg setup contribute first -o second",
        "kzg setup export second --format gnark -o srs --force",
        "kzg setup import srs -o first --force",
        "kzg commit f",
        "kzg commit f --part 1/1 --index share",
        "kzg merge share --index merged",
        "kzg commit tree",
        "kzg open tree --path f --format binary -o p",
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
    s.shell("rm 000000.blob").ok();
    stop_while_writing(&s, end, "blob recover cells -d .");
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
    let s = prepared("echo old > out; head -c 5M /dev/zero | tove encrypt -p a.pub -o long.age");
    let (before, input) = (s.contents(), s.read("long.age"));
    for arguments in [
        "verify -p a.pub -s data.sig -o out -",
        "encrypt -p a.pub -o out",
        "decrypt -k a.key -o out",
    ] {
        for signal in ["TERM", "KILL", "INT"] {
            // A job in the background inherits an ignored SIGINT.
            let mut command = s.command("env");
            command.args(["--default-signal=INT", "tove"]).args(arguments.split(' '));
            let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
            child.stdin.as_mut().unwrap().write_all(&input[..4 << 20]).unwrap();
            wait_for_output(&mut child);
            s.shell(&format!("kill -{signal} {}", child.id())).ok();
            assert_ne!(Run::after(child).status, Some(0));
            assert!(s.contents() == before, "{arguments}");
        }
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
