//! A history, as the generator draws it and the shrinker cuts it down.
//!
//! It says what is meant to happen. Any edit of it is still a history: an event that has become impossible, such as
//! a change of a row that no longer exists, is passed over when the [timeline](super::timeline) is worked out.

#[derive(Clone)]
pub(super) struct History {
    /// How long after the world's start the first run is.
    pub delay: i64,
    pub runs: Vec<Run>,
}

#[derive(Clone)]
pub(super) struct Run {
    /// The periods since the run before. More than one is an outage.
    pub gap: i64,
    /// What happens in the sources before the run.
    pub events: Vec<Event>,
}

#[derive(Clone)]
pub(super) struct Event {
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
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    New,
    Change,
    Retry,
    SoftDelete,
    HardDelete,
}

/// The time that a row claims.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    OnTime,
    /// So long before the previous run.
    Behind(i64),
    /// The one that it had.
    Kept,
    /// The newest that is already loaded.
    Tie,
    /// So long after the run.
    Ahead(i64),
}

impl Event {
    /// An ordinary new row.
    pub fn new(source: usize, label: usize, ago: i64) -> Self {
        Self { source, label, action: Action::New, ago, timing: Timing::OnTime, choices: Vec::new(), null: None }
    }
}

impl History {
    /// The same history with only its ordinary rows.
    pub fn without_faults(&self) -> Self {
        let mut plain = self.clone();
        for run in &mut plain.runs {
            run.events.retain(|event| event.action == Action::New && event.timing == Timing::OnTime);
            run.events.iter_mut().for_each(|event| event.null = None);
        }
        plain
    }
}
