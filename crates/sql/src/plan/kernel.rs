//! What a plan holds of a function: its kernel, which computes it for whole columns.

use crate::time::{DAY, Interval};
use crate::{Column, Result, Stored, Type, bail};
use std::cell::Cell;
use std::ops::Range;

/// Computes a scalar function for all rows.
pub(crate) type Kernel = fn(&Args) -> Result<Column>;

/// Computes an aggregate for each set of rows.
pub(crate) type AggregateKernel = fn(&Sets) -> Result<Column>;

/// The input of an aggregate: its arguments, and the sets of their rows to reduce.
pub(crate) struct Sets<'a> {
    /// The arguments, at full length.
    pub args: &'a [Column],
    /// Rows of the arguments, in the order asked for. `NO_ROW` stands where `filter` or `distinct` removed one.
    pub rows: &'a [u32],
    /// Each set, as a range of `rows`.
    pub ranges: &'a [Range<u32>],
    /// The type of the result.
    pub ty: Type,
}

/// Evaluated arguments, already cast to the overload's parameters. A constant has one cell, whatever `len` is.
pub(crate) struct Args<'a> {
    pub columns: &'a [Column],
    pub len: usize,
    /// The type of the result.
    pub ty: Type,
}

impl Args<'_> {
    /// The result column: null where an argument is null, else what `cell` gives for the row.
    pub fn map<T: Stored>(&self, cell: &dyn Fn(usize) -> Result<T>) -> Result<Column> {
        self.map_optional(&|row| cell(row).map(Some))
    }

    /// As [`Self::map`], for a function that can also give null.
    pub fn map_optional<T: Stored>(&self, cell: &dyn Fn(usize) -> Result<Option<T>>) -> Result<Column> {
        let nullable: Vec<_> = (0..self.columns.len()).filter(|&arg| self.columns[arg].validity().is_some()).collect();
        Column::build(self.ty, self.len, |row| {
            if nullable.iter().any(|&arg| self.is_null(arg, row)) { Ok(None) } else { cell(row) }
        })
    }

    /// As [`Self::map`], for a date or a timestamp that is infinite when an argument is.
    pub fn map_finite(&self, cell: &dyn Fn(usize) -> Result<i64>) -> Result<Column> {
        let sign = |row| (0..self.columns.len()).find_map(|arg| self.infinite_sign(arg, row));
        self.map(&|row| sign(row).map_or_else(|| cell(row), |sign| Ok(sign * self.ty.infinity())))
    }

    pub fn infinite_sign(&self, arg: usize, row: usize) -> Option<i64> {
        let (column, row) = self.cell(arg, row);
        column.infinite_sign(row)
    }

    /// A date, a timestamp or a time, in microseconds.
    pub fn instant(&self, arg: usize, row: usize) -> Result<i64> {
        if self.infinite_sign(arg, row).is_some() {
            bail!(Unsupported, "this function of an infinite date or timestamp");
        }
        Ok(self.int(arg, row) * if self.columns[arg].ty() == Type::Date { DAY } else { 1 })
    }

    /// What `parse` makes of a text argument at a row. It runs again only when the text changes.
    pub fn parsed<'a, T: Clone + 'a>(
        &'a self,
        arg: usize,
        parse: impl Fn(&str) -> Result<T> + 'a,
    ) -> impl Fn(usize) -> Result<T> + 'a {
        let latest = Cell::new(None);
        move |row| {
            let text = self.text(arg, row);
            let parsed: T = match latest.take() {
                Some((known, parsed)) if known == text => parsed,
                _ => parse(text)?,
            };
            latest.set(Some((text, parsed.clone())));
            Ok(parsed)
        }
    }

    /// An argument's column, and the position of a row in it.
    pub fn cell(&self, arg: usize, row: usize) -> (&Column, usize) {
        let column = &self.columns[arg];
        (column, if column.len() == 1 { 0 } else { row })
    }

    pub fn is_null(&self, arg: usize, row: usize) -> bool {
        let (column, row) = self.cell(arg, row);
        column.is_null(row)
    }
}

/// Readers of a cell that is known not to be null.
macro_rules! readers {
    ($($name:ident: $type:ty),*) => {
        impl Args<'_> {$(
            pub fn $name(&self, arg: usize, row: usize) -> $type {
                let (column, row) = self.cell(arg, row);
                column.$name(row).unwrap_or_default()
            }
        )*}
    };
}
readers!(int: i64, units: i128, float: f64, text: &str, interval: Interval);
