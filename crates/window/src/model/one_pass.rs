//! Without a key, no replay is needed.
//!
//! A row newer than the table's newest is always read, so each run's anchor is the same for every window, and it
//! never falls. A row that its first run leaves out is therefore missed for good, and each row has one smallest
//! window that catches it.

use super::{Loss, Model, Outcome, Repairs, Totals, starts_by_run};
use crate::Anchor;
use crate::options::LONG_AGO;
use crate::rows::{NULL, Rows};
use crate::schedule::Schedule;
use std::cmp::Reverse;

/// The need of a row that no window catches.
const NEVER: i64 = i64::MAX;

/// How many late rows share one running total.
const BLOCK: usize = 1024;

pub(crate) struct OnePass {
    schedule: Schedule,
    totals: Totals,
    /// The least filter value that each run reads with a window of zero. Empty when the anchor is null for ever.
    cutoffs: Vec<i64>,
    /// The filter values, grouped by the run that first sees them, and sorted in each group.
    filters: Vec<i64>,
    starts: Vec<u32>,
    /// The rows that a window of zero misses, from the latest.
    late: Vec<LateRow>,
    /// The loss of the late rows before each block of them.
    losses: Vec<Loss>,
}

struct LateRow {
    /// The smallest window that catches it.
    need: i64,
    amount: i64,
    run: u32,
    row: u32,
}

impl OnePass {
    pub fn new(rows: &Rows, schedule: Schedule) -> Self {
        let runs = || rows.arrivals.iter().map(|&arrival| schedule.run_of(arrival));
        let starts = starts_by_run(schedule.runs, runs());
        let compared = rows.compared(schedule.rule.anchor);
        let (mut filters, mut next) = (vec![0; rows.len()], starts.clone());
        for (run, &filter) in runs().zip(compared) {
            filters[next[run] as usize] = filter;
            next[run] += 1;
        }
        let (mut totals, mut cutoffs) = (Totals::new(&schedule), anchors(rows, &schedule));
        cutoffs.iter_mut().for_each(|cutoff| *cutoff += schedule.rule.strictness());
        for run in 0..schedule.runs {
            let group = &mut filters[starts[run] as usize..starts[run + 1] as usize];
            group.sort_unstable();
            if run > 0 {
                totals.at_risk[schedule.period_of(run)] += group.len() as u64;
                totals.on_arrival_rows += group.len() as u64;
                totals.active_runs += u64::from(!group.is_empty());
                totals.full_refresh_rows += u64::from(starts[run + 1]);
            }
        }
        totals.starts_null = filters[starts[1] as usize - 1] == NULL;
        // `>= null` reads nothing, so a table built from nulls alone never gets an anchor.
        if schedule.rule.anchor == Anchor::Max && totals.starts_null {
            cutoffs.clear();
        }
        let late = late_rows(rows, compared, &mut runs(), &cutoffs);
        totals.widest = late.iter().map(|row| row.need).find(|&need| need != NEVER).unwrap_or(0);
        let mut losses = vec![Loss::default()];
        for block in late.chunks(BLOCK) {
            losses.push(add_up(losses[losses.len() - 1], block));
        }
        Self { schedule, totals, cutoffs, filters, starts, late, losses }
    }

    fn missed(&self, window: i64) -> &[LateRow] {
        &self.late[..self.late.partition_point(|row| row.need > window)]
    }

    fn loss(&self, window: i64) -> Loss {
        let missed = self.missed(window);
        let blocks = missed.len() / BLOCK;
        add_up(self.losses[blocks], &missed[blocks * BLOCK..])
    }

