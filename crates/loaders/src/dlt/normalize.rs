//! Fits each row to the schema, in order. What an early row adds or is refused binds the later ones.

use super::schema::Schema;
use super::{Contract, Policy, convert};
use crate::Refusal;
use crate::batch::{Batch, Cell, Row};
use lookback_report::{LoadReasonCode, RowFate, ValueFate};
use lookback_sql::{Type, Value};
use std::collections::BTreeMap;

pub(super) fn normalize(contract: &Contract, schema: &mut Schema, batch: &mut Batch) -> Result<(), Refusal> {
    let names = &batch.names;
    // The new columns that the contract has refused so far.
    let mut refused = BTreeMap::<&str, Policy>::new();
    for row in batch.rows.iter_mut().filter(|row| row.is_loaded()) {
        // Even a null in a refused column costs its row.
        for at in 0..row.cells.len() {
            if let Some(&policy) = refused.get(names[row.cells[at].column].as_str()) {
                discard(row, at, policy);
            }
        }
        if !row.is_loaded() {
            continue;
        }
        let mut needed = Vec::new();
        for (at, cell) in row.cells.iter_mut().enumerate().filter(|(_, cell)| cell.fate != ValueFate::Dropped) {
            let placed = place(schema, &names[cell.column], cell).inspect_err(|_| cell.fate = ValueFate::Refused);
            needed.extend(placed?.map(|ty| (at, ty)));
        }
        for (at, ty) in needed {
            let cell = &mut row.cells[at];
            let name = names[cell.column].as_str();
            let (policy, code) = match cell.variant {
                Some(_) => (contract.data_type, LoadReasonCode::ChangedType),
                None => (schema.policy_for_columns(contract), LoadReasonCode::NewColumn),
            };
            match policy {
                // The column is created even if another value then costs the row.
                Policy::Evolve => schema.define(cell.variant.as_deref().unwrap_or(name), Some(ty), None),
                Policy::Freeze => {
                    cell.fate = ValueFate::Refused;
                    return Err(Refusal::rejected(code, name));
                }
                Policy::DiscardRow | Policy::DiscardValue => {
                    if cell.variant.is_none() {
                        refused.insert(name, policy);
                    }
                    discard(row, at, policy);
                }
            }
        }
    }
    Ok(())
}

fn discard(row: &mut Row, at: usize, policy: Policy) {
    let cell = &mut row.cells[at];
    match policy {
        Policy::DiscardRow => (cell.fate, row.fate) = (ValueFate::Refused, RowFate::Discarded),
        _ if cell.variant.is_some() => cell.lose(ValueFate::Nulled),
        _ => cell.lose(ValueFate::Dropped),
    }
}

/// Converts a value for its column, or else for a variant. Returns the type of that column if it has yet to be created.
fn place(schema: &Schema, name: &str, cell: &mut Cell) -> Result<Option<Type>, Refusal> {
    if cell.value == Value::Null {
        let is_required = schema.column(name).is_some_and(|column| column.ty.is_some() && column.is_required);
        return if is_required { Err(Refusal::rejected(LoadReasonCode::MissingValue, name)) } else { Ok(None) };
    }
    let into = |column: &str| {
        let known = schema.type_of(column);
        let ty = known.unwrap_or_else(|| convert::inferred(&cell.value));
        convert::to(ty, &cell.value).map(|value| (value, known.is_none().then_some(ty)))
    };
    let needed;
    (cell.value, needed) = match into(name) {
        Some(placed) => placed,
        None => {
            let variant = format!("{name}__v_{}", convert::type_name(&cell.value));
            let placed = into(&variant).ok_or_else(|| Refusal::rejected(LoadReasonCode::CastFailed, &variant))?;
            (cell.fate, cell.variant) = (ValueFate::Variant, Some(variant.into()));
            placed
        }
    };
    Ok(needed)
}
