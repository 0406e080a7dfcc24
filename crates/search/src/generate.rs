//! Draws small histories: a few runs, over a past that a window may be sliding through.

use crate::Fault;
use crate::calibrate::USUAL_AGES;
use crate::draw::{Draw, Style};
use crate::history::{Event, History, Run};
use crate::random::Random;
use crate::space::HistorySpace;
use lookback_sql::Value;
use lookback_sql::time::{DAY, MINUTE, SECOND};

// Odds are one in so many. Most histories are plain and short, since those are quick to play and easy to read. Each
// rarer shape only has to come up several times in a search. To change a number changes the histories of every seed.

/// Of a history with rows that push the watermark as far as it goes.
const EXTREME_ODDS: usize = 6;
/// Of a history whose times are not round.
const UNTIDY_ODDS: usize = 4;
/// Of a history that starts with a past for the window to slide through.
const AGED_ODDS: usize = 3;
/// Of a first load whose rows lie on either side of a cutoff.
const STRADDLING_ODDS: usize = 4;
/// Of a history with no later run at all, or with more than usual.
const ODD_LENGTH_ODDS: usize = 16;
/// Of an outage before a later run, where outages are among the faults.
const OUTAGE_ODDS: usize = 2;
/// Of a run before which a source may have `BUSY_EVENTS`, and not `USUAL_EVENTS`.
const BUSY_ODDS: usize = 12;
/// Of a source, among several, to which nothing happens before a run.
const QUIET_SOURCE_ODDS: usize = 3;
/// Of aiming at a window that was neither read nor measured.
const UNSEEN_WINDOW_ODDS: usize = 8;
/// Of a pause about as long as the window, between two runs of the past.
const PAUSE_ODDS: usize = 5;
/// Of a tidy history whose runs are not at the usual hour.
const ODD_HOUR_ODDS: usize = 5;

const USUAL_EVENTS: usize = 2;
const BUSY_EVENTS: usize = 6;

// How many runs follow the first. In a list to pick from, a value is repeated to make it likelier.
const LATER_RUNS: &[usize] = &[1, 1, 1, 2, 2, 3];
const ODD_LATER_RUNS: &[usize] = &[0, 4];
const RUNS_OF_A_PAST: &[usize] = &[0, 1, 1, 1, 2, 2, 3];
const RUNS_AFTER_A_PAST: &[usize] = &[1, 1, 1, 2];

/// A microbatch model runs a batch for each period since its beginning, so a delay may add only so many.
const MOST_DELAYED_BATCHES: i64 = 8;

/// A history in which `faults` are likely, and no other can occur.
///
/// A `cautious` one starts from rows that are known to get through the model's filters, on the date that they do.
pub(crate) fn generate(space: &HistorySpace, faults: &[Fault], cautious: bool, random: &mut Random) -> History {
    let style =
        Style { is_extreme: random.one_in(EXTREME_ODDS), is_untidy: random.one_in(UNTIDY_ODDS), is_long: false };
    let mut draw = Draw::new(space, faults, random, style);
    let can_age = space.batch.is_none() && !faults.contains(&Fault::EmptyStart) && !cautious;
    let mut runs =
        if can_age && draw.random.one_in(AGED_ODDS) { draw.aged_start() } else { vec![draw.first_load(cautious)] };
    let past = runs.len() - 1;
    let more = match draw.random.below(ODD_LENGTH_ODDS) {
        _ if past > 0 => draw.random.pick(RUNS_AFTER_A_PAST),
        0 => draw.random.pick(ODD_LATER_RUNS),
        _ => draw.random.pick(LATER_RUNS),
    };
    for _ in 0..more {
        let gap = draw.gap(OUTAGE_ODDS);
        runs.push(draw.later_run(gap));
    }
    History { delay: if cautious { 0 } else { draw.delay() }, past, runs }
}

