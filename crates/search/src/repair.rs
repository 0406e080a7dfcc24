//! Looks for small changes with which the same search finds nothing.

use crate::long::long_history;
use crate::random::Random;
use crate::series::TrialSeries;
use crate::shrink::Counterexample;
use crate::timeline::Timeline;
use crate::trial::{Trial, TrialRunner};
use crate::{Fault, Repair, StressStatus, clues};
use lookback_changes::{Candidates, Changed, Draft, Patch};
use lookback_report::Change;
use lookback_sql::{Database, Result};
use std::collections::VecDeque;

const MOST_CANDIDATES: usize = 600;
const MOST_SEARCHES: usize = 24;
const MOST_OFFERED: usize = 2;

pub(crate) struct Repairs {
    /// Each with whether it rewrites most of the table.
    found: Vec<(Repair, bool)>,
    /// A short, dense history. The models are taken apart on its rows, and a change's cost is counted on it.
    sample: Timeline,
    /// Its warehouse at the end.
    warehouse: Database,
    /// The changes of the model and of each incremental model that it rests on. They take turns.
    queues: VecDeque<Queue>,
    /// Histories that broke the model or an earlier candidate. They dismiss most candidates at little cost.
    known: VecDeque<Counterexample>,
    current: Option<(Changed, TrialSeries)>,
    candidates: usize,
    searches: usize,
}

struct Queue {
    model: String,
    candidates: Candidates,
}

impl Repairs {
    /// `broken` is the series that found the model wrong. It fails if the model does not build on a dense history.
    pub fn new(broken: &TrialSeries) -> Result<Self> {
        let TrialRunner { subject, space, .. } = &broken.trials;
        let faults: Vec<_> = broken.chosen().map(|track| track.fault).filter(|it| *it != Fault::Combined).collect();
        let sample = Timeline::of(space, &long_history(&broken.trials, &faults, 0, &mut Random(0)));
        let warehouse = broken.trials.warehouse(&sample.steps[sample.steps.len() - 1], false)?;
        let queue = |model: &lookback_dbt::Model| Queue {
            model: model.name.clone(),
            candidates: Candidates::new(&subject.runner, &warehouse, &model.name, clues::gather(broken)),
        };
        Ok(Self {
            found: Vec::new(),
            queues: subject.incremental_models().map(queue).collect(),
            known: broken.counterexamples().cloned().collect(),
            current: None,
            candidates: 0,
            searches: 0,
            sample,
            warehouse,
        })
    }

    /// One that leaves the model hardly incremental is offered only for want of another.
    pub fn offered(&self) -> Vec<Repair> {
        let has_light_one = self.found.iter().any(|(_, is_heavy)| !is_heavy);
        let offered = self.found.iter().filter(|(_, is_heavy)| !(*is_heavy && has_light_one));
        offered.map(|(repair, _)| repair.clone()).collect()
    }

    /// How many histories the change that is being tried has survived.
    pub fn histories(&self) -> u32 {
        self.current.as_ref().map_or(0, |(_, series)| series.histories())
    }

    /// Does a little work, and says whether there was any left.
    pub fn step(&mut self, broken: &TrialSeries) -> bool {
        let Some((changed, mut series)) = self.current.take() else { return self.take_next(broken) };
        match series.step() {
            Ok(_) if series.is_broken() => self.known.extend(series.counterexamples().cloned()),
            Ok(true) => self.current = Some((changed, series)),
            Ok(false) if series.status() == StressStatus::Survived => self.offer(broken, changed, &series),
            _ => {}
        }
        true
    }

    /// Afterwards, the queue that gave the candidate is the first.
    fn take_next(&mut self, broken: &TrialSeries) -> bool {
        if self.found.len() == MOST_OFFERED || self.searches == MOST_SEARCHES || self.candidates == MOST_CANDIDATES {
            return false;
        }
        let Some(mut queue) = self.queues.pop_back() else { return false };
        // A repair that is one change longer than the first may be the sturdier one. Beyond that it is only longer.
        let longest = self.found.first().map_or(usize::MAX, |(first, _)| first.changes.len() + 1);
        let Some(changed) = queue.candidates.next().filter(|it| it.changes.len() <= longest) else { return true };
        // A change that does not even compile is no repair, and no news.
        self.current = self.screen(broken, &queue.model, &changed).ok().flatten().map(|series| (changed, series));
        self.candidates += 1;
        self.searches += usize::from(self.current.is_some());
        self.queues.push_front(queue);
        true
    }

    /// A search of the changed model, if it survives the histories that are known to matter and means what it did.
    fn screen(&mut self, broken: &TrialSeries, model: &str, changed: &Changed) -> Result<Option<TrialSeries>> {
        let trials = broken.trials.with_runner(&changed.runner)?;
        for at in 0..self.known.len() {
            if !matches!(trials.judge(&self.known[at].timeline)?, Trial::Survived(_) | Trial::Empty) {
                // The next candidate is much like this one, and likely to fail in the same way.
                self.known.swap(0, at);
                return Ok(None);
            }
        }
        let keeps_meaning = if changed.changes.iter().any(Change::redefines) {
            model == trials.subject.model
        } else {
            let last = &self.sample.steps[self.sample.steps.len() - 1];
            trials.unlike(&broken.trials.table(&self.warehouse)?, &trials.build(last, false)?)?.is_none()
        };
        if !keeps_meaning || Draft::read(&changed.runner, &self.warehouse, model)?.mixes_clocks() {
            return Ok(None);
        }
        broken.again_with(trials).map(Some)
    }

    fn offer(&mut self, broken: &TrialSeries, Changed { runner, changes }: Changed, survived: &TrialSeries) {
        let Some(Queue { model, candidates }) = self.queues.front_mut() else { return };
        candidates.accept();
        let Patch { files, diff, vars } = Patch::between(&broken.trials.subject.runner, &runner);
        let cost = survived.trials.cost(&self.sample, model);
        let repair = Repair {
            model: model.clone(),
            kinds: Change::kinds(&changes),
            changes,
            diff,
            files,
            vars,
            histories: survived.histories(),
            rows_read: cost.rows_read,
            rows_read_before: broken.trials.cost(&self.sample, model).rows_read,
        };
        self.found.push((repair, cost.rewrites_most));
    }
}
