//! Finds, by replaying the scenario without them, the files that it can do without.

use lookback_dbt::{Files, Vars};
use lookback_grading::exercise;
use lookback_player::Scenario;
use lookback_report::CommandOutcome;

/// The `candidates`, each a path and the name of its node, without which every command has the same outcome.
///
/// None is idle if a replay cannot tell: it stops, or an answer to an exercise may come to need them.
pub(crate) fn idle<'a>(files: &Files, mut candidates: Vec<(&'a str, &str)>) -> Vec<&'a str> {
    if candidates.is_empty() || files.get(exercise::FILE).is_some() {
        return Vec::new();
    }
    let Ok(scenario) = Scenario::from_files(files.clone()) else { return Vec::new() };
    // A choice may well be that of a seed.
    let choices = scenario.script.controls.iter().flat_map(|control| control.each_choice());
    let mut replays = Vec::new();
    for vars in [Vars::default()].into_iter().chain(choices) {
        let Some(outcome) = commands(files, &vars) else { return Vec::new() };
        candidates
            .retain(|(_, name)| !outcome.iter().flat_map(|command| &command.nodes).any(|node| node.name == *name));
        if candidates.is_empty() {
            return Vec::new();
        }
        replays.push((vars, outcome));
    }
    let can_go = |paths: &[&str]| {
        let mut fewer = files.clone();
        paths.iter().for_each(|path| _ = fewer.remove(path));
        replays.iter().all(|(vars, outcome)| commands(&fewer, vars).as_ref() == Some(outcome))
    };
    let all: Vec<_> = candidates.iter().map(|(path, _)| *path).collect();
    if can_go(&all) {
        return all;
    }
    let mut idle = Vec::new();
    for path in all {
        idle.push(path);
        if !can_go(&idle) {
            idle.pop();
        }
    }
    idle
}

/// What each command of each step did, unless Lookback cannot play them all.
fn commands(files: &Files, vars: &Vars) -> Option<Vec<CommandOutcome>> {
    let scenario = Scenario::from_files(files.clone()).ok()?;
    let (mut state, mut commands) = (scenario.start(vars.clone()), Vec::new());
    for step in &scenario.script.steps {
        state.apply(step).ok()?;
        state.forget_runs();
        commands.append(&mut state.commands);
    }
    commands.iter().all(|command| command.unsupported.is_none()).then_some(commands)
}
