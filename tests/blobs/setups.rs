//! Setups to and from c-kzg, the consensus specifications, snarkjs and gnark-crypto.

use serde_json::Value;

use crate::common::{Sandbox, as_people_save, noise, read_testdata, read_vectors, testdata_table};
use crate::{blob, sha256};

/// The SHA-256 of `trusted_setup.txt` in c-kzg 2.1.8.
const C_KZG_SETUP: &str = "d39b9f2d047cc9dca2de58f264b6a09448ccd34db967881a6713eacacf0f26b7";

fn fingerprint(s: &Sandbox, arguments: &str) -> Value {
    s.tove(&format!("kzg setup {arguments} --json")).ok().json()["fingerprint"].take()
}

#[test]
fn the_ceremony_goes_to_c_kzg_text_and_back() {
    let s = Sandbox::new();
    s.tove("kzg setup export --format c-kzg -o setup.txt").ok();
    assert_eq!(sha256(&s.read("setup.txt")), C_KZG_SETUP);
    s.tove("kzg setup export --format c-kzg -o setup.txt").exits(2, "already exists");
    s.tove("kzg setup import setup.txt -o back").ok();
    let commit = |flags: &str| s.pipe(&format!("kzg commit - {flags}"), "hello").ok().out();
    assert_eq!(commit("--setup back"), commit(""));

    let (text, expected) = (s.text("setup.txt"), fingerprint(&s, "show"));
    let lines: Vec<&str> = text.lines().collect();
    let mut forms = as_people_save(&text);
    forms.push(("from before EIP-7594", lines[..4163].join("\n").into()));
    for (form, bytes) in forms {
        let run = s.pipe("kzg setup import - --size 4 -o small --force --json", bytes);
        assert_eq!(run.ok().json()["fingerprint"], expected, "{form}");
    }

    let import = |lines: &[&str]| s.pipe("kzg setup import - -o bad", lines.join("\n"));
    import(&lines[..8000]).exits(2, "cut short");
    import(&[&lines[..], &lines[9..10]].concat()).exits(2, "line 8260");
    for (first, words) in [(100, "Lagrange points"), (4130, "G2"), (8257, "G1")] {
        let mut swapped = lines.clone();
        swapped.swap(first, first + 1);
        import(&swapped).exits(1, words);
    }
    assert!(!s.exists("bad"));
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn the_consensus_json_is_read_and_written() {
    let s = Sandbox::new();
    s.write("theirs.json", read_vectors("eth-kzg/trusted_setup_4096.json"));
    assert_eq!(fingerprint(&s, "import theirs.json -o ours"), fingerprint(&s, "show"));
    s.tove("kzg setup export ours --format consensus -o ours.json").ok();
    assert!(s.json("ours.json") == s.json("theirs.json"));
}

#[test]
fn lagrange_points_of_another_number_are_refused() {
    let s = Sandbox::new();
    let mut setup = s.tove("kzg setup export --format consensus -o -").ok().json();
    setup["g1_lagrange"].as_array_mut().unwrap().pop();
    s.pipe("kzg setup import - -o out", setup.to_string()).exits(2, "4095 Lagrange points");
    assert!(!s.exists("out"));
}

#[test]
fn c_kzg_loads_an_export_and_commits_as_we_do() {
    let s = Sandbox::new();
    s.tove("kzg setup new -c bls12-381 --size 4097 -o ours").ok();
    s.tove("kzg setup export ours --format c-kzg -o ours.txt").ok();
    let peer = c_kzg::KzgSettings::load_trusted_setup_file(&s.path("ours.txt"), 0).unwrap();
    let theirs = c_kzg::Blob::from_bytes(&blob(1)).unwrap();
    let opened = s.pipe("kzg open --input blob - --at 0 --setup ours", blob(1)).ok().json();
    let commitment = peer.blob_to_kzg_commitment(&theirs).unwrap().to_bytes();
    let (proof, y) = peer.compute_kzg_proof(&theirs, &[0; 32].into()).unwrap();
    assert!(opened["commitment"].as_str().unwrap().contains(&hex::encode(*commitment)));
    assert_eq!(opened["proof"], hex::encode(*proof));
    assert!(peer.verify_kzg_proof(&commitment, &[0; 32].into(), &y, &proof.to_bytes()).unwrap());
}

#[test]
fn gnark_setups_equal_gnarks_own_lines_included() {
    let (s, rows) = (Sandbox::new(), testdata_table("blobs/gnark-setups.txt"));
    assert_eq!(rows.len(), 7);
    for row in rows {
        let [curve, digest] = &row[..] else { panic!("{row:?}") };
        let made =
            fingerprint(&s, &format!("new -c {curve} --size 16 --insecure-tau 1234567 -o {curve}"));
        s.tove(&format!("kzg setup export {curve} --format gnark -o refused")).exits(2, "--force");
        let srs = s.tove(&format!("kzg setup export {curve} --format gnark -o - --force")).ok();
        assert_eq!(&sha256(&srs.stdout), digest, "{curve}");
        let back = s.pipe("kzg setup import - -o back --force --json", &srs.stdout).ok();
        assert_eq!(
            (&back.json()["curve"], &back.json()["fingerprint"]),
            (&curve.as_str().into(), &made)
        );
        assert!(!back.stderr.contains("lines"));
    }
    s.tove("kzg setup export bn254 --format c-kzg -o out --force").exits(2, "is for bls12-381");
    s.tove("kzg setup export bls12-381 --format consensus -o out --force").exits(2, "needs 4096");
}

#[test]
fn faults_in_a_gnark_setup_are_named() {
    // 16 uncompressed powers on bn254, then two points of G2, one of G1, and the lines.
    let (s, raw) = (Sandbox::new(), read_testdata("blobs/gnark-bn254-raw.srs"));
    let (key, lines) = (4 + 16 * 64, 4 + 16 * 64 + 2 * 128 + 64);
    let import = |bytes: &[u8], flags: &str| {
        s.pipe(&format!("kzg setup import - -o out --force {flags}"), bytes)
    };
    let made = fingerprint(&s, "new -c bn254 --size 16 --insecure-tau 1234567 -o ours");
    assert_eq!(import(&raw, "--json").ok().json()["fingerprint"], made);
    assert_eq!(import(&raw[..lines], "--json --size 5").ok().json()["size"], 5);
    import(&[&raw[..lines], &vec![0; raw.len() - lines]].concat(), "").exits(0, "pairing lines");
    import(&raw, "-c bls12-381").exits(2, "is a setup for bn254");
    import(&raw, "--size 17").exits(2, "has 16 powers");
    import(&raw[..key], "").exits(2, "only a proving key");
    import(&raw[..500], "").exits(2, "cut short");
    import(&[&[0xff; 4], &raw[4..]].concat(), "").exits(2, "cut short");
    import(&noise(1, 5000), "").exits(2, "any known format");
    import(&s.read("ours"), "").exits(2, "is a setup");

    let mut changed = raw.clone();
    changed.copy_within(4 + 64..4 + 128, 4 + 15 * 64);
    import(&changed, "").exits(1, "inconsistent");
    changed[4 + 9 * 64 + 63] ^= 1;
    import(&changed, "").exits(2, "point 9 of the powers in G1 is not on the curve");
}

fn hermez() -> Vec<u8> {
    read_vectors("ptau/powersOfTau28_hez_final_08.ptau")
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn the_hermez_ceremony_commits_to_a_file() {
    let s = Sandbox::new();
    s.write("hermez.ptau", hermez());
    s.write("file", noise(1, 20_000));
    let imported = s.tove("kzg setup import hermez.ptau -o hermez --json").ok().json();
    assert_eq!((&imported["curve"], &imported["size"]), (&"bn254".into(), &511.into()));
    let token = s.tove("kzg commit file --setup hermez").ok().out();
    s.tove("kzg open file --range 9000+10 --setup hermez -o proof").ok();
    let bytes =
        s.tove(&format!("kzg verify {token} proof --range 9000+10 --setup hermez -o -")).ok();
    assert_eq!(bytes.stdout, s.read("file")[9000..9010]);

    let (whole, g1, g2) = (hermez(), 80, 80 + 511 * 64 + 12);
    let import =
        |bytes: &[u8], flags: &str| s.pipe(&format!("kzg setup import - -o out {flags}"), bytes);
    import(&whole[..100_000], "").exits(2, "cut short");
    import(&whole[..g2 + 100], "--size 16").exits(2, "cut short");
    let mut untouched = whole.clone();
    (1..511).for_each(|power| untouched.copy_within(g1..g1 + 64, g1 + 64 * power));
    (1..256).for_each(|power| untouched.copy_within(g2..g2 + 128, g2 + 128 * power));
    import(&untouched, "").exits(2, "anyone can guess");
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn only_the_first_powers_of_a_huge_ceremony_are_read() {
    use std::io::{Seek, SeekFrom, Write};
    // The Hermez powers at the start of the sections of a sparse file of power 28: 64 GiB.
    let (s, small, powers) = (Sandbox::new(), hermez(), 1u64 << 28);
    let mut start = small[..80 + 511 * 64].to_vec();
    (start[8], start[60]) = (3, 28);
    start[72..80].copy_from_slice(&((2 * powers - 1) * 64).to_le_bytes());
    let g2 = [
        &3u32.to_le_bytes()[..],
        &(powers * 128).to_le_bytes(),
        &small[start.len() + 12..][..65 * 128],
    ];
    let mut file = std::fs::File::create(s.path("huge.ptau")).unwrap();
    file.write_all(&start).unwrap();
    let section = file.seek(SeekFrom::Start(80 + (2 * powers - 1) * 64)).unwrap();
    file.write_all(&g2.concat()).unwrap();
    file.set_len(section + 12 + powers * 128).unwrap();

    s.write("small.ptau", small);
    s.tove("kzg setup import huge.ptau -o out").exits(2, "--size");
    s.tove("kzg setup import huge.ptau --size 64 -o huge").ok();
    s.tove("kzg setup import small.ptau --size 64 -o small").ok();
    assert!(s.read("huge") == s.read("small"));
}
