//! Other tools' formats, as far as they can be tested without those tools.

use base64ct::{Base64, Encoding};
use serde_json::json;

use crate::common::{Sandbox, as_people_save, read_testdata};
use crate::signers;

const KEY_FORMATS: [&str; 5] = ["minisign", "signify", "ssh", "pem", "age"];

/// alice's key in each format as `FORMAT.key` and `FORMAT.pub`, and her signatures as `FORMAT.sig`.
pub(crate) fn exported() -> Sandbox {
    let s = signers("ed25519");
    s.shell(&format!(
        "umask 077; for f in {}; do
            tove key export alice.key --format $f > $f.key; tove key public alice.key --format $f > $f.pub
        done
        for f in minisign signify ssh; do tove sign -k alice.key --format $f data -o $f.sig; done",
        KEY_FORMATS.join(" ")
    ))
    .ok();
    s
}

#[test]
fn files_read_the_same_as_people_save_them() {
    let s = exported();
    for format in KEY_FORMATS {
        let expected = s.tove(&format!("key public {format}.key")).ok().out();
        for ending in ["key", "pub"] {
            for (how, bytes) in as_people_save(&s.text(format!("{format}.{ending}"))) {
                s.write("saved", bytes);
                assert_eq!(s.tove("key public saved").ok().out(), expected, "{format} {how}");
            }
        }
    }
    for format in &KEY_FORMATS[..3] {
        for (how, bytes) in as_people_save(&s.text(format!("{format}.sig"))) {
            s.write("saved", bytes);
            // Spaces at the end of a trusted comment are part of it.
            let is_changed = (*format, how) == ("minisign", "spaced");
            let status = s.tove(&format!("verify -p {format}.pub -s saved data")).status;
            assert_eq!(status, Some(is_changed.into()), "{format} {how}");
        }
    }
}

#[test]
fn a_damaged_file_of_each_format_is_named() {
    let s = exported();
    let uses = [
        ("key", "sign -k cut data"),
        ("pub", "verify -p cut data"),
        ("sig", "verify -p alice.pub -s cut data"),
    ];
    for (format, (ending, arguments)) in
        KEY_FORMATS.iter().flat_map(|format| uses.map(|one| (format, one)))
    {
        let name = format!("{format}.{ending}");
        if s.exists(&name) {
            let text = s.text(&name);
            let line = text.lines().nth(1).unwrap_or(text.trim());
            s.write("cut", text.replace(line, &line[..line.len() - 5]));
            let error = s.tove(arguments).exits(2, "cut short or damaged");
            assert!(!error.stderr.contains(&line[20..40]), "{name}");
        }
    }
    for format in KEY_FORMATS {
        s.tove(&format!("verify -p {format}.key data")).exits(2, "is a secret key");
        s.tove(&format!("sign -k {format}.pub data")).exits(2, "secret key");
        s.tove(&format!("key passwd {format}.key --remove")).exits(2, "the tool that made it");
    }
    for (name, arguments, words) in [
        ("gpg-rsa.sig", "verify -p alice.pub data -s", "gpg"),
        ("gpg-ed25519.sig", "verify -p alice.pub data -s", "gpg"),
        ("gpg.secret", "sign data -k", "gpg"),
        ("openssl-p521.secret", "sign data -k", "openssl pkey"),
    ] {
        s.write("theirs", read_testdata(&format!("foreign/{name}")));
        s.tove(&format!("{arguments} theirs")).exits(2, words);
    }
}

