//! The rules that name a cause. Each needs its evidence, and a row that meets none is `unknown`.

use super::difference::Wrong;
use super::extra::Extras;
use super::filter::{Origins, Rejection};
use super::{Audit, Evidence, Position, Reading};
use crate::compare::{Sides, counts, named_columns};
use crate::playthrough::Run;
use crate::report::{Anchor, Cause, Cutoff, LeftOut};
use lookback_sql::time::DAY;
use lookback_sql::{Ingredients, Origin, Table, Value};
use std::cell::OnceCell;
use std::collections::BTreeSet;

/// The questions asked of one audit. What several rows need is worked out once, when the first needs it.
pub(super) struct Inquiry<'a> {
    audit: &'a Audit<'a>,
    run: Option<&'a Run>,
    /// The run that the rows are judged against: the latest, or the next if the sources have changed since.
    judged: Option<&'a Reading>,
    next: Option<&'a Reading>,
    up_to_date: bool,
    /// What each column of the full query is computed from.
    ingredients: Vec<(String, Ingredients)>,
    upcoming: OnceCell<BTreeSet<Origin<'a>>>,
    once_written: OnceCell<Option<Vec<bool>>>,
    extras: OnceCell<Option<Extras>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(audit: &'a Audit<'a>, evidence: &'a Evidence, up_to_date: bool) -> Self {
        let (state, name) = (audit.state, &audit.model().name);
        let sql = state.runner.compile(&state.database, name, &audit.vars, false);
        Self {
            audit,
            run: state.latest_run(name),
            judged: if up_to_date { &evidence.latest } else { &evidence.next }.as_ref(),
            next: evidence.next.as_ref(),
            up_to_date,
            ingredients: sql.and_then(|sql| state.database.ingredients(&sql)).unwrap_or_default(),
            upcoming: OnceCell::new(),
            once_written: OnceCell::new(),
            extras: OnceCell::new(),
        }
    }

    fn extras(&self) -> Option<&Extras> {
        self.extras.get_or_init(|| Extras::new(self.audit, &self.ingredients)).as_ref()
    }

    /// The row with its other version, where a model without a key has one.
    pub fn paired(&self, row: Wrong) -> Wrong {
        self.audit.difference.keys.is_none().then(|| self.extras()).flatten().map_or(row, |extras| extras.paired(row))
    }

    pub fn cause(&self, row: Wrong, origins: &Origins) -> Cause {
        let cause = match (row.found, row.expected) {
            (Some(extra), None) => self.extras().and_then(|extras| extras.cause(extra as usize)),
            _ => (self.awaiting_run(origins))
                .or_else(|| self.displaced(row))
                .or_else(|| self.not_backfilled(row))
                .or_else(|| self.outside_periods(row))
                .or_else(|| self.filtered_out(row, origins)),
        };
        cause.unwrap_or(Cause::Unknown)
    }

    /// The row shares its key with others, some batch had it, and the table no longer does.
    fn displaced(&self, row: Wrong) -> Option<Cause> {
        let (difference, expected) = (&self.audit.difference, row.expected? as usize);
        (difference.keys.is_some() && difference.sharing_key[1][expected] > 1).then_some(())?;
        self.was_once_written(expected).then_some(Cause::DuplicateKey)
    }

    /// Whether some batch had this row of the full refresh.
    fn was_once_written(&self, expected: usize) -> bool {
        let difference = &self.audit.difference;
        let once_written = self.once_written.get_or_init(|| {
            let wanted = named_columns(&difference.expected, &difference.columns, "").ok()?;
            let written = self
                .run?
                .batches
                .iter()
                .try_fold(Table::empty(wanted.fields()), |all, batch| all.append(&batch.rows))
                .ok()?;
            let (ours, theirs) = Sides::new(&written, &wanted).ok()?.identities();
            let times = counts(&ours, ours.len() + theirs.len());
            Some(theirs.iter().map(|&identity| times[identity as usize] > 0).collect())
        });
        once_written.as_ref().is_some_and(|written| written[expected])
    }

    /// The row is wrong only by nulls, in columns that the table's first batch did not have.
    fn not_backfilled(&self, row: Wrong) -> Option<Cause> {
        let (difference, first) = (&self.audit.difference, &self.run?.batches.first()?.rows);
        let (changed, values) = (difference.changed_columns(row), difference.found.row(row.found? as usize));
        let added = |name: &&String| {
            first.position(name).is_none()
                && difference.found.position(name).is_some_and(|at| values[at] == Value::Null)
        };
        changed
            .first()
            .filter(|_| changed.iter().all(added))
            .map(|&column| Cause::NotBackfilled { column: column.clone() })
    }

    /// A microbatch run reads periods chosen by the clock, and no others.
    fn outside_periods(&self, row: Wrong) -> Option<Cause> {
        let (run, (table, at)) = (self.run?, self.audit.difference.locate(row));
        let (column, latest) = run.write.periods.clone()?;
        let time = table.row(at).get(table.position(&column)?)?.clone();
        let (value, time) = (time.to_cell()?, Position::of(&time)?.at as i64);
        if !run.batches.iter().any(|batch| batch.periods.as_ref().is_some_and(|periods| periods.contains(&time))) {
            // A backfill can end, and the clock move on, well before the periods that the next run takes.
            let Audit { state, vars, .. } = self.audit;
            let next = state.runner.first_period(&state.database, &self.audit.model().name, vars).ok()?;
            let is_due = time >= next;
            return Some(if is_due { Cause::AwaitingRun } else { Cause::PeriodNotRun { column, value } });
        }
        let [cutoff, anchor_value] =
            [latest.start, run.write.before.clock()].map(|time| Value::Timestamp(time).to_cell());
        let filter =
            Cutoff { column, operator: ">=".to_owned(), cutoff, anchor: Anchor::Clock, anchor_value, window: None };
        (time < latest.start).then_some(Cause::BeforeCutoff(LeftOut {
            filter,
            value,
            smallest_window: None,
            smallest_window_afterwards: None,
        }))
    }

    fn filtered_out(&self, wrong: Wrong, origins: &Origins) -> Option<Cause> {
        // A wrong running total needs all the rows of its window, whether or not its own row was read.
        let changed = self.audit.difference.changed_columns(wrong);
        let windowed = self.ingredients.iter().any(|(name, parts)| parts.windowed && changed.contains(&name));
        let whole_window =
            Origins { own: origins.with_neighbours.clone(), with_neighbours: origins.with_neighbours.clone() };
        let origins = if windowed { &whole_window } else { origins };
        let rejection @ Rejection { filter, row, partial } = self.judged?.rejection(origins)?;
        let report = filter.report(row);
        let value = match filter.cutoff.values.value(row as usize).to_cell() {
            _ if report.cutoff.is_none() => return Some(Cause::NullWatermark { column: report.column }),
            None => return Some(Cause::NullFilterValue { column: report.column }),
            Some(value) => value,
        };
        let next = self.next.and_then(|next| next.rejection(origins));
        let left_out = LeftOut {
            filter: report,
            value,
            smallest_window: filter.smallest_window(row),
            smallest_window_afterwards: next.and_then(|next| next.filter.smallest_window(next.row)),
        };
        Some(match self.future_watermark(&left_out).or_else(|| self.joined_row_changed(wrong, rejection)) {
            Some(deeper) => deeper,
            None if windowed || (partial && wrong.found.is_some() && self.up_to_date) => Cause::PartialGroup(left_out),
            None if self.lost_to_another_version(wrong, origins) => Cause::Overwritten(left_out),
            None => Cause::BeforeCutoff(left_out),
        })
    }

    /// The model picks one of several source rows. It had picked right, and a run that did not see that row picked again.
    fn lost_to_another_version(&self, wrong: Wrong, origins: &Origins) -> bool {
        let has_rivals = origins.with_neighbours.len() > origins.own.len();
        has_rivals && wrong.found.and(wrong.expected).is_some_and(|expected| self.was_once_written(expected as usize))
    }

    /// A scenario that never sets the clock has no future.
    fn future_watermark(&self, LeftOut { filter, value, .. }: &LeftOut) -> Option<Cause> {
        let has_clock = self.audit.scenario.script.steps.iter().any(|step| step.at.is_some());
        let tomorrow = self.judged?.database.clock() + DAY;
        let is_ahead = |time: &str| lookback_sql::time::parse_timestamp(time).map(|time| time > tomorrow);
        let watermark = filter.anchor_value.clone().filter(|_| has_clock && filter.anchor == Anchor::Watermark)?;
        (is_ahead(&watermark)? && !is_ahead(value)?)
            .then(|| Cause::FutureWatermark { column: filter.column.clone(), watermark })
    }

    /// Every wrong column is computed from tables that the filter does not read.
    fn joined_row_changed(&self, row: Wrong, rejection: Rejection) -> Option<Cause> {
        let changed = self.audit.difference.changed_columns(row);
        let wrong_columns = self.ingredients.iter().filter(|(name, _)| changed.contains(&name));
        let mut tables = wrong_columns.flat_map(|(_, parts)| &parts.columns).map(|(table, _)| table);
        let first = tables.clone().next()?;
        let is_filtered = |table| rejection.filter.cutoff.reads.iter().any(|(read, _)| read == table);
        (!tables.any(is_filtered)).then(|| Cause::JoinedRowChanged { table: first.to_string() })
    }

    fn awaiting_run(&self, origins: &Origins) -> Option<Cause> {
        let next = self.next.filter(|_| !self.up_to_date && !origins.own.is_empty())?;
        let upcoming = self.upcoming.get_or_init(|| next.batch.all_origins().collect());
        let is_whole = next.rejection(origins).is_none();
        (is_whole && origins.own.iter().all(|origin| upcoming.contains(origin))).then_some(Cause::AwaitingRun)
    }
}
