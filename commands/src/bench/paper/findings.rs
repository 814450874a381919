//! Our figures beside the published ones, with a verdict on each claim.

use serde::Serialize;

use super::comparison::{Claim, Comparison, Figure, Quantity};
use super::verdict::Verdict;
use crate::bench::compare::LEAST_NOISE;
use crate::bench::units::{rounded, size_text};

#[derive(Serialize)]
pub(in crate::bench) struct Findings {
    pub(super) source: &'static str,
    #[serde(rename = "comparisons")]
    pub(super) groups: Vec<Group>,
}

/// The rows of one comparison.
#[derive(Serialize)]
pub(super) struct Group {
    pub title: String,
    pub published_unit: &'static str,
    pub measured_unit: &'static str,
    pub reason: Option<&'static str>,
    pub rows: Vec<Row>,
    #[serde(skip)]
    pub quantity: Quantity,
}

#[derive(Serialize)]
pub(super) struct Row {
    pub label: String,
    pub published: Option<f64>,
    pub measured: Option<f64>,
    pub measured_cycles: Option<f64>,
    pub published_ratio: Option<f64>,
    pub measured_ratio: Option<f64>,
    /// For a count: ours divided by the paper's.
    pub count_ratio: Option<f64>,
    /// The fraction by which `measured_ratio` may be off.
    pub noise: Option<f64>,
    pub claim: Option<Claim>,
    #[serde(rename = "verdict")]
    pub coarse_verdict: Option<&'static str>,
    #[serde(rename = "judgement")]
    pub verdict: Option<Verdict>,
    #[serde(skip)]
    pub figure: Figure,
}

/// A time in nanoseconds, or a count.
#[derive(Clone, Copy)]
pub(super) struct Measured {
    pub value: f64,
    pub cycles: Option<f64>,
    pub spread: f64,
}

impl Measured {
    pub(super) fn exactly(value: f64) -> Self {
        Self { value, cycles: None, spread: 0.0 }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let value = self.value + other.value;
        let spread = (self.spread * self.value + other.spread * other.value) / value;
        Self { value, cycles: self.cycles.zip(other.cycles).map(|(a, b)| a + b), spread }
    }
}

impl Findings {
    pub(super) fn new(
        source: &'static str,
        comparisons: &[Comparison],
        measure: &dyn Fn(&Figure, Quantity) -> Option<Measured>,
    ) -> Self {
        let group = |&Comparison { ref title, quantity, ref figures, reason }: &Comparison| {
            let pairs: Vec<_> = figures.iter().map(|f| (*f, measure(f, quantity))).collect();
            let rows = pairs
                .iter()
                .enumerate()
                .map(|(index, &pair)| Row::new(quantity, pair, (index > 0).then_some(pairs[0])));
            let (published_unit, measured_unit) = match quantity {
                Quantity::Time(unit) => (unit, "ns"),
                Quantity::Products => ("products", "products"),
                Quantity::WeightedProducts => ("weighted products", "weighted products"),
                Quantity::Constraints => ("constraints", "constraints"),
            };
            let (title, rows) = (title.clone(), rows.collect());
            Group { title, published_unit, measured_unit, reason, rows, quantity }
        };
        Self { source, groups: comparisons.iter().map(group).collect() }
    }
}

impl Row {
    /// `first` is the row that heads the comparison, unless this one does.
    fn new(
        quantity: Quantity,
        (figure, ours): (Figure, Option<Measured>),
        first: Option<(Figure, Option<Measured>)>,
    ) -> Self {
        let ratio = |value: Option<f64>, base: Option<f64>| {
            let ratio = value? / base?;
            Some(rounded(ratio, if ratio < 0.01 { 6 } else { 3 }))
        };
        let (measured, base) = (ours.map(|ours| ours.value), first.and_then(|(_, base)| base));
        let published_ratio =
            ratio(figure.published, first.and_then(|(first, _)| first.published)).or(figure.ratio);
        let measured_ratio = ratio(measured, base.map(|base| base.value));
        let count_ratio = ratio(measured, figure.published).filter(|_| quantity.is_absolute());
        let noise = ours.zip(base).filter(|_| matches!(quantity, Quantity::Time(_)));
        let noise =
            noise.map(|(ours, base)| rounded(ours.spread + base.spread, 4).max(LEAST_NOISE));
        let claim = first.and(figure.claim).or(published_ratio.map(Claim::of));
        let verdict = if quantity.is_absolute() {
            count_ratio.map(Verdict::of_count)
        } else {
            let judge = |(claim, ours): (Claim, _)| {
                claim.judge(published_ratio, ours, noise.unwrap_or(0.0))
            };
            claim.zip(measured_ratio).map(judge)
        };
        Self {
            label: figure.label(),
            published: figure.published,
            measured,
            measured_cycles: ours.and_then(|ours| ours.cycles),
            published_ratio,
            measured_ratio,
            count_ratio,
            noise,
            claim,
            coarse_verdict: verdict.map(Verdict::coarse),
            verdict,
            figure,
        }
    }

    /// The verdict, after the claim that it is about.
    pub(super) fn remark(&self) -> String {
        match (self.verdict, self.claim.filter(|_| self.count_ratio.is_none())) {
            (Some(verdict), Some(claim)) => format!("{}: {}", claim.words(), verdict.words()),
            (verdict, _) => verdict.map_or("", Verdict::words).into(),
        }
    }
}

impl Figure {
    pub(super) fn label(&self) -> String {
        let Self { curve, op, model, size, times, also, .. } = *self;
        let words = [
            Some(curve.into()),
            (times > 1).then(|| format!("{times} ×")),
            Some(op.into()),
            also.map(|op| format!("+ {op}")),
            size.map(|size| format!("of {}", size_text(size))),
            model.map(|model| format!("({model})")),
        ];
        words.into_iter().flatten().collect::<Vec<String>>().join(" ")
    }
}
