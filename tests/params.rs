//! `tove params`.

mod common;

use common::{Sandbox, published_curves};
use serde_json::{Value, json};

fn params(arguments: &str) -> Value {
    Sandbox::new().tove(&format!("params {arguments} --json")).ok().json()
}

/// The values of `key` in the curves that a search finds.
fn found(search: &Value, key: &str) -> Vec<Value> {
    search["curves"].as_array().unwrap().iter().map(|curve| curve[key].clone()).collect()
}

/// Compares every published parameter. Known answers and notes on sources are not parameters.
fn assert_covers(ours: &Value, published: &Value, place: &str) {
    let Some(fields) = published.as_object() else { return assert_eq!(ours, published, "{place}") };
    for (key, value) in fields {
        if !["kat", "generator_source"].contains(&key.as_str()) {
            let place = format!("{place}.{key}");
            assert_covers(ours.get(key).expect(&place), value, &place);
        }
    }
}

#[test]
fn everything_derived_is_as_published() {
    assert_covers(&params(""), &published_curves(), "");
}

#[test]
fn derive_gives_each_published_curve_from_its_seed() {
    let published = published_curves();
    let curves: Vec<_> =
        published.as_object().unwrap().iter().filter(|(_, c)| c["k"].is_u64()).collect();
    assert_eq!(curves.len(), 16);
    for (name, curve) in curves {
        let text = |key: &str| curve[key].as_str().unwrap();
        let mut arguments = format!("derive {} --seed {}", text("family"), text("seed"));
        if curve["inner"].is_string() {
            arguments += &format!(
                " --inner {} --ht {} --hy {}",
                &text("inner")[..5],
                curve["ht"],
                curve["hy"]
            );
        }
        assert_covers(&params(&arguments), curve, name);
    }
}

/// PARI/GP must accept the orders, and reach a published multiple from each snippet.
#[test]
#[ignore = "needs PARI/GP"]
fn gp_reads_every_snippet() {
    let (sandbox, mut script, mut expected) = (Sandbox::new(), String::new(), String::new());
    for (name, curve) in published_curves().as_object().unwrap() {
        script += &sandbox.tove(&format!("params {name} --format gp")).ok().out();
        script += "\nok = ispseudoprime(p) && ispseudoprime(r);\n";
        if curve["k"].is_null() {
            script += "ok = ok && ellisoncurve(E, G) && ellmul(E, G, h) != [0];\n";
            script += "ok = ok && ellmul(E, G, h*r) == [0] && (h*r - p - 1)^2 < 4*p;\n";
        } else {
            for (suffix, group) in [(1, &curve["g1"]), (2, &curve["g2"])] {
                let answer = &group["kat"][1];
                let x = answer["x"].as_array().cloned().unwrap_or(vec![answer["x"].clone()]);
                let basis =
                    if x.len() == 3 { ["1", "u", "u^2", ""] } else { ["1", "u", "v", "u*v"] };
                let terms =
                    x.iter().zip(basis).map(|(c, unit)| format!("{}*{unit}", c.as_str().unwrap()));
                let (x, k) = (terms.collect::<Vec<_>>().join(" + "), answer["k"].as_str().unwrap());
                script += &format!(
                    "E = E{suffix}; G = G{suffix};\n\
                     ok = ok && ellisoncurve(E, G) && ellmul(E, G, {k})[1] == {x};\n\
                     ok = ok && ellmul(E, random(E), h{suffix}*r) == [0];\n"
                );
            }
        }
        script += &format!("print(\"{name} \", ok);\n");
        expected += &format!("{name} 1\n");
    }
    sandbox.write("curves.gp", script);
    assert_eq!(sandbox.shell("gp -q -f < curves.gp 2>&1").ok().out().trim(), expected.trim());
}

/// Each value must be the one that PARI/GP is given, which the test above has it check.
#[test]
fn sage_snippets_define_what_the_gp_ones_do() {
    let sandbox = Sandbox::new();
    let snippet = |arguments: &str| sandbox.tove(&format!("params {arguments}")).ok().out();
    // The name and the long numbers of each assignment.
    let definitions = |code: &str| -> Vec<String> {
        let lines = code.lines().filter(|line| !line.starts_with(['#', '\\', 'F']));
        let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()).enumerate());
        words
            .filter(|(at, word)| *at == 0 || word.len() > 13)
            .map(|(_, word)| word.into())
            .collect()
    };
    for name in ["jq255e", "bandersnatch", "bls12-381", "kss18-508", "bls24-317", "bw6-761"] {
        let [sage, gp] = ["sage", "gp"].map(|system| snippet(&format!("{name} --format {system}")));
        assert_eq!(definitions(&sage), definitions(&gp), "{name}");
        assert!(sage.starts_with(&format!("# {name}\np = 0x")) && !sage.contains("Mod("), "{sage}");
    }

    let sage = snippet("derive bls24 --seed 0xd9018000 --format sage");
    for line in [
        "Fp = GF(p)",
        "E1 = EllipticCurve(Fp, [0, 0, 0, 0, 4])",
        "Fq = GF(p^4, 'v', modulus=Fp['x']([2, 0, -2, 0, 1]))",
        "v = Fq.gen()",
        "u = v^2 - 1",
        "E2 = EllipticCurve(Fq, [0, 0, 0, 0, 4*v])",
    ] {
        assert!(sage.lines().any(|found| found == line), "{line} in {sage}");
    }
}

