//! The order of the passes, and what they come to.

use crate::fixes::Fixer;
use crate::history::{Feed, Runs};
use crate::pass::{Ground, Pass, Watch};
use crate::scenario::Writer;
use crate::subject::{Subject, with_misfit};
use crate::verdict::{Blamed, Findings, Judgement};
use crate::windows::{self, Reach, seconds, with_window};
use lookback_changes::Draft;
use lookback_dbt::{Files, Runner};
use lookback_player::audit::drift_report;
use lookback_report::sweep::*;
use lookback_report::{Problem, Tried};
use lookback_sql::limits::{at_most, work_done};
use lookback_sql::time::SECOND;
use lookback_sql::{ErrorKind, Result};
use std::collections::VecDeque;

/// The work of one call of `advance`: about a tenth of a second.
const SLICE: u64 = 2_000_000;
/// How much of the progress is the windows', and how much is theirs and the cause's, if fixes are to follow.
const SHARES: [f64; 2] = [0.6, 0.7];
/// How many runs the player shows before the first wrong one, and after it.
const AROUND: [usize; 2] = [1, 2];

/// The player goes through a history at each move of a control. It gets the whole of one that has no more runs than this,
/// and no more rows times runs.
const PLAYER_RUNS: usize = 200;
const PLAYER_READS: usize = 1_000_000;

/// A model over its exports. Call [`advance`](Self::advance) until the report's phase is `Done`.
pub struct Replay {
    ground: Ground,
    plan: ReplayPlan,
    draft: Draft,
    wants_fixes: bool,
    /// The passes that are still to be measured, by their windows. `None` is a model that has none.
    waiting: VecDeque<(Option<i64>, Runner)>,
    findings: Findings,
    task: Task,
    report: ReplayReport,
}

enum Task {
    Between,
    Window(Option<i64>, Pass),
    /// With a window that nobody asked for, to see whether any would do.
    Probe(i64, Pass),
    Cause(Option<i64>, Pass),
    /// With the model's own window, before the cause is sought with this one, which leaves no row out.
    OwnCause(i64, Pass),
    Fixes(Box<Fixer>),
}