impl Draw<'_> {
    /// The most events that a source has before one run: mostly very few.
    fn most_events(&mut self) -> usize {
        if self.random.one_in(BUSY_ODDS) { BUSY_EVENTS } else { USUAL_EVENTS }
    }

    fn first_load(&mut self, cautious: bool) -> Run {
        let (space, most) = (self.space, self.most_events());
        let mut events = Vec::new();
        if self.faults.contains(&Fault::EmptyStart) {
            // Half of the time only one source starts empty, and otherwise all do.
            let only = self.random.one_in(2).then(|| self.random.below(space.sources.len()));
            let count = |random: &mut Random, source| match only {
                Some(only) if only != source => 1 + random.below(most),
                _ => 0,
            };
            return Run { gap: 1, events: self.events(None, count) };
        }
        if cautious {
            events.extend(USUAL_AGES.iter().flat_map(|eighths| self.usual_rows(eighths * space.period / 8, true)));
        } else if self.random.one_in(STRADDLING_ODDS) {
            events.extend(self.straddle().into_iter().flat_map(|ago| self.usual_rows(ago, true)));
            return Run { gap: 1, events };
        }
        events.extend(self.events(None, |random, _| 1 + random.below(most + 1)));
        events.extend(self.last_rows());
        Run { gap: 1, events }
    }

    fn later_run(&mut self, gap: i64) -> Run {
        let (most, has_several) = (self.most_events(), self.space.made_up().count() > 1);
        // One source that stays quiet while another moves is what shows a stale join.
        let count = |random: &mut Random, _| {
            if has_several && random.one_in(QUIET_SOURCE_ODDS) { 0 } else { random.below(most + 1) }
        };
        let mut events = self.events(Some(gap), count);
        events.extend(self.last_rows());
        Run { gap, events }
    }

    /// In an extreme history, rows that come just before the run and push its watermark as far as it goes.
    fn last_rows(&mut self) -> Vec<Event> {
        if self.style.is_extreme { self.usual_rows(self.instant(), false) } else { Vec::new() }
    }

    /// The ages of two rows on either side of where a window will cut, or both well behind it, and of the newest row.
    fn straddle(&mut self) -> [i64; 3] {
        let (tick, step, period) = (self.space.tick(), self.step(), self.space.period);
        // The window is counted from that newest row, or from the clock of this run or the next.
        let cutoff = self.window() + self.random.pick(&[tick, tick, tick, 0, -period, 2 * period]);
        let distance = self.random.pick(&[tick, step]);
        [cutoff + distance, cutoff - distance, tick].map(|ago| ago.max(tick))
    }

    /// A window that could be neither read nor measured is likely to be as wide as rows are late.
    fn window(&mut self) -> i64 {
        if self.random.one_in(UNSEEN_WINDOW_ODDS) { self.space.max_late } else { self.span() }
    }

    /// A short past, a quiet stretch, and a first run whose window then cuts through that past or has left it behind.
    fn aged_start(&mut self) -> Vec<Run> {
        let HistorySpace { period, max_late, .. } = *self.space;
        let mut runs = vec![Run { gap: 1, events: self.events(None, |random, _| 1 + random.below(USUAL_EVENTS)) }];
        for _ in 0..self.random.pick(RUNS_OF_A_PAST) {
            let gap = if self.random.one_in(PAUSE_ODDS) { self.near_span() / period + 1 } else { 1 };
            runs.push(Run { gap, events: self.events(Some(gap), |random, _| 1 + random.below(USUAL_EVENTS)) });
        }
        // The cutoff is aimed just beside one of the last events, mostly on the side that lets it in.
        let agos: Vec<_> = runs[runs.len() - 1].events.iter().map(|event| event.ago).chain([period]).collect();
        let aim = self.random.pick(&agos) + self.space.tick() * self.random.pick(&[1, 1, 1, -1]);
        let widest = self.space.spans.last().copied().unwrap_or(0);
        // Of eight windows, one has left the whole past behind, one is a run or two off the aim, and six are on it.
        let quiet = match self.random.below(8) {
            0 => widest + max_late + 3 * period,
            1 => self.window() + period * self.random.pick(&[-2, -1, 1, 2]) - aim,
            _ => self.window() - aim,
        };
        let quiet = quiet.max(self.space.tick());
        let gap = quiet / period + 1;
        runs.push(Run { gap, events: self.usual_rows(gap * period - quiet, false) });
        runs
    }

    /// Runs take place on any day and at any hour, and often across the end of a period of the calendar.
    fn delay(&mut self) -> i64 {
        let HistorySpace { start, period, batch, grain, .. } = *self.space;
        // Of twelve histories, three start on the eve of a period, two on any day of the year, and seven on the usual day.
        let day = match self.random.below(12) {
            0..=2 => self.until_an_eve(),
            3..=4 => self.random.below(365) as i64 * DAY,
            _ => 0,
        };
        let mut hour = 0;
        if self.style.is_untidy || self.random.one_in(ODD_HOUR_ODDS) {
            // Runs that are close together start late in the evening, and are left there to cross midnight.
            let stays = period < DAY && (day > 0 || self.random.one_in(2));
            hour = self.random.multiple(MINUTE, if stays { period } else { DAY } - MINUTE);
            hour -= if start.rem_euclid(DAY) + hour >= DAY && day > 0 { DAY } else { 0 };
        }
        if self.style.is_untidy {
            hour += self.random.multiple(SECOND, MINUTE - SECOND) + if grain < SECOND { SECOND / 2 } else { 0 };
        }
        let fits = |delay: &i64| batch.is_none_or(|size| *delay <= MOST_DELAYED_BATCHES * size);
        [day + hour, hour].into_iter().find(fits).unwrap_or(0)
    }

    /// The wait for the end of a week, a month, February, a quarter or a year.
    fn until_an_eve(&mut self) -> i64 {
        let today = self.space.start.div_euclid(DAY);
        let ending = self.random.pick(&["", "-01", "-03-01", "-04-01", "-10-01", "-01-01", "-01-01"]);
        // Day 0 was a Thursday. A week begins on Sunday or on Monday, depending on the warehouse.
        let weekday = self.random.pick(&[3, 4]);
        let begins = |day: i64| match ending {
            "" => day.rem_euclid(7) == weekday,
            _ => Value::Date(day).to_string().ends_with(ending),
        };
        // Mostly the first run is on the last day. It can also be the first of the new period.
        let ahead = self.random.pick(&[1, 1, 1, 0]);
        (0..366).find(|wait| begins(today + wait + ahead)).unwrap_or(0) * DAY
    }
}
