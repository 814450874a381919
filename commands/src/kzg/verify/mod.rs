//! `tove kzg verify`.

mod describe;
mod pins;

use std::path::{Path, PathBuf};

use tove_formats::kzg::internal::{
    self, ByteRange, MOST_BYTES, PRECOMPILE_BYTES, Proven, Statement,
};
use tove_formats::kzg::{Proof, Subject, Token};
use tove_registry::kzg::file::Selection;

use super::range::{self, Audit};
use super::setup::{Choice, Loaded};
use super::trusted::{self, is_bare};
use crate::frame::{
    self, Context, Error, Input, Output, Policy, Product, Result, Status, is_stdout, put_path,
    show, text,
};
use pins::Point;

/// Check proofs against a commitment that you trust
///
/// Prints what was proven. A valid proof may be of other bytes than you wanted, so scripts should say
/// what they want with --range, --sample or --at.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg verify commitment.txt proof.json
  tove kzg verify commitment.txt proof.json --range 1000000..1000100 -o bytes.bin
  tove kzg verify commitment.txt audit.json --sample 300 --challenge 5f1c09e2a7
  tove kzg verify \"$COMMITMENT_HEX\" \"$PROOF_HEX\" --at 5 --value 86")]
pub(crate) struct Args {
    /// The token that `kzg commit` printed, or a text file that holds it
    ///
    /// For a polynomial, bare hex also works, and for a blob, its versioned hash. Give several
    /// polynomials' tokens between commas, or on the lines of a file.
    commitment: PathBuf,

    /// Files that `kzg open` wrote, or with --at and --value, bare hex
    #[arg(required = true, value_name = "PROOF")]
    proofs: Vec<PathBuf>,

    /// Fail unless the proofs cover these bytes. May be repeated
    #[arg(long, value_name = "A..B", value_parser = range::parse, conflicts_with = "at")]
    range: Vec<ByteRange>,

    /// Write exactly the bytes of --range here, and only if every check passes
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    audit: Audit,

    /// Fail unless the polynomial is opened at this point. May be repeated
    #[arg(long, value_name = "Z")]
    at: Vec<String>,

    /// Fail unless this is its value there; one for each --at
    #[arg(long, value_name = "Y")]
    value: Vec<String>,

    #[command(flatten)]
    setup: Choice,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let takes_stdout = args.output.as_deref().is_some_and(is_stdout);
    if args.output.is_some() && args.range.is_empty() {
        return Err(Error::invalid("-o needs --range, to say which bytes are wanted"));
    }
    args.output.iter().try_for_each(|output| context.keep_json_apart(output, "-o"))?;
    let trusted = trusted::read(&args.commitment)?;
    let loaded = args.setup.load(trusted.engine(), context)?;
    let mut tokens = trusted.tokens(&loaded).map_err(|error| loaded.word(error))?;
    check_flags(&args, &tokens)?;
    let points = Point::read_all(&args.at, &args.value, &loaded)?;
    args.proofs.iter().for_each(frame::protect);
    let output = args
        .output
        .as_ref()
        .map(|path| Output::create(path, Policy::named(Product::Data)))
        .transpose()?;

    let sample = args.audit.selection();
    let read = |(index, path): (usize, &PathBuf)| {
        let bare = points.get(index).filter(|_| points.len() == args.proofs.len());
        read_proof(path, tokens.first(), bare, &loaded)
    };
    let proofs: Vec<_> = args.proofs.iter().enumerate().map(read).collect();
    // A versioned hash stands for whichever commitment in the proofs has that hash.
    let mut named = proofs.iter().flatten().flat_map(|(_, proof)| proof.tokens());
    tokens.extend(named.find(|token| trusted.is_hash_of(token)).cloned());
    let statements = verify(proofs, &tokens, sample.as_ref(), &loaded);

    let proven: Vec<_> = statements.iter().flatten().map(|(_, proven)| proven).collect();
    let pinned = points.iter().try_for_each(|point| point.check(&proven));
    let pinned = pinned.and_then(|()| pins::bytes(&args.range, &proven, &loaded));
    let unmet = pinned.as_ref().err().filter(|_| !proven.is_empty()).cloned();
    if let (Ok(pieces), Some(mut output)) = (pinned, output)
        && proven.len() == statements.len()
    {
        pieces.iter().try_for_each(|piece| output.put(piece))?;
        output.finish()?;
    }
    let mut statements = statements.into_iter();
    let reported = context.each(&args.proofs, |path| {
        let (name, proven) = statements.next().expect("one for each proof")?;
        let (text, mut json) = describe::proof(&name, &proven, &tokens);
        put_path(&mut json, "path", path);
        // Even a valid proof is reported as a failure if what was asked for is not covered.
        if let Some(unmet) = &unmet {
            return context.report_json(unmet, Some(path));
        } else if takes_stdout {
            context.note(text);
            return Ok(());
        }
        context.verdict(text, &json)
    });
    let Some(unmet) = unmet else { return reported };
    context.report(&unmet);
    let status = reported.map_or_else(|error| error.status(), |()| Status::Success);
    Err(Error::silent(status.max(unmet.status())))
}

