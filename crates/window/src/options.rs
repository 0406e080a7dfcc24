//! The question that is put to the advisor.

use crate::failure::{Failure, Reason, Result};
use crate::units::{parse_duration, parse_time_of_day};
use crate::zone::Zone;
use crate::{DateOrder, Grain};
use lookback_intake::DateOrder::{DayFirst, MonthFirst, YearFirst};
use lookback_intake::{Conventions, Kind};
use lookback_report::wire;
use lookback_sql::time::{DAY, parse_date};

wire! { Deserialize:
    /// The question. Durations are written `0`, `90s`, `15m`, `6h`, `2d` or `1w`.
    #[derive(Default)]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct Options {
        /// The column that the model filters on.
        pub filter: Option<String>,
        /// The column that says when a row became visible in the warehouse.
        pub arrival: Option<String>,
        /// A column to add up over the missed rows.
        pub amount: Option<String>,
        /// The columns that make rows versions of one another.
        pub key: Option<Vec<String>>,
        /// What one row of the model stands for. Without it, all is worked out for `row`.
        pub grain: Option<Grain>,
        /// With the grain `group`: the columns that the model groups by.
        pub group_by: Option<Vec<String>>,
        /// With a period as the grain: the time that the model groups by, if it is not the filter column.
        pub period_of: Option<String>,
        /// The zone of times that have none, and in which periods start, as `Asia/Tokyo` or `+09:00`: `UTC`.
        pub zone: Option<String>,
        /// The zone of the arrival column, if it is not `zone`.
        pub arrival_zone: Option<String>,
        /// The time between runs: `1d`.
        pub every: Option<String>,
        /// The time of day in UTC that runs are aligned on: `00:00`.
        pub at: Option<String>,
        /// How the filter compares: `>=`.
        pub operator: Option<Operator>,
        /// What the window is counted back from: `max`.
        pub anchor: Option<Anchor>,
        /// Today's window, which is judged first.
        pub current: Option<String>,
        /// The windows to list: a grid from zero to the widest that matters.
        pub windows: Option<Vec<String>>,
        /// The share of rows to catch: `99.9%`.
        pub target: Option<String>,
        /// The most that the missed rows may be worth.
        pub max_amount: Option<String>,
        /// The time between the full refreshes that are weighed against a wider window: `7d`.
        pub refresh_every: Option<String>,
        /// What a row of the file is.
        pub rows: Option<RowKind>,
        /// Days of a backfill or a re-sync, as `2026-03-01`. Rows that arrived then, over two days late, are left out.
        pub leave_out: Option<Vec<String>>,
        /// Whether to leave out, and count, the rows that cannot be read, rather than stop at the first. A row with
        /// only a bad amount is kept, at zero.
        pub skip_bad_rows: Option<bool>,
        /// How to read `03/04/2026`, if the file does not show it.
        pub date_order: Option<DateOrder>,
        /// How to read `1,234`, if the file does not show it.
        pub decimal_mark: Option<DecimalMark>,
        /// The sheet of a workbook: the one with the largest table.
        pub sheet: Option<String>,
    }

    /// What comes before a number's decimals.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum DecimalMark {
        /// `1,234.5`.
        Point,
        /// `1.234,5`.
        Comma,
    }

    /// What a row of the file is.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum RowKind {
        /// The present state of something. Earlier versions and deleted rows are gone.
        State,
        /// One version among all that there were, or an event that never changes.
        Versions,
    }
}

wire! {
    /// How the filter compares with the cutoff.
    #[derive(Copy, Default, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Operator {
        /// A row at the cutoff is read.
        #[default]
        #[serde(rename = ">=")]
        AtLeast,
        /// It is not.
        #[serde(rename = ">")]
        After,
    }

    /// What the window is counted back from.
    #[derive(Copy, Default, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Anchor {
        /// The table's greatest filter value before the run.
        #[default]
        Max,
        /// The run's own time.
        Clock,
        /// The table's greatest filter value that is not after the run's own time. No future date can freeze it.
        Past,
    }
}

/// 1 January 1900, which the block takes for the anchor of a table that has none.
pub(crate) const LONG_AGO: i64 = -25_567 * DAY;

/// How the model runs. Times and durations are in microseconds, here and in all that is not reported.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rule {
    pub every: i64,
    pub shift: i64,
    pub operator: Operator,
    pub anchor: Anchor,
}

