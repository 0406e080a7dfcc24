//! `validity`: the versions of each key along time, and which of them holds at a marked instant.

use crate::{MOST_MARKS, misshapen, read};
use lookback_player::checks::observe;
use lookback_player::replay::in_statement;
use lookback_player::{Playthrough, Scenario};
use lookback_report::Cell;
use lookback_report::pictures::{Drawing, Validity, ValidityLine, ValidityMark, Version};
use lookback_sql::{Column, Result, Table, Type, Value};
use lookback_yaml::Node;

/// A marked instant, and the key that it is for, if only one.
struct Mark {
    at: i64,
    text: String,
    key: Option<Cell>,
}

pub(crate) fn draw(scenario: &Scenario, state: &Playthrough, spec: &read::Validity) -> Result<Drawing> {
    let query = |sql: &Node| observe(scenario, state, sql.key()).map_err(|error| in_statement(error, sql));
    let table = query(&spec.sql)?;
    let fits = table.fields().len() == 4 || matches!(table.fields(), [_, _, _, _, wrong] if wrong.ty == Type::Boolean);
    let (true, Some(starts), Some(ends)) = (fits, instants(&table, 2), instants(&table, 3)) else {
        let needed = "a key, a label, a start and an end, then perhaps a boolean for a wrong version";
        return Err(misshapen(&table, needed).placed(spec.sql.place()));
    };
    let marks = spec.at.as_ref().map_or(Ok(Vec::new()), |sql| marks(&query(sql)?, sql))?;

    let mut rows: Vec<_> = (0..table.len().min(MOST_MARKS)).collect();
    let mut lines = Vec::<ValidityLine>::new();
    for key in rows.iter().map(|&row| table.row(row)[0].to_cell()) {
        if !lines.iter().any(|line| line.key == key) {
            lines.push(ValidityLine { key, versions: Vec::new() });
        }
    }
    rows.sort_by_key(|&row| starts.int(row));
    for row in rows {
        let (values, from, to) = (table.row(row), starts.int(row), ends.int(row));
        let key = values[0].to_cell();
        // As in a snapshot, a version holds from its start, and no longer at its end.
        let holds = |mark: &Mark| {
            mark.key.as_ref().is_none_or(|own| *own == key)
                && from.is_none_or(|from| from <= mark.at)
                && to.is_none_or(|to| mark.at < to)
        };
        let version = Version {
            label: values[1].to_cell(),
            from: values[2].to_cell(),
            to: values[3].to_cell(),
            wrong: values.get(4) == Some(&Value::Boolean(true)),
            picked: marks.iter().any(holds),
        };
        if let Some(line) = lines.iter_mut().find(|line| line.key == key) {
            line.versions.push(version);
        }
    }
    let placed = |Mark { text, key, .. }| match key {
        Some(key) => Some(ValidityMark { at: text, line: Some(lines.iter().position(|line| line.key == key)?) }),
        None => Some(ValidityMark { at: text, line: None }),
    };
    let marks = marks.into_iter().filter_map(placed).collect();
    Ok(Drawing::Validity(Validity { lines, total: table.len(), marks, mark_label: spec.at_label.clone() }))
}

/// A column of dates, times or bare nulls, as timestamps.
fn instants(table: &Table, position: usize) -> Option<Column> {
    let ty = table.fields().get(position)?.ty;
    if ty.is_temporal() || ty == Type::Null { table.column(position).ok()?.cast(Type::Timestamp).ok() } else { None }
}

fn marks(table: &Table, sql: &Node) -> Result<Vec<Mark>> {
    let (1 | 2, Some(times)) = (table.fields().len(), instants(table, 0)) else {
        return Err(misshapen(table, "a date or a time, then perhaps a key").placed(sql.place()));
    };
    let mark = |row| {
        let values = table.row(row);
        Some(Mark { at: times.int(row)?, text: values[0].to_cell()?, key: values.get(1).map(Value::to_cell) })
    };
    let mut marks: Vec<_> = (0..table.len().min(MOST_MARKS)).filter_map(mark).collect();
    marks.sort_by_key(|mark| mark.at);
    Ok(marks)
}
