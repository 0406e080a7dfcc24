//! Draws the events of a history, with times that crowd around the edges that the model has.

use crate::fill::Fill;
use crate::history::{Action, Event, Timing};
use crate::random::Random;
use crate::space::HistorySpace;
use crate::{Fault, Shape};
use lookback_sql::time::{DAY, HOUR, SECOND};

/// How many rows a table that never changes is given, when the scenario gives it none.
const FIXED_ROWS: usize = 3;

pub(crate) struct Draw<'a> {
    pub space: &'a HistorySpace,
    /// The faults that are likely. No other can occur.
    pub faults: &'a [Fault],
    pub random: &'a mut Random,
    pub style: Style,
    /// How many rows each source has been given.
    counts: Vec<usize>,
    /// How many it had before this run.
    earlier: Vec<usize>,
    /// For each pool, a value that this history favours, so that joins on several columns match.
    favourites: Vec<usize>,
    /// The times already drawn for this run.
    agos: Vec<i64>,
}

/// What holds throughout one history.
#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    /// Rows are as late as they can be.
    pub is_extreme: bool,
    /// Times are not round: they have seconds, and fractions of a second where the columns can hold them.
    pub is_untidy: bool,
    /// The history is long, so one accident that makes it depend on the order of its rows would waste much.
    pub is_long: bool,
}

impl<'a> Draw<'a> {
    pub fn new(space: &'a HistorySpace, faults: &'a [Fault], random: &'a mut Random, style: Style) -> Self {
        let favourite = |pool: &crate::fill::Pool| if pool.tested { 0 } else { random.below(pool.values.len()) };
        let favourites = space.pools.iter().map(favourite).collect();
        Self {
            space,
            faults,
            random,
            style,
            counts: vec![0; space.sources.len()],
            earlier: Vec::new(),
            favourites,
            agos: Vec::new(),
        }
    }

    /// The events before one run: `count` says how many for a source that changes.
    /// `gap` is that of the run, unless nothing comes before it.
    pub fn events(&mut self, gap: Option<i64>, count: impl Fn(&mut Random, usize) -> usize) -> Vec<Event> {
        self.agos.clear();
        self.earlier = self.counts.clone();
        let mut events = Vec::new();
        for source in self.space.made_up() {
            let count = match self.space.sources[source].roles.shape {
                Shape::Fixed => FIXED_ROWS.saturating_sub(self.counts[source]) * usize::from(gap.is_none()),
                _ => count(self.random, source),
            };
            events.extend((0..count).filter_map(|_| self.event(source, gap)));
        }
        events
    }

    /// One ordinary row of this age in each source, with the usual values. They refer to each other.
    pub fn usual_rows(&mut self, ago: i64, is_first_run: bool) -> Vec<Event> {
        let (space, shares_parents) = (self.space, self.random.one_in(2));
        let mut events = Vec::new();
        for source in space.made_up().filter(|at| is_first_run || space.sources[*at].roles.shape != Shape::Fixed) {
            let table = &space.sources[source];
            let newest = |(at, parent): (usize, usize)| (at, self.counts[parent].saturating_sub(1));
            let own = table.references().filter(|(at, _)| !shares_parents || table.has_own_parent(*at));
            events.push(Event { choices: own.map(newest).collect(), ..Event::new(source, self.counts[source], ago) });
            self.counts[source] += 1;
        }
        events
    }

