//! The step that brought each row of a source table.

use crate::replay::{Playthrough, START};
use lookback_sql::compare::Sides;
use lookback_sql::{Name, Table};

/// Follows one table through a history. It is asked about the steps in order, and looks at each once.
pub(super) struct Arrivals<'a> {
    history: &'a [Playthrough],
    /// The step that is asked about.
    pub step: usize,
    followed: Option<Name>,
    steps_seen: usize,
    rows: Option<Table>,
    /// The clock of the step that was seen last.
    clock: i64,
    clocks: Vec<Option<Between>>,
}

/// The clock of the last step that lacked a row, and that of the step that brought it.
pub(super) type Between = (i64, i64);

impl<'a> Arrivals<'a> {
    pub fn new(history: &'a [Playthrough]) -> Self {
        Self { history, step: 0, followed: None, steps_seen: 0, rows: None, clock: START, clocks: Vec::new() }
    }

    /// For each of `rows`, which the table `name` holds at this step, when it came.
    /// The rows of a first load have none: they may have come at any time before it.
    pub fn of(&mut self, name: &Name, rows: &Table) -> &[Option<Between>] {
        if self.followed.as_ref() != Some(name) {
            *self = Self { step: self.step, followed: Some(name.clone()), ..Self::new(self.history) };
        }
        for state in &self.history[self.steps_seen.min(self.step)..self.step] {
            if let Some(then) = state.database.find_table(name) {
                self.see(then, state.database.clock());
            }
        }
        self.see(rows, self.history[self.step].database.clock());
        self.steps_seen = self.step + 1;
        &self.clocks
    }

    fn see(&mut self, rows: &Table, clock: i64) {
        let earlier = std::mem::replace(&mut self.clock, clock);
        let Some(before) = self.rows.replace(rows.clone()) else {
            self.clocks = vec![None; rows.len()];
            return;
        };
        let now = (clock != START).then_some((earlier, clock));
        if rows.starts_with(&before) {
            return self.clocks.resize(rows.len(), now);
        }
        // A table that changes its columns says nothing of which rows are new.
        let Ok((old, new)) = Sides::new(&before, rows).map(|sides| sides.identities()) else {
            self.clocks = vec![None; rows.len()];
            return;
        };
        let mut by_identity = vec![now; old.len() + new.len()];
        for (&identity, &clock) in old.iter().zip(&self.clocks).rev() {
            by_identity[identity as usize] = clock;
        }
        self.clocks = new.iter().map(|&identity| by_identity[identity as usize]).collect();
    }
}
