//! Mistakes and mishaps. Each ends in a clear error or the right result, with nothing lost.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::time::Duration;

use crate::common::{Run, Sandbox};
use crate::signed;

#[test]
fn mistakes_are_named_and_change_nothing() {
    let s = signed();
    s.shell("ln data hard; ln -s data soft; ln -s bob.key bob.link; mkdir folder; : > empty").ok();
    s.write("only.pub", "kept");
    s.write("page", "\n<!DOCTYPE html><html>404</html>");
    s.write("noted.sig", format!("# mine\n{}", s.text("data.sig")));
    s.write("cut.sig", &s.read("data.sig")[..99]);
    s.write("digest", "5a".repeat(48));
    s.write("pem", "# mine\n-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n");
    s.write("minisign", "untrusted comment: minisign encrypted secret key\nAAAA\n");
    s.shell("tove keygen -o - --json > key.json; tove keygen -c bn254 -o bn; tove key export bn.key > bare").ok();
    s.shell("tove key export bn.key --json > exported; echo KEY=$(cat bn.key) > env").ok();
    std::os::unix::fs::symlink("page", s.path("link.sig")).unwrap();
    let before = s.contents();
    for (arguments, words) in [
        ("keygen -o alice", "--force"),
        ("keygen -o only", "only.pub already exists"),
        ("keygen -o folder/", "folder"),
        ("keygen -o missing/a", "no such file"),
        ("sign -k alice.key data -o alice.key", "is an input"),
        ("sign -k alice.key data -o ./data", "is an input"),
        ("sign -k alice.key data -o hard", "is an input"),
        ("sign -k alice.key data -o soft", "is an input"),
        ("sign -k alice.key data -o bob.key", "is a secret key"),
        ("sign -k alice.key data -o bob.link", "is a secret key"),
        ("sign -k alice.key data -o bob.pub", "is a public key"),
        ("sign -k alice.key data -o bob.key --append", "is a secret key"),
        ("sign -k alice.key data -o only.pub", "not a signature"),
        ("sign -k alice.key data -o page --format raw", "not a signature"),
        ("sign -k alice.key data -o digest", "not a signature"),
        ("sign -k alice.key data -o link.sig", "not a signature"),
        ("sign -k alice.key data -o folder", "is a directory"),
        ("verify -p alice.pub data -o data", "is an input"),
        ("verify -p alice.pub data -o data.sig", "is an input"),
        ("verify -p alice.pub data -o alice.key", "is a secret key"),
        ("ecdh -k alice.key -p bob.pub -o carol.key", "is a secret key"),
        ("ecdh -k alice.key -p bob.pub -o carol.key --force", "is a secret key"),
        ("ecdh -k alice.key -p bob.pub -o digest", "--force"),
        ("ecdh -k alice.key -p bob.pub --passphrase-file page -o page --force", "is an input"),
        ("verify -p alice.pub data -o pem", "is a secret key"),
        ("verify -p alice.pub data -o minisign", "is a secret key"),
        ("verify -p alice.pub data -o key.json", "is a secret key"),
        ("verify -p alice.pub data -o exported", "is a secret key"),
        ("verify -p alice.pub data -o env", "is a secret key"),
        ("sign -k bn.key data --format hex -o bare", "not a signature"),
        ("verify -p alice.key data", "`tove key public alice.key`"),
        ("sign -k alice.pub data", "is a public key"),
        ("sign -k alice.key -o data data.sig", "look swapped"),
        ("sign -k data alice.key", "look swapped"),
        ("ecdh -k bob.pub -p alice.key", "look swapped"),
        ("verify -p data alice.pub", "look swapped"),
        ("verify -p alice.pub -s data data.sig", "look swapped"),
        ("verify -p alice.pub data.sig", "is itself a signature"),
        ("verify -p data.sig data", "is a signature"),
        ("sign -k folder data", "is a directory"),
        ("verify -p folder data", "is a directory"),
        ("verify -p alice.pub -s folder data", "is a directory"),
        ("verify -p alice.pub -s page data", "HTML page"),
        ("verify -p page data", "HTML page"),
        ("verify -p alice.pub -s empty data", "is empty"),
        ("verify -p alice.pub -s noted.sig data", "takes no comments"),
        ("verify -p alice.pub -s cut.sig data", "cut short"),
        ("verify -p alice.pub -s data data", "not a signature"),
        ("sign -k /dev/zero data", "larger than 64 KiB"),
        ("sign -k alice.key -k bob.key data", "multiple times"),
        ("--threads 1 sign --threads 2 -k alice.key data", "more than once"),
    ] {
        s.tove(arguments).exits(2, words);
        assert!(s.contents() == before, "{arguments} changed something");
    }
    s.shell("tove sign -k alice.key - -o data < data").exits(2, "is an input");
    s.tove("keygen -o alice --force").ok();
    assert_eq!(s.tove("key public alice.key").ok().stdout, s.read("alice.pub"));
    s.tove("verify -p alice.pub data").exits(1, "another key");
}

#[test]
fn no_message_shows_a_secret() {
    let s = signed();
    let (line, digits) = (s.text("alice.key"), s.tove("key export alice.key").ok().out());
    s.write("bare", &digits);
    for secret in [line.trim(), &digits, "alice.key", "bare"] {
        for arguments in [
            "verify -p SECRET data",
            "verify -c jq255e -p SECRET data",
            "verify -p alice.pub -s SECRET data",
            "verify -p alice.pub SECRET",
            "sign -k SECRET missing",
            "sign --key-env SECRET data",
            "sign -k alice.key --hash SECRET data",
            "keygen -o bob --import SECRET",
            "verify -p alice.pub --context tove-secret-key-1:jq255e:SECRET data",
            "verify -p alice.pub --context SECRET data",
            "keygen -o a SECRET",
            "keygen -o a -c SECRET",
            "key show SECRET",
            "aggregate SECRET",
            "calc msm SECRET",
            "SECRET",
        ] {
            let run = s.tove(&format!("--json {}", arguments.replace("SECRET", secret)));
            let all = run.stderr + &String::from_utf8_lossy(&run.stdout);
            assert!(!all.is_empty() && !all.contains(&digits[20..40]), "{arguments}: {all}");
        }
    }
}

