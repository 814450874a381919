//! `--compare`: what has changed since an earlier run.

use std::path::Path;

use serde::Deserialize;

use super::plan::Case;
use super::record::{Change, Record};
use super::report::{Machine, VERSION};
use super::units::rounded;
use crate::frame::{Context, Error, Input, Result, count, quote, text};

const LARGEST_FILE: u64 = 16 << 20;
/// Two runs differ by this much even when each is steady.
pub(super) const LEAST_NOISE: f64 = 0.02;
const EXPECTED: &str = "the output of `tove bench --json`";

#[derive(Deserialize)]
pub(super) struct Earlier {
    #[serde(skip)]
    name: String,
    version: u32,
    machine: OldMachine,
    results: Vec<OldRecord>,
}

#[derive(Deserialize)]
struct OldMachine {
    cpu: String,
}

#[derive(Deserialize)]
struct OldRecord {
    curve: String,
    op: String,
    model: Option<String>,
    size: Option<usize>,
    threads: usize,
    backend: String,
    median_ns: f64,
    min_ns: f64,
    spread: f64,
}

/// The curve, operation, model, size and threads.
type Key<'a> = (&'a str, &'a str, Option<&'a str>, Option<usize>, usize);

impl Earlier {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let mut input = Input::open(path)?;
        let (text, name) = (input.read_text(LARGEST_FILE, EXPECTED)?, input.name().to_owned());
        let earlier: Self = text::json(&name, &text, EXPECTED)?;
        if earlier.version != VERSION {
            let found = earlier.version;
            return Err(Error::invalid(format!(
                "{name} has version {found}, and this tove reads {VERSION}"
            )));
        }
        let is_sound =
            |old: &OldRecord| old.median_ns > 0.0 && old.min_ns > 0.0 && old.spread >= 0.0;
        if let Some(index) = earlier.results.iter().position(|old| !is_sound(old)) {
            let message = format!("result {} has a time or spread that is not positive", index + 1);
            return Err(Error::invalid(message).at(name));
        }
        Ok(Self { name, ..earlier })
    }

    /// Fails before any timing if there would be nothing to compare.
    pub(super) fn check_overlap(&self, cases: &[Case]) -> Result {
        let is_known = |case: &Case| {
            let (offer, threads) = (case.entry.offer, case.setting.threads);
            let key = (case.entry.curve, offer.op, offer.model, case.size, threads);
            self.find(key, case.backend_name()).is_some()
        };
        if cases.iter().any(is_known) {
            return Ok(());
        }
        Err(Error::invalid(format!("{} has none of these measurements", self.name))
            .hint("give the same curves, operations, sizes and threads as for that run"))
    }

    pub(super) fn mark_changes(
        &self,
        results: &mut [Record],
        machine: &Machine,
        context: &Context,
    ) {
        if self.machine.cpu != machine.cpu {
            let cpu = quote(&self.machine.cpu);
            context.warn(format!("{} was measured on another processor, {cpu}", self.name));
        }
        for new in results.iter_mut() {
            let old = self.find((new.curve, new.op, new.model, new.size, new.threads), new.backend);
            new.change = old.map(|old| old.change(new.median_ns, new.min_ns, new.spread));
        }
        let missing = results.iter().filter(|record| record.change.is_none()).count();
        if missing > 0 {
            context.warn(format!("{} lacks {}", self.name, count(missing, "measurement")));
        }
    }

    /// The same measurement on the same backend, or else on any.
    fn find(&self, key: Key, backend: &str) -> Option<&OldRecord> {
        let alike = self.results.iter().filter(|old| {
            key == (
                old.curve.as_str(),
                old.op.as_str(),
                old.model.as_deref(),
                old.size,
                old.threads,
            )
        });
        alike.min_by_key(|old| old.backend != backend)
    }
}

impl OldRecord {
    /// A change counts if the median and the fastest sample both moved further than the noise.
    fn change(&self, median_ns: f64, min_ns: f64, spread: f64) -> Change {
        let noise = 1.0 + (self.spread + spread).max(LEAST_NOISE);
        let (median, min) = (median_ns / self.median_ns, min_ns / self.min_ns);
        Change {
            old_median_ns: self.median_ns,
            percent: rounded(100.0 * (median - 1.0), 2),
            exceeds_noise: median.min(min) > noise || median.max(min) < 1.0 / noise,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::OldRecord;

    #[test]
    fn a_change_counts_only_beyond_the_noise_of_both_runs() {
        let old: OldRecord = serde_json::from_str(
            r#"{"curve": "", "op": "", "threads": 1, "backend": "",
                "median_ns": 100, "min_ns": 90, "spread": 0.05}"#,
        )
        .unwrap();
        let slower = old.change(120.0, 108.0, 0.05);
        assert_eq!((slower.percent, slower.exceeds_noise), (20.0, true));
        assert!(old.change(80.0, 72.0, 0.05).exceeds_noise);
        assert!(!old.change(108.0, 98.0, 0.05).exceeds_noise);
        assert!(!old.change(120.0, 108.0, 0.2).exceeds_noise);
        assert!(!old.change(150.0, 91.0, 0.05).exceeds_noise, "the fastest sample did not move");
    }
}
