//! Pornin, "Double-odd Jacobi quartic" and "Double-odd elliptic curves".

use super::Claim::{Faster, Level, Slower};
use super::{Comparison, Figure, Quantity, across, counted, on, ranked, timed};

const DALEK: &str =
    "The paper's Ed25519 is that of its own library, crrl; ours is the dalek crates'.";
const TABLES: &str = "Our Ed25519 is dalek's, and our tables of the generator are far larger than the paper's 6 KiB.";

pub(super) fn comparisons() -> Vec<Comparison> {
    [jq255(), do255(), coordinates()].into_iter().flatten().collect()
}

fn jq255() -> Vec<Comparison> {
    let curves = ["ed25519", "jq255e", "jq255s"];
    let mut all = Vec::new();
    for (op, cycles) in [
        ("decode", [9491.0, 9371.0, 9295.0]),
        ("encode", [7864.0, 7847.0, 7874.0]),
        ("mul", [107_730.0, 72_080.0, 107_875.0]),
    ] {
        all.push(
            timed(format!("jq255: {op}"), "cycles", across(op, curves, cycles)).because(DALEK),
        );
    }
    // The text calls these "on par", though the figures are a tenth apart.
    let mulgen = across("mulgen", curves, [40_456.0, 43_570.0, 44_915.0]);
    let mulgen = mulgen.map(|figure| figure.claimed(Level));
    all.push(timed("jq255: mulgen", "cycles", mulgen).because(TABLES));
    for (op, claim) in [("sign", Level), ("verify", Faster)] {
        let figures = ranked(op, "ed25519", &curves[1..], claim);
        all.push(timed(format!("jq255: {op}"), "", figures).because(TABLES));
    }
    all
}

fn do255() -> Vec<Comparison> {
    const BESIDE: &str = "The last row is dalek's. It is there for scale, and is not judged.";
    let exchange = across("ecdh", ["do255s", "do255e"], [141_992.0, 100_834.0]);
    let exchange = exchange.chain([on("x25519", "ecdh")]);
    let verify = across("verify", ["do255s", "do255e"], [158_780.0, 110_226.0]);
    let verify = verify.chain([on("ed25519", "verify")]);
    let with_decoding = verify.map(|figure| Figure { also: Some("decode"), ..figure });
    let mut all = vec![
        timed("do255: key exchange", "cycles", exchange).because(BESIDE),
        timed("do255: verifying with an encoded key", "cycles", with_decoding).because(BESIDE),
    ];
    for curve in ["do255e", "do255s"] {
        let windows = on(curve, "ecdh");
        let figures = [windows, windows.model("ladder").claimed(Slower)];
        all.push(timed("The x-only ladder", "", figures).because(
            "The paper gives no time, only 8M + 2S for each bit, which is more than windows take.",
        ));
    }
    all
}

fn coordinates() -> Vec<Comparison> {
    const RUN: &str = "In (e, u), our one doubling has one more product, and a run also does the last three of the addition before it.";
    const MODELS: [&str; 3] = ["xw", "xu", "eu"];
    let mut all = Vec::new();
    // Each is M + S, in the order of the models.
    for (curve, op, products) in [
        ("jq255e", "add", [8 + 6, 10, 8 + 3]),
        ("jq255e", "double", [1 + 6, 3 + 6, 1 + 6]),
        ("jq255e", "double-5", [5 + 26, 8 + 25, 5 + 26]),
        ("jq255s", "add", [8 + 6, 10, 8 + 3]),
        ("jq255s", "double", [2 + 4, 3 + 6, 1 + 6]),
        ("jq255s", "double-5", [10 + 20, 12 + 22, 9 + 22]),
    ] {
        let figure = |(model, count): (_, i32)| on(curve, op).model(model).is(count.into());
        let figures = MODELS.into_iter().zip(products).map(figure);
        all.push(counted("The cost of the formulas", Quantity::Products, figures).because(RUN));
    }
    for curve in ["jq255e", "jq255s"] {
        let mul = |model| on(curve, "mul").model(model);
        let figures = [mul("xu"), mul("xw"), mul("no-glv").claimed(Faster)];
        all.push(timed("Multiplication in each system of coordinates", "", figures).because(
            "The paper gives no time, and calls the (e, u) formulas of no-glv faster. All rows use the same windows.",
        ));
    }
    all
}
