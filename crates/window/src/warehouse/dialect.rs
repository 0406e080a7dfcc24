//! What differs between warehouses.

use crate::failure::{Failure, Result};
use lookback_report::wire;

wire! { Deserialize:
    /// A warehouse's SQL. Only DuckDB's and PostgreSQL's are run by our tests.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Dialect {
        /// DuckDB.
        Duckdb,
        /// PostgreSQL 14 or later.
        Postgres,
        /// Snowflake.
        Snowflake,
        /// BigQuery.
        Bigquery,
        /// Spark SQL 3.1 or later, and Databricks.
        Spark,
    }
}

/// Words that one of the warehouses reserves, and that a column or a table may well be called.
const RESERVED: &str = "all and any array as asc at between by case cast check column create cross current \
    current_date current_time current_timestamp default desc distinct else end except false for from full group \
    groups having in inner interval into is join left like limit new not null offset on or order outer over \
    partition qualify range right row rows sample select set start table then to true union unique update user using \
    values when where window with";

impl Dialect {
    /// A column's name. A plain one is left bare, for the warehouse to fold its case as it did when it was created.
    pub(super) fn identifier(self, option: &str, typed: &str) -> Result<String> {
        let typed = typed.trim();
        let quoted = ['"', '`'].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
        let name = quoted.unwrap_or(typed);
        if name.is_empty() || name.contains(char::is_control) {
            return Err(Failure::option(option, typed, "a name that a warehouse could have"));
        }
        let is_plain = quoted.is_none()
            && !name.starts_with(|c: char| c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_plain && !RESERVED.split_whitespace().any(|word| word.eq_ignore_ascii_case(name)) {
            return Ok(name.to_owned());
        }
        Ok(match self {
            Self::Snowflake if is_plain => format!("\"{}\"", name.to_ascii_uppercase()),
            Self::Postgres if is_plain => format!("\"{}\"", name.to_ascii_lowercase()),
            Self::Duckdb | Self::Postgres | Self::Snowflake => format!("\"{}\"", name.replace('"', "\"\"")),
            Self::Bigquery => format!("`{}`", name.replace('\\', "\\\\").replace('`', "\\`")),
            Self::Spark => format!("`{}`", name.replace('`', "``")),
        })
    }

    /// A table's name, in parts between dots.
    pub(super) fn relation(self, option: &str, typed: &str) -> Result<String> {
        // BigQuery's console copies a whole path inside one pair of backticks.
        let path =
            typed.trim().strip_prefix('`').and_then(|path| path.strip_suffix('`')).filter(|path| !path.contains('`'));
        let mut is_quoted = false;
        let parts = path.unwrap_or(typed).split(|c| {
            is_quoted ^= c == '"';
            c == '.' && !is_quoted
        });
        let mut names = Vec::new();
        for part in parts {
            names.push(self.identifier(option, part)?);
        }
        Ok(names.join("."))
    }

    /// The statement that says which zone times without one are in.
    pub(super) fn set_zone(self, zone: &str) -> Result<String> {
        // An offset is refused, since PostgreSQL reads its sign backwards.
        let is_name = zone.chars().all(|c| c.is_ascii_alphanumeric() || "/_+-".contains(c));
        if !(zone == "UTC" || is_name && zone.contains('/')) {
            return Err(Failure::option("zone", zone, "a time zone such as UTC or Europe/Paris"));
        }
        Ok(match self {
            Self::Duckdb => format!("set TimeZone = '{zone}';"),
            Self::Postgres | Self::Spark => format!("set time zone '{zone}';"),
            Self::Snowflake => format!("alter session set timezone = '{zone}';"),
            Self::Bigquery => format!("set @@time_zone = '{zone}';"),
        })
    }

    /// Microseconds since 1970 of a date or a timestamp of any kind.
    pub(super) fn micros(self, column: &str) -> String {
        match self {
            Self::Duckdb => format!("epoch_us(cast({column} as timestamptz))"),
            Self::Postgres => format!("cast(extract(epoch from cast({column} as timestamptz)) * 1000000 as bigint)"),
            Self::Snowflake => format!("date_part(epoch_microsecond, cast({column} as timestamp_ltz))"),
            Self::Bigquery | Self::Spark => format!("unix_micros(cast({column} as timestamp))"),
        }
    }

    /// An amount as a whole number of millionths.
    pub(super) fn millionths(self, column: &str) -> String {
        match self {
            Self::Bigquery => format!("round(cast({column} as bignumeric) * 1000000)"),
            _ => format!("cast(cast({column} as decimal(24, 6)) * 1000000 as decimal(38, 0))"),
        }
    }

    pub(super) fn text_type(self) -> &'static str {
        if matches!(self, Self::Bigquery | Self::Spark) { "string" } else { "varchar" }
    }

    /// The time `count` units before `time`.
    pub(super) fn before(self, time: &str, count: i64, unit: &str) -> String {
        match self {
            Self::Duckdb | Self::Postgres => {
                format!("{time} - interval '{count} {unit}{}'", if count == 1 { "" } else { "s" })
            }
            Self::Snowflake => format!("dateadd({unit}, -{count}, {time})"),
            Self::Bigquery | Self::Spark => format!("{time} - interval {count} {unit}"),
        }
    }

    /// The start of the period that holds `time`. Weeks start on Monday.
    pub(super) fn truncated(self, time: &str, period: &str) -> String {
        match self {
            Self::Bigquery => format!("date_trunc({time}, {})", if period == "week" { "isoweek" } else { period }),
            _ => format!("date_trunc('{period}', {time})"),
        }
    }

    /// The two sides of an `in` that compares these values with a subquery's.
    pub(super) fn sides_of_in(self, outer: &[String], inner: &[String]) -> (String, String) {
        let (is_single, outer, inner) = (outer.len() == 1, outer.join(", "), inner.join(", "));
        match self {
            _ if is_single => (outer, inner),
            // Its subquery must have one column, which here is a struct.
            Self::Bigquery => (format!("({outer})"), format!("({inner})")),
            _ => (format!("({outer})"), inner),
        }
    }

    /// A comment for a dialect that our tests do not run.
    pub(super) fn caveat(self) -> &'static str {
        match self {
            Self::Duckdb | Self::Postgres => "",
            _ => "-- Lookback's tests do not run this dialect: read it before you trust it.\n",
        }
    }
}
