//! Plays a dbt project through time and shows which rows went wrong, and why.
//!
//! A [`Scenario`] is a dbt project with a `scenario.yml`. The crate does no I/O and reads no clock: hand it the
//! files, and it gives plain data that serialises to JSON. `examples/audit.rs` reads a folder from disk.
//!
//! ```
//! use lookback_lab::{PlayOptions, Scenario};
//!
//! let model = "{{ config(materialized='incremental') }}
//!     select * from events
//!     {% if is_incremental() %} where day > (select max(day) from {{ this }}) {% endif %}";
//! let steps = "
//! format: 1
//! steps:
//!   - sql: create table events as select date '2026-10-18' as day
//!     dbt: run
//!   - sql: insert into events values ('2026-10-02')
//!     dbt: run";
//! let scenario = Scenario::new([("dbt_project.yml", "name: shop"), ("models/daily.sql", model), ("scenario.yml", steps)])?;
//!
//! let outcome = scenario.play(&PlayOptions::default())?;
//! assert_eq!(outcome.steps[1].drift.as_ref().unwrap()["daily"].missing, 1);
//! # Ok::<(), lookback_lab::report::Problem>(())
//! ```
#![warn(missing_docs)]

#[cfg(feature = "full")]
pub mod adopt;
mod advice;
mod audit;
#[cfg(feature = "full")]
mod change;
mod checks;
mod compare;
#[cfg(feature = "full")]
mod exercise;
#[cfg(feature = "full")]
pub mod folder;
#[cfg(feature = "full")]
pub mod lesson;
#[cfg(feature = "full")]
mod load;
#[cfg(feature = "full")]
mod names;
mod outcome;
#[cfg(feature = "full")]
mod overlap;
#[cfg(feature = "full")]
mod pictures;
mod playthrough;
pub mod report;
mod scenario;
#[cfg(feature = "full")]
pub mod stress;
mod view;
#[cfg(feature = "full")]
pub mod workbench;

use lookback_dbt::{Files, Runner, Vars};
use lookback_sql::limits::at_most;
use lookback_sql::{ErrorKind, Place};
use report::{CheckReport, Outcome, Problem, Text, View};
use scenario::Script;
use std::cell::OnceCell;
use std::rc::Rc;

/// A dbt project and what happens to it. Each call replays it from the start, on an empty warehouse.
pub struct Scenario {
    script: Script,
    runner: Runner,
    /// What the page needs to know of the scenario with its controls untouched.
    baseline: OnceCell<view::Baseline>,
    /// Present when this is an answer to an exercise.
    #[cfg(feature = "full")]
    preview: Option<exercise::Preview>,
}

/// How to play a scenario. The default plays it as written, with every table and the audit.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayOptions {
    /// A YAML map that overrides the project's vars. A step's own `--vars` wins over it.
    pub vars: Option<String>,
    /// The tables to report, if not all.
    pub tables: Option<Vec<String>>,
    /// Whether to compare each incremental table with a full refresh after each step.
    pub audit: bool,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { vars: None, tables: None, audit: true }
    }
}

impl Scenario {
    /// The most that its files may weigh together.
    pub const MAX_BYTES: usize = 256 << 20;
    const MAX_FILES: usize = 20_000;

    /// Reads a scenario from its files: their paths from its root, with forward slashes, and their contents.
    pub fn new<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Result<Self, Problem> {
        let mut all = Files::default();
        let mut size = 0;
        for (count, (path, bytes)) in (1..).zip(files) {
            let (path, bytes, help) =
                (path.as_ref(), bytes.as_ref(), "keep a sample of the rows, and only the files it needs");
            size += bytes.len();
            at_most(size, Self::MAX_BYTES, "a scenario", "MB", help)
                .and(at_most(count, Self::MAX_FILES, "a scenario", "files", help))
                .map_err(|error| error.placed(Place::whole(path)))?;
            lookback_intake::check_build(path, bytes)?;
            if !cfg!(feature = "full") && path == lookback_dbt::IGNORE_FILE {
                return Err(lookback_sql::Error::beyond_this_build("a .dbtignore").into());
            }
            all.insert(path, Rc::<[u8]>::from(bytes));
        }
        Ok(Self::from_files(all)?)
    }

    fn from_files(files: Files) -> lookback_sql::Result<Self> {
        let required = |path: &str, help: &str| {
            files.text(path).ok_or_else(|| {
                let error =
                    ErrorKind::InvalidInput.error(format!("the scenario has no {path}")).placed(Place::whole(path));
                let misnamed = files
                    .paths()
                    .find(|other| other.eq_ignore_ascii_case(path) || other.replace(".yaml", ".yml") == path);
                error.help(misnamed.map_or(help.to_owned(), |other| format!("rename `{other}` to `{path}`")))
            })
        };
        let script = Script::read(&required(
            scenario::FILE,
            "add one beside dbt_project.yml; `lookback init DIR` writes a starter",
        )?)?;
        required("dbt_project.yml", "a scenario is a dbt project; `name: my_project` is all that the file needs")?;
        Ok(Self {
            script,
            runner: Runner::new(files, Vars::default()),
            baseline: OnceCell::new(),
            #[cfg(feature = "full")]
            preview: None,
        })
    }

    /// The headline, by language. It is empty when the scenario has none.
    pub fn title(&self) -> &Text {
        &self.script.title
    }

    /// Plays every step. A dbt command that fails is part of the outcome, not an error.
    pub fn play(&self, options: &PlayOptions) -> Result<Outcome, Problem> {
        Ok(outcome::play(self, parse_vars(options.vars.as_deref())?, options, advice::Depth::Fixes)?)
    }

    /// Runs the scenario's checks. `vars` is a YAML map that overrides the project's vars.
    pub fn check(&self, vars: Option<&str>) -> Result<CheckReport, Problem> {
        Ok(checks::report(self, &self.history(parse_vars(vars)?)?)?)
    }

    /// All that a page draws, with some controls moved: each setting is a control's var and one of its values.
    pub fn view(&self, settings: &[(&str, &str)]) -> Result<View, Problem> {
        Ok(view::view(self, settings)?)
    }

    /// The view without its advice, each piece of which takes a replay: for a control that is still moving.
    pub fn sketch(&self, settings: &[(&str, &str)]) -> Result<View, Problem> {
        Ok(view::sketch(self, settings)?)
    }

    /// For each step of the view, the other choices with which the model in focus is right.
    pub fn alternatives(&self, settings: &[(&str, &str)]) -> Result<Vec<Vec<report::Setting>>, Problem> {
        let steps = self.view(settings)?.steps.into_iter();
        Ok(steps.map(|step| step.focus.map(|focus| focus.alternatives).unwrap_or_default()).collect())
    }
}

fn parse_vars(yaml: Option<&str>) -> lookback_sql::Result<Vars> {
    yaml.map_or(Ok(Vars::default()), Vars::parse)
}

impl From<lookback_sql::Error> for Problem {
    fn from(error: lookback_sql::Error) -> Self {
        Self {
            message: error.to_string(),
            file: error.place().map(|place| place.file.clone()),
            line: error.place().map(|place| place.line).filter(|&line| line > 0),
            unsupported: error.kind() == ErrorKind::Unsupported,
            needs_full_build: error.needs_full_build(),
        }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
