//! A history worked out into rows and times.

use crate::history::{Change, History, Row};
use crate::ledger::Ledger;
use crate::space::HistorySpace;
use crate::{Fault, SourceAction};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone)]
pub(crate) struct Timeline {
    pub steps: Vec<Step>,
    /// The faults that do occur, in order.
    pub faults: Vec<Fault>,
}

/// One run that is played, and what comes before it.
#[derive(Clone)]
pub(crate) struct Step {
    pub at: i64,
    pub changes: Vec<Change>,
    /// The rows of each source when the run starts.
    pub tables: Vec<Vec<Row>>,
}

impl Timeline {
    pub fn of(space: &HistorySpace, history: &History) -> Self {
        let mut ledger = Ledger::new(space);
        let timeline = Self::written_in(&mut ledger, space, history);
        match ledger.renumbered() {
            Some(mut ledger) => Self::written_in(&mut ledger, space, history),
            None => timeline,
        }
    }

    fn written_in(ledger: &mut Ledger, space: &HistorySpace, history: &History) -> Self {
        let periods_before: i64 = history.runs[..=history.past].iter().map(|run| run.gap).sum();
        let mut at = space.start + history.delay - periods_before * space.period;
        let (mut steps, mut faults, mut changes) = (Vec::<Step>::new(), Vec::new(), Vec::new());
        for (index, run) in history.runs.iter().enumerate() {
            at += run.gap * space.period;
            changes.extend(ledger.run(at, &run.events));
            if index > history.past && run.gap > 1 {
                faults.push(Fault::Outage);
            }
            if index >= history.past {
                faults.extend(changes.iter().flat_map(|change| &change.faults));
                steps.push(Step { at, changes: std::mem::take(&mut changes), tables: ledger.tables.clone() });
            }
        }
        if ledger.awaits_a_row() {
            faults.push(Fault::Late);
        }
        let first = &steps[0].tables;
        let fills_later =
            |source: usize| first[source].is_empty() && steps.iter().any(|it| !it.tables[source].is_empty());
        if first.iter().all(Vec::is_empty) && space.made_up().next().is_some() || (0..first.len()).any(fills_later) {
            faults.push(Fault::EmptyStart);
        }
        faults.sort();
        faults.dedup();
        Self { steps, faults }
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.steps.iter().flat_map(|step| &step.changes)
    }

    pub fn rows(&self) -> usize {
        self.changes().filter(|change| change.action == SourceAction::Insert).count()
    }

    /// Equal for timelines in which the same things happen.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for step in &self.steps {
            step.at.hash(&mut hasher);
            for Change { source, action, row, .. } in &step.changes {
                format!("{source}{action:?}{row:?}").hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