#[test]
fn costs_past_the_limits_are_refused_before_a_passphrase_is_asked_for() {
    let s = exported();
    let patched = |name: &str, patches: &[(usize, &[u8])]| {
        let mut bytes = Base64::decode_vec(s.text(name).lines().nth(1).unwrap()).unwrap();
        patches.iter().for_each(|&(at, new)| bytes[at..at + new.len()].copy_from_slice(new));
        s.write("dear", format!("untrusted comment: x\n{}\n", Base64::encode_string(&bytes)));
        s.tove("inspect dear")
    };
    let minisign = |operations: u64, memory: u64| {
        patched(
            "minisign.key",
            &[(2, b"Sc"), (38, &operations.to_le_bytes()), (46, &memory.to_le_bytes())],
        )
    };
    minisign(1 << 27, 1 << 30).ok();
    minisign(1 << 26, 1 << 31).exits(2, "2048 MiB of memory");
    minisign(5 << 25, 1 << 30).exits(2, "5120 MiB of work");
    minisign(1 << 25, 0).exits(2, "the limit is 1024");
    minisign(u64::MAX, u64::MAX).exits(2, "the limit is 1024");
    minisign(0, 1 << 20).ok();
    s.tove("key export dear --passphrase-file data").exits(1, "wrong passphrase");
    patched("signify.key", &[(4, &1024u32.to_be_bytes())]).ok();
    patched("signify.key", &[(4, &1025u32.to_be_bytes())]).exits(2, "1025 rounds of bcrypt");
}

/// The salt, the counter, the secret and the passphrase are those of the examples in EIP-2335.
#[test]
fn a_keystore_opens() {
    let s = Sandbox::new();
    s.write("pass", "𝔱𝔢𝔰𝔱𝔭𝔞𝔰𝔰𝔴𝔬𝔯𝔡🔑");
    s.write("wrong", "testpassword");
    let salt = "d4e56740f876aef8c010b86a40d5f56745a118d0906a34e69aec8c0db1cb8fa3";
    let store = |kdf, checksum: &str, sealed: &str| {
        let params = json!({ "iv": "264daa3f303d7259501c93d997d84fe6" });
        let cipher = json!({ "function": "aes-128-ctr", "params": params, "message": sealed });
        let checksum = json!({ "function": "sha256", "params": {}, "message": checksum });
        let file = json!({ "version": 4, "crypto": { "kdf": kdf, "checksum": checksum, "cipher": cipher } });
        s.write("store", format!("{file:#}"));
        s.tove("key export store --passphrase-file pass")
    };
    let secret = "000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f";
    let scrypt = json!({ "dklen": 32, "n": 262144, "r": 8, "p": 1, "salt": salt });
    let opened = store(
        json!({ "function": "scrypt", "params": scrypt }),
        "d2217fe5f3e9a1e34581ef8a78f7c9928e436d36dacc5e846690a5581e8ea484",
        "06ae90d55fe0a6e9c5c3bc5b170827b2e5cce3929ed3f116c2811e6366dfe20f",
    );
    assert_eq!(opened.ok().out(), secret);
    let pbkdf2 = |rounds: u32| {
        let params = json!({ "dklen": 32, "c": rounds, "prf": "hmac-sha256", "salt": salt });
        store(
            json!({ "function": "pbkdf2", "params": params }),
            "8a9f5d9912ed7e75ea794bc5a89bca5f193721d30868ade6f73043c6ea6febf1",
            "cee03fde2af33149775b7223e7845e4fb2c8ae1792e5f99fe9ecf474cc8c16ad",
        )
    };
    pbkdf2(10_000_001).exits(2, "rounds of PBKDF2");
    assert_eq!(pbkdf2(262144).ok().out(), secret);
    s.tove("key export store --passphrase-file wrong").exits(1, "wrong passphrase");
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let s = signers("ed25519");
    s.shell("mkdir folder; tove keygen -o jq").ok();
    let before = s.contents();
    for (format, rest) in [
        ("minisign", "--context x data"),
        ("minisign", "--expires 1d data"),
        ("minisign", "--time now --comment x data"),
        ("minisign", "--hash sha256 data"),
        ("minisign", "--bind-name data"),
        ("signify", "--comment x data"),
        ("signify", "--name x data"),
        ("ssh", "--time now data"),
        ("ssh", "--comment x data"),
        ("ssh", "folder"),
        ("hex", "--time now data"),
    ] {
        s.tove(&format!("sign -k alice.key --format {format} {rest}")).exits(2, "has no room for");
    }
    s.shell("tove sign -k alice.key --format minisign --comment $'a\\nb' data")
        .exits(2, "several lines");
    s.tove("sign -k jq.key --format ssh data").exits(2, "keygen -c ed25519");
    s.tove("sign -k jq.key --format minisign data")
        .exits(2, "needs an ed25519 key, not one on jq255e");
    s.tove("key public jq.key --format age").exits(2, "keygen -c ed25519");
    s.tove("sign -k alice.key --format ssh --append data").exits(2, "needs --format json");
    assert!(s.contents() == before);
}

