//! Dates and times in JSON strings. Loaders accept fewer spellings than a SQL cast does, and not all the same ones.

use lookback_sql::time::{self, DAY};

const SECOND: i64 = 1_000_000;

/// Whose spellings are read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    /// RFC 3339, with optional seconds and offset: Pydantic's.
    Strict,
    /// ISO 8601's short forms too, and slashes: dlt's.
    Lenient,
}

/// A date, perhaps with a time.
#[derive(Clone, Copy)]
pub(crate) struct IsoTime {
    /// Microseconds since 1970, as written.
    pub local: i64,
    offset: i64,
    pub has_time: bool,
}

impl IsoTime {
    pub fn parse(text: &str, spelling: Spelling) -> Option<Self> {
        let lenient = spelling == Spelling::Lenient;
        let separators: &[char] = if lenient { &['T', ' '] } else { &['T', ' ', 't', '_'] };
        let (date, rest) = text.split_once(separators).map_or((text, None), |(date, rest)| (date, Some(rest)));
        let [year, month, day] = match rest {
            _ if !lenient => numbers(date, &["YYYY-MM-DD"], 1)?,
            Some(_) => numbers(date, &["YYYY-MM-DD", "YYYY/MM/DD", "YYYYMMDD"], 1)?,
            None => numbers(date, &["YYYY-MM-DD", "YYYY/MM/DD", "YYYYMMDD", "YYYY-MM", "YYYY"], 1)?,
        };
        if year <= 0 {
            return None;
        }
        let midnight = time::date_from_parts(year as i32, month as u32, day as u32)? * DAY;
        let Some(rest) = rest else { return Some(Self { local: midnight, offset: 0, has_time: false }) };

        let (clock, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-']).unwrap_or(rest.len()));
        let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, "0"));
        let clock = numbers(clock, &["hh:mm:ss", "hh:mm"], 0)
            .or_else(|| if lenient { numbers(clock, &["hhmmss", "hhmm", "hh"], 0) } else { None })?;
        if fraction.is_empty() || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let micros: i64 = format!("{fraction:0<6}")[..6].parse().ok()?;
        let offset = match zone.split_at_checked(1) {
            None | Some(("Z", "")) => 0,
            Some(("z", "")) if !lenient => 0,
            Some((sign @ ("+" | "-"), length)) => {
                let shapes: &[&str] = if lenient { &["hh:mm", "hhmm", "hh"] } else { &["hh:mm", "hhmm"] };
                duration(numbers(length, shapes, 0)?)? * if sign == "-" { -1 } else { 1 }
            }
            Some(_) => return None,
        };
        Some(Self { local: midnight + duration(clock)? + micros, offset, has_time: true })
    }

    /// Seconds since 1970, within the years 1 to 9999 that Python has.
    pub fn from_epoch(seconds: f64) -> Option<Self> {
        let local = (seconds * SECOND as f64).round() as i64;
        (-62_135_596_800.0..253_402_300_800.0).contains(&seconds).then_some(Self { local, offset: 0, has_time: true })
    }

    /// Microseconds since 1970, in UTC.
    pub fn instant(self) -> i64 {
        self.local - self.offset
    }
}

fn duration([hours, minutes, seconds]: [i64; 3]) -> Option<i64> {
    (hours < 24 && minutes < 60 && seconds < 60).then_some(((hours * 60 + minutes) * 60 + seconds) * SECOND)
}

/// Reads the first pattern that fits. Its letters stand for the digits of a date or of a time.
fn numbers(text: &str, patterns: &[&str], absent: i64) -> Option<[i64; 3]> {
    patterns.iter().filter(|pattern| pattern.len() == text.len()).find_map(|pattern| {
        let mut numbers = [None; 3];
        for (wanted, found) in pattern.chars().zip(text.chars()) {
            match "YMD".find(wanted).or("hms".find(wanted)) {
                Some(at) => numbers[at] = Some(numbers[at].unwrap_or(0) * 10 + i64::from(found.to_digit(10)?)),
                None if wanted == found => {}
                None => return None,
            }
        }
        Some(numbers.map(|number| number.unwrap_or(absent)))
    })
}
