//! `tove params search`: seeds, and outer, embedded and double-odd curves.

mod double_odd;
mod embedded;

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use tove_derive::integer::{hex, naf_weight};
use tove_derive::search::{Bounds, Ending, Outcome, OuterSearch, SeedSearch};
use tove_derive::{Family, Orders, TraceCase};

use super::arguments::{self, InnerFamily, OuterFamily};
use super::{document, layout};
use crate::frame::{Context, Result, count, numbers};

/// Search for BLS seeds, or for outer, embedded or double-odd curves
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  tove params search seeds bls24 --r-bits 255 --two-adicity 60
  tove params search outer bw6 --inner bls24 --seed -0xbfcfffff --p-bits ..640
  tove params search embedded -c bls12-381 --max-discriminant 24
  tove params search double-odd")]
pub(super) enum Command {
    Seeds(Seeds),
    Outer(Outer),
    Embedded(embedded::Args),
    DoubleOdd(double_odd::Args),
}

/// Find BLS seeds with a given size and 2-adicity, the sparsest first
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("size").required(true).multiple(true))]
#[command(after_help = "Examples:
  tove params search seeds bls24 --r-bits 255 --two-adicity 60
  tove params search seeds bls12 --p-bits 377..383 --two-adicity 50 --p-two-adicity 50")]
pub(super) struct Seeds {
    /// The family of the curves
    #[arg(ignore_case = true)]
    family: InnerFamily,

    /// The size of r: N, or A..B with both ends included
    #[arg(long, group = "size", value_name = "BITS", value_parser = arguments::bits)]
    r_bits: Option<RangeInclusive<u64>>,

    /// The size of p
    #[arg(long, group = "size", value_name = "BITS", value_parser = arguments::bits)]
    p_bits: Option<RangeInclusive<u64>>,

    /// 2^L must divide r - 1, for FFTs
    #[arg(long, value_name = "L", default_value_t = 1)]
    #[arg(value_parser = numbers::within(0..=u16::MAX))]
    two_adicity: u16,

    /// 2^L must divide p - 1, for FFTs on an outer curve
    #[arg(long, value_name = "L", default_value_t = 1)]
    #[arg(value_parser = numbers::within(0..=u16::MAX))]
    p_two_adicity: u16,

    /// The most non-zero signed digits in the seed
    #[arg(long, value_name = "W", value_parser = numbers::within(0..=u32::MAX))]
    max_weight: Option<u32>,

    #[command(flatten)]
    limits: Limits,
}

/// Find the ht and hy that lift an outer curve, the smallest first
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params search outer bw6 --inner bls12 --seed 0x9b04000000000001 --p-bits ..768
  tove params search outer cp8 --inner bls24 --seed -0xbfcfffff --limit 3")]
pub(super) struct Outer {
    /// The family of the outer curves
    #[arg(ignore_case = true, default_value = "bw6")]
    family: OuterFamily,

    /// The family of the inner curve
    #[arg(long, value_name = "FAMILY", ignore_case = true)]
    inner: InnerFamily,

    /// The seed of the inner curve
    #[arg(long, value_name = "X", allow_hyphen_values = true, value_parser = arguments::seed)]
    seed: i128,

    /// The size of the outer p: N, or A..B with both ends included
    #[arg(long, value_name = "BITS", value_parser = arguments::bits)]
    p_bits: Option<RangeInclusive<u64>>,

    /// Try only this hy
    #[arg(long, value_name = "H", allow_hyphen_values = true, value_parser = arguments::cofactor)]
    hy: Option<i64>,

    /// The most non-zero signed digits in the norm, ht^2 + D*hy^2
    #[arg(long, value_name = "W", value_parser = numbers::within(0..=u32::MAX))]
    max_weight: Option<u32>,

    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
struct Limits {
    /// Stop after finding this many curves
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = numbers::within(1..=100_000u32))]
    limit: u32,

    /// Stop after trying this many candidates
    #[arg(long, value_name = "N", default_value = "2^24", value_parser = numbers::size)]
    max_candidates: u64,
}

pub(super) fn run(command: Command, context: &Context) -> Result {
    match command {
        Command::Seeds(args) => seeds(args, context),
        Command::Outer(args) => outer(args, context),
        Command::Embedded(args) => embedded::run(&args, context),
        Command::DoubleOdd(_) => double_odd::run(context),
    }
}

const ANY_SIZE: RangeInclusive<u64> = 0..=u64::MAX;

