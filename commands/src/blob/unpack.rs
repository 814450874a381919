//! `tove blob unpack`: the data of blobs.

use std::path::PathBuf;

use clap::ValueEnum;
use serde_json::json;
use tove_formats::blob::Packing;
use tove_formats::blob::internal::Misfit;

use super::codec::Codec;
use super::source;
use crate::frame::{Context, Error, Held, Result, protect, show};

/// Get the data back out of blobs
///
/// Nothing is written unless all the blobs are of this packing. If they are of another, it is named.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob unpack --codec viem blobs -o batch.bin
  tove blob unpack --codec op sidecar.json | gunzip")]
pub(super) struct Args {
    /// Blobs in binary or hex, folders of them, sidecars or replies, in the order of the data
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
    let mut put = |name: &str, data: std::result::Result<Vec<u8>, Misfit>| match data {
        Ok(data) => {
            length += data.len() as u64;
            output.put(&data).map(|()| None)
        }
        Err(misfit) => {
            Ok(Some(format!("{name} is not in the {} packing: {misfit}", packing.name())))
        }
    };
    // A pipe cannot be read twice, so the other packings are tried on the way.
    let others = Codec::value_variants().iter().map(|codec| codec.packing());
    let mut others: Vec<_> =
        others.filter(|&other| other != packing).map(|other| (other, other.unpacker())).collect();
    let (mut unpacker, mut misfit) = (packing.unpacker(), None);
    for path in &args.blobs {
        source::read_blobs(path, &mut |name, blob| {
            (count, last) = (count + 1, Some(name.to_owned()));
            others.retain_mut(|(_, other)| other.push(&blob).is_ok());
            if misfit.is_none() {
                misfit = put(name, unpacker.push(&blob))?;
            }
            match &misfit {
                Some(misfit) if others.is_empty() => Err(other_packing(misfit, None)),
                _ => Ok(()),
            }
        })?;
    }
    let last = last.ok_or_else(|| Error::invalid("there are no blobs to unpack"))?;
    if let Some(misfit) = misfit.map_or_else(|| put(&last, unpacker.finish()), |m| Ok(Some(m)))? {
        let fits =
            others.iter_mut().find_map(|(other, rest)| rest.finish().is_ok().then_some(*other));
        return Err(other_packing(&misfit, fits));
    }
    if packing == Packing::Raw {
        context.note("the raw packing records no length, so any zeros that pad the data are kept");
    }
    output.finish()?;
    if !context.json {
        return Ok(());
    }
    context.print_json(&json!({ "codec": packing.name(), "length": length, "count": count }))
}

fn other_packing(misfit: &str, fits: Option<Packing>) -> Error {
    Error::invalid(misfit).hint(match fits {
        // Some of the blobs of viem or alloy fit it too.
        Some(Packing::Raw) => {
            "give all the blobs in order; these alone fit only --codec raw".into()
        }
        Some(other) => format!("these blobs fit --codec {}", other.name()),
        None => "give all the blobs in order; these fit no other --codec".to_owned(),
    })
}
