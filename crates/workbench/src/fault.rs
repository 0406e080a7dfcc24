//! An error, for an editor to mark.

use lookback_report::workbench::Fault;
use lookback_sql::Error;

pub(crate) fn of(error: &Error) -> Fault {
    let place = error.place();
    Fault {
        file: place.map(|place| place.file.clone()),
        line: place.map_or(0, |place| place.line),
        column: place.map_or(0, |place| place.column),
        length: place.map_or(1, |place| place.length.max(1)),
        message: error.headline(),
        help: error.advice().map(str::to_owned),
        run: None,
        step: None,
    }
}

/// Whether two runs have met the same mistake. One of them may say more around it, such as which batch failed.
pub(crate) fn is_same(one: &Fault, other: &Fault) -> bool {
    let place = |fault: &Fault| (fault.file.clone(), fault.line, fault.column);
    place(one) == place(other) && (one.line > 0 || one.message == other.message)
}
