//! `tove key show|public|export|passwd`.

use std::path::PathBuf;

use serde_json::json;
use tove_formats::keys::internal::{KEYSTORE, StoredKey, is_foreign_key};
use tove_formats::keys::{PublicKey, SecretKey, TrustedKey};

use super::describe::Description;
use super::export::{self, Export};
use super::format::Format;
use super::group::KeyGroup;
use super::passphrase::{PassphraseOptions, Source};
use super::printing::secret_line;
use super::public::{parse_keys, read_public_keys};
use super::secret::{KeyText, default_path};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, count, is_descriptor, other_hard_links,
    write_stdout,
};

const KEY_ARGUMENT: &str = "the key's file as an argument";

/// Describe, export or protect a key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove key show alice.pub
  tove key public alice.key
  tove key passwd alice.key")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Describe a secret key, a public key or a file of public keys
    #[command(after_help = "Examples:
  tove key show alice.key
  tove key show --json trusted.pub")]
    Show(Key),

    /// Print the public key of a secret key, or convert a public key
    #[command(after_help = "Examples:
  tove key public alice.key > alice.pub
  tove key public release.key --format minisign > minisign.pub
  tove key public --key-env SIGNING_KEY")]
    Public(Public),

    /// Print the secret: as hex in the curve's own encoding, or for another tool
    ///
    /// Only a keystore is written with a passphrase. To keep any other form in a file, use -o rather
    /// than `>`, so that other users cannot read it.
    #[command(after_help = "Examples:
  tove key export alice.key
  tove key export release.key --format pem -o release.pem
  tove key export validator.key --format keystore -o keystore.json")]
    Export(Export),

    /// Set, change or remove the passphrase of a secret key
    ///
    /// A file is rewritten in place. A key from a pipe or from --key-env is printed.
    #[command(after_help = "Examples:
  tove key passwd alice.key
  tove key passwd alice.key --passphrase-env OLD --new-passphrase-env NEW
  tove key passwd alice.key --remove")]
    Passwd(Passwd),
}

#[derive(clap::Args)]
pub(super) struct Key {
    /// The key's file [default: $TOVE_KEY]
    key: Option<PathBuf>,

    /// Take the key from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "key")]
    key_env: Option<String>,

    #[command(flatten)]
    pub(super) passphrase: PassphraseOptions,
}

#[derive(clap::Args)]
struct Public {
    #[command(flatten)]
    key: Key,

    /// Write the key as this tool does
    #[arg(long)]
    format: Option<Format>,

    /// On bls12-381, the group of the key; signatures in G1 need the key in G2 [default: g1]
    #[arg(long, value_name = "GROUP", ignore_case = true, conflicts_with = "format")]
    key_group: Option<KeyGroup>,
}

#[derive(clap::Args)]
struct Passwd {
    #[command(flatten)]
    old: Key,

    #[command(flatten)]
    new: NewPassphrase,

    /// Store the key without a passphrase
    #[arg(long, conflicts_with_all = ["new_passphrase_file", "new_passphrase_env"])]
    remove: bool,
}

#[derive(clap::Args)]
pub(super) struct NewPassphrase {
    /// Read the new passphrase from this file
    #[arg(long, value_name = "FILE")]
    new_passphrase_file: Option<PathBuf>,

    /// Take the new passphrase from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "new_passphrase_file")]
    new_passphrase_env: Option<String>,
}

impl NewPassphrase {
    pub(super) fn source(&self) -> Source<'_> {
        Source {
            flag: "--new-passphrase",
            file: self.new_passphrase_file.as_deref(),
            variable: self.new_passphrase_env.as_deref(),
        }
    }
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::Show(key) => {
            key.describe(false, context)?.iter().try_for_each(|key| show(key, context))
        }
        Command::Public(Public { key, key_group: Some(group), .. }) => {
            let text = key.text()?;
            let scheme = group.scheme(text.parse()?.scheme())?;
            let secret = KeyGroup::place(text.unlock(&key.passphrase, context)?, scheme);
            let line = secret.public_key().to_string();
            context.result(&line, &json!({ "curve": scheme.name, "public_key": line }))
        }
        Command::Public(Public { key, format, .. }) => {
            key.describe(true, context)?.iter().flat_map(|key| &key.public).try_for_each(|key| {
                let text =
                    format.map_or_else(|| Ok(key.to_string()), |format| format.public(key))?;
                let text = text.trim_end();
                context.result(text, &json!({ "curve": key.curve(), "public_key": text }))
            })
        }
        Command::Export(args) => export::run(&args, context),
        Command::Passwd(args) => passwd(&args, context),
    }
}

