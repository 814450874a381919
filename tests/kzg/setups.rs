//! `kzg setup`, and `--setup`.

use super::*;

const CEREMONY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/engines/registry/ceremony/trusted_setup.txt");

#[test]
fn a_setup_is_made_extended_checked_and_used() {
    let s = Sandbox::new();
    let made = s.tove("kzg setup new -c bn254 --size 20 -o first").exits(0, "trust you");
    assert!(made.stderr.contains("bits of security"), "{}", made.stderr);
    let receipt =
        s.tove("kzg setup contribute first -o second --json").ok().json()["receipt"].clone();
    let checked = s.tove("kzg setup check second --json").ok().json();
    assert_eq!(
        (&checked["receipts"][1], &checked["size"], &checked["width"]),
        (&receipt, &json!(20), &json!(16))
    );
    assert!(s.tove("kzg setup show second").ok().out().contains(receipt.as_str().unwrap()));

    s.write("f", noise(1, 9000));
    let token = s.tove("kzg commit f --setup second").ok().out();
    assert!(
        token.starts_with("bn254:file:")
            && token.ends_with(checked["fingerprint"].as_str().unwrap())
    );
    s.tove("kzg open f --setup second --range 8000..8100 -o p").ok();
    s.shell(&format!("tove kzg verify {token} p --setup <(cat second)")).ok();
    s.tove(&format!("kzg verify {token} p --setup first")).exits(2, "was made with the setup");
    s.tove(&format!("kzg verify {token} p")).exits(2, "kzg setup new -c bn254");
    s.tove("kzg open f --setup first --range 0..1").exits(2, "another setup");
    s.tove("kzg commit f --setup first -c bls12-381").exits(2, "first is a setup for bn254");
}

#[test]
fn setups_differ_unless_marked_insecure() {
    let s = Sandbox::new();
    s.shell("for name in a b; do tove kzg setup new -c bls12-381 --size 2 -o $name; done").ok();
    assert_ne!(s.read("a"), s.read("b"));
    s.tove("kzg commit a --setup b").exits(2, "at least 16");
    small_setup(&s, "c", 42);
    small_setup(&s, "d", 42);
    assert_eq!(s.read("c"), s.read("d"));
    let token = s.tove("kzg commit a --setup c -q").exits(0, "c is insecure").out();
    s.tove("kzg open a --setup c --range 0..1 -o p").exits(0, "c is insecure");
    s.tove(&format!("kzg verify {token} p --setup c")).exits(0, "c is insecure");
    s.tove(&format!("kzg verify {token} p")).exits(2, "the built-in setup is");
    s.tove(&format!("kzg verify {} p --setup c", token.rsplit_once(':').unwrap().0))
        .exits(2, "names no setup");
    assert_eq!(s.tove("kzg setup show c --json").ok().json()["insecure"], true);
}

#[test]
fn bad_requests_write_nothing() {
    let s = Sandbox::new();
    for (arguments, words) in [
        ("--size 16 --insecure-tau 0", "anyone can guess"),
        ("--size 16 --insecure-tau 1", "anyone can guess"),
        ("--size 1", "from 2"),
        ("--size 16777217", "2^24"),
    ] {
        s.tove(&format!("kzg setup new -c bls12-381 -o s {arguments}")).exits(2, words);
    }
    assert!(s.names().is_empty());
    small_setup(&s, "s", 5);
    s.tove("kzg setup new -c bls12-381 --size 2 -o s").exits(2, "--force");
    s.tove("kzg setup contribute s -o s --force").exits(2, "would be overwritten");
    s.tove("kzg setup new -c bls12-381 --size 2 -o s --force").ok();
}

#[test]
fn damaged_setups_are_refused_by_name() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    s.write("f", "bytes");
    let good = s.read("s");
    for (bytes, words) in [
        (good[..good.len() - 1].to_vec(), "bad is truncated"),
        (good[..100].to_vec(), "bad is damaged or truncated"),
        (flipped(&good, 100), "in its header"),
        (flipped(&good, good.len() - 40), "in its Lagrange points"),
        (b"ptau and more".to_vec(), "kzg setup import"),
    ] {
        s.write("bad", bytes);
        s.tove("kzg commit f --setup bad").exits(2, words);
        s.tove("kzg setup check bad").exits(2, words);
    }
    assert!(!s.exists("f.kzg"));
}

#[test]
fn a_shorter_copy_of_the_built_in_setup_is_another_setup_for_files() {
    let s = committed(b"bytes");
    s.tove_args(&["kzg", "setup", "import", CEREMONY, "--size", "16", "-o", "short"]).ok();
    let token = s.tove("kzg commit f --no-index --setup short").ok().out();
    s.tove(&format!("kzg open f --range 0..1 --commitment {token}")).exits(2, "another width");
    s.tove("kzg open f --range 0..1 --commitment c --setup short").exits(2, "another width");
    s.write("p", &s.pipe("kzg open --input coeffs - --at 1", "1 2").ok().stdout);
    s.write("c", &s.pipe("kzg commit --input coeffs -", "1 2").ok().stdout);
    s.tove("kzg verify c p --setup short").ok();
}

