//! Why a row is wrong. Each rule needs its evidence, and a row that meets none is `unknown`.
//!
//! The record of runs is walked back to the one after which the row was first wrong as it is now: its onset. Then the
//! suspects are taken in turn, each in a file of its own:
//!
//! | The row went wrong because | File |
//! | --- | --- |
//! | no run has succeeded since it changed | `pending` |
//! | the write, a hook or someone else spoilt it | `write` |
//! | the incremental query computed it otherwise than the full one | `query` |
//! | the model, a var or the clock changed under it | `what_if` |
//! | its source rows moved or went | `source` |
//! | a cutoff kept the run from reading it | `cutoff` |

mod cutoff;
mod pending;
mod query;
mod source;
mod what_if;
mod write;

use super::difference::Wrong;
use super::filter::Origins;
use super::identity::Identity;
use super::sightings::{Sightings, Sought};
use super::sources::{Altered, Sources};
use super::{Audit, Evidence, Reading};
use crate::replay::Run;
use lookback_report::Cause;
use lookback_sql::compare::column_names;
use lookback_sql::{Ingredients, Name, Result, Table};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The questions asked of one audit. What several rows need is worked out once, when the first needs it.
pub(super) struct Inquiry<'a> {
    audit: &'a Audit<'a>,
    /// The model's runs on record, oldest first.
    runs: &'a [Rc<Run>],
    /// The cutoffs that the rows are judged against: the latest run's, or the next's if the sources have changed since.
    judged: Option<&'a Reading>,
    next: Option<&'a Reading>,
    /// What each column of the full query is computed from.
    ingredients: &'a [(String, Ingredients)],
    identity: &'a Identity,
    rows: &'a [Wrong],
    sightings: Sightings<'a>,
    sources: Sources<'a>,
    next_run: OnceCell<pending::NextRun>,
    editions: OnceCell<Vec<what_if::Edition<'a>>>,
    /// A full refresh of today's sources at the time of some past runs.
    at_clocks: RefCell<Vec<(i64, Option<Table>)>>,
    /// What some past runs would have selected if the table had not held the wrong rows.
    without_rows: RefCell<Vec<(&'a Run, Option<Table>)>>,
    all_batches: OnceCell<Option<Table>>,
    unread_config: OnceCell<Option<String>>,
}

/// One wrong row.
struct Case<'c, 'a> {
    inquiry: &'c Inquiry<'a>,
    audit: &'a Audit<'a>,
    index: usize,
    row: Wrong,
    /// The stored rows that a full refresh would now take it from.
    origins: &'c Origins<'a>,
    /// The compared columns in which it is wrong, if it is stale.
    changed: Vec<&'a String>,
    /// The runs that have left it wrong. The first is its onset; there is none if it went wrong after the latest.
    since: &'a [Rc<Run>],
    /// The run before those, if it is on record.
    previous: Option<&'a Run>,
    gone: OnceCell<Vec<Altered>>,
    come: OnceCell<Vec<Altered>>,
}

type Rule<'c, 'a> = fn(&Case<'c, 'a>) -> Option<Cause>;

impl<'a> Inquiry<'a> {
    pub fn new(
        audit: &'a Audit<'a>,
        evidence: &'a Evidence,
        up_to_date: bool,
        ingredients: &'a [(String, Ingredients)],
        identity: &'a Identity,
        rows: &'a [Wrong],
    ) -> Result<Self> {
        Ok(Self {
            audit,
            runs: audit.state.record(&audit.model().name).map_or(&[], |record| &record.runs),
            judged: if up_to_date { &evidence.latest } else { &evidence.next }.as_ref(),
            next: evidence.next.as_ref(),
            ingredients,
            identity,
            rows,
            sightings: Sightings::new(audit, rows, &identity.keys)?,
            sources: Sources::new(audit),
            next_run: OnceCell::new(),
            editions: OnceCell::new(),
            at_clocks: RefCell::default(),
            without_rows: RefCell::default(),
            all_batches: OnceCell::new(),
            unread_config: OnceCell::new(),
        })
    }

