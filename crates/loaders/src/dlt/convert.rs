//! dlt's types, and its conversions between them, which are Python's.

use crate::iso::{IsoTime, Spelling};
use lookback_sql::time::DAY;
use lookback_sql::{Type, Value};

/// The type of a column whose first value this is.
pub(super) fn inferred(value: &Value) -> Type {
    match value {
        Value::Integer(_) => Type::BigInt,
        Value::Text(text) if IsoTime::parse(text, Spelling::Lenient).is_some_and(|it| it.has_time) => Type::TimestampTz,
        other => other.natural_type(),
    }
}

/// What dlt calls a value's own type, in the name of a variant.
pub(super) fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Boolean(_) => "bool",
        Value::Integer(_) => "bigint",
        other => other.natural_type().family(),
    }
}

pub(super) fn to(ty: Type, value: &Value) -> Option<Value> {
    Some(match (ty, value) {
        (Type::Text, Value::Boolean(flag)) => Value::Text(if *flag { "True" } else { "False" }.to_owned()),
        (Type::Text, Value::TimestampTz(_)) => Value::Text(value.to_string().replacen(' ', "T", 1) + ":00"),
        (Type::Text, _) => Value::Text(value.to_string()),
        (Type::BigInt, Value::Integer(n)) => Value::Integer(*n),
        (Type::BigInt, Value::Double(x)) if x.fract() == 0.0 => Value::Integer(*x as i128),
        (Type::BigInt, Value::Text(text)) => Value::Integer(hexadecimal(text).or_else(|| python_number(text))?),
        (Type::Double, Value::Text(text)) => {
            Value::Double(hexadecimal(text).map(|n| n as f64).or_else(|| python_number(text))?)
        }
        (Type::Double, _) => Value::Double(as_float(value)?),
        (Type::Boolean, Value::Boolean(flag)) => Value::Boolean(*flag),
        (Type::Boolean, Value::Text(text)) => Value::Boolean(flag(text)?),
        (Type::Boolean, _) => Value::Boolean(as_float(value)? != 0.0),
        (Type::TimestampTz, _) => Value::TimestampTz(instant(value)?),
        (Type::Date, _) => Value::Date(instant(value)?.div_euclid(DAY)),
        _ => return None,
    })
}

fn instant(value: &Value) -> Option<i64> {
    let moment = match value {
        Value::TimestampTz(micros) => return Some(*micros),
        Value::Date(days) => return Some(days * DAY),
        Value::Text(text) => {
            IsoTime::parse(text, Spelling::Lenient).or_else(|| IsoTime::from_epoch(python_number(text)?))
        }
        number => IsoTime::from_epoch(as_float(number)?),
    };
    moment.map(IsoTime::instant)
}

pub(super) fn as_float(value: &Value) -> Option<f64> {
    match value {
        Value::Integer(n) => Some(*n as f64),
        Value::Double(x) => Some(*x),
        _ => None,
    }
}

pub(super) fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "true" | "t" | "y" | "1" => Some(true),
        "no" | "false" | "f" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// As `int` and `float` read text: spaces around it, and underscores between digits.
pub(super) fn python_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    let (text, is_digit) = (text.trim(), |c: char| c.is_ascii_digit());
    let is_between_digits =
        |(at, _): (usize, &str)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    text.match_indices('_').all(is_between_digits).then(|| text.replace('_', "").parse().ok())?
}

fn hexadecimal(text: &str) -> Option<i128> {
    i128::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok()
}
