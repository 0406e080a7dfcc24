//! The pictures of a step, as plain data.

use crate::{Cause, Cell, Cutoff, MarkedRows, Standing, Text, Turn, wire};
use std::collections::BTreeMap;

wire! {
    /// One of a scenario's pictures, at one step.
    pub struct Picture {
        /// Its heading.
        pub label: Text,
        /// What to write for some of the values in it.
        pub labels: BTreeMap<String, Text>,
        /// What to draw; null when that could not be worked out.
        pub drawing: Option<Drawing>,
        /// Why not. Before the table of a query is built, this is no fault.
        pub error: Option<String>,
    }

    /// The kinds of picture.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Drawing {
        /// A bar chart.
        Bars(Bars),
        /// Versions along time.
        Validity(Validity),
        /// The tables of several models.
        SideBySide(SideBySide),
        /// An outcome for each pair of choices.
        Grid(Grid),
        /// The step's dbt commands along time.
        Runs(Runs),
        /// The step's loads, whose reports are in its commands.
        Loads,
    }

    /// What a number counts.
    pub struct Measure {
        /// An ISO 4217 code, when it is money.
        pub currency: Option<String>,
        /// A word, otherwise.
        pub unit: Text,
    }

    /// A bar chart.
    pub struct Bars {
        /// The first bars, in the order of the query.
        pub bars: Vec<Bar>,
        /// How many the query gave.
        pub total: usize,
        /// The family of the labels' type.
        pub label_type: String,
        /// What the labels are.
        pub axis: Text,
        /// What the values count.
        pub measure: Measure,
        /// What `right`, `wrong` and `expected` mean here, where the scenario says.
        pub legend: BTreeMap<String, Text>,
    }

    /// One bar.
    pub struct Bar {
        /// What it stands for.
        pub label: Cell,
        /// Its exact value.
        pub value: Cell,
        /// The value that it should have.
        pub expected: Cell,
        /// Whether it is marked as wrong.
        pub wrong: bool,
    }

    /// The versions of some keys.
    pub struct Validity {
        /// One line for each key, in the order of the query.
        pub lines: Vec<ValidityLine>,
        /// How many versions the query gave.
        pub total: usize,
        /// The marked instants, earliest first.
        pub marks: Vec<ValidityMark>,
        /// What the marks are.
        pub mark_label: Text,
    }

    /// The versions of one key.
    pub struct ValidityLine {
        /// The key.
        pub key: Cell,
        /// Its versions, by their start.
        pub versions: Vec<Version>,
    }

    /// A value and the time over which it holds.
    pub struct Version {
        /// The value.
        pub label: Cell,
        /// Its first instant; null when it has always held.
        pub from: Cell,
        /// The first instant after it; null while it is current.
        pub to: Cell,
        /// Whether it is marked as wrong.
        pub wrong: bool,
        /// Whether it holds at a marked instant.
        pub picked: bool,
    }

    /// A marked instant.
    pub struct ValidityMark {
        /// When.
        pub at: String,
        /// The position of the one line that it is on; null for all.
        pub line: Option<usize>,
    }

    /// The tables of several models after the same step.
    pub struct SideBySide {
        /// In the scenario's order.
        pub models: Vec<Side>,
    }

    /// One model among them.
    pub struct Side {
        /// Its name.
        pub model: String,
        /// Its incremental strategy, or else `table` or `view`.
        pub method: String,
        /// What it came to.
        pub finding: Finding,
        /// What its run in this step took, if it had one.
        pub work: Option<Work>,
        /// Its table, then the rows that it lacks.
        pub table: Option<MarkedRows>,
        /// Why its first wrong row is wrong.
        pub cause: Option<Cause>,
    }

    /// The rows that a run handled.
    pub struct Work {
        /// Source rows that it read.
        pub read: usize,
        /// Rows of its own table that the write had to search, before any pruning by the warehouse.
        pub searched: usize,
        /// Rows that it inserted or updated.
        pub written: usize,
        /// Rows that it deleted, or dropped with the old table.
        pub deleted: usize,
    }

    /// What became of a model in a step: the worst that can be said of it.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Finding {
        /// Its run failed.
        Failed {
            /// dbt's message.
            message: String,
        },
        /// Lookback cannot run it, or cannot compare it with anything.
        Unknown,
        /// It has no table yet.
        Absent,
        /// A command failed, and the model did not run.
        NotRun,
        /// It has no row, and should have none.
        Empty,
        /// It is neither right nor wrong.
        Doubtful {
            /// What it is; `wrong` if that is only in columns that the reference leaves out.
            standing: Standing,
        },
        /// The table lacks a column that the model gives.
        ColumnMissing {
            /// The column.
            column: String,
        },
        /// Old rows are null in a column that was added later.
        NotBackfilled {
            /// The column.
            column: String,
        },
        /// The table has a column that the model no longer gives.
        ColumnLeftOver {
            /// The column.
            column: String,
        },
        /// A column has kept its old type, and values were changed to fit it.
        OldType {
            /// The column.
            column: String,
        },
        /// Rows differ from a full refresh. All three are zero when it is the reference that they differ from.
        RowsWrong {
            /// Rows that it lacks.
            missing: usize,
            /// Rows that are out of date.
            stale: usize,
            /// Rows too many.
            extra: usize,
        },
        /// It is right, and has lost a column that it had before this step.
        ColumnRemoved {
            /// The column.
            column: String,
        },
        /// It is right.
        Right,
    }

    /// An outcome for each pair of choices.
    pub struct Grid {
        /// The var of the control whose options are the rows.
        pub rows: String,
        /// The var of the control whose options are the columns; null when they are models.
        pub columns: Option<String>,
        /// The options or the models that head the columns.
        pub headings: Vec<String>,
        /// For each option of `rows`, a cell for each heading.
        pub cells: Vec<Vec<GridCell>>,
        /// What the cells' values count.
        pub measure: Measure,
    }

    /// One replay.
    pub struct GridCell {
        /// What became of the model.
        pub finding: Finding,
        /// The value of the grid's query, if it has one.
        pub value: Cell,
    }

    /// What the dbt commands of a step did to one model.
    pub struct Runs {
        /// The model.
        pub model: String,
        /// How many rows it had before them.
        pub rows_before: usize,
        /// In the order in which they wrote.
        pub runs: Vec<RunLine>,
    }

    /// One command.
    pub struct RunLine {
        /// The command line without `dbt`.
        pub command: String,
        /// `first` for every command of a step without an overlap.
        pub turn: Turn,
        /// Whether it succeeded.
        pub ok: bool,
        /// What it did to the model, if it built it.
        pub write: Option<RunWrite>,
    }

    /// One read of a model's sources, and the write that followed.
    pub struct RunWrite {
        /// The filter that it read with.
        pub cutoff: Option<Cutoff>,
        /// Whether it built the table from nothing.
        pub rebuilt: bool,
        /// Rows that it selected.
        pub selected: usize,
        /// Rows that it inserted.
        pub inserted: usize,
        /// Rows that it updated.
        pub updated: usize,
        /// Rows that it deleted.
        pub deleted: usize,
        /// Rows that an earlier command of the step had written, and that it added beside them.
        pub repeated: usize,
        /// How many rows the table had then.
        pub rows_after: usize,
    }
}
