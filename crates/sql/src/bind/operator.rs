//! Operators and predicates.

use super::scope::copy_of;
use super::{Binder, build};
use crate::coerce::{comparison_type, finest_type, mismatch};
use crate::functions::call;
use crate::plan::{Comparison, Expr, Kind, Subquery};
use crate::{ErrorKind, Result, Type, Value};
use sqlparser::ast::{self, BinaryOperator as Op, Expr as Written, UnaryOperator};

/// The items of `(a, b)`, or the one value.
pub(super) fn row_items(written: &Written) -> &[Written] {
    if let Written::Tuple(items) = written { items } else { std::slice::from_ref(written) }
}

fn comparison(op: &Op) -> Option<Comparison> {
    Some(match op {
        Op::Eq => Comparison::Equal,
        Op::NotEq => Comparison::NotEqual,
        Op::Lt => Comparison::Less,
        Op::LtEq => Comparison::LessOrEqual,
        Op::Gt => Comparison::Greater,
        Op::GtEq => Comparison::GreaterOrEqual,
        _ => return None,
    })
}

impl<'a> Binder<'a> {
    /// `a + b + c` leans left. It is walked in a loop, to spare the stack.
    pub(super) fn chain(&mut self, mut first: &'a Written) -> Result<Expr> {
        let mut steps = Vec::new();
        while let Written::BinaryOp { left, op, right } = first {
            steps.push((op, right.as_ref()));
            first = left;
        }
        if steps.windows(2).any(|pair| pair.iter().all(|(op, _)| comparison(op).is_some())) {
            return Err(ErrorKind::Parser
                .error("syntax error: comparisons do not chain")
                .help("add parentheses, or use `and`"));
        }
        let first = match (first, steps.last()) {
            (Written::Tuple(row), Some(&(op @ (Op::Eq | Op::NotEq), other))) => {
                steps.pop();
                build::negated_if(*op == Op::NotEq, self.row_among(row, std::slice::from_ref(other))?)?
            }
            (Written::Tuple(row), Some(&(op @ (Op::Lt | Op::LtEq | Op::Gt | Op::GtEq), other)))
                if self.dialect.rows_are_values()
                    && let Some(order) = comparison(op) =>
            {
                steps.pop();
                self.row_order(row, order, other)?
            }
            _ => self.expr(first)?,
        };
        steps.into_iter().rev().try_fold(first, |left, (op, right)| {
            let right = self.expr(right)?;
            let span = left.span.start..right.span.end;
            self.binary(op, left, right).map_err(|error| error.at(span))
        })
    }

    pub(super) fn unary(&mut self, op: &UnaryOperator, operand: &'a Written) -> Result<Expr> {
        let operand = self.expr(operand)?;
        match (op, operand.as_literal()) {
            // A negative number is still a literal, and so still adapts to the type beside it.
            (UnaryOperator::Minus, Some(Value::Integer(n))) => {
                let negative = Expr::literal(Value::Integer(-n)).at(operand.span.clone());
                Ok(if negative.ty == Type::Integer { Expr { ty: operand.ty, ..negative } } else { negative })
            }
            (UnaryOperator::Minus, _) => call("-", vec![operand]),
            (UnaryOperator::Plus, _) => call("+", vec![operand]),
            (UnaryOperator::Not, _) => build::not(operand),
            (UnaryOperator::BitwiseNot, _) => call("~", vec![operand]),
            _ => Err(self.unsupported(&format!("the operator `{op}`"))),
        }
    }

    /// `None` when the expression is not a predicate.
    pub(super) fn predicate(&mut self, written: &'a Written) -> Result<Option<Expr>> {
        let (negated, test) = match written {
            Written::IsNull(value) | Written::IsUnknown(value) => (false, build::is_null(self.expr(value)?)?),
            Written::IsNotNull(value) | Written::IsNotUnknown(value) => (true, build::is_null(self.expr(value)?)?),
            Written::IsTrue(value) => (false, self.is_truth(value, true)?),
            Written::IsNotTrue(value) => (true, self.is_truth(value, true)?),
            Written::IsFalse(value) => (false, self.is_truth(value, false)?),
            Written::IsNotFalse(value) => (true, self.is_truth(value, false)?),
            Written::IsDistinctFrom(left, right) => {
                (true, build::compare(Comparison::Same, self.expr(left)?, self.expr(right)?)?)
            }
            Written::IsNotDistinctFrom(left, right) => {
                (false, build::compare(Comparison::Same, self.expr(left)?, self.expr(right)?)?)
            }
            Written::Between { expr, negated, low, high } => (*negated, self.between(expr, low, high)?),
            Written::In { expr, target: ast::InTarget::Subquery(query), negated, global: false } => {
                (*negated, self.in_subquery(expr, query)?)
            }
            Written::In { expr, target: ast::InTarget::List(items), negated, global: false }
                if let Written::Tuple(row) = expr.as_ref() =>
            {
                (*negated, self.row_among(row, items)?)
            }
            Written::In { expr, target: ast::InTarget::List(items), negated, global: false } => {
                (*negated, call("in()", self.exprs([expr.as_ref()].into_iter().chain(items))?)?)
            }
            Written::AnyOp { left, compare_op: Op::Eq, right, is_some: _ }
                if let Written::Subquery(query) = right.as_ref() =>
            {
                (false, self.in_subquery(left, query)?)
            }
            Written::AllOp { left, compare_op: Op::NotEq, right } if let Written::Subquery(query) = right.as_ref() => {
                (true, self.in_subquery(left, query)?)
            }
            Written::AnyOp { left, compare_op, right, is_some: _ } | Written::AllOp { left, compare_op, right }
                if let (Some(comparison), Written::Subquery(query)) = (comparison(compare_op), right.as_ref()) =>
            {
                let all = matches!(written, Written::AllOp { .. });
                (all, self.any(left, if all { comparison.opposite() } else { comparison }, query)?)
            }
            Written::Like { negated, any: false, expr, pattern, escape_char } => {
                (*negated, self.lowered("like_escape", &[Some(expr), Some(pattern), escape_char.as_deref()])?)
            }
            Written::ILike { negated, any: false, expr, pattern, escape_char } => {
                (*negated, self.lowered("ilike_escape", &[Some(expr), Some(pattern), escape_char.as_deref()])?)
            }
            Written::Like { negated: false, any: true, expr, pattern, escape_char }
            | Written::ILike { negated: false, any: true, expr, pattern, escape_char }
                if self.dialect.has_like_any() =>
            {
                let name = if matches!(written, Written::Like { .. }) { "like_escape" } else { "ilike_escape" };
                let (text, escape) = (self.expr(expr)?, self.exprs(escape_char.as_deref())?);
                let patterns = self.exprs(row_items(pattern))?;
                let test = |pattern| self.call(name, [vec![copy_of(&text)?, pattern], escape.clone()].concat());
                (false, build::connect(Kind::Or, patterns.into_iter().map(test).collect::<Result<_>>()?))
            }
            Written::SimilarTo { negated, expr, pattern, escape_char: None } => {
                (*negated, self.lowered("regexp_full_match", &[Some(expr), Some(pattern)])?)
            }
            _ => return Ok(None),
        };
        build::negated_if(negated, test).map(Some)
    }

