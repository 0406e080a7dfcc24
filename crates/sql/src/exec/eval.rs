//! Evaluates an expression over all the rows of a frame.

use super::{Frame, subquery};
use crate::data::column::Data;
use crate::data::copy::packed;
use crate::data::order::compare_cells;
use crate::depth::Deeper;
use crate::plan::{Args, Comparison, Expr, Kind};
use crate::{Column, Result, Type, Value, bail};
use lookback_kernels::{bits, rows, take};
use std::cmp::Ordering;

/// One cell per row.
pub(crate) fn evaluate(expr: &Expr, frame: &Frame) -> Result<Column> {
    let column = compact(expr, frame)?;
    if column.len() == frame.len { Ok(column) } else { column.take(&vec![0; frame.len]) }
}

/// The value of an expression that reads no column.
pub(crate) fn evaluate_constant(expr: &Expr) -> Result<Value> {
    Ok(evaluate(expr, &Frame::new(Vec::new(), 1))?.value(0))
}

/// The rows where every condition is true. A condition sees only the rows that passed those before it.
pub(crate) fn rows_where(frame: &Frame, conditions: &[Expr]) -> Result<Vec<u32>> {
    let mut rest = Remaining::all(frame);
    for condition in conditions {
        rest.rows = take::rows(&rest.rows, &rest.evaluate(condition)?.true_rows());
    }
    Ok(rest.rows)
}

/// One cell per row, or a single cell where all rows have the same value.
fn compact(expr: &Expr, frame: &Frame) -> Result<Column> {
    // As in DuckDB, an expression that would fail does not when there is no row.
    if frame.len == 0 {
        return Ok(Column::nulls(expr.ty, 0));
    }
    let _level = Deeper::go()?;
    // A chain such as `a || b || c` leans left, and is walked in a loop.
    let (mut innermost, mut chain) = (expr, Vec::new());
    while let (Kind::Cast { .. } | Kind::Compare(_) | Kind::Call { .. }, [first, ..]) =
        (&innermost.kind, &innermost.args[..])
    {
        chain.push(innermost);
        innermost = first;
    }
    let mut column = evaluate_other(innermost, frame)?;
    for link in chain.into_iter().rev() {
        let mut columns = vec![column];
        for arg in &link.args[1..] {
            columns.push(compact(arg, frame)?);
        }
        column = apply(link, &columns).map_err(|error| error.at(link.span.clone()))?;
    }
    Ok(column)
}

/// A cast, a comparison or a call, on its evaluated arguments.
fn apply(expr: &Expr, columns: &[Column]) -> Result<Column> {
    let args = Args { len: columns.iter().map(Column::len).max().unwrap_or(1), columns, ty: expr.ty };
    match &expr.kind {
        Kind::Compare(comparison) => compare(*comparison, &args),
        Kind::Call { kernel, .. } => kernel(&args),
        Kind::Cast { lenient: true, .. } => columns[0].try_cast(expr.ty),
        _ => columns[0].cast(expr.ty),
    }
}

/// The expressions that have no argument, or choose which of their arguments to evaluate.
fn evaluate_other(expr: &Expr, frame: &Frame) -> Result<Column> {
    let result = match &expr.kind {
        Kind::Column(position) => frame.column(*position),
        Kind::Outer(position) => match &frame.outer {
            Some((bindings, rows)) => bindings.values[*position].take(rows),
            None => bail!(Unsupported, "a reference to the outer query in this place"),
        },
        Kind::Literal(value) => Column::single(expr.ty, value),
        Kind::Clock(micros) => Column::single(expr.ty, &Value::TimestampTz(*micros)),
        Kind::Cast { .. } | Kind::Compare(_) | Kind::Call { .. } => apply(expr, &[]),
        Kind::And => connect(&expr.args, frame, false),
        Kind::Or => connect(&expr.args, frame, true),
        Kind::Case => case(expr, frame),
        Kind::Coalesce => coalesce(expr, frame),
        Kind::Subquery(kind, plan) => subquery::evaluate(*kind, plan, &expr.args, frame),
        Kind::Aggregate(_) | Kind::Window(_) => bail!(Binder, "aggregate and window functions are not allowed here"),
    };
    result.map_err(|error| error.at(expr.span.clone()))
}

