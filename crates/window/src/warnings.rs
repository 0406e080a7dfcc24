//! Gathers warnings, and finds those that only the whole table shows.

use crate::RowKind;
use crate::report::{Example, Warning, WarningCode};
use crate::rows::Rows;
use crate::units::{excerpt, time_text};
use lookback_sql::time::DAY;

const EXAMPLES: usize = 3;

#[derive(Clone, Default)]
pub(crate) struct Warnings(pub Vec<Warning>);

impl Warnings {
    /// Counts one row. `example` is called only for the first few.
    pub fn add(&mut self, code: WarningCode, example: &dyn Fn() -> Example) {
        let at = self.0.iter().position(|warning| warning.code == code).unwrap_or(self.0.len());
        if at == self.0.len() {
            self.about(code, 0, Vec::new());
        }
        let warning = &mut self.0[at];
        warning.rows += 1;
        if warning.examples.len() < EXAMPLES {
            warning.examples.push(example());
        }
    }

    /// Adds a warning that has no example.
    pub fn about(&mut self, code: WarningCode, rows: u64, names: Vec<String>) {
        self.0.push(Warning { code, rows, examples: Vec::new(), names });
    }

    /// How many rows have one of these warnings.
    pub fn rows(&self, codes: &[WarningCode]) -> u64 {
        self.0.iter().filter(|warning| codes.contains(&warning.code)).map(|warning| warning.rows).sum()
    }

    /// From the gravest.
    pub fn into_list(mut self) -> Vec<Warning> {
        self.0.sort_unstable_by_key(|warning| warning.code as u8);
        self.0
    }

    pub fn check_times(&mut self, rows: &Rows, every: i64) {
        for row in (0..rows.len()).filter(|&row| rows.filters[row] > rows.arrivals[row]) {
            let is_far = rows.filters[row] - rows.arrivals[row] > future_margin(every);
            let code = if is_far { WarningCode::FutureDates } else { WarningCode::ArrivalBeforeEvent };
            self.add(code, &|| rows.example(row, vec![time_text(rows.filters[row]), time_text(rows.arrivals[row])]));
        }
    }

    /// Says what the kind of rows hides, and finds keys that repeat when they should not. A summary has no `rows`.
    pub fn check_versions(&mut self, rows: Option<&Rows>, kind: Option<RowKind>) {
        let keyed = rows.and_then(|rows| Some((rows, rows.keys.as_ref()?)));
        match (kind, keyed.map(|(rows, keys)| keys.count() < rows.len())) {
            (Some(RowKind::State), _) | (None, Some(false)) => self.about(WarningCode::CurrentState, 0, Vec::new()),
            (None, _) => self.about(WarningCode::UnknownRowKind, 0, Vec::new()),
            _ => {}
        }
        let Some((rows, keys)) = keyed.filter(|(rows, keys)| keys.count() < rows.len()) else { return };
        let moment = |row: usize| if kind == Some(RowKind::State) { 0 } else { rows.arrivals[row] };
        let mut order: Vec<_> = (0..rows.len()).map(|row| (keys.of_row[row], moment(row), row as u32)).collect();
        order.sort_unstable();
        for &[(key, moment, _), next] in order.array_windows() {
            if (key, moment) == (next.0, next.1) {
                let example = || rows.example(next.2 as usize, keys.parts(key).map(excerpt).collect());
                self.add(WarningCode::DuplicateKeys, &example);
            }
        }
    }
}

/// How far a filter may be ahead of its arrival before it is a future date rather than a skewed clock or zone.
pub(crate) fn future_margin(every: i64) -> i64 {
    every.max(DAY)
}
