//! The ceremony's transcript, gnark-crypto's other forms, and bare points.

use serde_json::{Value, json};

use crate::common::{Run, Sandbox, as_people_save, read_case, read_testdata};

fn import(s: &Sandbox, bytes: impl AsRef<[u8]>, flags: &str) -> Run {
    s.pipe(&format!("kzg setup import - {flags} -o out --force --json"), bytes)
}

/// The fingerprint of a setup of this secret, and its compressed powers in G1 and in G2.
fn known(s: &Sandbox, size: usize, tau: u32) -> (Value, Vec<u8>, Vec<u8>) {
    let new = format!("kzg setup new -c bls12-381 --size {size} --insecure-tau {tau} -o known");
    let fingerprint = s.tove(&format!("{new} --force --json")).ok().json()["fingerprint"].take();
    let srs = s.tove("kzg setup export known --format gnark --force -o -").ok();
    let (g1, rest) = srs.stdout[4..].split_at(48 * size);
    (fingerprint, g1.into(), rest[..2 * 96].into())
}

/// A transcript with setups of 8, 4 and 16 powers, and their fingerprints.
fn transcript(s: &Sandbox) -> (Value, [Value; 3]) {
    let list = |points: &[u8], size| -> Vec<_> {
        points.chunks(size).map(|point| format!("0x{}", hex::encode(point))).collect()
    };
    let mut setups = Vec::new();
    let fingerprints = [8, 4, 16].map(|size| {
        let (fingerprint, g1, g2) = known(s, size, 100 + size as u32);
        setups.push(json!({
            "numG1Powers": size, "numG2Powers": 2,
            "powersOfTau": { "G1Powers": list(&g1, 48), "G2Powers": list(&g2, 96) },
            "witness": { "runningProducts": list(&g1.repeat(60), 48), "blsSignatures": [""] },
        }));
        fingerprint
    });
    (json!({ "transcripts": setups, "participantIds": ["git|1|a\"[\\"] }), fingerprints)
}

#[test]
fn size_picks_among_a_transcripts_setups() {
    let s = Sandbox::new();
    let (file, [eight, four, sixteen]) = transcript(&s);
    let text = format!("{file:#}\n");
    for (flags, size, expected) in
        [("", 4, &four), ("--size 3", 3, &four), ("--size 8", 8, &eight), ("--size 9", 9, &sixteen)]
    {
        let found = import(&s, &text, flags).exits(0, "setups of 8, 4, 16 powers").json();
        assert_eq!((&found["size"], &found["fingerprint"]), (&size.into(), expected));
    }
    import(&s, &text, "--size 17").exits(2, "has 16 powers");
    for (form, bytes) in as_people_save(&text) {
        assert_eq!(import(&s, bytes, "").ok().json()["fingerprint"], four, "{form}");
    }
    import(&s, &text[..text.len() - 9], "").exits(2, "cut short");
    import(&s, text.repeat(2), "").exits(2, "trailing");
    let changed = |field: &str, value: &Value| {
        let mut file = file.clone();
        *file["transcripts"][1].pointer_mut(field).unwrap() = value.clone();
        import(&s, file.to_string(), "")
    };
    let other = &file["transcripts"][0]["powersOfTau"]["G1Powers"][3];
    changed("/powersOfTau/G1Powers/3", other).exits(1, "inconsistent");
    changed("/powersOfTau/G1Powers/3", &"0x12".into()).exits(2, "point 3");
    changed("/numG1Powers", &u64::MAX.into()).exits(2, "not as many as it says");
    changed("/witness", &"x".repeat(70_000).into()).exits(2, "too long");
    import(&s, format!("{{\"transcripts\":[],\"x\":{}", "[".repeat(70_000)), "")
        .exits(2, "too deep");
    import(&s, "{\"transcripts\":[]}", "").exits(2, "no setup");
    let many = json!({ "transcripts": vec![&file["transcripts"][1]; 65] });
    import(&s, many.to_string(), "").exits(2, "over 64 setups");
}

#[test]
#[cfg(target_os = "linux")]
fn a_transcript_is_never_held_in_memory() {
    let s = Sandbox::new();
    let (mut file, _) = transcript(&s);
    let capped = |file| {
        s.shell(&format!(
            "ulimit -d 32768; tove --threads 2 kzg setup import {file} -o out --force"
        ))
    };
    file["participantIds"] = vec!["0".repeat(1000); 40_000].into();
    s.write("long", file.to_string());
    capped("long").ok();
    s.set_length("long", (1 << 30) + 1);
    capped("long").exits(2, "larger than 1 GiB");

    let points = vec![format!("\"{:096}\"", 0); (1 << 18) + 1].join(",");
    let start = "{\"transcripts\":[{\"powersOfTau\":{\"G1Powers\":[";
    import(&s, format!("{start}{points}]"), "").exits(2, "over 262144 points");
}

