//! `tove blob recover`: blobs from any half of their cells.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::blob::Blob;
use tove_formats::blob::internal::{Cells, Document, Hex, Recovery, Unrecovered, engine};
use tove_registry::{BlobPoint, CELLS, versioned_hash};

use super::cells::{self, false_cells};
use super::folder::Folder;
use super::{document, explain};
use crate::frame::{Context, Error, Output, Policy, Product, Result, count, is_stdout};

const FIND_HINT: &str = "wrong cells are dropped if the file has a commitment and a proof for each";
const BLOCK_HINT: &str =
    "to drop the false cells, add the block's `blob_kzg_commitments` to the JSON, beside `data`";

/// Rebuild blobs from any half of their cells, or of a block's columns
///
/// Reads a beacon node's `data_column_sidecars`, or the JSON of `blob cells` cut down to 64 or more
/// cells of each blob. Cells whose proofs fail are dropped and named. With -d it writes every blob;
/// without, it prints all the cells of the one blob, as `blob cells` would.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove blob recover columns.json -d blobs
  tove blob recover half.json -o cells.json --blob recovered.blob")]
pub(super) struct Args {
    /// A file of cells or columns, or - for standard input
    file: PathBuf,
    /// Write every blob to this folder, named as `blob pack` names them
    #[arg(short, long, value_name = "DIR", conflicts_with_all = ["output", "blob"])]
    dir: Option<PathBuf>,
    /// Where to write all the cells
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Also write the blob itself, in binary
    #[arg(long, value_name = "FILE")]
    blob: Option<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let (name, document) = document::open(&args.file, "a file of cells")?;
    if document.has_only_blobs() {
        return Err(Error::invalid(format!("{name} holds whole blobs, so none needs recovering"))
            .hint("`tove blob verify`, `hash` and `unpack` read it as it is"));
    }
    match &args.dir {
        Some(dir) => into_folder(dir, &name, &document, context),
        None => into_cells(&args, &name, &document, context),
    }
}

fn into_folder(dir: &Path, name: &str, document: &Document, context: &Context) -> Result {
    let mut folder = Folder::new(dir)?;
    let (blobs, dropped) = recover(name, document, false, context)?;
    blobs.iter().try_for_each(|(blob, _)| folder.push(blob))?;
    let commitments = blobs.iter().map(|(_, commitment)| commitment);
    let json = json!({
        "commitments": Vec::from_iter(commitments.clone().map(Hex)),
        "versioned_hashes": Vec::from_iter(commitments.map(versioned_hash).map(Hex)),
        "dropped": dropped,
    });
    folder.finish(json, context)
}

fn into_cells(args: &Args, name: &str, document: &Document, context: &Context) -> Result {
    if let Some(blobs @ 2..) = document.height() {
        return Err(Error::invalid(format!("{name} has the columns of {blobs} blobs"))
            .hint("give -d DIR to recover them all"));
    }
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

    let (blob, _) = &recover(name, document, true, context)?.0[0];
    let proven = engine()?.prove_cells_vartime(blob).map_err(explain)?;
    cells::write(blob, &proven, output, blob_output, context)
}

/// Blobs with their commitments.
type Recovered = Vec<(Box<Blob>, BlobPoint)>;

/// At least one blob, and the JSON of the cells that were dropped, which are also warned of.
fn recover(
    name: &str,
    document: &Document,
    are_of_one_blob: bool,
    context: &Context,
) -> Result<(Recovered, Vec<Value>)> {
    let malformed = |error| document::explain(error, name);
    let cells = Cells::read(document).map_err(malformed)?;
    let Recovery { dropped, kept, blobs } = cells.recover(are_of_one_blob).map_err(malformed)?;
    if !dropped.is_empty() {
        context.warn(format_args!("{name}: {}; dropped", false_cells(&cells, &dropped)));
    }
    if !kept.is_empty() {
        let kept = false_cells(&cells, &kept);
        context.warn(format_args!("{name}: {kept}; kept, as their blob matches its commitment"));
    }
    let blobs = all_or_first_error(blobs, name, &cells)?;
    if !document.has_commitments() && cells.indices.len() == blobs.len() * CELLS / 2 {
        context.note("any 64 cells give some blob: compare its commitment with the one you expect");
    }
    let describe = |&entry: &usize| json!({ "entry": entry, "cell": cells.indices[entry], "blob": cells.row(entry) });
    Ok((blobs, dropped.iter().map(describe).collect()))
}

/// The blobs of cells of which none may be false.
pub(super) fn strictly(name: &str, cells: &Cells) -> Result<Recovered> {
    let recovery = cells.recover(false).map_err(|error| document::explain(error, name))?;
    let mut false_ones = [recovery.dropped, recovery.kept].concat();
    false_ones.sort_unstable();
    if !false_ones.is_empty() {
        return Err(Error::failed(false_cells(cells, &false_ones))
            .at(name)
            .hint("`tove blob recover FILE -d DIR` drops such cells")
            .reason("invalid"));
    }
    all_or_first_error(recovery.blobs, name, cells)
}

fn all_or_first_error(
    blobs: Vec<std::result::Result<(Box<Blob>, BlobPoint), Unrecovered>>,
    name: &str,
    cells: &Cells,
) -> Result<Recovered> {
    let are_several = blobs.len() > 1;
    let find_hint = if cells.lack_commitments() { BLOCK_HINT } else { FIND_HINT };
    let explain = |index: usize, error| {
        let place = if are_several { format!("{name}: blob {index}") } else { name.to_owned() };
        let needs = format!("and recovery needs at least {}", CELLS / 2);
        let failed = |why: &str, reason| Error::failed(why).at(&place).reason(reason);
        match error {
            Unrecovered::Malformed(error) => document::explain(error, name),
            Unrecovered::TooFew(found) => {
                let error =
                    Error::invalid(format!("{place} has {}, {needs}", count(found, "cell")));
                match cells.lack_commitments() {
                    true => error
                        .hint("columns without commitments are checked by recovering their blobs"),
                    false => error,
                }
            }
            Unrecovered::TooFewTrue(left) => {
                let left = count(left, "cell");
                failed(&format!("the proofs hold for only {left}, {needs}"), "invalid")
                    .hint("fetch more columns")
            }
            Unrecovered::Inconsistent => {
                failed("no blob has all of these cells", "inconsistent").hint(find_hint)
            }
            Unrecovered::OtherCommitment => failed(
                "these cells give a blob that does not match `commitments`",
                "other-commitment",
            ),
        }
    };
    let blobs = blobs.into_iter().enumerate();
    let blobs: Recovered = blobs
        .map(|(index, blob)| blob.map_err(|error| explain(index, error)))
        .collect::<Result<_>>()?;
    let commitments: Vec<_> = blobs.iter().map(|(_, commitment)| *commitment).collect();
    if cells.lack_commitments() {
        let checked = cells.check_with(&commitments).map_err(|e| document::explain(e, name))?;
        if !checked.false_entries.is_empty() {
            let message = "the columns have no commitments, and their cells and proofs disagree";
            return Err(Error::failed(message).at(name).hint(BLOCK_HINT).reason("inconsistent"));
        }
    }
    cells.document.check_hashes(&commitments).map_err(|error| document::explain(error, name))?;
    Ok(blobs)
}
