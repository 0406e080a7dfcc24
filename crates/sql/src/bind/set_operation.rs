//! `union`, `intersect`, `except` and `values`.

use super::{Binder, Clause, Scope};
use crate::coerce::{unify, union_type};
use crate::plan::{Expr, Node, Plan};
use crate::{ErrorKind, Field, Name, Result, Value};
use sqlparser::ast::{self, SetExpr, SetOperator, SetQuantifier};
use std::rc::Rc;

impl<'a> Binder<'a> {
    pub(super) fn set_expr(&mut self, body: &'a SetExpr) -> Result<Rc<Plan>> {
        match body {
            SetExpr::Select(select) => self.select(select, None),
            SetExpr::Query(query) => self.query(query),
            SetExpr::Values(values) => self.values(values, None),
            SetExpr::SetOperation { .. } => self.set_operations(body),
            SetExpr::Table(_) => Err(self.unsupported("`table name` as a query")),
            SetExpr::Insert(_) | SetExpr::Update(_) | SetExpr::Delete(_) | SetExpr::Merge(_) => {
                Err(self.error(ErrorKind::Parser, "expected a query, found a statement that writes"))
            }
        }
    }

    /// A chain leans left. It is walked in a loop, and a run of like unions becomes one operator.
    fn set_operations(&mut self, mut first: &'a SetExpr) -> Result<Rc<Plan>> {
        let mut steps = Vec::new();
        while let SetExpr::SetOperation { left, op, set_quantifier, right } = first {
            steps.push((op, set_quantifier, right));
            first = left;
        }
        steps.reverse();
        let mut plan = self.set_expr(first)?;
        for run in steps.chunk_by(|a, b| *a.0 == SetOperator::Union && (a.0, a.1) == (b.0, b.1)) {
            let (operator, quantifier, _) = run[0];
            let all = matches!(quantifier, SetQuantifier::All | SetQuantifier::AllByName);
            let by_name =
                matches!(quantifier, SetQuantifier::ByName | SetQuantifier::AllByName | SetQuantifier::DistinctByName);
            let mut inputs = vec![plan];
            for (_, _, right) in run {
                inputs.push(self.set_expr(right)?);
                if !by_name && inputs[inputs.len() - 1].fields.len() != inputs[0].fields.len() {
                    return Err(self.error(
                        ErrorKind::Binder,
                        "Set operations can only apply to expressions with the same number of result columns",
                    ));
                }
            }
            let (inputs, fields) = aligned(&inputs, by_name)?;
            let node = match operator {
                SetOperator::Union => Node::UnionAll(inputs),
                other => Node::Compare {
                    left: inputs[0].clone(),
                    right: inputs[1].clone(),
                    keep_matched: *other == SetOperator::Intersect,
                    all,
                },
            };
            plan = Plan::new(node, fields)?;
            if !all {
                let keys = plan.columns();
                plan = plan.then(|input| Node::Distinct { input, keys })?;
            }
        }
        Ok(plan)
    }

    /// The values of an `insert` go straight to the types of its `target` columns.
    pub(super) fn values(&mut self, values: &'a ast::Values, target: Option<(&Name, &[Field])>) -> Result<Rc<Plan>> {
        let mut rows = Vec::<Vec<Expr>>::new();
        for row in &values.rows {
            let cell = |binder: &mut Self, (at, written)| match target
                .and_then(|(table, fields)| Some((table, fields.get(at)?)))
            {
                Some((table, field)) => binder.assigned(written, table, field),
                None => binder.expr(written),
            };
            rows.push(self.within(Scope::default(), Clause::Plain("VALUES"), &mut |binder| {
                row.content.iter().enumerate().map(|item: (usize, _)| cell(binder, item)).collect()
            })?);
            if row.content.len() != rows[0].len() || row.content.is_empty() {
                return Err(self.error(ErrorKind::Parser, "VALUES lists must all be the same length"));
            }
        }
        let field = |at: usize| match target.and_then(|(_, fields)| fields.get(at)) {
            Some(field) => Ok(field.clone()),
            None => {
                Ok(Field::new(format!("col{at}"), unify(rows.iter().map(|row| row[at].clone()).collect(), "VALUES")?.1))
            }
        };
        let fields = (0..rows.first().map_or(0, Vec::len)).map(field).collect::<Result<Vec<_>>>()?;
        let one_row = Plan::new(Node::OneRow, Vec::new())?;
        let inputs = rows.into_iter().map(|row| shaped(one_row.clone(), row, &fields)).collect::<Result<_>>()?;
        Plan::new(Node::UnionAll(inputs), fields)
    }
}

pub(super) fn shaped(input: Rc<Plan>, exprs: Vec<Expr>, fields: &[Field]) -> Result<Rc<Plan>> {
    input.project(fields.iter().zip(exprs).map(|(field, expr)| (field.name.clone(), expr.coerced(field.ty))).collect())
}

/// The inputs with the same columns and types, matched by position or by name.
fn aligned(inputs: &[Rc<Plan>], by_name: bool) -> Result<(Vec<Rc<Plan>>, Vec<Field>)> {
    let counterpart = |fields: &[Field], at: usize, name: &str| {
        if by_name {
            fields.iter().position(|field| field.name.eq_ignore_ascii_case(name))
        } else {
            (at < fields.len()).then_some(at)
        }
    };
    let mut fields = Vec::<Field>::new();
    for (at, field) in inputs.iter().flat_map(|input| input.fields.iter().enumerate()) {
        match counterpart(&fields, at, &field.name) {
            Some(known) => fields[known].ty = union_type(fields[known].ty, field.ty),
            None => fields.push(field.clone()),
        }
    }
    let align = |input: &Rc<Plan>| {
        let null = || Expr::literal(Value::Null);
        let column = |(at, field): (usize, &Field)| {
            counterpart(&input.fields, at, &field.name).map_or_else(null, |at| input.column(at))
        };
        shaped(input.clone(), fields.iter().enumerate().map(column).collect(), &fields)
    };
    Ok((inputs.iter().map(align).collect::<Result<_>>()?, fields))
}
