//! `tove blob recover`: all the cells of a blob from any half.

use std::path::PathBuf;

use tove_formats::blob::internal::{COMMITMENTS, Malformed, engine, read_cells};
use tove_registry::{BlobPoint, CELLS, RecoveryError};

use super::{cells, document, explain};
use crate::frame::{Context, Error, Output, Policy, Product, Result, count, is_stdout};

const FIND_HINT: &str = "`tove blob verify-cells` names the wrong cells, given their proofs";

/// Rebuild a blob and all its cells from any half of them
///
/// Reads the arrays `cell_indices` and `cells`: 64 or more cells of one blob, in any order. If the
/// file has `commitments` too, the result must match them. Prints what `blob cells` would.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob recover half.json -o cells.json
  tove blob recover half.json -o cells.json --blob recovered.blob")]
pub(super) struct Args {
    /// A file of cells, or - for standard input
    file: PathBuf,
    /// Where to write all the cells
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Also write the blob itself, in binary
    #[arg(long, value_name = "FILE")]
    blob: Option<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let (engine, (name, document)) = (engine()?, document::open(&args.file, "a file of cells")?);
    let malformed = |error| document::explain(error, &name);
    let given = read_cells(&document).map_err(malformed)?;
    let commitments = document.has(&COMMITMENTS).then(|| document.points(&COMMITMENTS));
    let commitments: Vec<BlobPoint> =
        commitments.transpose().map_err(malformed)?.unwrap_or_default();
    let create = |path: &PathBuf| Output::create(path, Policy::named(Product::Data));
    let (output, blob_output) =
        (create(&args.output)?, args.blob.as_ref().map(create).transpose()?);
    if (args.blob.as_ref().is_some_and(is_stdout) && is_stdout(&args.output))
        || blob_output.as_ref().is_some_and(|blob| blob.collides_with(&output))
    {
        return Err(Error::invalid("the cells and --blob would be written to the same place")
            .hint("give -o FILE for the cells, and another name for the blob"));
    }
    args.blob.iter().try_for_each(|blob| context.keep_json_apart(blob, "--blob"))?;

    let borrowed: Vec<_> = given.iter().map(|(index, cell)| (*index, &**cell)).collect();
    let blob = engine.recover_vartime(&borrowed).map_err(|error| match error {
        RecoveryError::Entry(bad) => malformed(Malformed::from(bad).into()),
        RecoveryError::TooFew => Error::invalid(format!(
            "{name} has {}, and recovery needs at least {}",
            count(given.len(), "cell"),
            CELLS / 2
        )),
        RecoveryError::Inconsistent => {
            Error::failed(format!("{name}: no blob has all of these cells"))
                .hint(FIND_HINT)
                .reason("inconsistent")
        }
    })?;
    let proven = engine.prove_cells_vartime(&blob).map_err(explain)?;
    if commitments.iter().any(|commitment| *commitment != proven.commitment) {
        let message = format!("{name}: these cells give a blob that does not match `commitments`");
        return Err(Error::failed(message).hint(FIND_HINT).reason("other-commitment"));
    }
    if commitments.is_empty() && given.len() == CELLS / 2 {
        context.note("any 64 cells give some blob: compare its commitment with the one you expect");
    }
    if let Some(mut output) = blob_output {
        output.put(&*blob)?;
        output.finish()?;
    }
    cells::write(&blob, &proven, output, context)
}
