//! Which files of a folder make its scenario.
//!
//! A scenario's folder is a real dbt project, so it may also hold databases, exports and secrets. The host lists it,
//! reads what [`wanted`] asks for, and publishes no more than [`published`] gives.

mod ignored;
mod secrets;

pub use ignored::{Ignored, first_ignored};

use crate::playthrough::{START, normalised};
use crate::report::Problem;
use crate::scenario::{self, Script};
use crate::{Scenario, exercise};
use lookback_dbt::{Contribution, Files, IGNORE_FILE, Runner, Vars, yaml};
use lookback_intake::{IgnoreRules, parts_named};
use lookback_sql::{Database, Dialect, closest};
use std::collections::BTreeSet;

/// The paths of `listing` that should be read next, given the files that have been. Ask until there is none.
pub fn wanted<P: AsRef<str>, B: AsRef<[u8]>>(
    listing: &[String],
    read: impl IntoIterator<Item = (P, B)>,
) -> Vec<String> {
    let read = Files::from_iter(read);
    let mut files = Files::from_iter(listing.iter().map(|path| (path, [])));
    for path in read.paths() {
        files.insert(path, read.get(path).cloned().unwrap_or_default());
    }
    let reach = Reach::of(&files);
    let mut paths = reach.named;
    paths.extend(reach.loaded);
    // These say where the others are, or that they are to be passed over.
    let is_settled = ["dbt_project.yml", IGNORE_FILE].iter().all(|path| files.get(path) == read.get(path));
    let is_read_by_now = |path: &String| is_settled || !path.contains('/');
    paths.extend(reach.project.into_iter().map(|(path, _)| path).filter(is_read_by_now));
    // A slip in a name is answered with the name that was meant, among the files that were read.
    let required =
        [scenario::FILE, "dbt_project.yml"].map(str::to_owned).into_iter().filter(|it| files.get(it).is_none());
    let near = |missing: String| closest(&missing, &mut files.paths()).map(str::to_owned);
    paths.extend(reach.missing.into_iter().chain(required).filter_map(near));
    paths.into_iter().filter(|path| files.get(path).is_some() && read.get(path).is_none()).collect()
}

/// The paths of the files that contribute something to the scenario. It refuses one that holds a secret.
pub fn published<P: AsRef<str>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
) -> Result<Vec<String>, Problem> {
    let files = Files::from_iter(files);
    let Reach { named: mut paths, loaded, project, targets, .. } = Reach::of(&files);
    paths.extend(loaded.iter().cloned());
    let is_code = |(path, brings): &&(String, Contribution)| *brings == Contribution::Code && path != IGNORE_FILE;
    paths.extend(project.iter().filter(is_code).map(|(path, _)| path.clone()));
    paths.retain(|path| files.get(path).is_some());

    let code: Vec<_> =
        paths.difference(&loaded).filter(|path| !path.ends_with(".csv")).filter_map(|path| files.text(path)).collect();
    let words: BTreeSet<_> = code.iter().flat_map(|text| text.split(|c: char| !is_in_name(c))).collect();
    let is_named = |name: &String| words.contains(name.as_str()) || !name.chars().all(is_in_name);
    let mut nodes_run = None;
    for (path, brings) in &project {
        let counts = match brings {
            Contribution::Named(names) => names.iter().any(is_named),
            Contribution::Seed(name) => {
                is_named(name)
                    || nodes_run
                        .get_or_insert_with(|| nodes_that_run(&files))
                        .as_ref()
                        .is_none_or(|run| run.contains(name))
            }
            Contribution::Code | Contribution::Nothing => false,
        };
        if counts && files.get(path).is_some() {
            paths.insert(path.clone());
        }
    }
    let rules = files.get(IGNORE_FILE).map(|bytes| IgnoreRules::read(bytes));
    if rules.is_some_and(|rules| paths.iter().chain(&targets).any(|path| rules.hide_from_dbt(path))) {
        paths.insert(IGNORE_FILE.to_owned());
    }
    paths.iter().try_for_each(|path| refuse_secrets(path, files.get(path).map_or(&[], |bytes| bytes)))?;
    Ok(paths.into_iter().collect())
}

