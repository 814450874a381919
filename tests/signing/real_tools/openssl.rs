use super::prepared;

#[test]
#[ignore = "needs openssl"]
fn each_verifies_the_other() {
    let s = prepared(
        "openssl genpkey -algorithm ed25519 -out plain.pem
        openssl pkey -in plain.pem -aes256 -passout file:pass -out pbkdf2.pem
        openssl pkcs8 -topk8 -scrypt -in plain.pem -passout file:pass -out scrypt.pem
        openssl pkey -in plain.pem -pubout -out public.pem
        openssl pkeyutl -sign -rawin -inkey plain.pem -in data -out theirs.bin
        tove verify -p public.pem --hash none -s theirs.bin data
        tove key export plain.pem --format pem | cmp - plain.pem
        tove key public plain.pem --format pem | cmp - public.pem",
    );
    s.tove("verify -p public.pem --hash none -s theirs.bin other").exits(1, "does not match");
    s.tove("verify -p public.pem -s theirs.bin data").exits(1, "needs --hash none");
    for key in ["plain", "pbkdf2", "scrypt"] {
        s.shell(&format!(
            "tove sign -k {key}.pem --passphrase-file pass --hash none --format raw data -o {key}.bin
            openssl pkeyutl -verify -rawin -pubin -inkey public.pem -in data -sigfile {key}.bin"
        ))
        .ok();
    }
    s.tove("key export pbkdf2.pem --passphrase-file wrong").exits(1, "wrong passphrase");
}

#[test]
#[ignore = "needs openssl"]
fn other_keys_are_named_and_costs_are_capped() {
    let s = prepared(
        "openssl ecparam -name prime256v1 -genkey -out sec1.pem
        openssl pkey -in sec1.pem -out pkcs8.pem; openssl pkey -in sec1.pem -pubout -out public.pem
        tove key export ours.key --format pem |
            openssl pkcs8 -topk8 -iter 65536 -passout file:pass -outform der -out cheap.der",
    );
    for arguments in ["sign -k sec1.pem", "sign -k pkcs8.pem", "verify -p public.pem"] {
        s.tove(&format!("{arguments} data"))
            .exits(2, "a P-256 key in PEM, which tove cannot use and openssl can");
    }
    // The count 65536 and the algorithm after it become a longer count and a shorter salt.
    let mut der = s.read("cheap.der");
    let at = der.windows(5).position(|bytes| bytes == [2, 3, 1, 0, 0]).unwrap();
    let salt =
        (0..at).rfind(|&start| der[start] == 4 && start + 2 + usize::from(der[start + 1]) == at);
    der[salt.unwrap() + 1] -= 1;
    der[at - 1..at + 5].copy_from_slice(&[2, 4, 1, 0, 0, 0]);
    s.write("dear.der", der);
    s.shell("L='ENCRYPTED PRIVATE KEY-----'; { echo \"-----BEGIN $L\"; base64 dear.der; echo \"-----END $L\"; } > dear").ok();
    s.tove("sign -k dear data").exits(2, "16777216 rounds of PBKDF2");
}
