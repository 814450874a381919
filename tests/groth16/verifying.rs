//! `groth16 verify`, on true proofs and on ones that are each wrong in one way.

use super::*;

/// Asserts how verifying ends with this value in a file's field.
#[track_caller]
fn with_field(s: &Sandbox, name: &str, pointer: &str, value: &Value, status: i32, words: &str) {
    let sound = s.read(name);
    s.edit_json(name, name, |json| *json.pointer_mut(pointer).unwrap() = value.clone());
    s.tove(VERIFY).exits(status, words);
    s.write(name, sound);
}

fn plus(number: &Value, addend: impl Into<BigUint>) -> Value {
    (number.as_str().unwrap().parse::<BigUint>().unwrap() + addend.into()).to_string().into()
}

fn identity(is_in_g2: bool) -> Value {
    if is_in_g2 { json!([["0", "0"], ["1", "0"], ["0", "0"]]) } else { json!(["0", "1", "0"]) }
}

/// Each point's file, place and name, and whether it is in G2.
const POINTS: [(&str, &str, &str, bool); 9] = [
    ("proof.json", "/pi_a", "pi_a", false),
    ("proof.json", "/pi_b", "pi_b", true),
    ("proof.json", "/pi_c", "pi_c", false),
    ("key.json", "/vk_alpha_1", "vk_alpha_1", false),
    ("key.json", "/vk_beta_2", "vk_beta_2", true),
    ("key.json", "/vk_gamma_2", "vk_gamma_2", true),
    ("key.json", "/vk_delta_2", "vk_delta_2", true),
    ("key.json", "/IC/0", "IC[0]", false),
    ("key.json", "/IC/2", "IC[2]", false),
];

#[test]
fn snarkjs_s_proofs_verify() {
    for (curve, circuit) in curves_and_circuits() {
        let s = prepared(curve, circuit);
        let run = s.tove(VERIFY).ok();
        assert_eq!((&*run.out(), &*run.stderr), ("proof.json: valid for public.json", ""));
        assert_eq!(
            s.tove(&format!("--json {VERIFY}")).ok().json(),
            json!({ "ok": true, "curve": curve, "path": "proof.json", "public": "public.json" })
        );
    }
}

#[test]
fn every_point_and_input_counts() {
    for curve in CURVES {
        let s = prepared(curve, "poseidon");
        let key = s.json("key.json");
        for (name, place, _, is_in_g2) in POINTS {
            let other = if is_in_g2 { &s.json("proof.json")["pi_b"] } else { &key["IC"][1] };
            let other = if place == "/pi_b" { &key["vk_beta_2"] } else { other };
            with_field(&s, name, place, other, 1, "the proof is false");
            let (status, words) =
                if place.starts_with("/vk") { (2, "is the identity") } else { (1, "is false") };
            with_field(&s, name, place, &identity(is_in_g2), status, words);
        }
        for (index, input) in s.json("public.json").as_array().unwrap().iter().enumerate() {
            with_field(&s, "public.json", &format!("/{index}"), &plus(input, 1u8), 1, "is false");
        }
    }
}

#[test]
fn points_outside_their_groups_are_refused() {
    // The points of each twist with the smallest integer as x. On bls12-381, (0, 2) has order 3.
    let twists = [
        (
            "1",
            "18278151005453108793778860132295291098363647455926340152056652516292830556603",
            "5912654199736721486680175016176231956195085055698687135131307249486702594212",
        ),
        (
            "2",
            "3813414062821088896965879244443358096636228247329175415943186029072982909461945441384695595240360445618611812101176",
            "3568027680765585585945490907042741669558639753778547462314760963815399658271727325750766584361357481230047117262172",
        ),
    ];
    for (curve, (x, y0, y1)) in CURVES.into_iter().zip(twists) {
        let s = prepared(curve, "poseidon");
        for (name, place, field, is_in_g2) in POINTS {
            let outside = format!("{field} is on the curve, but not in its group");
            if is_in_g2 {
                with_field(&s, name, place, &json!([[x, "0"], [y0, y1], ["1", "0"]]), 2, &outside);
            } else if curve == "bls12-381" {
                with_field(&s, name, place, &json!(["0", "2", "1"]), 2, &outside);
            }
            let y = format!("{place}/1{}", if is_in_g2 { "/0" } else { "" });
            let sound = s.json(name).pointer(&y).unwrap().clone();
            with_field(
                &s,
                name,
                &y,
                &plus(&sound, 1u8),
                2,
                &format!("{field} is not on the curve"),
            );
            with_field(
                &s,
                name,
                &y,
                &plus(&sound, modulus(curve, "p")),
                2,
                "is not below the modulus",
            );
        }
        with_field(&s, "proof.json", "/pi_a", &json!(["0", "0", "1"]), 2, "is not on the curve");
        with_field(&s, "proof.json", "/pi_a/2", &json!("2"), 2, "third coordinate");
        with_field(&s, "proof.json", "/pi_b/2/1", &json!("1"), 2, "third coordinate");
        with_field(&s, "proof.json", "/pi_b", &identity(false), 2, "is not a point of G2");
        with_field(&s, "proof.json", "/pi_c", &json!(null), 2, "is not a point");

        let mut proof = s.json("proof.json");
        proof["pi_b"] = json!([[x, "0"], [y0, y1], ["1", "0"]]);
        s.write("proof.json", proof.to_string());
        s.tove("groth16 calldata").exits(2, "not in its group");
    }
}

