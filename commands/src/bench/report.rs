//! The whole run, as `--json` prints it.

use std::fmt::{self, Display};

use serde::Serialize;
use tove_registry::{Backend, cpu_features};

use super::paper::Findings;
use super::record::Record;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::catalogue::entries;
    use crate::bench::plan::{Case, Setting};
    use crate::bench::record::Sample;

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
}
