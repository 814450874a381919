//! Keys, limits and signatures that could pass for something else.

use base64ct::{Base64, Encoding};
use blake2::Blake2b512;
use sha2::{Digest, Sha512};

use crate::common::ssh_strings;
use crate::foreign::exported;
use crate::{signed, signers};

fn ssh_line(kind: &str, fields: &[&[u8]]) -> String {
    let blob = [ssh_strings(&[kind.as_bytes()]), ssh_strings(fields)].concat();
    format!("{kind} {}\n", Base64::encode_string(&blob))
}

#[test]
fn weak_ssh_keys_and_second_encodings_are_refused() {
    let s = exported();
    let with = |line: String| {
        s.write("list", s.text("ssh.pub") + &line);
        s.tove("verify -p list -s ssh.sig data")
    };
    let rsa = |start: &[u8]| ssh_line("ssh-rsa", &[&[1, 0, 1], &[start, &[0xff; 127]].concat()]);
    with(rsa(&[0, 0x80])).ok();
    with(rsa(&[0x7f])).exits(2, "has 1023 bits");
    with(rsa(&[0])).exits(2, "has 1016 bits");
    let x =
        hex::decode("036b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296").unwrap();
    with(ssh_line("ecdsa-sha2-nistp256", &[b"nistp256", &x])).exits(2, "compressed");
    with(ssh_line("sk-ecdsa-sha2-nistp256@openssh.com", &[b"nistp256", &x, b"ssh:"]))
        .exits(2, "compressed");
    let neutral = [&[1][..], &[0; 31]].concat();
    with(ssh_line("sk-ssh-ed25519@openssh.com", &[&neutral, b"ssh:"])).exits(2, "the neutral one");
}

#[test]
fn a_key_is_revoked_in_every_form_and_is_never_lost_in_a_label() {
    let s = exported();
    let point = hex::decode(&s.text("alice.pub").trim()[8..]).unwrap();
    s.write("token.pub", ssh_line("sk-ssh-ed25519@openssh.com", &[&point, b"ssh:"]));
    let verify =
        |list: &str| s.tove(&format!("verify -p alice.pub -s ssh.sig data --revoked {list}"));
    for form in ["minisign", "signify", "ssh", "pem", "age", "token"] {
        verify(&format!("{form}.pub")).exits(1, "is revoked");
    }
    let out = |arguments: &str| s.tove(arguments).ok().out();
    let bobs =
        ["ssh", "age", "minisign"].map(|form| out(&format!("key public bob.pub --format {form}")));
    s.write("other", &bobs[1]);
    verify("other").ok();
    for first in bobs.into_iter().chain([out("key public bob.pub"), out("keygen -o jq")]) {
        for form in ["alice", "ssh", "age", "minisign"] {
            let stolen = s.text(format!("{form}.pub"));
            s.write("joined", format!("{first} bob@host{}", stolen.lines().last().unwrap()));
            verify("joined").exits(2, "another key follows");
        }
    }
    s.write("joined", format!("# stolen{}", s.text("ssh.pub")));
    verify("joined").exits(0, "a key in a comment is not revoked");
}

#[test]
fn a_limit_that_is_not_enforced_is_refused_or_warned_of() {
    let (new, old) = (exported(), signed());
    let stray = new.text("ssh.pub");
    for words in [
        "namespaces=\"git\"",
        "expires=2020-01-01",
        "valid-until=2020-01-01",
        "Not_After=1",
        stray.trim(),
    ] {
        for form in ["alice", "ssh", "minisign", "pem"] {
            new.write(
                "list",
                format!("{} alice {words}\n", new.text(format!("{form}.pub")).trim()),
            );
            new.tove("verify -p list -s ssh.sig data").exits(2, "list, line");
        }
        old.write("list", format!("{} alice {words}\n", old.text("alice.pub").trim()));
        old.tove("verify -p list data").exits(0, "has no effect");
    }
    new.write("list", format!("{} valid-before=2020-01-01\n", new.text("pem.pub").trim()));
    new.tove("verify -p list -s ssh.sig data").exits(2, "PEM key");
}

