//! Whether the project ignores a control, as it does once its `var()` has been replaced or commented out.

use crate::replay::{Playthrough, Scenario};
use crate::script::Control;
use lookback_dbt::{ModelRun, Vars};
use lookback_report::{ControlInput, NodeStatus};
use lookback_sql::compare::Sides;
use lookback_sql::{Relation, same_words};

/// Whether each other option, or each end of the slider, runs the same SQL as `history` did and leaves the same tables.
pub(super) fn is_idle(scenario: &Scenario, control: &Control, vars: &Vars, history: &[Playthrough]) -> bool {
    // A model that cannot run reads nothing, which says nothing of its vars.
    let mut commands = history.iter().flat_map(|state| &state.commands);
    let is_broken = |status| matches!(status, NodeStatus::Error | NodeStatus::Unsupported);
    if commands.any(|it| it.message.is_some() || it.nodes.iter().any(|node| is_broken(node.status))) {
        return false;
    }
    let settings = match &control.input {
        ControlInput::Choice { options } => options.clone(),
        ControlInput::Range { min, max, .. } => vec![min.to_string(), max.to_string()],
    };
    let in_force = history.first().and_then(|state| state.var(control.var.key()));
    let changes_nothing = |setting: &String| {
        let Ok(value) = control.value_at(setting) else { return false };
        let mut moved = vars.clone();
        moved.set(control.var.key(), &value);
        moved.text(control.var.key()) == in_force || repeats(scenario, moved, history)
    };
    settings.len() > 1 && settings.iter().all(changes_nothing)
}

/// The replay stops at the first step that runs differently, and the tables are compared only if none does.
fn repeats(scenario: &Scenario, vars: Vars, history: &[Playthrough]) -> bool {
    let (mut state, mut states) = (scenario.start(vars), Vec::new());
    for (step, known) in scenario.script.steps.iter().zip(history) {
        if state.apply(step).is_err() || !same_runs(&state, known) {
            return false;
        }
        states.push(state.clone());
    }
    states.iter().zip(history).all(|(state, known)| same_tables(state, known))
}

fn same_runs(one: &Playthrough, other: &Playthrough) -> bool {
    let same_select = |(ours, theirs): (&ModelRun, &ModelRun)| {
        ours.periods == theirs.periods && same_words(&ours.sql, &theirs.sql, one.database.dialect())
    };
    let (Ok(ours), Ok(theirs)) = (one.project(), other.project()) else { return false };
    let mut models = ours.models().iter().zip(theirs.models());
    one.commands == other.commands
        && one.writes.iter().zip(&other.writes).all(same_select)
        && models.all(|(ours, theirs)| ours.strategy == theirs.strategy && ours.unique_key == theirs.unique_key)
}

/// Whether two warehouses have the same views, and tables with the same rows.
pub fn same_tables(one: &Playthrough, other: &Playthrough) -> bool {
    let (ours, theirs) = (&one.database, &other.database);
    ours.names().chain(theirs.names()).all(|name| match (ours.relation(name), theirs.relation(name)) {
        (Some(Relation::View { sql: a }), Some(Relation::View { sql: b })) => same_words(a, b, ours.dialect()),
        (Some(Relation::Table { rows: a, .. }), Some(Relation::Table { rows: b, .. })) => {
            a.fields() == b.fields() && Sides::new(a, b).is_ok_and(|sides| sides.leftovers().is_empty())
        }
        _ => false,
    })
}
