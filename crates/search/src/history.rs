//! A history, as the generator draws it and the shrinker cuts it down.
//!
//! It says what is meant to happen. Any edit of it is still a history: an event that has become impossible, such as
//! a change of a row that no longer exists, is passed over when the [timeline](crate::timeline) is worked out.

use crate::{Fault, SourceAction};
use lookback_sql::Value;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct History {
    /// How long after the calendar's start the model first runs.
    pub delay: i64,
    /// How many of the runs are not played, as the model does not exist yet. Its first run finds all that they bring.
    ///
    /// A model that has been right so far holds what a full refresh gives. So years of runs can be replaced by a first
    /// run over their rows, and a window that has slid past a row takes two runs to show, however wide it is.
    pub past: usize,
    pub runs: Vec<Run>,
}

#[derive(Clone)]
pub(crate) struct Run {
    /// The periods since the run before. Between two runs that are played, more than one is an outage.
    pub gap: i64,
    /// What happens in the sources before the run.
    pub events: Vec<Event>,
}

#[derive(Clone)]
pub(crate) struct Event {
    pub source: usize,
    /// Which row of the source it concerns.
    pub label: usize,
    pub action: Action,
    /// How long before the run it reaches the warehouse.
    pub ago: i64,
    pub timing: Timing,
    /// Columns, each with a position in its pool or the label of the row that it refers to.
    /// A new row has 0 in the others, and a changed row keeps them.
    pub choices: Vec<(usize, usize)>,
    /// A column of a new row that is null.
    pub null: Option<usize>,
    /// Whether it may refer to a row that has not arrived, which is then late.
    pub is_early: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    New,
    Change,
    /// Its event time moves by so much.
    Move(i64),
    /// A part is taken out of its whole, which changes with it.
    Detach,
    Retry,
    SoftDelete,
    HardDelete,
}

/// The time that a row claims.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    OnTime,
    /// So long before it arrives, and still after the previous run.
    Lagging(i64),
    /// So long before the previous run.
    Behind(i64),
    /// The one that it had.
    Kept,
    /// So long before the one that it had.
    Before(i64),
    /// The newest that is already loaded.
    Tie,
    /// So long after the run.
    Ahead(i64),
    /// So long before the previous run, and its arrival time too. No source does this: it shows how far a model reads.
    Hidden(i64),
}

impl Event {
    /// An ordinary new row.
    pub fn new(source: usize, label: usize, ago: i64) -> Self {
        let (action, timing) = (Action::New, Timing::OnTime);
        Self { source, label, action, ago, timing, choices: Vec::new(), null: None, is_early: false }
    }

    fn is_ordinary(&self) -> bool {
        self.action == Action::New && matches!(self.timing, Timing::OnTime | Timing::Lagging(_))
    }
}

impl History {
    /// Runs that follow one another from the calendar's start, all played.
    pub fn of_runs(runs: impl IntoIterator<Item = Vec<Event>>) -> Self {
        Self { delay: 0, past: 0, runs: runs.into_iter().map(|events| Run { gap: 1, events }).collect() }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.runs.iter().flat_map(|run| &run.events)
    }

    /// The same history with only its ordinary rows.
    pub fn without_faults(&self) -> Self {
        let mut plain = self.clone();
        for run in &mut plain.runs {
            run.events.retain(Event::is_ordinary);
            run.events.iter_mut().for_each(|event| event.null = None);
        }
        plain
    }

    /// Leaves so many more runs unplayed. Every time stays as it is.
    pub fn start_later(&mut self, runs: usize, period: i64) {
        self.delay += self.runs[self.past + 1..][..runs].iter().map(|run| run.gap * period).sum::<i64>();
        self.past += runs;
    }

    /// What lies before a run of the past keeps its age.
    pub fn remove_run(&mut self, at: usize) -> Run {
        let removed = self.runs.remove(at);
        if at < self.past {
            self.past -= 1;
            self.runs[at].gap += if at > 0 { removed.gap } else { 0 };
        }
        self.past = self.past.min(self.runs.len() - 1);
        removed
    }
}

pub(crate) type Row = Rc<[Value]>;

#[derive(Clone)]
pub(crate) struct Change {
    pub source: usize,
    pub action: SourceAction,
    pub faults: Vec<Fault>,
    /// The row afterwards, or as it was when deleted.
    pub row: Row,
    pub before: Option<Row>,
}
