//! A failure of the engine while the audit looks for evidence. The search goes on without that evidence, and the
//! audit keeps the first error, to report it if a cause stays unknown.

use super::Audit;
use lookback_sql::Error;
use std::borrow::Borrow;

pub(super) trait OrNote<T> {
    /// The value; or else `None`, once the audit has noted the error.
    fn or_note(self, audit: &Audit) -> Option<T>;
}

impl<T, E: Borrow<Error>> OrNote<T> for Result<T, E> {
    fn or_note(self, audit: &Audit) -> Option<T> {
        self.map_err(|error| audit.note(error.borrow())).ok()
    }
}

impl Audit<'_> {
    fn note(&self, error: &Error) {
        self.setback.get_or_init(|| error.clone());
    }
}
