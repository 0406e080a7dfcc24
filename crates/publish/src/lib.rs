//! What leaves a folder: the files that make its scenario, or an [`export`] of it for real dbt. It reads and writes no
//! file itself.
//!
//! A scenario's folder is a real dbt project, so it may also hold databases, exports and secrets. The host lists it,
//! reads what [`wanted`] asks for, and publishes no more than [`contributing`] gives, once [`refuse_secrets`] has
//! passed it.

mod export;
mod idle;
mod ignored;
mod secrets;

pub use export::{Export, export, vars_of};
pub use ignored::{Ignored, RulesFile, first_ignored};

use lookback_dbt::{Contribution, Files, IGNORE_FILE, Runner, Vars};
use lookback_grading::exercise;
use lookback_intake::{IgnoreRules, parts_named};
use lookback_player::replay::{START, normalised};
use lookback_player::script as scenario;
use lookback_player::script::Script;
use lookback_report::Problem;
use lookback_sql::{Database, Dialect, closest};
use std::collections::{BTreeMap, BTreeSet};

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

/// The paths of the files that contribute something to the scenario.
pub fn contributing<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> BTreeSet<String> {
    let files = Files::from_iter(files);
    let Reach { named: mut paths, project, targets, .. } = Reach::of(&files);
    let (mut if_used, mut docs) = (BTreeMap::new(), Vec::new());
    for (path, brings) in
        project.iter().filter(|(path, _)| !paths.contains(path) && path != IGNORE_FILE).collect::<Vec<_>>()
    {
        match brings {
            Contribution::Code => _ = paths.insert(path.clone()),
            Contribution::IfUsed(name) => _ = if_used.insert(path.as_str(), name.as_str()),
            Contribution::Docs(blocks) => docs.push((path, blocks)),
            Contribution::Nothing => {}
        }
    }
    let idle = idle::idle(&files, if_used.clone().into_iter().collect());
    paths.extend(if_used.into_keys().filter(|path| !idle.contains(path)).map(str::to_owned));
    paths.retain(|path| files.get(path).is_some());

    // Descriptions are never rendered here, so no replay misses their blocks. Real dbt would.
    let properties = paths.iter().filter(|path| path.ends_with(".yml") || path.ends_with(".yaml"));
    let properties: String = properties.filter_map(|path| files.text(path)).collect();
    let quoted: Vec<_> = properties.split("doc(").skip(1).filter_map(|call| call.split(')').next()).collect();
    let is_quoted = |block: &String| quoted.iter().any(|args| args.split(['\'', '"', '\\']).any(|name| name == block));
    paths.extend(docs.into_iter().filter(|(_, blocks)| blocks.iter().any(is_quoted)).map(|(path, _)| path.clone()));

    let rules = files.get(IGNORE_FILE).map(|bytes| IgnoreRules::read(bytes));
    if rules.is_some_and(|rules| paths.iter().chain(&targets).any(|path| rules.hide_from_dbt(path))) {
        paths.insert(IGNORE_FILE.to_owned());
    }
    paths
}

/// Refuses a dbt profile, and a file that has a password or a token in a URL.
pub fn refuse_secrets(path: &str, bytes: &[u8]) -> Result<(), Problem> {
    Ok(secrets::refuse(path, bytes)?)
}

/// The paths that a scenario comes to, through all its steps.
#[derive(Default)]
struct Reach {
    /// scenario.yml, exercise.yml, and the files that they name.
    named: BTreeSet<String>,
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

        let exercise = files.text(exercise::FILE).and_then(|text| lookback_yaml::parse(exercise::FILE, &text).ok());
        let editable =
            exercise.as_ref().and_then(|root| root.get("edit")).map_or(&[][..], lookback_yaml::Node::one_or_many);
        editable.iter().for_each(|path| reach.name(files, path));
        for step in script.iter().flat_map(|script| &script.steps) {
            step.loads.iter().for_each(|load| reach.name(files, &load.from));
            let mut changed = runner.files().clone();
            for (target, source) in &step.files {
                reach.name(files, if source.is_null() { target } else { source });
                let [target, source] = [target, source].map(|path| normalised(path).unwrap_or_default());
                if !target.contains('/')
                    && let Some(bytes) = changed.get(&source).cloned()
                {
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

    /// Takes in the files that a path or a pattern names.
    fn name(&mut self, files: &Files, node: &lookback_yaml::Node) {
        let Ok(path) = normalised(node) else { return };
        let found = if files.get(&path).is_some() { vec![&*path] } else { parts_named(&path, files.paths()) };
        if found.is_empty() {
            // The message for a folder tells how to name its files, and so needs one of them.
            let folder = format!("{}/", path.trim_end_matches('/'));
            self.missing.push(files.paths().find(|it| it.starts_with(&folder)).unwrap_or(&path).to_owned());
        }
        self.named.extend(found.into_iter().map(str::to_owned));
    }
}
