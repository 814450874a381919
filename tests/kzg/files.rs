//! Committing to files, and proving their bytes.

use super::*;

#[test]
fn bytes_come_back_without_the_file() {
    let bytes = noise(1, 2 * SEGMENT + 100);
    let s = committed(&bytes);
    let token = s.text("c");
    s.tove("kzg open f --range 126970..126990 --range 1KiB+3 --range 254000.. -o p").ok();
    assert_eq!(s.tove("kzg open f --no-index --threads 1 --range 126970+20 --range 1024..1027 --range 254000..").ok().stdout, s.read("p"));
    s.tove("kzg open f --range 126990..127000 -o q").ok();
    s.shell("rm f f.kzg").ok();

    let said = s.tove(&format!("kzg verify {token} p")).ok().out();
    assert_eq!(
        said,
        "p proves bytes 126970..126990, 1024..1027, 254000..254052 of a file of 254052 bytes"
    );
    s.tove("kzg verify c p q --range 254050.. --range 126980..126995 -o out").ok();
    assert_eq!(s.read("out"), [&bytes[254_050..], &bytes[126_980..126_995]].concat());
    assert_eq!(
        s.pipe("kzg verify c - --range 1025+1 -o -", s.read("p")).ok().stdout,
        [bytes[1025]]
    );
    assert_eq!(s.tove("kzg verify c p --range 1025+1 -o /dev/stdout").ok().stdout, [bytes[1025]]);
    let verdict = s.tove("kzg verify c q --json").ok().json();
    assert_eq!(
        (&verdict["ok"], &verdict["ranges"]),
        (&json!(true), &json!([{ "start": 126_990, "end": 127_000 }]))
    );

    // Byte 1027 is in an element of the proof, but not in its ranges.
    s.tove("kzg verify c p --range 1024..1028 -o none").exits(1, "no proof covers byte 1027");
    s.tove("kzg verify c p --range 254050..254053").exits(1, "the file ends at 254052");
    s.tove("kzg verify c p missing --range 0..1").exits(2, "no proof covers byte 0");
    let lines = s.tove("kzg verify c p q --range 0..1 --json").exits(1, "byte 0").json_lines();
    let told = lines.iter().map(|line| json!([line["path"], line["ok"], line["reason"]]));
    assert!(told.eq(["p", "q"].map(|path| json!([path, false, "not-covered"]))));
    s.tove("kzg verify c p -o none").exits(2, "--range");
    assert!(!s.exists("none"));
}

#[test]
fn pipes_and_several_files_give_the_same_commitments() {
    let bytes = noise(2, 1000).repeat(1100);
    let s = committed(&bytes);
    let token = s.text("c").trim().to_owned();
    assert_eq!(s.pipe("kzg commit - --index piped", &bytes).ok().out(), token);
    assert_eq!(s.read("piped"), s.read("f.kzg"));
    let proof = s.pipe("kzg open - --index piped --range 1099990..", &bytes).ok();
    s.pipe("kzg verify c -", &proof.stdout).ok();

    s.write("hello", "hello");
    s.write("empty", "");
    let lines = s.tove("kzg commit hello missing empty --no-index").exits(2, "missing").out();
    assert!(
        lines.starts_with("bls12-381:file:b5e89ef0")
            && lines.contains("b5  hello\n")
            && lines.ends_with("36  empty")
    );
    assert!(!s.exists("hello.kzg"));
    let described = s.tove("kzg commit hello --json").ok().json();
    assert_eq!(
        (&described["length"], described["segments"].as_array().unwrap().len()),
        (&json!(5), 1)
    );
    assert_eq!(
        s.tove("kzg commit hello hello.kzg").exits(0, "left as it is").out().lines().count(),
        2
    );
    assert!(!s.exists("hello.kzg.kzg"));
    s.write("described", described.to_string());
    s.shell("cat hello | tove kzg open - --range 1..3 | tove kzg verify described -").ok();
}

#[test]
fn an_empty_file_proves_its_length() {
    let s = committed(b"");
    s.tove("kzg open f --range 0.. -o p").ok();
    s.tove("kzg verify c p --range 0.. -o out").ok();
    assert_eq!(s.read("out"), b"");
    s.tove("kzg open f --range 0..1").exits(2, "past the end");
    s.tove("kzg open f --sample 1 --challenge x").exits(2, "nothing to sample");
}

