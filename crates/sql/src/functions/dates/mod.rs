//! Functions that take dates and times apart, and measure between them.

pub(super) mod format;
pub(super) mod make;
mod part;
mod scan;
pub(crate) mod zone;

use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar, constant};
use crate::Type::{BigInt, Date, Double, Interval as Span, Null, Text, Time, Timestamp, TimestampTz};
use crate::plan::Expr;
use crate::time::{self, DAY, Interval, SECOND, Unit, calendar, days_of};
use crate::{Column, Result, Type, Value, bail};
use chrono::Datelike;
use part::{JULIAN_EPOCH, Part, inapplicable, interval_seconds};

pub(super) const FUNCTIONS: &[Scalar] = &[
    ruled("date_part datepart", part_types, date_part),
    fixed("date_trunc datetrunc", &[Text, Date], Timestamp, truncate),
    fixed("date_trunc datetrunc", &[Text, Timestamp], Timestamp, truncate),
    fixed("date_trunc datetrunc", &[Text, TimestampTz], TimestampTz, truncate),
    fixed("date_trunc datetrunc", &[Text, Span], Span, truncate_interval),
    fixed("date_diff datediff", &[Text, Date, Date], BigInt, |args| measure(args, boundaries, true)),
    fixed("date_diff datediff", &[Text, Timestamp, Timestamp], BigInt, |args| measure(args, boundaries, true)),
    fixed("date_diff datediff", &[Text, TimestampTz, TimestampTz], BigInt, |args| measure(args, boundaries, true)),
    fixed("date_diff datediff", &[Text, Time, Time], BigInt, |args| measure(args, boundaries, true)),
    fixed("date_sub datesub", &[Text, Date, Date], BigInt, |args| measure(args, whole_units, false)),
    fixed("date_sub datesub", &[Text, Timestamp, Timestamp], BigInt, |args| measure(args, whole_units, false)),
    fixed("date_sub datesub", &[Text, TimestampTz, TimestampTz], BigInt, |args| measure(args, whole_units, false)),
    fixed("date_sub datesub", &[Text, Time, Time], BigInt, |args| measure(args, whole_units, false)),
    fixed("age", &[Timestamp, Timestamp], Span, age),
    fixed("age", &[TimestampTz, TimestampTz], Span, age),
    fixed("last_day", &[Date], Date, last_day),
    fixed("last_day", &[Timestamp], Date, last_day),
    fixed("last_day", &[TimestampTz], Date, last_day),
    ruled("epoch_us", |args| one_time(args, BigInt), |args| epoch(args, 1000)),
    ruled("epoch_ms", |args| one_time(args, BigInt), |args| epoch(args, 1_000_000)),
    ruled("epoch_ns", |args| one_time(args, BigInt), |args| epoch(args, 1)),
    fixed("time_bucket", &[Span, Date], Date, bucket),
    fixed("time_bucket", &[Span, Date, Date], Date, bucket),
    fixed("time_bucket", &[Span, Date, Span], Date, bucket),
    fixed("time_bucket", &[Span, Timestamp], Timestamp, bucket),
    fixed("time_bucket", &[Span, Timestamp, Timestamp], Timestamp, bucket),
    fixed("time_bucket", &[Span, Timestamp, Span], Timestamp, bucket),
    fixed("time_bucket", &[Span, TimestampTz], TimestampTz, bucket),
    fixed("time_bucket", &[Span, TimestampTz, TimestampTz], TimestampTz, bucket),
    fixed("time_bucket", &[Span, TimestampTz, Span], TimestampTz, bucket),
];

fn one_time(args: &[Expr], result: Type) -> Option<Typing> {
    let [arg] = args else { return None };
    (arg.ty.is_temporal() || matches!(arg.ty, Time | Span)).then(|| (vec![arg.ty], result))
}

fn part_types(args: &[Expr]) -> Option<Typing> {
    let (part, value) = args.split_first().filter(|(part, _)| matches!(part.ty, Text | Null))?;
    let fractional = matches!(constant(part), Some(Value::Text(name)) if matches!(Part::parse(&name), Ok(Part::Epoch | Part::Julian)));
    let (params, result) = one_time(value, if fractional { Double } else { BigInt })?;
    Some((vec![Text, params[0]], result))
}

fn date_part(args: &Args) -> Result<Column> {
    let (part, ty) = (args.parsed(0, Part::parse), args.columns[1].ty());
    if args.ty == Double {
        return args.map(&|row| match (part(row)?, ty) {
            (Part::Epoch, Span) => Ok(interval_seconds(args.interval(1, row))),
            (Part::Epoch, _) => Ok(args.instant(1, row)? as f64 / SECOND as f64),
            (_, Span | Time) => Err(inapplicable()),
            _ => Ok(args.instant(1, row)? as f64 / DAY as f64 + JULIAN_EPOCH as f64),
        });
    }
    args.map(&|row| match (part(row)?, ty) {
        (part, Span) => part.of_interval(args.interval(1, row)),
        (part, Time) => part.of_time(args.int(1, row)),
        (Part::Zone, Date) => Err(inapplicable()),
        (part, _) => part.of_timestamp(args.instant(1, row)?),
    })
}

fn truncate(args: &Args) -> Result<Column> {
    let part = args.parsed(0, Part::parse);
    args.map_finite(&|row| match (part(row)?, args.instant(1, row)?) {
        (Part::IsoYear, micros) => {
            let weeks = Part::Unit(Unit::Week).of_timestamp(micros)? - 1;
            Ok(Unit::Week.truncate(micros)? - weeks * 7 * DAY)
        }
        (part, micros) => part.unit()?.truncate(micros),
    })
}

