//! `tove verify`.

use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::internal::{self, Tally, check_claims, encode_name};
use tove_formats::signing::{GoodSignature, Hash, SignatureFile, Verifier};
use tove_registry::Engine;

use super::digest::{Tee, digests};
use super::failure::{Demands, warn_of_doubtful_keys};
use super::flags::{self, term};
use super::paths::{one_path_only, regular_length, runs, split_off_signatures};
use super::subject::{Content, DIGEST_NAME, Subject, report_on};
use super::{folder, source};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Held, Input, Result, curve, escape, numbers, show, threads, with_suffix,
};
use crate::keys::{as_signer, read_public_keys};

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
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::hash())]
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
    one_path_only(&args.paths, args.output.is_some(), "-o names one output", "verify")?;
    one_path_only(
        &args.paths,
        !args.signature.is_empty(),
        "-s names one signature file",
        "verify",
    )?;
    args.output.iter().try_for_each(|output| context.keep_json_apart(output, "-o"))?;
    let verifier = verifier(&args)?;
    let trust = verifier.trust()?;
    warn_of_doubtful_keys(trust, context);
    let demands = Demands {
        keys: &trust.keys,
        threshold: args.threshold.unwrap_or(1) as usize,
        is_aggregate: args.aggregate,
        context: args.context.as_deref(),
    };
    let job = Job { args: &args, verifier: &verifier, demands, context };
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

fn verifier(args: &Args) -> Result<Verifier> {
    let bare = args.curve.map(|engine| Scheme::named(engine.name)).transpose()?;
    let others: Vec<_> = args.paths.iter().chain(&args.signature).collect();
    let mut keys = Vec::new();
    for argument in &args.public_key {
        let swapped = |error| kind::if_swapped(error, Kind::PublicKey, &others);
        keys.extend(read_public_keys(argument, bare).map_err(swapped)?);
    }
    if let Some(bare) = bare.filter(|&bare| keys.iter().all(|given| given.key.scheme() != bare)) {
        let (asked, found) = (bare.name, keys[0].key.curve());
        return Err(Error::invalid(format!("-c says {asked}, but the key is on {found}")));
    }
    let mut verifier = Verifier::new(keys).threshold(args.threshold.unwrap_or(1) as usize);
    if args.aggregate {
        verifier = verifier.aggregate();
    }
    // Under a threshold, a key without a proof gets a warning and not an error.
    if args.assume_possession || !args.aggregate {
        verifier = verifier.assume_possession();
    }
    let verifier = args.hash.into_iter().fold(verifier, Verifier::hash);
    let verifier = args.context.iter().fold(verifier, Verifier::context);
    Ok(args.name.as_deref().into_iter().fold(verifier, Verifier::name))
}

struct Job<'a> {
    args: &'a Args,
    verifier: &'a Verifier,
    demands: Demands<'a>,
    context: &'a Context,
}

/// A subject that has been read, and whose signatures are still to be checked.
struct Pending<'a> {
    tally: Tally<'a>,
    /// The names of the subject and of its signature files, for messages.
    shown: String,
    files: Vec<String>,
    /// The subject, if it is a directory.
    root: Option<PathBuf>,
    /// The output of `-o`, which waits for success.
    held: Option<Held>,
}

impl<'a> Job<'a> {
    /// The signatures that if they are enough.
    fn verify(&self, subject: Subject) -> Result<Vec<GoodSignature>> {
        let pending = self.read(subject, self.context)?;
        let verdicts = check_claims(&pending.tally.claims());
        self.conclude(pending, &mut verdicts.into_iter())
    }

    /// The same for each of several small files, which are read on all cores and checked as a batch.
    fn verify_together(&self, paths: &[PathBuf]) -> Vec<Result<Vec<GoodSignature>>> {
        let without_bar = Context { quiet: true, ..*self.context };
        let read = |path: &PathBuf| self.read(Subject::open(path)?, &without_bar);
        let all: Vec<_> = threads::over(paths).map(read).collect();
        let claims: Vec<_> = all.iter().flatten().flat_map(|one| one.tally.claims()).collect();
        let mut verdicts = check_claims(&claims).into_iter();
        all.into_iter().map(|pending| self.conclude(pending?, &mut verdicts)).collect()
    }

