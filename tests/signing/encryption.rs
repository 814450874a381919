//! `encrypt` and `decrypt`.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;

use age_core::primitives::{aead_decrypt, hkdf};
use base64ct::{Base64Unpadded, Encoding};

use crate::common::{Sandbox, noise, read_testdata};
use crate::signers;

const CHUNK: usize = 64 << 10;
const SEALED_CHUNK: usize = CHUNK + 16;

#[test]
fn every_curve_has_a_stanza() {
    let s = Sandbox::new();
    s.write("data", "secret");
    let curves: Vec<_> = tove_registry::NAMES.iter().chain(&["ed25519"]).collect();
    let keys = curves
        .iter()
        .map(|curve| s.tove(&format!("keygen -c {curve} -o {curve}")).ok().out() + "\n");
    s.write("all", String::from_iter(keys));
    s.tove("encrypt -p all data -o data.age").ok();
    for curve in curves {
        assert_eq!(s.tove(&format!("decrypt -k {curve}.key data.age")).ok().out(), "secret");
    }
}

#[test]
fn any_length_comes_back_for_each_recipient_and_nobody_else() {
    let s = signers("jq255e");
    for (length, flags) in
        [(0, ""), (0, "--armor"), (CHUNK, "--threads 1"), (CHUNK + 1, "--armor"), (5 << 20, "")]
    {
        let plain = noise(2, length);
        s.pipe(&format!("encrypt -p alice.pub -p bob.pub -o data.age {flags}"), &plain).ok();
        assert!(s.pipe("decrypt -k alice.key", s.read("data.age")).ok().stdout == plain);
        assert_eq!(
            s.tove("decrypt -k bob.key data.age -o back --json").ok().json()["bytes"],
            length
        );
        assert!(s.read("back") == plain);
        s.tove("decrypt -k carol.key data.age").exits(1, "not encrypted to this key");
    }
    assert_eq!(s.path("back").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    s.tove("decrypt -k bob.key data.age -o /dev/full").exits(2, "no space");
    s.tove("encrypt -p bob.pub back -o /dev/full").exits(2, "no space");
    s.tove("encrypt -p bob.pub data -o data").exits(2, "is an input");
    s.tove("decrypt -k bob.key data.age -o alice.key").exits(2, "is a secret key");
    s.tove("decrypt -k bob.key alice.pub")
        .exits(2, "is a public key, and an encrypted file is expected");
}

#[test]
fn memory_does_not_grow_with_the_file() {
    let s = signers("jq255e");
    s.shell(
        "ulimit -d 32768; test $(head -c 48M /dev/zero | tove --threads 2 encrypt -p bob.pub |
            tove --threads 2 decrypt -k bob.key | wc -c) = $((48 << 20))",
    )
    .ok();
}

#[test]
fn a_changed_cut_or_reordered_file_fails_and_leaves_nothing() {
    let s = signers("jq255e");
    let file = s.pipe("encrypt -p bob.pub", noise(3, 3 * CHUNK)).ok().stdout.clone();
    let (head, body) = file.split_at(file.len() - 3 * SEALED_CHUNK);
    let chunks: Vec<_> = body.chunks(SEALED_CHUNK).collect();
    let mut forgeries =
        vec![[head, chunks[1], chunks[0], chunks[2]].concat(), [&file[..], b"x"].concat()];
    for at in [
        30,
        60,
        100,
        head.len() - 30,
        head.len() - 1,
        head.len(),
        file.len() - SEALED_CHUNK,
        file.len() - 1,
    ] {
        let mut changed = file.clone();
        changed[at] ^= 1;
        forgeries.extend([changed, file[..at].to_vec()]);
    }
    // The header's last line is then not Base64.
    forgeries.push([&file[..head.len() - 30], b"@", &file[head.len() - 29..]].concat());
    let armored = s.pipe("encrypt -p bob.pub --armor", noise(3, 999)).ok().stdout.clone();
    forgeries.extend([40, 200, 1000].map(|less| armored[..armored.len() - less].to_vec()));
    s.write("kept", "old");
    for forgery in forgeries {
        s.write("forged", forgery);
        s.tove("decrypt -k bob.key forged -o out").exits(1, "");
        s.tove("decrypt -k bob.key forged -o kept").exits(1, "");
        assert!(!s.exists("out") && s.text("kept") == "old");
    }
}

#[test]
fn a_passphrase_takes_the_place_of_keys_within_a_limit_on_its_cost() {
    let s = signers("jq255e");
    s.shell("echo sesame > pass; tove encrypt --passphrase-file pass data -o data.age").ok();
    assert_eq!(s.tove("decrypt --passphrase-file pass data.age").ok().stdout, s.read("data"));
    s.tove("decrypt -k bob.key data.age").exits(1, "with a passphrase");
    s.shell("sed '2s/ 18$/ 2/' data.age | tove decrypt --passphrase-file pass")
        .exits(1, "wrong passphrase");
    s.shell("sed '2s/ 18$/ 21/' data.age | tove decrypt --passphrase-file pass")
        .exits(2, "2048 MiB");
    s.tove("encrypt --passphrase-file pass -p bob.pub data").exits(2, "cannot be used with");
}

#[test]
fn headers_and_recipients_are_limited() {
    let s = signers("jq255e");
    for filler in ["-> a\n\n".repeat(2048), "a".repeat(256 << 10)] {
        s.write("long", format!("age-encryption.org/v1\n{filler}--- x\n"));
        s.tove("decrypt -k bob.key long").exits(2, "header is longer");
    }
    let key = |_| {
        format!("{}\n", tove_formats::keys::SecretKey::generate("jq255e").unwrap().public_key())
    };
    s.write("many", String::from_iter((0..255).map(key)));
    s.shell("tove encrypt -p many -p bob.pub data | tove decrypt -k bob.key").ok();
    s.tove("encrypt -p many -p bob.pub -p alice.pub data").exits(2, "256 keys");
}

#[test]
fn the_stanza_is_as_specified_and_pinned() {
    let s = Sandbox::new();
    s.write("k", read_testdata("signing/alice.key"));
    s.write("pinned", read_testdata("signing/hello.age"));
    assert_eq!(s.tove("decrypt -k k pinned").ok().out(), "hello");

    let file = String::from_utf8_lossy(&s.read("pinned")).into_owned();
    let mut lines = file.split_once("\n-> tove-1 jq255e ").unwrap().1.lines();
    let [ephemeral, body] =
        [(); 2].map(|()| Base64Unpadded::decode_vec(lines.next().unwrap()).unwrap());
    let secret = hex::decode(s.tove("key export k").ok().out()).unwrap();
    let key = crrl::jq255e::PrivateKey::decode(&secret).unwrap();
    let salt = [&ephemeral[..], &key.public_key.encode()].concat();
    assert!(
        aead_decrypt(&hkdf(&salt, b"tove-1/jq255e", &key.ECDH(&ephemeral).0), 16, &body).is_ok()
    );
}

#[test]
fn the_flags_of_age_name_the_keys_too() {
    let s = signers("jq255e");
    let alice = s.text("alice.pub");
    let recipients = format!("-r {} -R bob.pub --recipient carol.pub", alice.trim());
    s.tove(&format!("encrypt {recipients} data -o data.age")).ok();
    for key in ["-i alice.key", "-i bob.key", "--identity carol.key"] {
        assert!(s.tove(&format!("decrypt {key} data.age")).ok().stdout == s.read("data"));
    }
}
