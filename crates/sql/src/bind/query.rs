//! A whole query: its CTEs, its body, its order and its limit.

use super::{Binder, Clause, Scope};
use crate::data::order::Direction;
use crate::exec::evaluate_constant;
use crate::plan::{Expr, Node, Plan, SortKey};
use crate::{ErrorKind, Result, Type, Value};
use sqlparser::ast;
use std::rc::Rc;

pub(super) struct Cte {
    pub name: String,
    /// As in DuckDB, a mistake in a CTE counts only if something reads it.
    pub plan: Result<Rc<Plan>>,
    /// How many subqueries were open where it was defined.
    pub captures: usize,
}

impl<'a> Binder<'a> {
    pub fn query(&mut self, query: &'a ast::Query) -> Result<Rc<Plan>> {
        let ast::Query {
            with,
            body,
            order_by,
            limit_clause,
            fetch,
            locks,
            for_clause,
            settings,
            format_clause,
            pipe_operators,
        } = query;
        let foreign = !locks.is_empty() || for_clause.is_some() || settings.is_some() || format_clause.is_some();
        self.refuse(&[
            (foreign, "a `for`, `settings` or `format` clause"),
            (!pipe_operators.is_empty(), "pipe syntax"),
        ])?;
        let ctes_before = self.ctes.len();
        let plan = self.with(with.as_ref()).and_then(|()| match body.as_ref() {
            ast::SetExpr::Select(select) => self.select(select, order_by.as_ref()),
            other => self.set_expr(other).and_then(|plan| self.sort_output(plan, order_by.as_ref())),
        });
        self.ctes.truncate(ctes_before);
        self.limit(plan?, limit_clause.as_ref(), fetch.as_ref())
    }

    pub(super) fn with(&mut self, with: Option<&'a ast::With>) -> Result<()> {
        let Some(ast::With { with_token: _, recursive, cte_tables }) = with else { return Ok(()) };
        let first = self.ctes.len();
        for ast::Cte { alias, query, from, materialized: _, closing_paren_token: _ } in cte_tables {
            let (name, captures) = (alias.name.value.clone(), self.captures.len());
            self.place(alias.name.span);
            self.refuse(&[(from.is_some(), "`from` after a CTE")])?;
            if self.ctes[first..].iter().any(|cte| cte.name.eq_ignore_ascii_case(&name)) {
                return Err(self.error(ErrorKind::Parser, &format!("Duplicate CTE name \"{name}\"")));
            }
            let before = self.ctes.len();
            self.refuse(&[(*recursive && self.recursing, "`with recursive` inside another")])?;
            let around = self.recursing;
            self.recursing |= *recursive;
            let plan = match if *recursive { self.recursion(alias, query) } else { Ok(None) } {
                Ok(None) => self.query(query).and_then(|plan| self.rename_columns(plan, alias)),
                Ok(Some(plan)) => Ok(plan),
                Err(error) => Err(error),
            };
            let plan = plan.and_then(Plan::shared);
            self.recursing = around;
            self.ctes.truncate(before);
            if let Err(error) = &plan
                && error.kind() == ErrorKind::Parser
            {
                return Err(error.clone());
            }
            self.ctes.push(Cte { name, plan, captures });
        }
        Ok(())
    }

    pub(super) fn cte(&self, name: &str) -> Option<Result<Rc<Plan>>> {
        let cte = self.ctes.iter().rev().find(|cte| cte.name.eq_ignore_ascii_case(name))?;
        Some(match &cte.plan {
            Ok(plan) if plan.correlated && cte.captures != self.captures.len() => {
                Err(self.unsupported("a correlated CTE read from a deeper subquery"))
            }
            plan => plan.clone(),
        })
    }

    /// Applies the column list of `name (a, b)`.
    pub(super) fn rename_columns(&self, plan: Rc<Plan>, alias: &ast::TableAlias) -> Result<Rc<Plan>> {
        let ast::TableAlias { explicit: _, name: _, columns, at } = alias;
        self.refuse(&[(
            at.is_some() || columns.iter().any(|column| column.data_type.is_some()),
            "this form of table alias",
        )])?;
        if columns.is_empty() {
            return Ok(plan);
        }
        let names = columns
            .iter()
            .map(|column| &column.name.value)
            .chain(plan.fields.iter().skip(columns.len()).map(|field| &field.name));
        let renamed = names.cloned().zip(plan.columns()).collect();
        plan.project(renamed)
    }

    /// `order by` after a set operation, a `values` list or parentheses.
    fn sort_output(&mut self, plan: Rc<Plan>, order_by: Option<&'a ast::OrderBy>) -> Result<Rc<Plan>> {
        if order_by.is_none() {
            return Ok(plan);
        }
        let outputs: Vec<_> = plan.fields.iter().map(|field| field.name.clone()).zip(plan.columns()).collect();
        let keys = self.within(Scope::of(None, &plan.fields), Clause::Plain("ORDER BY"), &mut |binder| {
            binder.order_by(order_by, &outputs)
        })?;
        plan.then(|input| Node::Sort { input, keys })
    }

