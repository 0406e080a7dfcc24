//! Dates and times to and from the text that DuckDB's casts use.

use super::{DAY, HOUR, MINUTE, SECOND, calendar, date_from_parts, midnight};
use chrono::Datelike;
use std::fmt;

/// The bytes of a date or a time that are still to be read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn eat(&mut self, byte: u8) -> bool {
        self.0.strip_prefix(&[byte]).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, byte: u8) -> Option<()> {
        self.eat(byte).then_some(())
    }

    /// A number of at least `fewest` digits, reading no more than `most`.
    fn number(&mut self, fewest: usize, most: usize) -> Option<i64> {
        let count = self.0.iter().take(most).take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.0.split_at(count);
        self.0 = rest;
        (count >= fewest).then(|| digits.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0')))
    }

    fn date(&mut self) -> Option<i64> {
        let sign = if self.eat(b'-') { -1 } else { 1 };
        let year = sign * self.number(2, 6)?;
        let separator = *self.0.first().filter(|byte| b"-/\\ ".contains(byte))?;
        self.expect(separator)?;
        let month = self.number(1, 2)?;
        self.expect(separator)?;
        let day = self.number(1, 2)?;
        if self.0.first().is_some_and(u8::is_ascii_digit) {
            return None;
        }
        date_from_parts(year as i32, month as u32, day as u32).filter(|&days| midnight(days).is_ok())
    }

    /// `H:MM[:SS[.fraction]]`, with any number of hours.
    fn duration(&mut self) -> Option<i64> {
        let hours = self.number(1, 9)?;
        self.expect(b':')?;
        let minutes = self.number(1, 2).filter(|&minutes| minutes < 60)?;
        let mut micros = hours * HOUR + minutes * MINUTE;
        if self.0.is_empty() {
            return Some(micros);
        }
        self.expect(b':')?;
        micros += self.number(1, 2).filter(|&seconds| seconds < 60)? * SECOND;
        if self.eat(b'.') {
            let before = self.0.len();
            let fraction = self.number(0, 6)?;
            micros += fraction * 10i64.pow((6 - (before - self.0.len())) as u32);
            while self.number(1, 9).is_some() {}
        }
        Some(micros)
    }

    /// The rest of the text, as an offset from UTC.
    fn offset(&mut self) -> Option<i64> {
        if self.0.is_empty() || self.0 == b"Z" || self.0.eq_ignore_ascii_case(b" utc") {
            return Some(0);
        }
        let sign = if self.eat(b'-') { -1 } else { self.expect(b'+').map(|()| 1)? };
        let mut offset = self.number(2, 2)? * HOUR;
        for unit in [MINUTE, SECOND] {
            if !self.0.is_empty() {
                self.eat(b':');
                offset += self.number(2, 2)? * unit;
            }
        }
        self.0.is_empty().then_some(sign * offset)
    }
}

/// The local time and the offset that the text states.
fn parse_with_offset(text: &str) -> Option<(i64, i64)> {
    let text = text.trim_ascii();
    if text.eq_ignore_ascii_case("epoch") {
        return Some((0, 0));
    }
    let mut reader = Reader(text.as_bytes());
    let start = reader.date()? * DAY;
    if reader.0.is_empty() {
        return Some((start, 0));
    }
    if !reader.eat(b'T') && !reader.eat(b' ') {
        return None;
    }
    while reader.eat(b' ') {}
    let time = reader.duration().filter(|&time| time <= DAY)?;
    Some((start + time, reader.offset()?))
}

/// As `cast(text as date)`: `2026-10-18` or `2026/10/18`, ignoring whatever follows.
pub fn parse_date(text: &str) -> Option<i64> {
    let text = text.trim_ascii();
    if text.eq_ignore_ascii_case("epoch") { Some(0) } else { Reader(text.as_bytes()).date() }
}

/// As `cast(text as timestamp)`, which drops an offset without applying it.
pub fn parse_timestamp(text: &str) -> Option<i64> {
    parse_with_offset(text).map(|(local, _)| local)
}

/// As `cast(text as timestamptz)`: the instant in UTC.
pub fn parse_instant(text: &str) -> Option<i64> {
    parse_with_offset(text).map(|(local, offset)| local - offset)
}

/// As `cast(text as time)`.
pub fn parse_time(text: &str) -> Option<i64> {
    let mut reader = Reader(text.trim_ascii().as_bytes());
    let time = reader.duration().filter(|&time| time <= DAY && reader.offset().is_some());
    time.or_else(|| parse_timestamp(text).map(|micros| micros.rem_euclid(DAY)))
}

pub(super) fn parse_duration(text: &str) -> Option<i64> {
    let mut reader = Reader(text.as_bytes());
    let duration = reader.duration()?;
    reader.0.is_empty().then_some(duration)
}

pub(crate) fn write_date(f: &mut fmt::Formatter<'_>, days: i64) -> fmt::Result {
    let Ok(date) = calendar(days) else { return f.write_str(if days < 0 { "-infinity" } else { "infinity" }) };
    let (common_era, year) = date.year_ce();
    write!(f, "{year:04}-{:02}-{:02}{}", date.month(), date.day(), if common_era { "" } else { " (BC)" })
}

pub(crate) fn write_timestamp(f: &mut fmt::Formatter<'_>, micros: i64) -> fmt::Result {
    if micros.unsigned_abs() == super::INFINITY.unsigned_abs() {
        return write_date(f, micros.signum() * super::INFINITE_DAYS);
    }
    write_date(f, micros.div_euclid(DAY))?;
    f.write_str(" ")?;
    write_time(f, micros.rem_euclid(DAY))
}

pub(crate) fn write_time(f: &mut fmt::Formatter<'_>, micros: i64) -> fmt::Result {
    write!(f, "{:02}:{:02}:{:02}", micros / HOUR, micros % HOUR / MINUTE, micros % MINUTE / SECOND)?;
    write_fraction(f, micros % SECOND)
}

pub(super) fn write_fraction(f: &mut fmt::Formatter<'_>, micros: i64) -> fmt::Result {
    if micros == 0 { Ok(()) } else { f.write_str(format!(".{micros:06}").trim_end_matches('0')) }
}
