//! Making, describing and protecting keys.

use tove_registry::engines;

use crate::common::Sandbox;
use crate::signed;

#[test]
fn a_key_survives_export_and_import_on_every_curve() {
    for engine in engines() {
        let (s, curve) = (Sandbox::new(), engine.name);
        let made = s.tove(&format!("keygen -c {curve} -o a")).ok();
        assert_eq!(made.stderr.contains("bits of security"), curve.starts_with("bn254"));
        let bits = s.tove(&format!("params {curve} --json")).ok().json()["security"]["bits"].take();
        assert_eq!(bits.as_u64().unwrap() < 110, curve.starts_with("bn254"));
        assert_eq!(s.tove("key show --json a.pub").ok().json()["security_bits"], bits);
        assert_eq!(made.out().split(':').count(), if engine.pairing.is_some() { 3 } else { 2 });
        assert_eq!(s.read("a.pub"), made.stdout);
        assert_eq!(s.tove("key public a.key").ok().stdout, made.stdout);
        assert_eq!(s.shell("ls -l a.key").ok().out()[..10], *"-rw-------");

        let secret = s.tove("key export a.key").ok().out();
        s.pipe(
            &format!("keygen -c {curve} --import - -o b"),
            format!("0x{}\r\n", secret.to_uppercase()),
        )
        .ok();
        assert_eq!(s.read("b.key"), s.read("a.key"));
        for key in ["a.key", "a.pub", &made.out()] {
            let shown = s.tove(&format!("key show {key}")).ok().out();
            assert!(shown.contains(curve) && !shown.contains(&secret));
        }
        for bad in ["0", "f"] {
            let run =
                s.pipe(&format!("keygen -c {curve} --import - -o c"), bad.repeat(secret.len()));
            run.exits(2, "zero or not below");
        }
        assert!(!s.exists("c.key") && !s.exists("c.pub"));
    }
}

#[test]
fn curves_are_found_as_people_type_them() {
    let s = Sandbox::new();
    assert!(
        s.tove("keygen -c BLS12_381 -o -").ok().out().starts_with("tove-secret-key-1:bls12-381:")
    );
    s.tove("keygen -c bls12381 -o a").exits(2, "did you mean bls12-381?");
    s.tove("keygen -c secp256k1 -o a").exits(2, "tove params");
    assert!(s.names().is_empty());
}

#[test]
fn a_passphrase_is_set_changed_and_removed() {
    let s = signed();
    let plain = format!("# made for the tests\n{}", s.text("alice.key"));
    let secret = s.tove("key export alice.key").ok().out();
    s.write("alice.key", &plain);
    s.write("first", "\u{feff}pass # word \r\n");
    s.tove("key passwd alice.key --new-passphrase-file first").ok();
    assert!(!s.text("alice.key").contains(&secret));
    assert_eq!(s.tove("key show --json alice.key").ok().json()["argon2id"]["memory_kib"], 65536);
    assert_eq!(s.tove("key public alice.key").ok().stdout, s.read("alice.pub"));

    s.tove("sign -k alice.key data").exits(2, "--passphrase-file FILE or --passphrase-env VAR");
    s.shell("ulimit -d 131072; P='pass # word ' tove sign -k alice.key --passphrase-env P data")
        .ok();
    s.tove("verify -p alice.pub data").ok();

    let sealed = s.read("alice.key");
    s.shell("P=wrong tove key passwd alice.key --passphrase-env P --remove")
        .exits(1, "wrong passphrase");
    assert_eq!(s.read("alice.key"), sealed);
    s.shell("N=second tove key passwd alice.key --passphrase-file first --new-passphrase-env N")
        .ok();
    s.pipe("key passwd alice.key --passphrase-file - --remove", "second\n").ok();
    assert_eq!(s.text("alice.key"), plain);
}

#[test]
fn a_key_is_never_left_unprotected_by_mistake() {
    let s = Sandbox::new();
    s.write("empty", "\n");
    s.tove("keygen -o a --encrypt").exits(2, "no terminal");
    s.tove("keygen -o a --encrypt --passphrase-file empty").exits(2, "empty");
    s.tove("keygen -o a --passphrase-file empty").exits(2, "--encrypt");
    for flag in ["--passphrase-env", "--passphrase-file"] {
        let run = s.tove(&format!("keygen -o a --encrypt {flag} hunter2")).exits(2, flag);
        assert!(!run.stderr.contains("hunter2"));
    }
    assert_eq!(s.names(), ["empty"]);
}

#[test]
fn a_sealed_key_is_authenticated() {
    let s = signed();
    s.write("pass", "x");
    let public = s.tove("keygen -o a --encrypt --passphrase-file pass").ok().out();
    let sealed = s.text("a.key");
    let bob = s.text("bob.pub");
    for (from, to, status, words) in [
        (&public[7..], &bob.trim()[7..], 1, "damaged"),
        (":65536:3:4:", ":0:0:0:", 2, "costs"),
        ("key-1:", "key-2:", 2, "newer"),
    ] {
        s.write("b.key", sealed.replace(from, to));
        s.tove("key export b.key --passphrase-file pass").exits(status, words);
    }
}
