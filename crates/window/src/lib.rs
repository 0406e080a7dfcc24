//! Finds, from a table's own history, how wide a lookback window must be.
//!
//! Each row becomes visible at its arrival time, and a model that runs on a schedule reads the visible rows with
//! `filter >= anchor - window`. An [`Advisor`] reads a file into `rows`, asks a `model` what each window would have
//! missed and reread, and turns that into `advice`. A summary computed in the `warehouse` stands in for the first two.
//! A model that aggregates has another [`Grain`], and rereads the whole of each group that such a row is in.
#![warn(missing_docs)]

mod advice;
mod advisor;
mod failure;
mod files;
mod grain;
mod missed;
mod model;
mod options;
mod preview;
mod profile;
pub mod report;
mod rows;
mod sample;
mod schedule;
mod units;
mod warehouse;
mod warnings;
mod zone;

pub use advisor::{Advisor, Progress};
pub use failure::{Failure, Reason};
pub use grain::Grain;
pub use lookback_intake::Source;
pub use options::{Anchor, DateOrder, DecimalMark, Operator, Options, RowKind};
pub use sample::{SampleShape, sample_csv};
pub use warehouse::{Dialect, SqlRequest, write_sql};

/// Gives a type its wire format: JSON with snake_case names, and a TypeScript declaration.
macro_rules! wire {
    ($direction:ident: $($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::$direction)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}
use wire;

#[cfg(test)]
mod tests {
    use super::report::*;
    use super::*;
    use ts_rs::TS;

    /// Run with `UPDATE_TYPES=1` to rewrite the file.
    #[test]
    fn typescript_declarations_are_current() {
        let mut generated = String::from("// Generated from crates/window. Do not edit.\n");
        macro_rules! declare {
            ($($name:ty),*) => {$(
                generated += &format!("\n{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl());
            )*};
        }
        declare!(
            Options,
            Operator,
            Anchor,
            Grain,
            RowKind,
            DateOrder,
            DecimalMark,
            Dialect,
            SqlRequest,
            SampleShape,
            Reason
        );
        declare!(Report, Setup, Observed, Point, Verdict, Doubt, Advice, Goal, Refresh, Delays, DelayBin, Percentile);
        declare!(Timeline, Period, Warning, WarningCode, Example, Preview, Roles);
        // No count or duration comes near 2^53, so they cross as plain numbers.
        let generated = generated.replace("bigint", "number");
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/window/report.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &generated).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == generated,
            "run `UPDATE_TYPES=1 cargo test -p lookback-window`"
        );
    }
}
