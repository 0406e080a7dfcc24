//! History that a source has expired. There the table is right, and the full refresh is the side that loses.
//!
//! The proof is a second full refresh, on a fork whose sources have their expired rows back.

use super::difference::Wrong;
use super::setback::OrNote;
use super::{Audit, Difference, compare, upstream};
use crate::replay::Rewrite;
use lookback_report::Expiry;
use lookback_sql::compare::Sides;
use lookback_sql::{Change, Compared, Database, Table};
use std::collections::BTreeSet;

impl Rewrite {
    /// The rows that went, if their age is why. A lone old row is not enough, since an erasure may well hit the oldest.
    fn expired(&self, audit: &Audit) -> Option<(Expiry, Table)> {
        let mut times = self.before.fields().iter().enumerate().filter(|(_, field)| field.ty.is_temporal());
        times.find_map(|(at, field)| {
            let old = self.before.column(at).or_note(audit)?;
            let left = self.after.column(self.after.position(&field.name)?).or_note(audit)?;
            if left.ty() != old.ty() {
                return None;
            }
            let oldest = (0..left.len()).filter(|&row| !left.is_null(row)).min_by_key(|&row| left.int(row));
            let horizon = oldest.and_then(|row| left.int(row)).unwrap_or(i64::MAX);
            let older: Vec<_> =
                (0..old.len() as u32).filter(|&row| old.int(row as usize).is_some_and(|time| time < horizon)).collect();
            let rows = self.before.take(&older).or_note(audit).filter(|rows| !rows.is_empty())?;
            let is_by_age = match &self.compared {
                Some(compared) => {
                    let column = (self.table.clone(), field.name.clone());
                    let is_range =
                        |it: &Compared| !it.is_equality && it.sides.iter().any(|side| side.contains(&column));
                    compared.iter().any(is_range) && rows.len() + self.after.len() == self.before.len()
                }
                None => rows.len() > 1 && oldest.is_some() && !self.were_updated(audit, &rows),
            };
            let kept_from = oldest.and_then(|row| left.value(row).to_cell());
            is_by_age.then(|| (Expiry { table: self.table.to_string(), column: field.name.clone(), kept_from }, rows))
        })
    }

    /// Whether some of these rows are still there with a later time, going by the first column that told rows apart.
    fn were_updated(&self, audit: &Audit, rows: &Table) -> bool {
        let identities = |table: &Table, at: usize| {
            let after = self.after.select(&[self.after.position(&table.fields()[at].name)?]);
            Some(Sides::new(&table.select(&[at]), &after).or_note(audit)?.identities())
        };
        let is_key = |&at: &usize| {
            let distinct = identities(&self.before, at).map(|(before, _)| BTreeSet::from_iter(before).len());
            !rows.fields()[at].ty.is_temporal() && distinct == Some(self.before.len())
        };
        let key = (0..rows.fields().len()).find(is_key).and_then(|at| identities(rows, at));
        key.is_some_and(|(gone, left)| !BTreeSet::from_iter(gone).is_disjoint(&BTreeSet::from_iter(left)))
    }
}

/// A full refresh as it would be if nothing had expired.
pub(super) struct Unexpired {
    /// The latest expiry among the tables that the model reads.
    pub expiry: Expiry,
    rebuilt: Database,
    /// The table beside it.
    difference: Difference,
}

impl Unexpired {
    pub fn build(audit: &Audit) -> Option<Self> {
        let (state, model) = (audit.state, audit.model());
        let chain = [upstream(&audit.project, model), vec![model]].concat();
        let (mut rebuilt, mut latest) = (state.database.clone(), None);
        let tables_read =
            |name: &str| audit.rebuilt.tables_read(&state.runner.compile(&audit.rebuilt, name, &audit.vars, false)?);
        let read: Vec<_> =
            chain.iter().flat_map(|link| tables_read(&link.name).or_note(audit).unwrap_or_default()).collect();
        // A fork that cannot take the rows back, or does not build with them, shows nothing.
        for rewrite in state.rewrites.iter().filter(|rewrite| read.contains(&rewrite.table)) {
            let Some((expiry, rows)) = rewrite.expired(audit) else { continue };
            let rows = rows.conform(rebuilt.table(&rewrite.table).ok()?.fields()).ok()?;
            rebuilt.apply(&rewrite.table, &Change { inserted: Some(rows), ..Change::default() }).ok()?;
            latest = Some(expiry);
        }
        let expiry = latest?;
        chain.iter().try_for_each(|link| state.runner.rebuild(&mut rebuilt, &link.name, &audit.vars).map(drop)).ok()?;
        let difference = Self::beside(audit, &rebuilt, &audit.difference.found)?;
        Some(Self { expiry, rebuilt, difference })
    }

    fn beside(audit: &Audit, rebuilt: &Database, table: &Table) -> Option<Difference> {
        compare(audit.scenario, audit.model(), rebuilt, table.clone(), &audit.clock_columns.stamps).or_note(audit)
    }

    /// Tells the rows that differ from a full refresh only because of what has expired.
    pub fn excuses(&self, difference: &Difference) -> impl Fn(Wrong) -> bool + use<> {
        let still_wrong: BTreeSet<_> = self.difference.rows.iter().filter_map(|row| row.found).collect();
        // Without a key, a row that the full refresh gets wrong is also missing from the table.
        let excuses_missing = difference.keys.is_none() && self.difference.rows.is_empty();
        move |row| row.found.map_or(excuses_missing, |found| !still_wrong.contains(&found))
    }

    /// How many rows the table had right before it was last rebuilt, and could not get back.
    pub fn lost_by_refresh(&self, audit: &Audit) -> Option<usize> {
        let earlier = audit.state.latest_run(&audit.model().name)?.replaced.as_ref()?;
        let lacked_by = |table: &Table| {
            let difference = Self::beside(audit, &self.rebuilt, table)?;
            Some(BTreeSet::from_iter(difference.rows.iter().filter_map(|row| row.expected)))
        };
        let (before, by_refresh) = (lacked_by(earlier)?, lacked_by(&audit.difference.expected)?);
        let lacked_now = self.difference.rows.iter().filter_map(|row| row.expected);
        Some(lacked_now.filter(|row| by_refresh.contains(row) && !before.contains(row)).count())
    }
}
