//! What the audit finds: how a table differs from a full refresh.

use crate::{Cause, Cell, wire};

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
        /// Columns left out of the comparison because they only say when the model ran.
        pub clock_columns: Vec<String>,
        /// Columns that mix the clock with the rows' data, as an age does, and in which time alone has made rows stale.
        pub aged_columns: Vec<String>,
        /// Whether this is a snapshot. It is not compared with anything, and its causes are about its keys.
        pub snapshot: bool,
        /// Present when a source has expired history that this model is built from.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub expired: Option<ExpiredHistory>,
        /// Present when the cause of one of `rows` is unknown, and this error cut the search for it short.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub cut_short: Option<String>,
        /// Why no comparison could be made. The counts are then zero and mean nothing.
        pub unavailable: Option<String>,
        /// What would put it right.
        #[serde(flatten)]
        pub advice: crate::Advice,
    }

    /// Whether a table is right. Every headline, tick and exit status follows this.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Standing {
        /// It equals a full refresh, and the full refresh is sound.
        Right,
        /// It has rows that are missing, stale or extra, or it lacks a column of the model.
        Wrong,
        /// It differs only by rows that its next run, replayed, takes in.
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
        pub label: crate::Text,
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
}
