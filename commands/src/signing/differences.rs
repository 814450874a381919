//! How a directory differs from its manifest, in words and in JSON.

use std::fmt::Write;

use serde_json::json;
use tove_formats::signing::internal::encode_name;
use tove_formats::signing::{Cause, Change, Difference};

use crate::frame::{Error, count, show_bytes};

/// A cause's word for scripts, and its words for people.
fn words(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::Executable => ("executable", "executable bit"),
        Cause::Target => ("target", "link target"),
        Cause::Type => ("type", "type"),
        Cause::UnicodeForm => ("unicode-form", "Unicode form of the name"),
        Cause::UnicodeFormAndMore => {
            ("unicode-form-and-more", "Unicode form of the name, and more")
        }
        Cause::Case => ("case", "a name that differs only in case is there"),
        Cause::WindowsName => ("windows-name", "Windows does not allow the name"),
        _ => ("content", "content"),
    }
}

/// The error for a directory whose manifest has `signatures` valid ones, which are enough if it
/// `is_authentic`.
pub(super) fn describe(
    differences: &[Difference],
    is_authentic: bool,
    signatures: usize,
    threshold: usize,
) -> Error {
    let mut message = format!("the content differs in {}", count(differences.len(), "entry"));
    let mut list = Vec::new();
    for Difference { change, path, cause, .. } in differences {
        let change = match change {
            Change::Missing => "missing",
            Change::Added => "added",
            _ => "changed",
        };
        let _ = write!(message, "\n  {change:<8}{}", show_bytes(path));
        let mut entry = json!({ "change": change, "path": encode_name(path) });
        if let Some((word, words)) = cause.map(words) {
            let _ = write!(message, " ({words})");
            entry["cause"] = word.into();
        }
        list.push(entry);
    }
    if signatures < threshold {
        let signed = count(signatures, "trusted key");
        let _ =
            write!(message, "\nbesides, only {signed} signed the manifest, and {threshold} must");
    } else if !is_authentic {
        message += "\nbesides, too few people signed the manifest";
    }
    let error = (Error::failed(message).reason("content"))
        .detail("authentic", is_authentic)
        .detail("differences", list);
    let is_form = |cause| matches!(cause, Cause::UnicodeForm | Cause::UnicodeFormAndMore);
    if differences.iter().filter_map(|one| one.cause).any(is_form) {
        return error.hint(
            "some names look the same and differ in their bytes; some systems and archivers \
             rewrite accented letters, so copy the directory in a way that keeps them",
        );
    }
    if differences.iter().any(|one| one.cause == Some(Cause::Case)) {
        return error.hint(
            "folders on macOS and Windows ignore case, and merge or rename such entries; unpack the \
             directory on a file system that tells case apart",
        );
    }
    if is_authentic && differences.iter().all(|one| one.change == Change::Missing) {
        return error.hint("if this is meant to be a partial copy, give --ignore-missing");
    }
    error
}
