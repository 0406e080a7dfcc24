//! Looks for the wrong rows in other tables: past states of the model, batches, and replays.

use super::difference::Wrong;
use super::setback::OrNote;
use super::{Audit, key_of};
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{KeyIndex, NO_ROW, Result, Table};
use std::cell::RefCell;

/// How often a table has a row, and where it last does.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    pub count: u32,
    row: u32,
}

impl Sighting {
    pub fn row(self) -> Option<u32> {
        (self.count > 0).then_some(self.row)
    }
}

/// Each of `rows` in `table`, by the columns that both have.
pub(super) fn look_up(rows: &Table, table: &Table) -> Result<Vec<Sighting>> {
    let mut names = column_names(rows);
    names.retain(|name| table.position(name).is_some());
    if names.is_empty() {
        return Ok(vec![Sighting::default(); rows.len()]);
    }
    let (rows, mut table) = (named_columns(rows, &names, "")?, named_columns(table, &names, "")?);
    let candidates = candidates(&rows, &table)?;
    if let Some(candidates) = &candidates {
        table = table.take(candidates)?;
    }
    let (ours, theirs) = Sides::new(&rows, &table)?.identities();
    let mut seen = vec![Sighting::default(); ours.len() + theirs.len()];
    for (at, &identity) in theirs.iter().enumerate() {
        let row = candidates.as_ref().map_or(at as u32, |candidates| candidates[at]);
        seen[identity as usize] = Sighting { count: seen[identity as usize].count + 1, row };
    }
    Ok(ours.iter().map(|&identity| seen[identity as usize]).collect())
}

impl Audit<'_> {
    /// As [`look_up`]. If that fails, the error is noted and no row is seen.
    pub(super) fn look_up(&self, rows: &Table, table: &Table) -> Vec<Sighting> {
        look_up(rows, table).or_note(self).unwrap_or_else(|| vec![Sighting::default(); rows.len()])
    }
}

/// When a few rows are sought in a large table, its first column rules most of it out.
fn candidates(rows: &Table, table: &Table) -> Result<Option<Vec<u32>>> {
    let ty = rows.fields()[0].ty;
    if table.len() < 2 * rows.len() || ty != table.fields()[0].ty || ty.is_float() {
        return Ok(None);
    }
    let found = KeyIndex::new(&[rows.column(0)?], rows.len()).find(&[table.column(0)?], table.len());
    Ok(Some((0..).zip(found).filter(|&(_, group)| group != NO_ROW).map(|(row, _)| row).collect()))
}

/// What of a wrong row is looked for.
#[derive(Clone, Copy)]
pub(super) enum Sought {
    /// The row as the table has it.
    Found,
    /// The row as a full refresh gives it.
    Expected,
    /// Any row with its key.
    Key,
}

/// All the wrong rows are looked up at once, when the first of them is asked for.
pub(super) struct Sightings<'a> {
    audit: &'a Audit<'a>,
    rows: &'a [Wrong],
    /// For each wrong row: the found row, the expected row, and the key of each.
    probes: Vec<Table>,
    known: RefCell<Vec<(usize, Table, Vec<Sighting>)>>,
}

impl<'a> Sightings<'a> {
    /// `keys` are those of the table and of the full refresh.
    pub fn new(audit: &'a Audit<'a>, rows: &'a [Wrong], keys: &[Table; 2]) -> Result<Self> {
        let mut probes = Vec::new();
        for (at, table) in audit.difference.compared.iter().chain(keys).enumerate() {
            let side = |row: &Wrong| if at % 2 == 0 { row.found } else { row.expected }.unwrap_or(NO_ROW);
            probes.push(table.take(&rows.iter().map(side).collect::<Vec<_>>())?);
        }
        Ok(Self { audit, rows, probes, known: RefCell::default() })
    }

    /// The wrong row at `index`, in `table`.
    pub fn of(&self, index: usize, sought: Sought, table: &Table) -> Sighting {
        let probe = match (sought, self.rows[index]) {
            (Sought::Found, Wrong { found: None, .. }) | (Sought::Expected, Wrong { expected: None, .. }) => {
                return Sighting::default();
            }
            (Sought::Found, _) => 0,
            (Sought::Expected, _) => 1,
            (Sought::Key, row) => 2 + usize::from(row.expected.is_some()),
        };
        let mut known = self.known.borrow_mut();
        let is_it =
            |(own, seen, _): &&(usize, Table, _)| *own == probe && seen.len() == table.len() && seen.is_same_as(table);
        if let Some((.., sightings)) = known.iter().rfind(is_it) {
            return sightings[index];
        }
        let keys = if probe < 2 { None } else { key_of(self.audit.model(), &self.audit.state.database, table) };
        let sightings = self.audit.look_up(&self.probes[probe], keys.as_ref().unwrap_or(table));
        let sighting = sightings[index];
        known.push((probe, table.clone(), sightings));
        sighting
    }
}
