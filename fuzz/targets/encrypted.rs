//! Encrypted files. Whatever decrypts gives what was encrypted, and a failure leaves no file.
#![no_main]

use tove_fuzz::*;

const PLAIN: &[u8] = b"hello";

libfuzzer_sys::fuzz_target!(init: start("encrypted", seeds), |bytes: &[u8]| {
    write("input", bytes);
    tove("inspect @input");
    for key in ["alice", "ed25519"] {
        let _ = std::fs::remove_file(path("plain"));
        if tove(&format!("decrypt -k @{key}.key @input -o @plain")) {
            assert_eq!(read("plain"), PLAIN);
        } else {
            assert!(!path("plain").exists());
        }
    }
});

fn seeds() -> Vec<Vec<u8>> {
    for name in ["alice.key", "alice.pub", "bls.pub", "ed25519.key", "ed25519.pub"] {
        write(name, testdata(&format!("signing/{name}")));
    }
    write("hello", PLAIN);
    let made = |flags| made_by(&format!("encrypt {flags} @hello -o @made"));
    ["-p @alice.pub", "-p @alice.pub --armor", "-p @bls.pub -p @ed25519.pub"].map(made).into()
}
