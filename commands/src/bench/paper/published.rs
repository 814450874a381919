//! What the papers report.

use super::comparison::Claim::{self, Faster, Level, Slower};
use super::comparison::{Comparison, Figure, Paper, Quantity};

/// The paper's authors and title, and its comparisons.
pub(super) fn of(paper: Paper, sizes: &[usize]) -> (&'static str, Vec<Comparison>) {
    let or = |default: &[usize]| if sizes.is_empty() { default.to_vec() } else { sizes.to_vec() };
    match paper {
        Paper::Bandersnatch => (
            "Masson, Sanso and Zhang, \"Bandersnatch\". AMD Ryzen 5900X, arkworks, variable time.",
            bandersnatch(&or(&[2, 8, 32, 128, 256, 1 << 12])),
        ),
        Paper::DoubleOdd => (
            "Pornin, \"Double-odd Jacobi quartic\" and \"Double-odd elliptic curves\". Intel Coffee Lake.\n\
             The Ed25519 and X25519 measured here are the dalek crates'.",
            double_odd(),
        ),
        Paper::Exponentiation => (
            "Bos, Costello and Naehrig, \"Exponentiating in pairing groups\". Intel Core i7-3520M.",
            exponentiation(),
        ),
        Paper::TwoChains => (
            "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic curves\". gnark.",
            [
                two_chains_tables(),
                two_chains_figures(&or(&[1 << 8, 1 << 12]), &or(&[1 << 6, 1 << 9])),
            ]
            .into_iter()
            .flatten()
            .collect(),
        ),
        Paper::Bls24Kzg => (
            "El Housni, \"Yet another curve, but THE curve for your KZG!\". AMD EPYC 7R32, 32 threads.",
            bls24_kzg(&or(&[1 << 16])),
        ),
    }
}

fn bandersnatch(sizes: &[usize]) -> Vec<Comparison> {
    let (mul, msm) = (on("bandersnatch", "mul"), on("bandersnatch", "msm"));
    let curves = ["jubjub", "bandersnatch"];
    let mut all = vec![timed(
        "Tables 1 and 3: multiplication",
        "µs",
        [on("jubjub", "mul").is(75.0), mul.model("no-glv").is(78.0), mul.model("glv").is(44.0)],
    )];
    let faster_if = |condition| if condition { Faster } else { Slower };
    for &size in sizes {
        let together = msm.size(size).claimed(faster_if(size > 4));
        let title = "Section 4.2: an MSM pays from five terms on";
        all.push(timed(title, "", [Figure { times: size, ..mul }, together]));
    }
    for &size in sizes {
        let [whole, split] = ["no-glv", "glv"].map(|model| msm.model(model).size(size));
        let title = "Section 4.2: splitting the scalars of an MSM pays up to 128 terms";
        all.push(timed(title, "", [whole, split.claimed(faster_if(size <= 128))]));
    }
    for &size in sizes {
        let ours = msm.size(size).claimed(if size <= 128 { Faster } else { Level });
        let title = "Section 5: the lead over Jubjub lasts while the MSM is small";
        all.push(timed(title, "", [on("jubjub", "msm").size(size), ours]));
    }
    let constraints = curves.map(|curve| on("bls12-381", "constraints").model(curve).is(3325.0));
    all.push(counted(
        "Section 4.3: a multiplication as a circuit",
        Quantity::Constraints,
        constraints,
    ));
    let proofs = curves.map(|curve| on("bls12-381", "groth16-curve-mul").model(curve));
    all.push(timed("Proving that circuit with Groth16", "", proofs));
    all
}

fn double_odd() -> Vec<Comparison> {
    let curves = ["ed25519", "jq255e", "jq255s"];
    let mut all = Vec::new();
    for (op, cycles) in [
        ("decode", [9491.0, 9371.0, 9295.0]),
        ("encode", [7864.0, 7847.0, 7874.0]),
        ("mul", [107_730.0, 72_080.0, 107_875.0]),
        ("mulgen", [40_456.0, 43_570.0, 44_915.0]),
    ] {
        all.push(timed(format!("jq255: {op}"), "cycles", across(op, curves, cycles)));
    }
    all.push(timed("jq255: sign", "", ranked("sign", "ed25519", &curves[1..], Level)));
    all.push(timed("jq255: verify", "", ranked("verify", "ed25519", &curves[1..], Faster)));

    let exchange = across("ecdh", ["do255s", "do255e"], [141_992.0, 100_834.0]);
    all.push(timed("do255: key exchange", "cycles", exchange.chain([on("x25519", "ecdh")])));
    let verify = across("verify", ["do255s", "do255e"], [158_780.0, 110_226.0]);
    let verify = verify.chain([on("ed25519", "verify")]);
    let with_decoding = verify.map(|figure| Figure { also: Some("decode"), ..figure });
    all.push(timed("do255: verifying with an encoded key", "cycles", with_decoding));
    for curve in ["do255e", "do255s"] {
        let windows = on(curve, "ecdh");
        all.push(timed(
            "The x-only ladder",
            "",
            [windows, windows.model("ladder").claimed(Slower)],
        ));
    }
    all
}

