//! `tove kzg setup`, and the setups that the other commands use.

mod export;
mod import;
mod inspect;
pub(crate) mod load;
mod make;
mod wording;

pub(crate) use load::{Choice, Loaded, Naming};
pub(super) use wording::explain;

use crate::frame::{Context, Result};

/// Make, extend, check and convert the setups that commitments rest on
///
/// A setup holds powers of a secret, in a form that does not give the secret away. Whoever knows the
/// secret can forge proofs. Ethereum's ceremony is built in for bls12-381; other curves need a file.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup new -c bls24-317 --size 4096 -o ours.setup
  tove kzg setup contribute ours.setup -o shared.setup
  tove kzg setup check shared.setup
  tove kzg commit video.mp4 --setup shared.setup")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    New(make::New),
    Contribute(make::Contribute),
    Check(inspect::Check),
    Show(inspect::Show),
    Import(import::Args),
    Export(export::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::New(args) => make::new(args, context),
        Command::Contribute(args) => make::contribute(args, context),
        Command::Check(args) => inspect::check(args, context),
        Command::Show(args) => inspect::show(args, context),
        Command::Import(args) => import::run(args, context),
        Command::Export(args) => export::run(args, context),
    }
}
