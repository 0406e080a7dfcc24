//! Cuts a failing history down to the fewest rows and runs, and rounds its times.

use crate::Fault;
use crate::history::{Action, Event, History, Timing};
use crate::space::HistorySpace;
use crate::timeline::Timeline;
use crate::trial::{Failure, Trial, TrialRunner};
use lookback_sql::Result;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};

/// The most histories that one shrinking plays.
const BUDGET: usize = 600;
/// A history with more events and runs than this is cut down by halves, and is left so if it stays as large.
const SMALL: usize = 60;

/// A history that breaks the model. It ends with the run that goes wrong.
#[derive(Clone)]
pub(crate) struct Counterexample {
    pub history: History,
    pub timeline: Timeline,
    pub failure: Failure,
}

impl Counterexample {
    /// `None` if the failure needs a fault that is not `allowed`.
    pub fn new(space: &HistorySpace, mut history: History, failure: Failure, allowed: &[Fault]) -> Option<Self> {
        history.runs.truncate(history.past + failure.step + 1);
        let mut timeline = Timeline::of(space, &history);
        if failure.started_empty && !timeline.faults.contains(&Fault::EmptyStart) {
            timeline.faults.push(Fault::EmptyStart);
        }
        timeline.faults.iter().all(|fault| allowed.contains(fault)).then_some(Self { history, timeline, failure })
    }

    pub fn runs(&self) -> usize {
        self.timeline.steps.len() + usize::from(self.failure.is_rerun)
    }

    /// Smaller is easier to read: fewer things happen, then fewer of them are runs, then fewer are faults.
    pub fn size(&self) -> [usize; 3] {
        let faulty = self.timeline.changes().filter(|change| !change.faults.is_empty());
        [self.timeline.changes().count() + self.runs(), self.runs(), faulty.count()]
    }

    pub fn shrunk(self, trials: &TrialRunner, allowed: &[Fault]) -> Result<Self> {
        let mut shrinker = Shrinker { best: self, trials, allowed, played: 0 };
        shrinker.by_halves()?;
        shrinker.by_steps()?;
        Ok(shrinker.best)
    }
}

struct Shrinker<'a> {
    best: Counterexample,
    trials: &'a TrialRunner,
    allowed: &'a [Fault],
    played: usize,
}

impl Shrinker<'_> {
    fn is_small(&self) -> bool {
        self.best.history.events().count() + self.best.history.runs.len() <= SMALL
    }

    /// Takes the history if it breaks the model too and is no larger, and says whether it did.
    fn attempt(&mut self, history: History) -> Result<bool> {
        let timeline = Timeline::of(&self.trials.space, &history);
        if self.played >= BUDGET || !timeline.faults.iter().all(|fault| self.allowed.contains(fault)) {
            return Ok(false);
        }
        let failure = if timeline.fingerprint() == self.best.timeline.fingerprint() {
            self.best.failure.clone()
        } else {
            self.played += 1;
            let Trial::Broken(failure) = self.trials.judge(&timeline)? else { return Ok(false) };
            failure
        };
        let found = Counterexample::new(&self.trials.space, history, failure, self.allowed);
        let Some(smaller) = found.filter(|found| found.size() <= self.best.size()) else { return Ok(false) };
        self.best = smaller;
        Ok(true)
    }

    /// Leaves all runs but the last few unplayed, then takes out ever shorter stretches of events.
    fn by_halves(&mut self) -> Result<()> {
        if self.is_small() {
            return Ok(());
        }
        let (played, mut kept) = (self.best.timeline.steps.len(), 2);
        while kept < played {
            let mut later = self.best.history.clone();
            later.start_later(played - kept, self.trials.space.period);
            kept = if self.attempt(later)? { played } else { 2 * kept };
        }
        let mut length = self.best.history.events().count();
        while length > 1 && self.played < BUDGET / 2 {
            length = length.div_ceil(2);
            // From the end, so that a row goes after those that refer to it.
            let mut end = self.best.history.events().count();
            while end > 0 && self.played < BUDGET / 2 {
                let (mut fewer, stretch, mut position) =
                    (self.best.history.clone(), end.saturating_sub(length)..end, 0..);
                for run in &mut fewer.runs {
                    run.events.retain(|_| position.next().is_some_and(|at| !stretch.contains(&at)));
                }
                self.attempt(fewer)?;
                end = stretch.start.min(self.best.history.events().count());
            }
        }
        // A run of the past with no event matters only as the run before the next.
        let mut compact = self.best.history.clone();
        for at in (1..compact.past.saturating_sub(1)).rev() {
            if compact.runs[at].events.is_empty() && compact.runs[at + 1].events.is_empty() {
                compact.remove_run(at);
            }
        }
        self.attempt(compact).map(drop)
    }

    fn by_steps(&mut self) -> Result<()> {
        let mut improved = self.is_small();
        while std::mem::take(&mut improved) {
            let (mut candidates, mut next) = (simpler(&self.best.history, &self.trials.space), 0);
            while let Some(history) = candidates.get(next) {
                if self.attempt(history.clone())? {
                    (candidates, improved) = (simpler(&self.best.history, &self.trials.space), true);
                } else {
                    next += 1;
                }
            }
        }
        Ok(())
    }
}

