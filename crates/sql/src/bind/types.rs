//! Names of types.

use super::Binder;
use crate::data::types::MAX_PRECISION;
use crate::functions::adapter_hint;
use crate::{Dialect, ErrorKind, Missing, Result, Type, bail};
use sqlparser::ast;

/// Types that DuckDB has and we do not.
const OTHER_TYPES: &str = "array bignum binary bit bitstring blob bytea enum geometry guid json list map row struct timestamp_ms \
    timestamp_ns timestamp_s timetz ubigint uhugeint uint16 uint32 uint64 uint8 uinteger union usmallint utinyint uuid \
    varbinary variant varint";

const COMMON_TYPES: [&str; 10] =
    ["bigint", "boolean", "date", "decimal", "double", "integer", "interval", "timestamp", "timestamptz", "varchar"];

impl Binder<'_> {
    pub fn data_type(&self, written: &ast::DataType) -> Result<Type> {
        named(&written.to_string(), self.dialect).map_err(|error| error.at(self.near.clone()))
    }
}

/// Goes by the type's text: sqlparser has a variant for each spelling of each database.
pub(super) fn named(text: &str, dialect: Dialect) -> Result<Type> {
    let text = text.to_ascii_lowercase().replace('"', "");
    let (head, rest) = text.split_once('(').unwrap_or((&text, ")"));
    let (sizes, tail) = rest.split_once(')').unwrap_or_default();
    let sizes: Vec<u32> = sizes.split(',').filter_map(|size| size.trim().parse().ok()).collect();
    let name = format!("{head}{tail}");
    Ok(match (name.as_str(), sizes.as_slice()) {
        (name, sizes) if let Some(ty) = foreign(name, sizes, dialect) => ty?,
        ("boolean" | "bool" | "logical", []) => Type::Boolean,
        ("tinyint" | "int1", []) => Type::TinyInt,
        ("smallint" | "int2" | "int16" | "short", []) => Type::SmallInt,
        ("integer" | "int" | "int4" | "int32" | "signed" | "integral", []) => Type::Integer,
        ("bigint" | "int8" | "int64" | "long" | "oid", []) => Type::BigInt,
        ("hugeint" | "int128", []) => Type::HugeInt,
        ("float" | "float4" | "real", []) | ("float", [1..=24]) => Type::Float,
        ("double" | "double precision" | "float8", []) | ("float", [25..=53]) => Type::Double,
        ("decimal" | "numeric" | "dec", []) => Type::Decimal(18, 3),
        ("decimal" | "numeric" | "dec", [precision]) => decimal(*precision, 0)?,
        ("decimal" | "numeric" | "dec", [precision, scale]) => decimal(*precision, *scale)?,
        (
            "varchar" | "text" | "string" | "char" | "character" | "character varying" | "char varying" | "bpchar"
            | "nvarchar",
            _,
        ) => Type::Text,
        ("date", []) => Type::Date,
        ("timestamp" | "datetime" | "timestamp without time zone" | "timestamp_us", [] | [4..=6]) => Type::Timestamp,
        ("timestamptz" | "timestamp with time zone", []) => Type::TimestampTz,
        ("time" | "time without time zone", []) => Type::Time,
        ("interval", []) => Type::Interval,
        (other, _)
            if !dialect.is_known_in_full()
                || other.contains(['[', '<', ' '])
                || other == "timestamp"
                || OTHER_TYPES.split_whitespace().any(|known| known == other) =>
        {
            return Err(ErrorKind::Unsupported
                .error(format!("the type {text}"))
                .for_want_of(Missing::Type(text.to_owned())));
        }
        (other, sizes) => {
            let error = ErrorKind::Catalog
                .error(format!("Type with name {text} does not exist!"))
                .for_want_of(Missing::Type(text.to_owned()));
            return Err(match adapter_hint(&|dialect| foreign(other, sizes, dialect).is_some()) {
                Some(hint) => error.help(hint),
                None => error.suggest(other, COMMON_TYPES),
            });
        }
    })
}

/// A name that only the warehouse has, or that means something else there.
fn foreign(name: &str, sizes: &[u32], dialect: Dialect) -> Option<Result<Type>> {
    use Dialect::{BigQuery, DuckDb, Snowflake};
    Some(Ok(match (dialect, name, sizes) {
        (Snowflake | BigQuery, "int" | "integer" | "smallint" | "tinyint" | "byteint", []) => Type::BigInt,
        (Snowflake, "number" | "numeric" | "decimal" | "dec", [] | [_] | [_, 0]) => Type::BigInt,
        (Snowflake, "number", [precision, scale]) => return Some(decimal(*precision, *scale)),
        (Snowflake, "float" | "float4" | "real", []) | (BigQuery, "float64" | "float", []) => Type::Double,
        (Snowflake, "timestamp_ntz" | "timestampntz" | "timestamp" | "datetime", [] | [6..=9]) => Type::Timestamp,
        (Snowflake, "timestamp_tz" | "timestamp_ltz" | "timestampltz", [] | [6..=9]) => Type::TimestampTz,
        (BigQuery, "numeric" | "decimal", []) => Type::Decimal(MAX_PRECISION, 9),
        (BigQuery, "timestamp", []) => Type::TimestampTz,
        (DuckDb | Snowflake | BigQuery, ..) => return None,
    }))
}

fn decimal(precision: u32, scale: u32) -> Result<Type> {
    if !(1..=MAX_PRECISION.into()).contains(&precision) || scale > precision {
        bail!(Binder, "a DECIMAL has 1 to {MAX_PRECISION} digits, and no more than that after the point");
    }
    Ok(Type::Decimal(precision as u8, scale as u8))
}
