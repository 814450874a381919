//! `tove kzg open`.

mod file;
mod folder;
mod polynomial;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::OnceLock;

use serde_json::json;
use tove_formats::kzg::internal::{ByteRange, Trusted};
use tove_formats::kzg::{self, Proof, Token};
use tove_registry::Advance;

use super::polynomial::Reading;
use super::range::{self, Audit};
use super::setup::{Choice, Loaded};
use super::trusted;
use crate::frame::{self, Context, Error, Output, Policy, Product, Result, is_stdout, put_path};

/// Prove some bytes of a file or a folder, or values of polynomials
///
/// The proof holds the bytes and a few points, and is checked before it is written. It hides nothing:
/// treat each segment that it touches (124 KiB with the built-in setup) as disclosed.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true).multiple(true).args(["range", "sample", "at", "path"]))]
#[command(after_help = "Examples:
  tove kzg open video.mp4 --range 1000000..1000100 -o proof.json
  tove kzg open video.mp4 --range 0+16 --range 1MiB+4KiB -o proof.json
  tove kzg open backup.tar --sample 300 --challenge 5f1c09e2a7 -o audit.json
  tove kzg open photos --path 2024/cat.jpg --format binary -o cat.proof
  tove kzg open --input coeffs f.txt g.txt --at 5
  tove kzg open --input blob 000000.blob --range 1..32 -o proof.json
  tove kzg open --input blob 000000.blob --at 5 --format precompile")]
pub(crate) struct Args {
    /// The file or folder, or - for standard input; with --at, one or more polynomials
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,

    /// Prove the entry at this path from inside the folder: all of it, or the bytes of --range
    #[arg(long, value_name = "P", conflicts_with_all = ["sample", "challenge", "at", "input"])]
    path: Option<PathBuf>,

    /// Prove bytes A to B-1; also A+LEN and A.., with units such as 4KiB. May be repeated
    #[arg(long, value_name = "A..B", value_parser = range::parse)]
    range: Vec<ByteRange>,

    #[command(flatten)]
    audit: Audit,

    /// Prove the polynomials' values at this point. May be repeated
    #[arg(long, value_name = "Z", conflicts_with = "range")]
    at: Vec<String>,

    /// How to read the files
    #[arg(long, value_enum, default_value_t, value_name = "KIND")]
    input: Reading,

    /// How to write the proof
    #[arg(long, value_enum, default_value_t, value_name = "NAME")]
    format: Format,

    /// Write the proof here [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Fail unless the proof is for this commitment
    #[arg(long, value_name = "TOKEN")]
    commitment: Option<PathBuf>,

    /// Use this index [default: PATH.kzg, if there is one]
    #[arg(long, value_name = "PATH", conflicts_with = "at")]
    index: Option<PathBuf>,

    /// Use no index, and read all the data
    #[arg(long, conflicts_with = "index")]
    no_index: bool,

    #[command(flatten)]
    setup: Choice,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// JSON
    #[default]
    Json,
    /// The same proof without hex or JSON, at about half the size
    Binary,
    /// The 192 bytes that Ethereum's point-evaluation precompile takes, in hex; a line for each --at,
    /// or for each element of --range
    Precompile,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let expected = args.commitment.as_deref().map(trusted::read).transpose()?;
    let loaded = args.setup.load(expected.as_ref().and_then(Trusted::engine), context)?;
    if args.format == Format::Precompile {
        loaded.require_ethereum("--format precompile").map_err(|error| loaded.word(error))?;
        let is_blob_range = args.input == Reading::Blob && !args.range.is_empty();
        if args.at.is_empty() && !is_blob_range || args.files.len() > 1 {
            return Err(Error::invalid("the precompile checks one blob at one point")
                .hint("give one file, with --input blob and --at Z or --range A..B"));
        }
    }
    if args.format == Format::Binary {
        let output = args.output.as_deref().unwrap_or("-".as_ref());
        context.keep_json_apart(output, "--format binary")?;
        if is_stdout(output) && io::stdout().is_terminal() {
            return Err(
                Error::invalid("a binary proof is not written to a terminal").hint("give -o FILE")
            );
        }
    }
    if let Some(expected) = &expected {
        expected.tokens(&loaded).map_err(|error| loaded.word(error))?;
    }
    let job = Job { args: &args, loaded: &loaded, expected, context };
    args.files.iter().chain(&args.index).for_each(frame::protect);
    let (proof, output) = match (args.input.form(), args.at.is_empty()) {
        (None, true) => job.open_file()?,
        (Some(form), false) => job.open_polynomials(form)?,
        (None, false) => {
            return Err(Error::invalid(
                "--at opens a polynomial, but without --input the file is read as bytes",
            )
            .hint("give --input coeffs, evals or blob; or --range for bytes"));
        }
        (Some(_), true) if args.input == Reading::Blob && !args.range.is_empty() => {
            job.open_blob()?
        }
        (Some(_), true) => {
            return Err(Error::invalid("a polynomial is opened at a point").hint("give --at Z"));
        }
    };
    match args.format {
        Format::Json | Format::Binary => write_proof(proof, output, &args, context),
        Format::Precompile => write_precompile_inputs(&proof, output, &args, context),
    }
}

