//! Where a passphrase comes from.
//!
//! No message repeats the value of a flag, since the user may have given the passphrase itself there.

use std::io;
use std::path::{Path, PathBuf};

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::keystrokes::{MAX_KEYSTROKES, edited, edited_lossily};
use super::terminal::Terminal;
use crate::frame::{Context, Error, Input, Result, byte_size, text};

const MAX_FILE_BYTES: u64 = 64 << 10;

#[derive(clap::Args)]
pub(crate) struct PassphraseOptions {
    /// Read the passphrase from this file
    #[arg(long, value_name = "FILE")]
    passphrase_file: Option<PathBuf>,

    /// Take the passphrase from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "passphrase_file")]
    passphrase_env: Option<String>,
}

impl PassphraseOptions {
    pub(crate) fn source(&self) -> Source<'_> {
        let (file, variable) = (self.passphrase_file.as_deref(), self.passphrase_env.as_deref());
        Source { flag: "--passphrase", file, variable }
    }
}

/// Where to get a passphrase: from a file, from a variable, or else from the terminal.
pub(crate) struct Source<'a> {
    /// The start of both flags' names, such as `--passphrase`.
    pub(crate) flag: &'static str,
    pub(crate) file: Option<&'a Path>,
    pub(crate) variable: Option<&'a str>,
}

impl Source<'_> {
    pub(crate) fn is_given(&self) -> bool {
        self.file.is_some() || self.variable.is_some()
    }

    /// The passphrase that the key `name` has.
    pub(crate) fn existing(&self, name: &str) -> Result<Passphrase> {
        if let Some(bytes) = self.given()? {
            return Ok(Passphrase { bytes, lossy: None });
        }
        let prompt = format!("Passphrase for {name}: ");
        let keystrokes = (Terminal::open().and_then(|mut terminal| terminal.ask(&prompt)))
            .map_err(|cause| self.untyped(&format!("{name} needs its passphrase"), &cause))?;
        let (bytes, lossy) = (not_empty(edited(&keystrokes))?, edited_lossily(&keystrokes));
        Ok(Passphrase { lossy: (!are_equal(&bytes, &lossy)).then_some(lossy), bytes })
    }

    /// A passphrase to set. The terminal asks twice.
    pub(crate) fn fresh(&self, context: &Context) -> Result<SecretBytes> {
        let passphrase = self.given()?.map_or_else(|| self.typed_twice(), Ok)?;
        if is_beyond_ascii(&passphrase) {
            context.warn(
                "the passphrase has characters beyond ASCII, which another system may give in \
                 another Unicode form or encoding; only the same bytes will open it",
            );
        }
        Ok(passphrase)
    }

    pub(super) fn typed_twice(&self) -> Result<SecretBytes> {
        let untyped = |cause| self.untyped("a new passphrase is needed", &cause);
        let mut terminal = Terminal::open().map_err(untyped)?;
        let mut ask = |prompt| not_empty(edited(&terminal.ask(prompt).map_err(untyped)?));
        let passphrase = ask("New passphrase: ")?;
        if !are_equal(&ask("The same again: ")?, &passphrase) {
            return Err(Error::invalid("the two passphrases differ"));
        }
        Ok(passphrase)
    }

    /// The error for a passphrase that could not be typed. `need` says which one is needed.
    fn untyped(&self, need: &str, cause: &io::Error) -> Error {
        let why = match cause.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::Interrupted => "none was typed".into(),
            io::ErrorKind::FileTooLarge => {
                format!("the one typed is over {}", byte_size(MAX_KEYSTROKES as u64))
            }
            _ => "there is no terminal to ask on".into(),
        };
        let flag = self.flag;
        Error::invalid(format!("{need}, and {why}"))
            .hint(format!("give {flag}-file FILE or {flag}-env VAR"))
    }

    /// What the file or the variable holds, if either was named.
    pub(super) fn given(&self) -> Result<Option<SecretBytes>> {
        let flag = self.flag;
        let mut passphrase = Zeroizing::new(if let Some(path) = self.file {
            let mut input = Input::open_as(path, format!("the file given to {flag}-file"))?;
            let bytes = Zeroizing::new(input.read_all(MAX_FILE_BYTES, "a passphrase")?);
            text::without_byte_order_mark(&bytes).into_owned()
        } else if let Some(variable) = self.variable {
            let unset = Error::invalid(format!("the variable given to {flag}-env is not set"))
                .hint("give the variable's name, without a $");
            std::env::var_os(variable).ok_or(unset)?.into_encoded_bytes()
        } else {
            return Ok(None);
        });
        while passphrase.pop_if(|last| matches!(last, b'\r' | b'\n')).is_some() {}
        not_empty(passphrase).map(Some)
    }
}

/// A passphrase to try on a key.
pub(crate) struct Passphrase {
    pub(crate) bytes: SecretBytes,
    /// What [`edited_lossily`] makes of the same keys, if it was typed and that is different.
    pub(crate) lossy: Option<SecretBytes>,
}

impl Passphrase {
    /// A hint on why it may be wrong although it looks right.
    pub(crate) fn pitfall(&self) -> Option<&'static str> {
        self.stray_space().or(is_beyond_ascii(&self.bytes).then_some(
            "the one given has characters beyond ASCII; the key's may look the same and be in \
             another Unicode form or encoding",
        ))
    }

    /// The only such hint for a format that normalises the Unicode form of its passphrases.
    pub(super) fn stray_space(&self) -> Option<&'static str> {
        (self.bytes.trim_ascii().len() < self.bytes.len())
            .then_some("the one given starts or ends with white space, which counts")
    }
}

fn not_empty(passphrase: SecretBytes) -> Result<SecretBytes> {
    if passphrase.is_empty() {
        return Err(Error::invalid("the passphrase is empty"));
    }
    Ok(passphrase)
}

/// Whether a passphrase in UTF-8 has characters that an editor does not show.
pub(super) fn has_unseen_characters(passphrase: &[u8]) -> bool {
    let has_control = passphrase.iter().fold(false, |found, byte| found | byte.is_ascii_control());
    has_control || str::from_utf8(passphrase).is_ok_and(|all| text::trim(all).len() < all.len())
}

/// This takes the same time for all passphrases of one length, which normalising them would not.
fn is_beyond_ascii(passphrase: &[u8]) -> bool {
    !passphrase.iter().fold(0, |bits: u8, byte| bits | byte).is_ascii()
}

/// Comparing BLAKE3 hashes takes constant time.
fn are_equal(first: &[u8], second: &[u8]) -> bool {
    blake3::hash(first) == blake3::hash(second)
}