#[test]
fn the_table_has_every_curve_and_todays_estimates() {
    let table = Sandbox::new().tove("params").ok().out();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 1 + 22);
    let row = |name| rows.iter().find(|row| row[0] == name).unwrap();
    assert_eq!(row("bn254n")[1..6], ["102", "254", "254", "2^2", "32/64"]);
    assert_eq!(row("bls24-629")[1], "212");
    assert!(row("cp12-630").join(" ").contains("reconstruction"));
}

#[test]
fn one_curve_is_shown_under_any_of_its_names() {
    let sandbox = Sandbox::new();
    let sheet = sandbox.tove("params BLS12_381").ok().out();
    for fact in
        ["y^2 = x^3 + 4(1 + u)", "v^3 - (1 + u)", "bandersnatch, jubjub", "Guillevic and Singh"]
    {
        assert!(sheet.contains(fact), "{fact}");
    }
    assert_eq!(params("alt_bn128")["name"], "bn254");
    assert_eq!(params("bls24-315")["outer"], json!(["bw6-633", "bw6-672", "cp8-632", "cp12-630"]));
    sandbox.tove("params bls12-318").exits(2, "did you mean bls12-381?");
    sandbox.tove("params jubjub check").exits(2, "tove params check jubjub");
    sandbox.tove("params --format gp").exits(2, "CURVE");
}

#[test]
fn cpu_names_the_backend_in_use() {
    let cpu = params("cpu");
    assert_eq!(cpu["backends"][0], "portable");
    assert_eq!(cpu["backends"].as_array().unwrap().last(), Some(&cpu["backend"]));
    assert_eq!(params("cpu --backend portable")["backend"], "portable");
}

#[test]
fn every_curve_passes_its_check() {
    let reports = Sandbox::new().tove("params check --json").ok().json_lines();
    assert_eq!(reports.len(), 22);
    for report in reports {
        assert_eq!(report["ok"], true, "{report}");
        let met_the_engine = report["passed"].to_string().contains("as the reference does");
        assert_eq!(met_the_engine, report["backend"].is_string(), "{report}");
    }
}

#[test]
fn derive_reports_the_properties_of_table_10() {
    let curve = params("derive bls24 --seed -0xc90bffff");
    assert_eq!([&curve["p_bits"], &curve["r_bits"], &curve["r_two_adicity"]], [315, 254, 20]);
    assert_eq!(curve["properties"]["alpha"], 13);
    assert_eq!(curve["properties"]["g1_isogeny_degree"], 2);
    assert!(curve["security"]["bits"].is_null());

    // The degrees of RFC 9380's isogenies, and the weight that the paper gives for BW6-672.
    let properties = &params("bls12-381")["properties"];
    assert_eq!([&properties["g1_isogeny_degree"], &properties["g2_isogeny_degree"]], [11, 3]);
    assert_eq!(params("bw6-672")["properties"]["lift_norm_naf_weight"], 8);
    assert_eq!(params("derive bn --seed -2^62-2^55-1")["name"], "bn254n");
}

#[test]
fn derive_says_why_there_is_no_curve() {
    let sandbox = Sandbox::new();
    for (arguments, status, words) in [
        ("bls12 --seed 0x8508c00000000004", 1, "r is not prime"),
        ("bls12 --seed 10", 1, "p is not prime (it is a multiple of 7)"),
        ("bls12 --seed 0x8508c00000000002", 1, "1 mod 3"),
        ("kss18 --seed 15", 1, "14 mod 42"),
        ("bn --seed 1", 1, "fewer than 32 bits"),
        ("bn --seed 0", 1, "r is not prime"),
        ("bw6 --inner bls12 --seed 0x9b04000000000001 --ht -23 --hy 3", 1, "p is not prime"),
        ("bw6 --inner bls12 --seed 0x9b04000000000001 --ht 2 --hy 3", 1, "both even or both odd"),
        ("cp12 --inner bls24 --seed -0xbfcfffff --ht 1 --hy 2", 1, "p is not prime"),
        ("cp8 --inner bls24 --seed 0xd9018000 --ht 1 --hy 2", 1, "not 1 mod 8"),
        ("cp8 --inner bls24 --seed 7 --ht 1 --hy 2", 1, "the inner curve's"),
        ("bw6 --seed 1", 2, "--inner"),
        ("bn --seed 1 --ht 1", 2, "apply only to"),
        ("bn --seed 2^126", 2, "limit"),
        ("bn --seed d201", 2, "0x before hex"),
    ] {
        sandbox.tove(&format!("params derive {arguments}")).exits(status, words);
    }
}

