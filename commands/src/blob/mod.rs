//! `tove blob`: Ethereum's blobs, their sidecars and their cells.

mod cells;
mod codec;
pub(crate) mod document;
mod folder;
mod output;
mod pack;
mod recover;
mod sidecar;
mod source;
mod unpack;
mod verdict;
mod verify;

use tove_formats::blob::internal::fault_words;
use tove_registry::BlobFault;

use crate::frame::{Context, Error, Result};

pub(crate) use source::read_blob;

/// The most blobs that one transaction carries.
const PER_TRANSACTION: usize = 6;

/// Pack, commit to and verify Ethereum blobs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob pack batch.bin --codec viem -d blobs
  tove blob sidecar --cell-proofs blobs -o sidecar.json
  tove blob verify sidecar.json")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Pack(pack::Args),
    Unpack(unpack::Args),
    Sidecar(sidecar::Args),
    Hash(sidecar::HashArgs),
    Verify(verify::Args),
    Cells(cells::Args),
    VerifyCells(cells::VerifyArgs),
    Recover(recover::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::Pack(args) => pack::run(args, context),
        Command::Unpack(args) => unpack::run(args, context),
        Command::Sidecar(args) => sidecar::run(args, context),
        Command::Hash(args) => sidecar::hash(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Cells(args) => cells::run(args, context),
        Command::VerifyCells(args) => cells::verify(args, context),
        Command::Recover(args) => recover::run(args, context),
    }
}

/// The error for a malformed blob or cell. It does not say which, so add that with `.at(name)`.
fn explain(fault: BlobFault) -> Error {
    Error::invalid(fault_words(fault))
}

fn warn_if_many(blobs: usize, context: &Context) {
    if blobs > PER_TRANSACTION {
        context.warn(format_args!(
            "these are {blobs} blobs, and one transaction carries at most {PER_TRANSACTION}"
        ));
    }
}
