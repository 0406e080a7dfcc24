//! Fivetran, as documented. No setting stops a sync: what is not allowed is left out, and types only widen.

use crate::batch::Batch;
use crate::connection::{Connection, find, fit, set_type, source_schema, stamped, widest};
use crate::merge::{Merged, Prefer, first_with_null};
use crate::settings::Mode;
use crate::{Job, Refusal, Verdict};
use lookback_report::{LoadReasonCode, LoadStatus};
use lookback_sql::{Result, Table, Type, Value};

pub(crate) const DELETED: &str = "_fivetran_deleted";
pub(crate) const SYNCED: &str = "_fivetran_synced";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    AllowAll,
    AllowColumns,
    BlockAll,
}

pub(crate) const SETTINGS: [(&str, Setting); 3] =
    [("allow_all", Setting::AllowAll), ("allow_columns", Setting::AllowColumns), ("block_all", Setting::BlockAll)];

pub(crate) fn load(job: &mut Job, setting: Setting, connection: &Connection, batch: &mut Batch) -> Result<Verdict> {
    let (source, key) = (source_schema(batch, &[DELETED, SYNCED])?, &job.rules.key);
    let setting = if connection.is_attended(job) { Setting::AllowAll } else { setting };
    if job.stored().is_none() && setting != Setting::AllowAll {
        return Ok(Err(Refusal::new(LoadStatus::Skipped, LoadReasonCode::NewTable, None)));
    }
    if batch.rows.is_empty() && (job.stored().is_none() || job.rules.mode == Mode::Merge) {
        return Ok(Ok(0));
    }
    if let Some(gone) = key.iter().find(|name| !batch.rows.is_empty() && batch.position(name).is_none()) {
        return Ok(Err(Refusal::rejected(LoadReasonCode::RemovedKey, gone)));
    }

    let mut fields = job.fields();
    for column in source.iter().filter(|column| column.ty != Type::Null) {
        let is_key = key.iter().any(|name| name.eq_ignore_ascii_case(&column.name));
        match find(&fields, &column.name).map(|known| known.ty) {
            Some(old) => set_type(&mut fields, &column.name, widest(old, column.ty)),
            None if setting != Setting::BlockAll || is_key => fields.push(column.clone()),
            None => {}
        }
    }
    set_type(&mut fields, DELETED, Type::Boolean);
    set_type(&mut fields, SYNCED, Type::TimestampTz);
    fit(batch, &fields);
    let rows = stamped(&batch.table(&fields)?, DELETED, Value::Boolean(false))?;
    let rows = stamped(&rows, SYNCED, Value::TimestampTz(job.database.clock()))?;
    if let Some(column) = first_with_null(&rows, key) {
        batch.refuse(column, |value| *value == Value::Null);
        return Ok(Err(Refusal::rejected(LoadReasonCode::MissingValue, column)));
    }

    let stored = job.stored().map_or(Ok(Table::empty(&fields)), |stored| stored.conform(&fields))?;
    let (mut merged, mut flagged) = (Merged::new(&stored, &rows, key, Prefer::Last)?, 0);
    if job.rules.mode == Mode::Replace {
        let flags = merged.untouched.column(merged.untouched.require(DELETED, &job.table.table)?)?;
        flagged = flags.len() - flags.true_rows().len();
        merged.untouched = stamped(&merged.untouched, DELETED, Value::Boolean(true))?;
    }
    job.store(&merged.rows()?)?;
    batch.settle(&merged.fates);
    Ok(Ok(flagged))
}
