//! `tove bench`. No test depends on how fast anything is.

mod common;

use common::{Sandbox, as_people_save, read_testdata};
use serde_json::{Value, json};

fn bench(arguments: &str) -> String {
    format!("bench --time 0.001 --samples 2 {arguments}")
}

fn column<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    report["results"].as_array().unwrap().iter().map(|result| &result[field]).collect()
}

#[test]
fn with_no_selection_every_curve_gets_an_overview() {
    let sandbox = Sandbox::new();
    let text = sandbox.tove(&bench("")).ok().out();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let has = |op: &str, curve: &str| rows.iter().any(|row| row.starts_with(&[op, curve]));
    assert!(text.starts_with("tove ") && text.contains('█') && has("sign", "ed25519"), "{text}");
    for engine in tove_registry::engines() {
        let ops = if engine.pairing.is_some() { &["g1-mul", "pairing"][..] } else { &["mul"] };
        for op in ops.iter().chain(&["sign", "verify"]) {
            assert!(has(op, engine.name), "{op} on {}", engine.name);
        }
    }
    assert!(has("blob-commit", "bls12-381") && text.contains("MiB built in"), "{text}");
    assert!(!text.contains("msm") && !text.contains("groth16"), "{text}");
}

/// One sample has no spread. Samples of a single product are mostly the clock's jitter, and seldom calm.
#[test]
fn the_warning_and_the_plot_say_what_the_spreads_show() {
    let sandbox = Sandbox::new();
    for arguments in [
        "-c bls12-381 --op blob-commit --samples 1",
        "-c jq255e --op field-mul --samples 10000",
        "-c jq255e,bls12-381 --op field-mul --samples 10000 --backend portable",
    ] {
        let run = sandbox.tove(&format!("bench --time 0.001 --json --plot p.svg {arguments}")).ok();
        let report = run.json();
        let is_noisy = column(&report, "spread").iter().any(|s| s.as_f64().unwrap() > 0.1);
        assert_eq!(report["noisy"], is_noisy);
        assert_eq!(run.stderr.contains("warning: the samples vary widely"), is_noisy);
        assert_eq!(sandbox.text("p.svg").contains("was noisy"), is_noisy);
    }
}

#[test]
fn json_describes_the_machine_and_each_result() {
    let report = Sandbox::new().tove(&bench("-c JQ255E,ed25519 --op sign --json")).ok().json();
    assert_eq!(report["machine"]["version"], env!("CARGO_PKG_VERSION"));
    assert!(report["machine"]["cpu"].is_string() && report["machine"]["features"].is_array());
    assert_eq!(column(&report, "curve"), ["jq255e", "ed25519"]);
    assert_eq!(column(&report, "backend"), [&report["machine"]["backend"], &json!("dalek")]);
    for result in report["results"].as_array().unwrap() {
        let number = |field: &str| result[field].as_f64().unwrap();
        assert_eq!((&result["op"], &result["threads"]), (&json!("sign"), &json!(1)));
        assert!(result["size"].is_null() && number("samples") >= 2.0 && number("spread") >= 0.0);
        assert!(0.0 < number("min_ns") && number("min_ns") <= number("median_ns"));
        assert_eq!(result["cycles"].is_number(), cfg!(target_arch = "x86_64"));
    }
}

#[test]
fn every_listed_operation_of_a_small_and_a_pairing_curve_runs() {
    let (sandbox, curves) = (Sandbox::new(), "-c jq255e,bls12-381,ed25519,x25519");
    let listed = sandbox.tove(&format!("bench --list {curves} --json")).ok().json();
    let arguments = format!("{curves} --op all --model all --size 4 --json");
    let report = sandbox.tove(&bench(&arguments)).ok().json();
    let measured: Vec<_> =
        column(&report, "curve").into_iter().zip(column(&report, "op")).collect();
    for entry in listed["operations"].as_array().unwrap() {
        let runs = measured.iter().filter(|&&key| key == (&entry["curve"], &entry["op"])).count();
        assert_eq!(runs, entry["models"].as_array().unwrap().len().max(1), "{entry}");
    }
    let promised = "field-mul lane-mul decode encode mul mulgen keygen sign verify ecdh g1-mul g2-mul gt-exp \
        g1-member g2-member gt-member g1-clear g2-clear \
        miller-loop final-exp pairing msm g2-msm fft kzg-commit kzg-open kzg-verify kzg-batch-verify \
        blob-commit blob-proof blob-verify cell-proofs groth16-setup groth16-prove groth16-verify \
        plonk-setup plonk-prove plonk-verify";
    for op in promised.split_whitespace() {
        assert!(measured.iter().any(|(_, measured)| *measured == op), "{op}");
    }
}

