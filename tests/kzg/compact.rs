//! Binary proofs, long proofs, and lists of commitments.

use super::*;

#[test]
fn every_binary_proof_says_what_its_json_says_and_has_one_form() {
    let s = committed(&noise(1, 3000));
    s.write("d/f", "in a folder");
    s.write("blob", Vec::from_iter(noise(2, 4096 * 32).iter().map(|byte| byte & 0x3f)));
    let script = "echo 1,2,3 > poly; echo 4 > more; tove kzg commit d > d.token
        tove kzg commit --input blob blob > blob.token
        tove kzg commit --input coeffs poly more > poly.token";
    s.shell(script).ok();
    let audit = "--sample 2 --challenge é";
    for (token, what, flags) in [
        ("c", "f --range 40..50", ""),
        ("c", "f", audit),
        ("d.token", "d --path f", ""),
        ("d.token", "d", audit),
        ("blob.token", "--input blob blob --range 40..50", ""),
        ("poly.token", "--input coeffs poly more --at 5", ""),
    ] {
        let [json, binary] = ["json", "binary"].map(|format| {
            s.tove(&format!("kzg open {what} {flags} --format {format} -o p")).ok();
            s.tove(&format!("kzg verify {token} p {flags} --json")).ok().json()
        });
        assert_eq!(json, binary);

        let proof = s.read("p");
        let mut others: Vec<_> = (0..proof.len()).map(|at| flipped(&proof, at)).collect();
        others.extend((0..proof.len()).step_by(7).map(|length| proof[..length].to_vec()));
        others.push([&proof[..], &[0]].concat());
        others.iter().enumerate().for_each(|(at, other)| s.write(format!("x{at}"), other));
        let names: String = (0..others.len()).map(|at| format!(" x{at}")).collect();
        let run = s.tove(&format!("kzg verify {token} {names} {flags} --json")).exits(2, "");
        assert_eq!(run.json_lines().len(), others.len());
        assert!(run.json_lines().iter().all(|verdict| verdict["ok"] == false), "{what}");
    }
    s.tove("kzg open f --range 0..1 --format binary --json").exits(2, "both want standard output");
    s.tove("kzg verify p c").exits(2, "look swapped");
}

#[test]
fn a_binary_proof_within_a_segment_adds_under_450_bytes() {
    let s = committed(&noise(1, SEGMENT + 1));
    // Two bytes that need two whole elements.
    let proof = s.tove("kzg open f --range 30..32 --format binary").ok();
    // A second and a third level add a point each.
    assert!(proof.stdout.len() + 2 * 48 < 2 + 450, "{}", proof.stdout.len());
    let setup = tove_formats::kzg::Setup::ethereum().unwrap();
    let verifier = tove_formats::kzg::Verifier::new(&setup, s.text("c").parse().unwrap()).unwrap();
    assert_eq!(verifier.verify_range(&proof.stdout, 30..32).unwrap(), s.read("f")[30..32]);
}

/// Long data is decoded in place, unless it is written in one of the other accepted ways.
#[test]
fn long_data_is_read_like_short_data() {
    let s = committed(&noise(1, 5 * SEGMENT));
    s.tove("kzg open f --range 0.. -o p").ok();
    let text = s.text("p");
    s.write("prefixed", text.replace("\"data\": \"", "\"data\": \"0x"));
    for name in ["p", "prefixed"] {
        assert!(
            s.tove(&format!("kzg verify c {name} --range 0.. -o -")).ok().stdout == s.read("f")
        );
    }
    s.write("twice", text.replacen('{', "{\"data\": \"\",", 1));
    s.tove("kzg verify c twice").exits(2, "duplicate field");
    s.write("longer", text.replace("\"data\": \"", "\"data\": \"00"));
    s.tove("kzg verify c longer").exits(1, "do not fit");
}

#[test]
fn each_proof_is_checked_against_its_own_line_of_a_list() {
    let s = Sandbox::new();
    let script = "mkdir d; echo first > f; echo other > 'g h'; echo third > d/x; echo unlisted > u
        named=$(tove kzg commit u); : > \"x $named\"
        tove kzg commit f 'g h' d \"x $named\" > list; tove kzg commit f 'g h' --json > list.json
        tove kzg open f --range 0..3 -o pf; tove kzg open 'g h' --range 3.. -o pg
        tove kzg open d --path x -o pd; tove kzg open u --range 0.. -o pu";
    s.shell(script).ok();
    let verdicts = s.tove("kzg verify list pg pd pf --json").ok().json_lines();
    assert_eq!(Vec::from_iter(verdicts.iter().map(|line| &line["label"])), ["g h", "d", "f"]);
    assert!(s.tove("kzg verify list.json pg").ok().out().ends_with("listed as g h"));
    assert_eq!(s.tove("kzg verify list pd --path x -o -").ok().out(), "third");
    s.tove("kzg verify list pf --path x").exits(1, "no proof is of x");
    s.tove("kzg verify list pd --range 0..1").exits(2, "needs --path");
    s.tove("kzg verify list pf pg --range 0.. -o out").exits(2, "different commitments");
    assert!(!s.exists("out"));
    // Its token is in the list, but only within a file's name.
    s.tove("kzg verify list pu").exits(1, "another commitment");
    change(&s, "pf", "/commitment", s.json("pg")["commitment"].clone());
    s.tove("kzg verify list changed").exits(1, "not a valid proof");
}
