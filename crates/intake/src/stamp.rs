//! Takes a written date or time apart, and leaves to the caller which spellings to accept.

use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND, date_from_parts};

/// The order of a date's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// 2026-04-03.
    YearFirst,
    /// 03/04/2026 is in April.
    DayFirst,
    /// 04/03/2026 is in April.
    MonthFirst,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Zone {
    #[default]
    None,
    Z,
    /// The word `UTC`.
    Utc,
    Offset,
    /// A name from the database of zones. The smaller build has none, and takes any word for one.
    Named,
    /// What DuckDB does not read: an abbreviation such as `CEST`, or an offset with a name after it.
    Informal,
}

/// How a date and time were written, apart from their values.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    /// What is between the date's numbers.
    pub separator: u8,
    pub has_long_year: bool,
    /// What is between the date and the time; zero when there is no time.
    pub joint: u8,
    pub has_seconds: bool,
    pub has_fraction: bool,
    pub has_meridiem: bool,
    pub zone: Zone,
    pub has_space_before_zone: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp {
    pub shape: Shape,
    /// The date's numbers as they come, each with its count of digits.
    pub numbers: [(u32, usize); 3],
    pub fraction_digits: usize,
    /// The time of day in microseconds, less the zone's offset.
    pub time: i64,
    /// The zone, if its offset depends on the date.
    #[cfg(feature = "full")]
    pub rules: Option<crate::TimeZone>,
}

impl Stamp {
    /// Reads three numbers, then perhaps a time and a zone.
    pub fn scan(text: &str) -> Option<Self> {
        let (mut cursor, mut stamp) = (Cursor(text.trim_ascii().as_bytes()), Self::default());
        stamp.numbers[0] = cursor.number(4)?;
        stamp.shape.separator = cursor.one_of(b"-/. ")?;
        stamp.numbers[1] = cursor.number(2)?;
        cursor.one_of(&[stamp.shape.separator])?;
        stamp.numbers[2] = cursor.number(4)?;
        stamp.shape.has_long_year = stamp.numbers[0].1 == 4 || stamp.numbers[2].1 == 4;
        if !cursor.0.is_empty() {
            stamp.shape.joint = cursor.one_of(b" T,")?;
            stamp.scan_time(cursor.0)?;
        }
        Some(stamp)
    }

    /// Reads all of `text` as a time of day and perhaps a zone.
    pub fn scan_time(&mut self, text: &[u8]) -> Option<()> {
        let mut cursor = Cursor(text.trim_ascii_start());
        let mut hour = cursor.number(2)?.0;
        cursor.one_of(b":")?;
        let minute = cursor.number(2)?.0;
        self.shape.has_seconds = cursor.one_of(b":").is_some();
        let second = if self.shape.has_seconds { cursor.number(2)?.0 } else { 0 };
        self.time = i64::from(minute) * MINUTE + i64::from(second) * SECOND;
        if self.shape.has_seconds && cursor.one_of(b".").is_some() {
            let (fraction, digits) = cursor.number(9)?;
            self.time += i64::from(fraction) * 10i64.pow(9 - digits as u32) / 1000;
            (self.shape.has_fraction, self.fraction_digits) = (true, digits);
        }
        let mut offset = 0;
        if !cursor.0.is_empty() {
            let is_afternoon = cursor.word("pm");
            if is_afternoon || cursor.word("am") {
                self.shape.has_meridiem = true;
                hour = (1..=12).contains(&hour).then_some(hour % 12 + if is_afternoon { 12 } else { 0 })?;
            }
            offset = self.scan_zone(&mut cursor)?;
        }
        self.time += i64::from(hour) * HOUR;
        let is_valid = minute < 60 && second < 60 && self.time <= DAY && cursor.0.is_empty();
        self.time -= offset;
        is_valid.then_some(())
    }

