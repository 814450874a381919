//! How a directory differs from its manifest, in words and in JSON.

use std::fmt::Write;

use serde_json::json;

use super::names;
use crate::frame::{Error, count, show_bytes};

/// An entry that is not as it was signed.
pub(crate) struct Difference {
    /// `changed`, `missing` or `added`.
    pub(super) change: &'static str,
    pub(super) path: Vec<u8>,
    pub(super) cause: Option<Cause>,
}

/// What is different about a changed entry, or why one is missing and another added.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    Content,
    Executable,
    Target,
    Type,
    /// The same entry is there under its name in another Unicode form.
    Form,
    /// The name is there in another Unicode form, and its entry differs too.
    FormAndMore,
}

impl Cause {
    /// Its word for scripts, and its words for people.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Content => ("content", "content"),
            Self::Executable => ("executable", "executable bit"),
            Self::Target => ("target", "link target"),
            Self::Type => ("type", "type"),
            Self::Form => ("unicode-form", "Unicode form of the name"),
            Self::FormAndMore => ("unicode-form-and-more", "Unicode form of the name, and more"),
        }
    }
}

/// The error for a directory whose manifest `signers` trusted keys have signed.
pub(super) fn describe(differences: &[Difference], signers: usize, threshold: usize) -> Error {
    let mut message = format!("the content differs in {}", count(differences.len(), "entry"));
    let mut list = Vec::new();
    for Difference { change, path, cause } in differences {
        let _ = write!(message, "\n  {change:<8}{}", show_bytes(path));
        let mut entry = json!({ "change": change, "path": names::encode(path) });
        if let Some((word, words)) = cause.map(Cause::words) {
            let _ = write!(message, " ({words})");
            entry["cause"] = word.into();
        }
        list.push(entry);
    }
    if signers < threshold {
        let signed = count(signers, "trusted key");
        let _ =
            write!(message, "\nbesides, only {signed} signed the manifest, and {threshold} must");
    }
    let error = (Error::failed(message).reason("content"))
        .detail("authentic", signers >= threshold)
        .detail("differences", list);
    if differences.iter().any(|one| matches!(one.cause, Some(Cause::Form | Cause::FormAndMore))) {
        return error.hint(
            "some names look the same and differ in their bytes; some systems and archivers \
             rewrite accented letters, so copy the directory in a way that keeps them",
        );
    }
    error
}
