//! `tove verify`.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tove_registry::Engine;

use super::digest::Tee;
use super::document::SignatureFile;
use super::envelope::term;
use super::hash::Hash;
use super::paths::{regular_length, runs, split_off_signatures};
use super::policy::{Attempt, Policy, barred_keys, sum_of};
use super::subject::{DIGEST_NAME, Subject, report_on};
use super::tally::Tally;
use super::{batch, names};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Held, Input, Result, count, curve, escape, numbers, show, threads, with_suffix,
};
use crate::keys::{Scheme, read_public_keys};

/// Check the signatures of files, directories or a digest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove verify -p alice.pub release.tar.gz
  tove verify -p maintainers.pub --threshold 2 --context release release.tar.gz
  cat install.sh | tove verify -p alice.pub -s install.sh.sig -o - - | sh
  tove verify --aggregate -p alice.pub -p bob.pub -s both.sig block.bin")]
pub(crate) struct Args {
    /// What to check; `-` is standard input, which is the default with -s
    #[arg(value_name = "PATH", required_unless_present_any = ["digest", "signature"])]
    paths: Vec<PathBuf>,

    /// A key to trust: CURVE:HEX, bare hex with -c, or a file of keys; repeats
    #[arg(short, long, value_name = "KEY", required = true)]
    public_key: Vec<PathBuf>,

    /// The curve of keys given as bare hex
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// A signature file or bare hex; repeats [default: PATH.sig]
    #[arg(short, long, value_name = "SIG")]
    signature: Vec<PathBuf>,

    /// Pass once this many distinct keys have signed [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=u32::MAX))]
    threshold: Option<u32>,

    /// Demand this pre-hash [default: the one that the signature names, or the curve's]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    hash: Option<Hash>,

    /// Check this digest, made elsewhere with --hash, in place of a PATH
    #[arg(long, value_name = "HEX", requires_all = ["hash", "signature"])]
    #[arg(conflicts_with_all = ["paths", "output"])]
    digest: Option<String>,

    /// The context that the signer gave
    #[arg(long, value_name = "TEXT", value_parser = term)]
    context: Option<String>,

    /// Demand that this name was signed, whatever the file is called
    #[arg(long, value_parser = term)]
    name: Option<String>,

    /// Write the very bytes that were verified, only after success; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Check one BLS signature that all the keys made together
    #[arg(long, conflicts_with = "threshold")]
    aggregate: bool,

    /// Do without proofs of possession; safe only if they were checked before
    #[arg(long, requires = "aggregate")]
    assume_possession: bool,
}

pub(crate) fn run(mut args: Args, context: &Context) -> Result {
    if args.paths.is_empty() && args.digest.is_none() {
        if io::IsTerminal::is_terminal(&io::stdin()) {
            return Err(Error::invalid("there is nothing to verify").hint("give a PATH"));
        }
        args.paths.push("-".into());
    }
    if args.paths.len() > 1 && (args.output.is_some() || !args.signature.is_empty()) {
        let flag = if args.output.is_some() { "-o" } else { "-s" };
        return Err(Error::invalid(format!("{flag} serves one PATH, and several are given")));
    }
    args.output.iter().try_for_each(|output| context.keep_json_apart(output, "-o"))?;
    let policy = policy(&args, context)?;
    let job = Job { args: &args, policy: &policy, context };
    if let Some(digits) = &args.digest {
        return job.report(None, &job.verify(Subject::digest(digits, args.hash)?)?);
    }
    let (paths, skipped) = split_off_signatures(&args.paths, |path| {
        with_suffix(path, ".sig").symlink_metadata().is_err()
    });
    match &skipped[..] {
        [] => {}
        [one] => {
            context.note(format_args!("not verifying {}, the signature of another PATH", show(one)))
        }
        _ => {
            context.note(format_args!("not verifying {} signatures of other PATHs", skipped.len()))
        }
    }
    let mut outcomes = runs(&paths, bytes_to_read).flat_map(|run| match run {
        [path] => vec![Subject::open(path).and_then(|subject| job.verify(subject))],
        _ => job.verify_together(run),
    });
    context
        .each(&paths, |path| job.report(Some(path), &outcomes.next().expect("each path has one")?))
}

fn bytes_to_read(path: &Path) -> Option<u64> {
    regular_length(path)?.checked_add(regular_length(&with_suffix(path, ".sig"))?)
}

fn policy(args: &Args, context: &Context) -> Result<Policy> {
    let bare = args.curve.map(Scheme::of).transpose()?;
    let others: Vec<_> = args.paths.iter().chain(&args.signature).collect();
    let mut keys = Vec::new();
    for argument in &args.public_key {
        let swapped = |error| kind::if_swapped(error, Kind::PublicKey, &others);
        keys.extend(read_public_keys(argument, bare).map_err(swapped)?);
    }
    if let Some(bare) = bare.filter(|&bare| keys.iter().all(|given| given.key.scheme != bare)) {
        let (asked, found) = (bare.name, keys[0].key.scheme.name);
        return Err(Error::invalid(format!("-c says {asked}, but the key is on {found}")));
    }
    let (given, mut seen) = (keys, HashSet::new());
    let keys: Vec<_> =
        given.iter().filter(|one| seen.insert(one.key.identity())).cloned().collect();
    if args.aggregate && keys.len() < given.len() {
        return Err(Error::invalid("a key is given twice, and counts once in an aggregate"));
    }
    let threshold = args.threshold.unwrap_or(1) as usize;
    if threshold > keys.len() {
        let keys = count(keys.len(), "distinct key");
        return Err(Error::invalid(format!("--threshold {threshold} cannot be met by {keys}")));
    }
    let barred = if threshold > 1 { barred_keys(&given, context) } else { Vec::new() };
    let sum = args.aggregate.then(|| sum_of(&keys, args.assume_possession)).transpose()?;
    let (hash, context, name) = (args.hash, args.context.clone(), args.name.clone());
    Ok(Policy { keys, sum, threshold, barred, hash, context, name })
}

