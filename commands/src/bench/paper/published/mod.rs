//! What the papers report, with a file for each, and the words in which it is written down.

mod bandersnatch;
mod bls24_kzg;
mod double_odd;
mod exponentiation;
mod two_chains;

use super::comparison::{Claim, Comparison, Figure, Paper, Quantity};

/// The paper's authors and title, and its comparisons.
pub(super) fn of(paper: Paper, sizes: &[usize]) -> (&'static str, Vec<Comparison>) {
    let or = |default: &[usize]| if sizes.is_empty() { default.to_vec() } else { sizes.to_vec() };
    match paper {
        Paper::Bandersnatch => (
            "Masson, Sanso and Zhang, \"Bandersnatch\". AMD Ryzen 5900X, arkworks, variable time.",
            bandersnatch::comparisons(&or(&[2, 8, 32, 128, 256, 1 << 12])),
        ),
        Paper::DoubleOdd => (
            "Pornin, \"Double-odd Jacobi quartic\" and \"Double-odd elliptic curves\". Intel Coffee Lake.",
            double_odd::comparisons(),
        ),
        Paper::Exponentiation => (
            "Bos, Costello and Naehrig, \"Exponentiating in pairing groups\". Intel Core i7-3520M.",
            exponentiation::comparisons(),
        ),
        Paper::TwoChains => (
            "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic curves\". gnark.",
            two_chains::comparisons(&or(&[1 << 8, 1 << 12]), &or(&[1 << 6, 1 << 9])),
        ),
        Paper::Bls24Kzg => (
            "El Housni, \"Yet another curve, but THE curve for your KZG!\". AMD EPYC 7R32, 32 threads.",
            bls24_kzg::comparisons(&or(&[1 << 16])),
        ),
    }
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
        reason: None,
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
        weight: 1.0,
        published: None,
        ratio: None,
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

impl Comparison {
    fn because(self, reason: &'static str) -> Self {
        Self { reason: Some(reason), ..self }
    }
}

impl Figure {
    fn is(self, published: f64) -> Self {
        Self { published: Some(published), ..self }
    }

    fn ratio(self, ratio: f64) -> Self {
        Self { ratio: Some(ratio), ..self }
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
