//! `--encoding`: other libraries' points.

use serde_json::Value;
use tove_formats::points::{Codec, Curve, Encoding};
use tove_registry::{Group, engine, engines};

use crate::calc;
use crate::common::{Sandbox, as_people_save, read_case, read_testdata};

#[test]
fn elements_are_those_of_arkworks() {
    let recorded = String::from_utf8(read_testdata("arkworks-encodings.jsonl")).unwrap();
    let (mut generator, mut compared) = (String::new(), 0);
    for case in recorded.lines().map(|line| line.parse::<Value>().unwrap()) {
        let text = |key: &str| case[key].as_str().unwrap();
        let Some(engine) = engine(text("curve")) else { continue };
        let on = format!("-c {} --group {}", engine.name, text("group"));
        let (short, long) = (text("compressed"), text("uncompressed"));
        if case["k"] == 1 {
            generator = short.into();
        }
        let decimal = match (&case["decimal"], engine.pairing, text("group")) {
            (Value::Null, None, _) => r#"["0","1"]"#.into(),
            (Value::Null, _, "g2") if engine.name != "bw6-761" => r#"[["0","0"],["0","0"]]"#.into(),
            (Value::Null, ..) => r#"["0","0"]"#.into(),
            (list, ..) => list.to_string(),
        };
        let convert =
            |from, to, point| calc(&format!("convert {on} --encoding {from} --to {to} {point}"));
        assert_eq!(convert("arkworks", "decimal", long), decimal, "{on}");
        assert_eq!(convert("decimal", "arkworks-uncompressed", &decimal), long, "{on}");
        let multiple = calc(&format!("mul {on} --encoding arkworks {} {generator}", case["k"]));
        assert_eq!(multiple, short, "{on}");
        assert_eq!(convert("arkworks", "decimal", short), decimal, "{on}");
        compared += 1;
    }
    assert!(compared > 0);
}

#[test]
fn every_element_survives_every_encoding() {
    let arkworks = |is_compressed| Encoding::Arkworks { is_compressed };
    let encodings = [arkworks(true), arkworks(false), Encoding::Eip2537, Encoding::Decimal];
    for curve in engines().map(Curve::of_engine) {
        for group in [Group::G1, Group::G2, Group::Gt].iter().flat_map(|&g| curve.calculators(g)) {
            let elements = [0, 1, 2, 3, 200].map(|k| group.mul(&[k], &group.generator()).unwrap());
            assert!(Codec::new(&curve, group, Encoding::Decimal).is_some());
            for codec in
                encodings.iter().filter_map(|&encoding| Codec::new(&curve, group, encoding))
            {
                for element in &elements {
                    let text = codec.write_vartime(element);
                    let read = codec.read_vartime(&text).unwrap();
                    assert_eq!(
                        &group.add_vartime(&[&read]).unwrap(),
                        element,
                        "{} {text}",
                        curve.name()
                    );
                }
            }
        }
    }
}

/// The figure in the manual's warning.
#[test]
fn thirteen_of_a_hundred_points_of_arkworks_pass_for_others() {
    let curve = Curve::of_engine(engine("bn254").unwrap());
    let g1 = curve.calculators(Group::G1)[0];
    let codec = Codec::new(&curve, g1, Encoding::Arkworks { is_compressed: true }).unwrap();
    let written = (1..=100).map(|k| codec.write_vartime(&g1.mul(&[k], &g1.generator()).unwrap()));
    let misread = written.filter(|text| g1.check_vartime(&hex::decode(text).unwrap()).is_ok());
    assert_eq!(misread.count(), 13);
}

#[test]
fn eip2537_pads_the_coordinates_lowest_first() {
    let s = Sandbox::new();
    for (group, count) in [("g1", 2), ("g2", 4)] {
        let point: Value = calc(&format!("mul --group {group} --json 9")).parse().unwrap();
        let numbers = ["x", "y"].iter().flat_map(|name| match &point[name] {
            Value::Array(list) => list.clone(),
            number => vec![number.clone()],
        });
        let padded: String =
            numbers.map(|n| format!("{:0>128}", &n.as_str().unwrap()[2..])).collect();
        let on = format!("--group {group} --encoding eip2537");
        assert_eq!(calc(&format!("mul {on} 9")), padded);
        assert_eq!(calc(&format!("mul {on} 0")), "0".repeat(128 * count));
        assert_eq!(calc(&format!("add --group {group} {padded}")), point["point"]);
        let report: Value = calc(&format!("check --json {on} {padded}")).parse().unwrap();
        assert_eq!((&report["tove"], report["point"].as_str()), (&point["point"], Some(&*padded)));
        s.tove(&format!("calc check {on} 1{}", &padded[1..])).exits(1, "not canonical");
        s.tove(&format!("calc check {on} {}1", "0".repeat(128 * count - 1))).exits(1, "no point");
    }
    let (p, q) = (calc("mul --encoding eip2537 -1"), calc("mul --encoding eip2537 --group g2 1"));
    calc(&format!("pair --encoding eip2537 --check {p} {q} G G"));
    assert_eq!(calc("pair --encoding eip2537 G G"), calc("pair G G"));
    assert_eq!(calc("convert --to eip2537 G"), calc("mul --encoding eip2537 1"));
    s.tove(&format!("calc pair --encoding eip2537 {q} {p}")).exits(2, "look swapped");
}

