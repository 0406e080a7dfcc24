//! Times and amounts however people spell them. What one cell leaves open, another cell of the file may settle.

mod amount;
mod time;

pub use amount::AMOUNT_SCALE;

use crate::DateOrder;

/// What a file has shown, or its owner has said, of how it writes dates and numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    /// The order of a date that ends with its year.
    pub date_order: Option<DateOrder>,
    /// The decimal mark: `.` or `,`.
    pub decimal_mark: Option<char>,
    /// The currency written beside the amounts.
    pub currency: Option<String>,
}

/// Why a cell gives no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is empty, or says `NULL` or `n/a`.
    Null,
    /// It has two readings, such as `03/04/2026` or `1,234`, and the conventions do not yet say which.
    Ambiguous,
    /// It is not a value, or it contradicts the conventions.
    Invalid,
}

/// A time, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    /// Microseconds since 1970 in UTC. A time without a zone is taken to be in UTC.
    pub micros: i64,
    /// How it was written.
    pub form: TimeForm,
}

/// The ways of writing a time that a reader may need to be told about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeForm {
    /// A date or a time with no zone.
    Local,
    /// A time with an offset, or the name of a zone.
    Zoned,
    /// Seconds since 1970, or thousandths, millionths or billionths of them.
    Epoch,
    /// A spreadsheet's count of days.
    Serial,
}

/// Why `text`, which is trimmed and was not understood, has no value.
fn unread(text: &str) -> Unread {
    let is_null = ["", "null", "\\N", "n/a", "na", "nan", "nat", "none"].iter().any(|w| w.eq_ignore_ascii_case(text));
    if is_null { Unread::Null } else { Unread::Invalid }
}
