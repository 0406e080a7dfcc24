//! Hashing rows by key: the one mechanism behind grouping, joins, `distinct`, `in` and set operations.

use super::column::Data;
use super::order::compare_cells;
use crate::{Column, NO_ROW};
use lookback_kernels::hash::{self, Keys, mix};
use lookback_kernels::rows;

/// Rows grouped by equal values in some columns. Null equals null here; a join leaves such rows out itself.
pub struct KeyIndex {
    columns: Vec<Column>,
    keys: Keys,
    groups: Groups,
}

/// A partition of rows. Groups are numbered in order of their first row.
#[derive(Clone)]
pub struct Groups {
    /// For each row, its group.
    pub of_row: Vec<u32>,
    /// For each group, its first row.
    pub first_rows: Vec<u32>,
}

/// The rows of each group, in their order.
pub struct Members {
    pub(crate) starts: Vec<u32>,
    pub(crate) rows: Vec<u32>,
}

impl KeyIndex {
    /// Groups `len` rows. With no column, they are all one group.
    pub fn new(columns: &[Column], len: usize) -> Self {
        let same = |first, row| same_key(columns, first, columns, row);
        let (keys, of_row) = Keys::new(&hash_rows(columns, len), (!hash_is_key(columns)).then_some(&same));
        Self { columns: columns.to_vec(), groups: Groups { of_row, first_rows: keys.first_rows.clone() }, keys }
    }

    /// The groups.
    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// For each of `len` rows of other columns, of the same types: the group with its key, or [`NO_ROW`].
    pub fn find(&self, columns: &[Column], len: usize) -> Vec<u32> {
        let same = |first, row| same_key(&self.columns, first, columns, row);
        let is_exact = hash_is_key(&self.columns) && hash_is_key(columns);
        self.keys.find(&hash_rows(columns, len), (!is_exact).then_some(&same))
    }
}

impl Groups {
    /// Groups `len` rows. Ids and times often come in order, and then need no hashing.
    pub fn new(columns: &[Column], len: usize) -> Self {
        if let [Column { data: Data::Int(array), .. }] = columns
            && hash_is_key(columns)
            && let Some((of_row, first_rows)) = rows::runs(&array.values()[..len])
        {
            return Self { of_row, first_rows };
        }
        KeyIndex::new(columns, len).groups
    }

    /// How many groups there are.
    pub fn count(&self) -> usize {
        self.first_rows.len()
    }

    /// Lists each group's rows.
    pub fn members(&self) -> Members {
        let (starts, rows) = rows::by_group(&self.of_row, self.count());
        Members { starts, rows }
    }
}

impl Members {
    /// The rows of a group; none for [`NO_ROW`].
    pub fn of(&self, group: u32) -> &[u32] {
        if group == NO_ROW { &[] } else { &self.rows[self.range(group as usize)] }
    }

    pub(crate) fn range(&self, group: usize) -> std::ops::Range<usize> {
        self.starts[group] as usize..self.starts[group + 1] as usize
    }
}

fn same_key(left: &[Column], i: usize, right: &[Column], j: usize) -> bool {
    left.iter().zip(right).all(|(a, b)| match (a.is_null(i), b.is_null(j)) {
        (false, false) => compare_cells(a, i, b, j).is_eq(),
        (first, second) => first == second,
    })
}

/// Whether equal hashes mean equal keys, so that no cell need be compared.
fn hash_is_key(columns: &[Column]) -> bool {
    matches!(columns, [only] if matches!(only.data, Data::Int(_)) && only.validity().is_none())
}

fn hash_rows(columns: &[Column], len: usize) -> Vec<u64> {
    const NULL: u64 = 0x5851_F42D_4C95_7F2D;
    let mut hashes = vec![0; len];
    for column in columns {
        let mut add = |word: &dyn Fn(usize) -> u64| {
            for (row, hash) in hashes.iter_mut().enumerate() {
                *hash = mix(*hash, if column.is_null(row) { NULL } else { word(row) });
            }
        };
        let fold = |wide: i128| mix((wide >> 64) as u64, wide as u64);
        match &column.data {
            Data::Bool(array) => add(&|row| array.value(row).into()),
            Data::Int(array) if column.validity().is_none() => hash::mix_ints(&mut hashes, array.values()),
            Data::Int(array) => add(&|row| array.values()[row] as u64),
            Data::Wide(array) => add(&|row| fold(array.values()[row])),
            // Adding zero turns -0.0 into 0.0, which it equals.
            Data::Float(array) => {
                add(&|row| Some(array.values()[row] + 0.0).filter(|x| !x.is_nan()).map_or(1, f64::to_bits))
            }
            Data::Text(array) => add(&|row| hash::of_bytes(array.value(row).as_bytes())),
            Data::Interval(_) => add(&|row| column.interval(row).map_or(0, |span| fold(span.total_micros()))),
        }
    }
    hashes
}
