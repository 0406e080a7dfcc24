//! What the strategy, its configs and the hooks did with a row.

use super::pending::run_failed;
use super::{Case, Sought};
use crate::audit::Position;
use crate::audit::past::quoted;
use crate::audit::setback::OrNote;
use crate::replay::Run;
use lookback_report::{Anchor, Cause, LeftOut, RoundedWatermark};
use lookback_sql::compare::column_names;
use lookback_sql::time::{DAY, SECOND};
use lookback_sql::{Field, Ingredients, Table, Value, sorted_rows};

const BUILT_IN: [&str; 5] = ["append", "delete+insert", "merge", "microbatch", "insert_overwrite"];

impl<'a> Case<'_, 'a> {
    /// The row is wrong only by nulls, in columns that the table's first batch did not have.
    pub(super) fn not_backfilled(&self) -> Option<Cause> {
        let (table, first) = (&self.audit.difference.found, &self.inquiry.runs.last()?.batches.first()?.rows);
        let values = table.row(self.row.found? as usize);
        let is_added = |name: &&String| {
            first.position(name).is_none() && table.position(name).is_some_and(|at| values[at] == Value::Null)
        };
        // A run that has selected the row since, and written it without the column, has a config to blame.
        let was_selected = self.since.iter().any(|run| self.count(Sought::Expected, &run.write.batch) > 0);
        let column = (*self.changed.first()?).clone();
        (self.changed.iter().all(is_added) && !was_selected).then_some(Cause::NotBackfilled { column })
    }

    /// A hook, or a statement between two runs, removed, changed or added the row.
    pub(super) fn tampered(&self) -> Option<Cause> {
        let spoils = |before: &Table, after: &Table| {
            let keys = [before, after].map(|table| self.count(Sought::Key, table));
            match (self.row.found, self.row.expected) {
                (None, _) => self.is_worse_in(after, before) || (keys[0] > 0 && keys[1] == 0),
                (_, None) => self.is_worse_in(after, before) && keys[1] > keys[0],
                _ => self.is_worse_in(after, before),
            }
        };
        let mut start = &self.audit.difference.found;
        if let Some(run) = self.onset() {
            // What a pre-hook deletes is the write's to answer for, once the batch has it.
            let is_rewritten = self.row.found.is_some() && self.count(Sought::Key, &run.write.batch) > 0;
            let hooks =
                run.write.hooks.iter().filter(|hook| hook.is_post || !is_rewritten || self.row.expected.is_none());
            if let Some(hook) = hooks.rev().find(|hook| spoils(&hook.before, &hook.after)) {
                let config = if hook.is_post { "post_hook" } else { "pre_hook" }.to_owned();
                let sql = quoted(&hook.sql, &run.write.relation);
                return Some(Cause::Hook { config, sql, added: self.row.expected.is_none() });
            }
            start = run.write.start()?;
        }
        let previous = &self.previous?.write;
        if previous.relation != self.audit.model().relation
            || previous.result().is_same_as(start)
            || !spoils(previous.result(), start)
        {
            return None;
        }
        let model = &self.audit.model().name;
        let failures = self.onset().map_or(&self.audit.state.record(model)?.failures, |run| &run.failures);
        Some(match (self.filtered_out(), failures.last()) {
            (Some(emptied @ Cause::NullWatermark { .. }), _) => emptied,
            (_, Some(failure)) => run_failed(model, &failure.error, false),
            _ => Cause::ChangedOutside,
        })
    }

    /// The same write, without one of its configs, does better.
    pub(super) fn narrowed(&self) -> Option<Cause> {
        let (run, write) = self.since.iter().find_map(|run| {
            let writes = if run.write.incremental { run.unconfigured(self.audit) } else { &[] };
            Some((run, writes.iter().find(|write| self.is_worse_in(&run.write.left, &write.table))?))
        })?;
        let (is_predicate, config) = (write.name.ends_with("predicates"), write.name.to_owned());
        let value = quoted(&write.values.join(if is_predicate { " and " } else { ", " }), &run.write.relation);
        let is_doubled = self.count(Sought::Key, &run.write.left) > self.count(Sought::Key, &write.table);
        Some(if is_predicate && is_doubled {
            Cause::HiddenByPredicate { predicate: value }
        } else {
            Cause::KeptOutByConfig { config, value }
        })
    }

    /// The batch had the row right, and the table did not get it.
    pub(super) fn not_written(&self) -> Option<Cause> {
        let (write, strategy) = (&self.onset()?.write, self.audit.strategy());
        if !self.is_worse_in(&write.left, &write.batch) {
            return None;
        }
        let suspects = if self.row.found.is_some() {
            self.changed.clone()
        } else {
            self.audit.difference.columns.iter().collect()
        };
        for column in suspects {
            let [stored, selected] =
                [&write.left, &write.batch].map(|table| Some(table.fields()[table.position(column)?].ty));
            if stored != selected {
                let (stored, selected) = (stored?.to_string(), selected?.to_string());
                return Some(Cause::OldType { column: column.clone(), stored, selected });
            }
        }
        if !BUILT_IN.contains(&strategy) {
            return Some(Cause::KeptOutByConfig {
                config: "incremental_strategy".to_owned(),
                value: strategy.to_owned(),
            });
        }
        let has_rival = self.inquiry.identity.declared && self.count(Sought::Key, &write.batch) > 1;
        has_rival.then(|| Cause::DuplicateKey { key: self.inquiry.key_names() })
    }

    /// A write replaced all the rows of its key or its partition, and the batch did not have this one.
    pub(super) fn displaced(&self) -> Option<Cause> {
        let (inquiry, difference, strategy) = (self.inquiry, &self.audit.difference, self.audit.strategy());
        let shares_key = inquiry.identity.declared && difference.sharing_key[1][self.row.expected? as usize] > 1;
        let overwrites = strategy == "insert_overwrite";
        if !shares_key && !overwrites {
            return None;
        }
        let was_removed =
            |run: &&Run| run.write.found.as_ref().is_some_and(|found| self.is_worse_in(&run.write.left, found));
        let cut = self.onset().filter(was_removed).and_then(|run| self.rejection_at(run, Sought::Expected));
        if let Some(rejection) = cut {
            let (cutoff, keys) = (&rejection.filter.cutoff, &inquiry.identity.keys[1]);
            let is_cut =
                |key: &Field| cutoff.reads.iter().any(|(table, column)| inquiry.is_made_from(&key.name, table, column));
            let is_time = cutoff.values.ty().is_temporal() && keys.fields().iter().all(|key| key.ty.is_temporal());
            let is_period = is_time || keys.fields().iter().any(is_cut);
            if overwrites || (strategy == "delete+insert" && is_period) {
                let (config, partition) = if overwrites {
                    (strategy, self.audit.model().partition.clone())
                } else {
                    ("unique_key", Some(inquiry.key_names()))
                };
                // A wider window only moves the cut.
                let partial = |left_out| Cause::PartialPartition {
                    left_out: LeftOut { smallest_window: None, smallest_window_afterwards: None, ..left_out },
                    config: config.to_owned(),
                    partition,
                };
                return Some(self.left_out(rejection).map_or_else(|null| null, partial));
            }
        }
        let wrote_key = self.since.iter().any(|run| self.count(Sought::Key, &run.write.batch) > 0);
        (shares_key && !overwrites && wrote_key && self.was_once_written())
            .then(|| Cause::DuplicateKey { key: inquiry.key_names() })
    }

    /// Whether some batch had the row as a full refresh gives it.
    pub(super) fn was_once_written(&self) -> bool {
        let all = self.inquiry.all_batches.get_or_init(|| {
            let wanted = &self.audit.difference.compared[1];
            let mut batches = self.inquiry.runs.last()?.batches.iter();
            batches.try_fold(Table::empty(wanted.fields()), |all, batch| all.append(&batch.rows)).or_note(self.audit)
        });
        all.as_ref().is_some_and(|all| self.count(Sought::Expected, all) > 0)
    }

    /// The extra row's key is held twice, and has not left its source.
    fn is_repeated(&self) -> bool {
        let identity = self.inquiry.identity;
        self.row.found.is_some_and(|at| identity.is_repeated(at) && identity.in_source(at).is_none_or(|(_, has)| has))
    }

    pub(super) fn null_key(&self) -> Option<Cause> {
        let identity = self.inquiry.identity;
        let null = identity.keys[0].row(self.row.found? as usize).iter().position(|part| *part == Value::Null)?;
        let names = column_names(&identity.keys[0]);
        let column = if names.len() == 1 { self.inquiry.key_names() } else { names[null].clone() };
        let matches_by_key = identity.declared && self.audit.strategy() != "append";
        (matches_by_key && self.is_repeated()).then_some(Cause::NullKey { column })
    }

    /// A write added a row with its key, and removed none.
    pub(super) fn written_twice(&self) -> Option<Cause> {
        let adds = |run: &&Run| {
            let held = run.write.found.as_ref().map_or(0, |found| self.count(Sought::Key, found));
            let added = self.count(Sought::Key, &run.write.batch);
            held > 0 && added > 0 && self.count(Sought::Key, &run.write.left) == held + added
        };
        if !self.is_repeated() {
            return None;
        }
        let (inquiry, model) = (self.inquiry, self.audit.model());
        let run = self.since.iter().map(AsRef::as_ref).find(adds);
        // The run may be older than the record.
        if run.is_none() && (self.previous.is_some() || !self.onset()?.write.incremental) {
            return None;
        }
        let mut hooks = inquiry.runs.iter().flat_map(|run| &run.write.hooks);
        let pre_hook = hooks.rfind(|hook| !hook.is_post && hook.after.len() < hook.before.len());
        let state = self.audit.state;
        let unread =
            || state.runner.unread_config(&state.database, &model.name, &self.audit.vars).or_note(self.audit)?;
        Some(Cause::WrittenTwice {
            strategy: self.audit.strategy().to_owned(),
            key: inquiry.identity.declared.then(|| inquiry.key_names()),
            pre_hook: pre_hook.map(|hook| quoted(&hook.sql, &model.relation)),
            unread_config: inquiry.unread_config.get_or_init(unread).clone(),
            rounded: run.and_then(|run| self.rounded_watermark(run)),
        })
    }

    /// The row passed the filter again only because the cutoff is the watermark, rounded down.
    fn rounded_watermark(&self, run: &'a Run) -> Option<RoundedWatermark> {
        let (table, values) = (run.write.before.find_table(&run.write.relation)?, &self.audit.difference.found);
        if self.count(Sought::Found, &run.write.batch) == 0 {
            return None;
        }
        run.reading(self.audit)?.filters.iter().find_map(|filter| {
            let (report, bound) = (filter.report(0), filter.cutoff.bound()?);
            let is_filtered = |parts: &Ingredients| parts.copied && parts.columns == filter.cutoff.reads;
            let (column, _) = self.inquiry.ingredients.iter().find(|(_, parts)| is_filtered(parts))?;
            let times = table.column(table.position(column)?).or_note(self.audit)?;
            let last =
                sorted_rows(std::slice::from_ref(&times)).into_iter().rfind(|&row| !times.is_null(row as usize))?;
            let (watermark, value) =
                (times.value(last as usize), &values.row(self.row.found? as usize)[values.position(column)?]);
            let [cutoff, greatest, own] =
                [Position::of(&bound)?, Position::of(&watermark)?, Position::of(value)?].map(|it| it.at);
            let lost = greatest - cutoff;
            let has_window = report.window.is_none_or(|window| window.amount != 0.0) && lost >= SECOND as f64;
            let is_rounded = report.anchor == Anchor::Watermark && times.ty().is_temporal() && !has_window;
            (is_rounded && 0.0 < lost && lost < DAY as f64 && (filter.cutoff.strict || own < greatest)).then(|| {
                RoundedWatermark {
                    column: column.clone(),
                    watermark: watermark.to_string(),
                    cutoff: bound.to_string(),
                    whole_seconds: lost < SECOND as f64 && cutoff % SECOND as f64 == 0.0,
                }
            })
        })
    }
}
