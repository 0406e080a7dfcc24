//! Which of a folder's files are part of its project. This asks less than a parse does, and so has an answer for a
//! project that does not parse.

use super::load::{Found, Loader, PROJECT_FILE};
use super::{Cache, properties};
use crate::{Files, Vars};
use lookback_jinja::{Value, tags};
use lookback_sql::Database;

/// The files at the top of a project that dbt reads.
const SETTINGS: [&str; 6] =
    [PROJECT_FILE, "vars.yml", "packages.yml", "dependencies.yml", "selectors.yml", super::load::IGNORE_FILE];

/// The sections of a properties file that bear on a run.
const SECTIONS: [&str; 8] =
    ["sources", "models", "seeds", "snapshots", "data_tests", "exposures", "unit_tests", "groups"];

/// What a file brings to its project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contribution {
    /// Settings, a node, a macro or properties; or a mistake, which stops dbt.
    Code,
    /// A seed, a fixture or a Python model of this name. dbt does not read it until a command comes to it.
    IfUsed(String),
    /// Docs blocks of these names.
    Docs(Vec<String>),
    /// Nothing, though dbt opens it: a profile in a folder of models, say.
    Nothing,
}

/// The paths that dbt opens, and what each brings. Which paths they are depends on the settings alone, so the other
/// files may be left empty to find that out.
pub fn contributions(cache: &Cache, files: &Files, vars: &Vars, database: &Database) -> Vec<(String, Contribution)> {
    let settings = SETTINGS.iter().filter(|path| files.get(path).is_some());
    let mut all: Vec<_> = settings.map(|path| (path.to_string(), Contribution::Code)).collect();
    let Ok((mut loader, file)) = Loader::new(cache, files, vars, database) else { return all };
    if loader.settings(&file).is_err() {
        // The folders are seldom what fails to render.
        let written = file.yaml().ok().and_then(|yaml| Value::from_yaml(&yaml).as_dict().cloned());
        loader.project.settings = written.unwrap_or_default();
    }
    let mut add = |kind: &str, extensions: &str, contribution: &dyn Fn(&Found) -> Contribution| {
        all.extend(loader.find(kind, extensions).iter().map(|found| (found.path.clone(), contribution(found))));
    };
    let code_if = |is_code: bool| if is_code { Contribution::Code } else { Contribution::Nothing };
    let macros = |found: &Found| {
        code_if(!loader.file(&found.path).and_then(|file| file.macros()).is_ok_and(|macros| macros.is_empty()))
    };
    let blocks = |found: &Found, tag: &str| -> Vec<String> {
        let text = files.text(&found.path).unwrap_or_default();
        tags(&text).iter().filter(|it| it.name == tag).map(|it| it.rest.to_owned()).collect()
    };
    let if_used = |found: &Found| Contribution::IfUsed(found.stem.clone());
    add("model", "sql", &|_| Contribution::Code);
    add("model", "py", &if_used);
    add("seed", "csv", &if_used);
    add("macro", "sql", &macros);
    add("snapshot", "sql", &|found| code_if(!blocks(found, "snapshot").is_empty()));
    add("test", "sql csv", &|found| match () {
        () if found.is_under("fixtures") => if_used(found),
        () if found.path.ends_with(".csv") => Contribution::Nothing,
        () if found.is_under("generic") => macros(found),
        () => Contribution::Code,
    });
    for kind in properties::FOLDERS {
        add(kind, "yml yaml", &|found| {
            let is_idle = |yaml: lookback_yaml::Node| {
                yaml.entries().is_ok() && SECTIONS.iter().all(|section| yaml.get(section).is_none())
            };
            code_if(!loader.file(&found.path).and_then(|file| file.yaml()).is_ok_and(is_idle))
        });
        add(kind, "md", &|found| Contribution::Docs(blocks(found, "docs")));
    }
    all
}