fn compare(comparison: Comparison, args: &Args) -> Result<Column> {
    // A column of times or ids against one value is what an incremental filter comes down to.
    if let [left, right] = args.columns
        && let (Data::Int(values), 1, true) = (&left.data, right.len(), comparison != Comparison::Same)
        && let Some(other) = right.int(0)
    {
        let answers = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|order| comparison.holds(order));
        let holds = packed(bits::compare(values.values(), other, answers), left.len());
        return Ok(Column::from_bits(holds, left.validity().cloned()));
    }
    Column::build(Type::Boolean, args.len, |row| {
        let ((left, i), (right, j)) = (args.cell(0, row), args.cell(1, row));
        Ok(match (left.is_null(i), right.is_null(j)) {
            (false, false) => Some(comparison.holds(compare_cells(left, i, right, j))),
            (first, second) => (comparison == Comparison::Same).then_some(first == second),
        })
    })
}

/// The rows of a frame that an expression has yet to decide.
struct Remaining<'a> {
    frame: &'a Frame,
    rows: Vec<u32>,
}

impl<'a> Remaining<'a> {
    fn all(frame: &'a Frame) -> Self {
        Self { frame, rows: rows::all(frame.len) }
    }

    /// One cell per remaining row.
    fn evaluate(&self, expr: &Expr) -> Result<Column> {
        if self.rows.len() == self.frame.len {
            evaluate(expr, self.frame)
        } else {
            evaluate(expr, &self.frame.take(&self.rows))
        }
    }

    /// Keeps the rows whose position among the remaining ones passes `test`, and gives the others.
    fn keep(&mut self, test: &dyn Fn(usize) -> bool) -> Self {
        let (mut kept, mut dropped) = (Vec::new(), Vec::new());
        self.rows.iter().enumerate().for_each(|(at, &row)| if test(at) { kept.push(row) } else { dropped.push(row) });
        self.rows = kept;
        Self { frame: self.frame, rows: dropped }
    }
}

/// `or` when `decisive` is true, else `and`, in three-valued logic.
fn connect(conditions: &[Expr], frame: &Frame, decisive: bool) -> Result<Column> {
    let (mut rest, mut truth) = (Remaining::all(frame), vec![Some(!decisive); frame.len]);
    for condition in conditions {
        let values = rest.evaluate(condition)?;
        for (at, &row) in rest.rows.iter().enumerate().filter(|&(at, _)| values.bool(at) != Some(!decisive)) {
            truth[row as usize] = values.bool(at);
        }
        rest.keep(&|at| values.bool(at) != Some(decisive));
    }
    Column::build(Type::Boolean, frame.len, |row| Ok(truth[row]))
}

fn case(expr: &Expr, frame: &Frame) -> Result<Column> {
    let (mut rest, mut pieces) = (Remaining::all(frame), Vec::new());
    for branch in expr.args.chunks(2) {
        let chosen = match branch {
            [condition, _] => rest.evaluate(condition).map(|met| rest.keep(&|at| met.bool(at) != Some(true)))?,
            _ => rest.keep(&|_| false),
        };
        pieces.push((chosen.evaluate(&branch[branch.len() - 1])?, chosen.rows));
    }
    assemble(expr.ty, frame.len, &pieces)
}

fn coalesce(expr: &Expr, frame: &Frame) -> Result<Column> {
    let (mut rest, mut pieces) = (Remaining::all(frame), Vec::new());
    for arg in &expr.args {
        let values = rest.evaluate(arg)?;
        pieces.push((values.clone(), rest.rows.clone()));
        rest.keep(&|at| values.is_null(at));
    }
    assemble(expr.ty, frame.len, &pieces)
}

/// One column from pieces that each cover some rows. A later piece wins.
fn assemble(ty: Type, len: usize, pieces: &[(Column, Vec<u32>)]) -> Result<Column> {
    let mut cells = vec![None; len];
    for (column, rows) in pieces {
        rows.iter().enumerate().for_each(|(at, &row)| cells[row as usize] = Some((column, at)));
    }
    Column::gather(ty, len, &mut |row| cells[row])
}
