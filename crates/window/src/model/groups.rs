//! An aggregate rebuilds the whole of each group whose newest row is in the window, and every window is replayed.
//!
//! The source goes through the same states whatever the window, so they are worked out once, a group at a time. A
//! replay then only has to find which state of each group the table holds.

use super::ranks::Ranks;
use super::versions::{ABSENT, Versions};
use super::{Loss, Model, Outcome, Repairs, Totals};
use crate::Operator;
use crate::rows::Keys;
use lookback_sql::time::Unit;
use std::collections::BTreeSet;

pub(crate) struct Groups {
    versions: Versions,
    /// The period of the filter column that the model groups by, if it does. The cutoff is then rounded to one.
    period: Option<Unit>,
    is_keyed: bool,
    count: usize,
    /// Neither `in` nor a comparison selects a null.
    null_group: Option<u32>,
    /// The group of each version, and the run that sees its successor.
    lives: Vec<(u32, u32)>,
    /// In the order of the runs.
    states: Vec<State>,
    /// The rows that are in another group than the version before them.
    pub moved_rows: Vec<u32>,
}

/// A group as the source has it, from one run until it changes again.
#[derive(Clone, Copy)]
struct State {
    group: u32,
    run: u32,
    size: u32,
    /// The runs that brought its rows, added up. A later state of the same size and stamp has the same rows.
    stamp: u64,
    /// The rank of its greatest filter value; none once it is empty.
    newest: Option<u32>,
}

/// How a replay ends.
struct Ending {
    rows_read: u64,
    wrong_runs: u64,
    /// The state in which the table has each group.
    held: Vec<Option<State>>,
}

impl Groups {
    pub fn new(mut versions: Versions, groups: &Keys, is_keyed: bool, period: Option<Unit>) -> Self {
        let group_of = |rank: u32| groups.of_row[versions.by_rank[rank as usize].row as usize];
        let mut lives: Vec<_> = (0..versions.by_rank.len() as u32).map(|rank| (group_of(rank), ABSENT)).collect();
        let (mut members, mut sizes, mut stamps) = (BTreeSet::new(), vec![0; groups.count()], vec![0; groups.count()]);
        let (mut in_source, mut states, mut moved_rows) = (vec![ABSENT; versions.keys], Vec::new(), Vec::new());
        for run in 0..versions.schedule.runs as u32 {
            let mut changed = Vec::new();
            for &rank in versions.first_seen_by(run as usize) {
                let (version, group) = (&versions.by_rank[rank as usize], group_of(rank));
                let replaced = std::mem::replace(&mut in_source[version.key as usize], rank);
                if replaced != ABSENT {
                    let left = group_of(replaced);
                    lives[replaced as usize].1 = run;
                    members.remove(&(left, replaced));
                    sizes[left as usize] -= 1;
                    stamps[left as usize] -= u64::from(versions.by_rank[replaced as usize].run);
                    changed.push(left);
                    if left != group {
                        moved_rows.push(version.row);
                    }
                }
                members.insert((group, rank));
                sizes[group as usize] += 1;
                stamps[group as usize] += u64::from(run);
                changed.push(group);
            }
            changed.sort_unstable();
            changed.dedup();
            states.extend(changed.into_iter().map(|group| {
                let newest = members.range((group, 0)..=(group, ABSENT)).next_back().map(|&(_, rank)| rank);
                State { group, run, size: sizes[group as usize], stamp: stamps[group as usize], newest }
            }));
        }
        moved_rows.sort_unstable();
        let later = states.iter().filter(|state| state.run > 0);
        versions.totals.on_arrival_rows = later.map(|state| u64::from(state.size)).sum();
        let (count, null_group) = (groups.count(), groups.empty());
        let mut model = Self { versions, period, is_keyed, count, null_group, lives, states, moved_rows };
        if model.versions.schedule.rule.operator == Operator::After {
            model.versions.totals.widest = model.versions.widest(&|filter| model.period_around(filter).0);
        }
        model
    }

    /// The start of the period that holds a filter value, and the start of the next. With no period, that is an instant.
    fn period_around(&self, time: i64) -> (i64, i64) {
        let Versions { zone, is_local, .. } = self.versions;
        let back = |local: i64| if is_local { Some(local) } else { zone.instant_of(local) };
        let around = |unit: Unit| {
            let start = unit.truncate(if is_local { time } else { zone.local_time(time)? }).ok()?;
            back(start).zip(back(unit.one().after(start).ok()?))
        };
        // A time that is beyond the calendar, or the zone's rules, is before every row.
        self.period.and_then(around).unwrap_or((time, time + 1))
    }