struct Job<'a> {
    args: &'a Args,
    policy: &'a Policy,
    context: &'a Context,
}

impl<'a> Job<'a> {
    /// The signatures that count, if they are enough.
    fn verify(&self, subject: Subject) -> Result<Vec<Attempt<'a>>> {
        let Self { args, policy, context } = *self;
        if args.output.is_some() && subject.is_directory() {
            return Err(Error::invalid(format!(
                "{} is a directory, which -o cannot write",
                subject.shown
            )));
        }
        let files = signature_files(&subject, args, policy)?;
        let mut held = args.output.as_deref().map(Held::create).transpose()?;
        let mut copy = held.as_mut().map(|held| |bytes: &[u8]| held.put(bytes));
        let copy = copy.as_mut().map(|copy| copy as Tee);
        let tally = Tally::begin(policy, &files, subject, copy, context)?;
        let verdicts = batch::check(&tally.claims());
        let valid = tally.conclude(&verdicts, context)?;
        held.map(Held::finish).transpose()?;
        Ok(valid)
    }

    /// The same for each of several small files, which are read on all cores and checked as a batch.
    fn verify_together(&self, paths: &[PathBuf]) -> Vec<Result<Vec<Attempt<'a>>>> {
        let Self { args, policy, context } = *self;
        let without_bar = Context { quiet: true, ..*context };
        let begin = |path: &PathBuf| {
            let subject = Subject::open(path)?;
            Tally::begin(
                policy,
                &signature_files(&subject, args, policy)?,
                subject,
                None,
                &without_bar,
            )
        };
        let tallies: Vec<_> = threads::over(paths).map(begin).collect();
        let claims: Vec<_> = threads::over(&tallies)
            .map(|tally| tally.as_ref().map_or(Vec::new(), Tally::claims))
            .collect();
        let counts: Vec<_> = claims.iter().map(Vec::len).collect();
        let verdicts = batch::check(&Vec::from_iter(claims.into_iter().flatten()));
        let mut verdicts = &verdicts[..];
        let conclude = |(tally, count): (Result<Tally<'a>>, usize)| {
            tally?.conclude(verdicts.split_off(..count).expect("each claim has a verdict"), context)
        };
        tallies.into_iter().zip(counts).map(conclude).collect()
    }

    fn report(&self, path: Option<&Path>, valid: &[Attempt]) -> Result {
        let (text, report) = success(path, valid);
        if self.args.output.is_some() && !self.context.json {
            self.context.note(text);
            return Ok(());
        }
        self.context.verdict(text, &report)
    }
}

fn signature_files(subject: &Subject, args: &Args, policy: &Policy) -> Result<Vec<SignatureFile>> {
    let lengths = policy.keys.iter().map(|given| given.key.scheme.signing.sizes().signature);
    if !args.signature.is_empty() {
        let read = |argument: &PathBuf| SignatureFile::from_argument(argument, lengths.clone());
        let swapped = |error| kind::if_swapped(error, Kind::Signature, subject.path.as_slice());
        return args.signature.iter().map(read).collect::<Result<_>>().map_err(swapped);
    }
    let shown = &subject.shown;
    let path = subject.signature_path().ok_or_else(|| {
        Error::invalid(format!("{shown} has no signature file beside it")).hint("name one with -s")
    })?;
    let input = Input::open_implied(&path).map_err(|error| {
        error.hint(match subject.path.as_deref().and_then(kind::of_file) {
            Some(Kind::Signature) => format!("{shown} is itself a signature; give the signed file"),
            _ => "if the signature is elsewhere, name it with -s".into(),
        })
    })?;
    Ok(vec![SignatureFile::read(input, lengths)?])
}

fn success(path: Option<&Path>, valid: &[Attempt]) -> (String, serde_json::Value) {
    let shown = path.map_or(DIGEST_NAME.into(), show);
    let (mut lines, mut signers) = (Vec::new(), Vec::new());
    for Attempt { signers: keys, hash, terms, .. } in valid {
        for given in *keys {
            let mut line = format!("{shown}: good signature by {}", given.as_signer());
            if let Some(comment) = &terms.comment {
                let _ = write!(line, "\n  comment: {}", escape(comment));
            }
            lines.push(line);
            signers.push(json!({
                "public_key": given.key.to_string(), "label": given.label, "hash": hash.name(),
                "context": terms.context, "comment": terms.comment,
                "name": terms.name.as_deref().map(names::encode),
            }));
        }
    }
    let mut report = report_on(path);
    report["signers"] = signers.into();
    (lines.join("\n"), report)
}
