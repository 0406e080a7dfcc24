//! The functions and methods of Python's `date`, `datetime` and `timedelta`.

use crate::data::time::PARTS;
use crate::{Args, Datetime, Value, among, budget, fault};
use chrono::Datelike;
use lookback_sql::time::{self, DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{ErrorKind, Result};

const MONTHS: &str = "January February March April May June July August September October November December";
const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";

/// Reads `2026-10-18`, perhaps with a time and an offset.
pub fn parse_iso(text: &str) -> Option<Datetime> {
    let (date, clock) = text.split_at_checked(10)?;
    let shaped =
        date.bytes().enumerate().all(|(at, b)| if at == 4 || at == 7 { b == b'-' } else { b.is_ascii_digit() });
    let zoned = clock.contains(['Z', '+', '-']);
    match time::parse_instant(text)? {
        _ if !shaped => None,
        micros if clock.is_empty() => Some(Datetime::Date(micros)),
        micros => Some(Datetime::Naive(micros).zoned(zoned)),
    }
}

fn utc() -> Value {
    Value::object("timezone", "UTC".to_owned(), &[("zone", "UTC".into())])
}

pub fn constant(path: &str) -> Option<Value> {
    among(path, "pytz.utc pytz.UTC").then(utc)
}

pub fn attribute(moment: Datetime, name: &str) -> Option<Value> {
    let micros = moment.micros();
    Some(Value::Int(match (moment, name) {
        (Datetime::Delta(_), "days") => micros.div_euclid(DAY),
        (Datetime::Delta(_), "seconds") => micros.rem_euclid(DAY) / SECOND,
        (Datetime::Delta(_), "microseconds") => micros.rem_euclid(SECOND),
        (Datetime::Delta(_), _) => return None,
        (_, "tzinfo") => return Some(matches!(moment, Datetime::Utc(_)).then(utc).into()),
        _ => moment.parts()[PARTS.iter().position(|part| *part == name)?],
    }))
}

pub fn method(moment: Datetime, name: &str, args: &Args) -> Result<Option<Value>> {
    let (date, is_delta) = (moment.calendar(), matches!(moment, Datetime::Delta(_)));
    Ok(Some(match name {
        _ if is_delta != (name == "total_seconds") => return Ok(None),
        "total_seconds" | "timestamp" => Value::Float(moment.micros() as f64 / SECOND as f64),
        "strftime" => strftime(moment, &args.text(0, "format")?)?.into(),
        "isoformat" => {
            let seconds = args.get(1, "timespec") == Some("seconds".into());
            let moment = if seconds { moment.at(moment.micros().div_euclid(SECOND) * SECOND) } else { moment };
            moment.iso().replace('T', &args.get(0, "sep").unwrap_or("T".into()).to_string()).into()
        }
        "date" if moment.type_name() == "datetime" => Value::Datetime(Datetime::Date(0).at(moment.micros())),
        "time" => moment.zoned(false).to_string().split(' ').nth(1).into(),
        "replace" => Value::Datetime(moment.replaced(args)?),
        "astimezone" => Value::Datetime(moment.zoned(true)),
        "weekday" => Value::Int(date.weekday().num_days_from_monday().into()),
        "isoweekday" => Value::Int(date.weekday().number_from_monday().into()),
        "toordinal" => Value::Int(date.num_days_from_ce().into()),
        "isocalendar" => {
            let (week, day) = (date.iso_week(), date.weekday().number_from_monday());
            let fields = [("year", week.year().into()), ("week", week.week().into()), ("weekday", day.into())]
                .map(|(name, n)| (name, Value::Int(n)));
            Value::sequence("tuple", crate::Dict::of(&fields), fields.map(|(_, value)| value).to_vec())
        }
        _ => return Ok(None),
    }))
}

/// Calls the member of `modules` at `path`.
pub fn function(path: &str, args: &Args) -> Result<Option<Value>> {
    let of_dates = path.starts_with("datetime.date.");
    let kind = if of_dates || path == "datetime.date" { Datetime::Date(0) } else { Datetime::Naive(0) };
    Ok(Some(Value::Datetime(match path {
        "datetime.date" | "datetime.datetime" => args.need(2, "day").and_then(|_| kind.replaced(args))?,
        "datetime.timedelta" => {
            let names = "days seconds microseconds milliseconds minutes hours weeks";
            if let Some(name) = args.named.keys().iter().find(|name| !among(&name.to_string(), names)) {
                return Err(fault(format!("timedelta has no argument '{name}'")).help(format!("it takes {names}")));
            }
            let mut micros = 0.0;
            for (at, (name, unit)) in names.split(' ').zip([DAY, SECOND, 1, 1000, MINUTE, HOUR, 7 * DAY]).enumerate() {
                let amount = args.get(at, name).unwrap_or(Value::Int(0));
                micros += amount.as_f64().ok_or_else(|| amount.mismatch(&format!("a number of {name}")))? * unit as f64;
            }
            Datetime::Delta(micros.round() as i64)
        }
        "datetime.date.fromisoformat" | "datetime.datetime.fromisoformat" => {
            let text = args.text(0, "date_string")?;
            match parse_iso(&text).ok_or_else(|| fault(format!("Invalid isoformat string: '{text}'")))? {
                zoned @ Datetime::Utc(_) if !of_dates => zoned,
                other => kind.at(other.micros()),
            }
        }
        "datetime.datetime.fromtimestamp" | "datetime.datetime.utcfromtimestamp" => {
            let seconds = args.need(0, "timestamp")?;
            let micros = seconds.as_f64().ok_or_else(|| seconds.mismatch("a number"))? * SECOND as f64;
            Datetime::Naive(micros.round() as i64).zoned(args.given(1, "tz").is_some())
        }
        "datetime.datetime.strptime" => strptime(&args.text(0, "date_string")?, &args.text(1, "format")?)?,
        "pytz.timezone" if args.text(0, "zone")?.eq_ignore_ascii_case("utc") => return Ok(Some(utc())),
        "pytz.timezone" => return Err(ErrorKind::Unsupported.error("a time zone other than UTC")),
        _ => return Ok(None),
    })))
}

pub fn arithmetic(operator: &str, left: &Value, right: &Value) -> Result<Option<Value>> {
    let scaled = |micros: i64, by: f64| Datetime::Delta((micros as f64 * by).round() as i64);
    let shifted = |moment: Datetime, by: i64, sign: i64| {
        // A date moves by the whole days of a timedelta.
        let by = if matches!(moment, Datetime::Date(_)) { moment.at(by).micros() } else { by };
        let moved = moment.at(moment.micros().saturating_add(by.saturating_mul(sign)));
        let in_range =
            matches!(moved, Datetime::Delta(_)) || (-719_162..2_932_897).contains(&moved.micros().div_euclid(DAY));
        if in_range { Ok(moved) } else { Err(fault("date value out of range")) }
    };
    let factor = left.as_f64().or(right.as_f64());
    Ok(Some(Value::Datetime(match (operator, left, right, factor) {
        ("+", Value::Datetime(moment), Value::Datetime(Datetime::Delta(by)), _)
        | ("+", Value::Datetime(Datetime::Delta(by)), Value::Datetime(moment), _) => shifted(*moment, *by, 1)?,
        ("-", Value::Datetime(moment), Value::Datetime(Datetime::Delta(by)), _) => shifted(*moment, *by, -1)?,
        ("-", Value::Datetime(a), Value::Datetime(b), _) if a.compare(*b).is_some() => {
            Datetime::Delta(a.micros().saturating_sub(b.micros()))
        }
        ("*", Value::Datetime(Datetime::Delta(micros)), _, Some(by))
        | ("*", _, Value::Datetime(Datetime::Delta(micros)), Some(by)) => scaled(*micros, by),
        ("/" | "//", Value::Datetime(Datetime::Delta(micros)), _, Some(by)) if by != 0.0 => scaled(*micros, 1.0 / by),
        ("/" | "//", Value::Datetime(Datetime::Delta(a)), Value::Datetime(Datetime::Delta(b)), _) => {
            return crate::library::operators::binary(operator, &Value::Int(*a), &Value::Int(*b)).map(Some);
        }
        _ => return Ok(None),
    })))
}

pub fn strftime(moment: Datetime, format: &str) -> Result<String> {
    budget::spend(format.len())?;
    let ([year, month, day, hour, minute, second, micros], date) = (moment.parts(), moment.calendar());
    let (weekday, ordinal) = (i64::from(date.weekday().num_days_from_monday()), i64::from(date.ordinal()));
    let word = |words: &'static str, at: i64| words.split(' ').nth(at as usize).unwrap_or_default();
    let if_zoned = |text: &'static str| if matches!(moment, Datetime::Utc(_)) { text } else { "" };
    let (mut text, mut chars) = (String::new(), format.chars().peekable());
    while let Some(c) = chars.next() {
        if c != '%' {
            text.push(c);
            continue;
        }
        let padded = chars.next_if_eq(&'-').is_none();
        let number = |n: i64, width: usize| format!("{n:00$}", if padded { width } else { 0 });
        text += &match chars.next().unwrap_or('%') {
            'Y' => number(year, 0),
            'y' => number(year % 100, 2),
            'm' => number(month, 2),
            'd' => number(day, 2),
            'e' => format!("{day:2}"),
            'H' => number(hour, 2),
            'I' => number((hour + 11) % 12 + 1, 2),
            'M' => number(minute, 2),
            'S' => number(second, 2),
            'f' => number(micros, 6),
            'j' => number(ordinal, 3),
            'u' => number(weekday + 1, 0),
            'w' => number((weekday + 1) % 7, 0),
            'U' => number((ordinal + 6 - (weekday + 1) % 7) / 7, 2),
            'W' => number((ordinal + 6 - weekday) / 7, 2),
            'V' => number(date.iso_week().week().into(), 2),
            'G' => number(date.iso_week().year().into(), 0),
            's' => number(moment.micros().div_euclid(SECOND), 0),
            'B' => word(MONTHS, month - 1).to_owned(),
            'b' | 'h' => word(MONTHS, month - 1)[..3].to_owned(),
            'A' => word(WEEKDAYS, weekday).to_owned(),
            'a' => word(WEEKDAYS, weekday)[..3].to_owned(),
            'p' => word("AM PM", hour / 12).to_owned(),
            'z' => if_zoned("+0000").to_owned(),
            'Z' => if_zoned("UTC").to_owned(),
            'F' => strftime(moment, "%Y-%m-%d")?,
            'T' | 'X' => strftime(moment, "%H:%M:%S")?,
            'R' => strftime(moment, "%H:%M")?,
            'D' | 'x' => strftime(moment, "%m/%d/%y")?,
            'c' => strftime(moment, "%a %b %e %T %Y")?,
            '%' => "%".to_owned(),
            other => format!("%{other}"),
        };
    }
    Ok(text)
}

pub fn strptime(text: &str, format: &str) -> Result<Datetime> {
    let mismatch = || fault(format!("time data '{text}' does not match format '{format}'"));
    let (mut parts, mut rest, mut chars) = ([1900, 1, 1, 0, 0, 0, 0], text, format.chars());
    while let Some(c) = chars.next() {
        let code = if c == '%' { chars.next().unwrap_or('%') } else { '%' };
        let (at, widths) = match code {
            'Y' => (0, 4..=4),
            'y' => (0, 2..=2),
            'f' => (6, 1..=6),
            'm' | 'd' | 'H' | 'M' | 'S' => (" mdHMS".find(code).unwrap_or_default(), 1..=2),
            'b' | 'B' => {
                let mut names = (1..).zip(MONTHS.split(' ').map(|name| if code == 'b' { &name[..3] } else { name }));
                let found =
                    names.find(|(_, name)| rest.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name)));
                (parts[1], rest) = found.map(|(month, name)| (month, &rest[name.len()..])).ok_or_else(mismatch)?;
                continue;
            }
            '%' => {
                rest = rest.strip_prefix(c).ok_or_else(mismatch)?;
                continue;
            }
            _ => return Err(ErrorKind::Unsupported.error(format!("`%{code}` in Python's strptime"))),
        };
        let digits = rest.bytes().take(*widths.end()).take_while(u8::is_ascii_digit).count();
        let n: i64 = match rest[..digits].parse() {
            Ok(n) if widths.contains(&digits) => n,
            _ => return Err(mismatch()),
        };
        parts[at] = match code {
            'y' => n + if n < 69 { 2000 } else { 1900 },
            'f' => n * 10i64.pow(6 - digits as u32),
            _ => n,
        };
        rest = &rest[digits..];
    }
    if rest.is_empty() { Datetime::Naive(0).with_parts(parts) } else { Err(mismatch()) }
}
