//! Airbyte, as documented. Only `stop_syncs` and the loss of a key or a cursor pause a connection.

use crate::batch::Batch;
use crate::connection::{Connection, Stream, find, fit, set_type, source_schema, stamped, widest};
use crate::merge::{Merged, Prefer, first_with_null};
use crate::settings::Mode;
use crate::{Job, Refusal, Verdict};
use lookback_report::{LoadReasonCode, LoadStatus};
use lookback_sql::{Field, Result, Table, Type, Value};

pub(crate) const EXTRACTED_AT: &str = "_airbyte_extracted_at";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    PropagateFields,
    PropagateAll,
    ApproveMyself,
    StopSyncs,
}

pub(crate) const SETTINGS: [(&str, Setting); 4] = [
    ("propagate_fields", Setting::PropagateFields),
    ("propagate_all", Setting::PropagateAll),
    ("approve_myself", Setting::ApproveMyself),
    ("stop_syncs", Setting::StopSyncs),
];

pub(crate) fn load(
    job: &mut Job,
    setting: Setting,
    cursor: Option<&str>,
    connection: &mut Connection,
    batch: &mut Batch,
) -> Result<Verdict> {
    if connection.is_paused && !job.rules.approve {
        return Ok(Err(Refusal::new(LoadStatus::Paused, LoadReasonCode::StillPaused, None)));
    }
    let known = connection.streams.get(job.table).cloned().or_else(|| adopted(job));
    let source = Stream {
        // An empty batch says nothing of the source's columns.
        columns: match &known {
            Some(known) if batch.rows.is_empty() => known.columns.clone(),
            _ => source_schema(batch, &[EXTRACTED_AT])?,
        },
        vital: job.rules.key.iter().map(String::as_str).chain(cursor).map(str::to_owned).collect(),
    };
    let is_attended = connection.is_attended(job);
    let setting = if is_attended { Setting::PropagateAll } else { setting };
    if known.is_none() && matches!(setting, Setting::PropagateFields | Setting::ApproveMyself) {
        return Ok(Err(Refusal::new(LoadStatus::Skipped, LoadReasonCode::NewTable, None)));
    }

    let vital_before = match &known {
        Some(known) if !is_attended => known.vital.iter(),
        _ => [].iter(),
    };
    let gone = vital_before.chain(&source.vital).find(|name| !batch.rows.is_empty() && batch.position(name).is_none());
    let pause = match gone {
        Some(name) => Some((LoadReasonCode::RemovedKey, Some(name.as_str()))),
        None if setting == Setting::StopSyncs => first_change(known.as_ref(), &source),
        None => None,
    };
    connection.is_paused = pause.is_some();
    if let Some((code, column)) = pause {
        let old = column.and_then(|name| find(&known.as_ref()?.columns, name));
        if let Some(old) = old {
            // Fitting the batch to the old type tells which values changed it.
            fit(batch, std::slice::from_ref(old));
            batch.refuse(&old.name, |value| *value == Value::Null);
        } else {
            batch.refuse(column.unwrap_or_default(), |value| *value != Value::Null);
        }
        return Ok(Err(Refusal::new(LoadStatus::Paused, code, column)));
    }

    let stream = accepted(known.unwrap_or_default(), source, setting != Setting::ApproveMyself);
    let verdict = sync(job, &stream, cursor, batch)?;
    if verdict.is_ok() {
        connection.streams.insert(job.table.clone(), stream);
    }
    Ok(verdict)
}

/// A table that was there before the connection counts as accepted.
fn adopted(job: &Job) -> Option<Stream> {
    let columns = job.stored()?.fields().iter().filter(|field| field.name != EXTRACTED_AT).cloned().collect();
    Some(Stream { columns, vital: Vec::new() })
}

/// JSON cannot tell `10.0` from `10`, nor a date from text, so those are no change of type.
fn is_retyped(old: Type, new: Type) -> bool {
    let is_still_held =
        widest(old, new).family() == old.family() && (old != Type::Text || !new.is_number() && new != Type::Boolean);
    old != Type::Null && !is_still_held
}

fn first_change<'a>(known: Option<&'a Stream>, source: &'a Stream) -> Option<(LoadReasonCode, Option<&'a str>)> {
    let Some(known) = known else { return Some((LoadReasonCode::NewTable, None)) };
    let changed = source.columns.iter().find_map(|column| match find(&known.columns, &column.name) {
        None => Some((LoadReasonCode::NewColumn, column)),
        Some(old) => is_retyped(old.ty, column.ty).then_some((LoadReasonCode::ChangedType, column)),
    });
    let removed = known.columns.iter().find(|old| find(&source.columns, &old.name).is_none());
    let change = changed.or(removed.map(|column| (LoadReasonCode::RemovedColumn, column)));
    change.map(|(code, column)| (code, Some(column.name.as_str())))
}

/// What is synced from now on. Unless changes propagate, only a key, a cursor or a first type is taken from the source.
fn accepted(known: Stream, source: Stream, propagates: bool) -> Stream {
    let mut columns = if propagates { Vec::new() } else { known.columns.clone() };
    for column in &source.columns {
        let is_vital = source.vital.iter().any(|name| name.eq_ignore_ascii_case(&column.name));
        match find(&known.columns, &column.name).map(|old| old.ty) {
            None if !propagates && !is_vital => {}
            Some(old) if old != Type::Null && !(propagates && is_retyped(old, column.ty)) => {
                set_type(&mut columns, &column.name, old)
            }
            _ => set_type(&mut columns, &column.name, column.ty),
        }
    }
    Stream { columns, vital: source.vital }
}

fn sync(job: &mut Job, stream: &Stream, cursor: Option<&str>, batch: &mut Batch) -> Result<Verdict> {
    let typed: Vec<Field> = stream.columns.iter().filter(|column| column.ty != Type::Null).cloned().collect();
    let (mode, key) = (job.rules.mode, &job.rules.key);
    let kept = if mode == Mode::Replace { None } else { job.stored().cloned() };
    if batch.rows.is_empty() && (typed.is_empty() || kept.is_some()) {
        return Ok(Ok(0));
    }
    let mut fields = kept.as_ref().map(|kept| kept.fields().to_vec()).unwrap_or_default();
    typed.iter().for_each(|column| set_type(&mut fields, &column.name, column.ty));
    set_type(&mut fields, EXTRACTED_AT, Type::TimestampTz);
    let kept = kept.unwrap_or_else(|| Table::empty(&fields));
    if let Some(column) = fields.iter().find(|&field| kept.conform(std::slice::from_ref(field)).is_err()) {
        return Ok(Err(Refusal::rejected(LoadReasonCode::CastFailed, &column.name)));
    }

    fit(batch, &typed);
    let rows = stamped(&batch.table(&fields)?, EXTRACTED_AT, Value::TimestampTz(job.database.clock()))?;
    let kept = kept.conform(&fields)?;
    if mode != Mode::Merge {
        return job.store(&kept.append(&rows)?).map(|()| Ok(0));
    }
    if let Some(column) = first_with_null(&rows, key) {
        batch.refuse(column, |value| *value == Value::Null);
        return Ok(Err(Refusal::rejected(LoadReasonCode::MissingValue, column)));
    }
    let prefer = cursor.filter(|name| rows.position(name).is_some()).map_or(Prefer::Last, Prefer::Greatest);
    let merged = Merged::new(&kept, &rows, key, prefer)?;
    job.store(&merged.rows()?)?;
    batch.settle(&merged.fates);
    Ok(Ok(0))
}