    /// Reads the signature files, and hashes a file as its signatures require.
    fn read(&self, subject: Subject, context: &Context) -> Result<Pending<'a>> {
        let (output, is_directory) = (self.args.output.as_deref(), subject.is_directory());
        if output.is_some() && is_directory {
            let shown = &subject.shown;
            return Err(Error::invalid(format!("{shown} is a directory, which -o cannot write")));
        }
        let (files, signatures): (_, Vec<_>) = self.signature_files(&subject)?.into_iter().unzip();
        let (mut held, mut root) = (output.map(Held::create).transpose()?, None);
        let known = internal::Subject { name: subject.name(), is_directory };
        let mut tally = self.verifier.begin(&signatures, known)?;
        drop(signatures);
        match subject.content {
            Content::Directory(path) => root = Some(path),
            // `--hash` admits only the signatures under this digest's hash.
            Content::Digest(digest) => tally.set_digests(vec![Ok(digest)]),
            Content::Bytes(_) if tally.hashes().is_empty() => {}
            Content::Bytes(mut input) => {
                let mut copy = held.as_mut().map(|held| |bytes: &[u8]| held.put(bytes));
                let copy = copy.as_mut().map(|copy| copy as Tee);
                let progress = context.progress_bytes("hashing", input.length());
                tally.set_digests(digests(&mut input, &tally.hashes(), copy, &progress)?);
            }
        }
        Ok(Pending { tally, shown: subject.shown, files, root, held })
    }

    /// Takes this subject's verdicts from the start of `verdicts`.
    fn conclude(
        &self,
        Pending { mut tally, shown, files, root, held }: Pending,
        verdicts: &mut impl Iterator<Item = bool>,
    ) -> Result<Vec<GoodSignature>> {
        tally.set_verdicts(verdicts);
        let mut found = Vec::new();
        if let Some(root) = &root {
            for hash in tally.hashes() {
                found.push(folder::scan(root, hash, self.context)?);
            }
        }
        let explain = |error| self.demands.explain(error, &files).at(&shown);
        let good = tally.conclude(&found).map_err(explain)?;
        held.map(Held::finish).transpose()?;
        Ok(good)
    }

    /// Each with its name for messages.
    fn signature_files(&self, subject: &Subject) -> Result<Vec<(String, SignatureFile)>> {
        let (named, keys) = (&self.args.signature, self.demands.keys);
        let lengths = keys.iter().map(|given| given.key.scheme().signing.sizes().signature);
        if !named.is_empty() {
            let read = |argument: &PathBuf| source::from_argument(argument, lengths.clone());
            let swapped = |error| kind::if_swapped(error, Kind::Signature, subject.path.as_slice());
            return named.iter().map(read).collect::<Result<_>>().map_err(swapped);
        }
        let shown = &subject.shown;
        let path = subject.signature_path().ok_or_else(|| {
            Error::invalid(format!("{shown} has no signature file beside it"))
                .hint("name one with -s")
        })?;
        let input = Input::open_implied(&path).map_err(|error| {
            error.hint(match subject.path.as_deref().and_then(kind::of_file) {
                Some(Kind::Signature) => {
                    format!("{shown} is itself a signature; give the signed file")
                }
                _ => "if the signature is elsewhere, name it with -s".into(),
            })
        })?;
        Ok(vec![source::read(input, lengths)?])
    }

    fn report(&self, path: Option<&Path>, good: &[GoodSignature]) -> Result {
        let (text, report) = success(path, good);
        if self.args.output.is_some() && !self.context.json {
            self.context.note(text);
            return Ok(());
        }
        self.context.verdict(text, &report)
    }
}

fn success(path: Option<&Path>, good: &[GoodSignature]) -> (String, serde_json::Value) {
    let shown = path.map_or(DIGEST_NAME.into(), show);
    let (mut lines, mut signers) = (Vec::new(), Vec::new());
    for GoodSignature { signer, hash, context, comment, name, .. } in good {
        let mut line = format!("{shown}: good signature by {}", as_signer(signer));
        if let Some(comment) = comment {
            let _ = write!(line, "\n  comment: {}", escape(comment));
        }
        lines.push(line);
        signers.push(json!({
            "public_key": signer.key.short(), "label": signer.label, "hash": hash.name(),
            "context": context, "comment": comment, "name": name.as_deref().map(encode_name),
        }));
    }
    let mut report = report_on(path);
    report["signers"] = signers.into();
    (lines.join("\n"), report)
}
