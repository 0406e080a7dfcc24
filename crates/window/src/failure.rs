//! Why there is no report: in English, and as a code for a page to translate or turn into a question.

use lookback_report::wire;
use lookback_sql::{Error, ErrorKind};
use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

wire! {
    /// Why there is no report.
    #[serde(tag = "code")]
    #[expect(missing_docs, reason = "each variant explains its fields")]
    #[serde(rename_all = "snake_case")]
    pub enum Reason {
        /// The file is not a table, or is damaged.
        Unreadable,
        /// An option's value cannot be used.
        BadOption { option: String, value: String },
        /// An option names no column, or one that the file lacks. `suggestion` is our guess; if it `is_doubtful`, only
        /// the table's owner can say that it is right.
        NoColumn {
            option: String,
            suggestion: Option<String>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            #[cfg_attr(test, ts(as = "Option<bool>", optional))]
            is_doubtful: bool,
        },
        /// An option could mean any of these `columns`.
        AmbiguousColumn { option: String, columns: Vec<String> },
        /// A cell is not the time or the amount that its column should hold.
        BadCell { line: usize, column: String, value: String, is_amount: bool },
        /// A row's cells do not line up with the header.
        RaggedRow { line: usize },
        /// No date shows whether the day or the month comes first: set `date_order`.
        DateOrder { line: usize, column: String, value: String },
        /// A date is one of so many that cannot be in the `order` of the `others`.
        MixedDates { line: usize, column: String, value: String, order: crate::DateOrder, dates: u64, others: u64 },
        /// No amount shows which mark is decimal: set `decimal_mark`.
        DecimalMark { line: usize, column: String, value: String },
        /// No row has an arrival time.
        NoRows,
        /// The file has more than `limit` rows: summarize the table in the warehouse.
        TooManyRows { limit: usize },
        /// The schedule makes more than `limit` runs between the first arrival and the last.
        TooManyRuns { limit: usize, first: String, last: String },
        /// A pasted summary has lost lines, or parts of lines.
        CutSummary,
        /// An option asks for what a summary fixed, or for rows that it does not have.
        FixedBySummary { option: String },
    }
}

/// Why there is no report.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The cause, as a code with values.
    pub reason: Reason,
    /// The cause in English, with its place.
    pub error: Error,
}

impl Failure {
    pub(crate) fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self { reason, error: ErrorKind::InvalidInput.error(message) }
    }

    pub(crate) fn option(option: &str, value: &str, expected: &str) -> Self {
        let value = excerpt(value);
        let message = format!("`{value}` is not {expected}");
        Self::new(Reason::BadOption { option: option.to_owned(), value }, message)
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { error: self.error.help(help), ..self }
    }

    /// Points at a line and a column of `file`, from 1; with zeros, at the file as a whole.
    pub(crate) fn at(self, file: &str, line: usize, column: usize) -> Self {
        Self {
            error: self.error.placed(lookback_sql::Place { line, column, ..lookback_sql::Place::whole(file) }),
            ..self
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { reason: Reason::Unreadable, error }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Failure {}

/// The start of a cell, fit to be quoted in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut excerpt: String = text.trim().chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.trim().chars().nth(60).is_some() {
        excerpt.push('…');
    }
    excerpt
}
