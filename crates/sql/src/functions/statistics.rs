//! Aggregates that describe a distribution: spread, correlation, quantiles and the mode.

use super::aggregate::same_type;
use super::signature::{Function, Typing, fixed, ruled};
use crate::Type::{self, Date, Double, Interval, Null, Time, Timestamp};
use crate::coerce::cast_cost;
use crate::data::cast::narrowed;
use crate::data::order::{Direction, RowOrder, compare_cells};
use crate::plan::{AggregateKernel, Expr, Sets};
use crate::{Column, NO_ROW, Result, bail};

pub(super) const FUNCTIONS: &[Function<AggregateKernel>] = &[
    fixed("var_samp variance", &[Double], Double, |sets| spread(sets, |m| m.sample(m.xx))),
    fixed("var_pop", &[Double], Double, |sets| spread(sets, |m| Some(m.xx / m.count))),
    fixed("stddev_samp stddev", &[Double], Double, |sets| spread(sets, |m| m.sample(m.xx).map(f64::sqrt))),
    fixed("stddev_pop", &[Double], Double, |sets| spread(sets, |m| Some((m.xx / m.count).sqrt()))),
    fixed("covar_samp", &[Double, Double], Double, |sets| moments(sets, |m| m.sample(m.xy))),
    fixed("covar_pop", &[Double, Double], Double, |sets| moments(sets, |m| Some(m.xy / m.count))),
    fixed("corr", &[Double, Double], Double, |sets| moments(sets, |m| Some(m.xy / (m.xx.sqrt() * m.yy.sqrt())))),
    ruled(
        "median",
        |args| interpolated_type(args).or_else(|| same_type(args)),
        |sets| {
            let ty = sets.ty;
            if ty.is_number() || ty.is_temporal() || ty == Time { interpolated(sets) } else { discrete(sets) }
        },
    ),
    fixed("float_median()", &[Double], Double, interpolated),
    ruled("quantile_cont", |args| with_fraction(args, interpolated_type), interpolated),
    ruled("quantile_disc quantile", |args| with_fraction(args, same_type), discrete),
    ruled("mode", same_type, mode),
];

