//! The parts of a step that only the full build plays: loaders, loads of several files, and runs that overlap.

mod overlap;

pub use lookback_intake::read_parts;
pub use lookback_loaders::Loaders;

use super::Playthrough;
use crate::script::{Load, Step};
use lookback_dbt::Files;
use lookback_loaders::{Job, Rules};
use lookback_report::CommandOutcome;
use lookback_sql::Result;
use overlap::Overlap;

/// Finds the mistakes in these parts before anything is played.
pub fn check(step: &Step) -> Result<()> {
    for rules in step.loads.iter().filter_map(|load| load.rules.as_ref()) {
        Rules::read(rules)?;
    }
    Overlap::read(step.overlap.as_ref(), step.dbt.len()).map(drop)
}

/// Whether the load's `when` holds.
pub fn is_due(state: &Playthrough, load: &Load) -> Result<bool> {
    let Some(rules) = &load.rules else { return Ok(true) };
    Rules::read(rules)?.apply_with(|var| state.var(var))
}

/// `None` if the load is a plain copy of its files.
pub fn run_loader(state: &mut Playthrough, load: &Load, parts: &[(&str, &[u8])]) -> Result<Option<CommandOutcome>> {
    let Some(rules) = load.rules.as_ref().map(Rules::read).transpose()?.filter(Rules::need_a_loader) else {
        return Ok(None);
    };
    let job = Job { database: &mut state.database, table: &load.table, rules: &rules, step: state.steps_played };
    state.loaders.load(job, parts).map(Some)
}

pub fn parts_named<'a>(pattern: &str, files: &'a Files) -> Result<Vec<&'a str>> {
    Ok(lookback_intake::parts_named(pattern, files.paths()))
}

/// Plays the step's commands if they overlap, and says whether they do.
pub fn play_overlap<'a>(state: &mut Playthrough, step: &Step, lines: impl Iterator<Item = &'a str>) -> Result<bool> {
    let Some(overlap) = Overlap::read(step.overlap.as_ref(), step.dbt.len())? else { return Ok(false) };
    overlap.play(state, lines)?;
    Ok(true)
}
