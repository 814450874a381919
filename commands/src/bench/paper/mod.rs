//! `--paper`: a paper's comparisons, measured again.
//!
//! Machines differ, so what is judged is each figure's ratio to the first of its comparison.

mod findings;
mod published;

use tove_registry::Tally;

pub(super) use findings::Findings;

use super::plan::{self, Case, Entry, Setting};
use super::record::Record;
use crate::frame::{Error, Result};

/// The products that El Housni and Guillevic's Table 5 charges for an inversion.
const INVERSION: usize = 25;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Paper {
    /// Multiplication with and without GLV against Jubjub, MSM, and the circuit
    Bandersnatch,
    /// The jq255 and do255 groups against Ed25519, and the ladder
    DoubleOdd,
    /// Exponentiation in the pairing groups, and the gain from each curve model
    Exponentiation,
    /// Inner and outer curves: groups, pairings, MSM, Groth16 and PlonK
    TwoChains,
    /// KZG on bls24-317 against bls12-381
    Bls24Kzg,
}

/// Figures that are compared with the first of them.
struct Comparison {
    title: String,
    quantity: Quantity,
    figures: Vec<Figure>,
}

#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    /// With the unit of the published figures.
    Time(&'static str),
    /// Products and squares in the prime field, counted while the operation runs once.
    Products,
    Constraints,
}

/// Something to measure, and what the paper says of it.
#[derive(Clone, Copy)]
struct Figure {
    curve: &'static str,
    op: &'static str,
    /// `None` for the default.
    model: Option<&'static str>,
    size: Option<usize>,
    /// The figure is for this many runs of `op`, and one of `also`.
    times: usize,
    also: Option<&'static str>,
    published: Option<f64>,
    /// For a figure that the paper plots or describes without a number.
    claim: Option<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Claim {
    Faster,
    Level,
    Slower,
}

/// A paper's comparisons, and how they are run.
pub(super) struct Study {
    source: &'static str,
    comparisons: Vec<Comparison>,
    setting: Setting,
}

impl Study {
    /// `sizes` replaces the sizes of the comparisons that have one.
    pub(super) fn new(paper: Paper, sizes: &[usize], settings: &[Setting]) -> Result<Self> {
        let &[setting] = settings else {
            return Err(Error::invalid("--paper takes one backend and one number of threads"));
        };
        let (source, comparisons) = published::of(paper, sizes);
        let study = Self { source, comparisons, setting };
        if !sizes.is_empty() && study.timed().all(|figure| figure.size.is_none()) {
            return Err(Error::invalid("--size is given, but nothing in this paper has a size"));
        }
        Ok(study)
    }

    pub(super) fn cases(&self) -> Result<Vec<Case>> {
        let entries = plan::entries();
        let parts = plan::distinct(self.timed().flat_map(Figure::parts).map(|(part, _)| part));
        let mut cases: Vec<Case> = Vec::new();
        for part in parts {
            let Some(&entry) = part.find(&entries) else { continue };
            let key = |case: &Case| (case.entry.curve, case.entry.offer, case.size);
            let case = Case { entry, size: part.size, setting: self.setting };
            if !cases.iter().any(|known| key(known) == key(&case)) {
                cases.push(case);
            }
        }
        if cases.is_empty() {
            return Err(Error::invalid("this tove was built without the paper's curves"));
        }
        Ok(cases)
    }

    pub(super) fn findings(&self, results: &[Record]) -> Findings {
        let entries = plan::entries();
        let time = |(part, times): (Part, usize)| {
            let model = part.find(&entries)?.offer.model;
            let key = (part.curve, part.op, model, part.size);
            let record = results.iter().find(|r| (r.curve, r.op, r.model, r.size) == key)?;
            Some(record.median_ns * times as f64)
        };
        Findings::new(self.source, &self.comparisons, &|figure, quantity| match quantity {
            Quantity::Time(_) => figure.parts().map(time).sum(),
            Quantity::Products => figure.parts().map(|(part, _)| part.products(&entries)).sum(),
            Quantity::Constraints => figure.constraints(),
        })
    }

    fn timed(&self) -> impl Iterator<Item = &Figure> {
        let is_timed = |each: &&Comparison| matches!(each.quantity, Quantity::Time(_));
        self.comparisons.iter().filter(is_timed).flat_map(|each| &each.figures)
    }
}

/// One measurement that a figure needs.
#[derive(Clone, Copy, PartialEq)]
struct Part {
    curve: &'static str,
    op: &'static str,
    model: Option<&'static str>,
    size: Option<usize>,
}

impl Part {
    fn find<'a>(&self, entries: &'a [Entry]) -> Option<&'a Entry> {
        entries.iter().find(|Entry { curve, offer, is_default, .. }| {
            (self.curve, self.op) == (curve, offer.op)
                && if self.model.is_none() { *is_default } else { self.model == offer.model }
        })
    }

    fn products(&self, entries: &[Entry]) -> Option<f64> {
        let entry = self.find(entries)?;
        let mut workload = entry.source.prepare(entry.offer, 0).ok()?;
        let tally = Tally::of(&mut || workload.run(1));
        Some((tally.products + INVERSION * tally.inversions) as f64)
    }
}

impl Figure {
    /// Its measurements, and how often each counts.
    fn parts(&self) -> impl Iterator<Item = (Part, usize)> {
        let main = Part { curve: self.curve, op: self.op, model: self.model, size: self.size };
        [(main, self.times)].into_iter().chain(self.also.map(|op| (Part { op, ..main }, 1)))
    }

    fn constraints(&self) -> Option<f64> {
        let engine = tove_registry::engine(self.curve)?;
        let count =
            engine.workloads.iter().find_map(|workloads| workloads.constraints(self.model?));
        count.map(|count| count as f64)
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn every_figure_on_a_built_curve_can_be_measured() {
        let entries = plan::entries();
        for &paper in Paper::value_variants() {
            for Comparison { title, quantity, figures } in published::of(paper, &[]).1 {
                for figure in figures.iter().filter(|f| entries.iter().any(|e| e.curve == f.curve))
                {
                    let is_offered = |(part, _): (Part, _)| {
                        let entry = part.find(&entries);
                        entry.is_some_and(|e| e.offer.default_size.is_some() == part.size.is_some())
                    };
                    let exists = if quantity == Quantity::Constraints {
                        figure.constraints().is_some()
                    } else {
                        figure.parts().all(is_offered)
                    };
                    assert!(exists, "{title}: {} {} {:?}", figure.curve, figure.op, figure.model);
                }
            }
        }
    }
}
