//! El Housni and Guillevic, "Families of SNARK-friendly 2-chains of elliptic curves".

use super::Claim::{Faster, Level, Slower};
use super::{Comparison, Figure, Quantity, across, counted, on, ranked, timed};

const INNER: [&str; 3] = ["bls12-377", "bls12-379", "bls24-315"];
const OUTER: [&str; 4] = ["bw6-761", "bw6-764", "bw6-633", "bw6-672"];
const COCKS_PINCH: [&str; 2] = ["cp8-632", "cp12-630"];
/// Like the paper's, this final exponentiation may give any fixed power of the pairing.
const UNCORRECTED: &str = "uncorrected";

pub(super) fn comparisons(terms: &[usize], rows: &[usize]) -> Vec<Comparison> {
    let parts = [tables(), figures(terms, rows), subgroups(), outer_families()];
    parts.into_iter().flatten().collect()
}

fn tables() -> Vec<Comparison> {
    const COUNTED: &str = "Table 8: products in the base field, counted as our code runs";
    const DIGITS: &str =
        "Our Algorithms 2 and 4 use signed digits in place of the paper's table of sums.";
    const SPLIT: &str =
        "The paper splits a scalar in two; we split it in four on BLS12 and in eight on BLS24.";
    let mut all = Vec::new();
    for (table, op, inner, outer) in [
        (13, "g1-mul", [77_606, 81_090, 65_825], [377_360, 390_647, 255_600, 300_929]),
        (13, "g2-mul", [261_607, 272_107, 622_044], [377_360, 390_647, 255_600, 300_929]),
        (
            14,
            "miller-loop",
            [377_191, 383_753, 435_958],
            [1_613_306, 1_548_546, 918_724, 1_073_268],
        ),
        (14, "final-exp", [422_157, 453_687, 993_500], [1_099_533, 1_057_174, 727_918, 977_436]),
        (
            14,
            "pairing",
            [799_348, 837_440, 1_429_458],
            [2_712_839, 2_605_720, 1_646_642, 2_050_704],
        ),
    ] {
        let (inner, outer) =
            (across(op, INNER, inner.map(f64::from)), across(op, OUTER, outer.map(f64::from)));
        for (place, figures) in [("inner", Vec::from_iter(inner)), ("outer", Vec::from_iter(outer))]
        {
            let reason = match (op, place) {
                ("g2-mul", "inner") => Some(SPLIT),
                _ => None,
            };
            let title = format!("Table {table}: {op} on the {place} curves");
            all.push(Comparison { reason, ..timed(title, "ns", figures) });
        }
    }
    let loops = |curve, ate, tate| {
        let figure = on(curve, "miller-loop");
        [figure.model("ate").is(ate), figure.model("tate").is(tate)]
    };
    for (curve, ate, tate) in
        [("bw6-633", 918_724.0, 809_503.0), ("bw6-672", 1_073_268.0, 973_630.0)]
    {
        all.push(
            timed("Table 14: ate against Tate", "ns", loops(curve, ate, tate)).because(DIGITS),
        );
    }
    let mut final_exponentiations = Vec::new();
    for (curve, ate, tate, last) in [
        ("bw6-761", 7555.0, 7729.0, 5195.0),
        ("bw6-764", 7389.0, 7540.0, 5033.0),
        ("bw6-633", 7285.0, 6813.0, 5027.0),
        ("bw6-672", 7285.0, 6813.0, 5501.0),
        ("cp8-632", 10_679.0, 12_489.0, 5835.0),
        ("cp12-630", 13_805.0, 15_780.0, 10_312.0),
    ] {
        all.push(counted(COUNTED, Quantity::Products, loops(curve, ate, tate)).because(DIGITS));
        final_exponentiations.push(on(curve, "final-exp").is(last));
    }
    let cocks_pinch = final_exponentiations.split_off(OUTER.len());
    all.push(counted(COUNTED, Quantity::Products, final_exponentiations)
        .because("The paper estimates from formulas. We count every product and square, and 25 for an inversion."));
    let both = cocks_pinch.into_iter().flat_map(|figure| [figure.model(UNCORRECTED), figure]);
    all.push(counted("Table 8: the final exponentiation on CP8 and CP12", Quantity::Products, both)
        .because("The paper gives no method. At its prices, any chain costs at least 6,648 on cp8-632 and 9,918 on cp12-630, in squares alone."));
    all
}

