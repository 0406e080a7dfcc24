//! One incremental read of the sources, and the filters that a full refresh would not have applied.

use super::window::{no_window, restated, smallest_window, time_window, window_of};
use super::{Audit, Position};
use crate::script::Control;
use lookback_report as report;
use lookback_report::{Anchor, Window, WindowUnit};
use lookback_sql::time::{DAY, Interval, SECOND};
use lookback_sql::{Column, Cutoff, Database, Name, Origin, Result, Traced, Type, Value};

/// How far the watermark and the clock are moved, to see which of them a literal follows.
const NUDGE_DAYS: i64 = 7;

/// The model's query on one state of the warehouse.
pub struct Reading {
    pub database: Database,
    pub batch: Traced,
    pub filters: Vec<Filter>,
}

/// A cutoff that only the incremental query has.
pub struct Filter {
    pub cutoff: Cutoff,
    anchor: Anchor,
    anchor_value: Option<Value>,
    window: Option<Window>,
    /// For each table, for each of its rows: what the filter did with it.
    verdicts: Vec<(Name, Vec<Verdict>)>,
}

/// The stored rows behind a row of the full query.
#[derive(Default)]
pub(super) struct Origins<'a> {
    pub own: Vec<Origin<'a>>,
    /// Also those that its window functions saw.
    pub with_neighbours: Vec<Origin<'a>>,
}

impl<'a> Origins<'a> {
    pub fn of(traced: &'a Traced, row: u32) -> Self {
        Self { own: traced.origins(row), with_neighbours: traced.origins_with_neighbours(row) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rejection<'a> {
    pub filter: &'a Filter,
    /// The row of the cutoff that decides the window.
    pub row: u32,
    /// Whether other rows behind the same result passed.
    pub partial: bool,
    /// Whether it kept out the row's own origins, and not only its neighbours.
    pub is_own: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unseen,
    Passed,
    /// Holds the row of the cutoff that stands for it.
    Rejected(u32),
}

impl Reading {
    /// `in_full` are the cutoffs of the query without its incremental branch.
    pub(super) fn new(audit: &Audit, database: &Database, sql: &str, in_full: &[Cutoff]) -> Result<Self> {
        let (batch, own_table, mut filters) = (database.trace(sql)?, &audit.model().relation, Vec::new());
        for (position, cutoff) in batch.cutoffs().into_iter().enumerate() {
            let permanent = in_full.iter().any(|full| {
                (&full.column, full.strict, full.bound()) == (&cutoff.column, cutoff.strict, cutoff.bound())
            });
            if !permanent && cutoff.reads.iter().any(|(table, _)| table != own_table) {
                let mut filter = Filter::new(cutoff);
                if filter.anchor == Anchor::Literal {
                    filter.trace_literal(audit, database, position);
                }
                // An interval of zero has no unit, and 24 hours in a literal look like a day. The slider knows better.
                if let Some(unit) = audit.scenario.script.controls.iter().find_map(Control::window_unit) {
                    filter.window = filter.window.map(|window| restated(window, unit));
                }
                filters.push(filter);
            }
        }
        Ok(Self { database: database.clone(), batch, filters })
    }

    /// The first filter that kept out any of these rows. A row's own origins count before its neighbours.
    pub(super) fn rejection(&self, origins: &Origins) -> Option<Rejection<'_>> {
        [(&origins.own, true), (&origins.with_neighbours, false)].into_iter().find_map(|(among, is_own)| {
            self.filters.iter().find_map(|filter| {
                let among = if filter.cutoff.in_subquery { &origins.with_neighbours } else { among };
                let partial = among.iter().any(|&origin| filter.verdict(origin) == Verdict::Passed);
                // Where the filter only picks keys, any one row that passes brings in the rest.
                if partial && filter.cutoff.in_subquery {
                    return None;
                }
                Some(Rejection { filter, row: filter.deciding_row(among)?, partial, is_own })
            })
        })
    }
}

impl Filter {
    fn new(cutoff: Cutoff) -> Self {
        let mut verdicts = Vec::<(Name, Vec<Verdict>)>::new();
        for (row, &rejected) in (0..).zip(&cutoff.rejected) {
            for (table, stored) in cutoff.origins(row) {
                let at = verdicts.iter().position(|(known, _)| known == table).unwrap_or(verdicts.len());
                if at == verdicts.len() {
                    verdicts.push((table.clone(), Vec::new()));
                }
                let (rows, stored) = (&mut verdicts[at].1, stored as usize);
                rows.resize(rows.len().max(stored + 1), Verdict::Unseen);
                rows[stored] =
                    if rejected && rows[stored] != Verdict::Passed { Verdict::Rejected(row) } else { Verdict::Passed };
            }
        }
        let (bound, is_time) = (cutoff.bound(), !cutoff.bounds.ty().is_number());
        let measured = |shift| Some((window_of(shift, bound.as_ref().and_then(Position::of), is_time)?, shift));
        // A bound that differs from row to row cannot be one start less one length.
        let mut deciding = cutoff.shifts.iter().filter(|shift| bound.is_some() || shift.start.is_none());
        let (window, anchor_value) = match deciding.find_map(measured) {
            Some((window, shift)) => (Some(window), shift.start.clone()),
            None if cutoff.shifts.is_empty() => (Some(no_window(is_time)), bound),
            None => (None, None),
        };
        let anchor = match cutoff.anchor {
            lookback_sql::Anchor::Greatest => Anchor::Watermark,
            lookback_sql::Anchor::Clock => Anchor::Clock,
            lookback_sql::Anchor::Literal => Anchor::Literal,
            lookback_sql::Anchor::Other => Anchor::Other,
        };
        Self { cutoff, anchor, anchor_value, window, verdicts }
    }

