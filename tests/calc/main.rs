//! `tove calc`.

#[path = "../common/mod.rs"]
mod common;
mod curve_files;
mod encodings;

use common::{Sandbox, as_people_save, published_curves, vector_cases};
use serde_json::Value;
use tove_registry::engines;

fn calc(arguments: &str) -> String {
    Sandbox::new().tove(&format!("calc {arguments}")).ok().out()
}

#[test]
fn every_group_and_model_computes_alike() {
    let s = Sandbox::new();
    for engine in engines() {
        for calculator in engine.calculators {
            let group = format!("-c {} --group {:?}", engine.name, calculator.group());
            let on = format!("{group} --model {}", calculator.model());
            let two = calc(&format!("mul {on} 2"));
            let seven = calc(&format!("mul {on} 0x7"));
            assert_eq!(calc(&format!("add {on} {two} G {two} {two}")), seven, "{on}");
            assert_eq!(
                s.pipe(&format!("calc msm {on} -"), format!("3 {two}\n1 G\n0 G")).ok().out(),
                seven
            );
            let converted = calc(&format!(
                "convert {group} --to {} {}",
                calculator.model(),
                calc(&format!("mul {group} 7"))
            ));
            assert_eq!(converted, seven, "{on}");
            assert_eq!(
                s.tove(&format!("calc check --json {on} {seven}")).ok().json()["point"],
                seven
            );
            s.tove(&format!("calc check {on} {}", "ff".repeat(seven.len() / 2)))
                .exits(1, "not an element");
            let zero = s.tove(&format!("calc mul --json {on} 0")).ok().json();
            assert_eq!(calc(&format!("add {on} {two} {}", zero["point"].as_str().unwrap())), two);
        }
    }
}

#[test]
fn opposites_and_differences_undo_sums_in_every_group() {
    let s = Sandbox::new();
    for engine in engines() {
        for calculator in engine.calculators {
            let on = format!("-c {} --group {:?}", engine.name, calculator.group());
            let on = format!("{on} --model {}", calculator.model());
            let multiple = |k: u8| calculator.mul(&[k], &calculator.generator()).unwrap();
            let [zero, two, five, seven] = [0, 2, 5, 7].map(|k| hex::encode(multiple(k)));
            assert_eq!(calc(&format!("sub {on} {seven} {five}")), two, "{on}");
            let opposite = hex::decode(calc(&format!("neg {on} {five}"))).unwrap();
            let sum = calculator.add_vartime(&[&opposite, &multiple(5)]).unwrap();
            assert_eq!(hex::encode(sum), zero, "{on}");
        }
    }
    s.tove("calc sub G 00").exits(2, "point 2");
}

#[test]
fn scalars_may_be_negative() {
    let s = Sandbox::new();
    let (zero, opposite) = (calc("mul 0"), calc(&format!("neg {}", calc("mul 18"))));
    let order = "3fffffffffffffffffffffffffffffff9d0c930f54078c531f52c8ae74d84525";
    for scalar in ["-18", "-0x12", "−18", "-018", "-- -0x12", &format!("-0x{order}12")] {
        assert_eq!(calc(&format!("mul {scalar}")), opposite, "{scalar}");
    }
    for command in ["mul -0", &format!("mul -0x{order}"), &format!("neg {zero}"), "sub G G"] {
        assert_eq!(calc(command), zero, "{command}");
    }
    assert_eq!(calc("mul -cbn254 -0x1 -q"), calc("neg -c bn254"));
    assert_eq!(s.pipe("calc msm -", "-20 G\n0x3,G\n-0x1;G\n").ok().out(), opposite);
    s.pipe("calc msm -", "--1 G\n").exits(2, "line 1");
}

