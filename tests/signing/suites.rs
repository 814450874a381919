//! Other BLS ciphersuites, signatures in G1, messages in hex, and aggregates of several messages.

use super::*;
use crate::common::{noise, read_case, testdata_table, vector_cases};

const BASIC: &str = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";
const BASIC_G1: &str = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const AUGMENTED: &str = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_AUG_";
const POSSESSION: &str = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

/// A folder with the secrets 11 and 22 as `a` and `b`, and the files `one` and `two`.
fn pair() -> Sandbox {
    let s = Sandbox::new();
    for (name, secret, message) in [("a", 11, "one"), ("b", 22, "two")] {
        s.pipe(&format!("keygen -c bls12-381 --import - -o {name}"), format!("{secret:064x}")).ok();
        s.write(message, message);
        s.write(format!("{name}.bare"), s.text(format!("{name}.pub")).split(':').nth(1).unwrap());
    }
    s
}

#[test]
fn all_six_standard_suites_equal_py_ecc() {
    let (s, rows) = (pair(), testdata_table("validators/suites.txt"));
    assert_eq!(rows.len(), 6);
    for row in rows {
        let [tag, a, b, one, two, sum] = Vec::from_iter(row.iter().map(String::as_str))[..] else {
            panic!("{row:?}")
        };
        let tove = |arguments: &str| s.tove(&format!("{arguments} --dst {tag}"));
        let group = if tag.contains("G1") { "g2" } else { "g1" };
        let public = s.tove(&format!("key public a.key --key-group {group}")).ok().out();
        assert_eq!(public.split(':').nth(1), Some(a));
        assert_eq!(tove("sign -k a.key --message-hex 6f6e65").ok().out(), one);
        tove("sign -k b.key two").ok();
        assert_eq!(s.text("two.sig").trim(), two);
        tove(&format!("verify -p {b} two")).ok();
        tove(&format!("verify -p {a} -s {one} --message-hex 0x6F6E65")).ok();
        tove(&format!("verify -p {a} -s {one} two")).exits(1, "--dst");
        assert_eq!(tove(&format!("aggregate {one} two.sig")).ok().out(), sum);

        let verify =
            |rest: &str| tove(&format!("verify --aggregate -p {a} -p {b} -s {sum} {rest}"));
        assert_eq!(verify("one two --json").ok().json_lines().len(), 2);
        verify("--message-hex 6f6e65 --message-hex 74776f").ok();
        verify("two one").exits(1, "order of their keys");
        verify("one two a.pub").exits(2, "2 keys and 3 messages");
        verify(&format!("one two --revoked {b}")).exits(1, "revoked");
        let own = s.tove(&format!("verify -c bls12-381 -p {b} --hash none two"));
        if tag.ends_with("POP_") {
            own.ok()
        } else {
            own.exits(1, "tag")
        };
    }
}

#[test]
fn each_suite_has_its_rule_for_a_shared_message() {
    let s = pair();
    let verify = |tag: &str, keys: &str, rest: &str| {
        let [a, b] =
            ["a", "b"].map(|key| s.tove(&format!("sign -k {key}.key --dst {tag} one -o -")));
        let sum =
            s.tove(&format!("aggregate --dst {tag} {} {}", a.ok().out(), b.ok().out())).ok().out();
        s.tove(&format!("verify --aggregate --dst {tag} -p a.{keys} -p b.{keys} -s {sum} {rest}"))
    };
    for messages in ["one", "one one"] {
        verify(BASIC, "pub", messages).exits(1, "keys 1 and 2 have the same message");
        verify(AUGMENTED, "bare", messages).ok();
        verify(POSSESSION, "pub", messages).ok();
        verify(POSSESSION, "bare", messages).exits(2, "no proof of possession");
        verify(POSSESSION, "bare", &format!("{messages} --assume-possession")).ok();
    }
    verify(AUGMENTED, "bare", "two").exits(1, "does not match");
    verify(BASIC, "bare", "one --assume-possession").ok();
    verify(BASIC, "bare", "one one --assume-possession").exits(1, "same message");
}

/// b's key is 22·G, and a forger who knows only 11 publishes 11·G − 22·G.
#[test]
fn a_key_that_cancels_another_signs_for_nobody() {
    let s = pair();
    let mut rogue = hex::decode(s.text("a.bare")).unwrap();
    rogue[0] ^= 0x20;
    let keys = format!("-p b.pub -p {}", hex::encode(rogue));
    for (tag, status) in [(BASIC, 1), (AUGMENTED, 1), (POSSESSION, 2)] {
        let forged = s.tove(&format!("sign -k a.key --dst {tag} one -o -")).ok().out();
        let verify =
            |rest| s.tove(&format!("verify --aggregate --dst {tag} {keys} -s {forged} {rest}"));
        verify("one").exits(status, "");
        verify("one one").exits(status, "");
        // Only the rule stands in the way.
        verify("one --assume-possession").exits(i32::from(tag == AUGMENTED), "");
    }
}

