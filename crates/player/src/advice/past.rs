//! A history as it went, and replays of it with something changed.

use super::yardstick::{Suspicion, WrongRows, Yardstick};
use crate::audit::{Audit, incremental_tables};
use crate::replay::{Playthrough, Scenario};
use lookback_dbt::{Runner, Vars};
use lookback_sql::Table;
use lookback_sql::compare::Sides;
use lookback_sql::limits::{count_work, work_done};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The work that all the advice on one history may take: a few seconds.
const MOST_WORK: u64 = 40_000_000;
/// A history that cannot be replayed this often within that is not replayed at all.
const FEWEST_REPLAYS: u64 = 12;

type ModelAtStep = (String, usize);

pub struct Past<'a> {
    pub scenario: &'a Scenario,
    pub start: Playthrough,
    /// The state after each step.
    pub history: Vec<Playthrough>,
    yardsticks: RefCell<BTreeMap<ModelAtStep, Option<Rc<Yardstick>>>>,
    /// The reading of `work_done` at which to stop trying.
    deadline: Cell<u64>,
}

/// A project to replay.
#[derive(Clone)]
pub struct Variant {
    /// The files and vars at the start.
    pub runner: Runner,
    pub truth: Truth,
    /// The steps after which a model gets a full refresh.
    pub refreshes: Vec<(usize, String)>,
}

/// What a replayed table is held against.
#[derive(Clone, Copy, PartialEq)]
pub enum Truth {
    /// A full refresh of the unchanged model, so that a change cannot succeed by asking for less.
    Original,
    /// Its own full refresh.
    Own,
}

/// A replay that spoiled nothing.
pub struct Replay {
    pub history: Vec<Playthrough>,
    /// The rows of the model that are still wrong at each step.
    pub wrong: Vec<WrongRows>,
}

impl Variant {
    pub fn of(runner: Runner, truth: Truth) -> Self {
        Self { runner, truth, refreshes: Vec::new() }
    }
}

impl<'a> Past<'a> {
    /// The most work that a history can be, if it is to get advice.
    pub const MOST_WORK: u64 = MOST_WORK / FEWEST_REPLAYS;

    /// `None` if the history is too large.
    pub fn new(scenario: &'a Scenario, vars: Vars) -> Option<Self> {
        let (start, begun) = (scenario.start(vars), work_done());
        let (mut state, mut history) = (start.clone(), Vec::new());
        for step in 0..scenario.script.steps.len() {
            play_step(scenario, &mut state, step)?;
            if work_done() - begun > Self::MOST_WORK {
                return None;
            }
            history.push(state.clone());
        }
        Some(Self { scenario, start, history, yardsticks: RefCell::default(), deadline: Cell::new(begun + MOST_WORK) })
    }

    pub fn is_spent(&self) -> bool {
        work_done() > self.deadline.get()
    }

    /// Runs `task` with one of so many equal shares of the work that is left.
    pub fn with_share<T>(&self, shares: usize, task: impl FnOnce() -> T) -> T {
        let (now, whole) = (work_done(), self.deadline.get());
        self.deadline.set(now + whole.saturating_sub(now) / shares as u64);
        let result = task();
        self.deadline.set(whole);
        result
    }

    /// `None` where the model has no table, or no full refresh.
    pub fn yardstick(&self, model: &str, step: usize) -> Option<Rc<Yardstick>> {
        let mut known = self.yardsticks.borrow_mut();
        known
            .entry((model.to_owned(), step))
            .or_insert_with(|| self.audit(&self.history[step], model).map(Rc::new))
            .clone()
    }

    fn audit(&self, state: &Playthrough, model: &str) -> Option<Yardstick> {
        let keeps_history = self.scenario.script.keeps_history.iter().any(|name| name.key() == model);
        Yardstick::new(&Audit::new(self.scenario, state, model).ok()?, keeps_history).ok()
    }

    pub fn suspicions(&self, model: &str, step: usize) -> Vec<Suspicion> {
        self.suspicions_in(model, &self.history[step])
    }

    pub fn suspicions_in(&self, model: &str, state: &Playthrough) -> Vec<Suspicion> {
        Audit::new(self.scenario, state, model).map(|audit| Suspicion::all(&audit)).unwrap_or_default()
    }

