//! Which other choices of the controls would make the model in focus right. Each answer comes from a replay.

use super::verdict::{Baseline, matches};
use super::{replay, shown, vars_of};
use crate::Scenario;
use crate::audit::Audit;
use crate::playthrough::Playthrough;
use crate::report::{ControlInput, Setting};
use lookback_sql::Result;

/// The most other positions of the controls that are tried.
const MAX_ALTERNATIVES: usize = 8;

/// For each step that is shown, the settings one move away from these with which the model is right.
pub(crate) fn alternatives(scenario: &Scenario, settings: &[(&str, &str)]) -> Result<Vec<Vec<Setting>>> {
    let (baseline, vars) = (Baseline::of(scenario)?, vars_of(scenario, settings)?);
    let mut by_step = vec![Vec::new(); scenario.script.steps.iter().filter(|step| !step.hidden).count()];
    let Some(model) = &baseline.focus else { return Ok(by_step) };
    let choices = scenario.script.controls.iter().zip(&baseline.defaults).flat_map(|(control, default)| {
        let options = if let ControlInput::Choice { options } = &control.input { options.as_slice() } else { &[] };
        let in_force = vars.text(control.var.key()).unwrap_or_else(|| default.clone());
        options.iter().filter(move |option| **option != in_force).map(move |option| (control, option))
    });
    for (control, option) in choices.take(MAX_ALTERNATIVES) {
        let history = replay(scenario, &vars, control, option).unwrap_or_default();
        for (found, (_, state)) in by_step.iter_mut().zip(shown(scenario, &history)) {
            if is_remedy(scenario, state, model) {
                found.push(Setting { var: control.var.key().to_owned(), value: option.clone() });
            }
        }
    }
    Ok(by_step)
}

/// As [`matches`], but a table whose rows agree only because it lacks a column has not been put right.
fn is_remedy(scenario: &Scenario, state: &Playthrough, model: &str) -> bool {
    if state.reference.is_some() {
        return matches(scenario, state, model) == Some(true);
    }
    Audit::new(scenario, state, model).is_ok_and(|audit| {
        let (found, expected) = (&audit.difference.found, &audit.difference.expected);
        audit.difference.rows.is_empty() && expected.fields().iter().all(|field| found.position(&field.name).is_some())
    })
}