#[test]
fn inputs_are_never_reduced_rounded_or_filled_in() {
    for curve in CURVES {
        let s = prepared(curve, "poseidon");
        let hash = &s.json("public.json")[0];
        for (tag, status, words) in [
            (json!(7), 0, ""),
            (json!("0x07"), 0, ""),
            (plus(&json!("7"), modulus(curve, "r")), 2, "public input 2 is not below the modulus"),
            (plus(&json!("7"), BigUint::from(1u8) << 256), 2, "is not below the modulus"),
            (json!(modulus(curve, "r").to_string()), 2, "is not below the modulus"),
            (json!((modulus(curve, "r") - 1u8).to_string()), 1, "is false"),
            (json!(1u64 << 53), 2, "must be in quotes"),
            (json!(7.5), 2, "is not a non-negative integer"),
            (json!("-7"), 2, "is not a non-negative integer"),
            (json!(""), 2, "is not a non-negative integer"),
        ] {
            with_field(&s, "public.json", "/1", &tag, status, words);
        }
        with_field(&s, "public.json", "", &json!([hash]), 2, "is 1, and the key takes 2");
        with_field(&s, "public.json", "", &json!([hash, "7", "0"]), 2, "is 3, and the key takes 2");
    }
}

#[test]
fn what_the_files_say_of_themselves_is_checked() {
    let s = prepared("bn254", "poseidon");
    with_field(&s, "key.json", "/nPublic", &json!(1), 2, "IC does not have nPublic + 1 points");
    with_field(&s, "key.json", "/IC", &json!([]), 2, "IC does not have");
    with_field(&s, "key.json", "/curve", &json!("bls12377"), 2, "neither bn254 nor bls12-381");
    with_field(&s, "key.json", "/curve", &json!("BN254"), 0, "");
    with_field(&s, "proof.json", "/protocol", &json!("marlin"), 2, "protocol is not groth16");
    with_field(
        &s,
        "proof.json",
        "/curve",
        &json!("bls12381"),
        2,
        "it is for bls12-381, and the key is for bn254",
    );

    let mut proof = s.json("proof.json");
    proof.as_object_mut().unwrap().remove("curve").unwrap();
    with_field(&s, "proof.json", "", &proof, 0, "");
    let gamma = &s.json("key.json")["vk_gamma_2"];
    with_field(&s, "key.json", "/vk_delta_2", gamma, 1, "warning: anyone can forge proofs");
    s.write("proof.json", s.text("proof.json").replacen('{', r#"{"pi_a": ["0", "1", "0"],"#, 1));
    s.tove(VERIFY).exits(2, "duplicate field");
}

#[test]
fn text_reads_as_people_save_it_and_not_when_cut() {
    for name in ["key.json", "public.json", "proof.json"] {
        let s = prepared("bn254", "poseidon");
        let text = s.text(name);
        for (_, bytes) in common::as_people_save(&text) {
            s.write(name, bytes);
            s.tove(VERIFY).ok();
        }
        s.write(name, &text[..text.len() - 1]);
        s.tove(VERIFY).exits(2, &format!("{name} is cut short"));
        s.write(name, text.repeat(2));
        s.tove(VERIFY).exits(2, name);
    }
}

/// The status of each proof in one batch, where all have the same inputs.
fn statuses(s: &Sandbox, proofs: &[&str], status: i32) -> Vec<u64> {
    let pairs = Vec::from_iter(proofs.iter().map(|proof| format!("public.json {proof}"))).join(" ");
    let lines =
        s.tove(&format!("--json groth16 verify key.json {pairs}")).exits(status, "").json_lines();
    assert!(lines.iter().map(|line| &line["path"]).eq(proofs));
    lines.iter().map(|line| line["status"].as_u64().unwrap_or(0)).collect()
}

#[test]
fn a_batch_names_its_false_proofs() {
    for curve in CURVES {
        let s = prepared(curve, "poseidon");
        s.tove(PROVE).ok();
        // With C exchanged between two proofs, the plain product of their equations still holds.
        let (mut left, mut right) = (s.json("proof.json"), s.json("ours.json"));
        std::mem::swap(&mut left["pi_c"], &mut right["pi_c"]);
        s.write("left", left.to_string());
        s.write("right", right.to_string());
        left["pi_a"] = identity(false);
        s.write("identity", left.to_string());
        left["pi_a"] = json!(["1", "1", "1"]);
        s.write("off", left.to_string());

        assert_eq!(statuses(&s, &["proof.json", "ours.json"], 0), [0, 0]);
        assert_eq!(statuses(&s, &["left", "right"], 1), [1, 1]);
        assert_eq!(statuses(&s, &["ours.json", "identity"], 1), [0, 1]);
        assert_eq!(statuses(&s, &["off", "ours.json", "missing", "proof.json"], 2), [2, 0, 2, 0]);
        let mut many = ["proof.json", "ours.json"].repeat(35);
        (many[31], many[69]) = ("left", "right");
        let expected = Vec::from_iter((0..70).map(|index| u64::from(index == 31 || index == 69)));
        assert_eq!(statuses(&s, &many, 1), expected);

        s.write("other.json", s.text("public.json").replace("\"7\"", "\"8\""));
        let run = s.tove(&format!("{VERIFY} other.json ours.json"));
        let run = run.exits(1, "ours.json: the proof is false for other.json");
        assert_eq!(run.out(), "proof.json: valid for public.json");
    }
}
