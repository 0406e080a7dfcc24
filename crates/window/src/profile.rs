//! How late rows are, and whether some day's arrivals are not like the others'.

use crate::report::{DelayBin, Delays, Percentile, WarningCode};
use crate::rows::Rows;
use crate::schedule::Schedule;
use crate::units::{OLD, day_of, day_text, seconds};
use crate::warnings::Warnings;
use lookback_sql::time::{DAY, HOUR, MINUTE};

/// The bounds of the histogram: each about three times the last, so that the tail stays in view.
#[rustfmt::skip]
pub(crate) const DELAY_STEPS: [i64; 16] = [
    MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY,
    2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY, 90 * DAY, 180 * DAY, 365 * DAY,
];

const PER_MILLE: [u64; 5] = [500, 900, 990, 999, 1000];

/// How many days are candidates for a backfill.
pub(crate) const BUSIEST_DAYS: usize = 10;

/// Builds the distribution from groups of `(longest delay, rows)` that straddle no step, and a way to find the
/// delay of a given rank, from 1.
pub(crate) fn delays(groups: &mut dyn Iterator<Item = (i64, u64)>, ranked: &mut dyn FnMut(u64) -> i64) -> Delays {
    let mut counts = [0; DELAY_STEPS.len() + 1];
    groups.for_each(|(delay, rows)| counts[DELAY_STEPS.partition_point(|&step| step < delay)] += rows);
    let Some(last) = counts.iter().rposition(|&rows| rows > 0) else { return Delays::default() };
    let total: u64 = counts.iter().sum();
    let percentiles = PER_MILLE.map(|share| Percentile {
        percent: share as f64 / 10.0,
        seconds: seconds(ranked((total * share).div_ceil(1000))),
    });
    let worst = percentiles[PER_MILLE.len() - 1].seconds;
    let bin =
        |at: usize| DelayBin { up_to_seconds: DELAY_STEPS.get(at).map_or(worst, |&s| seconds(s)), rows: counts[at] };
    Delays { bins: (0..=last).map(bin).collect(), percentiles: percentiles.into() }
}

pub(crate) fn delays_of(rows: &Rows) -> Delays {
    let all = || (0..rows.len()).filter_map(|row| rows.delay(row));
    let (mut values, mut settled) = (Vec::with_capacity(rows.len()), 0);
    values.extend(all());
    // Ranks come in rising order, so each search leaves out what the one before put below it.
    delays(&mut all().map(|delay| (delay, 1)), &mut |rank| {
        let at = rank as usize - 1;
        let delay = *values[settled..].select_nth_unstable(at - settled).1;
        settled = at;
        delay
    })
}

/// Arrivals by day.
pub(crate) struct Days {
    /// How many days had any.
    pub count: u64,
    /// `(old rows, day)` for the days with the most old rows, from the busiest.
    pub busiest: Vec<(u64, i64)>,
}

impl Days {
    pub fn of(rows: &Rows, schedule: &Schedule) -> Self {
        let first = day_of(schedule.first_arrival);
        let mut old = vec![None; ((schedule.last_arrival - first) / DAY) as usize + 1];
        for row in 0..rows.len() {
            let day = &mut old[((rows.arrivals[row] - first) / DAY) as usize];
            *day.get_or_insert(0) += u32::from(rows.delay(row).is_some_and(|delay| delay > OLD));
        }
        let days = old.into_iter().enumerate().filter_map(|(at, old)| Some((old?.into(), first + at as i64 * DAY)));
        Self::new(days.collect(), None)
    }

    /// `count` is given when `days` are only the busiest.
    pub fn new(mut days: Vec<(u64, i64)>, count: Option<u64>) -> Self {
        let count = count.unwrap_or(days.len() as u64);
        days.sort_unstable_by(|a, b| b.cmp(a));
        days.truncate(BUSIEST_DAYS);
        Self { count, busiest: days }
    }

    /// Warns of days with far more old rows than the busy days that recur, such as Mondays; and of a history that
    /// starts with most of its rows.
    pub fn check(&self, schedule: &Schedule, rows: u64, in_first_run: u64, warnings: &mut Warnings) {
        let exceptions = (self.count as usize / 10).clamp(1, BUSIEST_DAYS - 1).min(self.busiest.len());
        let (candidates, others) = self.busiest.split_at(exceptions);
        let usual_old = others.first().map_or(0, |&(old, _)| old);
        let usual_rows = rows.saturating_sub(candidates.iter().map(|(old, _)| old).sum()) / self.count.max(1);
        let is_burst = |&&(old, _): &&(u64, i64)| old >= 10 && old >= 5 * usual_old && old * 2 >= usual_rows;
        let mut bursts: Vec<_> = candidates.iter().filter(is_burst).map(|&(old, day)| (day, old)).collect();
        bursts.sort_unstable();
        // A re-sync starts on the first day, and may go on through the next ones.
        let first = day_of(schedule.first_arrival);
        let opening = bursts.iter().zip(0..).take_while(|((day, _), at)| *day == first + at * DAY).count();
        let (resync, backfill) = bursts.split_at(opening);
        for (code, days) in [(WarningCode::Resync, resync), (WarningCode::Backfill, backfill)] {
            if !days.is_empty() {
                let names = days.iter().map(|&(day, _)| day_text(day)).collect();
                warnings.about(code, days.iter().map(|(_, old)| old).sum(), names);
            }
        }
        if resync.is_empty() && in_first_run >= 10 && in_first_run * 2 > rows {
            warnings.about(WarningCode::Resync, in_first_run, Vec::new());
        }
    }
}