    fn event(&mut self, source: usize, gap: Option<i64>) -> Option<Event> {
        let table = &self.space.sources[source];
        let can_happen = |fault: &Fault| {
            let needs_a_past = !matches!(fault, Fault::NullValue | Fault::Future);
            table.roles.shape != Shape::Fixed && table.needs(*fault).is_none() && (gap.is_some() || !needs_a_past)
        };
        let possible: Vec<_> = self.faults.iter().copied().filter(can_happen).collect();
        let is_faulty = !possible.is_empty() && self.random.one_in(2);
        let fault = if is_faulty { self.random.pick(&possible) } else { Fault::Ordinary };
        let (action, timing) = match fault {
            Fault::Late => (Action::New, Timing::Behind(self.lateness())),
            Fault::Update if table.whole.is_some() => {
                (self.random.pick(&[Action::Change, Action::New, Action::Detach]), Timing::OnTime)
            }
            Fault::Update => (Action::Change, self.on_time()),
            Fault::Backdated => (Action::Change, self.backdating(table.appends())),
            Fault::Moved => (Action::Move(self.lateness() * self.random.pick(&[-1, 1])), Timing::OnTime),
            Fault::Tie => (Action::New, Timing::Tie),
            Fault::Retry => (Action::Retry, Timing::OnTime),
            Fault::SoftDelete => (Action::SoftDelete, self.on_time()),
            Fault::HardDelete => (Action::HardDelete, Timing::OnTime),
            Fault::Future => (Action::New, Timing::Ahead(self.lead())),
            _ => (Action::New, self.on_time()),
        };
        let is_early = gap.is_some() && self.faults.contains(&Fault::Late) && self.random.one_in(4);
        let (ago, mut choices) = (self.ago(gap), self.choices(source, action, is_early));
        // Unless it is late or a change, a new part comes with a new whole.
        let comes_alone = action != Action::New || matches!(fault, Fault::Late | Fault::Update);
        if !comes_alone && let Some((column, whole)) = table.whole {
            let new = self.counts[whole].checked_sub(self.earlier[whole]).filter(|new| *new > 0)?;
            choices.retain(|(at, _)| *at != column);
            choices.push((column, self.earlier[whole] + self.random.below(new)));
        }
        let label = if action == Action::New { self.counts[source] } else { self.known_row(source) };
        self.counts[source] += usize::from(action == Action::New);
        let null = (fault == Fault::NullValue).then(|| self.random.pick(&table.nullable));
        Some(Event { source, label, action, ago, timing, choices, null, is_early })
    }

    /// Any row so far, and as often one of the newest.
    fn known_row(&mut self, source: usize) -> usize {
        const NEWEST: usize = 6;
        let count = self.counts[source];
        let among = if self.random.one_in(2) { count } else { count.min(NEWEST) };
        count - among + self.random.below(among)
    }

    fn choices(&mut self, source: usize, action: Action, is_early: bool) -> Vec<(usize, usize)> {
        let (space, table) = (self.space, &self.space.sources[source]);
        let is_open = |at: &usize| {
            matches!(table.fills[*at], Fill::Pool(_) | Fill::Reference { .. })
                && (action == Action::New || (action == Action::Change && table.can_change(*at)))
        };
        let mut open: Vec<_> = (0..table.fills.len()).filter(is_open).collect();
        // Most changes are of one column.
        if action == Action::Change && !open.is_empty() && !self.random.one_in(4) {
            open = vec![self.random.pick(&open)];
        }
        // The more columns a filter can reject a row for, the more each keeps to its usual value.
        let tested = space.pools.iter().filter(|pool| pool.tested).count();
        let is_typical = action == Action::New && self.random.one_in(3);
        let choose = |at: usize| match table.fills[at] {
            Fill::Reference { parent, .. } if is_early && space.sources[parent].roles.shape != Shape::Fixed => {
                Some((at, self.counts[parent]))
            }
            Fill::Reference { parent, .. } => Some((at, self.known_row(parent))),
            Fill::Pool(pool) if is_typical => Some((at, self.favourites[pool])),
            Fill::Pool(pool) => {
                let pool = &space.pools[pool];
                let is_usual = action == Action::New && pool.tested && !self.random.one_in(tested.max(2));
                (!is_usual).then(|| (at, self.random.below(pool.values.len())))
            }
            _ => None,
        };
        open.into_iter().filter_map(choose).collect()
    }

    /// A round fraction of the period: an hour, for daily runs.
    pub fn step(&self) -> i64 {
        let tick = self.space.tick();
        (self.space.period / 24 / tick).clamp(1, DAY / tick) * tick
    }

    /// A length that the model has, or else a few periods.
    pub fn span(&mut self) -> i64 {
        let HistorySpace { spans, period, .. } = self.space;
        if spans.is_empty() || self.random.one_in(5) {
            period * self.random.pick(&[1, 2, 3, 7])
        } else {
            self.random.pick(spans)
        }
    }

