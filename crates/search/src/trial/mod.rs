//! Plays one history, and checks the two properties: the table equals a full refresh, and a rerun changes nothing.

mod referee;

use crate::Symptom;
use crate::history::Row;
use crate::space::HistorySpace;
use crate::subject::Subject;
use crate::timeline::{Step, Timeline};
use lookback_dbt::{ModelRun, Runner};
use lookback_player::replay::rows_read;
use lookback_sql::{Column, Database, Error, ErrorKind, Result, Table};
use referee::Refresh;

/// A model with its sources, ready to play histories. The project is parsed once.
#[derive(Clone)]
pub(crate) struct TrialRunner {
    pub subject: Subject,
    pub space: HistorySpace,
    pub clock_columns: Vec<String>,
    /// The warehouse before any history.
    blank: Database,
    command: String,
}

pub(crate) enum Trial {
    /// With the table after the last run.
    Survived(Table),
    Broken(Failure),
    /// The model held no row.
    Empty,
    /// With the columns that changed with the order of the rows.
    OrderDependent(Vec<String>),
    /// A full refresh fails too.
    Failed(Error),
}

#[derive(Clone)]
pub(crate) struct Failure {
    /// The position of the run that goes wrong, or after which a rerun does.
    pub step: usize,
    /// Whether it is that rerun.
    pub is_rerun: bool,
    pub symptom: Symptom,
    pub error: Option<Error>,
    /// Whether the first run left empty a table that should have rows by now, or on which a run then fails.
    pub started_empty: bool,
    pub found: Table,
    pub expected: Table,
}

impl TrialRunner {
    pub fn new(subject: Subject, space: HistorySpace) -> Result<Self> {
        let mut blank = Database::new(subject.samples.dialect(), space.start);
        for name in &subject.side_tables {
            blank.ensure_schema(&name.schema);
            blank.put_table(name, &Table::empty(subject.samples.table(name)?.fields()))?;
        }
        for source in &space.sources {
            blank.ensure_schema(&source.name.schema);
            blank.put_table(&source.name, &source.given.clone().unwrap_or_else(|| Table::empty(&source.fields)))?;
        }
        Ok(Self { command: subject.command(), subject, space, clock_columns: Vec::new(), blank })
    }

    /// The same sources under a changed model.
    pub fn with_runner(&self, runner: &Runner) -> Result<Self> {
        Ok(Self { subject: self.subject.with_runner(runner)?, ..self.clone() })
    }

    /// A failure counts only if it is the same with the sources' rows in the opposite order.
    /// The error is something that Lookback does not support, which no history will get past.
    pub fn judge(&self, timeline: &Timeline) -> Result<Trial> {
        let trial = match self.play(&timeline.steps, false) {
            Ok(Trial::Broken(failure)) => self.confirm(failure, timeline),
            other => other,
        };
        trial
            .or_else(|error| if error.kind() == ErrorKind::Unsupported { Err(error) } else { Ok(Trial::Failed(error)) })
    }

    /// Whether the model is right throughout, with no second look at a failure.
    pub fn holds(&self, timeline: &Timeline) -> bool {
        matches!(self.play(&timeline.steps, false), Ok(Trial::Survived(_) | Trial::Empty))
    }

    fn confirm(&self, failure: Failure, timeline: &Timeline) -> Result<Trial> {
        let other = match self.play(&timeline.steps[..=failure.step], true)? {
            Trial::Broken(other) if other.step == failure.step => other.expected,
            Trial::Survived(table) => {
                let columns = self.unlike(&failure.expected, &table)?.or(self.unlike(&failure.found, &table)?);
                return Ok(Trial::OrderDependent(columns.unwrap_or_default()));
            }
            _ => return Ok(Trial::OrderDependent(Vec::new())),
        };
        Ok(self.unlike(&failure.expected, &other)?.map_or(Trial::Broken(failure), Trial::OrderDependent))
    }

