//! `tove key export`.

use std::path::PathBuf;

use serde_json::json;
use tove_formats::keys::internal::keystore_path;
use zeroize::Zeroizing;

use super::ethereum::{Kdf, check_keystore, keystore};
use super::format::SecretFormat;
use super::key::{Key, NewPassphrase};
use super::printing::secret_line;
use super::secret::KeyText;
use crate::frame::{
    Context, Error, Output, Policy, Product, Result, is_dash, put_path, write_stdout,
};

#[derive(clap::Args)]
pub(super) struct Export {
    #[command(flatten)]
    key: Key,

    /// Write the key as this tool does. A keystore gets the new passphrase, or else the given one
    #[arg(long)]
    format: Option<SecretFormat>,

    /// How a keystore stretches its passphrase [default: scrypt]
    #[arg(long)]
    kdf: Option<Kdf>,

    #[command(flatten)]
    new: NewPassphrase,

    /// Write the secret to this file, which only you can read [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace an existing file, unless it is another program's secret key
    #[arg(long, requires = "output")]
    force: bool,
}

pub(super) fn run(args: &Export, context: &Context) -> Result {
    let (file, is_keystore) = (args.key.text()?, args.format == Some(SecretFormat::Keystore));
    let scheme = file.parse()?.scheme();
    check_keystore(is_keystore, args.kdf, scheme)?;
    let path = args.output.as_deref().filter(|path| !is_dash(path));
    let policy = Policy::named(Product::SecretKey).forced(args.force);
    let output = path.map(|path| Output::create(path, policy)).transpose()?;
    let text = if is_keystore {
        as_keystore(args, &file, context)?
    } else if args.new.source().is_given() {
        return Err(Error::invalid("only --format keystore is written with a passphrase"));
    } else {
        let key = file.unlock(&args.key.passphrase, context)?;
        let format = args.format.and_then(SecretFormat::plain);
        format.map_or_else(|| Ok(key.to_hex()), |format| format.secret(&key))?
    };
    if let (Some(path), Some(output)) = (path, output) {
        output.finish_with(secret_line(text.trim_end()).as_bytes())?;
        let mut report = json!({ "curve": scheme.name });
        put_path(&mut report, "output", path);
        return if context.json { context.print_json(&report) } else { Ok(()) };
    }
    if context.json {
        return context.print_json(&json!({ "curve": scheme.name, "secret": text.trim_end() }));
    }
    write_stdout(secret_line(text.trim_end()).as_bytes())
}

fn as_keystore(args: &Export, file: &KeyText, context: &Context) -> Result<Zeroizing<String>> {
    let (old, new) = (args.key.passphrase.source(), args.new.source());
    // A pipe can be read only once, so a passphrase that serves twice is kept.
    let (key, given) = match (new.given()?, old.is_given()) {
        (None, true) => {
            let passphrase = old.existing(&file.name)?;
            let keys = file.open_with(&file.parse()?, &passphrase, context)?;
            (file.only(keys)?, Some(passphrase.bytes))
        }
        (given, _) => (file.unlock(&args.key.passphrase, context)?, given),
    };
    let passphrase = given.map_or_else(|| new.typed_twice(), Ok)?;
    keystore(&key, &passphrase, args.kdf, keystore_path(&file.text).as_ref())
}
