//! Ed25519 in tove's own files.

use sha2::{Digest, Sha512};

use crate::common::{Sandbox, read_testdata};
use crate::signers;

#[test]
fn without_a_hash_it_is_the_second_example_of_rfc_8032() {
    let s = Sandbox::new();
    let secret = "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb";
    let public = s.pipe("keygen -c Ed25519 --import - -o k", secret).ok().out();
    assert_eq!(public, "ed25519:3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c");
    assert_eq!(
        s.pipe("sign -k k.key --hash none --format hex -", [0x72]).ok().out(),
        "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da\
         085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"
    );
}

#[test]
fn a_digest_is_signed_with_ed25519ph_as_pinned() {
    let s = Sandbox::new();
    s.write("k", read_testdata("signing/ed25519.key"));
    let made = s.pipe("sign -k k -", "hello").ok();
    assert_eq!(made.stdout, read_testdata("signing/ed25519.sig"));
    let field =
        |name: &str| hex::decode(made.json()["signatures"][0][name].as_str().unwrap()).unwrap();
    let key = crrl::ed25519::PublicKey::decode(&field("key")).unwrap();
    let hashed = Sha512::digest(blake3::hash(b"hello").as_bytes());
    assert!(key.verify_ph(&field("signature"), b"tove:blake3", &hashed));
}

#[test]
fn it_does_what_other_keys_do() {
    let s = signers("ed25519");
    s.shell(
        "echo x > pass; tove key passwd bob.key --new-passphrase-file pass; tove key show bob.key
        mkdir d; cp data d; tove sign -k alice.key d --context c --bind-name
        tove sign -k bob.key --passphrase-file pass d --context c --append --nonce-seed 01
        tove verify -p alice.pub -p bob.pub --threshold 2 --context c d
        tove sign -k alice.key data; tove verify -c ed25519 -p $(cut -d: -f2 alice.pub) data",
    )
    .ok();
    let out = |arguments: &str| s.tove(arguments).ok().out();
    assert_ne!(
        out("sign -k alice.key data -o - --nonce-seed 01"),
        out("sign -k alice.key data -o -")
    );
    assert_eq!(out("ecdh -k alice.key -p carol.pub"), out("ecdh -k carol.key -p alice.pub"));
    assert_ne!(out("ecdh -k alice.key -p carol.pub"), out("ecdh -k alice.key -p bob.pub"));
}

#[test]
fn weak_keys_and_malleable_signatures_are_refused() {
    let s = signers("ed25519");
    let point = |digits: &str| crrl::ed25519::Point::decode(&hex::decode(digits).unwrap()).unwrap();
    let (neutral, order_two) = (format!("01{:062}", 0), format!("ec{}7f", "ff".repeat(30)));
    let mixed = hex::encode((point(&s.text("alice.pub").trim()[8..]) + point(&order_two)).encode());
    for key in [neutral, order_two, mixed, format!("ee{}7f", "ff".repeat(30))] {
        s.tove(&format!("verify -p ed25519:{key} data")).exits(2, "not an ed25519 public key");
    }
    let mut signature = s.tove("sign -k alice.key data --format raw -o -").ok().stdout.clone();
    let order =
        hex::decode("edd3f55c1a631258d69cf7a2def9de1400000000000000000000000000000010").unwrap();
    let mut carry = 0;
    for (byte, more) in signature[32..].iter_mut().zip(order) {
        let sum = u16::from(*byte) + u16::from(more) + carry;
        (*byte, carry) = (sum as u8, sum >> 8);
    }
    s.tove(&format!("verify -p alice.pub data -s {}", hex::encode(signature)))
        .exits(1, "does not match");
}
