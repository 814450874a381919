//! `tove key show|public|export|passwd`.

use std::path::PathBuf;

use serde_json::json;
use tove_formats::keys::internal::{Costs, StoredKey};
use tove_formats::keys::{PublicKey, TrustedKey};

use super::passphrase::{PassphraseOptions, Source};
use super::printing::secret_line;
use super::public::{parse_keys, read_public_keys};
use super::secret::KeyText;
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, byte_size, count, curve, escape,
    is_descriptor, other_hard_links, write_stdout,
};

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

    /// Print the public key of a secret key
    #[command(after_help = "Examples:
  tove key public alice.key > alice.pub
  tove key public --key-env SIGNING_KEY")]
    Public(Key),

    /// Print the secret as hex, in the curve's own encoding
    #[command(after_help = "Examples:
  tove key export alice.key")]
    Export(Key),

    /// Set, change or remove the passphrase of a secret key
    #[command(after_help = "Examples:
  tove key passwd alice.key
  tove key passwd alice.key --passphrase-env OLD --new-passphrase-env NEW
  tove key passwd alice.key --remove")]
    Passwd(Passwd),
}

#[derive(clap::Args)]
struct Key {
    /// The key's file
    #[arg(required_unless_present = "key_env")]
    key: Option<PathBuf>,

    /// Take the key from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "key")]
    key_env: Option<String>,

    #[command(flatten)]
    passphrase: PassphraseOptions,
}

#[derive(clap::Args)]
struct Passwd {
    #[command(flatten)]
    old: Key,

    /// Read the new passphrase from this file
    #[arg(long, value_name = "FILE")]
    new_passphrase_file: Option<PathBuf>,

    /// Take the new passphrase from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "new_passphrase_file")]
    new_passphrase_env: Option<String>,

    /// Store the key without a passphrase
    #[arg(long, conflicts_with_all = ["new_passphrase_file", "new_passphrase_env"])]
    remove: bool,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::Show(key) => key.describe(context)?.iter().try_for_each(|key| show(key, context)),
        Command::Public(key) => key.describe(context)?.iter().try_for_each(|key| {
            let (curve, public) = (key.public.curve(), key.public.to_string());
            context.result(&public, &json!({ "curve": curve, "public_key": public }))
        }),
        Command::Export(key) => {
            let key = key.text()?.unlock(&key.passphrase, context)?;
            let (curve, digits) = (key.unproved_public_key().curve(), key.to_hex());
            if context.json {
                return context.print_json(&json!({ "curve": curve, "secret": *digits }));
            }
            write_stdout(secret_line(&digits).as_bytes())
        }
        Command::Passwd(args) => passwd(&args, context),
    }
}

/// All that may be shown of a key.
struct Description {
    public: PublicKey,
    is_secret: bool,
    costs: Option<Costs>,
    label: Option<String>,
}

impl Key {
    fn text(&self) -> Result<KeyText> {
        KeyText::find(self.key.as_deref(), self.key_env.as_deref())
    }

    /// An encrypted key stores its public key too, so it is opened only if a passphrase is given.
    fn describe(&self, context: &Context) -> Result<Vec<Description>> {
        let public = |keys: Vec<TrustedKey>| {
            let describe = |TrustedKey { key, label, .. }| Description {
                public: key,
                is_secret: false,
                costs: None,
                label,
            };
            keys.into_iter().map(describe).collect()
        };
        if let Some(argument) = &self.key
            && (kind::of(argument.as_os_str().as_encoded_bytes()) == Some(Kind::PublicKey)
                || kind::of_file(argument) == Some(Kind::PublicKey))
        {
            return read_public_keys(argument, None).map(public);
        }
        let text = self.text()?;
        if text.kind() != Some(Kind::SecretKey) {
            return parse_keys(&text.text, Some(&text.name), None).map(public);
        }
        let (public, costs) = match text.parse()? {
            StoredKey::Plain(key) => {
                text.warn_if_exposed(context);
                (key.public_key(), None)
            }
            StoredKey::Sealed(sealed) if self.passphrase.source().is_given() => {
                (text.unlock(&self.passphrase, context)?.public_key(), Some(sealed.costs))
            }
            StoredKey::Sealed(sealed) => (sealed.public, Some(sealed.costs)),
        };
        Ok(vec![Description { public, is_secret: true, costs, label: None }])
    }
}

fn show(key: &Description, context: &Context) -> Result {
    let Description { public, is_secret, costs, label } = key;
    let (curve, signing) = (public.curve(), public.scheme().signing);
    let (kind, bits) = (if *is_secret { "secret" } else { "public" }, curve::security_bits(curve));
    let (bytes, hash) = (signing.sizes().signature, signing.default_hash().name());
    let possessed = public.is_possessed();
    if possessed == Some(false) {
        let public = public.short();
        return Err(Error::failed(format!("the proof of possession of {public} is not valid"))
            .reason("possession"));
    }
    let mut report = json!({
        "type": kind, "curve": curve, "security_bits": bits, "public_key": public.to_string(),
        "signature_bytes": bytes, "default_hash": hash, "encrypted": costs.is_some(),
    });
    let mut text = format!("{kind} key on {curve}, about {bits} bits of security");
    let mut row = |name: &str, value: &str| text += &format!("\n  {name:<12}{value}");
    row("public key", &public.short());
    if let Some(label) = label {
        row("label", &escape(label));
        report["label"] = label.as_str().into();
    }
    row("signatures", &format!("{bytes} bytes, of {hash} digests by default"));
    if signing.aggregation().is_some() {
        row("possession", if possessed.is_some() { "proved" } else { "no proof given" });
        report["possession_proved"] = possessed.is_some().into();
    }
    if let &Some(Costs { memory_kib, passes, lanes }) = costs {
        let memory = byte_size(u64::from(memory_kib) << 10);
        row("passphrase", &format!("Argon2id with {memory}, {passes} passes, {lanes} lanes"));
        report["argon2id"] = json!({ "memory_kib": memory_kib, "passes": passes, "lanes": lanes });
    } else if *is_secret {
        row("passphrase", "none");
    }
    context.result(text, &report)
}

/// Rewrites a file in place, keeping its comments. A key from a pipe or a variable is printed.
fn passwd(args: &Passwd, context: &Context) -> Result {
    let path = args.old.key.as_deref().filter(|path| path.is_file() && !is_descriptor(path));
    let old = match path {
        Some(path) => KeyText::read(Input::open_to_update(path)?)?,
        None => args.old.text()?,
    };
    let was_plain = matches!(old.parse()?, StoredKey::Plain(_));
    let source = Source {
        flag: "--new-passphrase",
        file: args.new_passphrase_file.as_deref(),
        variable: args.new_passphrase_env.as_deref(),
    };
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
