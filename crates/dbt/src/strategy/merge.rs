//! `merge`.

use super::{DEST, SOURCE, Write, column_name, rows_outside};
use lookback_jinja::Value;
use lookback_sql::{Change, Column, ErrorKind, Name, Result, Table, Type, Update};

/// Updates the target rows that a batch row matches, and adds the batch rows that match none.
pub fn merge(write: &Write) -> Result<Change> {
    check_config(write)?;
    let using = write.config.texts("merge_on_using_columns");
    let key = if using.is_empty() { write.config.texts("unique_key") } else { using };
    if let Some(part) = key.iter().find(|part| part.contains(',') || part.contains('(')) {
        let error = write.job.node.config_error("unique_key", format!("`merge` cannot match on `{part}`"));
        return Err(error.help("write several columns as a list, ['a', 'b'], and compute an expression in the select"));
    }
    let mut conditions: Vec<_> = key.iter().map(|part| format!("{SOURCE}.{part} = {DEST}.{part}")).collect();
    if key.is_empty() {
        conditions.push("false".to_owned());
    }
    conditions.extend(write.predicates());
    let on = format!("({}\n)", conditions.join("\n) and ("));
    let (mut targets, mut sources) = write.pairs(DEST, &on)?;
    if write.adapter.dialect().refuses_ambiguous_merge() {
        refuse_ambiguity(write, &targets)?;
    }

    let mut inserted = if write.adapter.merges_by_name() { write.batch.clone() } else { write.insertable()? };
    inserted = inserted.take(&rows_outside(write.batch.len(), &sources))?;
    let condition = |key: &str| if write.adapter.has_merge_conditions() { write.config.text(key) } else { None };
    if let Some(condition) = condition("merge_insert_condition") {
        let kept = write.database.rows_where(SOURCE, &inserted, &condition);
        inserted = inserted.take(&kept.map_err(|error| write.job.node.blame_word(error, "merge_insert_condition"))?)?;
    }
    if let Some(condition) = condition("merge_update_condition") {
        (targets, sources) = write.pairs(DEST, &format!("{on} and ({condition}\n)"))?;
    }
    let values = new_values(write, &targets, &sources)?;
    Ok(Change { deleted: Vec::new(), updated: Some(Update { rows: targets, values }), inserted: Some(inserted) })
}

fn check_config(write: &Write) -> Result<()> {
    let (node, config) = (write.job.node, write.config);
    if config.is_on("merge_clauses") {
        return Err(node.blame_word(ErrorKind::Unsupported.error("the config `merge_clauses`"), "merge_clauses"));
    }
    for key in ["merge_update_columns", "merge_exclude_columns"] {
        if config.get(key).is_some_and(|value| value.as_items().is_none()) {
            return Err(node.config_error(key, format!("`{key}` must be a list of columns")));
        }
    }
    if config.is_on("merge_update_columns") && config.is_on("merge_exclude_columns") {
        let message = "Model cannot specify merge_update_columns and merge_exclude_columns";
        return Err(node.config_error("merge_exclude_columns", message).help("keep one of the two"));
    }
    Ok(())
}

/// Snowflake and BigQuery will not choose between two batch rows for one target row. DuckDB takes either.
fn refuse_ambiguity(write: &Write, targets: &[u32]) -> Result<()> {
    if write.target.len() - rows_outside(write.target.len(), targets).len() == targets.len() {
        return Ok(());
    }
    let message = "Duplicate row detected: a merge must match at most one source row for each target row";
    let error =
        ErrorKind::Runtime.error(message).help("keep one row per key in the select, as with `qualify row_number()`");
    Err(write.job.node.blame_word(error, "unique_key"))
}

/// What each matched target row is set to.
fn new_values(write: &Write, targets: &[u32], sources: &[u32]) -> Result<Table> {
    let (only, except) = (write.config.texts("merge_update_columns"), write.config.texts("merge_exclude_columns"));
    let expressions = write.config.section("merge_update_set_expressions").0;
    if write.adapter.merges_by_name() && only.is_empty() && except.is_empty() && expressions.is_empty() {
        return write.batch.take(sources);
    }
    let mut names: Vec<_> = only.iter().map(|name| column_name(name).unwrap_or_else(|| name.clone())).collect();
    for name in &names {
        write.target.require(name, &write.name.table).map_err(|error| write.job.node.blame_word(error, name))?;
    }
    if only.is_empty() {
        names.extend(
            write.columns.iter().filter(|name| !except.iter().any(|it| it.eq_ignore_ascii_case(name))).cloned(),
        );
    }
    names.retain(|name| expressions.get(name).is_none());
    if names.is_empty() && expressions.is_empty() {
        return Err(write.job.node.config_error("merge_exclude_columns", "no column is left for the merge to update"));
    }
    let copied = write.pick(&names)?.take(sources)?;
    if expressions.is_empty() {
        Ok(copied)
    } else {
        with_expressions(write, copied, &expressions.entries(), [targets, sources])
    }
}

/// Adds the columns of `merge_update_set_expressions`, which may read both rows of a pair.
fn with_expressions(write: &Write, values: Table, expressions: &[(Value, Value)], rows: [&[u32]; 2]) -> Result<Table> {
    let mut database = write.database.clone();
    let pair = Column::build(Type::BigInt, rows[0].len(), |row| Ok(Some(row as i64)))?;
    for ((alias, table), rows) in [(DEST, write.target), (SOURCE, write.batch)].into_iter().zip(rows) {
        database.put_table(&Name::in_main(alias), &table.take(rows)?.with_column("__pair", pair.clone())?)?;
    }
    expressions.iter().try_fold(values, |values, (name, sql)| {
        let computed =
            database.query(&format!("select {sql}\nfrom {DEST} join {SOURCE} using (__pair) order by __pair"));
        let computed = computed.map_err(|error| write.job.node.blame_word(error, &sql.to_string()))?;
        values.with_column(&name.to_string(), computed.column(0)?)
    })
}
