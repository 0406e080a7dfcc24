//! The arithmetic operators, on numbers, dates and intervals.

use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar};
use crate::Type::{BigInt, Date, Double, Integer, Interval as Span, Time, Timestamp, TimestampTz};
use crate::coerce::{finest_type, is_text_literal};
use crate::data::cast::narrowed;
use crate::data::types::MAX_PRECISION;
use crate::plan::Expr;
use crate::time::{self, DAY, Interval};
use crate::{Column, ErrorKind, Result, Type};

pub(super) const FUNCTIONS: &[Scalar] = &[
    // A string could also be a date to add days to, or an interval to multiply.
    ruled(
        "+ add",
        |args| sum_types(args).filter(|(_, ty)| *ty != Integer || !args.iter().any(is_text_literal)),
        |args| compute(args, "addition", i128::checked_add, |a, b| a + b),
    ),
    ruled("- subtract", sum_types, |args| compute(args, "subtraction", i128::checked_sub, |a, b| a - b)),
    ruled("* multiply", product_types, |args| compute(args, "multiplication", i128::checked_mul, |a, b| a * b)),
    ruled("/", quotient_types, |args| args.map(&|row| Ok(narrowed(args.float(0, row) / args.float(1, row), args.ty)))),
    ruled("// divide", whole_quotient_types, |args| divide(args, i128::checked_div, |a, b| (b != 0.0).then(|| a / b))),
    ruled("% mod", wide_remainder_types, |args| divide(args, i128::checked_rem, |a, b| (b != 0.0).then(|| a % b))),
    ruled("% mod", remainder_types, |args| divide(args, i128::checked_rem, |a, b| Some(a % b))),
    ruled("- subtract", one_number, negate),
    ruled("+ add", one_number, |args| Ok(args.columns[0].clone())),
    fixed("+ add", &[Date, Integer], Date, |args| add_days(args, 1)),
    fixed("+ add", &[Integer, Date], Date, |args| add_days(args, 1)),
    fixed("- subtract", &[Date, Integer], Date, |args| add_days(args, -1)),
    fixed("- subtract", &[Date, Date], BigInt, |args| args.map(&|row| Ok(args.int(0, row) - args.int(1, row)))),
    fixed("+ add", &[Date, Span], Timestamp, |args| shift(args, 1)),
    fixed("+ add", &[Span, Date], Timestamp, |args| shift(args, 1)),
    fixed("+ add", &[Timestamp, Span], Timestamp, |args| shift(args, 1)),
    fixed("+ add", &[Span, Timestamp], Timestamp, |args| shift(args, 1)),
    fixed("+ add", &[TimestampTz, Span], TimestampTz, |args| shift(args, 1)),
    fixed("+ add", &[Span, TimestampTz], TimestampTz, |args| shift(args, 1)),
    fixed("+ add", &[Time, Span], Time, |args| shift(args, 1)),
    fixed("+ add", &[Span, Time], Time, |args| shift(args, 1)),
    fixed("- subtract", &[Date, Span], Timestamp, |args| shift(args, -1)),
    fixed("- subtract", &[Timestamp, Span], Timestamp, |args| shift(args, -1)),
    fixed("- subtract", &[TimestampTz, Span], TimestampTz, |args| shift(args, -1)),
    fixed("- subtract", &[Time, Span], Time, |args| shift(args, -1)),
    fixed("+ add", &[Date, Time], Timestamp, |args| {
        args.map(&|row| Ok(time::midnight(args.int(0, row))? + args.int(1, row)))
    }),
    fixed("+ add", &[Time, Date], Timestamp, |args| {
        args.map(&|row| Ok(time::midnight(args.int(1, row))? + args.int(0, row)))
    }),
    fixed("- subtract", &[Timestamp, Timestamp], Span, elapsed),
    fixed("- subtract", &[TimestampTz, TimestampTz], Span, elapsed),
    fixed("+ add", &[Span, Span], Span, |args| args.map(&|row| args.interval(0, row).plus(args.interval(1, row)))),
    fixed("- subtract", &[Span, Span], Span, |args| {
        args.map(&|row| args.interval(0, row).plus(args.interval(1, row).times(-1)?))
    }),
    fixed("- subtract", &[Span], Span, |args| args.map(&|row| args.interval(0, row).times(-1))),
    fixed("* multiply", &[Span, BigInt], Span, |args| args.map(&|row| args.interval(0, row).times(args.int(1, row)))),
    fixed("* multiply", &[BigInt, Span], Span, |args| args.map(&|row| args.interval(1, row).times(args.int(0, row)))),
    fixed("* multiply", &[Span, Double], Span, |args| {
        args.map(&|row| args.interval(0, row).scaled(args.float(1, row)))
    }),
    fixed("* multiply", &[Double, Span], Span, |args| {
        args.map(&|row| args.interval(1, row).scaled(args.float(0, row)))
    }),
    fixed("/", &[Span, Double], Span, |args| {
        let divisor = |row| Some(args.float(1, row)).filter(|&divisor| divisor != 0.0);
        args.map_optional(&|row| divisor(row).map(|divisor| args.interval(0, row).scaled(1.0 / divisor)).transpose())
    }),
];

