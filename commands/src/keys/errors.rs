//! The library's errors about keys, in the commands' words.

use tove_formats::keys::KeyError;
use tove_formats::keys::internal::KeyFlaw;

use crate::frame::{Error, byte_size, curve, quote};

impl From<KeyError> for Error {
    fn from(error: KeyError) -> Self {
        let plain = Self::invalid(error.to_string());
        match error {
            KeyError::UnknownCurve(name) => unknown_curve(&name),
            KeyError::UnknownVersion(version) => {
                Self::invalid(format!("the key has the unknown version {}", quote(&version)))
                    .hint("a newer tove may read it")
            }
            KeyError::Line { cause, .. } => Self::from(*cause),
            KeyError::WrongPassphrase => Self::failed(error.to_string()).reason("passphrase"),
            KeyError::OutOfMemory(bytes) => Self::invalid(format!(
                "the passphrase needs {} of memory, which is not available",
                byte_size(bytes)
            )),
            KeyError::Malformed(flaw) => match flaw {
                KeyFlaw::NotAPublicKey => plain.hint("a key is CURVE:HEX"),
                KeyFlaw::NoCurve => plain.hint("give -c CURVE, or write the key as CURVE:HEX"),
                KeyFlaw::TwoKeys => plain.hint("give each key its own line or -p"),
                KeyFlaw::PublicHex { curve, cause } => {
                    Self::from(cause).at(format_args!("this is not a {curve} public key"))
                }
                KeyFlaw::ProofHex(cause) => Self::from(cause).at("the proof of possession"),
                _ => plain,
            },
            _ => plain,
        }
    }
}

/// The error after the name of the key's file, and after its line if that is known.
pub(super) fn in_file(error: KeyError, name: &str) -> Error {
    match error {
        KeyError::Line { number, .. } => {
            Error::from(error).at(format_args!("{name}, line {number}"))
        }
        _ => Error::from(error).at(name),
    }
}

/// The error for a curve that a key or a signature names, which suggests the nearest known one.
pub(crate) fn unknown_curve(name: &str) -> Error {
    match curve::find(name) {
        Ok(engine) => Error::invalid(format!("{} has no keys", engine.name)),
        Err(error) => error,
    }
}