#[test]
fn changed_proofs_fail_and_write_nothing() {
    let s = committed(&noise(3, 100));
    s.tove("kzg open f --range 40..50 -o p").ok();
    let proof = s.json("p");
    let changes = [
        ("/data", json!(hex::encode(noise(4, 31))), 1),
        ("/data", json!("00"), 1),
        ("/length", json!(101), 1),
        ("/length", json!(u64::MAX), 1),
        ("/length", json!(-1), 2),
        ("/ranges/0/start", json!(39), 1),
        ("/ranges/0/end", json!(u64::MAX), 1),
        ("/ranges", json!([]), 2),
        ("/width", json!(16), 2),
        ("/commitments/0", proof["proof"][0].clone(), 1),
        ("/proof/1", proof["proof"][0].clone(), 1),
        ("/proof/1", json!(format!("80{}", "00".repeat(47))), 2),
        (
            "/commitment",
            json!(format!("bls12-381:file:{}", proof["proof"][0].as_str().unwrap())),
            1,
        ),
        ("/format", json!("tove-kzg-proof-2"), 2),
        ("/type", json!("sample"), 2),
    ];
    for (pointer, value, status) in changes {
        change(&s, "p", pointer, value);
        let run = s.tove("kzg verify c p changed --range 40..50 -o out").exits(status, "changed");
        assert!(run.out().starts_with("p proves") && !s.exists("out"), "{pointer}");
    }
    s.write("extra", s.text("p").replacen('{', "{\"note\": 1,", 1));
    s.write("bloated", s.text("p").replacen('[', &format!("[{}", "0,".repeat(1 << 20)), 1));
    s.tove("kzg verify c bloated").exits(2, "more parts than any proof");
    s.tove("kzg verify c extra").exits(2, "note");
}

#[test]
fn the_commitment_is_only_ever_the_verifiers() {
    let s = committed(b"some bytes");
    s.tove("kzg open f --range 0..4 -o p").ok();
    let token = s.text("c").trim().to_owned();
    s.tove("kzg verify cc p").exits(2, "cannot read cc");
    s.tove("kzg verify c 1").exits(2, "cannot read 1");
    s.tove("kzg verify p p").exits(2, "swapped");
    s.tove(&format!("kzg verify p {token}")).exits(2, "swapped");
    s.tove("kzg verify f.kzg p").exits(2, "is an index");
    s.tove(&format!("kzg verify {} p", token.replace(":file:", ":poly:")))
        .exits(2, "is about a file");
    s.tove(&format!("kzg verify {} p", &token[..61])).exits(2, "expected 96");

    s.write("g", "other bytes");
    let other = s.tove("kzg commit g").ok().out();
    s.write(&other, &token);
    s.tove(&format!("kzg verify {other} p")).exits(1, "another commitment");
    change(&s, "p", "/commitment", other.as_str());
    s.tove(&format!("kzg verify {other} changed")).exits(1, "not a valid proof");
    s.tove(&format!("kzg open f --range 0..4 --commitment {other} -o none"))
        .exits(1, "not the one given");
    s.tove("kzg open f --range 0..4 --commitment c").ok();
    assert!(!s.exists("none"));
}

#[test]
fn text_reads_as_people_save_it() {
    let s = committed(b"some bytes");
    s.tove("kzg open f --range 0..4 -o p").ok();
    let commitment =
        format!("# the video\n{}", s.text("c").to_uppercase().replace("FILE:", "FILE:0x"));
    for ((_, token), (_, proof)) in
        as_people_save(&commitment).into_iter().zip(as_people_save(&s.text("p")))
    {
        s.write("token", token);
        s.write("proof", proof);
        s.tove("kzg verify token proof").ok();
    }
    s.write("page", "<!DOCTYPE html><html>");
    s.tove("kzg verify c page").exits(2, "HTML page");
}

#[test]
fn a_stale_or_damaged_index_is_reported() {
    let mut bytes = [noise(5, 100), vec![0; 2 * SEGMENT]].concat();
    let s = committed(&bytes);
    bytes[SEGMENT + 5] ^= 1;
    s.write("f", &bytes);
    s.tove("kzg open f --range 0..9 --commitment c").ok();
    s.tove("kzg open f --range 130000..130001").exits(1, "segment 1");
    s.write("f", &bytes[1..]);
    s.tove("kzg open f --range 0..9").exits(1, "has changed");

    let index = s.read("f.kzg");
    s.write("f.kzg", &index[..index.len() - 1]);
    s.tove("kzg open f --range 0..9").exits(2, "f.kzg is damaged");
    s.tove("kzg open f --range 0..9 --no-index").ok();
    s.tove("kzg open f --range 0..9 --index c").exits(2, "is a commitment");
    assert_ne!(s.tove("kzg commit f").ok().stdout, s.read("c"));
    s.tove("kzg open f --range 0..9").ok();
}