/// DuckDB keeps a decimal within 64 bits, which hold this many digits, unless an operand is already wider.
const NARROW_PRECISION: u8 = 18;

/// The common type of two numbers. A string literal takes the other's type, or is a double beside a decimal.
pub(super) fn number_type(args: &[Expr]) -> Option<Type> {
    let numeric = |arg: &Expr| arg.ty.is_number() || arg.ty == Type::Null || is_text_literal(arg);
    if args.len() != 2 || !args.iter().all(numeric) {
        return None;
    }
    let ty = finest_type(&Vec::from_iter(args)).ok()?;
    match ty {
        Type::Null => Some(BigInt),
        Type::Decimal(..) if args.iter().any(is_text_literal) => Some(Double),
        _ => ty.is_number().then_some(ty),
    }
}

/// The precision of a decimal result that would ideally have `wanted` digits.
fn capped_precision(wanted: u8, scale: u8, operands: &[Expr]) -> u8 {
    let narrow =
        operands.iter().all(|arg| arg.ty.as_decimal().is_none_or(|(precision, _)| precision <= NARROW_PRECISION));
    wanted.min(if narrow && scale < NARROW_PRECISION { NARROW_PRECISION } else { MAX_PRECISION })
}

fn all_as(ty: Type) -> Option<Typing> {
    Some((vec![ty, ty], ty))
}

fn sum_types(args: &[Expr]) -> Option<Typing> {
    match number_type(args)? {
        Type::Decimal(precision, scale) => all_as(Type::Decimal(capped_precision(precision + 1, scale, args), scale)),
        ty => all_as(ty),
    }
}

fn product_types(args: &[Expr]) -> Option<Typing> {
    let ty = number_type(args).filter(|ty| !matches!(ty, BigInt | Double) || !args.iter().any(is_text_literal))?;
    let (Type::Decimal(..), Some((p1, s1)), Some((p2, s2))) = (ty, args[0].ty.as_decimal(), args[1].ty.as_decimal())
    else {
        return all_as(ty);
    };
    let product = Type::Decimal(capped_precision(p1 + p2, s1 + s2, args), s1 + s2);
    (s1 + s2 <= MAX_PRECISION).then(|| (vec![args[0].ty, args[1].ty], product))
}

fn quotient_types(args: &[Expr]) -> Option<Typing> {
    all_as(if number_type(args)? == Type::Float { Type::Float } else { Double })
}

fn whole_quotient_types(args: &[Expr]) -> Option<Typing> {
    all_as(number_type(args).map(|ty| if let Type::Decimal(..) = ty { Double } else { ty })?)
}

