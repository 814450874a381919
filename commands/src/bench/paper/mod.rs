//! `--paper`: a paper's comparisons, measured again.
//!
//! Machines differ, so times are not compared directly. Each figure is divided by the first of its
//! comparison, and that ratio is compared with the paper's. Counts are the same on every machine, and
//! are compared as they are.

mod comparison;
mod drawing;
mod findings;
mod published;
mod tables;
mod verdict;

use tove_registry::Tally;

pub(super) use comparison::Paper;
use comparison::{Comparison, Figure, Quantity};
pub(super) use findings::Findings;
use findings::Measured;

use super::catalogue::{self, Entry};
use super::plan::{self, Case, Setting};
use super::record::Record;
use crate::frame::{Error, Result};

/// The products that El Housni and Guillevic's Table 5 charges for an inversion.
const INVERSION: usize = 25;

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
        let entries = catalogue::entries();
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
        let entries = catalogue::entries();
        let time = |(part, times): (Part, usize)| {
            let model = part.find(&entries)?.offer.model;
            let key = (part.curve, part.op, model, part.size);
            let record = results.iter().find(|r| (r.curve, r.op, r.model, r.size) == key)?;
            let (times, spread) = (times as f64, record.spread);
            let cycles = record.cycles.map(|cycles| cycles * times);
            Some(Measured { value: record.median_ns * times, cycles, spread })
        };
        let products = |figure: &Figure| -> Option<f64> {
            figure.parts().map(|(part, times)| Some(part.products(&entries)? * times as f64)).sum()
        };
        Findings::new(self.source, &self.comparisons, &|figure, quantity| match quantity {
            Quantity::Time(_) => figure.parts().map(time).reduce(|a, b| Some(a?.plus(b?)))?,
            Quantity::Products => products(figure).map(Measured::exactly),
            Quantity::WeightedProducts => {
                Some(Measured::exactly(products(figure)? * figure.weight))
            }
            Quantity::Constraints => figure.constraints().map(Measured::exactly),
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
        let count = engine.workloads.iter().find_map(|workloads| match self.op {
            "circuit-core" => workloads.core_constraints(self.model?),
            _ => workloads.constraints(self.model?),
        });
        count.map(|count| count as f64)
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn every_figure_on_a_built_curve_can_be_measured() {
        let entries = catalogue::entries();
        for &paper in Paper::value_variants() {
            for Comparison { title, quantity, figures, .. } in published::of(paper, &[]).1 {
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
