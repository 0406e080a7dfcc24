//! Gathers what the causes are read from.
//!
//! The full query is traced to learn which source rows a wrong row should have come from. Those rows are then
//! looked up in the filters of the incremental query.

use super::cause::Inquiry;
use super::difference::Wrong;
use super::filter::Origins;
use super::inheritance::Inheritance;
use super::{Audit, Reading};
use crate::compare::{Sides, named_columns};
use crate::report::Cause;
use lookback_sql::{Name, Result, Table, Traced};

/// How many wrong rows get a cause.
const EXPLAINED_ROWS: usize = 1000;

/// What tracing a model's queries shows.
#[derive(Default)]
pub(crate) struct Evidence {
    /// The model's latest run.
    pub latest: Option<Reading>,
    /// What another incremental run would read now.
    pub next: Option<Reading>,
    pub findings: Vec<Finding>,
}

pub(crate) struct Finding {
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
    /// For each row that the audit expected, the equal row of this query.
    counterparts: Vec<Option<u32>>,
}

impl Evidence {
    pub(super) fn gather(audit: &Audit) -> Self {
        let (state, model, mut evidence) = (audit.state, audit.model(), Self::default());
        // A microbatch run is many queries, each bounded by its own period and by no window.
        let full = Full::trace(audit).ok().filter(|_| model.strategy.as_deref() != Some("microbatch"));
        if let Some(full) = &full {
            let in_full = full.traced.cutoffs();
            let next_sql = state.runner.compile(&state.database, &model.name, &audit.vars, true);
            evidence.next = next_sql.and_then(|sql| Reading::new(audit, &state.database, &sql, &in_full)).ok();
            evidence.latest = state
                .latest_run(&model.name)
                .and_then(|run| Reading::new(audit, &run.write.before, &run.write.sql, &in_full).ok());
        }
        if audit.difference.rows.is_empty() {
            return evidence;
        }

        let (inheritance, up_to_date) = (Inheritance::find(audit), evidence.is_up_to_date(audit));
        let inquiry = Inquiry::new(audit, &evidence, up_to_date);
        let expiry = audit.unexpired().map(|unexpired| (&unexpired.expiry, unexpired.excuses(&audit.difference)));
        let expired = |row: Wrong| expiry.as_ref().filter(|(_, excuses)| excuses(row)).map(|(expiry, _)| *expiry);
        let explain = |&row: &Wrong| {
            let paired = inquiry.paired(row);
            let traced =
                full.as_ref().and_then(|full| Some((&full.traced, full.counterparts[paired.expected? as usize]?)));
            let origins = traced
                .map(|(traced, at)| Origins {
                    own: traced.origins(at),
                    with_neighbours: traced.origins_with_neighbours(at),
                })
                .unwrap_or_default();
            let cause = match (expired(row), &inheritance) {
                (Some(expiry), _) => Cause::ExpiredAtSource(expiry.clone()),
                (_, Some(inheritance)) if inheritance.explains(&audit.difference, row) => {
                    Cause::Inherited { parent: inheritance.parent.clone() }
                }
                _ => inquiry.cause(paired, &origins),
            };
            let seen = if up_to_date { origins.own } else { Vec::new() };
            Finding { row, paired, cause, origins: seen.into_iter().map(|(table, row)| (table.clone(), row)).collect() }
        };
        // The table's own faults come first.
        let (faults, history): (Vec<_>, Vec<_>) =
            audit.difference.rows.iter().partition(|&&row| expired(row).is_none());
        evidence.findings = faults.into_iter().chain(history).take(EXPLAINED_ROWS).map(explain).collect();
        evidence
    }

    /// Whether the latest run read the tables as they are now, so that row positions mean the same in both.
    fn is_up_to_date(&self, audit: &Audit) -> bool {
        let Some(latest) = &self.latest else { return false };
        let unchanged = |(name, then): (&Name, &Table)| {
            *name == audit.model().relation || audit.state.database.table(name).is_ok_and(|now| now.is_same_as(then))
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
            counterparts: theirs.iter().map(|&identity| with_identity[identity as usize].pop()).collect(),
        })
    }
}
