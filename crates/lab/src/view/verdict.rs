//! Whether the model in focus is right, and whether only a wider window makes it so.

use super::{defaults, replay, shown};
use crate::Scenario;
use crate::audit::{Audit, incremental_tables};
use crate::compare::{Sides, column_names, named_columns};
use crate::playthrough::Playthrough;
use crate::report::{Focus, StepView, Verdict};
use crate::scenario::{FILE, position_among};
use lookback_dbt::Vars;
use lookback_sql::{ErrorKind, Place, Result};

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

    /// The verdict for these vars.
    pub(super) fn judge(
        &self,
        scenario: &Scenario,
        vars: &Vars,
        history: &[Playthrough],
        steps: &[StepView],
    ) -> Verdict {
        let Some(model) = &self.focus else { return Verdict::Unknown };
        let (now, controls) =
            (matches_by_step(scenario, history, model), scenario.script.controls.iter().zip(&self.defaults));
        let in_force = |var: &str, default: &String| vars.text(var).unwrap_or_else(|| default.clone());

        if now.contains(&Some(false)) {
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
        match windows.any(|(control, default)| replay(scenario, vars, control, default).is_some_and(goes_wrong)) {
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