/// The verdict on each named proof, in order. Those that could be read are checked as one batch.
fn verify(
    proofs: Vec<Result<(String, Proof)>>,
    tokens: &[Token],
    sample: Option<&Selection>,
    loaded: &Loaded,
) -> Vec<Result<(String, Proven)>> {
    let mut batch = Vec::new();
    let mut add = |(name, proof): (String, _)| {
        let statement = Statement::new(proof, tokens, sample, loaded);
        batch.push(statement.map_err(|error| loaded.explain(error, &name))?);
        Ok(name)
    };
    let names: Vec<_> = proofs.into_iter().map(|read| read.and_then(&mut add)).collect();
    let mut verdicts = internal::verify_all(batch, loaded).into_iter();
    let mut judge = |name: String| match verdicts.next().expect("one for each statement") {
        Ok(proven) => Ok((name, proven)),
        Err(error) => Err(loaded.explain(error, &name)),
    };
    names.into_iter().map(|name| name.and_then(&mut judge)).collect()
}

fn check_flags(args: &Args, tokens: &[Token]) -> Result {
    let of_file = tokens.iter().any(|token| token.subject() == Subject::File);
    Err(Error::invalid(if of_file && tokens.len() > 1 {
        "there are several commitments, and proofs of a file are checked against one"
    } else if of_file && !args.at.is_empty() {
        "--at is for polynomials, and the commitment is to a file"
    } else if !of_file && args.audit.selection().is_some() {
        "--sample is for files, and the commitment is to a polynomial"
    } else if !args.value.is_empty() && args.value.len() != args.at.len() {
        "give one --value for each --at"
    } else if !args.value.is_empty() && tokens.len() > 1 {
        "--value is the value of one polynomial, and there are several commitments"
    } else {
        return Ok(());
    }))
}

/// Reads a proof, and returns it after its name for messages. Bare hex, in the argument or in a file,
/// is either the input of the point-evaluation precompile or an opening of `token` at `point`.
fn read_proof(
    path: &Path,
    token: Option<&Token>,
    point: Option<&Point>,
    loaded: &Loaded,
) -> Result<(String, Proof)> {
    let word = path.to_str().unwrap_or_default();
    let (name, content) = if is_bare(&text::joined_hex(word)) && !path.exists() {
        ("the proof".to_owned(), word.to_owned())
    } else if word.parse::<Token>().is_ok() {
        return Err(Error::invalid("a commitment is given where a proof is expected")
            .hint("the arguments look swapped: the commitment comes first"));
    } else {
        (show(path), Input::open(path)?.read_text(MOST_BYTES, "a proof")?)
    };
    let digits = if text::is_json(&content) { String::new() } else { text::joined_hex(&content) };
    if !text::is_hex(&digits) {
        return loaded.parse_proof(&name, &content).map(|proof| (name, proof));
    } else if token.is_some_and(|token| token.subject() == Subject::File) {
        return Err(Error::invalid(format!(
            "{name} is bare hex, which proves nothing about a file"
        )));
    } else if let Ok(bytes) = text::hex(&digits)
        && let (inputs @ [_, ..], []) = bytes.as_chunks()
    {
        let proof = Proof::from_precompile_inputs(inputs, loaded);
        let proof = proof.map_err(|error| loaded.word(error).at(&name))?;
        return Ok((name, proof));
    }
    let (found, proof_digits) =
        (text::strip_0x(&digits).unwrap_or(&digits).len(), 2 * loaded.kzg().sizes().g1);
    if point.is_none() && found != proof_digits {
        return Err(Error::invalid(format!(
            "{name} has {found} hex digits, but a bare proof has {proof_digits} and the precompile's input {}",
            2 * PRECOMPILE_BYTES
        )));
    }
    let token = token.ok_or_else(|| {
        Error::invalid(format!("{name} is bare hex, which can be checked against a commitment but not against a versioned hash"))
    })?;
    let Some(Point { z, y: Some(y) }) = point else {
        return Err(Error::invalid(format!(
            "{name} is bare hex, which does not say what it proves"
        ))
        .hint("give one --at Z and one --value Y for each proof"));
    };
    let proof =
        text::hex_of_length(&digits, loaded.kzg().sizes().g1).map_err(|error| error.at(&name))?;
    Ok((name, Proof::bare(token, z, y, proof)))
}