/// Refuses a dbt profile, and a file that has a password or a token in a URL.
pub fn refuse_secrets(path: &str, bytes: &[u8]) -> Result<(), Problem> {
    Ok(secrets::refuse(path, bytes)?)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The nodes that some command of the scenario selects. None if a replay cannot tell: it stops, or an answer to an
/// exercise may select others.
fn nodes_that_run(files: &Files) -> Option<BTreeSet<String>> {
    if files.get(exercise::FILE).is_some() {
        return None;
    }
    let scenario = Scenario::from_files(files.clone()).ok()?;
    let (mut state, mut names) = (scenario.start(Vars::default()), BTreeSet::new());
    for step in &scenario.script.steps {
        state.apply(step).ok()?;
        state.forget_runs();
        if state.commands.iter().any(|command| command.unsupported.is_some()) {
            return None;
        }
        names.extend(state.commands.iter().flat_map(|command| &command.nodes).map(|node| node.name.clone()));
    }
    Some(names)
}

/// The paths that a scenario comes to, through all its steps.
#[derive(Default)]
struct Reach {
    /// scenario.yml, exercise.yml, and the files that they name as part of the project.
    named: BTreeSet<String>,
    /// The files that loads read.
    loaded: BTreeSet<String>,
    /// What they name and the folder lacks.
    missing: Vec<String>,
    /// The paths at which steps put a file.
    targets: Vec<String>,
    /// What dbt opens, under each of the settings that the steps give it.
    project: Vec<(String, Contribution)>,
}

impl Reach {
    fn of(files: &Files) -> Self {
        let script = files.text(scenario::FILE).and_then(|text| Script::read(&text).ok());
        let database = Database::new(script.as_ref().map_or(Dialect::DuckDb, |script| script.dialect), START);
        let mut reach = Self { named: [scenario::FILE, exercise::FILE].map(str::to_owned).into(), ..Self::default() };
        let mut runner = Runner::new(files.clone(), Vars::default());
        reach.project = runner.contributions(&database);

        let exercise = files.text(exercise::FILE).and_then(|text| yaml::parse(exercise::FILE, &text).ok());
        let editable = exercise.as_ref().and_then(|root| root.get("edit")).map_or(&[][..], yaml::Node::one_or_many);
        for path in editable {
            let found = reach.find(files, path);
            reach.named.extend(found);
        }
        for step in script.iter().flat_map(|script| &script.steps) {
            for load in &step.loads {
                let found = reach.find(files, &load.from);
                reach.loaded.extend(found);
            }
            let mut changed = runner.files().clone();
            for (target, source) in &step.files {
                let found = reach.find(files, if source.is_null() { target } else { source });
                reach.named.extend(found);
                let [target, source] = [target, source].map(|path| normalised(path).unwrap_or_default());
                if let Some(bytes) = changed.get(&source).cloned().filter(|_| !target.contains('/')) {
                    changed.insert(&target, bytes);
                }
                reach.targets.push(target);
            }
            // Only the settings, which are at the top, change where dbt looks.
            if !changed.same_project(runner.files()) {
                runner.set_files(changed);
                reach.project.extend(runner.contributions(&database));
            }
        }
        reach
    }

    /// The files that a path or a pattern names.
    fn find(&mut self, files: &Files, node: &yaml::Node) -> Vec<String> {
        let Ok(path) = normalised(node) else { return Vec::new() };
        let found = if files.get(&path).is_some() { vec![&*path] } else { parts_named(&path, files.paths()) };
        if found.is_empty() {
            // The message for a folder tells how to name its files, and so needs one of them.
            let folder = format!("{}/", path.trim_end_matches('/'));
            self.missing.push(files.paths().find(|it| it.starts_with(&folder)).unwrap_or(&path).to_owned());
        }
        found.into_iter().map(str::to_owned).collect()
    }
}
