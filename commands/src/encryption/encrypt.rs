//! `tove encrypt`.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::SystemTime;

use tove_formats::encryption::Lock;
use tove_formats::keys::TrustedKey;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::internal::seconds;
use zeroize::Zeroizing;

use super::{BLOCK_BYTES, relay, report};
use crate::frame::{Context, Error, Input, Output, Policy, Product, Result, is_stdout, protect};
use crate::keys::{KEY_CURVE, PassphraseOptions, in_error, read_public_keys};

/// Encrypt a file to public keys or with a passphrase, in the age format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove encrypt -p bob.pub -p carol.pub secrets.tar -o secrets.tar.age
  tar c notes | tove encrypt -p ~/.ssh/id_ed25519.pub --armor
  tove encrypt --passphrase diary.txt -o diary.txt.age")]
#[command(group(clap::ArgGroup::new("lock").required(true)
    .args(["public_key", "passphrase", "passphrase_file", "passphrase_env"]).multiple(true)))]
pub(crate) struct Args {
    /// What to encrypt [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// A key whose owner may decrypt, or a file of keys: tove's, age's or SSH's; repeats
    #[arg(short, long, value_name = "KEY")]
    // age's names for it.
    #[arg(short_aliases = ['r', 'R'], aliases = ["recipient", "recipients-file"])]
    #[arg(conflicts_with_all = ["passphrase", "passphrase_file", "passphrase_env"])]
    public_key: Vec<PathBuf>,

    /// The curve of keys given as bare hex
    #[arg(short, long, value_parser = KEY_CURVE, hide_possible_values = true)]
    curve: Option<Scheme>,

    /// Ask for a passphrase, in place of keys
    #[arg(long)]
    passphrase: bool,

    #[command(flatten)]
    source: PassphraseOptions,

    /// Write text, which survives mail and chat
    #[arg(short, long)]
    armor: bool,

    /// Write the encrypted file here [default: standard output]
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    context.keep_json_apart(&args.output, "the encrypted file")?;
    if is_stdout(&args.output) && !args.armor && io::stdout().is_terminal() {
        return Err(Error::invalid("an encrypted file is binary, and would garble the terminal")
            .hint("give -o FILE or --armor"));
    }
    let keys = recipients(&args)?;
    let mut input = Input::open(&args.file)?;
    args.source.source().file.into_iter().for_each(protect);
    let output = Output::create(&args.output, Policy::named(Product::Data))?;
    let lock = match args.public_key.is_empty() {
        true => Lock::for_passphrase(&args.source.source().fresh(context)?)?,
        false => Lock::for_keys(keys.iter().map(|given| &given.key))?,
    };
    let progress = context.progress_bytes("encrypting", input.length());
    let bytes = relay::write_with(output, |output| {
        let (mut writer, mut total) = (lock.start(output, args.armor)?, 0);
        let mut block = Zeroizing::new(vec![0; BLOCK_BYTES]);
        loop {
            // Without its last chunk, what has been written does not decrypt.
            let filled = match input.fill(&mut block) {
                Ok(0) => break,
                Ok(filled) => filled,
                Err(error) => return Ok(Err(error)),
            };
            writer.put(&block[..filled])?;
            progress.advance(filled as u64);
            total += filled as u64;
            if filled < block.len() {
                break;
            }
        }
        match input.check_unchanged() {
            Ok(()) => writer.finish().map(|()| Ok(total)),
            Err(error) => Ok(Err(error)),
        }
    })?;
    drop(progress);
    report(&args.file, &args.output, bytes, context)
}

/// Each key once. A secret must not go to a key that its list has retired.
fn recipients(args: &Args) -> Result<Vec<TrustedKey>> {
    let (mut keys, mut seen, now) = (Vec::new(), HashSet::new(), seconds(SystemTime::now()));
    for argument in &args.public_key {
        keys.extend(read_public_keys(argument, args.curve)?);
    }
    let is_outside = |TrustedKey { conditions, .. }: &&TrustedKey| {
        conditions.valid_after.is_some_and(|start| now < start)
            || conditions.valid_before.is_some_and(|end| now > end)
    };
    if let Some(key) = keys.iter().find(is_outside) {
        return Err(Error::invalid(format!("{} is not valid today", in_error(key)))
            .hint("give a list without it"));
    }
    keys.retain(|given| seen.insert(given.key.clone()));
    Ok(keys)
}
