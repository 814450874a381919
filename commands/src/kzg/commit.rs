//! `tove kzg commit`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::{Index, Token};
use tove_registry::Form;
use tove_registry::kzg::file::{self, Part, TreeShape};

use super::polynomial::Reading;
use super::setup::{Choice, Loaded, Naming};
use super::{index, source};
use crate::frame::{
    Context, Error, Input, Result, count, is_dash, numbers, put_path, show, threads,
};

/// Commit to files or polynomials
///
/// Prints one short token for each input. Whoever has the token can later check any bytes of the
/// file, without the file. It also writes an index, FILE.kzg, beside each regular file, which makes
/// `kzg open` fast.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg commit video.mp4
  tar c photos | tee photos.tar | tove kzg commit - --index photos.tar.kzg
  echo 1,2,3 | tove kzg commit --input coeffs -
  tove kzg commit disk.img --part 2/8 --index disk.2.share")]
pub(crate) struct Args {
    /// The files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How to read them
    #[arg(long, value_enum, default_value_t, value_name = "KIND")]
    input: Reading,

    /// Write the index here [default: FILE.kzg]
    #[arg(long, value_name = "PATH")]
    index: Option<PathBuf>,

    /// Write no index
    #[arg(long, conflicts_with = "index")]
    no_index: bool,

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
    } else if args.index.is_some() && args.files.len() > 1 {
        return Err(Error::invalid("--index names one index, but several files were given"));
    }
    let loaded = args.naming.apply(args.setup.load(None, context)?);
    if let (Some(part), Some(share)) = (args.part, &args.index) {
        return commit_part(&args.files[0], part, share, &loaded, context);
    }
    match args.input.form() {
        Some(form) => commit_polynomials(form, &args, &loaded, context),
        None => commit_files(&args, &loaded, context),
    }
}

fn commit_polynomials(form: Form, args: &Args, loaded: &Loaded, context: &Context) -> Result {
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
        print(path, &token, json, args, context)
    })
}

fn commit_files(args: &Args, loaded: &Loaded, context: &Context) -> Result {
    let inputs = args.files.iter().collect();
    let silent = Context { quiet: true, ..*context };
    let ahead = |path: &Path| index_of(&mut Input::open(path).ok()?, loaded, &silent).ok();
    threads::each_ahead(context, &args.files, ahead, |path, made| {
        commit_file(path, made, &inputs, args, loaded, context)
    })
}

fn index_of(input: &mut Input, loaded: &Loaded, context: &Context) -> Result<Index> {
    let progress = context.progress_bytes(input.name(), input.length());
    let index = loaded.commit_with_progress(input, &|bytes| progress.advance(bytes));
    let index = index.map_err(|error| loaded.explain(error, input.name()))?;
    input.check_unchanged().map(|()| index)
}

/// Saves the file's index and prints its token. `made` is the index, if it has been made already.
fn commit_file(
    path: &Path,
    made: Option<Index>,
    inputs: &HashSet<&PathBuf>,
    args: &Args,
    loaded: &Loaded,
    context: &Context,
) -> Result {
    let mut input = Input::open(path)?;
    let (index_path, output) = match (&args.index, index::beside(path, &input)) {
        (Some(named), _) => (Some(named.clone()), Some(index::create(named)?)),
        (None, Some(_)) if args.no_index || index::is_index(path) => (None, None),
        // This happens when `kzg commit *` is run a second time.
        (None, Some(beside)) if inputs.contains(&beside) => {
            context.warn(format!("{} is an input, so it is left as it is", show(beside)));
            (None, None)
        }
        (None, Some(beside)) => {
            let output = index::create_beside(&beside, context)?;
            (output.is_some().then_some(beside), output)
        }
        _ => (None, None),
    };
    let index = made.map_or_else(|| index_of(&mut input, loaded, context), Ok)?;

    let token = index.token();
    let saved = output.map_or(Ok(()), |output| index::save(output, &index.to_bytes()));
    // The commitment may have taken hours, so it is printed even if its index is lost.
    if !context.json {
        print(path, &token, json!({}), args, context)?;
    } else if saved.is_ok() {
        print(path, &token, index::describe(&index, index_path.as_deref()), args, context)?;
    }
    saved
}

fn print(path: &Path, token: &Token, mut json: Value, args: &Args, context: &Context) -> Result {
    put_path(&mut json, "path", path);
    match args.files.len() {
        1 => context.result(token, &json),
        _ if is_dash(path) => context.result(format_args!("{token}  -"), &json),
        _ => context.result(format_args!("{token}  {}", show(path)), &json),
    }
}

fn commit_part(
    path: &Path,
    part: Part,
    share: &Path,
    loaded: &Loaded,
    context: &Context,
) -> Result {
    context.keep_json_apart(share, "--index")?;
    let input = Input::open(path)?;
    let output = index::create_named(share)?;
    TreeShape::new(loaded.info(), 0).map_err(|error| loaded.explain(error, input.name()))?;
    let (source, input) = source::of(input, |_| u64::MAX, context)?;
    let explain = |error| loaded.explain(error, input.name());
    let shape = TreeShape::new(loaded.info(), source.length()).map_err(explain)?;
    let segments = part.segments(&shape);
    let [start, end] = [segments.start, segments.end]
        .map(|segment| segment.saturating_mul(shape.segment_bytes() as u64).min(shape.length));

    let progress = context.progress_bytes(input.name(), Some(end - start));
    let made = file::commit_part_vartime(loaded.points(), &source, part, &|n| progress.advance(n));
    drop(progress);
    let made = made.map_err(explain)?;
    input.check_unchanged()?;
    let (name, Part { number, of }) = (output.name().to_owned(), part);
    index::save(output, &made.to_bytes())?;
    if !context.json {
        let segments = count(segments.end - segments.start, "segment");
        context.note(format!("wrote part {number} of {of} ({segments}) to {name}"));
        return Ok(());
    }
    let mut json = json!({
        "ok": true,
        "path": null,
        "length": shape.length,
        "part": number,
        "parts": of,
        "start": start,
        "end": end,
    });
    put_path(&mut json, "path", path);
    put_path(&mut json, "index", share);
    context.print_json(&json)
}
