//! `tove kzg open`.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde_json::json;
use tove_registry::kzg::Source;
use tove_registry::kzg::file::{self, Index, Selection};
use tove_registry::{Form, KzgError};

use super::blob::{self, BlobProof};
use super::polynomial::Reading;
use super::proof::{self, Document, MOST_DATA, Proof};
use super::range::{Audit, ByteRange};
use super::setup::{Choice, Loaded};
use super::token::{Given, Subject, Token};
use super::{index, source};
use crate::frame::{
    self, Context, Error, Input, Output, Policy, Result, count, is_stdout, numbers, show,
};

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
    #[arg(long, value_name = "A..B", value_parser = ByteRange::parse)]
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
    let given = args.commitment.as_deref().map(Given::read).transpose()?;
    let loaded =
        args.setup.load(given.as_ref().and_then(Given::first).map(|t| t.engine), context)?;
    if args.format == Format::Precompile {
        blob::check_ceremony(&loaded, "--format precompile")?;
        if args.at.is_empty() || args.files.len() > 1 {
            return Err(Error::invalid("the precompile checks one blob at one point")
                .hint("give one file, with --input blob and --at Z"));
        }
    }
    let hash = given.as_ref().and_then(Given::hash);
    let expected = given.map(|given| given.under(&loaded)).transpose()?;
    let job = Job { args: &args, loaded: &loaded, expected: expected.as_deref(), hash, context };
    args.files.iter().chain(&args.index).for_each(frame::protect);
    let (proof, output) = match (args.input.form(), args.at.is_empty()) {
        (None, true) => job.open_file()?,
        (Some(form), false) => job.open_polynomials(form)?,
        (None, false) => {
            return Err(Error::invalid(
                "--at opens a polynomial, and this is read as a file of bytes",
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
    match (&proof, args.format) {
        (Proof::Polynomials(_, openings), Format::Precompile) => {
            blob::write_precompile_inputs(openings, output, args.output.as_deref(), context)
        }
        _ => write(&proof, output, &args, context),
    }
}

fn write(proof: &Proof, mut output: Output, args: &Args, context: &Context) -> Result {
    let path = args.output.as_deref().filter(|path| !is_stdout(path));
    let document = Document::from(proof);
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
    summary["path"] = path.to_string_lossy().into();
    context.print_json(&summary)
}

struct Job<'a> {
    args: &'a Args,
    loaded: &'a Loaded,
    expected: Option<&'a [Token]>,
    /// The versioned hash that stands for `expected`.
    hash: Option<[u8; 32]>,
    context: &'a Context,
}

impl Job<'_> {
    fn output(&self) -> Result<Output> {
        Output::create(self.args.output.as_deref().unwrap_or("-".as_ref()), Policy::Replace)
    }

    fn check_expected(&self, tokens: &[Token], name: &str) -> Result {
        let Some(expected) = self.expected else { return Ok(()) };
        let same = |(a, b): (&Token, &Token)| a.subject == b.subject && a.point == b.point;
        let is_expected = match (self.hash, tokens) {
            (Some(hash), [token]) => token.has_hash(hash),
            _ => tokens.len() == expected.len() && tokens.iter().zip(expected).all(same),
        };
        if is_expected {
            return Ok(());
        }
        let found = tokens.iter().map(Token::to_string).collect::<Vec<_>>().join(",");
        Err(Error::failed(format!("{name} has the commitment {found}, not the one given"))
            .reason("other-commitment"))
    }

    fn open_polynomials(&self, form: Form) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let (modulus, output) = (loaded.kzg.modulus(), self.output()?);
        proof::check_count(args.at.len() as u64 * args.files.len() as u64, "values")?;
        let points =
            args.at.iter().map(|z| numbers::element(z, &modulus).map_err(|e| e.at("--at")));
        let points = points.collect::<Result<Vec<_>>>()?;
        let lists = args.files.iter().map(|path| args.input.scalars(path, loaded));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        let longest = (0..lists.len()).max_by_key(|&index| lists[index].len()).unwrap_or(0);
        let explain = |error| loaded.explain(error, &show(&args.files[longest]));

        let [lists, points] =
            [&lists, &points].map(|all| Vec::from_iter(all.iter().map(Vec::as_slice)));
        let openings = loaded.setup.open_vartime(form, &lists, &points).map_err(explain)?;
        let commitments = openings[0].commitments.iter();
        let tokens: Vec<_> =
            commitments.map(|point| Token::new(loaded, Subject::Polynomial, point)).collect();
        self.check_expected(&tokens, &args.files.iter().map(show).collect::<Vec<_>>().join(", "))?;
        if !loaded.setup.verify_vartime(&openings).map_err(explain)? {
            return Err(self.unsound(None));
        }
        Ok((Proof::Polynomials(tokens, openings), output))
    }

    fn open_blob(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid("a proof of bytes is of one blob, and there are several"));
        };
        if args.index.is_some() {
            return Err(Error::invalid("a blob has no index").hint("leave out --index or --input"));
        }
        let (bytes, name, output) = (blob::read(path, loaded)?, show(path), self.output()?);
        proof::check_count(args.range.len() as u64, "ranges")?;
        let ranges = args.range.iter().map(|range| range.within(bytes.len() as u64, &name));
        let ranges = ranges.collect::<Result<_>>()?;
        let explain = |error| loaded.explain(error, &name);
        let point = loaded.setup.commit_vartime(Form::Evaluations, &bytes).map_err(explain)?;
        let token = Token::new(loaded, Subject::Polynomial, &point);
        self.check_expected(std::slice::from_ref(&token), &name)?;
        let proof = BlobProof::open(&bytes, &point, ranges, loaded).map_err(explain)?;
        let opening = proof.opening(&point, loaded).map_err(|_| self.unsound(None))?;
        if !loaded.setup.verify_claims_vartime(&[opening]).map_err(explain)? {
            return Err(self.unsound(None));
        }
        Ok((Proof::Blob(token, proof), output))
    }

    fn open_file(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, context, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid("a proof of bytes is of one file, and there are several"));
        };
        let (source, input) = source::open(path, context)?;
        let (name, setup) = (input.name(), &*loaded.setup);
        let selection = self.selection(source.length(), name)?;
        let beside = index::beside(path, &input).filter(|beside| !args.no_index && beside.exists());
        let index_path = args.index.clone().or(beside);
        index_path.iter().for_each(frame::protect);
        let output = self.output()?;
        let index = match &index_path {
            Some(index_path) => self.read_index(index_path, source.length(), name)?,
            None => self.make_index(&source, &input)?,
        };
        let token = Token::new(loaded, Subject::File, index.root());
        let index_name = index_path.map(show);
        self.check_expected(std::slice::from_ref(&token), index_name.as_deref().unwrap_or(name))?;

        let progress = OnceLock::new();
        let begin = |steps| drop(progress.set(context.progress("proving", "steps", steps)));
        let advance = |steps| progress.get().into_iter().for_each(|bar| bar.advance(steps));
        let proof = file::open_vartime(setup, &index, &source, selection, &begin, &advance);
        drop(progress);
        input.check_unchanged()?;
        let proof = proof.map_err(|error| match error {
            KzgError::Commitment(_) => self.unsound(index_name.as_deref()),
            error => loaded.explain(error, name),
        })?;
        let opening = proof.opening(setup, index.root()).ok();
        if !opening.is_some_and(|opening| setup.verify_claims_vartime(&[opening]).unwrap_or(false))
        {
            return Err(self.unsound(index_name.as_deref()));
        }
        Ok((Proof::File(token, proof), output))
    }

    fn selection(&self, length: u64, name: &str) -> Result<Selection> {
        match self.args.audit.selection() {
            Some(_) if length == 0 => {
                Err(Error::invalid(format!("{name} is empty, so there is nothing to sample")))
            }
            Some(sample) => Ok(sample),
            None => {
                proof::check_count(self.args.range.len() as u64, "ranges")?;
                let ranges = self.args.range.iter().map(|range| range.within(length, name));
                let ranges = ranges.collect::<Result<Vec<_>>>()?;
                if ranges.iter().fold(0, |sum: u64, r| sum.saturating_add(r.end - r.start))
                    > MOST_DATA
                {
                    let most = frame::byte_size(MOST_DATA);
                    return Err(Error::invalid(format!(
                        "the ranges hold more than {most}, the limit for a proof"
                    ))
                    .hint("make several proofs; `tove kzg verify` checks them together"));
                }
                Ok(Selection::Ranges(ranges))
            }
        }
    }

    fn read_index(&self, path: &Path, length: u64, name: &str) -> Result<Index> {
        let index = index::read(path, "an index", Index::from_bytes)?;
        let (index_name, indexed) = (show(path), index.shape().length);
        let hint = "commit to the file again, or give --no-index";
        if !index.is_for(self.loaded.setup.info()) {
            let (curve, setup) = (frame::escape(index.curve()), &self.loaded.name);
            Err(Error::invalid(format!(
                "{index_name} was made on {curve} with another setup than {setup}"
            ))
            .hint(format!("give that setup with --setup, {hint}")))
        } else if indexed != length {
            let has = count(length, "byte");
            Err(Error::failed(format!(
                "{name} has changed: it has {has}, and its index {index_name} is of {indexed}"
            ))
            .reason("changed")
            .hint(hint))
        } else {
            Ok(index)
        }
    }

    fn make_index(&self, source: &Source, input: &Input) -> Result<Index> {
        let progress = self.context.progress_bytes(input.name(), Some(source.length()));
        file::index_vartime(&*self.loaded.setup, source, &|bytes| progress.advance(bytes))
            .map_err(|error| self.loaded.explain(error, input.name()))
    }

    /// The error for a proof of ours that does not verify.
    fn unsound(&self, index: Option<&str>) -> Error {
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
