//! Aggregate functions. One kernel serves both `group by` and window frames, which are both [`Sets`] of rows.

use super::signature::{Function, Typing, fixed, ruled};
use crate::Type::{self, BigInt, Boolean, Double, HugeInt, Interval as Span, Time, Timestamp, TimestampTz};
use crate::data::column::Data;
use crate::data::number::to_float;
use crate::data::order::compare_cells;
use crate::data::types::MAX_PRECISION;
use crate::plan::{AggregateKernel, Expr, Sets};
use crate::time::{DAY, Interval};
use crate::{Column, ErrorKind, NO_ROW, Result, Stored};
use std::cmp::Ordering;
use std::ops::Range;

pub(super) const FUNCTIONS: &[Function<AggregateKernel>] = &[
    ruled("count", |args| (args.len() <= 1).then(|| (args.iter().map(|arg| arg.ty).collect(), BigInt)), count),
    ruled("sum", sum_types, sum),
    ruled("avg mean", average_types, average),
    fixed("avg mean", &[Timestamp], Timestamp, average_instant),
    fixed("avg mean", &[TimestampTz], TimestampTz, average_instant),
    fixed("avg mean", &[Time], Time, average_instant),
    fixed("avg mean", &[Span], Span, average_interval),
    fixed("count_star", &[], BigInt, count),
    ruled(
        "count_rows()",
        |args| Some((args.iter().map(|arg| arg.ty).collect(), BigInt)),
        |sets| count(&Sets { args: &[], ..*sets }),
    ),
    ruled("min", same_type, |sets| sets.extreme(Ordering::Less)),
    ruled("max", same_type, |sets| sets.extreme(Ordering::Greater)),
    ruled("any_value", same_type, |sets| sets.pick(0..1, &|_, _| false)),
    fixed("bool_and", &[Boolean], Boolean, |sets| sets.pick(0..1, &|_, row| sets.args[0].bool(row) == Some(false))),
    fixed("bool_or", &[Boolean], Boolean, |sets| sets.pick(0..1, &|_, row| sets.args[0].bool(row) == Some(true))),
];

impl Sets<'_> {
    /// A result per set, from a state that `step` feeds with each row, null or not.
    ///
    /// A set that extends the one before it carries on from that state, so a running total is one pass.
    pub fn fold<S: Default, T: Stored>(
        &self,
        step: &dyn Fn(&mut S, usize) -> Result<()>,
        finish: &dyn Fn(&S) -> Result<Option<T>>,
    ) -> Result<Column> {
        let (mut state, mut seen) = (S::default(), 0..0);
        Column::build(self.ty, self.ranges.len(), |set| {
            let range = &self.ranges[set];
            if range.start != seen.start || range.end < seen.end {
                (state, seen) = (S::default(), range.start..range.start);
            }
            let fresh = &self.rows[seen.end as usize..range.end as usize];
            fresh.iter().filter(|&&row| row != NO_ROW).try_for_each(|&row| step(&mut state, row as usize))?;
            seen.end = range.end;
            finish(&state)
        })
    }

    /// The first argument at one row of each set. Among the rows where no argument in `required` is
    /// null, that is the first, unless `replaces(best, row)` prefers a later one.
    pub fn pick(&self, required: Range<usize>, replaces: &dyn Fn(usize, usize) -> bool) -> Result<Column> {
        let step = |best: &mut Option<usize>, row| {
            if !self.args[required.clone()].iter().any(|arg| arg.is_null(row))
                && best.is_none_or(|best| replaces(best, row))
            {
                *best = Some(row);
            }
            Ok(())
        };
        let picked = Sets { ty: BigInt, ..*self }.fold(&step, &|best| Ok(best.map(|row| row as i64)))?;
        Column::gather(self.ty, picked.len(), &mut |set| Some((&self.args[0], picked.int(set)? as usize)))
    }

    /// Every incremental run takes the `max` of a whole table's times, so that case has a loop of its own.
    fn extreme(&self, wanted: Ordering) -> Result<Column> {
        match (&self.args[0].data, self.ranges) {
            (Data::Int(array), [only]) if self.args[0].validity().is_none() => {
                let rows = &self.rows[only.start as usize..only.end as usize];
                let extreme = lookback_kernels::take::extreme(array.values(), rows, wanted.is_gt());
                Column::build(self.ty, 1, |_| Ok(extreme))
            }
            _ => self.pick(0..1, &|best, row| self.beats(0, row, best, wanted)),
        }
    }

    /// Whether an argument is less, or greater, at `row` than at `best`.
    pub fn beats(&self, arg: usize, row: usize, best: usize, wanted: Ordering) -> bool {
        compare_cells(&self.args[arg], row, &self.args[arg], best) == wanted
    }
}

