//! Other tools' keys, lists and signatures, an agent's replies, and `inspect`. A key that is read
//! exports to the same key, and nothing verifies for content that was never signed.
#![no_main]

use std::io::{self, Read, Write};

use tove_formats::keys::internal::{KeyFormat, Scheme};
use tove_formats::keys::{SecretKey, TrustedKey};
use tove_formats::signing::internal::{Agent, ForeignFormat, ForeignSigner, Terms};
use tove_fuzz::*;

const FORMATS: [KeyFormat; 4] =
    [KeyFormat::Minisign, KeyFormat::Signify, KeyFormat::Ssh, KeyFormat::Pem];

libfuzzer_sys::fuzz_target!(init: start("foreign", seeds), |bytes: &[u8]| {
    let secret = SecretKey::parse(bytes, None).ok();
    for file in secret.iter().flat_map(|key| FORMATS.map(|format| format.secret(key))).flatten() {
        let again = SecretKey::parse(file.as_bytes(), None).unwrap();
        assert_eq!(Some(again.public_key()), secret.as_ref().map(SecretKey::public_key));
    }
    for TrustedKey { key, .. } in TrustedKey::parse_list(bytes).unwrap_or_default() {
        assert!(secret.is_none());
        for file in FORMATS.iter().filter_map(|format| format.public(&key)) {
            assert_eq!(TrustedKey::parse_list(file.as_bytes()).unwrap()[0].key, key);
        }
    }
    write("input", bytes);
    tove("inspect @input");
    assert!(!tove("verify -p @signer.pub -s @input @unsigned"));
    assert!(!tove("verify -p @input -s @hello.sig @unsigned"));

    let key = &TrustedKey::parse_list(&read("signer.pub")).unwrap()[0].key;
    let scheme = Scheme::named("ed25519").unwrap();
    let signer = ForeignSigner::new(ForeignFormat::Ssh, scheme, None, Terms::default()).unwrap();
    assert!(signer.sign_through(&mut Agent(Reply(bytes)), key, &[0; 64]).is_err());
});

/// An agent that answers any request with these bytes.
struct Reply<'a>(&'a [u8]);

impl Read for Reply<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for Reply<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let secret = testdata("signing/ed25519.key");
    let key = SecretKey::parse(&secret, None).unwrap();
    let (public, digits) = (key.public_key(), "0".repeat(64));
    write("signer.key", secret);
    write("signer.pub", public.to_string());
    write("hello", format!("SHA256 (unsigned) = {digits}\n{digits}  other\n"));
    write("unsigned", "not what was signed");
    assert!(tove("sign -k @signer.key --format ssh @hello"));

    let ssh = KeyFormat::Ssh.public(&public).unwrap();
    let keystore = format!(
        r#"{{"version": 4, "crypto": {{"checksum": {{"function": "sha256", "message": "{digits}"}},
        "kdf": {{"function": "scrypt", "params": {{"dklen": 32, "n": 2, "r": 1, "p": 1, "salt": "00"}}}},
        "cipher": {{"function": "aes-128-ctr", "params": {{"iv": "{}"}}, "message": "{digits}"}}}}}}"#,
        &digits[32..]
    );
    let mut seeds = vec![
        format!("a@b,*@c namespaces=\"f*,!git\",valid-after=\"20200101Z\" {ssh}").into(),
        format!("{public} alice valid-before=2030-01-01\n{ssh}").into(),
        [b"\0\0\0\x58\x0e\0\0\0\x53\0\0\0\x0bssh-ed25519\0\0\0\x40", &[1; 64][..]].concat(),
        keystore.into(),
        testdata("validators/theirs.json"),
    ];
    for format in FORMATS.into_iter().chain([KeyFormat::Age]) {
        seeds.push(format.public(&public).unwrap().into());
        seeds.push(format.secret(&key).unwrap().as_bytes().into());
    }
    for flags in ["minisign", "minisign --hash none", "signify", "signify --embed", "ssh"] {
        seeds.push(made_by(&format!("sign -k @signer.key --format {flags} @hello -o @made")));
    }
    let stored =
        ["foreign/ssh-keygen.sig", "signing/timed.sig", "kzg/pattern.kzg", "kzg/ranges.json"];
    seeds.extend(stored.into_iter().chain(["kzg/known.setup"]).map(testdata));
    seeds
}
