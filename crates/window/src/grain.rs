//! What one row of the model stands for, and so what a run must read again.

use crate::Options;
use crate::failure::{Failure, Reason, Result};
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

impl Options {
    pub(crate) fn group_columns(&self) -> &[String] {
        self.group_by.as_deref().unwrap_or_default()
    }

    /// The grain that was stated, if one was, once its columns are seen to go with it.
    pub(crate) fn stated_grain(&self) -> Result<Option<Grain>> {
        let group = self.group_columns().first();
        let grain = self.grain.or(group.map(|_| Grain::Group));
        match (grain, group, &self.period_of) {
            (Some(Grain::Group), None, _) => {
                let reason = Reason::NoColumn { option: "group_by".into(), suggestion: None, is_doubtful: false };
                Err(Failure::new(reason, "no column was named that the model groups by"))
            }
            (Some(grain), Some(column), _) if grain != Grain::Group => {
                Err(Failure::option("group_by", column, "of use with this grain")
                    .help("it goes with the grain `group`. A period is rebuilt whole, whatever else it is grouped by"))
            }
            (_, _, Some(column)) if grain.and_then(Grain::period).is_none() => {
                Err(Failure::option("period_of", column, "of use with this grain")
                    .help("it goes with a period, such as the grain `day`"))
            }
            _ => Ok(grain),
        }
    }
}
