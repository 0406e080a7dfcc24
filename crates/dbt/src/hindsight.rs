//! What an audit asks about a run after the fact. Nothing here writes to the warehouse.

use crate::command::Flags;
use crate::job::Job;
use crate::{ModelRun, Runner, Vars, materialize};
use lookback_jinja::render;
use lookback_sql::{Database, Result, Table};

/// The configs that keep a strategy from writing all of its batch over all that it matches.
const NARROWING: &str = "incremental_predicates predicates merge_update_columns merge_exclude_columns \
                         merge_update_condition merge_insert_condition merge_update_set_expressions overwrite_columns";

/// A run's write, done again without one of its configs.
pub struct Unconfigured {
    /// The config.
    pub name: &'static str,
    /// Its value, or each of its values.
    pub values: Vec<String>,
    /// The table that the write then leaves.
    pub table: Table,
}

impl Runner {
    /// Repeats the write of an incremental run once for each config that narrows it.
    pub fn write_unconfigured(&self, run: &ModelRun, model: &str, vars: &Vars) -> Result<Vec<Unconfigured>> {
        let (project, flags) = (self.project(&run.before, vars)?, Flags::default());
        let (job, mut writes) = (Job { incremental: true, ..self.job(&project, model, &flags)? }, Vec::new());
        for name in NARROWING.split(' ').filter(|name| job.node.config.is_on(name)) {
            let (job, mut fork) = (Job { without_config: Some(name), ..job }, run.before.clone());
            if materialize::add_batch(job, &mut fork, &run.relation, &run.batch).is_ok() {
                let table = fork.table(&run.relation)?.clone();
                writes.push(Unconfigured { name, values: job.node.config.texts(name), table });
            }
        }
        Ok(writes)
    }

    /// A config that the model sets only when `is_incremental()` is true, which it never is while dbt reads configs.
    pub fn unread_config(&self, database: &Database, model: &str, vars: &Vars) -> Result<Option<String>> {
        let (project, flags) = (self.project(database, vars)?, Flags::default());
        let job = self.job(&project, model, &flags)?;
        let names = |incremental: bool| -> Result<Vec<String>> {
            let mut fork = database.clone();
            let mut context = Job { incremental, ..job }.context(&mut fork);
            if let Some(template) = &job.node.template {
                render(template, &mut context)?;
            }
            Ok(context.found.configs.iter().flat_map(|layer| layer.keys()).map(|name| name.to_string()).collect())
        };
        let read = names(false)?;
        Ok(names(true)?.into_iter().find(|name| !read.contains(name)))
    }
}
