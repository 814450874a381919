//! `tove kzg verify`.

mod describe;
mod list;
mod pins;
mod read;

use std::path::PathBuf;

use tove_formats::kzg::internal::{self, ByteRange, Proven, Statement};
use tove_formats::kzg::{Proof, Subject, Token};
use tove_registry::kzg::file::Selection;

use super::range::{self, Audit};
use super::setup::{Choice, Loaded};
use super::{folder, trusted};
use crate::frame::{
    self, Context, Error, Output, Policy, Product, Result, Status, is_stdout, put_path,
};
use list::List;
use pins::Point;
use read::read_proof;

/// Check proofs against a commitment that you trust
///
/// Prints what was proven. A valid proof may be of other bytes than you wanted, so scripts should say
/// what they want with --path, --range, --sample or --at.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg verify commitment.txt proof.json
  tove kzg verify commitment.txt proof.json --range 1000000..1000100 -o bytes.bin
  tove kzg verify commitment.txt cat.proof --path 2024/cat.jpg -o cat.jpg
  tove kzg verify commitment.txt audit.json --sample 300 --challenge 5f1c09e2a7
  tove kzg verify \"$COMMITMENT_HEX\" \"$PROOF_HEX\" --at 5 --value 86")]
pub(crate) struct Args {
    /// The token that `kzg commit` printed, or a text file that holds it
    ///
    /// With the list that it prints for several files, each proof must be for one of them.
    ///
    /// For a polynomial, bare hex also works, and for a blob, its versioned hash. Give several
    /// polynomials' tokens between commas, or on the lines of a file.
    commitment: PathBuf,

    /// Files that `kzg open` wrote, or with --at and --value, bare hex
    #[arg(required = true, value_name = "PROOF")]
    proofs: Vec<PathBuf>,

    /// Fail unless the proofs cover this entry of the folder: all of it, or the bytes of --range
    #[arg(long, value_name = "P", conflicts_with_all = ["sample", "challenge", "at"])]
    path: Option<PathBuf>,

    /// Fail unless the proofs cover these bytes. May be repeated
    #[arg(long, value_name = "A..B", value_parser = range::parse, conflicts_with = "at")]
    range: Vec<ByteRange>,

    /// Write exactly the bytes of --range or --path here, and only if every check passes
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
    if args.output.is_some() && args.range.is_empty() && args.path.is_none() {
        return Err(Error::invalid("-o needs --range, to say which bytes are wanted")
            .hint("for a whole file of a folder, give --path"));
    }
    args.output.iter().try_for_each(|output| context.keep_json_apart(output, "-o"))?;
    let path = args.path.as_deref().map(folder::typed_path).transpose()?;
    let (trusted, labels) = trusted::read_with_labels(&args.commitment)?;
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

    let proven: Vec<_> = statements.iter().flatten().map(|(_, _, proven)| proven).collect();
    let mut subjects = statements.iter().flatten().map(|(_, tokens, _)| tokens[0].identity());
    let is_of_one = subjects.next().is_none_or(|first| subjects.all(|other| other == first));
    let pinned = points.iter().try_for_each(|point| point.check(&proven));
    let pinned = pinned
        .and_then(|()| pins::bytes(path.as_deref(), &args.range, &proven, is_of_one, &loaded));
    let unmet = pinned.as_ref().err().filter(|_| !proven.is_empty()).cloned();
    if let (Ok(pieces), Some(mut output)) = (pinned, output)
        && proven.len() == statements.len()
    {
        path.iter().try_for_each(|path| pins::check_has_bytes(path, &proven, context))?;
        pieces.iter().try_for_each(|piece| output.put(piece))?;
        output.finish()?;
    }
    let mut statements = statements.into_iter();
    let reported = context.each(&args.proofs, |path| {
        let (name, own, proven) = statements.next().expect("one for each proof")?;
        let label = labels.get(&own[0].to_string()).filter(|_| own.len() < tokens.len());
        let (text, mut json) = describe::proof(&name, &proven, own, label);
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

/// The verdict on each named proof, in order, with the tokens that it is true for. Those that could be
/// read are checked as one batch.
fn verify<'a>(
    proofs: Vec<Result<(String, Proof)>>,
    tokens: &'a [Token],
    sample: Option<&Selection>,
    loaded: &Loaded,
) -> Vec<Result<(String, &'a [Token], Proven)>> {
    let (list, mut batch) = (List::new(tokens), Vec::new());
    let mut add = |(name, proof): (String, _)| {
        let tokens = list.tokens_for(&proof, &name, loaded)?;
        let statement = Statement::new(proof, tokens, sample, loaded);
        batch.push(statement.map_err(|error| loaded.explain(error, &name))?);
        Ok((name, tokens))
    };
    let names: Vec<_> = proofs.into_iter().map(|read| read.and_then(&mut add)).collect();
    let mut verdicts = internal::verify_all(batch, loaded).into_iter();
    let mut judge =
        |(name, tokens): (String, _)| match verdicts.next().expect("one for each statement") {
            Ok(proven) => Ok((name, tokens, proven)),
            Err(error) => Err(loaded.explain(error, &name)),
        };
    names.into_iter().map(|name| name.and_then(&mut judge)).collect()
}

fn check_flags(args: &Args, tokens: &[Token]) -> Result {
    let has = |subject| tokens.iter().any(|token| token.subject() == subject);
    let (of_file, of_folder) = (has(Subject::File), has(Subject::Folder));
    let of_bytes = of_file || of_folder;
    Err(Error::invalid(if of_bytes && has(Subject::Polynomial) {
        "there are several commitments, and only some of them are to polynomials"
    } else if of_file && !args.at.is_empty() {
        "--at is for polynomials, and the commitment is to a file"
    } else if of_folder && !args.at.is_empty() {
        "--at is for polynomials, and the commitment is to a folder"
    } else if !of_folder && args.path.is_some() {
        "--path is for folders, and the commitment is not to one"
    } else if of_folder && !of_file && args.path.is_none() && !args.range.is_empty() {
        "the commitment is to a folder, so --range needs --path"
    } else if !of_bytes && args.audit.selection().is_some() {
        "--sample is for files, and the commitment is to a polynomial"
    } else if !args.value.is_empty() && args.value.len() != args.at.len() {
        "give one --value for each --at"
    } else if !args.value.is_empty() && tokens.len() > 1 {
        "--value is the value of one polynomial, and there are several commitments"
    } else {
        return Ok(());
    }))
}
