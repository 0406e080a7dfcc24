//! Gathers what the causes are read from.
//!
//! The full query is traced to learn which source rows a wrong row should have come from. Those rows are then
//! looked up in the filters of the incremental query.

use super::cause::Inquiry;
use super::difference::Wrong;
use super::filter::Origins;
use super::identity::Identity;
use super::inheritance::Inheritance;
use super::setback::OrNote;

use super::{Audit, Reading, key_of};
use lookback_report::Cause;
use lookback_sql::compare::{Sides, named_columns};
use lookback_sql::{Name, Result, Table, Traced};

/// How many wrong rows get a cause.
const EXPLAINED_ROWS: usize = 1000;

/// What tracing a model's queries shows.
#[derive(Default)]
pub struct Evidence {
    /// The model's latest run.
    pub latest: Option<Reading>,
    /// What another incremental run would read now.
    pub next: Option<Reading>,
    pub findings: Vec<Finding>,
}

pub struct Finding {
    pub row: Wrong,
    /// `row` with its other version, where a model without a key has one.
    pub paired: Wrong,
    pub cause: Cause,
    /// The stored rows, as the latest run saw them, that it should have come from.
    pub origins: Vec<(Name, u32)>,
}

/// The full query on the parents as they stand.
struct Full {
    traced: Traced,
    rows: Table,
    /// For each row that the audit expected, the equal row of this query.
    counterparts: Vec<Option<u32>>,
}

impl Evidence {
    pub(super) fn gather(audit: &Audit) -> Self {
        let (state, model, mut evidence) = (audit.state, audit.model(), Self::default());
        // A microbatch run is many queries, each bounded by its own period and by no window.
        let (is_batched, is_right) = (audit.strategy() == "microbatch", audit.difference.rows.is_empty());
        let full = if is_batched && is_right { None } else { Full::trace(audit).or_note(audit) };
        if !is_batched && let Some(full) = &full {
            let in_full = full.traced.cutoffs();
            let next_sql = state.runner.compile(&state.database, &model.name, &audit.vars, true);
            evidence.next =
                next_sql.and_then(|sql| Reading::new(audit, &state.database, &sql, &in_full)).or_note(audit);
            evidence.latest = state
                .latest_run(&model.name)
                .and_then(|run| Reading::new(audit, &run.write.before, &run.write.sql, &in_full).or_note(audit));
        }
        if !is_right {
            evidence.findings = evidence.explain(audit, full.as_ref());
        }
        evidence
    }

    fn explain(&self, audit: &Audit, full: Option<&Full>) -> Vec<Finding> {
        let (state, difference) = (audit.state, &audit.difference);
        let expiry = audit.unexpired().map(|unexpired| (&unexpired.expiry, unexpired.excuses(difference)));
        let expired = |row: Wrong| expiry.as_ref().filter(|(_, excuses)| excuses(row)).map(|(expiry, _)| *expiry);
        // The table's own faults come first.
        let (faults, history): (Vec<_>, Vec<_>) = difference.rows.iter().partition(|&&row| expired(row).is_none());
        let rows: Vec<Wrong> = faults.into_iter().chain(history).take(EXPLAINED_ROWS).collect();

        let sql = state.runner.compile(&state.database, &audit.model().name, &audit.vars, false);
        let ingredients = sql.and_then(|sql| state.database.ingredients(&sql)).or_note(audit).unwrap_or_default();
        let (inheritance, up_to_date) = (Inheritance::find(audit), self.is_up_to_date(audit));
        let identity = Identity::new(audit, &ingredients).or_note(audit);
        let pairs = identity.as_ref().map_or_else(|| rows.clone(), |identity| identity.paired(audit, &rows));
        // A post-hook may have changed the row that the query gave, but hardly its key.
        let by_key = identity.as_ref().zip(full).map(|(identity, full)| {
            let keys = key_of(audit.model(), &state.database, &full.rows);
            audit.look_up(&identity.keys[1], keys.as_ref().unwrap_or(&full.rows))
        });
        let origins = |pair: &Wrong| {
            let (full, expected) = (full?, pair.expected? as usize);
            let namesake = || by_key.as_ref().map(|all| all[expected]).filter(|seen| seen.count == 1)?.row();
            Some(Origins::of(&full.traced, full.counterparts[expected].or_else(namesake)?))
        };
        let inquiry = identity
            .as_ref()
            .and_then(|identity| Inquiry::new(audit, self, up_to_date, &ingredients, identity, &pairs).or_note(audit));

        let mut findings = Vec::new();
        for (index, (&row, &paired)) in rows.iter().zip(&pairs).enumerate() {
            let origins = origins(&paired).unwrap_or_default();
            let parent = inheritance.as_ref().filter(|it| it.explains(difference, row)).map(|it| it.parent.as_str());
            let cause = match expired(row) {
                Some(expiry) => Cause::ExpiredAtSource(expiry.clone()),
                None => inquiry.as_ref().map_or(Cause::Unknown, |inquiry| inquiry.cause(index, &origins, parent)),
            };
            let seen = if up_to_date { origins.own } else { Vec::new() };
            let origins = seen.into_iter().map(|(table, row)| (table.clone(), row)).collect();
            findings.push(Finding { row, paired, cause, origins });
        }
        findings
    }

    /// Whether the latest run read the tables as they are now, so that row positions mean the same in both.
    fn is_up_to_date(&self, audit: &Audit) -> bool {
        let Some(latest) = &self.latest else { return false };
        let unchanged = |(name, then): (&Name, &Table)| {
            *name == audit.model().relation
                || audit.state.database.find_table(name).is_some_and(|now| now.is_same_as(then))
        };
        latest.batch.tables().into_iter().all(unchanged)
    }
}

impl Full {
    fn trace(audit: &Audit) -> Result<Self> {
        let (database, expected) = (&audit.state.database, &audit.difference.expected);
        let traced =
            database.trace(&audit.state.runner.compile(database, &audit.model().name, &audit.vars, false)?)?;
        let (rows, mut columns) = (traced.rows()?, audit.difference.columns.clone());
        columns.retain(|name| rows.position(name).is_some());
        let (ours, theirs) =
            Sides::new(&named_columns(&rows, &columns, "")?, &named_columns(expected, &columns, "")?)?.identities();
        // Equal rows pair off in order, and the audit reports the last of them as the ones missing.
        let mut with_identity = vec![Vec::new(); ours.len() + theirs.len()];
        ours.iter().enumerate().rev().for_each(|(row, &identity)| with_identity[identity as usize].push(row as u32));
        Ok(Self {
            traced,
            rows,
            counterparts: theirs.iter().map(|&identity| with_identity[identity as usize].pop()).collect(),
        })
    }
}
