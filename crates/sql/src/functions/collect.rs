//! Aggregates beyond the basic ones: those that pick a row, join text, or combine bits.

use super::aggregate::same_type;
use super::maths::integers;
use super::signature::{Function, Typing, fixed, ruled};
use super::text::check_size;
use crate::Type::{BigInt, Boolean, Double, HugeInt, Null, Text};
use crate::plan::{AggregateKernel, Expr, Sets};
use crate::{Column, Result};
use std::cmp::Ordering::{self, Greater, Less};

pub(super) const FUNCTIONS: &[Function<AggregateKernel>] = &[
    ruled("first arbitrary", same_type, |sets| sets.pick(0..0, &|_, _| false)),
    ruled("last", same_type, |sets| sets.pick(0..0, &|_, _| true)),
    ruled("arg_max argmax max_by", value_and_key, |sets| by_key(sets, 0, Greater)),
    ruled("arg_min argmin min_by", value_and_key, |sets| by_key(sets, 0, Less)),
    ruled("arg_max_null", value_and_key, |sets| by_key(sets, 1, Greater)),
    ruled("arg_min_null", value_and_key, |sets| by_key(sets, 1, Less)),
    ruled("string_agg group_concat listagg", joined_types, |sets| join(sets, ",", None)),
    ruled("listagg_or_empty()", joined_types, |sets| {
        let joined = join(sets, "", None)?;
        Column::build(Text, joined.len(), |set| Ok(joined.text(set).or(Some(""))))
    }),
    ruled(
        "string_agg[]",
        |args| (args.len() == 3).then(|| (vec![Text, Text, BigInt], Text)),
        |sets| join(sets, ",", sets.args.get(2)),
    ),
    fixed("count_if countif", &[Boolean], HugeInt, count_if),
    fixed("count_true()", &[Boolean], BigInt, |sets| {
        let counts = count_if(sets)?;
        Column::build(BigInt, counts.len(), |set| Ok(counts.int(set).or(Some(0))))
    }),
    // The binder puts each grouping's own value in its place.
    ruled(
        "grouping grouping_id",
        |args| (1..64).contains(&args.len()).then(|| (args.iter().map(|arg| arg.ty).collect(), BigInt)),
        |sets| Ok(Column::nulls(BigInt, sets.ranges.len())),
    ),
    fixed("product", &[Double], Double, product),
    ruled("bit_and", integers::<1>, |sets| combine(sets, |a, b| a & b)),
    ruled("bit_or", integers::<1>, |sets| combine(sets, |a, b| a | b)),
    ruled("bit_xor", integers::<1>, |sets| combine(sets, |a, b| a ^ b)),
];

fn value_and_key(args: &[Expr]) -> Option<Typing> {
    let [value, key] = args else { return None };
    Some((vec![value.ty, key.ty], value.ty))
}

fn by_key(sets: &Sets, first_required: usize, wanted: Ordering) -> Result<Column> {
    sets.pick(first_required..2, &|best, row| sets.beats(1, row, best, wanted))
}

fn joined_types(args: &[Expr]) -> Option<Typing> {
    matches!(args, [_] | [_, Expr { ty: Text | Null, .. }]).then(|| (vec![Text; args.len()], Text))
}

/// With a limit, only that many rows are looked at, null or not.
fn join(sets: &Sets, usual_separator: &str, limit: Option<&Column>) -> Result<Column> {
    let step = |(joined, seen): &mut (Option<String>, i64), row| {
        *seen += 1;
        let separator = sets.args.get(1).map_or(Some(usual_separator), |separators| separators.text(row));
        match (sets.args[0].text(row).zip(separator), joined) {
            _ if limit.is_some_and(|limit| limit.int(row) < Some(*seen)) => {}
            (Some((text, separator)), Some(joined)) => {
                joined.extend([separator, text]);
                check_size(joined.len())?;
            }
            (Some((text, _)), joined) => *joined = Some(text.to_owned()),
            (None, _) => {}
        }
        Ok(())
    };
    sets.fold(&step, &|(joined, _)| Ok(joined.clone()))
}

fn count_if(sets: &Sets) -> Result<Column> {
    reduce_exact(sets, &|row| sets.args[0].bool(row).map(i128::from), |a, b| a + b)
}

fn combine(sets: &Sets, operator: fn(i128, i128) -> i128) -> Result<Column> {
    reduce_exact(sets, &|row| sets.args[0].units(row), operator)
}

fn reduce_exact(sets: &Sets, cell: &dyn Fn(usize) -> Option<i128>, operator: fn(i128, i128) -> i128) -> Result<Column> {
    let step = |state: &mut Option<i128>, row| {
        *state = state.iter().copied().chain(cell(row)).reduce(operator);
        Ok(())
    };
    sets.fold(&step, &|state| Ok(*state))
}

fn product(sets: &Sets) -> Result<Column> {
    let step = |state: &mut Option<f64>, row| {
        *state = state.iter().copied().chain(sets.args[0].float(row)).reduce(|a, b| a * b);
        Ok(())
    };
    sets.fold(&step, &|state| Ok(*state))
}
