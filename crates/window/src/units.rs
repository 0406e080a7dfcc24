//! Durations, times and amounts, as they are typed and reported.

use crate::failure::{Failure, Result};
use lookback_intake::AMOUNT_SCALE;
use lookback_sql::Value;
use lookback_sql::time::{DAY, HOUR, Interval, MINUTE, SECOND};

/// Longer than any two times are apart, and far from overflow.
const MAX_DURATION: i64 = 4_000_000 * DAY;

/// From the largest.
pub(crate) const UNITS: [(i64, &str); 4] = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (SECOND, "second")];

/// In microseconds. `option` names the text in an error. A month has no one length, and reports count whole seconds.
pub fn parse_duration(option: &str, text: &str) -> Result<i64> {
    let fixed = Interval::of_option(text).filter(|length| length.months == 0 && length.micros % SECOND == 0);
    let micros = fixed.and_then(|length| length.total_micros().try_into().ok()).filter(|&it| it <= MAX_DURATION);
    micros.ok_or_else(|| Failure::option(option, text, "a duration such as 0, 30m, 6h or 2d"))
}

pub(crate) fn parse_time_of_day(option: &str, text: &str) -> Result<i64> {
    match text.trim().split_once(':').map(|(hours, minutes)| (hours.parse::<i64>(), minutes.parse::<i64>())) {
        Some((Ok(hours @ 0..24), Ok(minutes @ 0..60))) => Ok(hours * HOUR + minutes * MINUTE),
        _ => Err(Failure::option(option, text, "a time of day such as 06:30")),
    }
}

/// The least multiple of `unit` that is at least `micros`.
pub(crate) fn round_up(micros: i64, unit: i64) -> i64 {
    micros + (-micros).rem_euclid(unit)
}

/// Whole seconds, rounded up.
pub(crate) fn seconds(micros: i64) -> i64 {
    round_up(micros, SECOND) / SECOND
}

pub(crate) fn time_text(micros: i64) -> String {
    Value::Timestamp(micros).to_string()
}

pub(crate) fn day_text(micros: i64) -> String {
    Value::Date(micros.div_euclid(DAY)).to_string()
}

/// Millionths as a decimal with no needless zero.
pub(crate) fn amount_text(millionths: i128) -> String {
    Value::Decimal(millionths, AMOUNT_SCALE).to_string().trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A row that arrives later than this is one that a backfill would bring.
pub(crate) const OLD: i64 = 2 * DAY;

pub(crate) fn day_of(time: i64) -> i64 {
    time - time.rem_euclid(DAY)
}
