//! What Fivetran and Airbyte share: a connection for each schema, and a source whose columns have types.

use crate::Job;
use crate::batch::Batch;
use crate::iso::{IsoTime, Spelling};
use lookback_report::ValueFate;
use lookback_sql::time::DAY;
use lookback_sql::{Column, ErrorKind, Field, Name, Result, Table, Type, Value};
use std::collections::BTreeMap;

/// A tool's link from one source to one schema.
#[derive(Clone)]
pub(crate) struct Connection {
    first_step: usize,
    pub is_paused: bool,
    /// What Airbyte has accepted of each table.
    pub streams: BTreeMap<Name, Stream>,
}

#[derive(Clone, Default)]
pub(crate) struct Stream {
    /// A column that has only held nulls has the type `Null`.
    pub columns: Vec<Field>,
    /// The key's columns and the cursor.
    pub vital: Vec<String>,
}

impl Connection {
    pub fn set_up_in(first_step: usize) -> Self {
        Self { first_step, is_paused: false, streams: BTreeMap::new() }
    }

    /// Whether a person has looked at this batch's schema: to set the connection up, or to approve a change.
    pub fn is_attended(&self, job: &Job) -> bool {
        job.step == self.first_step || job.rules.approve
    }
}

/// The batch's columns, each with the narrowest type that fits its values.
pub(crate) fn source_schema(batch: &Batch, bookkeeping: &[&str]) -> Result<Vec<Field>> {
    if let Some(name) = bookkeeping.iter().find(|name| batch.position(name).is_some()) {
        let error =
            ErrorKind::InvalidInput.error(format!("the batch has a column `{name}`, which the loader adds itself"));
        return Err(error.help("remove it from the batch"));
    }
    let mut fields: Vec<_> = batch.names.iter().map(|name| Field::new(name, Type::Null)).collect();
    for cell in batch.rows.iter().flat_map(|row| &row.cells) {
        fields[cell.column].ty = widest(fields[cell.column].ty, type_of(&cell.sent));
    }
    Ok(fields)
}

fn type_of(value: &Value) -> Type {
    match value {
        Value::Integer(_) => Type::BigInt,
        Value::Text(text) => match IsoTime::parse(text, Spelling::Strict) {
            Some(moment) if moment.has_time => Type::TimestampTz,
            Some(_) => Type::Date,
            None => Type::Text,
        },
        other => other.natural_type(),
    }
}

/// The narrowest type that holds the values of both.
pub(crate) fn widest(old: Type, new: Type) -> Type {
    match (old, new) {
        (ty, Type::Null) | (Type::Null, ty) => ty,
        _ if old == new => old,
        _ if old.is_integer() && new.is_integer() => Type::BigInt,
        _ if old.is_number() && new.is_number() => Type::Double,
        _ if old.is_temporal() && new.is_temporal() => Type::TimestampTz,
        _ => Type::Text,
    }
}

pub(crate) fn find<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.name.eq_ignore_ascii_case(name))
}

/// Gives a column a type, and adds it if it is new.
pub(crate) fn set_type(fields: &mut Vec<Field>, name: &str, ty: Type) {
    match fields.iter_mut().find(|field| field.name.eq_ignore_ascii_case(name)) {
        Some(field) => field.ty = ty,
        None => fields.push(Field::new(name, ty)),
    }
}

/// Converts each value to the type of its column among `fields`. One that has no column or does not fit is lost.
pub(crate) fn fit(batch: &mut Batch, fields: &[Field]) {
    let types: Vec<_> = batch.names.iter().map(|name| find(fields, name).map(|field| field.ty)).collect();
    for cell in batch.cells() {
        match types[cell.column].map(|ty| converted(&cell.sent, ty)) {
            Some(Some(value)) => cell.value = value,
            Some(None) => cell.lose(ValueFate::Nulled),
            None => cell.lose(ValueFate::Dropped),
        }
    }
}

/// Only where nothing is lost: `"42"` is an integer, and `2.5` is not.
fn converted(value: &Value, ty: Type) -> Option<Value> {
    let text = value.to_cell()?;
    let moment = || IsoTime::parse(&text, Spelling::Strict);
    let number = || text.trim().parse().ok().filter(|x: &f64| x.is_finite());
    match ty {
        Type::Text => Some(Value::Text(text)),
        Type::Boolean => text.parse().ok().map(Value::Boolean),
        Type::Date => moment().filter(|moment| !moment.has_time).map(|moment| Value::Date(moment.local / DAY)),
        Type::Timestamp | Type::TimestampTz => moment().map(|moment| Value::TimestampTz(moment.instant())),
        _ if ty.is_integer() => {
            let whole = || number().filter(|x| x.fract() == 0.0 && x.abs() < 9e18).map(|x| x as i64);
            text.trim().parse::<i64>().ok().or_else(whole).map(|n| Value::Integer(n.into()))
        }
        _ => number().map(Value::Double),
    }
}

/// The rows with one value all down a column.
pub(crate) fn stamped(rows: &Table, name: &str, value: Value) -> Result<Table> {
    rows.with_column(name, Column::from_values(value.natural_type(), &[value])?.take(&vec![0; rows.len()])?)
}
