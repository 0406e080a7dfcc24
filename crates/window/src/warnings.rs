//! Gathers warnings.

use crate::report::{Example, Warning, WarningCode};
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
}

/// How far a filter may be ahead of its arrival before it is a future date rather than a skewed clock or zone.
pub(crate) fn future_margin(every: i64) -> i64 {
    every.max(DAY)
}