#[test]
fn the_seed_search_finds_the_published_seeds() {
    let search = params("search seeds bls24 --r-bits 255 --two-adicity 60");
    assert!(found(&search, "name").contains(&json!("bls24-317")));
    assert_eq!(search["complete"], true);
    let search = params("search seeds bls12 --p-bits 379 --two-adicity 50 --p-two-adicity 50");
    assert!(found(&search, "name").contains(&json!("bls12-379")));

    let table_10 =
        params("search seeds bls24 --p-bits 305..319 --two-adicity 20 --p-two-adicity 18");
    for seed in [
        "0x60300001",
        "-0x950fffff",
        "0x9f9c0001",
        "-0xbfcfffff",
        "-0xc90bffff",
        "0xe19c0001",
        "-0x10487ffff",
    ] {
        assert!(found(&table_10, "seed").contains(&json!(seed)), "{seed}");
    }
}

#[test]
fn a_search_says_where_it_stopped() {
    let search = params("search seeds bls12 --r-bits 255 --max-candidates 100");
    assert_eq!([&search["tried"], &search["stopped_by"]], [&json!(100), &json!("max-candidates")]);
    let search = params("search seeds bls12 --r-bits 255 --limit 2");
    assert_eq!(
        (found(&search, "r_bits"), &search["complete"]),
        (vec![json!(255); 2], &json!(false))
    );
    Sandbox::new()
        .tove("params search seeds bls12 --r-bits 9..8")
        .exits(2, "ends before it starts");
}

#[test]
fn the_outer_search_finds_the_published_cofactors() {
    for (name, arguments) in [
        ("bw6-761", "bw6 --inner bls12 --seed 0x8508c00000000001 --p-bits ..768"),
        ("bw6-764", "bw6 --inner bls12 --seed 0x9b04000000000001 --p-bits ..768"),
        ("bw6-633", "bw6 --inner bls24 --seed -0xbfcfffff --p-bits ..634"),
        (
            "bw6-672",
            "bw6 --inner bls24 --seed -0xbfcfffff --p-bits 672 --hy 0 --max-weight 8 --limit 99",
        ),
        ("cp8-632", "cp8 --inner bls24 --seed -0xbfcfffff --p-bits ..632"),
        ("cp12-630", "cp12 --inner bls24 --seed -0xbfcfffff --p-bits ..630"),
    ] {
        assert!(
            found(&params(&format!("search outer {arguments}")), "name").contains(&json!(name)),
            "{name}"
        );
    }
}

#[test]
fn the_double_odd_search_finds_jq255e_first_and_only_verifies_jq255s() {
    let (search, published) = (params("search double-odd"), published_curves());
    let curves = search["curves"].as_array().unwrap();
    for (curve, name, m, status) in [
        (&curves[0], "jq255e", 18651, "found"),
        (&curves[curves.len() - 1], "jq255s", 3957, "verified"),
    ] {
        assert_covers(curve, &json!({ "name": name, "m": m, "status": status }), name);
        assert_covers(
            curve,
            &json!({ "p": published[name]["p"], "r": published[name]["r"] }),
            name,
        );
    }
    Sandbox::new().tove("params search double-odd").exits(0, "the other family was not searched");
}

#[test]
fn the_embedded_search_finds_bandersnatch_and_marks_what_it_could_not_factor() {
    let search = params("search embedded --effort 256");
    let curves = search["curves"].as_array().unwrap();
    // The paper's Table 2 has 38 rows and omits D = 187, which PARI/GP's qfbcornacchia also finds.
    let mut discriminants = found(&search, "D");
    discriminants.dedup();
    assert_eq!(
        discriminants,
        [3, 4, 8, 11, 19, 24, 51, 67, 88, 132, 136, 187, 228, 244, 264, 276, 292]
    );
    assert_eq!(curves.len(), 40);
    let best = curves.iter().max_by_key(|curve| curve["rho_bits"].as_u64()).unwrap();
    assert_eq!([&best["D"], &best["rho_bits"], &best["twist_rho_bits"]], [8, 126, 122]);
    assert_eq!((&best["name"], &best["r"]), (&json!("bandersnatch"), &params("bandersnatch")["r"]));
    let hard = curves.iter().find(|curve| curve["D"] == 67).unwrap();
    assert!(hard["unfactored"].is_string() && hard["rho_bits"].is_null());
    Sandbox::new().tove("params search embedded --field 0x100000001").exits(2, "not prime");
}
