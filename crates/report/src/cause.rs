//! Why a row is wrong: the causes that the audit gives, and the values that their sentences need.

use crate::{Cell, Expiry, wire};

wire! {
    /// Why a row is wrong.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Cause {
        /// The incremental filter left its source row out.
        BeforeCutoff(LeftOut),
        /// The row was computed from only the part of its group, or of its window, that passed the filter.
        PartialGroup(LeftOut),
        /// The table had the right version, and a run that did not read it again replaced it with another.
        Overwritten(LeftOut),
        /// The write replaces a period whole, and the batch had only the part of it that passed the filter.
        PartialPartition {
            /// The comparison that the row failed.
            #[serde(flatten)]
            left_out: LeftOut,
            /// What makes the write do so: `unique_key` or `insert_overwrite`.
            config: String,
            /// The columns that name a period; null when the whole table is replaced.
            partition: Option<String>,
        },
        /// A condition that only incremental runs have, and that is no cutoff, kept the row out of the batch.
        RejectedByCondition {
            /// The condition, as it was compiled; null for an anti join or the like.
            condition: Option<String>,
            /// Whether the run selects the row once the table lacks its earlier version.
            held: bool,
        },
        /// A wrong column was computed from the model's own table, which a full refresh does not read.
        ReadBack {
            /// The column that was read.
            column: String,
            /// The wrong column.
            into: String,
            /// The `table.column` that `column` holds, where it was taken for another.
            holds: Option<String>,
            /// That other.
            matched_with: Option<String>,
        },
        /// On the same warehouse, the incremental query and the full one disagree about the row.
        BranchesDiffer {
            /// The condition without which the incremental query no longer gives the wrong row.
            condition: Option<String>,
        },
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
            /// What became of its row.
            change: SourceChange,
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
        NullKey {
            /// That part.
            column: String,
        },
        /// A run wrote the row again without removing its earlier version.
        WrittenTwice {
            /// The strategy in force.
            strategy: String,
            /// The `unique_key`, if there is one.
            key: Option<String>,
            /// The pre-hook that deletes from the table, and did not delete this row.
            pre_hook: Option<String>,
            /// A config that is set only under `is_incremental()`, where dbt does not read it.
            unread_config: Option<String>,
            /// Present when the row passed the filter again because the watermark was rounded down.
            rounded: Option<RoundedWatermark>,
        },
        /// One batch had its key more than once. The sources no longer do, and no run has removed the copy.
        SurplusCopy,
        /// `incremental_predicates` hid the row from the write, which added its key again.
        HiddenByPredicate {
            /// The predicates.
            predicate: String,
        },
        /// The write left the row wrong, and would not have without this config.
        KeptOutByConfig {
            /// The config.
            config: String,
            /// Its value.
            value: String,
        },
        /// The batch had the right value, and the write cast it to the type that the table has kept.
        OldType {
            /// The column.
            column: String,
            /// Its type in the table.
            stored: String,
            /// Its type in the model.
            selected: String,
        },
        /// A hook deleted, changed or added the row.
        Hook {
            /// `pre_hook` or `post_hook`.
            config: String,
            /// Its statement, as it ran.
            sql: String,
            /// Whether it added the row.
            added: bool,
        },
        /// Something other than the model's runs deleted, changed or added the row in its table.
        ChangedOutside,
        /// The row is as the project gave it before an edit, and no run has rewritten it.
        ModelEdited {
            /// The edited files. With them as they were, a full refresh agrees with the row.
            files: Vec<String>,
        },
        /// The row is as the model gave it with another value of a var.
        VarChanged {
            /// The var.
            name: String,
            /// Its value then; null when it was not set.
            was: Cell,
            /// Its value in the latest run.
            now: Cell,
        },
        /// The model reads the clock, and time alone has changed the row since it was written.
        Aged {
            /// The columns that have changed; none when the row is missing or extra.
            columns: Vec<String>,
        },
        /// A source row moved to another key, group or period, and no run rewrote the one that it left.
        Moved {
            /// The source table.
            table: String,
            /// The column that changed there.
            column: String,
            /// Its old value.
            from: Cell,
            /// Its new value.
            to: Cell,
        },
        /// Its row in a joined table is gone and that in the filtered table is not, so no batch has its key.
        LeftParent {
            /// The table that lost the row.
            table: String,
            /// The filtered table.
            parent: String,
            /// The `unique_key`.
            key: String,
        },
        /// Several rows share its key, and a write replaced it with another of them.
        DuplicateKey {
            /// The `unique_key`.
            key: String,
        },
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
        /// No run has taken the row in yet, and the next one, replayed, does.
        AwaitingRun,
        /// The row changed after the latest run, and the next one, replayed, leaves it wrong.
        MissedByNextRun,
        /// A run that would have taken the row in failed.
        RunFailed {
            /// The model that failed: this one, or one upstream.
            model: String,
            /// Its error.
            message: String,
            /// Whether it is the next run, replayed, that fails.
            upcoming: bool,
        },
        /// The source holds a record more than once, and a full refresh repeats it. This is said of the table.
        RepeatedByRefresh {
            /// The source table.
            table: String,
            /// One such record, as `column=value`.
            key: String,
            /// How many copies the full refresh has that the table rightly lacks.
            rows: usize,
        },
        /// Microbatch selects rows in one period and files them in another, so even a full refresh loses them.
        /// This is said of the table.
        LostBetweenBatches {
            /// How many rows a full refresh loses.
            rows: usize,
            /// The model's `event_time`.
            column: String,
            /// Its value in one of them.
            value: String,
            /// The column that the batches are selected by.
            selected_by: Option<String>,
            /// The time zone that `column` is converted to.
            zone: Option<String>,
        },
        /// A key of a snapshot has several current versions.
        #[cfg(feature = "full")]
        SeveralCurrent {
            /// The key, as `column=value`.
            key: String,
            /// How many.
            versions: usize,
            /// Whether the snapshot's select gave the key more than once in some run.
            repeated: bool,
            /// Whether part of the key is null, which matches no earlier version.
            null_key: bool,
        },
        /// Two versions of a key of a snapshot are in force at once.
        #[cfg(feature = "full")]
        OverlappingVersions {
            /// The key, as `column=value`.
            key: String,
            /// When the overlap starts.
            from: String,
            /// When it ends.
            until: String,
            /// Whether the snapshot's select gave the key more than once in some run.
            repeated: bool,
        },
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
        /// How the row came to be there, where the runs show it.
        pub circumstance: Option<Circumstance>,
    }

    /// What happened to a row that a cutoff keeps out.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Circumstance {
        /// Its source row changed, and the filtered column did not.
        Unstamped {
            /// The source table.
            table: String,
        },
        /// The filtered column of its source row moved back.
        Moved {
            /// The old value.
            from: String,
            /// The new one.
            to: String,
        },
        /// One of the rows that it was computed from was deleted.
        Deleted {
            /// The source table.
            table: String,
        },
        /// One of the rows that it was computed from has changed, and no longer counts towards it.
        Dropped {
            /// The source table.
            table: String,
        },
        /// Its own source rows are as they were, and others that a window function or a subquery reads for it are not.
        Neighbour,
        /// It is joined from several tables, and the filter on one of them kept its row out.
        Joined {
            /// That table.
            table: String,
        },
        /// A run whose window held it failed.
        FailedRun {
            /// When.
            at: String,
        },
    }

    /// What became of a source row.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum SourceChange {
        /// It came after the row had been read.
        Arrived,
        /// It has other values.
        Changed,
        /// It is gone.
        Deleted,
    }

    /// A cutoff that is the watermark, rounded down.
    pub struct RoundedWatermark {
        /// The column.
        pub column: String,
        /// Its greatest value in the table.
        pub watermark: String,
        /// What the filter compared with.
        pub cutoff: String,
        /// Whether it is the fraction of a second that was lost.
        pub whole_seconds: bool,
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