    pub(super) fn order_by(
        &mut self,
        order_by: Option<&'a ast::OrderBy>,
        outputs: &[(String, Expr)],
    ) -> Result<Vec<SortKey>> {
        let Some(ast::OrderBy { kind, interpolate }) = order_by else { return Ok(Vec::new()) };
        self.refuse(&[(interpolate.is_some(), "`interpolate`")])?;
        match kind {
            ast::OrderByKind::All(options) => {
                let direction = self.direction(options)?;
                Ok(outputs.iter().map(|(_, expr)| SortKey { expr: expr.clone(), direction }).collect())
            }
            ast::OrderByKind::Expressions(keys) => {
                self.sort_keys(keys, &mut |binder, key| binder.output_or_expr(key, outputs))
            }
        }
    }

    pub(super) fn sort_keys(
        &mut self,
        keys: &'a [ast::OrderByExpr],
        bind: &mut dyn FnMut(&mut Self, &'a ast::Expr) -> Result<Expr>,
    ) -> Result<Vec<SortKey>> {
        let key = |ast::OrderByExpr { expr, options, with_fill }: &'a _| {
            self.refuse(&[(with_fill.is_some(), "`with fill`")])?;
            Ok(SortKey { expr: bind(self, expr)?, direction: self.direction(options)? })
        };
        keys.iter().map(key).collect()
    }

    fn direction(&self, ast::OrderByOptions { sort, nulls_first }: &ast::OrderByOptions) -> Result<Direction> {
        self.refuse(&[(matches!(sort, Some(ast::OrderBySort::Using(_))), "`order by … using`")])?;
        let descending = matches!(sort, Some(ast::OrderBySort::Desc));
        let nulls_first = nulls_first.unwrap_or(self.dialect.nulls_first()[usize::from(descending)]);
        Ok(Direction { descending, nulls_first })
    }

    /// In `order by` and `distinct on`, a bare name or a number means an output column.
    pub(super) fn output_or_expr(&mut self, key: &'a ast::Expr, outputs: &[(String, Expr)]) -> Result<Expr> {
        if let ast::Expr::Identifier(ident) = key
            && let Some((_, output)) = outputs.iter().rev().find(|(name, _)| name.eq_ignore_ascii_case(&ident.value))
        {
            return Ok(output.clone());
        }
        let bound = self.expr(key)?;
        if is_literal(key)
            && !bound.ty.is_integer()
            && bound.ty != Type::Boolean
            && self.dialect.refuses_constant_order()
        {
            return Err(self
                .error(ErrorKind::Binder, "ORDER BY non-integer literal has no effect.")
                .help("a name goes in double quotes"));
        }
        self.by_ordinal(key, bound, outputs)
    }

    /// The output column that `key` counts to, if it is a number; else `bound`, its value.
    pub(super) fn by_ordinal(&self, key: &ast::Expr, bound: Expr, outputs: &[(String, Expr)]) -> Result<Expr> {
        let (true, Some(Value::Integer(ordinal))) = (is_literal(key), bound.as_literal()) else {
            return Ok(bound);
        };
        let output = usize::try_from(ordinal - 1).ok().and_then(|at| outputs.get(at));
        let out_of_range =
            || self.error(ErrorKind::Binder, &format!("term out of range - should be between 1 and {}", outputs.len()));
        Ok(output.ok_or_else(out_of_range)?.1.clone().at(bound.span))
    }

    fn limit(
        &mut self,
        plan: Rc<Plan>,
        clause: Option<&'a ast::LimitClause>,
        fetch: Option<&'a ast::Fetch>,
    ) -> Result<Rc<Plan>> {
        let (mut count, offset) = match clause {
            None if fetch.is_none() => return Ok(plan),
            None => (None, None),
            Some(ast::LimitClause::LimitOffset { limit, offset, limit_by }) if limit_by.is_empty() => (
                self.count(limit.as_ref(), "LIMIT")?,
                self.count(offset.as_ref().map(|offset| &offset.value), "OFFSET")?,
            ),
            Some(_) => return Err(self.unsupported("this form of `limit`")),
        };
        if let Some(ast::Fetch { with_ties, percent, quantity }) = fetch {
            self.refuse(&[(*with_ties || *percent, "this form of `fetch`")])?;
            count = self.count(quantity.as_ref(), "FETCH")?.or(Some(1));
        }
        plan.then(|input| Node::Limit { input, offset: offset.unwrap_or(0), count: count.unwrap_or(usize::MAX) })
    }

    /// A constant that counts rows; `None` for null.
    pub(super) fn count(&mut self, expr: Option<&'a ast::Expr>, clause: &'static str) -> Result<Option<usize>> {
        let Some(expr) = expr else { return Ok(None) };
        let scope = self.levels.last().map(|level| level.scope.clone()).unwrap_or_default();
        let bound = self.within(scope, Clause::Plain(clause), &mut |binder| binder.expr(expr))?;
        self.refuse(&[(!bound.is_constant(), &format!("a {clause} that differs from row to row"))])?;
        match evaluate_constant(&bound.coerced(Type::BigInt))? {
            Value::Integer(count) if count < 0 => {
                Err(self.error(ErrorKind::Binder, &format!("{clause} cannot be negative")))
            }
            Value::Integer(count) => Ok(Some(usize::try_from(count).unwrap_or(usize::MAX))),
            _ => Ok(None),
        }
    }
}

fn is_literal(written: &ast::Expr) -> bool {
    match written {
        ast::Expr::UnaryOp { op: ast::UnaryOperator::Minus, expr } => is_literal(expr),
        other => matches!(other, ast::Expr::Value(_)),
    }
}
