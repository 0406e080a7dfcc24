//! Intervals: months, days and microseconds, kept apart because months differ in length.

use super::{DAY, HOUR, MINUTE, SECOND, Unit, calendar, days_of, midnight, out_of_range, within_calendar};
use crate::Result;
use chrono::Months;
use std::fmt;

/// Wherever a month must become days, DuckDB counts thirty.
const MONTH_DAYS: i32 = 30;

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interval {
    /// Calendar months.
    pub months: i32,
    /// Days.
    pub days: i32,
    /// Microseconds.
    pub micros: i64,
}

impl Interval {
    /// The time from `start` to `end`, in days and microseconds.
    pub fn between(start: i64, end: i64) -> Result<Self> {
        let micros = end.checked_sub(start).ok_or_else(out_of_range)?;
        Ok(Self { months: 0, days: (micros / DAY) as i32, micros: micros % DAY })
    }

    /// The length in microseconds, by which intervals compare.
    pub fn total_micros(self) -> i128 {
        let days = i128::from(self.months) * i128::from(MONTH_DAYS) + i128::from(self.days);
        days * i128::from(DAY) + i128::from(self.micros)
    }

    /// The sum.
    pub fn plus(self, other: Self) -> Result<Self> {
        let sum = || {
            let (months, days) = (self.months.checked_add(other.months)?, self.days.checked_add(other.days)?);
            Some(Self { months, days, micros: self.micros.checked_add(other.micros)? })
        };
        sum().ok_or_else(out_of_range)
    }

    /// A whole multiple.
    pub fn times(self, count: i64) -> Result<Self> {
        let scale = |part: i32| i32::try_from(i64::from(part).checked_mul(count)?).ok();
        let product = || {
            Some(Self { months: scale(self.months)?, days: scale(self.days)?, micros: self.micros.checked_mul(count)? })
        };
        product().ok_or_else(out_of_range)
    }

    /// Any multiple: a fraction of a month spills into days, and a fraction of a day into microseconds.
    pub fn scaled(self, factor: f64) -> Result<Self> {
        let (months, days) = (f64::from(self.months) * factor, f64::from(self.days) * factor);
        let spilled_days = (months.fract() * f64::from(MONTH_DAYS) * 1e6).round() / 1e6;
        let spilled_micros = ((days.fract() + spilled_days.fract()) * DAY as f64).round();
        let days = days.trunc() + spilled_days.trunc() + (spilled_micros / DAY as f64).trunc();
        let micros = (self.micros as f64 * factor + spilled_micros % DAY as f64).round_ties_even();
        if !(months.abs() <= f64::from(i32::MAX) && days.abs() <= f64::from(i32::MAX) && micros.abs() < 9.2e18) {
            return Err(out_of_range());
        }
        Ok(Self { months: months as i32, days: days as i32, micros: micros as i64 })
    }

    /// The timestamp this long after `micros`. A day past the end of the month becomes its last day.
    pub fn after(self, micros: i64) -> Result<i64> {
        let mut days = micros.div_euclid(DAY);
        if self.months != 0 {
            let (date, months) = (calendar(days)?, Months::new(self.months.unsigned_abs()));
            let moved = if self.months > 0 { date.checked_add_months(months) } else { date.checked_sub_months(months) };
            days = days_of(moved.ok_or_else(out_of_range)?);
        }
        let start = midnight(days + i64::from(self.days))? + micros.rem_euclid(DAY);
        start.checked_add(self.micros).ok_or_else(out_of_range).and_then(within_calendar)
    }

    /// Reads `2 days`, `1 hour 30 minutes`, `1 day 02:03:04`, `3 weeks ago` or a number of seconds.
    pub fn parse(text: &str) -> Option<Self> {
        let mut rest = text.trim().trim_start_matches('@').trim_start();
        let (mut total, mut parts) = (Self::default(), 0);
        while !rest.is_empty() {
            if parts > 0 && rest.eq_ignore_ascii_case("ago") {
                return total.times(-1).ok();
            }
            let (negative, unsigned) = rest.strip_prefix('-').map_or((false, rest), |unsigned| (true, unsigned));
            let (number, after) = split_while(unsigned, |c| c.is_ascii_digit() || c == '.' || c == ':');
            let (word, after) = if number.contains(':') {
                ("", after)
            } else {
                split_while(after.trim_start(), |c| c.is_ascii_alphabetic())
            };
            let part = match word {
                _ if number.contains(':') => Self { micros: super::text::parse_duration(number)?, ..Self::default() },
                "" if parts == 0 && after.is_empty() => Self::counted(number, Unit::Second)?,
                _ => Self::counted(number, Unit::parse(word)?)?,
            };
            total = total.plus(part.times(if negative { -1 } else { 1 }).ok()?).ok()?;
            (rest, parts) = (after.trim_start(), parts + 1);
        }
        (parts > 0).then_some(total)
    }

    /// Reads a length of time that someone gives as an option: `0`, `90s`, `6h` or `3 days`. Any other number needs
    /// its unit, and none is negative.
    pub fn of_option(text: &str) -> Option<Self> {
        let length = Self::parse(text)?;
        let has_unit = text.contains(|c: char| c.is_ascii_alphabetic());
        (length.total_micros() == 0 || has_unit && length.total_micros() > 0).then_some(length)
    }

    fn counted(number: &str, unit: Unit) -> Option<Self> {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
        let mut fraction = unit.one().scaled(format!("0.{fraction}").parse().ok()?).ok()?;
        // A fraction of a year stops at months, and a fraction of a month at days.
        fraction.days *= i32::from(unit < Unit::Year);
        fraction.micros *= i64::from(unit < Unit::Month);
        unit.one().times(whole.parse().ok()?).ok()?.plus(fraction).ok()
    }
}

fn split_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (count, unit) in [(self.months / 12, "year"), (self.months % 12, "month"), (self.days, "day")] {
            if count != 0 {
                write!(f, "{separator}{count} {unit}{}", if count.unsigned_abs() == 1 { "" } else { "s" })?;
                separator = " ";
            }
        }
        if self.micros == 0 && !separator.is_empty() {
            return Ok(());
        }
        let (hours, rest) = ((self.micros / HOUR).abs(), (self.micros % HOUR).abs());
        let sign = if self.micros < 0 { "-" } else { "" };
        write!(f, "{separator}{sign}{hours:02}:{:02}:{:02}", rest / MINUTE, rest % MINUTE / SECOND)?;
        super::text::write_fraction(f, rest % SECOND)
    }
}
