//! `on_schema_change`: what happens when the batch's columns are not the table's.

use super::contract::same_name;
use crate::Adapter;
use crate::project::Node;
use lookback_jinja::among;
use lookback_sql::{Column, Database, ErrorKind, Field, Name, Result, Table, bail};

/// Alters the table as the mode says, and gives the columns that the strategy should write.
pub fn reconcile(node: &Node, database: &mut Database, name: &Name, batch: &Table) -> Result<Vec<String>> {
    let (mut table, adapter) = (database.table(name)?.clone(), Adapter::of(database));
    let names = |fields: &[Field]| fields.iter().map(|field| field.name.clone()).collect::<Vec<_>>();
    let mode = node.config.text("on_schema_change").unwrap_or_default();
    if !among(&mode, "fail append_new_columns sync_all_columns") {
        return Ok(names(table.fields()));
    }
    let twin = |field: &Field, other: &Table| {
        other.fields().iter().find(|it| same_name(&it.name, &field.name, adapter)).cloned()
    };
    let pick = |from: &Table, test: &dyn Fn(&Field) -> bool| {
        from.fields().iter().filter(|it| test(it)).cloned().collect::<Vec<_>>()
    };
    let added = pick(batch, &|field| twin(field, &table).is_none());
    let removed = pick(&table, &|field| twin(field, batch).is_none());
    let retyped = pick(batch, &|field| {
        let is_same = |old: &Field| {
            old.ty == field.ty || (adapter.has_one_type_per_family() && old.ty.family() == field.ty.family())
        };
        twin(field, &table).is_some_and(|old| !is_same(&old))
    });
    let changes = [("new in the select", &added), ("no longer selected", &removed), ("of a new type", &retyped)];
    let changes: Vec<_> = (changes.iter().filter(|(_, fields)| !fields.is_empty()))
        .map(|(label, fields)| format!("{label}: {}", names(fields).join(", ")))
        .collect();
    if changes.is_empty() {
        return Ok(names(batch.fields()));
    }
    if mode == "fail" {
        let message =
            format!("The source and target schemas on this incremental model are out of sync ({})", changes.join("; "));
        let help = "run with --full-refresh, or set on_schema_change to append_new_columns or sync_all_columns";
        return Err(node.config_error("on_schema_change", message).help(help));
    }
    for Field { name, ty } in &added {
        if table.position(name).is_some() {
            bail!(Catalog, "Column with name {name} already exists! dbt takes a change of case for a new column");
        }
        table = table.with_column(name, Column::nulls(*ty, table.len()))?;
    }
    if mode == "sync_all_columns" {
        if !adapter.alters_after_writing() && !retyped.is_empty() && !table.is_empty() {
            let error = ErrorKind::Runtime.error(format!(
                "Failed to commit: dbt retypes {} by adding, filling, dropping and renaming a column in one \
                 transaction, which DuckDB refuses",
                names(&retyped).join(", ")
            ));
            let help = "run with --full-refresh; other warehouses change the type and move the column to the end";
            return Err(node.blame_word(error.help(help), "on_schema_change"));
        }
        let is_moved =
            |field: &Field| removed.iter().chain(&retyped).any(|it| it.name.eq_ignore_ascii_case(&field.name));
        table = table.conform(&[pick(&table, &|field| !is_moved(field)), retyped.clone()].concat())?;
    }
    database.reshape(name, &table)?;
    Ok(names(batch.fields()))
}

/// DuckDB will not commit a transaction that deletes or updates a table's rows and then alters its columns.
pub fn check_commit(node: &Node, committed: &Table, after_hooks: &Table, database: &Database) -> Result<()> {
    let altered = database.table(&node.relation)?.fields() != after_hooks.fields();
    let is_kept = |row: usize| committed.row(row) == after_hooks.row(row);
    if !altered
        || Adapter::of(database).alters_after_writing()
        || committed.is_same_as(after_hooks)
        || committed.fields() != after_hooks.fields()
        || (0..committed.len()).all(is_kept)
    {
        return Ok(());
    }
    let error =
        ErrorKind::Runtime.error("Failed to commit: DuckDB cannot alter a table whose rows a pre-hook has changed");
    Err(node.blame_word(error.help("run with --full-refresh; other warehouses allow this"), "on_schema_change"))
}
