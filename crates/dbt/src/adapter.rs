//! All that differs between dbt's adapters, in one table. What differs between their SQL is in [`Dialect`].

use lookback_sql::{Database, Dialect, Type, capabilities};

/// The part of dbt that knows a warehouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// dbt-duckdb, whose behaviour is recorded.
    DuckDb,
    /// dbt-snowflake, as it is documented.
    Snowflake,
    /// dbt-bigquery, as it is documented.
    BigQuery,
}

// The columns are dbt-duckdb, dbt-snowflake and dbt-bigquery.
capabilities! { Adapter:
    /// `target.type`, and the prefix of its macros.
    name: &'static str = ["duckdb", "snowflake", "bigquery"];
    /// The SQL that it sends.
    dialect: Dialect = [Dialect::DuckDb, Dialect::Snowflake, Dialect::BigQuery];
    /// What `target` calls the database, and the schema.
    target_keys: [&'static str; 2] = [["database", "schema"], ["database", "schema"], ["database project", "schema dataset"]];
    /// Whether a relation is quoted unless `quoting` says otherwise.
    quotes_relations: bool = [true, false, true];
    /// Whether it refuses to build a table whose name differs from another's only by case.
    refuses_near_names: bool = [true, false, false];
    /// Whether column names are all in upper case by the time that dbt compares them.
    folds_column_names: bool = [false, true, false];
    /// Whether it has one type of integer and one of decimal, where DuckDB has many.
    has_one_type_per_family: bool = [false, true, true];
    /// The type of a seed's column of whole numbers.
    seed_integer: Type = [Type::Integer, Type::BigInt, Type::BigInt];
    /// Whether `Column.is_number` knows a decimal with a precision for a number.
    knows_sized_decimals: bool = [false, true, true];

    /// Its incremental strategies.
    strategies: &'static str = [
        "append delete+insert merge microbatch",
        "append delete+insert merge microbatch insert_overwrite",
        "merge insert_overwrite microbatch",
    ];
    /// The one that it takes when a model names none.
    default_strategy: &'static str = ["delete+insert", "merge", "merge"];
    /// Whether it looks at the strategy on the first run already, and not only when it needs it.
    checks_strategy_first: bool = [false, false, true];
    /// Whether `insert_overwrite` and `microbatch` replace partitions. Otherwise the first replaces the whole table.
    overwrites_partitions: bool = [false, false, true];
    /// Whether `partition_by` may be a map.
    takes_partition_map: bool = [false, true, true];
    /// Whether `microbatch` inserts only the rows of its period, and refuses a `unique_key`.
    has_strict_microbatch: bool = [true, false, false];
    /// Whether `delete+insert` finds the rows of a single key with `in (select …)`, even if it is a plain column.
    deletes_by_subquery: bool = [true, false, false];
    /// What `delete+insert` calls the table, which predicates may use.
    deleted_alias: &'static str = ["DBT_INCREMENTAL_TARGET", "DBT_INTERNAL_DEST", "DBT_INTERNAL_DEST"];
    /// Whether `merge` writes the batch's columns by name, where the others list the table's.
    merges_by_name: bool = [true, false, false];
    /// Whether it reads `merge_insert_condition` and `merge_update_condition`.
    has_merge_conditions: bool = [true, false, false];

    /// Whether it builds the `indexes` of a config.
    has_indexes: bool = [true, false, false];
    /// Whether constraints other than `not_null` are enforced, and not only recorded.
    enforces_constraints: bool = [true, false, false];
    /// Whether a table can be altered in the transaction that has written to it.
    alters_after_writing: bool = [false, true, true];
}

impl Adapter {
    /// Every adapter.
    pub const ALL: [Self; 3] = [Self::DuckDb, Self::Snowflake, Self::BigQuery];

    /// The one that runs projects on this warehouse.
    pub fn of(database: &Database) -> Self {
        Self::speaking(database.dialect())
    }

    /// The one that sends this SQL.
    pub fn speaking(dialect: Dialect) -> Self {
        match dialect {
            Dialect::DuckDb => Self::DuckDb,
            Dialect::Snowflake => Self::Snowflake,
            Dialect::BigQuery => Self::BigQuery,
        }
    }
}