#[test]
fn signature_files_of_different_messages_add_up() {
    for curve in ["bls12-381", "bn254"] {
        let s = signers(curve);
        // More than one thread's share of the pairings, and each key many times.
        let (mut keys, mut files, mut parts) = (String::new(), String::new(), String::new());
        for (number, name) in (0..20).zip(["alice", "bob", "carol"].iter().cycle()) {
            s.write(format!("m{number}"), noise(number, 100 * number as usize));
            s.tove(&format!("sign -k {name}.key --context vote m{number}")).ok();
            keys += &format!(" -p {name}.pub");
            files += &format!(" m{number}");
            parts += &format!(" m{number}.sig");
        }
        s.tove(&format!("aggregate {parts} -o all.sig")).exits(0, "a PATH for each key");
        s.tove("aggregate all.sig m0.sig").exits(2, "repeats a signer");
        let verify = |rest| s.tove(&format!("verify --aggregate {keys} -s all.sig {files} {rest}"));
        let lines = verify("--context vote --json").ok().json_lines();
        assert_eq!(
            (&lines[4]["path"], &lines[4]["signers"][0]["label"]),
            (&"m4".into(), &"bob.pub".into())
        );
        verify("").exits(1, "context differs");
        s.write("m19", "changed");
        assert_eq!(verify("--context vote").exits(1, "differs").out(), "");
    }
}

#[test]
fn a_message_in_hex_is_the_bytes_themselves() {
    for curve in ["jq255e", "ed25519", "bls12-381"] {
        let s = signers(curve);
        for message in [&b""[..], b"\0\xff"] {
            let flag = format!("--message-hex={}", hex::encode(message));
            s.write("data", message);
            let signed = s.tove(&format!("sign -k alice.key {flag}")).ok().out();
            assert_eq!(signed, s.tove("sign -k alice.key --hash none data -o -").ok().out());
            s.write("sig", signed);
            s.tove(&format!("verify -p alice.pub -s sig {flag}")).ok();
            s.tove(&format!("verify -p alice.pub -s sig {flag}00")).exits(1, "the message");
        }
        s.tove("sign -k alice.key --message-hex 0").exits(2, "--message-hex");
        s.tove("sign -k alice.key --message-hex 00 data").exits(2, "cannot be used");
        s.tove("sign -k alice.key --message-hex 00 --hash sha256").exits(2, "as it is");
        s.tove("verify -p alice.pub -s sig --message-hex 00 --message-hex 01")
            .exits(2, "--aggregate");
    }
}

#[test]
fn keys_in_g2_stay_apart_from_those_in_g1() {
    let s = pair();
    s.shell("for k in a b; do tove key public $k.key --key-group g2 > $k.g2; done").ok();
    assert_eq!(s.tove("key show a.g2 --json").ok().json()["possession_proved"], true);
    s.tove("sign -k a.key --dst APP --key-group g2 --format raw one -o short").ok();
    s.tove("sign -k b.key --dst APP one -o long").ok();
    assert_eq!(s.read("short").len(), 48);
    s.tove("verify -p a.g2 -p b.pub --threshold 2 --dst APP -s short -s long one").ok();
    s.tove("verify -p a.pub --dst APP -s short one").exits(2, "it has 48 bytes");
    s.tove("verify -p b.g2 --dst APP -s long one").exits(2, "in the other group");
    s.tove("verify --aggregate -p a.g2 -p b.pub --dst APP -s short one").exits(2, "not in both");
    s.tove("aggregate -c bls12-381 short long").exits(2, "differ in their group");
    s.tove("aggregate -c bls12-381 short --format json").exits(2, "no room");
    s.tove("encrypt -p a.g2 one -o secret").exits(2, "only checks signatures");
    s.tove("ecdh -k b.key -p a.g2").exits(2, "only checks signatures");
}

