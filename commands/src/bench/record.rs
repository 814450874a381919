//! The results, in the shape that `--json` prints.

use std::fmt::{self, Display};

use serde::Serialize;
use tove_registry::{Backend, Precomputation, cpu_features};

use super::compare::Change;
use super::paper::Findings;
use super::plan::Case;
use super::units::rounded;
use crate::frame::{count, escape};

/// The version of the JSON document.
pub(super) const VERSION: u32 = 1;
/// A run is noisy when a quarter of its results have a spread above this.
const NOISY_SPREAD: f64 = 0.1;

#[derive(Serialize)]
pub(super) struct Report {
    version: u32,
    pub machine: Machine,
    pub noisy: bool,
    pub results: Vec<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Findings>,
}

#[derive(Serialize)]
pub(super) struct Machine {
    pub cpu: String,
    cores: usize,
    features: Vec<&'static str>,
    arch: &'static str,
    os: &'static str,
    backend: String,
    version: &'static str,
}

/// The average over the runs of one sample.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub nanoseconds: f64,
    pub cycles: Option<f64>,
}

#[derive(Clone, Serialize)]
pub(super) struct Record {
    pub curve: &'static str,
    pub op: &'static str,
    pub model: Option<&'static str>,
    pub size: Option<usize>,
    pub threads: usize,
    pub backend: &'static str,
    pub median_ns: f64,
    pub min_ns: f64,
    /// The distance between the quartiles, as a fraction of the median.
    pub spread: f64,
    pub cycles: Option<f64>,
    pub samples: usize,
    pub runs_per_sample: u64,
    pub precomputation: Option<Tables>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
}

/// What was precomputed. The time is zero for tables made when the program was built.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Tables {
    pub ns: u128,
    pub bytes: usize,
}

impl Report {
    pub(super) fn new(machine: Machine, results: Vec<Record>, paper: Option<Findings>) -> Self {
        let wide = results.iter().filter(|record| record.spread > NOISY_SPREAD).count();
        Self { version: VERSION, machine, noisy: 4 * wide >= results.len().max(1), results, paper }
    }
}

impl Machine {
    pub(super) fn detect(backends: &[Backend]) -> Self {
        let names: Vec<_> = backends.iter().map(|backend| backend.name()).collect();
        Self {
            cpu: cpu_name().unwrap_or_else(|| format!("unknown {}", std::env::consts::ARCH)),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            features: cpu_features()
                .iter()
                .filter(|(_, has)| *has)
                .map(|(name, _)| *name)
                .collect(),
            arch: std::env::consts::ARCH,
            os: std::env::consts::OS,
            backend: if names.is_empty() {
                Backend::active().name().into()
            } else {
                names.join(",")
            },
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

impl Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cpu, cores, backend, version, .. } = self;
        write!(f, "tove {version} on {}, {}, backend {backend}", escape(cpu), count(*cores, "core"))
    }
}

fn cpu_name() -> Option<String> {
    let info = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let (_, name) = info.lines().find(|line| line.starts_with("model name"))?.split_once(':')?;
    Some(name.trim().into())
}

impl Record {
    pub(super) fn new(
        case: &Case,
        samples: Vec<Sample>,
        runs_per_sample: u64,
        precomputation: Option<Precomputation>,
    ) -> Self {
        let times = sorted(samples.iter().map(|sample| sample.nanoseconds).collect());
        let cycles: Option<Vec<_>> = samples.iter().map(|sample| sample.cycles).collect();
        let median = quantile(&times, 0.5);
        Self {
            curve: case.entry.curve,
            op: case.entry.offer.op,
            model: case.entry.offer.model,
            size: case.size,
            threads: case.setting.threads,
            backend: case.backend_name(),
            median_ns: rounded(median, 2),
            min_ns: rounded(times[0], 2),
            spread: rounded((quantile(&times, 0.75) - quantile(&times, 0.25)) / median, 4),
            cycles: cycles.map(|cycles| rounded(quantile(&sorted(cycles), 0.5), 1)),
            samples: samples.len(),
            runs_per_sample,
            precomputation: precomputation
                .map(|tables| Tables { ns: tables.time.as_nanos(), bytes: tables.bytes }),
            change: None,
        }
    }
}

impl Case {
    pub(super) fn backend_name(&self) -> &'static str {
        if self.entry.is_baseline { super::baselines::LIBRARY } else { self.setting.backend.name() }
    }
}

fn sorted(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values
}

/// Interpolates between the two nearest values.
fn quantile(sorted: &[f64], fraction: f64) -> f64 {
    let position = fraction * (sorted.len() - 1) as f64;
    let (low, high) = (sorted[position.floor() as usize], sorted[position.ceil() as usize]);
    low + (high - low) * position.fract()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::plan::{Setting, entries};

    #[test]
    fn a_run_is_noisy_once_a_quarter_of_its_results_spread_by_over_a_tenth() {
        let case = Case { entry: entries()[0], size: None, setting: Setting::all(&[], &[])[0] };
        let record = |times: &[f64; 5]| {
            let samples = times.map(|nanoseconds| Sample { nanoseconds, cycles: None });
            Record::new(&case, samples.into(), 1, None)
        };
        let is_noisy = |results: &[[f64; 5]]| {
            Report::new(Machine::detect(&[]), results.iter().map(record).collect(), None).noisy
        };
        let (calm, wide) = ([900.0, 95.0, 100.0, 105.0, 1.0], [106.0, 95.0, 100.0, 106.0, 95.0]);
        assert!(is_noisy(&[wide]) && is_noisy(&[calm, calm, calm, wide]));
        assert!(!is_noisy(&[calm]) && !is_noisy(&[calm, calm, calm, calm, wide]));
    }

    #[test]
    fn quantiles_interpolate_and_ignore_an_outlier() {
        assert_eq!(quantile(&[7.0], 0.25), 7.0);
        assert_eq!(quantile(&[1.0, 2.0], 0.5), 1.5);
        let values = [1.0, 2.0, 3.0, 4.0, 1000.0];
        assert_eq!([0.25, 0.5, 0.75].map(|fraction| quantile(&values, fraction)), [2.0, 3.0, 4.0]);
    }
}
