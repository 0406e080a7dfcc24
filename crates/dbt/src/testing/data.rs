//! Data tests: a select whose rows are the failures.

use crate::NodeResult;
use crate::compile::{check_subquery, query, wrap};
use crate::job::Job;
use lookback_jinja::Rendered;
use lookback_report::NodeStatus;
use lookback_sql::{Database, ErrorKind, Result, Type, bail};

pub fn data_test(job: Job, database: &mut Database) -> Result<NodeResult> {
    let (node, config) = (job.node, &job.node.config);
    let mut sql = job.compile(database)?;
    check_subquery(&sql)?;
    if let Some(limit) = config.text("limit") {
        sql = wrap("", &sql, &format!("\nlimit {limit}"));
    }
    if node.stores_failures(job.flags) {
        store(job, &sql, database)?;
        job.commit();
    }
    let [count, warn_if, error_if] =
        ["fail_calc", "warn_if", "error_if"].map(|key| config.text(key).unwrap_or_default());
    let select = format!("select {count}, {count} {warn_if}, {count} {error_if} from (\n");
    let verdict = query(&wrap(&select, &sql, "\n) dbt_internal_test"), database)?;
    let failures = verdict.column(0)?.cast(Type::BigInt)?;
    let Some(failures) = (verdict.len() == 1).then(|| failures.int(0)).flatten() else {
        bail!(Runtime, "`fail_calc` must give one number; put `coalesce` around a sum that can be null")
    };
    let holds = |column: usize| verdict.row(0).get(column) == Some(&lookback_sql::Value::Boolean(true));
    let is_severe = config.text("severity").is_some_and(|severity| severity.eq_ignore_ascii_case("error"));
    let (status, threshold) = match (is_severe && holds(2), holds(1)) {
        (true, _) => (NodeStatus::Fail, error_if),
        (false, true) => (if job.flags.warn_error { NodeStatus::Fail } else { NodeStatus::Warn }, warn_if),
        (false, false) => return Ok(NodeResult { failures: Some(0), ..NodeResult::new(&node.name, NodeStatus::Pass) }),
    };
    let plural = if failures == 1 { "" } else { "s" };
    let message = format!("Got {failures} result{plural}, configured to {} if {threshold}", status.as_str());
    let error = Some(ErrorKind::Runtime.error(message));
    Ok(NodeResult { failures: Some(failures), error, ..NodeResult::new(&node.name, status) })
}

fn store(job: Job, sql: &Rendered, database: &mut Database) -> Result<()> {
    let name = &job.node.relation;
    match job.node.config.text("store_failures_as").as_deref() {
        None | Some("table") => database.put_table(name, &query(sql, database)?),
        Some("view") => database.put_view(name, &sql.text).map_err(|error| sql.locate(error)),
        Some(other) => bail!(Compilation, "`store_failures_as` is table, view or ephemeral, not '{other}'"),
    }
}