    fn play(&self, steps: &[Step], reversed: bool) -> Result<Trial> {
        let (mut database, mut held_rows, mut first_empty) = (self.blank.clone(), false, Vec::new());
        for (index, step) in steps.iter().enumerate() {
            self.write_sources(&mut database, step, reversed, false)?;
            let ran = self.run(&mut database);
            // The first run is a full refresh.
            let refresh = match index {
                0 => Refresh { database: database.clone(), run: ran.clone()? },
                _ => self.refresh(&database)?,
            };
            let refreshed = &refresh.database;
            let is_empty = |database: &Database, name| database.table(name).is_ok_and(Table::is_empty);
            if index == 0 {
                let tables = self.subject.incremental_models().map(|model| &model.relation);
                first_empty.extend(tables.filter(|name| is_empty(&database, name)));
            }
            let expected = self.table(refreshed)?;
            held_rows |= !expected.is_empty();
            let versions = |database: &Database| database.table(&self.subject.target().relation).map(Table::len).ok();
            let (loses_rows, before_rerun) = (self.loses_rows(&refresh)?, versions(&database));
            let check = |database: &Database, ran: Result<_>, is_rerun: bool| {
                let found = self.table(database)?;
                let symptom = match &ran {
                    Err(error) if error.kind() == ErrorKind::Unsupported => return Err(error.clone()),
                    Err(_) => Symptom::RunFails,
                    Ok(_) if loses_rows => Symptom::LosesRows,
                    Ok(_) if index == 0 && !is_rerun && !self.subject.is_snapshot() => return Ok(None),
                    Ok(_) => match self.symptom(database, &found, &expected)? {
                        Some(symptom) if !is_rerun => symptom,
                        None if !self.subject.is_snapshot() || versions(database) == before_rerun => return Ok(None),
                        _ => Symptom::RerunChanges,
                    },
                };
                let started_empty = first_empty.iter().any(|name| ran.is_err() || !is_empty(refreshed, name));
                Ok(Some(Failure {
                    step: index,
                    is_rerun,
                    symptom,
                    error: ran.err(),
                    started_empty,
                    found,
                    expected: expected.clone(),
                }))
            };
            let mut failure = check(&database, ran, false)?;
            // Histories come in every length, so a rerun at the end of each stands for one after any run.
            if failure.is_none() && index + 1 == steps.len() {
                let ran = self.run(&mut database);
                failure = check(&database, ran, true)?;
            }
            if let Some(failure) = failure {
                return Ok(Trial::Broken(failure));
            }
        }
        Ok(if held_rows { Trial::Survived(self.table(&database)?) } else { Trial::Empty })
    }

    /// Puts the sources as a step has them: all of them, or only those that it changes.
    fn write_sources(&self, database: &mut Database, step: &Step, reversed: bool, all: bool) -> Result<()> {
        database.set_clock(step.at);
        for (position, source) in self.space.sources.iter().enumerate().filter(|(_, source)| source.given.is_none()) {
            if all || step.changes.iter().any(|change| change.source == position) {
                let mut rows: Vec<&Row> = step.tables[position].iter().collect();
                if reversed {
                    rows.reverse();
                }
                let columns = source.fields.iter().enumerate().map(|(at, field)| {
                    let values: Vec<_> = rows.iter().map(|row| row[at].clone()).collect();
                    Ok((field.name.clone(), Column::from_values(field.ty, &values)?))
                });
                database.put_table(&source.name, &Table::new(columns.collect::<Result<_>>()?))?;
            }
        }
        Ok(())
    }

    fn run(&self, database: &mut Database) -> Result<Option<ModelRun>> {
        invoke(&self.subject.runner, database, &self.command)
    }

    /// What a first run gives for the sources as a step has them.
    pub fn build(&self, step: &Step, reversed: bool) -> Result<Table> {
        self.table(&self.warehouse(step, reversed)?)
    }

    /// The whole warehouse after such a run.
    pub fn warehouse(&self, step: &Step, reversed: bool) -> Result<Database> {
        let mut database = self.blank.clone();
        self.write_sources(&mut database, step, reversed, true)?;
        self.run(&mut database)?;
        Ok(database)
    }

    /// What a model's runs take in a history. A run that fails reads nothing.
    pub fn cost(&self, timeline: &Timeline, model: &str) -> Cost {
        let (mut database, mut cost) = (self.blank.clone(), Cost::default());
        for step in &timeline.steps {
            if self.write_sources(&mut database, step, false, false).is_err() {
                break;
            }
            let nodes = self.subject.runner.invoke(&mut database, &self.command).nodes;
            for run in nodes.iter().filter(|node| node.name == model).flat_map(|node| &node.run) {
                cost.rows_read += rows_read(run);
                cost.rewrites_most |= run.incremental && run.batch.len() * 4 > run.result().len() * 3;
            }
        }
        cost
    }
}

#[derive(Default)]
pub(crate) struct Cost {
    pub rows_read: usize,
    /// Whether some run wrote most of the table again.
    pub rewrites_most: bool,
}

/// Runs a command, and gives what its last model wrote, or its first error.
pub(crate) fn invoke(runner: &Runner, database: &mut Database, command: &str) -> Result<Option<ModelRun>> {
    let mut invocation = runner.invoke(database, command);
    match invocation.error.or_else(|| invocation.nodes.iter_mut().find_map(|node| node.error.take())) {
        Some(error) => Err(error),
        None => Ok(invocation.nodes.into_iter().rev().find_map(|node| node.run)),
    }
}
