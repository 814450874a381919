//! Reporting what the check of each file found.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::frame::{Context, Error, Result, Status, threads};

/// What the check of one file found.
pub(super) struct Verdict {
    pub(super) name: String,
    /// What to say if there are no problems.
    pub(super) verified: String,
    /// What to add to that on standard error.
    pub(super) note: Option<String>,
    pub(super) problems: Vec<String>,
    pub(super) json: Value,
}

/// Checks each file, and reports on each in order.
pub(super) fn check_each(
    paths: &[PathBuf],
    context: &Context,
    check: impl Fn(&Path) -> Result<Verdict> + Sync,
) -> Result {
    let finish =
        |path: &Path, made: Option<_>| conclude(made.map_or_else(|| check(path), Ok)?, context);
    threads::each_ahead(context, paths, |path| check(path).ok(), finish)
}

/// Reports a check: success, or each of its problems.
fn conclude(verdict: Verdict, context: &Context) -> Result {
    let Verdict { name, verified, note, problems, mut json } = verdict;
    json["ok"] = problems.is_empty().into();
    if problems.is_empty() {
        note.inspect(|note| context.note(format_args!("{name}: {note}")));
        return context.verdict(format_args!("{name}: {verified}"), &json);
    }
    problems.iter().for_each(|problem| context.report(&Error::failed(problem).at(&name)));
    if context.json {
        json["status"] = (Status::Failed as u8).into();
        json["error"] = problems.join("; ").into();
        json["reason"] = "invalid".into();
        context.print_json(&json)?;
    }
    Err(Error::silent(Status::Failed))
}

/// "3", "3, 7, 8", or the first few and how many more.
pub(super) fn listing<T: ToString>(items: &[T]) -> String {
    const SHOWN: usize = 16;
    let shown: Vec<_> = items.iter().take(SHOWN).map(T::to_string).collect();
    match items.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
