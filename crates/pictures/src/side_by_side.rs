//! `side-by-side`: the tables of several models after the same step, and the work that each run did.

use crate::finding::finding;
use crate::read;
use lookback_dbt::{Materialization, Model};
use lookback_player::audit::Audit;
use lookback_player::replay::{Run, rows_read};
use lookback_player::view::target;
use lookback_player::{Playthrough, Scenario};
use lookback_report::MarkedRows;
use lookback_report::pictures::{Drawing, Side, SideBySide, Work};
use lookback_sql::{Result, Table};
use lookback_yaml::{Node, position_among};

pub(crate) fn draw(
    scenario: &Scenario,
    state: &Playthrough,
    focus: Option<&str>,
    spec: &read::SideBySide,
) -> Result<Drawing> {
    let project = state.project()?;
    let side = |model: &Model| {
        let (audit, run) = (Audit::new(scenario, state, &model.name), state.run_in_this_step(&model.name));
        let marked = |table| target(model, state, table, run.map(|run| &run.write), audit.as_ref().ok());
        let table = state.database.read(&model.relation).ok().map(marked).transpose()?;
        let wrong = audit.as_ref().ok().filter(|audit| !audit.difference.rows.is_empty());
        let plain = if model.materialization == Materialization::Table { "table" } else { "view" };
        Ok(Side {
            model: model.name.clone(),
            method: model.strategy.as_deref().unwrap_or(plain).to_owned(),
            finding: finding(state, &model.name, &audit, focus == Some(&model.name)),
            work: run.map(|run| work(model, run)),
            table: table.map(|table| keep_columns(table, &spec.columns)),
            cause: wrong.and_then(|audit| audit.evidence().findings.first()).map(|finding| finding.cause.clone()),
        })
    };
    let models = spec.models.iter().filter_map(|name| project.model(name.key())).map(side).collect::<Result<_>>()?;
    Ok(Drawing::SideBySide(SideBySide { models }))
}

fn work(model: &Model, run: &Run) -> Work {
    let write = &run.write;
    let held = write.found.as_ref().map_or(0, Table::len);
    // A key can be anywhere in the table. A partition or a period is found without reading the others.
    let by_key = model.unique_key.is_some() && matches!(model.strategy.as_deref(), Some("merge" | "delete+insert"));
    Work {
        read: rows_read(write),
        searched: if by_key && write.incremental { held } else { 0 },
        written: write.written.inserted.len() + write.written.updated.len(),
        deleted: if write.incremental { write.written.deleted.len() } else { held },
    }
}

/// A column may come or go with a step or a control. One that no table or batch ever has is a mistake.
pub(crate) fn check_columns(spec: &read::SideBySide, history: &[Playthrough]) -> Result<()> {
    let mut known = Vec::new();
    for Playthrough { database, writes, .. } in history {
        let tables = database.names().filter_map(|name| database.table(name).ok());
        for field in tables.chain(writes.iter().map(|write| &write.batch)).flat_map(Table::fields) {
            if !known.contains(&field.name.as_str()) {
                known.push(field.name.as_str());
            }
        }
    }
    spec.columns.iter().try_for_each(|name| position_among(name, &known, "column").map(drop))
}

/// Those of the `wanted` columns that the table has; all of its own when none is asked for.
fn keep_columns(mut table: MarkedRows, wanted: &[Node]) -> MarkedRows {
    if wanted.is_empty() {
        return table;
    }
    let position = |name: &Node| table.columns.iter().position(|column| column.name == name.key());
    let kept: Vec<_> = wanted.iter().filter_map(position).collect();
    table.columns = kept.iter().map(|&at| table.columns[at].clone()).collect();
    table.rows.iter_mut().for_each(|row| row.cells = kept.iter().map(|&at| row.cells[at].clone()).collect());
    table
}
