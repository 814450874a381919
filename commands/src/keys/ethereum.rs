//! The flags for the keys of Ethereum's validators: mnemonics and keystores.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use tove_formats::keys::internal::{
    self, KeyFlaw, KeyPath, Mnemonic, MnemonicFlaw, Scheme, StoredKey, to_keystore,
};
use tove_formats::keys::{KeyError, SecretKey};
use zeroize::Zeroizing;

use super::keystrokes::edited;
use super::passphrase::{Source, has_unseen_characters};
use super::terminal::Terminal;
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Input, Result, is_dash};

pub(super) const CURVE: &str = "bls12-381";
/// The first validator's signing key, by EIP-2334.
const FIRST_VALIDATOR: &str = "m/12381/3600/0/0/0";
const MAX_MNEMONIC_BYTES: u64 = 64 << 10;

#[derive(clap::Args)]
pub(super) struct MnemonicOptions {
    /// Derive the key from the BIP-39 words in this file, by EIP-2333; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "import")]
    mnemonic: Option<PathBuf>,

    /// Which key of the mnemonic; validator N signs with m/12381/3600/N/0/0 [default: validator 0]
    #[arg(long, requires = "mnemonic")]
    path: Option<KeyPath>,

    /// Read the mnemonic's own passphrase, if it has one, from this file
    #[arg(long, value_name = "FILE", requires = "mnemonic")]
    mnemonic_passphrase_file: Option<PathBuf>,

    /// Take that passphrase from this environment variable
    #[arg(long, value_name = "VAR", requires = "mnemonic")]
    #[arg(conflicts_with = "mnemonic_passphrase_file")]
    mnemonic_passphrase_env: Option<String>,
}

impl MnemonicOptions {
    pub(super) fn is_given(&self) -> bool {
        self.mnemonic.is_some()
    }

    /// The key and its path, if there is a mnemonic.
    pub(super) fn derive(&self, context: &Context) -> Result<Option<(SecretKey, KeyPath)>> {
        let Some(file) = &self.mnemonic else { return Ok(None) };
        // The words themselves may have been given here, so no message repeats the argument.
        let name = "the file given to --mnemonic";
        let mut input = Input::open_as(file, name.into()).map_err(|error| {
            error.hint("it takes a file, or - for standard input; other users can see arguments")
        })?;
        let (name, text) = if is_dash(file) && io::stdin().is_terminal() {
            ("the mnemonic", typed_words()?)
        } else {
            (name, Zeroizing::new(input.read_text(MAX_MNEMONIC_BYTES, "a mnemonic")?))
        };
        if kind::of(text.as_bytes()).is_some_and(|found| found != Kind::Empty) {
            return Err(kind::mismatch(name, text.as_bytes(), "a mnemonic"));
        } else if StoredKey::parse(&text).is_ok() {
            return Err(Error::invalid(format!(
                "{name} is a secret key, and a mnemonic is expected"
            ))
            .hint("give it to -k as it is"));
        }
        let mnemonic = Mnemonic::parse(&text).map_err(|flaw| explain(&flaw).at(name))?;
        if input.is_readable_by_others() {
            context.warn(format_args!("other users may read {name}; `chmod 600` stops them"));
        }
        let source = Source {
            flag: "--mnemonic-passphrase",
            file: self.mnemonic_passphrase_file.as_deref(),
            variable: self.mnemonic_passphrase_env.as_deref(),
        };
        let passphrase = source.given()?.unwrap_or_default();
        let seed = mnemonic.seed(&passphrase)?;
        // Every passphrase gives some key, so a stray character would otherwise go unnoticed.
        if has_unseen_characters(&passphrase) {
            context.warn(
                "the mnemonic's passphrase starts or ends with white space, or has a line break or \
                 another control character; these count, and give another key",
            );
        }
        let path = self.path.clone().unwrap_or_else(|| {
            context.note(format_args!("taking the first validator's key, at {FIRST_VALIDATOR}"));
            FIRST_VALIDATOR.parse().expect("it is a path")
        });
        Ok(Some((path.derive(&*seed)?, path)))
    }
}

/// Reads lines from the terminal without showing them, until Ctrl-D.
///
/// Enter cannot end them. Words that are pasted on several lines would go on to the shell, and the
/// first 12 of 24 pass the checksum one time in 16.
fn typed_words() -> Result<Zeroizing<String>> {
    let unreadable = |cause| Error::io("read", "the mnemonic from the terminal", &cause);
    let mut terminal = Terminal::open().map_err(unreadable)?;
    // A string that grew would leave copies behind.
    let mut words = Zeroizing::new(String::with_capacity(MAX_MNEMONIC_BYTES as usize));
    let mut prompt = "Mnemonic (hidden; end it with Enter and Ctrl-D): ";
    loop {
        let line = match terminal.ask(prompt) {
            Ok(keystrokes) => edited(&keystrokes),
            Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => return Ok(words),
            Err(cause) => return Err(unreadable(cause)),
        };
        if (words.len() + line.len()) as u64 >= MAX_MNEMONIC_BYTES {
            return Err(unreadable(io::ErrorKind::FileTooLarge.into()));
        }
        words.extend([&*String::from_utf8_lossy(&line), "\n"]);
        prompt = "More words, or Ctrl-D: ";
    }
}

/// Points to `--mnemonic`, if the file that gave this error holds one.
pub(super) fn if_mnemonic(error: Error, text: &str) -> Error {
    match Mnemonic::parse(text) {
        Ok(_) => {
            error.hint("it is a mnemonic, from which `tove keygen --mnemonic FILE` makes a key")
        }
        Err(_) => error,
    }
}

fn explain(flaw: &MnemonicFlaw) -> Error {
    Error::invalid(flaw.to_string()).hint(match flaw {
        MnemonicFlaw::Count(_) => {
            "the file must hold the words and nothing else; a remark goes after #"
        }
        MnemonicFlaw::Unknown(_) => "compare it with your backup; tove reads no other language",
        MnemonicFlaw::Numbering(_) => "write the words in their order",
        MnemonicFlaw::Checksum => "compare each word, and their order, with your backup",
    })
}

/// `--kdf`.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Kdf {
    #[default]
    Scrypt,
    Pbkdf2,
}

/// Refuses a key that no keystore can hold, and `--kdf` where none is written.
pub(super) fn check_keystore(is_keystore: bool, kdf: Option<Kdf>, scheme: Scheme) -> Result {
    if is_keystore && scheme.name != CURVE {
        return Err(KeyError::from(KeyFlaw::NotForKeystore(scheme.name)).into());
    } else if !is_keystore && kdf.is_some() {
        return Err(Error::invalid("--kdf needs --format keystore"));
    }
    Ok(())
}

/// The JSON of a new keystore.
pub(super) fn keystore(
    key: &SecretKey,
    passphrase: &[u8],
    kdf: Option<Kdf>,
    path: Option<&KeyPath>,
) -> Result<Zeroizing<String>> {
    let kdf = match kdf.unwrap_or_default() {
        Kdf::Scrypt => internal::Kdf::Scrypt,
        Kdf::Pbkdf2 => internal::Kdf::Pbkdf2,
    };
    Ok(Zeroizing::new(to_keystore(key, passphrase, kdf, path)?))
}
