//! What a reader's editor, grid of rows, prompt and what-ifs ask of a scenario. It knows nothing of the page that shows them.
//!
//! Every call is handed the reader's edits, and an edit of rows gives new edits back. Nothing is kept that could not
//! be worked out again, so a page that loses its worker loses nothing else.

mod fault;
mod fixes;
mod inspect;
mod log;
mod prompt;
mod rows;
pub mod what_if;

pub use lookback_report::{Edits, workbench as report};
pub use rows::RowChange;

use lookback_dbt::{Files, Vars};
use lookback_player::Scenario;
use lookback_report::Problem;
use lookback_sql::{ErrorKind, Result};
use report::{Changed, Inspection, Outline, Reply, TableFixes};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the reader is looking at.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Moment {
    /// The edits so far.
    pub edits: Edits,
    /// The values of the controls, by var.
    pub settings: BTreeMap<String, String>,
    /// The step among those that are shown, from 0. Past the end, it is the last.
    pub step: usize,
}

/// A scenario's unedited files, which need not be valid.
pub struct Workbench {
    author: rows::Author,
    /// The prompt's latest warehouse, kept so that the next line need not replay the earlier ones.
    fork: Option<prompt::Fork>,
}

impl Workbench {
    /// Takes paths from the scenario's root, and their contents.
    pub fn new<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let mut original = Files::default();
        files.into_iter().for_each(|(path, bytes)| original.insert(path.as_ref(), Rc::<[u8]>::from(bytes.as_ref())));
        Self { author: rows::Author::new(original), fork: None }
    }

    /// The steps, and the rows that arrive at this one. It runs no model; `None` while `scenario.yml` cannot be read.
    pub fn outline(&self, moment: &Moment) -> Option<Outline> {
        rows::outline(&self.author.files, &self.edited(&moment.edits), moment.step).ok()
    }

    /// The mistakes in the project, the SQL that the file at `path` compiles to, and the names that it could use.
    pub fn inspect(&self, moment: &Moment, path: &str) -> Inspection {
        inspect::inspect(self.edited(&moment.edits), moment, path)
    }

    /// The edits that make a change to the source rows, and that keep the scenario's own answers true.
    pub fn change(&self, moment: &Moment, change: &RowChange) -> Result<Changed, Problem> {
        Ok(rows::change(&self.author, self.edited(&moment.edits), moment, change)?)
    }

    /// `edits`, with the scenario's own answers worked out again if its data files are not those of `settled`, whose
    /// answers were true. It is for rows that were typed as text.
    pub fn restate(&self, settled: &Edits, edits: &Edits) -> Result<Changed, Problem> {
        Ok(rows::restate(self, settled, edits)?)
    }

    /// For each table that goes wrong, the changes that a replay has shown to help.
    pub fn fixes(&self, moment: &Moment) -> Result<Vec<TableFixes>, Problem> {
        Ok(fixes::fixes(&self.edited(&moment.edits), self.played(moment)?, moment)?)
    }

    /// Answers a line, on the warehouse as the step leaves it now, after the `earlier` lines have been run on it.
    /// Pass only those whose reply said `wrote`.
    pub fn prompt(&mut self, moment: &Moment, earlier: &[String], line: &str) -> Reply {
        prompt::answer(self, moment, earlier, line)
    }

    /// The files with the edits made, and then the what-ifs.
    fn played(&self, moment: &Moment) -> Result<Files> {
        let files = self.edited(&moment.edits);
        if !moment.settings.keys().any(|name| what_if::is_what_if(name)) {
            return Ok(files);
        }
        let stage = what_if::Stage::of(Scenario::from_files(files)?)?;
        let is_own = |name: &str, value: &str| {
            stage.scenario().script.controls.iter().any(|it| it.var.key() == name && it.value_at(value).is_ok())
        };
        let settings = moment.settings.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let settings: Vec<_> =
            settings.filter(|(name, value)| what_if::is_what_if(name) || is_own(name, value)).collect();
        stage.files(&settings)
    }

    fn edited(&self, edits: &Edits) -> Files {
        let mut files = self.author.files.clone();
        for (path, text) in edits {
            match text {
                Some(text) => files.insert(path, text.as_bytes()),
                None => drop(files.remove(path)),
            }
        }
        files
    }
}

impl Moment {
    /// A setting that an edit has left without its control is passed over.
    fn vars(&self, scenario: &Scenario) -> Vars {
        let mut vars = Vars::default();
        for control in &scenario.script.controls {
            if let Some(Ok(value)) = self.settings.get(control.var.key()).map(|setting| control.value_at(setting)) {
                vars.set(control.var.key(), &value);
            }
        }
        vars
    }

    /// The step's position among all steps.
    fn position(&self, scenario: &Scenario) -> Result<usize> {
        position(scenario.script.steps.iter().map(|step| step.hidden), self.step)
    }
}

fn position(hidden: impl Iterator<Item = bool>, shown: usize) -> Result<usize> {
    let positions = hidden.enumerate().filter(|(_, hidden)| !hidden).map(|(at, _)| at);
    positions.take(shown.saturating_add(1)).last().ok_or_else(|| ErrorKind::InvalidInput.error("every step is hidden"))
}

/// The project files that the steps up to `last` have replaced, each with the file that stands in for it.
fn replacements(scenario: &Scenario, last: usize) -> BTreeMap<String, Option<String>> {
    let pairs = scenario.script.steps[..=last].iter().flat_map(|step| &step.files);
    pairs.map(|(target, source)| (tidy_path(target.key()), source.as_str().map(tidy_path))).collect()
}

fn tidy_path(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches("./").to_owned()
}
