//! What a window would have done: from one pass, from a replay, or from a warehouse's summary.

mod groups;
mod one_pass;
mod ranks;
mod replay;
mod versions;

pub(crate) use groups::Groups;
pub(crate) use one_pass::OnePass;
pub(crate) use replay::Replay;
pub(crate) use versions::Versions;

use crate::schedule::Schedule;

pub(crate) trait Model {
    fn totals(&self) -> &Totals;

    fn outcome(&self, window: i64) -> Outcome;

    /// The loss alone, from a model where a wider window never loses more.
    fn monotone_loss(&self, window: i64) -> Option<Loss>;

    /// What a full refresh after every `stride` runs would do.
    fn refresh(&self, window: i64, stride: usize) -> Option<Repairs>;

    /// The positions of the missed rows.
    fn missed_rows(&self, window: i64) -> Vec<u32>;
}

/// What does not depend on the window.
#[derive(Clone, Default)]
pub(crate) struct Totals {
    /// A window beyond which nothing more is caught.
    pub widest: i64,
    /// The rows, or the last versions, that arrive after the first run, by period.
    pub at_risk: Vec<u64>,
    /// How many runs after the first see a new row.
    pub active_runs: u64,
    /// Whether all that the first run sees has a null filter.
    pub starts_null: bool,
    pub full_refresh_rows: u64,
    pub on_arrival_rows: u64,
}

impl Totals {
    fn new(schedule: &Schedule) -> Self {
        Self { at_risk: vec![0; schedule.periods], ..Self::default() }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Loss {
    pub rows: u64,
    pub amount: i128,
    /// The amounts without their signs.
    pub gross: i128,
    /// Only in an aggregate.
    pub wrong_runs: Option<u64>,
}

impl Loss {
    fn add(&mut self, amount: i64) {
        self.rows += 1;
        self.amount += i128::from(amount);
        self.gross += i128::from(amount.unsigned_abs());
    }
}

#[derive(Clone, Default)]
pub(crate) struct Outcome {
    pub loss: Loss,
    pub rows_read: u64,
    /// Only where rows are versions.
    pub net_error: Option<i128>,
    pub missed_by_period: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Repairs {
    pub repaired: u64,
    pub worst: u64,
    pub rows_read: u64,
}

impl Repairs {
    fn refresh(&mut self, wrong: u64, visible: u64) {
        self.repaired += wrong;
        self.worst = self.worst.max(wrong);
        self.rows_read += visible;
    }
}

/// Where each run's items start once they are grouped by run, and then their count.
fn starts_by_run(runs: usize, items: impl Iterator<Item = usize>) -> Vec<u32> {
    let mut starts = vec![0; runs + 1];
    items.for_each(|run| starts[run + 1] += 1);
    (0..runs).for_each(|run| starts[run + 1] += starts[run]);
    starts
}