#[test]
fn revoking_a_key_revokes_its_twin_in_the_other_group() {
    let s = pair();
    for key in ["a", "b"] {
        for group in ["g1", "g2"] {
            let public = s.tove(&format!("key public {key}.key --key-group {group}")).ok().out();
            s.write(format!("{key}.{group}"), public);
            s.tove(&format!("sign -k {key}.key --dst T --key-group {group} one -o {key}{group}"))
                .ok();
        }
    }
    for (own, other) in [("g1", "g2"), ("g2", "g1")] {
        let verify = |rest: &str| {
            s.tove(&format!("verify --dst T -p a.{own} -p b.{own} --revoked a.{other} {rest} one"))
        };
        verify(&format!("-s b{own}")).ok();
        verify(&format!("-s a{own}")).exits(1, "does not match");
        let sum = s.tove(&format!("aggregate -c bls12-381 --dst T a{own} b{own}")).ok().out();
        verify(&format!("--aggregate -s {sum}")).exits(1, "is revoked");
        let alone = format!("verify --dst T -p a.{own} -s a{own} one --revoked");
        s.tove(&format!("{alone} b.{other}")).ok();
        s.tove(&format!("{alone} a.{other}")).exits(1, "is revoked");
    }
}

#[test]
fn a_tag_does_not_quietly_sign_another_kind_of_statement() {
    let s = pair();
    s.tove(&format!("sign -k a.key --dst {POSSESSION}TOVE_PREHASH_1_ one")).exits(2, "tove's own");
    s.tove_args(&["sign", "-k", "a.key", "--dst", &format!(" {BASIC}"), "one"]).exits(2, "spaces");
    let prove = |key: &str| {
        let tag = POSSESSION.replace("SIG", "POP");
        s.tove(&format!("sign -k a.key --dst {tag} --message-hex {}", s.text(key)))
    };
    prove("b.bare").exits(0, "not your public key");
    let own = prove("a.bare").ok();
    assert!(own.stderr.is_empty() && s.text("a.pub").trim().ends_with(&own.out()));
}

#[test]
fn a_failure_hints_at_what_was_not_yet_given() {
    let s = pair();
    s.shell("tove sign -k a.key one; tove sign -k b.key two").ok();
    s.tove(&format!("aggregate --dst {BASIC} one.sig two.sig")).exits(2, "leave out --dst");
    s.tove("aggregate one.sig two.sig -o sum").ok();
    s.tove("verify --aggregate -p a.pub -p b.pub -s sum one").exits(1, "a PATH for each key");
    s.tove("sign -k a.key --message-hex 6f6e65 --format hex -o bare").ok();
    s.tove("verify -p a.pub -s bare one").exits(1, "--hash none");
    let other = s.tove("verify -p a.pub -s bare --message-hex 00").exits(1, "--dst");
    assert!(!other.stderr.contains("--hash"));
}

#[test]
fn a_tag_is_refused_where_it_would_be_lost() {
    let s = pair();
    s.shell("tove keygen -o jq; tove keygen -c bn254 -o bn; mkdir folder").ok();
    s.tove("sign -k a.key --dst T --format json one").exits(2, "no room");
    s.tove("sign -k a.key --dst T --context c one").exits(2, "cannot be used");
    s.tove("sign -k a.key --dst T --hash sha256 one").exits(2, "as it is");
    s.tove("sign -k a.key --dst T folder").exits(2, "is a directory");
    s.tove("sign -k a.key --dst= one").exits(2, "empty");
    s.tove("sign -k jq.key --dst T one").exits(2, "not BLS");
    s.tove("sign -k bn.key --dst T --key-group g1 one").exits(2, "is for bls12-381");
    s.tove("sign -k bn.key --dst T one").ok();
    s.tove("verify -p bn.pub --dst T one").ok();
    s.tove("verify -p jq.pub --dst T one").exits(2, "not BLS");

    // A signature with terms fails under a tag, and takes no other of its batch with it.
    s.shell("tove sign -k a.key --dst T one; tove sign -k a.key --hash none --comment c two").ok();
    let both = s.tove("verify -p a.pub --dst T one two").exits(1, "leave out --dst");
    assert!(both.out().starts_with("one: good"));
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn signatures_of_other_projects() {
    let s = Sandbox::new();
    for (name, tag) in [("basic", BASIC), ("quicknet-123", BASIC_G1)] {
        for ending in ["pub", "msg", "sig"] {
            s.write(ending, read_case(&format!("bls/{name}.{ending}")));
        }
        s.tove(&format!("verify -p pub -s sig --dst {tag} msg")).ok();
        s.tove("verify -c bls12-381 -p pub -s sig --hash none msg").exits(1, "--dst");
    }
    let cases = vector_cases("bls-sig/aggregate_verify.jsonl");
    assert_eq!(cases.len(), 4);
    for case in cases {
        let mut arguments =
            format!("verify --aggregate -c bls12-381 -s {}", case["input"]["signature"]);
        for (field, flag) in [("pubkeys", "-p"), ("messages", "--message-hex")] {
            let values = case["input"][field].as_array().unwrap();
            arguments.extend(values.iter().map(|value| format!(" {flag} {value}")));
        }
        assert_eq!(s.tove(&arguments.replace('"', "")).status == Some(0), case["output"] == true);
    }
}
