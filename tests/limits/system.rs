//! Limits that the system sets: on threads, and on the size of files.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use crate::common::{Sandbox, TOVE, noise};

/// Makes `limited N COMMAND` run tove where it may start fewer than N threads. Root has no such
/// limit, and so becomes a user that runs nothing else.
fn with_few_threads(s: &Sandbox) -> &'static str {
    fs::copy(TOVE, s.path("tove")).unwrap();
    fs::set_permissions(s.path("."), Permissions::from_mode(0o777)).unwrap();
    if fs::metadata(s.path("tove")).unwrap().uid() == 0 {
        "limited() { setpriv --reuid $((1000000 + $$)) --regid 65534 --clear-groups prlimit --nproc=\"$1\" \"${@:2}\"; }"
    } else {
        "limited() { prlimit --nproc=\"$1\" \"${@:2}\"; }"
    }
}

#[test]
fn commands_carry_on_with_the_threads_that_they_get() {
    let s = Sandbox::new();
    let limited = with_few_threads(&s);
    s.write("large", noise(1, 20 << 20));
    s.write("tree/a", noise(2, 300_000));
    s.write("tree/b", "1 2 3");
    s.shell(
        "tove keygen -c bls12-381 -o k; chmod 644 k.key
        tove sign -k k.key tree/b -o b.sig; tove aggregate b.sig -o all.sig
        tove encrypt -p k.pub tree/a -o a.age; chmod 644 a.age
        tove blob pack tree/a --codec op -d blobs; tove blob sidecar --cell-proofs blobs/*0.blob -o side
        tove blob cells blobs/*0.blob | sed '0,/^    0,$/s//    1,/' > false-cells",
    )
    .ok();
    // This shows that the limit holds.
    s.shell(&format!("{limited}; limited 1 sh -c 'true & wait'")).exits(2, "fork");

    for (arguments, status) in [
        ("sign -k k.key large -o -", 0),
        ("sign -k k.key large --hash sha256 -o -", 0),
        ("sign -k k.key tree -o -", 0),
        ("verify --aggregate -p k.pub -s all.sig tree/b", 0),
        ("decrypt -k k.key a.age", 0),
        ("kzg commit tree/a tree/b --no-index", 0),
        ("kzg open tree/a --range 5..200000", 0),
        ("kzg setup new -c bn254 --size 600 --insecure-tau 5 -o -", 0),
        ("blob hash blobs", 0),
        ("blob sidecar blobs", 0),
        ("blob verify side", 0),
        ("blob verify-cells false-cells", 1),
        ("params check jq255e bn254", 0),
        ("params search embedded --max-discriminant 20", 0),
    ] {
        let expected = s.tove(arguments).exits(status, "").stdout.clone();
        for (most, flags) in [(1, ""), (3, "--threads 8")] {
            let run = s.shell(&format!("{limited}; limited {most} ./tove {flags} {arguments}"));
            let warning = if flags.is_empty() { "" } else { "because 8 cannot start" };
            assert!(run.exits(status, warning).stdout == expected, "{most}: {arguments}");
        }
    }

    let alone = |arguments| s.shell(&format!("{limited}; limited 1 ./tove {arguments}"));
    assert_eq!(alone("params cpu --json").ok().json()["threads"], 1);
    let timed = alone("bench -c bn254 --op msm --size 64 --time 0.01 --json").ok().json();
    assert_eq!(timed["results"][0]["threads"], 1);
    alone("bench -c bn254 --op msm --threads 2").exits(2, "cannot start 2 threads");
}

#[test]
fn a_write_past_the_size_limit_is_an_error_and_leaves_nothing() {
    let s = Sandbox::new();
    s.write("f", noise(1, 5000));
    s.write("old", "kept");
    for arguments in [
        "keygen -o alice",
        "kzg commit f",
        "kzg open f --range 0..5000 -o old",
        "kzg setup new -c bn254 --size 64 -o new",
        "blob pack f --codec op -d blobs",
        "kzg open <(head -c 20M /dev/zero) --range 0..1",
        "calc mul 5 >> old",
    ] {
        s.shell(&format!("ulimit -f 0; tove {arguments}")).exits(2, "file too large");
        assert_eq!((s.names(), s.text("old")), (vec!["f".into(), "old".into()], "kept".into()));
    }
}

#[test]
fn an_endless_stream_is_not_copied_further_than_it_can_be_right() {
    let s = Sandbox::new();
    s.write("f", "bytes");
    s.shell(
        "tove kzg commit f > c; tove kzg open f --range 0..1 -o p
        tove kzg setup new -c bn254 --size 64 -o setup; tove kzg setup new -c bn254 --size 2 -o tiny",
    )
    .ok();
    for (arguments, status, words) in [
        ("kzg setup check /dev/zero", 2, "is not a setup"),
        ("kzg setup show - < /dev/zero", 2, "is not a setup"),
        ("kzg setup contribute /dev/zero -o new", 2, "is not a setup"),
        ("kzg setup export /dev/zero --format gnark -o new", 2, "is not a setup"),
        ("kzg setup import /dev/zero -o new", 2, "not a setup in any known format"),
        ("kzg commit f --setup /dev/zero", 2, "is not a setup"),
        ("kzg verify c p --setup /dev/zero", 2, "is not a setup"),
        ("kzg setup check <(cat setup /dev/zero)", 2, "goes on after"),
        ("kzg setup check <(cat tiny /dev/zero)", 2, "goes on after"),
        ("kzg setup check <(head -c 40 setup; cat /dev/zero)", 2, "in its header"),
        ("kzg open /dev/zero --index f.kzg --range 9000+1", 1, "more than 5 bytes"),
        ("kzg open /dev/zero --index absent --range 0+1", 2, "cannot read absent"),
        ("kzg open /dev/zero --range 0+1 -o setup", 2, "would be overwritten"),
        ("kzg open /dev/zero --range 0+1 --setup tiny", 2, "at least 16"),
        ("kzg commit /dev/zero --part 1/2 --index f", 2, "would be overwritten"),
        ("kzg commit /dev/zero --part 1/2 --index new --setup tiny", 2, "at least 16"),
    ] {
        s.shell(&format!("ulimit -f 1024; tove {arguments}")).exits(status, words);
    }
    // The most that a sidecar holds is 124 MiB.
    s.shell("ulimit -f 131072; tove blob sidecar --codec alloy /dev/zero").exits(2, "at most 1024");
}