    /// The cause of the row at `index`. `parent` is the model that it takes its fault from, if it does.
    pub fn cause<'c>(&'c self, index: usize, origins: &'c Origins<'a>, parent: Option<&str>) -> Cause {
        let (audit, row) = (self.audit, self.rows[index]);
        let (changed, (gone, come)) = (audit.difference.changed_columns(row), Default::default());
        let mut case =
            Case { inquiry: self, audit, index, row, origins, changed, since: &[], previous: None, gone, come };
        if let Some(parent) = parent {
            return case.pending_upstream().unwrap_or_else(|| Cause::Inherited { parent: parent.to_owned() });
        }
        let onset = self.runs.iter().rposition(|run| !case.was_wrong_after(run)).map_or(0, |right| right + 1);
        (case.since, case.previous) = (&self.runs[onset..], self.runs[..onset].last().map(Rc::as_ref));

        let rules: &[Rule<'c, 'a>] = match row.expected {
            Some(_) => &[
                Case::pending,
                Case::not_backfilled,
                Case::tampered,
                Case::narrowed,
                Case::not_written,
                Case::displaced,
                Case::miscomputed,
                Case::edited,
                Case::moved,
                Case::period_not_run,
                Case::aged,
                Case::not_selected,
                Case::filtered_out,
                Case::missed_by_next_run,
            ],
            None => &[
                Case::pending,
                Case::tampered,
                Case::narrowed,
                Case::null_key,
                Case::moved,
                Case::written_twice,
                Case::edited,
                Case::miscomputed,
                Case::aged,
                Case::left_behind,
            ],
        };
        rules.iter().find_map(|rule| rule(&case)).unwrap_or(Cause::Unknown)
    }

    /// The columns of the model's key, as its config lists them.
    fn key_names(&self) -> String {
        match &self.audit.model().unique_key {
            Some(lookback_dbt::UniqueKey::Expression(sql)) => sql.clone(),
            _ => column_names(&self.identity.keys[0]).join(", "),
        }
    }

    /// Whether a column of the full query is computed from this stored column.
    fn is_made_from(&self, output: &str, table: &Name, column: &str) -> bool {
        let parts = self.ingredients.iter().filter(|(name, _)| name.eq_ignore_ascii_case(output));
        parts.flat_map(|(_, parts)| &parts.columns).any(|stored| stored.0 == *table && stored.1 == column)
    }

    fn is_grouped(&self) -> bool {
        self.ingredients.iter().any(|(_, parts)| parts.grouped)
    }
}

impl<'a> Case<'_, 'a> {
    fn onset(&self) -> Option<&'a Run> {
        self.since.first().map(Rc::as_ref)
    }

    fn count(&self, sought: Sought, table: &Table) -> u32 {
        self.inquiry.sightings.of(self.index, sought, table).count
    }

    fn position(&self, sought: Sought, table: &Table) -> Option<u32> {
        self.inquiry.sightings.of(self.index, sought, table).row()
    }

    /// Whether `table` has less of what is expected than `other`; for an extra row, more of it.
    fn is_worse_in(&self, table: &Table, other: &Table) -> bool {
        let (sought, less, more) =
            if self.row.expected.is_some() { (Sought::Expected, table, other) } else { (Sought::Found, other, table) };
        let count = self.count(sought, more);
        count > 0 && self.count(sought, less) < count
    }

    fn was_wrong_after(&self, run: &Run) -> bool {
        let Some([surplus, lacking]) = run.leftovers(self.audit) else { return false };
        if self.row.expected.is_some() {
            self.count(Sought::Expected, lacking) > 0
        } else {
            self.count(Sought::Found, surplus) > 0
        }
    }

    /// The latest run at which the row was as it should be: the found row right, or the missing one not yet due.
    fn last_right(&self) -> Option<&'a Run> {
        if self.row.found.is_none() {
            return self.previous;
        }
        let was_right = |run: &&Run| {
            let Some([surplus, _]) = run.leftovers(self.audit) else { return false };
            let copies = self.count(Sought::Found, surplus);
            (copies == 0 || self.row.expected.is_none()) && self.count(Sought::Found, run.write.result()) > copies
        };
        self.inquiry.runs.iter().map(Rc::as_ref).rfind(was_right)
    }

    /// The stored rows that the full query took a row from, at the time of `run`.
    fn origins_at(&self, run: &'a Run, sought: Sought) -> Option<Origins<'a>> {
        let full = run.full(self.audit)?;
        // A post-hook may have changed the row that the query gave.
        let by_key = || {
            let is_hooked = self.count(Sought::Key, &full.rows) == 1
                && run.truth(self.audit).is_some_and(|it| self.count(sought, it) > 0);
            if is_hooked { self.position(Sought::Key, &full.rows) } else { None }
        };
        let row = self.position(sought, &full.rows).or_else(by_key);
        Some(Origins::of(&full.traced, row?))
    }

    /// Whether a window function has a part in what is wrong, so that the row needs all the rows of its window.
    fn is_windowed(&self) -> bool {
        self.inquiry.ingredients.iter().any(|(name, parts)| parts.windowed && self.changed.contains(&name))
    }
}
