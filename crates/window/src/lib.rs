//! Finds, from a table's own history, how wide a lookback window must be. It knows nothing of dbt or of scenarios.
//!
//! Each row becomes visible at its arrival time, and a model that runs on a schedule reads the visible rows with
//! `filter >= anchor - window`. An [`Advisor`] reads a file into `rows`, asks a `model` what each window would have
//! missed and reread, and turns that into `advice`. A summary computed in the `warehouse` stands in for the first two.
//! A model that aggregates has another [`Grain`], and rereads the whole of each group that such a row is in.
#![warn(missing_docs)]

mod advice;
mod advisor;
mod date_order;
mod failure;
mod files;
mod grain;
mod missed;
mod model;
mod options;
mod profile;
mod progress;
pub mod report;
mod rows;
mod sample;
mod schedule;
mod share;
mod units;
mod warehouse;
mod warnings;
mod zone;

pub use advisor::Advisor;
pub use date_order::DateOrder;
pub use failure::{Failure, Reason};
pub use grain::Grain;
pub use lookback_intake::Source;
pub use options::{Anchor, DecimalMark, Operator, Options, RowKind};
pub use progress::Progress;
pub use sample::{SampleShape, sample_csv};
pub use units::parse_duration;
pub use warehouse::{Dialect, SqlRequest, write_sql};

#[test]
fn typescript_declarations_are_current() {
    use report::*;
    lookback_report::typescript!("window", "":
        Options, Operator, Anchor, Grain, RowKind, DateOrder, DecimalMark, Dialect, SqlRequest, SampleShape, Reason,
        Report, Setup, Observed, Point, Verdict, Doubt, Advice, Goal, Refresh, Delays, DelayBin, Percentile,
        Timeline, Period, Warning, WarningCode, Example, Preview, Roles,
    );
}
