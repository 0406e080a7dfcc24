//! What playing a scenario and running its checks give.

use crate::{Cell, Drift, Full, LoadReport, Text, wire};
use lookback_sql::{Error, ErrorKind, Missing};
use std::collections::BTreeMap;

wire! {
    /// A scenario played from start to end.
    pub struct Outcome {
        /// The version of this format.
        pub format: u32,
        /// `duckdb`, whose behaviour is recorded, or `snowflake` or `bigquery`, whose behaviour is only documented.
        pub adapter: String,
        /// Every step, hidden ones included.
        pub steps: Vec<StepOutcome>,
    }

    /// What one step did, and the warehouse after it.
    pub struct StepOutcome {
        /// The step's name in English.
        pub name: Option<String>,
        /// One entry per load and per dbt command that ran.
        pub commands: Vec<CommandOutcome>,
        /// Tables and views by name. A view that can no longer be read is null.
        pub tables: BTreeMap<String, Option<Rows>>,
        /// How each incremental table differs from a full refresh. Absent without the audit.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub drift: Option<BTreeMap<String, Drift>>,
    }

    /// A load or a dbt command.
    #[derive(Default)]
    pub struct CommandOutcome {
        /// The command line without `dbt`, or `load schema.table`.
        pub command: String,
        /// Whether it is a load.
        #[serde(skip)]
        pub is_load: bool,
        /// Whether the command succeeded.
        pub ok: bool,
        /// The nodes in the order in which they ran.
        pub nodes: Vec<NodeOutcome>,
        /// Why the command stopped as a whole.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub message: Option<String>,
        /// Present when the command stopped at a limit of Lookback, not at a mistake in the project.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub unsupported: Option<bool>,
        /// For a load that merges or has a contract: what became of its batch.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub load: Option<Full<LoadReport>>,
        /// For a command that started together with others: how it fared.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub overlap: Option<Full<Turn>>,
    }

    /// A command's place among those that started at the same moment.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Turn {
        /// Nothing was in its way.
        First,
        /// It read before the earlier commands wrote, and wrote after them.
        Together,
        /// A lock held it until the earlier commands had ended.
        Waited,
        /// A lock kept it from starting.
        Refused,
    }

    /// A model, seed, snapshot or test within a command.
    pub struct NodeOutcome {
        /// The node's name.
        pub name: String,
        /// How it ended.
        pub status: NodeStatus,
        /// What a data test counted.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional, as = "Option<u32>"))]
        pub failures: Option<i64>,
        /// What went wrong, in English, with the place in the file where there is one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub message: Option<String>,
    }

    /// How a node ended: dbt's status, or `unsupported`.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum NodeStatus {
        /// It was built.
        Success,
        /// It could not be compiled or run.
        Error,
        /// Something before it failed.
        Skipped,
        /// A test found nothing.
        Pass,
        /// A test found a fault.
        Fail,
        /// A test found a fault that is only a warning.
        Warn,
        /// Some batches of a microbatch model failed, and the others were kept.
        #[serde(rename = "partial success")]
        PartialSuccess,
        /// There was nothing to do, as for an exposure.
        NoOp,
        /// dbt can run it and Lookback cannot.
        Unsupported,
    }

    /// A table as text.
    pub struct Rows {
        /// The columns, in order.
        pub columns: Vec<ColumnHeader>,
        /// One cell per column.
        pub rows: Vec<Vec<Cell>>,
    }

    /// A column's name and family of types.
    pub struct ColumnHeader {
        /// The name.
        pub name: String,
        /// `boolean`, `integer`, `decimal`, `double`, `text`, `date`, `timestamp` or `interval`.
        #[serde(rename = "type")]
        pub family: String,
    }

    /// Why a scenario cannot be played.
    pub struct Problem {
        /// The whole message, for a fixed-width font: the place, the line at fault and the way forward.
        pub message: String,
        /// The file at fault, from the scenario's root.
        pub file: Option<String>,
        /// The line at fault, from 1.
        pub line: Option<usize>,
        /// True when the input is valid, and Lookback does not implement it.
        pub unsupported: bool,
        /// True when the smaller build of the engine leaves this to the full one.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub needs_full_build: bool,
    }

    /// The result of a scenario's checks.
    pub struct CheckReport {
        /// The version of this format.
        pub format: u32,
        /// `passed` or `failed`.
        #[cfg_attr(test, ts(type = "\"passed\" | \"failed\""))]
        pub status: String,
        /// The value of each control's var for this report.
        pub vars: BTreeMap<String, String>,
        /// The checks in the order of their steps.
        pub checks: Vec<Check>,
    }

    /// One named check.
    pub struct Check {
        /// The name in English.
        pub name: String,
        /// The name in every language.
        pub label: Text,
        /// Whether every assertion holds.
        pub passed: bool,
        /// What the assertions ask for, on one line.
        pub expected: String,
        /// What was found, on one line.
        pub actual: String,
        /// The parts of the check.
        pub assertions: Vec<Assertion>,
    }

    /// One part of a check.
    pub struct Assertion {
        /// What is asserted.
        pub kind: AssertionKind,
        /// The table, query or node that it is about.
        pub subject: String,
        /// Whether it holds.
        pub passed: bool,
        /// A value or a status; or rows, one per entry. When rows differ, only those that were not found.
        pub expected: Vec<String>,
        /// A value or a status; or rows, one per entry. When rows differ, only those that were not expected.
        pub actual: Vec<String>,
        /// Why the assertion could not be evaluated.
        pub error: Option<String>,
    }

    /// What an assertion compares its subject with.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum AssertionKind {
        /// A single value.
        Value,
        /// Rows written in the check.
        Rows,
        /// The scenario's reference rows.
        Reference,
        /// A node's status.
        Status,
        /// The same table after the previous step.
        Unchanged,
        /// What a full refresh would build.
        FullRefresh,
    }
}

impl CheckReport {
    /// The report of these checks, which has passed if they all have.
    pub fn of(vars: BTreeMap<String, String>, checks: Vec<Check>) -> Self {
        let status = if checks.iter().all(|check| check.passed) { "passed" } else { "failed" }.to_owned();
        Self { format: crate::FORMAT, status, vars, checks }
    }
}

impl NodeStatus {
    /// The word that JSON has for it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Error => "error",
            Self::Skipped => "skipped",
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Warn => "warn",
            Self::PartialSuccess => "partial success",
            Self::NoOp => "no-op",
            Self::Unsupported => "unsupported",
        }
    }

    /// Whether a command may still succeed with a node that ended so.
    pub fn is_ok(self) -> bool {
        matches!(self, Self::Success | Self::Pass | Self::Warn | Self::NoOp)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self {
            message: error.to_string(),
            file: error.place().map(|place| place.file.clone()),
            line: error.place().map(|place| place.line).filter(|&line| line > 0),
            unsupported: error.kind() == ErrorKind::Unsupported,
            needs_full_build: matches!(error.missing(), Some(Missing::FullBuild)),
        }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
