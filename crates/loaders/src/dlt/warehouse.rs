//! dlt's last stage, on DuckDB: it alters the table, then writes. A failure in the write leaves the table altered.

use super::schema::Schema;
use crate::batch::Batch;
use crate::merge::{Merged, Prefer, first_with_null};
use crate::settings::Mode;
use crate::{Job, Refusal, Verdict};
use lookback_report::LoadReasonCode;
use lookback_sql::{ErrorKind, Field, Result, Table, Value};

/// The tables that dlt has created for a resource. Their columns keep the type and nullability that they were made with.
#[derive(Clone, Default)]
pub(super) struct Tables {
    target: Option<Shape>,
    /// A merge writes here first.
    staging: Option<Shape>,
}

#[derive(Clone, Default)]
struct Shape {
    fields: Vec<Field>,
    required: Vec<String>,
}

impl Tables {
    /// dlt would fail on such a table, in ways that depend on columns of its own that we do not keep.
    pub fn expect_untouched(&self, job: &Job) -> Result<()> {
        let expected = self.target.as_ref().map(|shape| shape.fields.as_slice());
        let is_as_left = match job.database.relation(job.table) {
            Some(_) => expected.is_some_and(|fields| fields.iter().all(|field| job.fields().contains(field))),
            None => expected.is_none(),
        };
        if is_as_left {
            return Ok(());
        }
        let error =
            ErrorKind::Unsupported.error("a dlt load into a table that was created, altered or dropped without dlt");
        Err(error.help("give every load of this table `contract: {tool: dlt}`"))
    }

    pub fn write(&mut self, job: &mut Job, schema: &Schema, batch: &mut Batch) -> Result<Verdict> {
        if schema.columns.is_empty() {
            let error = ErrorKind::Unsupported.error("a table whose only columns are dlt's own");
            return Err(error.help("give the first batch a value that is not null"));
        }
        let (mode, target) = (job.rules.mode, migrate(&mut self.target, schema));
        let target = match target {
            Ok(target) => target,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut fields = job.fields();
        fields.extend(
            target.fields.iter().filter(|field| !job.fields().iter().any(|own| own.name == field.name)).cloned(),
        );
        let stored = job.stored().map_or(Ok(Table::empty(&fields)), |stored| stored.conform(&fields))?;
        let stored = if mode == Mode::Replace { Table::empty(&fields) } else { stored };
        job.store(&stored)?;

        let mut required = target.required;
        if mode == Mode::Merge {
            match migrate(&mut self.staging, schema) {
                Ok(staging) => required.extend(staging.required),
                Err(refusal) => return Ok(Err(refusal)),
            }
        }
        let rows = match batch.table(&fields) {
            Ok(rows) => rows,
            Err(error) => {
                let misfit = fields.iter().find(|&field| batch.table(std::slice::from_ref(field)).is_err());
                return Ok(Err(Refusal::rejected(LoadReasonCode::CastFailed, &misfit.ok_or(error)?.name)));
            }
        };
        if let Some(column) = first_with_null(&rows, &required) {
            let position = batch.position(column);
            let emptied = batch.cells().filter(|cell| Some(cell.column) == position && cell.variant.is_some());
            emptied.for_each(|cell| cell.value = Value::Null);
            batch.refuse(column, |value| *value == Value::Null);
            return Ok(Err(Refusal::rejected(LoadReasonCode::MissingValue, column)));
        }
        if mode == Mode::Merge && !schema.key.is_empty() {
            let merged = Merged::new(&stored, &rows, &schema.key, Prefer::First)?;
            batch.settle(&merged.fates);
            job.store(&merged.rows()?)?;
        } else {
            job.store(&stored.append(&rows)?)?;
        }
        Ok(Ok(0))
    }
}

/// Creates a table, or adds the columns that it lacks. DuckDB cannot add one that may not be null.
fn migrate(table: &mut Option<Shape>, schema: &Schema) -> Result<Shape, Refusal> {
    let mut shape = table.clone().unwrap_or_default();
    for column in &schema.columns {
        let Some(ty) = column.ty else { continue };
        if shape.fields.iter().any(|field| field.name == column.name) {
            continue;
        }
        if column.is_required && table.is_some() {
            return Err(Refusal::rejected(LoadReasonCode::MissingValue, &column.name));
        }
        shape.fields.push(Field::new(&column.name, ty));
        if column.is_required {
            shape.required.push(column.name.clone());
        }
    }
    Ok(table.insert(shape).clone())
}

pub(super) fn truncate(job: &mut Job) -> Result<()> {
    job.store(&Table::empty(&job.fields()))
}
