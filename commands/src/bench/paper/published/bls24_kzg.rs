//! El Housni, "Yet another curve, but THE curve for your KZG!".

use super::{Comparison, across, timed};

const THREADS: &str = "The paper runs on 32 threads; we run on one unless --threads is given. Neither side has tables.";
const LINES: &str =
    "Our verifier pairs with two fixed points of G2, whose lines are computed in advance.";

pub(super) fn comparisons(sizes: &[usize]) -> Vec<Comparison> {
    let curves = ["bls12-381", "bls24-317"];
    let mut all = Vec::new();
    for &size in sizes {
        for (op, times) in [
            ("kzg-commit", [30_658_007.0, 23_818_500.0]),
            ("kzg-open", [32_785_660.0, 25_866_237.0]),
        ] {
            let figures =
                across(op, curves, times).map(|figure| figure.model("no-table").size(size));
            all.push(
                timed(format!("{op}, which the paper times at 2^16"), "ns", figures)
                    .because(THREADS),
            );
        }
    }
    all.push(
        timed("kzg-verify", "ns", across("kzg-verify", curves, [1_411_429.0, 3_379_792.0]))
            .because(LINES),
    );
    let batches = across("kzg-batch-verify", curves, [1_829_747.0, 3_783_824.0]);
    all.push(timed("kzg-batch-verify", "ns", batches.map(|figure| figure.size(10))).because(LINES));
    all
}
