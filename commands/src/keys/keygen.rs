//! `tove keygen`.

use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::keys::SecretKey;
use tove_formats::keys::internal::Scheme;

use super::curves::KEY_CURVE;
use super::errors::in_file;
use super::ethereum::{self, Kdf, MnemonicOptions, check_keystore, if_mnemonic, keystore};
use super::passphrase::PassphraseOptions;
use super::printing::secret_line;
use super::secret::KeyText;
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, curve, is_dash, is_kept_private, kind,
    lock_folder_of, put_path, show, with_suffix, write_stdout,
};

const DEFAULT_CURVE: &str = "jq255e";

/// Make a key pair and print its public key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove keygen -o alice
  tove keygen -c ed25519 -o release --encrypt
  tove keygen -c bls12-381 --import secret.hex -o validator
  tove keygen --mnemonic words.txt --path m/12381/3600/0/0/0 --format keystore -o validator")]
pub(crate) struct Args {
    /// The curve: ed25519, or one that `tove params` lists [default: jq255e; bls12-381 for a
    /// mnemonic or a keystore]
    #[arg(short, long, value_parser = KEY_CURVE, hide_possible_values = true)]
    curve: Option<Scheme>,

    /// Write NAME.key and NAME.pub; `-` prints the secret key instead
    #[arg(short, long, value_name = "NAME")]
    output: PathBuf,

    /// Take the secret from this file, as hex in the curve's own encoding
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,

    #[command(flatten)]
    mnemonic: MnemonicOptions,

    /// `keystore` writes NAME.json in place of NAME.key: an EIP-2335 keystore, which has a passphrase
    #[arg(long, default_value = "tove")]
    format: Format,

    /// How a keystore stretches its passphrase [default: scrypt]
    #[arg(long)]
    kdf: Option<Kdf>,

    /// Protect the secret key with a passphrase
    #[arg(long)]
    encrypt: bool,

    #[command(flatten)]
    passphrase: PassphraseOptions,

    /// Replace an existing key pair, which is then lost
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Tove,
    Keystore,
}

impl Args {
    fn secret_path(&self) -> PathBuf {
        with_suffix(&self.output, if self.format == Format::Keystore { ".json" } else { ".key" })
    }

    fn scheme(&self) -> Result<Scheme> {
        let is_keystore = self.format == Format::Keystore;
        let is_ethereum = is_keystore || self.mnemonic.is_given();
        let default = if is_ethereum { ethereum::CURVE } else { DEFAULT_CURVE };
        let scheme = self.curve.map_or_else(|| Scheme::named(default), Ok)?;
        if self.mnemonic.is_given() && scheme.name != ethereum::CURVE {
            let curve = scheme.name;
            return Err(Error::invalid(format!(
                "a mnemonic gives keys on bls12-381, not on {curve}"
            )));
        }
        check_keystore(is_keystore, self.kdf, scheme).map(|()| scheme)
    }
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let (scheme, is_keystore) = (args.scheme()?, args.format == Format::Keystore);
    let source = args.passphrase.source();
    if source.is_given() && !args.encrypt && !is_keystore {
        return Err(Error::invalid("a passphrase is given, but not --encrypt")
            .hint("add --encrypt to protect the key with it"));
    }
    let (derived, key_path) = args.mnemonic.derive(context)?.unzip();
    let key = match (derived, &args.import) {
        (Some(key), _) => key,
        (None, Some(path)) => {
            if args.curve.is_none() && !is_keystore {
                context.warn(format_args!(
                    "hex does not say its curve, so this is taken for a {DEFAULT_CURVE} secret; give \
                     -c CURVE, such as -c bls12-381 for an Ethereum validator's key"
                ));
            }
            import(scheme.name, path, context)?
        }
        (None, None) => SecretKey::generate(scheme.name)?,
    };
    let files = (!is_dash(&args.output)).then(|| start_files(&args)).transpose()?;
    curve::find(scheme.name).iter().for_each(|engine| curve::warn_if_weak(engine, context));
    let line = if is_keystore {
        let passphrase = source.given()?.map_or_else(|| source.typed_twice(), Ok)?;
        keystore(&key, &passphrase, args.kdf, key_path.as_ref())?
    } else if args.encrypt {
        key.to_sealed_text(&source.fresh(context)?)?
    } else {
        key.to_text()
    };
    let public = key.public_key().to_string();
    let mut report = json!({ "curve": scheme.name, "public_key": public });
    key_path.iter().for_each(|path| report["derivation_path"] = path.to_string().into());

    let Some([mut secret_file, mut public_file]) = files else {
        if context.json {
            report["secret_key"] = line.as_str().into();
            return context.print_json(&report);
        }
        write_stdout(secret_line(&line).as_bytes())?;
        context.note(format_args!("public key: {public}"));
        return Ok(());
    };
    secret_file.put(secret_line(&line).as_bytes())?;
    public_file.put(format!("{public}\n").as_bytes())?;
    public_file.write_out()?;
    // The secret goes first. If two runs race, only the one that gets this name goes on. And if this
    // run is killed in between, the public key can be made again from the secret.
    let (secret_path, public_path) = (args.secret_path(), with_suffix(&args.output, ".pub"));
    let lock = lock_folder_of(&secret_path, context);
    secret_file.finish()?;
    public_file.finish()?;
    drop(lock);
    if !is_kept_private(&secret_path) {
        context.warn(format_args!(
            "{} is outside your user folder, so others may be able to read it; move it there, or \
             restrict it with `icacls`",
            show(&secret_path)
        ));
    }
    if args
        .output
        .extension()
        .is_some_and(|ending| ending == "pub" || Some(ending) == secret_path.extension())
    {
        context.warn(format_args!(
            "-o takes a name and adds the endings, so the secret key is in {}",
            show(&secret_path)
        ));
    }
    if !context.json {
        context.note(format_args!("wrote {} and {}", show(&secret_path), show(&public_path)));
    }
    put_path(&mut report, "secret_key_file", &secret_path);
    put_path(&mut report, "public_key_file", &public_path);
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
        Output::create(args.secret_path(), Policy::implied(Product::SecretKey).forced(force))?,
        Output::create(
            with_suffix(name, ".pub"),
            Policy::implied(Product::PublicKey).forced(force),
        )?,
    ])
}

fn import(curve: &str, path: &Path, context: &Context) -> Result<SecretKey> {
    let file = KeyText::read(Input::open(path)?)?;
    if file.kind() != Some(kind::Kind::SecretKey) && file.is_secret() {
        return Err(Error::invalid(format!(
            "{} is another tool's key, and not bare hex",
            file.name
        ))
        .hint("it needs no import: give it to -k as it is"));
    } else if file.kind().is_some() {
        return Err(kind::mismatch(&file.name, file.text.as_bytes(), "a secret in bare hex"));
    }
    let parse = |line| SecretKey::from_hex(curve, line).map_err(|error| in_file(error, &file.name));
    let key = file.line().and_then(parse).map_err(|error| if_mnemonic(error, &file.text))?;
    file.warn_if_exposed(context);
    Ok(key)
}
