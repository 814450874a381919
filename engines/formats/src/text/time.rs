//! Times, as whole seconds since 1970.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// `@SECONDS`, or a date or RFC 3339 time that is in UTC unless it says otherwise.
pub fn parse(text: &str) -> Option<i64> {
    let time = match text.strip_prefix('@') {
        Some(seconds) => Timestamp::from_second(seconds.parse().ok()?).ok()?,
        // The name of a zone in brackets would be ignored.
        None if text.contains('[') => return None,
        None => match text.parse::<Timestamp>() {
            Ok(time) => time,
            Err(_) => TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok()?,
        },
    };
    Some(time.as_second())
}

/// OpenSSH's `YYYYMMDD[HHMM[SS]]`, which is in the system's zone unless `Z` follows.
pub(crate) fn as_openssh(text: &str) -> Option<i64> {
    let (digits, zone) = match text.strip_suffix(['Z', 'z']).or(text.strip_suffix("UTC")) {
        Some(digits) => (digits, TimeZone::UTC),
        // A module in a web page cannot ask for the system's zone.
        None if cfg!(target_os = "unknown") => (text, TimeZone::UTC),
        None => (text, TimeZone::system()),
    };
    if ![8, 12, 14].contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (date, clock) = digits.split_at(8);
    let civil: DateTime = format!("{date}T{clock:0<6}").parse().ok()?;
    Some(zone.to_timestamp(civil).ok()?.as_second())
}

/// The time in RFC 3339 form, or as `@SECONDS` if no calendar reaches it.
pub fn show(seconds: i64) -> String {
    Timestamp::from_second(seconds).map_or_else(|_| format!("@{seconds}"), |time| time.to_string())
}
