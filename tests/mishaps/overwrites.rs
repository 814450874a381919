//! What an output may replace, and what the new file keeps of the old.

use std::os::unix::fs::MetadataExt;

use super::*;
use crate::common::{report_not_run, testdata};

/// Commands, each with a path that it writes although the user does not name it.
const IMPLIED: [(&str, &str); 7] = [
    ("sign -k a.key f", "f.sig"),
    ("sign -k a.key f --append", "f.sig"),
    ("sign -k e.key f --format minisign", "f.minisig"),
    ("sign -k e.key f --format ssh", "f.sig"),
    ("kzg commit f", "f.kzg"),
    ("keygen -o f --force", "f.key"),
    ("keygen -o f --force", "f.pub"),
];

/// The files in `testdata/foreign` that have this ending.
fn foreign(ending: &str) -> Vec<Vec<u8>> {
    let paths = std::fs::read_dir(testdata("foreign")).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == ending));
    let files: Vec<_> = paths.map(|path| std::fs::read(path).unwrap()).collect();
    assert!(files.len() > 3);
    files
}

#[track_caller]
fn assert_refused(s: &Sandbox, arguments: &str, words: &str) {
    let before = s.contents();
    s.tove(arguments).exits(2, words);
    assert!(s.contents() == before, "{arguments} changed something");
}

#[test]
fn an_implied_path_replaces_only_its_own_kind_and_follows_no_link() {
    let s = prepared("echo f > f; echo notes > notes; tove keygen -c ed25519 -o e");
    for (arguments, name) in IMPLIED {
        for (script, words) in [
            ("cp notes NAME", "would be overwritten"),
            ("{ printf '%70000s' ''; cat notes; } > NAME", "would be overwritten"),
            ("tove kzg open data --range 0.. -o NAME", "is a proof"),
            ("ln -s notes NAME", "is a link"),
            ("ln -s data.sig NAME", "is a link"),
            ("ln -s nowhere NAME", "is a link"),
            ("ln -s /dev/null NAME", "is a link"),
            ("mkdir NAME", name),
        ] {
            s.shell(&script.replace("NAME", name)).ok();
            assert_refused(&s, arguments, words);
            s.shell(&format!("rm -r {name}")).ok();
        }
        s.shell(&format!(": > {name}; tove {arguments}; tove {arguments}; rm f.*")).ok();
    }
}

#[test]
fn an_implied_path_never_waits_for_a_pipe() {
    let s = prepared("echo f > f; tove keygen -c ed25519 -o e");
    for (arguments, name) in IMPLIED.into_iter().chain([("verify -p a.pub f", "f.sig")]) {
        s.shell(&format!("mkfifo {name}; timeout 60 tove {arguments}"))
            .exits(2, "used only if you name it");
        s.shell(&format!("test -p {name}; rm {name}")).ok();
    }
    s.shell("mkfifo f.kzg; timeout 60 tove kzg open f --range 0..").ok();
}

#[test]
fn a_named_link_is_followed() {
    let s = prepared("ln -s real link; tove sign -k a.key data -o link; test -L link");
    assert_eq!(s.read("real"), s.read("data.sig"));
}

#[test]
fn other_programs_signatures_stay() {
    let s = prepared("");
    for signature in foreign("sig") {
        s.write("data.sig", signature);
        for flags in ["", "--append", "--format raw", "-o data.sig"] {
            assert_refused(&s, &format!("sign -k a.key data {flags}"), "looks like");
        }
    }
    s.write("data.sig", format!("{:<47}", "é is not ASCII"));
    assert_eq!(s.read("data.sig").len(), 48);
    assert_refused(&s, "sign -k a.key data --format raw", "not a signature");
}

