//! `tove sign`.

use std::path::{Path, PathBuf};

use tove_formats::signing::internal::{ForeignFormat, Terms};
use tove_formats::signing::{Hash, PolicyError};

use super::destination::Format;
use super::flags::{self, term};
use super::own::Job;
use super::paths::{one_path_only, paths_to_sign};
use super::subject::Subject;
use super::times::{self, Expiry};
use super::{foreign, suite};
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Result, text};
use crate::keys::{KeyGroup, KeyOption};

/// Sign files, directories or a digest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove sign -k alice.key release.tar.gz
  tove sign --key-env SIGNING_KEY --context release --bind-name dist/*.tar.gz
  tove sign -k bob.key --append release.tar.gz
  tove sign -k alice.key --time now --expires 90d dist
  tove sign -k minisign.key --format minisign release.tar.gz
  tove sign --agent -k ~/.ssh/id_ed25519.pub --format ssh release.tar.gz
  tove sign -k keystore.json --message-hex 41f1c4dd --format hex")]
pub(crate) struct Args {
    /// What to sign; `-` is standard input. Each gets PATH.sig, or PATH.minisig
    #[arg(value_name = "PATH", required_unless_present_any = ["digest", "message_hex"])]
    pub(super) paths: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) key: KeyOption,

    /// Write the signature here [default: PATH.sig, or standard output for a stream or digest]
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// Keep the other signers' signatures in the file
    #[arg(long)]
    pub(super) append: bool,

    /// tove's signature file, only the signature as hex or bytes, or another tool's file [default:
    /// json; hex with --dst]
    #[arg(long)]
    format: Option<AnyFormat>,

    /// Have ssh-agent sign, with the public key that -k names; needs --format ssh
    #[arg(long, conflicts_with_all = ["nonce_seed", "passphrase_file", "passphrase_env"])]
    pub(super) agent: bool,

    /// Put the content into the signature file too; needs --format signify
    #[arg(long, conflicts_with = "digest")]
    pub(super) embed: bool,

    /// The pre-hash; `none` signs the bytes themselves [default: blake3; sha256 on do255]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::hash())]
    pub(super) hash: Option<Hash>,

    /// Sign this digest, made elsewhere with --hash, in place of a PATH
    #[arg(long, value_name = "HEX", requires = "hash", conflicts_with = "paths")]
    pub(super) digest: Option<String>,

    /// Sign these bytes, as under --hash none, in place of a PATH
    #[arg(long, value_name = "HEX", conflicts_with_all = ["paths", "digest"])]
    message_hex: Option<String>,

    /// Sign under the tag of another BLS ciphersuite; implies --hash none and a bare signature
    #[arg(long, value_name = "TEXT", value_parser = suite::tag)]
    #[arg(conflicts_with_all = ["digest", "append", "nonce_seed", "context", "comment"])]
    #[arg(conflicts_with_all = ["bind_name", "name", "time", "expires"])]
    pub(super) dst: Option<String>,

    /// The group of the public key; the signature is in the other [default: as the tag implies]
    #[arg(long, value_name = "GROUP", requires = "dst", ignore_case = true)]
    key_group: Option<KeyGroup>,

    /// Mix these bytes into the nonce, which is otherwise deterministic
    #[arg(long, value_name = "HEX")]
    nonce_seed: Option<String>,

    /// Sign for this purpose only; the verifier must give the same text. It is SSH's namespace
    #[arg(long, value_name = "TEXT", value_parser = term)]
    context: Option<String>,

    /// Sign this text too; the verifier is shown it. It is minisign's trusted comment
    #[arg(long, value_name = "TEXT", value_parser = term)]
    comment: Option<String>,

    /// Sign the file's name too, so that it cannot be passed off under another
    #[arg(long)]
    pub(super) bind_name: bool,

    /// Bind this name in place of the file's own
    #[arg(long, value_parser = term)]
    pub(super) name: Option<String>,

    /// Sign this time too: now, a date, an RFC 3339 time or @SECONDS
    #[arg(long, value_name = "WHEN", value_parser = times::when)]
    time: Option<i64>,

    /// Make the signature fail from this time on, or after a span such as 90d
    #[arg(long, value_name = "WHEN", value_parser = times::expiry)]
    expires: Option<Expiry>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum AnyFormat {
    Json,
    Hex,
    Raw,
    Minisign,
    Signify,
    Ssh,
}

impl Args {
    /// What is given as hex in place of a path.
    pub(super) fn subject_in_hex(&self) -> Result<Option<Subject>> {
        let digest = self.digest.as_deref().map(|digits| Subject::digest(digits, self.hash));
        digest.or(self.message_hex.as_deref().map(Subject::message)).transpose()
    }

    /// The terms that are the same for every path.
    pub(super) fn terms(&self, context: &Context) -> Result<Terms> {
        Ok(Terms {
            context: self.context.clone(),
            comment: self.comment.clone(),
            name: self.name.clone().map(Vec::from),
            time: self.time,
            expires: self.expires.map(|expiry| expiry.resolve(self.time, context)).transpose()?,
            is_directory: false,
        })
    }
}

pub(crate) fn run(mut args: Args, context: &Context) -> Result {
    args.hash = suite::hash(args.hash, args.dst.is_some(), args.message_hex.is_some())?;
    let format = match (args.format, &args.dst) {
        (None, None) => AnyFormat::Json,
        (None, Some(_)) => AnyFormat::Hex,
        (Some(format @ (AnyFormat::Hex | AnyFormat::Raw)), _) | (Some(format), None) => format,
        (Some(_), Some(_)) => return Err(suite::must_be_bare()),
    };
    one_path_only(&args.paths, args.output.is_some(), "-o names one signature file", "sign")?;
    one_path_only(&args.paths, args.name.is_some(), "--name gives one name", "sign")?;
    for (is_given, needed, problem) in [
        (
            args.append,
            AnyFormat::Json,
            "--append needs --format json, since any other file holds only one signature",
        ),
        (args.agent, AnyFormat::Ssh, "--agent needs --format ssh"),
        (args.embed, AnyFormat::Signify, "--embed needs --format signify"),
    ] {
        if is_given && format != needed {
            return Err(Error::invalid(problem));
        }
    }
    let seed = text::hex(args.nonce_seed.as_deref().unwrap_or_default())
        .map_err(|error| error.at("--nonce-seed"))?;
    let format = match format {
        AnyFormat::Json => Format::Json,
        AnyFormat::Hex => Format::Hex,
        AnyFormat::Raw => Format::Raw,
        AnyFormat::Minisign => return foreign::run(&args, ForeignFormat::Minisign, &seed, context),
        AnyFormat::Signify => return foreign::run(&args, ForeignFormat::Signify, &seed, context),
        AnyFormat::Ssh => return foreign::run(&args, ForeignFormat::Ssh, &seed, context),
    };
    let locked = args.key.read(&args.paths)?;
    let implied = args.dst.as_deref().and_then(suite::key_group);
    let group = args.key_group.or(implied.filter(|_| locked.scheme().with_keys_in_g2().is_some()));
    if args.dst.is_some() && !locked.scheme().is_bls() {
        return Err(PolicyError::NoTag(locked.scheme().name).into());
    }
    let scheme = group.map_or(Ok(locked.scheme()), |group| group.scheme(locked.scheme()))?;
    let (is_sealed, will_ask) = (locked.is_sealed(), locked.will_ask());
    let unlock = || locked.unlock(context).map(|key| KeyGroup::place(key, scheme));
    let hash = args.hash.unwrap_or(Hash::default_for(scheme));
    hash.check_supported(scheme)?;
    let job = Job { args: &args, format, terms: args.terms(context)?, scheme, hash, seed, context };
    if let Some(subject) = args.subject_in_hex()? {
        job.foresee(&subject)?;
        return job.sign(subject, &unlock()?);
    }
    let is_signature = |path: &Path| kind::of_file(path) == Some(Kind::Signature);
    let paths = paths_to_sign(&args.paths, is_signature, context);
    if is_sealed {
        job.foresee_all(&paths, will_ask)?;
    }
    job.sign_all(&paths, &unlock()?)
}