#[test]
fn an_option_that_is_not_implemented_is_refused() {
    let s = exported();
    for prefix in [
        "me cert-authority",
        "cert-authority",
        "restrict",
        "me from=\"x\"",
        "@revoked host",
        "me you",
    ] {
        s.write("allowed", format!("{prefix} {}", s.text("ssh.pub")));
        s.tove("verify -p allowed -s ssh.sig data").exits(2, "does not implement the option");
    }
}

#[test]
fn all_formats_count_towards_one_threshold_and_a_key_counts_once() {
    let s = exported();
    s.shell(
        "cat minisign.pub ssh.pub pem.pub bob.pub > team; tove keygen -o dave >> team
        tove sign -k bob.key --format ssh data -o bob.sig; tove sign -k dave.key data",
    )
    .ok();
    let verify = "verify -p team data -s minisign.sig -s signify.sig -s ssh.sig";
    s.tove(&format!("{verify} --threshold 2")).exits(1, "only 1 trusted key");
    let report =
        s.tove(&format!("{verify} --threshold 3 -s bob.sig -s data.sig --json")).ok().json();
    assert_eq!([0, 1].map(|at| report["signers"][at]["format"].clone()), ["minisign", "ssh"]);
}

#[test]
fn a_signature_replaces_only_one_of_its_own_format_and_key() {
    let s = signers("ed25519");
    s.tove("sign -k alice.key --format ssh data").ok();
    assert!(!s.tove("sign -k alice.key --format ssh data").ok().stderr.contains("warning"));
    s.tove("sign -k bob.key --format ssh data").exits(2, "another key's signature");
    s.tove("sign -k alice.key --format signify data").exits(2, "would be overwritten");
    for format in ["json", "ssh", "signify", "minisign"] {
        s.tove(&format!("sign -k alice.key --format {format} data -o {format}.sig")).ok();
        let (before, bobs) = (s.contents(), if format == "json" { "ssh" } else { format });
        s.tove(&format!("sign -k bob.key --format {bobs} data -o {format}.sig"))
            .exits(2, "would be overwritten");
        assert!(s.contents() == before, "{format}");
    }
    s.shell(
        "mkdir d; cp data d; for _ in 1 2; do tove sign -k bob.key --format minisign d/*; done
        tove verify -p bob.pub d/*; test $(ls d | wc -l) = 2",
    )
    .ok();
}

#[test]
fn an_exported_secret_goes_to_a_private_file_and_replaces_no_key() {
    use std::os::unix::fs::PermissionsExt;

    let s = Sandbox::new();
    s.tove("keygen -c ed25519 -o a").ok();
    let printed = s.tove("key export a.key --format pem").ok().out();
    let report = s.tove("key export a.key --format pem -o a.pem --json").ok().json();
    assert_eq!(report, serde_json::json!({ "curve": "ed25519", "output": "a.pem" }));
    assert_eq!(s.text("a.pem").trim_end(), printed);
    assert_eq!(s.path("a.pem").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    s.write("notes", "text");
    let before = s.contents();
    s.tove("key export a.key -o notes").exits(2, "give --force");
    s.tove("key export a.key -o a.pem --force").exits(2, "is a secret key");
    s.tove("key export a.key -o a.key --force").exits(2, "is an input");
    assert_eq!(s.contents(), before);
    s.tove("key export a.key --format pem -o notes --force").ok();
    assert_eq!(s.read("notes"), s.read("a.pem"));
}
