//! What would put a table right.

use crate::{Cause, Drift, Full, LeftOut, wire};
use std::collections::BTreeMap;

wire! {
    /// The changes that were tried on a wrong table, and that worked.
    #[derive(Default)]
    pub struct Advice {
        /// Each leaves the whole table right at every step.
        pub fixes: Vec<Fix>,
        /// When there is no whole fix: changes that mend some rows, and spoil none at any step.
        pub partial_fixes: Vec<Fix>,
        /// Whether `dbt run --full-refresh`, run now, puts the table right. It may go wrong again afterwards.
        pub refresh_mends: bool,
        /// How many of the changes that Lookback knows were replayed.
        pub tried: Tried,
    }

    /// How far the search for advice went.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Tried {
        /// The table is not wrong, or the scenario is too large to replay again.
        #[default]
        Nothing,
        /// It stopped at its limit, could not take the model apart, or moved only the scenario's controls.
        Some,
        /// It went on until it had its fixes, or nothing was left to try.
        All,
    }

    /// A change to a model, with which the history was replayed.
    pub struct Fix {
        /// The model that is changed: the wrong one, or one that it reads.
        pub model: String,
        /// What it changes.
        pub kinds: Vec<RepairKind>,
        /// The same, with their values.
        pub changes: Vec<Full<Change>>,
        /// The edit, for `patch -p1` in the scenario's folder. Absent when no file changes.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub diff: Option<String>,
        /// The changed files, whole, by path.
        #[serde(skip)]
        pub files: BTreeMap<String, String>,
        /// New values for vars that were given from outside the project, by `--vars` or by a control.
        pub vars: BTreeMap<String, String>,
        /// The source rows that the model's runs read with the change, over the whole history.
        pub rows_read: usize,
        /// The same without it.
        pub rows_read_before: usize,
    }

    /// The kinds of change.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum RepairKind {
        /// The filter reads another column.
        Column,
        /// `>` becomes `>=`, or the reverse.
        Operator,
        /// The window is widened, or added.
        Window,
        /// The cutoff is rounded to the start of a period.
        Round,
        /// A null gets a fallback.
        Coalesce,
        /// The filter looks at a joined table too.
        BothSides,
        /// The filter picks groups, which are read whole.
        Reread,
        /// Window functions see earlier rows, and only the new ones are written.
        Lookback,
        /// The `unique_key` is set.
        Key,
        /// A row is replaced only by a newer version.
        NewerOnly,
        /// Deleted rows stay, with their flag.
        DeletedFlag,
        /// A predicate, or a config that limits the write, is dropped.
        Predicate,
        /// The table is rebuilt once.
        FullRefresh,
    }
}

wire! {
    /// One change to a model.
    #[serde(tag = "change", rename_all = "kebab-case")]
    pub enum Change {
        /// Filter on another column, and take the watermark from it.
        Column {
            /// The source's column.
            column: String,
        },
        /// Filter on a column against its plain watermark, in place of whatever the cutoff was.
        Watermark {
            /// The source's column.
            column: String,
        },
        /// Compare with another operator.
        Operator {
            /// `>=` or `>`.
            operator: String,
        },
        /// Widen the window, or add one.
        Window {
            /// Its new length.
            window: crate::Window,
        },
        /// Round the cutoff down.
        Round {
            /// `day`, `month`, or another name that `date_trunc` takes.
            period: String,
        },
        /// Give a null a fallback.
        Coalesce {
            /// The column that is null.
            column: String,
            /// Where it did harm.
            place: NullPlace,
        },
        /// Also read the rows whose partner in a joined table has changed.
        BothSides {
            /// The joined table.
            table: String,
            /// Its time.
            column: String,
        },
        /// Read all the rows of each group that has a new one.
        Reread {
            /// What the rows of a group share.
            columns: Vec<String>,
        },
        /// Let window functions see earlier rows, and write only the new ones.
        Lookback {
            /// How far back they see; null when they see all the rows of their partition.
            window: Option<crate::Window>,
        },
        /// Set the `unique_key`.
        Key {
            /// Its columns.
            columns: Vec<String>,
            /// The strategy, if the key needs another.
            strategy: Option<String>,
        },
        /// Replace a row only with a version that is at least as new.
        NewerOnly {
            /// The column that orders versions.
            column: String,
        },
        /// Keep the rows that are marked as deleted. Readers of the table must then leave them out.
        DeletedFlag {
            /// The mark.
            column: String,
        },
        /// Drop a condition of incremental runs.
        Predicate {
            /// The condition, as it is written.
            sql: String,
        },
        /// Drop a config that limits what a merge writes.
        Config {
            /// Its name.
            name: String,
        },
        /// Run a full refresh of the model after a step.
        FullRefresh {
            /// The step, counted from 1.
            step: usize,
        },
    }

    /// Where a null does harm.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum NullPlace {
        /// The `max` of an empty table.
        Watermark,
        /// The filtered column.
        Filter,
        /// The `unique_key`.
        Key,
    }
}

impl Drift {
    /// The audit only guesses at windows. Those that a replay proves are put back.
    pub fn without_guesses(mut self) -> Self {
        for left_out in
            self.causes.iter_mut().chain(self.rows.iter_mut().map(|row| &mut row.cause)).filter_map(Cause::left_out)
        {
            (left_out.smallest_window, left_out.smallest_window_afterwards) = (None, None);
        }
        self
    }
}

impl Cause {
    /// Whether an edit of the project or of its vars is behind it.
    pub fn follows_an_edit(&self) -> bool {
        matches!(
            self,
            Self::ModelEdited { .. } | Self::VarChanged { .. } | Self::NotBackfilled { .. } | Self::OldType { .. }
        )
    }

    /// The row that a filter left out, for the causes that have one.
    pub fn left_out(&mut self) -> Option<&mut LeftOut> {
        match self {
            Self::BeforeCutoff(left_out)
            | Self::PartialGroup(left_out)
            | Self::Overwritten(left_out)
            | Self::PartialPartition { left_out, .. } => Some(left_out),
            _ => None,
        }
    }
}

impl Change {
    /// Its kind.
    pub fn kind(&self) -> RepairKind {
        match self {
            Self::Column { .. } | Self::Watermark { .. } => RepairKind::Column,
            Self::Operator { .. } => RepairKind::Operator,
            Self::Window { .. } => RepairKind::Window,
            Self::Round { .. } => RepairKind::Round,
            Self::Coalesce { .. } => RepairKind::Coalesce,
            Self::BothSides { .. } => RepairKind::BothSides,
            Self::Reread { .. } => RepairKind::Reread,
            Self::Lookback { .. } => RepairKind::Lookback,
            Self::Key { .. } => RepairKind::Key,
            Self::NewerOnly { .. } => RepairKind::NewerOnly,
            Self::DeletedFlag { .. } => RepairKind::DeletedFlag,
            Self::Predicate { .. } | Self::Config { .. } => RepairKind::Predicate,
            Self::FullRefresh { .. } => RepairKind::FullRefresh,
        }
    }

    /// The kinds of some changes, with those that follow one another given once.
    pub fn kinds(changes: &[Self]) -> Vec<RepairKind> {
        let mut kinds: Vec<_> = changes.iter().map(Self::kind).collect();
        kinds.dedup();
        kinds
    }

    /// Whether a full refresh gives other rows afterwards.
    pub fn redefines(&self) -> bool {
        matches!(self, Self::DeletedFlag { .. } | Self::Coalesce { place: NullPlace::Key, .. })
    }
}