#[test]
fn gnarks_dump_and_lagrange_form() {
    let (s, read) = (Sandbox::new(), |name: &str| read_testdata(&format!("blobs/{name}")));
    let (dump, (expected, ..)) = (read("gnark-bls12-381.dump"), known(&s, 4, 1234567));
    let (key, powers) = (dump.len() - 4 * 96 - 16, dump.len() - 4 * 96);
    let found = import(&s, &dump, "").ok();
    assert!(found.json()["fingerprint"] == expected && !found.stderr.contains("lines"));
    import(&s, &dump[..dump.len() - 1], "--size 3").ok();
    import(&s, &dump[..dump.len() - 1], "").exits(2, "cut short");
    import(&s, [&dump[..], &[0]].concat(), "").exits(2, "too long");
    import(&s, &dump[..key], "").exits(2, "not the powers in G1");
    for (offset, status, words) in [
        (200, 2, "verifying key"),
        (key - 1, 0, "pairing lines"),
        (key, 2, "marker"),
        (key + 15, 2, "cut short"),
        (powers, 1, "different generators"),
        (powers + 96, 2, "point 1 of the powers in G1"),
    ] {
        let mut changed = dump.clone();
        changed[offset] ^= 1;
        import(&s, changed, "").exits(status, words);
    }

    let mut lagrange = read("gnark-bls12-381-lagrange.srs");
    s.write("srs", &lagrange);
    s.tove("kzg setup import srs -o new").exits(2, "Lagrange form");
    lagrange[4] ^= 0x20;
    s.write("srs", &lagrange);
    s.tove("kzg setup import srs -o new").exits(1, "different generators");
}

#[test]
fn bare_points_come_in_two_files() {
    let s = Sandbox::new();
    let (expected, g1, g2) = known(&s, 8, 5);
    s.write("g1", &g1);
    s.write("g2", &g2);
    s.write("cut", &g2[..100]);
    s.write("other", known(&s, 8, 6).2);
    let found = import(&s, &g1, "g2").ok().json();
    assert_eq!((&found["size"], &found["fingerprint"]), (&8.into(), &expected));
    import(&s, &g1[..200], "g2 --size 4").ok();
    import(&s, &g1[..200], "g2").exits(2, "cut short");
    import(&s, &g1, "g2 --size 9").exits(2, "has 8 powers");
    import(&s, &g1, "").exits(2, "import g1.point g2.point");
    import(&s, &g2, "g1").exits(2, "G1_FILE G2_FILE");
    import(&s, &g1, "g1").exits(2, "g1 does not start with the generator of G2");
    import(&s, &g1, "cut").exits(2, "cut is cut short");
    import(&s, &g1, "other").exits(1, "inconsistent");
    import(&s, "2\n2\n", "g2").exits(2, "g2 has no use");
}

fn import_case(s: &Sandbox, names: &str) -> Run {
    for name in names.split(' ') {
        s.write(name, read_case(&format!("setups/{name}")));
    }
    s.tove(&format!("kzg setup import {names} -o out --force --json"))
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn setups_of_other_projects() {
    let s = Sandbox::new();
    let made =
        s.tove("kzg setup new -c bn254 --size 8 --insecure-tau 123456789 -o ours --json").ok();
    let dump = import_case(&s, "gnark-bn254.dump").ok().json();
    assert_eq!(dump["fingerprint"], made.json()["fingerprint"]);
    let ceremony = s.tove("kzg setup show --json").ok().json();
    assert_eq!(
        import_case(&s, "transcript.json").ok().json()["fingerprint"],
        ceremony["fingerprint"]
    );
    assert_eq!(import_case(&s, "g1.point g2.point").ok().json()["size"], 16);
    import_case(&s, "gnark-bn254-lagrange.srs").exits(2, "Lagrange form");
    assert!(!import_case(&s, "bn5nopoints.ptau").exits(2, "no points").stderr.contains("damaged"));
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn the_lines_of_an_older_gnark_are_right_too() {
    let run = import_case(&Sandbox::new(), "gnark-0.19.2-bls24-315.srs").ok();
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
}
