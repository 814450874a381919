//! The `WHEN` of `--time`, `--expires`, `--at` and `--signed-after`.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tove_formats::signing::internal::seconds;
use tove_formats::text::time;

use crate::frame::{Context, Error, Result};

const FORMS: &str = "write now, 2030-01-31, 2030-01-31T12:00:00+01:00 or @SECONDS";
/// The end of the calendar, in the year 9999.
const LATEST: i64 = 253_402_207_200;

/// Parses a time, to seconds since 1970.
pub(super) fn when(text: &str) -> Result<i64> {
    match text.trim() {
        now if now.eq_ignore_ascii_case("now") => Ok(seconds(SystemTime::now())),
        text if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Error::invalid("a number alone could be a date or seconds").hint(FORMS))
        }
        text => (time::parse(text).filter(|&time| time >= 0))
            .ok_or_else(|| Error::invalid("this is not a time since 1970").hint(FORMS)),
    }
}

/// Like [`when`], as a `SystemTime`.
pub(super) fn moment(text: &str) -> Result<SystemTime> {
    Ok(UNIX_EPOCH + Duration::from_secs(when(text)?.unsigned_abs()))
}

#[derive(Clone, Copy)]
pub(super) enum Expiry {
    At(i64),
    /// Seconds after the signed time, or after now.
    After(i64),
}

/// Parses a time, or a span such as `90d`.
pub(super) fn expiry(text: &str) -> Result<Expiry> {
    const DAY: i64 = 86_400;
    let units = [("s", 1), ("min", 60), ("h", 3600), ("d", DAY), ("w", 7 * DAY), ("y", 365 * DAY)];
    let span = units.into_iter().find_map(|(unit, length)| {
        Some(i64::from(text.trim().strip_suffix(unit)?.parse::<u32>().ok()?) * length)
    });
    span.map_or_else(|| when(text).map(Expiry::At), |span| Ok(Expiry::After(span))).map_err(
        |error| error.hint(format!("{FORMS}, or a span such as 90d, in s, min, h, d, w or y")),
    )
}

impl Expiry {
    /// When a signature that is made at `time`, or now, expires.
    pub(super) fn resolve(self, time: Option<i64>, context: &Context) -> Result<i64> {
        let now = seconds(SystemTime::now());
        let end = match self {
            Self::At(end) => end,
            Self::After(span) => time.unwrap_or(now) + span,
        };
        if end > LATEST {
            return Err(Error::invalid("--expires is beyond the year 9999"));
        } else if time.is_some_and(|time| end <= time) {
            return Err(Error::invalid("--expires must be later than --time"));
        } else if end <= now {
            context.warn(format_args!("--expires is {}, which has passed", time::show(end)));
        }
        Ok(end)
    }
}
