//! Comparisons with several values at once: between rows such as `(a, b)`, and with `any` or `all` of a subquery.

use super::scope::copy_of;
use super::{Binder, build};
use crate::plan::{Comparison, Expr, Kind, Node, Plan, Subquery};
use crate::{ErrorKind, Field, Result, Type, Value, functions};
use sqlparser::ast;

impl<'a> Binder<'a> {
    /// Whether a row equals one of the others. In DuckDB a null inside a row equals a null.
    pub(super) fn row_among(&mut self, row: &'a [ast::Expr], others: &'a [ast::Expr]) -> Result<Expr> {
        let comparison = if self.dialect.rows_are_values() { Comparison::Same } else { Comparison::Equal };
        let (row, mut tests) = (self.exprs(row)?, Vec::new());
        for other in others {
            let pairs = row
                .iter()
                .zip(self.row_of(row.len(), other)?)
                .map(|(ours, theirs)| build::compare(comparison, copy_of(ours)?, theirs));
            tests.push(build::connect(Kind::And, pairs.collect::<Result<_>>()?));
        }
        Ok(build::connect(Kind::Or, tests))
    }

    /// `(a, b) > (c, d)` and its kin, as in DuckDB: the first pair that differs decides, and a null is greatest.
    pub(super) fn row_order(&mut self, row: &'a [ast::Expr], order: Comparison, other: &'a ast::Expr) -> Result<Expr> {
        let mut branches = Vec::new();
        for (ours, theirs) in self.exprs(row)?.into_iter().zip(self.row_of(row.len(), other)?) {
            let is_less = matches!(order, Comparison::Less | Comparison::LessOrEqual);
            let (low, high) = if is_less { (ours, theirs) } else { (theirs, ours) };
            let differ = build::not(build::compare(Comparison::Same, copy_of(&low)?, copy_of(&high)?)?)?;
            let below = build::compare(Comparison::Less, low, copy_of(&high)?)?;
            branches.push((differ, crate::functions::coalesce(vec![below, build::is_null(high)?])?));
        }
        let or_equal = matches!(order, Comparison::LessOrEqual | Comparison::GreaterOrEqual);
        build::case(branches, Expr::literal(Value::Boolean(or_equal)))
    }

    fn row_of(&mut self, len: usize, written: &'a ast::Expr) -> Result<Vec<Expr>> {
        let ast::Expr::Tuple(items) = written else { return Err(self.unsupported(super::list::NO_LISTS)) };
        if items.len() != len {
            return Err(self.error(ErrorKind::Binder, "Cannot compare rows of different lengths"));
        }
        self.exprs(items)
    }

    /// `(a, b) in (select (a, b) …)`, whose `row` is unpacked into columns.
    pub(super) fn among_rows(
        &mut self,
        tested: Vec<Expr>,
        query: &'a ast::Query,
        row: &'a ast::SelectItem,
    ) -> Result<Expr> {
        let around = self.unpacked_row.replace(row);
        let subquery = self.subquery(query, Some(tested.len()));
        self.unpacked_row = around;
        let ((plan, mut outer), mut conditions) = (subquery?, Vec::new());
        for (value, column) in tested.into_iter().zip(plan.columns()) {
            conditions.push(build::compare(Comparison::Same, Expr::leaf(Kind::Outer(outer.len()), value.ty), column)?);
            outer.push(value);
        }
        Ok(Expr::new(Kind::Subquery(Subquery::Exists, plan.filter(conditions)?), outer, Type::Boolean))
    }

    /// `value < any (query)`, which only the least and the greatest of the query's values can decide.
    pub(super) fn any(&mut self, value: &'a ast::Expr, comparison: Comparison, query: &'a ast::Query) -> Result<Expr> {
        let (value, (plan, outer)) = (self.expr(value)?, self.subquery(query, Some(1))?);
        let summary = |name: &str, arg: Expr| {
            let call = functions::aggregate(name, vec![arg])?;
            let (ty, node) = (call.ty, Node::Aggregate { input: plan.clone(), keys: Vec::new(), calls: vec![call] });
            Ok(Expr::new(
                Kind::Subquery(Subquery::Scalar, Plan::new(node, vec![Field::new(name, ty)])?.shared()?),
                outer.clone(),
                ty,
            ))
        };
        let against = |name| build::compare(comparison, copy_of(&value)?, summary(name, plan.column(0))?);
        let undecided = build::connect(
            Kind::And,
            vec![summary("bool_or", build::is_null(plan.column(0))?)?, Expr::literal(Value::Null)],
        );
        let exists = Expr::new(Kind::Subquery(Subquery::Exists, plan.clone()), outer.clone(), Type::Boolean);
        Ok(build::connect(
            Kind::And,
            vec![exists, build::connect(Kind::Or, vec![against("min")?, against("max")?, undecided])],
        ))
    }
}