#[test]
fn lists_and_ranges_multiply() {
    let arguments = "-c bls12-381 --op fft --size 2^2..2^4,64,8 --threads 1,2 --backend portable";
    let report = Sandbox::new().tove(&bench(&format!("{arguments} --json"))).ok().json();
    assert_eq!(column(&report, "size"), [4, 4, 8, 8, 16, 16, 64, 64]);
    assert_eq!(column(&report, "threads"), [1, 2, 1, 2, 1, 2, 1, 2]);
    assert_eq!(column(&report, "backend"), ["portable"; 8]);
    assert_eq!(report["results"][7]["precomputation"]["bytes"], 32 * 32);
}

#[test]
fn tables_csv_and_plots_have_a_row_for_each_result() {
    let sandbox = Sandbox::new();
    let lines = |format| {
        let arguments = format!("-c jq255e,ed25519 --op mul --plot bars.svg --format {format}");
        sandbox.tove(&bench(&arguments)).ok().out().lines().map(String::from).collect::<Vec<_>>()
    };
    let (table, markdown, csv) = (lines("table"), lines("markdown"), lines("csv"));
    assert!(table.len() == 5 && table[4].contains("dalek") && table.concat().contains('█'));
    assert!(
        markdown.len() == 6 && markdown[3].starts_with("|--") && markdown[4].contains("jq255e")
    );
    assert!(csv[0].starts_with("curve,op,model,size,threads,backend,median_ns,min_ns,spread"));
    assert_eq!(csv.iter().map(|line| line.split(',').count()).collect::<Vec<_>>(), [15; 3]);
    assert_eq!(sandbox.text("bars.svg").matches("<rect x=").count(), 2);

    sandbox.tove(&bench("-c jq255e,bls12-381 --op msm --size 2..8 --plot lines.svg")).ok();
    let plot = sandbox.text("lines.svg");
    assert_eq!((plot.matches("<polyline").count(), plot.matches("<circle").count()), (2, 6));
}

#[test]
fn compare_fails_only_on_a_slowdown_beyond_the_limit() {
    let sandbox = Sandbox::new();
    let old = String::from_utf8(read_testdata("bench/version-1.json")).unwrap();
    // The file says that signing took a picosecond, and verifying an hour.
    let compare = |op, flags| {
        sandbox.tove(&bench(&format!("-c jq255e --op {op} --compare old.json {flags}")))
    };
    for (form, bytes) in as_people_save(&old) {
        sandbox.write("old.json", bytes);
        assert!(compare("sign", "").ok().out().contains("slower"), "{form}");
    }
    assert!(compare("verify", "--fail-slower 0").ok().out().contains("faster"));
    compare("sign", "--fail-slower 1e30").ok();
    let failed = compare("sign,verify", "--fail-slower 10 --json");
    let report = failed.exits(1, "1 measurement slowed by more than 10%: sign on jq255e").json();
    assert_eq!(report["results"][0]["change"]["exceeds_noise"], true);
    compare("sign,ecdh", "").exits(0, "old.json lacks 1 measurement");
    compare("ecdh", "--fail-slower 10").exits(2, "old.json has none of these measurements");
    compare("sign", "--plot old.json").exits(2, "is an input");

    sandbox.write("old.json", old.replace("\"version\": 1", "\"version\": 2"));
    compare("sign", "").exits(2, "has version 2");
    sandbox.write("old.json", old.replace("0.001", "0"));
    compare("sign", "").exits(2, "result 1 has a time");
    sandbox.write("old.json", sandbox.tove(&bench("-c jq255e --op sign --json")).ok().out());
    assert!(compare("sign", "--json").ok().json()["results"][0]["change"]["percent"].is_number());
}

