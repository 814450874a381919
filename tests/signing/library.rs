//! The crate `tove-formats` reads and writes the very files that the commands do.

use std::io::{self, Read};

use tove_formats::keys::{KeyError, PublicKey, SecretKey, TrustedKey};
use tove_formats::signing::{
    Cause, Change, Entry, Hash, Manifest, PolicyError, SignatureError, SignatureFile, Signer,
    Verifier, VerifyError,
};

use crate::common::read_testdata;
use crate::signers;

const HELLO: &[u8] = b"hello";

fn stored(name: &str) -> Vec<u8> {
    read_testdata(&format!("signing/{name}"))
}

fn alice() -> SecretKey {
    SecretKey::parse(&stored("alice.key"), None).unwrap()
}

fn trusting(file: &str) -> Verifier {
    Verifier::new(TrustedKey::parse_list(&stored(file)).unwrap())
}

fn signature(file: &str) -> SignatureFile {
    SignatureFile::parse(&stored(file)).unwrap()
}

/// The directory of `tree.sig`, if `executable`.
fn tree(hash: Hash, executable: bool) -> Result<Manifest, SignatureError> {
    let entries = vec![
        Entry::link("go", "bin/run"),
        Entry::file("bin/run", executable, hash.digest(HELLO)?),
        Entry::directory("bin"),
        Entry::file("50%", false, hash.digest(HELLO)?),
    ];
    Manifest::new(hash, entries)
}

#[test]
fn it_writes_the_pinned_files() {
    let key = alice();
    let (plain, manifest) = (Signer::new(&key), tree(Hash::BLAKE3, true).unwrap());
    let with_terms = plain.clone().context("release").comment("v1.0").name("hello");
    for (made, file) in [
        (plain.sign(HELLO), "plain.sig"),
        (with_terms.sign(HELLO), "envelope.sig"),
        (plain.sign_directory(&manifest), "tree.sig"),
    ] {
        assert_eq!(made.unwrap().to_bytes().unwrap(), stored(file), "{file}");
    }
    assert_eq!(key.to_text().as_bytes(), stored("alice.key").trim_ascii());
    assert_eq!(key.public_key().to_string().as_bytes(), stored("alice.pub").trim_ascii());
    assert!(!format!("{plain:?}").contains(&*key.to_hex()));
}

#[test]
fn each_failure_has_its_own_error() {
    let (anything, envelope) = (trusting("alice.pub"), signature("envelope.sig"));
    let release = anything.clone().context("release");
    let right = release.clone().name("hello");
    assert_eq!(right.verify(&envelope, HELLO).unwrap()[0].comment.as_deref(), Some("v1.0"));

    let fail = |verifier: Verifier| verifier.verify(&envelope, HELLO).unwrap_err();
    assert!(matches!(right.verify(&envelope, &b"other"[..]), Err(VerifyError::Content { .. })));
    assert!(matches!(right.verify([], HELLO), Err(VerifyError::NoSignature)));
    assert!(matches!(fail(anything), VerifyError::Context { .. }));
    assert!(matches!(fail(release), VerifyError::Name { .. }));
    assert!(matches!(fail(right.clone().hash(Hash::SHA256)), VerifyError::Hash { .. }));
    assert!(matches!(fail(trusting("bls.pub")), VerifyError::OtherKey { .. }));
    let no_keys = Verifier::new(Vec::<PublicKey>::new());
    for senseless in [right.clone().threshold(0), right.clone().threshold(2), no_keys] {
        assert!(matches!(fail(senseless), VerifyError::Policy(PolicyError::Threshold { .. })));
    }

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let unread = right.verify(&envelope, HELLO.chain(Broken));
    assert!(matches!(unread, Err(VerifyError::Unchecked(SignatureError::Read(_)))));
    let empty = Signer::new(&alice()).context("").sign(HELLO);
    assert!(matches!(empty, Err(SignatureError::Term { term: "context", .. })));
    assert!(matches!(SignatureFile::parse(&stored("alice.key")), Err(SignatureError::OtherKind)));
}

