//! What a run is held to: a full refresh, or for a snapshot, one that is taken afresh.

use super::{TrialRunner, invoke};
use crate::Symptom;
use lookback_dbt::{Materialization, ModelRun, Vars, Versions};
use lookback_player::audit::{Difference, Rules, has_clashing_versions, key_of, unwritten_rows};
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{Database, Result, Table};

/// The warehouse after a full refresh, and the model's run in it.
pub(crate) struct Refresh {
    pub database: Database,
    pub run: Option<ModelRun>,
}

impl TrialRunner {
    /// What comes before the first incremental model has just been built anew.
    pub fn refresh(&self, database: &Database) -> Result<Refresh> {
        let (subject, mut database, mut run) = (&self.subject, database.clone(), None);
        for model in subject.models().skip_while(|model| model.materialization != Materialization::Incremental) {
            run = subject.runner.rebuild(&mut database, &model.name, &Vars::default())?;
        }
        if subject.is_snapshot() {
            database.remove(&subject.target().relation);
            run = invoke(&subject.runner, &mut database, &format!("snapshot --select {}", subject.model))?;
        }
        Ok(Refresh { database, run })
    }

    /// The model's rows; of a snapshot, the current versions, in the columns that it follows.
    pub fn table(&self, database: &Database) -> Result<Table> {
        let table = database.read(&self.subject.target().relation)?;
        match self.versions(database) {
            Some(versions) => named_columns(&table.take(&versions.current)?, &versions.followed, ""),
            None => Ok(table),
        }
    }

    fn versions(&self, database: &Database) -> Option<Versions> {
        if !self.subject.is_snapshot() {
            return None;
        }
        self.subject.project.snapshots(database).into_iter().find(|versions| versions.name == self.subject.model)
    }

    /// What is wrong with the table in `database`, which is `found`, if anything is.
    pub fn symptom(&self, database: &Database, found: &Table, expected: &Table) -> Result<Option<Symptom>> {
        let columns = self.compared_columns(found, expected);
        if let Some(versions) = self.versions(database) {
            if has_clashing_versions(&versions)? {
                return Ok(Some(Symptom::VersionsClash));
            }
            // It may keep a row that its source has lost, and needs no second copy of one.
            let (held, wanted) = sides(found, expected, &columns)?.identities();
            let held = std::collections::BTreeSet::from_iter(held);
            return Ok(wanted.iter().any(|row| !held.contains(row)).then_some(Symptom::MissesChange));
        }
        let agrees = match self.subject.project.model(&self.subject.model) {
            Some(model) if self.subject.keeps_history => {
                let rules = Rules {
                    key: &|table| key_of(model, database, table),
                    ignored_columns: &self.clock_columns,
                    keeps_history: true,
                };
                Difference::new(found.clone(), expected.clone(), &rules)?.rows.is_empty()
            }
            _ => same_rows(found, expected, &columns)?,
        };
        Ok((!agrees).then_some(Symptom::Differs))
    }

    /// Whether a microbatch model drops rows that a batch selects, and that its select would give with no batches.
    pub fn loses_rows(&self, refresh: &Refresh) -> Result<bool> {
        let is_own = |run: &&ModelRun| run.relation == self.subject.target().relation;
        let Some(run) = refresh.run.as_ref().filter(is_own).filter(|run| run.batch.len() != run.left.len()) else {
            return Ok(false);
        };
        let has_unwritten = |rows: &Table| unwritten_rows(run, rows).map(|lost| lost.is_some_and(|it| !it.is_empty()));
        let unbatched = || {
            let sql = self.subject.runner.compile(&run.before, &self.subject.model, &Vars::default(), false)?;
            run.before.query(&sql)
        };
        if !has_unwritten(&run.batch)? {
            return Ok(false);
        }
        // A select that needs its batch has no other result to be held to.
        unbatched().map_or(Ok(false), |rows| has_unwritten(&rows))
    }

    /// The columns that both tables have, less those that only say when the model ran.
    pub fn compared_columns(&self, a: &Table, b: &Table) -> Vec<String> {
        let is_clock = |name: &String| self.clock_columns.iter().any(|clock| clock.eq_ignore_ascii_case(name));
        column_names(a).into_iter().filter(|name| b.position(name).is_some() && !is_clock(name)).collect()
    }

    /// If two results differ, the columns in which they do, as far as that can be told.
    pub fn unlike(&self, a: &Table, b: &Table) -> Result<Option<Vec<String>>> {
        let columns = self.compared_columns(a, b);
        if same_rows(a, b, &columns)? {
            return Ok(None);
        }
        let differs =
            |name: &String| a.len() == b.len() && !same_rows(a, b, std::slice::from_ref(name)).unwrap_or(true);
        Ok(Some(columns.into_iter().filter(differs).collect()))
    }
}

fn sides(a: &Table, b: &Table, columns: &[String]) -> Result<Sides> {
    Sides::new(&named_columns(a, columns, "")?, &named_columns(b, columns, "")?)
}

fn same_rows(a: &Table, b: &Table, columns: &[String]) -> Result<bool> {
    Ok(a.len() == b.len() && (columns.is_empty() || sides(a, b, columns)?.leftovers().is_empty()))
}
