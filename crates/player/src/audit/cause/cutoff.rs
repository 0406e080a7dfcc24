//! A row that the runs did not read, because of a cutoff or of the periods that they covered.

use super::query::joined;
use super::{Case, Sought};
use crate::audit::Position;
use crate::audit::filter::{Origins, Rejection};
use crate::audit::setback::OrNote;
use crate::replay::Run;
use lookback_report::{Anchor, Cause, Circumstance, Cutoff, LeftOut};
use lookback_sql::time::DAY;
use lookback_sql::{Name, Value};

impl<'a> Case<'_, 'a> {
    /// A wrong running total needs all the rows of its window, whether or not its own row was read.
    fn needed(&self, origins: &Origins<'a>) -> Origins<'a> {
        let own = if self.is_windowed() { &origins.with_neighbours } else { &origins.own };
        Origins { own: own.clone(), with_neighbours: origins.with_neighbours.clone() }
    }

    /// The cutoff of `run` that kept out some of the rows behind this one.
    pub(super) fn rejection_at(&self, run: &'a Run, sought: Sought) -> Option<Rejection<'a>> {
        run.reading(self.audit)?.rejection(&self.needed(&self.origins_at(run, sought)?))
    }

    /// The comparison that failed; or, if it had a null on either side, that cause.
    #[expect(clippy::result_large_err, reason = "the comparison is as large")]
    pub(super) fn left_out(&self, Rejection { filter, row, .. }: Rejection) -> Result<LeftOut, Cause> {
        let report = filter.report(row);
        let value = match filter.cutoff.values.value(row as usize).to_cell() {
            _ if report.cutoff.is_none() => return Err(Cause::NullWatermark { column: report.column }),
            None => return Err(Cause::NullFilterValue { column: report.column }),
            Some(value) => value,
        };
        let next = self.inquiry.next.and_then(|next| next.rejection(&self.needed(self.origins)));
        Ok(LeftOut {
            filter: report,
            value,
            smallest_window: filter.smallest_window(row),
            smallest_window_afterwards: next.and_then(|next| next.filter.smallest_window(next.row)),
            circumstance: None,
        })
    }

    pub(super) fn filtered_out(&self) -> Option<Cause> {
        if self.audit.strategy() == "microbatch" {
            return self.before_periods();
        }
        let judged = self.inquiry.judged?;
        let rejection = judged.rejection(&self.needed(self.origins)).filter(|rejection| rejection.is_own)?;
        let left_out = match self.left_out(rejection) {
            Ok(left_out) => left_out,
            Err(null) => return Some(null),
        };
        if let Some(deeper) = self.future_watermark(&left_out).or_else(|| self.joined_row_changed()) {
            return Some(deeper);
        }
        let reads = &rejection.filter.cutoff.reads;
        let filters_a_join = judged.filters.iter().any(|other| other.cutoff.reads != *reads);
        let circumstance = (self.source_circumstance(reads))
            .or_else(|| self.failed_run_had_it())
            .or_else(|| if filters_a_join { joined(self.origins, reads) } else { None });
        let mut left_out = LeftOut { circumstance, ..left_out };
        // A subquery's value changes every row, and a window that reaches them all is no window.
        if left_out.circumstance == Some(Circumstance::Neighbour) && !self.is_windowed() {
            (left_out.smallest_window, left_out.smallest_window_afterwards) = (None, None);
        }
        Some(Cause::BeforeCutoff(left_out))
    }

    /// What happened to its source rows without bringing them past the cutoff. `reads` are the filtered columns.
    fn source_circumstance(&self, reads: &[(Name, String)]) -> Option<Circumstance> {
        let is_filtered = |table: &Name| reads.iter().any(|(read, _)| read == table);
        if let Some(row) = self.gone().iter().min_by_key(|row| row.counterpart)
            && self.come().is_empty()
        {
            let table = row.table.to_string();
            return Some(match row.counterpart {
                Some(_) => Circumstance::Dropped { table },
                None => Circumstance::Deleted { table },
            });
        }
        let Some(row) = self.come().iter().find(|row| is_filtered(&row.table) && row.counterpart.is_some()) else {
            let is_stale = self.row.found.is_some();
            return (is_stale && self.come().is_empty() && self.last_right().is_some())
                .then_some(Circumstance::Neighbour);
        };
        let Some((_, now, then)) = row.columns.iter().find(|(name, ..)| reads.iter().any(|(_, read)| read == name))
        else {
            return Some(Circumstance::Unstamped { table: row.table.to_string() });
        };
        let went_back = Position::of(now)?.at < Position::of(then)?.at;
        went_back.then(|| Circumstance::Moved { from: then.to_string(), to: now.to_string() })
    }

    /// A window that follows the clock held the row when a run failed, and had moved on by the next.
    fn failed_run_had_it(&self) -> Option<Circumstance> {
        let run = self.onset()?;
        let (failure, _) = run.failures.iter().zip(run.at_failures(self.audit)).find(|(failure, batch)| {
            let arrived =
                || self.inquiry.sources.altered(&self.origins.own, &self.audit.state.database, &failure.database);
            batch.as_ref().is_some_and(|batch| self.is_worse_in(&run.write.batch, batch)) && arrived().is_empty()
        })?;
        Some(Circumstance::FailedRun { at: Value::Timestamp(failure.database.clock()).to_string() })
    }

    /// A scenario that never sets the clock has no future.
    fn future_watermark(&self, LeftOut { filter, value, .. }: &LeftOut) -> Option<Cause> {
        let has_clock = self.audit.scenario.script.steps.iter().any(|step| step.at.is_some());
        if !has_clock || filter.anchor != Anchor::Watermark {
            return None;
        }
        let (tomorrow, watermark) = (self.inquiry.judged?.database.clock() + DAY, filter.anchor_value.clone()?);
        let is_ahead = |time: &str| lookback_sql::time::parse_timestamp(time).map(|time| time > tomorrow);
        (is_ahead(&watermark)? && !is_ahead(value)?)
            .then(|| Cause::FutureWatermark { column: filter.column.clone(), watermark })
    }

    /// For microbatch: the `event_time` column, the row's value there, and that as a number.
    fn event_time(&self) -> Option<(String, String, i64)> {
        let ((column, _), (table, at)) =
            (self.inquiry.runs.last()?.write.periods.clone()?, self.audit.difference.locate(self.row));
        let time = table.row(at).get(table.position(&column)?)?.clone();
        Some((column, time.to_cell()?, Position::of(&time)?.at as i64))
    }

    /// A microbatch run reads periods chosen by the clock, and no others.
    pub(super) fn period_not_run(&self) -> Option<Cause> {
        let (column, value, time) = self.event_time()?;
        let mut covered = self.inquiry.runs.last()?.batches.iter().filter_map(|batch| batch.periods.as_ref());
        if covered.any(|periods| periods.contains(&time)) {
            return None;
        }
        self.left_to_next_run(true).or(Some(Cause::PeriodNotRun { column, value }))
    }

    /// The row came or changed after its period had run.
    fn before_periods(&self) -> Option<Cause> {
        let ((column, value, time), run) = (self.event_time()?, &self.inquiry.runs.last()?.write);
        let (state, mut from) = (self.audit.state, [run.periods.as_ref()?.1.start, run.before.clock()]);
        if time >= from[0] {
            // The latest run may be a backfill, and the next one starts later.
            let next = state
                .runner
                .first_period(&state.database, &self.audit.model().name, &self.audit.vars)
                .or_note(self.audit)?;
            if time >= next {
                return self.left_to_next_run(true);
            }
            from = [next, state.database.clock()];
        }
        let [cutoff, anchor_value] = from.map(|time| Value::Timestamp(time).to_cell());
        let (_, parts) = self.inquiry.ingredients.iter().find(|(name, _)| name.eq_ignore_ascii_case(&column))?;
        let circumstance =
            self.source_circumstance(&parts.columns).filter(|it| !matches!(it, Circumstance::Unstamped { .. }));
        let filter =
            Cutoff { column, operator: ">=".to_owned(), cutoff, anchor: Anchor::Clock, anchor_value, window: None };
        let left_out = LeftOut { filter, value, smallest_window: None, smallest_window_afterwards: None, circumstance };
        Some(Cause::BeforeCutoff(left_out))
    }
}
