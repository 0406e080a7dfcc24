//! One node on its way through a command, and all that its templates may ask about.

mod transaction;

use crate::command::Flags;
use crate::overlap::Unseen;
use crate::project::{Config, Kind, Node, Reference};
use crate::{Files, Project};
use lookback_jinja::Value;
use lookback_sql::time::Unit;
use lookback_sql::{Database, Relation};
use transaction::Transaction;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub project: &'a Project,
    pub files: &'a Files,
    pub flags: &'a Flags,
    pub node: &'a Node,
    /// False while the project is being parsed.
    pub execute: bool,
    /// What `is_incremental()` gives.
    pub incremental: bool,
    /// Whether this run creates the node's relation, which dbt's own hooks then do not find.
    pub is_new: bool,
    pub period: Option<Period>,
    pub mocks: Option<&'a Mocks>,
    /// `None` where the database is a fork that is dropped on failure.
    pub transaction: Option<&'a Transaction>,
    /// For a command that overlaps others.
    pub unseen: Option<&'a Unseen>,
    /// A config that the strategy is to do without, to see what it changes.
    pub without_config: Option<&'a str>,
}

/// The time that one batch of a microbatch model covers; the end is not in it.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: i64,
    pub end: i64,
    pub unit: Unit,
}

impl Period {
    /// The SQL condition that `column` falls in this period.
    pub fn condition(self, column: &str) -> String {
        let [start, end] = [self.start, self.end].map(lookback_jinja::Datetime::Utc);
        format!("{column} >= '{start}' and {column} < '{end}'")
    }
}

/// The name under which an ephemeral model or a unit test's input appears in SQL.
pub fn cte_name(node: &Node) -> String {
    let source = if node.kind == Kind::Source { format!("{}__", node.source_name) } else { String::new() };
    format!("__dbt__cte__{source}{}", node.relation.table)
}

impl<'a> Job<'a> {
    pub fn new(project: &'a Project, files: &'a Files, flags: &'a Flags, node: &'a Node) -> Self {
        Self {
            project,
            files,
            flags,
            node,
            execute: true,
            is_new: false,
            incremental: false,
            period: None,
            mocks: None,
            transaction: None,
            unseen: None,
            without_config: None,
        }
    }

    /// The node's `full_refresh` config, or else the flag.
    pub fn full_refresh(self) -> bool {
        self.node.config.get("full_refresh").map_or(self.flags.full_refresh, |config| config.is_true())
    }

    /// Whether this is an incremental model with a table to add to.
    pub fn finds_target(self, database: &Database) -> bool {
        let has_table = matches!(database.relation(&self.node.relation), Some(Relation::Table { .. }));
        has_table && self.node.materialized() == "incremental" && !self.full_refresh()
    }
}

/// What a unit test puts in place of the world.
pub struct Mocks {
    pub inputs: Vec<Reference>,
    pub overrides: Config,
}

impl Mocks {
    /// What stands for the macro at `path`, if the test overrides it. `x` and `dbt.x` are the same macro.
    pub fn macro_value(&self, path: &str) -> Option<Value> {
        let (macros, bare) = (self.overrides.section("macros").0, path.trim_start_matches("dbt."));
        let value =
            macros.get(path).or_else(|| macros.get(bare)).or_else(|| macros.get(&format!("dbt.{bare}")))?.detached();
        let is_variable = lookback_jinja::among(path, "invocation_id run_started_at");
        Some(if is_variable { value } else { Value::object("constant", value.to_string(), &[("value", value)]) })
    }
}
