//! `tove kzg merge`.

use std::path::PathBuf;

use tove_formats::kzg::Index;
use tove_formats::kzg::internal::{FolderIndex, FolderShare};
use tove_registry::kzg::file::{self, MergeError, Part, Share};

use super::setup::{Choice, Loaded, Naming};
use super::{folder, index};
use crate::frame::{Context, Error, Result, curve, show};

/// Join the shares of `kzg commit --part`, and print the commitment
///
/// The data is not read, so a forged share would go unnoticed. Merge only shares that your own
/// machines made.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parallel tove kzg commit disk.img --part {}/8 --index disk.{}.share ::: $(seq 8)
  tove kzg merge disk.*.share --index disk.img.kzg")]
pub(crate) struct Args {
    /// All the shares of one file or folder, in any order
    #[arg(required = true, value_name = "SHARE")]
    shares: Vec<PathBuf>,

    /// Also write the whole index here; `kzg open` looks for it beside the data, in PATH.kzg
    #[arg(long, short_alias = 'o', value_name = "PATH")]
    index: Option<PathBuf>,

    #[command(flatten)]
    setup: Choice,

    #[command(flatten)]
    naming: Naming,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let (mut of_file, mut of_folder) = (Vec::new(), Vec::new());
    for path in &args.shares {
        // The first share decides which kind the others must be.
        index::read(path, "a share", |bytes| {
            if !of_folder.is_empty() || of_file.is_empty() && FolderIndex::has_tag(bytes) {
                FolderShare::from_bytes(bytes).map(|share| of_folder.push(share))
            } else {
                Share::from_bytes(bytes).map(|share| of_file.push(share))
            }
        })?;
    }
    let name = of_folder.first().map_or_else(|| of_file[0].curve(), FolderShare::curve);
    let engine = curve::find(name).map_err(|error| error.at(show(&args.shares[0])))?;
    let loaded = args.naming.apply(args.setup.load(Some(engine), context)?);
    let output = args.index.as_deref().map(index::create).transpose()?;

    let (token, bytes, json) = if let Some(first) = of_folder.first() {
        let progress = context.progress("merging", "entries", first.count() as u64);
        let index = FolderIndex::merge(&loaded, of_folder, None, &|done| progress.advance(done));
        let index = index.map_err(|error| explain(error, "folder", &args, &loaded))?;
        let json = folder::describe(&index, args.index.as_deref(), &loaded);
        (index.token(&loaded), index.to_bytes(), json)
    } else {
        let index = file::merge_vartime(loaded.points(), &of_file);
        let index =
            Index::new(&loaded, index.map_err(|error| explain(error, "file", &args, &loaded))?)?;
        (index.token(), index.to_bytes(), index::describe(&index, args.index.as_deref()))
    };
    output.map(|output| output.finish_with(&bytes)).transpose()?;
    context.result(token, &json)
}

/// `whole` is "file" or "folder".
fn explain(error: MergeError, whole: &str, args: &Args, loaded: &Loaded) -> Error {
    let name = |share: usize| show(&args.shares[share]);
    let (first, setup) = (name(0), &loaded.name);
    Error::invalid(match error {
        MergeError::OtherSetup(at) => format!("{} was not made with {setup}", name(at)),
        MergeError::OtherFile(at) => format!("{first} and {} are of different {whole}s", name(at)),
        MergeError::OtherSplit(at) => {
            format!("{first} and {} cut the {whole} into different numbers of parts", name(at))
        }
        MergeError::Repeated(a, b) => format!("{} and {} are the same part", name(a), name(b)),
        MergeError::Missing(Part { number, of }) => {
            return Error::invalid(format!("part {number}/{of} is missing")).hint(format!(
                "`tove kzg commit PATH --part {number}/{of} --index SHARE` makes it"
            ));
        }
        MergeError::Kzg(error) => return loaded.explain(error, &first),
    })
}
