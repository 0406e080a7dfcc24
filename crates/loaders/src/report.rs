//! Reads the report of a load from the marks on its batch, and says in English why a load failed.

use crate::batch::{Batch, Cell, Row};
use crate::rules::Tool;
use crate::settings::MODES;
use crate::{Job, Refusal, Verdict};
use lookback_report::{
    ColumnFate, CommandOutcome, LoadColumn, LoadEvidence, LoadReasonCode, LoadReport, LoadRow, LoadStatus, LoadTool,
    LoadValue, RowFate, ValueFate,
};
use lookback_sql::{Field, Value};

/// How many rows a report lists.
pub(crate) const LISTED_ROWS: usize = 200;

/// The columns that a tool adds for its own use.
const BOOKKEEPING: [&str; 3] = [crate::fivetran::DELETED, crate::fivetran::SYNCED, crate::airbyte::EXTRACTED_AT];

pub(crate) fn outcome(job: &Job, before: &[Field], batch: &Batch, verdict: Verdict) -> CommandOutcome {
    let (rules, refusal) = (job.rules, verdict.as_ref().err());
    let (tool, evidence) = match rules.tool {
        Tool::None => (None, LoadEvidence::Recorded),
        Tool::Dlt(_) => (Some(LoadTool::Dlt), LoadEvidence::Recorded),
        Tool::Fivetran(_) => (Some(LoadTool::Fivetran), LoadEvidence::Documented),
        Tool::Airbyte(..) => (Some(LoadTool::Airbyte), LoadEvidence::Documented),
    };
    let columns = columns(before, &job.fields(), batch);
    let loaded = batch.rows.iter().filter(|row| refusal.is_none() && row.is_loaded());
    let is_lost = |cell: &&Cell| matches!(cell.fate, ValueFate::Dropped | ValueFate::Nulled);
    let is_astray = |cell: &Cell| is_lost(&cell) || cell.fate == ValueFate::Variant;
    let is_intact = |row: &Row| row.fate != RowFate::Discarded && !(row.is_loaded() && row.cells.iter().any(is_astray));
    let report = LoadReport {
        table: job.table.to_string(),
        tool,
        evidence,
        mode: MODES.iter().filter(|(_, mode)| *mode == rules.mode).map(|(name, _)| *name).collect(),
        settings: rules.settings.clone(),
        typed: matches!(&rules.tool, Tool::Dlt(contract) if contract.is_typed()),
        approved: rules.approve,
        status: refusal.map_or(LoadStatus::Loaded, |refusal| refusal.status),
        reason: refusal.map(|refusal| refusal.reason.clone()),
        rows: batch.rows.iter().take(LISTED_ROWS).map(|own| row(own, columns.len(), refusal.is_some())).collect(),
        columns,
        rows_sent: batch.rows.len(),
        rows_loaded: loaded.clone().count(),
        values_lost: loaded.flat_map(|row| &row.cells).filter(is_lost).count(),
        intact: refusal.is_none() && batch.rows.iter().all(is_intact),
        rows_flagged: *verdict.as_ref().unwrap_or(&0),
    };
    let message = refusal.filter(|refusal| refusal.status != LoadStatus::Skipped).map(|refusal| message(tool, refusal));
    let command = format!("load {}", job.table);
    CommandOutcome { command, ok: message.is_none(), message, load: Some(report), ..CommandOutcome::default() }
}

fn columns(before: &[Field], after: &[Field], batch: &Batch) -> Vec<LoadColumn> {
    let find = |fields: &[Field], name: &str| {
        fields.iter().find(|field| field.name.eq_ignore_ascii_case(name)).map(|field| field.ty)
    };
    let others = after.iter().map(|field| &field.name);
    let others = others.filter(|name| batch.position(name).is_none() && !BOOKKEEPING.contains(&name.as_str()));
    let column = |(at, name): (usize, &String)| {
        let (old, new) = (find(before, name), find(after, name));
        let fate = match (old, new) {
            (_, None) => ColumnFate::LeftOut,
            (None, _) => ColumnFate::Added,
            _ if old != new => ColumnFate::Retyped,
            _ if at < batch.names.len() => ColumnFate::Known,
            _ => ColumnFate::Absent,
        };
        LoadColumn { name: name.clone(), fate, family: new.map(|ty| ty.family().to_owned()) }
    };
    batch.names.iter().chain(others).enumerate().map(column).collect()
}

fn row(row: &Row, width: usize, is_refused: bool) -> LoadRow {
    let absent = LoadValue { sent: None, stored: None, fate: ValueFate::Kept, variant: None };
    let (mut values, is_loaded) = (vec![absent; width], !is_refused && row.is_loaded());
    for cell in &row.cells {
        let fate = match cell.fate {
            ValueFate::Refused => ValueFate::Refused,
            _ if !is_loaded => ValueFate::Kept,
            ValueFate::Kept if json_kind(&cell.sent) != json_kind(&cell.value) => ValueFate::Converted,
            fate => fate,
        };
        values[cell.column] = LoadValue {
            sent: if let Value::Text(text) = &cell.sent { Some(format!("\"{text}\"")) } else { cell.sent.to_cell() },
            stored: if is_loaded { cell.value.to_cell() } else { None },
            variant: if fate == ValueFate::Variant { cell.variant.as_deref().map(str::to_owned) } else { None },
            fate,
        };
    }
    LoadRow { fate: if is_refused { RowFate::NotLoaded } else { row.fate }, values }
}

/// JSON has one kind of number and writes times as text, so neither counts as a conversion.
fn json_kind(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Boolean(_) => "boolean",
        value if value.natural_type().is_number() => "number",
        _ => "string",
    }
}

fn message(tool: Option<LoadTool>, Refusal { status, reason }: &Refusal) -> String {
    let column = reason.column.as_deref().unwrap_or_default();
    let is_dlt = tool == Some(LoadTool::Dlt);
    let why = match reason.code {
        LoadReasonCode::NewTable if is_dlt => "the table is new, and `tables` is frozen".to_owned(),
        LoadReasonCode::NewTable => "the table is new".to_owned(),
        LoadReasonCode::NewColumn if is_dlt => format!("the column `{column}` is new, and `columns` is frozen"),
        LoadReasonCode::NewColumn => format!("the column `{column}` is new"),
        LoadReasonCode::RemovedColumn => format!("the column `{column}` has gone"),
        LoadReasonCode::ChangedType if is_dlt => {
            format!("`{column}` would need another type, and `data_type` is frozen")
        }
        LoadReasonCode::ChangedType => format!("the column `{column}` has changed type"),
        LoadReasonCode::InvalidValue => format!("a value of `{column}` does not fit the typed model"),
        LoadReasonCode::MissingValue => format!("a row has no value for `{column}`, which may not be null"),
        LoadReasonCode::RemovedKey => format!("the batch lacks `{column}`, which is its key or its cursor"),
        LoadReasonCode::CastFailed => format!("a value of `{column}` cannot be cast to the column's type"),
        LoadReasonCode::StillPaused => "an earlier change has not been approved".to_owned(),
        LoadReasonCode::ModeRefused => "`data_type: discard_value` cannot be used with a typed model".to_owned(),
    };
    match (tool, status) {
        (None, _) => format!("The batch was rejected: {why}."),
        (Some(LoadTool::Dlt), _) => format!("dlt rejected the batch: {why}."),
        (Some(tool), LoadStatus::Paused) => {
            format!("{tool:?} has paused the connection: {why}. It waits for `approve: true`.")
        }
        (Some(tool), _) => format!("{tool:?}'s sync failed: {why}."),
    }
}
