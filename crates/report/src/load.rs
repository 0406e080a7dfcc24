//! What a loader did with one batch: with each column, each row and each value.

use crate::{Cell, wire};

wire! {
    /// What became of one batch.
    pub struct LoadReport {
        /// The table, as `schema.name`.
        pub table: String,
        /// The loader. Without a contract there is none.
        pub tool: Option<LoadTool>,
        /// How far the loader's behaviour is known.
        pub evidence: LoadEvidence,
        /// `replace`, `append` or `merge`.
        pub mode: String,
        /// The contract's settings as the scenario spells them, with the defaults filled in.
        pub settings: Vec<LoadSetting>,
        /// Whether a typed model checked the rows.
        pub typed: bool,
        /// Whether a person approved the batch's schema first.
        pub approved: bool,
        /// What became of the batch as a whole.
        pub status: LoadStatus,
        /// Why it was not loaded.
        pub reason: Option<LoadReason>,
        /// The batch's columns, then the table's columns that the batch lacks.
        pub columns: Vec<LoadColumn>,
        /// The first 200 rows of the batch.
        pub rows: Vec<LoadRow>,
        /// How many rows the batch has.
        pub rows_sent: usize,
        /// How many of them are in the table.
        pub rows_loaded: usize,
        /// How many values of those rows are not: they were dropped or made null.
        pub values_lost: usize,
        /// Whether the whole batch was loaded, with each value in its own column.
        pub intact: bool,
        /// How many rows of the table a re-sync marked as deleted.
        pub rows_flagged: usize,
    }

    /// An extract-and-load tool.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum LoadTool {
        /// dlt.
        Dlt,
        /// Fivetran.
        Fivetran,
        /// Airbyte.
        Airbyte,
    }

    /// Where the rules of a loader come from.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum LoadEvidence {
        /// Runs of the real tool.
        Recorded,
        /// Its maker's documentation. The real tool was never run.
        Documented,
    }

    /// One setting of a contract.
    pub struct LoadSetting {
        /// Such as `columns` or `schema_changes`.
        pub name: String,
        /// Such as `freeze`.
        pub value: String,
    }

    /// What became of a batch.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum LoadStatus {
        /// It was written, perhaps without some rows or values.
        Loaded,
        /// Its table was left out, and the load succeeded.
        Skipped,
        /// The load failed, and the batch is gone.
        Rejected,
        /// The connection waits for a person, and the batch is gone.
        Paused,
    }

    /// Why a batch was not loaded.
    pub struct LoadReason {
        /// The kind of reason.
        pub code: LoadReasonCode,
        /// The column that it is about.
        pub column: Option<String>,
    }

    /// The kinds of reason.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum LoadReasonCode {
        /// The table is new.
        NewTable,
        /// The column is new.
        NewColumn,
        /// The batch no longer has the column.
        RemovedColumn,
        /// The column has a value of another type.
        ChangedType,
        /// A value of the column does not fit the typed model.
        InvalidValue,
        /// The column is the key or is required, and a row has no value there.
        MissingValue,
        /// The batch no longer has the column, which is the key or the cursor.
        RemovedKey,
        /// An old value of the column cannot be cast to its new type.
        CastFailed,
        /// An earlier batch paused the connection, and nobody has approved since.
        StillPaused,
        /// dlt refuses `data_type: discard_value` beside a typed model.
        ModeRefused,
    }

    /// A column of the batch, or of the table.
    pub struct LoadColumn {
        /// The name.
        pub name: String,
        /// What became of it.
        pub fate: ColumnFate,
        /// Its family of types in the table after the load; null when the table does not have it.
        #[serde(rename = "type")]
        pub family: Option<String>,
    }

    /// What became of a column.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum ColumnFate {
        /// The table had it, and still has.
        Known,
        /// The table gained it.
        Added,
        /// The table had it with another type.
        Retyped,
        /// The batch has it, and the table does not.
        LeftOut,
        /// The table has it, and the batch does not.
        Absent,
    }

    /// A row of the batch.
    pub struct LoadRow {
        /// What became of it.
        pub fate: RowFate,
        /// One value for each of the report's columns.
        pub values: Vec<LoadValue>,
    }

    /// What became of a row.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum RowFate {
        /// It was added to the table.
        Inserted,
        /// It took the place of the row with its key.
        Replaced,
        /// Another row of the batch has its key, and was preferred.
        Duplicate,
        /// The contract dropped it, and loaded the rest.
        Discarded,
        /// Its whole batch was skipped, rejected or paused.
        NotLoaded,
    }

    /// A value of the batch.
    pub struct LoadValue {
        /// The value as it came. Text is in double quotes, so that `"42"` is not taken for `42`.
        pub sent: Cell,
        /// The value in the table; null when it is not there.
        pub stored: Cell,
        /// What became of it.
        pub fate: ValueFate,
        /// For a `variant`, the column that holds it.
        pub variant: Option<String>,
    }

    /// What became of a value.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum ValueFate {
        /// Nothing was done to it: it shares the fate of its row.
        Kept,
        /// It was converted to its column's type.
        Converted,
        /// It did not fit, and went to a variant column. Its own cell is null.
        Variant,
        /// Its column was not accepted.
        Dropped,
        /// It did not fit, and its cell is null.
        Nulled,
        /// It is why its row was discarded, or its batch rejected or paused.
        Refused,
    }
}
