//! Masson, Sanso and Zhang, "Bandersnatch".

use super::Claim::{Faster, NoGain, Slower};
use super::{Comparison, Figure, Quantity, counted, on, timed};

const CURVES: [&str; 2] = ["jubjub", "bandersnatch"];

pub(super) fn comparisons(sizes: &[usize]) -> Vec<Comparison> {
    [multiplication(), sums(sizes), circuits()].into_iter().flatten().collect()
}

fn multiplication() -> Vec<Comparison> {
    let mul = on("bandersnatch", "mul");
    let whole =
        [on("jubjub", "mul").is(75.0), mul.model("no-glv").is(78.0), mul.model("glv").is(44.0)];
    vec![timed("Tables 1 and 3: multiplication", "µs", whole).because(
        "The paper doubles and adds in variable time; ours use signed windows in constant time.",
    )]
}

fn sums(sizes: &[usize]) -> Vec<Comparison> {
    let (mul, msm) = (on("bandersnatch", "mul"), on("bandersnatch", "msm"));
    let faster_if = |condition| if condition { Faster } else { Slower };
    let pays = sizes.iter().map(|&size| {
        let together = msm.size(size).claimed(faster_if(size > 4));
        timed(
            "Section 4.2: an MSM pays from five terms on",
            "",
            [Figure { times: size, ..mul }, together],
        )
        .because(
            "Our single multiplications take constant time, and our MSM picks its method by size.",
        )
    });
    let splitting = sizes.iter().map(|&size| {
        let [whole, split] = ["no-glv", "glv"].map(|model| msm.model(model).size(size));
        let title = "Section 4.2: splitting the scalars of an MSM pays up to 128 terms";
        timed(title, "", [whole, split.claimed(faster_if(size <= 128))])
            .because("The MSM is ours, not arkworks'. The paper says that the threshold depends on the platform.")
    });
    let lead = sizes.iter().map(|&size| {
        let ours = msm.size(size).claimed(if size <= 128 { Faster } else { NoGain });
        let title = "Section 5: the lead over Jubjub lasts while the MSM is small";
        timed(title, "", [on("jubjub", "msm").size(size), ours]).because(
            "The paper does not say what is small; we take the 128 terms of its section 4.2.",
        )
    });
    pays.chain(splitting).chain(lead).collect()
}

fn circuits() -> Vec<Comparison> {
    const TITLE: &str = "Section 4.3: a multiplication as a circuit";
    let constraints = |model| on("bls12-381", "constraints").model(model);
    let proof = |model| on("bls12-381", "groth16-curve-mul").model(model);
    vec![
        counted(TITLE, Quantity::Constraints, CURVES.map(|model| constraints(model).is(3325.0)))
            .because("Our own circuit takes two bits at a time, where the paper's takes one."),
        timed("Proving that circuit with Groth16", "", CURVES.map(proof)),
    ]
}
