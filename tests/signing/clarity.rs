//! Results that could mislead a person or a script say what really happened.
#![cfg(target_os = "linux")]

use serde_json::{Value, json};

use crate::{edit, signed, signers};

const COMPOSED: &str = "caf\u{e9}";
const DECOMPOSED: &str = "cafe\u{301}";

#[test]
fn json_tells_a_changed_directory_from_a_false_signature() {
    let s = signed();
    s.shell(
        "mkdir d; cd d; touch bytes gone kind mode; ln -s a link; tove sign -k ../alice.key ../d
        echo x > bytes; rm gone kind; mkdir kind; chmod +x mode; ln -sf b link; touch new",
    )
    .ok();
    let verify = |rest: &str| {
        let report = s.tove(&format!("verify --json -p alice.pub {rest}")).exits(1, "").json();
        assert_eq!(report["reason"], "content");
        (report["authentic"].clone(), report["differences"].clone())
    };
    let differences = json!([
        { "change": "changed", "path": "bytes", "cause": "content" },
        { "change": "missing", "path": "gone" },
        { "change": "changed", "path": "kind", "cause": "type" },
        { "change": "changed", "path": "link", "cause": "target" },
        { "change": "changed", "path": "mode", "cause": "executable" },
        { "change": "added", "path": "new" },
    ]);
    assert_eq!(verify("d"), (json!(true), differences.clone()));
    assert_eq!(verify("d -p bob.pub --threshold 2"), (json!(false), differences));
    edit(&s, "d.sig", |file| drop(file["manifest"]["entries"].as_array_mut().unwrap().pop()));
    assert_eq!(verify("d"), (json!(false), Value::Null));
    s.write("data", "other");
    assert_eq!(verify("data"), (json!(false), Value::Null));
}