fn seeds(args: Seeds, context: &Context) -> Result {
    let search = SeedSearch {
        family: args.family.constructor(),
        p_bits: args.p_bits.unwrap_or(ANY_SIZE),
        r_bits: args.r_bits.unwrap_or(ANY_SIZE),
        r_two_adicity: args.two_adicity.into(),
        p_two_adicity: args.p_two_adicity.into(),
        max_weight: args.max_weight.unwrap_or(u32::MAX),
    };
    let outcome = args.limits.watch(context, |bounds, progress| search.run(bounds, progress));
    let columns = [
        ("seed", "seed"),
        ("weight", "seed_naf_weight"),
        ("p bits", "p_bits"),
        ("r bits", "r_bits"),
        ("r 2-adicity", "r_two_adicity"),
        ("p 2-adicity", "p_two_adicity"),
        ("curve", "name"),
    ];
    let reach = format!("a seed below 2^{}", SeedSearch::SEED_BITS);
    args.limits.report(&outcome, &columns, &reach, context)
}

fn outer(args: Outer, context: &Context) -> Result {
    let family = args.family.member(args.inner.constructor()(args.seed), TraceCase::Zero, 0, 0);
    let search = OuterSearch {
        family,
        p_bits: args.p_bits.unwrap_or(ANY_SIZE),
        hy: args.hy,
        max_weight: args.max_weight.unwrap_or(u32::MAX),
    };
    let outcome = args.limits.watch(context, |bounds, progress| search.run(bounds, progress));
    let outcome = outcome.map_err(|cause| arguments::no_curve(family, &cause))?;
    let columns = [
        ("ht", "ht"),
        ("hy", "hy"),
        ("trace case", "trace_case"),
        ("p bits", "p_bits"),
        ("norm", "lift_norm"),
        ("weight", "lift_norm_naf_weight"),
        ("curve", "name"),
    ];
    let reach = format!("a norm below 2^{}", 2 * OuterSearch::MAX_COFACTOR.ilog2());
    args.limits.report(&outcome, &columns, &reach, context)
}

impl Limits {
    /// Runs a search under these limits and a progress bar.
    fn watch<T>(
        &self,
        context: &Context,
        search: impl FnOnce(Bounds, &mut dyn FnMut(u64)) -> T,
    ) -> T {
        let bar = context.progress("searching", "candidates", self.max_candidates);
        let bounds = Bounds { results: self.limit as usize, candidates: self.max_candidates };
        search(bounds, &mut |more| bar.advance(more))
    }

    /// Prints the curves, with a heading and a key for each column, and how far the search came.
    fn report(
        &self,
        outcome: &Outcome,
        columns: &[(&str, &str)],
        reach: &str,
        context: &Context,
    ) -> Result {
        let curves: Vec<_> = outcome.curves.iter().map(summary).collect();
        let (stopped_by, advice) = match outcome.ending {
            Ending::Exhausted => (None, &*format!("there are no others with {reach}")),
            Ending::Results => (Some("limit"), "raise --limit for more"),
            Ending::Candidates => (Some("max-candidates"), "raise --max-candidates to go on"),
        };
        if context.json {
            return context.print_json(&json!({
                "curves": curves,
                "tried": outcome.tried,
                "complete": stopped_by.is_none(),
                "stopped_by": stopped_by,
            }));
        }
        if !curves.is_empty() {
            let row =
                |curve: &Value| columns.iter().map(|(_, key)| layout::cell(&curve[key])).collect();
            let headings: Vec<_> = columns.iter().map(|&(heading, _)| heading).collect();
            context.print(layout::table(&headings, &curves.iter().map(row).collect::<Vec<_>>()))?;
        }
        let (found, tried) = (count(curves.len(), "curve"), count(outcome.tried, "candidate"));
        context.note(format!("found {found} among {tried}; {advice}"));
        Ok(())
    }
}

fn summary((family, Orders { p, r, trace, .. }): &(Family, Orders)) -> Value {
    let mut summary = json!({ "name": super::named(*family).map(|spec| spec.name) });
    document::merge(&mut summary, document::choice(*family));
    document::merge(&mut summary, document::sizes(p, r, trace));
    summary["seed_naf_weight"] = naf_weight(family.seed()).into();
    if let Some(norm) = family.lift_norm() {
        summary["lift_norm"] = hex(&norm.into()).into();
        summary["lift_norm_naf_weight"] = naf_weight(norm).into();
    }
    summary
}