/// Means and sums of products of deviations, kept up to date as Welford does. With one argument, x is y.
#[derive(Default)]
struct Moments {
    count: f64,
    mean_x: f64,
    mean_y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Moments {
    fn add(&mut self, x: f64, y: f64) {
        let (dx, dy) = (x - self.mean_x, y - self.mean_y);
        self.count += 1.0;
        self.mean_x += dx / self.count;
        self.mean_y += dy / self.count;
        self.xx += dx * (x - self.mean_x);
        self.xy += dx * (y - self.mean_y);
        self.yy += dy * (y - self.mean_y);
    }

    fn sample(&self, sum: f64) -> Option<f64> {
        (self.count > 1.0).then(|| sum / (self.count - 1.0))
    }
}

fn moments(sets: &Sets, finish: fn(&Moments) -> Option<f64>) -> Result<Column> {
    let step = |moments: &mut Moments, row| {
        if let (Some(x), Some(y)) = (sets.args[sets.args.len() - 1].float(row), sets.args[0].float(row)) {
            moments.add(x, y);
        }
        Ok(())
    };
    sets.fold(&step, &|moments| Ok(if moments.count > 0.0 { finish(moments) } else { None }))
}

fn spread(sets: &Sets, finish: fn(&Moments) -> Option<f64>) -> Result<Column> {
    let column = moments(sets, finish)?;
    if (0..column.len()).any(|set| column.float(set).is_some_and(|x| !x.is_finite())) {
        bail!(OutOfRange, "The variance is out of range!");
    }
    Ok(column)
}

fn interpolated_type(args: &[Expr]) -> Option<Typing> {
    let ty = match same_type(args)?.1 {
        ty if ty.is_integer() || ty == Null => Double,
        Date => Timestamp,
        Type::Boolean | Type::Text | Interval => return None,
        ty => ty,
    };
    Some((vec![ty], ty))
}

fn with_fraction(args: &[Expr], value_type: fn(&[Expr]) -> Option<Typing>) -> Option<Typing> {
    let [_, fraction] = args else { return None };
    let (_, ty) = cast_cost(fraction, Double).and(value_type(&args[..1]))?;
    Some((vec![ty, Double], ty))
}

/// The fraction asked for, which is a constant. A negative one counts from the top.
fn fraction(sets: &Sets) -> Result<f64> {
    match sets.args.get(1).filter(|fractions| !fractions.is_empty()).map_or(Some(0.5), |fractions| fractions.float(0)) {
        Some(fraction @ -1.0..=1.0) => Ok(fraction),
        _ => bail!(Binder, "QUANTILE can only take parameters in the range [-1, 1]"),
    }
}

/// For each set, a row of the first argument that `choose` picks among those that are not null, in sorted order.
fn pick_sorted(sets: &Sets, descending: bool, choose: &mut dyn FnMut(&[u32]) -> u32) -> Result<Column> {
    let values = &sets.args[0];
    let order = RowOrder(vec![(values.clone(), Direction { descending, nulls_first: false })]);
    let (mut rows, mut sorted_range) = (Vec::new(), 0..0);
    let mut pick = |range: &std::ops::Range<u32>| {
        if *range != sorted_range {
            rows = sets.rows[range.start as usize..range.end as usize].to_vec();
            rows.retain(|&row| row != NO_ROW && !values.is_null(row as usize));
            order.sort(&mut rows);
            sorted_range = range.clone();
        }
        choose(&rows)
    };
    values.take(&sets.ranges.iter().map(&mut pick).collect::<Vec<_>>())
}

fn discrete(sets: &Sets) -> Result<Column> {
    let fraction = fraction(sets)?;
    pick_sorted(sets, fraction.is_sign_negative(), &mut |rows| {
        // The fraction was written as a decimal, so 0.7 of 10 rows is exactly 7.
        let rank = (rows.len() as f64 * fraction.abs() - 1e-9).ceil().max(1.0);
        rows.get(rank as usize - 1).copied().unwrap_or(NO_ROW)
    })
}

fn interpolated(sets: &Sets) -> Result<Column> {
    let fraction = fraction(sets)?;
    let (mut next_rows, mut shares) = (Vec::new(), Vec::new());
    let low = pick_sorted(sets, fraction.is_sign_negative(), &mut |rows| {
        let position = rows.len().saturating_sub(1) as f64 * fraction.abs();
        let row = |position: f64| rows.get(position as usize).copied().unwrap_or(NO_ROW);
        next_rows.push(row(position.ceil()));
        shares.push(position.fract());
        row(position)
    })?;
    let high = sets.args[0].take(&next_rows)?;
    if sets.ty.is_float() {
        let between =
            |low: f64, high: f64, share: f64| if share == 0.0 { low } else { low * (1.0 - share) + high * share };
        let cell = |set| Some(narrowed(between(low.float(set)?, high.float(set)?, shares[set]), sets.ty));
        return Column::build(sets.ty, low.len(), |set| Ok(cell(set)));
    }
    let cell = |set: usize| {
        let (low, high) = (low.units(set)?, high.units(set)?);
        Some(match sets.ty {
            _ if low == high => low,
            Type::Decimal(..) => low.saturating_add(((high as f64 - low as f64) * shares[set]) as i128),
            _ => (low as f64 * (1.0 - shares[set]) + high as f64 * shares[set]).round() as i128,
        })
    };
    Column::build(sets.ty, low.len(), |set| Ok(cell(set)))
}

/// Among values that are equally frequent, the one that came first.
fn mode(sets: &Sets) -> Result<Column> {
    let values = &sets.args[0];
    let mut arrival = vec![0; values.len()];
    for (position, &row) in sets.rows.iter().enumerate().filter(|(_, row)| **row != NO_ROW) {
        arrival[row as usize] = position;
    }
    pick_sorted(sets, false, &mut |rows| {
        let runs = rows.chunk_by(|&a, &b| compare_cells(values, a as usize, values, b as usize).is_eq());
        runs.max_by_key(|run| (run.len(), !arrival[run[0] as usize])).map_or(NO_ROW, |run| run[0])
    })
}