fn remainder_types(args: &[Expr]) -> Option<Typing> {
    all_as(number_type(args)?)
}

/// Decimals whose digits do not all fit in one type become doubles.
fn wide_remainder_types(args: &[Expr]) -> Option<Typing> {
    let ty @ Type::Decimal(..) = number_type(args)? else { return None };
    let overflows = |arg: &Expr| {
        arg.ty.as_decimal().is_some_and(|(precision, scale)| precision - scale + ty.scale() > MAX_PRECISION)
    };
    if args.iter().any(overflows) { all_as(Double) } else { None }
}

pub(super) fn one_number(args: &[Expr]) -> Option<Typing> {
    let [arg] = args else { return None };
    let ty = if arg.ty == Type::Null { BigInt } else { arg.ty };
    ty.is_number().then(|| (vec![ty], ty))
}

fn fitted(args: &Args, row: usize, operation: &str, units: Option<i128>) -> Result<i128> {
    units.filter(|&units| args.ty.holds(units)).ok_or_else(|| {
        let operand = |arg| args.cell(arg, row).0.value(args.cell(arg, row).1).to_string();
        let operands: Vec<_> = (0..args.columns.len()).map(operand).collect();
        let message = format!("Overflow in {operation} of {} ({})!", args.ty, operands.join(" and "));
        ErrorKind::OutOfRange.error(message).help("cast an operand to a wider type")
    })
}

fn compute(
    args: &Args,
    operation: &str,
    exact: fn(i128, i128) -> Option<i128>,
    float: fn(f64, f64) -> f64,
) -> Result<Column> {
    if args.ty.is_float() {
        args.map(&|row| Ok(narrowed(float(args.float(0, row), args.float(1, row)), args.ty)))
    } else {
        args.map(&|row| fitted(args, row, operation, exact(args.units(0, row), args.units(1, row))))
    }
}

/// An exact number divided by zero is null.
fn divide(args: &Args, exact: fn(i128, i128) -> Option<i128>, float: fn(f64, f64) -> Option<f64>) -> Result<Column> {
    if args.ty.is_float() {
        return args
            .map_optional(&|row| Ok(float(args.float(0, row), args.float(1, row)).map(|x| narrowed(x, args.ty))));
    }
    args.map_optional(&|row| match args.units(1, row) {
        0 => Ok(None),
        divisor => fitted(args, row, "division", exact(args.units(0, row), divisor)).map(Some),
    })
}

fn negate(args: &Args) -> Result<Column> {
    if args.ty.is_float() {
        args.map(&|row| Ok(-args.float(0, row)))
    } else {
        args.map(&|row| fitted(args, row, "negation", args.units(0, row).checked_neg()))
    }
}

fn add_days(args: &Args, sign: i64) -> Result<Column> {
    args.map_finite(&|row| time::midnight(args.int(0, row) + sign * args.int(1, row)).map(|start| start / DAY))
}

/// A date, a timestamp or a time, moved by an interval that may be either argument.
fn shift(args: &Args, sign: i64) -> Result<Column> {
    let (point, span) = if args.columns[0].ty() == Span { (1, 0) } else { (0, 1) };
    args.map_finite(&|row| {
        let (start, interval) = (args.int(point, row), args.interval(span, row).times(sign)?);
        match args.columns[point].ty() {
            Date => interval.after(time::midnight(start)?),
            Time => Ok((start + interval.micros % DAY).rem_euclid(DAY)),
            // With a time zone, the hours move before the months if any part goes back.
            TimestampTz if interval.months < 0 || interval.days < 0 || interval.micros < 0 => {
                Interval { micros: 0, ..interval }.after(start.saturating_add(interval.micros))
            }
            _ => interval.after(start),
        }
    })
}

fn elapsed(args: &Args) -> Result<Column> {
    args.map(&|row| Interval::between(args.instant(1, row)?, args.instant(0, row)?))
}