#[test]
fn pairings_are_bilinear_and_checked() {
    let s = Sandbox::new();
    let (p, q) = (calc("mul --group g1 2"), calc("mul --group g2 3"));
    assert_eq!(calc(&format!("pair {p} {q} G G")), calc("mul --group gt 7"));
    let minus_six =
        calc("mul --group g1 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfefffffffefffffffb");
    calc(&format!("pair --check {p} {q} {minus_six} G"));
    s.tove(&format!("calc pair --check {p} {q}")).exits(1, "is not 1");
    s.tove(&format!("calc pair {q} {p}")).exits(2, "look swapped");
    s.tove("calc pair G G G").exits(2, "3 points");
    s.tove("calc pair -c jq255e G G").exits(2, "no pairing");
}

#[test]
fn every_miller_loop_is_bilinear() {
    for engine in engines() {
        for model in engine.pairing.iter().flat_map(|pairing| pairing.models()) {
            let on = format!("-c {}", engine.name);
            let one = calc(&format!("pair {on} --model {model} G G"));
            let two =
                calc(&format!("pair {on} --model {model} {} G", calc(&format!("mul {on} 2"))));
            assert_ne!(one, two);
            assert_eq!(calc(&format!("mul {on} --group gt 2 {one}")), two, "{on} {model}");
        }
    }
    Sandbox::new().tove("calc pair --model weil G G").exits(2, "it has ate");
}

#[test]
fn too_much_input_is_refused_at_once() {
    let s = Sandbox::new();
    for (command, limit, words) in [("hash", 1 << 30, "1 GiB"), ("msm", 512 << 20, "512 MiB")] {
        s.set_length("big", limit + 1);
        s.shell(&format!("ulimit -d 65536 -t 5; tove calc {command} big")).exits(2, words);
    }
    // At the limit, the list is read as far as its faulty second line.
    for (terms, words) in [(1 << 20, "line 2"), ((1 << 20) + 1, "1048576 terms")] {
        s.write("terms", format!("1 G\n1\n{}", "1 G\n".repeat(terms - 2)));
        s.shell("ulimit -d 262144 -t 60; tove calc msm terms").exits(2, words);
    }
}

#[test]
fn scalars_are_any_integers_and_never_guessed() {
    let s = Sandbox::new();
    let order = "3fffffffffffffffffffffffffffffff9d0c930f54078c531f52c8ae74d84525";
    assert_eq!(calc(&format!("mul {order}")), "00".repeat(32));
    assert_eq!(calc(&format!("mul 0x{order}{}05", "0".repeat(4030))), calc("mul 5"));
    s.tove(&format!("calc mul 0x{}", "1".repeat(4097))).exits(2, "4096 digits");
    s.tove(&format!("calc mul {}", "1".repeat(64))).exits(2, "decimal or hex");
    s.tove("calc mul ff").exits(2, "0x");
    s.tove("calc mul 1 zz").exits(2, "not a hex digit");
    s.tove("calc mul 1 00").exits(2, "32 bytes");
    s.tove("calc mul -c jq255e --group g2 1").exits(2, "no group G2");
    s.tove("calc mul -c jubjub --model hessian 1").exits(2, "zcash");
    s.tove("calc -c jubjub mul -c jq255e 1").exits(2, "more than once");
}

#[test]
fn terms_read_the_same_however_they_were_saved() {
    let s = Sandbox::new();
    let two = calc("mul 2");
    let mut variants = as_people_save(&format!("3 {two} # six\n0x10 G\n"));
    variants.push(("spreadsheet", format!("scalar;point\n\"3\";\"0x{two}\"\n16;G\n;\n").into()));
    for (how, bytes) in variants {
        assert_eq!(s.pipe("calc msm -", bytes).ok().out(), calc("mul 22"), "{how}");
    }
    s.pipe("calc msm -", "1 G\n\n2 00\n").exits(2, "line 3");
    s.pipe("calc msm -", "1 G 2\n").exits(2, "line 1");
    s.pipe("calc msm -", "# nothing\n").exits(2, "from 1 to");
}

