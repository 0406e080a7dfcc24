//! Builds typed expressions from bound parts, adding the casts that DuckDB would.

use crate::coerce::{comparison_type, unify};
use crate::functions::call;
use crate::plan::{Comparison, Expr, Kind};
use crate::{Database, Result, Type};

/// A cast that the user wrote.
pub(crate) fn cast(value: Expr, ty: Type, lenient: bool) -> Expr {
    Expr::new(Kind::Cast { lenient, written: true }, vec![value], ty)
}

/// The time of the run, as a date, a timestamp or a time.
pub(crate) fn clock(database: &Database, ty: Type) -> Expr {
    Expr::leaf(Kind::Clock(database.clock()), Type::TimestampTz)
        .coerced(if ty == Type::Time { Type::Timestamp } else { ty })
        .coerced(ty)
}

pub(crate) fn compare(comparison: Comparison, left: Expr, right: Expr) -> Result<Expr> {
    let equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual | Comparison::Same);
    let ty = comparison_type(&left, &right, equality).map_err(|error| error.at(left.span.clone()))?;
    Ok(Expr::new(Kind::Compare(comparison), vec![left.coerced(ty), right.coerced(ty)], Type::Boolean))
}

/// `Kind::And` or `Kind::Or` over any number of conditions.
pub(crate) fn connect(kind: Kind, conditions: Vec<Expr>) -> Expr {
    Expr::new(kind, conditions.into_iter().map(|condition| condition.coerced(Type::Boolean)).collect(), Type::Boolean)
}

pub(crate) fn not(condition: Expr) -> Result<Expr> {
    call("not", vec![condition.coerced(Type::Boolean)])
}

pub(crate) fn negated_if(negated: bool, condition: Expr) -> Result<Expr> {
    if negated { not(condition) } else { Ok(condition) }
}

pub(crate) fn is_null(value: Expr) -> Result<Expr> {
    call("is_null()", vec![value])
}

/// `branches` are conditions with their results.
pub(crate) fn case(branches: Vec<(Expr, Expr)>, otherwise: Expr) -> Result<Expr> {
    let (conditions, mut results): (Vec<_>, Vec<_>) = branches.into_iter().unzip();
    results.push(otherwise);
    let (results, ty) = unify(results, "CASE expression")?;
    let mut conditions = conditions.into_iter().map(|condition| condition.coerced(Type::Boolean));
    let args = results.into_iter().flat_map(|result| conditions.next().into_iter().chain([result])).collect();
    Ok(Expr::new(Kind::Case, args, ty))
}
