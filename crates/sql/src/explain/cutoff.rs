//! Finds the filters of the form `column >= bound` in a plan, and takes their bounds apart.

use super::parts::{Part, operators, walk};
use super::{Origin, age, origins};
use crate::exec::{self, Frame, evaluate, evaluate_constant};
use crate::plan::{Comparison, Expr, JoinKind, Kind, Node, Plan, Subquery};
use crate::{Column, Field, Name, Result, Type, Value, functions};
use std::rc::Rc;

/// One comparison of a column with a lower bound, evaluated for each row that reaches it.
pub struct Cutoff {
    /// The compared column or expression.
    pub column: String,
    /// A byte of the query that lies within the comparison.
    pub at: usize,
    /// Whether the operator is `>`, and not `>=`.
    pub strict: bool,
    /// Whether it stands in a subquery of an expression, where it picks keys and not the rows of the result.
    pub in_subquery: bool,
    /// What the bound is made from.
    pub anchor: Anchor,
    /// The steps back that the bound is computed with, outermost first.
    pub shifts: Vec<Shift>,
    /// The stored columns that the compared value is computed from.
    pub reads: Vec<(Name, String)>,
    /// For each row, the compared value.
    pub values: Column,
    /// For each row, the bound. Most filters have one for all rows.
    pub bounds: Column,
    /// For each row, whether it failed this comparison and nothing else in its condition let it through.
    pub rejected: Vec<bool>,
    frame: Frame,
}

/// What a bound is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The `max` of some column.
    Greatest,
    /// The clock.
    Clock,
    /// Literals alone.
    Literal,
    /// Other stored values.
    Other,
}

/// `start - length` within a bound, however the SQL spells it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// What is counted back from; `None` when it differs from row to row.
    pub start: Option<Value>,
    /// An interval or a number.
    pub length: Value,
}

impl Cutoff {
    /// The stored rows that a row's compared value came from.
    pub fn origins(&self, row: u32) -> Vec<Origin<'_>> {
        let mut found = origins(&self.frame, row, false);
        found.retain(|(table, _)| self.reads.iter().any(|(read, _)| read == *table));
        found
    }

    /// The bound, if all rows have the same.
    pub fn bound(&self) -> Option<Value> {
        uniform(&self.bounds)
    }
}

fn uniform(column: &Column) -> Option<Value> {
    let first = (!column.is_empty()).then(|| column.value(0))?;
    (1..column.len()).all(|row| column.value(row) == first).then_some(first)
}

pub(super) fn find_all(root: &Rc<Plan>) -> Vec<Cutoff> {
    let mut cutoffs = Vec::new();
    for (plan, in_subquery) in operators(root).into_iter().filter(|(plan, _)| !plan.correlated) {
        let (Node::Filter { conditions, .. } | Node::Join { conditions, .. }) = &plan.node else { continue };
        for (position, condition) in conditions.iter().enumerate() {
            // A comparison that cannot be evaluated on its own explains nothing, and the cause stays unknown.
            let found = comparisons(condition)
                .into_iter()
                .filter_map(|found| examine(plan, conditions, position, found).ok()?);
            cutoffs.extend(found.map(|cutoff| Cutoff { in_subquery, ..cutoff }));
        }
    }
    cutoffs
}

/// The comparisons that can let a row through a condition: on their own, under `or`, or inside `coalesce`.
fn comparisons(condition: &Expr) -> Vec<&Expr> {
    match &condition.kind {
        Kind::Compare(Comparison::Equal | Comparison::NotEqual | Comparison::Same) => Vec::new(),
        Kind::Compare(_) => vec![condition],
        Kind::And | Kind::Or | Kind::Coalesce => condition.args.iter().flat_map(comparisons).collect(),
        _ => Vec::new(),
    }
}

