//! `tove bench`.

mod arguments;
mod baselines;
mod catalogue;
mod compare;
mod grid;
mod list;
mod paper;
mod plan;
mod plot;
mod record;
mod report;
mod sampling;
mod table;
mod units;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::frame::{
    Context, Error, Hardware, Output, Policy, Product, Result, Status, count, has_extension,
    is_dash, numbers,
};
use arguments::{percent, seconds};
use compare::Earlier;
use grid::Format;
use paper::{Paper, Study};
use plan::{Selection, Setting};
use record::Record;
use report::{Machine, Report};
use sampling::Effort;

/// Time operations on this machine
///
/// With no curve and no operation it gives an overview of every curve. Operations run on one thread
/// unless --threads is given. Here --threads and --backend take lists, such as `--threads 1,2,4`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove bench
  tove bench -c bls12-381,bls24-317 --op kzg-commit
  tove bench -c bls12-381 --op msm --size 2^8..2^14 --plot msm.svg
  tove bench -c jq255e --op sign --backend portable,adx
  tove bench --paper bandersnatch
  tove bench -c jq255e --json > old.json
  tove bench -c jq255e --compare old.json --fail-slower 10")]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,

    /// List each curve's operations and models instead of timing them
    #[arg(long, conflicts_with_all = ["size", "time", "samples", "plot", "compare"])]
    list: bool,

    /// Rerun a paper's comparisons, and print its figures beside ours
    #[arg(long, value_name = "NAME", conflicts_with_all = ["curve", "op", "model", "list", "compare"])]
    paper: Option<Paper>,

    /// Spend about this long on each measurement
    #[arg(long, value_name = "SECONDS", default_value = "0.15", value_parser = seconds)]
    time: Duration,

    /// Take at least this many samples, however long they take
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = numbers::within(1..=10_000u16))]
    samples: u16,

    /// Print the results in this form [default: table]
    #[arg(long)]
    format: Option<Format>,

    /// Also draw them: bars across curves, or lines across sizes
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    /// Mark the changes since an earlier --json run that exceed the noise
    #[arg(long, value_name = "OLD.json")]
    compare: Option<PathBuf>,

    /// Exit with status 1 if such a change is a slowdown of more than this
    #[arg(long, value_name = "PERCENT", requires = "compare", value_parser = percent)]
    fail_slower: Option<f64>,
}

pub(crate) fn run(args: Args, hardware: &Hardware, context: &Context) -> Result {
    let format = Format::choose(args.format, context)?;
    if args.list {
        return list::run(&args.selection, format, context);
    }
    let (threads, backends) = (&hardware.threads, &hardware.backends()?);
    let settings = Setting::all(threads, backends);
    let study = args
        .paper
        .map(|paper| Study::new(paper, &args.selection.sizes(), &settings))
        .transpose()?;
    let cases = study.as_ref().map_or_else(|| args.selection.cases(&settings), Study::cases)?;
    let earlier = args.compare.as_deref().map(Earlier::read).transpose()?;
    if let Some(earlier) = &earlier {
        earlier.check_overlap(&cases)?;
    }
    let plot = args.plot.as_deref().map(start_plot).transpose()?;

    let machine = Machine::detect(backends);
    let effort = Effort { time: args.time, samples: args.samples.into() };
    let (mut results, refusals) = sampling::measure(&cases, effort, context)?;
    let is_refused = !refusals.is_empty() && (results.is_empty() || args.selection.names_curves());
    for refusal in &refusals {
        if is_refused { context.report(refusal) } else { context.warn(refusal) }
    }
    if results.is_empty() {
        return Err(Error::silent(Status::Invalid));
    }
    if let Some(earlier) = &earlier {
        earlier.mark_changes(&mut results, &machine, context);
    }

    let findings = study.map(|study| study.findings(&results));
    let report = Report::new(machine, results, findings);
    print(&report, format, context)?;
    if let Some(file) = plot {
        file.finish_with(plot::draw(&report).as_bytes())?;
    }
    if report.noisy {
        context.warn("the samples vary widely, so something else is using this machine; stop it, or raise --time");
    }
    if report.paper.is_some() && report.results.iter().any(|record| record.samples == 1) {
        context.warn("one sample shows no noise, so some verdicts may be chance; raise --samples");
    }
    let verdict = args.fail_slower.map_or(Ok(()), |limit| check_speed(&report.results, limit));
    // The report is the one JSON document, so a failure must not add its own.
    let status = verdict.map_or_else(
        |error| {
            context.report(&error);
            error.status()
        },
        |()| Status::Success,
    );
    match if is_refused { Status::Invalid } else { status } {
        Status::Success => Ok(()),
        status => Err(Error::silent(status)),
    }
}

fn print(report: &Report, format: Format, context: &Context) -> Result {
    let body = match (format, &report.paper) {
        (Format::Json, _) => return context.print_json(report),
        (Format::Csv, None) => return context.print(table::csv(&report.results)),
        (Format::Csv, Some(findings)) => return context.print(findings.csv()),
        (_, None) => table::of(&report.results, format),
        (_, Some(findings)) => findings.text(format),
    };
    context.print(format!("{}\n\n{body}", report.machine))
}

fn start_plot(path: &Path) -> Result<Output> {
    if is_dash(path) {
        return Err(Error::invalid("--plot needs a file, since the results go to standard output"));
    }
    if ["png", "pdf", "jpg", "jpeg"].into_iter().any(|other| has_extension(path, other)) {
        return Err(Error::invalid("--plot writes only SVG").hint("end the name in .svg"));
    }
    Output::create(path, Policy::named(Product::Data))
}

fn check_speed(results: &[Record], limit: f64) -> Result {
    let slower = results.iter().filter(|record| {
        record.change.is_some_and(|change| change.exceeds_noise && change.percent > limit)
    });
    let names: Vec<_> = slower.map(|record| format!("{} on {}", record.op, record.curve)).collect();
    if names.is_empty() {
        return Ok(());
    }
    let (number, names) = (count(names.len(), "measurement"), names.join(", "));
    Err(Error::failed(format!("{number} slowed by more than {limit}%: {names}")).reason("slower"))
}
