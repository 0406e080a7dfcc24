//! Replaces whole rows by key.

use lookback_report::RowFate;
use lookback_sql::compare::{Sides, named_columns};
use lookback_sql::{Result, Table, Value};

/// Which of the rows with one key stays.
#[derive(Clone, Copy)]
pub(crate) enum Prefer<'a> {
    /// The batch's first.
    First,
    /// The batch's last.
    Last,
    /// The one with the greatest value in this column, even if it is already in the table; of equals, the last.
    Greatest(&'a str),
}

/// A batch matched with a table.
pub(crate) struct Merged {
    /// The rows of the table that were not replaced.
    pub untouched: Table,
    /// The rows of the batch that stay.
    pub written: Table,
    /// One for each row of the batch.
    pub fates: Vec<RowFate>,
}

impl Merged {
    /// Both tables must have the same columns.
    pub fn new(stored: &Table, batch: &Table, key: &[String], prefer: Prefer) -> Result<Self> {
        let sides = Sides::new(&named_columns(stored, key, "target")?, &named_columns(batch, key, "batch")?)?;
        let (old_keys, new_keys) = sides.identities();
        let cursor = match prefer {
            Prefer::Greatest(name) => {
                Some(named_columns(&stored.append(batch)?, &[name.to_owned()], "batch")?.column(0)?)
            }
            _ => None,
        };
        // Rows are numbered through the table, then on through the batch.
        let (mut winners, mut was_stored) =
            (vec![None; stored.len() + batch.len()], vec![false; stored.len() + batch.len()]);
        for (row, &key) in old_keys.iter().chain(&new_keys).enumerate() {
            was_stored[key as usize] |= row < stored.len();
            let wins = winners[key as usize].is_none_or(|holder: usize| match (&cursor, prefer) {
                (Some(cursor), _) => !is_less(&cursor.value(row), &cursor.value(holder)),
                (None, Prefer::First) => holder < stored.len(),
                (None, _) => true,
            });
            if wins {
                winners[key as usize] = Some(row);
            }
        }
        let fate = |(row, &key): (usize, &u32)| {
            if winners[key as usize] != Some(stored.len() + row) {
                return RowFate::Duplicate;
            }
            if was_stored[key as usize] { RowFate::Replaced } else { RowFate::Inserted }
        };
        let fates: Vec<_> = new_keys.iter().enumerate().map(fate).collect();
        let is_replaced = |&row: &u32| winners[old_keys[row as usize] as usize] >= Some(stored.len());
        let replaced: Vec<_> = (0..stored.len() as u32).filter(is_replaced).collect();
        let duplicates: Vec<_> =
            (0..batch.len() as u32).filter(|&row| fates[row as usize] == RowFate::Duplicate).collect();
        Ok(Self { untouched: stored.without(&replaced)?, written: batch.without(&duplicates)?, fates })
    }

    pub fn rows(&self) -> Result<Table> {
        self.untouched.append(&self.written)
    }
}

/// For two values of one column. Null is the least.
fn is_less(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Null, b) => *b != Value::Null,
        (Value::Boolean(a), Value::Boolean(b)) => a < b,
        (Value::Integer(a), Value::Integer(b)) | (Value::Decimal(a, _), Value::Decimal(b, _)) => a < b,
        (Value::Double(a), Value::Double(b)) => a < b,
        (Value::Text(a), Value::Text(b)) => a < b,
        (
            Value::Date(a) | Value::Timestamp(a) | Value::TimestampTz(a),
            Value::Date(b) | Value::Timestamp(b) | Value::TimestampTz(b),
        ) => a < b,
        _ => false,
    }
}

/// The first of these columns that the table lacks, or in which it has a null.
pub(crate) fn first_with_null<'a>(rows: &Table, names: &'a [String]) -> Option<&'a str> {
    let is_filled = |name: &String| {
        let column = rows.position(name).and_then(|at| rows.column(at).ok());
        column.map_or(rows.is_empty(), |column| (0..column.len()).all(|row| !column.is_null(row)))
    };
    names.iter().find(|name| !is_filled(name)).map(String::as_str)
}
