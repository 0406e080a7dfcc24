//! `round`, `trunc`, `floor` and `ceil`. A decimal stays exact, and keeps its precision.

use super::arithmetic::one_number;
use super::signature::{Typing, ruled};
use super::{Args, Scalar, constant};
use crate::Type::{Decimal, Double, Integer, Null};
use crate::coerce::cast_cost;
use crate::data::cast::narrowed;
use crate::data::number::{power_of_ten, shifted};
use crate::plan::Expr;
use crate::{Column, ErrorKind, Result, Value};

pub(super) const FUNCTIONS: &[Scalar] = &[
    ruled("round", to_digits, |args| round(args, f64::round, |rest, step| rest / (step / 2))),
    ruled("trunc", to_digits, |args| round(args, f64::trunc, |_, _| 0)),
    ruled("floor", to_whole, |args| round(args, f64::floor, |rest, _| rest.signum().min(0))),
    ruled("ceil ceiling", to_whole, |args| round(args, f64::ceil, |rest, _| rest.signum().max(0))),
];

fn to_digits(args: &[Expr]) -> Option<Typing> {
    let (number, digits) = match args {
        [number] => (number, None),
        [number, digits] => (number, cast_cost(digits, Integer).map(|_| Some(digits))?),
        _ => return None,
    };
    let (mut params, ty) = one_number(std::slice::from_ref(number))?;
    params.extend(digits.map(|_| Integer));
    let Decimal(precision, scale) = ty else { return Some((params, ty)) };
    let kept = match digits.map_or(Some(Value::Integer(0)), |digits| constant(&digits.clone().coerced(Integer)))? {
        Value::Integer(digits) => digits.clamp(0, scale.into()) as u8,
        _ => 0,
    };
    Some((params, Decimal(precision, kept)))
}

fn to_whole(args: &[Expr]) -> Option<Typing> {
    let [number] = args else { return None };
    if number.ty.is_integer() || number.ty == Null { Some((vec![Double], Double)) } else { to_digits(args) }
}

/// `carry` says how many steps to add, given what is left over after cutting a number down to whole steps.
fn round(args: &Args, float: fn(f64) -> f64, carry: fn(i128, i128) -> i128) -> Result<Column> {
    let digits = |row| if args.columns.len() > 1 { args.int(1, row).clamp(-999, 999) as i32 } else { 0 };
    if args.ty.is_float() {
        return args.map(&|row| Ok(narrowed(round_float(args.float(0, row), digits(row), float), args.ty)));
    }
    let from = args.columns[0].ty();
    args.map(&|row| {
        let (units, dropped) = (args.units(0, row), i32::from(from.scale()) - digits(row));
        let drops_all = matches!(from, Decimal(precision, _) if digits(row) < 0 && dropped >= precision.into());
        let rounded = match power_of_ten(dropped.unsigned_abs()) {
            _ if dropped <= 0 => Some(units),
            Some(step) if !drops_all => shifted(units / step + carry(units % step, step), (-digits(row)).max(0)),
            _ => Some(0),
        };
        rounded.filter(|&units| args.ty.holds(units)).ok_or_else(|| ErrorKind::OutOfRange.error("Overflow in rounding"))
    })
}

fn round_float(x: f64, digits: i32, whole: fn(f64) -> f64) -> f64 {
    let factor = 10f64.powf(digits.abs().into());
    match if digits < 0 { whole(x / factor) * factor } else { whole(x * factor) / factor } {
        rounded if rounded.is_finite() => rounded,
        _ if digits < 0 => 0.0,
        _ => x,
    }
}
