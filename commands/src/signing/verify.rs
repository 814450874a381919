//! `tove verify`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tove_formats::keys::TrustedKey;
use tove_formats::signing::{Hash, Verifier};

use super::check::Job;
use super::failure::{Demands, warn_of_doubtful_keys};
use super::flags::{self, term};
use super::paths::{one_path_only, regular_length, runs, sig_or_minisig, split_off_signatures};
use super::subject::Subject;
use super::trust::TrustOptions;
use super::{foreign, suite};
use crate::frame::{Context, Error, Result, show, with_suffix};

/// Check the signatures of files, directories or a digest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove verify -p alice.pub release.tar.gz
  tove verify -p maintainers.pub --threshold 2 --context release release.tar.gz
  tove verify -p allowed_signers --signers 2 -s alice.sig -s bob.sig release.tar.gz
  tove verify -p alice.pub -s dist.sig --entry linux/app app
  tove verify -p public.pem --hash none -s openssl.sig release.tar.gz
  cat install.sh | tove verify -p alice.pub -s install.sh.sig -o - - | sh
  tove verify --aggregate -p alice.pub -p bob.pub -s both.sig block.bin
  tove verify --aggregate -p alice.pub -p bob.pub -s both.sig alice.txt bob.txt
  tove verify -p drand.pub -s round.sig --message-hex 41f1c4dd \\
      --dst BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_")]
pub(crate) struct Args {
    /// What to check; `-` is standard input, which is the default with -s
    #[arg(value_name = "PATH", required_unless_present_any = ["digest", "signature"])]
    pub(super) paths: Vec<PathBuf>,

    #[command(flatten)]
    trust: TrustOptions,

    /// A signature file or bare hex; repeats [default: PATH.sig, or else PATH.minisig]
    #[arg(short, long, value_name = "SIG")]
    pub(super) signature: Vec<PathBuf>,

    /// Check one file against this entry of a signed directory or list of checksums
    #[arg(long, value_name = "PATH", requires = "signature", conflicts_with = "digest")]
    pub(super) entry: Option<PathBuf>,

    /// Check a partial copy of a signed directory; at least one file must be there
    #[arg(long, conflicts_with_all = ["entry", "digest"])]
    pub(super) ignore_missing: bool,

    /// Check the message that is embedded in the signify signature -s, in place of a PATH
    #[arg(long, requires = "signature", conflicts_with_all = ["paths", "digest", "entry", "ignore_missing"])]
    embedded: bool,

    /// Demand this pre-hash [default: the one that the signature names, or the curve's]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::hash())]
    hash: Option<Hash>,

    /// Check this digest, made elsewhere with --hash, in place of a PATH
    #[arg(long, value_name = "HEX", requires_all = ["hash", "signature"])]
    #[arg(conflicts_with_all = ["paths", "output"])]
    digest: Option<String>,

    /// Check these bytes, as under --hash none, in place of a PATH; repeats with --aggregate
    #[arg(long, value_name = "HEX", requires = "signature")]
    #[arg(conflicts_with_all = ["paths", "output", "digest", "entry", "ignore_missing", "embedded"])]
    pub(super) message_hex: Vec<String>,

    /// The tag of another BLS ciphersuite; implies --hash none
    #[arg(long, value_name = "TEXT", value_parser = suite::tag)]
    #[arg(conflicts_with_all = ["digest", "context", "name", "entry", "ignore_missing", "embedded"])]
    dst: Option<String>,

    /// The context that the signer gave, or the namespace of an SSH signature [default there: file]
    #[arg(long, value_name = "TEXT", value_parser = term)]
    context: Option<String>,

    /// Demand that this name was signed, whatever the file is called
    #[arg(long, value_parser = term)]
    name: Option<String>,

    /// Write the very bytes that were verified, only after success; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// Check one BLS signature that all the keys made together, of one PATH or of one for each key
    #[arg(long, conflicts_with_all = ["threshold", "signers"])]
    aggregate: bool,

    /// Do without proofs of possession; safe only if they were checked before
    #[arg(long, requires = "aggregate")]
    assume_possession: bool,
}

