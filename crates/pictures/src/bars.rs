//! `bars`: a query as a bar chart.

use crate::{MOST_MARKS, misshapen, read};
use lookback_player::audit::Position;
use lookback_player::checks::observe;
use lookback_player::replay::in_statement;
use lookback_player::{Playthrough, Scenario};
use lookback_report::pictures::{Bar, Bars, Drawing};
use lookback_sql::{Result, Type, Value};

pub(crate) fn draw(scenario: &Scenario, state: &Playthrough, spec: &read::Bars) -> Result<Drawing> {
    let table = observe(scenario, state, spec.sql.key()).map_err(|error| in_statement(error, &spec.sql))?;
    let types: Vec<_> = table.fields().iter().map(|field| field.ty).collect();
    let further = |test: fn(Type) -> bool| (2..types.len()).find(|&at| test(types[at]));
    let (wrong, expected) = (further(|ty| ty == Type::Boolean), further(Type::is_number));
    if types.len() != 2 + wrong.iter().chain(&expected).count() || !types[1].is_number() {
        let needed = "a label and a number, then perhaps a boolean for a wrong bar, and the number that it should be";
        return Err(misshapen(&table, needed).placed(spec.sql.place()));
    }
    // A sum of no rows is null, and draws as zero does.
    let length = |value: &Value| Position::of(value).map_or(0.0, |position| position.at);
    let bar = |row: Vec<Value>| Bar {
        label: row[0].to_cell(),
        value: row[1].to_cell(),
        expected: expected.and_then(|at| row[at].to_cell()),
        wrong: match wrong {
            Some(at) => row[at] == Value::Boolean(true),
            None => expected.is_some_and(|at| length(&row[at]) != length(&row[1])),
        },
    };
    Ok(Drawing::Bars(Bars {
        bars: (0..table.len().min(MOST_MARKS)).map(|row| bar(table.row(row))).collect(),
        total: table.len(),
        label_type: types[0].family().to_owned(),
        axis: spec.axis.clone(),
        measure: spec.measure.clone(),
        legend: spec.legend.clone(),
    }))
}
