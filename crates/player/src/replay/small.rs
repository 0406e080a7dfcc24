//! What the smaller build has in place of `full`: it asks for the larger one, so the rest has nothing to do.

use super::Playthrough;
use crate::script::{Load, Step};
use lookback_dbt::Files;
use lookback_report::CommandOutcome;
use lookback_sql::{Error, Result, Table};

pub type Loaders = ();

pub fn check(step: &Step) -> Result<()> {
    if let Some(overlap) = &step.overlap {
        return Err(Error::beyond_this_build("`overlap`").placed(overlap.place()));
    }
    match step.loads.iter().find_map(|load| load.rules.as_ref()) {
        Some(rules) => Err(Error::beyond_this_build("this load").placed(rules.place())),
        None => Ok(()),
    }
}

pub fn is_due(_: &Playthrough, _: &Load) -> Result<bool> {
    Ok(true)
}

pub fn run_loader(_: &mut Playthrough, _: &Load, _: &[(&str, &[u8])]) -> Result<Option<CommandOutcome>> {
    Ok(None)
}

pub fn parts_named<'a>(_: &str, _: &'a Files) -> Result<Vec<&'a str>> {
    Err(Error::beyond_this_build("a load of several files"))
}

pub fn read_parts(parts: &[(&str, &[u8])]) -> Result<Table> {
    lookback_intake::read_table(parts[0].0, parts[0].1)
}

pub fn play_overlap<'a>(_: &mut Playthrough, _: &Step, _: impl Iterator<Item = &'a str>) -> Result<bool> {
    Ok(false)
}
