//! Finds the warnings that only the whole table shows.

use super::Rows;
use crate::RowKind;
use crate::failure::excerpt;
use crate::report::WarningCode;
use crate::units::time_text;
use crate::warnings::{Warnings, future_margin};

impl Warnings {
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
