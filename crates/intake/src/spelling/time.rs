use super::{Conventions, Time, TimeForm, Unread, unread};
use crate::stamp::DateOrder::{DayFirst, MonthFirst, YearFirst};
use crate::stamp::{Stamp, Zone};
use lookback_sql::time::{DAY, SECOND};

/// English and French names, of which a date may write the first three letters or more.
const MONTHS: [&str; 12] = [
    "january janvier",
    "february février fevrier",
    "march mars",
    "april avril",
    "may mai",
    "june juin",
    "july juillet",
    "august août aout",
    "september septembre",
    "october octobre",
    "november novembre",
    "december décembre decembre",
];

/// Spreadsheets count days from 30 December 1899.
const SERIAL_OF_1970: f64 = 25_569.0;

impl Conventions {
    /// Reads a date or a time. A date that can only be day-first, or only month-first, settles the order.
    pub fn time(&mut self, text: &str) -> Result<Time, Unread> {
        if let Some(stamp) = Stamp::scan(text) {
            return self.resolve(&stamp);
        }
        let text = text.trim();
        // Programs put a narrow space before `PM`.
        let plain = text.replace(char::is_whitespace, " ");
        match Stamp::scan(&plain).or_else(|| compact(&plain)).or_else(|| with_month_name(&plain)) {
            Some(stamp) => self.resolve(&stamp),
            None => counted(text).ok_or_else(|| unread(text)),
        }
    }

    fn resolve(&mut self, stamp: &Stamp) -> Result<Time, Unread> {
        let order = match self.date_order {
            _ if stamp.numbers[0].1 == 4 => YearFirst,
            Some(order) => order,
            // In 26-01-02 the year may be first or last, and in 01 02 26 these may not be a date at all.
            None if !stamp.shape.has_long_year && matches!(stamp.shape.separator, b'-' | b' ') => {
                return Err(Unread::Ambiguous);
            }
            None => match (stamp.days(DayFirst), stamp.days(MonthFirst)) {
                (None, None) => return Err(Unread::Invalid),
                (Some(_), None) => *self.date_order.insert(DayFirst),
                (None, Some(_)) => *self.date_order.insert(MonthFirst),
                // Nobody writes the month first with dots.
                (one, other) if one == other || stamp.shape.separator == b'.' => DayFirst,
                _ => return Err(Unread::Ambiguous),
            },
        };
        let form = if stamp.shape.zone == Zone::None { TimeForm::Local } else { TimeForm::Zoned };
        Ok(Time { micros: stamp.instant(order).ok_or(Unread::Invalid)?, form })
    }
}

/// `20260403`, `2026040310`, `202604031015`, `20260403101500` or `20260403T101500Z`.
fn compact(text: &str) -> Option<Stamp> {
    let (date, time) = if text.is_ascii() { text.split_at_checked(8)? } else { return None };
    if !(date.starts_with("19") || date.starts_with("20")) || !date.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let date = format!("{}-{}-{}", &date[..4], &date[4..6], &date[6..]);
    let digits = time.bytes().all(|byte| byte.is_ascii_digit()).then_some(time);
    match time.strip_prefix('T').or(digits)? {
        "" => Stamp::scan(&date),
        // Ten digits from 19 are seconds since 1970 soon enough, and those from 20 only after 2033.
        hour if hour.len() == 2 && date.starts_with("20") => Stamp::scan(&format!("{date} {hour}:00")),
        time if time.len() == 4 => Stamp::scan(&format!("{date} {}:{}", &time[..2], &time[2..])),
        time => Stamp::scan(&format!(
            "{date} {}:{}:{}",
            time.get(..2)?,
            time.get(2..4)?,
            time.get(4..6).and(time.get(4..))?
        )),
    }
}

/// `3 Apr 2026`, `April 3, 2026, 10:15 AM`, `03-APR-26` or `Fri, 03 Apr 2026 10:15:00 -0800`.
fn with_month_name(text: &str) -> Option<Stamp> {
    // Oracle writes `03-APR-26 10.15.00.000000 AM`.
    let text = &match text.split_once(' ') {
        Some((date, time)) if date.contains('-') && !time.contains(':') => {
            format!("{date} {}", time.replacen('.', ":", 2))
        }
        _ => text.to_owned(),
    };
    let time_start = text.find(':').map_or(Some(text.len()), |colon| text[..colon].rfind(' '))?;
    let (mut stamp, mut month, mut numbers) = (Stamp::default(), None, Vec::new());
    for word in text[..time_start].to_lowercase().split([' ', ',', '-', '/', '.']) {
        let digits = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        if let Ok(number) = digits.parse() {
            numbers.push((number, digits.len()));
        } else if word.len() >= 3 && word != "jui" {
            // The month follows the weekday, which in French may look like one.
            month = MONTHS.iter().position(|names| names.split(' ').any(|name| name.starts_with(word))).or(month);
        }
    }
    let (day, (year, digits)) = match numbers[..] {
        [year @ (_, 4), day] | [day, year] => (day, year),
        _ => return None,
    };
    let century = [(2, if year < 69 { 2000 } else { 1900 }), (4, 0)].into_iter().find(|known| known.0 == digits)?.1;
    stamp.numbers = [(year + century, 4), (month? as u32 + 1, 2), day];
    if time_start < text.len() {
        stamp.scan_time(&text.as_bytes()[time_start..])?;
    }
    Some(stamp)
}

/// A bare number, whose size tells its unit for any time from 1973 to 5138.
fn counted(text: &str) -> Option<Time> {
    let epoch = |micros| Some(Time { micros, form: TimeForm::Epoch });
    match text.parse() {
        Ok(seconds @ 100_000_000..100_000_000_000i64) => return epoch(seconds * SECOND),
        Ok(micros @ 100_000_000_000_000..100_000_000_000_000_000) => return epoch(micros),
        Ok(nanos @ 100_000_000_000_000_000..) => return epoch(nanos / 1000),
        _ => {}
    }
    // A spreadsheet cuts a long number to six digits, which can be an hour off.
    if text.find("E+").is_some_and(|digits| digits <= 7) {
        return None;
    }
    match text.replace(',', ".").parse().ok()? {
        // A double holds a serial to about a microsecond, and spreadsheets print fewer digits than that.
        days @ 20_000.0..80_000.0 => {
            let millis = ((days - SERIAL_OF_1970) * (DAY / 1000) as f64).round() as i64;
            Some(Time { micros: millis * 1000, form: TimeForm::Serial })
        }
        seconds @ 1e8..1e11 => epoch((seconds * 1e6).round() as i64),
        millis @ 1e11..1e14 => epoch((millis * 1e3).round() as i64),
        _ => None,
    }
}