    fn scan_zone(&mut self, cursor: &mut Cursor) -> Option<i64> {
        self.shape.has_space_before_zone = cursor.one_of(b" ").is_some();
        let rest = cursor.0;
        if cursor.word("z") {
            self.shape.zone = Zone::Z;
        } else if cursor.word("utc") || cursor.word("gmt") {
            self.shape.zone = Zone::Utc;
        }
        let Some(sign) = cursor.one_of(b"+-") else {
            if self.shape.zone == Zone::None && self.shape.has_space_before_zone {
                self.name_zone(str::from_utf8(rest).ok()?)?;
                cursor.0 = &[];
            } else {
                self.pass_zone_name(cursor);
            }
            return Some(0);
        };
        self.shape.zone = Zone::Offset;
        let hours = cursor.number(2)?.0;
        cursor.one_of(b":");
        let minutes = cursor.number(2).map_or(0, |(minutes, _)| minutes);
        let offset = i64::from(hours) * HOUR + i64::from(minutes) * MINUTE;
        self.pass_zone_name(cursor);
        (hours < 24 && minutes < 60).then_some(if sign == b'-' { -offset } else { offset })
    }

    #[cfg(feature = "full")]
    fn name_zone(&mut self, name: &str) -> Option<()> {
        let named = crate::TimeZone::named(name);
        self.shape.zone = if named.is_some() { Zone::Named } else { Zone::Informal };
        self.rules = Some(named.or_else(|| crate::TimeZone::abbreviated(name))?);
        Some(())
    }

    #[cfg(not(feature = "full"))]
    fn name_zone(&mut self, name: &str) -> Option<()> {
        self.shape.zone = Zone::Named;
        name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(())
    }

    /// After an offset, Java writes `[Europe/Paris]`, Go `CET` and JavaScript `(Central European Time)`.
    fn pass_zone_name(&mut self, cursor: &mut Cursor) {
        let is_name = match cursor.0 {
            [b'[', .., b']'] | [b' ', b'(', .., b')'] => true,
            [b' ', letters @ ..] => (3..=5).contains(&letters.len()) && letters.iter().all(u8::is_ascii_uppercase),
            _ => false,
        };
        if is_name && self.shape.zone != Zone::None {
            (self.shape.zone, cursor.0) = (Zone::Informal, &[]);
        }
    }

    /// Days since 1970, if the numbers make a date in this order.
    pub fn days(&self, order: DateOrder) -> Option<i64> {
        let [first, second, third] = self.numbers;
        let (year, month, day) = match order {
            DateOrder::YearFirst => (first, second, third),
            DateOrder::DayFirst => (third, second, first),
            DateOrder::MonthFirst => (third, first, second),
        };
        let year = match year {
            (year, 4) => year,
            (year @ ..69, 2) => year + 2000,
            (year, 2) => year + 1900,
            _ => return None,
        };
        if month.1 <= 2 && day.1 <= 2 { date_from_parts(year as i32, month.0, day.0) } else { None }
    }

    /// Microseconds since 1970, in UTC if a zone was written.
    pub fn instant(&self, order: DateOrder) -> Option<i64> {
        let time = self.days(order)? * DAY + self.time;
        #[cfg(feature = "full")]
        if let Some(rules) = self.rules {
            return rules.instant_of(time);
        }
        Some(time)
    }
}

struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    /// A number of up to `most` digits, and their count.
    fn number(&mut self, most: usize) -> Option<(u32, usize)> {
        let (mut value, mut digits) = (0, 0);
        while digits < most
            && let Some(digit @ b'0'..=b'9') = self.0.get(digits)
        {
            value = value * 10 + u32::from(digit - b'0');
            digits += 1;
        }
        self.0 = &self.0[digits..];
        (digits > 0).then_some((value, digits))
    }

    fn one_of(&mut self, bytes: &[u8]) -> Option<u8> {
        let (first, rest) = self.0.split_first()?;
        let found = bytes.iter().find(|byte| *byte == first)?;
        self.0 = rest;
        Some(*found)
    }

    /// Passes spaces and `word`, in any case, if it comes next.
    fn word(&mut self, word: &str) -> bool {
        let Some((head, rest)) = self.0.trim_ascii_start().split_at_checked(word.len()) else { return false };
        let found = head.eq_ignore_ascii_case(word.as_bytes()) && !rest.first().is_some_and(u8::is_ascii_alphabetic);
        if found {
            self.0 = rest;
        }
        found
    }
}
