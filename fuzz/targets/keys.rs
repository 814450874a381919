//! Secret, sealed and public keys. Nothing is both secret and public, no error repeats as many digits
//! as a secret has, and no sealed key opens under a wrong passphrase.
#![no_main]

use tove_commands::frame::redact;
use tove_commands::fuzzing::{public_keys, secret_key};
use tove_fuzz::*;

libfuzzer_sys::fuzz_target!(init: start("keys", seeds), |bytes: &[u8]| {
    let (secret, public) = (round_trip(secret_key, bytes), round_trip(public_keys, bytes));
    assert!(secret.is_err() || public.is_err());
    for error in [&secret, &public].into_iter().filter_map(|found| found.as_ref().err()) {
        assert_eq!(redact(&error.to_string()), error.to_string());
    }
    let memory_kib = secret.ok().and_then(|line| line.split(':').nth(3)?.parse::<u32>().ok());
    if memory_kib.is_some_and(|kib| kib <= 256) {
        assert!(!tove("key export @input --passphrase-file @passphrase"));
    }
});

fn seeds() -> Vec<Vec<u8>> {
    write("passphrase", "wrong horse");
    let stored = |name| String::from_utf8(testdata(&format!("signing/{name}"))).unwrap();
    let [secret, sealed, public, bls] =
        ["alice.key", "sealed.key", "alice.pub", "bls.pub"].map(stored);
    let labelled = format!("# trusted\n{} Alice\n\"{}\"\n", public.trim(), public[7..].trim());
    let mut seeds = vec![utf16(&secret), utf16(&labelled), sealed.replace("65536", "32").into()];
    seeds.extend([secret, sealed, public, bls, labelled].map(String::into_bytes));
    let in_g2 = tove_formats::keys::SecretKey::generate("bls12-381").unwrap().in_g2().unwrap();
    seeds.push(in_g2.public_key().to_string().into());
    for engine in tove_registry::engines() {
        assert!(tove(&format!("keygen -c {0} -o @{0}", engine.name)));
        seeds.extend(["key", "pub"].map(|ending| read(&format!("{}.{ending}", engine.name))));
    }
    seeds
}
