//! From what each window would have done, to an answer.

use crate::model::{Loss, Model, Outcome};
use crate::options::{Question, WHOLE};
use crate::report::*;
use crate::schedule::Schedule;
use crate::units::{amount_text, round_up, seconds, time_text};
use crate::warnings::Warnings;
use crate::{DateOrder, Grain, Progress};
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};
use std::collections::BTreeMap;

/// Less history than this clears no window.
const LEAST_SPAN: i64 = 7 * DAY;
const LEAST_RUNS: u64 = 5;
const LEAST_ROWS: u64 = 30;

/// The windows that people write, from the narrowest.
pub(crate) fn usual_windows() -> impl Iterator<Item = i64> {
    let minutes = [0, 5, 15, 30].map(|count| count * MINUTE);
    let hours = [1, 2, 3, 6, 12, 18, 24, 36].map(|count| count * HOUR);
    let longer = [16, 18, 21, 25, 28, 30, 35, 40, 45, 50, 60, 75, 90, 120, 180, 270, 365, 730, 1825, 3650];
    minutes.into_iter().chain(hours).chain((2..=14).chain(longer).map(|count| count * DAY))
}

/// The next window that one would write.
fn rounded(window: i64) -> i64 {
    round_up(
        window,
        if window > 36 * HOUR {
            DAY
        } else if window > HOUR {
            HOUR
        } else {
            MINUTE
        },
    )
}

/// What of a [`Setup`] does not depend on the schedule.
#[derive(Clone)]
pub(crate) struct Reading {
    pub columns: Roles,
    pub has_amount: bool,
    pub currency: Option<String>,
    pub grain: Option<Grain>,
    pub zone: Option<String>,
    pub arrival_zone: Option<String>,
    pub date_order: Option<DateOrder>,
    pub is_summary: bool,
}

/// A table's history under one schedule, ready for any question about windows.
pub(crate) struct History {
    pub rows: u64,
    pub reading: Reading,
    pub has_unread_sheets: bool,
    pub is_frozen: bool,
    pub has_delay: bool,
    pub schedule: Schedule,
    pub delays: Delays,
    pub warnings: Warnings,
    pub model: Box<dyn Model>,
    /// The windows tried so far, since a replay is dear and a slider asks again.
    pub outcomes: BTreeMap<i64, Outcome>,
}

impl History {
    /// `warnings` are ours, and those that depend on the question.
    pub fn report(&mut self, question: &Question, warnings: Warnings, progress: &mut Progress) -> Report {
        let (totals, schedule) = (self.model.totals().clone(), self.schedule);
        let mut grid = self.grid(question.current);
        for (at, &window) in grid.iter().enumerate() {
            if !self.outcomes.contains_key(&window) {
                progress(at as f32 / grid.len() as f32);
                self.outcome(window);
            }
        }
        let advice = self.advise(question, &grid);
        grid.extend(
            question.current.into_iter().chain(advice.iter().map(|advice| advice.point.window_seconds * SECOND)),
        );
        grid.sort_unstable();
        grid.dedup();
        let windows = question.windows.as_ref().unwrap_or(&grid);
        let current = question.current.map(|window| self.point(window));
        let (points, doubts) =
            (windows.iter().map(|&window| self.point(window)).collect::<Vec<_>>(), self.doubts(&warnings));
        let verdict = |point: &Point| match point.missed_rows + point.wrong_runs.unwrap_or(0) {
            0 if doubts.is_empty() => Verdict::NoLossSeen,
            0 => Verdict::CannotTell,
            _ => Verdict::MissesRows,
        };
        let all = points.iter().chain(&current).chain(advice.iter().map(|advice| &advice.point));
        let verdicts = all.map(|point| (point.window_seconds.to_string(), verdict(point))).collect();
        let period = |at: usize| Period {
            start: time_text(schedule.time_of(schedule.first_run_of(at))),
            rows: totals.at_risk[at],
        };
        Report {
            format: 1,
            rows: self.rows,
            runs: schedule.runs,
            windows: points,
            setup: self.setup(),
            observed: Observed {
                first_arrival: time_text(schedule.first_arrival),
                last_arrival: time_text(schedule.last_arrival),
                seconds: seconds(schedule.last_arrival - schedule.first_arrival),
                rows_at_risk: totals.at_risk.iter().sum(),
            },
            verdict: current.as_ref().map(verdict),
            verdicts,
            refresh: self.refresh(question.current.unwrap_or(advice[1].point.window_seconds * SECOND), question),
            current,
            doubts,
            advice,
            full_refresh_rows: totals.full_refresh_rows,
            on_arrival_rows: totals.on_arrival_rows,
            delays: self.delays.clone(),
            timeline: Timeline {
                periods: (0..schedule.periods).map(period).collect(),
                missed: windows.iter().map(|&window| self.outcome(window).missed_by_period.clone()).collect(),
            },
            warnings: warnings.into_list(),
        }
    }

    /// The usual windows, to a little past the widest that matters, and today's.
    fn grid(&self, current: Option<i64>) -> Vec<i64> {
        let widest = rounded(self.model.totals().widest);
        let reach = (widest + widest / 4).max(7 * DAY).max(current.unwrap_or(0));
        let mut grid: Vec<_> =
            usual_windows().take_while(|&window| window <= reach).chain([widest]).chain(current).collect();
        grid.sort_unstable();
        grid.dedup();
        grid
    }

