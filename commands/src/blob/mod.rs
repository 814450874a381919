//! `tove blob`: Ethereum's blobs, their sidecars and their cells.

mod cells;
pub(crate) mod document;
mod output;
mod pack;
pub(crate) mod packing;
mod recover;
mod sidecar;
mod source;
mod unpack;
mod verdict;
mod verify;

use tove_registry::{BlobFault, Blobs, ElementFault};

use crate::frame::{Context, Error, Result, curve};

pub(crate) use source::read_blob;

/// The most blobs that one transaction carries.
const PER_TRANSACTION: usize = 6;
/// The most blobs that a sidecar may hold.
const MOST_BLOBS: usize = 1024;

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

fn engine() -> Result<&'static dyn Blobs> {
    curve::find("bls12-381")?.blobs.ok_or_else(|| Error::invalid("this build has no blobs"))
}

/// The error for a malformed blob or cell. It wants a place.
fn explain(fault: BlobFault) -> Error {
    let point = |what: &str, fault| {
        let why = match fault {
            ElementFault::Length { .. } | ElementFault::NotCanonical => "is not a compressed point",
            ElementFault::NotOnCurve => "is not a point of the curve",
            ElementFault::NotInGroup => "is outside the group G1",
        };
        format!("the {what} {why}")
    };
    Error::invalid(match fault {
        BlobFault::Scalar(offset) => {
            format!("element {} at byte offset {offset} is not below the modulus", offset / 32)
        }
        BlobFault::Commitment(fault) => point("commitment", fault),
        BlobFault::Proof(fault) => point("proof", fault),
        BlobFault::CellIndex => "the cell index is above 127".into(),
        BlobFault::RepeatedCell => "the cell index has come before".into(),
    })
}

fn warn_if_many(blobs: usize, context: &Context) {
    if blobs > PER_TRANSACTION {
        context.warn(format_args!(
            "these are {blobs} blobs, and one transaction carries at most {PER_TRANSACTION}"
        ));
    }
}