#[test]
fn a_secret_typed_as_a_public_key_is_not_repeated() {
    let s = signed();
    // About half of all secrets are the encoding of a point too, as this one is.
    let is_point = |digits: &String| s.tove(&format!("calc check {digits}")).status == Some(0);
    let digits = (1..).map(|n| format!("{n:02x}{}00", "5e".repeat(30))).find(is_point).unwrap();
    s.pipe("keygen --import - -o mine", &digits).ok();
    let run = s.tove(&format!("verify --json -p jq255e:{digits} data")).exits(1, "another key");
    assert!(!(run.out() + &run.stderr).contains("5e5e5e5e"), "{}", run.stderr);
}

#[test]
fn a_signature_in_any_form_is_replaced() {
    let s = signed();
    for format in ["json", "json", "hex", "raw", "hex"] {
        s.tove(&format!("sign -k bob.key data -o proof --format {format}")).ok();
        s.tove("verify -p bob.pub data -s proof").ok();
    }
    // Nothing tells bare hex from a digest or an exported key.
    s.tove("sign -k bob.key data -o proof").exits(2, "not a signature");
    s.write("data.sig", &s.read("data.sig")[..99]);
    s.tove("sign -k bob.key data").ok();
    s.write("data.sig", "damaged");
    s.tove("sign -k bob.key data").exits(2, "not a signature");
    s.tove("sign -k bob.key data -o data.sig").ok();
    s.tove("keygen -c bls12-381 -o bls").ok();
    for (key, format) in [("bob", "raw"), ("bob", "hex"), ("bls", "hex"), ("bls", "raw")] {
        s.tove(&format!("sign -k {key}.key data --format {format}")).ok();
    }
    s.tove("sign -k bob.key data").ok();
    s.tove("verify -p bob.pub data").ok();
}

#[test]
fn a_shared_key_replaces_other_content_only_by_force() {
    let s = signed();
    let ecdh = |rest: &str| s.tove(&format!("ecdh -k alice.key -p bob.pub {rest}"));
    s.write("shared", "");
    for _ in 0..2 {
        ecdh("-o shared").ok();
    }
    ecdh("-o shared --context other").exits(2, "--force");
    assert_eq!(s.read("shared"), ecdh("").ok().stdout);
    ecdh("-o shared --context other --force").ok();
    assert_eq!(s.read("shared"), ecdh("--context other").ok().stdout);
}

#[test]
fn a_full_disk_is_never_success() {
    let s = signed();
    let before = s.contents();
    for command in [
        "keygen -o -",
        "sign -k bob.key data -o -",
        "sign -k bob.key data -o /dev/full",
        "verify -p alice.pub data",
        "verify -p alice.pub data -o -",
        "ecdh -k alice.key -p bob.pub --format raw",
        "calc mul 2",
        "--help",
    ] {
        s.shell(&format!("tove {command} > /dev/full")).exits(2, "no space left");
    }
    for command in ["keygen -o new", "keygen -o alice --force", "sign -k bob.key data"] {
        s.shell(&format!("trap '' XFSZ; ulimit -f 0; tove {command}")).exits(2, "cannot write");
    }
    assert!(s.contents() == before);
}

#[test]
fn a_closed_pipe_is_quiet_and_not_success() {
    let s = signed();
    for arguments in ["sign -k alice.key -", "verify -p alice.pub -s data.sig -o - -"] {
        let mut child = s.start(arguments);
        drop(child.stdout.take());
        // A process that another test is starting may hold the pipe open for a moment.
        std::thread::sleep(Duration::from_millis(200));
        child.stdin.take().unwrap().write_all(&s.read("data")).unwrap();
        assert_eq!(Run::after(child).exits(2, "").stderr, "");
    }
}

#[test]
fn of_racing_keygens_one_wins_and_the_pair_matches() {
    for (flags, winners) in [("", 1), (" --force", 6)] {
        let s = Sandbox::new();
        // Each waits for its secret, and then all go at once.
        let mut racers: Vec<_> =
            (0..6).map(|_| s.start(&format!("keygen -o a --import -{flags}"))).collect();
        for (racer, digit) in racers.iter_mut().zip(1..) {
            write!(racer.stdin.take().unwrap(), "{digit:064}").unwrap();
        }
        let runs: Vec<_> =
            racers.into_iter().map(Run::after).filter(|run| run.status == Some(0)).collect();
        assert_eq!(runs.len(), winners);
        assert!(runs.iter().any(|run| run.stdout == s.read("a.pub")));
        assert_eq!(s.tove("key public a.key").ok().stdout, s.read("a.pub"));
        assert_eq!(s.names(), ["a.key", "a.pub"]);
    }
}

#[test]
fn signers_who_append_at_once_all_count() {
    let s = signed();
    s.shell(
        "for i in {1..8}; do tove keygen -o k$i >> team; done
        for i in {1..8}; do tove sign -k k$i.key --append data & done; wait",
    )
    .ok();
    s.tove("verify -p team --threshold 8 data").ok();
}