    fn outcome(&mut self, window: i64) -> &Outcome {
        self.outcomes.entry(window).or_insert_with(|| self.model.outcome(window))
    }

    fn point(&mut self, window: i64) -> Point {
        let has_amount = self.reading.has_amount;
        let outcome = self.outcome(window);
        Point {
            window_seconds: seconds(window),
            missed_rows: outcome.loss.rows,
            rows_read: outcome.rows_read,
            missed_amount: has_amount.then(|| amount_text(outcome.loss.amount)),
            net_error: if has_amount { outcome.net_error.map(amount_text) } else { None },
            wrong_runs: outcome.loss.wrong_runs,
        }
    }

    fn advise(&mut self, question: &Question, grid: &[i64]) -> Vec<Advice> {
        let unavoidable = self.outcome(grid[grid.len() - 1]).loss;
        let at_risk: u64 = self.model.totals().at_risk.iter().sum();
        let allowed = (u128::from(at_risk) * (WHOLE - question.share) as u128 / WHOLE as u128) as u64;
        let share = Goal::Share { percent: amount_text(question.share.into()) };
        let mut advice = vec![
            self.smallest(Goal::NoLoss, grid, &|loss| {
                loss.rows <= unavoidable.rows && loss.wrong_runs <= unavoidable.wrong_runs
            }),
            self.smallest(share, grid, &|loss| loss.rows <= allowed),
        ];
        if self.reading.has_amount
            && let Some(most) = question.max_amount.map(i128::from)
        {
            advice.push(self.smallest(Goal::Amount { amount: amount_text(most) }, grid, &|loss| loss.gross <= most));
        }
        advice
    }

    fn smallest(&mut self, goal: Goal, grid: &[i64], is_met: &dyn Fn(Loss) -> bool) -> Advice {
        let failing = grid.iter().rposition(|&window| !is_met(self.outcome(window).loss));
        // Behind a frozen watermark a vast window catches the rows so far, and is no answer.
        let enough = if self.is_frozen { None } else { grid.get(failing.map_or(0, |at| at + 1)) };
        let Some(&enough) = enough else {
            return Advice { goal, smallest_seconds: None, point: self.point(rounded(self.model.totals().widest)) };
        };
        let (mut low, mut high) = (failing.map_or(-1, |at| seconds(grid[at])), seconds(enough));
        while high - low > 1 {
            let middle = low.midpoint(high);
            match self.model.monotone_loss(middle * SECOND) {
                Some(loss) if is_met(loss) => high = middle,
                Some(_) => low = middle,
                None => break,
            }
        }
        Advice { goal, smallest_seconds: Some(high), point: self.point(rounded(high * SECOND).min(enough)) }
    }

    fn doubts(&self, warnings: &Warnings) -> Vec<Doubt> {
        let (totals, span) = (self.model.totals(), self.schedule.last_arrival - self.schedule.first_arrival);
        let is_short = span < LEAST_SPAN || totals.active_runs < LEAST_RUNS;
        let at_risk: u64 = totals.at_risk.iter().sum();
        let early = warnings.rows(&[WarningCode::FutureDates, WarningCode::ArrivalBeforeEvent]);
        let has = |code: WarningCode| warnings.0.iter().any(|warning| warning.code == code);
        let doubts = [
            (Doubt::FrozenWatermark, self.is_frozen),
            (Doubt::MovedRows, has(WarningCode::MovedRows)),
            (Doubt::SwappedColumns, early * 2 > self.rows),
            (Doubt::Resync, warnings.rows(&[WarningCode::Resync]) > at_risk),
            (Doubt::UnjudgedRows, warnings.rows(&[WarningCode::NullArrival, WarningCode::BadRows]) > 0),
            (Doubt::UnreadSheets, self.has_unread_sheets),
            (Doubt::UnjudgedGroups, self.reading.is_summary && self.reading.grain.is_some_and(|it| it != Grain::Row)),
            (Doubt::ShortHistory, is_short),
            (Doubt::FewRows, at_risk < LEAST_ROWS),
            (Doubt::LongTail, !is_short && !self.is_frozen && totals.widest > span / 2),
            (Doubt::NoDelay, !self.has_delay),
            (Doubt::CurrentState, has(WarningCode::CurrentState)),
            (Doubt::UnknownRowKind, has(WarningCode::UnknownRowKind)),
        ];
        doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).collect()
    }

    fn refresh(&self, window: i64, question: &Question) -> Option<Refresh> {
        let every = self.schedule.rule.every;
        let stride = (question.refresh_every / every).max(1);
        let repairs = self.model.refresh(window, stride.min(self.schedule.runs as i64) as usize)?;
        Some(Refresh {
            window_seconds: seconds(window),
            every_seconds: seconds(stride * every),
            repaired_rows: repairs.repaired,
            worst_rows: repairs.worst,
            rows_read: repairs.rows_read,
        })
    }

    fn setup(&self) -> Setup {
        let rule = self.schedule.rule;
        let Reading { columns, has_amount, currency, grain, zone, arrival_zone, date_order, is_summary } =
            self.reading.clone();
        Setup {
            columns,
            has_amount,
            currency,
            every_seconds: seconds(rule.every),
            at_seconds: seconds(rule.shift),
            operator: rule.operator,
            anchor: rule.anchor,
            grain,
            zone,
            arrival_zone,
            date_order,
            is_summary,
        }
    }
}
