//! The source rows, placed by the column that the model filters on.

use super::arrivals::{Arrivals, Between};
use super::focus::Source;
use super::{choose_rows, row_setting};
use crate::audit::{Audit, Evidence, Filter, Position, Reading, key_of};
use crate::replay::{Scenario, in_statement};
use lookback_dbt::ModelRun;
use lookback_intake::names;
use lookback_report::{Cause, Cell, Timeline, TimelinePoint};
use lookback_sql::compare::named_columns;
use lookback_sql::{Groups, Result, StoredColumn, Table, Type, Value, sorted_rows, time};

/// The filter to draw: the one that explains a wrong row, else the first. A run that read everything has none,
/// and borrows the column from the run that would follow it. So does a step without a run.
pub(super) fn filter<'a>(evidence: &'a Evidence, run: Option<&ModelRun>) -> Option<(&'a Reading, &'a Filter)> {
    let reading = if run.is_some_and(|run| run.incremental) { &evidence.latest } else { &evidence.next }.as_ref()?;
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
    run: Option<&ModelRun>,
    source: &Source,
    arrivals: &mut Arrivals,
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
    let (step, roles) = (arrivals.step, TimeRoles::of(&source.table, &cutoff.reads));
    let clocks = arrivals.of(&source.name, &source.table);
    // The rows of a model are its own to make.
    let is_editable = audit.state.project()?.models().iter().all(|model| model.relation != source.name);
    let movable = roles.filtered.filter(|_| is_editable).map(|at| (at, &source.table.fields()[at].name));
    let telling = telling_columns(&source.table, [keys.clone(), identity(scenario, &source.table)]);
    let point = |(stored, row): (usize, usize)| {
        let (at, values) = (times.value(row).to_cell().unwrap_or_default(), source.table.row(stored));
        let (table, key) = ([source.name.to_string()], key_parts(&telling, &source.table, stored));
        let move_by = movable.filter(|(column, _)| is_shown_as(&values[*column], &at)).map(|(column, name)| {
            row_setting::name(
                row_setting::MOVE,
                &[&table[..], &[name.clone(), values[column].to_string()], &key].concat(),
            )
        });
        TimelinePoint {
            key: keys.as_ref().map_or(String::new(), |keys| {
                keys.row(stored).iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
            }),
            label: audit.label(&source.table, stored),
            amount: amounts.as_ref().and_then(|amounts| amounts.value(stored).to_cell()),
            fate: source.fates[stored],
            happened: roles.event.and_then(|column| values[column].to_cell()).unwrap_or_else(|| at.clone()),
            arrived: arrived(roles.arrival.map(|column| &values[column]), clocks[stored]),
            move_by,
            delete_by: (is_editable && !key.is_empty())
                .then(|| row_setting::name(row_setting::DELETE, &[&table[..], &key].concat())),
            at,
        }
    };
    let shown_step = scenario.script.steps[..=step].iter().filter(|step| !step.hidden).count();
    let add_by = movable.map(|(_, column)| {
        let parts = [source.name.to_string(), column.clone(), shown_step.to_string(), "1".to_owned()];
        row_setting::name(row_setting::ADD, &parts)
    });
    Ok(Some(Timeline {
        column: cutoff.column.clone(),
        // A bound that differs from row to row has no one place on the line.
        filter: (run.is_some_and(|run| run.incremental) && cutoff.bound().is_some()).then(|| filter.report(0)),
        points: choose_rows(&placed.iter().map(|&(stored, _)| source.fates[stored]).collect::<Vec<_>>())
            .into_iter()
            .map(|at| point(placed[at]))
            .collect(),
        total: placed.len(),
        add_by,
    }))
}

/// The positions of a source's times.
struct TimeRoles {
    /// The one that the filter reads, if it reads no other.
    filtered: Option<usize>,
    arrival: Option<usize>,
    /// When a row happened, if the filter reads when it arrived.
    event: Option<usize>,
}

impl TimeRoles {
    fn of(table: &Table, reads: &[StoredColumn]) -> Self {
        let filtered = if let [(_, only)] = reads { table.position(only) } else { None };
        let time =
            |is_it: fn(&str) -> bool| table.fields().iter().position(|it| it.ty.is_temporal() && is_it(&it.name));
        let arrival = time(names::is_arrival);
        let event = time(names::is_update).filter(|&at| Some(at) != arrival).or(time(|name| !names::is_arrival(name)));
        Self { filtered, arrival, event: event.filter(|_| arrival.is_some() && arrival == filtered) }
    }
}

/// A row's own stamp, unless a step came after it and did not find the row.
fn arrived(stamp: Option<&Value>, between: Option<Between>) -> Cell {
    // A date stands for any time of that day.
    let slack = if let Some(Value::Date(_)) = stamp { time::DAY } else { 0 };
    let stamped = stamp.and_then(Position::of).map(|position| position.at as i64 + slack);
    match between {
        Some((lacking, bringing)) if stamped.is_none_or(|at| at < lacking) => Value::Timestamp(bringing).to_cell(),
        _ => stamp?.to_cell(),
    }
}

/// Whether the filter sees a stored time as it is, or cut to its day. Otherwise a dragged row would land elsewhere.
fn is_shown_as(stored: &Value, shown: &str) -> bool {
    let times = time::parse_instant(&stored.to_string()).zip(time::parse_instant(shown));
    times.is_some_and(|(stored, shown)| shown == stored || shown == stored - stored.rem_euclid(time::DAY))
}

/// The first of these keys that tells all the rows apart, since that of a total by day does not. Failing that, the first
/// that is stored, and else the first column.
fn telling_columns(table: &Table, keys: [Option<Table>; 2]) -> Vec<usize> {
    let stored = |key: &Table| key.fields().iter().map(|field| table.position(&field.name)).collect();
    let candidates: Vec<Vec<usize>> = keys.iter().flatten().filter_map(stored).chain([vec![0]]).collect();
    let is_unique = |key: &&Vec<usize>| {
        table.select(key).columns().is_ok_and(|columns| Groups::new(&columns, table.len()).count() == table.len())
    };
    candidates.iter().find(is_unique).unwrap_or(&candidates[0]).clone()
}

/// Each column of a row's key, then its value. Nothing if one is null.
fn key_parts(columns: &[usize], table: &Table, row: usize) -> Vec<String> {
    let values = table.row(row);
    let pair = |at: usize| Some([table.fields()[at].name.clone(), values[at].to_cell()?]);
    columns.iter().copied().map(pair).collect::<Option<Vec<_>>>().unwrap_or_default().concat()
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
