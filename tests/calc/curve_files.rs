//! `--curve-file`, in `calc` and `params check`, and `params derive --format spec`.

use serde_json::{Value, json};

use crate::calc;
use crate::common::{Sandbox, as_people_save};

/// Small curves of every family. The p of the last three leave two spare bits or fewer, or just start a
/// second word.
const CURVES: [&str; 10] = [
    "bls12 --seed 559",
    "bls24 --seed -68",
    "kss18 --seed 3584",
    "bw6 --inner bls12 --seed 2521 --ht -4 --hy -2",
    "bw6 --inner bls24 --seed -68 --ht 5 --hy 3",
    "cp8 --inner bls12 --seed 2521 --ht 0 --hy 6",
    "cp12 --inner bls12 --seed 2521 --ht -3 --hy 1",
    "bn --seed -20071",
    "bn --seed 24086",
    "bn --seed 27011",
];

/// A folder whose file `curve` is what `params derive` printed.
fn derived(arguments: &str) -> Sandbox {
    let s = Sandbox::new();
    s.write("curve", &s.tove(&format!("params derive {arguments} --json")).ok().stdout);
    s
}

fn on_file(s: &Sandbox, arguments: &str) -> String {
    s.tove(&format!("calc --curve-file curve {arguments}")).exits(0, "not constant-time").out()
}

#[test]
fn every_family_is_proved_and_has_a_bilinear_pairing() {
    for arguments in CURVES {
        let s = derived(arguments);
        let report = s.tove("params check --curve-file curve --json").ok().json();
        assert!(
            report["passed"].to_string().contains("the ate pairing is bilinear"),
            "{arguments}"
        );
        let calc = |arguments: &str| on_file(&s, arguments);
        let (p, q, one) = (calc("mul 6"), calc("mul --group g2 -7"), calc("mul --group gt 0"));
        assert_eq!(calc(&format!("pair {p} {q} G G")), calc("mul --group gt -41"), "{arguments}");
        assert_ne!(calc("pair G G"), one, "{arguments}");
        assert_eq!(
            calc(&format!("pair {} G G {}", calc("sub G G"), calc("mul --group g2 0"))),
            one
        );
        let long = calc(&format!("convert --group g2 --to arkworks-uncompressed {q}"));
        assert_eq!(calc(&format!("convert --group g2 --encoding arkworks --to tove {long}")), q);
    }
}

#[test]
fn the_seed_of_a_built_in_curve_computes_as_its_engine_does() {
    for (name, arguments) in [
        ("bn254", "bn --seed 0x44e992b44a6909f1"),
        ("bls12-381", "bls12 --seed -0xd201000000010000"),
    ] {
        let s = derived(arguments);
        let (p, q) =
            (calc(&format!("mul -c {name} 3")), calc(&format!("mul -c {name} --group g2 -5")));
        for command in [
            format!("sub {} {p}", calc(&format!("mul -c {name} 0"))),
            format!("endomorphism {p}"),
            format!("mul --group g2 0xfedcba9876543210fedcba9876543210 {q}"),
            format!("pair {p} {q}"),
        ] {
            let mut ours: Value = on_file(&s, &format!("{command} --json")).parse().unwrap();
            assert_eq!(ours.as_object_mut().unwrap().remove("constant_time"), Some(false.into()));
            let theirs: Value = calc(&format!("-c {name} {command} --json")).parse().unwrap();
            assert_eq!(ours, theirs, "{name} {command}");
        }
    }
}

#[test]
fn the_reference_refuses_what_is_outside_its_groups() {
    let s = derived("bls12 --seed 559");
    let curve = s.json("curve");
    let p = u64::from_str_radix(&curve["p"].as_str().unwrap()[2..], 16).unwrap();
    assert_eq!(curve["g1"]["b"], "0x1");
    for (point, words) in [
        ("[0,1]".into(), "outside the group"),
        ("[1,1]".into(), "no point"),
        (format!("{:016x}", p | 1 << 63), "not canonical"),
        ("e000000000000000".into(), "not canonical"),
        ("0000000000000001".into(), "not canonical"),
        ("00".into(), "8 bytes (compressed) or 16"),
        (format!("--group gt {:0192x}", 2), "outside the group"),
        (format!("--group gt {:0192x}", 0), "outside the group"),
    ] {
        s.tove(&format!("calc check --curve-file curve {point}")).exits(1, words);
    }
    s.tove("calc pair --curve-file curve G G [0,1] G").exits(2, "point 3");
    s.tove("calc pair --curve-file curve --check G G").exits(1, "is not 1");
    s.tove("calc hash --curve-file curve curve").exits(2, "has no hash");
    s.tove("calc neg --curve-file curve -c bn254").exits(2, "cannot be used with");
    s.tove("calc -c bn254 neg --curve-file curve").exits(2, "--curve");
}

