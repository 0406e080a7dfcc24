//! A model played over an export of its sources, once for each of several windows.

use crate::adopt::{Answers, Need, Note};
use crate::{Change, ColumnHeader, Drift, Problem, RepairKind, Tried, wire};
use std::collections::BTreeMap;

wire! {
    /// What to replay. Durations are written `0`, `90s`, `15m`, `6h`, `2d` or `1w`.
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct ReplayOptions {
        /// The model, its adapter, and whatever its files lack.
        pub answers: Option<Answers>,
        /// An export for each table that the model reads, but for the project's seeds.
        pub sources: Option<Vec<ExportOptions>>,
        /// The time between runs: `1d`.
        pub every: Option<String>,
        /// The time of day in UTC that runs are aligned on: `00:00`.
        pub at: Option<String>,
        /// The windows to put in the place of the model's own. By default up to eight, from zero to the latest row.
        pub windows: Option<Vec<String>>,
        /// A column of the model to add up.
        pub amount: Option<String>,
        /// A YAML map that overrides the project's vars.
        pub vars: Option<String>,
        /// Whether to look for fixes of a model that ends wrong. By default true.
        pub fixes: Option<bool>,
    }

    /// The rows of one table.
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct ExportOptions {
        /// `schema.table`, or `table` if that is enough to tell.
        pub table: String,
        /// The path of its data file, among the files.
        pub file: String,
        /// The column that says when a row reached the warehouse. Without it, all rows are there from the start.
        pub arrival: Option<String>,
        /// The columns that make rows versions of one another. The table then holds the latest of each.
        pub key: Option<Vec<String>>,
    }

    /// Why a replay cannot begin.
    pub struct ReplayProblem {
        /// What is wrong, and the way forward.
        #[serde(flatten)]
        pub problem: Problem,
        /// The option to change, so that a host can name its own flag or field.
        pub option: Option<ReplayOption>,
    }

    /// An option of a replay, or a part of its `answers`.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum ReplayOption { Model, Adapter, Needs, Sources, Arrival, Every, At, Windows, Amount }

    /// What will be replayed.
    pub struct ReplayPlan {
        /// The model.
        pub model: String,
        /// `duckdb`, `snowflake` or `bigquery`.
        pub adapter: String,
        /// The exports.
        pub sources: Vec<ExportPlan>,
        /// How many runs there are.
        pub runs: usize,
        /// The time of the first.
        pub first_run: String,
        /// The time of the last.
        pub last_run: String,
        /// The time between them.
        pub every_seconds: i64,
        /// The window that the model has. Null if it has no filter on a time: it is then played once, as it is.
        pub own_window_seconds: Option<i64>,
        /// Set if the model counts its window in months or longer. Every window is then so many seconds for each month,
        /// and is to be shown in months.
        pub month_seconds: Option<i64>,
        /// The windows that will be played.
        pub windows: Vec<i64>,
        /// The model's columns that can be added up.
        pub amounts: Vec<String>,
        /// The one that is.
        pub amount: Option<String>,
        /// The longest that a row took to arrive, counted from the time that the model filters on.
        pub lateness_seconds: Option<i64>,
        /// Whether the cutoff follows the clock unrounded, so that a run which starts late would cut through a period.
        pub cuts_if_late: bool,
        /// What Lookback made up, or was given, because the model's files lack it.
        pub stand_ins: Vec<Need>,
        /// Where what is played departs from those files.
        pub notes: Vec<Note>,
        /// Set if it is too large to replay. It can still be written out.
        pub too_large: Option<TooLarge>,
    }

    /// One export, once read.
    pub struct ExportPlan {
        /// The table that it fills.
        pub table: String,
        /// Its file.
        pub file: String,
        /// Its columns.
        pub columns: Vec<ColumnHeader>,
        /// How many rows it has.
        pub rows: usize,
        /// How many of them have no arrival time, and are left out.
        pub without_arrival: usize,
        /// Its arrival column.
        pub arrival: Option<String>,
        /// Its key.
        pub key: Vec<String>,
    }

    /// Why a replay is refused.
    pub struct TooLarge {
        /// The rows of all exports.
        pub rows: usize,
        /// The most that can be replayed over this many runs.
        pub most_rows: usize,
        /// A sample of so many percent would fit.
        pub sample_percent: f64,
    }

    /// What the replay has found so far.
    #[derive(Default)]
    pub struct ReplayReport {
        /// What it is doing.
        pub phase: ReplayPhase,
        /// How far it is, from 0 to 1. It never goes back.
        pub progress: f64,
        /// The windows that have been played, the narrowest first.
        pub windows: Vec<ReplayPoint>,
        /// The model as it is written. It is played first.
        pub own: Option<ReplayPoint>,
        /// The rows of a full refresh at the end, once one window has been played.
        pub expected_rows: Option<usize>,
        /// Their sum of the amount, exactly.
        pub expected_amount: Option<String>,
        /// What a window can do for this model, once all have been played.
        pub verdict: Option<ReplayVerdict>,
        /// Unless the model is right: how it first goes wrong, with the window that the verdict is about.
        pub why: Option<FirstFault>,
        /// If `why` is about a window that rereads all rows: how the model first goes wrong with its own.
        pub why_own: Option<FirstFault>,
        /// Changes with which the table is right after every run, the one that reads least first.
        pub fixes: Vec<ReplayFix>,
        /// How far the search for them went.
        pub tried: Tried,
    }

    /// The stages of a replay, in order.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum ReplayPhase { #[default] Windows, Causes, Fixes, Done }

    /// The table after the last run, against a full refresh.
    pub struct ReplayPoint {
        /// The window. Null for a model that has none to vary.
        pub window_seconds: Option<i64>,
        /// Rows that the table lacks.
        pub missing: usize,
        /// Rows that it has with other values.
        pub stale: usize,
        /// Rows that it should not have.
        pub extra: usize,
        /// The source rows that got past the model's filters, over all runs but the first.
        pub rows_read: usize,
        /// The table's sum of the amount less the full refresh's, exactly. Null without an amount.
        pub amount_error: Option<String>,
        /// How many runs failed. A later run goes on from the table that they left.
        pub failed_runs: usize,
        /// Why the first of them did.
        pub failure: Option<String>,
    }

    /// What a window can do for a model.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum ReplayVerdict {
        /// The model ends right as it is written.
        Right,
        /// It ends right with this window, and with each wider one that was played.
        Window {
            /// The narrowest such.
            window_seconds: i64,
            /// Whether that window reads as much as having no filter at all, and so saves nothing.
            rereads_all: bool,
        },
        /// The widest window that was asked for leaves it wrong. One that covers the latest row does not.
        Wider {
            /// The widest that was asked for.
            window_seconds: i64,
            /// The wider one, with which it was seen to end right.
            enough_seconds: i64,
        },
        /// It ends wrong even with a window that covers the latest row, or it has no window.
        NoWindow {
            /// Whether it ends right if every run rereads all rows, which is a full refresh by another name.
            rereads_all_mends: bool,
        },
        /// The model's full refresh is itself at fault, so there is nothing sound to hold the table to.
        RefreshWrong,
        /// The model gives no row from this export, so nothing was put to the test.
        NoRows,
        /// All rows arrive before the first run, so no incremental run was put to the test.
        OneRun,
    }

    /// The first run after which the table is wrong.
    pub struct FirstFault {
        /// The window that it was played with. Null for one that rereads all rows, and for a model that has none.
        pub window_seconds: Option<i64>,
        /// The run, from 1.
        pub run: usize,
        /// Its time.
        pub at: String,
        /// What the audit says of the table then.
        pub drift: Drift,
        /// The error, if that run failed.
        pub failure: Option<String>,
    }

    /// A change to the model, with which the whole export was replayed.
    pub struct ReplayFix {
        /// What it changes.
        pub kinds: Vec<RepairKind>,
        /// The same, with their values.
        pub changes: Vec<Change>,
        /// The edit, against the user's own text.
        pub diff: String,
        /// The user's files that change, whole, by path.
        pub files: BTreeMap<String, String>,
        /// New values for vars that were given from outside the project.
        pub vars: BTreeMap<String, String>,
        /// New values for what was supplied, as in `Answers.needs`.
        pub needs: BTreeMap<String, String>,
        /// As in a point.
        pub rows_read: usize,
    }

    /// A replay as a scenario, for the player and for real dbt.
    pub struct ReplayScenario {
        /// Its texts, by path.
        pub files: BTreeMap<String, String>,
        /// The rest of its files, which are the exports: for each path, that of the file that was given.
        pub exports: BTreeMap<String, String>,
        /// The first run after which the table is wrong, from 1, if that was looked for and there is one.
        pub first_wrong_run: Option<usize>,
        /// How many runs it holds. A long history is cut short for the player; otherwise the last run is shown too.
        pub runs: usize,
        /// The shown step to open on, from 1.
        pub step: usize,
    }
}

impl ReplayOption {
    /// A problem with this option.
    pub fn refuses(self, error: impl Into<Problem>) -> ReplayProblem {
        ReplayProblem { problem: error.into(), option: Some(self) }
    }
}

impl<T: Into<Problem>> From<T> for ReplayProblem {
    fn from(error: T) -> Self {
        Self { problem: error.into(), option: None }
    }
}

impl std::fmt::Display for ReplayProblem {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.problem.fmt(out)
    }
}

impl std::error::Error for ReplayProblem {}