    fn is_truth(&mut self, value: &'a Written, truth: bool) -> Result<Expr> {
        build::compare(Comparison::Same, self.expr(value)?.coerced(Type::Boolean), Expr::literal(Value::Boolean(truth)))
    }

    fn between(&mut self, value: &'a Written, low: &'a Written, high: &'a Written) -> Result<Expr> {
        let bound = self.exprs([value, low, high])?;
        let ty = finest_type(&Vec::from_iter(&bound)).map_err(|types| mismatch(types, "BETWEEN clause"))?;
        let bound: Vec<_> = bound.into_iter().map(|expr| expr.coerced(ty)).collect();
        let from = build::compare(Comparison::GreaterOrEqual, copy_of(&bound[0])?, bound[1].clone())?;
        Ok(build::connect(
            Kind::And,
            vec![from, build::compare(Comparison::LessOrEqual, bound[0].clone(), bound[2].clone())?],
        ))
    }

    fn in_subquery(&mut self, tested: &'a Written, query: &'a ast::Query) -> Result<Expr> {
        let tested = self.exprs(row_items(tested))?;
        if let ast::SetExpr::Select(select) = query.body.as_ref()
            && let [ast::SelectItem::UnnamedExpr(Written::Tuple(_))] = select.projection.as_slice()
        {
            return self.among_rows(tested, query, &select.projection[0]);
        }
        let (plan, mut args) = self.subquery(query, Some(tested.len()))?;
        let mut columns = Vec::new();
        for (value, column) in tested.into_iter().zip(plan.columns()) {
            let ty = comparison_type(&value, &column, false).map_err(|error| error.at(value.span.clone()))?;
            columns.push((String::new(), column.coerced(ty)));
            args.push(value.coerced(ty));
        }
        Ok(Expr::new(Kind::Subquery(Subquery::In, plan.project(columns)?), args, Type::Boolean))
    }

    fn binary(&self, op: &Op, left: Expr, right: Expr) -> Result<Expr> {
        let (name, negated) = match op {
            _ if let Some(comparison) = comparison(op) => {
                return build::compare(comparison, left, right).map_err(|error| {
                    if !self.dialect.casts_to_compare() {
                        return error;
                    }
                    ErrorKind::Unsupported.error(format!("Snowflake's implicit cast here. {}", error.message()))
                });
            }
            Op::And | Op::Or => {
                let kind = if *op == Op::And { Kind::And } else { Kind::Or };
                let continues = std::mem::discriminant(&left.kind) == std::mem::discriminant(&kind);
                let mut conditions = if continues { left.args } else { vec![left] };
                conditions.push(right);
                return Ok(build::connect(kind, conditions));
            }
            Op::Plus => ("+", false),
            Op::Minus => ("-", false),
            Op::Multiply => ("*", false),
            Op::Divide => ("/", false),
            Op::DuckIntegerDivide => ("//", false),
            Op::Modulo => ("%", false),
            Op::StringConcat => ("||", false),
            Op::BitwiseXor | Op::PGExp => ("^", false),
            Op::BitwiseAnd => ("&", false),
            Op::BitwiseOr => ("|", false),
            Op::PGBitwiseShiftLeft => ("<<", false),
            Op::PGBitwiseShiftRight => (">>", false),
            Op::PGStartsWith => ("starts_with", false),
            Op::PGRegexMatch | Op::PGRegexNotMatch => ("regexp_full_match", *op == Op::PGRegexNotMatch),
            Op::PGLikeMatch | Op::PGNotLikeMatch => ("like_escape", *op == Op::PGNotLikeMatch),
            Op::PGILikeMatch | Op::PGNotILikeMatch => ("ilike_escape", *op == Op::PGNotILikeMatch),
            _ => return Err(ErrorKind::Unsupported.error(format!("the operator `{op}`"))),
        };
        build::negated_if(negated, self.call(name, vec![left, right])?)
    }
}
