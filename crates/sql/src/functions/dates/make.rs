//! Functions that make dates, times and intervals from numbers.

use crate::Type::{self, BigInt, Date, Double, Integer, Interval as Span, Time, Timestamp, TimestampTz};
use crate::functions::signature::fixed;
use crate::functions::{Args, Scalar};
use crate::time::{DAY, HOUR, Interval, MINUTE, SECOND, Unit, midnight, out_of_range, start_of, within_calendar};
use crate::{Column, Result, bail};

const FIELDS: &[Type] = &[BigInt, BigInt, BigInt, BigInt, BigInt, Double];

pub(in crate::functions) const FUNCTIONS: &[Scalar] = &[
    fixed("make_date", &[Integer], Date, |args| args.map(&|row| Ok(midnight(args.int(0, row))? / DAY))),
    fixed("make_date", &[BigInt, BigInt, BigInt], Date, |args| args.map(&|row| Ok(date(args, row)? / DAY))),
    fixed("make_time", &[BigInt, BigInt, Double], Time, |args| args.map(&|row| time(args, 0, row))),
    fixed("make_timestamp", FIELDS, Timestamp, |args| args.map(&|row| Ok(date(args, row)? + time(args, 3, row)?))),
    fixed("make_timestamp", &[BigInt], Timestamp, |args| since_epoch(args, 1)),
    fixed("make_timestamptz", FIELDS, TimestampTz, with_carries),
    fixed("make_timestamptz", &[BigInt], TimestampTz, |args| since_epoch(args, 1)),
    fixed("epoch_ms make_timestamp_ms", &[BigInt], Timestamp, |args| since_epoch(args, 1000)),
    fixed("to_timestamp", &[Double], TimestampTz, |args| {
        args.map(&|row| within_calendar(micros(args.float(0, row), SECOND)?))
    }),
    fixed("to_millennia", &[BigInt], Span, |args| count(args, Unit::Millennium)),
    fixed("to_centuries", &[BigInt], Span, |args| count(args, Unit::Century)),
    fixed("to_decades", &[BigInt], Span, |args| count(args, Unit::Decade)),
    fixed("to_years", &[BigInt], Span, |args| count(args, Unit::Year)),
    fixed("to_quarters", &[BigInt], Span, |args| count(args, Unit::Quarter)),
    fixed("to_months", &[BigInt], Span, |args| count(args, Unit::Month)),
    fixed("to_weeks", &[BigInt], Span, |args| count(args, Unit::Week)),
    fixed("to_days", &[BigInt], Span, |args| count(args, Unit::Day)),
    fixed("to_hours", &[BigInt], Span, |args| count(args, Unit::Hour)),
    fixed("to_minutes", &[BigInt], Span, |args| count(args, Unit::Minute)),
    fixed("to_seconds", &[Double], Span, |args| fraction(args, SECOND)),
    fixed("to_milliseconds", &[Double], Span, |args| fraction(args, 1000)),
    fixed("to_microseconds", &[BigInt], Span, |args| count(args, Unit::Microsecond)),
];

fn date(args: &Args, row: usize) -> Result<i64> {
    start_of(args.int(0, row), args.int(1, row), args.int(2, row))
}

fn micros(count: f64, unit: i64) -> Result<i64> {
    let micros = (count * unit as f64).round_ties_even();
    if micros.abs() < i64::MAX as f64 { Ok(micros as i64) } else { Err(out_of_range()) }
}

fn time(args: &Args, first: usize, row: usize) -> Result<i64> {
    match (args.int(first, row), args.int(first + 1, row), micros(args.float(first + 2, row), SECOND)?) {
        (hour @ 0..24, minute @ 0..60, micros @ 0..61_000_000) => Ok(hour * HOUR + minute * MINUTE + micros),
        (24, 0, 0) => Ok(DAY),
        (hour, minute, micros) => bail!(Conversion, "Time out of range: {hour}:{minute}:{}", micros / SECOND),
    }
}

/// With a time zone, a thirteenth month is January of the next year, and so on for each field.
fn with_carries(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let mut instant = start_of(args.int(0, row), 1, 1)?;
        for (arg, unit, first) in [(1, Unit::Month, 1), (2, Unit::Day, 1), (3, Unit::Hour, 0), (4, Unit::Minute, 0)] {
            instant = unit.one().times(args.int(arg, row).saturating_sub(first))?.after(instant)?;
        }
        within_calendar(instant.saturating_add(micros(args.float(5, row), SECOND)?))
    })
}

fn since_epoch(args: &Args, unit: i64) -> Result<Column> {
    args.map(&|row| within_calendar(args.int(0, row).saturating_mul(unit)))
}

fn count(args: &Args, unit: Unit) -> Result<Column> {
    args.map(&|row| unit.one().times(args.int(0, row)))
}

fn fraction(args: &Args, unit: i64) -> Result<Column> {
    args.map(&|row| Ok(Interval { micros: micros(args.float(0, row), unit)?, ..Interval::default() }))
}
