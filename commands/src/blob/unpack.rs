//! `tove blob unpack`: the data of blobs.

use std::path::PathBuf;

use serde_json::json;
use tove_formats::blob::internal::Misfit;

use super::codec::Codec;
use super::source;
use crate::frame::{Context, Error, Held, Result, protect, show};

/// Get the data back out of blobs
///
/// Nothing is written unless all the blobs are of this packing.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob unpack --codec viem blobs -o batch.bin
  tove blob unpack --codec op sidecar.json | gunzip")]
pub(super) struct Args {
    /// Blobs in binary or hex, folders of them, or sidecars, in the order of the data
    #[arg(value_name = "BLOB", required = true)]
    blobs: Vec<PathBuf>,
    /// Whose packing they use
    #[arg(long, value_name = "NAME", ignore_case = true)]
    codec: Codec,
    /// Where to write the data
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    context.keep_json_apart(&args.output, "the data")?;
    args.blobs.iter().for_each(protect);
    for gap in source::gaps(&args.blobs) {
        if gap.is_lost {
            return Err(source::missing(&gap.blob));
        }
        context.warn(format_args!("{} is left out or out of order", show(&gap.blob)));
    }
    let packing = args.codec.packing();
    let mut output = Held::create(&args.output)?;
    let (mut length, mut count, mut last) = (0, 0usize, None);
    let mut put = |name: &str, data: std::result::Result<Vec<u8>, Misfit>| {
        let data = data.map_err(|misfit| {
            Error::invalid(format!("{name} is not in the {} packing: {misfit}", packing.name()))
                .hint("give all the blobs in order, or try another --codec")
        })?;
        length += data.len() as u64;
        output.put(&data)
    };
    let mut unpacker = packing.unpacker();
    for path in &args.blobs {
        source::read_blobs(path, &mut |name, blob| {
            (count, last) = (count + 1, Some(name.to_owned()));
            put(name, unpacker.push(&blob))
        })?;
    }
    put(&last.ok_or_else(|| Error::invalid("there are no blobs to unpack"))?, unpacker.finish())?;
    output.finish()?;
    if !context.json {
        return Ok(());
    }
    context.print_json(&json!({ "codec": packing.name(), "length": length, "count": count }))
}