#[test]
fn other_programs_secret_keys_stay() {
    let s = prepared("");
    let keystore = r#"{"crypto": {"kdf": {"function": "scrypt"}, "checksum": {}, "cipher": {}}}"#;
    let jwk = r#"{"kty": "OKP", "crv": "Ed25519", "d": "AA", "x": "AA"}"#;
    for secret in foreign("secret").into_iter().chain([keystore.into(), jwk.into()]) {
        s.write("x.key", secret);
        for arguments in [
            "verify -p a.pub data -o x.key",
            "sign -k a.key data --format raw -o x.key",
            "ecdh -k a.key -p a.pub --force -o x.key",
            "encrypt -p a.pub data -o x.key",
            "kzg setup new -c bls12-381 --size 2 --force -o x.key",
            "keygen --force -o x",
        ] {
            assert_refused(&s, arguments, "is a secret key");
        }
    }
}

#[test]
fn exported_setups_give_way_only_to_setups() {
    let s = prepared("tove kzg setup new -c bls12-381 --size 4 -o ours");
    for export in ["--format c-kzg", "--format consensus", "ours --format gnark"] {
        s.tove(&format!("kzg setup export {export} -o exported --force")).ok();
        for arguments in ["verify -p a.pub data", "kzg open data --range 0..", "blob sidecar b"] {
            s.set_length("b", 1 << 17);
            assert_refused(&s, &format!("{arguments} -o exported"), "is a setup");
        }
    }
}

#[test]
fn a_proof_does_not_replace_the_data_when_the_two_are_swapped() {
    let s = prepared("tove kzg open data --range 0.. -o proof");
    assert_refused(&s, "kzg open proof --range 0.. -o data", "look swapped");
}

/// Runs `chown`. Only root may, so others test just the mode of their own files.
fn give_away(s: &Sandbox, arguments: &str) {
    if s.shell(&format!("chown {arguments}")).status != Some(0) {
        report_not_run("replacing the file of another user, which needs root");
    }
}

/// Runs a script as it is, and then where tove cannot name an open file and must copy it.
fn with_and_without_fallback(check: impl Fn(&str)) {
    check("tove");
    check("strace -f -qq -o /dev/null -e trace=linkat -e inject=linkat:error=EPERM tove");
}

#[test]
#[ignore = "needs strace"]
fn a_replaced_file_keeps_its_mode_and_owner_also_when_strace_forces_a_copy() {
    with_and_without_fallback(|tove| {
        let s = prepared("echo secret > pass; echo old > out");
        give_away(&s, "1234:5678 out a.key data.sig");
        s.shell("chmod 600 out; chmod 664 data.sig").ok();
        let access = || {
            let found = ["out", "a.key", "data.sig"].map(|name| s.path(name).metadata().unwrap());
            found.map(|found| (found.uid(), found.gid(), found.mode()))
        };
        let before = access();
        s.shell(&format!(
            "umask 022; {tove} sign -k a.key data; {tove} verify -p a.pub data -o out
            {tove} key passwd a.key --new-passphrase-file pass; {tove} keygen -o new"
        ))
        .ok();
        assert_eq!((access(), s.text("out")), (before, s.text("data")));
        assert_eq!(s.shell("stat -c %a new.key new.pub").ok().out(), "600\n644");
    });
}

#[test]
fn a_file_planted_in_a_shared_folder_is_not_handed_a_secret() {
    let s = prepared("mkdir -m 777 shared; : > shared/key");
    give_away(&s, "1234 shared/key");
    s.tove("ecdh -k a.key -p a.pub -o shared/key").ok();
    let [key, data] = ["shared/key", "data"].map(|name| s.path(name).metadata().unwrap());
    assert_eq!((key.uid(), key.mode() & 0o777), (data.uid(), 0o600));
}

#[test]
fn a_hard_link_that_keeps_the_old_passphrase_is_pointed_out() {
    let s = prepared("echo secret > pass; ln a.key copy");
    let passwd = "key passwd a.key --passphrase-file pass --new-passphrase-file pass";
    s.tove(passwd).exits(0, "1 other hard link, where the key still has no passphrase");
    assert!(!s.tove(passwd).ok().stderr.contains("warning"));
    s.shell("ln -f a.key copy").ok();
    s.tove(passwd).exits(0, "still has the old passphrase");
}
