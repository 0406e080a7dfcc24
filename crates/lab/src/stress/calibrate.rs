//! Finds rows that the model does not ignore, before any history is judged.

use super::export;
use super::history::{Event, History, Run};
use super::random::Random;
use super::timeline::Timeline;
use super::trial::Rig;
use super::world::World;
use lookback_sql::{ErrorKind, Result, Value};

const SHUFFLES: usize = 300;

/// Makes the usual value of each pool one that gets a row through the filters, and moves the start to a date that
/// the model takes. Then learns which columns come from the clock.
pub(super) fn calibrate(rig: &mut Rig) -> Result<()> {
    let original = rig.world.clone();
    let mut found = None;
    for world in variations(&original) {
        rig.world = world;
        if gives_rows(rig)? {
            found = Some(rig.world.clone());
            break;
        }
    }
    rig.world = found.unwrap_or(original);
    let drift = export::audit(rig, &export::files(rig, &probe(rig, 2), None)?);
    rig.clock_columns = drift.map(|drift| drift.clock_columns).unwrap_or_default();
    Ok(())
}

/// The world as it is, then at other dates, then with the nulls that its filters ask for, then shuffled.
fn variations(world: &World) -> impl Iterator<Item = World> {
    let starts = [&[world.start], world.other_starts.as_slice()].concat();
    let planned = 2 * starts.len();
    let can_vary = world.pools.iter().any(|pool| pool.tested || pool.null_tested);
    let mut random = Random(0);
    (0..planned + if can_vary { SHUFFLES } else { 0 }).map(move |attempt| {
        let mut varied = World { start: starts[attempt % starts.len()], ..world.clone() };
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
    let mut history = History { delay: 0, runs: vec![Run { gap: 1, events: Vec::new() }; runs] };
    history.runs[0].events = made_up.flat_map(rows).collect();
    Timeline::of(world, &history)
}
