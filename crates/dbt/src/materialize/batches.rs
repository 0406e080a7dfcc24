//! Runs a microbatch model, one period at a time.

use super::{Hooks, model};
use crate::job::{Job, Period};
use crate::{ModelRun, NodeResult};
use lookback_jinja::Datetime;
use lookback_report::NodeStatus;
use lookback_sql::time::Unit;
use lookback_sql::{Database, ErrorKind, Result};

const MAX_BATCHES: usize = 5_000;

pub fn run(job: Job, database: &mut Database) -> Result<NodeResult> {
    let periods = periods(job, database.clock())?;
    let (mut whole, mut failure, mut failed) = (None::<Whole>, None, 0);
    for (at, period) in periods.iter().enumerate() {
        let hooks = Hooks { before: at == 0, after: at + 1 == periods.len() };
        let batch = Job { period: Some(*period), incremental: job.finds_target(database), ..job };
        match batch
            .connected(database, |batch, database| model::table(batch, database, job.incremental || at > 0, hooks))
        {
            Ok(Some(run)) => match &mut whole {
                Some(whole) => whole.absorb(run),
                None => whole = Some(Whole::new(run)),
            },
            Ok(None) => {}
            Err(error) => {
                let error = error.context(&format!("in the batch from {}", Datetime::Naive(period.start)));
                if at == 0 || error.kind() == ErrorKind::Unsupported {
                    return Err(error);
                }
                failure.get_or_insert(error);
                failed += 1;
            }
        }
    }
    let name = &job.node.name;
    Ok(match failure {
        None => NodeResult { run: whole.map(|whole| whole.run), ..NodeResult::new(name, NodeStatus::Success) },
        Some(error) => {
            let error = error.context(&format!("{failed} of {} batches failed", periods.len()));
            NodeResult { error: Some(error), ..NodeResult::new(name, NodeStatus::PartialSuccess) }
        }
    })
}

/// The periods of a run: at least one.
pub fn periods(job: Job, clock: i64) -> Result<Vec<Period>> {
    let config = &job.node.config;
    let unit = config.text("batch_size").and_then(|size| Unit::parse(&size)).unwrap_or(Unit::Day);
    let shift = |time: i64, periods: i64| unit.one().times(periods)?.after(unit.truncate(time)?);
    let end = match job.flags.event_time_end {
        Some(end) => shift(end - 1, 1)?,
        None => shift(clock, 1)?,
    };
    let mut start = match job.flags.event_time_start {
        Some(start) => shift(start, 0)?,
        None if job.incremental => {
            let lookback = config.get("lookback").map_or(Ok(1), |lookback| lookback.int())?;
            shift(end, (-1i64).saturating_sub(lookback))?
        }
        None => shift(config.begin().unwrap_or(clock), 0)?,
    };
    let mut periods = Vec::new();
    while periods.len() < MAX_BATCHES {
        let next = shift(start, 1)?.min(end);
        periods.push(Period { start, end: next, unit });
        if next == end {
            return Ok(periods);
        }
        start = next;
    }
    let error = ErrorKind::Unsupported.error(format!("a microbatch run of more than {MAX_BATCHES} batches"));
    Err(job.node.blame_word(error.help("choose a later `begin` or a larger `batch_size`"), "begin"))
}

/// The batches so far, seen as one write.
struct Whole {
    run: ModelRun,
    /// The first positions of the rows that were there before the run and still are. They stay on top.
    survivors: Vec<u32>,
}

impl Whole {
    fn new(run: ModelRun) -> Self {
        let deleted = &run.written.deleted;
        let rows = 0..(run.written.inserted.start + deleted.len()) as u32;
        Self { survivors: rows.filter(|row| deleted.binary_search(row).is_err()).collect(), run }
    }

    fn absorb(&mut self, next: ModelRun) {
        let (written, mut position) = (&mut self.run.written, 0..);
        self.survivors.retain(|original| {
            let gone = position.next().is_some_and(|row| next.written.deleted.binary_search(&row).is_ok());
            if gone {
                written.deleted.insert(written.deleted.partition_point(|row| row < original), *original);
            }
            !gone
        });
        written.inserted = self.survivors.len()..next.written.inserted.end;
        self.run.batch = self.run.batch.append(&next.batch).unwrap_or(next.batch);
        self.run.left = next.left;
        self.run.hooks.extend(next.hooks);
        self.run.earlier_sql.push(std::mem::replace(&mut self.run.sql, next.sql));
        if let Some(((_, covered), (_, period))) = self.run.periods.as_mut().zip(next.periods) {
            covered.end = period.end;
        }
    }
}
