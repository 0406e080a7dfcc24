//! How many rows models read. `lookback_sql::Traced::rows_read` says what counts.

use super::Rubric;
use lookback_player::Playthrough;
use lookback_player::replay::rows_read;
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{Database, Name, Relation, Result, Table};

/// What the latest step read, given the warehouse before it. Work does not come free for being moved out of the select.
pub(super) fn in_step(before: &Database, state: &Playthrough, rubric: &Rubric) -> usize {
    let by_runs: usize = state.writes.iter().map(rows_read).sum();
    let elsewhere = |table: &Name| match state.database.relation(table) {
        // A view does its reading when someone looks at it.
        Some(Relation::View { sql }) => state.database.rows_read(sql, table).unwrap_or_default(),
        Some(Relation::Table { .. }) if filled_by_hooks(before, state, table).unwrap_or(false) => {
            all_input_rows(state, table)
        }
        _ => 0,
    };
    by_runs + rubric.tables().into_iter().map(elsewhere).sum::<usize>()
}

/// Whether a model's table has rows that it neither had before the step nor got from a select.
fn filled_by_hooks(before: &Database, state: &Playthrough, name: &Name) -> Result<bool> {
    let runs: Vec<_> = state.writes.iter().filter(|run| run.relation == *name).collect();
    let table = state.database.table(name)?;
    let known: Vec<&Table> = runs.iter().map(|run| &run.batch).chain(before.table(name).ok()).collect();
    let mut columns = column_names(table);
    columns.retain(|column| known.iter().all(|other| other.position(column).is_some()));
    let mut foreign = named_columns(table, &columns, "")?;
    for other in known {
        let theirs = named_columns(other, &columns, "")?;
        // The write casts a batch to the table's types.
        let theirs = theirs.conform(foreign.fields()).unwrap_or(theirs);
        foreign = foreign.take(&Sides::new(&foreign, &theirs)?.leftovers().found)?;
    }
    // A merge of some columns leaves rows that are part old and part new.
    let merged = runs.iter().map(|run| run.written.updated.len()).sum();
    Ok(!runs.is_empty() && foreign.len() > merged)
}

fn all_input_rows(state: &Playthrough, table: &Name) -> usize {
    let Ok(project) = state.project() else { return 0 };
    let parents = |model: &lookback_dbt::Model| -> Vec<Name> {
        let models = model.parents.iter().filter_map(|name| project.model(name)).map(|parent| &parent.relation);
        models.chain(&model.inputs).cloned().collect()
    };
    let inputs = project.models().iter().filter(|model| model.relation == *table).flat_map(parents);
    inputs.filter_map(|input| state.database.read(&input).ok()).map(|rows| rows.len()).sum()
}
