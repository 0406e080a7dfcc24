//! Compares two tables as multisets of rows, with null equal to null.

use crate::{Column, Groups, Result, Table, Type};

/// Two tables' columns, paired and stacked: the rows that were found, then those that were expected.
pub struct Sides {
    columns: Vec<Column>,
    found: usize,
    expected: usize,
}

/// Rows of the two sides, each by its position in its own table.
#[derive(Default)]
pub struct Leftovers {
    /// Those of the table that was found.
    pub found: Vec<u32>,
    /// Those of the table that was expected.
    pub expected: Vec<u32>,
}

impl Leftovers {
    /// Whether the two tables have the same rows.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty() && self.expected.is_empty()
    }
}

impl Sides {
    /// Pairs the columns by position. The tables must have as many.
    pub fn new(found: &Table, expected: &Table) -> Result<Self> {
        let columns =
            found.columns()?.iter().zip(&expected.columns()?).map(|(a, b)| stacked(a, b)).collect::<Result<_>>()?;
        Ok(Self { columns, found: found.len(), expected: expected.len() })
    }

    /// For the rows of each side, numbers that are equal where the rows are.
    pub fn identities(&self) -> (Vec<u32>, Vec<u32>) {
        let Groups { of_row: mut found, .. } = Groups::new(&self.columns, self.found + self.expected);
        let expected = found.split_off(self.found);
        (found, expected)
    }

    /// The rows that remain when each row has cancelled one equal row of the other side.
    pub fn leftovers(&self) -> Leftovers {
        let (found, expected) = self.identities();
        let surplus = |ours: &[u32], theirs: &[u32]| {
            let mut available = counts(theirs, self.found + self.expected);
            let uncancelled = |&row: &u32| {
                let count = &mut available[ours[row as usize] as usize];
                count.checked_sub(1).map(|fewer| *count = fewer).is_none()
            };
            (0..ours.len() as u32).filter(uncancelled).collect()
        };
        Leftovers { found: surplus(&found, &expected), expected: surplus(&expected, &found) }
    }
}

/// How often each number below `limit` occurs.
pub fn counts(identities: &[u32], limit: usize) -> Vec<u32> {
    let mut counts = vec![0; limit];
    identities.iter().for_each(|&identity| counts[identity as usize] += 1);
    counts
}

/// Both columns, end to end, in a type where equal values are equal.
fn stacked(a: &Column, b: &Column) -> Result<Column> {
    let scale = |ty| if let Type::Decimal(_, scale) = ty { scale } else { 0 };
    let ty = match (a.ty(), b.ty()) {
        (x, y) if x.is_number() && y.is_number() && (x.is_float() || y.is_float()) => Type::Double,
        (x, y) if x == y => x,
        (x, y) if x.is_number() && y.is_number() => Type::Decimal(38, scale(x).max(scale(y))),
        (x, y) if x.is_temporal() && y.is_temporal() => Type::Timestamp,
        _ => Type::Text,
    };
    let both = |ty| Column::concat(ty, &[a.cast(ty)?, b.cast(ty)?]);
    let column = both(ty).or_else(|_| both(Type::Text))?;
    if column.ty() != Type::Double {
        return Ok(column);
    }
    // A sum of floats depends on the order of its terms, so the last digits do not count.
    Column::build(Type::Double, column.len(), |row| {
        Ok(column.float(row).map(|x| format!("{x:.11e}").parse().unwrap_or(x)))
    })
}

/// The named columns of a table, which must have them all.
pub fn named_columns(table: &Table, names: &[String], called: &str) -> Result<Table> {
    Ok(table.select(&names.iter().map(|name| table.require(name, called)).collect::<Result<Vec<_>>>()?))
}

/// The names of a table's columns, in order.
pub fn column_names(table: &Table) -> Vec<String> {
    table.fields().iter().map(|field| field.name.clone()).collect()
}