    /// A length just under, at, or a little over one that the model has.
    pub fn near_span(&mut self) -> i64 {
        let (tick, step, period) = (self.space.tick(), self.step(), self.space.period);
        let within_period = self.random.multiple(step, period);
        let length =
            self.span() + self.random.pick(&[0, tick, -tick, step, -step, within_period, -within_period, period]);
        (length / tick).max(1) * tick
    }

    /// How close to a run a row comes, on either side of it.
    pub fn instant(&self) -> i64 {
        if self.style.is_untidy { self.space.grain.max(SECOND / 8) } else { self.space.tick() }
    }

    /// A length, less a part of a tick if the history is untidy.
    fn roughly(&mut self, length: i64) -> i64 {
        let HistorySpace { grain, .. } = *self.space;
        let room = self.space.tick().min(length) - grain;
        if self.style.is_untidy && room > 0 { length - self.random.multiple(grain, room) } else { length }
    }

    fn ago(&mut self, gap: Option<i64>) -> i64 {
        let (step, period) = (self.step(), self.space.period);
        let since_last_run = gap.unwrap_or(1) * period;
        let drawn = match self.random.below(10) {
            0 => return self.instant(),
            1 => return since_last_run - self.instant(),
            2..=3 if !self.agos.is_empty() => {
                let distance =
                    if self.random.one_in(2) { self.near_span() } else { self.random.multiple(step, 6 * step) };
                self.random.pick(&self.agos) + self.random.pick(&[distance, -distance])
            }
            // The first rows are of any age.
            4..=5 if gap.is_none() => self.near_span(),
            6 if gap.is_none() => {
                self.random.multiple(period, 2 * self.space.max_late + 3 * period) + self.random.multiple(step, period)
            }
            _ => 0,
        };
        let fits = drawn > 0 && (gap.is_none() || drawn < since_last_run);
        let ago = if fits { drawn } else { self.random.multiple(step, since_last_run - self.space.tick()) };
        self.agos.push(ago);
        self.roughly(ago)
    }

    /// Loading takes a while, so an untidy row's arrival is not quite its update time.
    fn on_time(&mut self) -> Timing {
        if !self.style.is_untidy {
            return Timing::OnTime;
        }
        let lag = self.random.multiple(self.space.tick(), self.step().min(self.space.max_late));
        Timing::Lagging(self.roughly(lag))
    }

    fn backdating(&mut self, is_log: bool) -> Timing {
        // Two versions of one time are ranked by chance, unless the model has a tie-breaker.
        let may_keep = !(is_log && self.style.is_long);
        match self.random.below(3) {
            0 if may_keep => Timing::Kept,
            0 | 1 => {
                let length = self.random.multiple(self.step(), self.space.period.min(self.space.max_late / 2));
                Timing::Before(self.roughly(length))
            }
            _ => Timing::Behind(self.lateness()),
        }
    }

    /// How long before the previous run a late row is dated.
    fn lateness(&mut self) -> i64 {
        let (most, step) = (self.space.max_late - self.space.tick(), self.step());
        let behind = match self.random.below(6) {
            _ if self.style.is_extreme => most,
            0 => most,
            1 => self.random.multiple(step, most),
            2 => self.random.multiple(step, self.space.period),
            _ => self.near_span(),
        };
        self.roughly(behind.min(most))
    }

    fn lead(&mut self) -> i64 {
        let near = self.near_span() + self.space.period;
        self.random.pick(&[HOUR, DAY, near, near, 30 * DAY, 365 * DAY, 5 * 365 * DAY])
    }

    /// The periods between two runs that are played.
    pub fn gap(&mut self, outage_odds: usize) -> i64 {
        let HistorySpace { period, max_late, .. } = *self.space;
        if !self.faults.contains(&Fault::Outage) || !self.random.one_in(outage_odds) {
            return 1;
        }
        let long = if self.space.batch.is_some() || self.random.one_in(2) { self.span() } else { max_late };
        self.random.pick(&[2, 3, 4, long / period + 2, long / period + 3])
    }
}