#[test]
fn a_paper_is_printed_beside_our_figures() {
    let sandbox = Sandbox::new();
    let report = sandbox.tove(&bench("--paper bandersnatch --size 8 --json")).ok().json();
    let comparisons = report["paper"]["comparisons"].as_array().unwrap();
    let [jubjub, _, glv] = &comparisons[0]["rows"].as_array().unwrap()[..] else { panic!() };
    assert_eq!((&glv["published"], &glv["published_ratio"]), (&json!(44.0), &json!(0.587)));
    let ratio = glv["measured"].as_f64().unwrap() / jubjub["measured"].as_f64().unwrap();
    assert!((glv["measured_ratio"].as_f64().unwrap() - ratio).abs() < 0.001);
    let splitting =
        comparisons.iter().find(|table| table["title"].to_string().contains("splitting"));
    let [whole, split] = &splitting.unwrap()["rows"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(whole["label"], "bandersnatch msm of 8 (no-glv)");
    assert_eq!([&split["label"], &split["claim"]], ["bandersnatch msm of 8 (glv)", "faster"]);
    let [ratio, noise] = ["measured_ratio", "noise"].map(|field| split[field].as_f64().unwrap());
    let verdicts = match ratio {
        _ if ratio.ln().abs() < noise.ln_1p() => ["within-noise", "weaker"],
        ..1.0 => ["agrees", "holds"],
        _ => ["reversed", "fails"],
    };
    assert_eq!([&split["judgement"], &split["verdict"]], verdicts);
    let column = |title: &str, field: &str| -> Value {
        let table = comparisons.iter().find(|table| table["title"].to_string().contains(title));
        table.unwrap()["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    };
    assert_eq!(column("as a circuit", "measured"), json!([3325.0, 3325.0, 2539.0, 2539.0]));
    assert_eq!(column("as a circuit", "judgement"), json!(["agrees", "agrees", null, null]));
    assert_eq!(column("The whole circuit", "measured"), json!([3583.0, 3583.0, 2794.0, 2794.0]));
    assert_eq!(column("steps of GLV", "published"), json!([44.0, 2.4, 0.75, 42.0]));
    assert_eq!(column("Montgomery", "claim"), json!([null, "faster", null]));
    let mut rows = comparisons.iter().flat_map(|table| table["rows"].as_array().unwrap());
    assert!(rows.all(|row| row["measured"].is_number()), "{report}");

    let text = sandbox.tove(&bench("--paper double-odd")).ok().out();
    assert!(text.contains("72080 cycles") && text.contains("claims here"), "{text}");
}

#[test]
fn a_papers_table_has_one_unit_and_says_where_the_method_differs() {
    let sandbox = Sandbox::new();
    for paper in ["double-odd", "bls24-kzg --size 16"] {
        let text = sandbox.tove(&bench(&format!("--paper {paper}"))).ok().out();
        let tables: Vec<_> = text.split("\n\n").filter(|part| part.contains("  paper  ")).collect();
        assert!(tables.len() >= 4, "{text}");
        for table in tables {
            let has = |unit: &&str| table.split_whitespace().any(|word| word == *unit);
            let units = ["ns", "µs", "ms", "s", "cycles"].into_iter().filter(has).count();
            // Only x86-64 gives us cycles.
            assert!(units <= 1 + usize::from(!cfg!(target_arch = "x86_64")), "{table}");
        }
        assert!(text.contains("\nNote: The paper"), "{text}");
    }
    let csv = sandbox.tove(&bench("--paper double-odd --format csv")).ok().out();
    assert!(csv.starts_with("comparison,label,published,") && csv.contains(",verdict,judgement,"));
}

#[test]
fn a_papers_lines_have_verdicts_and_one_sample_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.tove(&bench("--paper bandersnatch --size 2,8 --plot p.svg")).ok();
    // The whole paper, and each of the three panels of sums.
    assert_eq!(sandbox.text("p.svg").matches("claims here").count(), 4);
    let once = "bench --time 0.001 --samples 1 --paper bls24-kzg --size 2^10";
    sandbox.tove(once).exits(0, "one sample");
}

/// The value of an attribute in a line of SVG.
fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}='")).unwrap().1.split_once('\'').unwrap().0
}

