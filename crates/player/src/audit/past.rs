//! A past run, looked at again. Each answer is worked out once, and serves the audits of all later steps.

use super::setback::OrNote;
use super::{Audit, Reading};
use crate::replay::{Failure, Run};
use lookback_dbt::Unconfigured;
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{DATABASE, Error, Ingredients, Name, Result, Table, Traced};
use std::cell::OnceCell;
use std::ops::Range;

/// How many conditions of one query are tried.
const WAIVED_CONDITIONS: usize = 8;

/// How much of a condition or a hook is quoted.
const QUOTED_CHARS: usize = 200;

/// An error is kept too, so that each audit that asks can note it.
#[derive(Default)]
struct Hindsight {
    truth: OnceCell<Result<Option<Table>>>,
    leftovers: OnceCell<Result<[Table; 2]>>,
    full: OnceCell<Result<FullQuery>>,
    reading: OnceCell<Result<Reading>>,
    ingredients: OnceCell<Result<Vec<(String, Ingredients)>>>,
    waived: OnceCell<Result<Vec<Waiver>>>,
    at_failures: OnceCell<Vec<Option<Table>>>,
    unconfigured: OnceCell<Result<Vec<Unconfigured>>>,
}

/// The model's query without its incremental branch.
pub(super) struct FullQuery {
    sql: String,
    pub traced: Traced,
    pub rows: Table,
}

/// A run's query without one of its conditions.
pub(super) struct Waiver {
    pub condition: String,
    /// Its bytes in the query.
    pub place: Range<usize>,
    pub batch: Table,
}

impl Run {
    fn hindsight(&self) -> &Hindsight {
        let notes = self.notes.get_or_init(|| Box::new(Hindsight::default()));
        notes.downcast_ref().expect("only the audit keeps notes")
    }

    /// What a full refresh of this model alone would have given in its place.
    pub(super) fn truth(&self, audit: &Audit) -> Option<&Table> {
        if !self.write.incremental && self.write.periods.is_none() {
            return Some(self.write.result());
        }
        let rebuild = || {
            let run = self.runner.rebuild(&mut self.write.before.clone(), &audit.model().name, &self.vars)?;
            Ok(run.map(|run| run.result().clone()))
        };
        self.hindsight().truth.get_or_init(rebuild).as_ref().or_note(audit)?.as_ref()
    }

    /// The rows that it left in the table and should not have, and those that it should have and did not.
    pub(super) fn leftovers(&self, audit: &Audit) -> Option<&[Table; 2]> {
        let (result, truth) = (self.write.result(), self.truth(audit)?);
        let compare = || {
            let mut names = column_names(result);
            names.retain(|name| truth.position(name).is_some() && !audit.clock_columns.stamps.contains(name));
            let (result, truth) = (named_columns(result, &names, "")?, named_columns(truth, &names, "")?);
            let rows = Sides::new(&result, &truth)?.leftovers();
            Ok([result.take(&rows.found)?, truth.take(&rows.expected)?])
        };
        self.hindsight().leftovers.get_or_init(compare).as_ref().or_note(audit)
    }

    /// The full query on the warehouse that it read.
    pub(super) fn full(&self, audit: &Audit) -> Option<&FullQuery> {
        let trace = || -> Result<FullQuery> {
            let sql = self.runner.compile(&self.write.before, &audit.model().name, &self.vars, false)?;
            let traced = self.write.before.trace(&sql)?;
            Ok(FullQuery { sql, rows: traced.rows()?, traced })
        };
        self.hindsight().full.get_or_init(trace).as_ref().or_note(audit)
    }

    /// Its own query, traced. A microbatch run is many queries, and has none.
    pub(super) fn reading(&self, audit: &Audit) -> Option<&Reading> {
        if self.write.periods.is_some() {
            return None;
        }
        let full = self.full(audit)?;
        let read = || Reading::new(audit, &self.write.before, &self.write.sql, &full.traced.cutoffs());
        self.hindsight().reading.get_or_init(read).as_ref().or_note(audit)
    }

    /// What each column of its own query is computed from.
    pub(super) fn ingredients(&self) -> Result<&[(String, Ingredients)], &Error> {
        self.hindsight().ingredients.get_or_init(|| self.write.before.ingredients(&self.write.sql)).as_deref()
    }

    /// Its query, without each of the conditions that only the incremental branch has.
    pub(super) fn waived(&self, audit: &Audit) -> &[Waiver] {
        let Some(full) = self.full(audit) else { return &[] };
        let waive = || {
            let (database, sql, mut batches) = (&self.write.before, &self.write.sql, Vec::new());
            let (permanent, mut own) = (database.conditions(&full.sql)?, database.conditions(sql)?);
            own.retain(|own| !permanent.iter().any(|other| full.sql[other.clone()] == sql[own.clone()]));
            for place in own.into_iter().take(WAIVED_CONDITIONS) {
                // A query that fails without the condition shows nothing.
                if let Ok(batch) = database.query(&format!("{} true {}", &sql[..place.start], &sql[place.end..])) {
                    batches.push(Waiver { condition: quoted(&sql[place.clone()], &self.write.relation), place, batch });
                }
            }
            Ok(batches)
        };
        self.hindsight().waived.get_or_init(waive).as_deref().or_note(audit).unwrap_or_default()
    }

    /// What it would have selected at the time of each of the runs that failed before it. `None` where it fails too.
    pub(super) fn at_failures(&self, audit: &Audit) -> &[Option<Table>] {
        let select = |failure: &Failure| {
            let mut fork = self.write.before.clone();
            fork.set_clock(failure.database.clock());
            fork.query(&self.runner.compile(&fork, &audit.model().name, &self.vars, true).ok()?).ok()
        };
        self.hindsight().at_failures.get_or_init(|| self.failures.iter().map(select).collect())
    }

    /// Its write, without each of the configs that narrow it.
    pub(super) fn unconfigured(&self, audit: &Audit) -> &[Unconfigured] {
        let write = || self.runner.write_unconfigured(&self.write, &audit.model().name, &self.vars);
        self.hindsight().unconfigured.get_or_init(write).as_deref().or_note(audit).unwrap_or_default()
    }
}

/// Compiled SQL on one line, with the model's own table as its author wrote it.
pub(super) fn quoted(sql: &str, this: &Name) -> String {
    let mut line = sql.split_whitespace().collect::<Vec<_>>().join(" ");
    for quote in ["\"", "`", ""] {
        let path = [DATABASE, &this.schema, &this.table].map(|part| [quote, part, quote].concat()).join(".");
        line = line.replace(&path, "{{ this }}");
    }
    if let Some((end, _)) = line.char_indices().nth(QUOTED_CHARS) {
        line.replace_range(end.., "…");
    }
    line
}
