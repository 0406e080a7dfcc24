//! When the runs happen, and what each finds in the sources.

use crate::export::Export;
use lookback_report::sweep::{ReplayOption, ReplayOptions, ReplayProblem, TooLarge};
use lookback_sql::compare::named_columns;
use lookback_sql::{Database, ErrorKind, Groups, Name, Result, Table, Value};
use lookback_window::{Options, Reason};

const MOST_RUNS: usize = 5_000;
const MOST_ROWS: usize = 2_000_000;
/// Rows times runs: each run may read every row.
const MOST_READS: usize = 200_000_000;

/// The runs, from the first at or after the earliest arrival to the first at or after the latest.
#[derive(Clone, Copy)]
pub struct Runs {
    first: i64,
    pub every: i64,
    pub count: usize,
}

impl Runs {
    pub fn new(exports: &[Export], options: &ReplayOptions) -> Result<Self, ReplayProblem> {
        let arrivals = || exports.iter().flat_map(|export| export.arrivals.iter().flatten().copied());
        let Some((earliest, latest)) = arrivals().min().zip(arrivals().max()) else {
            let error = ErrorKind::InvalidInput.error("no export has an arrival column, so nothing ever arrives");
            return Err(
                ReplayOption::Arrival.refuses(error.help("name the column that says when a row reached the warehouse"))
            );
        };
        let schedule = Options { every: options.every.clone(), at: options.at.clone(), ..Options::default() };
        let (first, every, count) = schedule.runs(earliest, latest, MOST_RUNS).map_err(|failure| {
            let is_at = matches!(&failure.reason, Reason::BadOption { option, .. } if option == "at");
            if is_at { ReplayOption::At } else { ReplayOption::Every }.refuses(failure.error)
        })?;
        Ok(Self { first, every, count })
    }

    /// `run` counts from 0.
    pub fn time_of(self, run: usize) -> i64 {
        self.first + run as i64 * self.every
    }

    pub fn text_of(self, run: usize) -> String {
        Value::Timestamp(self.time_of(run)).to_string()
    }

    fn first_to_see(self, arrival: i64) -> usize {
        ((arrival - self.first + self.every - 1) / self.every) as usize
    }

    pub fn too_large(self, exports: &[Export]) -> Option<TooLarge> {
        let rows_of = |is_timed: bool| -> usize {
            exports.iter().filter(|it| it.arrival.is_some() == is_timed).map(|it| it.rows.len()).sum()
        };
        let (timed, fixed, most_rows) = (rows_of(true), rows_of(false), MOST_ROWS.min(MOST_READS / self.count));
        // Only the exports that have arrivals are sampled. A tenth is kept in hand, since a sample is by chance.
        let fitting = 90.0 * most_rows.saturating_sub(fixed) as f64 / timed as f64;
        let sample_percent = if fitting >= 1.0 { fitting.floor() } else { (fitting * 100.0).floor() / 100.0 };
        (timed + fixed > most_rows).then_some(TooLarge { rows: timed + fixed, most_rows, sample_percent })
    }
}

/// What happens to one table before each run.
pub struct Feed {
    name: Name,
    /// For each run: the positions of the rows that newer versions replace, and the rows that arrive.
    changes: Vec<(Vec<u32>, Table)>,
}

impl Feed {
    pub fn new(export: &Export, runs: Runs) -> Result<Self> {
        let (name, arrivals) = (export.table.clone(), &export.arrivals);
        if export.arrival.is_none() {
            return Ok(Self { name, changes: vec![(Vec::new(), export.rows.clone())] });
        }
        let mut arriving = vec![Vec::new(); runs.count];
        for (row, arrival) in (0..).zip(arrivals) {
            arrival.iter().for_each(|&at| arriving[runs.first_to_see(at)].push(row));
        }
        let mut replaced = vec![Vec::new(); runs.count];
        if !export.key.is_empty() {
            let keys = Groups::new(&named_columns(&export.rows, &export.key, "")?.columns()?, export.rows.len());
            let (mut latest, mut held) = (vec![None; keys.count()], Vec::<u32>::new());
            for (rows, replaced) in arriving.iter_mut().zip(&mut replaced) {
                // On a tie, the last in the file wins.
                for &row in rows.iter() {
                    let slot = &mut latest[keys.of_row[row as usize] as usize];
                    *slot = (*slot).max(Some((arrivals[row as usize], row)));
                }
                let is_latest = |row: u32| latest[keys.of_row[row as usize] as usize].is_some_and(|(_, it)| it == row);
                rows.retain(|&row| is_latest(row));
                *replaced = (0..).zip(&held).filter(|(_, row)| !is_latest(**row)).map(|(at, _)| at).collect();
                held.retain(|&row| is_latest(row));
                held.extend(rows.iter());
            }
        }
        let changes =
            replaced.into_iter().zip(arriving).map(|(replaced, rows)| Ok((replaced, export.rows.take(&rows)?)));
        Ok(Self { name, changes: changes.collect::<Result<_>>()? })
    }

    /// Brings the table from what the run before found to what this one finds.
    pub fn deliver(&self, run: usize, database: &mut Database) -> Result<()> {
        let Some((replaced, arriving)) = self.changes.get(run) else { return Ok(()) };
        let rows = match database.find_table(&self.name) {
            Some(_) if arriving.is_empty() => return Ok(()),
            Some(held) => held.without(replaced)?.append(arriving)?,
            None => arriving.clone(),
        };
        database.ensure_schema(&self.name.schema);
        database.put_table(&self.name, &rows)
    }
}
