//! Byte ranges and samples as they are typed.

use std::ops::Range;

use tove_formats::kzg::internal::{ByteRange, MOST_POSITIONS, Malformed};
use tove_registry::kzg::file::Selection;

use crate::frame::{Error, Result, count, numbers, quote, text};

/// Reads `A..B`, `A+LEN`, `A..` or `..B`.
pub(super) fn parse(word: &str) -> Result<ByteRange> {
    let bound =
        |word: &str| (!text::trim(word).is_empty()).then(|| numbers::size(word)).transpose();
    let (start, end) = if let Some((start, end)) = word.split_once("..") {
        (bound(start)?.unwrap_or(0), bound(end)?)
    } else if let Some((start, length)) = word.split_once('+') {
        let start = numbers::size(start)?;
        (start, Some(start.saturating_add(numbers::size(length)?)))
    } else {
        return Err(Error::invalid(format!("{} is not a range", quote(word)))
            .hint("write A..B for bytes A to B-1, A+LEN, or A.. for all from A"));
    };
    if end.is_some_and(|end| end < start) {
        return Err(Error::invalid("the range ends before it starts"));
    }
    Ok(ByteRange { start, end })
}

/// The bytes meant in the file `name`. The range may be empty only if the file is.
pub(super) fn within(typed: ByteRange, length: u64, name: &str) -> Result<Range<u64>> {
    let range = typed.resolve(length);
    if range.end > length {
        let has = count(length, "byte");
        let end = typed.end.map(|end| end.to_string()).unwrap_or_default();
        Err(Error::invalid(format!(
            "the range {}..{end} goes past the end of {name}, which has {has}",
            typed.start
        )))
    } else if range.is_empty() && length > 0 {
        Err(tove_formats::kzg::Error::from(Malformed::Range(range)).into())
    } else {
        Ok(range)
    }
}

/// The flags of a storage audit.
#[derive(clap::Args)]
pub(super) struct Audit {
    /// Audit storage with N positions drawn from the challenge and the commitment
    #[arg(long, value_name = "N", requires = "challenge", conflicts_with_all = ["range", "at"])]
    #[arg(value_parser = numbers::within(1..=MOST_POSITIONS))]
    sample: Option<u64>,

    /// The auditor's text, which must be new and unforeseeable each time
    #[arg(long, value_name = "TEXT", requires = "sample", conflicts_with_all = ["range", "at"])]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    challenge: Option<String>,
}

impl Audit {
    /// The sample that is asked for, if one is.
    pub(super) fn selection(&self) -> Option<Selection> {
        Some(Selection::Sample { count: self.sample?, challenge: self.challenge.clone()?.into() })
    }
}