#[test]
fn an_ssh_signature_does_not_pass_for_one_of_raw_bytes() {
    let s = exported();
    let armored = s.tove("sign -k alice.key --format ssh --context git data -o -").ok().out();
    let digits = String::from_iter(armored.lines().filter(|line| !line.starts_with('-')));
    let whole = Base64::decode_vec(&digits).unwrap();
    let fields = ssh_strings(&[b"git", b"", b"sha512", &Sha512::digest(s.read("data"))]);
    s.write("blob", [&b"SSHSIG"[..], &fields].concat());
    let moved = Base64::encode_string(&[b"Ed12345678", &whole[whole.len() - 64..]].concat());
    s.write("moved", format!("untrusted comment: x\n{moved}\n"));
    s.shell(
        "tove sign -k alice.key --hash none blob -o json
        tove sign -k alice.key --hash none --format minisign blob -o legacy
        tove sign -k alice.key --format signify --embed blob -o embedded
        tove verify -p ssh.pub -s minisign.sig data",
    )
    .ok();
    for signature in ["moved", "json", "legacy", "embedded"] {
        s.tove(&format!("verify -p ssh.pub -s {signature} blob")).exits(1, "is an SSH key");
        s.tove(&format!("verify -p ssh.pub -s {signature} blob --hash none")).ok();
    }
}

#[test]
fn minisigns_legacy_form_is_named_and_can_be_refused() {
    let s = exported();
    let text = s.text("minisign.sig");
    let line = text.lines().nth(1).unwrap();
    let mut bytes = Base64::decode_vec(line).unwrap();
    bytes[1] = b'd';
    s.write("digest.minisig", text.replace(line, &Base64::encode_string(&bytes)));
    s.write("digest", Blake2b512::digest(s.read("data")));
    assert!(s.tove("verify -p minisign.pub digest").ok().out().contains("legacy"));
    s.tove("verify -p minisign.pub digest --hash blake2b").exits(1, "not blake2b");
    let genuine = s.tove("verify -p minisign.pub -s minisign.sig data --hash blake2b").ok();
    assert!(!genuine.out().contains("legacy"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_list_of_checksums_vouches_by_the_longest_ending_of_a_path() {
    let s = signers("ed25519");
    s.shell(
        "mkdir -p arm dl/arm dl/farm; echo x86 > app; echo arm > arm/app; sha256sum app ./arm/app > SUMS
        tove sign -k alice.key --format signify --embed SUMS; tove verify -p alice.pub SUMS
        cp arm/app dl/arm; cp app dl/farm; cp SUMS install.sh",
    )
    .ok();
    let verify = |rest: &str| s.tove(&format!("verify -p alice.pub -s SUMS.sig {rest}"));
    assert!(verify("dl/arm/app").ok().out().ends_with("entry: ./arm/app"));
    assert_eq!(verify("dl/farm/app --json").ok().json()["signers"][0]["entry"], "app");
    s.write("dl/arm/app", "x86\n");
    verify("dl/arm/app").exits(1, "content differs");
    verify("dl//arm/./app").exits(1, "content differs");
    verify("install.sh").exits(1, "lists no such file");
    s.pipe("verify -p alice.pub -s SUMS.sig -", s.read("SUMS")).exits(1, "lists no such file");
    verify("SUMS").ok();
}

#[test]
fn a_threshold_warns_of_one_file_among_several_that_has_two_keys() {
    let s = signers("ed25519");
    s.shell(
        "for k in alice bob; do
            tove sign -k $k.key --append data; tove key public $k.pub --format ssh >> one.keys
        done",
    )
    .ok();
    s.tove("verify -p one.keys -p carol.pub --threshold 2 data").exits(0, "labelled \"one.keys\"");
    for keys in ["-p one.keys", "-p alice.pub -p bob.pub"] {
        assert_eq!(s.tove(&format!("verify {keys} --threshold 2 data")).ok().stderr, "");
    }
}
