//! The comparisons of the form `value >= bound`, with the places of their parts.

use super::super::parts::{Part, walk};
use super::super::{Anchor, StoredColumn, age};
use super::term::{Term, rounding};
use super::{encloses, inputs};
use crate::exec::{self, evaluate, evaluate_constant};
use crate::parse::layout::{Layout, WrittenComparison};
use crate::plan::{Comparison, Expr, JoinKind, Kind, Node, Plan};
use crate::time::Unit;
use crate::{Result, Type, Value};
use std::ops::Range;
use std::rc::Rc;

/// A comparison of a row's value with a lower bound, whichever way round it is written.
#[derive(Clone)]
pub struct LowerBound {
    /// The whole comparison.
    pub whole: Range<usize>,
    /// Its operator, unless it is a `between`.
    pub operator: Option<Range<usize>>,
    /// Whether a value that equals the bound fails.
    pub is_strict: bool,
    /// The row's value.
    pub value: Term,
    /// Where that stands. In a filter on an age, such as `date_diff('day', t, current_date) <= 3`, this is the `t`.
    pub value_at: Range<usize>,
    /// Where the bound stands; `None` in a filter on an age.
    pub bound_at: Option<Range<usize>>,
    /// The bound as the database now stands, for one row if it differs from row to row.
    pub bound: Value,
    /// What the bound is made from.
    pub anchor: Anchor,
    /// Its `max`, if it has just one.
    pub watermark: Option<Watermark>,
    /// Whether a length is added to the anchor or taken from it.
    pub is_shifted: bool,
    /// The period that the bound is rounded to, and where its name stands if it has one.
    pub rounding: Option<(Unit, Range<usize>)>,
    /// The literals that the bound is computed from, wherever they stand in the query.
    pub literals: Vec<Range<usize>>,
}

/// The `max` in a bound.
#[derive(Clone)]
pub struct Watermark {
    /// The call.
    pub call: Range<usize>,
    /// Its argument.
    pub argument: Range<usize>,
    /// The stored column that it reads.
    pub column: StoredColumn,
    /// Whether the bound has a value when that table is empty.
    pub has_fallback: bool,
}

/// The lower bounds in one condition of `plan`. `written` are the comparisons in its text.
pub(super) fn find_all(
    plan: &Plan,
    condition: &Expr,
    written: &[WrittenComparison],
    layout: &mut Layout,
) -> Vec<LowerBound> {
    match (&condition.kind, condition.args.as_slice()) {
        (Kind::And | Kind::Or | Kind::Coalesce, parts) => {
            parts.iter().flat_map(|part| find_all(plan, part, written, layout)).collect()
        }
        (Kind::Compare(kind @ (Comparison::Greater | Comparison::GreaterOrEqual)), [greater, lesser])
        | (Kind::Compare(kind @ (Comparison::Less | Comparison::LessOrEqual)), [lesser, greater]) => {
            let is_strict = matches!(kind, Comparison::Greater | Comparison::Less);
            let place = written.iter().find(|it| encloses(&it.greater, &greater.span));
            Vec::from_iter(place.and_then(|place| read(plan, [greater, lesser], is_strict, place, layout)))
        }
        _ => Vec::new(),
    }
}

fn read(
    plan: &Plan,
    [greater, lesser]: [&Expr; 2],
    is_strict: bool,
    place: &WrittenComparison,
    layout: &mut Layout,
) -> Option<LowerBound> {
    let solved = if greater.is_constant() { Some(age::solve_for_time(lesser, greater, is_strict)?) } else { None };
    let (value, bound) = solved.as_ref().map_or((greater, lesser), |(value, bound)| (value, bound));
    let column = value.find(&|part| matches!(part.kind, Kind::Column(_)))?;
    let mut found = LowerBound {
        whole: place.whole.clone(),
        operator: place.operator.clone(),
        is_strict,
        value: Term::of(value, &inputs(plan)),
        value_at: if solved.is_some() { column.span.clone() } else { place.greater.clone() },
        bound_at: solved.is_none().then(|| place.lesser.clone()),
        // A bound that cannot be worked out can still be rewritten.
        bound: value_now(plan, bound).unwrap_or(Value::Null),
        anchor: Anchor::Literal,
        watermark: None,
        is_shifted: false,
        rounding: None,
        literals: Vec::new(),
    };
    take_apart(&mut found, bound, plan, layout);
    Some(found)
}

fn take_apart(found: &mut LowerBound, bound: &Expr, plan: &Plan, layout: &mut Layout) {
    let (mut maxima, mut is_in_max, mut has_fallback, mut has_clock) = (Vec::new(), false, false, false);
    let mut stored = Vec::new();
    walk(bound, &inputs(plan), &mut |part| {
        match part {
            Part::Aggregate { name, .. } => is_in_max = name == "max",
            Part::Stored(table, column) => stored.push((table.clone(), column.to_owned())),
            Part::Window => {}
            Part::Expr(expr, _) => {
                if std::mem::take(&mut is_in_max) {
                    maxima.push(expr.span.start);
                }
                found.rounding = found.rounding.take().or(rounding(expr).map(|unit| (unit, unit_at(expr))));
                match expr.kind {
                    Kind::Literal(_) if !expr.span.is_empty() => found.literals.push(expr.span.clone()),
                    Kind::Coalesce => has_fallback = true,
                    Kind::Clock(_) => has_clock = true,
                    Kind::Call { name: "+" | "-", .. } => found.is_shifted = true,
                    _ => {}
                }
            }
        }
        true
    });
    found.anchor = match () {
        () if !maxima.is_empty() => Anchor::Greatest,
        () if has_clock => Anchor::Clock,
        () if !stored.is_empty() => Anchor::Other,
        () => Anchor::Literal,
    };
    if let ([start], Some(column)) = (maxima.as_slice(), stored.first()) {
        let watermark = |(call, argument)| Watermark { call, argument, column: column.clone(), has_fallback };
        found.watermark = layout.max_around(*start).map(watermark);
    }
}

/// Where a call of `date_trunc` names its unit in quotes; empty for a cast or a bare word.
fn unit_at(rounded: &Expr) -> Range<usize> {
    rounded.args.first().filter(|unit| unit.ty == Type::Text).map(|unit| unit.span.clone()).unwrap_or_default()
}

fn value_now(plan: &Plan, bound: &Expr) -> Result<Value> {
    if bound.is_constant() {
        return evaluate_constant(bound);
    }
    let first_row = |input: &Rc<Plan>| input.clone().then(|input| Node::Limit { input, offset: 0, count: 1 });
    let rows = match plan.node.inputs()[..] {
        [left, right] if !plan.correlated => first_row(left)?.join(first_row(right)?, JoinKind::Inner, Vec::new())?,
        [input] if !plan.correlated => first_row(input)?,
        _ => return Ok(Value::Null),
    };
    let values = evaluate(bound, &exec::run(&rows)?)?;
    Ok(if values.is_empty() { Value::Null } else { values.value(0) })
}
