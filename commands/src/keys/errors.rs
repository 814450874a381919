//! The library's errors about keys, in the commands' words.

use tove_formats::keys::KeyError;
use tove_formats::keys::internal::{KeyFlaw, with_article};
use tove_formats::kind::holds_secret_key;

use crate::frame::{Error, byte_size, curve, kind, quote};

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
                KeyFlaw::PublicHex { curve, cause } => Self::from(cause)
                    .at(format_args!("this is not {} public key", with_article(curve))),
                KeyFlaw::ProofHex(cause) => Self::from(cause).at("the proof of possession"),
                KeyFlaw::UnknownOption(name) => Self::invalid(format!(
                    "tove does not implement the option {}",
                    quote(&name)
                ))
                .hint("it enforces valid-after, valid-before and namespaces, and ignores none; a remark goes after #"),
                KeyFlaw::SmallRsa { .. } | KeyFlaw::CompressedPoint => {
                    plain.hint("remove it from the list, and ask its owner for another key")
                }
                KeyFlaw::RepeatedOption(name) => Self::invalid(format!("{name} is given twice")),
                KeyFlaw::Date => plain.hint("write 2030-01-31, 2030-01-31T12:00:00Z or 20300131"),
                KeyFlaw::NeedsAgent => plain.hint(
                    "to sign with it, use `ssh-add KEY` and `tove sign --agent -k KEY.pub --format \
                     ssh`; age can decrypt with an RSA key",
                ),
                _ => plain,
            },
            _ => plain,
        }
    }
}

/// The error after the name of the key's file, and after its line if that is known.
pub(crate) fn in_file(error: KeyError, name: &str) -> Error {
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
        Err(error) if name.len() < 16 && strsim::damerau_levenshtein(name, "ed25519") <= 1 => {
            error.hint("did you mean ed25519?")
        }
        Err(error) => error,
    }
}

/// The error for a file that is not `expected`, and may be a secret key that tove cannot read.
pub(crate) fn not_a_key(name: &str, bytes: &[u8], expected: &str) -> Error {
    if kind::of(bytes).is_none() && holds_secret_key(bytes) {
        return Error::invalid(format!(
            "{name} holds a secret key in a form that tove does not read"
        ))
        .hint(
            "`openssl pkey` turns DER into PEM, and `puttygen` turns PuTTY's keys into OpenSSH's",
        );
    }
    kind::mismatch(name, bytes, expected)
}
