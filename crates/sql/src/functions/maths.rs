//! Mathematical functions, and the operators on bits.

use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar};
use crate::Type::{BigInt, Boolean, Double, HugeInt, Integer, Null, TinyInt};
use crate::coerce::{common_type, is_text_literal};
use crate::plan::Expr;
use crate::{Column, ErrorKind, Result, bail};
use std::f64::consts::PI;

pub(super) const FUNCTIONS: &[Scalar] = &[
    ruled("abs @", super::arithmetic::one_number, abs),
    ruled("sign", |args| Some((super::arithmetic::one_number(args)?.0, TinyInt)), sign),
    fixed("pow power ^", &[Double, Double], Double, |args| {
        args.map(&|row| Ok(args.float(0, row).powf(args.float(1, row))))
    }),
    fixed("sqrt", &[Double], Double, |args| {
        within(args, |x| x < 0.0, "cannot take square root of a negative number", f64::sqrt)
    }),
    fixed("cbrt", &[Double], Double, |args| apply(args, f64::cbrt)),
    fixed("exp", &[Double], Double, |args| apply(args, f64::exp)),
    fixed("ln", &[Double], Double, |args| logarithm(args, f64::ln)),
    fixed("log10 log", &[Double], Double, |args| logarithm(args, f64::log10)),
    fixed("log2", &[Double], Double, |args| logarithm(args, f64::log2)),
    fixed("log", &[Double, Double], Double, logarithm_in_base),
    fixed("pi", &[], Double, |args| args.map(&|_| Ok(PI))),
    fixed("degrees", &[Double], Double, |args| apply(args, f64::to_degrees)),
    fixed("radians", &[Double], Double, |args| apply(args, f64::to_radians)),
    fixed("sin", &[Double], Double, |args| of_angle(args, f64::sin)),
    fixed("cos", &[Double], Double, |args| of_angle(args, f64::cos)),
    fixed("tan", &[Double], Double, |args| of_angle(args, f64::tan)),
    fixed("asin", &[Double], Double, |args| to_angle(args, f64::asin)),
    fixed("acos", &[Double], Double, |args| to_angle(args, f64::acos)),
    fixed("atan", &[Double], Double, |args| apply(args, f64::atan)),
    fixed("atan2", &[Double, Double], Double, |args| args.map(&|row| Ok(args.float(0, row).atan2(args.float(1, row))))),
    fixed("even", &[Double], Double, |args| apply(args, |x| ((x.abs() / 2.0).ceil() * 2.0).copysign(x))),
    fixed("isnan", &[Double], Boolean, |args| test(args, f64::is_nan)),
    ruled("isinf", float_or_time, |args| test(args, f64::is_infinite)),
    ruled("isfinite", float_or_time, |args| test(args, f64::is_finite)),
    fixed("factorial", &[Integer], HugeInt, |args| exact(args, &|n, _| (2..=n).try_fold(1, i128::checked_mul))),
    fixed("gcd greatest_common_divisor", &[BigInt, BigInt], BigInt, |args| exact(args, &gcd)),
    fixed("gcd greatest_common_divisor", &[HugeInt, HugeInt], HugeInt, |args| exact(args, &gcd)),
    fixed("lcm least_common_multiple", &[BigInt, BigInt], BigInt, |args| exact(args, &lcm)),
    fixed("lcm least_common_multiple", &[HugeInt, HugeInt], HugeInt, |args| exact(args, &lcm)),
    ruled("&", integers::<2>, |args| exact(args, &|a, b| Some(a & b))),
    ruled("|", integers::<2>, |args| exact(args, &|a, b| Some(a | b))),
    ruled("xor", integers::<2>, |args| exact(args, &|a, b| Some(a ^ b))),
    ruled("~", integers::<1>, |args| exact(args, &|a, _| Some(!a))),
    ruled("<<", integers::<2>, |args| exact(args, &shift_left)),
    ruled(">>", integers::<2>, |args| {
        exact(args, &|a, b| Some(if (0..width(args).into()).contains(&b) { a >> b } else { 0 }))
    }),
    ruled(
        "bit_count",
        |args| Some((integers::<1>(args)?.0, TinyInt)),
        |args| exact(args, &|a, _| Some(((a << (128 - width(args))).count_ones() as i8).into())),
    ),
];

