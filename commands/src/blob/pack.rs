//! `tove blob pack`: a file as numbered blobs.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use super::codec::Codec;
use super::{source, warn_if_many};
use crate::frame::{Context, Error, Output, Policy, Product, Result, escape, put_path, show};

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
    let existed = args.dir.exists();
    if existed && !source::blob_files(&args.dir)?.is_empty() {
        return Err(Error::invalid(format!("{} has blobs already", show(&args.dir)))
            .hint("choose another folder, so that old blobs are not taken for new ones"));
    }
    let mut paths = Vec::new();
    let length = write(&args, &mut paths, context).inspect_err(|_| {
        // The error being reported matters more than a failure to tidy up.
        paths.iter().skip(1).for_each(|path| drop(fs::remove_file(path)));
        if !existed {
            drop(fs::remove_dir(&args.dir));
        }
    })?;
    warn_if_many(paths.len(), context);
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    let lines: Vec<_> = names.iter().map(|name| escape(name)).collect();
    let mut json =
        json!({ "codec": args.codec.packing().name(), "length": length, "blobs": names });
    put_path(&mut json, "dir", &args.dir);
    context.result(lines.join("\n"), &json)
}

/// The first blob is finished last, so an interrupted run leaves a gap that `unpack` refuses.
fn write(args: &Args, paths: &mut Vec<PathBuf>, context: &Context) -> Result<u64> {
    let mut first = None;
    let length = source::pack(&args.file, args.codec.packing(), None, context, &mut |_, blob| {
        if first.is_none() {
            fs::create_dir_all(&args.dir).map_err(|e| Error::io("make", show(&args.dir), &e))?;
        }
        let path = args.dir.join(source::file_name(paths.len()));
        let mut output = Output::create(&path, Policy::implied(Product::Data))?;
        output.put(&*blob)?;
        match first {
            None => first = Some(output),
            Some(_) => output.finish()?,
        }
        paths.push(path);
        Ok(())
    })?;
    first.map_or(Ok(()), Output::finish)?;
    Ok(length)
}