/// Exchanges two neighbouring points in the first block of a section of a setup on bls12-381, and
/// puts the block's checksum right. The block is found by what lies between its start and the end
/// of the file, where all blocks are of one size.
fn with_false_points(setup: &[u8], points_to_end: usize, checksums_to_end: usize) -> Vec<u8> {
    const HEADER: usize = 17 + 16 + 8 * 4 + 2 * 48 + 2 * 96;
    let mut setup = setup.to_vec();
    let start = setup.len() - 96 * points_to_end - 32 * checksums_to_end;
    let end = start + 96 * (points_to_end / checksums_to_end);
    setup[start + 96..start + 3 * 96].rotate_left(96);
    let sealed =
        [&setup[HEADER..][..32], &(start as u64).to_be_bytes(), &setup[start..end]].concat();
    setup[end..][..32].copy_from_slice(blake3::hash(&sealed).as_bytes());
    setup
}

#[test]
fn no_command_commits_with_false_points() {
    let s = Sandbox::new();
    small_setup(&s, "true", 5);
    s.write("f", "1 2 3 4");
    s.write("lagrange", with_false_points(&s.read("true"), 16, 1));
    s.write("powers", with_false_points(&s.read("true"), 32, 2));
    s.tove("kzg commit f --setup true --part 1/1 --index share").ok();
    let before = s.names();
    for (arguments, words) in [
        ("commit f --setup lagrange", "its Lagrange points"),
        ("commit f --setup lagrange --part 1/1 --index other", "its Lagrange points"),
        ("merge share --setup lagrange", "its Lagrange points"),
        ("open f --setup lagrange --range 0..1", "its Lagrange points"),
        ("commit f --setup lagrange --input evals", "its Lagrange points"),
        ("commit f --setup powers --input coeffs", "its powers in G1"),
        ("open f --setup powers --input coeffs --at 1", "its powers in G1"),
    ] {
        assert_eq!(s.tove(&format!("kzg {arguments}")).exits(1, words).out(), "");
        let failure = s.tove(&format!("kzg {arguments} --json")).exits(1, words).json();
        assert_eq!(failure["reason"], "inconsistent");
    }
    assert_eq!(s.names(), before);
}

#[test]
fn the_built_in_fingerprint_gets_the_built_in_points() {
    let s = Sandbox::new();
    s.tove_args(&["kzg", "setup", "import", CEREMONY, "-o", "copy"]).ok();
    s.write("false", with_false_points(&with_false_points(&s.read("copy"), 4096, 4), 8192, 8));
    s.write("f", "12345 ".repeat(40));
    for input in ["file", "coeffs", "evals"] {
        let commit = format!("kzg commit f --no-index --input {input}");
        let token = s.tove(&format!("{commit} --setup false --long-fingerprint")).ok().out();
        assert_eq!(token, s.tove(&commit).ok().out());
    }
    s.tove("kzg setup check false").exits(1, "is inconsistent");
    s.tove("kzg setup export false --format gnark -o srs").exits(1, "is inconsistent");

    // A shorter copy has Lagrange points of its own.
    s.tove_args(&["kzg", "setup", "import", CEREMONY, "--size", "16", "-o", "short"]).ok();
    s.write("false", with_false_points(&s.read("short"), 16, 1));
    s.tove("kzg commit f --setup false").exits(1, "its Lagrange points");
}

#[test]
fn a_token_may_name_its_setup_by_32_bytes() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    small_setup(&s, "other", 6);
    s.write("f", "1 2 3");
    let shown = s.tove("kzg setup show s --json").ok().json();
    let fingerprint = shown["long_fingerprint"].as_str().unwrap();
    assert!(s.tove("kzg setup show s").ok().out().contains(fingerprint));
    for (input, what) in [("coeffs", "--at 1"), ("file", "--range 0..1")] {
        let on = format!("f --input {input} --setup s");
        let short = s.tove(&format!("kzg commit {on}")).ok().out();
        let long = s.tove(&format!("kzg commit {on} --long-fingerprint")).ok().out();
        assert!(long.ends_with(fingerprint) && long == format!("{short}{}", &fingerprint[32..]));

        // One proof serves both tokens.
        s.tove(&format!("kzg open {on} {what} --commitment {long} -o p")).ok();
        assert_eq!(s.read("p"), s.tove(&format!("kzg open {on} {what}")).ok().stdout);
        s.write("c", &long);
        for token in [&short, &long, "c"] {
            s.tove(&format!("kzg verify {token} p --setup s")).ok();
            s.tove(&format!("kzg verify {token} p --setup other")).exits(2, "made with the setup");
        }
        // This is how a setup looks that shares only the first 16 bytes.
        let last = if long.ends_with('0') { '1' } else { '0' };
        let twin = format!("{}{last}", &long[..long.len() - 1]);
        s.tove(&format!("kzg verify {twin} p --setup s")).exits(2, &format!("s is {fingerprint}"));
        s.tove(&format!("kzg verify {short}00 p --setup s")).exits(2, "expected 32 or 64");
    }
    s.tove("kzg commit f --setup s --part 1/1 --index share").ok();
    assert_eq!(s.tove("kzg merge share --setup s --long-fingerprint").ok().out(), s.text("c"));
}