    /// Plays the history again. `None` as soon as something goes wrong that did not: a row of any table, or a node.
    pub fn replay(&self, model: &str, variant: &Variant) -> Option<Replay> {
        let mut state = self.start.clone();
        state.runner = variant.runner.clone();
        let mut replay = Replay { history: Vec::new(), wrong: Vec::new() };
        for step in 0..self.history.len() {
            play_step(self.scenario, &mut state, step)?;
            for (_, model) in variant.refreshes.iter().filter(|(after, _)| *after == step) {
                self.run_once(&mut state, model, step, "--full-refresh")?;
            }
            if fails_anew(&self.history[step], &state) || self.spoils_others(model, step, &state) {
                return None;
            }
            replay.wrong.push(self.unspoiled(model, step, &state, variant.truth)?);
            replay.history.push(state.clone());
        }
        Some(replay)
    }

    /// The model's wrong rows in a state that stands for a step, unless some of them were right in the past.
    pub fn unspoiled(&self, model: &str, step: usize, state: &Playthrough, truth: Truth) -> Option<WrongRows> {
        let Some(before) = self.yardstick(model, step) else {
            let Some(now) = self.audit(state, model) else {
                // A table that only the variant builds, and that cannot be audited, is not known to be right.
                let is_new = state.latest_run(model).is_some() && self.history[step].latest_run(model).is_none();
                return if is_new { None } else { Some(WrongRows::default()) };
            };
            return now.wrong.is_empty().then_some(now.wrong);
        };
        // Between runs a table may lag behind its sources, which only its own audit can tell from a fault.
        let now = if truth == Truth::Original && state.run_in_this_step(model).is_some() {
            before.measure(&state.database.read(&before.model.relation).ok()?).ok()?
        } else {
            self.audit(state, model)?.wrong
        };
        (!now.exceed(&before.wrong)).then_some(now)
    }

    /// A var or a macro can be shared, and a model can have children.
    fn spoils_others(&self, model: &str, step: usize, state: &Playthrough) -> bool {
        let before = &self.history[step];
        let Ok(project) = before.project() else { return false };
        let is_unchanged = |name: &str| {
            let table = |state: &Playthrough| state.database.read(&project.model(name)?.relation).ok();
            table(before).zip(table(state)).is_some_and(|(before, now)| have_same_rows(&before, &now))
        };
        let mut others = incremental_tables(&project, before).into_iter().filter(|name| name != model);
        others.any(|other| !is_unchanged(&other) && self.unspoiled(&other, step, state, Truth::Own).is_none())
    }

    /// Runs one model with the vars that it last ran with in the past. `None` if that fails.
    pub fn run_once(&self, state: &mut Playthrough, model: &str, step: usize, flags: &str) -> Option<()> {
        let runner = state.runner.clone();
        if let Some(run) = self.history[step].latest_run(model) {
            state.runner = runner.with_vars(runner.vars().overlay(&run.vars.differing_from(self.start.runner.vars())));
        }
        let is_done = state.run_dbt_from(&format!("run --select {model} {flags}"), None);
        state.runner = runner;
        is_done.then_some(())
    }

    pub fn refresh_mends(&self, model: &str, step: usize) -> bool {
        let mut state = self.history[step].clone();
        let wrong = self.run_once(&mut state, model, step, "--full-refresh");
        wrong.and_then(|()| self.unspoiled(model, step, &state, Truth::Original)).is_some_and(|it| it.is_empty())
    }
}

fn play_step(scenario: &Scenario, state: &mut Playthrough, step: usize) -> Option<()> {
    state.apply(&scenario.script.steps[step]).ok()?;
    // Loading a file goes through no operator.
    count_work(state.database.names().filter_map(|name| state.database.find_table(name)).map(Table::len).sum());
    Some(())
}

/// Whether a node or a command fails that used to succeed.
fn fails_anew(before: &Playthrough, now: &Playthrough) -> bool {
    before.commands.iter().zip(&now.commands).any(|(before, now)| {
        let was_fine = |name: &str| before.nodes.iter().any(|node| node.name == name && node.status.is_ok());
        (before.ok && !now.ok) || now.nodes.iter().any(|node| !node.status.is_ok() && was_fine(&node.name))
    })
}

fn have_same_rows(a: &Table, b: &Table) -> bool {
    a.fields() == b.fields() && Sides::new(a, b).is_ok_and(|sides| sides.leftovers().is_empty())
}
