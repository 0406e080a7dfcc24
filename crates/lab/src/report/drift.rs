//! What the audit finds.

use super::{Cell, wire};

wire! {
    /// How an incremental table differs from a full refresh of the same sources.
    #[derive(Default)]
    pub struct Drift {
        /// Whether the table is right.
        pub standing: Standing,
        /// Rows that a full refresh has and the table lacks.
        pub missing: usize,
        /// Rows whose key is on both sides, with other values.
        pub stale: usize,
        /// Rows that only the table has.
        pub extra: usize,
        /// Each distinct reason, once.
        pub causes: Vec<Cause>,
        /// The first rows that differ.
        pub rows: Vec<DriftedRow>,
        /// Keys that the table holds more than once.
        pub duplicate_keys: usize,
        /// Keys that a full refresh would hold more than once.
        pub duplicate_keys_after_refresh: usize,
        /// Rows that only the table has, when the scenario says that the model keeps history on purpose.
        pub kept: usize,
        /// Columns left out of the comparison because they come from the clock.
        pub clock_columns: Vec<String>,
        /// Those of them that mix the clock with the rows' data, as an age does, and that a full refresh would change.
        pub aged_columns: Vec<String>,
        /// Present when a source has expired history that this model is built from.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub expired: Option<ExpiredHistory>,
        /// Why no comparison could be made. The counts are then zero and mean nothing.
        pub unavailable: Option<String>,
        /// What would put it right.
        #[serde(flatten)]
        pub advice: super::Advice,
    }

    /// Whether a table is right. Every headline, tick and exit status follows this.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Standing {
        /// It equals a full refresh, and the full refresh is sound.
        Right,
        /// It has rows that are missing, stale or extra, or it lacks a column of the model.
        Wrong,
        /// Its sources have changed since its last run, and the next run puts it right.
        Behind,
        /// It differs from a full refresh only by history that a source has expired, or a refresh has lost such history.
        HistoryAtStake,
        /// The full refresh is at fault, and the table has no other fault.
        RefreshWrong,
        /// No comparison could be made.
        #[default]
        Unavailable,
    }

    /// Old rows that a source has dropped because of their age.
    pub struct Expiry {
        /// The source table.
        pub table: String,
        /// The column that tells their age.
        pub column: String,
        /// Its earliest value among the rows that were left, if any were.
        pub kept_from: Cell,
    }

    /// What an expiry costs a full refresh.
    pub struct ExpiredHistory {
        /// The latest expiry.
        #[serde(flatten)]
        pub expiry: Expiry,
        /// How many of the rows that differ do so only because of it. A full refresh would lose them.
        pub at_risk: usize,
        /// Rows that the table had right until a full refresh was run.
        pub lost: usize,
    }

    /// A row that went wrong.
    pub struct DriftedRow {
        /// How it differs.
        pub kind: DriftKind,
        /// Its key as `column=value`, or all its values when the model has no key.
        pub key: String,
        /// What the scenario calls it, such as "Order 4". Empty when it has no name for rows.
        pub label: super::Text,
        /// The compared columns, which order the two lists of cells.
        pub columns: Vec<String>,
        /// The row in the table.
        pub found: Option<Vec<Cell>>,
        /// The row that a full refresh gives.
        pub expected: Option<Vec<Cell>>,
        /// Why.
        pub cause: Cause,
        /// The advice that mends it, by position in the lists of the table's advice.
        pub mended_by: Vec<usize>,
    }

    /// The three ways for a row to be wrong.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum DriftKind {
        /// The table lacks it.
        Missing,
        /// The table has other values for its key.
        Stale,
        /// The table should not have it.
        Extra,
    }

    /// Why a row is wrong.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Cause {
        /// The incremental filter left its source row out.
        BeforeCutoff(LeftOut),
        /// The row was computed from only the part of its group, or of its window, that passed the filter.
        PartialGroup(LeftOut),
        /// The table had the right version, and a run that did not read it again replaced it with another.
        Overwritten(LeftOut),
        /// A date in the future has carried the watermark past every ordinary row.
        FutureWatermark {
            /// The filtered column.
            column: String,
            /// The watermark.
            watermark: String,
        },
        /// A joined table changed, and the filter looks only at another.
        JoinedRowChanged {
            /// The joined table.
            table: String,
        },
        /// The filter compared a column with null, which no row passes: the watermark came from an empty table.
        NullWatermark {
            /// The filtered column.
            column: String,
        },
        /// The filter left its source row out because the filtered column is null there.
        NullFilterValue {
            /// The filtered column.
            column: String,
        },
        /// Part of its key is null, which matches nothing, so each run adds the row again.
        NullKey,
        /// A run wrote the row again without removing its earlier version.
        WrittenTwice,
        /// Several rows share its key, and a write replaced it with another of them.
        DuplicateKey,
        /// The source no longer has its key, and an incremental run deletes nothing of itself.
        DeletedAtSource {
            /// The source table.
            table: String,
        },
        /// No row is left in its group, so no batch has its key, and nothing replaces it.
        EmptiedGroup,
        /// The table is right and the full refresh is not: the source has expired rows that this one was built from.
        ExpiredAtSource(Expiry),
        /// The source still has its key, but the model no longer selects it, so nothing replaces it.
        NoLongerSelected {
            /// The source table.
            table: String,
        },
        /// The row was written before the column was added.
        NotBackfilled {
            /// The added column.
            column: String,
        },
        /// The model gives a column that the table lacks. This is said of the table, and of no row.
        ColumnDropped {
            /// The column.
            column: String,
        },
        /// No successful microbatch run has covered its period.
        PeriodNotRun {
            /// The `event_time` column.
            column: String,
            /// The row's value there.
            value: String,
        },
        /// The table agrees with its parents as they are now, and the error is theirs.
        Inherited {
            /// The parent whose rows differ from a full refresh.
            parent: String,
        },
        /// The source changed after the model's latest successful run, and the next run will read the row.
        AwaitingRun,
        /// The evidence does not say.
        Unknown,
    }

    /// A row on the wrong side of a cutoff.
    pub struct LeftOut {
        /// The comparison that the row failed.
        #[serde(flatten)]
        pub filter: Cutoff,
        /// The row's value in the filtered column.
        pub value: String,
        /// The smallest window with which this run would have read the row.
        pub smallest_window: Option<Window>,
        /// The smallest window with which another run, right after this one, would read it.
        pub smallest_window_afterwards: Option<Window>,
    }

    /// A comparison of a column with a lower bound, as one run evaluated it.
    pub struct Cutoff {
        /// The filtered column, or the expression that is compared.
        pub column: String,
        /// `>=` or `>`.
        pub operator: String,
        /// The bound; null when the watermark was null.
        pub cutoff: Cell,
        /// What the bound is counted back from.
        pub anchor: Anchor,
        /// The watermark, the clock or the literal.
        pub anchor_value: Cell,
        /// The distance from the anchor to the bound, where it can be told.
        pub window: Option<Window>,
    }

    /// Where a cutoff comes from.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Anchor {
        /// The greatest value of a column of a table, usually `{{ this }}`.
        Watermark,
        /// The time of the run.
        Clock,
        /// A value in the compiled SQL, perhaps put there by Jinja.
        Literal,
        /// Some other expression.
        Other,
    }

    /// A length of time, or a distance between numbers.
    #[derive(Copy)]
    pub struct Window {
        /// How many units.
        pub amount: f64,
        /// The unit in which the model states its window.
        pub unit: WindowUnit,
    }

    /// The unit of a window. The units of time have the names that `Intl.NumberFormat` takes.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum WindowUnit {
        /// 24 hours.
        Day,
        /// An hour.
        Hour,
        /// A minute.
        Minute,
        /// A second.
        Second,
        /// No unit: the filtered column is a number.
        Number,
    }
}
