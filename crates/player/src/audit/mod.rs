//! The audit: a model's table beside what a full refresh of the same sources would give, and why they differ.

mod cause;
mod clock;
mod difference;
mod evidence;
mod expiry;
mod filter;
mod identity;
mod inheritance;
mod past;
mod refresh;
mod setback;
mod sightings;
#[cfg(feature = "full")]
mod snapshot;
mod sources;
mod versions;
mod window;

pub use difference::{Difference, Rules};
pub use evidence::{Evidence, Finding};
pub use filter::{Filter, Reading};
pub use refresh::unwritten_rows;
#[cfg(feature = "full")]
pub use snapshot::{has_clashing_versions, snapshot_drifts};
pub use versions::{count_wrong_rows, drift_as_shown, rows_as_shown};
pub use window::{Position, time_window, unit_size};

use crate::replay::{Failure, Playthrough, Scenario};
use crate::tables::cells;
use difference::Wrong;
use expiry::Unexpired;
use lookback_dbt::{Materialization, Model, Project, UniqueKey, Vars};
use lookback_report::{Advice, Cause, Drift, DriftKind, DriftedRow, ExpiredHistory, Standing, Text};
use lookback_sql::compare::named_columns;
use lookback_sql::{Database, Error, ErrorKind, Result, Table};
use setback::OrNote;
use std::cell::OnceCell;
use std::rc::Rc;

/// How many wrong rows a report lists.
const LISTED_ROWS: usize = 50;

/// How many causes a report lists, beyond the first of each code.
const LISTED_CAUSES: usize = 20;

/// One model at one moment.
pub struct Audit<'a> {
    scenario: &'a Scenario,
    pub state: &'a Playthrough,
    project: Rc<Project>,
    /// The model's position in the project.
    position: usize,
    /// Those of the model's latest run.
    vars: Vars,
    /// The fork on which the model and all its upstream models were rebuilt.
    rebuilt: Database,
    clock_columns: clock::ClockColumns,
    /// The table beside the full refresh, less the rows for which the full refresh is at fault.
    pub difference: Difference,
    /// Those rows.
    pub excused: Vec<Wrong>,
    refresh_faults: Vec<Cause>,
    evidence: OnceCell<Evidence>,
    unexpired: OnceCell<Option<Unexpired>>,
    /// The first error that kept some evidence from being found.
    setback: OnceCell<Error>,
}

/// The names of the incremental models that have a table.
pub fn incremental_tables(project: &Project, state: &Playthrough) -> Vec<String> {
    let built = |model: &&Model| {
        model.materialization == Materialization::Incremental && state.database.find_table(&model.relation).is_some()
    };
    project.models().iter().filter(built).map(|model| model.name.clone()).collect()
}

/// The models that `model` rests on, directly or not, each after its parents.
fn upstream<'a>(project: &'a Project, model: &'a Model) -> Vec<&'a Model> {
    let mut found = vec![model];
    for earlier in project.models().iter().rev() {
        if found.iter().any(|child| child.parents.contains(&earlier.name)) {
            found.push(earlier);
        }
    }
    found.drain(1..).rev().collect()
}

impl<'a> Audit<'a> {
    pub fn new(scenario: &'a Scenario, state: &'a Playthrough, name: &str) -> Result<Self> {
        let vars = state.latest_run(name).map(|run| run.vars.clone()).unwrap_or_default();
        let project = state.runner.project(&state.database, &vars)?;
        let position = project.models().iter().position(|model| model.name == name);
        let position =
            position.ok_or_else(|| ErrorKind::InvalidInput.error(format!("the project has no model `{name}`")))?;
        let model = &project.models()[position];
        let found = state.database.read(&model.relation)?;
        // The table is behind through a limit of Lookback's, and not through a fault of its own.
        if let Some(Failure { error, .. }) = state.record(name).and_then(|record| record.failures.last())
            && error.kind() == ErrorKind::Unsupported
        {
            return Err(error.clone());
        }

        let (mut rebuilt, chain) = (state.database.clone(), [upstream(&project, model), vec![model]].concat());
        let mut refresh = None;
        for link in &chain {
            refresh = state.runner.rebuild(&mut rebuilt, &link.name, &vars)?;
        }
        let setback = OnceCell::new();
        let clock_columns = clock::clock_columns(state, &rebuilt, &chain, &vars, &setback);
        let difference = compare(scenario, model, &rebuilt, found, &clock_columns.stamps)?;
        let mut audit = Self {
            scenario,
            state,
            project,
            position,
            vars,
            rebuilt,
            clock_columns,
            difference,
            excused: Vec::new(),
            refresh_faults: Vec::new(),
            evidence: OnceCell::new(),
            unexpired: OnceCell::new(),
            setback,
        };
        if let Some(refresh) = &refresh {
            audit.examine_refresh(refresh);
        }
        Ok(audit)
    }