#[test]
fn bandersnatch_has_one_endomorphism_in_three_models() {
    let lambda = "0x13b4f3dc4a39a493edf849562b38c72bcfc49db970a5056ed13d21408783df05";
    for model in ["edwards", "weierstrass", "montgomery"] {
        let on = format!("-c bandersnatch --model {model}");
        assert_eq!(calc(&format!("endomorphism {on}")), calc(&format!("mul {on} {lambda}")));
    }
    Sandbox::new().tove("calc endomorphism -c jubjub").exits(2, "no GLV endomorphism");
}

/// A number, or a list of them, without leading zeros.
fn trimmed(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(list) => list.iter().flat_map(trimmed).collect(),
        _ => vec![value.as_str().unwrap()[2..].trim_start_matches('0')],
    }
}

#[test]
fn known_answers_have_their_coordinates() {
    let curves = published_curves();
    for engine in engines() {
        let curve = &curves[engine.name];
        let groups = match engine.pairing {
            Some(_) => vec![("g1", &curve["g1"]), ("g2", &curve["g2"])],
            None => vec![("g1", curve)],
        };
        for (group, facts) in groups {
            for answer in facts["kat"].as_array().unwrap() {
                let k = answer["k"].as_str().unwrap();
                let ours: Value =
                    calc(&format!("mul --json -c {} --group {group} {k}", engine.name))
                        .parse()
                        .unwrap();
                for (field, value) in answer.as_object().unwrap() {
                    match field.as_str() {
                        "k" => {}
                        "bytes" => assert_eq!(&ours["point"], value),
                        _ => assert_eq!(
                            trimmed(&ours[field]),
                            trimmed(value),
                            "{} {field}",
                            engine.name
                        ),
                    }
                }
            }
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn hashes_and_zcash_points_are_the_published_ones() {
    let s = Sandbox::new();
    let bytes = |value: &Value| hex::decode(value.as_str().unwrap()).unwrap();
    for case in vector_cases("hash-to-curve/bls12381_g1_ro.jsonl") {
        let dst = String::from_utf8(bytes(&case["dst"])).unwrap();
        let ours =
            s.pipe(&format!("calc hash --json -c bls12-381 --dst {dst} -"), bytes(&case["msg"]));
        assert_eq!(ours.ok().json()["x"], format!("0x{}", case["p"]["x"].as_str().unwrap()));
    }
    for case in vector_cases("jq255e/hash_to_curve.jsonl").iter().filter(|case| case["hash"] == "")
    {
        assert_eq!(s.pipe("calc hash -", bytes(&case["data"])).ok().out(), case["point"]);
    }
    for case in vector_cases("jubjub/zcash_mul.jsonl") {
        let scalar = hex::encode(bytes(&case["scalar"]).into_iter().rev().collect::<Vec<_>>());
        let point = case["point"].as_str().unwrap();
        assert_eq!(
            calc(&format!("mul -c jubjub --model zcash 0x{scalar} {point}")),
            case["result"]
        );
    }
}

#[test]
fn msm_says_which_column_is_out_of_place() {
    let s = Sandbox::new();
    for curve in ["jq255e", "bls12-381"] {
        let point = s.tove(&format!("calc mul -c {curve} 5")).ok().out();
        let wide = "f".repeat(64);
        for (terms, advice) in [
            (format!("{point} 3\n"), "swap the two columns"),
            (format!("{point},0x12\n"), "swap the two columns"),
            ("G 12\n".into(), "swap the two columns"),
            (format!("{point} {wide}\n").repeat(8), "swap the two columns"),
            (format!("3 G\n{point}\n"), "put its scalar before it"),
            ("3 G\n4\n".into(), "put a point after the scalar"),
            ("1,000 G\n".into(), "remove any other columns"),
        ] {
            s.pipe(&format!("calc msm -c {curve} -"), &terms).exits(2, advice);
        }
    }
    // A scalar that happens to read as a point is no sign of that.
    let terms = format!("{} {}", s.tove("calc mul 5").ok().out(), "f".repeat(64));
    s.pipe("calc msm -", terms).exits(2, "is not an element");
}
