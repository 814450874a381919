//! `tove kzg open`.

mod file;
mod polynomial;

use std::path::PathBuf;

use serde_json::json;
use tove_formats::kzg::internal::{ByteRange, Trusted};
use tove_formats::kzg::{self, Proof, Token};

use super::polynomial::Reading;
use super::range::{self, Audit};
use super::setup::{Choice, Loaded};
use super::trusted;
use crate::frame::{self, Context, Error, Output, Policy, Product, Result, is_stdout, put_path};

/// Prove some bytes of a file, or values of polynomials
///
/// The proof holds the bytes and a few points, and is checked before it is written. It hides nothing:
/// treat each segment that it touches (124 KiB with the built-in setup) as disclosed.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true).args(["range", "sample", "at"]))]
#[command(after_help = "Examples:
  tove kzg open video.mp4 --range 1000000..1000100 -o proof.json
  tove kzg open video.mp4 --range 0+16 --range 1MiB+4KiB -o proof.json
  tove kzg open backup.tar --sample 300 --challenge 5f1c09e2a7 -o audit.json
  tove kzg open --input coeffs f.txt g.txt --at 5
  tove kzg open --input blob 000000.blob --range 1..32 -o proof.json
  tove kzg open --input blob 000000.blob --at 5 --format precompile")]
pub(crate) struct Args {
    /// The file, or - for standard input; with --at, one or more polynomials
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Prove bytes A to B-1; also A+LEN and A.., with units such as 4KiB. May be repeated
    #[arg(long, value_name = "A..B", value_parser = range::parse)]
    range: Vec<ByteRange>,

    #[command(flatten)]
    audit: Audit,

    /// Prove the polynomials' values at this point. May be repeated
    #[arg(long, value_name = "Z")]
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

    /// Use this index [default: FILE.kzg, if there is one]
    #[arg(long, value_name = "PATH", conflicts_with = "at")]
    index: Option<PathBuf>,

    /// Use no index, and read the whole file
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
    /// The 192 bytes that Ethereum's point-evaluation precompile takes, in hex; a line for each --at
    Precompile,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let expected = args.commitment.as_deref().map(trusted::read).transpose()?;
    let loaded = args.setup.load(expected.as_ref().and_then(Trusted::engine), context)?;
    if args.format == Format::Precompile {
        loaded.require_ethereum("--format precompile").map_err(|error| loaded.word(error))?;
        if args.at.is_empty() || args.files.len() > 1 {
            return Err(Error::invalid("the precompile checks one blob at one point")
                .hint("give one file, with --input blob and --at Z"));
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
        Format::Json => write_json(&proof, output, &args, context),
        Format::Precompile => write_precompile_inputs(&proof, output, &args, context),
    }
}

fn write_precompile_inputs(
    proof: &Proof,
    mut output: Output,
    args: &Args,
    context: &Context,
) -> Result {
    let line = |input| format!("0x{}", hex::encode(input));
    let lines: Vec<_> = proof.precompile_inputs().into_iter().map(line).collect();
    if !context.json || args.output.as_ref().is_some_and(|path| !is_stdout(path)) {
        output.put((lines.join("\n") + "\n").as_bytes())?;
        output.finish()?;
    }
    if context.json { context.print_json(&json!({ "precompile_inputs": lines })) } else { Ok(()) }
}

fn write_json(proof: &Proof, mut output: Output, args: &Args, context: &Context) -> Result {
    let path = args.output.as_deref().filter(|path| !is_stdout(path));
    let document = proof.document();
    match path {
        None if context.json => serde_json::to_writer(&mut output, &document),
        _ => serde_json::to_writer_pretty(&mut output, &document),
    }
    .map_err(|cause| output.error(&cause.into()))?;
    output.put(b"\n")?;
    output.finish()?;
    let Some(path) = path.filter(|_| context.json) else { return Ok(()) };
    let mut summary = json!(document);
    summary.as_object_mut().map(|fields| fields.shift_remove("data"));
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
        self.args.files.iter().for_each(frame::protect);
        Output::create(path, Policy::named(Product::Proof))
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
