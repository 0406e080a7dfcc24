//! The transaction of one node. Until something begins it, each statement is kept as soon as it has run.

use crate::job::Job;
use lookback_sql::Database;
use std::cell::Cell;

/// The warehouse as it was when the transaction began, if one is open.
#[derive(Default)]
pub struct Transaction(Cell<Option<Database>>);

impl Job<'_> {
    /// Runs `work`, then undoes whatever it began and did not commit, as closing dbt's connection does.
    pub fn connected<T>(self, database: &mut Database, work: impl FnOnce(Job, &mut Database) -> T) -> T {
        let transaction = Transaction::default();
        let result = work(Job { transaction: Some(&transaction), ..self }, database);
        if let Some(before) = transaction.0.take() {
            *database = before;
        }
        database.drop_temporary();
        result
    }

    /// Opens the transaction, unless it is open.
    pub fn begin(self, database: &Database) {
        if let Some(Transaction(before)) = self.transaction {
            before.set(before.take().or_else(|| Some(database.clone())));
        }
    }

    pub fn commit(self) {
        if let Some(Transaction(before)) = self.transaction {
            before.set(None);
        }
    }
}
