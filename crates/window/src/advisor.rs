//! One file, and what has been worked out from it so far.

use crate::advice::{History, Reading};
use crate::failure::{Failure, Result};
use crate::files::Files;
use crate::model::{Groups, Model, OnePass, Replay, Versions};
use crate::options::Rule;
use crate::profile::{Days, delays_of};
use crate::report::{Preview, Report, WarningCode};
use crate::rows::{self, NULL, Rows, preview};
use crate::schedule::Schedule;
use crate::warehouse::summary;
use crate::warnings::Warnings;
use crate::{Grain, Options, Progress, Source, missed};

/// Into how many stretches the runs are cut, to show loss over time.
const PERIODS: usize = 52;

/// Answers questions about one file: an export of a table, or the result of a [summary query](crate::SqlRequest).
///
/// The file is read again only when the options name other columns or another way to read them.
pub struct Advisor {
    files: Files,
    loaded: Option<Loaded>,
}

struct Loaded {
    options: Options,
    rows: Rows,
    history: Option<History>,
}

impl Advisor {
    /// `file` names `source` in errors. Nothing is read yet.
    pub fn new(file: &str, source: Box<dyn Source>) -> Self {
        Self::of_parts(file, vec![(file.to_owned(), source)])
    }

    /// For a table in several files, each with its path. `name` stands for them all in errors.
    pub fn of_parts(name: &str, parts: Vec<(String, Box<dyn Source>)>) -> Self {
        Self { files: Files { name: name.to_owned(), parts }, loaded: None }
    }

    /// The first rows, and a guess at the columns.
    pub fn preview(&self, options: &Options) -> Result<Preview> {
        match self.summary_text()? {
            Some(text) => Ok(Preview { is_summary: true, guess: summary::columns(&text), ..Preview::default() }),
            None => preview::preview(&self.files, options),
        }
    }

    /// What each window would have missed and reread, and which to take.
    pub fn report(&mut self, options: &Options, progress: &mut Progress) -> Result<Report> {
        let question = options.question()?;
        let mut summary = self.summary(options)?;
        // Reading takes nearly all the time, unless there are replays to follow.
        let is_aggregate = options.stated_grain()?.is_some_and(|grain| grain != Grain::Row);
        let reading = if is_aggregate || options.key.as_ref().is_some_and(|key| !key.is_empty()) { 0.5 } else { 0.9 };
        let (rows, history) = match &mut summary {
            Some(history) => (None, history),
            None => self.history(options, &mut |done| progress(done * reading)).map(|(rows, it)| (Some(rows), it))?,
        };
        if !history.reading.has_amount
            && let Some(amount) = &options.max_amount
        {
            return Err(Failure::option("max_amount", amount, "a goal that can be judged without an amount column"));
        }
        let mut warnings = history.warnings.clone();
        warnings.check_versions(rows, question.rows);
        Ok(history.report(&question, warnings, &mut |done| progress(reading + done * (1.0 - reading))))
    }

    /// The rows that today's window misses, as CSV that is safe to open in a spreadsheet.
    pub fn missed_csv(&mut self, options: &Options, progress: &mut Progress) -> Result<String> {
        if self.summary(options)?.is_some() {
            return Err(summary::fixed("missed", "a summary has no rows to list"));
        }
        let window = options.question()?.current;
        let window =
            window.ok_or_else(|| Failure::option("current", "", "a window whose missed rows can be listed"))?;
        let (rows, history) = self.history(options, progress)?;
        let ranks = history.model.missed_rows(window).into_iter().map(|row| rows.ranks[row as usize]).collect();
        missed::csv(&self.files, options, ranks, progress)
    }

    /// About `percent` of the rows as CSV, with all the rows of each of `options.key` that it keeps.
    pub fn share_csv(&self, options: &Options, percent: f64, progress: &mut Progress) -> Result<String> {
        crate::share::csv(&self.files, options, percent, progress)
    }

    fn summary(&self, options: &Options) -> Result<Option<History>> {
        let read = |text: String| summary::read(&text, options).map_err(|failure| failure.at(&self.files.name, 0, 0));
        self.summary_text()?.map(read).transpose()
    }

    fn summary_text(&self) -> Result<Option<String>> {
        self.files.only().map_or(Ok(None), summary::text_of)
    }

    fn history(&mut self, options: &Options, progress: &mut Progress) -> Result<(&Rows, &mut History)> {
        let (rule, reading) = (options.rule()?, options.for_reading());
        // What no longer serves is dropped first, so that two copies are never in memory.
        let loaded = match self.loaded.take().filter(|loaded| loaded.options == reading) {
            Some(loaded) => loaded,
            None => {
                let rows = rows::load(&self.files, &reading, progress)?;
                Loaded { options: reading, rows, history: None }
            }
        };
        let loaded = self.loaded.insert(loaded);
        let history = match loaded.history.take().filter(|history| history.schedule.rule == rule) {
            Some(history) => history,
            None => study(&loaded.rows, rule, options)?,
        };
        Ok((&loaded.rows, loaded.history.insert(history)))
    }
}

fn study(rows: &Rows, rule: Rule, options: &Options) -> Result<History> {
    let span = |(first, last): (i64, i64), &arrival: &i64| (first.min(arrival), last.max(arrival));
    let (first, last) = rows.arrivals.iter().fold((i64::MAX, i64::MIN), span);
    let schedule = Schedule::new(rule, first, last, PERIODS)?;
    let mut warnings = Warnings(rows.warnings.clone());
    warnings.check_times(rows, rule.every);
    let in_first_run = rows.arrivals.iter().filter(|&&arrival| arrival <= schedule.time_of(0)).count();
    Days::of(rows, &schedule).check(&schedule, rows.len() as u64, in_first_run as u64, &mut warnings);
    let delays = delays_of(rows);
    let grain = options.stated_grain()?;
    let model: Box<dyn Model> = match (&rows.groups, &rows.keys) {
        (Some(groups), keys) => {
            let period = if rows.columns.period_of.is_none() { grain.and_then(Grain::period) } else { None };
            let model =
                Groups::new(Versions::new(rows, schedule), groups, keys.is_some(), period.map(|(unit, _)| unit));
            for &row in &model.moved_rows {
                warnings.add(WarningCode::MovedRows, &|| rows.example(row as usize, Vec::new()));
            }
            Box::new(model)
        }
        (None, Some(_)) => Box::new(Replay(Versions::new(rows, schedule))),
        (None, None) => Box::new(OnePass::new(rows, schedule)),
    };
    Ok(History {
        rows: rows.len() as u64 + rows.without_arrival,
        reading: Reading {
            columns: rows.columns.clone(),
            has_amount: rows.columns.amount.is_some(),
            currency: rows.currency.clone(),
            grain,
            zone: Some(options.zone.as_deref().unwrap_or("UTC").trim().to_owned()),
            arrival_zone: options.arrival_zone.clone(),
            date_order: rows.date_order,
            is_summary: false,
        },
        has_unread_sheets: rows.has_unread_sheets,
        is_frozen: schedule.is_frozen(model.totals().starts_null, rows.filters.iter().copied().max().unwrap_or(NULL)),
        has_delay: (0..rows.len()).any(|row| rows.delay(row).is_some_and(|delay| delay != 0)),
        schedule,
        delays,
        warnings,
        model,
        outcomes: Default::default(),
    })
}