pub(super) fn same_type(args: &[Expr]) -> Option<Typing> {
    let [arg] = args else { return None };
    Some((vec![arg.ty], arg.ty))
}

fn sum_types(args: &[Expr]) -> Option<Typing> {
    match same_type(args)?.1 {
        ty @ Type::Decimal(_, scale) => Some((vec![ty], Type::Decimal(MAX_PRECISION, scale))),
        Type::Float | Double => Some((vec![Double], Double)),
        Boolean | Type::Null => Some((vec![BigInt], HugeInt)),
        ty => ty.is_integer().then(|| (vec![ty], HugeInt)),
    }
}

fn average_types(args: &[Expr]) -> Option<Typing> {
    let (params, _) = sum_types(args)?;
    (args[0].ty != Boolean).then_some((params, Double))
}

fn count(sets: &Sets) -> Result<Column> {
    let step = |count: &mut i64, row| {
        *count += i64::from(!sets.args.iter().any(|arg| arg.is_null(row)));
        Ok(())
    };
    sets.fold(&step, &|count| Ok(Some(*count)))
}

/// A running sum. Only the field that suits the column's type moves.
#[derive(Default)]
struct Total {
    exact: i128,
    float: f64,
    count: u32,
}

impl Total {
    fn add(&mut self, column: &Column, row: usize) -> Result<()> {
        if let Some(units) = column.units(row) {
            self.exact =
                self.exact.checked_add(units).ok_or_else(|| ErrorKind::OutOfRange.error("Overflow in a sum"))?;
        } else if let Some(x) = column.float(row) {
            self.float += x;
        }
        self.count += u32::from(!column.is_null(row));
        Ok(())
    }
}

fn sum(sets: &Sets) -> Result<Column> {
    let step = |total: &mut Total, row| total.add(&sets.args[0], row);
    if sets.ty == Double {
        sets.fold(&step, &|total| Ok((total.count > 0).then_some(total.float)))
    } else {
        sets.fold(&step, &|total| Ok((total.count > 0).then_some(total.exact)))
    }
}

fn average(sets: &Sets) -> Result<Column> {
    let mean =
        |total: &Total| (total.float + to_float(total.exact, sets.args[0].ty().scale())) / f64::from(total.count);
    sets.fold(&|total: &mut Total, row| total.add(&sets.args[0], row), &|total| {
        Ok((total.count > 0).then(|| mean(total)))
    })
}

fn average_instant(sets: &Sets) -> Result<Column> {
    let mean = |total: &Total| {
        let count = i128::from(total.count);
        Some(total.exact.checked_div(count)? + i128::from(total.exact % count > count / 2))
    };
    sets.fold(&|total: &mut Total, row| total.add(&sets.args[0], row), &|total| Ok(mean(total)))
}

/// What is left of the months and the days spills into the next smaller field.
fn average_interval(sets: &Sets) -> Result<Column> {
    let step = |(sum, count): &mut (Interval, i64), row| {
        if let Some(interval) = sets.args[0].interval(row) {
            (*sum, *count) = (sum.plus(interval)?, *count + 1);
        }
        Ok(())
    };
    let mean = |sum: Interval, count: i64| {
        let (months, days) = (i64::from(sum.months), i64::from(sum.days));
        let spilled = months % count * 30;
        let micros = sum.micros / count + spilled % count * (DAY / count) + days % count * (DAY / count);
        Interval { months: (months / count) as i32, days: (days / count + spilled / count) as i32, micros }
    };
    sets.fold(&step, &|&(sum, count)| Ok((count > 0).then(|| mean(sum, count))))
}
