//! What a commitment costs: beside its field products, and as the file grows.

use anyhow::Result;

use crate::figures::{MIB, duration, factor, mebibytes, size_text};
use crate::measure::Contest;
use crate::processes;
use crate::rows::{Op, Process};

/// A segment's commitment beside the field products that it cannot do without.
pub fn floor(contest: &Contest) -> Result<String> {
    /// The products in one run of `lane-mul`.
    const LANES: f64 = 16.0;
    let additions = |window: usize| 4096 * 256usize.div_ceil(window) + (1 << window);
    let products = 6 * (1..20).map(additions).min().expect("not empty");
    let mut text =
        "| Backend | Products needed | One product in the lanes | Floor | `blob-commit` \
        | Measured ÷ floor |\n|---|--:|--:|--:|--:|--:|\n"
            .to_owned();
    for backend in &contest.backends {
        let (mut product, mut commitment) = (f64::INFINITY, f64::INFINITY);
        let time = |name| contest.tove(Op { curve: "bls12-381", name, size: 0 }, backend);
        for _ in 0..8 {
            product = product.min(time("lane-mul")? / LANES);
            commitment = commitment.min(time("blob-commit")?);
        }
        let floor = products as f64 * product;
        text += &format!(
            "| `{backend}` | {products} | {} | {} | {} | {} |\n",
            duration(product),
            duration(floor),
            duration(commitment),
            factor(commitment / floor),
        );
    }
    Ok(text)
}

/// The time and memory of committing to two files, one ten times the other, on the first backend.
pub fn scaling(contest: &Contest, shrink: usize) -> Result<String> {
    let mut text =
        "| File | Time | Time for each MiB | Peak memory |\n|--:|--:|--:|--:|\n".to_owned();
    for bytes in [100 * MIB / shrink, 1024 * MIB / shrink] {
        let commit = Process::Commit { bytes, threads: None };
        let usage = processes::time(&mut contest.process(commit, &contest.backends[0])?)?;
        text += &format!(
            "| {} | {} | {} | {} |\n",
            size_text(bytes),
            duration(usage.seconds),
            duration(usage.seconds * MIB as f64 / bytes as f64),
            mebibytes(usage.peak_bytes),
        );
    }
    Ok(text)
}
