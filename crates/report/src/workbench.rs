//! What the workbench gives, as plain data.

use crate::{ColumnHeader, Edits, Fix, Rows, Text, Tried, wire};
use lookback_sql::time;
use std::collections::BTreeMap;

wire! {
    /// What can be told of a scenario without playing it.
    pub struct Outline {
        /// The steps that are shown.
        pub steps: Vec<StepOutline>,
        /// The model in focus, if the scenario names one.
        pub focus: Option<String>,
        /// The files that hold source rows.
        pub data_files: Vec<String>,
        /// The files that only hidden steps use.
        pub hidden_files: Vec<String>,
        /// Whether `scenario.yml` holds reference rows or checks.
        pub has_answers: bool,
        /// The rows that arrive at the step asked for.
        pub sheets: Vec<Sheet>,
        /// The SQL that the step runs by hand, less what is among the sheets.
        pub statements: Vec<String>,
    }

    /// A step that is shown.
    pub struct StepOutline {
        /// Its name.
        pub name: Text,
        /// Its clock.
        pub at: String,
    }

    /// What a sheet's rows do to their table.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Arrival {
        /// They are the whole table.
        Whole,
        /// They are added to it.
        Batch,
        /// One row: a key, then its new values.
        Update,
        /// One row: the key that goes.
        Delete,
    }

    /// Source rows, from a file or from a statement.
    pub struct Sheet {
        /// The file, or what stands for the statement.
        pub path: String,
        /// The table that it fills.
        pub table: String,
        /// What the rows do to it.
        pub arrival: Arrival,
        /// The columns.
        pub columns: Vec<SheetColumn>,
        /// The last rows, which are the latest.
        pub rows: Vec<SheetRow>,
        /// How many rows the file has.
        pub total: usize,
        /// Why the file cannot be shown as a grid.
        pub error: Option<String>,
    }

    /// A column of a file.
    pub struct SheetColumn {
        /// Its name.
        pub name: String,
        /// What it holds in the unedited scenario.
        pub holds: Holds,
        /// Whether its name says that it is the time at which a row reached the warehouse.
        pub is_arrival: bool,
    }

    /// What the cells of a column are.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Holds { Integer, Number, Boolean, Date, Timestamp, Text }

    /// A row of a file.
    pub struct SheetRow {
        /// Its position in the file, from 0.
        pub position: usize,
        /// Its cells as written; a null is empty.
        pub cells: Vec<String>,
        /// The cells that are not what their column holds.
        pub misfits: Vec<usize>,
        /// False if the table already had this very row.
        pub arrives: bool,
    }

    /// The result of a change to the source rows.
    pub struct Changed {
        /// All the edits, this one included.
        #[cfg_attr(test, ts(type = "Record<string, string | null>"))]
        pub edits: Edits,
        /// The step to look at, among those that are shown.
        pub step: usize,
        /// What became of the reference rows.
        pub reference: Reference,
        /// Whether checks were removed, because they were written for other rows.
        pub checks_removed: bool,
    }

    /// What became of a scenario's reference rows.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Reference {
        /// It had none.
        Absent,
        /// They were what a full refresh of the unedited model gives, and still are.
        Recomputed,
        /// Nothing says what they would now be, so they are gone, with all that read them.
        Removed,
    }

    /// What an editor shows around a file.
    #[derive(Default)]
    pub struct Inspection {
        /// The mistakes, in any file.
        pub faults: Vec<Fault>,
        /// What the file compiles to.
        pub branches: Vec<Branch>,
        /// What can be completed. Null while the project does not parse.
        pub names: Option<Names>,
    }

    /// A mistake, at its place.
    pub struct Fault {
        /// The file that the reader wrote it in.
        pub file: Option<String>,
        /// The line, from 1; 0 for the file as a whole.
        pub line: usize,
        /// The column in characters, from 1.
        pub column: usize,
        /// How many characters are at fault.
        pub length: usize,
        /// What is wrong, in English.
        pub message: String,
        /// The way forward, in English.
        pub help: Option<String>,
        /// The run that meets it, if only one does.
        pub run: Option<RunKind>,
        /// The first shown step that meets it, from 0, if it takes a run to find it.
        pub step: Option<usize>,
    }

    /// The two ways in which an incremental model compiles.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum RunKind {
        /// There is no table yet, or it is a full refresh.
        First,
        /// `is_incremental()` is true.
        Incremental,
    }

    /// A file's compiled SQL.
    pub struct Branch {
        /// Null for a node that compiles in one way only.
        pub run: Option<RunKind>,
        /// Null if its Jinja fails.
        pub sql: Option<String>,
    }

    /// The names that a project knows.
    pub struct Names {
        /// Its relations, built or not.
        pub tables: Vec<TableNames>,
        /// Its vars.
        pub vars: Vec<String>,
        /// Its own macros.
        pub macros: Vec<String>,
    }

    /// A relation, and the ways to name it.
    pub struct TableNames {
        /// In SQL.
        pub name: String,
        /// In `ref()`.
        #[serde(rename = "ref")]
        pub reference: Option<String>,
        /// In `source()`.
        pub source: Option<Vec<String>>,
        /// Its columns, if it exists.
        pub columns: Vec<ColumnHeader>,
    }

    /// The answer to a line typed at the prompt.
    #[derive(Default)]
    pub struct Reply {
        /// Whether dbt would exit with status 0, or the SQL ran.
        pub ok: bool,
        /// Whether the line may have changed the warehouse.
        pub wrote: bool,
        /// What dbt would print, or the error.
        pub text: String,
        /// The first rows of a result.
        pub rows: Option<Rows>,
        /// How many rows the result has.
        pub total: usize,
        /// The earlier lines that fail on this warehouse, though they may not have on the one that they were typed at.
        pub failed_earlier: Vec<String>,
    }

    /// What would help one table that goes wrong.
    pub struct TableFixes {
        /// Its model.
        pub model: String,
        /// How far the search for fixes went.
        pub tried: Tried,
        /// Whether each offer puts the whole table right, and not only some of its rows.
        pub is_whole: bool,
        /// The best first.
        pub offers: Vec<Offer>,
    }

    /// A fix, ready to be applied.
    pub struct Offer {
        /// What it is.
        pub fix: Fix,
        /// The texts to put in place of files, by path.
        pub files: BTreeMap<String, String>,
        /// Whether the controls can take its vars.
        pub is_within_controls: bool,
    }
}

impl Holds {
    /// For a column of a table, by its family of types.
    pub fn of_type(family: &str) -> Self {
        match family {
            "integer" => Self::Integer,
            "decimal" | "double" => Self::Number,
            "boolean" => Self::Boolean,
            "date" => Self::Date,
            "timestamp" => Self::Timestamp,
            _ => Self::Text,
        }
    }

    /// Whether it is a date or a timestamp.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Date | Self::Timestamp)
    }

    /// Whether a cell is empty, or reads as such a value.
    pub fn fits(self, cell: &str) -> bool {
        let cell = cell.trim();
        cell.is_empty()
            || match self {
                Self::Integer => cell.parse::<i128>().is_ok(),
                Self::Number => cell.parse::<f64>().is_ok_and(f64::is_finite),
                Self::Boolean => cell.eq_ignore_ascii_case("true") || cell.eq_ignore_ascii_case("false"),
                Self::Date => cell.len() <= "2026-10-18".len() && time::parse_date(cell).is_some(),
                Self::Timestamp => time::parse_instant(cell).is_some(),
                Self::Text => true,
            }
    }
}
