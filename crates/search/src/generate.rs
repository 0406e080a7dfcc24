//! Draws small histories: a few runs, over a past that a window may be sliding through.

use crate::Fault;
use crate::calibrate::USUAL_AGES;
use crate::draw::{Draw, Style};
use crate::history::{Event, History, Run};
use crate::random::Random;
use crate::space::HistorySpace;
use lookback_sql::Value;
use lookback_sql::time::{DAY, MINUTE, SECOND};

/// A history in which `faults` are likely, and no other can occur.
///
/// A `cautious` one starts from rows that are known to get through the model's filters, on the date that they do.
pub(crate) fn generate(space: &HistorySpace, faults: &[Fault], cautious: bool, random: &mut Random) -> History {
    let style = Style { is_extreme: random.one_in(6), is_untidy: random.one_in(4), is_long: false };
    let mut draw = Draw::new(space, faults, random, style);
    let can_age = space.batch.is_none() && !faults.contains(&Fault::EmptyStart) && !cautious;
    let mut runs = if can_age && draw.random.one_in(3) { draw.aged_start() } else { vec![draw.first_load(cautious)] };
    let past = runs.len() - 1;
    let more = match draw.random.below(16) {
        _ if past > 0 => draw.random.pick(&[1, 1, 1, 2]),
        0 => draw.random.pick(&[0, 4]),
        _ => draw.random.pick(&[1, 1, 1, 2, 2, 3]),
    };
    for _ in 0..more {
        let gap = draw.gap(2);
        runs.push(draw.later_run(gap));
    }
    History { delay: if cautious { 0 } else { draw.delay() }, past, runs }
}

impl Draw<'_> {
    /// The most events that a source has before one run: mostly very few.
    fn most_events(&mut self) -> usize {
        if self.random.one_in(12) { 6 } else { 2 }
    }

    fn first_load(&mut self, cautious: bool) -> Run {
        let (space, most) = (self.space, self.most_events());
        let mut events = Vec::new();
        if self.faults.contains(&Fault::EmptyStart) {
            let only = self.random.one_in(2).then(|| self.random.below(space.sources.len()));
            let count = |random: &mut Random, source| match only {
                Some(only) if only != source => 1 + random.below(most),
                _ => 0,
            };
            return Run { gap: 1, events: self.events(None, count) };
        }
        if cautious {
            events.extend(USUAL_AGES.iter().flat_map(|eighths| self.usual_rows(eighths * space.period / 8, true)));
        } else if self.random.one_in(4) {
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
        let count = |random: &mut Random, _| if has_several && random.one_in(3) { 0 } else { random.below(most + 1) };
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
        if self.random.one_in(8) { self.space.max_late } else { self.span() }
    }

    /// A short past, a quiet stretch, and a first run whose window then cuts through that past or has left it behind.
    fn aged_start(&mut self) -> Vec<Run> {
        let HistorySpace { period, max_late, .. } = *self.space;
        let mut runs = vec![Run { gap: 1, events: self.events(None, |random, _| 1 + random.below(2)) }];
        for _ in 0..self.random.pick(&[0, 1, 1, 1, 2, 2, 3]) {
            let gap = if self.random.one_in(5) { self.near_span() / period + 1 } else { 1 };
            runs.push(Run { gap, events: self.events(Some(gap), |random, _| 1 + random.below(2)) });
        }
        // The cutoff is aimed just beside one of the last events.
        let agos: Vec<_> = runs[runs.len() - 1].events.iter().map(|event| event.ago).chain([period]).collect();
        let aim = self.random.pick(&agos) + self.space.tick() * self.random.pick(&[1, 1, 1, -1]);
        let widest = self.space.spans.last().copied().unwrap_or(0);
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
        let day = match self.random.below(12) {
            0..=2 => self.until_an_eve(),
            3..=4 => self.random.below(365) as i64 * DAY,
            _ => 0,
        };
        let mut hour = 0;
        if self.style.is_untidy || self.random.one_in(5) {
            // Runs that are close together start late in the evening, and are left there to cross midnight.
            let stays = period < DAY && (day > 0 || self.random.one_in(2));
            hour = self.random.multiple(MINUTE, if stays { period } else { DAY } - MINUTE);
            hour -= if start.rem_euclid(DAY) + hour >= DAY && day > 0 { DAY } else { 0 };
        }
        if self.style.is_untidy {
            hour += self.random.multiple(SECOND, MINUTE - SECOND) + if grain < SECOND { SECOND / 2 } else { 0 };
        }
        // A microbatch model runs a batch for each period since its beginning.
        let fits = |delay: &i64| batch.is_none_or(|size| *delay <= 8 * size);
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
