//! Rows that a query makes for itself: `generate_series`, `range` and recursive CTEs. They are computed while binding.

use super::query::Cte;
use super::{Binder, Clause, Scope};
use crate::exec::{evaluate_constant, run_to_table};
use crate::functions::described;
use crate::plan::{Expr, Node, Plan};
use crate::{Column, Groups, KeyIndex, NO_ROW, Name, Result, Table, Type, Value, bail};
use sqlparser::ast::{self, SetExpr, SetQuantifier};
use std::rc::Rc;

const MAX_SERIES: usize = 5_000_000;

/// Each round of a recursive CTE is bound afresh, and with `union` compared with all the rows before it.
const MAX_ROUNDS: usize = 20_000;
const MAX_ROWS_VISITED: usize = 20_000_000;

fn scan(table: Table) -> Result<Rc<Plan>> {
    let fields = table.fields().to_vec();
    Plan::new(Node::Scan { table, name: Name::in_main(""), traced: false }, fields)
}

impl<'a> Binder<'a> {
    /// `generate_series` includes its end, and `range` does not.
    pub(super) fn series(&mut self, name: &str, written: &'a [ast::FunctionArg]) -> Result<Rc<Plan>> {
        let mut args = Vec::new();
        for arg in written {
            let ast::FunctionArg::Unnamed(ast::FunctionArgExpr::Expr(arg)) = arg else {
                return Err(self.unsupported("a named argument"));
            };
            args.push(self.within(Scope::default(), Clause::Plain("FROM"), &mut |binder| binder.expr(arg))?);
        }
        self.refuse(&[(!args.iter().all(Expr::is_constant), "a series that differs from row to row")])?;
        let is_time = |arg: &Expr| arg.ty.is_temporal() || arg.ty == Type::Null;
        let (ty, step_type) = match args.as_slice() {
            [start, end, Expr { ty: Type::Interval, .. }] if is_time(start) && is_time(end) => (
                if [start.ty, end.ty].contains(&Type::TimestampTz) { Type::TimestampTz } else { Type::Timestamp },
                Type::Interval,
            ),
            [_] | [_, _] | [_, _, _]
                if args
                    .iter()
                    .all(|arg| arg.ty.integer_bits().is_some_and(|bits| bits <= 64) || arg.ty == Type::Null) =>
            {
                (Type::BigInt, Type::BigInt)
            }
            _ => bail!(Binder, "No function matches the given name and argument types '{}'", described(name, &args)),
        };
        if args.len() == 1 {
            args.insert(0, Expr::literal(Value::Integer(0)));
        }
        args.resize(3, Expr::literal(Value::Integer(1)));
        let value = |at: usize, ty| Column::single(ty, &evaluate_constant(&args[at].clone().coerced(ty))?);
        let values = match (value(0, ty)?.int(0), value(1, ty)?.int(0), value(2, step_type)?) {
            (Some(start), Some(end), step) if !step.is_null(0) => steps(start, end, &step, name != "range")?,
            _ => Vec::new(),
        };
        scan(Table::new(vec![(name.to_owned(), Column::build(ty, values.len(), |row| Ok(Some(values[row])))?)]))
    }

    /// The rows of a CTE under `with recursive`; `None` when it does not read itself.
    pub(super) fn recursion(&mut self, alias: &'a ast::TableAlias, query: &'a ast::Query) -> Result<Option<Rc<Plan>>> {
        let SetExpr::SetOperation { left, op: ast::SetOperator::Union, set_quantifier, right } = query.body.as_ref()
        else {
            return Ok(None);
        };
        let before = self.ctes.len();
        self.with(query.with.as_ref())?;
        let start = self.set_expr(left).and_then(|plan| self.rename_columns(plan, alias))?;
        let step = |binder: &mut Self, rows: &Rc<Plan>| {
            binder.ctes.push(Cte {
                name: alias.name.value.clone(),
                plan: Ok(rows.clone()),
                captures: binder.captures.len(),
            });
            let plan = binder.set_expr(right);
            binder.ctes.pop();
            plan
        };
        let first_step = step(self, &start)?;
        if Rc::strong_count(&start) == 1 {
            self.ctes.truncate(before);
            return Ok(None);
        }
        let plain = matches!(set_quantifier, SetQuantifier::None | SetQuantifier::Distinct | SetQuantifier::All)
            && query.order_by.is_none()
            && query.limit_clause.is_none();
        self.refuse(&[(!plain || first_step.correlated, "this form of recursive CTE")])?;
        if first_step.fields.len() != start.fields.len() {
            bail!(Binder, "Set operations can only apply to expressions with the same number of result columns");
        }
        let (mut fresh, mut rounds, mut visited) = (run_to_table(&start)?, Vec::<Table>::new(), 0);
        let mut all = Table::empty(&start.fields);
        while !fresh.is_empty() {
            if *set_quantifier != SetQuantifier::All {
                fresh = unseen(&fresh, &all)?;
                (all, visited) = (all.append(&fresh)?, visited + all.len());
            }
            visited += fresh.len();
            self.refuse(&[(
                rounds.len() >= MAX_ROUNDS || visited > MAX_ROWS_VISITED,
                "a recursive CTE that runs this long; does it end?",
            )])?;
            rounds.push(fresh.clone());
            let plan = step(self, &scan(fresh)?)?;
            fresh = run_to_table(&*super::set_operation::shaped(plan.clone(), plan.columns(), &start.fields)?)?;
        }
        self.ctes.truncate(before);
        let rounds = rounds.into_iter().chain([Table::empty(&start.fields)]).map(scan).collect::<Result<_>>()?;
        Plan::new(Node::UnionAll(rounds), start.fields.clone()).map(Some)
    }
}

fn steps(start: i64, end: i64, step: &Column, inclusive: bool) -> Result<Vec<i64>> {
    let parts = step
        .interval(0)
        .map_or([step.int(0).unwrap_or(0), 0, 0], |step| [step.months.into(), step.days.into(), step.micros]);
    let ascending = parts.iter().any(|&part| part > 0);
    if ascending == parts.iter().any(|&part| part < 0) {
        bail!(Binder, "the step of a series cannot be 0, or mix signs");
    }
    let (mut values, mut next) = (Vec::new(), Some(start));
    while let Some(value) = next.filter(|&value| if value == end { inclusive } else { (value < end) == ascending }) {
        if values.len() == MAX_SERIES {
            bail!(Unsupported, "a series of more than {} million values", MAX_SERIES / 1_000_000);
        }
        values.push(value);
        next = step.interval(0).map_or(value.checked_add(parts[0]), |step| step.after(value).ok());
    }
    Ok(values)
}

/// The distinct rows of `fresh` that are not in `seen`.
fn unseen(fresh: &Table, seen: &Table) -> Result<Table> {
    let columns = fresh.columns()?;
    let known = KeyIndex::new(&seen.columns()?, seen.len()).find(&columns, fresh.len());
    let mut rows = Groups::new(&columns, fresh.len()).first_rows;
    rows.retain(|&row| known[row as usize] == NO_ROW);
    fresh.take(&rows)
}