pub(crate) fn run(mut args: Args, context: &Context) -> Result {
    args.hash = suite::hash(args.hash, args.dst.is_some(), !args.message_hex.is_empty())?;
    args.trust.imply_curve(suite::curve(args.dst.as_deref()));
    if args.message_hex.len() > 1 && !args.aggregate {
        return Err(Error::invalid("several messages in hex need --aggregate"));
    }
    let messages = args.paths.len() + args.message_hex.len();
    let has_several_messages = args.aggregate && messages > 1 && !args.signature.is_empty();
    if messages == 0 && args.digest.is_none() && !args.embedded {
        if io::IsTerminal::is_terminal(&io::stdin()) {
            return Err(Error::invalid("there is nothing to verify").hint("give a PATH"));
        }
        args.paths.push("-".into());
    }
    one_path_only(&args.paths, args.output.is_some(), "-o names one output", "verify")?;
    one_path_only(&args.paths, args.entry.is_some(), "--entry names one entry", "verify")?;
    // A list of checksums vouches for many files.
    let is_list = |path: &PathBuf| foreign::read(path).is_some_and(|one| one.embedded().is_some());
    let is_for_one =
        args.paths.len() > 1 && !has_several_messages && !args.signature.iter().all(is_list);
    one_path_only(&args.paths, is_for_one, "-s names one signature file", "verify")?;
    args.output.iter().try_for_each(|output| context.keep_json_apart(output, "-o"))?;
    let keys = args.trust.keys(&Vec::from_iter(args.paths.iter().chain(&args.signature)))?;
    let in_order = if has_several_messages { keys.clone() } else { Vec::new() };
    let verifier = verifier(&args, keys, has_several_messages)?;
    let trust = verifier.trust()?;
    warn_of_doubtful_keys(trust, context);
    let demands = Demands {
        keys: &trust.keys,
        threshold: args.trust.threshold(),
        is_aggregate: args.aggregate,
        has_several_messages,
        is_unhashed: args.hash == Some(Hash::NONE),
        tag: args.dst.as_deref(),
        context: args.context.as_deref(),
    };
    let job = Job { args: &args, verifier: &verifier, demands, context, lists: OnceLock::new() };
    let mut in_hex = args.message_hex.iter().map(|digits| Subject::message(digits));
    if has_several_messages && args.paths.is_empty() {
        return job.verify_messages(&in_order, in_hex);
    } else if has_several_messages {
        return job.verify_messages(&in_order, args.paths.iter().map(|path| Subject::open(path)));
    } else if let Some(subject) = in_hex.next() {
        return job.report(None, &job.verify(subject?)?);
    }
    if args.embedded {
        return job.report(Some(&args.signature[0]), &job.verify_embedded()?);
    }
    if let Some(digits) = &args.digest {
        return job.report(None, &job.verify(Subject::digest(digits, args.hash)?)?);
    }
    let (paths, skipped) = split_off_signatures(&args.paths, |path| {
        sig_or_minisig(with_suffix(path, ".sig")).symlink_metadata().is_err()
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
    let mut outcomes =
        runs(&paths, |path| bytes_to_read(path).filter(|_| args.signature.is_empty())).flat_map(
            |run| match run {
                [path] => vec![Subject::open(path).and_then(|subject| job.verify(subject))],
                _ => job.verify_together(run),
            },
        );
    context
        .each(&paths, |path| job.report(Some(path), &outcomes.next().expect("each path has one")?))
}

fn bytes_to_read(path: &Path) -> Option<u64> {
    regular_length(path)?.checked_add(regular_length(&sig_or_minisig(with_suffix(path, ".sig")))?)
}

fn verifier(args: &Args, keys: Vec<TrustedKey>, has_several_messages: bool) -> Result<Verifier> {
    let mut verifier = args.dst.iter().fold(args.trust.verifier(keys)?, Verifier::tag);
    if has_several_messages {
        verifier = verifier.aggregate_of_messages();
    } else if args.aggregate {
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
