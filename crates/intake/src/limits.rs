//! How large a table a file may hold, when the table is kept whole. A [`Reader`](crate::Reader) keeps no row.

use lookback_sql::limits::{MAX_COLUMNS, at_most};
use lookback_sql::{Place, Result};

const MAX_ROWS: usize = 5_000_000;
const MAX_CELLS: usize = 40_000_000;

/// Parquet and xlsx store a repeated text once, so the size of a file does not bound this.
const MAX_TEXT_BYTES: usize = 256 << 20;

const HELP: &str = "keep a sample of it";

/// What has been read of a file so far.
#[derive(Default)]
pub(crate) struct Tally {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Tally {
    /// Counts a row, before it is kept.
    pub fn add(&mut self, file: &str, cells: usize, bytes: usize) -> Result<()> {
        *self = Self { rows: self.rows + 1, cells: self.cells + cells, bytes: self.bytes + bytes };
        within(file, self.rows, MAX_ROWS, "rows")?;
        within(file, self.cells, MAX_CELLS, "cells")?;
        within(file, self.bytes, MAX_TEXT_BYTES, "MB")
    }
}

pub(crate) fn check_columns(file: &str, columns: usize) -> Result<()> {
    within(file, columns, MAX_COLUMNS, "columns")
}

pub(crate) fn within(file: &str, count: usize, most: usize, unit: &str) -> Result<()> {
    at_most(count, most, "a table", unit, HELP).map_err(|error| error.placed(Place::whole(file)))
}

/// The most that the compressed files of one load may hold: as much as a scenario.
#[cfg(feature = "full")]
pub(crate) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
