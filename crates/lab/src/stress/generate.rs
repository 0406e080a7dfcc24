//! Draws small histories, with times that crowd around the edges that the model has.

use super::fill::Fill;
use super::history::{Action, Event, History, Run, Timing};
use super::random::Random;
use super::world::World;
use super::{Fault, Shape};
use lookback_sql::Value;
use lookback_sql::time::{DAY, HOUR};

/// A history in which `faults` are likely, and no other can occur.
pub(super) fn generate(world: &World, faults: &[Fault], random: &mut Random) -> History {
    let counts = vec![0; world.sources.len()];
    Generator { world, faults, random, counts, agos: Vec::new() }.history()
}

struct Generator<'a> {
    world: &'a World,
    faults: &'a [Fault],
    random: &'a mut Random,
    /// How many rows each source has been given.
    counts: Vec<usize>,
    /// The times already drawn for this run.
    agos: Vec<i64>,
}

impl Generator<'_> {
    fn history(&mut self) -> History {
        let world = self.world;
        let runs =
            if self.random.one_in(16) { self.random.pick(&[1, 5]) } else { self.random.pick(&[2, 2, 2, 3, 3, 4]) };
        let most = if self.random.one_in(10) { 6 } else { 2 };
        let mut order: Vec<_> = (0..world.sources.len()).filter(|at| world.sources[*at].given.is_none()).collect();
        order.sort_by_key(|source| !world.is_parent(*source));
        let starts_empty = self.faults.contains(&Fault::EmptyStart);
        let only_empty = (starts_empty && self.random.one_in(2)).then(|| self.random.below(world.sources.len()));
        let run = |index: usize| {
            let gap = if index > 0 && self.faults.contains(&Fault::Outage) && self.random.one_in(2) {
                self.outage()
            } else {
                1
            };
            let mut events = Vec::new();
            self.agos.clear();
            let straddle = (index == 0 && !starts_empty && self.random.one_in(4)).then(|| self.straddle());
            for &source in &order {
                if let Some(agos) = straddle {
                    events.extend(agos.into_iter().enumerate().map(|(label, ago)| Event::new(source, label, ago)));
                    self.counts[source] = agos.len();
                    continue;
                }
                let count = match (index, world.sources[source].roles.shape) {
                    (0, Shape::Fixed) => 3,
                    (_, Shape::Fixed) => 0,
                    (0, _) if starts_empty && only_empty.is_none_or(|only| only == source) => 0,
                    (0, _) => 1 + self.random.below(most + 1),
                    _ if order.len() > 1 && self.random.one_in(3) => 0,
                    _ => self.random.below(most + 1),
                };
                events.extend((0..count).map(|_| self.event(source, (index > 0).then_some(gap))));
            }
            Run { gap, events }
        };
        let runs = (0..runs).map(run).collect();
        History { runs, delay: if !world.is_batched && self.random.one_in(4) { self.until_an_eve() } else { 0 } }
    }

    /// The wait for the last day of a week, a month or a year, so that the runs cross into the next.
    fn until_an_eve(&mut self) -> i64 {
        let today = self.world.start.div_euclid(DAY);
        let ending = self.random.pick(&["", "-01", "-01-01"]);
        // Day 0 was a Thursday. A week begins on Sunday or on Monday, depending on the warehouse.
        let weekday = self.random.pick(&[3, 4]);
        let begins = |day: i64| match ending {
            "" => day.rem_euclid(7) == weekday,
            _ => Value::Date(day).to_string().ends_with(ending),
        };
        (0..366).find(|wait| begins(today + wait + 1)).unwrap_or(0) * DAY
    }

    /// `gap` is that of the run, unless it is the first.
    fn event(&mut self, source: usize, gap: Option<i64>) -> Event {
        let table = &self.world.sources[source];
        let can_happen = |fault: &Fault| {
            let needs_a_past = !matches!(fault, Fault::NullValue | Fault::Future);
            table.roles.shape != Shape::Fixed && table.needs(*fault).is_none() && (gap.is_some() || !needs_a_past)
        };
        let possible: Vec<_> = self.faults.iter().copied().filter(can_happen).collect();
        let is_faulty = !possible.is_empty() && self.random.one_in(2);
        let fault = if is_faulty { self.random.pick(&possible) } else { Fault::Ordinary };
        let (action, timing) = match fault {
            Fault::Late => (Action::New, Timing::Behind(self.lateness())),
            Fault::Update => (Action::Change, Timing::OnTime),
            Fault::Backdated if self.random.one_in(2) => (Action::Change, Timing::Kept),
            Fault::Backdated => (Action::Change, Timing::Behind(self.lateness())),
            Fault::Tie => (Action::New, Timing::Tie),
            Fault::Retry => (Action::Retry, Timing::OnTime),
            Fault::SoftDelete => (Action::SoftDelete, Timing::OnTime),
            Fault::HardDelete => (Action::HardDelete, Timing::OnTime),
            Fault::Future => (Action::New, Timing::Ahead(self.lead())),
            _ => (Action::New, Timing::OnTime),
        };
        let (ago, choices) = (self.ago(gap), self.choices(source, action));
        let label = if action == Action::New { self.counts[source] } else { self.random.below(self.counts[source]) };
        self.counts[source] += usize::from(action == Action::New);
        let null = (fault == Fault::NullValue).then(|| self.random.pick(&table.nullable));
        Event { source, label, action, ago, timing, choices, null }
    }

    fn choices(&mut self, source: usize, action: Action) -> Vec<(usize, usize)> {
        let (world, table) = (self.world, &self.world.sources[source]);
        let is_open = |at: &usize| {
            matches!(table.fills[*at], Fill::Pool(_) | Fill::Reference { .. })
                && (action == Action::New || (action == Action::Change && !table.roles.key.contains(at)))
        };
        let mut open: Vec<_> = (0..table.fills.len()).filter(is_open).collect();
        if action == Action::Change && !open.is_empty() && !self.random.one_in(4) {
            open = vec![self.random.pick(&open)];
        }
        // The more columns a filter can reject a row for, the more each keeps to its usual value.
        let tested = world.pools.iter().filter(|pool| pool.tested).count();
        let choose = |at: usize| match table.fills[at] {
            Fill::Reference { parent, .. } if self.faults.contains(&Fault::Late) && self.random.one_in(4) => {
                Some((at, self.counts[parent]))
            }
            Fill::Reference { parent, .. } => Some((at, self.random.below(self.counts[parent]))),
            Fill::Pool(pool) => {
                let pool = &world.pools[pool];
                let is_usual = action == Action::New && pool.tested && !self.random.one_in(tested.max(2));
                (!is_usual).then(|| (at, self.random.below(pool.values.len())))
            }
            _ => None,
        };
        open.into_iter().filter_map(choose).collect()
    }

    /// A round fraction of the period: an hour, for daily runs.
    fn step(&self) -> i64 {
        let tick = self.world.tick();
        (self.world.period / 24 / tick).clamp(1, DAY / tick) * tick
    }

    fn span(&mut self) -> i64 {
        let World { spans, period, .. } = self.world;
        if spans.is_empty() || self.random.one_in(4) {
            period * self.random.pick(&[1, 2, 3, 7])
        } else {
            self.random.pick(spans)
        }
    }

    /// A length just under, at, or a little over one that the model has.
    fn near_span(&mut self) -> i64 {
        let (tick, step, period) = (self.world.tick(), self.step(), self.world.period);
        let within_period = self.random.multiple(step, period);
        let length =
            self.span() + self.random.pick(&[0, tick, -tick, step, -step, within_period, -within_period, period]);
        (length / tick).max(1) * tick
    }

    fn ago(&mut self, gap: Option<i64>) -> i64 {
        let (tick, step, period) = (self.world.tick(), self.step(), self.world.period);
        let room = gap.map_or(i64::MAX, |gap| gap * period);
        let ago = match self.random.below(10) {
            0 => tick,
            1 => gap.unwrap_or(1) * period - tick,
            2..=3 if !self.agos.is_empty() => {
                let distance =
                    if self.random.one_in(2) { self.near_span() } else { self.random.multiple(step, 6 * step) };
                self.random.pick(&self.agos) + self.random.pick(&[distance, -distance])
            }
            // The first load has a past.
            4..=5 if gap.is_none() => self.near_span(),
            6 if gap.is_none() => {
                self.random.multiple(period, 2 * self.world.max_late + 3 * period) + self.random.multiple(step, period)
            }
            _ => 0,
        };
        let ago =
            if (1..room).contains(&ago) { ago } else { self.random.multiple(step, gap.unwrap_or(1) * period - tick) };
        self.agos.push(ago);
        ago
    }

    /// The ages of two rows on either side of where a window will cut, or both well behind it, and of the newest row.
    fn straddle(&mut self) -> [i64; 3] {
        let (tick, step, period) = (self.world.tick(), self.step(), self.world.period);
        // The window is counted from that newest row, or from the clock of this run or the next.
        // A window that could not be read is likely to be as wide as rows are late.
        let span = if self.random.one_in(6) { self.world.max_late } else { self.span() };
        let cutoff = span + self.random.pick(&[tick, tick, 0, -period, 2 * period, 2 * period]);
        let distance = self.random.pick(&[tick, step]);
        [cutoff + distance, cutoff - distance, tick].map(|ago| ago.max(tick))
    }

    /// How long before the previous run a late row is dated.
    fn lateness(&mut self) -> i64 {
        let (most, step) = (self.world.max_late - self.world.tick(), self.step());
        let behind = match self.random.below(6) {
            0 => most,
            1 => self.random.multiple(step, most),
            2 => self.random.multiple(step, self.world.period),
            _ => self.near_span(),
        };
        behind.min(most)
    }

    fn lead(&mut self) -> i64 {
        let near = self.near_span() + self.world.period;
        self.random.pick(&[HOUR, DAY, near, near, 30 * DAY, 365 * DAY, 5 * 365 * DAY])
    }

    fn outage(&mut self) -> i64 {
        let World { period, max_late, is_batched, .. } = *self.world;
        let long = if is_batched || self.random.one_in(2) { self.span() } else { max_late };
        self.random.pick(&[2, 3, 4, long / period + 2, long / period + 3])
    }
}