#[test]
fn texts_that_differ_only_in_unicode_form_are_said_to() {
    let s = signers("bls12-381");
    for flag in ["--context", "--name"] {
        s.tove(&format!("sign -k alice.key data {flag} {COMPOSED}")).ok();
        let verify = |text| s.tove(&format!("verify -p alice.pub data {flag} {text}"));
        verify(DECOMPOSED).exits(1, r#"Unicode form, "caf\u{e9}" against "cafe\u{301}""#);
        assert!(!verify("cafe").exits(1, "differs").stderr.contains("Unicode"));
        s.tove(&format!("sign -k bob.key data -o bob.sig {flag} {DECOMPOSED}")).ok();
        s.tove("aggregate data.sig bob.sig").exits(2, "Unicode form");
    }
    let ecdh = |text| s.tove(&format!("ecdh -k alice.key -p bob.pub --context {text}"));
    ecdh(DECOMPOSED).exits(0, "Unicode form");
    assert_eq!(ecdh(COMPOSED).ok().stderr, "");

    s.pipe("keygen -o sealed --encrypt --passphrase-file -", COMPOSED).exits(0, "Unicode form");
    s.pipe("key export sealed.key --passphrase-file -", DECOMPOSED).exits(1, "Unicode form");

    s.write(format!("d/{COMPOSED}"), "menu");
    s.shell(&format!("tove sign -k alice.key d; mv d/{COMPOSED} d/{DECOMPOSED}")).ok();
    for (content, cause) in [("menu", "unicode-form"), ("other", "unicode-form-and-more")] {
        s.write(format!("d/{DECOMPOSED}"), content);
        let report = s.tove("verify --json -p alice.pub d").exits(1, "Unicode form").json();
        assert_eq!([0, 1].map(|at| report["differences"][at]["cause"].clone()), [cause; 2]);
    }
}

#[test]
fn json_keeps_the_bytes_of_a_name_that_is_not_utf8() {
    let s = signed();
    for (command, field, name) in [
        ("keygen -o $n", "secret_key_file", &b"n\xff.key"[..]),
        ("sign -k alice.key $n", "output", b"n\xff.sig"),
        ("verify -p alice.pub $n", "path", b"n\xff"),
        ("verify -p bob.pub $n || :", "path", b"n\xff"),
        ("ecdh -k alice.key -p bob.pub -o $n.shared", "output", b"n\xff.shared"),
        ("kzg commit $n", "path", b"n\xff"),
        ("kzg commit $n", "index", b"n\xff.kzg"),
        ("kzg open $n --range 0..1 -o $n.proof", "path", b"n\xff.proof"),
        ("kzg verify $(tove kzg commit $n) $n.proof", "path", b"n\xff.proof"),
        ("kzg setup new -c bn254 --size 2 -o $n.setup", "path", b"n\xff.setup"),
        ("blob pack $n --codec op -d $n.blobs", "dir", b"n\xff.blobs"),
    ] {
        let report =
            s.shell(&format!("n=$'n\\xff'; cp data $n; tove --json {command}")).ok().json();
        assert_eq!(report[field], *String::from_utf8_lossy(name), "{command}");
        assert_eq!(report[format!("{field}_hex")], hex::encode(name), "{command}");
    }
    assert_eq!(s.tove("verify --json -p alice.pub data").ok().json().get("path_hex"), None);
}

#[test]
fn keygen_says_what_it_assumed_and_what_it_wrote() {
    let (s, secret) = (signed(), format!("01{:062}", 0));
    s.pipe("keygen --import - -o guessed", &secret).exits(0, "taken for a jq255e secret");
    let told = s.pipe("keygen -c jq255e --import - -o told", &secret).ok();
    assert_eq!(told.stderr, "wrote told.key and told.pub\n");
    s.tove("keygen -q -o a.key").exits(0, "the secret key is in a.key.key");
}

#[test]
fn a_plain_secret_that_others_may_read_gets_a_warning() {
    let s = signed();
    s.write("pass", "x");
    s.shell("tove keygen -o sealed --encrypt --passphrase-file pass; chmod 640 *.key").ok();
    for command in ["sign data -k", "ecdh -p bob.pub -k", "key export", "key public"] {
        s.tove(&format!("{command} alice.key")).exits(0, "other users may read it");
    }
    assert_eq!(s.tove("key export sealed.key --passphrase-file pass").ok().stderr, "");
    assert_eq!(s.shell("chmod 600 alice.key; tove key export alice.key").ok().stderr, "");
}

#[test]
fn passwd_warns_of_the_hard_links_that_keep_the_plain_key() {
    let s = signed();
    s.shell("echo x > pass; ln alice.key copy.key").ok();
    s.tove("key passwd alice.key --new-passphrase-file pass")
        .exits(0, "1 other hard link, where the key still has no passphrase");
    assert!(!s.tove("key passwd bob.key --new-passphrase-file pass").ok().stderr.contains("link"));
}

#[test]
fn aggregate_warns_of_what_verify_will_refuse() {
    let s = signers("bls12-381");
    s.shell(
        "tove sign -k alice.key data -o a; tove sign -k bob.key data -o b
        tove sign -k carol.key alice.pub -o c; tove sign -k carol.key data --format hex -o bare",
    )
    .ok();
    assert_eq!(s.tove("aggregate a b").ok().stderr, "");
    s.tove("aggregate a b c").exits(0, "a and c do not sign the same content");
    s.tove("aggregate -c bls12-381 a bare").exits(0, "a bare signature names no key");
}

/// The passphrase is wrong, so trying it first would give status 1.
#[test]
fn a_missing_input_is_found_before_the_passphrase_is_needed() {
    let s = signed();
    s.pipe("key passwd alice.key --new-passphrase-file -", "right").ok();
    for command in [
        "sign -k alice.key absent",
        "sign -k alice.key absent absent2",
        "sign -k alice.key data -o absent/sig",
        "ecdh -k alice.key -p absent",
        "key passwd alice.key --new-passphrase-file absent",
    ] {
        s.pipe(&format!("{command} --passphrase-file -"), "wrong").exits(2, "no such file");
    }
}
