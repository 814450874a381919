//! `tove ecdh`.

use std::path::{Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use serde_json::json;
use tove_formats::keys::internal::{SHARED_BYTES, Scheme, shared_key};
use zeroize::Zeroizing;

use super::curves::KEY_CURVE;
use super::printing::secret_line;
use super::public::read_public_keys;
use super::secret::KeyOption;
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, count, is_stdout, numbers, put_path,
    show, unicode,
};

const MAX_BYTES: u64 = 1 << 20;

/// Print the key that a secret key shares with a peer's public key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove ecdh -k alice.key -p bob.pub
  tove ecdh -k alice.key -p bob.pub --context 'backups 2' --length 64 --format raw -o backup.bin")]
pub(crate) struct Args {
    #[command(flatten)]
    key: KeyOption,

    /// The peer's public key: CURVE:HEX, bare hex, or a file
    #[arg(short, long, value_name = "PEER", alias = "public-key")]
    peer: PathBuf,

    /// Insist on this curve [default: the secret key's]
    #[arg(short, long, value_parser = KEY_CURVE, hide_possible_values = true)]
    curve: Option<Scheme>,

    /// Derive a key for this purpose, unrelated to those for other purposes
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    context: Option<String>,

    /// Derive this many bytes, up to 1 MiB
    #[arg(long, value_name = "N", default_value_t = SHARED_BYTES as u64, value_parser = numbers::size)]
    length: u64,

    /// How to write the key
    #[arg(long, default_value = "hex")]
    format: Format,

    /// Write the key to this file, readable by you alone
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Replace a file that holds something else, which is then lost
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Hex,
    Raw,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    if !(1..=MAX_BYTES).contains(&args.length) {
        return Err(Error::invalid(format!("--length must be from 1 to {MAX_BYTES}")));
    }
    if args.format == Format::Raw {
        context.keep_json_apart(&args.output, "--format raw")?;
    }
    let locked = args.key.read(&[&args.peer])?;
    let scheme = locked.scheme();
    if scheme.name == "x25519" {
        return Err(Error::invalid("an age identity only decrypts").hint("see `tove decrypt`"));
    }
    let peers = read_public_keys(&args.peer, Some(scheme))?;
    let [peer] = &peers[..] else {
        let (name, keys) = (show(&args.peer), count(peers.len(), "key"));
        return Err(Error::invalid(format!("{name} has {keys}, and one peer is expected")));
    };
    let asked = args.curve.map_or(scheme.name, |asked| asked.name);
    for (whose, curve) in [("the peer's is on", peer.key.curve()), ("-c says", asked)] {
        if curve != scheme.name {
            let own = scheme.name;
            return Err(Error::invalid(format!("the secret key is on {own}, but {whose} {curve}")));
        }
    }
    if peer.key.scheme() != scheme {
        return Err(Error::invalid("the peer's key is in G2, and only checks signatures")
            .hint("use the peer's key in G1"));
    }
    if let Some(purpose) = &args.context
        && unicode::composed(purpose.as_bytes()).as_ref() != Some(purpose)
    {
        context.warn(
            "--context is not in the composed Unicode form that most keyboards give; the peer gets \
             the same key only from the same bytes",
        );
    }
    let key = locked.unlock(context)?;
    let shared = shared_key(&key, &peer.key, args.context.as_deref(), args.length as usize)
        .ok_or_else(|| Error::invalid("the peer's key is not valid"))?;
    let digits = Zeroizing::new(base16ct::lower::encode_string(&shared));

    let mut report = json!({ "curve": scheme.name, "length": args.length });
    if context.json && is_stdout(&args.output) {
        report["shared_key"] = digits.as_str().into();
        return context.print_json(&report);
    }
    let line = secret_line(&digits);
    let bytes = if args.format == Format::Raw { &shared } else { line.as_bytes() };
    let (length, digest) = (bytes.len() as u64, blake3::hash(bytes));
    let policy = Policy::named(Product::SharedKey).forced(args.force);
    Output::save(&args.output, policy.recognising(move |old| holds(old, length, digest)), bytes)?;
    put_path(&mut report, "output", &args.output);
    if context.json { context.print_json(&report) } else { Ok(()) }
}

/// Whether a file holds the key of this length and digest. Comparing digests takes constant time.
fn holds(path: &Path, length: u64, digest: blake3::Hash) -> bool {
    let old = Input::open_to_update(path).and_then(|mut old| old.read_all(length, "a key"));
    old.map(Zeroizing::new).is_ok_and(|old| blake3::hash(&old) == digest)
}
