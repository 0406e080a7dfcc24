//! The calendar. A date is days since 1970-01-01, and a timestamp is microseconds since then, in UTC.

mod interval;
mod text;
mod unit;
mod zone;

pub use interval::Interval;
pub use text::{parse_date, parse_instant, parse_time, parse_timestamp};
pub(crate) use text::{write_date, write_time, write_timestamp};
pub use unit::Unit;
pub use zone::Zone;

use crate::{ErrorKind, Result};
use chrono::{Datelike, NaiveDate};

/// Microseconds in a second.
pub const SECOND: i64 = 1_000_000;
/// Microseconds in a minute.
pub const MINUTE: i64 = 60 * SECOND;
/// Microseconds in an hour.
pub const HOUR: i64 = 60 * MINUTE;
/// Microseconds in a day.
pub const DAY: i64 = 24 * HOUR;

/// The timestamp `infinity`. Its negative is `-infinity`.
pub(crate) const INFINITY: i64 = i64::MAX;
/// The date `infinity`.
pub(crate) const INFINITE_DAYS: i64 = i32::MAX as i64;

/// Days from 0001-01-01, counted as day one, to 1970-01-01.
const EPOCH_FROM_CE: i64 = 719_163;

/// The date with these parts, if there is one.
pub fn date_from_parts(year: i32, month: u32, day: u32) -> Option<i64> {
    NaiveDate::from_ymd_opt(year, month, day).map(days_of)
}

/// A date as chrono's type, which knows its year, month, day and week.
pub fn calendar(days: i64) -> Result<NaiveDate> {
    let from_ce = i32::try_from(days.saturating_add(EPOCH_FROM_CE)).ok();
    from_ce.and_then(NaiveDate::from_num_days_from_ce_opt).ok_or_else(out_of_range)
}

/// The inverse of [`calendar`].
pub fn days_of(date: NaiveDate) -> i64 {
    i64::from(date.num_days_from_ce()) - EPOCH_FROM_CE
}

/// The first instant of a date.
pub fn midnight(days: i64) -> Result<i64> {
    days.checked_mul(DAY).ok_or_else(out_of_range).and_then(within_calendar)
}

/// The timestamp itself, provided that it can be printed and taken apart.
pub(crate) fn within_calendar(micros: i64) -> Result<i64> {
    // About 250,000 years either way, just inside what chrono covers.
    const LIMIT: i64 = 91_000_000 * DAY;
    if (-LIMIT..=LIMIT).contains(&micros) { Ok(micros) } else { Err(out_of_range()) }
}

pub(crate) fn out_of_range() -> crate::Error {
    ErrorKind::OutOfRange.error("Date, timestamp or interval out of range")
}

/// The first instant of a date that must exist.
pub(crate) fn start_of(year: i64, month: i64, day: i64) -> Result<i64> {
    let days = || date_from_parts(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
    midnight(days().ok_or_else(|| ErrorKind::Conversion.error(format!("Date out of range: {year}-{month}-{day}")))?)
}
