//! One playing of the whole history, with one text of the model. It can be paused between runs.

use crate::history::{Feed, Runs};
use crate::subject::Subject;
use lookback_dbt::Runner;
use lookback_player::Playthrough;
use lookback_player::audit::Audit;
use lookback_player::replay::rows_read;
use lookback_report::sweep::ReplayPoint;
use lookback_report::{DriftKind, Standing};
use lookback_sql::limits::{count_work, work_done};
use lookback_sql::{Database, Error, ErrorKind, Result, Table, Value};

/// The audit looks back on earlier runs, and each keeps its batch. So many source rows' worth of them are kept.
const REMEMBERED_ROWS: usize = 2_000_000;

/// All that a pass plays on.
pub struct Ground {
    pub subject: Subject,
    pub runs: Runs,
    pub feeds: Vec<Feed>,
}

/// What is looked at on the way. A pass ends at the first run after which it finds the table wrong.
pub enum Watch {
    Nothing,
    /// The rows that each run reads.
    Cost,
    /// Those, and the table after every run.
    Every,
    /// The table after these runs, the last, and one in each doubling: most wrong models are found out cheaply so.
    Few(Vec<usize>),
}

pub struct Pass {
    pub state: Playthrough,
    /// How many runs have been played.
    pub played: usize,
    pub rows_read: usize,
    /// The run, from 0, after which the table was found wrong.
    pub wrong_at: Option<usize>,
    pub failures: Vec<Error>,
    watch: Watch,
}

impl Pass {
    pub fn new(ground: &Ground, runner: &Runner, watch: Watch) -> Self {
        let mut state = ground.subject.scenario.start(runner.vars().clone());
        state.runner = runner.clone();
        Self { state, played: 0, rows_read: 0, wrong_at: None, failures: Vec::new(), watch }
    }

    /// Plays until it is over, or `work_done` passes the deadline. Says whether it is over.
    pub fn play(&mut self, ground: &Ground, deadline: u64) -> Result<bool> {
        while self.played < ground.runs.count && self.wrong_at.is_none() {
            if work_done() > deadline {
                return Ok(false);
            }
            self.play_run(ground)?;
        }
        Ok(true)
    }

    fn play_run(&mut self, ground: &Ground) -> Result<()> {
        let (run, model, state) = (self.played, ground.subject.model(), &mut self.state);
        let rows: usize = ground.subject.exports.iter().map(|export| export.rows.len()).sum();
        let is_explained = matches!(self.watch, Watch::Every);
        if !is_explained || run.is_multiple_of((REMEMBERED_ROWS / rows).max(2)) {
            state.forget_runs();
        }
        state.database.set_clock(ground.runs.time_of(run));
        ground.feeds.iter().try_for_each(|feed| feed.deliver(run, &mut state.database))?;
        state.apply(&ground.subject.scenario.script.steps[0])?;
        // A run that finds no row still has its Jinja to render.
        count_work(2_000);
        self.played += 1;
        if let Some(limit) = state.errors.iter().find(|error| error.kind() == ErrorKind::Unsupported) {
            return Err(limit.clone());
        }
        self.failures.extend(state.errors.first().cloned());
        if let Some(own) =
            state.run_in_this_step(model).filter(|_| run > 0 && matches!(self.watch, Watch::Cost | Watch::Every))
        {
            self.rows_read += rows_read(&own.write);
        }
        let is_watched = match &self.watch {
            Watch::Nothing | Watch::Cost => false,
            Watch::Every => true,
            Watch::Few(runs) => runs.contains(&run) || run.is_power_of_two() || self.played == ground.runs.count,
        };
        let is_wrong =
            || !self.state.errors.is_empty() || self.audit(ground).is_ok_and(|it| it.standing() == Standing::Wrong);
        if is_watched && is_wrong() {
            self.wrong_at = Some(run);
        }
        Ok(())
    }

    pub fn audit<'a>(&'a self, ground: &'a Ground) -> Result<Audit<'a>> {
        Audit::new(&ground.subject.scenario, &self.state, ground.subject.model())
    }

    /// The table as the last run left it. A model that never built has nothing to measure, and gives its first error.
    pub fn measure(&self, ground: &Ground, window: Option<i64>, amount: Option<&str>) -> Result<Measured> {
        let audit = self.audit(ground).map_err(|error| self.failures.first().cloned().unwrap_or(error))?;
        let (difference, database) = (&audit.difference, &self.state.database);
        let sums = amount.map(|name| {
            sums(database, &difference.found, &difference.expected, name)
                .map_err(|error| error.without_span().context(&format!("cannot add up `{name}`")))
        });
        let sums = sums.transpose()?;
        let (amount_error, expected_amount) = sums.unzip();
        let point = ReplayPoint {
            window_seconds: window.map(crate::windows::seconds),
            missing: difference.count(DriftKind::Missing),
            stale: difference.count(DriftKind::Stale),
            extra: difference.count(DriftKind::Extra),
            rows_read: self.rows_read,
            amount_error,
            failed_runs: self.failures.len(),
            failure: self.failures.first().map(Error::to_string),
        };
        let is_wrong = !self.failures.is_empty() || !difference.rows.is_empty() || audit.standing() == Standing::Wrong;
        let is_unsound = audit.standing() == Standing::RefreshWrong;
        Ok(Measured { point, is_wrong, is_unsound, expected_rows: difference.expected.len(), expected_amount })
    }
}

#[derive(Clone)]
pub struct Measured {
    pub point: ReplayPoint,
    pub is_wrong: bool,
    /// Whether the full refresh is itself at fault.
    pub is_unsound: bool,
    pub expected_rows: usize,
    pub expected_amount: Option<String>,
}

/// The table's sum less the full refresh's, and the latter. Floats are added to six decimals, so that
/// the order of the rows makes no error.
fn sums(database: &Database, found: &Table, expected: &Table, name: &str) -> Result<(String, String)> {
    let mut scratch = Database::new(lookback_sql::Dialect::DuckDb, database.clock());
    let mut sum_of = |label: &str, table: &Table| -> Result<String> {
        let column = table.column(table.require(name, "the model")?)?;
        let value = if column.ty().is_float() { "cast(x as decimal(38, 6))" } else { "x" };
        scratch.put_table(&lookback_sql::Name::in_main(label), &Table::new(vec![("x".to_owned(), column)]))?;
        Ok(format!("(select coalesce(sum({value}), 0) from {label})"))
    };
    let (found, expected) = (sum_of("found", found)?, sum_of("expected", expected)?);
    let row = scratch.query(&format!("select {found} - {expected}, {expected}"))?.row(0);
    let short = |value: &Value| match value.to_string() {
        text if text.contains('.') => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        text => text,
    };
    Ok((short(&row[0]), short(&row[1])))
}
