//! The result of one measurement.

use serde::Serialize;
use tove_registry::Precomputation;

use super::plan::Case;
use super::units::rounded;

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

/// How a result differs from that of an earlier run.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Change {
    pub old_median_ns: f64,
    /// Positive if the operation has become slower.
    pub percent: f64,
    pub exceeds_noise: bool,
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

    #[test]
    fn quantiles_interpolate_and_ignore_an_outlier() {
        assert_eq!(quantile(&[7.0], 0.25), 7.0);
        assert_eq!(quantile(&[1.0, 2.0], 0.5), 1.5);
        let values = [1.0, 2.0, 3.0, 4.0, 1000.0];
        assert_eq!([0.25, 0.5, 0.75].map(|fraction| quantile(&values, fraction)), [2.0, 3.0, 4.0]);
    }
}
