//! Functions on truth values and nulls, and the choice of the least or greatest value.

use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar};
use crate::Type::{Boolean, Null, Text};
use crate::coerce::{common_type, equality_type, finest_type, is_text_literal};
use crate::data::column::Data;
use crate::data::copy::packed;
use crate::data::order::compare_cells;
use crate::plan::Expr;
use crate::{Column, ErrorKind, Result};
use lookback_kernels::bits;
use std::cmp::Ordering;

pub(super) const FUNCTIONS: &[Scalar] = &[
    fixed("not", &[Boolean], Boolean, not),
    ruled("is_null()", |args| Some((vec![args.first()?.ty], Boolean)), is_null),
    ruled("in()", in_list_types, in_list),
    ruled("greatest", all_alike, |args| extreme(args, Ordering::Greater)),
    ruled("least", all_alike, |args| extreme(args, Ordering::Less)),
    ruled("greatest_or_null()", all_alike, |args| extreme_or_null(args, Ordering::Greater)),
    ruled("least_or_null()", all_alike, |args| extreme_or_null(args, Ordering::Less)),
    fixed("error", &[Text], Null, |args| args.map::<i64>(&|row| Err(ErrorKind::InvalidInput.error(args.text(0, row))))),
];

fn not(args: &Args) -> Result<Column> {
    let column = &args.columns[0];
    let Data::Bool(array) = &column.data else { return Ok(Column::nulls(Boolean, args.len)) };
    Ok(Column::from_bits(packed(bits::not(array.values().values()), args.len), column.validity().cloned()))
}

fn is_null(args: &Args) -> Result<Column> {
    Column::build(Boolean, args.len, |row| Ok(Some(args.is_null(0, row))))
}

fn in_list_types(args: &[Expr]) -> Option<Typing> {
    let typed = args.iter().filter(|arg| !is_text_literal(arg)).map(|arg| arg.ty);
    Some((
        vec![finest_type(&Vec::from_iter(args)).unwrap_or_else(|_| typed.fold(Null, equality_type)); args.len()],
        Boolean,
    ))
}

/// True when an item equals the first argument; else null when any of them is null.
fn in_list(args: &Args) -> Result<Column> {
    Column::build(Boolean, args.len, |row| {
        let ((tested, at), items) = (args.cell(0, row), 1..args.columns.len());
        let equal = |(item, position): (&Column, usize)| {
            !item.is_null(position) && compare_cells(tested, at, item, position).is_eq()
        };
        let found = !tested.is_null(at) && items.clone().any(|item| equal(args.cell(item, row)));
        Ok((found || !(0..items.end).any(|arg| args.is_null(arg, row))).then_some(found))
    })
}

fn all_alike(args: &[Expr]) -> Option<Typing> {
    let ty = if args.is_empty() { return None } else { common_type(args).ok()? };
    Some((vec![ty; args.len()], ty))
}

/// Nulls are passed over.
fn extreme(args: &Args, wanted: Ordering) -> Result<Column> {
    Column::gather(args.ty, args.len, &mut |row| {
        let cells = (0..args.columns.len()).filter(|&arg| !args.is_null(arg, row)).map(|arg| args.cell(arg, row));
        cells.reduce(|best, next| if compare_cells(next.0, next.1, best.0, best.1) == wanted { next } else { best })
    })
}

fn extreme_or_null(args: &Args, wanted: Ordering) -> Result<Column> {
    let extremes = extreme(args, wanted)?;
    Column::gather(args.ty, args.len, &mut |row| {
        (0..args.columns.len()).all(|arg| !args.is_null(arg, row)).then_some((&extremes, row))
    })
}
