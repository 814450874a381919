//! `tove keygen`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;
use tove_registry::Engine;

use super::passphrase::PassphraseOptions;
use super::secret::KeyText;
use super::{Scheme, SecretKey, secret_text};
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, curve, is_dash, kind, lock_folder_of,
    show, with_suffix, write_stdout,
};

/// Make a key pair and print its public key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove keygen -o alice
  tove keygen -o release --encrypt
  tove keygen -c bls12-381 --import secret.hex -o validator")]
pub(crate) struct Args {
    /// The curve; `tove params` lists them
    #[arg(short, long, default_value = "jq255e")]
    #[arg(value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: &'static Engine,

    /// Write NAME.key and NAME.pub; `-` prints the secret key instead
    #[arg(short, long, value_name = "NAME")]
    output: PathBuf,

    /// Take the secret from this file, as hex in the curve's own encoding
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,

    /// Protect the secret key with a passphrase
    #[arg(long)]
    encrypt: bool,

    #[command(flatten)]
    passphrase: PassphraseOptions,

    /// Replace an existing key pair, which is then lost
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let scheme = Scheme::of(args.curve)?;
    let source = args.passphrase.source();
    if source.is_given() && !args.encrypt {
        return Err(Error::invalid("a passphrase is given, but not --encrypt")
            .hint("add --encrypt to protect the key with it"));
    }
    let key = match &args.import {
        Some(path) => import(scheme, path)?,
        None => SecretKey::generate(scheme)?,
    };
    let files = (!is_dash(&args.output)).then(|| start_files(&args)).transpose()?;
    curve::warn_if_weak(args.curve, context);
    let passphrase = args.encrypt.then(|| source.fresh()).transpose()?;
    let line = key.to_line(passphrase.as_ref().map(|bytes| &bytes[..]))?;
    let public = key.published().in_full();
    let mut report = json!({ "curve": scheme.name, "public_key": public });

    let Some([mut secret_file, mut public_file]) = files else {
        if context.json {
            report["secret_key"] = line.as_str().into();
            return context.print_json(&report);
        }
        write_stdout(secret_text(&[&line, "\n"]).as_bytes())?;
        context.note(format_args!("public key: {public}"));
        return Ok(());
    };
    secret_file.put(secret_text(&[&line, "\n"]).as_bytes())?;
    public_file.put(format!("{public}\n").as_bytes())?;
    public_file.flush().map_err(|cause| public_file.error(&cause))?;
    // The secret goes first: whoever wins its name owns the pair, and it can give the other again.
    let lock = lock_folder_of(&with_suffix(&args.output, ".key"), context);
    secret_file.finish()?;
    public_file.finish()?;
    drop(lock);
    report["secret_key_file"] = with_suffix(&args.output, ".key").to_string_lossy().into();
    report["public_key_file"] = with_suffix(&args.output, ".pub").to_string_lossy().into();
    context.result(public, &report)
}

fn start_files(args: &Args) -> Result<[Output; 2]> {
    let (name, force) = (&args.output, args.force);
    let secret = with_suffix(name, ".key");
    if secret.file_name().is_some_and(|name| name == ".key" || name == "..key" || name == "...key")
    {
        return Err(Error::invalid(format!("{} is a folder, and -o takes a name", show(name)))
            .hint(format!("try -o {}", show(name.join("alice")))));
    }
    Ok([
        Output::create(secret, Policy::implied(Product::SecretKey).forced(force))?,
        Output::create(
            with_suffix(name, ".pub"),
            Policy::implied(Product::PublicKey).forced(force),
        )?,
    ])
}

fn import(scheme: Scheme, path: &Path) -> Result<SecretKey> {
    let file = KeyText::read(Input::open(path)?)?;
    if file.kind().is_some() {
        return Err(kind::mismatch(&file.name, file.text.as_bytes(), "a secret in bare hex"));
    }
    SecretKey::from_hex(scheme, file.line()?).map_err(|error| error.at(&file.name))
}
