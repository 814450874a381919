//! Stored files still open, and `docs/formats.md` is enough to check them with another library.

use blake2::{Blake2b512, Digest};
use crrl::jq255e::{PrivateKey, PublicKey};

use crate::common::{Sandbox, envelope_fields};

/// A copy of `testdata/signing`, and the directory that `tree.sig` is about.
fn stored() -> Sandbox {
    let s = Sandbox::with_testdata("signing");
    s.write("hello", "hello");
    s.shell("mkdir -p tree/bin; cp hello tree/50%; cp hello tree/bin/run; chmod +x tree/bin/run; ln -s bin/run tree/go").ok();
    s
}

fn last_field(s: &Sandbox, name: &str) -> Vec<u8> {
    hex::decode(s.text(name).trim().rsplit(':').next().unwrap()).unwrap()
}

#[test]
fn stored_files_open_and_are_written_the_same_today() {
    let s = stored();
    for (file, flags) in [
        ("plain.sig", "hello"),
        ("envelope.sig", "--context release --comment v1.0 --bind-name hello"),
        ("tree.sig", "tree"),
    ] {
        assert_eq!(s.tove(&format!("sign -k alice.key -o - {flags}")).ok().stdout, s.read(file));
    }
    s.tove("verify -p alice.pub -s plain.sig hello").ok();
    s.tove("verify -p alice.pub -s envelope.sig --context release hello").ok();
    s.tove("verify -p alice.pub tree").ok();
    s.tove("verify --aggregate -p bls.pub -s aggregate.sig hello").ok();
    let opened = s.pipe("key export sealed.key --passphrase-file -", "correct horse").ok().out();
    assert_eq!(opened, hex::encode(last_field(&s, "alice.key")));
}

#[test]
fn crrl_verifies_what_the_manual_describes() {
    let s = stored();
    let key = PublicKey::decode(&last_field(&s, "alice.pub")).unwrap();
    let signature =
        |file| hex::decode(s.json(file)["signatures"][0]["signature"].as_str().unwrap()).unwrap();
    let hello = *blake3::hash(b"hello").as_bytes();
    assert!(key.verify(&signature("plain.sig"), "blake3", &hello));

    let envelope = envelope_fields(&[
        b"tove-envelope-1",
        b"file",
        b"blake3",
        &hello,
        b"release",
        b"v1.0",
        b"hello",
    ]);
    assert!(key.verify(&signature("envelope.sig"), "toveenvelope1", &Blake2b512::digest(envelope)));

    let manifest = blake3::hash(
        &[
            envelope_fields(&[b"tove-manifest-1"]),
            envelope_fields(&[b"50%", b"file", &hello]),
            envelope_fields(&[b"bin", b"directory", b""]),
            envelope_fields(&[b"bin/run", b"executable", &hello]),
            envelope_fields(&[b"go", b"link", b"bin/run"]),
        ]
        .concat(),
    );
    let envelope = envelope_fields(&[
        b"tove-envelope-1",
        b"directory",
        b"blake3",
        manifest.as_bytes(),
        b"",
        b"",
        b"",
    ]);
    assert!(key.verify(&signature("tree.sig"), "toveenvelope1", &Blake2b512::digest(envelope)));
}

#[test]
fn derived_keys_are_what_the_manual_describes() {
    let s = stored();
    s.tove("keygen -o bob").ok();
    let (shared, _) =
        PrivateKey::decode(&last_field(&s, "alice.key")).unwrap().ECDH(&last_field(&s, "bob.pub"));
    assert_eq!(s.tove("ecdh -k alice.key -p bob.pub").ok().out(), hex::encode(shared));
    let mut derived = [0; 40];
    let material = [&shared[..], &40u64.to_be_bytes(), b"backups"].concat();
    blake3::Hasher::new_derive_key("tove-ecdh-1")
        .update(&material)
        .finalize_xof()
        .fill(&mut derived);
    let printed = s.tove("ecdh -k alice.key -p bob.pub --context backups --length 40").ok().out();
    assert_eq!(printed, hex::encode(derived));
}
