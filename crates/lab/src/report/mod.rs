//! Everything that leaves the engine, as plain data.
//!
//! Causes and verdicts are codes with values, so that a page can put them in the reader's language.
//! A cell is always text, as DuckDB's `cast(x as varchar)` gives it, so no amount passes through a float.
//! The page's TypeScript types are generated from these.

mod advice;
mod drift;
mod judgement;
#[cfg(feature = "full")]
mod load;
mod outcome;
mod view;

pub use advice::*;
pub use drift::*;
pub use judgement::*;
#[cfg(feature = "full")]
pub use load::*;
pub use outcome::*;
pub use view::*;

/// The pictures that a scenario can ask for.
#[cfg(feature = "full")]
pub mod pictures {
    pub use crate::pictures::report::*;
}

use std::collections::BTreeMap;

/// A cell's text, or `None` for null.
pub type Cell = Option<String>;

/// A text by language code. A text written without a language is filed under `en`.
pub type Text = BTreeMap<String, String>;

/// Gives a report type its wire format: JSON with snake_case keys, and a TypeScript declaration.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}
pub(crate) use wire;

/// Writes a test that a TypeScript file declares these types. With `UPDATE_TYPES=1` the test rewrites the file.
/// `imports` goes at the top of it.
macro_rules! typescript {
    ($file:literal, imports: $imports:literal, $($name:ty),* $(,)?) => {
        #[test]
        fn typescript_declarations_are_current() {
            use ts_rs::TS;
            let declarations = [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl())),*];
            let generated = format!("// Generated from {}. Do not edit.\n{}\n{}", file!(), $imports, declarations.join("\n"));
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../", $file);
            if std::env::var_os("UPDATE_TYPES").is_some() {
                std::fs::write(path, &generated).unwrap();
            }
            assert!(std::fs::read_to_string(path).unwrap() == generated, "run `UPDATE_TYPES=1 cargo test -p lookback-lab`");
        }
    };
}
#[allow(unused_imports, reason = "only the larger build has other reports")]
pub(crate) use typescript;

typescript! {
    "web/engine/report.ts", imports: "import type { Picture } from \"../pictures/report.js\";\n",
    LoadReport, LoadTool, LoadEvidence, LoadSetting, LoadStatus, LoadReason, LoadReasonCode, LoadColumn, ColumnFate,
    LoadRow, RowFate, LoadValue, ValueFate, Expiry, ExpiredHistory,
    Standing, Circumstance, SourceChange, RoundedWatermark,
    Outcome, StepOutcome, CommandOutcome, Turn, NodeOutcome, Rows, ColumnHeader, Problem, CheckReport, Check,
    Assertion, AssertionKind, Drift, DriftedRow, DriftKind, Cause, LeftOut, Cutoff, Anchor, Window, WindowUnit,
    Mark, Headline, Tone, Claim, Reservation, Mismatch,
    View, Control, ControlInput, Setting, Verdict, StepView, Figure, Focus, MarkedRows, MarkedRow, Fate,
    Timeline, TimelinePoint, ModelText, ShownTable,
    Fix, Tried, RepairKind, Change, NullPlace,
}
