//! Logical types. Several share one storage: a date and a `BIGINT` are both 64-bit integers in a column.

use crate::time::{INFINITE_DAYS, INFINITY};
use std::fmt;

/// The most digits that a decimal holds.
pub(crate) const MAX_PRECISION: u8 = 38;

/// The type of a column or an expression, as DuckDB has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// The type of a bare `null`. A stored column of it becomes `INTEGER`.
    Null,
    /// `BOOLEAN`.
    Boolean,
    /// 8 bits.
    TinyInt,
    /// 16 bits.
    SmallInt,
    /// 32 bits.
    Integer,
    /// 64 bits.
    BigInt,
    /// 128 bits: the type of a sum of integers.
    HugeInt,
    /// An exact number: `Decimal(precision, scale)`.
    Decimal(u8, u8),
    /// 32-bit floating point.
    Float,
    /// 64-bit floating point.
    Double,
    /// `VARCHAR`.
    Text,
    /// Days since 1970-01-01.
    Date,
    /// Microseconds since 1970-01-01.
    Timestamp,
    /// The same, for an instant. The session's time zone is always UTC.
    TimestampTz,
    /// Microseconds since midnight.
    Time,
    /// Months, days and microseconds.
    Interval,
}

impl Type {
    /// The stored value of `infinity` for a date or a timestamp.
    pub(crate) fn infinity(self) -> i64 {
        if self == Self::Date { INFINITE_DAYS } else { INFINITY }
    }

    /// 1 for `infinity` and -1 for `-infinity`; `None` for any other value, or for another type.
    pub(crate) fn infinite_sign(self, value: i64) -> Option<i64> {
        (self.is_temporal() && value.unsigned_abs() == self.infinity().unsigned_abs()).then_some(value.signum())
    }

    /// The family that outcomes report: `boolean`, `integer`, `decimal`, `double`, `text`, `date` or `timestamp`.
    pub fn family(self) -> &'static str {
        match self {
            Self::Boolean => "boolean",
            Self::Null | Self::TinyInt | Self::SmallInt | Self::Integer | Self::BigInt | Self::HugeInt => "integer",
            Self::Decimal(..) => "decimal",
            Self::Float | Self::Double => "double",
            Self::Text => "text",
            Self::Date => "date",
            Self::Timestamp | Self::TimestampTz => "timestamp",
            Self::Time => "time",
            Self::Interval => "interval",
        }
    }

    /// Whether this is an integer of any width.
    pub fn is_integer(self) -> bool {
        self.integer_bits().is_some()
    }

    /// Whether this is `FLOAT` or `DOUBLE`.
    pub fn is_float(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }

    /// Whether this is an integer, a decimal or a floating-point number.
    pub fn is_number(self) -> bool {
        self.is_integer() || self.is_float() || matches!(self, Self::Decimal(..))
    }

    /// Whether this is a date or a timestamp.
    pub fn is_temporal(self) -> bool {
        matches!(self, Self::Date | Self::Timestamp | Self::TimestampTz)
    }

    pub(crate) fn integer_bits(self) -> Option<u32> {
        match self {
            Self::TinyInt => Some(8),
            Self::SmallInt => Some(16),
            Self::Integer => Some(32),
            Self::BigInt => Some(64),
            Self::HugeInt => Some(128),
            _ => None,
        }
    }

    /// The precision and scale of the decimal that holds every value of an exact type.
    pub(crate) fn as_decimal(self) -> Option<(u8, u8)> {
        match self {
            Self::Boolean => Some((1, 0)),
            Self::TinyInt => Some((3, 0)),
            Self::SmallInt => Some((5, 0)),
            Self::Integer => Some((10, 0)),
            Self::BigInt => Some((19, 0)),
            Self::HugeInt => Some((MAX_PRECISION, 0)),
            Self::Decimal(precision, scale) => Some((precision, scale)),
            _ => None,
        }
    }

    /// Digits after the point: zero for all but decimals.
    pub(crate) fn scale(self) -> u8 {
        if let Self::Decimal(_, scale) = self { scale } else { 0 }
    }

    /// Whether an exact type holds `units`, the value without its decimal point.
    pub(crate) fn holds(self, units: i128) -> bool {
        match (self, self.integer_bits()) {
            (Self::Decimal(precision, _), _) => units.unsigned_abs() < 10u128.pow(precision.into()),
            (_, Some(bits)) => matches!(units >> (bits - 1), 0 | -1),
            _ => true,
        }
    }
}

/// DuckDB's name for the type.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Null => "NULL",
            Self::Boolean => "BOOLEAN",
            Self::TinyInt => "TINYINT",
            Self::SmallInt => "SMALLINT",
            Self::Integer => "INTEGER",
            Self::BigInt => "BIGINT",
            Self::HugeInt => "HUGEINT",
            Self::Decimal(precision, scale) => return write!(f, "DECIMAL({precision},{scale})"),
            Self::Float => "FLOAT",
            Self::Double => "DOUBLE",
            Self::Text => "VARCHAR",
            Self::Date => "DATE",
            Self::Timestamp => "TIMESTAMP",
            Self::TimestampTz => "TIMESTAMP WITH TIME ZONE",
            Self::Time => "TIME",
            Self::Interval => "INTERVAL",
        })
    }
}
