//! `tove blob sidecar` and `tove blob hash`: what a transaction carries beside its blobs.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tove_formats::blob::internal::{Hex, MOST_BLOBS, Shape, engine};
use tove_formats::blob::{Blob, Sidecar};
use tove_registry::versioned_hash;

use super::codec::Codec;
use super::{explain, output, source, warn_if_many};
use crate::frame::{
    Context, Error, Output, Policy, Product, Result, protect, put_path, show, threads,
};

#[derive(clap::Args)]
struct Source {
    /// Blobs in binary or hex, folders of them, sidecars or replies; with --codec, one file of data
    #[arg(value_name = "BLOB", required = true)]
    paths: Vec<PathBuf>,
    /// Pack the file first, as `blob pack` would
    #[arg(long, value_name = "NAME", ignore_case = true)]
    codec: Option<Codec>,
}

/// Compute the commitments, proofs and versioned hashes of blobs
///
/// Prints JSON with the arrays `blobs`, `commitments`, `proofs` and `versioned_hashes`, or with
/// --format exactly what a library takes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob sidecar --cell-proofs blobs -o sidecar.json
  tove blob sidecar --cell-proofs --codec alloy --format alloy batch.bin")]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
    /// Give 128 proofs for each blob (EIP-7594), as transactions need since the Fusaka upgrade
    #[arg(long)]
    cell_proofs: bool,
    /// Whose JSON to write
    #[arg(long, value_name = "NAME", default_value = "tove", ignore_case = true)]
    format: Format,
    /// Where to write the sidecar
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The blobs, commitments, proofs and versioned hashes
    Tove,
    /// alloy's `BlobTransactionSidecarVariant`
    Alloy,
    /// The `blobs` of a transaction in ethers
    Ethers,
    /// The `sidecars` of a transaction in viem, which has no cell proofs
    Viem,
    /// The engine API's `blobsBundle`
    Engine,
}

impl Format {
    fn shape(self) -> Shape {
        match self {
            Self::Tove => Shape::Tove,
            Self::Alloy => Shape::Alloy,
            Self::Ethers => Shape::Ethers,
            Self::Viem => Shape::Viem,
            Self::Engine => Shape::Engine,
        }
    }
}

const VIEM_HINT: &str = "use --format engine --cell-proofs, and wrap the transaction that viem signs \
    as docs/blobs.md shows";

/// Print the versioned hashes by which a transaction names its blobs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob hash blobs
  tove blob hash --codec viem batch.bin")]
pub(super) struct HashArgs {
    #[command(flatten)]
    source: Source,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let shape = args.format.shape();
    if shape == Shape::Viem && args.cell_proofs {
        let message =
            "viem's sidecars cannot carry cell proofs: no node would take its transaction";
        return Err(Error::invalid(message).hint(VIEM_HINT));
    }
    args.source.paths.iter().for_each(protect);
    let mut output = Output::create(&args.output, Policy::named(Product::Data))?;
    for gap in source::gaps(&args.source.paths).filter(|gap| gap.is_lost) {
        context.warn(format_args!("{} is missing, and so is its data", show(&gap.blob)));
    }
    let mut blobs = Vec::new();
    context.each(args.source.checked_paths()?, |path| {
        args.source.visit(path, Some(MOST_BLOBS), context, &mut |blob| {
            if blobs.len() == MOST_BLOBS {
                return Err(Error::invalid(format!("a sidecar holds at most {MOST_BLOBS} blobs"))
                    .hint("pack the data with `tove blob pack`, and make a sidecar for each few"));
            }
            blobs.push(blob);
            Ok(())
        })
    })?;
    warn_if_many(blobs.len(), context);

    let progress = context.progress("proving", "blobs", blobs.len() as u64);
    let sidecar = Sidecar::prove(blobs, args.cell_proofs, &|done| progress.advance(done))?;
    drop(progress);
    let summary = json!({
        "commitments": Vec::from_iter(sidecar.commitments().iter().map(Hex)),
        "versioned_hashes": Vec::from_iter(sidecar.versioned_hashes().into_iter().map(Hex)),
    });
    output::put(&sidecar.document(shape), &mut output, context)?;
    output::finish(output, &summary, context)?;
    let needed = "Ethereum's mainnet needs cell proofs since the Fusaka upgrade";
    match (args.cell_proofs, shape) {
        (false, Shape::Viem) => context.note(format_args!("{needed}: {VIEM_HINT}")),
        (false, _) => context.note(format_args!("{needed}: add --cell-proofs")),
        (true, Shape::Ethers) => {
            context.note("give ethers `blobWrapperVersion: 1` with these blobs")
        }
        (true, _) => (),
    }
    Ok(())
}

pub(super) fn hash(args: HashArgs, context: &Context) -> Result {
    let engine = engine()?;
    let hash_of = |blob: &Blob| engine.commit_vartime(blob).map(|point| versioned_hash(&point));
    let hashes_in = |path: &Path| {
        let (mut hashes, mut waiting) = (Vec::new(), Vec::<Box<Blob>>::new());
        let mut flush = |waiting: &mut Vec<Box<Blob>>| {
            let made =
                threads::over(std::mem::take(waiting)).map(|blob| hash_of(&blob).map_err(explain));
            made.collect::<Result<Vec<_>>>().map(|made| hashes.extend(made.into_iter().map(Hex)))
        };
        args.source.visit(path, None, context, &mut |blob| {
            waiting.push(blob);
            if waiting.len() < 4 * threads::count() { Ok(()) } else { flush(&mut waiting) }
        })?;
        flush(&mut waiting).map(|()| hashes)
    };
    let (paths, mut total) = (args.source.checked_paths()?, 0);
    let outcome = threads::each_ahead(
        context,
        paths,
        |path| hashes_in(path).ok(),
        |path, made| {
            let hashes = made.map_or_else(|| hashes_in(path), Ok)?;
            total += hashes.len();
            if context.json {
                let mut json = json!({ "ok": true, "path": null, "versioned_hashes": hashes });
                put_path(&mut json, "path", path);
                return context.print_json(&json);
            }
            hashes.iter().try_for_each(|hash| context.print(hash))
        },
    );
    warn_if_many(total, context);
    outcome
}

impl Source {
    fn checked_paths(&self) -> Result<&[PathBuf]> {
        if self.codec.is_some() && self.paths.len() > 1 {
            return Err(Error::invalid("--codec packs one file, and several are given")
                .hint("if they are blobs already, leave --codec out"));
        }
        Ok(&self.paths)
    }

    fn visit(
        &self,
        path: &Path,
        most_blobs: Option<usize>,
        context: &Context,
        visit: &mut dyn FnMut(Box<Blob>) -> Result,
    ) -> Result {
        match self.codec {
            Some(codec) => {
                source::pack(path, codec.packing(), most_blobs, context, &mut |_, blob| visit(blob))
                    .map(drop)
            }
            None => source::read_blobs(path, &mut |name, blob| {
                source::check(name, &blob)?;
                visit(blob)
            }),
        }
    }
}
