//! `tove blob pack`: a file as numbered blobs.

use std::path::PathBuf;

use serde_json::json;

use super::codec::Codec;
use super::folder::Folder;
use super::{source, warn_if_many};
use crate::frame::{Context, Result};

/// Pack a file into blobs
///
/// Writes DIR/000000.blob, DIR/000001.blob and so on, and prints their names. There is no default
/// codec, because each gives different blobs and so different versioned hashes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob pack batch.bin --codec viem -d blobs
  gzip -c batch.bin | tove blob pack - --codec op -d blobs")]
pub(super) struct Args {
    /// The data, or - for standard input
    file: PathBuf,
    /// Whose packing to use
    #[arg(long, value_name = "NAME", ignore_case = true)]
    codec: Codec,
    /// The folder to write to. It is made if need be, and must have no blobs yet
    #[arg(short, long, value_name = "DIR")]
    dir: PathBuf,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let (packing, mut folder) = (args.codec.packing(), Folder::new(&args.dir)?);
    let length =
        source::pack(&args.file, packing, None, context, &mut |_, blob| folder.push(&blob))?;
    warn_if_many(folder.count(), context);
    folder.finish(json!({ "codec": packing.name(), "length": length }), context)
}
