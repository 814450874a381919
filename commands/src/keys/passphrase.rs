//! Where a passphrase comes from. No message repeats a flag's value, which may be the passphrase.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use crate::frame::{Error, Input, Result, text};

const MAX_FILE_BYTES: u64 = 64 << 10;

#[derive(clap::Args)]
pub(super) struct PassphraseOptions {
    /// Read the key's passphrase from this file
    #[arg(long, value_name = "FILE")]
    passphrase_file: Option<PathBuf>,

    /// Take the key's passphrase from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "passphrase_file")]
    passphrase_env: Option<String>,
}

impl PassphraseOptions {
    pub(super) fn source(&self) -> Source<'_> {
        let (file, variable) = (self.passphrase_file.as_deref(), self.passphrase_env.as_deref());
        Source { flag: "--passphrase", file, variable }
    }
}

/// A file, a variable or, failing both, the terminal.
pub(super) struct Source<'a> {
    /// What the two flags' names start with.
    pub(super) flag: &'static str,
    pub(super) file: Option<&'a Path>,
    pub(super) variable: Option<&'a str>,
}

impl Source<'_> {
    pub(super) fn is_given(&self) -> bool {
        self.file.is_some() || self.variable.is_some()
    }

    /// The passphrase that the key `name` has.
    pub(super) fn existing(&self, name: &str) -> Result<SecretBytes> {
        self.read(&format!("Passphrase for {name}: "), &format!("{name} needs its passphrase"))
    }

    /// A passphrase to set. The terminal asks twice.
    pub(super) fn fresh(&self) -> Result<SecretBytes> {
        let need = "a new passphrase is needed";
        let passphrase = self.read("New passphrase: ", need)?;
        if !self.is_given() && self.read("The same again: ", need)? != passphrase {
            return Err(Error::invalid("the two passphrases differ"));
        }
        Ok(passphrase)
    }

    fn read(&self, prompt: &str, need: &str) -> Result<SecretBytes> {
        let flag = self.flag;
        let mut passphrase = Zeroizing::new(if let Some(path) = self.file {
            let mut input = Input::open_as(path, format!("the file given to {flag}-file"))?;
            without_byte_order_mark(input.read_all(MAX_FILE_BYTES, "a passphrase")?)
        } else if let Some(variable) = self.variable {
            let unset = Error::invalid(format!("the variable given to {flag}-env is not set"))
                .hint("give the variable's name, without a $");
            std::env::var_os(variable).ok_or(unset)?.into_encoded_bytes()
        } else {
            let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
            let typed = match has_terminal.then(|| rpassword::prompt_password(prompt)) {
                Some(Ok(typed)) => Ok(typed),
                Some(Err(cause)) if cause.kind() == io::ErrorKind::UnexpectedEof => {
                    Err("none was typed")
                }
                _ => Err("there is no terminal to ask on"),
            };
            let missing = |why| {
                Error::invalid(format!("{need}, and {why}"))
                    .hint(format!("give {flag}-file FILE or {flag}-env VAR"))
            };
            typed.map_err(missing)?.into_bytes()
        });
        while passphrase.pop_if(|last| matches!(last, b'\r' | b'\n')).is_some() {}
        if passphrase.is_empty() {
            return Err(Error::invalid("the passphrase is empty"));
        }
        Ok(passphrase)
    }
}

/// Marked text as UTF-8. Anything else stays as it is, so that no byte of it is lost.
fn without_byte_order_mark(bytes: Vec<u8>) -> Vec<u8> {
    let bytes = Zeroizing::new(bytes);
    let is_marked =
        matches!(bytes[..], [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let decoded = is_marked.then(|| text::decode(&bytes)).flatten();
    decoded.map_or_else(|| bytes.to_vec(), String::into_bytes)
}