impl Rule {
    /// What to add to `anchor - window` to get the least filter value that is read.
    pub fn strictness(self) -> i64 {
        i64::from(self.operator == Operator::After)
    }
}

/// What is asked of the model, once it is built.
pub(crate) struct Question {
    pub current: Option<i64>,
    pub windows: Option<Vec<i64>>,
    /// The share of rows to catch, in millionths of a percent.
    pub share: i64,
    /// In millionths.
    pub max_amount: Option<i64>,
    pub refresh_every: i64,
    pub rows: Option<RowKind>,
}

/// All of the rows, in the unit of [`Question::share`].
pub(crate) const WHOLE: i64 = 100_000_000;

impl Options {
    pub(crate) fn rule(&self) -> Result<Rule> {
        Ok(Rule {
            every: period("every", self.every.as_deref().unwrap_or("1d"))?,
            shift: parse_time_of_day("at", self.at.as_deref().unwrap_or("00:00"))?,
            operator: self.operator.unwrap_or_default(),
            anchor: self.anchor.unwrap_or_default(),
        })
    }

    pub(crate) fn question(&self) -> Result<Question> {
        let target = self.target.as_deref().unwrap_or("99.9%");
        // A bare 0.999 is a fraction, not a percentage that nobody would aim at.
        let share = number(target.trim().trim_end_matches('%'));
        let share = share.map(|share| if !target.contains('%') && share <= WHOLE / 100 { share * 100 } else { share });
        let share = share.filter(|share| (1..=WHOLE).contains(share));
        let max_amount = |text: &str| {
            let amount = Conventions::default().amount(text, Kind::Text).ok().filter(|&amount| amount >= 0);
            amount.ok_or_else(|| Failure::option("max_amount", text, "an amount such as 1000 or 99.50"))
        };
        let windows = |texts: &Vec<String>| texts.iter().map(|text| parse_duration("windows", text)).collect();
        Ok(Question {
            current: self.current.as_deref().map(|text| parse_duration("current", text)).transpose()?,
            windows: self.windows.as_ref().map(windows).transpose()?,
            share: share.ok_or_else(|| Failure::option("target", target, "a share of rows such as 99.9%"))?,
            max_amount: self.max_amount.as_deref().map(max_amount).transpose()?,
            refresh_every: period("refresh_every", self.refresh_every.as_deref().unwrap_or("7d"))?,
            rows: self.rows,
        })
    }

    /// The zone of times that have none, and that of the arrival column.
    pub(crate) fn zones(&self) -> Result<[Zone; 2]> {
        let zone = Zone::parse("zone", self.zone.as_deref().unwrap_or("UTC"))?;
        Ok([zone, self.arrival_zone.as_ref().map_or(Ok(zone), |text| Zone::parse("arrival_zone", text))?])
    }

    /// The first instant of each day to leave out.
    pub(crate) fn days_left_out(&self) -> Result<Vec<i64>> {
        let day = |text: &String| {
            let start = parse_date(text).and_then(|days| days.checked_mul(DAY));
            start.ok_or_else(|| Failure::option("leave_out", text, "a day such as 2026-03-01"))
        };
        self.leave_out.iter().flatten().map(day).collect()
    }

    pub(crate) fn conventions(&self) -> Conventions {
        Conventions {
            date_order: self.date_order.map(|order| match order {
                DateOrder::Dmy => DayFirst,
                DateOrder::Mdy => MonthFirst,
                DateOrder::Ymd => YearFirst,
            }),
            decimal_mark: self.decimal_mark.map(|mark| if mark == DecimalMark::Point { '.' } else { ',' }),
            currency: None,
        }
    }

    /// These options without those that have no bearing on how the file is read.
    pub(crate) fn for_reading(&self) -> Self {
        Self {
            every: None,
            at: None,
            operator: None,
            anchor: None,
            current: None,
            windows: None,
            target: None,
            max_amount: None,
            refresh_every: None,
            rows: None,
            ..self.clone()
        }
    }
}

fn period(option: &str, text: &str) -> Result<i64> {
    let micros = parse_duration(option, text)?;
    if micros == 0 { Err(Failure::option(option, text, "a duration above zero, such as 1d")) } else { Ok(micros) }
}

fn number(text: &str) -> Option<i64> {
    Conventions::default().amount(&text.replace(',', "."), Kind::Number).ok().filter(|number| *number >= 0)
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
