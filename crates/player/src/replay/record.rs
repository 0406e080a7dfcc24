//! What is kept of a model's past runs, as evidence.

use lookback_dbt::{ModelRun, Runner, Vars};
use lookback_sql::{Compared, Database, Error, Name, Result, Table};
use std::any::Any;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

/// How many runs of a model are kept. Each holds on to the warehouse as it was, so there are fewer of a large one.
const KEPT_RUNS: usize = 30;
const KEPT_ROWS: usize = 500_000;

/// How many earlier editions of the project, and how many failures in a row, are kept.
const KEPT_OTHERS: usize = 4;

/// One model's runs since its table was last built from nothing, oldest first.
#[derive(Clone, Default)]
pub struct Record {
    pub model: String,
    /// The latest successful runs.
    pub runs: Vec<Rc<Run>>,
    /// The last run before each change to the project's files or vars.
    pub superseded: Vec<Rc<Run>>,
    /// The runs that have failed since the last success.
    pub failures: Vec<Failure>,
}

/// A successful run.
pub struct Run {
    pub step: usize,
    pub runner: Runner,
    pub vars: Vars,
    pub write: ModelRun,
    /// What each run has selected since the table was last built from nothing, this one included.
    pub batches: Vec<Rc<Batch>>,
    /// The table as it was before that build, if it had one and a source had lost rows by then.
    pub replaced: Option<Table>,
    /// The runs that failed just before it.
    pub failures: Vec<Failure>,
    /// What the audit has worked out about this run, so that later steps need not.
    pub notes: OnceCell<Box<dyn Any>>,
}

pub struct Batch {
    pub rows: Table,
    /// The time that it covered, for microbatch.
    pub periods: Option<Range<i64>>,
}

#[derive(Clone)]
pub struct Failure {
    pub error: Error,
    /// The warehouse as the command left it.
    pub database: Database,
}

/// A source table that may have lost rows: to a `delete`, or to a load or a seed that replaced it.
pub struct Rewrite {
    pub table: Name,
    pub before: Table,
    pub after: Table,
    /// For a statement: what its `delete` compared to choose the rows.
    pub compared: Option<Rc<[Compared]>>,
}

impl Record {
    pub fn latest(&self) -> Option<&Run> {
        self.runs.last().map(Rc::as_ref)
    }

    pub fn add_failure(&mut self, failure: Failure) {
        push_within(&mut self.failures, failure, KEPT_OTHERS);
    }

    /// `sources_shrank` says whether any source may have lost rows so far.
    pub fn add_run(&mut self, step: usize, runner: &Runner, vars: &Vars, write: ModelRun, sources_shrank: bool) {
        let periods = write.periods.clone().map(|(_, periods)| periods);
        let (mut batches, mut replaced) = (Vec::new(), None);
        if !write.incremental {
            (self.runs, self.superseded) = Default::default();
            replaced = if sources_shrank { write.before.find_table(&write.relation).cloned() } else { None };
        } else if let Some(previous) = self.runs.last() {
            (batches, replaced) = (previous.batches.clone(), previous.replaced.clone());
            if previous.vars != *vars || !runner.files().edited_since(previous.runner.files()).is_empty() {
                push_within(&mut self.superseded, previous.clone(), KEPT_OTHERS);
            }
            let largest = write.before.names().filter_map(|name| write.before.find_table(name)).map(Table::len).max();
            let room = (KEPT_ROWS / largest.unwrap_or(0).max(1)).clamp(2, KEPT_RUNS);
            self.runs.drain(..(self.runs.len() + 1).saturating_sub(room));
        }
        batches.push(Rc::new(Batch { rows: write.batch.clone(), periods }));
        self.runs.push(Rc::new(Run {
            step,
            runner: runner.clone(),
            vars: vars.clone(),
            write,
            batches,
            replaced,
            failures: std::mem::take(&mut self.failures),
            notes: OnceCell::new(),
        }));
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, limit: usize) {
    if list.len() == limit {
        list.remove(0);
    }
    list.push(item);
}

/// The rows of other tables that got past the filters of a run's select; for microbatch, of each of its selects.
pub fn rows_read(run: &ModelRun) -> usize {
    let selects = run.earlier_sql.iter().chain([&run.sql]);
    // A select that cannot be run again, such as a later batch that reads the first, read at least what it gave.
    selects.map(|sql| run.before.rows_read(sql, &run.relation)).sum::<Result<_>>().unwrap_or(run.batch.len())
}