    pub fn model(&self) -> &Model {
        &self.project.models()[self.position]
    }

    fn strategy(&self) -> &str {
        self.model().strategy.as_deref().unwrap_or_default()
    }

    /// Whether the table is right. No query is traced for a model that has just run.
    pub fn standing(&self) -> Standing {
        let difference = &self.difference;
        let lacks_column = difference.expected.fields().iter().any(|it| difference.found.position(&it.name).is_none());
        if lacks_column {
            return Standing::Wrong;
        }
        let expired = self.expired_history();
        if difference.rows.len() == expired.as_ref().map_or(0, |expired| expired.at_risk) {
            return match expired {
                _ if !self.refresh_faults.is_empty() || self.refresh_repeats_merged_key() => Standing::RefreshWrong,
                Some(_) => Standing::HistoryAtStake,
                None => Standing::Right,
            };
        }
        let waits = |finding: &Finding| matches!(finding.cause, Cause::AwaitingRun | Cause::ExpiredAtSource(_));
        if self.state.run_in_this_step(&self.model().name).is_none() && self.evidence().findings.iter().all(waits) {
            return Standing::Behind;
        }
        Standing::Wrong
    }

    /// The traced runs and the cause of each wrong row. They are worked out only when asked for.
    pub fn evidence(&self) -> &Evidence {
        self.evidence.get_or_init(|| Evidence::gather(self))
    }

    /// The first filter that one of the model's incremental runs applied, and a full refresh would not.
    pub fn cutoff_of(&self, run: &lookback_dbt::ModelRun) -> Option<lookback_report::Cutoff> {
        let full = self.state.runner.compile(&run.before, &self.model().name, &self.vars, false).or_note(self)?;
        let in_full = run.before.trace(&full).or_note(self)?.cutoffs();
        let reading = Reading::new(self, &run.before, &run.sql, &in_full).or_note(self)?;
        reading.filters.iter().find(|filter| filter.cutoff.bound().is_some()).map(|filter| filter.report(0))
    }

    fn unexpired(&self) -> Option<&Unexpired> {
        if self.state.rewrites.is_empty() {
            return None;
        }
        self.unexpired.get_or_init(|| Unexpired::build(self)).as_ref()
    }

    /// The rows that differ though the table is right.
    pub fn excused_rows(&self) -> Vec<Wrong> {
        let mut excused = self.excused.clone();
        if !self.difference.rows.is_empty()
            && let Some(unexpired) = self.unexpired()
        {
            let excuses = unexpired.excuses(&self.difference);
            excused.extend(self.difference.rows.iter().copied().filter(|&row| excuses(row)));
        }
        excused
    }

    fn expired_history(&self) -> Option<ExpiredHistory> {
        let was_refreshed = self.state.latest_run(&self.model().name).is_some_and(|run| run.replaced.is_some());
        if !was_refreshed && self.difference.rows.is_empty() {
            return None;
        }
        let unexpired = self.unexpired()?;
        let excuses = unexpired.excuses(&self.difference);
        let at_risk = self.difference.rows.iter().filter(|&&row| excuses(row)).count();
        let lost = unexpired.lost_by_refresh(self).unwrap_or(0);
        (at_risk + lost > 0).then(|| ExpiredHistory { expiry: unexpired.expiry.clone(), at_risk, lost })
    }

