//! Bos, Costello and Naehrig, "Exponentiating in pairing groups".

use super::Claim::Slower;
use super::{Comparison, Figure, Quantity, counted, on, timed};

const UNIT: &str = "Mcycles";
const BASELINE: &str = "weierstrass-paper";
const OPS: [&str; 4] = ["pairing", "g1-mul", "g2-mul", "gt-exp"];

/// Table 4: a curve, its best models for G1 and G2, and the cost of each of [`OPS`].
type Costs = (&'static str, [&'static str; 2], [f64; 4]);
const BN: Costs = ("bn254n", [BASELINE; 2], [7.0, 0.9, 1.8, 3.1]);
const BLS12: Costs = ("bls12-635", ["hessian", BASELINE], [47.2, 4.4, 10.9, 17.5]);
const KSS18: Costs = ("kss18-508", [BASELINE, "hessian"], [63.3, 3.5, 9.8, 15.7]);
const BLS24: Costs = ("bls24-629", ["hessian", "edwards"], [115.0, 5.2, 27.6, 47.1]);

pub(super) fn comparisons() -> Vec<Comparison> {
    [table_4(), gains(), quartics(), kss18_against_bls12(), counts()]
        .into_iter()
        .flatten()
        .collect()
}

fn figures((curve, [g1, g2], cycles): Costs) -> [Figure; 4] {
    let models = [None, Some(g1), Some(g2), None];
    [0, 1, 2, 3].map(|i| Figure { model: models[i], ..on(curve, OPS[i]).is(cycles[i]) })
}

/// The same operation by our default method, of which the paper says nothing.
fn ours(figure: Figure) -> Figure {
    on(figure.curve, figure.op).model("weierstrass")
}

fn table_4() -> Vec<Comparison> {
    let table = |costs: Costs| {
        let all @ [_, g1, g2, _] = figures(costs);
        timed(format!("Table 4: {}", costs.0), UNIT, all.into_iter().chain([g1, g2].map(ours))).because(
            "Rows 2 and 3 use the paper's method. The rest use ours, and only they gain from avx512.",
        )
    };
    [BN, BLS12, KSS18, BLS24].map(table).into()
}

fn gains() -> Vec<Comparison> {
    let gain = |(costs, op, before): (Costs, usize, f64)| {
        let best = figures(costs)[op];
        let figures = [best.model(BASELINE).is(before), best, ours(best)];
        timed("Section 6: the gain from another model", UNIT, figures).because(
            "The claim is judged on the paper's method. (weierstrass) is our default, with mixed additions throughout.",
        )
    };
    [(BLS12, 1, 5.4), (KSS18, 2, 10.9), (BLS24, 1, 6.2), (BLS24, 2, 31.9)].map(gain).into()
}

fn quartics() -> Vec<Comparison> {
    let mut all = Vec::new();
    for best in [figures(BLS12)[1], figures(BLS24)[2]] {
        let best = Figure { published: None, ..best };
        for rival in [best, best.model(BASELINE)] {
            let figures = [rival, best.model("jacobi-quartic").claimed(Slower)];
            all.push(timed("Section 6: the Jacobi quartic beats no other model", "", figures).because(
                "The paper's quartic on bls12-635 has a = −1/2, which saves some work. Ours has a general a.",
            ));
        }
    }
    all
}

fn kss18_against_bls12() -> Vec<Comparison> {
    let pairs = || figures(BLS12).into_iter().zip(figures(KSS18)).map(<[Figure; 2]>::from);
    let defaults = pairs().filter(|pair| pair[0].model.is_some()).map(|pair| pair.map(ours));
    let compare = |pair| {
        timed("Section 6: KSS18 against BLS12", UNIT, pair).because(
            "G1 and G2 are judged in the paper's best models. pairing, gt-exp and (weierstrass) use our methods.",
        )
    };
    pairs().chain(defaults).map(compare).collect()
}

/// The products in G1, which show on any machine that the method is the paper's.
fn counts() -> Vec<Comparison> {
    // Table 1: DBL, ADD, MIX and AFF. A converted point is not affine, so it takes ADD.
    let weierstrass = (BASELINE, [7, 16, 11, 6]);
    let (hessian, quartic) = (("hessian", [7, 12, 12, 12]), ("jacobi-quartic", [9, 13, 13, 13]));
    // Algorithms 1 and 2: how many of each make the table.
    let (narrow, wide) = ((2, [1, 0, 6, 1]), (3, [1, 2, 29, 0]));
    let mut all = Vec::new();
    for (curve, bits, (width, table), models) in [
        (BN.0, 128u32, narrow, &[weierstrass][..]),
        (BLS12.0, 212, wide, &[weierstrass, hessian, quartic]),
        (KSS18.0, 192, wide, &[weierstrass]),
        (BLS24.0, 252, wide, &[weierstrass, hessian]),
    ] {
        let figures = models.iter().map(|&(model, costs): &(_, [u32; 4])| {
            let table: u32 = table.iter().zip(costs).map(|(count, cost)| count * cost).sum();
            let steps = bits / width * (width * costs[0] + costs[1]);
            on(curve, "g1-mul").model(model).is(f64::from(table + steps))
        });
        let figures = figures.chain([ours(on(curve, "g1-mul"))]);
        all.push(counted("Tables 1 and 3: products in the base field, for G1", Quantity::Products, figures).because(
            "The paper prints no totals. These follow from its formulas' costs, its windows and its Algorithms 1 and 2.",
        ));
    }
    all
}