fn exponentiation() -> Vec<Comparison> {
    const UNIT: &str = "Mcycles";
    let mut all = Vec::new();
    for (curve, cycles) in [
        ("bn254n", [7.0, 0.9, 1.8, 3.1]),
        ("bls12-635", [47.2, 4.4, 10.9, 17.5]),
        ("kss18-508", [63.3, 3.5, 9.8, 15.7]),
        ("bls24-629", [115.0, 5.2, 27.6, 47.1]),
    ] {
        let ops = ["pairing", "g1-mul", "g2-mul", "gt-exp"].into_iter().zip(cycles);
        all.push(timed(format!("Table 4: {curve}"), UNIT, ops.map(|(op, n)| on(curve, op).is(n))));
    }
    for (curve, op, model, before, after) in [
        ("bls12-635", "g1-mul", "hessian", 5.4, 4.4),
        ("kss18-508", "g2-mul", "hessian", 10.9, 9.8),
        ("bls24-629", "g1-mul", "hessian", 6.2, 5.2),
        ("bls24-629", "g2-mul", "edwards", 31.9, 27.6),
    ] {
        let figures =
            [on(curve, op).model("weierstrass").is(before), on(curve, op).model(model).is(after)];
        all.push(timed("The gain from another model", UNIT, figures));
    }
    for (figure, best) in
        [(on("bls12-635", "g1-mul"), "hessian"), (on("bls24-629", "g2-mul"), "edwards")]
    {
        let figures = [figure.model(best), figure.model("jacobi-quartic").claimed(Slower)];
        all.push(timed("Table 3: the Jacobi quartic is never the best model", "", figures));
    }
    all
}

const INNER: [&str; 3] = ["bls12-377", "bls12-379", "bls24-315"];
const OUTER: [&str; 4] = ["bw6-761", "bw6-764", "bw6-633", "bw6-672"];

fn two_chains_tables() -> Vec<Comparison> {
    const COUNTED: &str = "Table 8: products in the base field, counted as our code runs";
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
        all.push(timed(format!("Table {table}: {op} on the inner curves"), "ns", inner));
        all.push(timed(format!("Table {table}: {op} on the outer curves"), "ns", outer));
    }
    let loops = |curve, ate, tate| {
        let figure = on(curve, "miller-loop");
        [figure.model("ate").is(ate), figure.model("tate").is(tate)]
    };
    for (curve, ate, tate) in
        [("bw6-633", 918_724.0, 809_503.0), ("bw6-672", 1_073_268.0, 973_630.0)]
    {
        all.push(timed("Table 14: ate against Tate", "ns", loops(curve, ate, tate)));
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
        all.push(counted(COUNTED, Quantity::Products, loops(curve, ate, tate)));
        final_exponentiations.push(on(curve, "final-exp").is(last));
    }
    all.push(counted(COUNTED, Quantity::Products, final_exponentiations));
    all
}

/// The paper plots these without numbers, so the claims are those of its text.
fn two_chains_figures(terms: &[usize], rows: &[usize]) -> Vec<Comparison> {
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
            all.push(timed(format!("{figure}: {op}"), "", figures));
        }
    }
    all
}

fn bls24_kzg(sizes: &[usize]) -> Vec<Comparison> {
    let curves = ["bls12-381", "bls24-317"];
    let mut all = Vec::new();
    for &size in sizes {
        for (op, times) in [
            ("kzg-commit", [30_658_007.0, 23_818_500.0]),
            ("kzg-open", [32_785_660.0, 25_866_237.0]),
        ] {
            let figures = across(op, curves, times).map(|figure| figure.size(size));
            all.push(timed(format!("{op}, which the paper times at 2^16"), "ns", figures));
        }
    }
    all.push(timed("kzg-verify", "ns", across("kzg-verify", curves, [1_411_429.0, 3_379_792.0])));
    let batches = across("kzg-batch-verify", curves, [1_829_747.0, 3_783_824.0]);
    all.push(timed("kzg-batch-verify", "ns", batches.map(|figure| figure.size(10))));
    all
}

fn timed(
    title: impl Into<String>,
    unit: &'static str,
    figures: impl IntoIterator<Item = Figure>,
) -> Comparison {
    Comparison {
        title: title.into(),
        quantity: Quantity::Time(unit),
        figures: Vec::from_iter(figures),
    }
}

fn counted(
    title: &str,
    quantity: Quantity,
    figures: impl IntoIterator<Item = Figure>,
) -> Comparison {
    Comparison { quantity, ..timed(title, "", figures) }
}

fn on(curve: &'static str, op: &'static str) -> Figure {
    Figure {
        curve,
        op,
        model: None,
        size: None,
        times: 1,
        also: None,
        published: None,
        claim: None,
    }
}

/// One operation on several curves, each with its published figure.
fn across<const N: usize>(
    op: &'static str,
    curves: [&'static str; N],
    published: [f64; N],
) -> impl Iterator<Item = Figure> {
    curves.into_iter().zip(published).map(move |(curve, figure)| on(curve, op).is(figure))
}

/// One operation on a first curve, and on others of which the same is claimed.
fn ranked(
    op: &'static str,
    first: &'static str,
    others: &[&'static str],
    claim: Claim,
) -> impl Iterator<Item = Figure> {
    [on(first, op)].into_iter().chain(others.iter().map(move |curve| on(curve, op).claimed(claim)))
}

impl Figure {
    fn is(self, published: f64) -> Self {
        Self { published: Some(published), ..self }
    }

    fn claimed(self, claim: Claim) -> Self {
        Self { claim: Some(claim), ..self }
    }

    fn model(self, model: &'static str) -> Self {
        Self { model: Some(model), ..self }
    }

    fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }
}