    fn play(&self, window: i64) -> Ending {
        let (versions, ranks) = (&self.versions, self.versions.by_rank.len());
        // Each holds the newest rank of some groups: those that have changed since they were built, and all as built.
        let [mut unbuilt, mut table] = [(); 2].map(|()| Ranks::new(ranks));
        let mut sizes = Sums::new(ranks);
        let (mut source, mut held) = (vec![None::<State>; self.count], vec![None::<State>; self.count]);
        let (mut is_wrong, mut wrong_groups) = (vec![false; self.count], 0);
        let (mut states, mut rows_read, mut wrong_runs) = (self.states.iter().peekable(), 0, 0);
        for run in 0..versions.schedule.runs {
            while let Some(&state) = states.next_if(|state| state.run as usize == run) {
                let (group, can_be_read) = (state.group as usize, run == 0 || Some(state.group) != self.null_group);
                if let Some(State { newest: Some(rank), size, .. }) = source[group].replace(state) {
                    unbuilt.remove(rank as usize);
                    if Some(state.group) != self.null_group {
                        sizes.add(rank as usize, -i64::from(size));
                    }
                }
                if can_be_read && let Some(rank) = state.newest {
                    unbuilt.insert(rank as usize);
                    if Some(state.group) != self.null_group {
                        sizes.add(rank as usize, state.size.into());
                    }
                }
                // A row may have come and gone unseen.
                let differs = held[group].map_or((0, 0), |held| (held.size, held.stamp)) != (state.size, state.stamp);
                wrong_groups += i64::from(differs) - i64::from(std::mem::replace(&mut is_wrong[group], differs));
            }
            let least = match versions.anchor(run, &mut table).map(|anchor| self.period_around(anchor - window)) {
                _ if run == 0 => 0,
                Some((_, next)) if versions.schedule.rule.operator == Operator::After => versions.rank_from(next),
                Some((start, _)) => versions.rank_from(start),
                None => ranks,
            };
            unbuilt.drain_from(least, |rank| {
                let group = self.lives[rank].0 as usize;
                if let Some(State { newest: Some(old), .. }) = std::mem::replace(&mut held[group], source[group]) {
                    table.remove(old as usize);
                }
                table.insert(rank);
                wrong_groups -= i64::from(std::mem::take(&mut is_wrong[group]));
            });
            rows_read += if run > 0 { sizes.sum_from(least) } else { 0 };
            wrong_runs += u64::from(wrong_groups > 0);
        }
        Ending { rows_read, wrong_runs, held }
    }

    /// The last version of each key that the table does not count exactly once and as it is; and the error of the total.
    fn wrong(&self, held: &[Option<State>]) -> (Vec<usize>, i128) {
        let (mut is_wrong, mut net_error) = (vec![false; self.versions.keys], 0);
        for (version, &(group, until)) in self.versions.by_rank.iter().zip(&self.lives) {
            let is_counted = held[group as usize].is_some_and(|state| (version.run..until).contains(&state.run));
            let is_last = until == ABSENT;
            is_wrong[version.key as usize] |= is_counted != is_last;
            net_error += (i128::from(is_counted) - i128::from(is_last)) * i128::from(version.amount);
        }
        let is_missed =
            |&rank: &usize| self.lives[rank].1 == ABSENT && is_wrong[self.versions.by_rank[rank].key as usize];
        ((0..self.lives.len()).filter(is_missed).collect(), net_error)
    }
}

impl Model for Groups {
    fn totals(&self) -> &Totals {
        &self.versions.totals
    }

    fn outcome(&self, window: i64) -> Outcome {
        let (Ending { rows_read, wrong_runs, held }, schedule) = (self.play(window), &self.versions.schedule);
        let (wrong, net_error) = self.wrong(&held);
        let mut loss = Loss { wrong_runs: Some(wrong_runs), ..Loss::default() };
        let mut missed_by_period = vec![0; schedule.periods];
        for last in wrong.into_iter().map(|rank| &self.versions.by_rank[rank]) {
            loss.add(last.amount);
            missed_by_period[schedule.period_of(last.run as usize)] += 1;
        }
        Outcome { loss, rows_read, net_error: self.is_keyed.then_some(net_error), missed_by_period }
    }

    fn monotone_loss(&self, _: i64) -> Option<Loss> {
        None
    }

    fn refresh(&self, _: i64, _: usize) -> Option<Repairs> {
        None
    }

    fn missed_rows(&self, window: i64) -> Vec<u32> {
        self.wrong(&self.play(window).held).0.into_iter().map(|rank| self.versions.by_rank[rank].row).collect()
    }
}

/// A number for each rank, added up from any rank to the last: a Fenwick tree, counted from the top.
struct Sums(Vec<i64>);

impl Sums {
    fn new(ranks: usize) -> Self {
        Self(vec![0; ranks + 1])
    }

    fn add(&mut self, rank: usize, number: i64) {
        let mut at = self.0.len() - 1 - rank;
        while at < self.0.len() {
            self.0[at] += number;
            at += 1 << at.trailing_zeros();
        }
    }

    fn sum_from(&self, least: usize) -> u64 {
        let (mut at, mut sum) = (self.0.len() - 1 - least, 0);
        while at > 0 {
            sum += self.0[at];
            at &= at - 1;
        }
        sum as u64
    }
}
