//! Finds where a model's windows cut by running it, so that it does not matter how or where they are spelled.
//!
//! Each probe is a history of two runs around one row of some age. A window, a predicate or a retention period lies
//! wherever the model goes from right to wrong, or back, as that row ages.

use crate::Shape;
use crate::fill::{Fill, Stamp};
use crate::history::{Action, Event, History, Timing};
use crate::space::{HistorySpace, LONGEST_SPAN, period_for};
use crate::timeline::Timeline;
use crate::trial::TrialRunner;
use lookback_sql::time::{DAY, MINUTE};

/// Each age that is tried before closing in on an edge is this many times the last.
const RUNG: i64 = 4;
/// So many sources are also probed one by one.
const MOST_SOURCES: usize = 4;

#[derive(Clone, Copy)]
enum Probe {
    /// The row turns up with all its times old: how far back does a run read?
    Hidden,
    /// It turns up with an old event time and an honest arrival time.
    Late,
    /// It has been there all along, and changes: how far back does a run write?
    Changed,
    /// It comes on time, so long before the second run: do the runs keep up with a window on the clock?
    Punctual,
}

/// The lengths of time at which the model's behaviour changes.
pub(crate) fn spans(trials: &TrialRunner) -> Vec<i64> {
    let space = &HistorySpace { max_late: 2 * LONGEST_SPAN, ..trials.space.clone() };
    let all: Vec<_> = space.made_up().filter(|at| space.sources[*at].roles.shape != Shape::Fixed).collect();
    let alone = all.chunks(1).take(if all.len() > 1 { MOST_SOURCES } else { 0 });
    let mut found = Vec::new();
    for aged in [all.as_slice()].into_iter().chain(alone) {
        let sources = || aged.iter().map(|at| &space.sources[*at]);
        let has = |moments: &[Stamp]| sources().any(|source| source.has_time(moments));
        let (is_stamped, is_dated) = (has(&[Stamp::Arrived]), has(&[Stamp::Created, Stamp::Updated]));
        let can_change = sources().any(|source| !source.roles.key.is_empty());
        let probes = [
            (Probe::Hidden, is_stamped || is_dated),
            (Probe::Late, is_stamped && is_dated),
            (Probe::Changed, can_change && (is_stamped || is_dated)),
        ];
        for (probe, _) in probes.into_iter().filter(|(_, applies)| *applies) {
            let holds = |age| trials.holds(&Timeline::of(space, &history(space, probe, aged, age)));
            // The newest row is one tick old, and windows are counted from it.
            found.extend(edges(space.tick(), LONGEST_SPAN, &holds).into_iter().map(|age| age - space.tick()));
        }
    }
    found
}

/// A shorter time between runs, if the model reads only so far back from the very time of its run.
pub(crate) fn period(trials: &TrialRunner) -> Option<i64> {
    let (space, all) = (&trials.space, Vec::from_iter(trials.space.made_up()));
    let (tick, longest) = (space.tick(), space.period - space.tick());
    let holds = |delay, age| {
        trials.holds(&Timeline::of(space, &History { delay, ..history(space, Probe::Punctual, &all, age) }))
    };
    if space.period < DAY || holds(0, longest) {
        return None;
    }
    let window = *edges(tick, longest, &|age| holds(0, age)).first()?;
    let later = 97 * MINUTE;
    (holds(later, window) && !holds(later, window + tick)).then(|| period_for(window + tick))
}

/// Each age, to the tick, after which `holds` gives the other answer.
fn edges(tick: i64, oldest: i64, holds: &dyn Fn(i64) -> bool) -> Vec<i64> {
    let (mut found, mut age) = (Vec::new(), 2 * tick);
    let mut answer = holds(age);
    while age < oldest {
        let (mut low, mut high) = (age, (age * RUNG).min(oldest));
        age = high;
        if holds(high) == answer {
            continue;
        }
        while high - low > tick {
            let middle = low + ((high - low) / tick / 2).max(1) * tick;
            if holds(middle) == answer { low = middle } else { high = middle }
        }
        found.push(low);
        answer = !answer;
    }
    found
}

/// Each source has a new row, labelled 0. The row labelled 1 is of this age in the `aged` ones, and recent elsewhere.
fn history(space: &HistorySpace, probe: Probe, aged: &[usize], age: i64) -> History {
    let (mut first, mut second, recent) = (Vec::new(), Vec::new(), space.period / 8);
    for source in space.made_up() {
        let table = &space.sources[source];
        let choices = table.references().map(|(at, _)| (at, 1)).collect();
        let row = Event { choices, ..Event::new(source, 1, recent) };
        first.push(Event::new(source, 0, space.tick()));
        match probe {
            _ if table.roles.shape == Shape::Fixed => first.push(row),
            Probe::Changed if !aged.contains(&source) => first.push(row),
            _ if !aged.contains(&source) => second.push(row),
            Probe::Hidden => second.push(Event { timing: Timing::Hidden(age), ..row }),
            Probe::Late => second.push(Event { timing: Timing::Behind(age), ..row }),
            Probe::Punctual => second.push(Event { ago: age, ..row }),
            Probe::Changed => {
                let is_free = |at: &usize| match table.fills[*at] {
                    Fill::Pool(pool) => !space.pools[pool].tested && table.can_change(*at),
                    _ => false,
                };
                let choices = (0..table.fills.len()).filter(is_free).map(|at| (at, 1)).collect();
                second.push(Event { action: Action::Change, choices, ..Event::new(source, 1, recent) });
                first.push(Event { ago: age, ..row });
            }
        }
    }
    History::of_runs([first, second])
}
