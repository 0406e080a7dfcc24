//! Takes an error apart, for an editor to mark.

use super::report::Fault;
use lookback_sql::Error;

impl Fault {
    pub(super) fn of(error: &Error) -> Self {
        Self::read(&error.to_string())
    }

    /// Reads an error as it prints, which is how a step's outcome keeps it.
    pub(super) fn read(printed: &str) -> Self {
        let (printed, help) = printed.rsplit_once("\n  help: ").map_or((printed, None), |(a, b)| (a, Some(b)));
        let (message, place) = printed.rsplit_once("\n  --> ").map_or((printed, None), |(a, b)| (a, Some(b)));
        let address = place.and_then(|place| place.lines().next());
        let exact = address.and_then(|address| {
            let (rest, column) = address.rsplit_once(':')?;
            let (file, line) = rest.rsplit_once(':')?;
            Some((file, line.parse().ok()?, column.parse().ok()?))
        });
        let carets = place.unwrap_or_default().chars().rev().take_while(|&c| c == '^').count();
        Self {
            file: exact.map(|(file, _, _)| file).or(address).map(str::to_owned),
            line: exact.map_or(0, |(_, line, _)| line),
            column: exact.map_or(0, |(_, _, column)| column),
            length: carets.max(1),
            message: message.to_owned(),
            help: help.map(str::to_owned),
            run: None,
            step: None,
        }
    }

    /// Whether two runs have met the same mistake. One of them may say more around it, such as which batch failed.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let place = |fault: &Self| (fault.file.clone(), fault.line, fault.column);
        place(self) == place(other) && (self.line > 0 || self.message == other.message)
    }
}
