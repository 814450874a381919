//! Masson, Sanso and Zhang, "Bandersnatch".

use super::Claim::{Faster, NoGain, Slower};
use super::{Comparison, Figure, Quantity, counted, on, timed};

pub(super) fn comparisons(sizes: &[usize]) -> Vec<Comparison> {
    [multiplication(), sums(sizes), circuits()].into_iter().flatten().collect()
}

fn multiplication() -> Vec<Comparison> {
    let mul = on("bandersnatch", "mul");
    let whole =
        [on("jubjub", "mul").is(75.0), mul.model("no-glv").is(78.0), mul.model("glv").is(44.0)];
    let steps = [("endomorphism", 2.4), ("decompose", 0.75), ("two-term-sum", 42.0)];
    let steps = steps.map(|(op, time)| on("bandersnatch", op).is(time));
    let models = [mul.model("no-glv"), mul.model("montgomery").claimed(Faster), mul.model("glv")];
    vec![
        timed("Tables 1 and 3: multiplication", "µs", whole).because(
            "The paper doubles and adds in variable time; ours use signed windows in constant time.",
        ),
        timed("Table 3: the steps of GLV", "µs", [whole[2]].into_iter().chain(steps)).because(
            "Our endomorphism is projective. Our sum takes constant time, and includes the images of P and 3P.",
        ),
        timed("Section 3.3: multiplying is faster in the Montgomery model", "", models).because(
            "The paper gives no time. We judge the x-only ladder against Edwards windows, both without GLV.",
        ),
    ]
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
    const MODELS: [&str; 4] = ["jubjub-paper", "bandersnatch-paper", "jubjub", "bandersnatch"];
    let each = |op| MODELS.map(|model| on("bls12-381", op).model(model));
    let [jubjub, bandersnatch, ours @ ..] = each("circuit-core");
    let cores = [jubjub.is(3325.0), bandersnatch.is(3325.0)].into_iter().chain(ours);
    vec![
        counted("Section 4.3: a multiplication as a circuit", Quantity::Constraints, cores).because(
            "The first two rows are the paper's double-and-add. Our own circuit takes two bits at a time.",
        ),
        counted("The whole circuit", Quantity::Constraints, each("constraints")).because(
            "A proof must also check that each bit is 0 or 1, and the product. The paper's count leaves these out.",
        ),
        timed("Proving the whole circuit with Groth16", "", each("groth16-curve-mul")),
    ]
}
