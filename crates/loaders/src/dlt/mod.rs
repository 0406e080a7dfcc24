//! dlt 1.31, as recorded. It works in three stages, and so do we:
//!
//! 1. Extract: a typed model checks the rows, and the table's hints meet the contract (`model`, `schema`).
//! 2. Normalize: each value is converted or sent to a variant, and each new column meets the contract (`normalize`).
//! 3. Load: the warehouse's table gains the new columns, then the rows (`warehouse`).
//!
//! A failed load is aborted. That takes dlt's schema back, but not what the warehouse has already done.

mod convert;
mod model;
mod normalize;
mod schema;
mod warehouse;

use crate::batch::Batch;
use crate::settings::{ContractReader, Mode};
use crate::{Job, Refusal, Verdict};
use lookback_report::{LoadReasonCode, LoadStatus};
use lookback_sql::{ErrorKind, Result};
use lookback_yaml::Node;
use model::Model;
use schema::Schema;

/// What to do about a change.
#[derive(Clone, Copy, PartialEq)]
enum Policy {
    Evolve,
    Freeze,
    DiscardRow,
    DiscardValue,
}

const POLICIES: [(&str, Policy); 4] = [
    ("evolve", Policy::Evolve),
    ("freeze", Policy::Freeze),
    ("discard_row", Policy::DiscardRow),
    ("discard_value", Policy::DiscardValue),
];

pub(crate) struct Contract {
    tables: Policy,
    columns: Policy,
    data_type: Policy,
    model: Option<Model>,
}

/// What is known of one table between loads.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    schema: Schema,
    warehouse: warehouse::Tables,
}

impl Contract {
    pub fn read(contract: &mut ContractReader, model: Option<&Node>) -> Result<Self> {
        contract.node.only_keys(&["tool", "tables", "columns", "data_type"])?;
        let [columns, data_type] = if model.is_some() { ["discard_value", "freeze"] } else { ["evolve"; 2] };
        Ok(Self {
            tables: contract.setting("tables", &POLICIES, "evolve")?,
            columns: contract.setting("columns", &POLICIES, columns)?,
            data_type: contract.setting("data_type", &POLICIES, data_type)?,
            model: model.map(Model::read).transpose()?,
        })
    }

    pub fn is_typed(&self) -> bool {
        self.model.is_some()
    }
}

pub(crate) fn load(job: &mut Job, contract: &Contract, memory: &mut Memory, batch: &mut Batch) -> Result<Verdict> {
    expect_snake_case(batch.names.iter().chain(&job.rules.key).chain([&job.table.table]))?;
    memory.warehouse.expect_untouched(job)?;
    let mut schema = memory.schema.clone();
    let verdict = match prepare(job, contract, &mut schema, batch) {
        Ok(true) => memory.warehouse.write(job, &schema, batch)?,
        Ok(false) if job.rules.mode == Mode::Replace && schema.has_seen_data => {
            warehouse::truncate(job).map(|()| Ok(0))?
        }
        Ok(false) => Ok(0),
        Err(refusal) => Err(refusal),
    };
    if verdict.is_ok() {
        memory.schema = schema;
    }
    Ok(verdict)
}

/// Extracts and normalizes. Returns whether there is anything for the warehouse.
fn prepare(job: &Job, contract: &Contract, schema: &mut Schema, batch: &mut Batch) -> Result<bool, Refusal> {
    let had_rows = !batch.rows.is_empty();
    if let Some(model) = &contract.model {
        model.validate(contract, batch)?;
    }
    let has_rows = batch.rows.iter().any(|row| row.is_loaded());
    if had_rows && !has_rows {
        return Ok(false);
    }
    if schema.is_new() && contract.tables != Policy::Evolve {
        let status = if contract.tables == Policy::Freeze { LoadStatus::Rejected } else { LoadStatus::Skipped };
        return Err(Refusal::new(status, LoadReasonCode::NewTable, None));
    }
    schema.take_hints(contract, &job.rules.key)?;
    if !has_rows {
        return Ok(false);
    }
    normalize::normalize(contract, schema, batch)?;
    let has_job = schema.has_seen_data || batch.rows.iter().any(|row| row.is_loaded());
    if has_job {
        schema.finish()?;
    }
    Ok(has_job)
}

/// dlt renames any other name, by rules that we do not follow.
fn expect_snake_case<'a>(mut names: impl Iterator<Item = &'a String>) -> Result<()> {
    let is_snake_case = |name: &str| {
        name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_')
            && name.starts_with(|first: char| !first.is_ascii_digit())
            && !(name.ends_with('_') || name.contains("__") || name.starts_with("_dlt"))
    };
    match names.find(|name| !is_snake_case(name)) {
        Some(name) => Err(ErrorKind::Unsupported
            .error(format!("the name `{name}`, which dlt would change"))
            .help("write names in snake_case, such as `order_id`")),
        None => Ok(()),
    }
}
