//! What a history suggests about the changes that are worth a try.

use crate::draft::{Clock, Clues};
use crate::editor::Version;
use lookback_intake::names;
use lookback_player::advice::{Past, Suspicion};
use lookback_player::audit::{Position, time_window, unit_size};
use lookback_report::{Cause, Circumstance, Window, WindowUnit};
use lookback_sql::time::{DAY, HOUR, parse_timestamp};
use lookback_sql::{StoredColumn, Type};

/// The most times of one table that are tried as the filter's column.
const MOST_TIMES: usize = 3;

pub(super) fn gather(past: &Past, model: &str, version: &Version, suspicions: &[(usize, Vec<Suspicion>)]) -> Clues {
    let columns = version.draft.stored_columns();
    let causes = || suspicions.iter().flat_map(|(_, all)| all).map(|it| &it.cause);
    let was_dropped = causes().any(|cause| matches!(cause, Cause::NoLongerSelected { .. }));
    let is_flag = |name: &str, ty: Type| {
        names::is_deletion(name)
            || names::is_operation(name)
            || names::is_liveness(name)
            || (was_dropped && (ty == Type::Boolean || names::is_status(name)))
    };
    let has_nulls = |(table, name): &StoredColumn| {
        let mut tables = past.history.iter().filter_map(|state| state.database.find_table(table));
        tables.any(|it| {
            let column = it.position(name).and_then(|at| it.column(at).ok());
            column.is_some_and(|column| (0..column.len()).any(|row| column.is_null(row)))
        })
    };
    let mut runs = past.history.iter().filter_map(|state| state.run_in_this_step(model)).map(|run| &run.write);
    Clues {
        times: times(&columns),
        keys: Vec::new(),
        flags: columns.iter().filter(|((_, name), ty)| is_flag(name, *ty)).map(|(it, _)| it.clone()).collect(),
        nulls: columns.iter().map(|(it, _)| it.clone()).filter(has_nulls).collect(),
        windows: windows(past, suspicions),
        may_be_empty: runs.any(|run| run.incremental && run.found.as_ref().is_some_and(|table| table.is_empty()))
            || causes().any(|cause| matches!(cause, Cause::NullWatermark { .. })),
    }
}

/// Where no name of a table speaks of arrival or change, as in another language, each of its times is tried.
pub fn times(columns: &[(StoredColumn, Type)]) -> Vec<(Clock, StoredColumn)> {
    let clock = |name: &str, ty: Type| {
        let is_counter = ty.is_number() && (names::is_identifier(name) || names::is_time(name));
        match () {
            () if (ty.is_temporal() || is_counter) && names::is_arrival(name) => Some(Clock::Arrival),
            () if ty.is_temporal() && names::is_update(name) => Some(Clock::Update),
            () if ty.is_temporal() && !names::is_deletion(name) => Some(Clock::Unknown),
            () => None,
        }
    };
    let mut all: Vec<_> =
        columns.iter().filter_map(|(it, ty)| Some((clock(&it.1, *ty)?, ty.is_number(), it))).collect();
    all.sort_by_key(|&(clock, is_counter, _)| (clock, is_counter));
    let mut found = Vec::<(Clock, StoredColumn)>::new();
    for (clock, _, column) in all {
        let known: Vec<_> = found.iter().filter(|(_, it)| it.0 == column.0).map(|(clock, _)| *clock).collect();
        if known.len() < MOST_TIMES && !(clock == Clock::Unknown && known.contains(&Clock::Arrival)) {
            found.push((clock, column.clone()));
        }
    }
    found
}

/// The window that the first wrong run needed; the one that would catch each row in the first run that missed it; and
/// the one that would in any run.
fn windows(past: &Past, suspicions: &[(usize, Vec<Suspicion>)]) -> Vec<Window> {
    let (mut seen, mut at_first, mut ever) = (std::collections::BTreeSet::new(), Vec::new(), Vec::new());
    let mut at_once = None;
    for (step, all) in suspicions {
        for suspicion in all {
            let guess = suspicion.windows()[0].or_else(|| age(&suspicion.cause, past.history[*step].database.clock()));
            ever.extend(guess);
            if let Some(guess) = guess
                && seen.insert(&suspicion.key)
            {
                at_first.push(guess);
            }
        }
        at_once.get_or_insert_with(|| ever.clone());
    }
    let length = |window: &Window| window.amount * unit_size(window.unit);
    let widest = |all: Vec<Window>| all.into_iter().max_by(|a, b| length(a).total_cmp(&length(b)));
    let (at_once, at_first, ever) = (at_once.and_then(widest), widest(at_first), widest(ever));
    // A cutoff that is rounded down afterwards may do with less, and one that was not measured may need more.
    let wider = ever.map(|window| Window { amount: window.amount + 1.0, ..window });
    let mut windows: Vec<_> = [at_once, at_first, ever, wider].into_iter().flatten().collect();
    windows.dedup();
    windows
}

/// For a filter whose window the audit cannot measure: how far a row lies behind the period of the run.
fn age(cause: &Cause, clock: i64) -> Option<Window> {
    let value = match cause.clone() {
        Cause::PeriodNotRun { value, .. } => value,
        mut other => other.left_out().filter(|it| it.circumstance != Some(Circumstance::Neighbour))?.value.clone(),
    };
    let time = parse_timestamp(&value).filter(|&time| Position::of(&lookback_sql::Value::Timestamp(time)).is_some())?;
    let unit = if clock - time < DAY { HOUR } else { DAY };
    let periods = clock.div_euclid(unit) - time.div_euclid(unit);
    (periods > 0).then(|| time_window((periods * unit) as f64, WindowUnit::Day))
}
