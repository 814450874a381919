//! `tove kzg setup import`.

use std::path::PathBuf;

use tove_registry::kzg::MOST_G1_POWERS;
use tove_registry::{Engine, ForeignSetup};

use super::foreign::{self, Reader};
use super::kzg_of;
use super::make::{Destination, failure, parse_size, report};
use crate::frame::{Context, Error, Input, Result, count, curve};

/// Check another program's setup, and convert it
///
/// Reads c-kzg's trusted_setup.txt, the consensus specifications' JSON, snarkjs .ptau files and
/// gnark-crypto's kzg.SRS, and tells them apart by their content. Every power that is taken is checked;
/// the ceremony's record of its contributors is not.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup import trusted_setup.txt -o ethereum.setup
  tove kzg setup import powersOfTau28_hez_final.ptau --size 2^16 -o bn254.setup")]
pub(crate) struct Args {
    /// The other program's setup, or - for standard input
    file: PathBuf,

    /// Fail unless it is on this curve
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// Take only the first N powers, and do not read the rest [default: all]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,

    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let mut reader = Reader::new(Input::open(&args.file)?);
    let name = reader.name().to_owned();
    let mut output = args.destination.create(context)?;
    let mut found = foreign::recognise(&mut reader, args.size.is_some(), context)?;
    let (format, engine, available) = (found.format, found.engine, found.available);
    if let Some(wanted) = args.curve.filter(|wanted| wanted.name != engine.name) {
        let (found, wanted) = (engine.name, wanted.name);
        return Err(Error::invalid(format!("{name} is a setup for {found}, and -c says {wanted}")));
    }
    let powers = count(available, "power");
    let size = args.size.map_or(available, |size| size as u64);
    if size > available {
        return Err(Error::invalid(format!("{name} has {powers}, and --size asks for {size}")));
    } else if size > MOST_G1_POWERS as u64 {
        return Err(Error::invalid(format!("{name} has {powers}, and a setup has at most 2^24"))
            .hint("take the first ones with --size N; files need no more than 4096"));
    }

    let foreign = ForeignSetup {
        encoding: found.encoding,
        size: size as usize,
        g1_powers: &mut found.g1_powers,
        g2_powers: &found.g2_powers,
        lagrange: &found.lagrange,
    };
    let progress = context.progress("importing", "powers", size);
    let info = kzg_of(engine)?.import_vartime(foreign, &mut output, &|done| progress.advance(done));
    drop((progress, found));
    let info = info.map_err(|error| failure(error, &output, &name))?;
    reader.check_unchanged()?;
    output.finish()?;
    curve::warn_if_weak(engine, context);
    context.note(format_args!("{name}: read as {format}, and checked"));
    report(&args.destination.output, &info, None, context)
}
