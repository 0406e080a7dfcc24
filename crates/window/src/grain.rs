//! What one row of the model stands for, and so what a run must read again.

use lookback_report::wire;
use lookback_sql::time::Unit;

wire! {
    /// What one row of the model stands for. A period may be grouped by other columns too.
    #[derive(Copy, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Grain {
        /// One row of the source.
        Row,
        /// The rows of an hour.
        Hour,
        /// The rows of a day.
        Day,
        /// The rows of a week, from Monday.
        Week,
        /// The rows of a month.
        Month,
        /// The rows of a quarter.
        Quarter,
        /// The rows of a year.
        Year,
        /// The rows that share the columns of `group_by`: a customer's orders, or the versions of a key.
        Group,
    }
}

impl Grain {
    /// Its period, and the name that SQL has for it.
    pub(crate) fn period(self) -> Option<(Unit, &'static str)> {
        match self {
            Self::Hour => Some((Unit::Hour, "hour")),
            Self::Day => Some((Unit::Day, "day")),
            Self::Week => Some((Unit::Week, "week")),
            Self::Month => Some((Unit::Month, "month")),
            Self::Quarter => Some((Unit::Quarter, "quarter")),
            Self::Year => Some((Unit::Year, "year")),
            Self::Row | Self::Group => None,
        }
    }
}