#[test]
fn a_plot_keeps_each_curves_colour_and_one_notation_on_an_axis() {
    let sandbox = Sandbox::new();
    let arguments = "-c jq255e,bls12-381 --op sign,g2-msm,msm --size 2,512 --plot p.svg";
    sandbox.tove(&bench(arguments)).ok();
    let plot = sandbox.text("p.svg");
    let elements: Vec<_> = plot.lines().collect();
    let colours = |curve: &str| {
        let named =
            elements.windows(3).filter(|near| near[1].ends_with(&format!(">{curve}</text>")));
        // A bar follows its label, and a legend's line comes before its name.
        Vec::from_iter(named.map(|near| match near[2].starts_with("<rect") {
            true => attribute(near[2], "fill"),
            false => attribute(near[0], "stroke"),
        }))
    };
    let (small, large) = (colours("jq255e"), colours("bls12-381"));
    assert!(small == [small[0]; 2] && large == [large[0]; 3] && small[0] != large[0], "{plot}");
    assert!(plot.contains(">2^1<") && plot.contains(">2^9<"), "{plot}");
    for panel in plot.split("font-weight='bold'").skip(1) {
        let units = [" ns<", " µs<", " ms<", " s<"].into_iter().filter(|unit| panel.contains(unit));
        assert_eq!(units.count(), 1, "{panel}");
    }

    sandbox.tove(&bench("--paper double-odd --plot p.svg")).ok();
    let plot = sandbox.text("p.svg");
    assert!(plot.contains("Pornin") && plot.contains("paper: 72080 cycles, 0.67×"), "{plot}");
}

#[test]
fn the_pairing_papers_have_every_figure_measured() {
    for paper in ["exponentiation", "two-chains --size 8", "bls24-kzg --size 16"] {
        let report = Sandbox::new().tove(&bench(&format!("--paper {paper} --json"))).ok().json();
        let comparisons = report["paper"]["comparisons"].as_array().unwrap();
        let rows: Vec<&Value> =
            comparisons.iter().flat_map(|table| table["rows"].as_array().unwrap()).collect();
        assert!(rows.len() > 4, "{paper}");
        for row in rows {
            assert!(row["measured"].as_f64().is_some_and(|figure| figure > 0.0), "{paper}: {row}");
        }
    }
}

#[test]
fn the_exponentiation_paper_is_judged_on_its_own_method() {
    let report = Sandbox::new().tove(&bench("--paper exponentiation --json")).ok().json();
    let groups = |title: &'static str| {
        let tables = report["paper"]["comparisons"].as_array().unwrap().iter();
        let tables = tables.filter(move |table| table["title"].to_string().contains(title));
        Vec::from_iter(tables.map(|table| &table["rows"].as_array().unwrap()[..]))
    };
    let is_in = |row: &Value, model| row["label"].to_string().contains(&format!("({model})"));
    assert_eq!(groups("gain from another model").len(), 4);
    for rows in groups("gain from another model") {
        let [baseline, other, default] = rows else { panic!("{rows:?}") };
        assert!(is_in(baseline, "weierstrass-paper") && other["judgement"].is_string(), "{rows:?}");
        assert!(is_in(default, "weierstrass") && default["judgement"].is_null(), "{default}");
    }
    let claims: Value =
        groups("KSS18 against").iter().map(|rows| rows[1]["claim"].clone()).collect();
    assert_eq!(claims, json!(["slower", "faster", "faster", "faster", null, null]));

    // Converting each term, or another formula's cost, would be further off than this.
    let counts = groups("products in the base field").concat();
    let ratios = Vec::from_iter(counts.iter().filter_map(|row| row["count_ratio"].as_f64()));
    assert!(ratios.len() == 7 && ratios.iter().all(|x| (0.97..1.03).contains(x)), "{counts:?}");
}

