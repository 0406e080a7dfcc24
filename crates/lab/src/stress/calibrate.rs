//! Finds rows that the model does not ignore, before any history is judged.

use super::export;
use super::history::{Event, History, Run};
use super::random::Random;
use super::timeline::Timeline;
use super::trial::Rig;
use lookback_sql::{ErrorKind, Result, Value};

const ATTEMPTS: usize = 400;

/// Makes the usual value of each pool one that gets a row through the filters, and moves the start to a date that
/// the model takes. Then learns which columns come from the clock.
pub(super) fn calibrate(rig: &mut Rig) -> Result<()> {
    let (original, mut random) = (rig.world.clone(), Random(0));
    let can_vary =
        !original.other_starts.is_empty() || original.pools.iter().any(|pool| pool.tested || pool.null_tested);
    let mut attempt = 0;
    while !gives_rows(rig)? {
        rig.world = original.clone();
        attempt += 1;
        if attempt == ATTEMPTS || !can_vary {
            break;
        }
        if !original.other_starts.is_empty() && random.one_in(2) {
            rig.world.start = random.pick(&original.other_starts);
        }
        for pool in &mut rig.world.pools {
            // A null is a fault of its own, so it is the last resort.
            if pool.null_tested && attempt > ATTEMPTS / 2 && random.one_in(2) {
                pool.values.insert(0, Value::Null);
            } else if pool.tested && !random.one_in(3) {
                let usual = random.below(pool.values.len());
                pool.values.swap(0, usual);
            }
        }
    }
    let drift = export::audit(rig, &export::files(rig, &probe(rig, 2), None)?);
    rig.clock_columns = drift.map(|drift| drift.clock_columns).unwrap_or_default();
    Ok(())
}

fn gives_rows(rig: &Rig) -> Result<bool> {
    match rig.build(&probe(rig, 1).steps[0], false) {
        Err(error) if error.kind() == ErrorKind::Unsupported => Err(error),
        built => Ok(built.is_ok_and(|table| !table.is_empty())),
    }
}

/// A few usual rows in each source, then runs with nothing new.
fn probe(rig: &Rig, runs: usize) -> Timeline {
    let world = &rig.world;
    let made_up = (0..world.sources.len()).filter(|source| world.sources[*source].given.is_none());
    let agos = [2 * world.period, world.period, world.period / 2, world.period / 8];
    let rows = |source| agos.into_iter().enumerate().map(move |(label, ago)| Event::new(source, label, ago));
    let mut history = History { runs: vec![Run { gap: 1, events: Vec::new() }; runs] };
    history.runs[0].events = made_up.flat_map(rows).collect();
    Timeline::of(world, &history)
}
