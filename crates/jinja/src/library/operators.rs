//! Python's operators.

use crate::library::{datetime, format};
use crate::{Datetime, Value, budget, fault, overflow};
use lookback_sql::{Error, Result};
use std::cmp::Ordering;

pub fn negate(value: &Value) -> Result<Value> {
    match value {
        Value::Datetime(Datetime::Delta(_)) => binary("*", value, &Value::Int(-1)),
        _ if value.as_f64().is_some() => binary("*", value, &Value::Int(-1)),
        _ => Err(value.mismatch("a number after `-`")),
    }
}

pub fn binary(operator: &str, left: &Value, right: &Value) -> Result<Value> {
    Ok(match (operator, left, right) {
        ("==", ..) => (left == right).into(),
        ("!=", ..) => (left != right).into(),
        ("<", ..) => compare(left, right)?.is_lt().into(),
        ("<=", ..) => compare(left, right)?.is_le().into(),
        (">", ..) => compare(left, right)?.is_gt().into(),
        (">=", ..) => compare(left, right)?.is_ge().into(),
        ("in", ..) => contains(right, left)?.into(),
        ("not in", ..) => (!contains(right, left)?).into(),
        ("~", ..) | ("+", Value::Str(_), Value::Str(_)) => format!("{left}{right}").into(),
        ("+", Value::List(a), Value::List(b)) => Value::list([a.to_vec(), b.to_vec()].concat()),
        ("+", Value::Tuple(a), Value::Tuple(b)) => Value::tuple([a.to_vec(), b.to_vec()].concat()),
        ("%", Value::Str(pattern), _) => format::percent(pattern, right)?.into(),
        ("*", Value::Str(text), Value::Int(times)) | ("*", Value::Int(times), Value::Str(text)) => {
            budget::spend_bytes(text.len().max(1).saturating_mul(count(*times)))?;
            text.repeat(count(*times)).into()
        }
        ("*", Value::List(items), Value::Int(times)) | ("*", Value::Int(times), Value::List(items)) => {
            budget::spend_items(items.len().max(1).saturating_mul(count(*times)))?;
            Value::list(vec![items.to_vec(); count(*times)].concat())
        }
        _ => match (left.as_f64(), right.as_f64()) {
            (Some(a), Some(b)) => {
                if b == 0.0 && matches!(operator, "/" | "//" | "%") {
                    return Err(fault("division by zero"));
                }
                exact(operator, left, right)?.unwrap_or_else(|| Value::Float(inexact(operator, a, b)))
            }
            _ => datetime::arithmetic(operator, left, right)?.ok_or_else(|| mismatch(operator, left, right))?,
        },
    })
}

/// A number of repeats or of characters: none when negative.
pub fn count(n: i64) -> usize {
    usize::try_from(n.max(0)).unwrap_or(usize::MAX)
}

fn mismatch(operator: &str, left: &Value, right: &Value) -> Error {
    if let Some(undefined) = [left, right].into_iter().find(|value| value.is_undefined()) {
        return undefined.mismatch("");
    }
    let error = fault(format!("`{operator}` does not work on '{}' and '{}'", left.type_name(), right.type_name()));
    match left.as_str().or(right.as_str()) {
        Some(_) => error.help("join text with `~`, or make it a number with `| int`"),
        None => error,
    }
}

/// Arithmetic that stays exact; `None` when the result is a float.
fn exact(operator: &str, left: &Value, right: &Value) -> Result<Option<Value>> {
    let (Some((a, a_scale)), Some((b, b_scale))) = (left.as_exact(), right.as_exact()) else { return Ok(None) };
    let mut scale = a_scale.max(b_scale);
    let widen = |units: i64, from: u8| 10i64.checked_pow((scale - from).into()).and_then(|by| units.checked_mul(by));
    let (x, y) = widen(a, a_scale).zip(widen(b, b_scale)).ok_or_else(overflow)?;
    let remainder = x.checked_rem(y).map(|rest| if rest != 0 && (rest < 0) != (y < 0) { rest + y } else { rest });
    let units = match operator {
        "+" => x.checked_add(y),
        "-" => x.checked_sub(y),
        "%" => remainder,
        "*" if a_scale + b_scale <= 18 => {
            scale = a_scale + b_scale;
            a.checked_mul(b)
        }
        "//" => {
            scale = 0;
            remainder.and_then(|rest| x.checked_sub(rest)?.checked_div(y))
        }
        "**" if scale == 0 && b >= 0 => u32::try_from(b).ok().and_then(|b| a.checked_pow(b)),
        _ => return Ok(None),
    };
    let units = units.ok_or_else(overflow)?;
    Ok(Some(if scale == 0 { Value::Int(units) } else { Value::Decimal(units, scale) }))
}

fn inexact(operator: &str, a: f64, b: f64) -> f64 {
    match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "//" => (a / b).floor(),
        "%" => a - b * (a / b).floor(),
        _ => a.powf(b),
    }
}

pub fn compare(left: &Value, right: &Value) -> Result<Ordering> {
    let _level = budget::descend()?;
    let ordering = match (left, right) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (Value::Str(a), Value::Str(b)) => budget::spend(a.len().min(b.len()) / 256).map(|()| Some(a.cmp(b)))?,
        (Value::Datetime(a), Value::Datetime(b)) => a.compare(*b),
        (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
            match a.to_vec().iter().zip(&b.to_vec()).find(|(a, b)| a != b) {
                Some((a, b)) => Some(compare(a, b)?),
                None => Some(a.len().cmp(&b.len())),
            }
        }
        _ => left.as_f64().zip(right.as_f64()).and_then(|(a, b)| a.partial_cmp(&b)),
    };
    ordering.ok_or_else(|| mismatch("<", left, right))
}

fn contains(container: &Value, item: &Value) -> Result<bool> {
    match (container, item) {
        (Value::Str(text), Value::Str(part)) => budget::spend_bytes(text.len()).map(|()| text.contains(&**part)),
        (Value::Str(_), _) => Err(item.mismatch("a string before `in`")),
        _ => Ok(container.iterate()?.contains(item)),
    }
}

/// Sorts `items` by their `keys`, keeping ties in order. Unlike the standard sort, a comparison may fail.
pub fn sorted(items: &[Value], keys: &[Value], reverse: bool) -> Result<Vec<Value>> {
    let mut order: Vec<usize> = Vec::new();
    for (at, key) in keys.iter().enumerate() {
        let (mut low, mut high) = (0, order.len());
        while low < high {
            let middle = (low + high) / 2;
            let ordering = compare(key, &keys[order[middle]])?;
            if ordering == if reverse { Ordering::Greater } else { Ordering::Less } {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        budget::spend((order.len() - low) / 256)?;
        order.insert(low, at);
    }
    Ok(order.into_iter().map(|at| items[at].clone()).collect())
}
