//! `tove kzg merge`.

use std::path::PathBuf;

use tove_formats::kzg::Index;
use tove_registry::kzg::file::{self, MergeError, Part, Share};

use super::index;
use super::setup::{Choice, Naming};
use crate::frame::{Context, Error, Result, curve, show};

/// Join the shares of `kzg commit --part`, and print the commitment
///
/// The file is not read, so a forged share would go unnoticed. Merge only shares that your own
/// machines made.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parallel tove kzg commit disk.img --part {}/8 --index disk.{}.share ::: $(seq 8)
  tove kzg merge disk.*.share --index disk.img.kzg")]
pub(crate) struct Args {
    /// All the shares of one file, in any order
    #[arg(required = true, value_name = "SHARE")]
    shares: Vec<PathBuf>,

    /// Also write the whole index here; `kzg open` looks for it in FILE.kzg
    #[arg(long, short_alias = 'o', value_name = "PATH")]
    index: Option<PathBuf>,

    #[command(flatten)]
    setup: Choice,

    #[command(flatten)]
    naming: Naming,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let shares = args.shares.iter().map(|path| index::read(path, "a share", Share::from_bytes));
    let shares = shares.collect::<Result<Vec<_>>>()?;
    let name = |share: usize| show(&args.shares[share]);
    let engine = curve::find(shares[0].curve()).map_err(|error| error.at(name(0)))?;
    let loaded = args.naming.apply(args.setup.load(Some(engine), context)?);
    let output = args.index.as_deref().map(index::create).transpose()?;

    let index = file::merge_vartime(loaded.points(), &shares).map_err(|error| {
        let (first, setup) = (name(0), &loaded.name);
        Error::invalid(match error {
            MergeError::OtherSetup(at) => format!("{} was not made with {setup}", name(at)),
            MergeError::OtherFile(at) => format!("{first} and {} are of different files", name(at)),
            MergeError::OtherSplit(at) => {
                format!("{first} and {} cut the file into different numbers of parts", name(at))
            }
            MergeError::Repeated(a, b) => format!("{} and {} are the same part", name(a), name(b)),
            MergeError::Missing(Part { number, of }) => {
                return Error::invalid(format!("part {number}/{of} is missing")).hint(format!(
                    "`tove kzg commit FILE --part {number}/{of} --index SHARE` makes it"
                ));
            }
            MergeError::Kzg(error) => return loaded.explain(error, &first),
        })
    })?;
    let index = Index::new(&loaded, index)?;
    output.map(|output| index::save(output, &index.to_bytes())).transpose()?;
    context.result(index.token(), &index::describe(&index, args.index.as_deref()))
}