/// The JSON pointers of all that is not a list or an object.
fn leaves(value: &Value, place: &str) -> Vec<String> {
    match value {
        Value::Object(map) => {
            map.iter().flat_map(|(k, v)| leaves(v, &format!("{place}/{k}"))).collect()
        }
        Value::Array(list) => {
            list.iter().zip(0..).flat_map(|(v, i)| leaves(v, &format!("{place}/{i}"))).collect()
        }
        _ => vec![place.into()],
    }
}

#[test]
fn no_changed_parameter_passes() {
    let s = derived("bw6 --inner bls12 --seed 2521 --ht -4 --hy -2");
    let curve = s.json("curve");
    let places = leaves(&curve, "");
    assert!(places.len() > 60);
    for place in places.iter().filter(|place| !place.starts_with("/security")) {
        let mut changed = curve.clone();
        *changed.pointer_mut(place).unwrap() = "0x1234".into();
        s.write("changed", changed.to_string());
        let run = s.tove("params check --curve-file changed");
        assert!(matches!(run.status, Some(1 | 2)), "{place}");
    }
    let mut changed = curve.clone();
    changed["g2"]["generator"] = curve["g1"]["generator"].clone();
    s.write("changed", changed.to_string());
    s.tove("params check --curve-file changed").exits(1, "`g2.generator.x`");
    s.tove("calc check --curve-file changed G").exits(2, "`g2.generator.x`");
}

#[test]
fn a_file_that_gives_no_good_curve_is_refused() {
    let s = Sandbox::new();
    let outer = |inner, ht: i64, hy: i64| json!({ "family": "bw6", "inner": inner, "seed": 559, "ht": ht, "hy": hy, "trace_case": 0 });
    for (file, status, words) in [
        (json!({ "family": "bn", "seed": 309 }), 1, "is not prime"),
        (json!({ "family": "bn", "seed": 1 }), 1, "fewer than 32 bits"),
        (json!({ "family": "bn", "seed": 308, "name": "bn254" }), 1, "`name`"),
        (outer("bls12", 904_070_809_961_858, 212), 1, "r divides neither cofactor"),
        (outer("bls12-377", 1, 1), 2, "`inner`"),
        (outer("bls12", 1 << 60, 0), 2, "limit of 2^60"),
        (json!({ "family": "bn", "seed": "2^126" }), 2, "limit of 2^126"),
        (json!({ "family": "bn", "seed": 1e30 }), 2, "in quotes"),
        (json!({ "family": "bn", "seed": 308, "ht": 1 }), 2, "has no `ht`"),
        (json!({ "family": "bn" }), 2, "no `seed`"),
        (json!({ "family": "double-odd" }), 2, "not a family of pairing curves"),
        (json!([]), 2, "not a curve file"),
    ] {
        s.write("curve", file.to_string());
        s.tove("params check --curve-file curve").exits(status, words);
        s.tove("calc check --curve-file curve G").exits(2, words);
    }
    s.write("curve", &s.tove("params derive bn --seed 308").ok().stdout);
    s.tove("params check --curve-file curve").exits(2, "--json");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let s = derived("bn --seed 308");
    let (expected, mut curve) = (on_file(&s, "mul 5"), s.json("curve"));
    curve["p"] = u64::from_str_radix(&curve["p"].as_str().unwrap()[2..], 16).unwrap().into();
    for (how, bytes) in as_people_save(&format!("{curve:#}\n")) {
        assert_eq!(s.pipe("calc mul --curve-file - 5", bytes).ok().out(), expected, "{how}");
    }
    curve["g1"]["cofacter"] = 7.into();
    s.pipe("params check --curve-file -", curve.to_string()).exits(0, "g1.cofacter");
}

/// `.ci/added-curve` builds such a file.
#[test]
fn a_spec_states_the_choices_of_the_derived_curve() {
    let s = Sandbox::new();
    let outer = "params derive bw6 --inner bls12 --seed 0x9b04000000000001 --ht -25 --hy 3";
    let printed = s.tove(&format!("{outer} --format spec")).ok().out();
    let built_in = include_str!("../../engines/curves/src/specs/bw6_764.rs");
    let shape = |source: &str| {
        let start = source.find("shape:").unwrap();
        let lines = source[start..source.find("security:").unwrap()].lines();
        let code: String = lines.map(|line| line.split("//").next().unwrap()).collect();
        code.replace([' ', '_', ','], "")
    };
    assert_eq!(shape(&printed), shape(built_in));
    assert!(printed.contains("name: \"bw6-764-new\""));

    s.tove("params derive bn --seed 308 --format spec").exits(1, "p has 39 bits");
    s.tove("params derive bn --seed 308 --name a1").exits(2, "only to --format spec");
    for (name, words) in
        [("bls12381", "taken for bls12-381"), ("fn", "has a digit"), ("a\"1", "small")]
    {
        s.tove(&format!("params derive bn --seed 308 --format spec --name {name}")).exits(2, words);
    }
}