/// Our loops and BW6 chains are the paper's but for details. The other hard parts are far longer,
/// and a fifth longer again with their correction.
#[test]
fn counted_products_are_near_table_8() {
    let report = Sandbox::new().tove(&bench("--paper two-chains --size 4 --json")).ok().json();
    let tables = report["paper"]["comparisons"].as_array().unwrap().iter();
    let tables = tables.filter(|table| table["measured_unit"] == "products");
    let rows: Vec<_> = tables.flat_map(|table| table["rows"].as_array().unwrap()).collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let label = row["label"].as_str().unwrap();
        if tove_registry::engines().any(|engine| label.starts_with(engine.name)) {
            let ratio = row["measured"].as_f64().unwrap() / row["published"].as_f64().unwrap();
            let expected = match label.split_once(' ').unwrap() {
                ("cp8-632" | "cp12-630", "final-exp (uncorrected)") => 2.3..2.5,
                ("cp8-632" | "cp12-630", "final-exp") => 2.8..3.0,
                _ => 0.7..1.3,
            };
            assert!(expected.contains(&ratio), "{row}");
        }
    }
}

#[test]
fn the_double_odd_formulas_are_counted_beside_the_papers_costs() {
    let report = Sandbox::new().tove(&bench("--paper double-odd --json")).ok().json();
    let tables = report["paper"]["comparisons"].as_array().unwrap().iter();
    let tables = tables.filter(|table| table["measured_unit"] == "products");
    let mut exact = 0;
    for row in tables.flat_map(|table| table["rows"].as_array().unwrap()) {
        let label = row["label"].as_str().unwrap();
        if tove_registry::NAMES.iter().any(|name| label.starts_with(name)) {
            assert_eq!(row["judgement"], "agrees", "{row}");
            if !label.ends_with("(eu)") {
                assert_eq!(row["measured"], row["published"], "{row}");
                exact += 1;
            }
        }
    }
    let built = ["jq255e", "jq255s"].into_iter().filter_map(tove_registry::engine);
    assert_eq!(exact, 6 * built.count());
}

#[test]
fn mistakes_are_named() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("--op pairng", "did you mean pairing?"),
        ("-c jq255", "did you mean jq255"),
        ("-c jq255e --op pairing", "there is no pairing on jq255e"),
        ("-c jq255e,bls12-381 --op pairing", "jq255e has none of these operations"),
        ("-c bls12-381 --model ladder", "none of these operations has the model ladder"),
        ("--op sign --size 8", "none of these operations has a size"),
        ("--op msm --size 0", "from 1 to 2^24"),
        ("--op msm --size 16777217", "from 1 to 2^24"),
        ("--op msm --size 8..4", "ends before it starts"),
        ("-c bls12-381 --op fft --size 3", "must be a power of two"),
        ("-c bls12-381 --op plonk-prove --size 2^23", "the limit is 2^22"),
        ("--backend quantum", "there is no backend"),
        ("--fail-slower 5", "--compare"),
        ("--json --format csv", "different forms"),
        ("--paper double-odd --size 8", "nothing in this paper has a size"),
        ("--paper double-odd --threads 1,2", "one number of threads"),
        ("--plot -", "needs a file"),
        ("--plot bars.PNG", "only SVG"),
    ] {
        assert_eq!(sandbox.tove(&bench(arguments)).exits(2, words).out(), "", "{arguments}");
    }
    let partly = sandbox.tove(&bench("-c bls12-381 --op fft --size 3,4 --json"));
    assert_eq!(column(&partly.exits(2, "size 3").json(), "size"), [4]);
    sandbox.tove("completions bash --threads 1,2").exits(2, "takes one value");
}
