//! The long, dense history of a search. Its times owe nothing to the model's windows, whether read or measured.

use crate::Fault;
use crate::draw::{Draw, Style};
use crate::history::{History, Run};
use crate::random::Random;
use crate::space::HistorySpace;
use crate::timeline::Timeline;
use crate::trial::TrialRunner;
use lookback_sql::Value;
use lookback_sql::time::{DAY, MINUTE, SECOND};

/// More than a window of a year that is rounded down to the start of a year.
const PAST: i64 = 800 * DAY;
/// The past has this many deliveries for each run that is played.
const PAST_PER_RUN: usize = 3;
/// A search plays one run of its long history for so many small histories, within these bounds.
const HISTORIES_PER_RUN: u32 = 20;
const FEWEST_RUNS: usize = 10;
const MOST_RUNS: usize = 400;
/// The most rows that the model's table should reach. A calendar or a self-join multiplies them.
const MOST_ROWS: f64 = 10_000.0;

/// Two years of rows, then runs across the end of a year, all with `faults` among them.
pub(crate) fn long_history(trials: &TrialRunner, faults: &[Fault], histories: u32, random: &mut Random) -> History {
    let space = &HistorySpace { spans: Vec::new(), ..trials.space.clone() };
    let mut runs = ((histories / HISTORIES_PER_RUN) as usize).clamp(FEWEST_RUNS, MOST_RUNS);
    let pilot = Timeline::of(space, &dense(space, &[], FEWEST_RUNS, random));
    let rows = pilot.steps.last().and_then(|last| trials.build(last, false).ok()).map_or(0, |table| table.len());
    // At worst, the rows grow with the square of the length.
    runs = runs.min((FEWEST_RUNS as f64 * (MOST_ROWS / rows.max(1) as f64).sqrt()) as usize);
    // Each full refresh of a microbatch model runs every batch so far.
    runs = space.batch.map_or(runs, |size| runs.min((24 * size / space.period) as usize));
    dense(space, faults, runs.max(3), random)
}

fn dense(space: &HistorySpace, faults: &[Fault], played: usize, random: &mut Random) -> History {
    let mut draw = Draw::new(space, faults, random, Style { is_untidy: true, is_long: true, is_extreme: false });
    let past = (PAST_PER_RUN * played / space.made_up().count().clamp(1, 3)) as i64;
    // Deliveries of the past are a period apart at its end, and ever further towards its start.
    let stretch = 3 * (PAST / space.period - past).max(0);
    let mut runs = vec![Run { gap: 1, events: draw.events(None, |_, _| 2) }];
    for back in (1 - played as i64..past).rev() {
        let gap = if back >= 0 { 1 + stretch * back * back / past.pow(3) } else { draw.gap(10) };
        runs.push(Run { gap, events: draw.events(Some(gap), |random, _| 1 + random.below(3)) });
    }
    let today = space.start.div_euclid(DAY);
    let until_new_year = (0..366).find(|wait| Value::Date(today + wait).to_string().ends_with("-01-01"));
    let new_year = (today + until_new_year.unwrap_or(0)) * DAY;
    let first_run = new_year - played as i64 / 5 * space.period + space.start.rem_euclid(space.period.min(DAY));
    let delay = if space.batch.is_some() { 0 } else { first_run - space.start + MINUTE + 7 * SECOND };
    History { delay, past: past as usize, runs }
}
