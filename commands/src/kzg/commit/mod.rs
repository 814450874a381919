//! `tove kzg commit`.

mod part;
mod whole;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::Token;
use tove_registry::Form;
use tove_registry::kzg::file::Part;

use super::earlier::Earlier;
use super::polynomial::Reading;
use super::setup::{Choice, Loaded, Naming};
use crate::frame::{
    Context, Error, Output, Result, is_dash, is_folder, numbers, put_path, show, threads,
};
pub(super) use whole::index_of_folder;

/// Commit to files, folders or polynomials
///
/// Prints one short token for each input. Whoever has the token can later check any bytes of the
/// file or folder, without having it. It also writes an index, PATH.kzg, beside each regular file or
/// folder, which makes `kzg open` and --update fast.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg commit video.mp4
  tove kzg commit photos --update
  tar c photos | tee photos.tar | tove kzg commit - --index photos.tar.kzg
  echo 1,2,3 | tove kzg commit --input coeffs -
  tove kzg commit disk.img --part 2/8 --index disk.2.share")]
pub(crate) struct Args {
    /// The files or folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,

    /// How to read them
    #[arg(long, value_enum, default_value_t, value_name = "KIND")]
    input: Reading,

    /// Write the index here [default: PATH.kzg]
    #[arg(long, value_name = "PATH")]
    index: Option<PathBuf>,

    /// Write no index
    #[arg(long, conflicts_with = "index")]
    no_index: bool,

    /// Recommit only what the index lacks, or resume an interrupted run. This trusts the index
    ///
    /// All the data is hashed, and times are ignored. The token is the same as without --update, unless
    /// someone has forged the index or its journal.
    #[arg(long, conflicts_with = "no_index")]
    update: bool,

    /// Do only part I of N, counting from 1, and write that share to --index for `kzg merge`
    #[arg(long, value_name = "I/N", value_parser = parse_part, requires = "index")]
    #[arg(conflicts_with = "no_index")]
    part: Option<Part>,

    #[command(flatten)]
    setup: Choice,

    #[command(flatten)]
    naming: Naming,
}

fn parse_part(word: &str) -> Result<Part> {
    let number = |word| numbers::integer(word).ok()?.try_into().ok();
    match word.split_once('/').and_then(|(i, n)| number(i).zip(number(n))) {
        Some((number, of)) if (1..=of).contains(&number) => Ok(Part { number, of }),
        _ => Err(Error::invalid("a part is I/N, with I from 1 to N")),
    }
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    if args.index.is_some() && args.input != Reading::File {
        return Err(
            Error::invalid("a polynomial has no index").hint("leave out --index or --input")
        );
    } else if args.update && args.input != Reading::File {
        return Err(
            Error::invalid("a polynomial has no index").hint("leave out --update or --input")
        );
    } else if args.index.is_some() && args.files.len() > 1 {
        return Err(Error::invalid("--index names one index, but several files were given"));
    }
    let loaded = args.naming.apply(args.setup.load(None, context)?);
    let folders = args.files.iter().filter(|path| is_folder(path)).collect();
    let job = Job { args: &args, folders, loaded: &loaded, context };
    if let (Some(part), Some(share)) = (args.part, &args.index) {
        return job.commit_part(&args.files[0], part, share);
    }
    match args.input.form() {
        Some(form) => job.commit_polynomials(form),
        None => job.commit_paths(),
    }
}

struct Job<'a> {
    args: &'a Args,
    /// The inputs that are folders.
    folders: Vec<&'a PathBuf>,
    loaded: &'a Loaded,
    context: &'a Context,
}

impl Job<'_> {
    fn commit_polynomials(&self, form: Form) -> Result {
        let Self { args, loaded, context, .. } = *self;
        let commit = |path: &Path, scalars: Vec<u8>| -> Result<_> {
            let token = loaded.commit_polynomial(form, &scalars);
            let token = token.map_err(|error| loaded.explain(error, &show(path)))?;
            Ok((token, scalars.len() / loaded.kzg().sizes().scalar))
        };
        let ahead = |path: &Path| commit(path, args.input.scalars_in_silence(path, loaded)?).ok();
        threads::each_ahead(context, &args.files, ahead, |path, made| {
            let (token, terms) =
                made.map_or_else(|| commit(path, args.input.scalars(path, loaded)?), Ok)?;
            let json = json!({ "ok": true, "commitment": token.to_string(), "terms": terms });
            self.print(path, &token, json)
        })
    }

    /// The earlier work for the index or share that goes to this path. If that is a stream, there is
    /// no old index to read and no place for a journal.
    fn earlier_at(&self, path: &Path, output: &Output) -> Earlier {
        if !output.is_staged() {
            return Earlier::default();
        }
        Earlier::with_journal(path, self.args.update, self.loaded, self.context)
    }

    fn print(&self, path: &Path, token: &Token, mut json: Value) -> Result {
        put_path(&mut json, "path", path);
        match self.args.files.len() {
            1 => self.context.result(token, &json),
            _ if is_dash(path) => self.context.result(format_args!("{token}  -"), &json),
            _ => self.context.result(format_args!("{token}  {}", show(path)), &json),
        }
    }
}
