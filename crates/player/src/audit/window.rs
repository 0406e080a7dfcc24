//! The arithmetic of windows: from a bound and what it is counted back from, to the window that would catch a row.

use lookback_report::{Window, WindowUnit};
use lookback_sql::time::{self, DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{Shift, Value};

/// A place on the axis of a filtered column: microseconds, which a float holds exactly for 285 years, or a number.
#[derive(Clone, Copy)]
pub struct Position {
    pub at: f64,
    pub is_time: bool,
}

impl Position {
    pub fn of(value: &Value) -> Option<Self> {
        let (at, is_time) = match value {
            Value::Date(days) => (*days as f64 * DAY as f64, true),
            Value::Timestamp(micros) | Value::TimestampTz(micros) => (*micros as f64, true),
            // Times kept as ISO text compare as times do.
            Value::Text(text) => (time::parse_timestamp(text)? as f64, true),
            Value::Integer(_) | Value::Decimal(..) | Value::Float(_) | Value::Double(_) => {
                (value.to_string().parse().ok()?, false)
            }
            _ => return None,
        };
        // `infinity` is stored as the greatest integer, and is no distance from anything.
        (!is_time || at.abs() < i64::MAX as f64).then_some(Self { at, is_time })
    }
}

/// How much one of a unit is: microseconds, or 1 for a plain number.
pub fn unit_size(unit: WindowUnit) -> f64 {
    (match unit {
        WindowUnit::Day => DAY,
        WindowUnit::Hour => HOUR,
        WindowUnit::Minute => MINUTE,
        WindowUnit::Second => SECOND,
        WindowUnit::Number => 1,
    }) as f64
}

/// A length of time in the largest unit, from `largest` down, that it is a whole number of.
pub fn time_window(micros: f64, largest: WindowUnit) -> Window {
    let units = [WindowUnit::Day, WindowUnit::Hour, WindowUnit::Minute].into_iter().skip_while(|&unit| unit != largest);
    let unit = units.into_iter().find(|&unit| micros % unit_size(unit) == 0.0).unwrap_or(WindowUnit::Second);
    Window { amount: micros / unit_size(unit), unit }
}

/// The same length in `unit`, if it is a whole number of them.
pub(super) fn restated(window: Window, unit: WindowUnit) -> Window {
    let length = window.amount * unit_size(window.unit);
    let fits = window.unit != WindowUnit::Number && unit != WindowUnit::Number && length % unit_size(unit) == 0.0;
    if fits { Window { amount: length / unit_size(unit), unit } } else { window }
}

/// The window of a filter that has none.
pub(super) fn no_window(is_time: bool) -> Window {
    Window { amount: 0.0, unit: if is_time { WindowUnit::Day } else { WindowUnit::Number } }
}

/// The window that a shift states, provided that it is the one which decided `bound`.
pub(super) fn window_of(shift: &Shift, bound: Option<Position>, is_time: bool) -> Option<Window> {
    let start = shift.start.as_ref().and_then(Position::of);
    let window = match &shift.length {
        // Months differ in length, so they are measured where they fall. Outside the calendar there is no window.
        Value::Interval(length) if length.months != 0 => {
            let start = start?.at;
            time_window(
                start - length.times(-1).and_then(|back| back.after(start as i64)).ok()? as f64,
                WindowUnit::Day,
            )
        }
        Value::Interval(length) => time_window(
            length.total_micros() as f64,
            if length.micros == 0 { WindowUnit::Day } else { WindowUnit::Hour },
        ),
        number => Window { amount: Position::of(number)?.at + 0.0, ..no_window(is_time) },
    };
    let Some((start, bound)) = start.zip(bound) else { return Some(window) };
    // The bound may have been rounded down to its day afterwards, which moves with a window of days.
    let slack = start.at - window.amount * unit_size(window.unit) - bound.at;
    let rounded = window.unit == WindowUnit::Day && bound.at % DAY as f64 == 0.0 && (0.0..DAY as f64).contains(&slack);
    (slack.abs() < 1e-9 || rounded).then_some(window)
}

/// The least whole window that brings `bound` down to `value`; below it, if the comparison is strict.
pub(super) fn smallest_window(current: Window, bound: Position, value: Position, strict: bool) -> Window {
    let needed = current.amount + (bound.at - value.at) / unit_size(current.unit);
    Window { amount: if strict { needed.floor() + 1.0 } else { needed.ceil() }, unit: current.unit }
}
