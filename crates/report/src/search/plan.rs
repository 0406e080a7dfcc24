//! What the search is asked, and what it makes of that.

use crate::{ColumnHeader, wire};

wire! {
    /// What to search. Whatever is left out has a default, or is guessed.
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct StressOptions {
        /// The incremental model. It can be left out when the project has only one.
        pub model: Option<String>,
        /// What is known of the sources.
        pub sources: Option<Vec<SourceOptions>>,
        /// Names of faults, `null-value:COLUMN`, `all` or `none`. By default `late`, `update`, `backdated`, `tie`,
        /// and `soft-delete` if a source has a deleted flag.
        pub faults: Option<Vec<String>>,
        /// Whether to try the faults that are not chosen too. By default, only when `faults` is left out.
        pub other_faults: Option<bool>,
        /// The most that a row can be late, such as `5d` or `36h`. By default `30d`.
        pub max_late: Option<String>,
        /// The time between two runs, such as `1h`. By default it is read from the model.
        pub run_every: Option<String>,
        /// A YAML map that overrides the project's vars.
        pub vars: Option<String>,
        /// How many distinct histories to play, shared among the faults. By default 2,000, and at least 20 for each.
        pub histories: Option<u32>,
        /// The same seed gives the same histories. By default 1.
        pub seed: Option<u32>,
        /// Whether to look for repairs of a broken model. By default true.
        pub repairs: Option<bool>,
    }

    /// The roles of one source's columns. A role that is left out is guessed; an empty one means that there is none.
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct SourceOptions {
        /// `table` or `schema.table`.
        pub table: String,
        /// The columns that identify a row.
        pub key: Option<Vec<String>>,
        /// When the row last changed at the source.
        pub updated: Option<String>,
        /// When the row reached the warehouse.
        pub arrival: Option<String>,
        /// What marks a row as deleted.
        pub deleted: Option<String>,
        /// How the table takes a change.
        pub shape: Option<Shape>,
    }

    /// How a source takes a change.
    #[derive(Copy, Eq, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Shape {
        /// It holds current rows, and a change replaces one.
        Rows,
        /// It is a log of versions, and a change adds one.
        Log,
        /// It never changes, as a lookup table.
        Fixed,
    }

    /// Something that can happen in a source.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum Fault {
        /// New rows, on time. It is always tried, and first.
        Ordinary,
        /// A new row with an old update time.
        Late,
        /// A row changes.
        Update,
        /// A change that keeps an old update time.
        Backdated,
        /// Times equal to the newest already loaded.
        Tie,
        /// A row's event date changes.
        Moved,
        /// The same row, delivered again.
        Retry,
        /// A null.
        NullValue,
        /// A row is marked as deleted.
        SoftDelete,
        /// A row vanishes.
        HardDelete,
        /// A row dated in the future.
        Future,
        /// The first run finds no row.
        EmptyStart,
        /// Some runs do not happen.
        Outage,
        /// Several of the chosen faults in one history. It is tried when two or more apply.
        Combined,
    }

    /// What the search has understood, before it plays anything.
    pub struct StressPlan {
        /// The model.
        pub model: String,
        /// `duckdb`, `snowflake` or `bigquery`.
        pub adapter: String,
        /// The tables that the model rests on.
        pub sources: Vec<SourcePlan>,
        /// Each fault that can be chosen.
        pub faults: Vec<FaultPlan>,
        /// The most that a row can be late.
        pub max_late_seconds: f64,
        /// The time between two runs: a day, unless the model's batches or its window on the clock are shorter.
        pub run_every_seconds: f64,
        /// How many histories are asked for.
        pub histories: u32,
        /// The seed.
        pub seed: u32,
    }

    /// A source, with the roles in force.
    pub struct SourcePlan {
        /// `table` in the schema `main`, else `schema.table`.
        pub table: String,
        /// Its columns.
        pub columns: Vec<ColumnHeader>,
        /// The columns that identify a row; empty when there is no key.
        pub key: Vec<String>,
        /// Other sets of columns that no two rows share: by a test, or as the model joins one row by them.
        pub unique: Vec<Vec<String>>,
        /// The update time.
        pub updated: Option<String>,
        /// The arrival time.
        pub arrival: Option<String>,
        /// The deleted flag.
        pub deleted: Option<String>,
        /// How it takes a change.
        pub shape: Shape,
        /// Which of `key`, `updated`, `arrival`, `deleted` and `shape` were guessed.
        pub guessed: Vec<String>,
    }

    /// Whether a fault will be tried.
    pub struct FaultPlan {
        /// The fault.
        pub fault: Fault,
        /// Whether it is asked for.
        pub chosen: bool,
        /// What the sources lack for it to happen; null when it applies.
        pub needs: Option<Need>,
    }

    /// What a fault needs of at least one source that changes.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Need {
        /// A key.
        Key,
        /// A time: for `late`, other than that of arrival; for `tie`, one that two rows can share.
        Time,
        /// An update time.
        UpdateTime,
        /// A time that is neither in the key, nor that of an update or of arrival.
        EventTime,
        /// A column that can change, outside the key.
        OtherColumn,
        /// A deleted flag.
        DeletedFlag,
        /// An arrival time, or a table that can hold a row twice.
        ArrivalOrLog,
        /// A column that may be null.
        NullableColumn,
    }
}
