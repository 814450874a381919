//! A release's life: single entries, times, keys that expire or are revoked, people, and the default key.

use blake2::{Blake2b512, Digest};

use crate::common::{Sandbox, envelope_fields, read_testdata};
use crate::{edit, signed, signers};

#[track_caller]
fn assert_fails(s: &Sandbox, arguments: &str, reason: &str) {
    assert_eq!(s.tove(&format!("verify --json {arguments}")).exits(1, "").json()["reason"], reason);
}

#[test]
fn one_file_or_a_part_is_checked_against_a_directory() {
    let s = signers("jq255e");
    s.shell(
        "mkdir -p d/bin part/bin none; echo a > d/bin/app; echo b > d/notes; ln -s notes d/link
        cp d/bin/app app; chmod +x d/bin/app; cp d/bin/app part/bin; tove sign -k alice.key d",
    )
    .ok();
    let trusted = "-p alice.pub -s d.sig";
    s.tove(&format!("verify {trusted} app")).exits(1, "--entry");
    assert_eq!(s.pipe(&format!("verify {trusted} --entry ./bin/app -o -"), "a\n").ok().out(), "a");
    for (entry, reason) in
        [("notes", "content"), ("link", "content"), ("bin", "content"), ("app", "entry")]
    {
        assert_fails(&s, &format!("{trusted} --entry {entry} app -o out"), reason);
    }
    assert!(!s.exists("out"));
    assert_fails(&s, "-p bob.pub -s d.sig --entry bin/app app", "key");
    assert_fails(
        &s,
        &format!("{trusted} -p bob.pub --threshold 2 --entry bin/app app"),
        "threshold",
    );

    s.tove(&format!("verify {trusted} part")).exits(1, "--ignore-missing");
    s.tove(&format!("verify {trusted} part --ignore-missing")).ok();
    assert_fails(&s, &format!("{trusted} none --ignore-missing"), "entry");
    for name in ["notes", "new"] {
        s.write(format!("part/{name}"), "other");
        s.tove(&format!("verify {trusted} part --ignore-missing")).exits(1, name);
    }
    edit(&s, "d.sig", |file| file["manifest"]["entries"][1]["path"] = "bin/apq".into());
    assert_fails(&s, &format!("{trusted} --entry bin/apq app"), "content");
}

#[test]
fn signed_times_expire_and_stop_a_rollback() {
    let s = signed();
    assert_eq!(s.json("data.sig")["format"], "tove-signature-1");
    assert_fails(&s, "-p alice.pub data --signed-after @0", "time");
    s.tove("sign -k alice.key data --time 2020-01-01T01:00:00+01:00 --expires 2d")
        .exits(0, "has passed");
    assert_fails(&s, "-p alice.pub data", "expired");
    assert_fails(&s, "-p alice.pub data --at 2020-01-03", "expired");
    let early = "-p alice.pub data --at 2020-01-02T23:59:59";
    let signer = &s.tove(&format!("verify --json {early} --signed-after 2020-01-01")).ok().json()["signers"]
        [0];
    assert_eq!(
        [&signer["time"], &signer["expires"]],
        ["2020-01-01T00:00:00Z", "2020-01-03T00:00:00Z"]
    );
    assert_fails(&s, &format!("{early} --signed-after @1577836801"), "time");

    let original = s.read("data.sig");
    for (field, value) in
        [("time", Some(5)), ("time", None), ("expires", Some(i64::MAX)), ("expires", None)]
    {
        edit(&s, "data.sig", |file| file["signatures"][0][field] = value.into());
        assert_fails(&s, early, "content");
        s.write("data.sig", &original);
    }
    edit(&s, "data.sig", |file| file["format"] = "tove-signature-1".into());
    s.tove(&format!("verify {early}")).exits(2, "has version 2 if");
    for flags in [
        "--time 20200101",
        "--time 2020-02-30",
        "--expires 5m",
        "--time now --expires 2020-01-01",
        "--expires 9999y",
    ] {
        s.tove(&format!("sign -k alice.key data -o - {flags}")).exits(2, "--");
    }
}

#[test]
fn the_second_envelope_is_as_specified_and_pinned() {
    let s = Sandbox::new();
    s.write("k", read_testdata("signing/alice.key"));
    let made =
        s.pipe("sign -k k --context release --time @1000 --expires @4102444800 -", "hello").ok();
    assert_eq!(made.stdout, read_testdata("signing/timed.sig"));
    let (digest, times) = (blake3::hash(b"hello"), [1000, 4102444800].map(i64::to_be_bytes));
    let fields: [&[u8]; 9] = [
        b"tove-envelope-2",
        b"file",
        b"blake3",
        digest.as_bytes(),
        b"release",
        b"",
        b"",
        &times[0],
        &times[1],
    ];
    let envelope = Blake2b512::digest(envelope_fields(&fields));
    let field =
        |name: &str| hex::decode(made.json()["signatures"][0][name].as_str().unwrap()).unwrap();
    let key = crrl::jq255e::PublicKey::decode(&field("key")).unwrap();
    assert!(key.verify(&field("signature"), "toveenvelope1", &envelope));
}

