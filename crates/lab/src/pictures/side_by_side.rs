//! `side-by-side`: the tables of several models after the same step, and the work that each run did.

use super::finding::finding;
use super::read;
use super::report::{Drawing, Side, SideBySide, Work};
use crate::Scenario;
use crate::audit::Audit;
use crate::playthrough::{Playthrough, Run};
use crate::report::MarkedRows;
use crate::scenario::position_among;
use crate::view::target;
use lookback_dbt::yaml::Node;
use lookback_dbt::{Materialization, Model};
use lookback_sql::{Result, Table};

pub(super) fn draw(scenario: &Scenario, state: &Playthrough, spec: &read::SideBySide) -> Result<Drawing> {
    let project = state.project()?;
    let side = |model: &Model| {
        let (audit, run) = (Audit::new(scenario, state, &model.name), state.run_in_this_step(&model.name));
        let marked = |table| target(model, state, table, run.map(|run| &run.write), audit.as_ref().ok());
        let wrong = audit.as_ref().ok().filter(|audit| !audit.difference.rows.is_empty());
        let plain = if model.materialization == Materialization::Table { "table" } else { "view" };
        Ok(Side {
            model: model.name.clone(),
            method: model.strategy.as_deref().unwrap_or(plain).to_owned(),
            finding: finding(state, &model.name, &audit, None),
            work: run.map(|run| work(model, run)),
            table: state.database.read(&model.relation).ok().map(marked).transpose()?,
            cause: wrong.and_then(|audit| audit.evidence().findings.first()).map(|finding| finding.cause.clone()),
        })
    };
    let mut models: Vec<_> =
        spec.models.iter().filter_map(|name| project.model(name.key())).map(side).collect::<Result<_>>()?;
    keep_columns(&mut models.iter_mut().filter_map(|side| side.table.as_mut()).collect::<Vec<_>>(), &spec.columns)?;
    Ok(Drawing::SideBySide(SideBySide { models }))
}

fn work(model: &Model, run: &Run) -> Work {
    let write = &run.write;
    let held = write.found.as_ref().map_or(0, Table::len);
    // A key can be anywhere in the table. A partition or a period is found without reading the others.
    let by_key = model.unique_key.is_some() && matches!(model.strategy.as_deref(), Some("merge" | "delete+insert"));
    Work {
        read: write.batch.len(),
        searched: if by_key && write.incremental { held } else { 0 },
        written: write.written.inserted.len() + write.written.updated.len(),
        deleted: if write.incremental { write.written.deleted.len() } else { held },
    }
}

/// A column that only some of the tables have is left out of the others. One that none has is a mistake.
fn keep_columns(tables: &mut [&mut MarkedRows], wanted: &[Node]) -> Result<()> {
    if wanted.is_empty() || tables.is_empty() {
        return Ok(());
    }
    let mut known = Vec::new();
    for name in tables.iter().flat_map(|table| &table.columns).map(|column| column.name.as_str()) {
        known.extend((!known.contains(&name)).then_some(name));
    }
    wanted.iter().try_for_each(|name| position_among(name, &known, "column").map(drop))?;
    for table in tables {
        let position = |name: &Node| table.columns.iter().position(|column| column.name == name.key());
        let kept: Vec<_> = wanted.iter().filter_map(position).collect();
        table.columns = kept.iter().map(|&at| table.columns[at].clone()).collect();
        table.rows.iter_mut().for_each(|row| row.cells = kept.iter().map(|&at| row.cells[at].clone()).collect());
    }
    Ok(())
}
