//! Bos, Costello and Naehrig, "Exponentiating in pairing groups".

use super::Claim::Slower;
use super::{Comparison, on, timed};

pub(super) fn comparisons() -> Vec<Comparison> {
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