impl Replay {
    /// `files` are a dbt project, or only `models/NAME.sql`, with the exports among them.
    pub fn new<P: AsRef<str>, B: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (P, B)>,
        options: &ReplayOptions,
    ) -> Result<Self, ReplayProblem> {
        let files = Files::from_iter(files);
        let size = files.paths().filter_map(|path| files.get(path)).map(|bytes| bytes.len()).sum();
        at_most(size, lookback_player::Scenario::MAX_BYTES, "a replay", "MB", "replay a sample")?;
        let subject = Subject::new(&files, options)?;
        Self::of(subject, options)
    }

    fn of(subject: Subject, options: &ReplayOptions) -> Result<Self, ReplayProblem> {
        let runs = Runs::new(&subject.exports, options)?;
        let (too_large, last_run) = (runs.too_large(&subject.exports), runs.time_of(runs.count - 1));
        let draft =
            subject.draft(last_run, too_large.is_some()).map_err(|it| with_misfit(it.into(), &subject.exports))?;
        let (own, reach) = (draft.own_window(), Reach::of(&draft, &subject.exports, last_run)?);
        let in_windows = |error| ReplayOption::Windows.refuses(error);
        let mut lengths = match (&options.windows, own) {
            (Some(asked), _) => windows::asked(asked).map_err(in_windows)?,
            (None, Some(own)) => windows::usual(own, reach, runs.every),
            (None, None) => Vec::new(),
        };
        lengths.retain(|&length| options.windows.is_some() || with_window(&draft, length).is_ok());
        let mut waiting = VecDeque::from([(own.map(|own| own.length), subject.runner.clone())]);
        for &length in lengths.iter().filter(|&&length| own.is_none_or(|own| own.length != length)) {
            waiting.push_back((Some(length), with_window(&draft, length).map_err(in_windows)?));
        }
        let plan = ReplayPlan {
            model: subject.model().to_owned(),
            adapter: subject.adoption.adapter.name.clone(),
            sources: subject.exports.iter().map(|export| export.plan()).collect(),
            runs: runs.count,
            first_run: runs.text_of(0),
            last_run: runs.text_of(runs.count - 1),
            every_seconds: seconds(runs.every),
            own_window_seconds: own.map(|own| seconds(own.length)),
            month_seconds: own.filter(|own| own.counts_months()).map(|own| seconds(own.month())),
            windows: lengths.into_iter().map(seconds).collect(),
            amount: options
                .amount
                .as_ref()
                .map(|name| amount(&draft, name))
                .transpose()
                .map_err(|it| ReplayOption::Amount.refuses(it))?,
            amounts: draft.numbers(),
            lateness_seconds: reach.lateness.map(|lateness| seconds(lateness + SECOND - 1)),
            cuts_if_late: draft.cuts_a_period_if_late(),
            stand_ins: subject.adoption.needs.clone(),
            notes: subject.adoption.notes.clone(),
            too_large,
        };
        let fed = subject.exports.iter().filter(|_| plan.too_large.is_none());
        let feeds = fed.map(|export| Feed::new(export, runs)).collect::<Result<_>>()?;
        let (ground, wants_fixes) = (Ground { subject, runs, feeds }, options.fixes != Some(false));
        let (findings, report) = (Findings::new(own, reach, runs), ReplayReport::default());
        Ok(Self { ground, plan, draft, wants_fixes, waiting, findings, task: Task::Between, report })
    }

    /// What will be played.
    pub fn plan(&self) -> &ReplayPlan {
        &self.plan
    }

    /// Works for a moment, and gives all that is known so far.
    pub fn advance(&mut self) -> Result<&ReplayReport, Problem> {
        self.refuse_too_large()?;
        let deadline = work_done() + SLICE;
        while self.report.phase != ReplayPhase::Done && work_done() <= deadline {
            let task = std::mem::replace(&mut self.task, Task::Between);
            self.task = self.go_on(task, deadline)?;
        }
        self.report.progress = self.report.progress.max(self.progress());
        Ok(&self.report)
    }

    /// The history with this window, or else with the model's own, around the first run that goes wrong.
    pub fn open(&self, window_seconds: Option<i64>) -> Result<ReplayScenario, Problem> {
        self.refuse_too_large()?;
        let asked = window_seconds.map(|seconds| windows::asked(&[format!("{seconds}s")])).transpose()?;
        let runner = asked.map_or(Ok(self.ground.subject.runner.clone()), |it| with_window(&self.draft, it[0]))?;
        let mut pass = Pass::new(&self.ground, &runner, Watch::Every);
        pass.play(&self.ground, u64::MAX)?;
        let (run, count) = (pass.played - 1, self.ground.runs.count);
        let shown = run.saturating_sub(AROUND[0])..count.min(run + 1 + AROUND[1]);
        let rows: usize = self.plan.sources.iter().filter(|it| it.arrival.is_some()).map(|it| it.rows).sum();
        let runs = if count <= PLAYER_RUNS && rows * count <= PLAYER_READS { count } else { shown.end };
        let (first_wrong_run, step) = (pass.wrong_at.map(|run| run + 1), run + 1 - shown.start);
        Ok(ReplayScenario { first_wrong_run, step, ..self.writer().write(&runner, shown, runs)? })
    }

    /// The whole history, with the model as it is written. Nothing is played for it.
    pub fn scenario(&self) -> Result<ReplayScenario, Problem> {
        Ok(self.writer().write(&self.ground.subject.runner, 0..self.ground.runs.count, self.ground.runs.count)?)
    }

    fn writer(&self) -> Writer<'_> {
        Writer { subject: &self.ground.subject, runs: self.ground.runs, amount: self.plan.amount.as_deref() }
    }

    fn refuse_too_large(&self) -> Result<()> {
        let Some(TooLarge { rows, most_rows, .. }) = &self.plan.too_large else { return Ok(()) };
        let message = format!("the exports have {rows} rows; over {} runs the limit is {most_rows}", self.plan.runs);
        Err(ErrorKind::InvalidInput.error(message).help("replay a sample, or write the scenario out for real dbt"))
    }

    /// Gives what is to be done next.
    fn go_on(&mut self, mut task: Task, deadline: u64) -> Result<Task> {
        let is_over = match &mut task {
            Task::Between => true,
            Task::Window(_, pass) | Task::Probe(_, pass) | Task::Cause(_, pass) | Task::OwnCause(_, pass) => {
                pass.play(&self.ground, deadline)?
            }
            Task::Fixes(fixer) => {
                let is_over = fixer.advance(&self.ground, deadline);
                self.report.fixes.clone_from(&fixer.found);
                is_over
            }
        };
        Ok(match task {
            task if !is_over => task,
            Task::Between => match self.waiting.pop_front() {
                Some((window, runner)) => Task::Window(window, Pass::new(&self.ground, &runner, Watch::Cost)),
                None => self.judge()?,
            },
            Task::Window(window, pass) => self.record(window, &pass).map(|()| Task::Between)?,
            Task::Probe(length, pass) => {
                self.findings.probed.insert(length, pass.measure(&self.ground, None, None)?.is_wrong);
                self.judge()?
            }
            Task::OwnCause(length, pass) => {
                self.report.why_own = self.first_fault(self.findings.own_length(), &pass);
                self.look_for_cause(None, &with_window(&self.draft, length)?)
            }
            Task::Cause(window, pass) => self.explain(window, &pass),
            Task::Fixes(fixer) => {
                self.report.tried = fixer.tried;
                self.finish()
            }
        })
    }

    fn record(&mut self, window: Option<i64>, pass: &Pass) -> Result<()> {
        let (measured, report) = (pass.measure(&self.ground, window, self.plan.amount.as_deref())?, &mut self.report);
        if report.own.is_none() {
            (report.own, report.expected_rows) = (Some(measured.point.clone()), Some(measured.expected_rows));
            report.expected_amount.clone_from(&measured.expected_amount);
        }
        self.findings.measured.insert(window, measured);
        let is_listed = |point: &&ReplayPoint| point.window_seconds.is_none_or(|it| self.plan.windows.contains(&it));
        report.windows = self.findings.measured.values().map(|it| &it.point).filter(is_listed).cloned().collect();
        Ok(())
    }

    /// Gives the verdict, or else plays the window that it still depends on.
    fn judge(&mut self) -> Result<Task> {
        self.report.phase = ReplayPhase::Causes;
        let (verdict, window) = match self.findings.verdict() {
            Judgement::Needs(length) => {
                return Ok(Task::Probe(
                    length,
                    Pass::new(&self.ground, &with_window(&self.draft, length)?, Watch::Nothing),
                ));
            }
            Judgement::Is(verdict, blamed) => (verdict, blamed),
        };
        self.report.verdict = Some(verdict);
        Ok(match window {
            Blamed::Nothing => self.finish(),
            Blamed::Own => self.look_for_cause(self.findings.own_length(), &self.ground.subject.runner),
            Blamed::Window(length) => self.look_for_cause(Some(length), &with_window(&self.draft, length)?),
            Blamed::Everything(length) => {
                Task::OwnCause(length, Pass::new(&self.ground, &self.ground.subject.runner, Watch::Every))
            }
        })
    }

    fn look_for_cause(&self, window: Option<i64>, runner: &Runner) -> Task {
        Task::Cause(window, Pass::new(&self.ground, runner, Watch::Every))
    }

    fn first_fault(&self, window: Option<i64>, pass: &Pass) -> Option<FirstFault> {
        let run = pass.wrong_at?;
        let (drift, at) = (drift_report(&pass.audit(&self.ground)), self.ground.runs.text_of(run));
        let failure = pass.failures.first().map(ToString::to_string);
        Some(FirstFault { window_seconds: window.map(seconds), run: run + 1, at, drift, failure })
    }

    fn explain(&mut self, window: Option<i64>, pass: &Pass) -> Task {
        let Some(why) = self.first_fault(window, pass) else { return self.finish() };
        let (database, windows) = (&pass.state.database, self.findings.promising());
        let fixer = self.wants_fixes.then(|| Fixer::new(&self.ground, database, why.run - 1, &why.drift, &windows));
        self.report.why = Some(why);
        if self.wants_fixes {
            (self.report.phase, self.report.tried) = (ReplayPhase::Fixes, Tried::Some);
        }
        fixer.flatten().map_or_else(|| self.finish(), |fixer| Task::Fixes(Box::new(fixer)))
    }

    fn finish(&mut self) -> Task {
        self.report.phase = ReplayPhase::Done;
        Task::Between
    }

    fn progress(&self) -> f64 {
        let [windows, cause] = if self.wants_fixes { SHARES } else { [0.9, 1.0] };
        let part = |pass: &Pass| pass.played as f64 / self.ground.runs.count as f64;
        let (done, all) =
            (self.findings.measured.len() as f64, (self.findings.measured.len() + self.waiting.len()) as f64);
        match &self.task {
            _ if self.report.phase == ReplayPhase::Done => 1.0,
            Task::Between => windows * done / all,
            Task::Window(_, pass) => windows * (done + part(pass)) / (all + 1.0),
            Task::Probe(_, pass) | Task::OwnCause(_, pass) => windows + (cause - windows) * part(pass) / 2.0,
            Task::Cause(_, pass) => windows + (cause - windows) * (1.0 + part(pass)) / 2.0,
            Task::Fixes(fixer) => cause + (0.99 - cause) * fixer.progress(),
        }
    }
}

fn amount(draft: &Draft, name: &str) -> Result<String> {
    let numbers = draft.numbers();
    numbers.iter().find(|known| known.eq_ignore_ascii_case(name)).cloned().ok_or_else(|| {
        let error = ErrorKind::InvalidInput.error(format!("the model has no column of numbers called `{name}`"));
        let help = if numbers.is_empty() {
            "leave the amount out".to_owned()
        } else {
            format!("it has {}", numbers.join(", "))
        };
        error.help(help)
    })
}
