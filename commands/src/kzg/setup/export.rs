//! `tove kzg setup export`.

use tove_formats::kzg::foreign::{Target, Unfit};

use super::Loaded;
use super::inspect::{Subject, check_all};
use super::make::{Destination, failure, report};
use crate::frame::{Context, Error, Result};

/// Check a setup, and write it for another program
///
/// The record of contributions is not exported. A setup made with --insecure-tau is exported only
/// with --force, because no other format can mark it as insecure.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup export --format c-kzg -o trusted_setup.txt
  tove kzg setup export ours.setup --format gnark -o ours.srs")]
pub(crate) struct Args {
    #[command(flatten)]
    subject: Subject,

    /// Whose format to write
    #[arg(long, value_name = "NAME", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// c-kzg's trusted_setup.txt: the first 4096 powers, on bls12-381
    #[value(alias = "ckzg")]
    CKzg,
    /// The JSON of the consensus specifications, with the same points
    #[value(alias = "consensus-json", alias = "json")]
    Consensus,
    /// gnark-crypto's kzg.SRS, with compressed points, on any of its seven curves
    #[value(alias = "gnark-crypto")]
    Gnark,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let loaded = args.subject.load(context)?;
    let target = match args.format {
        Format::CKzg => Target::CKzg,
        Format::Consensus => Target::Consensus,
        Format::Gnark => Target::Gnark,
    };
    target.check_fit(loaded.info()).map_err(|unfit| explain(unfit, target, &loaded))?;
    if loaded.is_insecure() && !args.destination.force {
        let name = &loaded.name;
        return Err(Error::invalid(format!(
            "the secret of {name} is known, and other formats cannot mark it as insecure"
        ))
        .hint("if it is for tests only, give --force"));
    }
    let mut output = args.destination.create(context)?;
    check_all(&loaded, context)?;
    let progress = context.progress("exporting", "powers", loaded.info().g1_powers as u64);
    let info = target.write(&loaded, &mut output, &|done| progress.advance(done));
    drop(progress);
    let info = info.map_err(|error| failure(error, &output, &loaded.name))?;
    output.finish()?;
    report(&args.destination.output, &info, None, context)
}

fn explain(unfit: Unfit, target: Target, loaded: &Loaded) -> Error {
    let (info, name) = (loaded.info(), &loaded.name);
    Error::invalid(match unfit {
        Unfit::Curve(curves) => {
            let format =
                if target == Target::Gnark { "gnark-crypto has" } else { "this format is for" };
            format!("{name} is on {}, and {format} {}", info.curve, curves.join(", "))
        }
        Unfit::TooFew { g1, g2 } => format!(
            "{name} has {} powers in G1 and {} in G2, and this format needs {g1} and {g2}",
            info.g1_powers, info.g2_powers
        ),
    })
}
