//! A merge with no contract.

use crate::batch::Batch;
use crate::merge::{Merged, Prefer, first_with_null};
use crate::report::{self, LISTED_ROWS};
use crate::{Job, Refusal};
use lookback_report::{CommandOutcome, LoadReasonCode, RowFate};
use lookback_sql::compare::{column_names, named_columns};
use lookback_sql::{Result, Table, Value};

/// As an append, but for the key, for which it follows dlt: the first row stays, and a null rejects the batch.
pub(crate) fn merge(mut job: Job, rows: &Table) -> Result<CommandOutcome> {
    let (before, key) = (job.fields(), &job.rules.key);
    named_columns(rows, key, "the batch")?;
    let stored = job.stored().cloned().unwrap_or_else(|| Table::empty(rows.fields()));
    named_columns(&stored, &column_names(rows), &job.table.table)?;
    let listed = rows.len().min(LISTED_ROWS);
    let (batch, verdict, loaded) = match first_with_null(rows, key) {
        Some(column) => {
            let mut batch = Batch::of(rows, &vec![RowFate::NotLoaded; listed]);
            batch.refuse(column, |value| *value == Value::Null);
            (batch, Err(Refusal::rejected(LoadReasonCode::MissingValue, column)), 0)
        }
        None => {
            let merged = Merged::new(&stored, &rows.conform(stored.fields())?, key, Prefer::First)?;
            job.store(&merged.rows()?)?;
            (Batch::of(rows, &merged.fates[..listed]), Ok(0), merged.written.len())
        }
    };
    let mut outcome = report::outcome(&job, &before, &batch, verdict);
    if let Some(report) = &mut outcome.load {
        (report.rows_sent, report.rows_loaded) = (rows.len(), loaded);
    }
    Ok(outcome)
}
