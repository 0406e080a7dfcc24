//! Why a table has rows that a full refresh would not. They have no lineage, so they are followed by their keys.

use super::Audit;
use super::difference::Wrong;
use crate::compare::{Sides, column_names, counts, named_columns};
use crate::report::Cause;
use lookback_sql::{Ingredients, KeyIndex, Name, Table};

/// What is known of each row of the table, by its key.
pub(super) struct Extras {
    key: Table,
    /// Whether the key is the model's own, by which a write matches rows.
    declared: bool,
    repeated: Vec<bool>,
    /// Without a declared key: the rows of the table and of the rebuild that are versions of one another.
    twins: [Vec<Option<u32>>; 2],
    /// The table that the key is copied from, and whether it still has each row's key.
    source: Option<(Name, Vec<bool>)>,
    /// Whether the rows are groups whose source was not seen to shrink, so that a change is what emptied one.
    regrouped: bool,
}

impl Extras {
    pub fn new(audit: &Audit, ingredients: &[(String, Ingredients)]) -> Option<Self> {
        let difference = &audit.difference;
        let is_unique = |name: &&String| {
            let column = difference.expected.position(name).and_then(|at| difference.expected.column(at).ok());
            column.is_some_and(|column| {
                KeyIndex::new(std::slice::from_ref(&column), column.len()).groups().count() == column.len()
            })
        };
        let [key, rebuilt_key] = match &difference.keys {
            Some(keys) => keys.clone(),
            None => {
                let natural = difference
                    .columns
                    .iter()
                    .find(is_unique)
                    .map_or(difference.columns.as_slice(), std::slice::from_ref);
                [
                    named_columns(&difference.found, natural, "").ok()?,
                    named_columns(&difference.expected, natural, "").ok()?,
                ]
            }
        };
        let (ours, theirs) = Sides::new(&key, &rebuilt_key).ok()?.identities();
        let held = counts(&ours, ours.len() + theirs.len());
        let repeated = ours.iter().map(|&identity| held[identity as usize] > 1).collect();
        let twins = [(&ours, &theirs), (&theirs, &ours)].map(|(side, other)| {
            let mut row_of = vec![None; held.len()];
            (0..).zip(other).for_each(|(row, &identity)| row_of[identity as usize] = Some(row));
            side.iter().map(|&identity| row_of[identity as usize].filter(|_| held[identity as usize] == 1)).collect()
        });
        let source = in_source(audit, &key, ingredients);
        let shrank =
            |name: &Name| audit.state.rewrites.iter().any(|it| it.table == *name && it.after.len() < it.before.len());
        let regrouped =
            ingredients.iter().any(|(_, parts)| parts.grouped) && !source.iter().any(|(name, _)| shrank(name));
        Some(Self { key, declared: difference.keys.is_some(), repeated, twins, source, regrouped })
    }

    /// Without a key, a changed row counts as one missing and one extra. Both have the cause of a stale one.
    pub fn paired(&self, row: Wrong) -> Wrong {
        let twin = |side: usize, at: Option<u32>| self.twins[side][at? as usize].filter(|_| !self.declared);
        Wrong { found: row.found.or(twin(1, row.expected)), expected: row.expected.or(twin(0, row.found)) }
    }

    pub fn cause(&self, row: usize) -> Option<Cause> {
        let source = self.source.as_ref().map(|(table, has_key)| (table.to_string(), has_key[row]));
        Some(match (source, self.repeated[row]) {
            (Some((_, false)), _) | (None, false) if self.regrouped => Cause::EmptiedGroup,
            (Some((table, false)), _) => Cause::DeletedAtSource { table },
            (_, true) if self.declared && self.key.row(row).contains(&lookback_sql::Value::Null) => Cause::NullKey,
            (_, true) => Cause::WrittenTwice,
            (source, false) => Cause::NoLongerSelected { table: source?.0 },
        })
    }
}

/// Only for a key whose columns are all copied, unchanged, from one stored table.
fn in_source(audit: &Audit, key: &Table, ingredients: &[(String, Ingredients)]) -> Option<(Name, Vec<bool>)> {
    let copied_from = |name: &String| {
        let (_, parts) = ingredients.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        parts.columns.first().filter(|_| parts.copied).cloned()
    };
    let (tables, columns): (Vec<_>, Vec<_>) =
        column_names(key).iter().map(copied_from).collect::<Option<Vec<_>>>()?.into_iter().unzip();
    let table = tables.first().filter(|first| tables.iter().all(|table| table == *first))?;
    let stored = named_columns(audit.state.database.table(table).ok()?, &columns, "").ok()?;
    let (ours, theirs) = Sides::new(key, &stored).ok()?.identities();
    let there = counts(&theirs, ours.len() + theirs.len());
    Some((table.clone(), ours.iter().map(|&identity| there[identity as usize] > 0).collect()))
}
