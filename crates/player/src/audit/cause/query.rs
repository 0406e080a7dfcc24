//! Where a run's query and the full query, on the same warehouse, disagreed about a row.

use super::{Case, Sought};
use crate::audit::filter::Origins;
use crate::audit::past::Waiver;
use crate::audit::setback::OrNote;

use crate::replay::Run;
use lookback_report::{Cause, Circumstance, LeftOut};

use lookback_sql::{Name, Table};

impl<'a> Case<'_, 'a> {
    /// The row in the table was already wrong in the batch that brought it.
    pub(super) fn miscomputed(&self) -> Option<Cause> {
        let run = self.inquiry.runs.iter().rfind(|run| self.count(Sought::Found, &run.write.batch) > 0)?;
        let truth = run.truth(self.audit)?;
        if self.count(Sought::Found, truth) > 0 || self.count(Sought::Found, run.write.result()) == 0 {
            return None;
        }
        let Some(reading) = run.reading(self.audit) else {
            return (self.count(Sought::Key, truth) > 0).then_some(Cause::BranchesDiffer { condition: None });
        };
        let sought =
            if self.count(Sought::Expected, &run.full(self.audit)?.rows) > 0 { Sought::Expected } else { Sought::Key };
        let origins = self.origins_at(run, sought).unwrap_or_default();
        if let Some(read_back) = self.read_back(run) {
            // A total that is carried forward rightly leaves out the rows that it has counted, but not a new one.
            let earlier = self.inquiry.runs.iter().take_while(|earlier| !std::ptr::eq(&***earlier, &**run)).last();
            let mut own = origins.own.clone();
            own.retain(|&origin| {
                earlier.is_some_and(|it| {
                    !self.inquiry.sources.altered(&[origin], &run.write.before, &it.write.before).is_empty()
                })
            });
            let late = reading.rejection(&Origins { with_neighbours: own.clone(), own });
            return Some(
                late.map_or(read_back, |late| self.left_out(late).map_or_else(|null| null, Cause::BeforeCutoff)),
            );
        }
        let Some(rejection) = self.rejection_at(run, sought) else {
            let is_mended = |batch: &Table| self.count(Sought::Found, batch) == 0;
            return Some(Cause::BranchesDiffer {
                condition: self.waiver(run, &is_mended).map(|it| it.condition.clone()),
            });
        };
        let left_out = match self.left_out(rejection) {
            Ok(left_out) => left_out,
            Err(null) => return Some(null),
        };
        let has_rivals = origins.with_neighbours.len() > origins.own.len();
        Some(if self.is_windowed() || rejection.partial || !rejection.is_own {
            Cause::PartialGroup(left_out)
        } else if has_rivals && self.was_once_written() {
            Cause::Overwritten(left_out)
        } else {
            Cause::BeforeCutoff(LeftOut { circumstance: joined(&origins, &rejection.filter.cutoff.reads), ..left_out })
        })
    }

    /// A wrong column was computed from the model's own table.
    fn read_back(&self, run: &'a Run) -> Option<Cause> {
        let (inquiry, this, reading) = (self.inquiry, &run.write.relation, run.reading(self.audit)?);
        let ingredients = run.ingredients().or_note(self.audit).unwrap_or_default();
        let wrong = inquiry.ingredients.iter().filter(|(name, _)| self.changed.contains(&name));
        // A lookup by a column that holds what an earlier lookup gave: a label, say, where a code is wanted.
        for equality in reading.batch.compared().iter().filter(|compared| compared.is_equality) {
            for [ours, theirs] in [[0, 1], [1, 0]].map(|sides| sides.map(|side| &equality.sides[side])) {
                let [(table, key)] = theirs.as_slice() else { continue };
                let Some((into, _)) = wrong.clone().find(|(_, parts)| parts.columns.iter().any(|it| it.0 == *table))
                else {
                    continue;
                };
                for (_, column) in ours.iter().filter(|(table, _)| table == this) {
                    let stored = inquiry.ingredients.iter().find(|(name, parts)| name == column && parts.copied);
                    let held =
                        stored.and_then(|(_, parts)| parts.columns.iter().find(|it| it.0 == *table && it.1 != *key));
                    if let Some((_, held)) = held {
                        let [holds, matched_with] = [held, key].map(|column| Some(format!("{table}.{column}")));
                        return Some(Cause::ReadBack {
                            column: column.clone(),
                            into: into.clone(),
                            holds,
                            matched_with,
                        });
                    }
                }
            }
        }
        ingredients.iter().filter(|(name, _)| self.changed.contains(&name)).find_map(|(into, parts)| {
            let (_, column) = parts.columns.iter().find(|(table, _)| table == this)?;
            Some(Cause::ReadBack { column: column.clone(), into: into.clone(), holds: None, matched_with: None })
        })
    }

    /// The row was due at its onset, and something other than a cutoff on its own rows kept it out of the batch.
    pub(super) fn not_selected(&self) -> Option<Cause> {
        let run = self.onset().filter(|run| run.write.incremental)?;
        run.reading(self.audit)?;
        if !self.is_worse_in(&run.write.batch, &run.full(self.audit)?.rows) {
            return None;
        }
        let rejection = self.rejection_at(run, Sought::Expected);
        let in_part = |rejection| Some(self.left_out(rejection).map_or_else(|null| null, Cause::PartialGroup));
        if let Some(rejection) = rejection.filter(|rejection| rejection.is_own) {
            // Rows of one group passed, and the run wrote nothing of them.
            return if rejection.partial && self.row.found.is_none() { in_part(rejection) } else { None };
        }
        let is_mended = |batch: &Table| self.is_worse_in(&run.write.batch, batch);
        let held = self.row.found.is_some() && self.without_wrong_rows(run).is_some_and(|batch| is_mended(&batch));
        let waiver = self.waiver(run, &is_mended);
        match (rejection, waiver) {
            // The cutoff passed the row, and kept out others that a window function needed for it.
            (Some(rejection), Some(waiver)) if waiver.place.contains(&rejection.filter.cutoff.at) => in_part(rejection),
            (_, None) if !held => Some(Cause::BranchesDiffer { condition: None }),
            _ => Some(Cause::RejectedByCondition { condition: waiver.map(|it| it.condition.clone()), held }),
        }
    }

    /// The condition of a run without which its batch is as wanted.
    fn waiver(&self, run: &'a Run, is_mended: &dyn Fn(&Table) -> bool) -> Option<&'a Waiver> {
        run.waived(self.audit).iter().find(|waiver| is_mended(&waiver.batch))
    }

    /// What a run would have selected if the table had not held the rows that are now stale.
    fn without_wrong_rows(&self, run: &'a Run) -> Option<Table> {
        let inquiry = self.inquiry;
        let select = || {
            let (mut fork, difference) = (run.write.before.clone(), &self.audit.difference);
            let stale: Vec<_> = inquiry.rows.iter().filter_map(|row| row.found).collect();
            let stale = difference.compared[0].take(&stale).or_note(self.audit)?;
            let table = fork.find_table(&run.write.relation)?;
            let seen = self.audit.look_up(table, &stale);
            let held = (0..).zip(seen).filter(|(_, seen)| seen.count > 0).map(|(row, _)| row);
            let without = table.without(&held.collect::<Vec<_>>()).or_note(self.audit)?;
            fork.put_table(&run.write.relation, &without).or_note(self.audit)?;
            // A query that fails without those rows shows nothing.
            fork.query(&run.write.sql).ok()
        };
        let mut known = inquiry.without_rows.borrow_mut();
        if let Some((_, batch)) = known.iter().find(|(known, _)| std::ptr::eq(*known, run)) {
            return batch.clone();
        }
        let batch = select();
        known.push((run, batch.clone()));
        batch
    }
}

/// Which of a row's tables a filter reads, where it is joined from several.
pub(super) fn joined(origins: &Origins, reads: &[(Name, String)]) -> Option<Circumstance> {
    let (table, _) = reads.first()?;
    origins.own.iter().any(|(other, _)| *other != table).then(|| Circumstance::Joined { table: table.to_string() })
}
