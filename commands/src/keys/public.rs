//! Public keys as arguments and in files, and how messages show them.

use std::path::Path;

use tove_formats::keys::internal::{
    self, KeyFlaw, Scheme, holds_key, is_foreign_key, is_foreign_list, looks_like_key,
};
use tove_formats::keys::{KeyError, PublicKey, TrustedKey};

use tove_formats::kind::{START_BYTES, holds_secret_key};
use zeroize::Zeroizing;

use super::errors::in_file;
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Input, Result, count, escape, show, table, text};

pub(crate) const MAX_LIST_BYTES: u64 = 16 << 20;

/// The keys that an argument stands for: itself, or else those in the file of that name.
///
/// What looks like a key is never taken for a file's name, since a download could have made that file.
pub(crate) fn read_public_keys(argument: &Path, bare: Option<Scheme>) -> Result<Vec<TrustedKey>> {
    let (text, file) = read_list(argument)?;
    parse_keys(&text, file.as_deref(), bare)
}

/// The same for `--revoked`, whose file may have no key yet.
pub(crate) fn read_revoked_keys(argument: &Path, bare: Option<Scheme>) -> Result<Vec<PublicKey>> {
    let (text, file) = read_list(argument)?;
    let name = file.as_deref().unwrap_or("--revoked");
    let mut comments = text.split(['\n', '\r']).filter_map(|line| {
        line.split_once('#').or(line.split_once("untrusted comment:")).map(|(_, comment)| comment)
    });
    if comments.any(holds_key) {
        Context::default().warn(format_args!("{name}: a key in a comment is not revoked"));
    }
    if text::lines(&text).next().is_none() {
        return Ok(Vec::new());
    }
    let keys = parse_quietly(&text, file.as_deref(), bare)?;
    if keys.iter().any(|given| given.conditions.ignored == Some(KeyFlaw::TwoKeys)) {
        return Err(in_file(KeyFlaw::TwoKeys.into(), name));
    }
    Ok(keys.into_iter().map(|given| given.key).collect())
}

/// The text that an argument stands for, and the name of its file if it has one.
fn read_list(argument: &Path) -> Result<(Zeroizing<String>, Option<String>)> {
    let is_secret = |text: &str| match kind::of(text.as_bytes()) {
        Some(Kind::Foreign(_)) | None => holds_secret_key(text.as_bytes()),
        found => found == Some(Kind::SecretKey),
    };
    let refuse = |name: &str| {
        Error::invalid(format!("{name} is a secret key, and a public key is expected"))
    };
    let word = argument.to_str().map(text::trim).unwrap_or_default();
    if is_secret(word) && !argument.exists() {
        return Err(refuse("the argument"));
    }
    if looks_like_key(word) || is_foreign_key(word) || word.contains('\n') && is_foreign_list(word)
    {
        return Ok((Zeroizing::new(word.into()), None));
    }
    let name = show(argument);
    let text = Zeroizing::new(Input::open(argument)?.read_text(MAX_LIST_BYTES, "a public key")?);
    if is_secret(text.get(..START_BYTES).unwrap_or(&text)) {
        return Err(refuse(&name).hint(format!("`tove key public {name}` prints its public key")));
    }
    Ok((text, Some(name)))
}

/// The keys of a text. `file` is the name of its file, if it has one, and labels keys that have no label.
pub(crate) fn parse_keys(
    text: &str,
    file: Option<&str>,
    bare: Option<Scheme>,
) -> Result<Vec<TrustedKey>> {
    let keys = parse_quietly(text, file, bare)?;
    let mut ignored =
        keys.iter().filter_map(|given| Some((given, given.conditions.ignored.as_ref()?)));
    if let Some((given, flaw)) = ignored.next() {
        let more = match ignored.count() {
            0 => String::new(),
            lines => format!(", here and after {}", count(lines, "more key")),
        };
        let key = in_error(given);
        Context::default()
            .warn(format_args!("{key}: {flaw}; it is read as a label, and has no effect{more}"));
    }
    Ok(keys)
}

/// The same without a warning about labels.
fn parse_quietly(text: &str, file: Option<&str>, bare: Option<Scheme>) -> Result<Vec<TrustedKey>> {
    let mut keys = internal::parse_keys(text, bare).map_err(|error| match (error, file) {
        (KeyError::OtherKind, _) => {
            kind::mismatch(file.unwrap_or("the argument"), text.as_bytes(), "a public key")
        }
        (error, Some(file)) => in_file(error, file),
        (error, None) => error.into(),
    })?;
    let is_foreign = is_foreign_list(text);
    for TrustedKey { key, label, may_be_secret, conditions, .. } in &mut keys {
        // Someone may have typed `CURVE:` before an exported secret.
        let is_as_long_as_secret = key.as_bytes().len() == key.scheme().signing.sizes().secret_key;
        *may_be_secret |= file.is_none() && is_as_long_as_secret && !is_foreign;
        conditions.is_labelled_by_file = label.is_none();
        *label = label.take().or_else(|| file.map(str::to_owned));
    }
    if !is_foreign {
        table::warn_of_headings(text);
    }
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
