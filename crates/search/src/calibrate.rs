//! Finds rows that the model does not ignore, before any history is judged.

use crate::history::{Event, History};
use crate::random::Random;
use crate::space::HistorySpace;
use crate::timeline::Timeline;
use crate::trial::TrialRunner;
use crate::{export, measure};
use lookback_sql::{ErrorKind, Result, Value};

const SHUFFLES: usize = 300;
/// The ages of the rows that are tried, in eighths of a period.
pub(crate) const USUAL_AGES: [i64; 4] = [16, 8, 4, 1];

/// Makes the usual value of each pool one that gets a row through the filters, and moves the start to a date that
/// the model takes. Then learns which columns come from the clock, and measures the model's windows.
pub(crate) fn calibrate(trials: &mut TrialRunner, chooses_period: bool) -> Result<()> {
    let original = trials.space.clone();
    let mut found = None;
    for space in variations(&original) {
        trials.space = space;
        if gives_rows(trials)? {
            found = Some(trials.space.clone());
            break;
        }
    }
    trials.space = found.unwrap_or(original);
    trials.clock_columns = Vec::new();
    trials.clock_columns = stamps(trials)?;
    // A microbatch model's config says all there is to measure.
    if trials.space.batch.is_none() {
        if chooses_period && let Some(period) = measure::period(trials) {
            trials.space.period = period;
        }
        let measured = measure::spans(trials);
        trials.space.add_spans(measured);
    }
    Ok(())
}

/// The columns that only say when the model ran.
fn stamps(trials: &TrialRunner) -> Result<Vec<String>> {
    let probe = probe(trials, 2);
    if !trials.subject.is_snapshot() {
        let drift = export::audit(trials, &export::files(trials, &probe, None)?);
        return Ok(drift.map(|drift| drift.clock_columns).unwrap_or_default());
    }
    // The audit does not compare a snapshot's columns, so two are taken of the same rows.
    let (Ok(first), Ok(second)) = (trials.build(&probe.steps[0], false), trials.build(&probe.steps[1], false)) else {
        return Ok(Vec::new());
    };
    Ok(trials.unlike(&first, &second)?.unwrap_or_default())
}

/// The sources as they are, then at other dates, then with the nulls that its filters ask for, then shuffled.
fn variations(space: &HistorySpace) -> impl Iterator<Item = HistorySpace> {
    let starts = [&[space.start], space.other_starts.as_slice()].concat();
    let planned = 2 * starts.len();
    let can_vary = space.pools.iter().any(|pool| pool.tested || pool.null_tested);
    let mut random = Random(0);
    (0..planned + if can_vary { SHUFFLES } else { 0 }).map(move |attempt| {
        let mut varied = HistorySpace { start: starts[attempt % starts.len()], ..space.clone() };
        for pool in &mut varied.pools {
            // A null is a fault of its own, so one that no filter insists on is the last resort.
            let is_null = match attempt.checked_sub(planned) {
                None => pool.null_wanted && attempt >= starts.len(),
                Some(shuffle) => (pool.null_wanted || (pool.null_tested && shuffle > SHUFFLES / 2)) && random.one_in(2),
            };
            if is_null {
                pool.values.insert(0, Value::Null);
                pool.tested = true;
            } else if attempt >= planned && pool.tested && random.one_in(3) {
                let usual = random.below(pool.values.len());
                pool.values.swap(0, usual);
            }
        }
        varied
    })
}

fn gives_rows(trials: &TrialRunner) -> Result<bool> {
    match trials.build(&probe(trials, 1).steps[0], false) {
        Err(error) if error.kind() == ErrorKind::Unsupported => Err(error),
        built => Ok(built.is_ok_and(|table| !table.is_empty())),
    }
}

/// A few usual rows in each source, then runs with nothing new.
fn probe(trials: &TrialRunner, runs: usize) -> Timeline {
    let space = &trials.space;
    let row = |source: usize, label: usize| {
        let table = &space.sources[source];
        let own = table.references().filter(|(at, _)| table.has_own_parent(*at));
        let choices = own.map(|(at, _)| (at, label)).collect();
        Event { choices, ..Event::new(source, label, USUAL_AGES[label] * space.period / 8) }
    };
    let rows = space.made_up().flat_map(|source| (0..USUAL_AGES.len()).map(move |label| row(source, label)));
    Timeline::of(space, &History::of_runs([rows.collect()].into_iter().chain(vec![Vec::new(); runs - 1])))
}
