//! The few columns of a file that the advisor needs, as numbers.

mod columns;
mod footer;
mod keys;
mod load;
pub(crate) mod preview;
mod settle;
mod survey;
mod times;

pub(crate) use columns::{labels, names};
pub(crate) use keys::Keys;
pub(crate) use load::load;

use crate::report::{Example, Roles, Warning};
use crate::zone::Zone;
use crate::{Anchor, DateOrder};

/// Whether a line closes a table without saying that rows are missing from it.
pub(crate) fn is_footer(row: &lookback_intake::Record) -> bool {
    footer::Footer::read(row).is_some_and(|footer| !matches!(footer, footer::Footer::Partial))
}

/// A null filter. It sorts before every time and every cutoff.
pub(crate) const NULL: i64 = i64::MIN;

/// The rows that have an arrival time, in the file's order.
#[derive(Default)]
pub(crate) struct Rows {
    /// Instants, as are the arrivals.
    pub filters: Vec<i64>,
    /// The filter values as they are written, if they have no zone and theirs is not UTC.
    local_filters: Vec<i64>,
    pub zone: Zone,
    pub arrivals: Vec<i64>,
    /// In millionths. Empty without an amount column.
    amounts: Vec<i64>,
    pub keys: Option<Keys>,
    /// In an aggregate, the group of each row. Those with a null are in one that has no part.
    pub groups: Option<Keys>,
    lines: Vec<u32>,
    /// The files that the table is in.
    paths: Vec<String>,
    /// The first row of each of them, as far as the last that has a row.
    part_starts: Vec<usize>,
    /// Each row's rank among those that a scan visits: in a JSON array, all may be on one line.
    pub ranks: Vec<u32>,
    /// How many more rows have no arrival time.
    pub without_arrival: u64,
    pub columns: Roles,
    pub currency: Option<String>,
    pub date_order: Option<DateOrder>,
    /// Whether another sheet may hold more of the table.
    pub has_unread_sheets: bool,
    /// What was noticed while reading.
    pub warnings: Vec<Warning>,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.filters.len()
    }

    /// A row, for a warning.
    pub fn example(&self, row: usize, values: Vec<String>) -> Example {
        self.example_at(self.part_starts.partition_point(|&start| start <= row) - 1, self.lines[row] as usize, values)
    }

    fn example_at(&self, part: usize, line: usize, values: Vec<String>) -> Example {
        Example { file: (self.paths.len() > 1).then(|| self.paths[part].clone()), line, values }
    }

    pub fn amount(&self, row: usize) -> i64 {
        self.amounts.get(row).copied().unwrap_or(0)
    }

    /// Whether the model compares local times. Between two of them, a change of the clocks is an hour like any other.
    pub fn compares_local(&self, anchor: Anchor) -> bool {
        anchor != Anchor::Clock && !self.local_filters.is_empty()
    }

    /// The filter values as the model compares them.
    pub fn compared(&self, anchor: Anchor) -> &[i64] {
        if self.compares_local(anchor) { &self.local_filters } else { &self.filters }
    }

    pub fn delay(&self, row: usize) -> Option<i64> {
        (self.filters[row] != NULL).then(|| self.arrivals[row] - self.filters[row])
    }
}
