//! The windows to play, and the model with each in the place of its own.

use crate::export::{Export, instants};
use lookback_changes::{Draft, OwnWindow, Turn};
use lookback_dbt::Runner;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};
use lookback_sql::{ErrorKind, Result};

/// How many are played when none is asked for, and the most that can be.
const USUAL_WINDOWS: usize = 8;
const MOST_WINDOWS: usize = 50;

/// A filter's values may be off by centuries. No window needs to be.
const LONGEST: i64 = 150 * 365 * DAY;

#[rustfmt::skip]
const ROUND_LENGTHS: [i64; 22] = [
    5 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 5 * DAY, 7 * DAY,
    10 * DAY, 14 * DAY, 21 * DAY, 30 * DAY, 45 * DAY, 60 * DAY, 90 * DAY, 180 * DAY, 365 * DAY,
];

pub fn seconds(micros: i64) -> i64 {
    micros / SECOND
}

/// What the exports say of the time that the model filters on.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The longest that a row took to arrive.
    pub lateness: Option<i64>,
    /// From the earliest time to the latest time or run. A window of this length leaves no row out.
    pub span: i64,
}

impl Reach {
    pub fn of(draft: &Draft, exports: &[Export], last_run: i64) -> Result<Self> {
        let filtered = draft.filtered_column();
        let is_time = |export: &Export, name: &str| {
            export.rows.position(name).is_some_and(|at| export.rows.fields()[at].ty.is_temporal())
        };
        let mut columns = Vec::new();
        if let Some((table, name)) = &filtered {
            // A parent that is a table hides where its column comes from, but most keep its name.
            let holders = || exports.iter().filter(|export| is_time(export, name));
            columns.extend(holders().find(|export| export.table == *table).or(holders().next()).map(|it| (it, name)));
        }
        let is_known = !columns.is_empty();
        for export in exports.iter().filter(|_| !is_known) {
            columns.extend(export.rows.fields().iter().filter(|it| it.ty.is_temporal()).map(|it| (export, &it.name)));
        }
        let (mut lateness, mut earliest, mut latest) = (None, last_run, last_run);
        for (export, name) in columns {
            let times = instants(&export.rows, name)?;
            earliest = times.iter().flatten().copied().fold(earliest, i64::min);
            latest = times.iter().flatten().copied().fold(latest, i64::max);
            let delays =
                times.iter().zip(&export.arrivals).filter_map(|(&time, &arrival)| Some(arrival?.saturating_sub(time?)));
            lateness = lateness.max(delays.max().map(|delay| delay.clamp(0, LONGEST)).filter(|_| is_known));
        }
        Ok(Self { lateness, span: latest.saturating_sub(earliest).min(LONGEST) })
    }
}

/// The least length that is at least `length` and that the model can count, in whole days once it is over one.
pub fn round_up(length: i64, own: OwnWindow) -> i64 {
    let unit = own.unit.unwrap_or(0).max(if length > DAY { DAY } else { HOUR });
    (length + unit - 1) / unit * unit
}

/// From zero to one that catches the latest row, with the model's own among them.
pub fn usual(own: OwnWindow, reach: Reach, every: i64) -> Vec<i64> {
    let widest = round_up(reach.lateness.map_or(reach.span, |lateness| lateness + every), own);
    let mut between = match own.unit {
        Some(unit) if unit > DAY => [1, 2, 3, 4, 6, 12].map(|count| count * unit).to_vec(),
        unit => {
            ROUND_LENGTHS.into_iter().filter(|it| it % unit.unwrap_or(1) == 0 && *it >= every.min(widest / 8)).collect()
        }
    };
    between.retain(|&length| length < widest && length != own.length);
    let room = between.len().min(USUAL_WINDOWS - 3);
    let spread = (0..room).map(|at| between[at * (between.len() - 1) / (room - 1).max(1)]);
    sorted([0, own.length.max(0), widest].into_iter().chain(spread).collect())
}

pub fn asked(texts: &[String]) -> Result<Vec<i64>> {
    if texts.is_empty() || texts.len() > MOST_WINDOWS {
        return Err(ErrorKind::InvalidInput.error(format!("give from 1 to {MOST_WINDOWS} windows")));
    }
    let read = |text: &String| match lookback_window::parse_duration("windows", text).map_err(|it| it.error)? {
        length if length > LONGEST => {
            Err(ErrorKind::InvalidInput.error(format!("the window `{text}` is over 150 years")))
        }
        length => Ok(length),
    };
    Ok(sorted(texts.iter().map(read).collect::<Result<_>>()?))
}

fn sorted(mut lengths: Vec<i64>) -> Vec<i64> {
    lengths.sort_unstable();
    lengths.dedup();
    lengths
}

pub fn with_window(draft: &Draft, length: i64) -> Result<Runner> {
    draft.turned(&Turn::Window(length)).ok_or_else(|| {
        let error = ErrorKind::InvalidInput.error(format!("the model cannot take a window of {}", spoken(length)));
        match draft.own_window().map(|own| own.unit) {
            Some(Some(unit)) if length % unit != 0 => error.help(format!("it counts in steps of {}", spoken(unit))),
            Some(_) => error.help("its filters differ by more than that; ask for a wider one"),
            None => error.help("it has no filter on a time whose window could be changed; leave the windows out"),
        }
    })
}

fn spoken(length: i64) -> String {
    let units = [(DAY, "d"), (HOUR, "h"), (MINUTE, "m")];
    let (size, letter) = units.into_iter().find(|(size, _)| length % size == 0).unwrap_or((SECOND, "s"));
    format!("{}{letter}", length / size)
}