/// The paper plots these without numbers, so the claims are those of its text.
fn figures(terms: &[usize], rows: &[usize]) -> Vec<Comparison> {
    let (inner, outer) = (("bls12-377", &INNER[2..]), ("bw6-761", &OUTER[2..]));
    let mut all = Vec::new();
    for (figure, op, (first, others), claim, sizes) in [
        ("Figure 1a", "msm", inner, Faster, terms),
        ("Figure 1b", "g2-msm", inner, Slower, terms),
        ("Figure 2", "msm", outer, Faster, terms),
        ("Figure 3a", "groth16-setup", inner, Slower, rows),
        ("Figure 3b", "groth16-prove", inner, Slower, rows),
        ("Figure 4a", "plonk-setup", inner, Faster, rows),
        ("Figure 4b", "plonk-prove", inner, Faster, rows),
        ("Figures 5 and 6", "groth16-setup", outer, Faster, rows),
        ("Figures 5 and 6", "groth16-prove", outer, Faster, rows),
        ("Figures 5 and 6", "plonk-setup", outer, Faster, rows),
        ("Figures 5 and 6", "plonk-prove", outer, Faster, rows),
        ("Figure 7a", "groth16-verify", inner, Slower, &rows[..1]),
        ("Figure 7a", "groth16-verify", outer, Faster, &rows[..1]),
        ("Figure 7b", "plonk-verify", inner, Slower, &rows[..1]),
        ("Figure 7b", "plonk-verify", outer, Faster, &rows[..1]),
    ] {
        for &size in sizes {
            let figures = ranked(op, first, others, claim).map(|figure| figure.size(size));
            all.push(timed(format!("{figure}: {op}"), "", figures)
                .because("The paper's plot has no numbers and reaches larger sizes, so only the direction is judged."));
        }
    }
    all
}

/// Cofactor clearing and membership tests, each against the plain multiplication that it replaces.
fn subgroups() -> Vec<Comparison> {
    let mut all = Vec::new();
    for (title, ops, curves) in [
        ("Section 3.2: clearing the cofactor by x − 1", &["g1-clear"][..], &INNER[..]),
        ("Section 3.3: membership in GT", &["gt-member"], &INNER),
        (
            "Sections 4.1 and 4.2: membership on BW6",
            &["g1-member", "g2-member", "gt-member"],
            &OUTER,
        ),
        ("Section 4.2: clearing the cofactor on BW6", &["g1-clear", "g2-clear"], &OUTER),
    ] {
        let reason = if curves == INNER {
            "The paper gives the method and no times, so only the direction is judged."
        } else {
            "The paper gives no times. Our short vectors come from lattice reduction, not from its formulas."
        };
        for figure in ops.iter().flat_map(|op| curves.iter().map(|curve| on(curve, op))) {
            let figures = [figure.model("plain"), figure.model("endomorphism").claimed(Faster)];
            all.push(timed(title, "", figures).because(reason));
        }
    }
    all
}

/// Section 4.5 and the start of section 5: BW6 against the Cocks-Pinch curves.
fn outer_families() -> Vec<Comparison> {
    /// What the paper takes a product of 704 bits to cost, in products of 640.
    const WEIGHT: f64 = 1.25;
    // Its percentages follow from Table 8 only with the Tate loop on BW6-672.
    let bw6 = |op| Figure { weight: WEIGHT, ..on("bw6-672", op) };
    let uncorrected = |curve, op| on(curve, op).model(UNCORRECTED);
    let groups = [
        vec![
            bw6("miller-loop").model("tate"),
            on("cp8-632", "miller-loop").model("ate").ratio(1.25),
        ],
        vec![bw6("final-exp"), uncorrected("cp8-632", "final-exp").ratio(0.85)],
        vec![
            bw6("pairing").model("tate"),
            uncorrected("cp8-632", "pairing").ratio(1.07),
            uncorrected("cp12-630", "pairing").ratio(1.59),
        ],
    ];
    let mut all = Vec::new();
    for figures in groups.clone() {
        let title = "Section 4.5: BW6 against CP8 and CP12, counted";
        all.push(counted(title, Quantity::WeightedProducts, figures).because(
            "A product on bw6-672 counts as 1.25, as the paper assumes. Its ratios rest on Table 8's final exponentiations, which we do not reach.",
        ));
    }
    for figures in groups {
        all.push(timed("Section 4.5: BW6 against CP8 and CP12, timed", "", figures).because(
            "The paper did not implement CP8 or CP12. Its ratios rest on Table 8's final exponentiations, which we do not reach.",
        ));
    }
    let products = [on("cp8-632", "field-mul"), bw6("field-mul").ratio(WEIGHT)];
    all.push(timed("Section 4.5: the assumed cost of a product of 704 bits", "", products));
    for (op, claim) in [("g1-mul", Level), ("g2-mul", Slower), ("pairing", Slower)] {
        let figures = ranked(op, "bw6-633", &COCKS_PINCH, claim);
        all.push(timed("Section 5: the three families at about 630 bits", "", figures).because(
            "The paper expects these from the sizes of the fields, and does not time them.",
        ));
    }
    all
}
