//! What can be done to a [`Database`] that takes SQL: queries, statements, and writes that respect constraints.

mod query;
mod statements;
mod write;

pub use write::{Change, Update, Written};

use crate::catalog::with_distinct_names;
use crate::{Column, Constraint, Database, Field, Name, Relation, Result, Table, Type};

impl Database {
    /// Stores `rows` under `name`, in place of any table or view. As in `create table as`, a repeated column
    /// name gets a suffix and a column of bare nulls becomes `INTEGER`. The schema must exist.
    pub fn put_table(&mut self, name: &Name, rows: &Table) -> Result<()> {
        self.put_constrained(name, rows, Vec::new())
    }

    /// As [`Self::put_table`], for a table whose rows must respect `constraints`, now and after each write.
    pub fn put_constrained(&mut self, name: &Name, rows: &Table, constraints: Vec<Constraint>) -> Result<()> {
        let rows = storable(rows)?;
        self.enforce(name, &rows, &constraints)?;
        self.put(name, Relation::Table { rows, constraints })
    }

    /// Stores a view under `name`, in place of any table or view, provided that its query binds.
    pub fn put_view(&mut self, name: &Name, sql: &str) -> Result<()> {
        self.describe(sql)?;
        self.put(name, Relation::View { sql: sql.to_owned() })
    }
}

fn storable(rows: &Table) -> Result<Table> {
    let fields = storable_fields(rows.fields());
    if fields == rows.fields() {
        return Ok(rows.clone());
    }
    let store = |(field, column): (Field, Column)| Ok((field.name, column.cast(field.ty)?));
    Ok(Table::new(fields.into_iter().zip(rows.columns()?).map(store).collect::<Result<_>>()?))
}

pub(crate) fn storable_fields(fields: &[Field]) -> Vec<Field> {
    let typed = |field: Field| if field.ty == Type::Null { Field::new(field.name, Type::Integer) } else { field };
    with_distinct_names(fields).into_iter().map(typed).collect()
}
