//! Reads a timestamp by a format.

use super::format::{DAYS, MONTHS, Piece, width};
use crate::time::{DAY, HOUR, MINUTE, SECOND, Unit, Zone, start_of};
use crate::{Result, bail};

/// The instant that the text states; `None` when it does not follow the format.
pub(super) fn read(text: &str, format: &[Piece]) -> Result<Option<i64>> {
    let text = text.trim_ascii_start();
    match text.trim_ascii_end().to_ascii_lowercase().as_str() {
        "epoch" => return Ok(Some(0)),
        "infinity" | "-infinity" => bail!(Unsupported, "an infinite timestamp"),
        _ => {}
    }
    let mut scanner = Scanner { rest: text, fields: Vec::new(), zone: None };
    let mut after_space = false;
    for &piece in format {
        let is_space = matches!(piece, Piece::Literal(c) if c.is_ascii_whitespace());
        if !(is_space && after_space) && scanner.piece(piece).is_none() {
            return Ok(None);
        }
        after_space = is_space;
    }
    if scanner.rest.trim_ascii().is_empty() { scanner.instant() } else { Ok(None) }
}

struct Scanner<'a> {
    rest: &'a str,
    /// What has been read, each under the code of its plainest numeric form.
    fields: Vec<(char, i64)>,
    zone: Option<&'a str>,
}

impl Scanner<'_> {
    fn piece(&mut self, piece: Piece) -> Option<()> {
        let field = match piece {
            Piece::Literal(c) if c.is_ascii_whitespace() => {
                self.rest = self.rest.strip_prefix(|c: char| c.is_ascii_whitespace())?.trim_ascii_start();
                return Some(());
            }
            Piece::Literal(c) => return self.rest.strip_prefix(c).map(|rest| self.rest = rest),
            Piece::Code(code @ ('a' | 'A'), _) => ('a', self.name(&DAYS, code == 'A')?),
            Piece::Code(code @ ('b' | 'h' | 'B'), _) => ('m', self.name(&MONTHS, code == 'B')? + 1),
            Piece::Code('p', _) => ('p', self.name(&["AM", "PM"], true)?),
            Piece::Code('z', _) => ('z', self.offset()?),
            Piece::Code('Z', _) => {
                let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_/+-:".contains(c));
                let (zone, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
                (self.zone, self.rest) = (Some(zone), rest);
                return (!zone.is_empty()).then_some(());
            }
            Piece::Code(code, _) => self.numeric(code)?,
        };
        self.fields.push(field);
        Some(())
    }

    fn name(&mut self, names: &[&str], whole: bool) -> Option<i64> {
        let length = |name: &str| if whole { name.len() } else { 3 };
        let starts = |name: &&str| {
            self.rest.get(..length(name)).is_some_and(|start| start.eq_ignore_ascii_case(&name[..length(name)]))
        };
        let position = names.iter().position(starts)?;
        self.rest = &self.rest[length(names[position])..];
        Some(position as i64)
    }

    /// A number, and how many digits it had.
    fn digits(&mut self, most: usize) -> Option<(i64, u32)> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take(most).take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        Some((digits.parse().ok()?, digits.len() as u32))
    }

    fn numeric(&mut self, code: char) -> Option<(char, i64)> {
        let (number, digits) = self.digits(width(code))?;
        Some(match (code, number) {
            ('y', _) => ('Y', number + if number < 69 { 2000 } else { 1900 }),
            ('f' | 'g' | 'n', _) => ('f', (number * 10i64.pow(9 - digits) + 500) / 1000),
            ('I', 1..=12) | ('H', 0..24) => ('H', number),
            ('Y' | 'G', _) | ('m', 1..=12) | ('d', 1..=31) | ('j', 1..=366) | ('M' | 'S', 0..60) => (code, number),
            ('U' | 'W', 0..=53) | ('V', 1..=53) | ('w', 0..=6) | ('u', 1..=7) => (code, number),
            _ => return None,
        })
    }

    fn offset(&mut self) -> Option<i64> {
        let sign = 1 - 2 * self.name(&["+", "-"], true)?;
        let mut offset = 0;
        for unit in [HOUR, MINUTE, SECOND] {
            let digits = if unit == HOUR { self.rest } else { self.rest.strip_prefix(':').unwrap_or(self.rest) };
            if unit == HOUR || digits.starts_with(|c: char| c.is_ascii_digit()) {
                self.rest = digits;
                offset += self.digits(2).filter(|(_, digits)| *digits == 2)?.0 * unit;
            }
        }
        Some(sign * offset)
    }

    fn field(&self, code: char) -> Option<i64> {
        self.fields.iter().rev().find(|(found, _)| *found == code).map(|(_, value)| *value)
    }

    /// A month or a day of the month overrules a week or a day of the year.
    fn midnight(&self) -> Result<Option<i64>> {
        let [year, month, day, iso_year, iso_week] = ['Y', 'm', 'd', 'G', 'V'].map(|code| self.field(code));
        let new_year = start_of(year.or(iso_year).unwrap_or(1900), 1, 1)?;
        let weekday = self.field('w');
        let (first_week, week, weekday) = match (self.field('U'), self.field('W')) {
            _ if month.or(day).is_some() => {
                return start_of(year.unwrap_or(1900), month.unwrap_or(1), day.unwrap_or(1)).map(Some);
            }
            _ if iso_week.is_some() && year.is_some() => return Ok(None),
            _ if year.is_none() && iso_year.or(iso_week).is_some() => {
                (Unit::Week.truncate(new_year + 3 * DAY)?, iso_week.unwrap_or(1), self.field('u').map(|day| day - 1))
            }
            (Some(week), _) => (Unit::Week.truncate(new_year + 7 * DAY)? - DAY, week, weekday),
            (_, Some(week)) => (Unit::Week.truncate(new_year + 6 * DAY)?, week, weekday.map(|day| (day + 6) % 7)),
            _ => (new_year, 1, self.field('j').map(|day| day - 1)),
        };
        Ok(Some(first_week + ((week - 1) * 7 + weekday.unwrap_or(0)) * DAY))
    }

    fn instant(&self) -> Result<Option<i64>> {
        let [hour, minute, second, fraction, offset] =
            ['H', 'M', 'S', 'f', 'z'].map(|code| self.field(code).unwrap_or(0));
        let hour = match self.field('p') {
            Some(_) if hour > 12 => return Ok(None),
            Some(half) => hour % 12 + half * 12,
            None => hour,
        };
        let Some(midnight) = self.midnight()? else { return Ok(None) };
        let local = midnight + hour * HOUR + minute * MINUTE + second * SECOND + fraction - offset;
        self.zone.map_or(Ok(local), |zone| Zone::named(zone)?.instant_of(local)).map(Some)
    }
}