fn write_precompile_inputs(
    proof: &Proof,
    output: Output,
    args: &Args,
    context: &Context,
) -> Result {
    let line = |input| format!("0x{}", hex::encode(input));
    let lines: Vec<_> = proof.precompile_inputs().into_iter().map(line).collect();
    if !context.json || args.output.as_ref().is_some_and(|path| !is_stdout(path)) {
        output.finish_with((lines.join("\n") + "\n").as_bytes())?;
    }
    if context.json { context.print_json(&json!({ "precompile_inputs": lines })) } else { Ok(()) }
}

fn write_proof(proof: Proof, mut output: Output, args: &Args, context: &Context) -> Result {
    let path = args.output.as_deref().filter(|path| !is_stdout(path));
    let written = match path {
        _ if args.format == Format::Binary => proof.write_binary(&mut output),
        None if context.json => serde_json::to_writer(&mut output, &proof.document())
            .map_err(io::Error::from)
            .and_then(|()| output.write_all(b"\n")),
        _ => proof.write_json(&mut output),
    };
    written.map_err(|cause| output.error(&cause))?;
    output.finish()?;
    let Some(path) = path.filter(|_| context.json) else { return Ok(()) };
    let mut summary = proof.into_summary();
    put_path(&mut summary, "path", path);
    context.print_json(&summary)
}

struct Job<'a> {
    args: &'a Args,
    loaded: &'a Loaded,
    /// `--commitment`.
    expected: Option<Trusted>,
    context: &'a Context,
}

impl Job<'_> {
    fn output(&self) -> Result<Output> {
        let path = self.args.output.as_deref().unwrap_or("-".as_ref());
        Output::create(path, Policy::named(Product::Proof))
    }

    /// Shows a progress bar for work that first says how many steps it has.
    fn with_progress<T>(&self, work: impl FnOnce(&dyn Fn(u64), Advance) -> T) -> T {
        let progress = OnceLock::new();
        let begin = |steps| drop(progress.set(self.context.progress("proving", "steps", steps)));
        work(&begin, &|steps| progress.get().into_iter().for_each(|bar| bar.advance(steps)))
    }

    fn check_expected(&self, tokens: &[Token], name: &str) -> Result {
        if self.expected.as_ref().is_none_or(|expected| expected.are(tokens)) {
            return Ok(());
        }
        let found = tokens.iter().map(Token::to_string).collect::<Vec<_>>().join(",");
        Err(Error::failed(format!("{name} has the commitment {found}, not the one given"))
            .reason("other-commitment"))
    }

    /// The error in proving something about the input `name`, with the index of that name if one is used.
    fn explain(&self, error: kzg::Error, name: &str, index: Option<&str>) -> Error {
        if !matches!(error, kzg::Error::Unsound) {
            return self.loaded.explain(error, name);
        }
        let setup = &self.loaded.name;
        match index {
            Some(index) => Error::failed(format!(
                "the proof does not verify: the index {index} or {setup} is false"
            ))
            .hint("commit to the file again, or give --no-index"),
            None => {
                Error::failed(format!("the proof does not verify: {setup} may be inconsistent"))
                    .hint("`tove kzg setup check` tests it")
            }
        }
        .reason("invalid")
    }
}