    /// Each of `changed` counts as one stale row, and not as one missing and one extra.
    fn report(&self, changed: &[Wrong]) -> Drift {
        let difference = &self.difference;
        let findings = if difference.rows.is_empty() { &[][..] } else { &self.evidence().findings };
        let mut causes = Vec::<Cause>::new();
        for Finding { cause, .. } in findings {
            let new_code = !causes.iter().any(|known| std::mem::discriminant(known) == std::mem::discriminant(cause));
            if new_code || (causes.len() < LISTED_CAUSES && !causes.contains(cause)) {
                causes.push(cause.clone());
            }
        }
        let dropped =
            difference.expected.fields().iter().filter(|field| difference.found.position(&field.name).is_none());
        causes.extend(dropped.map(|field| Cause::ColumnDropped { column: field.name.clone() }));
        causes.extend(self.refresh_faults.iter().cloned());
        let has_aged = |name: &&String| {
            findings.iter().any(|it| matches!(&it.cause, Cause::Aged { columns } if columns.contains(name)))
        };

        let listed = findings.iter().filter_map(|it| Some((versions::merged(it.row, changed)?, &it.cause)));
        let listed = listed.take(LISTED_ROWS).map(|(row, cause)| {
            let (table, at) = difference.locate(row);
            DriftedRow {
                kind: row.kind(),
                key: difference.key_text(row),
                label: self.label(table, at),
                columns: difference.columns.clone(),
                found: row.found.map(|at| cells(&difference.compared[0], at as usize)),
                expected: row.expected.map(|at| cells(&difference.compared[1], at as usize)),
                cause: cause.clone(),
                mended_by: Vec::new(),
            }
        });
        let rows: Vec<_> = listed.collect();
        let has_unknown = rows.iter().any(|row| matches!(row.cause, Cause::Unknown));
        Drift {
            standing: self.standing(),
            missing: difference.count(DriftKind::Missing) - changed.len(),
            stale: difference.count(DriftKind::Stale) + changed.len(),
            extra: difference.count(DriftKind::Extra) - changed.len(),
            causes,
            rows,
            duplicate_keys: difference.duplicate_keys[0],
            duplicate_keys_after_refresh: difference.duplicate_keys[1],
            kept: difference.kept,
            clock_columns: self.clock_columns.stamps.clone(),
            aged_columns: self.clock_columns.mixed.iter().filter(has_aged).cloned().collect(),
            snapshot: false,
            expired: self.expired_history(),
            cut_short: if has_unknown { self.setback.get().map(|error| error.message().to_owned()) } else { None },
            unavailable: None,
            advice: Advice::default(),
        }
        .without_guesses()
    }

    /// What the scenario calls a row; nothing when its name uses a column that the table lacks.
    pub fn label(&self, table: &Table, row: usize) -> Text {
        let focus = self.scenario.script.focus.as_ref().filter(|focus| focus.model.key() == self.model().name);
        let values = table.row(row);
        let cell = |column: &str| Some(values.get(table.position(column)?)?.to_string());
        focus.map(|focus| focus.label(&cell)).unwrap_or_default()
    }
}

/// A rebuild that fails makes the audit unavailable, and changes nothing else.
pub fn drift_report(audit: &Result<Audit>) -> Drift {
    match audit {
        Ok(audit) => audit.report(&[]),
        Err(error) => Drift { unavailable: Some(error.to_string()), ..Drift::default() },
    }
}

/// The key of each row of a table; `None` when the model has none, or the table lacks its columns.
pub fn key_of(model: &Model, database: &Database, table: &Table) -> Option<Table> {
    match model.unique_key.as_ref()? {
        UniqueKey::Columns(names) if names.is_empty() => None,
        UniqueKey::Columns(names) => named_columns(table, names, "").ok(),
        UniqueKey::Expression(sql) => {
            Some(Table::new(vec![("key".to_owned(), database.evaluate(&model.relation.table, table, sql).ok()?)]))
        }
    }
}

/// `found` beside the model's table on the fork `rebuilt`.
fn compare(
    scenario: &Scenario,
    model: &Model,
    rebuilt: &Database,
    found: Table,
    clock_columns: &[String],
) -> Result<Difference> {
    let rules = Rules {
        key: &|table| key_of(model, rebuilt, table),
        ignored_columns: clock_columns,
        keeps_history: scenario.script.keeps_history.iter().any(|name| name.key() == model.name),
    };
    Difference::new(found, rebuilt.read(&model.relation)?, &rules)
}
