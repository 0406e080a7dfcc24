//! Views, tables and incremental models.

use super::{ALL_HOOKS, Hooks, batches, contract, schema_change, transaction};
use crate::compile::{check_subquery, query};
use crate::job::Job;
use crate::overlap::changed_tables;
use crate::{Adapter, ModelRun, NodeResult, strategy};
use lookback_jinja::{Rendered, among};
use lookback_report::NodeStatus;
use lookback_sql::{Database, ErrorKind, Name, Result, Table, Written, bail};

const MATERIALIZATIONS: &str = "view table incremental ephemeral";
const UNSUPPORTED: &str = "materialized_view external table_function dynamic_table";

pub fn model(job: Job, database: &mut Database) -> Result<NodeResult> {
    let (node, materialized) = (job.node, job.node.materialized());
    if among(&materialized, UNSUPPORTED) || job.project.find_macro(&format!("materialization_{materialized}")).is_some()
    {
        let error = ErrorKind::Unsupported.error(format!("this `{materialized}` materialization"));
        return Err(node.blame_word(error, &materialized));
    }
    if !among(&materialized, MATERIALIZATIONS) {
        let error = node.config_error(&materialized, format!("No materialization '{materialized}' was found"));
        return Err(error.suggest(&materialized, MATERIALIZATIONS.split(' ')));
    }
    if materialized == "incremental" {
        strategy::check_before_any_run(node, Adapter::of(database))?;
    }
    let seen = job.unseen.map(|unseen| unseen.hide(database)).transpose()?;
    let job = Job { incremental: job.finds_target(seen.as_ref().unwrap_or(database)), ..job };
    if node.is_microbatch() {
        return batches::run(job, database);
    }
    let run =
        if materialized == "view" { view(job, database)? } else { table(job, database, job.incremental, ALL_HOOKS)? };
    Ok(NodeResult { run, ..NodeResult::new(&node.name, NodeStatus::Success) })
}

fn view(job: Job, database: &mut Database) -> Result<Option<ModelRun>> {
    let sql = job.compile(database)?;
    transaction(job, database, ALL_HOOKS, &mut |draft| {
        check_subquery(&sql)?;
        contract::check(job.node, &sql, draft)?;
        draft.put_view(&job.node.relation, &sql.text).map_err(|error| sql.locate(error))
    })?;
    Ok(None)
}

/// Runs the select, and either adds its rows to the table or makes them the table.
pub(super) fn table(job: Job, database: &mut Database, incremental: bool, hooks: Hooks) -> Result<Option<ModelRun>> {
    let (relation, mut run) = (&job.node.relation, None);
    let sql = strategy::with_max_partition(job, compile(job, database)?, Adapter::of(database));
    let overlap = job.unseen.map(|unseen| (unseen, database.clone()));
    let committed = if incremental { database.find_table(relation).cloned() } else { None };
    let hooks = transaction(job, database, hooks, &mut |draft| {
        let found = draft.find_table(relation).cloned();
        let before = match &overlap {
            Some((unseen, unhooked)) => unseen.expect_untouched(unhooked, draft).and_then(|()| unseen.hide(draft))?,
            None => draft.clone(),
        };
        contract::check(job.node, &sql, draft)?;
        let batch = query(&sql, &before)?;
        let written = if let Some(committed) = &committed {
            let written = add_batch(job, draft, relation, &batch)?;
            schema_change::check_commit(job.node, committed, found.as_ref().unwrap_or(committed), draft)?;
            written
        } else {
            contract::create_table(job.node, &batch, draft)?;
            Written { inserted: 0..batch.len(), ..Written::default() }
        };
        let periods = job.node.config.text("event_time").zip(job.period.map(|period| period.start..period.end));
        run = Some(ModelRun {
            relation: relation.clone(),
            sql: sql.text.clone(),
            earlier_sql: Vec::new(),
            before,
            found,
            batch,
            incremental,
            written,
            left: draft.table(relation)?.clone(),
            hooks: Vec::new(),
            periods,
        });
        Ok(())
    })?;
    Ok(run.map(|run| ModelRun { hooks, ..run }))
}

/// A model's Jinja can query the warehouse, and sees there what its select will.
fn compile(job: Job, database: &mut Database) -> Result<Rendered> {
    let Some(unseen) = job.unseen else { return job.compile(database) };
    let seen = unseen.hide(database)?;
    let mut after = seen.clone();
    let sql = job.compile(&mut after)?;
    if let Some(name) = changed_tables(&seen, &after).first() {
        bail!(Unsupported, "Jinja that writes {name}, in runs that overlap without a lock");
    }
    Ok(sql)
}

/// Writes `batch` into the existing table `target`, as the model's config says.
pub fn add_batch(job: Job, database: &mut Database, target: &Name, batch: &Table) -> Result<Written> {
    // Going through a table gives the batch the column names and types that dbt's temporary table has.
    let (mut scratch, staging) = (database.clone(), Name::in_main(&format!("{}__dbt_tmp", target.table)));
    scratch.put_table(&staging, batch)?;
    let batch = scratch.table(&staging)?;
    let columns = schema_change::reconcile(job.node, database, target, batch)?;
    strategy::write(job, database, target, (&staging, batch), &columns)
}
