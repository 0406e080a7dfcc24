//! What the advisor answers, as plain data. Amounts are decimal text, and times are text in UTC.

mod history;

pub use history::*;

use crate::{Anchor, DateOrder, Grain, Operator};
use lookback_report::wire;
use std::collections::BTreeMap;

wire! {
    /// What each window would have done over the period observed.
    pub struct Report {
        /// The version of this format: 1.
        pub format: u32,
        /// How many rows were looked at.
        pub rows: u64,
        /// How many runs the schedule makes, the first one included.
        pub runs: usize,
        /// The windows that were asked for, or else a grid.
        pub windows: Vec<Point>,
        /// The model that was assumed.
        pub setup: Setup,
        /// The period that all this describes.
        pub observed: Observed,
        /// Today's window, if it was given.
        pub current: Option<Point>,
        /// Whether today's window is enough.
        pub verdict: Option<Verdict>,
        /// The same for each window of this report, by its seconds.
        pub verdicts: BTreeMap<String, Verdict>,
        /// Why a window that lost nothing here may still lose rows. If there is any, the answer is "cannot tell".
        pub doubts: Vec<Doubt>,
        /// The smallest window for each goal: no loss, the share of rows, then the amount if one was given.
        pub advice: Vec<Advice>,
        /// The rows that a full refresh on every run would read.
        pub full_refresh_rows: u64,
        /// The rows that filtering on the arrival column would read; in an aggregate, with the rest of their groups.
        pub on_arrival_rows: u64,
        /// What a periodic full refresh would repair. It is not worked out for a summary or an aggregate.
        pub refresh: Option<Refresh>,
        /// How long rows took to arrive.
        pub delays: Delays,
        /// When the missed rows arrived.
        pub timeline: Timeline,
        /// What is odd about the data.
        pub warnings: Vec<Warning>,
    }

    /// The model that was assumed, and where its history came from.
    pub struct Setup {
        /// The columns, as the file spells them. A summary that does not name them has those given with it.
        pub columns: Roles,
        /// Whether there are amounts.
        pub has_amount: bool,
        /// The currency written beside them.
        pub currency: Option<String>,
        /// The time between runs.
        pub every_seconds: i64,
        /// How long after midnight UTC they are aligned.
        pub at_seconds: i64,
        /// How the filter compares.
        pub operator: Operator,
        /// What the window is counted back from.
        pub anchor: Anchor,
        /// What one row of the model stands for. None if that was not said, and then all is for `row`. So are the
        /// figures of a summary, whatever the grain.
        pub grain: Option<Grain>,
        /// The zone of times that have none. None for a summary that does not name it.
        pub zone: Option<String>,
        /// The zone of the arrival column, if it was given apart.
        pub arrival_zone: Option<String>,
        /// The order in which dates such as `03/04/2026` were read, if there were any.
        pub date_order: Option<DateOrder>,
        /// Whether this comes from a warehouse's summary, where rows read are estimates and percentiles upper bounds.
        pub is_summary: bool,
    }

    /// Which column plays which part.
    #[derive(Default)]
    pub struct Roles {
        /// What the model filters on.
        pub filter: Option<String>,
        /// When a row became visible.
        pub arrival: Option<String>,
        /// What is added up.
        pub amount: Option<String>,
        /// What makes rows versions of one another.
        pub key: Vec<String>,
        /// What the model groups by, with the grain `group`.
        pub group_by: Vec<String>,
        /// The time whose period the model groups by, if it is not the filter column.
        pub period_of: Option<String>,
    }

    /// What one window would have done.
    pub struct Point {
        /// The window.
        pub window_seconds: i64,
        /// The rows that no run reads; with a key, the keys that do not end on their last version.
        pub missed_rows: u64,
        /// The batches of all runs but the first, added up.
        pub rows_read: u64,
        /// The value of the missed rows, which is not the error of a total.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub missed_amount: Option<String>,
        /// With a key: the table's total less the true total.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub net_error: Option<String>,
        /// In an aggregate: the runs after which the table is wrong. A group that is rebuilt later may hide them.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub wrong_runs: Option<u64>,
    }

    /// Whether a window is enough.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Verdict {
        /// It would have missed rows, or left an aggregate wrong after some run.
        MissesRows,
        /// It would have missed none over the period observed.
        NoLossSeen,
        /// It would have missed none, but the data could not have shown it: see the doubts.
        CannotTell,
    }

    /// Why the data cannot clear a window.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Doubt {
        /// The table's newest filter value is in the future, or the first run finds none: no window is safe.
        FrozenWatermark,
        /// In an aggregate, some row changes group when it is updated: no filter is sure to mend the group that it left.
        MovedRows,
        /// Most rows arrive before their filter value.
        SwappedColumns,
        /// A first load or a re-sync brought more rows than have arrived since.
        Resync,
        /// Some rows have no arrival time or could not be read, and any of them may have been late.
        UnjudgedRows,
        /// Another sheet of the workbook may hold more of the table.
        UnreadSheets,
        /// A summary cannot replay an aggregate: its figures are those of a model with the grain `row`.
        UnjudgedGroups,
        /// Arrivals span under a week, or under five runs after the first received rows.
        ShortHistory,
        /// Under thirty rows arrived after the first run.
        FewRows,
        /// The worst lateness is over half the period observed, so a worse one could hardly have been seen.
        LongTail,
        /// Every row's arrival equals its filter value.
        NoDelay,
        /// Rows are current state, or no key has two versions: late versions that were overwritten are gone.
        CurrentState,
        /// Nobody has said whether rows are current state or versions.
        UnknownRowKind,
    }

    /// The smallest window that meets a goal, and from which all wider ones do.
    pub struct Advice {
        /// The goal.
        pub goal: Goal,
        /// The window to the second; with a key, the first of the grid. None if no window meets the goal.
        pub smallest_seconds: Option<i64>,
        /// That window rounded up to what one would write; or the widest, if none meets the goal.
        pub point: Point,
    }

    /// What a window should achieve.
    #[serde(tag = "kind")]
    #[expect(missing_docs, reason = "each variant explains its field")]
    #[serde(rename_all = "snake_case")]
    pub enum Goal {
        /// To miss no row that a window can catch. None catches a null.
        NoLoss,
        /// To catch this percentage of the rows at risk.
        Share { percent: String },
        /// To miss at most this amount, with refunds counted as positive so that nothing cancels out.
        Amount { amount: String },
    }

    /// What a periodic full refresh would add to today's window, or else to the one advised for the share of rows.
    pub struct Refresh {
        /// That window.
        pub window_seconds: i64,
        /// The time between refreshes: a whole number of runs.
        pub every_seconds: i64,
        /// The rows that the refreshes put right.
        pub repaired_rows: u64,
        /// The most that were wrong just before a refresh, or at the end.
        pub worst_rows: u64,
        /// The rows that the refreshes read.
        pub rows_read: u64,
    }

    /// The start of a file, and our guess at its columns.
    #[derive(Default)]
    pub struct Preview {
        /// Whether this is a warehouse's summary, which has no columns to choose.
        pub is_summary: bool,
        /// The columns' names.
        pub columns: Vec<String>,
        /// The first rows.
        pub rows: Vec<Vec<String>>,
        /// Our guess.
        pub guess: Roles,
        /// Whether the arrival column is a mere guess: it is not the one column with a name that loaders give.
        pub is_arrival_doubtful: bool,
        /// A workbook's sheets, starting with the one that is shown.
        pub sheets: Vec<String>,
        /// The files that hold rows, in the order in which they are read.
        pub files: Vec<String>,
    }
}
