//! When the model runs.

use crate::Anchor;
use crate::failure::{Failure, Reason, Result};
use crate::options::Rule;
use crate::units::{round_up, time_text};
use lookback_sql::time::MINUTE;

/// How far two clocks that are both right may differ.
const SKEW: i64 = MINUTE;

/// Every minute for nearly four years.
const MAX_RUNS: usize = 2_000_000;

/// The runs from the first at or after the earliest arrival, to the first at or after the latest.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub rule: Rule,
    pub first_arrival: i64,
    pub last_arrival: i64,
    pub runs: usize,
    /// Into how many stretches the runs are cut, to show loss over time.
    pub periods: usize,
    /// How many runs each has, but for the last.
    period_runs: usize,
    first_run: i64,
}

impl crate::Options {
    /// The time of the first run, the time between runs, and how many there are, for rows that arrive over this span.
    /// Times are in microseconds. More runs than `limit` are refused.
    pub fn runs(&self, first_arrival: i64, last_arrival: i64, limit: usize) -> Result<(i64, i64, usize)> {
        let schedule = Schedule::within(limit, self.rule()?, first_arrival, last_arrival, 1)?;
        Ok((schedule.first_run, schedule.rule.every, schedule.runs))
    }
}

impl Schedule {
    pub fn new(rule: Rule, first_arrival: i64, last_arrival: i64, most_periods: usize) -> Result<Self> {
        Self::within(MAX_RUNS, rule, first_arrival, last_arrival, most_periods)
    }

    fn within(limit: usize, rule: Rule, first_arrival: i64, last_arrival: i64, most_periods: usize) -> Result<Self> {
        let first_run = round_up(first_arrival - rule.shift, rule.every) + rule.shift;
        let runs = round_up(last_arrival - first_run, rule.every) / rule.every + 1;
        if runs > limit as i64 {
            let (first, last) = (time_text(first_arrival), time_text(last_arrival));
            let message = format!("this schedule makes {runs} runs from {first} to {last}; the limit is {limit}");
            let failure = Failure::new(Reason::TooManyRuns { limit, first, last }, message);
            return Err(failure.help("run less often, or remove the rows whose arrival time is wrong"));
        }
        let runs = runs as usize;
        let period_runs = runs.div_ceil(most_periods);
        Ok(Self {
            rule,
            first_arrival,
            last_arrival,
            runs,
            periods: runs.div_ceil(period_runs),
            period_runs,
            first_run,
        })
    }

    /// The first run that sees a row.
    pub fn run_of(&self, arrival: i64) -> usize {
        ((arrival - self.first_run + self.rule.every - 1) / self.rule.every) as usize
    }

    pub fn time_of(&self, run: usize) -> i64 {
        self.first_run + run as i64 * self.rule.every
    }

    /// Whether the watermark is stuck: null from the first run, or ahead of the rows that will follow the last.
    pub fn is_frozen(&self, starts_null: bool, newest_filter: i64) -> bool {
        self.rule.anchor == Anchor::Max && (starts_null || newest_filter > self.time_of(self.runs - 1) + SKEW)
    }

    pub fn period_of(&self, run: usize) -> usize {
        run / self.period_runs
    }

    pub fn first_run_of(&self, period: usize) -> usize {
        (period * self.period_runs).min(self.runs)
    }
}
