//! Finding the false entries of a batch that failed, and reporting them.

use std::ops::Range;

use serde_json::Value;

use crate::frame::{Context, Error, Result, Status};

/// Reports a check: success, or each of its problems.
pub(super) fn conclude(
    name: &str,
    verified: &str,
    problems: &[String],
    mut json: Value,
    context: &Context,
) -> Result {
    json["ok"] = problems.is_empty().into();
    if problems.is_empty() {
        return context.verdict(format_args!("{name}: {verified}"), &json);
    }
    problems.iter().for_each(|problem| context.report(&Error::failed(problem).at(name)));
    if context.json {
        json["status"] = (Status::Failed as u8).into();
        json["error"] = problems.join("; ").into();
        json["reason"] = "invalid".into();
        context.print_json(&json)?;
    }
    Err(Error::silent(Status::Failed))
}

/// The false entries of a range that is known to have some, by halving.
pub(super) fn culprits(
    range: Range<usize>,
    holds: &(dyn Fn(Range<usize>) -> Result<bool> + Sync),
) -> Result<Vec<usize>> {
    if range.len() <= 1 {
        return Ok(range.collect());
    }
    let middle = range.start.midpoint(range.end);
    let search = |half: Range<usize>| match holds(half.clone())? {
        true => Ok(Vec::new()),
        false => culprits(half, holds),
    };
    let (low, high) = rayon::join(|| search(range.start..middle), || search(middle..range.end));
    Ok([low?, high?].concat())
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
