//! Keys, signatures and key exchange.

use super::*;

/// A folder with the key pair `a`, the file `data` and its signature.
fn signed() -> Sandbox {
    let s = Sandbox::new();
    s.shell("echo data > data; tove keygen -o a; tove sign -k a.key data").ok();
    s
}

#[test]
fn key_files() {
    let s = signed();
    padded(&s, "A secret key's file", "a.key", 32, "key public FILE");
    s.write("pass", "x");
    let encrypt = "keygen -o - --encrypt --passphrase-file FILE";
    padded(&s, "A passphrase's file", "pass", 128, encrypt);
    s.write("words", "abandon ".repeat(11) + "about");
    padded(&s, "A mnemonic's file", "words", 32, "keygen -o - --mnemonic FILE");
    let (what, key) = ("A file of public keys", s.text("a.pub"));
    s.write("keys", key.repeat(limit(what) / key.len()));
    padded(&s, what, "keys", 256, "verify -p FILE data");
}

/// Other costs give another cipher key, so all the work is done before the key is found damaged.
#[test]
fn passphrase_costs() {
    let s = Sandbox::new();
    s.write("pass", "x");
    let key = s.tove("keygen -o - --encrypt --passphrase-file pass").ok().out();
    let run = |costs: String| {
        s.write("key", key.replace(":65536:3:4:", &costs));
        capped(&s, 256, "key export key --passphrase-file pass")
    };
    let (worked, refusal) = ((1, "damaged"), "the limit is");
    let memory = |bytes: usize| run(format!(":{}:1:4:", bytes.div_ceil(1024)));
    both_sides("Argon2id's memory in a key", worked, refusal, memory);
    let what = "Argon2id's passes, and its lanes";
    both_sides(what, worked, refusal, |passes| run(format!(":256:{passes}:4:")));
    both_sides(what, worked, refusal, |lanes| run(format!(":256:1:{lanes}:")));
}

#[test]
fn unhashed_messages() {
    let (s, sign) = (Sandbox::new(), "sign -k a.key --hash none big");
    s.tove("keygen -c bls12-381 -o a").ok();
    let what = "A message under `--hash none`";
    both_sides(what, ACCEPTED, "limited to 1 GiB", |length| {
        s.set_length("big", length as u64);
        capped(&s, if length > limit(what) { 32 } else { 1100 }, sign)
    });
    s.set_length("big", 1 << 30);
    capped(&s, 64, sign).exits(2, "not enough memory");
}

#[test]
fn terms_and_derived_keys() {
    let s = signed();
    for flag in ["--context", "--comment", "--name"] {
        both_sides("A context, comment or name", ACCEPTED, "limit is 64 KiB", |length| {
            capped(&s, 32, &format!("sign -k a.key data {flag} {}", "x".repeat(length)))
        });
    }
    both_sides("`ecdh --length`", ACCEPTED, "must be from 1", |length| {
        capped(&s, 32, &format!("ecdh -k a.key -p a.pub --length {length}"))
    });
}

#[test]
fn signature_files() {
    let s = signed();
    let verify = |text: String| {
        s.write("other.sig", text);
        capped(&s, 128, "verify -p a.pub -s other.sig data")
    };
    both_sides("Signatures in one file", ACCEPTED, "from 1 to 256", |count| {
        let mut file = s.json("data.sig");
        file["signatures"] = vec![file["signatures"][0].clone(); count].into();
        verify(file.to_string())
    });
    // No real file has so many: this one gets past the check, to be refused for its field.
    both_sides("JSON values in a signature file", (2, "`filler`"), "more parts", |values| {
        verify(with_values(&s.text("data.sig"), values))
    });
    padded(&s, "A signature file", "data.sig", 768, "verify -p a.pub -s FILE data");
}

/// The manifest is read and hashed in full before its signature is found to be another's.
#[test]
fn manifests() {
    let s = signed();
    s.shell("mkdir folder; tove sign -k a.key folder").ok();
    let empty = s.json("folder.sig").to_string();
    both_sides("Entries of a directory", (1, "own manifest"), "is limited to", |count| {
        let entry =
            |n| format!(r#"{{"type":"file","path":"{n:07}","executable":false,"digest":""}}"#);
        let entries = (0..count).map(entry).collect::<Vec<_>>().join(",");
        s.write("folder.sig", empty.replace("[]", &format!("[{entries}]")));
        capped(&s, 768, "verify -p a.pub folder")
    });
}
