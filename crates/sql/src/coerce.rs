//! DuckDB's rules for the casts that nobody writes.

use crate::data::types::MAX_PRECISION;
use crate::plan::Expr;
use crate::{Error, ErrorKind, Result, Type, Value, bail};

/// A string literal has no type of its own until its context gives it one.
pub(crate) fn is_text_literal(expr: &Expr) -> bool {
    matches!(expr.as_literal(), Some(Value::Text(_)))
}

/// Whether the expression is an integer literal that the integer type `ty` holds.
fn literal_fits(expr: &Expr, ty: Type) -> bool {
    matches!(expr.as_literal(), Some(Value::Integer(n)) if ty.is_integer() && ty.holds(*n))
}

/// Whether a value of one type may stand, with no cast written, where the other is wanted.
fn widens(from: Type, to: Type) -> bool {
    use Type::{Date, Decimal, Double, Float, Null, Timestamp, TimestampTz};
    match (from, to) {
        (Null, _) | (Date, Timestamp | TimestampTz) | (Timestamp, TimestampTz) | (Float, Double) => true,
        (Decimal(..), Float | Double) => true,
        _ if from.is_integer() && to.is_integer() => from.integer_bits() <= to.integer_bits(),
        _ => from == to || (from.is_integer() && to.is_number()),
    }
}

/// How much an overload is set back by casting the argument to `to`; `None` when it may not.
pub(crate) fn cast_cost(arg: &Expr, to: Type) -> Option<u32> {
    let preference = match to {
        Type::BigInt => 101,
        Type::Integer => 102,
        Type::HugeInt => 103,
        Type::Double => 104,
        Type::Timestamp => 120,
        Type::TimestampTz => 123,
        Type::Text => 149,
        _ => 110,
    };
    match () {
        _ if arg.ty == to => Some(0),
        _ if is_text_literal(arg) => Some(20),
        _ if literal_fits(arg, to) => Some(preference - 90),
        _ => widens(arg.ty, to).then_some(preference),
    }
}

/// The type that holds the values of both, if there is one.
fn wider(a: Type, b: Type) -> Option<Type> {
    if let (Some((p1, s1)), Some((p2, s2))) = (a.as_decimal(), b.as_decimal())
        && (matches!(a, Type::Decimal(..)) || matches!(b, Type::Decimal(..)))
        && a.is_number() == b.is_number()
    {
        let (whole, scale) = ((p1 - s1).max(p2 - s2), s1.max(s2));
        let both_decimal = !a.is_integer() && !b.is_integer();
        let scale = if both_decimal { scale.min(MAX_PRECISION - whole) } else { scale };
        return Some(Type::Decimal((whole + scale).min(MAX_PRECISION), scale));
    }
    let gives_way = |from: Type, to: Type| widens(from, to) || (from == Type::Boolean && to.is_integer());
    if gives_way(a, b) { Some(b) } else { gives_way(b, a).then_some(a) }
}

/// The type that all the expressions can take, or two types that do not mix.
pub(crate) fn common_type<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Result<Type, (Type, Type)> {
    let (literals, typed): (Vec<_>, Vec<_>) = exprs.into_iter().partition(|expr| expr.as_literal().is_some());
    let mut common = Type::Null;
    for expr in typed.iter().chain(&literals).filter(|expr| !is_text_literal(expr)) {
        if !literal_fits(expr, common) {
            common = wider(common, expr.ty).ok_or((common, expr.ty))?;
        }
    }
    Ok(if common == Type::Null && literals.iter().any(|expr| is_text_literal(expr)) { Type::Text } else { common })
}

/// As [`common_type`], but a decimal keeps every digit after the point, even if a large value then overflows.
/// This is the type of comparisons and sums.
pub(crate) fn finest_type(exprs: &[&Expr]) -> Result<Type, (Type, Type)> {
    Ok(match common_type(exprs.iter().copied())? {
        Type::Decimal(precision, scale) => {
            Type::Decimal(precision, exprs.iter().map(|expr| expr.ty.scale()).fold(scale, u8::max))
        }
        ty => ty,
    })
}

/// The expressions, cast to their common type. `place` names the construct in the error.
pub(crate) fn unify(exprs: Vec<Expr>, place: &str) -> Result<(Vec<Expr>, Type)> {
    let ty = common_type(&exprs).map_err(|types| mismatch(types, place))?;
    Ok((exprs.into_iter().map(|expr| expr.coerced(ty)).collect(), ty))
}

pub(crate) fn mismatch((a, b): (Type, Type), place: &str) -> Error {
    ErrorKind::Binder.error(format!("Cannot mix values of type {a} and {b} in {place} - an explicit cast is required"))
}

/// The type of a column of a `union`. Where types do not mix, the later in DuckDB's order wins, and a cast may fail.
pub(crate) fn union_type(a: Type, b: Type) -> Type {
    const ORDER: [&str; 9] =
        ["boolean", "integer", "decimal", "double", "time", "date", "timestamp", "interval", "text"];
    let rank = |ty: Type| ORDER.iter().position(|&family| family == ty.family());
    wider(a, b).unwrap_or(if rank(a) < rank(b) { b } else { a })
}

/// The type in which two values are tested for equality, which unlike an ordering always has one.
pub(crate) fn equality_type(a: Type, b: Type) -> Type {
    match (a, b) {
        (other, Type::Text) | (Type::Text, other) if other != Type::Null => other,
        _ => union_type(a, b),
    }
}

/// The type in which two values are compared.
pub(crate) fn comparison_type(left: &Expr, right: &Expr, equality: bool) -> Result<Type> {
    finest_type(&[left, right]).or_else(|(a, b)| {
        if !equality {
            bail!(
                Binder,
                "Cannot compare values of type {} and type {} - an explicit cast is required",
                left.ty,
                right.ty
            );
        }
        Ok(equality_type(a, b))
    })
}
