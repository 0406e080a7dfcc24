//! Which columns of a model come from the clock, and so differ between any two runs.

use crate::replay::Playthrough;
use lookback_dbt::{Materialization, Model, Vars};
use lookback_sql::{Database, Error, Name, time};
use std::cell::OnceCell;

/// Far enough to change the year, the month, the day and the time.
const LATER: i64 = 400 * time::DAY + time::HOUR + time::MINUTE + time::SECOND;

#[derive(Default)]
pub(super) struct ClockColumns {
    /// Those that only say when the model ran, as `now() as loaded_at` does. They are not compared.
    pub stamps: Vec<String>,
    /// Those that also depend on the rows, as an age does.
    pub mixed: Vec<String>,
    /// The stamps of the model and of those upstream of it, with their tables.
    pub stored_stamps: Vec<(Name, String)>,
}

/// The columns of the last model of `chain` that read the clock: in SQL, through Jinja, or in a model upstream.
///
/// Jinja's clock reaches SQL as a literal, which shows when the model is compiled again at another time.
/// A model that cannot be looked into has no such column, and leaves its error in `setback`.
pub(super) fn clock_columns(
    state: &Playthrough,
    rebuilt: &Database,
    chain: &[&Model],
    vars: &Vars,
    setback: &OnceCell<Error>,
) -> ClockColumns {
    let (mut later, mut timed, mut names) = (rebuilt.clone(), Vec::<(Name, String)>::new(), ClockColumns::default());
    let mut stamps = Vec::<(Name, String)>::new();
    later.set_clock(rebuilt.clock() + LATER);
    let note = |error: &Error| _ = setback.get_or_init(|| error.clone());
    for model in chain.iter().filter(|model| model.materialization != Materialization::Ephemeral) {
        let compile = |database: &Database| state.runner.compile(database, &model.name, vars, false);
        let now = compile(rebuilt).and_then(|sql| rebuilt.ingredients(&sql)).inspect_err(note).unwrap_or_default();
        // A model that does not build at that other time shows nothing.
        let later_sql = compile(&later).unwrap_or_default();
        let then = later.ingredients(&later_sql).unwrap_or_default();
        if model.materialization == Materialization::View {
            // If it no longer binds, the view stays as it was, and its literals seem not to move.
            _ = later.put_view(&model.relation, &later_sql);
        }
        // The incremental branch may stamp a column that the full one copies.
        let latest = state.latest_run(&model.name).map_or(Ok(&[][..]), |run| run.ingredients());
        let latest = latest.map_err(note).unwrap_or_default();

        names = ClockColumns::default();
        for (at, (name, parts)) in now.into_iter().enumerate() {
            let moved = then.get(at).is_some_and(|(_, later)| later.literals != parts.literals);
            let stamped = latest.iter().any(|(own, parts)| *own == name && parts.clock);
            let in_full = parts.clock || moved || parts.columns.iter().any(|column| timed.contains(column));
            if in_full || stamped {
                timed.push((model.relation.clone(), name.clone()));
                if in_full && parts.columns.iter().any(|column| !stamps.contains(column)) {
                    names.mixed.push(name);
                } else {
                    stamps.push((model.relation.clone(), name.clone()));
                    names.stamps.push(name);
                }
            }
        }
    }
    ClockColumns { stored_stamps: stamps, ..names }
}
