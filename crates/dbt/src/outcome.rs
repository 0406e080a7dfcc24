//! What a dbt command did.

use crate::Vars;
use lookback_report::NodeStatus;
use lookback_sql::{Database, Error, ErrorKind, Name, Table, Written};
use std::ops::Range;

/// The outcome of one command line.
#[derive(Clone)]
pub struct Invocation {
    /// Whether dbt would exit with status 0.
    pub ok: bool,
    /// What stopped the whole command, such as a project that does not parse.
    pub error: Option<Error>,
    /// The vars that overrode the project's: the runner's, then the command's own.
    pub vars: Vars,
    /// Whether it had `--full-refresh`.
    pub full_refresh: bool,
    /// The nodes, in the order that they ran.
    pub nodes: Vec<NodeResult>,
    /// Warnings about the selection, and what `log(info=true)` and `print()` said while nodes ran.
    pub printed: Vec<Printed>,
}

/// A message in dbt's log.
#[derive(Clone)]
pub struct Printed {
    /// The node whose Jinja printed it.
    pub node: Option<String>,
    /// The message.
    pub text: String,
}

/// What became of one model, seed, snapshot, test or hook.
#[derive(Clone)]
pub struct NodeResult {
    /// The node's name.
    pub name: String,
    /// How it ended.
    pub status: NodeStatus,
    /// What a data test counted, if it ran.
    pub failures: Option<i64>,
    /// Why it did not succeed or pass.
    pub error: Option<Error>,
    /// What a table or an incremental model wrote, if it succeeded.
    pub run: Option<ModelRun>,
    /// The keys that a snapshot's select gave more than once, if there were any.
    pub repeated_keys: Option<Table>,
}

impl NodeResult {
    pub(crate) fn new(name: &str, status: NodeStatus) -> Self {
        Self { name: name.to_owned(), status, failures: None, error: None, run: None, repeated_keys: None }
    }

    pub(crate) fn failed(name: &str, error: Error) -> Self {
        let status = if error.kind() == ErrorKind::Unsupported { NodeStatus::Unsupported } else { NodeStatus::Error };
        Self { error: Some(error), ..Self::new(name, status) }
    }
}

/// One build of a table or an incremental model. For microbatch it spans all the batches.
#[derive(Clone)]
pub struct ModelRun {
    /// The table that was written.
    pub relation: Name,
    /// The compiled select; for microbatch, that of the last batch.
    pub sql: String,
    /// For microbatch: the selects of the batches before the last.
    pub earlier_sql: Vec<String>,
    /// The warehouse as the select read it, after the pre-hooks.
    pub before: Database,
    /// The table as the write found it. It differs from the one in `before` when another run wrote in between.
    pub found: Option<Table>,
    /// The rows that the select gave.
    pub batch: Table,
    /// Whether the batch went into an existing table, rather than replacing it.
    pub incremental: bool,
    /// What the write did to each row, before any post-hook.
    pub written: Written,
    /// The table as the write left it, before any post-hook.
    pub left: Table,
    /// The hooks that changed the table, in order.
    pub hooks: Vec<HookRun>,
    /// For microbatch: the `event_time` column, and the span of time that the batches covered.
    pub periods: Option<(String, Range<i64>)>,
}

impl ModelRun {
    /// The table before the pre-hooks, if there was one.
    pub fn start(&self) -> Option<&Table> {
        self.hooks.first().filter(|hook| !hook.is_post).map(|hook| &hook.before).or(self.found.as_ref())
    }

    /// The table after the post-hooks.
    pub fn result(&self) -> &Table {
        self.hooks.last().filter(|hook| hook.is_post).map_or(&self.left, |hook| &hook.after)
    }
}

/// A hook that changed its model's table.
#[derive(Clone)]
pub struct HookRun {
    /// Its statements, rendered.
    pub sql: String,
    /// Whether it is a post-hook.
    pub is_post: bool,
    /// The table as it found it.
    pub before: Table,
    /// The table as it left it.
    pub after: Table,
}
