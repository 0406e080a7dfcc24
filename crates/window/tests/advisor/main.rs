mod advice;
mod all_clear;
mod files;
mod replay;
mod sql;
mod warnings;

use lookback_sql::Value;
use lookback_sql::time::{DAY, HOUR};
use lookback_window::report::Report;
use lookback_window::{Advisor, Failure, Options, RowKind};

const HEADER: &str = "id,amount,updated_at,loaded_at\n";

/// A time, so many hours into 2026.
fn hour(hours: i64) -> String {
    Value::Timestamp(20_454 * DAY + hours * HOUR).to_string()
}

fn row(id: impl ToString, amount: &str, updated: i64, loaded: i64) -> String {
    format!("{},{amount},{},{}\n", id.to_string(), hour(updated), hour(loaded))
}

/// An order every six hours, each loaded an hour later.
fn steady(days: std::ops::Range<i64>) -> String {
    (days.start * 4..days.end * 4).map(|n| row(n, "10", n * 6, n * 6 + 1)).collect()
}

fn text(text: &str) -> Option<String> {
    Some(text.to_owned())
}

fn options() -> Options {
    Options { filter: text("updated_at"), arrival: text("loaded_at"), amount: text("amount"), ..Options::default() }
}

fn keyed() -> Options {
    Options { key: Some(vec!["id".into()]), ..options() }
}

fn versions() -> Options {
    Options { rows: Some(RowKind::Versions), current: text("3d"), ..options() }
}

fn advisor(file: impl Into<Vec<u8>>) -> Advisor {
    Advisor::new("orders.csv", Box::new(file.into()))
}

fn ask(file: impl Into<Vec<u8>>, options: &Options) -> Result<Report, Failure> {
    advisor(file).report(options, &mut |_| {})
}

/// The report on these rows under the usual header.
fn report(rows: &str, options: &Options) -> Report {
    ask(format!("{HEADER}{rows}"), options).unwrap()
}
