//! `tove kzg`.

pub(crate) mod setup;

mod check;
mod commit;
mod earlier;
mod folder;
mod index;
mod merge;
mod open;
mod polynomial;
mod range;
mod source;
pub(crate) mod trusted;
mod verify;
mod wording;

use crate::frame::{Context, Result};

/// Commit to files, folders or polynomials, and prove parts of them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  C=$(tove kzg commit video.mp4)
  tove kzg open video.mp4 --range 1000000..1000100 -o proof.json
  tove kzg verify \"$C\" proof.json --range 1000000..1000100 -o bytes.bin")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Commit(commit::Args),
    Open(open::Args),
    Verify(verify::Args),
    Check(check::Args),
    Merge(merge::Args),
    Setup(setup::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::Commit(args) => commit::run(args, context),
        Command::Open(args) => open::run(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Check(args) => check::run(args, context),
        Command::Merge(args) => merge::run(args, context),
        Command::Setup(args) => setup::run(args, context),
    }
}
