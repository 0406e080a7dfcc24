//! Says why a row stops the reading.

use super::Loader;
use crate::failure::{Failure, Reason, excerpt};
use crate::rows::settle;
use lookback_intake::{DateOrder, Record, Unread};

impl Loader<'_> {
    #[cold]
    pub(super) fn incomplete(&self, footer: &Record, says: &str) -> Failure {
        let failure = Failure::new(Reason::Unreadable, format!("this line says {says}"));
        failure.help("export all the rows, as CSV: the missing ones may be the late ones").at(
            self.file_of(footer),
            footer.line,
            1,
        )
    }

    #[cold]
    pub(super) fn nested(&self, row: &Record, at: usize) -> Failure {
        let message = format!("column `{}` is nested or binary", excerpt(&self.columns.names[at]));
        Failure::new(Reason::Unreadable, message).help("export it as a plain column").at(
            self.file_of(row),
            row.line,
            at + 1,
        )
    }

    #[cold]
    pub(super) fn beyond_zone(&self, row: &Record, at: usize) -> Failure {
        let (line, column, value) = (row.line, excerpt(&self.columns.names[at]), excerpt(row.text(at)));
        let message = format!("`{value}` in column `{column}` is too far off to be put in a time zone");
        let failure = Failure::new(Reason::BadCell { line, column, value, is_amount: false }, message);
        failure.help("give the zone as an offset, such as +09:00").at(self.file_of(row), line, at + 1)
    }

    #[cold]
    pub(super) fn bad_cell(&self, row: &Record, at: usize, unread: Unread, is_amount: bool) -> Failure {
        let (line, column, value) = (row.line, excerpt(&self.columns.names[at]), excerpt(row.text(at)));
        if let Some(order @ (DateOrder::DayFirst | DateOrder::MonthFirst)) = self.conventions.date_order
            && !is_amount
            && settle::only_order(row.text(at)).is_some()
        {
            return self.votes.unwrap_or_default().outvote(order, line, column, value).at(
                self.file_of(row),
                line,
                at + 1,
            );
        }
        let cell = format!("`{value}` in column `{column}`");
        let failure = match (unread, is_amount) {
            (Unread::Ambiguous, false) => Failure::new(
                Reason::DateOrder { line, column, value },
                format!("{cell} is ambiguous: no date in the file shows whether the day or the month comes first"),
            ),
            (Unread::Ambiguous, true) => Failure::new(
                Reason::DecimalMark { line, column, value },
                format!("{cell} is ambiguous: no amount in the file shows whether that mark is decimal"),
            ),
            (_, false) if value.contains("E+") => {
                let failure =
                    Failure::new(Reason::BadCell { line, column, value, is_amount }, format!("{cell} is not a time"));
                failure.help("a spreadsheet has cut its digits: use the export as it was before it was opened there")
            }
            (_, false) if [" CST", " IST", " BST", " AST"].iter().any(|zone| value.ends_with(zone)) => {
                let message = format!("{cell} is not a time, since several zones have that abbreviation");
                Failure::new(Reason::BadCell { line, column, value, is_amount }, message)
                    .help("export the times in UTC, with an offset, or with a name such as America/Chicago")
            }
            (_, false) => {
                Failure::new(Reason::BadCell { line, column, value, is_amount }, format!("{cell} is not a time"))
                    .help("write it as 2026-04-23 14:15:00, perhaps with an offset or a zone such as America/Chicago, and all dates in one order")
            }
            (_, true) => {
                Failure::new(Reason::BadCell { line, column, value, is_amount }, format!("{cell} is not an amount"))
                    .help(
                        "write a number under 9,000,000,000,000, with the decimal mark and the currency of the others",
                    )
            }
        };
        failure.at(self.file_of(row), line, at + 1)
    }
}