pub(super) fn integers<const COUNT: usize>(args: &[Expr]) -> Option<Typing> {
    let fits = |arg: &Expr| arg.ty.is_integer() || arg.ty == Null || is_text_literal(arg);
    if args.len() != COUNT || !args.iter().all(fits) {
        return None;
    }
    let ty = common_type(args).ok()?;
    let ty = if ty == Null { BigInt } else { ty };
    ty.is_integer().then(|| (vec![ty; COUNT], ty))
}

fn float_or_time(args: &[Expr]) -> Option<Typing> {
    let [arg] = args else { return None };
    let ty = if arg.ty.is_temporal() { arg.ty } else { Double };
    (arg.ty.is_number() || arg.ty.is_temporal() || arg.ty == Null).then(|| (vec![ty], Boolean))
}

fn width(args: &Args) -> u32 {
    args.columns[0].ty().integer_bits().unwrap_or(128)
}

/// A function of one or two exact numbers, which gives `None` when out of range.
fn exact(args: &Args, compute: &dyn Fn(i128, i128) -> Option<i128>) -> Result<Column> {
    args.map(&|row| {
        let result = compute(args.units(0, row), args.units(args.columns.len() - 1, row));
        let error = || ErrorKind::OutOfRange.error(format!("The result is out of range for {}", args.ty));
        result.filter(|&units| args.ty.holds(units)).ok_or_else(error)
    })
}

fn abs(args: &Args) -> Result<Column> {
    if args.ty.is_float() { apply(args, f64::abs) } else { exact(args, &|units, _| units.checked_abs()) }
}

fn sign(args: &Args) -> Result<Column> {
    args.map(&|row| {
        Ok(args.units(0, row).signum() + i128::from(args.float(0, row) > 0.0) - i128::from(args.float(0, row) < 0.0))
    })
}

fn gcd(a: i128, b: i128) -> Option<i128> {
    if b == 0 { a.checked_abs() } else { gcd(b, a.wrapping_rem(b)) }
}

fn lcm(a: i128, b: i128) -> Option<i128> {
    (a / gcd(a, b)?.max(1)).checked_mul(b)?.checked_abs()
}

fn shift_left(number: i128, bits: i128) -> Option<i128> {
    match (number, bits) {
        (0, 0..) => Some(0),
        (1.., 0..127) => number.checked_mul(1 << bits),
        _ => None,
    }
}

fn apply(args: &Args, function: fn(f64) -> f64) -> Result<Column> {
    within(args, |_| false, "", function)
}

fn test(args: &Args, holds: fn(f64) -> bool) -> Result<Column> {
    args.map(&|row| Ok(holds(args.infinite_sign(0, row).map_or(args.float(0, row), |_| f64::INFINITY))))
}

fn within(args: &Args, refuses: fn(f64) -> bool, message: &str, function: fn(f64) -> f64) -> Result<Column> {
    args.map(&|row| match args.float(0, row) {
        x if refuses(x) => Err(ErrorKind::OutOfRange.error(message)),
        x => Ok(function(x)),
    })
}

const NO_LOGARITHM: &str = "cannot take logarithm of zero or of a negative number";

fn logarithm(args: &Args, function: fn(f64) -> f64) -> Result<Column> {
    within(args, |x| x <= 0.0, NO_LOGARITHM, function)
}

fn logarithm_in_base(args: &Args) -> Result<Column> {
    args.map(&|row| match (args.float(0, row), args.float(1, row)) {
        (..=0.0, _) | (_, ..=0.0) => bail!(OutOfRange, "{NO_LOGARITHM}"),
        (1.0, _) => bail!(OutOfRange, "division by zero in based logarithm"),
        (base, x) => Ok(x.log10() / base.log10()),
    })
}

fn of_angle(args: &Args, function: fn(f64) -> f64) -> Result<Column> {
    within(args, f64::is_infinite, "an infinite angle is out of range", function)
}

fn to_angle(args: &Args, function: fn(f64) -> f64) -> Result<Column> {
    within(args, |x| x.abs() > 1.0, "the function is undefined outside [-1,1]", function)
}
