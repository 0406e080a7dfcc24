//! A snapshot cannot be rebuilt. It is right when each key has one current version at most, and no two of a key's
//! periods overlap.

use super::difference::key_text;
use super::sightings::look_up;
use super::{LISTED_CAUSES, Position};
use crate::replay::Playthrough;
use lookback_dbt::Versions;
use lookback_report::{Cause, Drift, Standing};
use lookback_sql::{Groups, Result, Table, Value, sorted_rows};

/// The audit of each snapshot that has a table, by name.
pub fn snapshot_drifts(state: &Playthrough) -> Vec<(String, Drift)> {
    // A project that does not parse has no snapshot, and its command has said why.
    let snapshots = state.project().map(|project| project.snapshots(&state.database)).unwrap_or_default();
    let audit = |versions: Versions| {
        let drift = match faults(&state.repeated_keys, &versions) {
            Ok(causes) => Drift {
                standing: if causes.is_empty() { Standing::Right } else { Standing::Wrong },
                duplicate_keys: causes.len(),
                causes: causes.into_iter().take(LISTED_CAUSES).collect(),
                ..Drift::default()
            },
            Err(error) => Drift { unavailable: Some(error.to_string()), ..Drift::default() },
        };
        (versions.name, Drift { snapshot: true, ..drift })
    };
    snapshots.into_iter().map(audit).collect()
}

pub fn has_clashing_versions(versions: &Versions) -> Result<bool> {
    Ok(!faults(&[], versions)?.is_empty())
}

/// One cause for each key that is wrong.
fn faults(
    repeated_keys: &[(String, Table)],
    Versions { name, keys, from, until, current, .. }: &Versions,
) -> Result<Vec<Cause>> {
    let mut repeated = vec![false; keys.len()];
    for (_, given) in repeated_keys.iter().filter(|(snapshot, _)| snapshot == name) {
        repeated.iter_mut().zip(look_up(keys, given)?).for_each(|(repeated, seen)| *repeated |= seen.count > 0);
    }
    let groups = Groups::new(&keys.columns()?, keys.len());
    let mut histories = vec![Vec::new(); groups.count()];
    for row in sorted_rows(&[from.clone(), until.clone()]) {
        histories[groups.of_row[row as usize] as usize].push(row as usize);
    }

    let is_current = |row: usize| current.binary_search(&(row as u32)).is_ok();
    let time = |value: Value| Position::of(&value).map(|position| position.at);
    let end = |row: usize| if is_current(row) { Some(f64::INFINITY) } else { time(until.value(row)) };
    let fault = |mut rows: Vec<usize>| {
        let (key, repeated) = (|| key_text(keys, rows[0]), repeated[rows[0]]);
        let versions = rows.iter().filter(|&&row| is_current(row)).count();
        if versions > 1 {
            let null_key = keys.row(rows[0]).contains(&Value::Null);
            return Some(Cause::SeveralCurrent { key: key(), versions, repeated, null_key });
        }
        // A version that ends as it starts is in force at no time.
        rows.retain(|&row| end(row) > time(from.value(row)));
        let mut pairs = rows.iter().copied().zip(rows.iter().copied().skip(1));
        let (earlier, later) = pairs.find(|&(earlier, later)| end(earlier) > time(from.value(later)))?;
        let first_to_end = if end(earlier) < end(later) { earlier } else { later };
        let (from, until) = (from.value(later).to_string(), until.value(first_to_end).to_string());
        Some(Cause::OverlappingVersions { key: key_text(keys, earlier), from, until, repeated })
    };
    Ok(histories.into_iter().filter(|rows| rows.len() > 1).filter_map(fault).collect())
}
