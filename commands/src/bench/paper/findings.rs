//! Our figures beside the published ones, and whether each claim holds here.

use serde::Serialize;

use super::comparison::{Claim, Comparison, Figure, Quantity};
use crate::bench::grid::{Format, Grid, cell};
use crate::bench::units::{duration, rounded, size_text};
use crate::frame::count;

/// A published ratio within this factor of 1 claims that the two are level.
const LEVEL_IN_PAPER: f64 = 1.05;
/// Ours agrees with that claim within this factor.
const LEVEL_HERE: f64 = 1.15;

#[derive(Serialize)]
pub(in crate::bench) struct Findings {
    source: &'static str,
    comparisons: Vec<Table>,
}

#[derive(Serialize)]
struct Table {
    title: String,
    published_unit: &'static str,
    measured_unit: &'static str,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    label: String,
    published: Option<f64>,
    measured: Option<f64>,
    published_ratio: Option<f64>,
    measured_ratio: Option<f64>,
    claim: Option<Claim>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Holds,
    /// In the same direction, but by less than half as much.
    Weaker,
    Fails,
}

impl Findings {
    pub(super) fn new(
        source: &'static str,
        comparisons: &[Comparison],
        measure: &dyn Fn(&Figure, Quantity) -> Option<f64>,
    ) -> Self {
        let table = |Comparison { title, quantity, figures }: &Comparison| {
            let ours: Vec<_> = figures.iter().map(|figure| measure(figure, *quantity)).collect();
            let rows = figures.iter().zip(&ours).enumerate().map(|(index, (figure, &measured))| {
                let ratio = |value: Option<f64>, first: Option<f64>| {
                    Some(rounded(value.filter(|_| index > 0)? / first?, 3))
                };
                let published_ratio = ratio(figure.published, figures[0].published);
                let (measured_ratio, claim) =
                    (ratio(measured, ours[0]), published_ratio.map(Claim::of).or(figure.claim));
                Row {
                    label: label(figure),
                    published: figure.published,
                    measured,
                    published_ratio,
                    measured_ratio,
                    claim,
                    verdict: claim
                        .zip(measured_ratio)
                        .map(|(claim, ours)| claim.judge(published_ratio, ours)),
                }
            });
            let (published_unit, measured_unit) = match *quantity {
                Quantity::Time(unit) => (unit, "ns"),
                Quantity::Products => ("products", "products"),
                Quantity::Constraints => ("constraints", "constraints"),
            };
            Table { title: title.clone(), published_unit, measured_unit, rows: rows.collect() }
        };
        Self { source, comparisons: comparisons.iter().map(table).collect() }
    }

    pub(in crate::bench) fn text(&self, format: Format) -> String {
        let mut parts =
            vec![format!("{}\nEach ratio is to the first row of its group.", self.source)];
        let (before, after) = if format == Format::Markdown { ("### ", "\n") } else { ("", "") };
        for tables in self.comparisons.chunk_by(|a, b| a.title == b.title) {
            let mut grid = Grid::new(["", "paper", "here", "paper's ratio", "ours", "claim"]);
            for (index, table) in tables.iter().enumerate() {
                if index > 0 {
                    grid.gap();
                }
                table.rows.iter().for_each(|row| grid.push(row.cells(table)));
            }
            parts.push(format!("{before}{}{after}\n{}", tables[0].title, grid.render(format)));
        }
        let rows = self.comparisons.iter().flat_map(|table| &table.rows);
        let verdicts: Vec<_> = rows.filter_map(|row| row.verdict).collect();
        let [holds, weaker, fails] = [Verdict::Holds, Verdict::Weaker, Verdict::Fails]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
        let claims = count(verdicts.len(), "claim");
        parts.push(format!(
            "{claims} here: {holds} confirmed, {weaker} weaker, {fails} not confirmed."
        ));
        parts.join("\n\n")
    }

    pub(in crate::bench) fn csv(&self) -> String {
        #[rustfmt::skip]
        let mut grid = Grid::new([
            "comparison", "label", "published", "published_unit", "measured", "measured_unit",
            "published_ratio", "measured_ratio", "verdict",
        ]);
        for table in &self.comparisons {
            for row in &table.rows {
                grid.push([
                    format!("\"{}\"", table.title),
                    row.label.clone(),
                    cell(row.published),
                    table.published_unit.into(),
                    cell(row.measured),
                    table.measured_unit.into(),
                    cell(row.published_ratio),
                    cell(row.measured_ratio),
                    cell(row.verdict.map(|verdict| format!("{verdict:?}").to_lowercase())),
                ]);
            }
        }
        grid.render(Format::Csv)
    }
}

impl Row {
    fn cells(&self, table: &Table) -> [String; 6] {
        let amount = |value: f64, unit| {
            if unit == "ns" { duration(value) } else { format!("{value} {unit}") }
        };
        let ratio =
            |ratio: Option<f64>| ratio.map(|ratio| format!("{ratio:.2}×")).unwrap_or_default();
        let verdict = self.claim.zip(self.verdict).map(|(claim, verdict)| {
            let verdict = match verdict {
                Verdict::Holds => "holds",
                Verdict::Weaker => "weaker here",
                Verdict::Fails => "DOES NOT HOLD here",
            };
            format!("{}: {verdict}", format!("{claim:?}").to_lowercase())
        });
        [
            self.label.clone(),
            self.published.map(|value| amount(value, table.published_unit)).unwrap_or_default(),
            self.measured.map_or("not measured".into(), |value| amount(value, table.measured_unit)),
            ratio(self.published_ratio),
            ratio(self.measured_ratio),
            verdict.unwrap_or_default(),
        ]
    }
}

fn label(&Figure { curve, op, model, size, times, also, .. }: &Figure) -> String {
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

impl Claim {
    fn of(ratio: f64) -> Self {
        match ratio {
            _ if ratio > LEVEL_IN_PAPER => Self::Slower,
            _ if ratio < 1.0 / LEVEL_IN_PAPER => Self::Faster,
            _ => Self::Level,
        }
    }

    fn judge(self, published: Option<f64>, ours: f64) -> Verdict {
        let agrees = match self {
            Self::Faster => ours < 1.0,
            Self::Level => ours.ln().abs() <= LEVEL_HERE.ln(),
            Self::Slower => ours > 1.0,
        };
        match published {
            _ if !agrees => Verdict::Fails,
            Some(theirs) if self != Self::Level && ours.ln() / theirs.ln() < 0.5 => Verdict::Weaker,
            _ => Verdict::Holds,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Claim, Verdict::*};

    #[test]
    fn a_claim_holds_in_direction_and_in_at_least_half_its_size() {
        let judge =
            |theirs, ours: [f64; 3]| ours.map(|ours| Claim::of(theirs).judge(Some(theirs), ours));
        assert_eq!(judge(0.58, [0.7, 0.9, 1.01]), [Holds, Weaker, Fails]);
        assert_eq!(judge(2.4, [3.0, 1.2, 0.99]), [Holds, Weaker, Fails]);
        assert_eq!(judge(1.04, [0.9, 1.2, 0.8]), [Holds, Fails, Fails]);
        assert_eq!(Claim::Faster.judge(None, 0.99), Holds);
    }
}