#[test]
fn an_index_that_lies_gives_no_proof() {
    let s = committed(b"the real bytes");
    let mut index = s.read("f.kzg");
    s.write("f", "the fake bytes");
    let end = index.len() - 32;
    index[end - 128..end - 96].copy_from_slice(blake3::hash(b"the fake bytes").as_bytes());
    let checksum = blake3::hash(&index[..end]);
    s.write("f.kzg", [&index[..end], checksum.as_bytes()].concat());
    assert_eq!(s.tove("kzg open f --range 0..").exits(1, "does not verify").out(), "");
}

#[test]
fn inputs_are_never_overwritten_and_bad_ranges_are_refused() {
    let s = committed(b"some bytes");
    for arguments in
        ["commit f --index ./f", "open f --range 0..1 -o f", "open f --range 0..1 -o f.kzg"]
    {
        s.tove(&format!("kzg {arguments}")).exits(2, "would be overwritten");
    }
    s.tove("kzg open f --range 0..1 -o p").ok();
    s.tove("kzg verify c p --range 0..1 -o p").exits(2, "would be overwritten");
    s.tove("kzg verify c p --range 0..1 -o c").exits(2, "would be overwritten");
    let ranges = [
        ("5..2", "before it starts"),
        ("3..3", "empty"),
        ("7", "not a range"),
        ("11..", "past the end"),
    ];
    for (range, words) in ranges {
        s.tove(&format!("kzg open f --range {range}")).exits(2, words);
    }
    s.tove("kzg open f --range 1+18446744073709551615").exits(2, "past the end");
    s.tove("kzg open f --at 1").exits(2, "--input");
}

#[test]
fn an_audit_needs_the_auditors_own_challenge() {
    let s = committed(&noise(6, 5000));
    s.tove("kzg open f --sample 20 --challenge monday -o p").ok();
    assert!(
        s.tove("kzg verify c p --sample 20 --challenge monday").ok().out().contains("20 samples")
    );
    s.tove("kzg verify c p").exits(2, "--challenge");
    s.tove("kzg verify c p --sample 21 --challenge monday").exits(1, "does not answer");
    s.tove("kzg verify c p --sample 20 --challenge friday").exits(1, "does not answer");
    change(&s, "p", "/challenge", "friday");
    s.tove("kzg verify c changed --sample 20 --challenge friday").exits(1, "not a valid proof");
    s.tove("kzg verify c p --sample 20 --challenge -dash").exits(1, "does not answer");
    s.tove("kzg open f --range 0.. -o all").ok();
    s.tove("kzg verify c all --sample 20 --challenge monday").exits(1, "does not answer");
}

/// Linux counts the heap and the threads' stacks against `ulimit -d`.
#[test]
#[cfg(target_os = "linux")]
fn a_gibibyte_takes_under_128_mib_as_a_file_or_a_pipe() {
    let s = Sandbox::new();
    s.write("f", noise(7, 12 * SEGMENT));
    s.set_length("f", 1 << 30);
    let script = "ulimit -d 131072
        tove kzg commit f --threads 4 > c
        cat f | tove kzg commit - --threads 4 | cmp - c
        tove kzg open f --threads 4 --range 1000000+100 --range 1000MiB+1 | tove kzg verify c -";
    s.shell(script).ok();
    assert_ne!(s.shell("ulimit -d 4096; tove kzg commit f --threads 4").status, Some(0));
}

#[test]
fn swapped_arguments_do_not_lose_the_file() {
    let s = Sandbox::new();
    s.write("f", "the only copy");
    s.tove("kzg open f --range 0..4 -o p").ok();
    s.tove("kzg open p --range 0..4 -o f").exits(2, "look swapped");
    assert_eq!(s.text("f"), "the only copy");
}

#[test]
fn counts_may_be_hex_and_each_line_says_whether_it_is_ok() {
    let s = Sandbox::new();
    s.write("f", "bytes");
    let proof = s.tove("kzg open f --sample 0x10 --challenge x --threads 0x1").ok().json();
    assert_eq!(proof["sample"], 16);
    let lines = s.tove("kzg commit f missing --json").exits(2, "missing").json_lines();
    assert_eq!([&lines[0]["ok"], &lines[1]["ok"]], [true, false]);
}
