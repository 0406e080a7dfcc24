//! The order of day, month and year in a file.

use lookback_intake::DateOrder::{DayFirst, MonthFirst, YearFirst};
use lookback_report::wire;

wire! {
    /// The order of a date's numbers.
    #[derive(Copy, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum DateOrder {
        /// Day, month, year.
        Dmy,
        /// Month, day, year.
        Mdy,
        /// Year, month, day.
        Ymd,
    }
}

impl From<lookback_intake::DateOrder> for DateOrder {
    fn from(order: lookback_intake::DateOrder) -> Self {
        match order {
            DayFirst => Self::Dmy,
            MonthFirst => Self::Mdy,
            YearFirst => Self::Ymd,
        }
    }
}
