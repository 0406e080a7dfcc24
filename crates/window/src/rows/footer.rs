//! Reads what a SQL client prints under the rows of a result.

use lookback_intake::{Conventions, Record};

pub(super) enum Footer {
    /// How many rows there were.
    Count(u64),
    /// That only some of them are shown.
    Partial,
    /// The time that they took, or a farewell.
    Other,
}

impl Footer {
    pub fn read(row: &Record) -> Option<Self> {
        // A broken row of the table may well have the word "rows" in a cell.
        if row.texts().any(|cell| Conventions::default().time(cell).is_ok()) {
            return None;
        }
        // A comma may part thousands.
        let line = row.texts().collect::<String>().trim().to_lowercase().replace(',', "");
        let words: Vec<_> = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let count = words.array_windows().find_map(|[number, word]| {
            if ["row", "rows", "ligne", "lignes", "record", "records"].contains(word) {
                number.parse().ok()
            } else {
                None
            }
        });
        let is_partial = words.iter().any(|word| ["showing", "shown", "truncated", "more", "first"].contains(word));
        let starts = [
            "time:",
            "time taken",
            "elapsed",
            "completion time",
            "run time",
            "temps",
            "query ",
            "splits:",
            "goodbye",
            "bye",
        ];
        match count {
            Some(_) if is_partial => Some(Self::Partial),
            Some(count) => Some(Self::Count(count)),
            None => starts.iter().any(|start| line.starts_with(start)).then_some(Self::Other),
        }
    }
}
