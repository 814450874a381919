//! The commands that encrypt and decrypt files in the age format.

pub(crate) mod decrypt;
pub(crate) mod encrypt;

mod relay;

use std::path::Path;

use serde_json::json;
use tove_formats::encryption::EncryptionError;

use crate::frame::{Context, Error, Result, kind, put_path};

/// How much is read at once.
const BLOCK_BYTES: usize = 64 << 10;

impl From<EncryptionError> for Error {
    fn from(error: EncryptionError) -> Self {
        let words = error.to_string();
        match error {
            EncryptionError::Damaged => {
                Self::failed(words).hint("fetch it again").reason("content")
            }
            EncryptionError::Armor => Self::failed(words)
                .hint("remove any spaces, blank lines or other text that were added, or fetch it again")
                .reason("content"),
            EncryptionError::OtherKey => Self::failed(words)
                .hint("`tove inspect` shows the types of key that it is for")
                .reason("key"),
            EncryptionError::WrongPassphrase => Self::failed(words).reason("passphrase"),
            EncryptionError::UnknownVersion => {
                Self::invalid(words).hint("a newer tove may read it")
            }
            EncryptionError::Unsuitable(key) if key.scheme().is_bls() => {
                Self::invalid(format!("{words}: {}", key.short()))
                    .hint("a key in G2 only checks signatures; use its owner's key in G1")
            }
            EncryptionError::Unsuitable(key) => Self::invalid(format!("{words}: {}", key.short()))
                .hint("leave it out; an SSH key must be Ed25519, or RSA of 2048 to 4096 bits"),
            EncryptionError::Key(cause) => cause.into(),
            _ => Self::invalid(words),
        }
    }
}

/// The error about the encrypted file `name`.
pub(crate) fn explain(error: EncryptionError, name: &str) -> Error {
    match error {
        EncryptionError::OtherKind(start) => kind::mismatch(name, &start, "an encrypted file"),
        EncryptionError::Io(cause) => Error::io("read", name, &cause),
        error => Error::from(error).at(name),
    }
}

/// Says that `output` has been written from `input`, whose plain form has this many bytes.
fn report(input: &Path, output: &Path, bytes: u64, context: &Context) -> Result {
    let mut report = json!({ "ok": true, "bytes": bytes });
    put_path(&mut report, "path", input);
    put_path(&mut report, "output", output);
    context.wrote(output, &report)
}
