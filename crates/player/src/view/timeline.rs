//! The source rows, placed by the column that the model filters on.

use super::choose_rows;
use super::focus::Source;
use crate::audit::{Audit, Evidence, Filter, Position, Reading, key_of};
use crate::replay::{Scenario, in_statement};
use lookback_dbt::ModelRun;
use lookback_report::{Cause, Timeline, TimelinePoint};
use lookback_sql::compare::named_columns;
use lookback_sql::{Result, Table, Type, Value, sorted_rows};

/// The filter to draw: the one that explains a wrong row, else the first. A run that read everything has none,
/// and borrows the column from the run that would follow it.
pub(super) fn filter<'a>(evidence: &'a Evidence, run: &ModelRun) -> Option<(&'a Reading, &'a Filter)> {
    let reading = if run.incremental { &evidence.latest } else { &evidence.next }.as_ref()?;
    let blamed = evidence.findings.iter().find_map(|finding| {
        if let Cause::BeforeCutoff(left) | Cause::PartialGroup(left) | Cause::Overwritten(left) = &finding.cause {
            Some(&left.filter.column)
        } else {
            None
        }
    });
    let explains = reading.filters.iter().find(|filter| Some(&filter.cutoff.column) == blamed);
    let on_time = || reading.filters.iter().find(|filter| filter.cutoff.values.ty().is_temporal());
    Some((reading, explains.or_else(on_time).or(reading.filters.first())?))
}

/// `None` when the model does not filter on a time.
pub(super) fn timeline(
    scenario: &Scenario,
    audit: &Audit,
    run: &ModelRun,
    source: &Source,
) -> Result<Option<Timeline>> {
    let Some((reading, filter)) = filter(audit.evidence(), run) else { return Ok(None) };
    let cutoff = &filter.cutoff;
    if !reading.database.table(&source.name).is_ok_and(|table| table.is_same_as(&source.table)) {
        return Ok(None);
    }
    // Each source row once, with the row of the cutoff that holds its time.
    let (mut placed, mut seen) = (Vec::new(), vec![false; source.table.len()]);
    for row in sorted_rows(std::slice::from_ref(&cutoff.values)) {
        if Position::of(&cutoff.values.value(row as usize)).is_some_and(|position| position.is_time) {
            let stored = cutoff
                .origins(row)
                .into_iter()
                .filter(|(table, _)| **table == source.name)
                .map(|(_, stored)| stored as usize);
            placed.extend(
                stored
                    .filter(|&stored| !std::mem::replace(&mut seen[stored], true))
                    .map(|stored| (stored, row as usize)),
            );
        }
    }
    if placed.is_empty() {
        return Ok(None);
    }

    let amount = scenario.script.focus.as_ref().and_then(|focus| focus.amount.as_ref());
    let evaluate = |amount: &lookback_yaml::Node| {
        reading
            .database
            .evaluate(&source.name.table, &source.table, amount.key())
            .map_err(|error| in_statement(error, amount))
    };
    let amounts = amount.map(evaluate).transpose()?;
    let keys = key_of(audit.model(), &reading.database, &source.table).or_else(|| identity(scenario, &source.table));
    let times =
        if cutoff.values.ty() == Type::Text { cutoff.values.try_cast(Type::Timestamp)? } else { cutoff.values.clone() };
    let point = |(stored, row): (usize, usize)| TimelinePoint {
        at: times.value(row).to_cell().unwrap_or_default(),
        key: keys
            .as_ref()
            .map_or(String::new(), |keys| keys.row(stored).iter().map(Value::to_string).collect::<Vec<_>>().join(" ")),
        label: audit.label(&source.table, stored),
        amount: amounts.as_ref().and_then(|amounts| amounts.value(stored).to_cell()),
        fate: source.fates[stored],
    };
    Ok(Some(Timeline {
        column: cutoff.column.clone(),
        // A bound that differs from row to row has no one place on the line.
        filter: (run.incremental && cutoff.bound().is_some()).then(|| filter.report(0)),
        points: choose_rows(&placed.iter().map(|&(stored, _)| source.fates[stored]).collect::<Vec<_>>())
            .into_iter()
            .map(|at| point(placed[at]))
            .collect(),
        total: placed.len(),
    }))
}

/// What tells rows apart when the model has no key: the columns by which the scenario names them, or else an id.
fn identity(scenario: &Scenario, table: &Table) -> Option<Table> {
    let mut names = Vec::new();
    for name in scenario.script.focus.iter().flat_map(|focus| focus.row_columns()).map(str::to_owned) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let is_id = |name: &str| name == "id" || name.ends_with("_id");
    let id = || table.fields().iter().position(|field| is_id(&field.name.to_ascii_lowercase()));
    let named = if names.is_empty() { None } else { named_columns(table, &names, "").ok() };
    named.or_else(|| Some(table.select(&[id()?])))
}
