//! The values that the flags take.

use std::time::Duration;

use tove_registry::NAMES;

use super::baselines::BASELINES;
use super::catalogue::entries;
use crate::frame::{Error, Result, curve, numbers, quote};

const LARGEST_SIZE: u64 = 1 << 24;

/// One size, or those of a range.
#[derive(Clone)]
pub(super) struct Sizes(pub Vec<usize>);

pub(super) fn subject(word: &str) -> Result<&'static str> {
    let ours = NAMES.iter().copied();
    curve::resolve(word, ours.chain(BASELINES.iter().map(|baseline| baseline.0)))
}

pub(super) fn operation(word: &str) -> Result<&'static str> {
    let names = entries().into_iter().map(|entry| entry.offer.op);
    known("operation", word, names.chain(["all"]).collect())
}

pub(super) fn model(word: &str) -> Result<&'static str> {
    let names = entries().into_iter().filter_map(|entry| entry.offer.model);
    known("model", word, names.chain(["default", "all"]).collect())
}

fn known(kind: &str, word: &str, names: Vec<&'static str>) -> Result<&'static str> {
    let wanted: String =
        word.trim().to_ascii_lowercase().replace('_', "-").chars().take(40).collect();
    let distance = |name: &str| strsim::damerau_levenshtein(name, &wanted);
    let nearest = names.into_iter().min_by_key(|name| distance(name)).expect("there is `all`");
    let hint = match distance(nearest) {
        0 => return Ok(nearest),
        1 | 2 => format!("did you mean {nearest}?"),
        _ => format!("`tove bench --list` shows the {kind}s"),
    };
    Err(Error::invalid(format!("there is no {kind} {}", quote(word))).hint(hint))
}

pub(super) fn sizes(word: &str) -> Result<Sizes> {
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    let (first, last) = (numbers::size(first.trim())?, numbers::size(last.trim())?);
    if first == 0 || first.max(last) > LARGEST_SIZE {
        return Err(Error::invalid("a size is from 1 to 2^24"));
    }
    if first > last {
        return Err(Error::invalid("the range ends before it starts"));
    }
    let doubles = (0..).map(|power| first << power).take_while(|&size| size < last);
    Ok(Sizes(doubles.chain([last]).map(|size| size as usize).collect()))
}

pub(super) fn seconds(word: &str) -> Result<Duration> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    let expected = || Error::invalid("expected a number of seconds from 0.001 to 3600");
    seconds.map(Duration::from_secs_f64).ok_or_else(expected)
}

pub(super) fn percent(word: &str) -> Result<f64> {
    let percent = word.trim_end_matches('%').parse().ok();
    let percent = percent.filter(|percent: &f64| percent.is_finite() && *percent >= 0.0);
    percent.ok_or_else(|| Error::invalid("expected a percentage, such as 10"))
}
