//! Carries a change of a model back to the scenario's own files. A step can put another file in a model's place, and
//! it is that file which has to be edited.

use crate::draft::{Changed, Draft};
use lookback_dbt::Runner;
use lookback_player::Playthrough;
use lookback_player::advice::{Past, Truth, Variant};
use lookback_player::replay::normalised;
use lookback_report::Change;
use lookback_sql::Database;

/// A model as it stood at one step.
pub(super) struct Version {
    pub step: usize,
    pub runner: Runner,
    pub database: Database,
    pub draft: Draft,
}

pub(super) struct Editor<'a> {
    past: &'a Past<'a>,
    /// The text that the model had when it went wrong, then each other text that it has had.
    versions: Vec<Version>,
}

impl Version {
    pub fn at(past: &Past, model: &str, step: usize) -> Option<Self> {
        let Playthrough { runner, database, .. } = &past.history[step];
        // A project may build only with the vars that its commands pass.
        let with_run_vars = past.history[step].latest_run(model).map(|run| runner.with_vars(run.vars.clone()));
        [runner.clone()].into_iter().chain(with_run_vars).find_map(|runner| {
            let draft = Draft::read(&runner, database, model).ok()?;
            Some(Self { step, runner, database: database.clone(), draft })
        })
    }
}

impl<'a> Editor<'a> {
    /// `None` if the model cannot be taken apart.
    pub fn new(past: &'a Past<'a>, model: &str, first_wrong: usize) -> Option<Self> {
        let text = |step: usize| Some(past.history[step].project().ok()?.model(model)?.source.clone());
        let mut texts = vec![text(first_wrong)];
        let mut versions = vec![Version::at(past, model, first_wrong)?];
        for step in (0..past.history.len()).rev().filter(|&step| past.history[step].run_in_this_step(model).is_some()) {
            if !texts.contains(&text(step)) {
                texts.push(text(step));
                versions.extend(Version::at(past, model, step));
            }
        }
        Some(Self { past, versions })
    }

    pub fn wrong_version(&self) -> &Version {
        &self.versions[0]
    }

    /// The scenario with changes that were made to the wrong version, and to each other one that allows them.
    pub fn variant(&self, changed: &Changed) -> Variant {
        let others = self.versions[1..].iter().filter_map(|it| Some((it, it.draft.apply_all(&changed.changes)?)));
        let (mut files, mut vars) = (self.past.start.runner.files().clone(), self.past.start.runner.vars().clone());
        // The wrong version comes last, and so wins a file that both use.
        for (version, after) in others.chain([(self.wrong_version(), changed.runner.clone())]) {
            for (path, text) in crate::draft::changed_files(version.runner.files(), after.files()) {
                files.insert(&self.origin(path, version.step), text.into_bytes());
            }
            vars = vars.overlay(&after.vars().differing_from(version.runner.vars()));
        }
        let mut runner = self.past.start.runner.with_vars(vars);
        runner.set_files(files);
        Variant::of(runner, if changed.changes.iter().any(Change::redefines) { Truth::Own } else { Truth::Original })
    }

    /// The scenario's file whose text stood at `path` after a step.
    fn origin(&self, mut path: String, step: usize) -> String {
        for (target, source) in self.past.scenario.script.steps[..=step].iter().flat_map(|step| &step.files).rev() {
            if normalised(target).is_ok_and(|target| target == path) {
                path = normalised(source).unwrap_or(path);
            }
        }
        path
    }
}
