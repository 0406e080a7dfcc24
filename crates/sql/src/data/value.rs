//! One cell, for the edges of the engine: literals, Jinja and reports. Operators work on whole columns.

use crate::Type;
use crate::time::{self, Interval};
use std::fmt;

/// A single value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Null, of any type.
    Null,
    /// A boolean.
    Boolean(bool),
    /// An integer of any width.
    Integer(i128),
    /// `Decimal(units, scale)`: 1.50 is `Decimal(150, 2)`.
    Decimal(i128, u8),
    /// A 32-bit float.
    Float(f32),
    /// A 64-bit float.
    Double(f64),
    /// Text.
    Text(String),
    /// Days since 1970-01-01.
    Date(i64),
    /// Microseconds since 1970-01-01.
    Timestamp(i64),
    /// Microseconds since 1970-01-01 UTC.
    TimestampTz(i64),
    /// Microseconds since midnight.
    Time(i64),
    /// An interval.
    Interval(Interval),
}

impl Value {
    /// The type that DuckDB gives this value as a literal.
    pub fn natural_type(&self) -> Type {
        match self {
            Self::Null => Type::Null,
            Self::Boolean(_) => Type::Boolean,
            Self::Integer(n) if Type::Integer.holds(*n) => Type::Integer,
            Self::Integer(n) if Type::BigInt.holds(*n) => Type::BigInt,
            Self::Integer(_) => Type::HugeInt,
            Self::Decimal(units, scale) => {
                let digits = units.unsigned_abs().checked_ilog10().map_or(1, |log| log as u8 + 1);
                Type::Decimal(digits.max(scale + 1).min(super::types::MAX_PRECISION), *scale)
            }
            Self::Float(_) => Type::Float,
            Self::Double(_) => Type::Double,
            Self::Text(_) => Type::Text,
            Self::Date(_) => Type::Date,
            Self::Timestamp(_) => Type::Timestamp,
            Self::TimestampTz(_) => Type::TimestampTz,
            Self::Time(_) => Type::Time,
            Self::Interval(_) => Type::Interval,
        }
    }

    /// The value as outcomes report it: `None` for null, and an instant in UTC without its offset.
    pub fn to_cell(&self) -> Option<String> {
        match self {
            Self::Null => None,
            Self::TimestampTz(micros) => Some(Self::Timestamp(*micros).to_string()),
            other => Some(other.to_string()),
        }
    }
}

/// What DuckDB's `cast(x as varchar)` gives, and `NULL` for null.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NULL"),
            Self::Boolean(flag) => write!(f, "{flag}"),
            Self::Integer(n) | Self::Decimal(n, 0) => write!(f, "{n}"),
            Self::Decimal(units, scale) => {
                let (sign, magnitude) = (if *units < 0 { "-" } else { "" }, units.unsigned_abs());
                let (one, width) = (10u128.pow((*scale).into()), usize::from(*scale));
                write!(f, "{sign}{}.{:0width$}", magnitude / one, magnitude % one)
            }
            Self::Float(x) => write_float(f, &format!("{x:e}")),
            Self::Double(x) => write_float(f, &format!("{x:e}")),
            Self::Text(text) => f.write_str(text),
            Self::Date(days) => time::write_date(f, *days),
            Self::Timestamp(micros) => time::write_timestamp(f, *micros),
            Self::TimestampTz(micros) if Type::TimestampTz.infinite_sign(*micros).is_some() => {
                time::write_timestamp(f, *micros)
            }
            Self::TimestampTz(micros) => time::write_timestamp(f, *micros).and_then(|()| f.write_str("+00")),
            Self::Time(micros) => time::write_time(f, *micros),
            Self::Interval(interval) => write!(f, "{interval}"),
        }
    }
}

/// Lays out the shortest digits of a float, given in scientific form, as DuckDB and Python do.
fn write_float(f: &mut fmt::Formatter<'_>, scientific: &str) -> fmt::Result {
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return f.write_str(&scientific.to_ascii_lowercase());
    };
    let exponent: i32 = exponent.parse().unwrap_or_default();
    if !(-4..16).contains(&exponent) {
        return write!(f, "{mantissa}e{exponent:+03}");
    }
    let sign = if mantissa.starts_with('-') { "-" } else { "" };
    let digits = mantissa.replace(['-', '.'], "");
    match usize::try_from(exponent + 1) {
        Ok(0) | Err(_) => write!(f, "{sign}0.{}{digits}", "0".repeat(exponent.unsigned_abs() as usize - 1)),
        Ok(whole) if whole >= digits.len() => write!(f, "{sign}{digits:0<whole$}.0"),
        Ok(whole) => write!(f, "{sign}{}.{}", &digits[..whole], &digits[whole..]),
    }
}
