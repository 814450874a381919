//! When a trusted key counts, for what, and as whom: the options of OpenSSH's `allowed_signers`.

use super::error::KeyFlaw;
use super::list::holds_key;

/// What a list demands before one of its keys counts. Times are seconds since 1970.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Conditions {
    /// The first second in which the key counts.
    pub valid_after: Option<i64>,
    /// The last one.
    pub valid_before: Option<i64>,
    /// The patterns of the contexts for which it may sign.
    pub namespaces: Option<String>,
    /// Whether its label is a list of principals, with commas between them.
    pub(crate) has_principals: bool,
    /// Whether its label is only the name of the one file of keys, and so names no owner.
    pub is_labelled_by_file: bool,
    /// Set if its label holds an option that is not enforced, or another key.
    pub ignored: Option<KeyFlaw>,
}

impl Conditions {
    /// Whether the key counts always, and for everything.
    pub(super) fn are_none(&self) -> bool {
        self.valid_after.is_none() && self.valid_before.is_none() && self.namespaces.is_none()
    }

    /// Applies one `name=value`.
    pub(super) fn apply(&mut self, option: &str) -> Result<(), KeyFlaw> {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        let (name, value) = (name.to_ascii_lowercase(), value.trim_matches(QUOTES));
        let is_repeated = match &*name {
            "valid-after" => self.valid_after.replace(date(value)?).is_some(),
            "valid-before" => self.valid_before.replace(date(value)?).is_some(),
            "namespaces" => self.namespaces.replace(value.into()).is_some(),
            _ => return Err(KeyFlaw::UnknownOption(name)),
        };
        match self.valid_after.zip(self.valid_before) {
            _ if is_repeated => Err(KeyFlaw::RepeatedOption(name)),
            Some((after, before)) if after >= before => Err(KeyFlaw::NeverValid),
            _ => Ok(()),
        }
    }

    /// Applies the options among the words that follow a key, and returns the rest, its label.
    ///
    /// Another key among them, or a `name=value` that is not enforced, is an error if `is_strict`.
    /// Otherwise it stays in the label, and is noted as `ignored`.
    pub(super) fn take_from(
        &mut self,
        words: &str,
        is_strict: bool,
    ) -> Result<Option<String>, KeyFlaw> {
        let is_break = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let mut label = String::new();
        let mut ignored = holds_key(words).then_some(KeyFlaw::TwoKeys);
        for piece in words.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break).trim_start_matches(QUOTES);
            let name = word.split('=').next().unwrap_or_default().to_ascii_lowercase();
            let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '_'));
            if name == "valid-after" || name == "valid-before" {
                self.apply(word)?;
                continue;
            } else if name == "namespaces" && word.contains('=') {
                ignored.get_or_insert(KeyFlaw::LateNamespaces);
            } else if is_name && word.contains('=')
                || ["valid-after", "valid-before"].iter().any(|start| name.starts_with(start))
            {
                ignored.get_or_insert(KeyFlaw::UnknownOption(name));
            }
            label += piece;
        }
        match ignored {
            Some(flaw) if is_strict => return Err(flaw),
            _ => self.ignored = ignored,
        }
        let label = label.trim_matches(is_break);
        Ok((!label.is_empty()).then(|| label.into()))
    }
}

const QUOTES: [char; 4] = ['"', '\'', '“', '”'];

#[cfg(feature = "dates")]
fn date(value: &str) -> Result<i64, KeyFlaw> {
    let time = crate::text::time::as_openssh(value).or_else(|| crate::text::time::parse(value));
    time.ok_or(KeyFlaw::Date)
}

#[cfg(not(feature = "dates"))]
fn date(_: &str) -> Result<i64, KeyFlaw> {
    Err(KeyFlaw::NoDates)
}
