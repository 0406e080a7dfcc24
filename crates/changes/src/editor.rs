//! Carries a change of a model back to the scenario's own files. A step can put another file in a model's place, and
//! it is that file which has to be edited.

use crate::draft::{Draft, changed_files};
use lookback_dbt::Runner;
use lookback_player::replay::normalised;
use lookback_player::{Playthrough, Scenario};
use lookback_sql::Database;

/// A model as it stood at one step.
pub struct Version {
    pub step: usize,
    pub runner: Runner,
    pub database: Database,
    pub draft: Draft,
}

pub struct Editor<'a> {
    scenario: &'a Scenario,
    /// The files and vars before the first step.
    start: Runner,
    /// The text that the model had at the step of interest, then each other text that it has had.
    versions: Vec<Version>,
}

impl Version {
    pub(crate) fn at(history: &[Playthrough], model: &str, step: usize) -> Option<Self> {
        let Playthrough { runner, database, .. } = &history[step];
        // A project may build only with the vars that its commands pass.
        let with_run_vars = history[step].latest_run(model).map(|run| runner.with_vars(run.vars.clone()));
        [runner.clone()].into_iter().chain(with_run_vars).find_map(|runner| {
            let draft = Draft::read(&runner, database, model).ok()?;
            Some(Self { step, runner, database: database.clone(), draft })
        })
    }
}

impl<'a> Editor<'a> {
    /// `None` if the model cannot be taken apart at `step`.
    pub fn new(
        scenario: &'a Scenario,
        start: &Runner,
        history: &[Playthrough],
        model: &str,
        step: usize,
    ) -> Option<Self> {
        let text = |step: usize| Some(history[step].project().ok()?.model(model)?.source.clone());
        let mut texts = vec![text(step)];
        let mut versions = vec![Version::at(history, model, step)?];
        for step in (0..history.len()).rev().filter(|&step| history[step].run_in_this_step(model).is_some()) {
            if !texts.contains(&text(step)) {
                texts.push(text(step));
                versions.extend(Version::at(history, model, step));
            }
        }
        Some(Self { scenario, start: start.clone(), versions })
    }

    /// The model at the step of interest.
    pub fn version(&self) -> &Version {
        &self.versions[0]
    }

    /// The scenario's start, with that version changed into `changed`, and each other one as `change` leaves it.
    pub fn carried_back(&self, changed: &Runner, change: impl Fn(&Draft) -> Option<Runner>) -> Runner {
        let others = self.versions[1..].iter().filter_map(|it| Some((it, change(&it.draft)?)));
        let (mut files, mut vars) = (self.start.files().clone(), self.start.vars().clone());
        // The version of interest comes last, and so wins a file that both use.
        for (version, after) in others.chain([(self.version(), changed.clone())]) {
            for (path, text) in changed_files(version.runner.files(), after.files()) {
                files.insert(&self.origin(path, version.step), text.into_bytes());
            }
            vars = vars.overlay(&after.vars().differing_from(version.runner.vars()));
        }
        let mut runner = self.start.with_vars(vars);
        runner.set_files(files);
        runner
    }

    /// The scenario's file for each text that the model has had, the earliest first.
    pub fn paths(&self) -> Vec<String> {
        let mut versions: Vec<_> = self.versions.iter().collect();
        versions.sort_by_key(|version| version.step);
        versions.iter().map(|version| self.origin(version.draft.path().to_owned(), version.step)).collect()
    }

    /// The scenario's file whose text stood at `path` after a step.
    fn origin(&self, mut path: String, step: usize) -> String {
        for (target, source) in self.scenario.script.steps[..=step].iter().flat_map(|step| &step.files).rev() {
            if normalised(target).is_ok_and(|target| target == path) {
                path = normalised(source).unwrap_or(path);
            }
        }
        path
    }
}