    /// The batches that hold the rows first seen by `run`, added up, and how many of those rows are in none.
    fn follow(&self, mut run: usize, window: i64) -> (u64, u64) {
        let group = &self.filters[self.starts[run] as usize..self.starts[run + 1] as usize];
        let (mut rest, mut read, mut missed) = (group, 0, None);
        run = run.max(1);
        while let Some(cutoff) = self.cutoffs.get(run) {
            rest = &rest[rest.partition_point(|&filter| filter < cutoff - window)..];
            missed.get_or_insert(group.len() - rest.len());
            let Some(&oldest) = rest.first() else { break };
            // Runs read all that is left until the cutoff passes the oldest.
            let alike = self.cutoffs[run..].partition_point(|cutoff| cutoff - window <= oldest);
            read += rest.len() as u64 * alike as u64;
            run += alike;
        }
        (read, missed.unwrap_or(group.len()) as u64)
    }

    /// The runs that see a new row.
    fn active_runs(&self) -> impl Iterator<Item = usize> {
        (0..self.schedule.runs).filter(|&run| self.starts[run] < self.starts[run + 1])
    }
}

/// What each run counts back from.
fn anchors(rows: &Rows, schedule: &Schedule) -> Vec<i64> {
    let anchor = schedule.rule.anchor;
    if anchor == Anchor::Clock {
        return (0..schedule.runs).map(|run| schedule.time_of(run)).collect();
    }
    let mut anchors = vec![NULL; schedule.runs];
    for (row, &filter) in rows.compared(anchor).iter().enumerate() {
        let mut counts_from = schedule.run_of(rows.arrivals[row]) + 1;
        if anchor == Anchor::Past && rows.filters[row] > schedule.time_of(counts_from) {
            counts_from = schedule.run_of(rows.filters[row].min(schedule.time_of(schedule.runs)));
        }
        if let Some(newest) = anchors.get_mut(counts_from) {
            *newest = filter.max(*newest);
        }
    }
    let mut newest = NULL;
    for slot in &mut anchors {
        newest = newest.max(*slot);
        *slot = if anchor == Anchor::Past && newest == NULL { LONG_AGO } else { newest };
    }
    anchors
}

fn late_rows(rows: &Rows, filters: &[i64], runs: &mut dyn Iterator<Item = usize>, cutoffs: &[i64]) -> Vec<LateRow> {
    let mut late = Vec::new();
    for (row, run) in runs.enumerate().filter(|&(_, run)| run > 0) {
        let need = match cutoffs.get(run) {
            Some(cutoff) if filters[row] != NULL => cutoff - filters[row],
            _ => NEVER,
        };
        if need > 0 {
            late.push(LateRow { need, amount: rows.amount(row), run: run as u32, row: row as u32 });
        }
    }
    late.sort_unstable_by_key(|row| Reverse(row.need));
    late
}

fn add_up(mut loss: Loss, rows: &[LateRow]) -> Loss {
    rows.iter().for_each(|row| loss.add(row.amount));
    loss
}

impl Model for OnePass {
    fn totals(&self) -> &Totals {
        &self.totals
    }

    fn outcome(&self, window: i64) -> Outcome {
        let (mut rows_read, mut missed_by_period) = (0, vec![0; self.schedule.periods]);
        for run in self.active_runs() {
            let (read, missed) = self.follow(run, window);
            rows_read += read;
            missed_by_period[self.schedule.period_of(run)] += if run > 0 { missed } else { 0 };
        }
        Outcome { loss: self.loss(window), rows_read, net_error: None, missed_by_period }
    }

    fn monotone_loss(&self, window: i64) -> Option<Loss> {
        Some(self.loss(window))
    }

    fn refresh(&self, window: i64, stride: usize) -> Option<Repairs> {
        let mut wrong = vec![0; (self.schedule.runs - 1) / stride + 1];
        self.missed(window).iter().for_each(|row| wrong[(row.run as usize - 1) / stride] += 1);
        let mut repairs = Repairs { worst: wrong.pop()?, ..Repairs::default() };
        for (at, wrong) in wrong.into_iter().enumerate() {
            repairs.refresh(wrong, self.starts[(at + 1) * stride + 1].into());
        }
        Some(repairs)
    }

    fn missed_rows(&self, window: i64) -> Vec<u32> {
        self.missed(window).iter().map(|row| row.row).collect()
    }
}
