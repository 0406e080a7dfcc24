//! What the user has supplied for a model, and what Lookback makes of it.

use crate::{Cell, Problem, wire};
use std::collections::BTreeMap;

wire! {
    /// The files of a project that may be saved.
    pub struct Storable {
        /// The project's own name.
        pub name: String,
        /// The paths of its settings, models, macros and properties.
        pub code: Vec<String>,
        /// The paths of its seeds, which are data.
        pub seeds: Vec<String>,
    }

    /// What the user has said so far. Whatever is absent is guessed.
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    pub struct Answers {
        /// The model to study. Without it: the first incremental one.
        pub model: Option<String>,
        /// `duckdb`, `snowflake` or `bigquery`.
        pub adapter: Option<String>,
        /// The value of each [`Need`], by its `id`.
        pub needs: BTreeMap<String, String>,
        /// Parents that are not built, but stand as tables of their own.
        pub as_inputs: Vec<String>,
        /// By input, then by column: its type, or null to leave it out. A new name adds a column.
        pub columns: BTreeMap<String, BTreeMap<String, Option<ColumnType>>>,
        /// By input: the path of a data file, among the files, that holds some of its rows.
        pub samples: BTreeMap<String, String>,
    }

    /// A model made whole, or as nearly as it can be.
    pub struct Adoption {
        /// The incremental models to choose from.
        pub models: Vec<String>,
        /// The one that is studied.
        pub model: String,
        /// Its file.
        pub path: String,
        /// Whose SQL it is run as.
        pub adapter: Adapter,
        /// The models above it that the project holds.
        pub parents: Vec<Parent>,
        /// What it needs and its files do not hold.
        pub needs: Vec<Need>,
        /// The tables that it reads.
        pub inputs: Vec<Input>,
        /// Where the scenario departs from the files that were brought.
        pub notes: Vec<Note>,
        /// Why it does not run, if it does not.
        pub obstacle: Option<Obstacle>,
        /// How many rows the model makes of the inputs' rows. With none, a search would learn little.
        pub rows: u32,
        /// The scenario, once the model has run twice. Its one step creates the inputs.
        pub files: Option<BTreeMap<String, String>>,
    }

    /// The adapter in use.
    pub struct Adapter {
        /// `duckdb`, `snowflake` or `bigquery`.
        pub name: String,
        /// Whether Lookback chose it.
        pub guessed: bool,
        /// The warehouse that the spellings suggest: one of those, `postgres` or `redshift`.
        pub warehouse: String,
        /// The spellings that suggest it.
        pub evidence: Vec<String>,
    }

    /// A model above the one that is studied.
    pub struct Parent {
        /// Its name.
        pub name: String,
        /// Whether it stands as an input, and is not built.
        pub as_input: bool,
    }

    /// Something that lives outside the files that were brought.
    pub struct Need {
        /// Its key in [`Answers::needs`], such as `var:lookback_days`.
        pub id: String,
        /// What sort of thing it is.
        pub kind: NeedKind,
        /// Its name.
        pub name: String,
        /// What stands for it now.
        pub value: String,
        /// Where that came from.
        pub state: NeedState,
    }

    /// The sorts of [`Need`].
    #[derive(Copy, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum NeedKind {
        /// A config of the model: `materialized`, `unique_key` or `incremental_strategy`.
        Config,
        /// A macro of the project or of a package. The value is its definition.
        Macro,
        /// A var, as YAML.
        Var,
        /// An environment variable.
        EnvVar,
        /// An SQL function that Lookback lacks. The value is SQL, with `$1` for an argument and `$*` for all.
        Function,
        /// An SQL type that Lookback lacks. The value is another type.
        Type,
        /// The `event_time` column of an input of a microbatch model.
        EventTime,
    }

    /// Where the value of a [`Need`] came from.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum NeedState {
        /// A guess could decide the verdict, so there is none. The value is only a blank to fill in.
        Missing,
        /// Lookback made it up.
        Guessed,
        /// The user gave it.
        Supplied,
    }

    /// A table that the model reads, itself or through its parents.
    pub struct Input {
        /// Its name in the scenario's warehouse, and its key in [`Answers`].
        pub table: String,
        /// How the model names it, such as `ref('orders')`.
        pub written: String,
        /// Its columns.
        pub columns: Vec<InputColumn>,
        /// Its first rows.
        pub rows: Vec<Vec<Cell>>,
        /// The file that they come from, unless they are generated.
        pub sample: Option<String>,
    }

    /// A column of an input.
    pub struct InputColumn {
        /// Its name.
        pub name: String,
        /// Its type.
        #[serde(rename = "type")]
        pub ty: ColumnType,
        /// What the type rests on.
        pub basis: Basis,
        /// Whether the model names it, so that it cannot be left out.
        pub used: bool,
    }

    /// The types that an input's column can have.
    #[derive(Copy, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs, reason = "they are SQL's")]
    pub enum ColumnType { Boolean, Integer, Decimal, Double, Text, Date, Timestamp }

    /// What a column's type rests on, the surest first. From `cast` on, it is a guess.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum Basis {
        /// The user said so.
        User,
        /// The values of a sample file or a seed.
        Sample,
        /// `data_type` in the project's YAML, or a config.
        Declared,
        /// The SQL casts it.
        Cast,
        /// A function or an operator takes it.
        Function,
        /// It meets a literal.
        Literal,
        /// It is compared with something whose type is known.
        Comparison,
        /// Its name.
        Name,
        /// Nothing.
        Default,
        /// The SQL does not name it: it stands for the columns that `*` passes on.
        Filler,
    }

    /// A departure from the files that were brought.
    pub struct Note {
        /// What was done.
        pub code: NoteCode,
        /// What it was done to.
        pub subject: String,
    }

    /// The sorts of [`Note`].
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum NoteCode {
        /// A path into JSON or a struct is read as a column of its own.
        Flattened,
        /// A file that the SQL reads stands as a table.
        FileAsTable,
        /// A hook that changes no rows is not run.
        HookSkipped,
        /// A config that cannot hold here is overridden.
        ConfigOverridden,
        /// A package's macro is replaced by dbt's own of that name, or by the project's.
        MacroReplaced,
    }

    /// A repair, as a change to what the user brought and supplied.
    pub struct Restated {
        /// The user's files that change, whole.
        pub files: BTreeMap<String, String>,
        /// The new values for [`Answers::needs`].
        pub needs: BTreeMap<String, String>,
        /// The change, against the user's own text.
        pub diff: String,
    }

    /// Why a model does not run.
    pub struct Obstacle {
        /// What sort of reason it is.
        pub code: ObstacleCode,
        /// The engine's words, if it failed.
        pub problem: Option<Problem>,
        /// The parent that is at fault, if one is. It can be made an input.
        pub parent: Option<String>,
    }

    /// The sorts of [`Obstacle`].
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum ObstacleCode {
        /// A [`Need`] is missing.
        Incomplete,
        /// The model is rebuilt whole on each run.
        NotIncremental,
        /// It reads no table.
        NoInput,
        /// It fails, or uses what Lookback lacks.
        Fails,
    }
}

impl ColumnType {
    /// Its name in DuckDB's SQL.
    pub fn sql(self) -> &'static str {
        match self {
            Self::Boolean => "boolean",
            Self::Integer => "bigint",
            Self::Decimal => "decimal(18, 2)",
            Self::Double => "double",
            Self::Text => "varchar",
            Self::Date => "date",
            Self::Timestamp => "timestamp",
        }
    }
}