impl Key {
    pub(super) fn text(&self) -> Result<KeyText> {
        KeyText::find(self.key.as_deref(), self.key_env.as_deref(), KEY_ARGUMENT)
    }

    /// Most encrypted keys store their public key too. One is opened only if a passphrase is given, or
    /// if the public key `is_needed` and is not stored.
    fn describe(&self, is_needed: bool, context: &Context) -> Result<Vec<Description>> {
        let public = |keys: Vec<TrustedKey>| keys.into_iter().map(Description::of_public).collect();
        if let Some(argument) = &self.key
            && (kind::of(argument.as_os_str().as_encoded_bytes()) == Some(Kind::PublicKey)
                || argument.to_str().is_some_and(is_foreign_key)
                || kind::of_file(argument) == Some(Kind::PublicKey))
        {
            return read_public_keys(argument, None).map(public);
        }
        let text = self.text()?;
        if !text.is_secret() {
            return parse_keys(&text.text, Some(&text.name), None).map(public);
        }
        let stored = text.parse()?;
        let is_hidden = matches!(&stored, StoredKey::Foreign(file) if file.public.is_empty());
        let must_open =
            !stored.is_locked() || self.passphrase.source().is_given() || is_needed && is_hidden;
        if is_needed
            && !must_open
            && matches!(&stored, StoredKey::Foreign(file) if file.tool == KEYSTORE)
        {
            context.note("this is the key that the keystore names; its passphrase would add a proof of possession");
        }
        let opened =
            must_open.then(|| text.open(&stored, &self.passphrase, context)).transpose()?;
        Ok(Description::of_secret(
            &stored,
            opened.map(|keys| keys.iter().map(SecretKey::public_key).collect()),
        ))
    }
}

fn show(key: &Description, context: &Context) -> Result {
    let possessed = key.public.as_ref().and_then(PublicKey::is_possessed);
    if let (Some(public), Some(false)) = (&key.public, possessed) {
        let public = public.short();
        return Err(Error::failed(format!("the proof of possession of {public} is not valid"))
            .reason("possession"));
    }
    let (text, report) = key.render(Some(possessed.is_some()));
    context.result(text, &report)
}

/// Rewrites a file in place, keeping its comments. A key from a pipe or a variable is printed.
fn passwd(args: &Passwd, context: &Context) -> Result {
    let default = (args.old.key.is_none() && args.old.key_env.is_none())
        .then(|| default_path(KEY_ARGUMENT))
        .transpose()?;
    let path = args
        .old
        .key
        .as_deref()
        .or(default.as_deref())
        .filter(|path| path.is_file() && !is_descriptor(path));
    let old = match path {
        Some(path) => KeyText::read(Input::open_to_update(path)?)?,
        None => args.old.text()?,
    };
    let was_plain = match old.parse()? {
        StoredKey::Foreign(file) if file.tool == KEYSTORE => {
            return Err(Error::invalid(format!("{} is in the format of {KEYSTORE}", old.name))
                .hint("`tove key export --format keystore` prints it under a new passphrase"));
        }
        StoredKey::Foreign(file) => {
            return Err(Error::invalid(format!("{} is in the format of {}", old.name, file.tool))
                .hint("change its passphrase with the tool that made it"));
        }
        stored => !stored.is_locked(),
    };
    let source = args.new.source();
    // A missing file or variable is found before the old passphrase is asked for.
    let mut passphrase = source.is_given().then(|| source.fresh(context)).transpose()?;
    let key = old.unlock(&args.old.passphrase, context)?;
    if passphrase.is_none() && !args.remove {
        passphrase = Some(source.fresh(context)?);
    }
    let line = passphrase.map_or_else(|| Ok(key.to_text()), |bytes| key.to_sealed_text(&bytes))?;
    let mut report =
        json!({ "public_key": key.public_key().to_string(), "encrypted": !args.remove });
    match path {
        Some(path) => {
            let pieces: Vec<_> = old.text.split(old.line()?).collect();
            let text = zeroize::Zeroizing::new(pieces.join(&line));
            let links = other_hard_links(path);
            Output::save(path, Policy::named(Product::SecretKey).updating(), text.as_bytes())?;
            if links > 0 {
                context.warn(format_args!(
                    "{} had {}, where the key still has {} passphrase",
                    old.name,
                    count(links, "other hard link"),
                    if was_plain { "no" } else { "the old" }
                ));
            }
            let state = if args.remove { "no" } else { "the new" };
            context.note(format_args!("{} now has {state} passphrase", old.name));
        }
        None if context.json => report["secret_key"] = line.as_str().into(),
        None => write_stdout(secret_line(&line).as_bytes())?,
    }
    if context.json { context.print_json(&report) } else { Ok(()) }
}