    /// Jinja can fetch a watermark, or read the clock, and write the result as a literal. If the bound follows one of
    /// them when it is moved, that is its anchor. `position` is this cutoff's among those of the query.
    fn trace_literal(&mut self, audit: &Audit, database: &Database, position: usize) {
        let Some(bound) = self.cutoff.bound().as_ref().and_then(Position::of).filter(|bound| bound.is_time) else {
            return;
        };
        // A fork that cannot be made, or on which the model fails, shows nothing.
        let follows = |moved: &Database| {
            let sql = audit.state.runner.compile(moved, &audit.model().name, &audit.vars, true).ok()?;
            let moved_bound = Position::of(&moved.trace(&sql).ok()?.cutoffs().get(position)?.bound()?)?;
            (moved_bound.at - bound.at == (NUDGE_DAYS * DAY) as f64).then_some(())
        };
        let from_clock = || {
            let mut moved = database.clone();
            moved.set_clock(database.clock() + NUDGE_DAYS * DAY);
            follows(&moved).map(|()| (Anchor::Clock, database.clock()))
        };
        let from_table = || {
            let name = &audit.model().relation;
            let table = database.find_table(name)?;
            table.fields().iter().zip(table.columns().ok()?).filter(|(field, _)| field.ty.is_temporal()).find_map(
                |(field, column)| {
                    let (times, mut moved) = (column.cast(Type::Timestamp).ok()?, database.clone());
                    let nudge = Interval { days: NUDGE_DAYS as i32, ..Interval::default() };
                    let nudged = Column::build(Type::Timestamp, times.len(), |row| {
                        times.int(row).map(|time| nudge.after(time)).transpose()
                    });
                    moved
                        .put_table(name, &table.with_column(&field.name, nudged.ok()?.cast(field.ty).ok()?).ok()?)
                        .ok()?;
                    follows(&moved)
                        .and((0..times.len()).filter_map(|row| times.int(row)).max())
                        .map(|greatest| (Anchor::Watermark, greatest))
                },
            )
        };
        let Some((anchor, start)) = from_clock().or_else(from_table) else { return };
        // A literal is often printed without its time of day, or without its fraction of a second.
        let precision = [DAY, SECOND].into_iter().find(|&unit| bound.at % unit as f64 == 0.0).unwrap_or(1);
        let start = start - start.rem_euclid(precision);
        (self.anchor, self.anchor_value) = (anchor, Some(Value::Timestamp(start)));
        self.window = Some(time_window(start as f64 - bound.at, WindowUnit::Day));
    }

    fn verdict(&self, (table, row): Origin) -> Verdict {
        let rows = self.verdicts.iter().find(|(known, _)| known == table);
        rows.and_then(|(_, rows)| rows.get(row as usize).copied()).unwrap_or(Verdict::Unseen)
    }

    /// A result needs all of its source rows, so the earliest decides; but the latest, where the filter picks keys.
    fn deciding_row(&self, origins: &[Origin]) -> Option<u32> {
        let rejected = origins
            .iter()
            .filter_map(|&origin| if let Verdict::Rejected(row) = self.verdict(origin) { Some(row) } else { None });
        let at = |row: u32| {
            Position::of(&self.cutoff.values.value(row as usize)).map_or(f64::NEG_INFINITY, |value| value.at)
        };
        let decides = |row, best| if self.cutoff.in_subquery { at(row) > at(best) } else { at(row) < at(best) };
        rejected.reduce(|best, row| if decides(row, best) { row } else { best })
    }

    /// The comparison as it stood for one row of the cutoff.
    pub fn report(&self, row: u32) -> report::Cutoff {
        report::Cutoff {
            column: self.cutoff.column.clone(),
            operator: if self.cutoff.strict { ">" } else { ">=" }.to_owned(),
            cutoff: self.cutoff.bounds.value(row as usize).to_cell(),
            anchor: self.anchor,
            anchor_value: self.anchor_value.as_ref().and_then(Value::to_cell),
            window: self.window,
        }
    }

    /// The smallest window that would have let one row of the cutoff through.
    pub fn smallest_window(&self, row: u32) -> Option<Window> {
        let position = |column: &Column| Position::of(&column.value(row as usize));
        Some(smallest_window(
            self.window?,
            position(&self.cutoff.bounds)?,
            position(&self.cutoff.values)?,
            self.cutoff.strict,
        ))
    }
}