#[test]
fn a_wrong_length_is_told_with_those_that_are_read() {
    let s = Sandbox::new();
    for (on, words) in [
        ("", "it has 2 bytes, not 32 bytes"),
        ("-c bn254", "not 32 bytes (compressed) or 64 bytes (uncompressed)\n"),
        ("--group g1", "48 bytes (compressed) or 96 bytes (uncompressed) or 128 bytes (EIP-2537)"),
        ("-c bn254 --group g2 --encoding arkworks", "64 bytes (compressed) or 128 bytes"),
        ("--group g2 --encoding eip2537", "not 256 bytes"),
        ("--group gt", "not 576 bytes"),
        ("-c bn254 --encoding decimal", "it has 1 number, not 2"),
    ] {
        s.tove(&format!("calc check {on} 1234")).exits(1, words);
        s.tove(&format!("calc add {on} G 1234")).exits(2, words);
    }
    s.tove("calc neg -c bn254 --encoding eip2537").exits(2, "it is for bls12-381");
    s.tove("calc neg --encoding arkworks").exits(2, "no form for jq255e");
    s.tove("calc --encoding decimal neg --encoding tove").exits(2, "more than once");
}

#[test]
fn malformed_points_of_arkworks_are_refused() {
    let zeros = "00".repeat(30);
    for (point, words) in [
        (format!("01{zeros}c0"), "not canonical"),
        (format!("00{zeros}c0"), "not canonical"),
        (format!("01{zeros}40"), "not canonical"),
        (format!("ff{zeros}3f"), "not canonical"),
        (format!("01{zeros}8002{zeros}00"), "not canonical"),
        (format!("01{zeros}0003{zeros}00"), "no point"),
        (format!("04{zeros}00"), "no point"),
    ] {
        Sandbox::new()
            .tove(&format!("calc check -c bn254 --encoding arkworks {point}"))
            .exits(1, words);
    }
}

#[test]
fn lists_read_as_people_write_them() {
    let (s, generator) = (Sandbox::new(), calc("mul -c bn254 1"));
    for list in ["[1, 2]", "(0x1, 0x02)", r#"["1","2","1"]"#, "['1'; '2']"] {
        assert_eq!(s.tove_args(&["calc", "add", "-c", "bn254", list]).ok().out(), generator);
    }
    for (how, bytes) in as_people_save("# G\n[\n  \"1\",\n  \"2\"\n]\n") {
        assert_eq!(s.pipe("calc add -c bn254 -", bytes).ok().out(), generator, "{how}");
    }
    assert_eq!(calc("add -c bn254 [0,1,0] G"), generator);
    let sum = s.pipe("calc msm -c bn254 -", "3 [1, 2]\n4,\"[\"\"1\"\",\"\"2\"\"]\"\n-2 G\n");
    assert_eq!(sum.ok().out(), calc("mul -c bn254 5"));
    let sum = s.pipe("calc msm -c bn254 --encoding decimal -", "k,x,y\n3,1,2\n-2 G\n");
    assert_eq!(sum.ok().out(), r#"["1","2"]"#);

    let p_plus_one =
        "21888242871839275222246405745257275088696311157297823662689037894645226208584";
    s.tove(&format!("calc check -c bn254 [{p_plus_one},2]")).exits(1, "not canonical");
    s.tove("calc check -c bn254 [1,3]").exits(1, "no point");
    s.tove("calc check -c bls12-381 [0,2]").exits(1, "outside the group");
    s.tove("calc check -c bn254 [1,2,2]").exits(2, "affine");
    s.tove("calc check -c bn254 [1,2").exits(2, "brackets");
    s.tove("calc check -c bn254 [1,2.0]").exits(2, "integer");
}

#[test]
fn both_coordinates_count_on_the_small_curves() {
    for engine in engines().filter(|engine| engine.pairing.is_none()) {
        for model in engine.calculators.iter().map(|calculator| calculator.model()) {
            let on = format!("-c {} --model {model} --encoding decimal", engine.name);
            let [x, y]: [String; 2] = serde_json::from_str(&calc(&format!("mul {on} 5"))).unwrap();
            for list in [format!("{x},7"), format!("7,{y}")] {
                Sandbox::new().tove(&format!("calc check {on} {list}")).exits(1, "not an element");
            }
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn points_that_users_brought_are_read() {
    let s = Sandbox::new();
    let case = |name: &str| read_case(&format!("points/{name}"));
    let generator = s.pipe("calc add -c bls12-381 -", case("eip2537-g1.hex"));
    assert_eq!(generator.ok().out(), calc("mul -c bls12-381 1"));
    s.pipe("calc check --encoding eip2537 -", case("eip2537-g1.hex")).ok();
    for flags in ["", "--encoding decimal"] {
        s.pipe(&format!("calc check -c bn254 {flags} -"), case("xy-list.json")).ok();
    }
    let ours =
        s.pipe("calc convert -c bn254 --encoding arkworks --to tove -", case("arkworks-5g.hex"));
    assert_eq!(ours.ok().out(), "97c139df0efee0f766bc0204762b774362e4ded88953a39ce849a8a7fa163fa9");
}

#[test]
fn a_mistyped_target_gets_the_models_and_the_encodings() {
    let hint = "its models are quartic; the encodings are tove, arkworks, ";
    Sandbox::new().tove("calc convert -c jq255e --to decimel G").exits(2, hint);
}
