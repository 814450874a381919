//! Taking the samples. The cases take turns, so that a busy moment on the machine slows them all
//! equally.

use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tove_registry::{SizeError, Workload, cycle_count};

use super::plan::{Case, distinct};
use super::record::{Record, Sample};
use super::units::size_text;
use crate::frame::{Context, Error, Progress, Result, threads};

/// The number of samples that the time for a measurement is cut into.
const SAMPLES: usize = 16;
/// Cases are measured together until their inputs and tables take about this much memory.
const TURN_BYTES: usize = 256 << 20;
/// A generous guess at the memory that an operation needs for each unit of its size.
const BYTES_PER_UNIT: usize = 1024;

/// How much to measure each case.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub time: Duration,
    /// The least number of samples.
    pub samples: usize,
}

/// A case whose inputs are ready.
struct Runner<'a> {
    case: &'a Case,
    pool: &'a Pool,
    workload: Workload,
    /// The runs in one sample.
    runs: u64,
    wanted: usize,
    samples: Vec<Sample>,
}

/// The results, and an error for each case whose size was refused.
pub(super) fn measure(
    cases: &[Case],
    effort: Effort,
    context: &Context,
) -> Result<(Vec<Record>, Vec<Error>)> {
    let counts = distinct(cases.iter().map(|case| case.setting.threads));
    let pools = counts.iter().map(|&threads| Pool::new(threads)).collect::<Result<Vec<_>>>()?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let all_cores = Pool::new(cores).unwrap_or_else(|_| Pool::this_thread());
    let progress = context.progress("timing", "steps", 2 * cases.len() as u64);

    let (mut records, mut refusals) = (Vec::new(), Vec::new());
    let (mut turn, mut bytes) = (Vec::new(), 0);
    for case in cases {
        activate(case);
        let size = case.size.unwrap_or(0);
        match all_cores.install(|| case.entry.source.prepare(case.entry.offer, size)) {
            Ok(workload) => {
                bytes += size * BYTES_PER_UNIT + workload.precomputation.map_or(0, |p| p.bytes);
                let pool = counts.iter().position(|&threads| threads == case.setting.threads);
                turn.push(Runner::warm_up(
                    case,
                    &pools[pool.expect("made above")],
                    workload,
                    effort,
                ));
                progress.advance(1);
            }
            Err(fault) => {
                refusals.push(refusal(case, fault));
                progress.advance(2);
            }
        }
        if bytes >= TURN_BYTES {
            records.extend(take_turns(std::mem::take(&mut turn), &progress));
            bytes = 0;
        }
    }
    records.extend(take_turns(turn, &progress));
    Ok((records, refusals))
}

fn take_turns(mut runners: Vec<Runner>, progress: &Progress) -> Vec<Record> {
    let rounds = runners.iter().map(|runner| runner.wanted).max().unwrap_or(0);
    let mut steps = 0;
    for round in 1..=rounds {
        for runner in &mut runners {
            // A case with few samples spreads them over all the rounds.
            if runner.samples.len() * rounds < runner.wanted * round {
                let sample = runner.sample();
                runner.samples.push(sample);
            }
        }
        let done = runners.len() * round / rounds;
        progress.advance((done - std::mem::replace(&mut steps, done)) as u64);
    }
    let record = |r: Runner| Record::new(r.case, r.samples, r.runs, r.workload.precomputation);
    runners.into_iter().map(record).collect()
}

impl<'a> Runner<'a> {
    /// Finds how many runs make a sample, which also fills the caches and trains the predictors.
    fn warm_up(case: &'a Case, pool: &'a Pool, workload: Workload, effort: Effort) -> Self {
        let mut runner = Self { case, pool, workload, runs: 1, wanted: 0, samples: Vec::new() };
        let (time, most) = (effort.time.as_nanos() as f64, SAMPLES.max(effort.samples));
        let length = time / most as f64;
        let mut last = runner.sample();
        while last.nanoseconds * (runner.runs as f64) < length / 2.0 && runner.runs < 1 << 40 {
            runner.runs *= 2;
            last = runner.sample();
        }
        runner.runs = ((length / last.nanoseconds) as u64).clamp(1, 2 * runner.runs);
        runner.wanted = ((time / last.nanoseconds) as usize).clamp(effort.samples, most);
        // A run this long needs no warm-up, so it is kept as the first sample.
        if last.nanoseconds > time.max(1e8) {
            runner.samples.push(last);
        }
        runner
    }

    fn sample(&mut self) -> Sample {
        activate(self.case);
        let (workload, runs) = (&mut self.workload, self.runs);
        self.pool.install(|| {
            let (start, first_cycle) = (Instant::now(), cycle_count());
            workload.run(runs);
            let cycles = cycle_count().zip(first_cycle).map(|(end, start)| end.wrapping_sub(start));
            Sample {
                nanoseconds: start.elapsed().as_nanos() as f64 / runs as f64,
                cycles: cycles.map(|cycles| cycles as f64 / runs as f64),
            }
        })
    }
}

fn activate(case: &Case) {
    assert!(case.setting.backend.activate(), "the flags name only supported backends");
}

/// The threads that a case runs on: a pool of its own, or the calling thread alone.
struct Pool(Option<ThreadPool>);

impl Pool {
    /// Fails if not all the threads start, because the result is labelled with their number.
    fn new(threads: usize) -> Result<Self> {
        match ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build() {
            Ok(pool) => Ok(Self(Some(pool))),
            Err(_) if threads == 1 => Ok(Self::this_thread()),
            Err(cause) => Err(Error::invalid(format!("cannot start {threads} threads: {cause}"))
                .hint("time fewer with --threads")),
        }
    }

    fn this_thread() -> Self {
        threads::start(1);
        Self(None)
    }

    fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.0 {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}

fn refusal(Case { entry, size, .. }: &Case, fault: SizeError) -> Error {
    let rule = match fault {
        SizeError::Above(limit) => format!("the limit is {}", size_text(limit)),
        SizeError::Below(limit) => format!("the least is {}", size_text(limit)),
        SizeError::NotPowerOfTwo => "it must be a power of two".into(),
    };
    let (op, curve, size) = (entry.offer.op, entry.curve, size_text(size.unwrap_or(0)));
    Error::invalid(format!("{op} on {curve} cannot have size {size}: {rule}"))
}
