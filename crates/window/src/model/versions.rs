//! What the replays share: the rows that some run sees, known by their rank in the order of the filter, so that
//! "all from the cutoff on" is "every rank from here up". Without a key, each row is the only version of itself.

use super::ranks::Ranks;
use super::{Totals, starts_by_run};
use crate::Anchor;
use crate::options::LONG_AGO;
use crate::rows::{NULL, Rows};
use crate::schedule::Schedule;
use crate::zone::Zone;

pub(super) const ABSENT: u32 = u32::MAX;

pub(crate) struct Versions {
    pub(super) schedule: Schedule,
    pub(super) totals: Totals,
    pub(super) keys: usize,
    pub(super) by_rank: Vec<Version>,
    pub(super) zone: Zone,
    /// Whether filter values are local times of `zone` rather than instants.
    pub(super) is_local: bool,
    /// The ranks, grouped by the run that first sees them.
    arrivals: Vec<u32>,
    starts: Vec<u32>,
}

pub(super) struct Version {
    pub filter: i64,
    pub amount: i64,
    pub key: u32,
    pub run: u32,
    pub row: u32,
}

impl Versions {
    pub fn new(rows: &Rows, schedule: Schedule) -> Self {
        let keys = rows.keys.as_ref().map_or(rows.len(), |keys| keys.count());
        let filters = rows.compared(schedule.rule.anchor);
        // From the latest arrival, a version is hidden if the run that would first see it sees a later one.
        let mut order: Vec<_> = rows.arrivals.iter().copied().zip(0u32..).collect();
        order.sort_unstable();
        let (mut totals, mut by_rank, mut next_run) = (Totals::new(&schedule), Vec::new(), vec![ABSENT; keys]);
        for (arrival, row) in order.into_iter().rev() {
            let key = rows.keys.as_ref().map_or(row, |keys| keys.of_row[row as usize]);
            let run = schedule.run_of(arrival) as u32;
            match std::mem::replace(&mut next_run[key as usize], run) {
                next if next == run => continue,
                ABSENT if run > 0 => totals.at_risk[schedule.period_of(run as usize)] += 1,
                _ => {}
            }
            by_rank.push(Version { filter: filters[row as usize], amount: rows.amount(row as usize), key, run, row });
        }
        totals.full_refresh_rows = next_run.iter().map(|&first| schedule.runs as u64 - u64::from(first.max(1))).sum();
        by_rank.sort_unstable_by_key(|version| version.filter);
        let starts = starts_by_run(schedule.runs, by_rank.iter().map(|version| version.run as usize));
        let (mut arrivals, mut next) = (vec![0; by_rank.len()], starts.clone());
        for (rank, version) in by_rank.iter().enumerate() {
            arrivals[next[version.run as usize] as usize] = rank as u32;
            next[version.run as usize] += 1;
        }
        totals.starts_null = by_rank[arrivals[starts[1] as usize - 1] as usize].filter == NULL;
        totals.on_arrival_rows = (by_rank.len() - starts[1] as usize) as u64;
        totals.active_runs = (1..schedule.runs).filter(|&run| starts[run] < starts[run + 1]).count() as u64;
        let (zone, is_local) = (rows.zone, rows.compares_local(schedule.rule.anchor));
        let mut versions = Self { schedule, totals, keys, by_rank, zone, is_local, arrivals, starts };
        versions.totals.widest = versions.widest(&|filter| filter);
        versions
    }

    pub(super) fn first_seen_by(&self, run: usize) -> &[u32] {
        &self.arrivals[self.starts[run] as usize..self.starts[run + 1] as usize]
    }

    /// What a run counts back from, when its table has the filter values of these ranks. None reads nothing.
    pub(super) fn anchor(&self, run: usize, table: &mut Ranks) -> Option<i64> {
        let filter = |rank: Option<usize>| Some(self.by_rank[rank?].filter).filter(|&filter| filter != NULL);
        let now = self.schedule.time_of(run);
        match self.schedule.rule.anchor {
            Anchor::Clock => Some(now),
            Anchor::Max => filter(table.greatest()),
            Anchor::Past => {
                let now = if self.is_local { self.zone.local_time(now).unwrap_or(now) } else { now };
                filter(table.greatest_below(self.rank_from(now + 1))).or(Some(LONG_AGO))
            }
        }
    }

    /// The first rank whose filter value is `least` or more.
    pub(super) fn rank_from(&self, least: i64) -> usize {
        self.by_rank.partition_point(|version| version.filter < least)
    }

    /// No anchor is above that of all the versions seen so far, so this window catches each version as it arrives.
    /// `compared` gives what the model compares with its cutoff, from a filter value.
    pub(super) fn widest(&self, compared: &dyn Fn(i64) -> i64) -> i64 {
        let (mut seen, mut widest) = (Ranks::new(self.by_rank.len()), 0);
        for run in 0..self.schedule.runs {
            let ranks = self.first_seen_by(run);
            let oldest = ranks.iter().map(|&rank| self.by_rank[rank as usize].filter).find(|&filter| filter != NULL);
            if let Some(oldest) = oldest
                && run > 0
                && let Some(anchor) = self.anchor(run, &mut seen)
            {
                widest = widest.max(anchor + self.schedule.rule.strictness() - compared(oldest));
            }
            ranks.iter().for_each(|&rank| seen.insert(rank as usize));
        }
        widest
    }
}