fn truncate_interval(args: &Args) -> Result<Column> {
    let part = args.parsed(0, Part::parse);
    args.map(&|row| {
        let Interval { months, days, micros } = args.interval(1, row);
        Ok(match part(row)?.unit()?.one() {
            Interval { months: 0, days: 0, micros: step } => Interval { months, days, micros: micros - micros % step },
            Interval { months: 0, days: step, .. } => Interval { months, days: days - days % step, micros: 0 },
            Interval { months: step, .. } => Interval { months: months - months % step, days: 0, micros: 0 },
        })
    })
}

fn measure(args: &Args, count: fn(Part, i64, i64) -> Result<i64>, from_mondays: bool) -> Result<Column> {
    let part = args.parsed(0, Part::parse);
    args.map(&|row| match part(row)? {
        part if args.columns[1].ty() == Time && part.unit()? >= Unit::Day => Err(inapplicable()),
        Part::YearWeek if args.columns[1].ty() == TimestampTz && from_mondays => count(
            Part::YearWeek,
            Unit::Week.truncate(args.instant(1, row)?)?,
            Unit::Week.truncate(args.instant(2, row)?)?,
        ),
        part => count(part, args.instant(1, row)?, args.instant(2, row)?),
    })
}

fn months_since_year_zero(micros: i64) -> Result<i64> {
    let date = calendar(micros.div_euclid(DAY))?;
    Ok(i64::from(date.year()) * 12 + i64::from(date.month0()))
}

/// How many times a new unit begins between two instants. Weeks are the exception: they are days divided by seven.
fn boundaries(part: Part, start: i64, end: i64) -> Result<i64> {
    let unit = part.unit()?;
    let number = |micros: i64| match unit.one() {
        _ if part == Part::IsoYear => part.of_timestamp(micros),
        Interval { months: 0, days: 0, micros: step } => Ok(micros.div_euclid(step)),
        Interval { months: 0, .. } => Ok(micros.div_euclid(DAY)),
        Interval { months: step, .. } => Ok(months_since_year_zero(micros)? / i64::from(step)),
    };
    Ok(number(end)?.checked_sub(number(start)?).ok_or_else(time::out_of_range)?
        / if unit == Unit::Week { 7 } else { 1 })
}

fn whole_units(part: Part, start: i64, end: i64) -> Result<i64> {
    let one = part.unit()?.one();
    if start > end {
        return whole_units(part, end, start).map(|count| -count);
    }
    if one.months == 0 {
        return Ok(end.checked_sub(start).ok_or_else(time::out_of_range)? / one.total_micros() as i64);
    }
    let months = months_since_year_zero(end)? - months_since_year_zero(start)?;
    let overshoots = Unit::Month.one().times(months)?.after(start)? > end;
    Ok((months - i64::from(overshoots)) / i64::from(one.months))
}

/// Subtracts field by field, borrowing a month as long as the earlier instant's.
fn age(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let (end, start) = (args.instant(0, row)?, args.instant(1, row)?);
        let (early, late) = (start.min(end), start.max(end));
        let (first, last) = (calendar(early.div_euclid(DAY))?, calendar(late.div_euclid(DAY))?);
        let micros = late.rem_euclid(DAY) - early.rem_euclid(DAY);
        let days = last.day() as i32 - first.day() as i32 - i32::from(micros < 0);
        let months = (months_since_year_zero(late)? - months_since_year_zero(early)?) as i32 - i32::from(days < 0);
        let days = days + if days < 0 { first.num_days_in_month().into() } else { 0 };
        Interval { months, days, micros: micros.rem_euclid(DAY) }.times(if end < start { -1 } else { 1 })
    })
}

fn last_day(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let date = calendar(args.instant(0, row)?.div_euclid(DAY))?;
        Ok(days_of(date) + i64::from(date.num_days_in_month()) - i64::from(date.day()))
    })
}

fn epoch(args: &Args, nanos_per_unit: i128) -> Result<Column> {
    args.map(&|row| {
        let micros = args.interval(0, row).total_micros() + i128::from(args.instant(0, row)?);
        i64::try_from(micros * 1000 / nanos_per_unit).map_err(|_| time::out_of_range())
    })
}

/// A third argument is the origin of the buckets, or an offset to the usual one.
fn bucket(args: &Args) -> Result<Column> {
    /// 2000-01-01, from which months are counted. Days are counted from the Monday after it.
    const ORIGIN: i64 = 10_957 * DAY;
    args.map(&|row| {
        let third = args.columns.get(2).map(Column::ty);
        let offset = if third == Some(Span) { args.interval(2, row) } else { Interval::default() };
        let origin = third.filter(|&ty| ty != Span).map(|_| args.instant(2, row)).transpose()?;
        let micros = offset.times(-1)?.after(args.instant(1, row)?)?;
        let start = match args.interval(0, row) {
            width @ Interval { months: 0, .. } if width.total_micros() > 0 => {
                let since = i128::from(micros) - i128::from(origin.unwrap_or(ORIGIN + 2 * DAY));
                i64::try_from(i128::from(micros) - since.rem_euclid(width.total_micros()))
                    .map_err(|_| time::out_of_range())?
            }
            Interval { months: width @ 1.., days: 0, micros: 0 } => {
                let since = months_since_year_zero(micros)? - months_since_year_zero(origin.unwrap_or(ORIGIN))?;
                Unit::Month.one().times(-since.rem_euclid(width.into()))?.after(Unit::Month.truncate(micros)?)?
            }
            _ => bail!(
                InvalidInput,
                "A bucket's period must be greater than 0, and may not mix months with days or time"
            ),
        };
        Ok(offset.after(start)?.div_euclid(if args.ty == Date { DAY } else { 1 }))
    })
}
