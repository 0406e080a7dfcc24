//! Names of tables, and quoting.

use lookback_kernels::words::compare_ignoring_case;
use std::cmp::Ordering;
use std::fmt;

pub(super) const DEFAULT_SCHEMA: &str = "main";

/// A table or a view in a schema. Names are equal whatever their case.
#[derive(Clone, Debug)]
pub struct Name {
    /// The schema.
    pub schema: String,
    /// The table or view.
    pub table: String,
}

/// Where temporary tables live. DuckDB reserves this name too.
pub(super) const TEMPORARY_SCHEMA: &str = "pg_temp";

impl Name {
    /// A temporary table hides another of its name from reads, but not from `create`.
    pub(crate) fn to_create(&self, temporary: bool) -> Self {
        let usual = if self.schema == TEMPORARY_SCHEMA { DEFAULT_SCHEMA } else { &self.schema };
        Self::new(if temporary { TEMPORARY_SCHEMA } else { usual }, &self.table)
    }

    /// A name in a schema.
    pub fn new(schema: &str, table: &str) -> Self {
        Self { schema: schema.to_owned(), table: table.to_owned() }
    }

    /// A name in the schema `main`.
    pub fn in_main(table: &str) -> Self {
        Self::new(DEFAULT_SCHEMA, table)
    }

    /// The inverse of `to_string`: reads `table` or `schema.table`.
    pub fn parse(text: &str) -> Self {
        text.split_once('.').map_or_else(|| Self::in_main(text), |(schema, table)| Self::new(schema, table))
    }

    /// The name as SQL, whatever characters it holds.
    pub fn quoted(&self) -> String {
        format!("{}.{}", quote_identifier(&self.schema), quote_identifier(&self.table))
    }
}

/// `table` in the schema `main`, else `schema.table`.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.schema != DEFAULT_SCHEMA {
            write!(f, "{}.", self.schema)?;
        }
        f.write_str(&self.table)
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        compare_ignoring_case(&self.schema, &other.schema)
            .then_with(|| compare_ignoring_case(&self.table, &other.table))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Name {}

/// A name between double quotes, which every dialect accepts here.
pub fn quote_identifier(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A string literal.
pub fn quote_text(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
