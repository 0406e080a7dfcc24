//! What the definitions of Snowflake's and BigQuery's functions need, and DuckDB has no function for.

use super::arithmetic::number_type;
use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar};
use crate::Type::{Decimal, Double, Text};
use crate::data::number::shifted;
use crate::data::types::MAX_PRECISION;
use crate::plan::Expr;
use crate::{Column, Dialect, ErrorKind, Result, bail};

pub(super) const FUNCTIONS: &[Scalar] = &[
    ruled("snowflake_quotient()", |args| quotient_types(args, |scale| scale.max((scale + 6).min(12))), quotient),
    ruled(
        "bigquery_quotient()",
        |args| quotient_types(args, |_| 9).map(|typing| float_if_integers(args, typing)),
        quotient,
    ),
    fixed("snowflake_format()", &[Text], Text, |args| {
        args.map(&|row| translated(args.text(0, row), SNOWFLAKE_CODES, true))
    }),
    fixed("bigquery_format()", &[Text], Text, |args| {
        args.map(&|row| translated(args.text(0, row), BIGQUERY_CODES, false))
    }),
];

/// DuckDB's name for a warehouse's aggregate.
pub(crate) fn aggregate_name(dialect: Dialect, name: &str) -> &str {
    match (dialect, name) {
        (Dialect::Snowflake, "booland_agg") | (Dialect::BigQuery, "logical_and") => "bool_and",
        (Dialect::Snowflake, "boolor_agg") | (Dialect::BigQuery, "logical_or") => "bool_or",
        (Dialect::Snowflake, "listagg") => "listagg_or_empty()",
        (Dialect::Snowflake, "median") => "float_median()",
        (Dialect::Snowflake | Dialect::BigQuery, "max_by") => "arg_max_null",
        (Dialect::Snowflake | Dialect::BigQuery, "min_by") => "arg_min_null",
        (Dialect::BigQuery, "countif") => "count_true()",
        (Dialect::DuckDb | Dialect::Snowflake | Dialect::BigQuery, _) => name,
    }
}

/// Exact numbers give an exact quotient, whose scale follows from the dividend's.
fn quotient_types(args: &[Expr], scale: fn(u8) -> u8) -> Option<Typing> {
    if number_type(args)?.is_float() {
        return Some((vec![Double, Double], Double));
    }
    Some((vec![args[0].ty, args[1].ty], Decimal(MAX_PRECISION, scale(args[0].ty.scale()))))
}

fn float_if_integers(args: &[Expr], typing: Typing) -> Typing {
    if args.iter().any(|arg| matches!(arg.ty, Decimal(..))) { typing } else { (vec![Double, Double], Double) }
}

fn quotient(args: &Args) -> Result<Column> {
    let by_zero = || ErrorKind::OutOfRange.error("Division by zero").help("divide by `nullif(…, 0)`");
    if args.ty == Double {
        return args.map(&|row| {
            Some(args.float(1, row))
                .filter(|&divisor| divisor != 0.0)
                .map(|divisor| args.float(0, row) / divisor)
                .ok_or_else(by_zero)
        });
    }
    let [dividend_scale, divisor_scale] = [0, 1].map(|arg| i32::from(args.columns[arg].ty().scale()));
    // One digit more than is kept, to round by.
    let shift = i32::from(args.ty.scale()) - dividend_scale + divisor_scale + 1;
    args.map(&|row| {
        let divisor = Some(args.units(1, row)).filter(|&divisor| divisor != 0).ok_or_else(by_zero)?;
        let quotient =
            shifted(args.units(0, row), shift).and_then(|dividend| shifted(dividend.checked_div(divisor)?, -1));
        quotient.ok_or_else(|| ErrorKind::Unsupported.error("an exact division that needs more than 38 digits"))
    })
}

/// Pairs of a warehouse's format code and DuckDB's, the longer codes first.
const SNOWFLAKE_CODES: &str = "YYYY=%Y YY=%y MMMM=%B MON=%b MM=%m DD=%d DY=%a HH24=%H HH12=%I HH=%H AM=%p PM=%p MI=%M SS=%S \
    FF3=%g FF6=%f FF9=%n \"T\"=T T=T";
const BIGQUERY_CODES: &str = "%F=%Y-%m-%d %E4Y=%Y %D=%m/%d/%y %R=%H:%M %E3S=%S.%g %E6S=%S.%f %x=%m/%d/%y %Y=%Y %y=%y %m=%m %d=%d \
    %H=%H %I=%I %M=%M %S=%S %T=%T %X=%X %p=%p %a=%a %A=%A %b=%b %h=%b %B=%B %j=%j %G=%G %V=%V %U=%U %W=%W %u=%u %w=%w %%=%%";

/// A format for `strftime`. Snowflake's codes are bare letters, in any case.
fn translated(format: &str, codes: &str, bare: bool) -> Result<String> {
    let (mut out, mut rest) = (String::new(), format);
    while let Some(c) = rest.chars().next() {
        let starts = |code: &str| {
            rest.starts_with(code)
                || (bare && rest.get(..code.len()).is_some_and(|start| start.eq_ignore_ascii_case(code)))
        };
        let (theirs, ours) =
            match codes.split(' ').filter_map(|pair| pair.split_once('=')).find(|(code, _)| starts(code)) {
                Some(pair) => pair,
                None if c == '%' || (bare && (c.is_alphanumeric() || c == '"')) => {
                    bail!(Unsupported, "the code at '{rest}' in the format '{format}'")
                }
                None => (&rest[..c.len_utf8()], &rest[..c.len_utf8()]),
            };
        out.push_str(ours);
        rest = &rest[theirs.len()..];
    }
    Ok(out)
}
