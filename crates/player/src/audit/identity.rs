//! What identifies a row of the model: its `unique_key`, or else the first column that is unique in a full refresh.

use super::Audit;
use super::difference::Wrong;
use super::setback::OrNote;
use super::sightings::Sighting;
use lookback_sql::compare::{column_names, named_columns};
use lookback_sql::{Groups, Ingredients, Name, Result, Table};

pub(super) struct Identity {
    /// The key of each row of the table, and of the full refresh.
    pub keys: [Table; 2],
    /// Whether the key is the model's own, by which a write matches rows.
    pub declared: bool,
    /// For each row of the table: the table's rows with its key.
    held: Vec<Sighting>,
    /// The table that the key is copied from, and its rows with the key of each row of the table.
    source: Option<(Name, Vec<Sighting>)>,
}

impl Identity {
    pub fn new(audit: &Audit, ingredients: &[(String, Ingredients)]) -> Result<Self> {
        let difference = &audit.difference;
        let is_unique = |name: &&String| {
            let column =
                difference.expected.position(name).and_then(|at| difference.expected.column(at).or_note(audit));
            column
                .is_some_and(|column| Groups::new(std::slice::from_ref(&column), column.len()).count() == column.len())
        };
        let keys = match &difference.keys {
            Some(keys) => keys.clone(),
            None => {
                let all = difference.columns.as_slice();
                let natural = all.iter().find(is_unique).map_or(all, std::slice::from_ref);
                [named_columns(&difference.found, natural, "")?, named_columns(&difference.expected, natural, "")?]
            }
        };
        let (held, source) = (audit.look_up(&keys[0], &keys[0]), in_source(audit, &keys[0], ingredients));
        Ok(Self { keys, declared: difference.keys.is_some(), held, source })
    }

    /// Without a key, a changed row counts as one missing and one extra. Each is given its other version here.
    pub fn paired(&self, audit: &Audit, rows: &[Wrong]) -> Vec<Wrong> {
        if self.declared {
            return rows.to_vec();
        }
        let [found, expected] = &self.keys;
        let (in_refresh, in_table) = (audit.look_up(found, expected), audit.look_up(expected, found));
        let pair = |row: &Wrong| match (row.found, row.expected) {
            (Some(found), None) if !self.is_repeated(found) => {
                Wrong { expected: in_refresh[found as usize].row(), ..*row }
            }
            (None, Some(expected)) if in_table[expected as usize].count == 1 => {
                Wrong { found: in_table[expected as usize].row(), ..*row }
            }
            _ => *row,
        };
        // An equal row is no other version: one side merely has it more often.
        let other_version =
            |row: &Wrong| Some(pair(row)).filter(|&pair| !audit.difference.changed_columns(pair).is_empty());
        rows.iter().map(|row| other_version(row).unwrap_or(*row)).collect()
    }

    /// Whether the table has other rows with the key of this one.
    pub fn is_repeated(&self, found: u32) -> bool {
        self.held[found as usize].count > 1
    }

    /// The table that the key is copied from, if there is one, and whether it still has that of this row.
    pub fn in_source(&self, found: u32) -> Option<(&Name, bool)> {
        self.source.as_ref().map(|(table, there)| (table, there[found as usize].count > 0))
    }
}

/// Only for a key whose columns are all copied, unchanged, from one stored table.
fn in_source(audit: &Audit, key: &Table, ingredients: &[(String, Ingredients)]) -> Option<(Name, Vec<Sighting>)> {
    let copied_from = |name: &String| {
        let (_, parts) = ingredients.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        if parts.copied { parts.columns.first() } else { None }
    };
    let columns = column_names(key).iter().map(copied_from).collect::<Option<Vec<_>>>()?;
    let (table, _) = columns.first().filter(|(first, _)| columns.iter().all(|(table, _)| table == first))?;
    let key = key.renamed(columns.iter().map(|(_, column)| column.as_str()));
    Some((table.clone(), audit.look_up(&key, audit.state.database.find_table(table)?)))
}
