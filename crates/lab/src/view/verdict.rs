//! Whether the model in focus is right, and which controls make it so. Each answer comes from a replay.

use super::{defaults, shown};
use crate::Scenario;
use crate::audit::{Audit, incremental_tables};
use crate::compare::{Sides, column_names, named_columns};
use crate::playthrough::Playthrough;
use crate::report::{ControlInput, Focus, Setting, StepView, Verdict};
use crate::scenario::{FILE, position_among};
use lookback_dbt::Vars;
use lookback_sql::{ErrorKind, Place, Result};

/// The most other positions of the controls that are tried for one view.
const MAX_ALTERNATIVES: usize = 8;

/// What holds with the project's own vars.
pub(crate) struct Baseline {
    pub(super) focus: Option<String>,
    pub(super) defaults: Vec<String>,
    pub(super) opening_step: usize,
    wrong: bool,
}

/// Whether the model's table equals the reference, or else a full refresh. `None` when there is no telling.
pub(crate) fn matches(scenario: &Scenario, state: &Playthrough, model: &str) -> Option<bool> {
    let Some(reference) = &state.reference else {
        return Audit::new(scenario, state, model).ok().map(|audit| audit.difference.rows.is_empty());
    };
    let table = || state.database.read(&state.project().ok()?.model(model)?.relation).ok();
    let equal = |table| {
        Some(
            Sides::new(&named_columns(&table, &column_names(reference), model).ok()?, reference)
                .ok()?
                .leftovers()
                .is_empty(),
        )
    };
    Some(table().and_then(equal).unwrap_or(false))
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

/// [`matches`] at each step that is shown.
fn matches_by_step(scenario: &Scenario, history: &[Playthrough], model: &str) -> Vec<Option<bool>> {
    shown(scenario, history).map(|(_, state)| matches(scenario, state, model)).collect()
}

impl Baseline {
    pub(super) fn of(scenario: &Scenario) -> Result<&Self> {
        if let Some(known) = scenario.baseline.get() {
            return Ok(known);
        }
        let (defaults, history) = (defaults(scenario)?, scenario.history(Vars::default())?);
        let Some(last) = shown(scenario, &history).count().checked_sub(1) else {
            return Err(ErrorKind::InvalidInput
                .error("every step is hidden, so the page has nothing to show")
                .placed(Place::whole(FILE)));
        };
        let first_wrong = |model: &String| {
            matches_by_step(scenario, &history, model).iter().position(|matches| *matches == Some(false))
        };
        let candidates = candidates(scenario, &history)?;
        check_row_name(scenario, &history)?;
        let wrong = candidates.iter().find_map(|model| Some((model, first_wrong(model)?)));
        let focus = wrong.map(|(model, _)| model).or(candidates.first()).cloned();
        Ok(scenario.baseline.get_or_init(|| Self {
            focus,
            defaults,
            opening_step: wrong.map_or(last, |(_, step)| step),
            wrong: wrong.is_some(),
        }))
    }

    /// The verdict for these vars. Also tells each wrong step which other choices would have made it right.
    pub(super) fn judge(
        &self,
        scenario: &Scenario,
        vars: &Vars,
        history: &[Playthrough],
        steps: &mut [StepView],
    ) -> Verdict {
        let Some(model) = &self.focus else { return Verdict::Unknown };
        let last_shown = scenario.script.steps.iter().rposition(|step| !step.hidden).unwrap_or(0);
        let replay = |control: &crate::scenario::Control, setting: &str| {
            let mut moved = vars.clone();
            moved.set(control.var.key(), &control.value_at(setting).ok()?);
            scenario.history_until(moved, last_shown + 1).ok()
        };
        let (now, controls) =
            (matches_by_step(scenario, history, model), scenario.script.controls.iter().zip(&self.defaults));
        let in_force = |var: &str, default: &String| vars.text(var).unwrap_or_else(|| default.clone());

        if now.contains(&Some(false)) {
            let choices = controls.flat_map(|(control, default)| {
                let options =
                    if let ControlInput::Choice { options } = &control.input { options.as_slice() } else { &[] };
                options
                    .iter()
                    .filter(move |option| **option != in_force(control.var.key(), default))
                    .map(move |option| (control, option))
            });
            for (control, option) in choices.take(MAX_ALTERNATIVES) {
                let history = replay(control, option).unwrap_or_default();
                for ((step, now), (_, then)) in steps.iter_mut().zip(&now).zip(shown(scenario, &history)) {
                    if let (Some(focus), Some(false)) = (&mut step.focus, now)
                        && is_remedy(scenario, then, model)
                    {
                        focus.alternatives.push(Setting { var: control.var.key().to_owned(), value: option.clone() });
                    }
                }
            }
            return Verdict::Wrong;
        }
        // A step where the model failed, or whose table cannot be audited in full, is never called right.
        let is_open = |((step, now), (_, state)): ((&StepView, &Option<bool>), (_, &Playthrough))| {
            let mut nodes = step.commands.iter().flat_map(|command| &command.nodes);
            let failed = nodes.any(|node| node.name == *model && node.status != "success")
                || step.commands.iter().any(|command| command.message.is_some());
            let partly_compared =
                |focus: &Focus| !focus.drift.aged_columns.is_empty() || !focus.drift.causes.is_empty();
            failed
                || step
                    .focus
                    .as_ref()
                    .is_some_and(|focus| now.is_none() || (state.reference.is_none() && partly_compared(focus)))
        };
        if !now.contains(&Some(true)) || steps.iter().zip(&now).zip(shown(scenario, history)).any(is_open) {
            return Verdict::Unknown;
        }
        let mut windows = controls.filter(|(control, default)| {
            control.window_unit().is_some()
                && in_force(control.var.key(), default).parse::<i32>().ok() > default.parse().ok()
        });
        let goes_wrong = |narrow: Vec<Playthrough>| matches_by_step(scenario, &narrow, model).contains(&Some(false));
        match windows.any(|(control, default)| replay(control, default).is_some_and(goes_wrong)) {
            true => Verdict::RepairedByWindow,
            false if self.wrong => Verdict::Repaired,
            false => Verdict::Correct,
        }
    }
}

/// The model that the scenario puts in focus, or else every incremental model. Also checks the names that it gives.
fn candidates(scenario: &Scenario, history: &[Playthrough]) -> Result<Vec<String>> {
    let projects: Vec<_> = history.iter().filter_map(|state| Some((state, state.project().ok()?))).collect();
    let mut models = Vec::new();
    for name in projects.iter().flat_map(|(_, project)| project.models()).map(|model| model.name.as_str()) {
        models.extend((!models.contains(&name)).then_some(name));
    }
    let named = scenario.script.focus.iter().map(|focus| &focus.model);
    for name in named.clone().chain(&scenario.script.keeps_history).filter(|_| !projects.is_empty()) {
        position_among(name, &models, "model")?;
    }
    let mut candidates: Vec<_> = named.map(|name| name.key().to_owned()).collect();
    for name in projects.iter().flat_map(|(state, project)| incremental_tables(project, state)) {
        candidates.extend((scenario.script.focus.is_none() && !candidates.contains(&name)).then_some(name));
    }
    Ok(candidates)
}

/// A row's name is filled in from the model and from the table that it filters. Until the model is built, it may be right.
fn check_row_name(scenario: &Scenario, history: &[Playthrough]) -> Result<()> {
    let Some(focus) = &scenario.script.focus else { return Ok(()) };
    let built =
        history.iter().filter(|state| state.latest_run(focus.model.key()).is_some()).map(|state| &state.database);
    let tables = built.flat_map(|database| database.names().filter_map(|name| database.table(name).ok()));
    let columns: Vec<_> = tables.flat_map(|table| table.fields()).map(|field| field.name.as_str()).collect();
    if columns.is_empty() { Ok(()) } else { focus.check_row_columns(&columns) }
}