#[test]
fn a_directory_is_listed_only_once_its_manifest_is_known_to_be_signed() {
    let (verifier, signed) = (trusting("alice.pub"), signature("tree.sig"));
    verifier.verify_directory(&signed, |hash| tree(hash, true)).unwrap();
    let changed = verifier.verify_directory(&signed, |hash| tree(hash, false));
    let Err(VerifyError::Directory { differences, is_authentic: true, .. }) = changed else {
        panic!("{changed:?}")
    };
    let found: Vec<_> =
        differences.iter().map(|one| (&one.path[..], one.change, one.cause)).collect();
    assert_eq!(found, [(&b"bin/run"[..], Change::Changed, Some(Cause::Executable))]);

    let forged = String::from_utf8(stored("tree.sig")).unwrap().replace("true", "false");
    let forged = SignatureFile::parse(forged.as_bytes()).unwrap();
    let refused = verifier.verify_directory(forged, |_| panic!("it was listed"));
    assert!(matches!(refused, Err(VerifyError::Content { .. })));
    let misused = verifier.verify_directory(&signed, |_| tree(Hash::SHA256, true));
    assert!(matches!(misused, Err(VerifyError::Hash { .. })));
    assert!(matches!(verifier.verify(&signed, HELLO), Err(VerifyError::Content { .. })));
    assert!(Manifest::new(Hash::BLAKE3, vec![Entry::directory("twice"); 2]).is_err());
}

/// The commands warn of such keys. A library cannot, and so refuses them.
#[test]
fn several_bls_keys_need_their_proofs_unless_the_caller_vouches_for_them() {
    let aggregate = signature("aggregate.sig");
    assert_eq!(trusting("bls.pub").aggregate().verify(&aggregate, HELLO).unwrap().len(), 2);

    let keys = [(); 2].map(|()| SecretKey::generate("bls12-381").unwrap());
    let files = keys.each_ref().map(|key| Signer::new(key).sign(HELLO).unwrap());
    let proved = keys.each_ref().map(SecretKey::public_key);
    Verifier::new(proved.clone()).threshold(2).verify(&files, HELLO).unwrap();
    let cut = |key: PublicKey| key.to_string().rsplit_once(':').unwrap().0.parse::<PublicKey>();
    let unproved = Verifier::new(proved.map(|key| cut(key).unwrap()));
    unproved.verify(&files, HELLO).unwrap();
    for verifier in [unproved.clone().threshold(2), unproved.clone().aggregate()] {
        let refused = verifier.verify(&files, HELLO);
        assert!(matches!(refused, Err(VerifyError::Policy(PolicyError::NoProof(_)))));
    }
    unproved.threshold(2).assume_possession().verify(&files, HELLO).unwrap();
}

#[test]
fn keys_open_or_say_why_not() {
    let open = |passphrase: Option<&[u8]>| SecretKey::parse(&stored("sealed.key"), passphrase);
    assert_eq!(open(Some(b"correct horse")).unwrap().to_hex(), alice().to_hex());
    assert_eq!(open(Some(b"wrong")).unwrap_err(), KeyError::WrongPassphrase);
    assert_eq!(open(None).unwrap_err(), KeyError::NeedsPassphrase);
    assert!(alice().to_sealed_text(b"").is_err());
    assert_eq!(SecretKey::parse(&stored("alice.pub"), None).unwrap_err(), KeyError::OtherKind);
    assert_eq!(TrustedKey::parse_list(&stored("alice.key")).unwrap_err(), KeyError::OtherKind);
    assert_eq!(alice().to_text().parse::<PublicKey>().unwrap_err(), KeyError::OtherKind);
    let list = [stored("alice.pub"), b"jq255e:00".into()].concat();
    assert!(matches!(TrustedKey::parse_list(&list), Err(KeyError::Line { number: 2, .. })));
}

#[test]
fn it_and_the_commands_check_each_others_signatures() {
    for curve in ["jq255e", "bls12-381"] {
        let (s, content) = (signers(curve), crate::common::noise(1, 3 << 20));
        s.write("data", &content);
        let key = SecretKey::parse(&s.read("alice.key"), None).unwrap();
        for hash in [Hash::BLAKE3, "SHA3-256".parse().unwrap(), Hash::NONE] {
            let made = Signer::new(&key).hash(hash).sign(&content[..]).unwrap();
            s.write("data.sig", made.to_bytes().unwrap());
            s.tove("verify -p alice.pub data").ok();
            s.tove(&format!("sign -k alice.key data --hash {hash} --format raw")).ok();
            let raw = SignatureFile::parse(&s.read("data.sig")).unwrap();
            Verifier::new([key.public_key()]).hash(hash).verify(raw, &content[..]).unwrap();
        }
    }
}
