//! Cuts a failing history down to the fewest rows and runs, and rounds its times.

use super::history::{Action, Event, History, Timing};
use super::timeline::Timeline;
use super::trial::{Failure, Rig, Trial};
use super::world::World;
use super::{Fault, Symptom};
use lookback_sql::Result;
use lookback_sql::time::{DAY, HOUR, MINUTE};

/// The most histories that one shrinking plays.
const BUDGET: usize = 600;

/// A history that breaks the model. It ends with the run that goes wrong.
#[derive(Clone)]
pub(super) struct Counterexample {
    pub history: History,
    pub timeline: Timeline,
    pub failure: Failure,
}

impl Counterexample {
    /// `None` if the failure needs a fault that is not `allowed`.
    pub fn new(world: &World, mut history: History, failure: Failure, allowed: &[Fault]) -> Option<Self> {
        history.runs.truncate(failure.step + 1);
        let mut timeline = Timeline::of(world, &history);
        if failure.started_empty && !timeline.faults.contains(&Fault::EmptyStart) {
            timeline.faults.push(Fault::EmptyStart);
        }
        timeline.faults.iter().all(|fault| allowed.contains(fault)).then_some(Self { history, timeline, failure })
    }

    pub fn runs(&self) -> usize {
        self.timeline.steps.len() + usize::from(self.failure.symptom == Symptom::RerunChanges)
    }

    /// Smaller is easier to read: fewer things happen, then fewer of them are runs, then fewer are faults.
    pub fn size(&self) -> [usize; 3] {
        let faulty = self.timeline.changes().filter(|change| !change.faults.is_empty());
        [self.timeline.changes().count() + self.runs(), self.runs(), faulty.count()]
    }

    pub fn shrunk(mut self, rig: &Rig, allowed: &[Fault]) -> Result<Self> {
        let (mut played, mut improved) = (0, true);
        while std::mem::take(&mut improved) {
            let (mut candidates, mut next) = (simpler(&self.history, &rig.world), 0);
            while let Some(history) = candidates.get(next).filter(|_| played < BUDGET) {
                let timeline = Timeline::of(&rig.world, history);
                let failure = if !timeline.faults.iter().all(|fault| allowed.contains(fault)) {
                    None
                } else if timeline.fingerprint() == self.timeline.fingerprint() {
                    Some(self.failure.clone())
                } else {
                    played += 1;
                    if let Trial::Broken(failure) = rig.judge(&timeline)? { Some(failure) } else { None }
                };
                let smaller = failure.and_then(|failure| Self::new(&rig.world, history.clone(), failure, allowed));
                match smaller.filter(|smaller| smaller.size() <= self.size()) {
                    Some(smaller) => {
                        (candidates, self, improved) = (simpler(&smaller.history, &rig.world), smaller, true)
                    }
                    None => next += 1,
                }
            }
        }
        Ok(self)
    }
}

/// Each history that is one step simpler, the largest steps first.
fn simpler(history: &History, world: &World) -> Vec<History> {
    let mut found = Vec::new();
    let mut add = |edit: &dyn Fn(&mut History)| {
        let mut candidate = history.clone();
        edit(&mut candidate);
        found.push(candidate);
    };
    if history.delay != 0 {
        add(&|it| it.delay = 0);
    }
    let runs = history.runs.len();
    for run in (0..runs).rev().filter(|_| runs > 1) {
        add(&|it| drop(it.runs.remove(run)));
    }
    for run in 1..runs {
        // Two runs become one, and the events of the earlier either keep their age or are brought forward.
        for delay in [history.runs[run].gap * world.period, 0] {
            add(&|it| {
                let earlier = it.runs.remove(run - 1);
                let merged = &mut it.runs[run - 1];
                merged
                    .events
                    .splice(..0, earlier.events.into_iter().map(|event| Event { ago: event.ago + delay, ..event }));
            });
        }
    }
    let events = || history.runs.iter().enumerate().flat_map(|(run, it)| (0..it.events.len()).map(move |at| (run, at)));
    events().for_each(|(run, at)| add(&|it| drop(it.runs[run].events.remove(at))));
    let unused = history.runs.iter().flat_map(|run| &run.events).map(|event| event.label + 1).max().unwrap_or(0);
    for (run, at) in events().filter(|&(run, at)| history.runs[run].events[at].action != Action::New) {
        // Some changes only serve to move the watermark, which an ordinary row does as well.
        let Event { source, ago, .. } = history.runs[run].events[at];
        add(&|it| it.runs[run].events[at] = Event::new(source, unused, ago));
    }
    for run in 1..runs {
        let gap = history.runs[run].gap;
        [1, 2, 3, gap / 2, gap - 1]
            .into_iter()
            .filter(|less| (1..gap).contains(less))
            .for_each(|less| add(&|it| it.runs[run].gap = less));
    }
    for (run, at) in events() {
        plainer(&history.runs[run].events[at], world)
            .into_iter()
            .for_each(|event| add(&|it| it.runs[run].events[at] = event.clone()));
    }
    found
}

fn plainer(event: &Event, world: &World) -> Vec<Event> {
    let timings: Vec<_> = match event.timing {
        Timing::OnTime => Vec::new(),
        Timing::Behind(length) => {
            [Timing::OnTime].into_iter().chain(rounder(length, world).map(Timing::Behind)).collect()
        }
        Timing::Ahead(length) => {
            [Timing::OnTime].into_iter().chain(rounder(length, world).map(Timing::Ahead)).collect()
        }
        Timing::Kept | Timing::Tie => vec![Timing::OnTime],
    };
    let mut found: Vec<_> = timings.into_iter().map(|timing| Event { timing, ..event.clone() }).collect();
    found.extend(event.null.map(|_| Event { null: None, ..event.clone() }));
    // A change that changes a value is more telling than one that only moves a time.
    let is_bare_change = event.action == Action::Change && event.choices.len() == 1;
    let is_new = event.action == Action::New;
    found.extend((is_new && event.choices.len() > 2).then(|| Event { choices: Vec::new(), ..event.clone() }));
    for at in (0..event.choices.len()).filter(|_| !is_bare_change) {
        let mut fewer = event.clone();
        fewer.choices.remove(at);
        found.push(fewer);
    }
    found.extend(rounder(event.ago, world).map(|ago| Event { ago, ..event.clone() }));
    found
}

/// The lengths that read better than this one, the best first.
fn rounder(length: i64, world: &World) -> impl Iterator<Item = i64> {
    let unit = if world.period >= DAY { HOUR } else { 5 * MINUTE };
    let days = [1, 2, 3, 4, 7, 14, 21, 28, 60, 365].map(|days| days * DAY);
    let round = [1, 2, 3, 4, 12, 18].map(|count| count * unit).into_iter().chain(days);
    let is_round = round.clone().any(|it| it == length);
    let whole =
        [length / unit * unit, (length / unit + 1) * unit].into_iter().filter(move |it| *it > 0 && length % unit != 0);
    round.filter(move |it| !is_round || *it < length).chain(whole)
}