fn examine(plan: &Plan, conditions: &[Expr], position: usize, comparison: &Expr) -> Result<Option<Cutoff>> {
    let (value, bound, strict) = match (&comparison.kind, comparison.args.as_slice()) {
        (Kind::Compare(kind @ (Comparison::Greater | Comparison::GreaterOrEqual)), [value, bound])
        | (Kind::Compare(kind @ (Comparison::Less | Comparison::LessOrEqual)), [bound, value]) => {
            (value, bound, matches!(kind, Comparison::Greater | Comparison::Less))
        }
        _ => return Ok(None),
    };
    let inputs: Vec<&Plan> = plan.node.inputs().into_iter().map(AsRef::as_ref).collect();
    let solved = value.is_constant().then(|| age::solve_for_time(bound, value, strict)).flatten();
    let (value, bound) = solved.as_ref().map_or((value, bound), |(value, bound)| (value, bound));
    let reads = row_columns(value, &inputs);
    if reads.is_empty() {
        return Ok(None);
    }
    let frame = rows_reaching(plan, conditions, position)?;
    let (passed, held) = (evaluate(&conditions[position], &frame)?, evaluate(comparison, &frame)?);
    let fields: Vec<Field> = inputs.iter().flat_map(|input| input.fields.iter().cloned()).collect();
    let (anchor, shifts) = take_apart(bound, &inputs, &frame);
    // A text column compared with a date is reported as the dates that it holds.
    let shown = if value.uncoerced().ty == Type::Text { value } else { value.uncoerced() };
    Ok(Some(Cutoff {
        column: value.describe(&fields),
        at: comparison.span.start,
        values: evaluate(shown, &frame)?,
        bounds: evaluate(bound, &frame)?,
        rejected: (0..frame.len).map(|row| passed.bool(row) != Some(true) && held.bool(row) != Some(true)).collect(),
        in_subquery: false,
        strict,
        anchor,
        shifts,
        reads,
        frame,
    }))
}

/// The rows that a condition decides on: for a join, the pairs that its other equalities allow.
fn rows_reaching(plan: &Plan, conditions: &[Expr], position: usize) -> Result<Frame> {
    let Node::Join { left, right, .. } = &plan.node else { return exec::run(plan.node.inputs()[0]) };
    let equalities = conditions.iter().enumerate().filter(|(at, other)| {
        *at != position && matches!(other.kind, Kind::Compare(Comparison::Equal | Comparison::Same))
    });
    exec::run(&*left.clone().join(
        right.clone(),
        JoinKind::Inner,
        equalities.map(|(_, other)| other.clone()).collect(),
    )?)
}

/// The stored columns that make an expression differ from row to row.
fn row_columns(expr: &Expr, inputs: &[&Plan]) -> Vec<(Name, String)> {
    let mut columns = Vec::new();
    walk(expr, inputs, &mut |part| match part {
        Part::Stored(table, column) => {
            columns.push((table.clone(), column.to_owned()));
            true
        }
        Part::Aggregate { grouped, .. } => grouped,
        Part::Window => true,
        Part::Expr(expr, _) => !matches!(expr.kind, Kind::Subquery(Subquery::Scalar, _)),
    });
    columns
}

fn take_apart(bound: &Expr, inputs: &[&Plan], frame: &Frame) -> (Anchor, Vec<Shift>) {
    let (mut greatest, mut clock, mut stored, mut shifts) = (false, false, false, Vec::new());
    walk(bound, inputs, &mut |part| {
        match part {
            Part::Aggregate { name, .. } => greatest |= name == "max",
            Part::Stored(..) | Part::Window => stored = true,
            Part::Expr(expr, below) => {
                clock |= matches!(expr.kind, Kind::Clock(_));
                let at_top = below.len() == inputs.len() && below.iter().zip(inputs).all(|(a, b)| std::ptr::eq(*a, *b));
                let rows = || match below.as_slice() {
                    _ if at_top => Some(frame.clone()),
                    [only] if !only.correlated => exec::run(only).ok(),
                    _ => None,
                };
                shifts.extend(as_shift(expr, &rows));
            }
        }
        true
    });
    let anchors = [(greatest, Anchor::Greatest), (clock, Anchor::Clock), (stored, Anchor::Other)];
    (anchors.into_iter().find_map(|(present, anchor)| present.then_some(anchor)).unwrap_or(Anchor::Literal), shifts)
}

/// `rows` gives the rows that the expression is evaluated on.
fn as_shift(expr: &Expr, rows: &dyn Fn() -> Option<Frame>) -> Option<Shift> {
    let (start, length) = match (&expr.kind, expr.args.as_slice()) {
        _ if expr.ty == Type::Interval => return None,
        (Kind::Call { name: "-", .. }, [start, length]) => (start, length.clone()),
        (Kind::Call { name: "+", .. }, [a, b]) => {
            let (start, length) = if b.ty.is_temporal() { (b, a) } else { (a, b) };
            (start, functions::call("-", vec![length.clone()]).ok()?)
        }
        _ => return None,
    };
    let start = if start.is_constant() {
        evaluate_constant(start).ok()
    } else {
        rows().and_then(|rows| uniform(&evaluate(start, &rows).ok()?))
    };
    Some(Shift { start, length: evaluate_constant(length.is_constant().then_some(&length)?).ok()? })
}
