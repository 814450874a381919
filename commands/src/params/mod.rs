//! `tove params`: comparing curves, showing and checking one, and finding new ones.

mod arguments;
mod check;
mod cpu;
mod derive;
mod document;
mod file;
mod layout;
mod list;
mod notation;
mod search;
mod snippet;
mod spec;

use tove_derive::Spec;
use tove_registry::{Calculator, Engine, Group, SPECS};

use crate::frame::{Context, Error, Result};
#[cfg(fuzzing)]
pub(crate) use document::derived as derived_document;
pub(crate) use file::CurveFile;
use snippet::Language;

/// Compare the curves, show or check one, or derive a new one
///
/// Without a curve, prints a table to choose from. Security figures are today's estimates, which
/// for pairing curves are often below what their papers claimed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params
  tove params bls24-317 --json
  tove params bandersnatch --format gp
  tove params check bw6-761
  tove params derive bls12 --seed -0xd201000000010000")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// Show every parameter of this curve
    #[arg(value_parser = arguments::SPEC, hide_possible_values = true)]
    curve: Option<&'static Spec>,

    /// Print code that defines the curve in this system
    #[arg(long, requires = "curve", value_name = "SYSTEM")]
    format: Option<Language>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the processor's features, and the backends that it can run
    #[command(after_help = "Examples:\n  tove params cpu\n  tove params cpu --json")]
    Cpu,
    Check(check::Args),
    Derive(derive::Args),
    #[command(subcommand)]
    Search(search::Command),
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match (args.command, args.curve) {
        (None, None) => list::run(context),
        (None, Some(spec)) => {
            let curve = spec.derive();
            match args.format {
                Some(language) => snippet::print(language, spec.name, &curve, context),
                None => layout::print_document(&document::named(spec, &curve), context),
            }
        }
        (Some(_), Some(spec)) => {
            Err(Error::invalid(format!("{} is given before a subcommand", spec.name))
                .hint(format!("to check it, run `tove params check {}`", spec.name)))
        }
        (Some(Command::Cpu), None) => cpu::run(context),
        (Some(Command::Check(args)), None) => check::run(&args, context),
        (Some(Command::Derive(args)), None) => derive::run(&args, context),
        (Some(Command::Search(command)), None) => search::run(command, context),
    }
}

/// The engine of a curve, unless this build left it out.
fn engine(spec: &Spec) -> Option<&'static Engine> {
    tove_registry::engine(spec.name)
}

/// An engine's calculators for one group, one for each model. The first is the default.
fn calculators(engine: &Engine, group: Group) -> impl Iterator<Item = &'static dyn Calculator> {
    engine.calculators.iter().copied().filter(move |calculator| calculator.group() == group)
}

/// The built-in curve that has this family and seed.
fn named(family: tove_derive::Family) -> Option<&'static Spec> {
    SPECS
        .iter()
        .find(|spec| matches!(spec.shape, tove_derive::CurveKind::Pairing(s) if s.family == family))
}
