//! Python's `date`, `datetime` and `timedelta`, as values. The only time zone is UTC.

use crate::{Args, fault};
use chrono::{Datelike, NaiveDate};
use lookback_sql::Result;
use lookback_sql::time::{self, DAY, HOUR, MINUTE, SECOND};
use std::cmp::Ordering;
use std::fmt;

pub(crate) const PARTS: [&str; 7] = ["year", "month", "day", "hour", "minute", "second", "microsecond"];

/// Each holds microseconds, since 1970 for all but a `Delta`.
#[derive(Clone, Copy, PartialEq)]
pub enum Datetime {
    Date(i64),
    Naive(i64),
    Utc(i64),
    Delta(i64),
}

impl Datetime {
    pub fn micros(self) -> i64 {
        let (Self::Date(micros) | Self::Naive(micros) | Self::Utc(micros) | Self::Delta(micros)) = self;
        micros
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Date(_) => "date",
            Self::Naive(_) | Self::Utc(_) => "datetime",
            Self::Delta(_) => "timedelta",
        }
    }

    /// `None` for different kinds, which Python refuses to compare or subtract.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        (self.at(0) == other.at(0)).then(|| self.micros().cmp(&other.micros()))
    }

    pub fn iso(self) -> String {
        self.to_string().replacen(' ', "T", 1)
    }

    /// The same kind of value, at another time.
    pub(crate) fn at(self, micros: i64) -> Self {
        match self {
            Self::Date(_) => Self::Date(micros.div_euclid(DAY).saturating_mul(DAY)),
            Self::Naive(_) => Self::Naive(micros),
            Self::Utc(_) => Self::Utc(micros),
            Self::Delta(_) => Self::Delta(micros),
        }
    }

    pub(crate) fn calendar(self) -> NaiveDate {
        time::calendar(self.micros().div_euclid(DAY)).unwrap_or_default()
    }

    pub(crate) fn parts(self) -> [i64; 7] {
        let (date, clock) = (self.calendar(), self.micros().rem_euclid(DAY));
        let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
        [year, month, day, clock / HOUR, clock % HOUR / MINUTE, clock % MINUTE / SECOND, clock % SECOND]
    }

    pub(crate) fn with_parts(self, parts: [i64; 7]) -> Result<Self> {
        let limits = [1..10_000, 1..13, 1..32, 0..24, 0..60, 0..60, 0..SECOND];
        let [year, month, day, hour, minute, second, micros] = parts;
        let is_in_range = limits.iter().zip(&parts).all(|(limit, part)| limit.contains(part));
        let days = if is_in_range { time::date_from_parts(year as i32, month as u32, day as u32) } else { None };
        let days = days.ok_or_else(|| fault("there is no such date or time"))?;
        Ok(self.at(days * DAY + hour * HOUR + minute * MINUTE + second * SECOND + micros))
    }

    /// With the parts that `args` gives replaced, and its `tzinfo`.
    pub(crate) fn replaced(self, args: &Args) -> Result<Self> {
        let mut parts = self.parts();
        for (at, name) in PARTS.iter().enumerate() {
            parts[at] = args.int_or(at, name, parts[at])?;
        }
        args.get(7, "tzinfo").map_or(self, |zone| self.zoned(!zone.is_none())).with_parts(parts)
    }

    pub fn zoned(self, utc: bool) -> Self {
        if utc { Self::Utc(self.micros()) } else { Self::Naive(self.micros()) }
    }
}

impl fmt::Display for Datetime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day, hour, minute, second, micros] = self.parts();
        match (self, self.micros().div_euclid(DAY)) {
            (Self::Date(_), _) => return write!(f, "{year:04}-{month:02}-{day:02}"),
            (Self::Delta(_), 0) => write!(f, "{hour}")?,
            (Self::Delta(_), days) => write!(f, "{days} day{}, {hour}", if days.abs() == 1 { "" } else { "s" })?,
            _ => write!(f, "{year:04}-{month:02}-{day:02} {hour:02}")?,
        }
        write!(f, ":{minute:02}:{second:02}")?;
        if micros != 0 {
            write!(f, ".{micros:06}")?;
        }
        f.write_str(if matches!(self, Self::Utc(_)) { "+00:00" } else { "" })
    }
}
