//! The changes that the audit would try, each replayed on the whole export.

use crate::pass::{Ground, Pass, Watch};
use lookback_changes::{Candidates, Changed, Clock, Clues, Draft, Patch, is_acceptable, times};
use lookback_intake::names;
use lookback_player::audit::time_window;
use lookback_report::sweep::ReplayFix;
use lookback_report::{Cause, Change, Drift, Tried, WindowUnit};
use lookback_sql::limits::work_done;
use lookback_sql::{Database, StoredColumn};

const MOST_FIXES: usize = 3;
const MOST_CANDIDATES: usize = 150;
/// The work after which no other change is begun: some tens of seconds.
const MOST_WORK: u64 = 400_000_000;

pub struct Fixer {
    draft: Draft,
    candidates: Candidates,
    may_split: bool,
    /// The runs at which earlier changes were found out. The next is looked at there too.
    telling_runs: Vec<usize>,
    trial: Option<Trial>,
    begun: usize,
    spent: u64,
    pub found: Vec<ReplayFix>,
    pub tried: Tried,
}

/// A change is first looked at after a few runs, and only if it holds there after every one.
struct Trial {
    changed: Changed,
    pass: Pass,
    is_thorough: bool,
}

impl Fixer {
    /// `database` is the warehouse after `first_wrong`, of which `drift` is the audit. `windows` are worth a try.
    pub fn new(
        ground: &Ground,
        database: &Database,
        first_wrong: usize,
        drift: &Drift,
        windows: &[i64],
    ) -> Option<Self> {
        let (runner, model) = (&ground.subject.runner, ground.subject.model());
        let draft = Draft::read(runner, database, model).ok()?;
        let is_split =
            |it: &Cause| matches!(it, Cause::PartialGroup(_) | Cause::Overwritten(_) | Cause::PartialPartition { .. });
        Some(Self {
            candidates: Candidates::new(runner, database, model, clues(ground, &draft, windows)),
            may_split: draft.may_split_groups() && !drift.causes.iter().any(is_split),
            draft,
            telling_runs: vec![first_wrong],
            trial: None,
            begun: 0,
            spent: 0,
            found: Vec::new(),
            tried: Tried::All,
        })
    }

    /// A guess: nobody knows how many changes there are to try.
    pub fn progress(&self) -> f64 {
        (self.spent as f64 / MOST_WORK as f64).max(self.begun as f64 / MOST_CANDIDATES as f64).min(1.0).sqrt()
    }

    /// Says whether it is over.
    pub fn advance(&mut self, ground: &Ground, deadline: u64) -> bool {
        while work_done() <= deadline {
            let before = work_done();
            let Some(trial) = self.trial.take().or_else(|| self.next_trial(ground)) else { return true };
            self.trial = self.go_on(trial, ground, deadline);
            self.spent += work_done() - before;
        }
        false
    }

    fn next_trial(&mut self, ground: &Ground) -> Option<Trial> {
        loop {
            if self.begun == MOST_CANDIDATES || self.spent > MOST_WORK {
                self.tried = Tried::Some;
                return None;
            }
            self.begun += 1;
            // A fix that is one change longer than the shortest may be the sturdier one. Beyond that it is only longer.
            let longest = self.found.iter().map(|fix| fix.changes.len() + 1).min().unwrap_or(usize::MAX);
            let changed =
                self.candidates.next().filter(|it| self.found.len() < MOST_FIXES && it.changes.len() <= longest)?;
            if is_acceptable(&self.draft, &changed, self.may_split) {
                let pass = Pass::new(ground, &changed.runner, Watch::Few(self.telling_runs.clone()));
                return Some(Trial { changed, pass, is_thorough: false });
            }
        }
    }

    /// Gives the trial back unless it is over.
    fn go_on(&mut self, mut trial: Trial, ground: &Ground, deadline: u64) -> Option<Trial> {
        // A change that takes the model beyond the engine is no fix that it could prove.
        if !trial.pass.play(ground, deadline).ok()? {
            return Some(trial);
        }
        if let Some(run) = trial.pass.wrong_at {
            self.telling_runs.extend((!self.telling_runs.contains(&run)).then_some(run));
            return None;
        }
        trial.pass.measure(ground, None, None).ok().filter(|end| !end.is_wrong && !end.is_unsound)?;
        if !trial.is_thorough {
            return Some(Trial {
                pass: Pass::new(ground, &trial.changed.runner, Watch::Every),
                is_thorough: true,
                ..trial
            });
        }
        self.candidates.accept();
        match described(ground, &trial.changed, trial.pass.rows_read) {
            Some(fix) => self.found.push(fix),
            None => self.tried = Tried::Some,
        }
        self.found.sort_by_key(|fix| fix.rows_read);
        None
    }
}

/// `None` if the edit has no place in the user's own text.
fn described(ground: &Ground, changed: &Changed, rows_read: usize) -> Option<ReplayFix> {
    let patch = Patch::between(&ground.subject.runner, &changed.runner);
    let own = ground.subject.restated(&patch.files)?;
    let (kinds, changes) = (Change::kinds(&changed.changes), changed.changes.clone());
    Some(ReplayFix { kinds, changes, diff: own.diff, files: own.files, vars: patch.vars, needs: own.needs, rows_read })
}

fn clues(ground: &Ground, draft: &Draft, windows: &[i64]) -> Clues {
    let (exports, columns) = (&ground.subject.exports, draft.stored_columns());
    let arrivals = exports.iter().filter_map(|it| Some((it.table.clone(), it.arrival.clone()?.0)));
    let mut clocks: Vec<_> = arrivals.map(|column| (Clock::Arrival, column)).collect();
    let guessed: Vec<_> =
        times(&columns).into_iter().filter(|(_, it)| clocks.iter().all(|(_, known)| known != it)).collect();
    clocks.extend(guessed);
    let has_nulls = |(table, name): &StoredColumn| {
        let rows = exports.iter().find(|export| export.table == *table).map(|export| &export.rows);
        let column = rows.and_then(|rows| rows.column(rows.position(name)?).ok());
        column.is_some_and(|column| (0..column.len()).any(|row| column.is_null(row)))
    };
    let is_flag = |name: &str| names::is_deletion(name) || names::is_operation(name) || names::is_liveness(name);
    let stored = || columns.iter().map(|(column, _)| column.clone());
    let keyed = exports.iter().filter(|export| !export.key.is_empty());
    Clues {
        times: clocks,
        keys: keyed.map(|it| it.key.iter().map(|name| (it.table.clone(), name.clone())).collect()).collect(),
        flags: stored().filter(|(_, name)| is_flag(name)).collect(),
        nulls: stored().filter(has_nulls).collect(),
        windows: windows.iter().map(|&length| time_window(length as f64, WindowUnit::Day)).collect(),
        may_be_empty: true,
    }
}
