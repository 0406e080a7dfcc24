//! What one cell leaves open, or contradicts, the whole file may settle.

use super::columns::Columns;
use crate::failure::{Failure, Reason, Result};
use lookback_intake::DateOrder::{self, DayFirst, MonthFirst};
use lookback_intake::{Conventions, Export, Role};

/// How many dates can only be day-first, and how many only month-first.
#[derive(Clone, Copy, Default)]
pub(super) struct Votes {
    day_first: u64,
    month_first: u64,
}

impl Votes {
    pub fn count(reader: &mut Export, columns: &Columns) -> Result<Self> {
        let (mut votes, times) = (Self::default(), columns.times());
        reader.scan(&mut |row| {
            if row.role != Role::Data {
                return Ok(true);
            }
            for &column in &times {
                match only_order(row.text(column)) {
                    Some(DayFirst) => votes.day_first += 1,
                    Some(MonthFirst) => votes.month_first += 1,
                    _ => {}
                }
            }
            Ok(true)
        })?;
        Ok(votes)
    }

    pub fn winner(self) -> Option<DateOrder> {
        let order = if self.month_first > self.day_first { MonthFirst } else { DayFirst };
        (self.day_first + self.month_first > 0).then_some(order)
    }

    /// The failure of a date that is not in `order`.
    pub fn outvote(self, order: DateOrder, line: usize, column: String, value: String) -> Failure {
        let (dates, others, [its, theirs]) = match order {
            MonthFirst => (self.day_first, self.month_first, ["day", "month"]),
            _ => (self.month_first, self.day_first, ["month", "day"]),
        };
        let message = format!(
            "`{value}` in column `{column}` has the {its} first, and dates are read with the {theirs} first: \
             {others} can only be read so, and {dates} only the other way"
        );
        Failure::new(Reason::MixedDates { line, column, value, order: order.into(), dates, others }, message)
    }
}

/// The order of a date that has only one reading.
pub(super) fn only_order(text: &str) -> Option<DateOrder> {
    let mut conventions = Conventions::default();
    conventions.time(text).ok().and(conventions.date_order)
}

/// The decimal mark that some amount of the file shows, given the `ambiguous` one.
pub(super) fn decimal_mark(reader: &mut Export, columns: &Columns, ambiguous: &str) -> Result<Option<char>> {
    let mut found = Conventions::default();
    reader.scan(&mut |row| {
        if row.role == Role::Data {
            // Only what the cells teach is wanted here; the next reading reports their faults.
            _ = columns.amount.map(|column| found.amount(row.text(column), row.kind(column)));
        }
        Ok(found.decimal_mark.is_none())
    })?;
    // 1.234 is what any program writes, but for those that part cells with semicolons because commas are decimal.
    let is_programs = !ambiguous.contains(',') && reader.first().delimiter() != Some(';');
    Ok(found.decimal_mark.or(is_programs.then_some('.')))
}