/// Each history that is one step simpler, the largest steps first.
fn simpler(history: &History, space: &HistorySpace) -> Vec<History> {
    let mut found = Vec::new();
    let mut add = |edit: &dyn Fn(&mut History)| {
        let mut candidate = history.clone();
        edit(&mut candidate);
        found.push(candidate);
    };
    // The usual day and hour, or else the usual hour, or else a round one.
    let off = |unit: i64| history.delay.rem_euclid(unit);
    for less in [history.delay, off(DAY), off(HOUR), off(MINUTE)].into_iter().filter(|less| *less != 0) {
        add(&|it| it.delay -= less);
    }
    let runs = history.runs.len();
    if history.past + 2 < runs {
        add(&|it| it.start_later(1, space.period));
    }
    if runs > 1 {
        (0..runs).rev().for_each(|run| add(&|it| drop(it.remove_run(run))));
    }
    for run in 1..runs {
        // Two runs become one, and the events of the earlier either keep their age or are brought forward.
        for delay in [history.runs[run].gap * space.period, 0] {
            add(&|it| {
                let earlier = it.remove_run(run - 1);
                let merged = &mut it.runs[run - 1];
                merged
                    .events
                    .splice(..0, earlier.events.into_iter().map(|event| Event { ago: event.ago + delay, ..event }));
            });
        }
    }
    let events = || history.runs.iter().enumerate().flat_map(|(run, it)| (0..it.events.len()).map(move |at| (run, at)));
    events().for_each(|(run, at)| add(&|it| drop(it.runs[run].events.remove(at))));
    for (run, at) in events().filter(|&(run, at)| history.runs[run].events[at].action == Action::New) {
        // A row that others refer to can go if they refer to another.
        let gone = &history.runs[run].events[at];
        let heir = history.events().find(|other| other.source == gone.source && other.label != gone.label);
        if let Some(heir) = heir
            && space.is_parent(gone.source)
        {
            add(&|it| {
                it.runs[run].events.remove(at);
                it.runs
                    .iter_mut()
                    .flat_map(|run| &mut run.events)
                    .for_each(|event| redirect(event, gone, heir.label, space));
            });
        }
    }
    let unused = history.events().map(|event| event.label + 1).max().unwrap_or(0);
    for (run, at) in events().filter(|&(run, at)| history.runs[run].events[at].action != Action::New) {
        // Some changes only serve to move the watermark, which an ordinary row does as well.
        let Event { source, ago, .. } = history.runs[run].events[at];
        add(&|it| it.runs[run].events[at] = Event::new(source, unused, ago));
    }
    for run in 1..runs {
        let gap = history.runs[run].gap;
        [1, 2, 3, gap / 2, gap * 3 / 4, gap * 9 / 10]
            .into_iter()
            .filter(|less| (1..gap).contains(less))
            .for_each(|less| add(&|it| it.runs[run].gap = less));
    }
    for (run, at) in events() {
        plainer(&history.runs[run].events[at], space)
            .into_iter()
            .for_each(|event| add(&|it| it.runs[run].events[at] = event.clone()));
    }
    found
}

/// Makes an event that refers to the row of `gone` refer to the row labelled `heir`.
fn redirect(event: &mut Event, gone: &Event, heir: usize, space: &HistorySpace) {
    for (column, _) in space.sources[event.source].references().filter(|(_, parent)| *parent == gone.source) {
        match event.choices.iter_mut().find(|(at, _)| *at == column) {
            Some((_, label)) if *label == gone.label => *label = heir,
            None if event.action == Action::New && gone.label == 0 => event.choices.push((column, heir)),
            _ => {}
        }
    }
}

fn plainer(event: &Event, space: &HistorySpace) -> Vec<Event> {
    let timings: Vec<_> = match event.timing {
        Timing::OnTime => Vec::new(),
        Timing::Behind(length) => {
            [Timing::OnTime].into_iter().chain(rounder(length, space).map(Timing::Behind)).collect()
        }
        Timing::Ahead(length) => {
            [Timing::OnTime].into_iter().chain(rounder(length, space).map(Timing::Ahead)).collect()
        }
        Timing::Before(length) => {
            [Timing::OnTime].into_iter().chain(rounder(length, space).map(Timing::Before)).collect()
        }
        Timing::Lagging(_) | Timing::Kept | Timing::Tie | Timing::Hidden(_) => vec![Timing::OnTime],
    };
    let mut found: Vec<_> = timings.into_iter().map(|timing| Event { timing, ..event.clone() }).collect();
    found.extend(event.null.map(|_| Event { null: None, ..event.clone() }));
    if event.is_early {
        found.push(Event { is_early: false, ..event.clone() });
    }
    if let Action::Move(shift) = event.action {
        let moves = rounder(shift.abs(), space).map(|length| Action::Move(length * shift.signum()));
        found.extend(moves.map(|action| Event { action, ..event.clone() }));
    }
    // A change that changes a value is more telling than one that only moves a time.
    let is_bare_change = event.action == Action::Change && event.choices.len() == 1;
    if event.action == Action::New && event.choices.len() > 2 {
        found.push(Event { choices: Vec::new(), ..event.clone() });
    }
    if !is_bare_change {
        for at in 0..event.choices.len() {
            let mut fewer = event.clone();
            fewer.choices.remove(at);
            found.push(fewer);
        }
    }
    found.extend(rounder(event.ago, space).map(|ago| Event { ago, ..event.clone() }));
    found
}

/// The lengths that read better than this one, the best first.
fn rounder(length: i64, space: &HistorySpace) -> impl Iterator<Item = i64> {
    let unit = if space.period >= DAY { HOUR } else { 5 * MINUTE };
    let days = [1, 2, 3, 4, 7, 14, 21, 28, 60, 365].map(|days| days * DAY);
    let round = [1, 2, 3, 4, 12, 18].map(|count| count * unit).into_iter().chain(days);
    let is_round = round.clone().any(|it| it == length);
    let units = [unit, MINUTE, SECOND].into_iter().filter(move |unit| length % unit != 0);
    let whole = units.flat_map(move |unit| [length / unit * unit, (length / unit + 1) * unit]).filter(|it| *it > 0);
    round.filter(move |it| !is_round || *it < length).chain(whole)
}
