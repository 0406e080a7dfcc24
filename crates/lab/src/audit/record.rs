//! What is kept of a model's past runs, as evidence.

use super::past::Hindsight;
use lookback_dbt::{ModelRun, Runner, Vars};
use lookback_sql::{Database, Error, Table};
use std::ops::Range;
use std::rc::Rc;

/// How many runs of a model are kept. Each holds on to the warehouse as it was, so there are fewer of a large one.
const KEPT_RUNS: usize = 30;
const KEPT_ROWS: usize = 500_000;

/// How many earlier editions of the project, and how many failures in a row, are kept.
const KEPT_OTHERS: usize = 4;

/// One model's runs since its table was last built from nothing, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Record {
    pub model: String,
    /// The latest successful runs.
    pub runs: Vec<Rc<Run>>,
    /// The last run before each change to the project's files or vars.
    pub superseded: Vec<Rc<Run>>,
    /// The runs that have failed since the last success.
    pub failures: Vec<Failure>,
}

/// A successful run.
pub(crate) struct Run {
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
    pub(super) hindsight: Hindsight,
}

pub(crate) struct Batch {
    pub rows: Table,
    /// The time that it covered, for microbatch.
    pub periods: Option<Range<i64>>,
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub error: Error,
    /// The warehouse as the command left it.
    pub database: Database,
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
            replaced = write.before.find_table(&write.relation).filter(|_| sources_shrank).cloned();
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
            hindsight: Hindsight::default(),
        }));
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, limit: usize) {
    if list.len() == limit {
        list.remove(0);
    }
    list.push(item);
}