#[test]
fn a_key_counts_only_within_its_dates_whatever_the_signer_claims() {
    let s = signers("ed25519");
    s.shell(
        "tove sign -k alice.key data --time 2019-06-01 -o json; tove sign -k alice.key data --format hex -o hex
        for f in minisign ssh; do tove sign -k alice.key data --format $f -o $f; done",
    )
    .ok();
    let list = |words: &str| s.write("list", format!("{} {words}\n", s.text("alice.pub").trim()));
    for signature in ["json", "hex", "minisign", "ssh"] {
        list("Alice A. valid-after=2019-01-01,valid-before=\"20200101\"");
        let arguments = format!("-p list -s {signature} data");
        assert_fails(&s, &arguments, "validity");
        assert_fails(&s, &format!("{arguments} --at 2018-01-01"), "validity");
        assert!(
            s.tove(&format!("verify {arguments} --at 2019-07-01"))
                .ok()
                .out()
                .contains("(Alice A.)")
        );
        assert_fails(&s, &format!("-p alice.pub --revoked list -s {signature} data"), "revoked");
    }
    s.tove("encrypt -p list data").exits(2, "is not valid today");
    for (words, error) in [
        ("valid-until=2030-01-01", "does not implement"),
        ("valid-before 2030-01-01", "cannot be read"),
        ("valid-before=2030-13-01", "cannot be read"),
        ("valid-before=20300101 valid-before=20400101", "twice"),
    ] {
        list(words);
        s.tove("verify -p list -s json data").exits(2, error);
    }
    s.write("none", "# no key yet\n");
    s.tove("verify -p alice.pub --revoked none --revoked bob.pub -s json data").ok();
    s.tove("verify -p alice.pub --revoked absent -s json data").exits(2, "no such file");
}

#[test]
fn a_revoked_key_spoils_its_aggregate() {
    let s = signers("bls12-381");
    s.shell("tove sign -k alice.key data -o a; tove sign -k bob.key data -o b; tove aggregate a b -o data.sig").ok();
    s.tove("verify --aggregate -p alice.pub -p bob.pub --revoked carol.pub data").ok();
    assert_fails(&s, "--aggregate -p alice.pub -p bob.pub --revoked bob.pub data", "revoked");
}

#[test]
fn signers_count_people() {
    let s = signers("ed25519");
    s.shell("mkdir d; touch d/f; for k in alice bob; do tove sign -k $k.key --append data d; done")
        .ok();
    let list = |lines: &[(&str, &str)]| {
        let line = |(key, principals): &(&str, &str)| {
            format!(
                "{principals} {}\n",
                s.tove(&format!("key public {key}.pub --format ssh")).ok().out()
            )
        };
        s.write("list", String::from_iter(lines.iter().map(line)));
    };
    for lines in [
        &[("alice", "a"), ("bob", "A"), ("carol", "c")][..],
        &[("alice", "a,x"), ("bob", "x,b"), ("carol", "c")],
        &[("alice", "a"), ("bob", "b"), ("alice", "b"), ("carol", "c")],
    ] {
        list(lines);
        s.tove("verify -p list --threshold 2 data").exits(0, "--signers counts people");
        assert_fails(&s, "-p list --signers 2 data", "signers");
        s.tove("verify -p list --signers 3 data").exits(2, "2 distinct labels");
    }
    s.write("d/f", "changed");
    assert_eq!(
        s.tove("verify --json -p list --signers 2 d").exits(1, "").json()["authentic"],
        false
    );
    s.tove("sign -k carol.key --append data").ok();
    s.tove("verify -p list --signers 2 data").ok();
    list(&[("alice", "a"), ("bob", "*")]);
    s.tove("verify -p list --signers 2 data").exits(2, "whose key");

    s.shell(
        "cat alice.pub bob.pub > one.keys; tove verify -p one.keys -p carol.pub --signers 2 data",
    )
    .ok();
    s.tove("verify -p one.keys --signers 2 data").exits(2, "1 distinct label");
    s.shell("tove verify -p $(cat alice.pub) -p bob.pub --signers 2 data").exits(2, "whose key");
}

#[test]
fn tove_key_names_the_default_key() {
    let s = signers("jq255e");
    s.tove("sign data").exits(2, "give -k FILE or --key-env VAR, or name the file in TOVE_KEY");
    s.tove("key public").exits(2, "give the key's file as an argument");
    s.shell("TOVE_KEY=absent tove sign data").exits(2, "TOVE_KEY: cannot read absent");
    s.shell(
        "export TOVE_KEY=alice.key; tove key public | cmp - alice.pub
        tove sign data; tove verify -p alice.pub data; tove encrypt -p alice.pub data | tove decrypt
        tove sign -k bob.key data; tove verify -p bob.pub data
        K=$(cat carol.key) tove sign --key-env K data; tove verify -p carol.pub data",
    )
    .ok();
}
