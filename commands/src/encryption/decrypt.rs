//! `tove decrypt`.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use tove_formats::encryption::{Encrypted, EncryptionError};
use zeroize::Zeroizing;

use super::{BLOCK_BYTES, explain, relay, report};
use crate::frame::{Context, Error, Input, Output, Policy, Product, Progress, Result, protect};
use crate::keys::KeyOption;

/// Decrypt a file in the age format
///
/// A file that -o names appears only if all of it is authentic. Standard output and pipes get each
/// piece once it has been checked, so test the exit status before you use them.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove decrypt -k bob.key secrets.tar.age -o secrets.tar
  tove decrypt -k ~/.ssh/id_ed25519 < notes.age
  tove decrypt diary.txt.age -o diary.txt")]
// age's names for the key.
#[command(mut_arg("key", |key| key.short_alias('i').alias("identity")))]
pub(crate) struct Args {
    /// What to decrypt [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    #[command(flatten)]
    key: KeyOption,

    /// Write the plain file here, readable by you alone [default: standard output]
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    context.keep_json_apart(&args.output, "the plain file")?;
    let input = Input::open(&args.file)?;
    let (name, length) = (input.name().to_owned(), input.length());
    let explain = |error| explain(error, &name);
    let encrypted = Encrypted::read(input).map_err(explain)?;
    let source = args.key.passphrase();
    source.file.into_iter().for_each(protect);
    if encrypted.needs_passphrase() && args.key.is_given() {
        return Err(Error::failed(format!(
            "{name} is encrypted with a passphrase, and not to a key"
        ))
        .hint("leave out the key")
        .reason("key"));
    }
    let locked =
        (!encrypted.needs_passphrase()).then(|| args.key.read(&[&args.file])).transpose()?;
    let output = Output::create(&args.output, Policy::named(Product::Data).private())?;
    let plain = match locked {
        Some(locked) => encrypted.open(&locked.unlock_all(context)?).map_err(explain)?,
        None => encrypted.unlock(&source.existing(&name)?.bytes).map_err(explain)?,
    };
    let progress = context.progress_bytes("decrypting", length);
    let bytes =
        relay::write_with(output, |output| Ok(copy(plain, output, &progress)?.map_err(explain)))?;
    drop(progress);
    report(&args.file, &args.output, bytes, context)
}

/// The number of bytes. The outer error is the output's.
fn copy(
    mut plain: impl Read,
    output: &mut dyn Write,
    progress: &Progress,
) -> io::Result<std::result::Result<u64, EncryptionError>> {
    let (mut block, mut total) = (Zeroizing::new(vec![0; BLOCK_BYTES]), 0);
    loop {
        let filled = match plain.read(&mut block) {
            Ok(0) => return Ok(Ok(total)),
            Ok(filled) => filled,
            Err(cause) => return Ok(Err(EncryptionError::of_read(cause))),
        };
        output.write_all(&block[..filled])?;
        progress.advance(filled as u64);
        total += filled as u64;
    }
}
