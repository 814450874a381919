//! Public keys as arguments and in files, and how messages show them.

use std::path::Path;

use tove_formats::keys::internal::{self, Scheme, looks_like_key};
use tove_formats::keys::{KeyError, TrustedKey};

use super::errors::in_file;
use crate::frame::kind::{self, Kind};
use crate::frame::{Input, Result, escape, show, table, text};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// The keys that an argument stands for: itself, or else those in the file of that name.
///
/// What looks like a key is never taken for a file's name, since a download could have made that file.
pub(crate) fn read_public_keys(argument: &Path, bare: Option<Scheme>) -> Result<Vec<TrustedKey>> {
    let word = argument.to_str().map(text::trim).unwrap_or_default();
    if kind::of(word.as_bytes()) == Some(Kind::SecretKey) && !argument.exists() {
        return Err(kind::mismatch("the argument", word.as_bytes(), "a public key"));
    }
    if looks_like_key(word) {
        return parse_keys(word, None, bare);
    }
    let (name, what) = (show(argument), "a public key");
    let text = zeroize::Zeroizing::new(Input::open(argument)?.read_text(MAX_FILE_BYTES, what)?);
    if kind::of(text.as_bytes()) == Some(Kind::SecretKey) {
        return Err(kind::mismatch(&name, text.as_bytes(), what)
            .hint(format!("`tove key public {name}` prints its public key")));
    }
    parse_keys(&text, Some(&name), bare)
}

/// The keys of a text. `file` is the name of its file, if it has one, and labels keys that have no label.
pub(super) fn parse_keys(
    text: &str,
    file: Option<&str>,
    bare: Option<Scheme>,
) -> Result<Vec<TrustedKey>> {
    let mut keys = internal::parse_keys(text, bare).map_err(|error| match (error, file) {
        (KeyError::OtherKind, _) => {
            kind::mismatch(file.unwrap_or("the argument"), text.as_bytes(), "a public key")
        }
        (error, Some(file)) => in_file(error, file),
        (error, None) => error.into(),
    })?;
    for TrustedKey { key, label, may_be_secret, .. } in &mut keys {
        // Someone may have typed `CURVE:` before an exported secret.
        let is_as_long_as_secret = key.as_bytes().len() == key.scheme().signing.sizes().secret_key;
        *may_be_secret |= file.is_none() && is_as_long_as_secret;
        *label = label.take().or_else(|| file.map(str::to_owned));
    }
    table::warn_of_headings(text);
    Ok(keys)
}

/// The key and its label, once a signature has shown that it really is a public key.
pub(crate) fn as_signer(given: &TrustedKey) -> String {
    labelled(given, given.key.short())
}

/// The key and its label for an error or a warning, which must not repeat a secret.
pub(crate) fn in_error(given: &TrustedKey) -> String {
    if given.may_be_secret {
        return labelled(given, format!("a {} key given as hex", given.key.curve()));
    }
    as_signer(given)
}

fn labelled(given: &TrustedKey, key: String) -> String {
    match &given.label {
        Some(label) => format!("{key} ({})", escape(label)),
        None => key,
    }
}
